import { sum } from '../core/collections.ts';
import { count, oneLine } from '../core/wording.ts';
import { tokensOf } from '../results/cost.ts';
import { gateEffect, NOTHING_PASSED, violatesGuardrail, whyInconclusive } from '../results/gate.ts';
import type { CaseResult, FailureGroup, Results, Spending, Verdict } from '../results/results.ts';
import type { Interval } from '../results/stats/interval.ts';
import { hasRegressed } from './comparison.ts';
import { pathWord, shellWord } from './shell.ts';

export const ICONS: Record<Verdict, string> = { passed: '✅', failed: '❌', inconclusive: '❔' };

/** Never 100% or 0% for something that is not. */
export function percent(share: number): string {
  const rounded = Math.round(share * 100);
  if (rounded === 100 && share < 1 - 1e-9) return '>99%';
  return rounded === 0 && share > 0 ? '<1%' : `${rounded}%`;
}

/** Rounded outwards, so that the printed interval holds the true one. */
export function bounds({ lower, upper }: Interval): string {
  return `${Math.floor(lower * 100 + 1e-9)}–${Math.ceil(upper * 100 - 1e-9)}%`;
}

export function interval(value: Interval | null): string {
  return value ? `${percent(value.estimate)} (${bounds(value)})` : 'not estimable';
}

export function score({ passed, failed }: CaseResult): string {
  return `${passed}/${passed + failed}`;
}

/** Such as "1/3, then 3/9". */
export function scoreWithFollowUps(result: CaseResult): string {
  const { passed, failed } = result.followUps;
  return passed + failed > 0 ? `${score(result)}, then ${passed}/${passed + failed}` : score(result);
}

export function trialList(trials: readonly number[]): string {
  return `${trials.length === 1 ? 'trial' : 'trials'} ${trials.slice(0, 10).join(', ')}${trials.length > 10 ? ', …' : ''}`;
}

