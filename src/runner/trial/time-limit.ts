import { setMaxListeners } from 'node:events';
import { AgentFailure, StepFailure } from '../../core/errors.ts';
import type { Conversation } from '../../drivers/agent/conversation.ts';

/** A trial's `timeoutMs`, as a signal that says who was late. */
export class TimeLimit {
  /** The most that the steps, or their clean-ups, have used. All of it, only where time ran out. */
  usedMs = 0;
  private readonly timeoutMs: number;
  private readonly conversation: Conversation;
  private readonly runStop: AbortSignal;
  private controller = new AbortController();
  private timer: NodeJS.Timeout | undefined;
  /** Undefined while the limit is not in force. */
  private leftMs: number | undefined;
  private armedAt = 0;
  private waits = 0;

  constructor(timeoutMs: number, conversation: Conversation, runStop: AbortSignal) {
    this.timeoutMs = timeoutMs;
    this.conversation = conversation;
    this.runStop = runStop;
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  abort(reason: unknown): void {
    this.controller.abort(reason);
  }

  /** Clean-ups start it again, since the trial's own time may have run out. */
  start(): void {
    this.stop();
    if (this.signal.aborted && !this.runStop.aborted) this.controller = new AbortController();
    setMaxListeners(0, this.signal);
    this.leftMs = this.timeoutMs;
    this.arm();
  }

  stop(): void {
    clearTimeout(this.timer);
    if (this.leftMs === undefined) return;
    const leftMs = this.leftMs - (this.waits > 0 ? 0 : performance.now() - this.armedAt);
    this.usedMs = Math.max(this.usedMs, Math.floor(this.timeoutMs - Math.max(1, leftMs)));
    this.leftMs = undefined;
  }

  /** Time spent in this work does not count. */
  async offClock<Value>(work: () => Promise<Value>): Promise<Value> {
    clearTimeout(this.timer);
    if (this.waits++ === 0 && this.leftMs !== undefined) this.leftMs -= performance.now() - this.armedAt;
    try {
      return await work();
    } finally {
      this.waits--;
      this.arm();
    }
  }

  /** For time that turns out not to have been the trial's. */
  extend(ms: number): void {
    if (this.leftMs === undefined || this.waits > 0) return;
    clearTimeout(this.timer);
    this.leftMs += ms - (performance.now() - this.armedAt);
    this.arm();
  }

  private arm(): void {
    if (this.leftMs === undefined || this.waits > 0) return;
    this.armedAt = performance.now();
    this.timer = setTimeout(() => this.expire(), Math.max(0, this.leftMs));
  }

  private expire(): void {
    this.usedMs = this.timeoutMs;
    this.abort(this.lateness());
  }

  private lateness(): StepFailure {
    const late = `within the trial's ${this.timeoutMs} ms (timeoutMs)`;
    return this.conversation.isWaiting
      ? new AgentFailure(`the agent did not answer ${late}`)
      : new StepFailure(`the step did not end ${late}`);
  }
}
