import { isUtf8 } from 'node:buffer';
import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { sleep, untilAborted } from '../../../core/deadline.ts';
import { AgentFailure, messageOf, Unavailable } from '../../../core/errors.ts';
import { decoded, MEBIBYTE, readBody } from '../../../core/http/body.ts';
import { isObject, parseJson } from '../../../core/json.ts';
import { keepingSecrets } from '../../../core/secrets/secrets.ts';
import { addUsage, type Usage } from '../../../transcript/events.ts';
import type { Exchange } from '../../../transcript/recording.ts';
import type { Fault } from '../../gateway/faults.ts';
import { outageOf, type RequestFailure } from '../failure.ts';
import { type Meter, RETRIES } from '../model.ts';
import type { Tape } from '../replay/tape.ts';
import { wireOf } from '../wire/table.ts';
import type { Wire } from '../wire/wire.ts';
import { hostOf } from './config.ts';
import { partialReply, refusalOf, THE_MODEL } from './faults.ts';
import { LARGEST_BODY, passedOn, Relay, type Source } from './relay.ts';
import { type ModelCall, refuseCall } from './server.ts';
import { argumentsOf, ToolWatch, type WatchSite } from './tool-watch.ts';

/** Of a reply that is not a model's. */
const LARGEST_RECORDED = 4 * MEBIBYTE;

export interface TrafficSite extends WatchSite, Pick<Meter, 'offClock'> {
  tape: Tape;
  fault: Fault | undefined;
  /** The trial cannot go on. */
  onFatal(error: unknown): void;
}

/** A call whose body has been read. The signal aborts once nobody waits for its reply. */
interface OpenCall extends ModelCall {
  body: Buffer;
  signal: AbortSignal;
}

/** One trial's model calls. Each passes through one chain: record, fault, replay, forward. */
export class ModelTraffic {
  readonly tools: ToolWatch;
  calls = 0;
  hasFaultFired = false;
  usage: Usage | null = null;
  /** To add to the agent's times: less the waits for a busy provider, plus what replayed calls once took. */
  readonly offsetMs = { whole: 0, afterFirstText: 0 };
  private readonly site: TrafficSite;
  private readonly closed = new AbortController();
  private waits = { count: 0, since: 0 };

  constructor(site: TrafficSite) {
    this.site = site;
    this.tools = new ToolWatch(site);
  }

  close(): void {
    this.closed.abort(new Error('this trial has ended'));
    this.tools.turnEnded();
  }

  /** Called from the shared proxy, with the trial's secrets in force. */
  readonly serve = keepingSecrets(async (call: ModelCall): Promise<void> => {
    const { request, response, path } = call;
    const left = new AbortController();
    response.once('close', () => response.writableFinished || left.abort());
    const signal = AbortSignal.any([left.signal, this.closed.signal]);
    try {
      if (call.refusal) throw new Unavailable(call.refusal, { retry: false });
      const open = { ...call, body: await readBody(request, LARGEST_BODY), signal };
      signal.throwIfAborted();
      const wire = wireOf(request.method, path.replace(/\?.*/s, ''));
      await (wire ? this.serveModel(open, wire) : this.serveOther(open));
    } catch (error) {
      if (!signal.aborted) this.site.onFatal(error);
      refuseCall(response, messageOf(error));
    }
  });

  private async serveModel(call: OpenCall, wire: Wire): Promise<void> {
    const { transcript, tape, fault } = this.site;
    const body = parseJson(call.body.toString());
    if (!isObject(body))
      throw new Unavailable("the agent's request to its model was not plain JSON", { retry: false });
    const request = wire.request(body, call.path.replace(/\?.*/s, ''));
    // Its tool calls would come in the reply to another path, and could not be withheld.
    if (
      request.settings.background === true &&
      !request.isStream &&
      request.tools.some((tool) => !tool.isHosted)
    )
      throw new Unavailable(
        'passk cannot watch the tool calls of a `background` request that is not streamed',
        { retry: false },
      );
    this.tools.requested(request);
    this.calls++;
    const mode =
      fault?.tool === THE_MODEL && (fault.onCall?.includes(this.calls) ?? true) ? fault.mode : undefined;
    this.hasFaultFired ||= mode !== undefined;
    const event = transcript.add('model', {
      model: request.model,
      fault: mode,
      replayed: tape.isReplaying || undefined,
    });
    const start = performance.now();
    const exchange = tape.open(call, wire.withoutIds?.(body) ?? body, request);
    if (mode === 'SLOW') await sleep(fault?.delayMs ?? 0, call.signal);
    const relay = new Relay(wire, call.response);
    const refusal = refusalOf(mode, wire, request);
    const real = mode === 'PARTIAL_RESULT' ? new Relay(wire) : relay;
    if (refusal) await relay.take(refusal);
    else await (tape.isReplaying ? this.replay(call, exchange, real) : this.forward(call, exchange, real));
    if (real !== relay) await relay.take(partialReply(wire, request, real.reply.text));
    const calls = [...relay.reply.calls.values()];
    const { usage } = real.reply;
    Object.assign(event, {
      status: relay.head.status,
      durationMs: Math.round(performance.now() - start),
      usage,
      toolCalls: calls.map((asked) => ({ tool: asked.name, args: argumentsOf(asked) })),
    });
    this.usage = addUsage(this.usage, refusal ? { inputTokens: 0, outputTokens: 0 } : usage);
    const why = await this.tools.admit(calls, request);
    if (why) throw new AgentFailure(why, { label: 'unmocked tool' });
    relay.release();
  }

