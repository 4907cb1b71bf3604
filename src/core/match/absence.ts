// A path that finds nothing proves an absence only if it could have found something.
import { childOf, isObject, type Json } from '../json.ts';
import { isNearMiss } from '../near-miss.ts';
import { formatPath, type Path, readPath, type Segment } from '../template/path.ts';
import { fieldText } from '../template/records.ts';
import { digitsOf } from '../text/context.ts';
import { code } from '../wording.ts';
import { looselyEqual } from './forbidden.ts';

/** What the path finds in every record that its `[field=value]` parts pick, and not only in the first. */
export function readAll(root: Json, path: Path): Json[] {
  return path.reduce<Json[]>((parents, segment) => parents.flatMap((one) => picked(one, segment)), [root]);
}

function picked(parent: Json, segment: Segment): Json[] {
  const first = readPath(parent, [segment]);
  const others =
    'field' in segment
      ? recordsOf(parent).filter(
          (record) => record !== first && looselyEqual(childOf(record, segment.field), segment.value),
        )
      : [];
  return first === undefined ? others : [first, ...others];
}

/** Why the path could find nothing in these Worlds whatever the agent did, or undefined. */
export function pathMistake(path: Path, worlds: Json[]): string | undefined {
  const last = path.at(-1);
  if (!last) return undefined;
  const where = code(formatPath(path.slice(0, -1)));
  const parents = worlds.flatMap((world) => readAll(world, path.slice(0, -1)));
  if (parents.length === 0) return `${where} is not in the World, and was not at the start`;
  if ('key' in last) {
    const { key } = last;
    if (parents.every(Array.isArray) && !/^-?\d+$/.test(key))
      return `${where} is a list; pick a record with ${code(`[id=${key}]`)}`;
    const keys = keysOf(parents);
    // Keys that differ in a number are ids.
    const similar = keys.includes(key)
      ? undefined
      : keys.find((other) => digitsOf(other) === digitsOf(key) && isNearMiss(key, other));
    return similar && `${code(similar)} stands beside it; did you mean that?`;
  }
  const records = parents.flatMap(recordsOf);
  if (records.some((record) => fieldText(record, last.field) !== undefined)) return undefined;
  // A field that no record has may be one that only a wrong agent would write, so it takes a near miss.
  const similar = keysOf(records).find((field) => field !== last.field && isNearMiss(last.field, field, 1));
  if (similar) return `no record in ${where} has ${code(last.field)}; did you mean ${code(similar)}?`;
  // Nobody adds an id later. In a map keyed by id, the records need not repeat it.
  const lacksIds = last.field === 'id' && records.length > 0 && parents.every(Array.isArray);
  return lacksIds ? `no record in ${where} has ${code('id')}` : undefined;
}

function keysOf(values: Json[]): string[] {
  return [...new Set(values.flatMap((value) => (isObject(value) ? Object.keys(value) : [])))];
}

function recordsOf(parent: Json): Json[] {
  if (Array.isArray(parent)) return parent;
  return isObject(parent) ? Object.values(parent) : [];
}
