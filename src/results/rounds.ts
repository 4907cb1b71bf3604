import { addUsage, type Usage } from '../transcript/events.ts';
import type { TrialRecord } from '../transcript/record.ts';
import type { NamedRow } from './stats/compare.ts';
import type { Score } from './stats/pass-k.ts';

/** Folds the trials that a comparison with a base checkout adds to a run. */
export class RoundTally {
  trials = 0;
  usage: Usage | null = null;
  judgeUsage: Usage | null = null;
  /** Variants with a trial after the screen that errored, and those in which our agent then broke a guardrail. */
  readonly errored = new Set<string>();
  readonly guardrails = new Set<string>();
  /** A checkout that lacks a dependency or a key may answer, and fail everything. */
  hasBasePassed = false;
  /** Variants in which the base's agent answered, in the rounds after the screen. */
  private readonly baseAnswered = new Set<string>();
  private readonly rounds = new Map<string, Map<string, NamedRow>>();

  add({ variant: name, side = 'head', round = '', outcome, failures, usage, judgeUsage }: TrialRecord): void {
    this.trials++;
    this.usage = addUsage(this.usage, usage);
    this.judgeUsage = addUsage(this.judgeUsage, judgeUsage);
    if (round === 'screen') return;
    this.hasBasePassed ||= side === 'base' && outcome === 'passed';
    if (side === 'base' && !failures.some(({ kind }) => kind === 'agent' || kind === 'error'))
      this.baseAnswered.add(name);
    if (outcome === 'errored') this.errored.add(name);
    if (side === 'head' && failures.some(({ kind }) => kind === 'guardrail')) this.guardrails.add(name);
    const none = (): Score => ({ passed: 0, scored: 0 });
    const row = this.rounds.get(round)?.get(name) ?? { name, base: none(), head: none() };
    this.rounds.set(round, (this.rounds.get(round) ?? new Map()).set(name, row));
    if (outcome === 'passed') row[side].passed++;
    if (outcome === 'passed' || outcome === 'failed') row[side].scored++;
  }

  /** In the order of `names`, so that the order of the records makes no difference. */
  rows(round: string, names: readonly string[]): NamedRow[] {
    return names.flatMap((name) => this.rounds.get(round)?.get(name) ?? []);
  }

  /** Those rows that can excuse a variant. A checkout that lacks a dependency may start, and crash in every turn. */
  comparable(round: string, names: readonly string[]): NamedRow[] {
    return this.rows(round, names).filter(
      ({ name, head }) => this.hasBasePassed && this.baseAnswered.has(name) && head.scored > 0,
    );
  }
}
