import { AgentFailure, Unavailable } from '../../core/errors.ts';
import { isObject, type Json, type JsonObject, parseJson } from '../../core/json.ts';
import { TOO_DEEP, tooDeepAt } from '../../core/json-text.ts';
import { clip, code, show } from '../../core/wording.ts';
import type { ToolReply, ToolWiring, Usage } from '../../transcript/events.ts';
import type { ToolDescription } from '../gateway/declared.ts';
import type { GatewayDoor } from '../gateway/gateway.ts';
import { askedPauseMs } from '../model/failure.ts';
import type { Meter } from '../model/model.ts';
import type { ModelTraffic } from '../model/proxy/trial.ts';
import type { Inbox } from '../telemetry/live/inbox.ts';
import type { ReusedSource } from '../telemetry/live/source.ts';
import type { ChatMessage } from './chat.ts';
import { wiringOf } from './wiring.ts';

/** What an agent is sent for each user message. See docs/reference/protocol.md. */
export interface Turn {
  v: 1;
  type: 'turn';
  case: string;
  trial: number;
  sessionId: string;
  message: string;
  messages: { role: 'user' | 'assistant'; content: string }[];
  transcript: ChatMessage[];
  context: JsonObject;
  toolUrl: string;
  mcpUrl: string;
  mcpCommand: string[];
  traceparent: string;
  /** Set where a step reads the trial's spans. */
  flushSpans?: true;
}

export interface Reply {
  text: string;
  ttftMs: number;
  latencyMs: number;
  /** The agent exported its spans before it answered. */
  flushed?: true;
  usage?: Usage;
}

/** Is told what happens while a turn is open. */
export interface TurnListener {
  /** Each piece of streamed text, since the turn may end with other text, or with none. */
  text(piece: string): void;
  tools(wiring: ToolWiring): void;
}

/** One trial's use of an agent. */
export interface AgentSession {
  send(turn: Turn, signal: AbortSignal, listener: TurnListener): Promise<Reply>;
  /** The end of what the agent printed during this trial. */
  log(): string;
  /** Ends this trial's use. An agent that is still in a turn is killed. */
  release(): Promise<void>;
}

/** A trial's tools, for an agent that runs inside passk. */
export interface AgentTools {
  offered(): ToolDescription[];
  call(tool: string, args: JsonObject): Promise<ToolReply>;
  /** For a call that is too malformed to be served. */
  refuseUnread(why: string, tool?: string): void;
}

/** How one process reaches the span receiver. */
export interface ProcessTelemetry {
  env: Record<string, string>;
  /** For a reused process whose spans are read. */
  source?: ReusedSource;
  close?(): void;
}

export interface TrialLink {
  spans: {
    inbox: Inbox | undefined;
    forProcess(isReused: boolean, own: Record<string, string> | undefined): ProcessTelemetry;
  };
  door: GatewayDoor;
  /** For an agent with `modelApi`. */
  traffic: ModelTraffic | undefined;
  /** Fills in a template with the trial's variables and these. */
  render(template: Json, names: JsonObject): Json;
  tools: AgentTools;
  meter: Meter;
}

export interface Agent {
  connect(link: TrialLink, signal: AbortSignal): Promise<AgentSession>;
  close(): Promise<void>;
}

export const TURN_EVENTS = new Set<unknown>(['text', 'done', 'error']);
const ANSWER_KEYS = ['content', 'message', 'output', 'answer', 'response', 'reply', 'result'];
export const MAX_REPLY_CHARACTERS = 8 * 1024 * 1024;

export function parseEvent(text: string): JsonObject {
  const event = parseJson(text);
  if (isObject(event)) return event;
  if (tooDeepAt(text) !== undefined) throw new AgentFailure(`the agent sent an event that ${TOO_DEEP}`);
  throw new AgentFailure(`the agent sent an event that is not a JSON object: ${code(text)}`, {
    like: 'not JSON',
  });
}

/** Builds the reply from the events of one turn. The clock starts in the constructor. */
export class ReplyCollector {
  private readonly start = performance.now();
  private streamed = '';
  private ttftMs: number | undefined;
  /** A skipped event that seemed to hold an answer. */
  private misplaced: JsonObject | undefined;
  private readonly listener: TurnListener;

  constructor(listener: TurnListener) {
    this.listener = listener;
  }

