import { groupBy } from '../core/collections.ts';
import { clip, namesOf, oneLine } from '../core/wording.ts';
import type { HistoryGate } from './history/gate.ts';
import type { Bar } from './history/history.ts';
import { type Plan, usesRegressionGate } from './plan.ts';
import type { CaseResult, Comparison, Counts, ToolResilience, Versus } from './results.ts';
import type { RoundTally } from './rounds.ts';
import { compare, type NamedRow } from './stats/compare.ts';
import { isFixed } from './stats/history-test.ts';
import { passK, type Score, suitePassK } from './stats/pass-k.ts';
import { BASELINE_ALPHA, ROUNDS } from './stats/rounds.ts';

/** With fewer trials a side the regression test has no power, so the threshold stays in force. */
export const LEAST_TRIALS = 5;

/** What the head is compared with: an earlier run, or the base's agent in this one. */
export interface Base {
  source: 'baseline' | 'checkout';
  commit: string | null;
  createdAt: string;
  cases: CaseResult[];
  resilience: ToolResilience[];
}

export function scoreOf({ passed, failed }: Counts): Score {
  return { passed, scored: passed + failed };
}

/** The variants that can be tested, with their counts on each side. */
export function rowsOf(head: readonly CaseResult[], base: readonly CaseResult[]): NamedRow[] {
  const before = new Map(base.map((result) => [result.name, result]));
  return head.flatMap((result) => {
    const twin = before.get(result.name);
    if (!twin || twin.definition !== result.definition || result.quarantine || result.replayed) return [];
    const row = { name: result.name, base: scoreOf(twin), head: scoreOf(result) };
    return row.base.scored > 0 && row.head.scored > 0 ? [row] : [];
  });
}

/** A checkout that lacks a dependency may start and then crash in every turn. */
function neverAnswered({ passed, failed, failures }: CaseResult): boolean {
  const crashed = new Set(failures.flatMap(({ kind, trials }) => (kind === 'agent' ? trials : [])));
  return passed === 0 && failed > 0 && crashed.size >= failed;
}

/** Why a base checkout's failures do not excuse ours, by variant: they may not be its agent's. */
function doubtsOf({ source, cases }: Base, { checkout }: Plan): Map<string, string> {
  if (source !== 'checkout') return new Map();
  const unsettled = new Set(checkout?.variants?.flatMap(({ name, newSetting }) => (newSetting ? name : [])));
  const hopeless = cases.filter(({ passed, failed }) => passed === 0 && failed > 0);
  const passesNothing =
    new Set(hopeless.map((result) => result.case)).size > 1 && cases.every(({ passed }) => passed === 0);
  const doubtOf = (result: CaseResult): string | undefined => {
    if (neverAnswered(result)) return couldNotRun(result);
    if (passesNothing)
      return 'the base passed no trial of any case; check that it is installed and has its keys.';
    return unsettled.has(result.name)
      ? "the base failed every trial with this change's server or config, which may be the cause."
      : undefined;
  };
  return new Map(
    hopeless.flatMap((result) => [doubtOf(result) ?? []].flat().map((why) => [result.name, why])),
  );
}

function couldNotRun({ failures }: CaseResult): string {
  const cause = failures.find(({ kind }) => kind === 'error' || kind === 'agent')?.message ?? '';
  return `the base could not run: ${oneLine(clip(cause, 300))}`;
}

/** Notes on the variants in which a base checkout gave too little to compare with. */
export function troubleOf(base: Base, plan: Plan): string[] {
  if (base.source !== 'checkout') return [];
  const errored = base.cases.filter((result) => result.errored > 0 && scoreOf(result).scored < LEAST_TRIALS);
  const all = new Map([
    ...doubtsOf(base, plan),
    ...errored.map((result) => [result.name, couldNotRun(result)] as const),
  ]);
  return [...groupBy([...all], ([, why]) => why)].map(
    ([why, group]) => `${namesOf(group.map(([name]) => name))}: held to minPassRate, since ${why}`,
  );
}

interface Sides {
  base: Base;
  later: RoundTally;
  gate: HistoryGate;
  isFinished: boolean;
}

