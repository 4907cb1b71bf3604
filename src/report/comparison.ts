// A comparison with the base, in words that every report shares.

import { groupBy, sum } from '../core/collections.ts';
import { code, count, namesOf } from '../core/wording.ts';
import { LEAST_TRIALS, scoreOf } from '../results/comparison.ts';
import { bothCounts, branchOf } from '../results/gate.ts';
import type { CaseResult, Comparison, Results, Versus } from '../results/results.ts';
import { hasFallen } from '../results/stats/compare.ts';
import type { Score } from '../results/stats/pass-k.ts';

const HOUR_MS = 3_600_000;
const SHORT_HISTORY = 15;

function fraction({ passed, scored }: Score): string {
  return `${passed}/${scored}`;
}

export function hasRegressed({ versus }: CaseResult): boolean {
  return versus !== null && (versus.regressed || versus.broke);
}

/** The text of a variant's `base` column. */
export function baseScore({ versus }: CaseResult): string {
  if (!versus?.base) return 'new';
  const score = versus.base.scored === 0 ? 'no result' : fraction(versus.base);
  return versus.change === 'same' ? score : `${score}, ${versus.change}`;
}

/** Such as "regressed" or "already failing on the base". */
export function changeOf(result: CaseResult, { comparison }: Results): string | undefined {
  const { name, versus, status } = result;
  if (result.replayed) return result.failed > 0 ? `replayed, as on ${branchOf(comparison)}` : 'replayed';
  if (versus?.gate) return changeByHistory(result, versus, comparison);
  const last = comparison?.rounds.flatMap(({ rows }) => rows).findLast((row) => row.name === name);
  const again = last ? ` (run again: ${fraction(last.head)}, base ${fraction(last.base)})` : '';
  if (hasRegressed(result)) return `regressed${again}`;
  const isTested = versus?.change === 'same' || comparison?.source === 'checkout';
  const fell = isTested && versus?.base && hasFallen({ base: versus.base, head: scoreOf(result) });
  if (fell && comparison?.suiteRegressed && !result.quarantine) return `fell with the suite${again}`;
  if (versus?.alreadyFailing) return 'already failing on the base';
  return versus?.exempt && status === 'failed' ? `no regression detected${again}` : undefined;
}

function changeByHistory(
  { failed, followUps }: CaseResult,
  versus: Versus,
  comparison: Comparison | null,
): string | undefined {
  const { base, gate, regressed, drifted, fixed, alreadyFailing } = versus;
  const branch = branchOf(comparison);
  if (regressed) return 'regressed';
  if (drifted) return 'model drift';
  if (fixed) return 'fixed';
  if (!base) return comparison ? 'new' : undefined;
  if (gate && comparison?.suiteRegressed && hasFallen({ base, head: gate })) return 'fell with the suite';
  if (alreadyFailing) return `already failing on ${branch}`;
  if (failed + followUps.failed === 0 || gate?.state === 'open') return undefined;
  return base.passed < base.scored ? `flaky as on ${branch}` : 'flaky, within chance';
}

/** What history has found, each in one sentence with both counts. The worst come first. */
export function findingsOf(results: Results): string[] {
  return [
    ...sentences(
      results,
      ({ regressed }) => regressed,
      (counts) => counts,
    ),
    ...sentences(results, failsAsNew, (counts) => `${counts}, ${AS_NEW}`),
    ...otherFindingsOf(results),
  ];
}

export const AS_NEW = 'and with no history must pass more often than it fails';

export function failsAsNew({ exempt, base, gate }: Versus): boolean {
  return exempt && !base && gate?.state === 'failed';
}

/** Those that are not about one failing variant. */
export function otherFindingsOf(results: Results): string[] {
  return [
    ...suiteFinding(results.cases, results.comparison),
    ...sentences(
      results,
      ({ drifted }) => drifted,
      (counts) => `${counts}. The base checkout's agent does no better today, so this is model drift`,
    ),
    ...sentences(
      results,
      ({ fixed }) => fixed,
      (counts) => `is fixed: it ${counts}`,
    ),
  ];
}

function sentences(
  { cases, comparison }: Results,
  test: (versus: Versus) => boolean,
  words: (counts: string) => string,
): string[] {
  return cases
    .filter(({ versus }) => versus && test(versus))
    .map((result) => `${code(result.name, 120)} ${words(bothCounts(result, comparison))}.`);
}

function suiteFinding(cases: CaseResult[], comparison: Comparison | null): string[] {
  if (!comparison?.history || !(comparison.suiteRegressed || comparison.history.suiteDrifted)) return [];
  const rows = cases.flatMap(({ versus }) =>
    versus?.gate && versus.base && !versus.regressed && !versus.drifted
      ? { base: versus.base, head: versus.gate }
      : [],
  );
  const total = (side: 'base' | 'head'): string =>
    `${sum(rows, (row) => row[side].passed)} of ${sum(rows, (row) => row[side].scored)}`;
  const drift = comparison.suiteRegressed
    ? ''
    : " The base checkout's agent does no better today, so this is model drift.";
  return [
    `The suite passed ${total('head')} trials, against ${total('base')} on ${branchOf(comparison)}.${drift}`,
  ];
}

