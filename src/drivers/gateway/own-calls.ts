// A client can run the agent's own function in the middle of a call. That takes two requests: the call, and its result.
import { randomUUID } from 'node:crypto';
import { childOf, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { clip } from '../../core/wording.ts';
import type { ToolReply } from '../../transcript/events.ts';
import { toolError } from './faults.ts';

export type RunOwn = () => Promise<ToolReply>;
type Send = (reply: unknown) => void;

/** The client then returns the function's own object, or throws its own error. */
const KEEP = { kind: 'keep' };

export function isResult(body: Json | undefined): body is JsonObject {
  return isObject(body) && body.name === undefined && typeof body.id === 'string' && isObject(body.result);
}

export class OwnCalls {
  private readonly running = new Map<Json | undefined, (result: ToolReply, send: Send) => void>();

  async serve(call: (runOwn: RunOwn) => Promise<ToolReply>, first: Send): Promise<void> {
    let id: string | undefined;
    let own: ToolReply | undefined;
    let waiting: Send | undefined = first;
    const reply = await call(
      () =>
        new Promise((resolve) => {
          id = randomUUID();
          waiting = undefined;
          this.running.set(id, (result, send) => {
            own = result;
            waiting = send;
            resolve(result);
          });
          first({ kind: 'run', id });
        }),
    );
    this.running.delete(id);
    waiting?.(reply === own ? KEEP : reply);
  }

  /** A function may end after its trial. Its call has been recorded, so that is no late call. */
  finish({ id, result }: JsonObject, send: Send): void {
    const resume = this.running.get(id);
    this.running.delete(id);
    if (!resume) send(KEEP);
    else if (childOf(result, 'kind') === 'error')
      resume(toolError('TOOL_ERROR', 500, clip(String(childOf(result, 'message')), 2000)), send);
    else resume({ kind: 'value', value: childOf(result, 'value') ?? null }, send);
  }
}
