import { Unavailable } from '../../../core/errors.ts';
import { hashOf } from '../../../core/hash.ts';
import {
  childOf,
  isObject,
  type Json,
  type JsonObject,
  jsonText,
  mapStrings,
  readJson,
  stringsIn,
} from '../../../core/json.ts';
import { compileRegex } from '../../../core/match/regex.ts';
import { randomHex } from '../../../core/random.ts';
import { isOrdinary } from '../../../core/secrets/credentials.ts';
import type { Mask } from '../../../core/secrets/mask.ts';
import { redact, registerTrialSecret } from '../../../core/secrets/secrets.ts';
import type { Exchange, ModelChange, RecordedTrial, Seen } from '../../../transcript/recording.ts';
import type { Model, ModelReply, ModelRequest } from '../model.ts';
import type { ModelCall } from '../proxy/server.ts';
import { listAt, type WireRequest } from '../wire/wire.ts';
import { changesFrom } from './changes.ts';
import { type Period, withoutTimes } from './current-time.ts';
import { destinationOf } from './destination.ts';

/** Labels for the provider's own use, which frameworks fill with new ids. The model never sees them. */
const LABELS = ['metadata', 'user', 'safety_identifier', 'prompt_cache_key'];
const LAST_MESSAGE_CHARACTERS = 4000;

/** A trial's model exchanges. It records them, or plays those of an earlier trial. */
export class Tape {
  /** The trial's and its sessions' ids come from it, since a prompt may hold them. */
  readonly seed: string;
  /** The variables that held the keys of its calls. */
  readonly keys = new Set<string>();
  /** Set once a request has no recording. */
  changes: ModelChange[] | undefined;
  private readonly recorded: RecordedTrial | undefined;
  /** Recorded so far or, in a replay, still to be asked for. */
  private readonly exchanges: Exchange[];
  private readonly seenKeys = new Set<string>();
  private said = '';
  private isWhole = true;

  constructor(recorded?: RecordedTrial) {
    this.recorded = recorded;
    this.seed = recorded?.seed ?? randomHex(16);
    this.exchanges = [...(recorded?.exchanges ?? [])];
  }

  get isReplaying(): boolean {
    return this.recorded !== undefined;
  }

  /** Whether the trial made exactly the recorded requests. It may leave out one that was never answered. */
  get hasMatched(): boolean {
    return !this.changes && this.exchanges.every(({ reply }) => !reply);
  }

  /** For a request through the proxy. In a replay, it throws where there is no recording of it. */
  open(call: ModelCall, body: Json, view?: WireRequest): Exchange {
    const { text, keys } = destinationOf(call);
    this.noteKeys(keys);
    const plain = this.plain(call.api.ignore);
    const sent = mapStrings(withoutLabels(body), plain);
    const upstream = plain(text);
    const key = hashOf([call.request.method, upstream, sent, fieldOrders(sent)], 32);
    return this.exchange(key, view && seenOf(view, sent, upstream, plain));
  }

  fill(exchange: Exchange, reply: Exchange['reply'], said = ''): void {
    exchange.reply = reply;
    this.said += said;
  }

  /** Something happened that a replay could not repeat. */
  discard(): void {
    this.isWhole = false;
  }

  /** For passk's own requests: the judge's and a persona's. */
  async ask(model: Model, request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    const { apiKey, headers, timeoutMs, maxRetries, ...config } = model.config;
    const exchange = this.exchange(hashOf(mapStrings([config, request] as Json, this.plain([])), 32));
    if (this.recorded) return readJson(exchange.reply?.body ?? 'null') as unknown as ModelReply;
    const reply = await model.ask(request, signal);
    const body = jsonText({ ...reply, messages: [], usage: undefined, latencyMs: 0 });
    this.fill(
      exchange,
      { status: 200, type: 'application/json', body, ms: 0, afterFirstTextMs: 0 },
      reply.text,
    );
    return reply;
  }

