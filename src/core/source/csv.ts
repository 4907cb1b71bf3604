import type { Diagnostic, Position } from '../diagnostics.ts';
import type { JsonObject, Key } from '../json.ts';
import { count } from '../wording.ts';
import { bare, findHeader, foldColumn, type Line, split, tightenQuotes } from './csv-layout.ts';
import { CONFLICT, CONFLICT_MARKER, foreignStart } from './foreign.ts';
import { positionAt } from './place.ts';

export const MAX_ROWS = 250_000;
export const DIAGNOSTICS_SHOWN = 10;

export interface Row {
  cells: JsonObject;
  position(): Position;
  /** A scalar in a cell as it was typed, where cells have types. */
  typed?(keys: readonly Key[]): string | undefined;
}

type Start = Pick<Line, 'start'>;

/**
 * Reads CSV as spreadsheets save it. The names that the case uses say which row is the header and what the
 * delimiter is, so neither is guessed from the shape of the data. Every cell is text.
 */
export function parseCsv(
  file: string,
  saved: string,
  used: ReadonlySet<string>,
  problems: Diagnostic[],
): Row[] | undefined {
  const unified = saved.replace(/\r\n?/g, '\n');
  const { delimiter, index, rival } = findHeader(unified, used);
  const text = tightenQuotes(unified, delimiter);
  const positionOf = ({ start }: Start): Position => positionAt(file, text, start);
  const before = problems.length;
  const problem = (line: Start, message: string, fix?: string): void => {
    if (problems.length - before < DIAGNOSTICS_SHOWN)
      problems.push({ message, fix, position: positionOf(line) });
  };
  const foreign = foreignStart(text);
  if (foreign) return void problem({ start: foreign.offset }, foreign.message, foreign.fix);
  const all = split(text, delimiter, index + MAX_ROWS + 2);
  const [header, ...below] = all.slice(index);
  if (!header) return [];
  const conflict = all.find(
    ({ start }) => text.startsWith('<', start) && CONFLICT_MARKER.test(text.slice(start, start + 9)),
  );
  if (conflict) return void problem(conflict, CONFLICT.message, CONFLICT.fix);
  const other = all[rival ?? -1];
  if (other) {
    const message = `either this row or the one on line ${positionOf(header).line} could be the header`;
    return void problem(
      other,
      message,
      "remove what stands above the header, or use more of the header's columns in the case",
    );
  }
  const names = header.cells.map((cell) => cell.trim());
  // A file past the limit was not read to its end, so it must not come back under it.
  const isCut = below.length > MAX_ROWS;
  const lines = below.filter(
    (line, i) => isCut || !(repeatsHeader(line, names) || (i === 0 && isRule(line))),
  );
  const lastIndex = new Map(names.map((name, i) => [foldColumn(name), i]));
  const repeated = names.find((name, i) => name && lastIndex.get(foldColumn(name)) !== i);
  if (repeated) problem(header, `two columns are named ${repeated}`, 'rename one');
  const width = names.findLastIndex(Boolean) + 1;
  const isData = dataRule(names);
  for (const line of [header, ...lines]) {
    if (problems.length - before >= DIAGNOSTICS_SHOWN) break;
    if (line.error)
      problem(line, `not valid CSV: ${line.error}`, 'inside a quoted cell, write a quote as ""');
    else if (line.cells.length < width || line.cells.slice(width).some((cell) => cell.trim())) {
      const message = `this row has ${count(line.cells.length, 'cell')}, and the header on line ${positionOf(header).line} has ${width}`;
      const fix = `give every column a cell, and quote a cell that holds ${JSON.stringify(delimiter)}`;
      problem(line, message, fix);
    } else if (line !== header && !isData(line))
      problem(
        line,
        'this row could be a heading, a note, units or a total',
        'remove it; if it is data, fill its first cell or its id, and one more',
      );
  }
  const last = lines.at(-1);
  if (last && lines.length > 1 && isTotal(last))
    problem(last, 'this row looks like a total, and would run as a variant', 'remove it, or rename it');
  if (problems.length > before) return undefined;
  return lines.map((line) => ({
    cells: Object.fromEntries(
      names.flatMap((name, i) => (name ? [[name, line.cells[i]?.trim() ?? '']] : [])),
    ),
    position: () => positionOf(line),
  }));
}

/** As where two exports were joined. With one column, it could be a value. */
function repeatsHeader({ cells }: Line, names: string[]): boolean {
  return (
    names.filter(Boolean).length > 1 &&
    names.every((name, i) => foldColumn(bare(cells[i] ?? '')) === foldColumn(name))
  );
}

/** The dashes under the header of a Markdown table, or of a database client's output. */
function isRule({ cells }: Line): boolean {
  return cells.length > 1 && cells.every((cell) => /^(?::?-{2,}:?)?$/.test(cell.trim()));
}

/** A row of data has a label, which is its first cell, its id or its name, and at least one more value. */
function dataRule(names: string[]): (line: Line) => boolean {
  const columns = names.flatMap((name, i) => (name ? i : []));
  const labels = columns.filter(
    (i) => i === columns[0] || ['id', 'name'].includes(foldColumn(names[i] ?? '')),
  );
  return ({ cells }) => {
    const filled = columns.filter((i) => cells[i]?.trim());
    return filled.some((i) => labels.includes(i)) && filled.length >= Math.min(2, columns.length);
  };
}

function isTotal({ cells }: Line): boolean {
  const [label = '', ...rest] = cells.slice(cells.findIndex((cell) => cell.trim()));
  return (
    /^(?:grand )?totals?:?$/i.test(label.trim()) &&
    rest.length > 0 &&
    rest.every((cell) => !/\p{L}/u.test(cell))
  );
}
