// An agent that exports OTLP JSON by itself. The message names how it behaves.
import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { answer, serve } from './client.js';

const id = (bytes) => randomBytes(bytes).toString('hex');
const now = () => `${Date.now()}000000`;

/** An agent's span, and under it a model call of 100 tokens. */
function work(traceparent = `00-${id(16)}--01`) {
  const [, traceId, parent] = traceparent.split('-');
  const span = (name, parentSpanId, attributes) => ({
    traceId,
    spanId: id(8),
    parentSpanId,
    name,
    startTimeUnixNano: now(),
    endTimeUnixNano: now(),
    attributes: Object.entries({ 'operation.name': name, ...attributes }).map(([key, value]) => ({
      key: `gen_ai.${key}`,
      value: typeof value === 'number' ? { intValue: value } : { stringValue: value },
    })),
  });
  const agent = span('invoke_agent', parent, { 'agent.name': 'billing' });
  return [agent, span('chat', agent.spanId, { 'usage.input_tokens': 60, 'usage.output_tokens': 40 })];
}

const batch = (spans) => JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

async function post(body, headers, signal = 'traces') {
  const { OTEL_EXPORTER_OTLP_ENDPOINT: base, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: traces } = process.env;
  const response = await fetch((signal === 'traces' && traces) || `${base}/v1/${signal}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });
  return `${response.status} ${response.headers.get('content-type')} ${await response.text()}`;
}

const send = (spans) => post(batch(spans));
const zipped = (body) => post(gzipSync(body), { 'content-encoding': 'gzip' });
let held;
let earlier;

const moves = {
  whole: (parent) => send(work(parent)),
  own: () => send(work()),
  zipped: (parent) => zipped(batch(work(parent))),
  silent: () => '',
  orphan: (parent) => send(work(parent).slice(1)),
  malformed: () => post('{"resourceSpans":'),
  bomb: () => zipped(Buffer.alloc(65 * 2 ** 20)),
  text: () => post('spans', { 'content-type': 'text/plain' }),
  metrics: () => post('{}', {}, 'metrics'),
  logs: () => post('', { 'content-type': 'application/x-protobuf' }, 'logs'),
  environment: () => JSON.stringify(process.env),
  async resent(parent) {
    const spans = work(parent);
    await send(spans);
    return send(spans);
  },
  async late(parent) {
    const [agent, chat] = work(parent);
    await send([chat]);
    void sleep(600).then(() => send([agent]));
    return '';
  },
  flood(parent) {
    const [{ traceId, spanId }] = work(parent);
    return send(Array.from({ length: 100_003 }, () => ({ traceId, spanId: id(8), parentSpanId: spanId })));
  },
  /** Sends what the last trial held back, and holds back some of its own. */
  async straggle() {
    if (held) await send(held);
    held = work();
    return process.pid.toString();
  },
  hold(parent) {
    held = work(parent);
    return sleep(10, '');
  },
  /** Works in the trace of the process's first trial. */
  stale(parent) {
    earlier ??= parent;
    return send(work(earlier));
  },
  atExit(parent) {
    process.once('beforeExit', () => send(work(parent)));
    return '';
  },
};

async function handler({ message, traceparent }) {
  const replies = [];
  for (const move of message.split(' ')) replies.push(await moves[move](traceparent));
  return replies.join('\n');
}

if (process.env.PORT) {
  createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    response.end(body && (await answer(body, handler)));
  }).listen(Number(process.env.PORT), '127.0.0.1');
} else await serve(handler);
