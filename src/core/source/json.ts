import { visit } from 'jsonc-parser';
import type { Diagnostic } from '../diagnostics.ts';
import { MEBIBYTE } from '../http/body.ts';
import { isLongInteger, type Key, readJson } from '../json.ts';
import { explainJsonError, type OffsetDiagnostic, replaceNumbers, tooDeepAt } from '../json-text.ts';
import { PLACEHOLDER } from '../template/syntax.ts';
import { foreignSyntax } from './foreign.ts';
import { positionAt, type Source } from './place.ts';
import { losesDigits } from './yaml.ts';
import { REGEX_KEYS } from './yaml-diagnostics.ts';
import { TOO_DEEP_DIAGNOSTIC } from './yaml-limits.ts';

/** A larger file is written by a program, so it is read as strict JSON. */
const LARGEST_TYPED = MEBIBYTE;
/** A larger file is data, and is not searched for repeated keys. */
const LARGEST_CHECKED = 100_000;
const DIAGNOSTICS_SHOWN = 50;

/** The tokens that people type loosely and that have only one reading. */
const LOOSE_TOKEN = new RegExp(
  [
    String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`,
    String.raw`'(?:[^'\n]|'')*'`,
    String.raw`,(?=\s*[\]}])`,
    PLACEHOLDER.source,
    String.raw`(?<![\p{L}\p{N}_$-])[\p{L}\p{N}_$-]+(?=\s*:)`,
    String.raw`(?<![\w.+-])(?<number>[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)(?![\w.+-])`,
  ].join('|'),
  'gsu',
);

/** The offsets of a value and of its key. An item of a list is its own key. */
type Entry = Record<'key' | 'value', number>;

/** The one document of a JSON file, none if it is empty, or undefined if it cannot be read. */
export function parseJsonFile(file: string, saved: string, problems: Diagnostic[]): Source[] | undefined {
  const isTyped = saved.length <= LARGEST_TYPED;
  const typed = isTyped ? saved.replace(/\r\n?/g, '\n') : saved;
  if (/^\s*(?:null\s*)?$/.test(typed)) return [];
  const { text, origin } = isTyped ? toStrictJson(typed) : { text: typed, origin: (at: number) => at };
  const locate = (offset: number) => positionAt(file, typed, origin(offset));
  const document = readDocument(text);
  if ('offset' in document) {
    const { offset, ...diagnostic } = foreignSyntax(typed) ?? {
      ...document,
      offset: origin(document.offset),
    };
    return void problems.push({ ...diagnostic, position: positionAt(file, typed, offset) });
  }
  const misread = text.length <= LARGEST_CHECKED ? misreadParts(text, file) : [];
  for (const { offset, ...diagnostic } of misread) problems.push({ ...diagnostic, position: locate(offset) });
  return [
    {
      ...document,
      file,
      position: (keys, part) => locate(document.find(keys)[part]),
      misreadLines: new Set(misread.map(({ offset }) => locate(offset).line)),
    },
  ];
}

/** Reads strict JSON. Offsets are found only when they are asked for, so that a large file costs no more than its value. */
export function readDocument(
  text: string,
): (Pick<Source, 'value' | 'typed'> & { find(keys: readonly Key[]): Entry }) | OffsetDiagnostic {
  const deep = tooDeepAt(text);
  if (deep !== undefined) return { offset: deep, ...TOO_DEEP_DIAGNOSTIC };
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
  const typed = (keys: readonly Key[]): string | undefined => {
    const { value: start, exact } = find(keys);
    return exact ? /^[\w.+-]+/.exec(text.slice(start))?.[0] : undefined;
  };
  try {
    const value = readJson(text);
    const exact = replaceNumbers(text, exactNumber);
    return { value: exact === text ? value : readJson(exact), typed, find };
  } catch (error) {
    if (error instanceof SyntaxError) return explainJsonError(error, text);
    throw error;
  }
}

/** A number that would lose digits becomes text. */
function exactNumber(typed: string): string {
  if (losesDigits(typed)) return isLongInteger(typed) ? typed : `"${typed}"`;
  // JSON has no `.5` and no `5.`.
  return typed.replace(/(?<!\d)\./, '0.').replace(/\.(?!\d)/, '.0');
}

/** Accepts a trailing comma, single quotes, and a bare key or template. `origin` maps an offset back. */
function toStrictJson(typed: string): { text: string; origin(offset: number): number } {
  const edits: { end: number; growth: number }[] = [];
  let [text, copied] = ['', 0];
  for (const { 0: token, index, groups } of typed.matchAll(LOOSE_TOKEN)) {
    const strict = groups?.number ? exactNumber(token) : strictToken(token);
    if (strict === token) continue;
    text += typed.slice(copied, index) + strict;
    copied = index + token.length;
    edits.push({ end: text.length, growth: text.length - copied });
  }
  return {
    text: text + typed.slice(copied),
    origin: (offset) => offset - (edits.findLast(({ end }) => end <= offset)?.growth ?? 0),
  };
}

function strictToken(token: string): string {
  if (token === ',') return ' ';
  if (token.startsWith('"')) return token.replaceAll('\t', '\\t');
  return JSON.stringify(token.startsWith("'") ? token.slice(1, -1).replaceAll("''", "'") : token);
}

/** Valid JSON that drops or changes part of what was typed. */
function misreadParts(text: string, file: string): OffsetDiagnostic[] {
  const found: OffsetDiagnostic[] = [];
  const keysSeen: Set<string>[] = [];
  // A golden holds what an agent sent, which is no regular expression of ours.
  const isGolden = /\.golden\.json$/i.test(file);
  visit(text, {
    onObjectBegin: () => void keysSeen.push(new Set()),
    onObjectEnd: () => keysSeen.pop(),
    onObjectProperty(key, offset) {
      if (keysSeen.at(-1)?.has(key))
        found.push({ offset, message: `the key ${key} is given twice`, fix: 'keep one' });
      keysSeen.at(-1)?.add(key);
    },
    onLiteralValue(value, offset, _length, _line, _column, path) {
      if (!isGolden && String(value).includes('\b') && REGEX_KEYS.has(String(path().at(-1))))
        found.push({ offset, message: 'JSON reads \\b as a backspace', fix: 'write \\\\b' });
    },
  });
  return found.slice(0, DIAGNOSTICS_SHOWN);
}

/** The direct children of the value at `start`. The visitor stops at the end of that value. */
function entriesAt(text: string, start: number): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  let key: { name: string; offset: number } | undefined;
  let depth = 0;
  const add = (value: number): void => {
    const { name, offset } = key ?? { name: String(entries.size), offset: value };
    if (depth === 1) entries.set(name, { key: start + offset, value: start + value });
  };
  const open = (offset: number): void => {
    add(offset);
    depth++;
  };
  visit(text.slice(start), {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: () => depth--,
    onArrayEnd: () => depth--,
    onLiteralValue: (_, offset) => add(offset),
    onObjectProperty(name, offset) {
      if (depth === 1) key = { name, offset };
    },
  });
  return entries;
}
