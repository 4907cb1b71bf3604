import { waitAtMost, withDeadline } from '../../../core/deadline.ts';
import { StepFailure } from '../../../core/errors.ts';
import { displayPath } from '../../../core/files.ts';
import { type JsonObject, jsonText } from '../../../core/json.ts';
import { killTrees, sendSignal } from '../../../core/process/process-tree.ts';
import { killAtExit } from '../../../core/process/watchdog.ts';
import { maskOfValues, redact, secretsIn } from '../../../core/secrets/secrets.ts';
import { code } from '../../../core/wording.ts';
import { applyPatch, patchOf } from '../../../core/world/patch.ts';
import { toolError } from '../faults.ts';
import type { HandlerName, HostReply, HostRequest } from '../handler.ts';
import type { Served } from '../toolbox.ts';
import { type Runtime, startRuntime } from './runtimes.ts';

const IS_WINDOWS = process.platform === 'win32';
/** A templated World has a new seed in each trial, so the oldest are dropped. */
const MAX_WORLDS = 16;
/** Each trial may have its own token, so the oldest are dropped. */
const MAX_SECRETS = 100;
const PING_MS = 2000;

/** A trial's World, and the seed that it was made from. */
export interface WorldState {
  seed: JsonObject;
  current: JsonObject;
}

/** A process that runs handlers. Unlike a thread, it can be ended even inside a blocking system call. */
export class HandlerHost {
  /** Resolves once it takes requests, or has ended. */
  readonly started: Promise<unknown>;
  private readonly runtime: Runtime;
  private readonly closed: Promise<unknown>;
  private readonly group: number | undefined;
  private readonly loaded = new Set<string>();
  /** By seed, the World as the process last got it. The least recently used comes first. */
  private readonly worlds = new Map<JsonObject, { slot: number; held: JsonObject }>();
  /** The secrets that trials have sent it. It may print one after that trial has ended. */
  private secrets: string[] = [];
  private onReply: ((reply: HostReply) => void) | undefined;
  private onPong: (() => void) | undefined;
  private ending: string | undefined;

  /** It can run `first`, and any handler with the same runtime key. `onUncaught` receives errors that belong to no call. */
  constructor(first: HandlerName, onUncaught: (what: string) => void) {
    this.runtime = startRuntime(first, {
      onOutput: (stream, line) => process[stream].write(`${this.mask(line)}\n`),
      onReply: (reply) => {
        if (reply.type === 'pong') this.onPong?.();
        else if (reply.type === 'uncaught') onUncaught(this.mask(reply.message));
        else this.onReply?.(reply);
      },
    });
    const child = this.runtime.process;
    this.group = child.pid && -child.pid;
    const forget = this.group ? killAtExit(this.group) : undefined;
    this.closed = new Promise((resolve) => child.once('close', resolve));
    child.on('error', (error) => this.end(`could not be started (${error.message})`));
    child.once('exit', (status, signal) => {
      const how = signal ? `was killed by ${signal}` : `exited with status ${status}`;
      if (this.isAlive && !this.onReply) onUncaught(`a handler's process ${how}`);
      this.end(how);
      if (this.group && !IS_WINDOWS) sendSignal(this.group, 'SIGKILL');
      forget?.();
    });
    this.started = this.ping();
  }

  get isAlive(): boolean {
    return this.ending === undefined;
  }

  /** False where it has ended, or user code keeps it busy. */
  async responds(): Promise<boolean> {
    await this.started;
    const late = (): Error => new Error('no answer');
    return withDeadline(this.ping(), PING_MS, late).then(
      () => this.isAlive,
      () => false,
    );
  }

  async load(handler: HandlerName, timeoutMs: number): Promise<void> {
    const key = `${handler.file}#${handler.name}`;
    if (this.loaded.has(key)) return;
    const shownAs = displayPath(handler.file);
    await withDeadline(this.request({ type: 'load', handler, shownAs }), timeoutMs, () => {
      void this.stop();
      return new StepFailure(`${code(shownAs)} did not load within ${timeoutMs} ms (startTimeoutMs)`);
    });
    this.loaded.add(key);
  }

  /** Throws a StepFailure where the handler is broken. */
  async call(handler: HandlerName, args: JsonObject, { seed, current }: WorldState): Promise<Served> {
    const { slot, held } = this.takeSlot(seed);
    this.worlds.set(seed, { slot, held: current });
    const patch = patchOf(held, current);
    const sent = secretsIn(jsonText([args, patch])).map(({ value }) => value);
    this.secrets = [...new Set([...sent, ...this.secrets])].slice(0, Math.max(MAX_SECRETS, sent.length));
    const reply = await this.request({ type: 'call', handler, args, slot, patch });
    if (reply.type === 'threw') return { reply: toolError('TOOL_ERROR', 500, reply.message) };
    if (reply.type !== 'returned') throw new Error(`a handler's process answered a call with ${reply.type}`);
    const world = applyPatch(current, reply.patch) as JsonObject;
    return { world, reply: { kind: 'value', value: reply.value } };
  }

  async stop(): Promise<void> {
    if (this.isAlive && this.group) killTrees([this.group]);
    this.end('was stopped');
    await waitAtMost(this.closed, 1000);
  }

  private mask(text: string): string {
    return redact(maskOfValues(this.secrets)(text));
  }

  private takeSlot(seed: JsonObject): { slot: number; held?: JsonObject } {
    const isNew = !this.worlds.has(seed);
    if (isNew && this.worlds.size < MAX_WORLDS) return { slot: this.worlds.size };
    const key = isNew ? (this.worlds.keys().next().value as JsonObject) : seed;
    const taken = this.worlds.get(key) ?? { slot: 0 };
    this.worlds.delete(key);
    return taken;
  }

  private ping(): Promise<void> {
    return new Promise((resolve) => {
      this.onPong = resolve;
      this.send({ type: 'ping' });
    });
  }

  private async request(request: HostRequest): Promise<HostReply> {
    const reply = await new Promise<HostReply>((resolve) => {
      this.onReply = resolve;
      this.send(request);
    });
    this.onReply = undefined;
    if (reply.type === 'broken') throw new StepFailure(reply.message, { evidence: reply.stack });
    return reply;
  }

  private send(request: HostRequest): void {
    if (this.ending === undefined) this.runtime.send(request);
    else this.end(this.ending);
  }

  private end(how: string): void {
    this.ending ??= how;
    this.onPong?.();
    this.onReply?.({ type: 'broken', message: `the handler's process ${this.ending}` });
  }
}
