// A client can run the agent's own function in the middle of a call. That takes two requests: the call, and its result.
import { randomUUID } from 'node:crypto';
import { childOf, isObject, type Json, type JsonObject } from '../../core/json.ts';
import { cutOutsideSecrets } from '../../core/secrets/secrets.ts';
import { clip } from '../../core/wording.ts';
import type { ToolReply } from '../../transcript/events.ts';
import { toolError } from './faults.ts';

export type RunOwn = () => Promise<ToolReply>;
type Send = (reply: unknown) => void;

/** The client then returns the function's own object, or throws its own error. */
const KEEP = { kind: 'keep' };

/** How much is recorded of a result that is too large to send. The client sends more, so that no secret is split. */
const CUT_LENGTH = 50_000;

/** The function stopped to wait, as for a person's approval, and its framework may run it again. */
export const PAUSED = new Error('The function paused.');

export function isResult(body: Json | undefined): body is JsonObject {
  return isObject(body) && body.name === undefined && typeof body.id === 'string' && isObject(body.result);
}

export class OwnCalls {
  private readonly running = new Map<Json | undefined, (result: Json | undefined, send: Send) => void>();

  async serve(call: (runOwn: RunOwn) => Promise<ToolReply>, first: Send): Promise<void> {
    let id: string | undefined;
    let own: ToolReply | undefined;
    let waiting: Send | undefined = first;
    let hasPaused = false;
    const reply = await call(async () => {
      const result = await new Promise<Json | undefined>((resolve) => {
        id = randomUUID();
        waiting = undefined;
        this.running.set(id, (result, send) => {
          waiting = send;
          resolve(result);
        });
        first({ kind: 'run', id });
      });
      hasPaused = childOf(result, 'kind') === 'paused';
      if (hasPaused) throw PAUSED;
      own = replyOf(result);
      return own;
    });
    this.running.delete(id);
    waiting?.(hasPaused || reply === own ? KEEP : reply);
  }

  /** A function may end after its trial. Its call has been recorded, so that is no late call. */
  finish({ id, result }: JsonObject, send: Send): void {
    const resume = this.running.get(id);
    this.running.delete(id);
    if (resume) resume(result, send);
    else send(KEEP);
  }
}

function replyOf(result: Json | undefined): ToolReply {
  const field = (key: string): string => String(childOf(result, key));
  if (field('kind') === 'error') return toolError('TOOL_ERROR', 500, clip(field('message'), 2000));
  if (field('kind') !== 'cut') return { kind: 'value', value: childOf(result, 'value') ?? null };
  const start = cutOutsideSecrets(field('start'), CUT_LENGTH);
  return { kind: 'value', value: `(passk recorded only the start of ${field('bytes')} bytes) ${start}` };
}