export function duration(ms: number): string {
  if (ms < 9950) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** Intl takes longer to start than a small run takes to report. */
function compact(amount: number): string {
  const rounded = Number(amount.toPrecision(3));
  const power = Math.min(3, Math.floor((String(Math.floor(rounded)).length - 1) / 3));
  return `${rounded / 1000 ** power}${['', 'k', 'M', 'B'][power]}`;
}

/** Such as "412k tokens ($1.24)" and "judge 31k tokens". */
export function spent({ usage, judgeUsage, cost }: Spending): string[] {
  const money = (amount: number | null | undefined): string => {
    if (!cost || typeof amount !== 'number') return '';
    const figure = amount >= 0.1 || amount === 0 ? amount.toFixed(2) : amount.toPrecision(2);
    return cost.currency === 'USD' ? ` ($${figure})` : ` (${figure} ${cost.currency})`;
  };
  return [
    ...(usage ? [`${compact(tokensOf(usage))} tokens${money(cost?.agent)}`] : []),
    ...(judgeUsage ? [`judge ${compact(tokensOf(judgeUsage))} tokens${money(cost?.judge)}`] : []),
  ];
}

/** A variant's state in reports, from worst to best. */
export const STANDINGS = ['failed', 'inconclusive', 'quarantined', 'flaky', 'passed'] as const;
export type Standing = (typeof STANDINGS)[number];

export const STANDING_ICONS: Record<Standing, string> = { ...ICONS, quarantined: '🚧', flaky: '⚠️' };

export function standingOf(result: CaseResult): Standing {
  const effect = gateEffect(result);
  if (effect !== 'passed') return effect;
  if (result.quarantine) return 'quarantined';
  return result.failed + result.followUps.failed > 0 ? 'flaky' : 'passed';
}

/** The worst first: what this change caused before old problems, cases before faults, and then the fewest passes. */
export function byStanding(cases: readonly CaseResult[]): CaseResult[] {
  const rank = (result: CaseResult): number =>
    STANDINGS.indexOf(standingOf(result)) * 8 +
    (hasRegressed(result) ? 0 : result.versus?.alreadyFailing ? 4 : 2) +
    Number(result.fault !== null) +
    result.passed / (result.passed + result.failed + 1);
  return cases
    .map((result) => ({ result, rank: rank(result) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ result }) => result);
}

/** The failure that best explains a variant's standing. */
export function mainFailure(result: CaseResult): FailureGroup | undefined {
  const { failures } = result;
  return standingOf(result) === 'inconclusive' ? failures.find(({ kind }) => kind === 'error') : failures[0];
}

export function explain(result: CaseResult): string {
  const failure = mainFailure(result);
  if (standingOf(result) === 'inconclusive') return whyInconclusive(result);
  return failure ? `${failure.message} (${count(failure.trials.length, 'trial')})` : '';
}

/** Such as "1 case failed, 2 faults not recovered". */
export function headline({ cases, verdict, stopped, comparison, reasons }: Results): string {
  const tally = (test: (result: CaseResult) => boolean, noun: string, what: string): string[] => {
    const n = cases.filter(test).length;
    return n > 0 ? [`${count(n, noun)} ${what}`] : [];
  };
  const casesAndFaults = (
    test: (result: CaseResult) => boolean,
    ofCase: string,
    ofFault = ofCase,
  ): string[] => [
    ...tally((result) => test(result) && !result.fault, 'case', ofCase),
    ...tally((result) => test(result) && !!result.fault, 'fault', ofFault),
  ];
  const is = (standing: Standing) => (result: CaseResult) => standingOf(result) === standing;
  const isBelowGate = (result: CaseResult): boolean => is('failed')(result) && !violatesGuardrail(result);
  const regressed = (result: CaseResult): boolean => isBelowGate(result) && hasRegressed(result);
  const failed = (result: CaseResult): boolean => isBelowGate(result) && !hasRegressed(result);
  const problems = [
    ...(stopped ? ['stopped early'] : []),
    ...tally(violatesGuardrail, 'case', 'broke a guardrail'),
    ...casesAndFaults(regressed, 'regressed'),
    ...(comparison?.suiteRegressed && !cases.some(regressed) ? ['the suite regressed'] : []),
    ...reasons.filter((reason) => reason === NOTHING_PASSED),
    ...casesAndFaults(failed, 'failed', 'not recovered'),
    ...casesAndFaults(is('inconclusive'), 'inconclusive'),
  ];
  const isUngated = cases.every(({ quarantine }) => quarantine);
  if (verdict !== 'passed') return problems.join(', ') || (isUngated ? 'nothing was gated' : verdict);
  if (cases.length === 0) return 'this shard has no trials';
  const tolerated = cases.filter(({ status, quarantine }) => status === 'failed' && !quarantine).length;
  const isByHistory = cases.some(({ versus }) => versus?.gate);
  if (tolerated > 0 && !isByHistory)
    return `no regression detected (${tolerated} of ${count(cases.length, 'variant')} under minPassRate)`;
  const isOld = (result: CaseResult): boolean =>
    isByHistory && is('flaky')(result) && result.versus?.alreadyFailing === true;
  const asides = Object.entries({
    fixed: ({ versus }: CaseResult) => versus?.fixed,
    flaky: (result: CaseResult) => is('flaky')(result) && !isOld(result),
    'already failing': isOld,
    quarantined: is('quarantined'),
  }).flatMap(([what, test]) => (cases.some(test) ? `${cases.filter(test).length} ${what}` : []));
  const passed =
    tolerated > 0 && comparison?.tested
      ? ['no regression detected']
      : casesAndFaults(({ quarantine }) => !quarantine, 'passed', 'recovered');
  return `${passed.join(', ')}${asides.length > 0 ? ` (${asides.join(', ')})` : ''}`;
}

/** The suite's pass^k, and the figures that follow it on its line. */
export function keyFigures({ suite, resilience, totals, comparison, cases }: Results): {
  lead: string;
  rest: string;
} {
  const modes = resilience.flatMap((tool) => tool.modes);
  const fired = sum(modes, (mode) => mode.fired);
  const leftOut =
    suite.leftOut > 0 ? ` (${suite.leftOut} more had under ${count(suite.k, 'scored trial')})` : '';
  const onBase = cases.filter(({ fault, versus }) => !fault && (versus?.base?.scored ?? 0) >= suite.k).length;
  const baseCases = onBase === suite.cases ? '' : ` on ${onBase}`;
  const replayed = cases.filter((result) => result.replayed);
  const errored = totals.errored + totals.erroredFollowUps;
  const parts = [
    ...(comparison?.passK ? [`base ${percent(comparison.passK.estimate)}${baseCases}`] : []),
    ...(fired > 0 ? [`recovery ${sum(modes, (mode) => mode.recovered)}/${fired} trials`] : []),
    ...(replayed.length > 0 ? [`${replayed.length} replayed`] : []),
    `${count(totals.trials - sum(replayed, ({ planned }) => planned), replayed.length > 0 ? 'live trial' : 'trial')}${totals.followUps > 0 ? ` and ${count(totals.followUps, 'follow-up')}` : ''} in ${duration(totals.durationMs)}`,
    ...(errored > 0 ? [`${errored} errored`] : []),
    ...(totals.missing > 0 ? [`${totals.missing} did not run`] : []),
    // Replayed trials cost nothing, which says nothing of live ones that reported no tokens.
    ...spent(
      replayed.length > 0 &&
        cases.every((result) => result.replayed || !result.usage) &&
        replayed.length < cases.length
        ? { ...totals, usage: null }
        : totals,
    ),
  ];
  return {
    lead: `pass^${suite.k} ${suite.passK ? percent(suite.passK.estimate) : 'not estimable'}`,
    rest: [
      suite.passK ? ` (95% CI ${bounds(suite.passK)}) on ${count(suite.cases, 'case')}${leftOut}` : '',
      ...parts,
    ].join(' · '),
  };
}

/** The shell command that runs one variant again. */
export function rerunCommand({ file, name }: CaseResult, { rerunFlags }: Results): string {
  const flags = ['--variant', oneLine(name), ...rerunFlags].map((word) => shellWord(word));
  return ['passk run', pathWord(file), ...flags].join(' ');
}
