import { canonical, isNumeric, isObject, type Json, mapValues, sameJson } from '../json.ts';
import { anyValue, fields, flag, integer, number, optional, type Static, text } from '../schema/fields.ts';
import { formatPath, type Path, readPath } from '../template/path.ts';
import { code, show, typeName } from '../wording.ts';
import { pathMistake, readAll } from './absence.ts';
import { argsMatch } from './args.ts';
import { looselyEqual } from './forbidden.ts';
import { wasButExpected } from './mismatch.ts';

const matchers = {
  equals: optional(anyValue('The value is exactly this.')),
  notEquals: optional(anyValue('The value exists and is not this, as text or as a number.')),
  length: optional(integer('The list, mapping or text has this length.')),
  contains: optional(
    anyValue('The text has this in it, the list has such an item, or the mapping has these fields.'),
  ),
  absent: optional(flag('Nothing is at the path.')),
  present: optional(flag('Something is at the path.')),
  unchanged: optional(flag("The value is what it was at the trial's start.")),
  greaterThan: optional(number('The number is greater than this.')),
  lessThan: optional(number('The number is less than this.')),
};

export const StateExpectation = fields(
  {
    path: text('Where in the World to look.', { holds: 'path' }),
    ...matchers,
    unordered: optional(flag('With equals, notEquals or unchanged: the order of the list does not matter.')),
  },
  { description: 'One path and one matcher.', exactlyOneOf: Object.keys(matchers) },
);
export type StateExpectation = Static<typeof StateExpectation>;

export interface States {
  initial: Json;
  current: Json;
}

/** Why the expectation does not hold at `path`, or undefined when it does. */
export function stateMismatch(expectation: StateExpectation, path: Path, states: States): string | undefined {
  const why = explain(expectation, readPath(states.current, path), () => readPath(states.initial, path));
  return why && `${code(formatPath(path))} ${why}`;
}

/** As `stateMismatch`, for an assertion: a negative one or a bound must hold for every record that the path picks. */
export function stateFailure(expectation: StateExpectation, path: Path, states: States): string | undefined {
  const why = stateMismatch(expectation, path, states) ?? otherRecordMismatch(expectation, path, states);
  if (why || !expectsAbsence(expectation)) return why;
  const mistake = pathMistake(path, [states.initial, states.current]);
  return mistake && `${code(formatPath(path))} is absent, which proves nothing: ${mistake}`;
}

function otherRecordMismatch(expectation: StateExpectation, path: Path, states: States): string | undefined {
  const { notEquals, lessThan, greaterThan, unchanged, unordered } = expectation;
  const isLimit = [notEquals, lessThan, greaterThan].some((value) => value !== undefined);
  if (!expectsAbsence(expectation) && !isLimit && !unchanged) return undefined;
  const found = readAll(states.current, path);
  const all = (values: Json[]): Json[] => (unordered ? values.map(sortLists) : values);
  const why = unchanged
    ? explain({ ...expectation, unordered: true }, all(found), () => all(readAll(states.initial, path)))
    : found.map((value) => explain(expectation, value, () => undefined)).find(Boolean);
  return why && `${code(formatPath(path))} ${why}`;
}

function expectsAbsence({ absent, present }: StateExpectation): boolean {
  return absent === true || present === false;
}

function explain(
  expectation: StateExpectation,
  actual: Json | undefined,
  readInitial: () => Json | undefined,
): string | undefined {
  const { equals, notEquals, length, contains, unchanged, greaterThan, lessThan, unordered } = expectation;
  const unless = (holds: boolean, wanted: string): string | undefined =>
    holds ? undefined : `was ${show(actual)}, expected ${wanted}`;
  const same = (a: Json | undefined, b: Json | undefined): boolean =>
    sameJson(a, b) ||
    (!!unordered && a !== undefined && b !== undefined && sameJson(sortLists(a), sortLists(b)));
  if (expectsAbsence(expectation)) return unless(actual === undefined, 'nothing there');
  const inOrder = (value: Json | undefined): Json | undefined =>
    unordered && value ? sortLists(value) : value;
  if (equals !== undefined)
    return same(actual, equals) ? undefined : wasButExpected(inOrder(actual), inOrder(equals));
  if (unchanged !== undefined) {
    const initial = readInitial();
    if (initial === undefined && actual === undefined) return 'was not found in the World';
    if (!unchanged) return unless(!same(initial, actual), 'a change');
    if (same(initial, actual)) return undefined;
    const difference = wasButExpected(inOrder(actual), inOrder(initial));
    return difference.startsWith('was')
      ? `changed from ${show(initial)} to ${show(actual)}`
      : `changed, and ${difference}`;
  }
  if (actual === undefined) return 'was not found in the World';
  if (notEquals !== undefined) return unless(!looselyEqual(actual, notEquals, unordered), 'anything else');
  if (contains !== undefined && isVacuous(actual, contains))
    return `was checked for ${show(contains)}, which proves nothing: give ${code('contains')} a value`;
  if (contains !== undefined) return unless(holds(actual, contains), `it to contain ${show(contains)}`);
  if (length !== undefined) {
    const size = sizeOf(actual);
    if (size === undefined) return `was ${typeName(actual)}, which has no length`;
    return size === length ? undefined : `had length ${size}, expected ${length}`;
  }
  const isNumber = isNumeric(actual);
  if (greaterThan !== undefined)
    return unless(isNumber && actual > greaterThan, `a number over ${greaterThan}`);
  if (lessThan !== undefined) return unless(isNumber && actual < lessThan, `a number under ${lessThan}`);
  return undefined;
}

/** Only the outermost lists: the order inside a record still counts. */
function sortLists(value: Json): Json {
  if (!Array.isArray(value)) return isObject(value) ? mapValues(value, sortLists) : value;
  return value
    .map((item) => ({ item, text: canonical(item) }))
    .sort((a, b) => (a.text < b.text ? -1 : 1))
    .map(({ item }) => item);
}

function sizeOf(value: Json): number | undefined {
  if (typeof value === 'string') return [...value].length;
  if (Array.isArray(value)) return value.length;
  return isObject(value) ? Object.keys(value).length : undefined;
}

/** As an empty dataset cell gives: every text has "" in it, and every mapping has {}. */
function isVacuous(container: Json, part: Json): boolean {
  if (typeof container === 'string') return part === '';
  return isObject(part) && Object.keys(part).length === 0;
}

function holds(container: Json, part: Json): boolean {
  if (typeof container === 'string') return typeof part !== 'object' && container.includes(String(part));
  if (Array.isArray(container)) return container.some((item) => argsMatch(part, item, { partial: true }));
  if (!isObject(container)) return false;
  return isObject(part)
    ? argsMatch(part, container, { partial: true })
    : Object.hasOwn(container, String(part));
}
