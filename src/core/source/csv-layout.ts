// Where the rows and the header of a CSV text are.
import Papa from 'papaparse';
import { sum } from '../collections.ts';

export interface Line {
  cells: string[];
  start: number;
  end: number;
  error: string | undefined;
}

/** A row that may be the header, if this is the delimiter. */
interface Candidate extends Pick<Line, 'start' | 'end'> {
  delimiter: string;
  /** Among the rows that hold something. */
  index: number;
  /** The weight of the names in it that the case uses. */
  known: number;
  width: number;
}

/** `rival` is the index of a row that may as well be the header. */
type Header = Pick<Candidate, 'delimiter' | 'index'> & { rival?: number };

/** Excel's way to name the delimiter, which it pads like any row when it saves again. */
const HINT = /^"?sep=([^\n"])"?[,;\t]*$/i;
const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_SEARCH_ROWS = 20;

/** How a header and a template's name are matched. */
export function foldColumn(name: string): string {
  return name
    .normalize()
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .trim()
    .toLowerCase();
}

/** Without the quotes that a space or a byte order mark before them has made part of the cell. */
export function bare(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, '$1');
}

/** `a, "b"` as people type it: only a quote that starts its cell is a quote to the parser. */
export function tightenQuotes(text: string, delimiter: string): string {
  if (!text.includes(`${delimiter} `)) return text;
  const mark = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
  return text.replace(
    new RegExp(`(?<=^|\\n|${mark}) *("[^"]*(?:""[^"]*)*")(?= *(?:${mark}|\\n|$))`, 'gu'),
    '$1',
  );
}

/** The rows that hold something. */
export function split(text: string, delimiter: string, limit: number): Line[] {
  const lines: Line[] = [];
  let start = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines, however few are wanted.
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const isHint = start === 0 && HINT.test(text.slice(0, meta.cursor).replace(/\n$/, ''));
      if (!isHint && data.some((cell) => cell.trim()))
        lines.push({ cells: data, start, end: meta.cursor, error: errors[0]?.message.toLowerCase() });
      start = meta.cursor;
      if (lines.length >= limit) parser.abort();
    },
  });
  return lines;
}

export function findHeader(text: string, used: ReadonlySet<string>): Header {
  // A name that the case uses outweighs `id` and `name` together, which a row of data may also hold.
  const weights = new Map<string, number>([
    ['id', 1],
    ['name', 1],
    ...[...used].map((name): [string, number] => [foldColumn(name), 3]),
  ]);
  const hinted = HINT.exec(text.slice(0, 500).split('\n', 1)[0] ?? '')?.[1];
  const candidates = (hinted ? [hinted] : DELIMITERS).flatMap((delimiter) =>
    split(text, delimiter, HEADER_SEARCH_ROWS).map(({ cells, start, end }, index) => ({
      delimiter,
      index,
      start,
      end,
      known: sum([...new Set(cells.map((cell) => foldColumn(bare(cell))))], (cell) => weights.get(cell) ?? 0),
      width: cells.filter((cell) => cell.trim()).length,
    })),
  );
  const [best] = candidates.toSorted((a, b) => b.known - a.known || a.index - b.index || b.width - a.width);
  if (!best) return { delimiter: ',', index: 0 };
  const rows = candidates.filter(({ delimiter }) => delimiter === best.delimiter);
  return { ...best, rival: rivalOf(best, rows)?.index };
}

function rivalOf(best: Candidate, rows: Candidate[]): Candidate | undefined {
  // A cell may hold a name that the case uses. Taking its row for the header would drop the rows above it unseen.
  let top = best;
  for (const row of rows.slice(0, best.index).reverse()) {
    if (row.end !== top.start || row.width < best.width) break;
    top = row;
  }
  if (top !== best && top.known > 0) return top;
  // So may a title, which an empty row sets apart.
  const next = rows[best.index + 1];
  return next && next.start !== best.end && next.known > 0 && next.known === best.known ? next : undefined;
}
