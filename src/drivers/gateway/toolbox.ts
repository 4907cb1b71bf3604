import { sleep } from '../../core/deadline.ts';
import { AgentFailure, messageOf, Unavailable } from '../../core/errors.ts';
import { MEBIBYTE } from '../../core/http/body.ts';
import { type JsonObject, jsonText, sameJson } from '../../core/json.ts';
import { areSiblings, isNearMiss } from '../../core/near-miss.ts';
import { keepingSecrets } from '../../core/secrets/secrets.ts';
import { code, count, nearest, show } from '../../core/wording.ts';
import { patchOf } from '../../core/world/patch.ts';
import type { ToolCall, ToolReply } from '../../transcript/events.ts';
import type { Transcript } from '../../transcript/transcript.ts';
import { Announcements } from './announcements.ts';
import { argumentsMismatch, isBare, type ToolDescription, undeclared } from './declared.ts';
import { applyFault, type Fault, REFUSALS, toolError } from './faults.ts';
import { PAUSED, type RunOwn } from './own-calls.ts';

/** Every call is kept in the trial's record, which must fit in memory and be read back by `passk report`. */
const MAX_RECORDED_MIB = 32;

/** Stands for the tool of a request whose name cannot be read. */
export const UNNAMED_TOOL = '(unreadable)';

/** Serves every tool that has nothing more specific. */
export const ANY_TOOL = '*';

/** What a mock or a route did with a call. */
export interface Served {
  reply: ToolReply;
  /** The World afterwards, where it may have changed. */
  world?: JsonObject;
  latencyMs?: number;
}

export interface Mock {
  tool: string;
  /** Undefined where the mock does not match the call. */
  serve(call: ToolCall, world: JsonObject): Promise<Served | undefined>;
}

/** Serves a tool for real, where no mock matches. `runOwn` is there where the call came from a client. */
export interface Route {
  (args: JsonObject, signal: AbortSignal, call: { tool: string; runOwn?: RunOwn }): Promise<ToolReply>;
  /** It runs the agent's own function. */
  isOwn?: boolean;
}

export interface ToolboxOptions {
  /** As declared, or else the tools that the case names, with open schemas. */
  tools: ToolDescription[];
  fault: Fault | undefined;
  callLimit: number;
  transcript: Transcript;
  /** How long a reply waits for further calls that were made together with its own. */
  gatherMs: number;
  /** The agent has waited so long for nothing but that. */
  onHeld(ms: number): void;
  /** The agent called something that nothing serves, or with arguments that its schema refuses. */
  onUnserved(message: string, tool: string): void;
  /** The trial cannot go on. */
  onFatal(error: unknown): void;
}

/** One trial's tools: its World, its mocks and routes, its fault, and the calls made so far. */
export class Toolbox {
  readonly calls: ToolCall[] = [];
  /** Requests that may have changed a real system. A trial that sent one must not be run again. */
  readonly realWrites = { count: 0 };
  /** A request came over MCP or from the agent's own code, and not from a client's wrapper. */
  isCalledDirectly = false;
  /** By a backend that was given this trial's header. */
  readonly announced = new Announcements();
  /** How long the agent has waited for replies that were ready. */
  heldMs = 0;
  initialWorld: JsonObject = {};
  world: JsonObject = {};
  private readonly options: ToolboxOptions;
  private readonly descriptions: Map<string, ToolDescription>;
  private readonly mocks: Mock[] = [];
  private readonly routes = new Map<string, Route>();
  private isClosed = false;
  /** Made on first use, since most trials never wait in a tool. */
  private closing: AbortController | undefined;
  /** Calls whose own function waits to be run again, each with the fault that is due to it. */
  private readonly paused = new Map<ToolCall, Fault | undefined>();
  private queue: Promise<unknown> = Promise.resolve();
  private admitted: Promise<unknown> = Promise.resolve();
  private faultedToolCalls = 0;
  private recordedBytes = 0;
  /** Calls whose replies are not ready yet, and since when there has been none. */
  private readonly unready = { count: 0, noneSince: 0 };
  /** When the latest call came, while none of those that came with it has been answered. */
  private group: { lastAt: number } | undefined;

  constructor(options: ToolboxOptions) {
    this.options = options;
    this.descriptions = new Map(options.tools.map((tool) => [tool.name, tool]));
  }

  seed(world: JsonObject): void {
    this.initialWorld = world;
    this.world = world;
  }

  offered(): ToolDescription[] {
    return [...this.descriptions.values()];
  }

  addMock(mock: Mock): void {
    this.mocks.unshift(mock);
    this.describe(undeclared(mock.tool));
  }

  /** A route may bring its own description, which yields only to one that the user declared. */
  addRoute(tool: string, route: Route, description?: Omit<ToolDescription, 'name'>): void {
    this.routes.set(tool, route);
    this.describe({ ...undeclared(tool), ...description });
  }

