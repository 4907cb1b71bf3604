import type { TrialRecord, Usage } from './record.ts';
import type { Row } from './stats/compare.ts';
import type { Score } from './stats/pass-k.ts';
import { ROUNDS, type RoundName } from './stats/rounds.ts';
import { addUsage } from './tally.ts';

/** A line of comparison.jsonl: a trial of the base's agent, or of ours in a round after the screen. */
export interface RoundRecord extends TrialRecord {
  side: 'base' | 'head';
  round: RoundName;
}

export interface NamedRow extends Row {
  name: string;
}

/** Folds the trials that a comparison with a base checkout adds to a run. */
export class RoundTally {
  trials = 0;
  usage: Usage | null = null;
  judgeUsage: Usage | null = null;
  /** Variants with a trial after the screen that errored, and those in which our agent then broke a guardrail. */
  readonly errored = new Set<string>();
  readonly guardrails = new Set<string>();
  private readonly rounds = new Map<RoundName, Map<string, NamedRow>>(
    ROUNDS.map(({ name }) => [name, new Map()]),
  );

  add({ variant: name, side, round, outcome, failures, usage, judgeUsage }: RoundRecord): void {
    this.trials++;
    this.usage = addUsage(this.usage, usage);
    this.judgeUsage = addUsage(this.judgeUsage, judgeUsage);
    if (round === 'screen') return;
    if (outcome === 'errored') this.errored.add(name);
    if (side === 'head' && failures.some(({ kind }) => kind === 'guardrail')) this.guardrails.add(name);
    const none = (): Score => ({ passed: 0, scored: 0 });
    const row = this.rounds.get(round)?.get(name) ?? { name, base: none(), head: none() };
    this.rounds.get(round)?.set(name, row);
    if (outcome === 'passed') row[side].passed++;
    if (outcome === 'passed' || outcome === 'failed') row[side].scored++;
  }

  /** In the order of `names`, so that the order of the records makes no difference. */
  rows(round: RoundName, names: readonly string[]): NamedRow[] {
    return names.flatMap((name) => this.rounds.get(round)?.get(name) ?? []);
  }
}
