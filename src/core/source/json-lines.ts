import type { Diagnostic, Position } from '../diagnostics.ts';
import { displayPath } from '../files.ts';
import { isObject } from '../json.ts';
import { typeName } from '../wording.ts';
import { MAX_ROWS, type Row } from './csv.ts';
import { foreignSyntax } from './foreign.ts';
import { readDocument } from './json.ts';

const ROW_A_LINE =
  'write each row on a line of its own, as {"column": value, …}; a list of rows goes in a .json file';

/** A dataset with a row on each line that is not blank. It stops at the first error, or the first row past the limit. */
export function parseJsonLines(file: string, text: string, problems: Diagnostic[]): Row[] | undefined {
  const rows: Row[] = [];
  let lines = 0;
  for (const [, typed = ''] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (rows.length > MAX_ROWS) break;
    const line = ++lines;
    if (typed.trim() === '') continue;
    const position = (): Position => ({ file: displayPath(file), line, column: 1, text: typed });
    const read = readDocument(typed);
    if ('value' in read && isObject(read.value)) {
      rows.push({ cells: read.value, position, typed: read.typed });
      continue;
    }
    const foreign = foreignSyntax(typed);
    const { message, offset } =
      'offset' in read
        ? (foreign ?? read)
        : { message: `a row must be a mapping, not ${typeName(read.value)}`, offset: 0 };
    const fix = foreign?.fix ?? ROW_A_LINE;
    return void problems.push({ message, fix, position: { ...position(), column: offset + 1 } });
  }
  return rows;
}