/** The exact test, for a run with no history: against a checkout's rounds, or a baseline that came after the run. */
export function compareRuns(
  head: readonly CaseResult[],
  sides: Sides,
): { comparison: Comparison; cases: CaseResult[] } {
  const { base, later } = sides;
  const { plan } = sides.gate;
  const screened = rowsOf(head, base.cases);
  const names = head.map(({ name }) => name);
  const designs = base.source === 'checkout' ? ROUNDS : [{ name: 'screen', alpha: BASELINE_ALPHA } as const];
  const rounds = designs.flatMap(({ name, alpha: whole }) => {
    const rows = name === 'screen' ? screened : later.rows(name, names);
    // Each shard tests its own share, and any of them may raise the alarm.
    const alpha = whole / (plan.shard?.count ?? 1);
    return name === 'screen' || rows.length > 0 ? [{ name, alpha, rows, ...compare(rows, alpha) }] : [];
  });
  const regressed = new Set(rounds.flatMap(({ rows, flagged }) => flagged.map((i) => rows[i]?.name)));
  const deciding = rounds.find(({ regression }) => regression) ?? rounds[0];
  const before = new Map(base.cases.map((result) => [result.name, result]));
  const written = new Map((plan.checkout?.variants ?? base.cases).map((variant) => [variant.name, variant]));
  const doubts = doubtsOf(base, plan);
  const formerOf = (name: string): Former => ({
    before: before.get(name),
    written: written.get(name),
    isDoubted: doubts.has(name),
  });
  const present = new Set([...plan.variants.map(({ name }) => name), ...(plan.unselected ?? [])]);
  const shared = names.flatMap((name) => before.get(name) ?? []).filter(({ fault }) => !fault);
  return {
    cases: head.map((now) => ({
      ...now,
      versus: versusOf(now, formerOf(now.name), regressed.has(now.name), sides),
    })),
    comparison: {
      regression: deciding?.regression ?? false,
      regressed: names.filter((name) => regressed.has(name)),
      suiteP: deciding?.suiteP ?? 1,
      suiteRegressed: rounds.some(({ suiteFlag }) => suiteFlag),
      tested: screened.length,
      source: base.source,
      commit: base.commit,
      createdAt: base.createdAt,
      passK: suitePassK(
        shared.map(scoreOf).filter(({ scored }) => scored >= plan.k),
        plan.k,
      ),
      resilience: base.resilience,
      removed: [...written.keys()].filter((name) => !present.has(name)),
      rounds: (base.source === 'checkout' ? rounds : []).map(({ name, alpha, suiteP, regression, rows }) => ({
        name,
        alpha,
        suiteP,
        regression,
        rows: name === 'screen' ? [] : rows,
      })),
      trials: later.trials,
      history: null,
    },
  };
}

/** What the base has under a variant's name. */
interface Former {
  /** Its trials. Against a checkout they are of our case, so a new or edited variant has them too. */
  before: CaseResult | undefined;
  written: (Bar & { edited?: boolean }) | undefined;
  isDoubted: boolean;
}

function versusOf(
  now: CaseResult,
  { before, written, isDoubted }: Former,
  regressed: boolean,
  { gate, isFinished }: Sides,
): Versus {
  const { checkout } = gate.plan;
  const { rule, state, head } = gate.standingOf(now);
  const isAlike = before?.definition === now.definition;
  const change = !written ? 'new' : isAlike && !written.edited ? 'same' : 'edited';
  const isTestable = isAlike && [before, now].every((side) => scoreOf(side).scored >= LEAST_TRIALS);
  // Trials that errored or never ran could have made up the number, so they leave the answer open, not failed.
  const baseTrials = before ? scoreOf(before).scored + (checkout && !isFinished ? before.missing : 0) : 0;
  const hasEnough = Math.min(baseTrials, now.planned - now.notExercised) >= LEAST_TRIALS;
  // A checkout runs the edited case on both sides.
  const isExcusable = (checkout ? change !== 'new' : change === 'same') && !isDoubted;
  return {
    change,
    base: before ? scoreOf(before) : null,
    basePassK: before ? passK(scoreOf(before), now.k) : null,
    alreadyFailing: (isExcusable || !checkout) && before?.status === 'failed' && now.status === 'failed',
    regressed,
    broke: !checkout && !now.replayed && isTestable && before.failed === 0 && now.passed === 0,
    exempt:
      usesRegressionGate(gate.plan) &&
      (rule === 'lead' || now.replayed || (hasEnough && isExcusable)) &&
      !now.ownMinPassRate,
    loosened: written ? loosenings(written, now) : [],
    gate: rule ? { ...head, state } : null,
    fixed: before !== undefined && isFixed({ base: scoreOf(before), head: scoreOf(now) }),
    drifted: false,
    recent: '',
  };
}

export function loosenings(before: Bar, now: Bar): string[] {
  return [
    ...(before.historyKey === now.historyKey
      ? []
      : ['its historyKey was changed, so its history starts afresh']),
    ...(before.golden && before.golden !== now.golden
      ? [`its golden was ${now.golden ? 'edited' : 'removed'}`]
      : []),
    ...(now.minPassRate < before.minPassRate
      ? [`minPassRate was lowered from ${before.minPassRate} to ${now.minPassRate}`]
      : []),
    ...(before.ownMinPassRate && !now.ownMinPassRate ? ['its own minPassRate was removed'] : []),
    ...(now.quarantine && now.quarantine.until > (before.quarantine?.until ?? '')
      ? [`it was quarantined until ${now.quarantine.until}`]
      : []),
  ];
}
