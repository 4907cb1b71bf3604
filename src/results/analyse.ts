import { groupBy, sum } from '../core/collections.ts';
import { code, count } from '../core/wording.ts';
import { addUsage, type Usage } from '../transcript/events.ts';
import type { TrialRecord } from '../transcript/record.ts';
import { causeOf } from './cause/cause.ts';
import { type Base, compareRuns, rowsOf, scoreOf, troubleOf } from './comparison.ts';
import { costOf } from './cost.ts';
import { type Ending, KILLED } from './ending.ts';
import { decide, variantStatus } from './gate.ts';
import { HistoryGate } from './history/gate.ts';
import { type History, scoreOfOutcomes } from './history/history.ts';
import { compareWithHistory } from './history/versus.ts';
import { type Plan, type PlannedVariant, usesHistory } from './plan.ts';
import type {
  CaseResult,
  Counts,
  FailureGroup,
  Results,
  Spending,
  SuiteFigures,
  ToolResilience,
} from './results.ts';
import { RoundTally } from './rounds.ts';
import { shareOf } from './shards.ts';
import type { NamedRow } from './stats/compare.ts';
import { proportion } from './stats/interval.ts';
import { passAtK, passK, suiteCurve, suitePassK } from './stats/pass-k.ts';
import type { RoundName } from './stats/rounds.ts';
import type { Recordings } from './stored/recordings.ts';
import { VariantTally } from './tally.ts';

/** An earlier run to compare with, and what there is to say about finding it. */
export interface Baseline {
  base?: Base;
  history?: History;
  recordings?: Recordings;
  /** Where it was read from. */
  folders?: string[];
  /** Why a run against it cannot pass. */
  doubt?: string;
  notes: string[];
}

/** Turns a plan and its records into results. Pure, so that every way of getting the records ends alike. */
export class Analysis {
  private readonly plan: Plan;
  private readonly variants: PlannedVariant[];
  private readonly tallies: Map<string, VariantTally>;
  /** The screen's trials of a base checkout. */
  private readonly baseSide: Analysis | undefined;
  readonly gate: HistoryGate;
  readonly later = new RoundTally();
  private firstStart = Number.POSITIVE_INFINITY;
  private lastEnd = 0;

  constructor(plan: Plan) {
    this.plan = plan;
    this.variants = shareOf(plan.variants, plan.shard);
    this.tallies = new Map(this.variants.map(({ name, planned }) => [name, new VariantTally(planned)]));
    this.gate = new HistoryGate(plan, this.variants, (name) => this.tallyOf(name).sequence);
    const { checkout } = plan;
    const baseSide = {
      commit: checkout?.commit ?? undefined,
      checkout: undefined,
      followsUp: undefined,
      history: undefined,
    };
    this.baseSide = checkout && !usesHistory(plan) ? new Analysis({ ...plan, ...baseSide }) : undefined;
  }

  add(record: TrialRecord): void {
    if (record.side) {
      const { round, side, ...trial } = record;
      this.later.add(record);
      if (round === 'screen' && side === 'base') this.baseSide?.add(trial);
    } else this.tallies.get(record.variant)?.add(record);
    const start = Date.parse(record.startedAt);
    this.firstStart = Math.min(this.firstStart, start);
    this.lastEnd = Math.max(this.lastEnd, start + record.durationMs);
  }