/** The latest outcomes on the base branch, oldest first. */
export function recentStrip({ versus }: CaseResult, length: number): string {
  return (versus?.recent ?? '').slice(-length).replaceAll('P', '●').replaceAll('F', '✕');
}

/** What the run was compared with, and what came of it. */
export function comparisonLine({ comparison, cases, createdAt }: Results): string | undefined {
  if (!comparison) return undefined;
  const { source, commit, tested, removed, trials, history } = comparison;
  const at = commit ? ` at ${code(commit.slice(0, 7))}` : '';
  const baseline = `${at}, ${age(Date.parse(createdAt) - Date.parse(comparison.createdAt))}`;
  const base = history
    ? `${history.branch ? code(history.branch) : 'the baseline'}${baseline}`
    : source === 'checkout'
      ? `the base checkout${at}, in ${count(trials, 'more trial')}`
      : `the baseline${baseline}`;
  const each = history?.fewest === history?.most ? history?.most : `${history?.fewest} to ${history?.most}`;
  const tally = (n: number, what: string): string[] => (n > 0 ? [`${n} ${what}`] : []);
  const changes = [
    ...(history && tested > 0 ? [`history of ${each} trials a variant`] : []),
    ...tally(cases.filter(({ versus }) => versus?.fixed).length, 'fixed'),
    ...(['new', 'edited'] as const).flatMap((kind) =>
      tally(cases.filter(({ versus }) => versus?.change === kind).length, kind),
    ),
    ...tally(removed.length, 'removed'),
    ...tally(cases.filter(({ versus }) => versus?.alreadyFailing).length, 'already failing'),
  ];
  const isScored = cases.some(({ replayed, passed, failed }) => !replayed && passed + failed > 0);
  const untested = cases.every(({ replayed }) => replayed)
    ? 'the model saw no change'
    : 'no variant could be compared';
  const summary = tested > 0 && isScored ? summaryOf(comparison, cases) : untested;
  return [`Against ${base}: ${summary}`, ...changes].join(' · ');
}

function summaryOf({ regression, suiteRegressed, suiteP, tested }: Comparison, cases: CaseResult[]): string {
  const variants = count(tested, 'variant');
  if (suiteRegressed)
    return `fewer passes overall (p ${suiteP < 0.001 ? '< 0.001' : `= ${suiteP.toFixed(3)}`}), with ${variants} compared`;
  return regression || cases.some(hasRegressed)
    ? `a regression, with ${variants} compared`
    : `no regression detected in ${variants}`;
}

function age(ms: number): string {
  const hours = Math.floor(ms / HOUR_MS);
  if (hours < 1) return 'under an hour old';
  return `${hours < 48 ? count(hours, 'hour') : count(Math.floor(hours / 24), 'day')} old`;
}

/** Changes that make the gate easier to pass, which a reviewer should see whatever the verdict. */
export function loosenedNotes({ cases, comparison }: Results): string[] {
  const all = cases.flatMap(({ name, versus }) => (versus?.loosened ?? []).map((what) => ({ name, what })));
  const removed = comparison?.removed ?? [];
  return [
    ...[...groupBy(all, ({ what }) => what)].map(
      ([what, group]) => `${namesOf(group.map(({ name }) => name))}: ${what}.`,
    ),
    ...(removed.length > 0 ? [`${namesOf(removed)}: removed.`] : []),
  ];
}

/** If such a variant is held to the threshold, the base is the cause, and has its own note. */
function isComparable(result: CaseResult): boolean {
  const { versus } = result;
  return (
    versus?.change === 'same' && Math.min(versus.base?.scored ?? 0, scoreOf(result).scored) >= LEAST_TRIALS
  );
}

/** Says where the threshold is used for want of a base, or where the history is too short to show much. */
export function gateNote({ gate, isDefaultGate, comparison, cases }: Results): string | undefined {
  const isJudgedByHistory = cases.some(({ versus }) => versus?.gate);
  if (!comparison && isJudgedByHistory && gate === 'regression')
    return 'There is no history yet, so each variant must pass more often than it fails.';
  if (!comparison && isDefaultGate && gate === 'threshold' && cases.some(({ planned }) => planned > 1))
    return 'With no baseline, every trial must pass until the base branch has run.';
  if (gate !== 'regression') return undefined;
  if (!comparison) return 'With no base to compare with, every variant is held to its minPassRate.';
  if (comparison.history) {
    const short = cases.filter(
      ({ versus }) => versus?.gate && versus.base && versus.base.scored < SHORT_HISTORY,
    );
    return short.length > 0
      ? `With under ${SHORT_HISTORY} trials of history, a fall may go unnoticed in ${namesOf(short.map(({ name }) => name))}. Runs of the base branch add more.`
      : undefined;
  }
  const held = cases.filter(
    (result) =>
      !result.versus?.exempt && !result.quarantine && !result.ownMinPassRate && !isComparable(result),
  );
  if (held.length === 0) return undefined;
  return `Held to minPassRate, being new, edited or under ${LEAST_TRIALS} trials a side: ${namesOf(held.map(({ name }) => name))}.`;
}
