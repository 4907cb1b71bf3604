// Sends what the scripted agent cannot. Its message is `FACE KIND SIZE`, and it answers with the status and the reply.
import { createInterface } from 'node:readline';
import { gzipSync } from 'node:zlib';

const emit = (event) => console.log(`@@passk ${typeof event === 'string' ? event : JSON.stringify(event)}`);
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
const VALUES = { deep: nested, long: (size) => `"${'x'.repeat(size)}"` };
const JSON_HEADERS = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

async function post(url, body, headers) {
  const response = await fetch(url, { method: 'POST', body, headers: { ...JSON_HEADERS, ...headers } });
  emit({ type: 'done', text: `${response.status} ${await response.text()}` });
}

const spansUrl = `${process.env.OTEL_EXPORTER_OTLP_ENDPOINT}/v1/traces`;
const call = (key, value) => `{"name":"t","${key}":{"v":${value}}}`;
const FACES = {
  tools: (value, { toolUrl }) => post(toolUrl, call('args', value)),
  mcp: (value, { mcpUrl }) =>
    post(mcpUrl, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${call('arguments', value)}}`),
  spans: (value) => post(spansUrl, value),
  // Members of a gzip file follow one another, so this one unpacks to a thousand times the value.
  zipped: (value) =>
    post(spansUrl, Buffer.concat(Array(1000).fill(gzipSync(value))), { 'content-encoding': 'gzip' }),
  event: (value) => emit(`{"type":"done","text":"ok","v":${value}}`),
  answer: (value) => emit({ type: 'done', text: value }),
  stream(value) {
    for (let i = 0; i < 9; i++) emit({ type: 'text', text: value });
    emit({ type: 'done' });
  },
};

emit({ type: 'ready' });
for await (const line of createInterface({ input: process.stdin })) {
  const turn = JSON.parse(line);
  const [face, kind, size] = turn.message.split(' ');
  await FACES[face](VALUES[kind](Number(size)), turn);
}
