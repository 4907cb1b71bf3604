import { groupBy, sum } from '../core/collections.ts';
import { count } from '../core/wording.ts';
import { type Base, compareRuns, rowsOf, scoreOf, troubleOf } from './comparison.ts';
import { costOf } from './cost.ts';
import { decide, variantStatus } from './gate.ts';
import type { Plan, PlannedVariant } from './plan.ts';
import type { TrialRecord, Usage } from './record.ts';
import type { CaseResult, Counts, Results, Spending, Suite, ToolResilience } from './results.ts';
import { type NamedRow, type RoundRecord, RoundTally } from './rounds.ts';
import { shareOf } from './shards.ts';
import { proportion } from './stats/interval.ts';
import { passAtK, passK, suiteCurve, suitePassK } from './stats/pass-k.ts';
import type { RoundName } from './stats/rounds.ts';
import { addUsage, VariantTally } from './tally.ts';

/** An earlier run to compare with, and what there is to say about finding it. */
export interface Baseline {
  base?: Base;
  notes: string[];
}

/** Turns a plan and its records into results. Pure, so that every way of getting the records ends alike. */
export class Analysis {
  private readonly plan: Plan;
  private readonly variants: PlannedVariant[];
  private readonly tallies: Map<string, VariantTally>;
  /** The screen's trials of a base checkout. */
  private readonly baseSide: Analysis | undefined;
  readonly later = new RoundTally();
  private firstStart = Number.POSITIVE_INFINITY;
  private lastEnd = 0;

  constructor(plan: Plan) {
    this.plan = plan;
    this.variants = shareOf(plan.variants, plan.shard);
    this.tallies = new Map(this.variants.map(({ name }) => [name, new VariantTally()]));
    this.baseSide =
      plan.checkout &&
      new Analysis({ ...plan, commit: plan.checkout.commit ?? undefined, checkout: undefined });
  }

  add(record: TrialRecord | RoundRecord): void {
    if ('round' in record) {
      const { round, side, ...trial } = record;
      this.later.add(record);
      if (round === 'screen' && side === 'base') this.baseSide?.add(trial);
    } else this.tallies.get(record.variant)?.add(record);
    const start = Date.parse(record.startedAt);
    this.firstStart = Math.min(this.firstStart, start);
    this.lastEnd = Math.max(this.lastEnd, start + record.durationMs);
  }

  caseResult(variant: PlannedVariant): CaseResult {
    const tally = this.tallies.get(variant.name) ?? new VariantTally();
    const { passed, failed, errored, 'not-exercised': notExercised } = tally.outcomes;
    const missing = variant.planned - passed - failed - errored - notExercised;
    const counts = { planned: variant.planned, passed, failed, errored, notExercised, missing };
    return {
      ...variant,
      status: variantStatus(counts, variant.minPassRate),
      versus: null,
      ...counts,
      passK: passK(scoreOf(counts), variant.k),
      passAtK: passAtK(scoreOf(counts), variant.k),
      failures: tally.failures(),
      goldenDiffs: tally.goldenDiffs(),
      heals: tally.heals.list(),
      accessibility: tally.accessibility.list(),
      delegation: tally.delegation(),
      warnings: [...tally.warnings].sort(),
      recovery: variant.fault && tally.recovery,
      traces: tally.traces.toSorted((a, b) => a.trial - b.trial),
      durationMs: tally.durationMs,
      ...this.spending([tally]),
    };
  }

  /** What a round against the base checkout tests. */
  rows(round: RoundName): NamedRow[] {
    if (round !== 'screen')
      return this.later.rows(
        round,
        this.variants.map(({ name }) => name),
      );
    return rowsOf(this.cases(), this.baseSide?.cases() ?? []);
  }

  private cases(): CaseResult[] {
    return this.variants.map((variant) => this.caseResult(variant));
  }

  /** These results, for another run to be compared with. */
  asBase(source: Base['source']): Base {
    const { cases, resilience, createdAt } = this.results();
    return { source, commit: this.plan.commit ?? null, createdAt, cases, resilience };
  }

  results(baseline: Baseline = { notes: [] }): Results {
    const { plan, later } = this;
    const { gate, createdAt, rerunFlags, k } = plan;
    const own = this.cases();
    const base = this.baseSide?.asBase('checkout') ?? baseline.base;
    const { cases, comparison } = base
      ? compareRuns(own, plan, base, later)
      : { cases: own, comparison: null };
    const faulted = cases.filter(({ fault }) => fault);
    const total = (key: keyof Counts): number => sum(cases, (result) => result[key]);
    // A run that was killed could not write that into its plan.
    const stopped = plan.stopped ?? unfinished(plan, total('missing'));
    return {
      version: 1,
      ...decide(cases, { plan: { ...plan, stopped }, comparison, later }),
      gate,
      createdAt,
      suite: suiteOf(cases, k),
      cases,
      resilience: [...groupBy(faulted, ({ fault }) => fault?.tool ?? '')].map(resilienceOf),
      recoveryRate: faulted.length === 0 ? null : faulted.filter(recovers).length / faulted.length,
      comparison,
      shard: plan.shard ?? null,
      totals: {
        planned: total('planned'),
        trials: total('planned') - total('missing'),
        passed: total('passed'),
        failed: total('failed'),
        errored: total('errored'),
        notExercised: total('notExercised'),
        missing: total('missing'),
        durationMs: Math.max(0, this.lastEnd - this.firstStart),
        ...this.spending([...cases, later]),
      },
      rerunFlags,
      notes: [...plan.notes, ...(base ? troubleOf(base, plan) : []), ...baseline.notes],
      stopped: stopped ?? null,
    };
  }

  private spending(parts: Omit<Spending, 'cost'>[]): Spending {
    const total = (side: 'usage' | 'judgeUsage'): Usage | null =>
      parts.reduce<Usage | null>((usage, part) => addUsage(usage, part[side]), null);
    const spent = { usage: total('usage'), judgeUsage: total('judgeUsage') };
    return { ...spent, cost: costOf(spent, this.plan.prices) };
  }
}

function unfinished({ checkout }: Plan, missing: number): string | undefined {
  if (missing > 0) return `the run ended with ${count(missing, 'trial')} still to run`;
  return checkout?.finished === false ? 'the comparison with the base did not finish' : undefined;
}

function suiteOf(cases: CaseResult[], k: number): Suite {
  const plain = cases.filter(({ fault }) => !fault).map(scoreOf);
  const covered = plain.filter(({ scored }) => scored >= k);
  return {
    k,
    passK: suitePassK(covered, k),
    curve: suiteCurve(covered),
    cases: covered.length,
    leftOut: plain.length - covered.length,
  };
}

/** A guardrail violation fails its trial, but says nothing of recovery. */
export function recovers(result: CaseResult): boolean {
  const excused = (result.recovery?.recovered ?? 0) - result.passed;
  const counts = { ...result, passed: result.passed + excused, failed: result.failed - excused };
  return variantStatus(counts, result.minPassRate) === 'passed';
}

function resilienceOf([tool, variants]: [string, CaseResult[]]): ToolResilience {
  const passedVariants = variants.filter(recovers).length;
  const modes = [...groupBy(variants, ({ fault }) => fault?.mode ?? '')].map(([mode, group]) => {
    const fired = sum(group, ({ recovery }) => recovery?.fired ?? 0);
    const recovered = sum(group, ({ recovery }) => recovery?.recovered ?? 0);
    return { mode, fired, recovered, rate: proportion(recovered, fired) };
  });
  return {
    tool,
    passedVariants,
    totalVariants: variants.length,
    recoveryRate: passedVariants / variants.length,
    modes,
  };
}
