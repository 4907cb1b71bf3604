import { nextDifference } from '../edited-lists.ts';
import { childOf, isObject, type Json, type JsonObject } from '../json.ts';
import { asCopyOf } from '../template/records.ts';

/** How to make one value from another. Its size follows what changed: `keys` is given only where they change their order. */
export type Patch =
  { value: Json } | { items: Item[] } | { fields: [string, Patch][]; removed?: string[]; keys?: string[] };

/** A run of old items that are kept, or one new item, made from the old item at `from`. */
type Item = { from: number; count: number } | { from: number; patch: Patch };

/** What each patch was made from. Applying it to that again would copy a long list once more. */
const origins = new WeakMap<Patch, { before: Json | undefined; after: Json }>();

/** Undefined where they are one value. Branches that the two share are not read. */
export function patchOf(before: Json | undefined, after: Json): Patch | undefined {
  if (before === after) return undefined;
  const patch = changeOf(before, after);
  origins.set(patch, { before, after });
  return patch;
}

/** Changes nothing in place. The result shares every untouched branch with `before`. */
export function applyPatch(before: Json | undefined, patch: Patch | undefined): Json {
  if (!patch) return before ?? null;
  const origin = origins.get(patch);
  if (origin && origin.before === before) return origin.after;
  if ('value' in patch) return patch.value;
  if ('items' in patch) {
    const old = before as Json[];
    const runs = patch.items.map((item) =>
      'patch' in item
        ? [applyPatch(old[item.from], item.patch)]
        : old.slice(item.from, item.from + item.count),
    );
    // `concat` is many times faster than `flat`, and takes a limited number of arguments.
    return asCopyOf(old, runs.length > 1000 ? runs.flat() : ([] as Json[]).concat(...runs));
  }
  const changed = patch.fields.map(([key, change]) => [key, applyPatch(childOf(before, key), change)]);
  const after = { ...(before as JsonObject), ...Object.fromEntries(changed) };
  for (const key of patch.removed ?? []) delete after[key];
  return patch.keys ? Object.fromEntries(patch.keys.map((key) => [key, after[key]])) : after;
}

function changeOf(before: Json | undefined, after: Json): Patch {
  if (Array.isArray(before) && Array.isArray(after)) return { items: itemsOf(before, after) };
  if (!isObject(before) || !isObject(after)) return { value: after };
  const fields = Object.keys(after)
    .filter((key) => childOf(before, key) !== after[key])
    .map((key): [string, Patch] => [key, changeOf(childOf(before, key), after[key] as Json)]);
  const removed = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  const patch = removed.length > 0 ? { fields, removed } : { fields };
  const [usual, keys] = [
    Object.keys({ ...before, ...after }).filter((key) => Object.hasOwn(after, key)),
    Object.keys(after),
  ];
  return keys.every((key, i) => key === usual[i]) ? patch : { ...patch, keys };
}

function itemsOf(before: Json[], after: Json[]): Item[] {
  const shared = Math.min(before.length, after.length);
  const head = nextDifference(before, after, 0, shared);
  // Usually one item was replaced.
  const isOneEdit =
    before.length === after.length && nextDifference(before, after, head + 1, shared) >= shared;
  let tail = isOneEdit ? Math.max(0, shared - head - 1) : 0;
  while (head + tail < shared && Object.is(before[before.length - 1 - tail], after[after.length - 1 - tail]))
    tail++;
  const places = new Map(before.slice(head, before.length - tail).map((item, i) => [item, head + i]));
  const items: Item[] = [{ from: 0, count: head }];
  for (let i = head; i < after.length - tail; i++) {
    const item = after[i] as Json;
    const from = before[i] === item ? i : places.get(item);
    const last = items.at(-1) as Item;
    if (from === undefined) items.push({ from: i, patch: changeOf(before[i], item) });
    else if ('count' in last && last.from + last.count === from) last.count++;
    else items.push({ from, count: 1 });
  }
  return [...items, { from: before.length - tail, count: tail }];
}
