import { clip, count } from '../../core/wording.ts';
import type { CaseResult } from '../../results/results.ts';
import { byStanding } from '../figures.ts';
import { type CommentData, leftOut } from './data.ts';
import { type Block, fenced, folded, paragraph, strong, text } from './nodes.ts';

const OPEN_DIFFS = 2;
const DIFFS_PER_CASE = 3;

/** The most common diff of the cases that most need attention, and the other diffs folded. */
export function goldenDiffs({ results, limits }: CommentData): { open: Block[]; rest: Block[] } {
  const cases = byStanding(results.cases).filter((result) => result.goldenDiffs.length > 0);
  const ranks = Array.from({ length: DIFFS_PER_CASE }, (_, rank) => rank);
  const all = ranks
    .flatMap((rank) => cases.map((result) => diffBlocks(result, rank)))
    .filter((blocks) => blocks.length > 0);
  const shown = all.slice(0, limits.diffs);
  const open = Math.min(OPEN_DIFFS, cases.length, shown.length);
  const total = cases.flatMap((result) => result.goldenDiffs);
  return {
    open: shown.slice(0, open).flat(),
    rest: folded(count(total.length - open, open > 0 ? 'more golden diff' : 'golden diff'), [
      ...shown.slice(open).flat(),
      ...leftOut(total, shown.length, 'diff'),
    ]),
  };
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
