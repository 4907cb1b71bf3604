import { clip, count } from '../../core/wording.ts';
import { interval } from '../figures.ts';
import { modeCell } from '../resilience.ts';
import { type Block, code, folded, paragraph, strong, table, text } from './nodes.ts';
import { leftOut, type View } from './view.ts';

/** A row a tool, and a column a fault mode. */
export function resilienceGrid({ results, room }: View): Block[] {
  const { resilience } = results;
  if (resilience.length === 0) return [];
  const columns = [...new Set(resilience.flatMap(({ modes }) => modes.map(({ mode }) => mode)))];
  const rows = resilience
    .slice(0, room.problems)
    .map(({ tool, modes, passedVariants, totalVariants }) => [
      [code(clip(tool, 80))],
      ...columns.map((column) => [text(modeCell(results, tool, column).text)]),
      [
        text(
          `${passedVariants} of ${count(totalVariants, totalVariants === modes.length ? 'mode' : 'variant')}`,
        ),
      ],
    ]);
  return [
    paragraph(strong('Resilience')),
    table(['tool', ...columns, 'recovery'], rows),
    ...leftOut(resilience, room.problems, 'tool'),
  ];
}

export function recoveryIntervals({ results: { resilience }, room }: View): Block[] {
  const rows = resilience
    .slice(0, room.details)
    .flatMap(({ tool, modes }) =>
      modes.map(({ mode, fired, recovered, rate }) => [
        [code(clip(tool, 80))],
        ...[mode, `${recovered}/${fired}`, rate ? interval(rate) : 'not exercised'].map((value) => [
          text(value),
        ]),
      ]),
    );
  return folded(
    'Recovery intervals by mode',
    rows.length > 0 ? [table(['tool', 'mode', 'recovered', 'rate (95% CI)'], rows)] : [],
  );
}
