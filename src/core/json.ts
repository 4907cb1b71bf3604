import { randomUUID } from 'node:crypto';
import { MAX_DEPTH, replaceNumbers, tooDeepAt } from './json-text.ts';

export { MAX_DEPTH };

/** A bigint is an integer beyond 2^53, which a number would round. Smaller integers are always numbers. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** One level of a position inside a JSON value: a field name or a list index. */
export type Key = string | number;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads own fields only, so `__proto__` and `constructor` are plain keys. */
export function childOf(value: Json | undefined, key: Key): Json | undefined {
  if (Array.isArray(value)) return typeof key === 'number' ? value[key] : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function valueAt(root: Json | undefined, keys: readonly Key[]): Json | undefined {
  return keys.reduce<Json | undefined>(childOf, root);
}

export function mapValues<From, To>(
  object: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}

export function mapStrings(value: Json, map: (text: string) => Json): Json {
  if (typeof value === 'string') return map(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  return isObject(value) ? mapValues(value, (item) => mapStrings(item, map)) : value;
}

export function* stringsIn(value: Json | undefined, keys: Key[] = []): Generator<[string, Key[]]> {
  if (typeof value === 'string') yield [value, keys];
  else if (Array.isArray(value))
    for (const [i, item] of value.entries()) yield* stringsIn(item, [...keys, i]);
  else if (isObject(value))
    for (const [k, item] of Object.entries(value)) yield* stringsIn(item, [...keys, k]);
}

export function isNumeric(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** A bigint only where a number would round it. */
export function exactInteger(digits: bigint): number | bigint {
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : digits;
}

/** A long integer equals its text, since YAML and JavaScript code carry it as text. */
export function sameScalar(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (typeof a === 'object' || typeof b === 'object') return false;
  return (typeof a === 'bigint' || typeof b === 'bigint') && String(a) === String(b);
}

export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (sameScalar(a, b)) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], childOf(b, key)));
}

/** JSON text with sorted keys, equal for equal values. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => {
    if (typeof item === 'bigint') return String(item);
    return isObject(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item;
  });
}

/** Starts the text that stands in for a long integer. Node 20's JSON has no other way to carry one. */
const LONG_INTEGER = randomUUID();
const MARKED_INTEGERS = new RegExp(`(\\\\?")${LONG_INTEGER}(-?\\d+)\\1`, 'g');

/** Valid JSON text with each long integer made marked text, so that `JSON.parse` keeps its digits. */
export function markIntegers(json: string): string {
  return replaceNumbers(json, (typed) => (isLongInteger(typed) ? `"${LONG_INTEGER}${typed}"` : typed));
}

/** Also unmarks JSON text that stands inside a string. */
export function unmarkIntegers(json: string): string {
  return json.replace(MARKED_INTEGERS, '$2');
}

export function isLongInteger(typed: string): boolean {
  return /^-?[1-9]\d*$/.test(typed) && !Number.isSafeInteger(Number(typed));
}

/** `JSON.parse`, with long integers kept exact. */
export function readJson(text: string): Json {
  const rounded = JSON.parse(text) as Json;
  const marked = markIntegers(text);
  if (marked === text) return rounded;
  return JSON.parse(marked, (_, item: unknown) =>
    typeof item === 'string' && item.startsWith(LONG_INTEGER)
      ? BigInt(item.slice(LONG_INTEGER.length))
      : item,
  );
}

/** `JSON.stringify`, with long integers kept exact. */
export function jsonText(value: unknown, indent?: number): string {
  try {
    // Several times faster without a replacer, and it throws on a bigint.
    return JSON.stringify(value, undefined, indent);
  } catch {
    const mark = (_: string, item: unknown): unknown =>
      typeof item === 'bigint' ? LONG_INTEGER + item : item;
    return unmarkIntegers(JSON.stringify(value, mark, indent));
  }
}

/** Replaces each long integer, and keeps the branches that hold none. */
export function mapLongIntegers(value: Json, map: (integer: bigint) => Json): Json {
  if (typeof value === 'bigint') return map(value);
  if (typeof value !== 'object' || value === null) return value;
  const items = Object.values(value);
  const mapped = items.map((item) => mapLongIntegers(item, map));
  if (mapped.every((item, i) => item === items[i])) return value;
  return Array.isArray(value)
    ? mapped
    : Object.fromEntries(Object.keys(value).map((key, i) => [key, mapped[i] ?? null]));
}

/** Also true of a value that contains itself, as a YAML alias can. */
export function nestsTooDeeply(value: unknown, room = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((item) => nestsTooDeeply(item, room - 1));
}

/** For text from outside: undefined unless it is JSON of a depth that the rest of passk can walk. */
export function parseJson(text: string): Json | undefined {
  try {
    return tooDeepAt(text) === undefined ? readJson(text) : undefined;
  } catch {
    return undefined;
  }
}

export function asText(value: Json): string {
  return typeof value === 'string' ? value : jsonText(value);
}

/** JSON text with the matching characters written as `\uXXXX`. */
export function unicodeEscaped(json: string, characters: RegExp): string {
  return json.replace(characters, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
