import { describe } from 'vitest';
import { mock } from '../../support/scripted.js';
import { testCases } from '../../support/scripted-table.js';
import {
  agent,
  budget,
  chat,
  delegated,
  flatten,
  request,
  span,
  tool,
  topology,
} from '../../support/spans.js';
import { FILES, send } from '../client/support.js';

const ask = (name, children = [chat(10)]) => tool(`ask_${name}`, [agent(name, children)]);
const lead = (...children) => agent('orchestrator', [chat(100), ...children]);
const never = (name, fields) => delegated(name, { maxInvocations: 0, ...fields });
const asksForTools = chat(10, [], { attributes: { 'llm.finish_reason': 'tool_calls' } });

describe("Tempo's exports", () => {
  const groups = flatten(lead(ask('billing')));
  const base64 = (hex) => Buffer.from(hex, 'hex').toString('base64');
  const inBase64 = groups.map(({ scope, spans: [each] }) => ({
    scope,
    spans: [
      {
        ...each,
        ...Object.fromEntries(['traceId', 'spanId', 'parentSpanId'].map((key) => [key, base64(each[key])])),
        status: {},
      },
    ],
  }));
  const older = groups.map(({ scope, spans }) => ({ instrumentationLibrary: scope, spans }));
  const trace = { resourceSpans: [{ scopeSpans: inBase64 }] };
  const files = {
    'v1.json': { batches: [{ scopeSpans: inBase64 }] },
    'v2.json': { trace, metrics: {} },
    'grafana.json': { batches: [{ instrumentationLibrarySpans: older }] },
    'mixed.json': {
      resourceSpans: [{ scopeSpans: groups.slice(0, 2) }, { instrumentationLibrarySpans: older.slice(2) }],
    },
  };
  testCases(
    [
      ...Object.keys(files).map((name) => ({
        name,
        steps: [topology(name, { maxDepth: 0 }), budget('orchestrator', { maxTokens: 109 })],
        failsWith: ['`orchestrator` → `billing`', 'spent 110 tokens'],
      })),
      { name: 'a partial trace', steps: [topology('partial.json')], failsWith: 'only part of the trace' },
    ],
    { files: { ...files, 'partial.json': { trace, status: 'PARTIAL', message: 'Too large' } } },
  );
});

describe('an upper bound needs evidence', () => {
  const traces = {
    plain: [lead(ask('billing'), ask('tier1'), ask('agent_a'), ask('reader'))],
    accented: [lead(ask('re\u0301gie'))],
    pipeline: [span('POST /chat', [lead(), agent('admin', [chat(10)])])],
    remote: [lead(tool('transfer_to_admin'))],
    custom: [span('planner', [chat(10), span('writer')])],
    untraced: [agent('orchestrator', [asksForTools, asksForTools, chat(10)])],
    structured: [agent('orchestrator', [asksForTools])],
    streaming: [agent('orchestrator', [chat(10, [], { ms: 5000 })], { ms: 6 })],
  };
  const from = (name, fields) => topology(`${name}.json`, fields);
  testCases(
    [
      ...['biling', 'billling', 'billnig', 'billings', 'bulling'].map((name) => ({
        name: `never ${name}`,
        steps: [from('plain'), never(name)],
        failsWith: 'did you mean `billing`?',
      })),
      {
        name: 'a misspelt caller',
        steps: [from('plain'), never('billing', { fromAgent: 'orchestartor' })],
        failsWith: 'did you mean `orchestrator`?',
      },
      {
        name: 'names that are only alike',
        steps: [from('plain'), never('tier2'), never('agent_b'), never('leader')],
      },
      {
        name: 'a like name that the case also uses',
        steps: [from('plain'), delegated('billing'), never('billings')],
      },
      {
        name: 'never, in another Unicode form',
        steps: [from('accented'), never('régie')],
        failsWith: 'expected at most 0',
      },
      {
        name: 'once, in another Unicode form',
        steps: [from('accented'), delegated('régie'), budget('régie', { maxTokens: 10 })],
      },
      {
        name: 'it ran next, with no link',
        steps: [from('pipeline'), never('admin')],
        failsWith: '`admin` ran after `orchestrator`',
      },
      { name: 'nothing comes back to the first agent', steps: [from('pipeline'), never('orchestrator')] },
      {
        name: 'a handoff to an agent with no spans',
        steps: [from('remote'), never('admin')],
        failsWith: '`transfer_to_admin`',
      },
      {
        name: 'a misspelt name in agentNames',
        steps: [from('custom', { agentNames: ['planner', 'writter'], maxDepth: 0 })],
        failsWith: 'did you mean `writer`?',
      },
      {
        name: 'tools that left no span',
        steps: [from('untraced'), budget('orchestrator', { maxToolCalls: 1 })],
        failsWith: 'maxToolCalls cannot be checked',
      },
      {
        name: 'an answer given as a tool call',
        steps: [from('structured'), budget('orchestrator', { maxToolCalls: 0 })],
      },
      {
        name: "a call that outlasts its agent's span",
        steps: [from('streaming'), budget('orchestrator', { maxDurationMs: 100 })],
        failsWith: 'took 5,005 ms',
      },
    ],
    {
      files: Object.fromEntries(
        Object.entries(traces).map(([name, trees]) => [`${name}.json`, request(...trees)]),
      ),
    },
  );
});

describe('live spans', () => {
  // Its message lists the tools to call. The spans show only that it asked billing.
  const source = `
    import { randomBytes } from 'node:crypto';
    import { serve } from './client.js';
    await serve(async ({ message, traceparent, toolUrl }) => {
      for (const tool of JSON.parse(message))
        await fetch(toolUrl, { method: 'POST', body: JSON.stringify({ name: tool, args: {} }) });
      const [, traceId, parent] = traceparent.split('-');
      const [prefix, now] = [randomBytes(4).toString('hex'), Date.now() + '000000'];
      const spans = ${JSON.stringify(flatten(lead(ask('billing'))).flatMap(({ spans }) => spans))}.map((span) => ({
        ...span,
        traceId,
        spanId: prefix + span.spanId.slice(8),
        parentSpanId: span.parentSpanId ? prefix + span.parentSpanId.slice(8) : parent,
        startTimeUnixNano: now,
        endTimeUnixNano: now,
      }));
      await fetch(process.env.OTEL_EXPORTER_OTLP_ENDPOINT + '/v1/traces', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }),
      });
      return 'Done';
    });`;
  const live = { action: 'ASSERT_AGENT_TOPOLOGY', source: 'LIVE' };
  const calling = (times) => send(JSON.stringify(Array(times).fill('lookup')));
  const lookup = mock('lookup', { response: 'ok' });
  testCases(
    [
      {
        name: 'only the delegating tool has spans',
        steps: [lookup, calling(5), live, budget('orchestrator', { maxToolCalls: 5 })],
        failsWith: 'maxToolCalls cannot be checked',
      },
      {
        name: 'the limit has room for the rest',
        steps: [lookup, calling(5), live, budget('orchestrator', { maxToolCalls: 6 })],
      },
      {
        name: 'a bound on a graph from before the last message',
        steps: [
          calling(0),
          live,
          calling(0),
          delegated('billing'),
          delegated('billing', { maxInvocations: 1 }),
          budget('billing', { maxTokens: 10 }),
        ],
        failsWith: ['before the last message', 'before the last message'],
      },
    ],
    {
      files: { ...FILES, 'live.mjs': source },
      config: { agent: { command: [process.execPath, 'live.mjs'] }, telemetry: { waitMs: 30_000 } },
    },
  );
});
