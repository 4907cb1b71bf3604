import { CHANGES_SHOWN, changeTitle, MODEL_SAW } from '../model-changes.ts';
import { type CommentData, leftOut } from './data.ts';
import { type Block, fenced, paragraph, strong, text } from './nodes.ts';

/** Each change once, for all the variants that share it. */
export function modelChanges({ results, limits }: CommentData): Block[] {
  const shown = results.modelChanges.slice(0, Math.min(CHANGES_SHOWN, limits.diffs));
  return [
    ...shown.flatMap((change) => [
      paragraph(strong(MODEL_SAW), text(`: ${changeTitle(change)}`)),
      ...(change.diff ? [fenced('diff', change.diff)] : []),
    ]),
    ...leftOut(results.modelChanges, shown.length, 'change'),
  ];
}
