// The messages between passk and the process that runs handlers.
import { resolveFrom } from '../../core/files.ts';
import type { Json, JsonObject } from '../../core/json.ts';
import type { Patch } from '../../core/world/patch.ts';

/** A user's function that stands in for a tool. */
export interface HandlerName {
  /** Absolute. */
  file: string;
  name: string;
}

interface LoadRequest {
  type: 'load';
  handler: HandlerName;
  /** The file, as messages name it. */
  shownAs: string;
}

interface CallRequest {
  type: 'call';
  handler: HandlerName;
  args: JsonObject;
  /** Which of the Worlds that the process holds is to be patched, and then used. */
  slot: number;
  patch: Patch | undefined;
}

export type HostRequest = { type: 'ping' } | LoadRequest | CallRequest;

export type HostReply =
  | { type: 'pong' }
  | { type: 'loaded' }
  | { type: 'returned'; value: Json; patch: Patch | undefined }
  /** The handler meant to fail, as the tool would. */
  | { type: 'threw'; message: string }
  /** The handler has a bug. */
  | { type: 'broken'; message: string; stack?: string }
  /** An error that nothing caught, so that it belongs to no call. */
  | { type: 'uncaught'; message: string };

/** Takes `FILE#EXPORT`, or `FILE` for its default export. A `#` before the file's extension is part of its name. */
function handlerParts(reference: string): { file: string; name: string } {
  const [, file = reference, name = 'default'] =
    /^(.*)#([^#/\\]+)(?<!\.[cm]?[jt]s|\.py)$/.exec(reference) ?? [];
  return { file, name };
}

export function resolveHandler(reference: string, folder: string): HandlerName {
  const { file, name } = handlerParts(reference);
  return { file: resolveFrom(folder, file), name };
}
