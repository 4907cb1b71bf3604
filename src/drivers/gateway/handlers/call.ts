import { Immer } from 'immer';
import { errorCode, messageOf } from '../../../core/errors.ts';
import {
  childOf,
  exactInteger,
  isObject,
  type Json,
  type JsonObject,
  MAX_DEPTH,
} from '../../../core/json.ts';
import { patchOf } from '../../../core/world/patch.ts';
import type { HostReply } from '../handler.ts';

/** It changes the World by changing `world`. */
export type HandlerFunction = (args: JsonObject, world: JsonObject) => unknown;

/** A class that extends one of these is the user's own. */
const RUNTIME_ERRORS = new Set<unknown>([
  AggregateError,
  DOMException,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
]);

const immer = new Immer({ autoFreeze: false });

/** A handler that throws writes nothing. */
export async function callHandler(
  handler: HandlerFunction,
  args: JsonObject,
  world: JsonObject,
): Promise<HostReply> {
  const draft = immer.createDraft<object>(world);
  let returned: unknown;
  try {
    returned = await handler(args, draft as JsonObject);
  } catch (error) {
    if (!isBug(error)) return { type: 'threw', message: messageOf(error) };
    const frames = error.stack
      ?.split('\n')
      .filter((line) => /^\s+at /.test(line) && !line.includes(import.meta.url));
    const stack = frames?.slice(0, 3).join('\n');
    return { type: 'broken', message: `${error.name}: ${error.message}`, stack };
  }
  try {
    // Before the draft ends, since the reply may hold parts of it.
    const value = asJson(returned, undefined) ?? null;
    return { type: 'returned', value, patch: patchOf(world, asJson(immer.finishDraft(draft), world) ?? {}) };
  } catch (error) {
    return { type: 'broken', message: `its reply or the World is not JSON: ${messageOf(error)}` };
  }
}

/** An error from a bug in the handler. As a tool error, it would pass every check that nothing changed. */
function isBug(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const isOfSystem = 'syscall' in error || String(errorCode(error)).endsWith('MODULE_NOT_FOUND');
  return isOfSystem || RUNTIME_ERRORS.has(error.constructor);
}

/**
 * Copies a value as JSON would hold it: a Date becomes text, and an undefined field goes.
 * Branches that the handler left alone are kept by identity, which patches rely on.
 */
function asJson(value: unknown, before: Json | undefined, room = MAX_DEPTH): Json | undefined {
  if (value === before) return before;
  if (room === 0) throw new Error('it nests too deeply, or contains itself');
  if (typeof value === 'bigint') return exactInteger(value);
  if (Array.isArray(value)) {
    const old = Array.isArray(before) ? before : [];
    const moved = new Set<unknown>(old.filter((item, i) => item !== value[i]));
    return Array.from(value, (item, i) => (moved.has(item) ? item : asJson(item, old[i], room - 1)) ?? null);
  }
  if (isObject(value) && typeof value.toJSON !== 'function') {
    const entries = Object.entries(value).map(([key, item]) => [
      key,
      asJson(item, childOf(before, key), room - 1),
    ]);
    return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
  }
  const json: string | undefined = JSON.stringify(value);
  return json === undefined ? undefined : JSON.parse(json);
}