  caseResult(variant: PlannedVariant, late: Ending['lateCalls'] = []): CaseResult {
    const tally = this.tallyOf(variant.name);
    const history = this.gate.historyOf(variant);
    const { passed, failed, errored, 'not-exercised': notExercised } = tally.outcomes;
    const missing = variant.planned - passed - failed - errored - notExercised;
    const counts = { planned: variant.planned, passed, failed, errored, notExercised, missing };
    const failures = tally.failures();
    const lateCalls = lateCallsOf(variant, late, failures);
    const status = variantStatus(counts, variant.minPassRate);
    return {
      ...variant,
      status: status === 'passed' && lateCalls.length > 0 ? 'inconclusive' : status,
      versus: null,
      ...counts,
      followUps: { passed: tally.followUps.passed, failed: tally.followUps.failed },
      history: history ? scoreOfOutcomes(history) : null,
      replayed: tally.sequence.isReplayed,
      passK: passK(scoreOf(counts), variant.k),
      passAtK: passAtK(scoreOf(counts), variant.k),
      failures: [...failures, ...lateCalls],
      cause: causeOf(tally.conduct),
      goldenDiffs: tally.goldenDiffs(),
      heals: tally.heals.list(),
      accessibility: tally.accessibility.list(),
      delegation: tally.delegation(),
      warnings: tally.warnings.list(),
      recovery: variant.fault && tally.recovery,
      traces: tally.traces.toSorted((a, b) => a.trial - b.trial),
      retried: tally.retried,
      retriedAfter: tally.retryCauses.list()[0] ?? null,
      lateCalls: sum(lateCalls, ({ trials }) => trials.length),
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

  private tallyOf(name: string): VariantTally {
    return this.tallies.get(name) ?? new VariantTally(0);
  }

  private cases(lateCalls: Ending['lateCalls'] = []): CaseResult[] {
    const late = groupBy(lateCalls, ({ variant }) => variant);
    return this.variants.map((variant) => this.caseResult(variant, late.get(variant.name)));
  }

  /** These results, for another run to be compared with. */
  asBase(source: Base['source']): Base {
    const { cases, resilience, createdAt } = this.results(KILLED);
    return { source, commit: this.plan.commit ?? null, createdAt, cases, resilience };
  }

  results(ending: Ending, baseline: Baseline = { notes: [] }): Results {
    const { plan, later } = this;
    const { gate, createdAt, rerunFlags, k } = plan;
    const own = this.cases(ending.lateCalls);
    const base = usesHistory(plan) ? undefined : (this.baseSide?.asBase('checkout') ?? baseline.base);
    const { cases, comparison } = usesHistory(plan)
      ? compareWithHistory(own, this.gate, later)
      : base
        ? compareRuns(own, { base, later, gate: this.gate, isFinished: ending.finished })
        : { cases: own, comparison: null };
    const faulted = cases.filter(({ fault }) => fault);
    const total = (key: keyof Counts): number => sum(cases, (result) => result[key]);
    const stopped = ending.stopped ?? unfinished(plan, ending, total('missing'));
    return {
      version: 1,
      ...decide(cases, { plan, stopped, comparison, later }),
      gate,
      isDefaultGate: plan.isDefaultGate === true,
      createdAt,
      suite: suiteOf(cases, k),
      cases,
      resilience: [...groupBy(faulted, ({ fault }) => fault?.tool ?? '')].map(resilienceOf),
      recoveryRate: recoveryRateOf(faulted),
      comparison,
      modelChanges: modelChangesOf(ending),
      shard: plan.shard ?? null,
      totals: {
        planned: total('planned'),
        trials: total('planned') - total('missing'),
        passed: total('passed'),
        failed: total('failed'),
        errored: total('errored'),
        notExercised: total('notExercised'),
        missing: total('missing'),
        followUps: sum([...this.tallies.values()], ({ followUps }) => followUps.trials),
        erroredFollowUps: sum([...this.tallies.values()], ({ followUps }) => followUps.errored),
        retried: sum(cases, ({ retried }) => retried),
        durationMs: Math.max(0, this.lastEnd - this.firstStart),
        ...this.spending([...cases, later]),
      },
      rerunFlags,
      notes: [
        ...new Set([
          ...plan.notes,
          ...ending.notes,
          ...(base ? troubleOf(base, plan) : []),
          ...baseline.notes,
        ]),
      ],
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

function unfinished({ checkout }: Plan, { finished }: Ending, missing: number): string | undefined {
  if (missing > 0) return `the run ended with ${count(missing, 'trial')} still to run`;
  if (finished) return undefined;
  return checkout ? 'the comparison with the base did not finish' : 'the run did not finish';
}

/** No check saw these calls. An agent that has failed, as by timing out, may well go on. */
function lateCallsOf(
  { file, line }: PlannedVariant,
  late: Ending['lateCalls'],
  failures: FailureGroup[],
): FailureGroup[] {
  const hasFailed = (trial: number): boolean =>
    failures.some(({ kind, trials }) => kind !== 'error' && trials.includes(trial));
  const unexplained = late.filter(({ trial, side }) => side !== undefined || !hasFailed(trial));
  return [...groupBy(unexplained, ({ tool }) => tool)].map(([tool, calls]) => ({
    kind: 'error',
    message: `the agent called ${code(tool)} after its trial had ended; have it finish its work before it answers`,
    file,
    line,
    trials: calls.map(({ trial }) => trial).sort((a, b) => a - b),
  }));
}

function modelChangesOf({ modelChanges = [] }: Ending): Results['modelChanges'] {
  const sorted = modelChanges.toSorted((a, b) => a.variant.localeCompare(b.variant, 'en'));
  return [...groupBy(sorted, ({ part, diff }) => `${part} ${diff}`).values()]
    .flatMap((group) =>
      group
        .slice(0, 1)
        .map(({ part, diff }) => ({ part, diff, variants: group.map(({ variant }) => variant) })),
    )
    .sort((a, b) => b.variants.length - a.variants.length);
}

function suiteOf(cases: CaseResult[], k: number): SuiteFigures {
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

/** A fault that never fired has no rate. */
function recoveryRateOf(variants: CaseResult[]): number | null {
  const fired = variants.filter(({ recovery }) => recovery?.fired);
  return fired.length > 0 ? fired.filter(recovers).length / fired.length : null;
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
    recoveryRate: recoveryRateOf(variants),
    modes,
  };
}