  /** Undefined where the agent called no model, or a reply holds something that must not be stored. */
  finish(outcome: RecordedTrial['outcome'], masks: readonly Mask[]): RecordedTrial | undefined {
    const mask = (text: string): string => masks.reduce((masked, each) => each(masked), redact(text));
    const replies = [this.said, ...this.exchanges.map(({ reply }) => reply?.body ?? '')];
    if (
      !this.isWhole ||
      !this.exchanges.some(({ seen }) => seen) ||
      replies.some((text) => mask(text) !== text)
    )
      return undefined;
    const exchanges = this.exchanges.map((exchange) => ({
      ...exchange,
      seen: exchange.seen && (mapStrings(exchange.seen, mask) as Seen),
    }));
    return { seed: this.seed, outcome, ...sinceStart(), exchanges };
  }

  private exchange(key: string, seen?: Seen): Exchange {
    const { exchanges, recorded } = this;
    if (!recorded) {
      exchanges.push({ key, seen });
      return exchanges.at(-1) as Exchange;
    }
    const index = exchanges.findIndex((exchange) => exchange.key === key);
    if (index >= 0) return exchanges.splice(index, 1)[0] as Exchange;
    this.changes ??= seen
      ? changesFrom(
          exchanges.flatMap((exchange) => exchange.seen ?? []),
          seen,
        )
      : [];
    throw new Unavailable('a model request has no recording', { retry: false });
  }

  /** Takes out of a request's text what may differ from run to run. A replayed reply may quote the time of its recording. */
  private plain(ignore: string[]): (text: string) => string {
    const periods = [sinceStart(), ...(this.recorded ? [this.recorded] : [])];
    const patterns = ignore
      .map((pattern) => compileRegex(pattern))
      .map(({ source, flags }) => new RegExp(source, `${flags.replace('g', '')}g`));
    return (text) =>
      withoutTimes(
        patterns.reduce((kept, pattern) => kept.replace(pattern, '(ignored)'), redact(text)),
        periods,
      );
  }

  /** A key may come from the agent's own files, where passk has not seen it. */
  private noteKeys(values: string[]): void {
    if (values.every((value) => this.seenKeys.has(value))) return;
    for (const value of values) {
      this.seenKeys.add(value);
      if (!isOrdinary(value)) registerTrialSecret(value);
    }
    for (const [name, value = ''] of Object.entries(process.env))
      if (values.includes(value) && /^(?!INPUT_)\w*(KEY|TOKEN|SECRET)\w*$/i.test(name)) this.keys.add(name);
  }
}

/** An agent may read the clock once, as its process starts. */
function sinceStart(): Period {
  return { from: Math.floor(performance.timeOrigin), until: Date.now() + 1000 };
}

function withoutLabels(body: Json): Json {
  return isObject(body)
    ? Object.fromEntries(Object.entries(body).filter(([key, value]) => !isLabel(key, value)))
    : body;
}

/** A provider refuses one that is not text. */
function isLabel(key: string, value: Json): boolean {
  const values = key === 'metadata' && isObject(value) ? Object.values(value) : [value];
  return LABELS.includes(key) && values.every((item) => item === null || typeof item === 'string');
}

/** A model writes a schema's fields in their order. No other order of keys counts. */
function fieldOrders(value: Json): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  const own = isObject(value) && isObject(value.properties) ? [Object.keys(value.properties)] : [];
  const keys = Array.isArray(value) ? [...value.keys()] : Object.keys(value).sort();
  return [...own, ...keys.flatMap((key) => fieldOrders(childOf(value, key) ?? null))];
}

function seenOf(
  { model, system, tools, settings }: WireRequest,
  sent: Json,
  upstream: string,
  plain: (text: string) => string,
): Seen {
  const lines = (value: Json): string[] => [...stringsIn(value)].map(([text]) => text);
  const last = ['messages', 'input', 'contents'].flatMap((key) => listAt(sent, key)).at(-1) ?? null;
  const toolLines = tools.flatMap(({ name, description, parameters }) => [
    `${name}: ${description}`,
    `${name}(${jsonText(parameters ?? {})})`,
  ]);
  const settingLines = Object.entries(withoutLabels(settings) as JsonObject).map(
    ([key, value]) => `${key}: ${jsonText(value)}`,
  );
  return {
    model: plain(model),
    system: plain(system),
    tools: plain(toolLines.join('\n')),
    settings: plain(settingLines.sort().join('\n')),
    upstream,
    conversation: lines(last).join('\n').slice(0, LAST_MESSAGE_CHARACTERS),
  };
}
