// In a table, a value's label stands above it.
import type { Hit, Words } from './context.ts';

/** A cell of CSV, TSV or a Markdown table. */
const CELL = /(?<=^|[,;|\t])(?: *"[^"]*")?[^,;|\t]*/g;

/** The cells under a heading that is one of the words. A table ends at a line with another number of cells. */
export function cellsUnder({ asLabel }: Words, text: string): Hit[] {
  const found: Hit[] = [];
  let isLabelled: boolean[] = [];
  for (const line of text.matchAll(/^.+/gm)) {
    const cells = Array.from(line[0].matchAll(CELL), ({ 0: value, index }) => ({
      index: line.index + index,
      value,
    }));
    if (cells.length === isLabelled.length && isLabelled.includes(true)) {
      for (const [i, cell] of cells.entries()) if (isLabelled[i]) found.push(cell);
    } else
      isLabelled = cells.map(
        ({ value }) => cells.length > 1 && value.length <= 30 && asLabel.test(value.replace(/\d\W*$/, '')),
      );
  }
  return found;
}