  /** What would answer this tool: passk, or the agent's own function alone. */
  serving(name = ANY_TOOL): 'passk' | 'own' | undefined {
    const route = this.routes.get(name);
    if (this.mocks.some(({ tool }) => tool === name)) return 'passk';
    return route && (route.isOwn ? 'own' : 'passk');
  }

  /** Records a call that only the model's traffic shows. */
  note(tool: string, args: JsonObject, reply: ToolReply | undefined, together = false): ToolCall | undefined {
    try {
      return Object.assign(
        this.record(tool, args),
        reply && { reply: this.recorded(reply) },
        together && { together },
      );
    } catch (error) {
      if (error !== ENDED) this.options.onFatal(error);
      return undefined;
    }
  }

  /** Calls still under way write nothing more. */
  close(): void {
    this.isClosed = true;
    this.closing?.abort(ENDED);
  }

  private get closed(): AbortSignal {
    this.closing ??= new AbortController();
    if (this.isClosed) this.closing.abort(ENDED);
    return this.closing.signal;
  }

  /** Called from the shared gateway, with the trial's secrets in force. */
  readonly call = keepingSecrets(
    async (tool: string, args: JsonObject, runOwn?: RunOwn, isNested = false): Promise<ToolReply> => {
      try {
        const resumed = [...this.paused.keys()].find(
          (call) => call.tool === tool && sameJson(call.args, args),
        );
        if (resumed) return await this.resume(resumed, runOwn);
        const call = this.record(tool, args);
        if (isNested) call.nested = true;
        const group = this.joinGroup(call);
        // In turn, or a call whose schema is already compiled would overtake an earlier one.
        const refusal = this.admitted.then(() => this.refusal(call));
        this.admitted = refusal.catch(() => {});
        const refused = await refusal;
        if (refused) call.reply = this.recorded(refused);
        this.unready.count++;
        const reply = await Promise.resolve(
          call.reply ?? this.answer(call, this.faultFor(tool), runOwn),
        ).finally(() => {
          this.unready.count--;
          this.unready.noneSince = performance.now();
        });
        await this.gather(group);
        return reply;
      } catch (error) {
        if (error !== ENDED) this.options.onFatal(this.afterWrites(error));
        return toolError('TRIAL_ENDED', 410, messageOf(ENDED));
      }
    },
  );

  /** For a request that is malformed or too large. It is recorded without arguments, so that it counts as a call. */
  readonly refuseUnread = keepingSecrets((why: string, tool: string = UNNAMED_TOOL): void => {
    try {
      this.record(tool, {}).reply = toolError('GATEWAY', 400, why);
      this.options.onUnserved(`a tool call was refused: ${why}`, why);
    } catch (error) {
      if (error !== ENDED) this.options.onFatal(error);
    }
  });

  /** For a reply that the tool's own declaration rules out. */
  readonly refuseReply = keepingSecrets((why: string, tool: string): void =>
    this.options.onUnserved(why, `reply of ${tool}`),
  );

  /** The first call past the limit is kept too, since it may be one that a guardrail forbids. */
  private record(tool: string, args: JsonObject): ToolCall {
    const { callLimit, transcript } = this.options;
    if (this.isClosed) throw ENDED;
    if (this.calls.length <= callLimit)
      this.calls.push(transcript.add('call', this.recorded({ tool, args })));
    if (this.calls.length <= callLimit) return this.calls.at(-1) as ToolCall;
    throw new AgentFailure(`the agent made more than ${count(callLimit, 'tool call')} (toolCallLimit)`);
  }

  private joinGroup(call: ToolCall): { lastAt: number } {
    if (this.group) call.together = true;
    this.group = Object.assign(this.group ?? {}, { lastAt: performance.now() });
    return this.group;
  }

  /** A mock answers at once, often before the next of an agent's parallel calls has arrived. */
  private async gather(group: { lastAt: number }): Promise<void> {
    const leftMs = (): number => group.lastAt + this.options.gatherMs - performance.now();
    while (this.group === group && leftMs() > 0) await sleep(leftMs(), this.closed);
    if (this.group !== group) return;
    this.group = undefined;
    if (this.options.gatherMs === 0 || this.unready.count > 0) return;
    const heldMs = performance.now() - this.unready.noneSince;
    this.heldMs += heldMs;
    this.options.onHeld(heldMs);
  }

  private recorded<Part>(part: Part): Part {
    this.recordedBytes += Buffer.byteLength(jsonText(part));
    if (this.recordedBytes <= MAX_RECORDED_MIB * MEBIBYTE) return part;
    throw new AgentFailure(
      `the agent's tool calls and their replies are over the limit of ${MAX_RECORDED_MIB} MiB`,
    );
  }

