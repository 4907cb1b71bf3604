import { randomUUID } from 'node:crypto';
import { untilAborted, withDeadline } from '../../core/deadline.ts';
import { AgentFailure, messageOf, Unavailable } from '../../core/errors.ts';
import { type JsonObject, jsonText, unicodeEscaped } from '../../core/json.ts';
import { Child, type ChildOptions } from '../../core/process/child.ts';
import { keepingSecrets } from '../../core/secrets/secrets.ts';
import { EventSplitter } from './events.ts';
import {
  type ProcessTelemetry,
  parseEvent,
  type Reply,
  ReplyCollector,
  TURN_EVENTS,
  type Turn,
  type TurnListener,
} from './protocol.ts';

/** Time to flush telemetry and exit, once stdin is closed. */
const EXIT_GRACE_MS = 1000;

interface Waiter {
  event(event: JsonObject): void;
  fail(error: unknown): void;
}

/** One agent process, spoken to over stdin and stdout. */
export class AgentProcess {
  readonly child: Child;
  readonly env: NodeJS.ProcessEnv;
  readonly telemetry: ProcessTelemetry;
  /** It made a tool call that may have belonged to an earlier trial. */
  mixesTrials = false;
  private turnId: string | undefined;
  /** It sent output between turns, so its output could end up in another trial's turn. */
  private sentOutsideTurn = false;
  private waiter: Waiter | undefined;
  private ending: string | undefined;
  private idle = false;
  /** Listeners run with the secrets of the trial that started the process. This switches to the current trial's. */
  private inTrial = (work: () => void): void => work();
  /** Once a turn has gone wrong, its late answer could be taken for the next one's. */
  private lastReply: Promise<Reply> | undefined;

  constructor(options: ChildOptions, telemetry: ProcessTelemetry) {
    this.telemetry = telemetry;
    this.env = { ...process.env, ...options.env };
    this.child = new Child(options);
    const splitter = new EventSplitter(
      (json) => this.receive(parseEvent(json)),
      (text) => this.child.addToLog(text),
    );
    const reading = (read: () => void): void => {
      try {
        this.inTrial(read);
      } catch (error) {
        this.waiter?.fail(error);
      }
    };
    this.child.process.stdout.on('data', (chunk: string) => reading(() => splitter.push(chunk)));
    void this.child.ended.then((how) => {
      reading(() => splitter.flush());
      this.ending = how;
      this.inTrial(() => this.waiter?.fail(this.crash()));
    });
  }

  /** Alive and between turns, so that another trial can have it. */
  get reusable(): boolean {
    return (
      this.idle && !this.sentOutsideTurn && this.ending === undefined && this.child.process.exitCode === null
    );
  }

  async ready(timeoutMs: number, signal: AbortSignal): Promise<void> {
    const late = (): Error =>
      new Error(`it did not print \`@@passk {"type":"ready"}\` within ${timeoutMs} ms (startTimeoutMs)`);
    let reported: string | undefined;
    const greeted = this.until((event) => {
      if (event.type === 'error') {
        reported = String(event.message);
        throw new Error(reported);
      }
      return event.type === 'ready' || undefined;
    }, signal);
    try {
      await withDeadline(greeted, timeoutMs, late);
    } catch (error) {
      const why = reported ?? (this.ending ? `it ${this.ending}` : messageOf(error));
      await this.stop();
      signal.throwIfAborted();
      throw new Unavailable(`the agent would not start: ${why}`, { evidence: this.child.log() });
    }
  }

  /** Fails as the last turn did, where that one failed. */
  async send(turn: Turn, signal: AbortSignal, listener: TurnListener): Promise<Reply> {
    await this.lastReply;
    const collector = new ReplyCollector(listener);
    const reply = this.until((event) => collector.accept(event), signal);
    this.lastReply = reply;
    this.turnId = randomUUID();
    this.child.process.stdin.write(`${asciiJson({ ...turn, turnId: this.turnId })}\n`);
    return reply;
  }

  stop(): Promise<void> {
    this.telemetry.close?.();
    this.child.process.stdin.end();
    return this.child.stop(this.idle ? EXIT_GRACE_MS : 0);
  }

  private receive(event: JsonObject): void {
    if (event.type === 'error' && event.source === 'isolation') this.mixesTrials = true;
    const isStray = !this.waiter || (event.turnId ?? this.turnId) !== this.turnId;
    if (!isStray) this.waiter?.event(event);
    else if (TURN_EVENTS.has(event.type)) this.sentOutsideTurn = true;
  }

  private async until<Value>(
    accept: (event: JsonObject) => Value | undefined,
    signal: AbortSignal,
  ): Promise<Value> {
    if (this.ending) throw this.crash();
    this.idle = false;
    this.inTrial = keepingSecrets((work) => work());
    const outcome = new Promise<Value>((resolve, fail) => {
      const event = (received: JsonObject): void => {
        const value = accept(received);
        if (value === undefined) return;
        this.idle = true;
        this.waiter = undefined;
        resolve(value);
      };
      this.waiter = { event, fail };
    });
    try {
      return await untilAborted(outcome, signal);
    } finally {
      this.waiter = undefined;
    }
  }

  private crash(): AgentFailure {
    return new AgentFailure(`the agent ${this.ending} before it answered`, { evidence: this.child.log() });
  }
}

/** Survives any encoding of the agent's stdin, and readers that split lines at U+2028. */
function asciiJson(value: unknown): string {
  return unicodeEscaped(jsonText(value), /[^ -~]/g);
}
