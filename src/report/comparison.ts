// A comparison with the base, in words that every report shares.
import { groupBy } from '../core/collections.ts';
import { code, count, namesOf } from '../core/wording.ts';
import { LEAST_TRIALS, scoreOf } from '../results/comparison.ts';
import type { CaseResult, Comparison, Results } from '../results/results.ts';
import { hasFallen } from '../results/stats/compare.ts';
import type { Score } from '../results/stats/pass-k.ts';

const HOUR_MS = 3_600_000;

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
  const last = comparison?.rounds.flatMap(({ rows }) => rows).findLast((row) => row.name === name);
  const again = last ? ` (run again: ${fraction(last.head)}, base ${fraction(last.base)})` : '';
  if (hasRegressed(result)) return `regressed${again}`;
  const isTested = versus?.change === 'same' || comparison?.source === 'checkout';
  const fell = isTested && versus?.base && hasFallen({ base: versus.base, head: scoreOf(result) });
  if (fell && comparison?.suiteRegressed && !result.quarantine) return `fell with the suite${again}`;
  if (versus?.alreadyFailing) return 'already failing on the base';
  return versus?.exempt && status === 'failed' ? `no regression detected${again}` : undefined;
}

/** What the run was compared with, and what came of it. */
export function comparisonLine({ comparison, cases, createdAt }: Results): string | undefined {
  if (!comparison) return undefined;
  const { source, commit, tested, removed, trials } = comparison;
  const at = commit ? ` at ${code(commit.slice(0, 7))}` : '';
  const base =
    source === 'checkout'
      ? `the base checkout${at}, in ${count(trials, 'more trial')}`
      : `the baseline${at}, ${age(Date.parse(createdAt) - Date.parse(comparison.createdAt))}`;
  const tally = (n: number, what: string): string[] => (n > 0 ? [`${n} ${what}`] : []);
  const changes = [
    ...(['new', 'edited'] as const).flatMap((kind) =>
      tally(cases.filter(({ versus }) => versus?.change === kind).length, kind),
    ),
    ...tally(removed.length, 'removed'),
    ...tally(cases.filter(({ versus }) => versus?.alreadyFailing).length, 'already failing'),
  ];
  const summary = tested === 0 ? 'no variant could be compared' : summaryOf(comparison, cases);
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

/** Says where the threshold is used although the regression gate was asked for. */
export function gateNote({ gate, comparison, cases }: Results): string | undefined {
  if (gate !== 'regression') return undefined;
  if (!comparison) return 'With no base to compare with, every variant is held to its minPassRate.';
  const held = cases.filter(
    (result) =>
      !result.versus?.exempt && !result.quarantine && !result.ownMinPassRate && !isComparable(result),
  );
  if (held.length === 0) return undefined;
  return `Held to minPassRate, being new, edited or under ${LEAST_TRIALS} trials a side: ${namesOf(held.map(({ name }) => name))}.`;
}
