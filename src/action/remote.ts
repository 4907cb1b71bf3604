import { untilAborted } from '../core/deadline.ts';
import { type Api, connect, timeLimit } from '../github/api.ts';
import type { Inputs } from './inputs.ts';

/** Gives up after `seconds`, or when the job is cancelled. */
export function readGitHub<Value>(
  { publishing }: Inputs,
  seconds: number,
  cancelled: AbortSignal,
  read: (api: Api) => Promise<Value>,
): Promise<Value> {
  const signal = AbortSignal.any([timeLimit(seconds), cancelled]);
  return untilAborted(read(connect(publishing.token, signal)), signal);
}
