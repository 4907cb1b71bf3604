import { withItem } from '../edited-lists.ts';
import { StepFailure } from '../errors.ts';
import { childOf, exactInteger, isObject, type Json, type JsonObject, type Key, valueAt } from '../json.ts';
import { formatPath, locate, type Path } from '../template/path.ts';
import { asCopyOf } from '../template/records.ts';
import { code, show, typeName } from '../wording.ts';

export type Write = { path: Path } & (
  | { set: Json }
  | { append: Json }
  | { increment: Json }
  | { delete: true }
);

/** A path found no record. The agent gets a tool error. */
export class NotFound extends Error {
  constructor(root: Json, path: Path) {
    const missing = path.findIndex((_, i) => !locate(root, path.slice(0, i + 1)));
    super(`not found: ${formatPath(path.slice(0, missing + 1))}`);
  }
}

/** Gives a new World that shares everything but the written branch with the old one. */
export function applyWrite(world: JsonObject, write: Write): { world: JsonObject; keys: Key[] } {
  const keys = locate(world, write.path) ?? ('set' in write ? newFieldKeys(world, write.path) : undefined);
  if (!keys) throw new NotFound(world, write.path);
  if (keys.length === 0) throw new StepFailure('a write needs a path inside the World');
  return { world: replaceAt(world, keys, written(valueAt(world, keys), write)) as JsonObject, keys };
}

function newFieldKeys(world: JsonObject, path: Path): Key[] | undefined {
  const last = path.at(-1);
  const parent = locate(world, path.slice(0, -1));
  return parent && last && 'key' in last && isObject(valueAt(world, parent))
    ? [...parent, last.key]
    : undefined;
}

function written(current: Json | undefined, write: Write): Json | undefined {
  if ('set' in write) return write.set;
  if ('delete' in write) return undefined;
  const where = code(formatPath(write.path));
  if ('append' in write) {
    if (!Array.isArray(current))
      throw new StepFailure(`cannot append to ${where}: it is ${typeName(current)}`);
    return asCopyOf(current, current.concat([write.append]));
  }
  if (isInteger(current) && isInteger(write.increment))
    return exactInteger(BigInt(current) + BigInt(write.increment));
  if (typeof current !== 'number' || typeof write.increment !== 'number') {
    throw new StepFailure(
      `cannot increment ${where}, ${show(current)}, by ${show(write.increment)}: both must be numbers`,
    );
  }
  const sum = current + write.increment;
  // Keeps sums of money exact: 0.1 + 0.2 is 0.3.
  return Number(sum.toFixed(Math.max(decimals(current), decimals(write.increment))));
}

function isInteger(value: Json | undefined): value is number | bigint {
  return typeof value === 'bigint' || Number.isSafeInteger(value);
}

function decimals(value: number): number {
  const [digits = '', exponent = '0'] = String(value).split('e');
  return Math.min(100, Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent)));
}

function replaceAt(
  parent: Json | undefined,
  [key, ...rest]: Key[],
  value: Json | undefined,
): Json | undefined {
  if (key === undefined) return value;
  const child = replaceAt(childOf(parent, key), rest, value);
  if (Array.isArray(parent)) {
    const place = Number(key);
    return asCopyOf(
      parent,
      child === undefined ? parent.toSpliced(place, 1) : withItem(parent, place, child),
    );
  }
  // A computed key defines a field, even when it is `__proto__`.
  const copy: JsonObject = { ...(parent as JsonObject), [key]: child ?? null };
  if (child === undefined) delete copy[key];
  return copy;
}

/** Where a place is after `deleted` is removed: gone, moved up a list, or where it was. */
export function afterDeletion(keys: Key[], deleted: Key[]): Key[] | undefined {
  const depth = deleted.length - 1;
  if (!deleted.slice(0, depth).every((key, i) => key === keys[i])) return keys;
  const [own, gone] = [keys[depth], deleted[depth]];
  if (own === gone) return undefined;
  return typeof own === 'number' && typeof gone === 'number' && own > gone ? keys.with(depth, own - 1) : keys;
}
