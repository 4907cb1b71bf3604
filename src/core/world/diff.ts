import { groupBy } from '../collections.ts';
import { nextDifference } from '../edited-lists.ts';
import { childOf, isNumeric, isObject, type Json, type JsonObject, type Key, sameJson } from '../json.ts';
import type { Path, Segment } from '../template/path.ts';

/** `before` is missing for something added, and `after` for something removed. */
export interface Change {
  path: Path;
  before?: Json;
  after?: Json;
  /** Where it stood in each World: removing a record moves those behind it. */
  beforeKeys: Key[];
  afterKeys: Key[];
}

type Location = Pick<Change, 'path' | 'beforeKeys' | 'afterKeys'>;
type Pair = [before: number | undefined, after: number | undefined];

/** Shared branches are skipped by identity, so the cost follows the writes and not the World's size. */
export function diffWorlds(before: Json, after: Json): Change[] {
  const found: Change[] = [];
  addChanges(found, before, after, { path: [], beforeKeys: [], afterKeys: [] });
  return found;
}

function addChanges(found: Change[], before: Json | undefined, after: Json | undefined, at: Location): void {
  if (before === after) return;
  if (isObject(before) && isObject(after)) {
    for (const key of changedKeys(before, after))
      addChanges(found, childOf(before, key), childOf(after, key), inside(at, { key }, key, key));
  } else if (Array.isArray(before) && Array.isArray(after)) {
    for (const [from = -1, to = -1] of pairItems(before, after)) {
      const id = idOf(from < 0 ? after[to] : before[from]);
      const segment = id === undefined ? { key: String(from < 0 ? to : from) } : { field: 'id', value: id };
      addChanges(found, before[from], after[to], inside(at, segment, from, to));
    }
  } else {
    const change: Change = at;
    if (before !== undefined) change.before = before;
    if (after !== undefined) change.after = after;
    found.push(change);
  }
}

function inside({ path, beforeKeys, afterKeys }: Location, segment: Segment, from: Key, to: Key): Location {
  return { path: [...path, segment], beforeKeys: [...beforeKeys, from], afterKeys: [...afterKeys, to] };
}

function idOf(record: Json | undefined): string | undefined {
  const id = childOf(record, 'id');
  return typeof id === 'string' || isNumeric(id) ? String(id) : undefined;
}

function changedKeys(before: JsonObject, after: JsonObject): string[] {
  return [
    ...Object.keys(before).filter((key) => before[key] !== after[key]),
    ...Object.keys(after).filter((key) => !Object.hasOwn(before, key)),
  ];
}

/** Pairs the items that are the same record but differ. The rest were added or removed. */
function pairItems(before: Json[], after: Json[]): Pair[] {
  return editsInPlace(before, after) ?? editsWithMoves(before, after);
}

/** The usual writes, which edit records and append others. Undefined where one may have moved. */
function editsInPlace(before: Json[], after: Json[]): Pair[] | undefined {
  const pairs: Pair[] = [];
  const next = (from: number): number => nextDifference(before, after, from, before.length);
  for (let i = next(0); i < before.length; i = next(i + 1)) {
    const id = idOf(before[i]);
    if (id === undefined || id !== idOf(after[i])) return undefined;
    pairs.push([i, i]);
  }
  for (let i = before.length; i < after.length; i++) pairs.push([undefined, i]);
  return pairs;
}

function editsWithMoves(before: Json[], after: Json[]): Pair[] {
  let [start, beforeEnd, afterEnd] = [0, before.length, after.length];
  while (start < beforeEnd && start < afterEnd && sameJson(before[start], after[start])) start++;
  while (start < beforeEnd && start < afterEnd && sameJson(before[beforeEnd - 1], after[afterEnd - 1])) {
    beforeEnd--;
    afterEnd--;
  }
  const places = (items: Json[], end: number): Map<string | undefined, number[]> =>
    groupBy(
      Array.from({ length: end - start }, (_, i) => start + i),
      (i) => idOf(items[i]),
    );
  const [old, current] = [places(before, beforeEnd), places(after, afterEnd)];
  // A record with an id is the same record wherever it stands, so moving it is no change.
  return [...new Set([...old.keys(), ...current.keys()])]
    .flatMap((id) => inOrder(before, old.get(id) ?? [], after, current.get(id) ?? []))
    .filter(([from = -1, to = -1]) => before[from] !== after[to]);
}

/** Pairs the items at these places, which have no id or share one. */
function inOrder(before: Json[], old: number[], after: Json[], current: number[]): Pair[] {
  if (old.length <= 1 && current.length <= 1) return [[old[0], current[0]]];
  const inBefore = new Set(old.map((i) => before[i]));
  const inAfter = new Set(current.map((i) => after[i]));
  const pairs: Pair[] = [];
  for (let [i, j] = [0, 0]; i < old.length || j < current.length; ) {
    const [from, to] = [old[i], current[j]];
    const removed = from !== undefined && !inAfter.has(before[from]);
    const added = to !== undefined && !inBefore.has(after[to]);
    if (to === undefined || (removed && !added)) pairs.push([old[i++], undefined]);
    else if (from === undefined || (added && !removed)) pairs.push([undefined, current[j++]]);
    else pairs.push([old[i++], current[j++]]);
  }
  return pairs;
}