  private describe(tool: ToolDescription): void {
    if (tool.name === ANY_TOOL) return;
    const known = this.descriptions.get(tool.name);
    if (!known || (!known.description && isBare(known))) this.descriptions.set(tool.name, tool);
  }

  /** Comes before the fault, so that a call which the real tool would refuse does not use up an `onCall`. */
  private async refusal({ tool, args }: ToolCall): Promise<ToolReply | undefined> {
    const why = await argumentsMismatch(this.descriptions.get(tool) ?? undeclared(tool), args);
    if (!why) return undefined;
    this.options.onUnserved(
      `the arguments of ${code(tool)} do not fit its schema: ${why}`,
      `${tool}: ${why}`,
    );
    return toolError('INVALID_ARGUMENTS', 400, `Invalid arguments for ${tool}: ${why}`);
  }

  private afterWrites(error: unknown): unknown {
    if (!(error instanceof Unavailable) || this.realWrites.count === 0) return error;
    const message = `${error.message}; the trial is not run again, since it has sent a real write`;
    return new Unavailable(message, { retry: false, evidence: error.evidence });
  }

  private faultFor(tool: string): Fault | undefined {
    const { fault } = this.options;
    if (fault?.tool !== tool) return undefined;
    this.faultedToolCalls++;
    return (fault.onCall?.includes(this.faultedToolCalls) ?? true) ? fault : undefined;
  }

  /** A call that pauses stays without a reply. */
  private async answer(call: ToolCall, fault: Fault | undefined, runOwn?: RunOwn): Promise<ToolReply> {
    try {
      call.reply = this.recorded(await this.withFault(call, fault, runOwn));
      return call.reply;
    } catch (error) {
      if (error !== PAUSED) throw error;
      this.paused.set(call, fault);
      return toolError('PAUSED', 409, messageOf(PAUSED));
    }
  }

  private resume(call: ToolCall, runOwn?: RunOwn): Promise<ToolReply> {
    const fault = this.paused.get(call);
    this.paused.delete(call);
    return this.answer(call, fault, runOwn);
  }

  private async withFault(call: ToolCall, fault: Fault | undefined, runOwn?: RunOwn): Promise<ToolReply> {
    const refusal = fault && REFUSALS[fault.mode];
    const served = refusal
      ? { reply: refusal }
      : ((await this.serve(call, call.tool, runOwn)) ?? (await this.serveByDefault(call, runOwn)));
    if (!served) return this.unserved(call);
    const faulted = refusal ?? (fault && applyFault(fault.mode, served.reply));
    if (fault && faulted) call.fault = fault.mode;
    const delayMs = (served.latencyMs ?? 0) + (faulted && fault?.mode === 'SLOW' ? fault.delayMs : 0);
    if (delayMs > 0) await sleep(delayMs, this.closed);
    return faulted ?? served.reply;
  }

  private async serve(call: ToolCall, name: string, runOwn?: RunOwn): Promise<Served | undefined> {
    // One mock at a time, so that parallel calls cannot lose each other's writes.
    const mocked = this.queue.then(() => this.serveByMock(call, name));
    this.queue = mocked.catch(() => {});
    const route = this.routes.get(name);
    return (
      (await mocked) ?? (route && { reply: await route(call.args, this.closed, { tool: call.tool, runOwn }) })
    );
  }

  /** A misspelt mock must not let its tool run for real. */
  private async serveByDefault(call: ToolCall, runOwn?: RunOwn): Promise<Served | undefined> {
    const isMisspelt =
      this.routes.has(ANY_TOOL) &&
      !this.serving(call.tool) &&
      this.mocks.some(({ tool }) => isNearMiss(call.tool, tool) && !areSiblings(call.tool, tool));
    return isMisspelt ? undefined : this.serve(call, ANY_TOOL, runOwn);
  }

  private async serveByMock(call: ToolCall, name: string): Promise<Served | undefined> {
    for (const mock of this.mocks.filter(({ tool }) => tool === name)) {
      const served = await mock.serve(call, this.world);
      if (this.isClosed) throw ENDED;
      if (!served) continue;
      if (served.world && served.world !== this.world) {
        this.options.transcript.add('write', { data: patchOf(this.world, served.world) });
        this.world = served.world;
        call.wrote = true;
      }
      return served;
    }
    return undefined;
  }

  private unserved({ tool, args }: ToolCall): ToolReply {
    const known = [...this.mocks.map((mock) => mock.tool), ...this.routes.keys()];
    const guess = nearest(tool, known);
    this.options.onUnserved(
      known.includes(tool)
        ? `no mock of ${code(tool)} matched the call with ${show(args)}`
        : `the agent called ${code(tool)}, which has no mock${guess ? `; there is one for ${code(guess)}` : ''}`,
      tool,
    );
    return toolError('NO_MOCK', 501, `The tool ${tool} is not available.`);
  }
}

const ENDED = new Error('This trial has ended.');
