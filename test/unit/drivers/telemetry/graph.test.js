import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphOf } from '../../../../src/drivers/telemetry/graph.ts';
import { spansOf } from '../../../../src/drivers/telemetry/otlp.ts';
import { SETTINGS } from '../../../support/properties.js';
import { agent, chat, flatten, requestOf, tool, usage } from '../../../support/spans.js';

const fixture = (name) => readFileSync(new URL(`../../../fixtures/otel/${name}`, import.meta.url));
const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
const outline = ({ agents, invocations, returns }) => ({
  agents: [...agents],
  hops: invocations.map(({ name, caller, depth }) => [caller?.name, name, depth]),
  cycles: returns.size,
});

const { run } = fc.letrec((tie) => ({
  run: fc.record({
    name: fc.constantFrom('a', 'b', 'c', 'd'),
    calls: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 }),
    callees: fc.oneof({ maxDepth: 4 }, fc.constant([]), fc.array(tie('run'), { maxLength: 3 })),
  }),
}));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const tokensIn = ({ calls, callees }) => sum([...calls, ...callees.map(tokensIn)]);
const tokensOf = (name, each) =>
  each.name === name ? tokensIn(each) : sum(each.callees.map((callee) => tokensOf(name, callee)));

test('tokens count once, however often they are recorded', () => {
  const echoes = fc.record({ onAgent: fc.boolean(), second: fc.constantFrom('none', 'inside', 'beside') });
  fc.assert(
    fc.property(run, echoes, (top, { onAgent, second }) => {
      const call = (tokens) =>
        chat(tokens, second === 'inside' ? [chat(tokens, [], { scope: 'other' })] : []);
      const treeOf = (each) =>
        agent(
          each.name,
          [...each.calls.map(call), ...each.callees.map((next) => tool('ask', [treeOf(next)]))],
          {
            attributes: onAgent ? usage(tokensIn(each)) : {},
          },
        );
      const spans = spansOf(requestOf(flatten(treeOf(top))));
      const beside = spans
        .filter(({ name }) => second === 'beside' && name.startsWith('chat'))
        .map((span) => ({ ...span, id: `f${span.id.slice(1)}`, scope: 'other' }));
      const { agents } = graphOf([...spans, ...beside]);
      expect(agents.has(top.name)).toBe(true);
      for (const [name, { tokens }] of agents) expect(tokens).toBe(tokensOf(name, top));
    }),
    SETTINGS,
  );
});

test.each(['aisdk7-legacy-nested', 'langgraph-openinference-graph', 'openai-agents-openinference-handoff'])(
  'neither order nor repeats change the graph of %s',
  (name) => {
    const spans = spansOf(JSON.parse(fixture(`${name}.json`)));
    const read = (some) => outline(graphOf(some, ['orchestrator']));
    const expected = read(spans);
    fc.assert(
      fc.property(shuffled(spans), fc.subarray(spans), (all, again) => {
        expect(read([...again, ...all])).toEqual(expected);
      }),
      { ...SETTINGS, numRuns: Math.ceil(SETTINGS.numRuns / 6) },
    );
  },
);

test('no agent is lost where parents go round in circles', () => {
  const spans = spansOf(requestOf(flatten(...[...'abcdefgh'].map((name) => agent(name)))));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...spans), { minLength: 8, maxLength: 8 }), (parents) => {
      expect(graphOf(spans.map((span, i) => ({ ...span, parentId: parents[i].id }))).agents.size).toBe(8);
    }),
    SETTINGS,
  );
});

function expectSound({ agents }) {
  for (const { tokens, durationMs } of agents.values()) {
    expect(tokens).toBeGreaterThanOrEqual(0);
    expect(durationMs).toBeGreaterThanOrEqual(0);
  }
}

test.each([
  'aisdk7-legacy-nested',
  'aisdk7-genai-nested',
  'langgraph-openinference-graph',
  'openai-agents-openinference-handoff',
])('any value in the attributes of %s gives a graph', (name) => {
  const spans = spansOf(JSON.parse(fixture(`${name}.json`)));
  const keys = [...new Set(spans.flatMap(({ attributes }) => Object.keys(attributes)))];
  const odd = fc.constantFrom(
    '__proto__',
    'constructor',
    '',
    '[null]',
    '{"toString":1}',
    { toString: 1 },
    -1,
    Number.NaN,
    Number.POSITIVE_INFINITY,
  );
  const changes = fc.array(
    fc.tuple(
      fc.constantFrom(...keys),
      fc.oneof(odd, fc.jsonValue({ maxDepth: 2 }), fc.json({ maxDepth: 2 })),
    ),
  );
  fc.assert(
    fc.property(changes, (pairs) => {
      const changed = ({ attributes }) => ({
        ...attributes,
        ...Object.fromEntries(pairs.filter(([key]) => Object.hasOwn(attributes, key))),
      });
      expectSound(graphOf(spans.map((span) => ({ ...span, attributes: changed(span) }))));
    }),
    { ...SETTINGS, numRuns: Math.ceil(SETTINGS.numRuns / 6) },
  );
});
