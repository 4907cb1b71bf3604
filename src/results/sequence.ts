import type { Outcome, TrialRecord } from '../transcript/record.ts';

/** The rounds that add to a variant's own trials. The figures come from its first round alone. */
export const LATER_ROUNDS = {
  /** The gate needs more evidence. */
  followUp: 'follow-up',
  /** On the base branch, a variant that used to fail has passed its first round. */
  fixCheck: 'fix-check',
  /** On the base branch, a variant has little history. */
  history: 'history',
} as const;

const LETTERS: Partial<Record<Outcome, string>> = { passed: 'P', failed: 'F' };

/** One variant's outcomes in the order of its trials, whatever the order in which they ended. */
export class OutcomeSequence {
  /** Its trials had recorded model replies, so they are no evidence of how often it passes. */
  isReplayed = false;
  private readonly outcomes: Outcome[] = [];
  /** The round of each batch after the first, by the number of the trial that follows it. */
  private batches: Map<number, string | undefined> | undefined;
  private readonly planned: number;

  constructor(planned: number) {
    this.planned = planned;
  }

  /** The number of the next trial. */
  get length(): number {
    return this.outcomes.length;
  }

  add({ trial, outcome, round, batchEnd, replayed }: TrialRecord): void {
    this.isReplayed ||= replayed === true;
    this.outcomes[trial] = outcome;
    if (batchEnd !== undefined) this.batches = (this.batches ?? new Map()).set(batchEnd, round);
  }

  /** Of all its trials. */
  count(outcome: Outcome): number {
    return this.outcomes.filter((each) => each === outcome).length;
  }

  /**
   * The scored outcomes of these rounds, as P and F; undefined stands for the first round. Failures are often faster
   * or slower than passes, so a batch that did not end counts only with `partial`.
   */
  scored(rounds: (string | undefined)[], { partial = false } = {}): string {
    if (this.isReplayed) return '';
    let letters = '';
    let start = 0;
    const batches = new Map([[this.planned, undefined], ...(this.batches ?? [])]);
    for (const [end, round] of [...batches].sort(([a], [b]) => a - b)) {
      const ended = this.outcomes.slice(start, end).filter(Boolean);
      if (rounds.includes(round) && (partial || ended.length === end - start))
        letters += ended.map((outcome) => LETTERS[outcome] ?? '').join('');
      start = end;
    }
    return letters;
  }
}
