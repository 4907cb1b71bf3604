// An attempt that errors is run again. These rules say when it had already broken an expectation of the World.
import { type Json, sameJson } from '../../core/json.ts';
import { assign } from '../../core/match/assign.ts';
import type { StateExpectation, States } from '../../core/match/state.ts';
import { type Path, parsePath, readPath, type Segment } from '../../core/template/path.ts';
import { PLACEHOLDER } from '../../core/template/syntax.ts';
import type { MockFields } from '../../drivers/gateway/mock.ts';

/** Stands for a template in a mock's path. */
const ANY = '\ufdd1';

interface Write {
  path: Path;
  append?: unknown;
  increment?: unknown;
}

/** Whether a failure would come from what the agent has done, and not from what it has yet to do. */
export function wentTooFar(
  expectation: StateExpectation,
  path: Path,
  states: States,
  mocks: MockFields[],
): boolean {
  const { unchanged, absent, present, length, equals, notEquals } = expectation;
  const [before, now] = [states.initial, states.current].map((world) => readPath(world, path));
  if (sameJson(before, now)) return false;
  if (unchanged || (equals !== undefined && sameJson(before, equals))) return true;
  if (now === undefined) return false;
  if (notEquals !== undefined || ((absent || present === false) && before === undefined)) return true;
  const most = length ?? (Array.isArray(equals) ? equals.length : Number.POSITIVE_INFINITY);
  if (Array.isArray(now) && now.length > Math.max(most, Array.isArray(before) ? before.length : 0))
    return true;
  const writes = writesOf(mocks)?.filter((write) => mayChange(write, path));
  return writes !== undefined && isBeyondRepair(expectation, now, writes, path);
}

/** No number of further `writes` could make it hold. */
function isBeyondRepair(expectation: StateExpectation, now: Json, writes: Write[], path: Path): boolean {
  const { equals, unordered, lessThan, greaterThan } = expectation;
  if (writes.length === 0) return true;
  if (writes.some((write) => write.path.length !== path.length)) return false;
  if (Array.isArray(now) && Array.isArray(equals) && writes.every(({ append }) => append !== undefined)) {
    return unordered
      ? assign(now, equals, sameJson).includes(undefined)
      : !sameJson(now, equals.slice(0, now.length));
  }
  if (typeof now !== 'number') return false;
  const moves = (sign: number): boolean =>
    writes.every(({ increment }) => typeof increment === 'number' && increment * sign >= 0);
  const exact = typeof equals === 'number' ? equals : Number.NaN;
  if (moves(1)) return now > exact || lessThan !== undefined;
  return moves(-1) && (now < exact || greaterThan !== undefined);
}

/** Undefined where a handler could write anything. */
function writesOf(mocks: MockFields[]): Write[] | undefined {
  if (mocks.some(({ handler }) => handler !== undefined)) return undefined;
  const written = mocks.flatMap(({ world }) => (typeof world === 'string' ? [world] : (world?.write ?? [])));
  const writes = written.filter((write) => typeof write !== 'string');
  if (writes.length < written.length) return undefined;
  return writes.map((write) => ({ ...write, path: parsePath(write.path.replace(PLACEHOLDER, ANY)) }));
}

/** Whether the write could change the value that is at the path now. */
function mayChange({ path: written, append }: Write, path: Path): boolean {
  const last = written.at(-1);
  // The path would then pick another record.
  if (last && path.some((segment) => 'field' in segment && mayBeSame(last, { key: segment.field })))
    return true;
  if (!written.every((segment, i) => !path[i] || mayBeSame(segment, path[i]))) return false;
  // A new item leaves the others where they are, unless they are counted from the end.
  const item = path[written.length];
  return append === undefined || !item || ('key' in item && item.key.startsWith('-'));
}

function mayBeSame(a: Segment, b: Segment): boolean {
  if ('key' in a && a.key.includes(ANY)) return true;
  const [first, second] = [a, b].map((each) =>
    'key' in each && !/^-?\d+$/.test(each.key) ? each.key : undefined,
  );
  // An index or a search may find any item of a list.
  return first === second;
}