  /** Gives the reply once the turn is over. Event types that it does not know are skipped. */
  accept(event: JsonObject): Reply | undefined {
    const elapsed = Math.round(performance.now() - this.start);
    if (event.type === 'error') throw errorOf(event);
    const wiring = wiringOf(event.tools);
    if (wiring) this.listener.tools(wiring);
    if (event.type !== 'text' && event.type !== 'done') {
      if (event.text || event.delta || event.content) this.misplaced ??= event;
      return undefined;
    }
    const text = event.text ?? (event.type === 'done' ? this.streamed : undefined);
    if (typeof text !== 'string')
      throw new AgentFailure(
        `the \`text\` of the agent's \`${event.type}\` event was ${show(text)}, not text`,
      );
    if (event.type === 'done') {
      if ((text || this.streamed).trim() === '') refuseMisplacedAnswer(event, this.misplaced);
      const usage = usageOf(event.usage);
      const { flushMs } = event;
      const flushed = typeof flushMs === 'number' && flushMs >= 0;
      // A user would not have waited for the export.
      const latencyMs = Math.max(this.ttftMs ?? 0, elapsed - (flushed ? Math.round(flushMs) : 0));
      return {
        text: text || this.streamed,
        ttftMs: this.ttftMs ?? latencyMs,
        latencyMs,
        ...(flushed && { flushed }),
        ...(usage && { usage }),
      };
    }
    // White space that keeps a connection open is no answer yet.
    if (text.trim() !== '') this.ttftMs ??= elapsed;
    this.streamed += text;
    if (this.streamed.length > MAX_REPLY_CHARACTERS) throw replyTooLong();
    this.listener.text(text);
    return undefined;
  }
}

export function replyTooLong(): AgentFailure {
  return new AgentFailure(`the agent's reply is over the limit of ${MAX_REPLY_CHARACTERS} characters`);
}

/** An answer under another name would read as an empty one, and pass every `notContains`. */
function refuseMisplacedAnswer(done: JsonObject, skipped: JsonObject | undefined): void {
  if (done.error) throw new AgentFailure(`the agent gave no answer, and an \`error\`: ${show(done.error)}`);
  if (skipped)
    throw new AgentFailure(
      `the agent's only text was in an event of type ${show(skipped.type)}; send it in \`text\` or \`done\``,
    );
  const key = ANSWER_KEYS.find((name) => done[name]);
  if (key)
    throw new AgentFailure(`the agent's \`done\` event has ${code(key)}; the answer belongs in \`text\``);
}

/** A refusal, which may pass with time. */
export class Outage extends Unavailable {
  /** Rate-limited or overloaded. */
  readonly isBusy: boolean;
  /** How long it asked us to wait. */
  readonly pauseMs: number | undefined;

  constructor(message: string, refusal: { status?: Json; retryAfter?: Json; evidence?: string }) {
    super(message, { evidence: refusal.evidence });
    this.isBusy = refusal.status === 429 || refusal.status === 529;
    this.pauseMs = askedPauseMs({ 'retry-after': String(refusal.retryAfter) });
  }
}

/** As the agent reports it. */
export class ModelOutage extends Outage {}

function errorOf({ source, message, status, retryAfter }: JsonObject): Error {
  const why = clip(typeof message === 'string' ? message : 'no message', 500);
  if (source === 'isolation') return new Unavailable(`a tool call could not be tied to its trial: ${why}`);
  if (source === 'setup') return new Unavailable(why, { retry: false });
  if (source === 'model')
    return new ModelOutage(`the agent's model was unavailable: ${why}`, { status, retryAfter });
  const hint = why.startsWith('ToolError:') ? "; a tool's error must be handled, or it ends the turn" : '';
  return new AgentFailure(`the agent reported an error: ${why}${hint}`);
}

function usageOf(usage: Json | undefined): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const isCount = (value: Json | undefined): value is number =>
    Number.isSafeInteger(value) && Number(value) >= 0;
  // A model API's own `usage` can be passed on as it is.
  const inputTokens = usage.inputTokens ?? usage.input_tokens ?? usage.promptTokens ?? usage.prompt_tokens;
  const outputTokens =
    usage.outputTokens ?? usage.output_tokens ?? usage.completionTokens ?? usage.completion_tokens;
  return isCount(inputTokens) && isCount(outputTokens) ? { inputTokens, outputTokens } : undefined;
}
