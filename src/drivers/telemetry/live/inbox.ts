import { sleep } from '../../../core/deadline.ts';
import { StepFailure, Unavailable } from '../../../core/errors.ts';
import { keepingSecrets } from '../../../core/secrets/secrets.ts';
import { clip, code } from '../../../core/wording.ts';
import type { Span } from '../../../transcript/events.ts';

const MAX_SPANS = 100_000;
const MAX_MEBIBYTES = 256;
/** Several times the delay that exporters are given, so that a batch on its way is not missed. */
const QUIET_MS = 250;
const POLL_MS = 25;
const AGENT_ATTRIBUTE = /^(gen_ai|llm|ai|openinference|traceloop)\./;

/** Tells an agent's work from that of an HTTP server or a database driver. */
export function isAgentWork({ attributes }: Span): boolean {
  return Object.keys(attributes).some((key) => AGENT_ATTRIBUTE.test(key));
}

/** The spans of one trial, and whether they are all there. Times are by the wall clock, as those of spans are. */
export class Inbox {
  readonly traceId: string;
  readonly openedAt = Date.now();
  /** Batches that are being read, and may hold spans of this trial. */
  arriving = 0;
  /** An agent's span came to the shared endpoint with a trace id that no trial gave it. */
  sawUnclaimed = false;
  private readonly parentId: string;
  private readonly waitMs: number;
  private readonly spans = new Map<string, Span>();
  /** For each parent that has not come, one of its children. */
  private readonly orphans = new Map<string, Span>();
  private mebibytes = 0;
  private lastArrival = 0;
  private lastEnd = 0;
  private turn: { start: number; end: number; flushed: boolean } | undefined;
  private isJudged = false;
  /** The end of the last turn whose spans a step was given. */
  private judgedUpTo = 0;
  private late: Span | undefined;
  private loss: Error | undefined;

  constructor(traceparent: string, waitMs: number) {
    [, this.traceId = '', this.parentId = ''] = traceparent.split('-');
    this.waitMs = waitMs;
  }

  /** False where the span is over a limit. */
  add(span: Span, mebibytes: number): boolean {
    const key = span.traceId + span.id;
    // An exporter that missed our reply sends the batch again.
    if (this.spans.has(key)) return true;
    this.mebibytes += mebibytes;
    if (this.spans.size >= MAX_SPANS || this.mebibytes > MAX_MEBIBYTES) {
      this.loss ??= new StepFailure(
        `the agent's spans are over the limit of ${MAX_SPANS} spans or ${MAX_MEBIBYTES} MiB a trial`,
      );
      return false;
    }
    this.spans.set(key, span);
    this.orphans.delete(key);
    const parentKey = span.traceId + span.parentId;
    const isTop = !/[^0]/.test(span.parentId) || span.parentId === this.parentId;
    if (!isTop && !this.spans.has(parentKey)) this.orphans.set(parentKey, span);
    this.lastArrival = Date.now();
    if (span.endMs > this.lastEnd) this.lastEnd = span.endMs;
    const isOfJudgedTurn = span.endMs >= this.openedAt && span.endMs < this.judgedUpTo;
    if ((this.isJudged || isOfJudgedTurn) && isAgentWork(span)) this.late ??= span;
    return true;
  }

  lose(why: string): void {
    this.loss ??= incomplete(why);
  }

  /** Called by the shared receiver, with this trial's secrets in force. */
  readonly refuseBatch = keepingSecrets((why: string) => this.lose(`a batch was refused: ${clip(why, 200)}`));

  turnBegan(): void {
    this.isJudged = false;
    this.turn = { start: Date.now(), end: Date.now(), flushed: false };
  }

  turnEnded(flushed: boolean): void {
    if (this.turn) this.turn = { ...this.turn, end: Date.now(), flushed };
  }

  /** Waits until the trace looks complete, or the time is up. */
  async settle(signal: AbortSignal): Promise<void> {
    const deadline = (this.turn?.end ?? 0) + this.waitMs;
    while (!this.loss && Date.now() < deadline && !this.looksComplete()) await sleep(POLL_MS, signal);
  }

  /** All spans so far. Throws if some are known to be missing, since half a trace fits any budget. */
  async whole(signal: AbortSignal): Promise<Span[]> {
    if (!this.isJudged) await this.settle(signal);
    if (this.loss) throw this.loss;
    if (this.sawUnclaimed) {
      throw new StepFailure(
        "spans came that belong to no trial; make the turn's `traceparent` the parent of all the agent's work, as passk's clients do",
      );
    }
    const gap = this.isJudged ? undefined : this.gap();
    if (gap) throw incomplete(`${gap} within ${this.waitMs} ms (telemetry.waitMs)`);
    this.isJudged = true;
    this.judgedUpTo = this.turn?.end ?? 0;
    return [...this.spans.values()];
  }

  /** Throws if the spans that a step received turned out to be incomplete. */
  confirm(): void {
    if (this.late) {
      throw incomplete(
        `the span ${code(this.late.name)} came after they were checked; flush before answering`,
      );
    }
    if (this.isJudged && this.loss) throw this.loss;
  }

  private looksComplete(): boolean {
    if (!this.turn || this.spans.size === 0 || this.gap()) return false;
    const { end, flushed } = this.turn;
    // Work that ends well before the answer may have a sibling that is still held back.
    const reachesAnswer = flushed || !this.sharesClock() || this.lastEnd >= end - QUIET_MS;
    return reachesAnswer && Date.now() - Math.max(end, this.lastArrival) >= QUIET_MS;
  }

  private gap(): string | undefined {
    const [orphan] = this.orphans.values();
    if (orphan) return `the parent of the span ${code(orphan.name)} did not come`;
    if (this.arriving > 0) return 'a batch did not finish arriving';
    const { turn } = this;
    const lacksTurn = turn && !turn.flushed && this.sharesClock() && this.lastEnd < turn.start;
    return lacksTurn ? 'no span of the last turn came' : undefined;
  }

  /** An agent under a frozen clock dates its spans before the trial. */
  private sharesClock(): boolean {
    return this.lastEnd >= this.openedAt;
  }
}

function incomplete(why: string): Unavailable {
  return new Unavailable(`the agent's spans are incomplete: ${why}`);
}
