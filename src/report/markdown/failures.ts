// What keeps the check from passing. Each gets a short block, since a table squeezes its reason on a phone.
import { clip, count } from '../../core/wording.ts';
import { bothCounts } from '../../results/gate.ts';
import type { CaseResult, Results } from '../../results/results.ts';
import { AS_NEW, changeOf, failsAsNew } from '../comparison.ts';
import { byStanding, explain, interval, mainFailure, STANDING_ICONS, standingOf } from '../figures.ts';
import { type CommentData, leftOut } from './data.ts';
import {
  type Block,
  bullets,
  code,
  dotted,
  fenced,
  folded,
  type Inline,
  lines,
  link,
  message,
  strong,
  text,
} from './nodes.ts';

export const NAME_CHARACTERS = 120;
const WHY_CHARACTERS = 300;
const BLOCKS = 5;
const DIFF_LINES = 20;

function blocking({ cases }: Results): CaseResult[] {
  return byStanding(cases).filter((result) => ['failed', 'inconclusive'].includes(standingOf(result)));
}

/** The variants that have a block, which holds their commonest golden diff. */
export function withBlocks({ results, limits }: CommentData): CaseResult[] {
  return blocking(results).slice(0, Math.min(BLOCKS, limits.diffs));
}

export function failureBlocks(data: CommentData): Block[] {
  const shown = withBlocks(data);
  const rest = blocking(data.results).slice(shown.length);
  const blocks = shown.flatMap((result): Block[] => {
    const diff = result.goldenDiffs[0]?.diff.split('\n') ?? [];
    const cut = diff.length > DIFF_LINES ? [`… and ${count(diff.length - DIFF_LINES, 'more line')}`] : [];
    return [
      itemOf(result, data),
      ...(diff.length > 0 ? [fenced('diff', [...diff.slice(0, DIFF_LINES), ...cut].join('\n'))] : []),
    ];
  });
  return [
    ...blocks,
    ...listed(
      `${count(rest.length, shown.length > 0 ? 'more variant' : 'variant')} that did not pass`,
      rest,
      data,
    ),
  ];
}

/** What does not fail the check: flaky, already failing or quarantined. */
export function oldProblems(data: CommentData): Block[] {
  const of = (test: (result: CaseResult) => boolean): CaseResult[] =>
    byStanding(data.results.cases.filter(test));
  const isTolerated = (result: CaseResult): boolean => standingOf(result) === 'flaky';
  const groups = {
    flaky: of((result) => isTolerated(result) && !result.versus?.alreadyFailing),
    'already failing': of((result) => isTolerated(result) && result.versus?.alreadyFailing === true),
    quarantined: of((result) => standingOf(result) === 'quarantined'),
  };
  return Object.entries(groups).flatMap(([what, cases]) => listed(`${cases.length} ${what}`, cases, data));
}

function listed(summary: string, cases: CaseResult[], data: CommentData): Block[] {
  const { problems } = data.limits;
  return folded(summary, [
    ...bullets(cases.slice(0, problems).map((result) => [itemOf(result, data)])),
    ...leftOut(cases, problems, 'variant'),
  ]);
}

function itemOf(result: CaseResult, { results, links }: CommentData): Block {
  const { name, quarantine, failures, cause, versus, passK, k, passed, failed } = result;
  const failure = mainFailure(result);
  const standing = standingOf(result);
  const counts = passed + failed > 0 ? ` ${bothCounts(result, results.comparison)}` : '';
  const title: Inline[] = [
    text(`${STANDING_ICONS[standing]} `),
    strong(clip(name, NAME_CHARACTERS)),
    text(counts + (versus && failsAsNew(versus) ? `, ${AS_NEW}` : '')),
  ];
  const why =
    failure && standing !== 'inconclusive'
      ? [...message(failure.message, WHY_CHARACTERS), text(` (${count(failure.trials.length, 'trial')})`)]
      : message(explain(result), WHY_CHARACTERS);
  const place =
    failure && code(`${clip(failure.file.split('/').at(-1) ?? '', NAME_CHARACTERS)}:${failure.line}`);
  return lines(
    dotted(
      title,
      changeOf(result, results),
      quarantine && `quarantined until ${quarantine.until}: ${clip(quarantine.reason, NAME_CHARACTERS)}`,
      passK && k > 1 && `pass^${k} ${interval(passK)}`,
    ),
    dotted(
      why,
      failures.length > 1 && `${failures.length - 1} more`,
      failure && place && link(place, links.source?.(failure.file, failure.line)),
      failure?.trace && link('trace', links.trace?.(failure.trace) ?? links.traces),
    ),
    cause ? message(cause.message, 2 * WHY_CHARACTERS) : [],
  );
}
