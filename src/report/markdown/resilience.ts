import { clip } from '../../core/wording.ts';
import { interval, STANDINGS } from '../figures.ts';
import { modeCell } from '../resilience.ts';
import { type CommentData, limitedTable } from './data.ts';
import { type Block, code, folded, paragraph, strong, table, text } from './nodes.ts';

/** One row for each tool, and one column for each fault mode. */
export function resilienceGrid({ results, limits }: CommentData): Block[] {
  const { resilience } = results;
  if (resilience.length === 0) return [];
  // A phone shows only the first few columns.
  const worst = (mode: string): number =>
    Math.min(
      ...resilience
        .filter(({ modes }) => modes.some((known) => known.mode === mode))
        .map(({ tool }) => STANDINGS.indexOf(modeCell(results, tool, mode).standing)),
    );
  const ranks = new Map(
    [...new Set(resilience.flatMap(({ modes }) => modes.map(({ mode }) => mode)))].map((mode) => [
      mode,
      worst(mode),
    ]),
  );
  const columns = [...ranks].sort(([, a], [, b]) => a - b).map(([mode]) => mode);
  const rows = { items: resilience, limit: limits.problems, noun: 'tool' };
  return [
    paragraph(strong('Resilience'), text(': trials that recovered, of those that the fault hit')),
    ...limitedTable(
      ['tool', ...columns, 'variants recovered'],
      rows,
      ({ tool, passedVariants, totalVariants, recoveryRate }) => [
        code(clip(tool, 80)),
        ...columns.map((column) => modeCell(results, tool, column).text),
        recoveryRate === null ? '–' : `${passedVariants} of ${totalVariants}`,
      ],
    ),
  ];
}

export function recoveryIntervals({ results: { resilience }, limits }: CommentData): Block[] {
  const modes = resilience
    .slice(0, limits.details)
    .flatMap(({ tool, modes }) => modes.map((mode) => ({ tool, ...mode })));
  const rows = modes.map(({ tool, mode, fired, recovered, rate }) => [
    code(clip(tool, 80)),
    mode,
    `${recovered}/${fired}`,
    rate ? interval(rate) : 'not exercised',
  ]);
  return folded(
    'Recovery intervals by mode',
    table(['tool', 'mode', 'trials recovered', 'rate (95% CI)'], rows),
  );
}
