import { childOf, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { isNearMiss } from '../../core/near-miss.ts';
import { formatPath, locate, type Path, parsePath, readPath } from '../../core/template/path.ts';
import { PLACEHOLDER } from '../../core/template/syntax.ts';
import { code, namesOf } from '../../core/wording.ts';

const FILLED = '\ufdd0';

export interface Lookup {
  /** As the case gives it. */
  template: string;
  path: Path;
  /** An append or an increment, which needs a value to be there. */
  needsValue?: boolean;
}

/**
 * Why a path that finds nothing is the case's mistake. Undefined where it may be the agent that asked for a record that
 * is not there. A misspelt path that gave NOT_FOUND would pass every check that nothing was written.
 */
export function diagnosePath(
  { template, path, needsValue }: Lookup,
  world: JsonObject,
  seed: JsonObject,
): string | undefined {
  const at = path.findIndex((_, i) => !locate(world, path.slice(0, i + 1)));
  const segment = path[at];
  if (!segment) return undefined;
  const [written, next] = parsePath(template.replace(PLACEHOLDER, FILLED)).slice(at);
  if (!written || ('key' in written ? written.key : written.field).includes(FILLED)) return undefined;
  const parentPath = path.slice(0, at);
  const [parent, seeded] = [readPath(world, parentPath), readPath(seed, parentPath)];
  const where = at === 0 ? 'the World' : code(formatPath(parentPath));
  if ('field' in segment) {
    // In a map keyed by id, the records need not repeat it.
    if (segment.field === 'id' && isObject(parent)) return undefined;
    const records = [...itemsOf(parent), ...itemsOf(seeded)];
    if (records.length === 0 || records.some((record) => childOf(record, segment.field) !== undefined))
      return undefined;
    const known = keysOf(records[0]);
    return `no record in ${where} has the field ${code(segment.field)}${known.length > 0 ? `; the first has ${namesOf(known, 10)}` : ''}`;
  }
  const { key } = segment;
  if (/^-?\d+$/.test(key) || childOf(seeded, key) !== undefined) return undefined;
  if (Array.isArray(parent)) return `${where} is a list, so it has no field ${code(key)}`;
  const siblings = at > 1 ? itemsOf(readPath(world, path.slice(0, at - 1))) : [];
  const isOptional = siblings.some((record) => childOf(record, key) !== undefined);
  if (parent === null || (isOptional && (next || !needsValue))) return undefined;
  // Keys that differ in a number are ids.
  const twin = /\d/.test(key) ? undefined : keysOf(parent).find((other) => isNearMiss(key, other));
  if (twin) return `${where} has no ${code(key)}; did you mean ${code(twin)}?`;
  const isCollection = next ? 'field' in next || next.key.includes(FILLED) : needsValue;
  return isCollection ? `${where} has no ${code(key)}; add it to the case's \`world\`` : undefined;
}

function itemsOf(collection: Json | undefined): Json[] {
  return typeof collection === 'object' && collection !== null ? Object.values(collection) : [];
}

function keysOf(value: Json | undefined): string[] {
  return isObject(value) ? Object.keys(value) : [];
}
