import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphOf } from '../../../../src/drivers/telemetry/graph.ts';
import { decodeRequest } from '../../../../src/drivers/telemetry/otlp.ts';
import { MalformedSpans } from '../../../../src/drivers/telemetry/span.ts';
import { SETTINGS } from '../../../support/properties.js';
import { agent, chat, flatten, requestOf, tool } from '../../../support/spans.js';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/otel/${name}`, import.meta.url));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

async function expectGraphOrRefusal(body, encoding) {
  const spans = await decodeRequest(body, encoding).catch((error) => {
    expect(error).toBeInstanceOf(MalformedSpans);
    return [];
  });
  expectSound(graphOf(spans));
}

function expectSound({ agents }) {
  for (const { tokens, durationMs } of agents.values()) {
    expect(tokens).toBeGreaterThanOrEqual(0);
    expect(durationMs).toBeGreaterThanOrEqual(0);
  }
}

test('damaged protobuf gives a graph or a refusal', async () => {
  const whole = fixture('openai-agents-openinference-handoff.pb');
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(damage, (bytes) => {
      const body = Buffer.from(whole);
      for (const [at, value] of bytes) body[at] = value;
      return expectGraphOrRefusal(body, 'protobuf');
    }),
    SETTINGS,
  );
});

test('protobuf that is cut short is refused', async () => {
  const whole = fixture('aisdk7-genai-nested.pb');
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: whole.length - 1 }), async (length) => {
      await expect(decodeRequest(whole.subarray(0, length), 'protobuf')).rejects.toThrow(MalformedSpans);
    }),
    SETTINGS,
  );
});

test('JSON with any value in any place gives a graph or a refusal', async () => {
  const whole = requestOf(flatten(agent('a', [chat(5), tool('ask', [agent('b', [chat(7)])])])));
  const placesIn = (value) => 1 + (typeof value === 'object' ? sum(Object.values(value).map(placesIn)) : 0);
  await fc.assert(
    fc.asyncProperty(fc.nat(placesIn(whole) - 1), fc.jsonValue({ maxDepth: 2 }), (place, junk) => {
      let at = 0;
      const text = JSON.stringify(whole, (_, value) => (at++ === place ? junk : value));
      return expectGraphOrRefusal(Buffer.from(text), 'json');
    }),
    { ...SETTINGS, numRuns: 3 * SETTINGS.numRuns },
  );
});

test('protobuf that nests past the limit is refused', async () => {
  const varint = (n) => (n < 128 ? [n] : [(n % 128) + 128, ...varint(n >> 7)]);
  const field = (bytes, id) => Buffer.concat([Buffer.from([id * 8 + 2, ...varint(bytes.length)]), bytes]);
  // From an AnyValue in a list, outwards to the request.
  const ids = [...Array(5000).fill([1, 5]).flat(), 2, 9, 2, 2, 1];
  await expect(decodeRequest(ids.reduce(field, Buffer.alloc(0)), 'protobuf')).rejects.toThrow(/depth|nests/);
});
