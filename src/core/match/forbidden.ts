// Negative checks compare loosely. A strict comparison would let `"4471"` past a check on `4471`.
import { childOf, exactInteger, isObject, type Json, type JsonObject, type Key } from '../json.ts';
import { type ArgsOptions, argsMatch, isListed } from './args.ts';
import { assign } from './assign.ts';

const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

/** Whether the arguments hold what is forbidden. True wherever `argsMatch` is. */
export function isForbidden(
  forbidden: Json,
  actual: Json | undefined,
  options: ArgsOptions,
  keys: Key[] = [],
): boolean {
  if (isListed(options.ignoreArgs, keys)) return true;
  if (actual === undefined) return false;
  if (Array.isArray(forbidden)) {
    const items = Array.isArray(actual) ? actual : [actual];
    // Every list contains the empty one, which would forbid every call.
    if (forbidden.length === 0) return items.length === 0;
    const fits = ([i, want]: [number, Json], item: Json): boolean =>
      isForbidden(want, item, options, [...keys, i]);
    return !assign([...forbidden.entries()], items, fits).includes(undefined);
  }
  if (Array.isArray(actual)) return actual.some((item) => isForbidden(forbidden, item, options, keys));
  if (!isObject(forbidden)) return looksSame(forbidden, actual, options.tolerance);
  return (
    isObject(actual) &&
    Object.entries(forbidden).every(([key, want]) =>
      isForbidden(want, childOf(actual, keyLike(key, actual)), options, [...keys, key]),
    )
  );
}

/** A step that forbids `order_id` means the `orderId` of a call that has no `order_id`. */
function keyLike(key: string, actual: JsonObject): string {
  const letters = (name: string): string => name.replace(/[_-]/g, '').toLowerCase();
  if (Object.hasOwn(actual, key)) return key;
  return Object.keys(actual).find((name) => letters(name) === letters(key)) ?? key;
}

/** Equal in shape, with scalars that look the same. `unordered` frees the order of the outermost lists. */
export function looselyEqual(a: Json | undefined, b: Json | undefined, unordered = false): boolean {
  if (a === undefined || b === undefined) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    return unordered
      ? !assign(a, b, (left, right) => looselyEqual(left, right)).includes(undefined)
      : a.every((item, i) => looselyEqual(item, b[i]));
  }
  if (!isObject(a) || !isObject(b)) return looksSame(a, b);
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => looselyEqual(a[key], childOf(b, key), unordered))
  );
}

/** Two texts are compared in NFC, never as numbers: "007" and "7" may be two ids. */
function looksSame(a: Json, b: Json, tolerance?: number): boolean {
  if (typeof a === 'object' || typeof b === 'object') return a === b;
  if (typeof a === 'string' && typeof b === 'string') return a.normalize() === b.normalize();
  return String(a) === String(b) || argsMatch(spelledBy(a), spelledBy(b), { tolerance });
}

/** The number or the flag that a text spells. */
function spelledBy(value: Json): Json {
  if (typeof value !== 'string') return value;
  const text = value.trim();
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
  if (/^[-+]?\d+$/.test(text)) return exactInteger(BigInt(text));
  return DECIMAL.test(text) ? Number(text) : text;
}
