import { compare, type Row, suspects, type Test } from './compare.ts';

export const BASELINE_ALPHA = 0.05;

/** Against a base checkout. The α of the three rounds sum to 0.05. */
export const ROUNDS = [
  { name: 'screen', alpha: 0.02, suspects: Number.POSITIVE_INFINITY, trials: undefined },
  { name: 'triage', alpha: 0.01, suspects: 10, trials: 5 },
  { name: 'confirm', alpha: 0.02, suspects: 3, trials: 20 },
] as const;
export type RoundName = (typeof ROUNDS)[number]['name'];

export interface RoundResult {
  test: Test;
  /** Which of these rows go on, and for how many trials a side. Undefined where this round is the last. */
  next: { name: RoundName; rows: number[]; trials: number } | undefined;
}

/** `rows` hold this round's fresh trials only: the trials that picked a suspect are biased against it. With `goOn`, an alarm does not end the rounds. */
export function judgeRound(name: RoundName, rows: readonly Row[], { goOn = false } = {}): RoundResult {
  const index = ROUNDS.findIndex((round) => round.name === name);
  const test = compare(rows, ROUNDS[index]?.alpha ?? 0);
  const following = ROUNDS[index + 1];
  const chosen = following && (goOn || !test.regression) ? suspects(rows, following.suspects) : [];
  return {
    test,
    next:
      following?.trials && chosen.length > 0
        ? { name: following.name, rows: chosen, trials: following.trials }
        : undefined,
  };
}
