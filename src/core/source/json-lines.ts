import type { Diagnostic, Position } from '../diagnostics.ts';
import { displayPath } from '../files.ts';
import { isObject } from '../json.ts';
import { typeName } from '../wording.ts';
import { MAX_ROWS, type Row } from './csv.ts';
import { foreignSyntax } from './foreign.ts';
import { parseLargeJson } from './large-json.ts';

const ROW_A_LINE =
  'write each row on a line of its own, as {"column": value, …}; a list of rows goes in a .json file';

/** A dataset with a row on each line that is not blank. It stops at the first mistake, or the first row past the limit. */
export function parseJsonLines(file: string, text: string, problems: Diagnostic[]): Row[] | undefined {
  const rows: Row[] = [];
  let lines = 0;
  for (const [, typed = ''] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (rows.length > MAX_ROWS) break;
    const line = ++lines;
    if (typed.trim() === '') continue;
    const position = (): Position => ({ file: displayPath(file), line, column: 1, text: typed });
    const slips: Diagnostic[] = [];
    const [source] = parseLargeJson(file, typed, slips) ?? [];
    const value = source?.value;
    if (!isObject(value)) {
      const foreign = foreignSyntax(typed, true);
      const message = (foreign ?? slips[0])?.message ?? `a row must be a mapping, not ${typeName(value)}`;
      const column = slips[0]?.position?.column ?? 1;
      return void problems.push({
        message,
        fix: foreign?.fix ?? ROW_A_LINE,
        position: { ...position(), column },
      });
    }
    rows.push({ cells: value, position, typed: source?.typed });
  }
  return rows;
}