  private async forward(call: OpenCall, exchange: Exchange, relay: Relay): Promise<void> {
    let start = 0;
    const attempt = async (): Promise<RequestFailure | undefined> => {
      start = performance.now();
      const reply = await this.send(call);
      return relay.take({ status: reply.statusCode ?? 0, headers: reply.headers, body: decoded(reply) });
    };
    await this.paced(call, attempt, () => relay.hasBegun);
    const { head, body, said, reply, textAt } = relay;
    const end = performance.now();
    const timing = { ms: Math.round(end - start), afterFirstTextMs: Math.round(end - (textAt ?? end)) };
    this.site.tape.fill(
      exchange,
      { status: head.status, type: head.headers['content-type'] ?? '', body, ...timing },
      said + reply.text,
    );
  }

  /** Waits out an outage, and throws one that remains. Nothing is tried again once the agent has had part of it. */
  private async paced(
    { signal, pacer, api }: OpenCall,
    attempt: () => Promise<RequestFailure | undefined>,
    hasBegun = (): boolean => false,
  ): Promise<void> {
    const outage = (why: string, retry: boolean): Unavailable =>
      new Unavailable(`the agent's model at ${hostOf(api)} was unavailable: ${why}`, { retry });
    let held: string | undefined;
    const guarded = async (): Promise<RequestFailure | undefined> => {
      const failure = await attempt().catch((error): RequestFailure => {
        signal.throwIfAborted();
        return { why: messageOf(error), canRetry: true };
      });
      held = failure?.why;
      return failure && { ...failure, canRetry: failure.canRetry && !hasBegun() };
    };
    const waiting = (wait: () => Promise<void>): Promise<void> => {
      held ??= 'it was busy';
      return this.offClock(wait);
    };
    // The agent's own timeout runs on while passk waits, and it may hide that behind a fallback.
    const onLeft = keepingSecrets(
      () => held && this.site.onFatal(outage(`${held}, and the agent stopped waiting`, true)),
    );
    signal.addEventListener('abort', onLeft);
    const why = await pacer
      .run(guarded, { maxRetries: RETRIES, signal, waiting })
      .finally(() => signal.removeEventListener('abort', onLeft));
    // A stream that broke off has had no second try, so the trial gets one.
    if (why !== undefined) throw outage(why, hasBegun());
  }

  private async replay({ signal }: OpenCall, { reply }: Exchange, relay: Relay): Promise<void> {
    // The agent did not wait for this one when it was recorded.
    if (!reply) return untilAborted(new Promise(() => {}), signal);
    this.offsetMs.whole += reply.ms;
    this.offsetMs.afterFirstText = reply.afterFirstTextMs;
    await relay.take(sourceOf(reply));
  }

  /** Such as embeddings. The reply is only kept, so that a replay needs no provider. */
  private async serveOther(call: OpenCall): Promise<void> {
    const { tape } = this.site;
    const { response, body, signal } = call;
    const exchange = tape.open(call, parseJson(body.toString()) ?? body.toString('base64'));
    if (tape.isReplaying) {
      const reply = exchange.reply ?? (await untilAborted(new Promise<never>(() => {}), signal));
      return void response.writeHead(reply.status, { 'content-type': reply.type }).end(reply.body);
    }
    let reply!: IncomingMessage;
    await this.paced(call, async () => {
      reply = await this.send(call);
      const { statusCode = 0, headers } = reply;
      // Any other refusal may be of a path that the agent merely tries.
      const isDown = statusCode === 429 || (statusCode >= 500 && statusCode !== 501);
      return isDown
        ? outageOf(statusCode, headers, String(await readBody(reply, LARGEST_RECORDED)))
        : undefined;
    });
    const status = reply.statusCode ?? 0;
    const chunks: Buffer[] = [];
    let size = 0;
    reply.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LARGEST_RECORDED) chunks.push(chunk);
    });
    await pipeline(reply, response.writeHead(status, passedOn(reply.headers)));
    const whole = Buffer.concat(chunks);
    if (size > LARGEST_RECORDED || !isUtf8(whole)) return tape.discard();
    tape.fill(exchange, {
      status,
      type: reply.headers['content-type'] ?? '',
      body: whole.toString(),
      ms: 0,
      afterFirstTextMs: 0,
    });
  }

  private send({
    upstream,
    request,
    path,
    body,
    signal,
  }: OpenCall): ReturnType<ModelCall['upstream']['send']> {
    const { method, headers } = request;
    return upstream.send(
      { method, path, headers: passedOn(headers), body: body.length > 0 ? body : undefined },
      signal,
    );
  }

  private async offClock(wait: () => Promise<void>): Promise<void> {
    const { waits } = this;
    if (waits.count++ === 0) waits.since = performance.now();
    try {
      await this.site.offClock(wait);
    } finally {
      if (--waits.count === 0) this.offsetMs.whole -= performance.now() - waits.since;
    }
  }
}

function sourceOf({ status, type, body }: NonNullable<Exchange['reply']>): Source {
  return { status, headers: { 'content-type': type }, body: [body] };
}
