// A path that finds nothing proves an absence only if it could have found something.
import { distance } from 'fastest-levenshtein';
import { childOf, isObject, type Json } from '../base/json.ts';
import { code } from '../base/wording.ts';
import { formatPath, type Path, readPath, type Segment } from '../template/path.ts';
import { fieldText } from '../template/records.ts';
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
    return parents.every(Array.isArray) && !/^-?\d+$/.test(last.key)
      ? `${where} is a list; pick a record with ${code(`[id=${last.key}]`)}`
      : undefined;
  }
  const records = parents.flatMap(recordsOf);
  if (records.some((record) => fieldText(record, last.field) !== undefined)) return undefined;
  // A field that no record has may be one that only a wrong agent would write, so it takes a near miss.
  const fold = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '');
  const twin = [...new Set(records.flatMap((record) => (isObject(record) ? Object.keys(record) : [])))].find(
    (field) => field !== last.field && distance(fold(field), fold(last.field)) <= 1,
  );
  return twin && `no record in ${where} has ${code(last.field)}; did you mean ${code(twin)}?`;
}

function recordsOf(parent: Json): Json[] {
  if (Array.isArray(parent)) return parent;
  return isObject(parent) ? Object.values(parent) : [];
}
