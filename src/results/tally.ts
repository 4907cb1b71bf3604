import { type AccessibilityFinding, addUsage, type Usage } from '../transcript/events.ts';
import type { Heal, Outcome, TrialRecord } from '../transcript/record.ts';
import { ConductTally } from './cause/conduct.ts';
import type { CaseResult, FailureGroup, GoldenDiffGroup } from './results.ts';
import { OutcomeSequence } from './sequence.ts';

interface Group {
  first: FailureGroup;
  trials: number[];
  traced?: { trial: number; path: string };
}

/** One of each kind across trials, as the earliest trial had it. */
class Distinct<Item> {
  /** Made on first use: a run may have tens of thousands of variants, and an empty map is not free. */
  private items: Map<string, { item: Item; trial: number }> | undefined;

  add(kind: string, item: Item, trial: number): void {
    this.items ??= new Map();
    if (trial < (this.items.get(kind)?.trial ?? Number.POSITIVE_INFINITY))
      this.items.set(kind, { item, trial });
  }

  list(): Item[] {
    return [...(this.items ?? [])]
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
      .map(([, { item }]) => item);
  }
}

/** Folds one variant's records without keeping them. The order in which they come makes no difference. */
export class VariantTally {
  readonly sequence: OutcomeSequence;
  readonly conduct = new ConductTally();
  readonly followUps = { passed: 0, failed: 0, errored: 0, trials: 0 };
  /** Of the first round. */
  readonly outcomes: Record<Outcome, number> = { passed: 0, failed: 0, errored: 0, 'not-exercised': 0 };
  readonly recovery = { fired: 0, recovered: 0 };
  readonly traces: CaseResult['traces'] = [];
  readonly heals = new Distinct<Heal>();
  readonly accessibility = new Distinct<AccessibilityFinding>();
  readonly warnings = new Distinct<string>();
  durationMs = 0;
  /** Trials that errored and were run again, and why the earliest was. */
  retried = 0;
  readonly retryCauses = new Distinct<string>();
  usage: Usage | null = null;
  judgeUsage: Usage | null = null;
  private groups: Map<string, Group> | undefined;
  private diffs: Map<string, number[]> | undefined;
  private readonly graphs = new Distinct<NonNullable<CaseResult['delegation']>>();

  constructor(planned: number) {
    this.sequence = new OutcomeSequence(planned);
  }

  add(record: TrialRecord): void {
    const { trial, outcome, trace, goldenDiff } = record;
    this.sequence.add(record);
    this.conduct.add(record);
    this.count(record);
    if (record.attempts > 1) this.retried++;
    for (const { message } of record.earlier?.[0]?.failures.slice(0, 1) ?? [])
      this.retryCauses.add('', message, trial);
    this.durationMs += record.durationMs;
    this.usage = addUsage(this.usage, record.usage);
    this.judgeUsage = addUsage(this.judgeUsage, record.judgeUsage);
    if (trace) this.traces.push({ trial, outcome, path: trace });
    for (const heal of record.heals ?? [])
      this.heals.add(`${heal.file}:${heal.line} ${heal.from} ${heal.to}`, heal, trial);
    for (const finding of record.accessibility ?? [])
      this.accessibility.add(`${finding.wcag} ${finding.rule}`, finding, trial);
    for (const warning of record.warnings ?? []) this.warnings.add(warning, warning, trial);
    if (record.delegation)
      this.graphs.add(outcome === 'failed' ? 'failed' : 'other', { ...record.delegation, trial }, trial);
    if (goldenDiff) {
      this.diffs ??= new Map();
      if (!this.diffs.has(goldenDiff)) this.diffs.set(goldenDiff, []);
      this.diffs.get(goldenDiff)?.push(trial);
    }
    for (const { like, ...failure } of record.failures) {
      const key = JSON.stringify([
        failure.kind,
        failure.file,
        failure.line,
        failure.label,
        like ?? failure.message,
      ]);
      this.groups ??= new Map();
      const group = this.groups.get(key) ?? { first: { ...failure, trials: [trial] }, trials: [] };
      this.groups.set(key, group);
      if (group.trials.at(-1) === trial) continue;
      group.trials.push(trial);
      if (trial < (group.first.trials[0] ?? 0)) group.first = { ...failure, trials: [trial] };
      if (trace && (!group.traced || trial < group.traced.trial)) group.traced = { trial, path: trace };
    }
  }

  /** Follow-ups are run where a variant fails, so they would bias every figure. */
  private count({ outcome, round, recovered }: TrialRecord): void {
    if (round) {
      this.followUps.trials++;
      if (outcome !== 'not-exercised') this.followUps[outcome]++;
      return;
    }
    this.outcomes[outcome]++;
    if (recovered !== undefined) this.recovery.fired++;
    if (recovered) this.recovery.recovered++;
  }

  /** Guardrail violations first, errors last, and otherwise the commonest first. */
  failures(): FailureGroup[] {
    const rank = ({ kind }: FailureGroup): number => Number(kind === 'error') - Number(kind === 'guardrail');
    return [...(this.groups?.values() ?? [])]
      .map(({ first, trials, traced }) => ({
        ...first,
        trials: ascending(trials),
        ...(traced && { trace: traced.path }),
      }))
      .sort(
        (a, b) =>
          rank(a) - rank(b) ||
          b.trials.length - a.trials.length ||
          Number(b.kind === 'agent') - Number(a.kind === 'agent') ||
          a.line - b.line ||
          byFirstTrial(a, b) ||
          a.message.localeCompare(b.message, 'en'),
      );
  }

  delegation(): CaseResult['delegation'] {
    return this.graphs.list()[0] ?? null;
  }

  goldenDiffs(): GoldenDiffGroup[] {
    return [...(this.diffs ?? [])]
      .map(([diff, trials]) => ({ trials: ascending(trials), diff }))
      .sort((a, b) => b.trials.length - a.trials.length || byFirstTrial(a, b));
  }
}

function ascending(trials: number[]): number[] {
  return trials.toSorted((a, b) => a - b);
}

function byFirstTrial(a: { trials: number[] }, b: { trials: number[] }): number {
  return (a.trials[0] ?? 0) - (b.trials[0] ?? 0);
}
