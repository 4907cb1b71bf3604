import { childOf, isObject, type Json, type JsonObject } from '../json.ts';
import { asCopyOf } from '../template/records.ts';

/** How to make one value from another. Its size follows what changed, not the size of the value. */
export type Patch =
  | { value: Json }
  | { items: Item[] }
  /** `keys` is left out where the mapping keeps its keys, in their order. */
  | { fields: [string, Patch][]; keys?: string[] };

/** A run of old items that are kept, or one new item, made from the old item at `from`. */
type Item = { from: number; count: number } | { from: number; patch: Patch };

/** Undefined where they are one value. Branches that the two share are not read. */
export function patchOf(before: Json | undefined, after: Json): Patch | undefined {
  return before === after ? undefined : changeOf(before, after);
}

/** Changes nothing in place. The result shares every untouched branch with `before`. */
export function applyPatch(before: Json | undefined, patch: Patch | undefined): Json {
  if (!patch) return before ?? null;
  if ('value' in patch) return patch.value;
  if ('items' in patch) {
    const old = before as Json[];
    const items: Json[] = [];
    for (const item of patch.items) {
      if ('patch' in item) items.push(applyPatch(old[item.from], item.patch));
      else for (let i = 0; i < item.count; i++) items.push(old[item.from + i] as Json);
    }
    return asCopyOf(old, items);
  }
  const changed = new Map(patch.fields);
  const keys = patch.keys ?? Object.keys(before as JsonObject);
  return Object.fromEntries(keys.map((key) => [key, applyPatch(childOf(before, key), changed.get(key))]));
}

function changeOf(before: Json | undefined, after: Json): Patch {
  if (Array.isArray(before) && Array.isArray(after)) return { items: itemsOf(before, after) };
  if (!isObject(before) || !isObject(after)) return { value: after };
  const [oldKeys, keys] = [Object.keys(before), Object.keys(after)];
  const fields = keys
    .filter((key) => childOf(before, key) !== after[key])
    .map((key): [string, Patch] => [key, changeOf(childOf(before, key), after[key] as Json)]);
  const hasSameKeys = oldKeys.length === keys.length && keys.every((key, i) => key === oldKeys[i]);
  return hasSameKeys ? { fields } : { fields, keys };
}

function itemsOf(before: Json[], after: Json[]): Item[] {
  const shared = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shared && before[head] === after[head]) head++;
  while (head + tail < shared && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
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
