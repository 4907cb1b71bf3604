import { clip, count } from '../../core/wording.ts';
import type { CaseResult } from '../../results/results.ts';
import { byStanding } from '../figures.ts';
import { type CommentData, leftOut } from './data.ts';
import { withBlocks } from './failures.ts';
import { type Block, fenced, folded, paragraph, strong, text } from './nodes.ts';

const DIFFS_PER_CASE = 3;

/** Those that no failure's block shows, such as changed arguments where only names are asserted. */
export function goldenDiffs(data: CommentData): Block[] {
  const cases = byStanding(data.results.cases).filter((result) => result.goldenDiffs.length > 0);
  const inBlocks = new Set(withBlocks(data));
  const ranks = Array.from({ length: DIFFS_PER_CASE }, (_, rank) => rank);
  const shown = ranks
    .flatMap((rank) =>
      cases.map((result) => (rank === 0 && inBlocks.has(result) ? [] : diffBlocks(result, rank))),
    )
    .filter((blocks) => blocks.length > 0)
    .slice(0, data.limits.diffs);
  const all = cases.flatMap((result) => result.goldenDiffs.slice(Number(inBlocks.has(result))));
  const noun = cases.some((result) => inBlocks.has(result)) ? 'more golden diff' : 'golden diff';
  return folded(count(all.length, noun), [...shown.flat(), ...leftOut(all, shown.length, 'diff')]);
}

function diffBlocks({ name, goldenDiffs: diffs, passed, failed }: CaseResult, rank: number): Block[] {
  const group = diffs[rank];
  if (!group) return [];
  const share = `${group.trials.length} of ${count(passed + failed, 'trial')}`;
  return [
    paragraph(strong('Golden trajectory'), text(`: ${clip(name, 120)}, ${share}`)),
    fenced('diff', group.diff),
  ];
}
