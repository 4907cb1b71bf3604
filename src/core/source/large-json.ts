// YAML reads JSON too, with positions and kinder messages, but takes a hundred times the time and memory.

import type { Diagnostic, Position } from '../diagnostics.ts';
import { displayPath } from '../files.ts';
import { isLongInteger, type Json, type Key, readJson } from '../json.ts';
import { endOfString, faultOf, lineAt, replaceNumbers, tooDeepAt } from '../json-text.ts';
import type { Source } from './place.ts';
import { losesDigits } from './yaml.ts';
import type { Slip } from './yaml-diagnostics.ts';
import { TOO_DEEP_SLIP } from './yaml-limits.ts';

/** The offsets of a value and of its key, or of an item twice. */
type Entry = Record<'key' | 'value', number>;

export function parseLargeJson(file: string, text: string, problems: Diagnostic[]): Source[] | undefined {
  const refuse = ({ offset, ...slip }: Slip): undefined =>
    void problems.push({ ...slip, position: positionAt(file, text, offset) });
  const deep = tooDeepAt(text);
  if (deep !== undefined) return refuse({ offset: deep, ...TOO_DEEP_SLIP });
  try {
    const value = readJson(text);
    const exact = replaceNumbers(text, (typed) =>
      losesDigits(typed) && !isLongInteger(typed) ? `"${typed}"` : typed,
    );
    return [sourceOf(file, text, exact === text ? value : readJson(exact))];
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { message, offset = 0 } = faultOf(error, text);
    return refuse({ offset, message, fix: 'check the commas, quotes and brackets up to here' });
  }
}

/** Works out positions only when they are asked for, and only on the way to them. */
function sourceOf(file: string, text: string, value: Json): Source {
  const known = new Map<number, Map<string, Entry>>();
  const find = (keys: readonly Key[]): Entry & { exact: boolean } => {
    const start = text.search(/\S/);
    let found = { key: start, value: start };
    for (const key of keys) {
      const entries = known.get(found.value) ?? entriesAt(text, found.value);
      known.set(found.value, entries);
      const next = entries.get(String(key));
      // A lone item may stand for a list of one.
      if (next) found = next;
      else if (key !== 0) return { ...found, exact: false };
    }
    return { ...found, exact: true };
  };
  return {
    file,
    value,
    position: (keys, part) => positionAt(file, text, find(keys)[part]),
    typed(keys) {
      const { value: start, exact } = find(keys);
      return exact ? /^[\w.+-]+/.exec(text.slice(start))?.[0] : undefined;
    },
  };
}

/** What the list or mapping at `start` holds. The text is valid JSON. */
function entriesAt(text: string, start: number): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const isList = text[start] === '[';
  if (!isList && text[start] !== '{') return entries;
  const token = /["[\]{}]|[^\s"[\]{},:]+/g;
  token.lastIndex = start + 1;
  let key: number | undefined;
  for (let depth = 0, found = token.exec(text); found; found = token.exec(text)) {
    const { 0: mark, index } = found;
    if (mark === '"') token.lastIndex = endOfString(text, index);
    if (mark === ']' || mark === '}') {
      if (--depth < 0) break;
      continue;
    }
    if (depth === 0) {
      if (isList) entries.set(String(entries.size), { key: index, value: index });
      else if (key !== undefined)
        entries.set(JSON.parse(text.slice(key, endOfString(text, key))), { key, value: index });
      key = key === undefined ? index : undefined;
    }
    if (mark === '[' || mark === '{') depth++;
  }
  return entries;
}

function positionAt(file: string, text: string, offset: number): Position {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const end = text.indexOf('\n', start);
  return {
    file: displayPath(file),
    line: lineAt(text, offset),
    column: offset - start + 1,
    text: text.slice(start, end < 0 ? undefined : end).trimEnd(),
  };
}
