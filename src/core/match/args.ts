import { childOf, isObject, type Json, type Key, sameScalar } from '../json.ts';
import { list, number, optional, text } from '../schema/fields.ts';
import { formatKeys } from '../template/path.ts';
import { code, show } from '../wording.ts';
import { assign } from './assign.ts';
import { wasButExpected } from './mismatch.ts';

/** The fields that loosen a comparison of arguments, shared by every step that makes one. */
export const looseningFields = {
  ignoreArgs: optional(list(text('A dotted path.'), 'Arguments left out of the comparison.')),
  unordered: optional(list(text('A dotted path.'), 'Lists whose order does not matter.')),
  tolerance: optional(number('How far apart two numbers may be.', { minimum: 0 })),
};

export interface ArgsOptions {
  /** Objects may have more fields than expected. Items of lists still match whole. */
  partial?: boolean;
  ignoreArgs?: string[];
  unordered?: string[];
  tolerance?: number;
}

interface Difference {
  keys: Key[];
  expected: Json | undefined;
  actual: Json | undefined;
}

/** Every place where the actual arguments fail the expected ones, lazily. */
export function* differences(
  expected: Json | undefined,
  actual: Json | undefined,
  options: ArgsOptions,
  keys: Key[] = [],
): Generator<Difference> {
  if (isListed(options.ignoreArgs, keys)) return;
  if (isObject(expected) && isObject(actual)) {
    for (const key of new Set([...Object.keys(expected), ...(options.partial ? [] : Object.keys(actual))])) {
      yield* differences(childOf(expected, key), childOf(actual, key), options, [...keys, key]);
    }
  } else if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    const whole = { ...options, partial: false };
    if (!isListed(options.unordered, keys)) {
      for (const [i, item] of expected.entries()) yield* differences(item, actual[i], whole, [...keys, i]);
      return;
    }
    const fits = ([i, want]: [number, Json], item: Json): boolean =>
      differences(want, item, whole, [...keys, i]).next().done === true;
    if (assign([...expected.entries()], actual, fits).includes(undefined)) yield { keys, expected, actual };
  } else if (!sameScalar(expected, actual) && !withinTolerance(expected, actual, options.tolerance)) {
    yield { keys, expected, actual };
  }
}

export function argsMatch(expected: Json, actual: Json, options: ArgsOptions): boolean {
  return differences(expected, actual, options).next().done === true;
}

export function describeDifference({ keys, expected, actual }: Difference): string {
  const place = code(formatKeys(keys));
  if (expected === undefined) return `${place} was ${show(actual)}, expected no such argument`;
  return `${place} ${wasButExpected(actual, expected)}`;
}

function withinTolerance(a: Json | undefined, b: Json | undefined, tolerance = 0): boolean {
  if (typeof a !== 'number' || typeof b !== 'number' || tolerance === 0) return false;
  // 50 - 49.99 is a hair over 0.01 in binary.
  return Math.abs(a - b) <= tolerance + Number.EPSILON * Math.max(Math.abs(a), Math.abs(b));
}

/** `items.sku` and `items[*].sku` name that field of every item; `items[0].sku` of the first. */
export function isListed(paths: string[] | undefined, keys: Key[]): boolean {
  if (!paths || keys.length === 0) return false;
  return paths.some((path) => {
    const parts = path
      .replace(/^\$\./, '')
      .split(/[.[\]]+/)
      .filter(Boolean);
    let next = 0;
    for (const [i, key] of keys.entries()) {
      if (parts[next] === String(key) || parts[next] === '*') next++;
      else if (typeof key !== 'number' || i === keys.length - 1) return false;
    }
    return next === parts.length;
  });
}
