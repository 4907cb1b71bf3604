import { clip } from '../../core/wording.ts';
import { ICONS } from '../figures.ts';
import { type CommentOptions, footer } from './comment.ts';
import { fenced, message, quote, render, text } from './nodes.ts';

/** Small enough for a comment whatever it holds: a fence is as long as the longest run of backticks inside it. */
const DETAIL_CHARACTERS = 12_000;

/** What stands in for the report when there are no results, so that an earlier green one does not stay. */
export function renderNotRun(headline: string, detail: string, options: CommentOptions): string {
  const { links = {}, warnings = [] } = options;
  return render([
    { type: 'heading', depth: 3, children: [text(`${ICONS.failed} passk: ${headline}`)] },
    ...quote(warnings.map((warning) => message(warning))),
    fenced('text', clip(detail, DETAIL_CHARACTERS)),
    ...footer(links),
  ]);
}
