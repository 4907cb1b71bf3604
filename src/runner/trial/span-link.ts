import type { AgentSession, ProcessTelemetry } from '../../drivers/agent/protocol.ts';
import { exporterEnvironment } from '../../drivers/telemetry/live/environment.ts';
import { Inbox } from '../../drivers/telemetry/live/inbox.ts';
import type { Endpoint, Receiver } from '../../drivers/telemetry/live/receiver.ts';
import { ReusedSource, soleSource } from '../../drivers/telemetry/live/source.ts';
import type { Variant } from '../../suite/model.ts';

export function readsSpans({ needs }: Variant): boolean {
  return needs.has('spans');
}

/** Joins one trial to the run's receiver. */
export class SpanLink {
  readonly traceparent: string;
  /** Undefined where no step reads spans, so that none are kept. */
  readonly inbox: Inbox | undefined;
  private readonly receiver: Receiver;
  /** Outlives its process, which may flush as it exits. */
  private endpoint: Endpoint | undefined;

  constructor(receiver: Receiver, variant: Variant, waitMs: number) {
    this.receiver = receiver;
    this.traceparent = receiver.newTraceparent();
    this.inbox = readsSpans(variant) ? new Inbox(this.traceparent, waitMs) : undefined;
    if (this.inbox)
      receiver.shared.add(
        this.inbox,
        (variant.agent?.fields.url ?? variant.agent?.fields.page) !== undefined,
      );
  }

  /** For a process that this trial starts. */
  forProcess(isReused: boolean, own: Record<string, string> | undefined): ProcessTelemetry {
    const { receiver, inbox } = this;
    if (inbox && isReused) {
      const source = new ReusedSource();
      const { url, close } = receiver.open(source);
      return { env: exporterEnvironment(url, true, own), source, close };
    }
    this.endpoint = receiver.open(inbox && soleSource(inbox));
    return { env: exporterEnvironment(this.endpoint.url, inbox !== undefined, own) };
  }

  /** Tells the inbox of each turn, and asks the agent to flush. */
  watch(session: AgentSession): AgentSession {
    const { inbox } = this;
    if (!inbox) return session;
    const send: AgentSession['send'] = async (turn, signal, listener) => {
      inbox.turnBegan();
      const reply = await session.send({ ...turn, flushSpans: true }, signal, listener);
      inbox.turnEnded(reply.flushed === true);
      return reply;
    };
    return { ...session, send };
  }

  close(): void {
    this.endpoint?.close();
    if (this.inbox) this.receiver.shared.remove(this.inbox);
  }
}
