import { isTracked, nextDifference } from '../edited-lists.ts';
import { childOf, type Json } from '../json.ts';

/** Below this, reading every record costs less than keeping an index. */
const INDEXED_FROM = 256;
/** Building an index costs about as much as this many searches. */
const SEARCHES_BEFORE_INDEX = 8;

/** Where each value first stood in `items`. It holds for any list, at the places where that has the same item. */
interface Index {
  items: Json[];
  /** The list that `items` is a copy of. */
  source: Json[];
  firstAt: Map<string | undefined, number>;
}

/** By list and then by field: an index, or the searches made without one. */
const indexes = new WeakMap<Json[], Map<string, Index | number>>();

/** A field as `[field=value]` compares it. */
export function fieldText(record: Json | undefined, field: string): string | undefined {
  const found = childOf(record, field);
  return found === undefined || (found !== null && typeof found === 'object') ? undefined : String(found);
}

/** The place of the first record whose field has this value, or -1. */
export function findRecord(list: Json[], field: string, value: string): number {
  const index = list.length < INDEXED_FROM ? undefined : indexOf(list, field);
  const matches = (record: Json | undefined): boolean => fieldText(record, field) === value;
  if (!index) return list.findIndex(matches);
  // Before the indexed place, only a record that was replaced since can match.
  const known = index.firstAt.get(value) ?? index.items.length;
  const indexed = isTracked(index.source) ? index.source : index.items;
  for (let i = 0; i < list.length; i++) {
    if (i < known) i = nextDifference(list, indexed, i, known);
    if (matches(list[i])) return i;
  }
  return -1;
}

/** Lets an edited copy of a list be searched through the original's indexes. */
export function asCopyOf(original: Json[], copy: Json[]): Json[] {
  if (original.length >= INDEXED_FROM) indexes.set(copy, indexesOf(original));
  return copy;
}

function indexesOf(list: Json[]): Map<string, Index | number> {
  const byField = indexes.get(list) ?? new Map();
  indexes.set(list, byField);
  return byField;
}

function indexOf(list: Json[], field: string): Index | undefined {
  const byField = indexesOf(list);
  const known = byField.get(field) ?? 0;
  if (typeof known !== 'number') return known;
  if (known < SEARCHES_BEFORE_INDEX) return void byField.set(field, known + 1);
  const index: Index = { items: [...list], source: list, firstAt: new Map() };
  for (let i = list.length - 1; i >= 0; i--) index.firstAt.set(fieldText(list[i], field), i);
  byField.set(field, index);
  return index;
}
