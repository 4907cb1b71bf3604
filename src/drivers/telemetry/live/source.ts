import { sleep } from '../../../core/deadline.ts';
import type { Span } from '../../../transcript/events.ts';
import { type Inbox, isAgentWork } from './inbox.ts';

/** A sender of spans, identified by its endpoint. */
export interface SpanSource {
  /** The trials that a batch from here may concern. */
  inboxes(): Inbox[];
  inboxOf(span: Span): Inbox | undefined;
}

/** A process that serves one trial. Whatever it sends is that trial's. */
export function soleSource(inbox: Inbox): SpanSource {
  return { inboxes: () => [inbox], inboxOf: () => inbox };
}

/** A process that serves trial after trial. A span that began before a trial is never that trial's. */
export class ReusedSource implements SpanSource {
  /** It went on with one trial's trace during another, so that it must not be reused. */
  mixesTrials = false;
  private readonly earlierTraces = new Set<string>();
  private lease: { inbox: Inbox; since: number; traces: Set<string> } | undefined;

  async serve(inbox: Inbox): Promise<void> {
    // Some SDKs round times to milliseconds, so leave a gap on both sides.
    const since = Date.now() + 2;
    await sleep(5);
    this.lease = { inbox, since, traces: new Set([inbox.traceId]) };
  }

  /** Holds the process until its trial's spans are in. */
  async release(signal: AbortSignal): Promise<void> {
    await this.lease?.inbox.settle(signal).catch(() => {});
    for (const traceId of this.lease?.traces ?? []) this.earlierTraces.add(traceId);
    this.lease = undefined;
  }

  inboxes(): Inbox[] {
    return this.lease ? [this.lease.inbox] : [];
  }

  inboxOf(span: Span): Inbox | undefined {
    const { lease } = this;
    const { traceId } = span;
    if (lease?.inbox.traceId === traceId) return lease.inbox;
    const isRecent = lease !== undefined && span.startMs >= lease.since;
    if (isRecent && !this.earlierTraces.has(traceId)) {
      lease.traces.add(traceId);
      return lease.inbox;
    }
    this.earlierTraces.add(traceId);
    // It may belong to either trial. Keeping it could wrongly fail this one, and dropping it could pass it.
    if (lease && (isRecent ? isAgentWork(span) : lease.traces.has(traceId))) {
      this.mixesTrials = true;
      lease.inbox.lose('a reused process went on with a trace that began before this trial');
    }
    return undefined;
  }
}

/** Servers, which serve many trials at once. Only the trace id says whose a span is. */
export class SharedSource implements SpanSource {
  private readonly tracePrefix: string;
  private readonly trials = new Map<string, { inbox: Inbox; isServed: boolean }>();

  /** Every trace id that this run hands out starts with `tracePrefix`. */
  constructor(tracePrefix: string) {
    this.tracePrefix = tracePrefix;
  }

  /** `isServed`: the trial's agent is itself a server. */
  add(inbox: Inbox, isServed: boolean): void {
    this.trials.set(inbox.traceId, { inbox, isServed });
  }

  remove(inbox: Inbox): void {
    this.trials.delete(inbox.traceId);
  }

  inboxes(): Inbox[] {
    return [...this.trials.values()].map(({ inbox }) => inbox);
  }

  inboxOf(span: Span): Inbox | undefined {
    if (span.traceId.startsWith(this.tracePrefix)) return this.trials.get(span.traceId)?.inbox;
    if (!isAgentWork(span)) return undefined;
    for (const { inbox, isServed } of this.trials.values())
      if (isServed && span.startMs >= inbox.openedAt) inbox.sawUnclaimed = true;
    return undefined;
  }
}
