import { afterAll, describe, expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { caseFile, Project } from '../../support/project.js';
import { mock, tell } from '../../support/scripted.js';
import { testCases } from '../../support/scripted-table.js';
import {
  agent,
  budget,
  chat,
  delegated,
  given,
  handoff,
  request,
  span,
  tool,
  topology,
  usage,
} from '../../support/spans.js';

const judge = await startModelServer({
  judge: (body) => (JSON.stringify(body).includes('4471') ? verdict(true) : verdict(false, 'No order id.')),
  unreadable: [{ text: 'Looks fine!' }],
});
afterAll(judge.close);

const ask = (name, children, fields) => tool(`ask_${name}`, [agent(name, children, fields)]);
const lead = (...children) => agent('orchestrator', [chat(100), ...children]);
const handedTo = (name, from, children) =>
  span(name, children, {
    attributes: {
      'openinference.span.kind': 'AGENT',
      'graph.node.id': name,
      ...(from && { 'graph.node.parent_id': from }),
    },
  });
const other = { scope: 'other' };
const HOSTILE = 'a"] --> x["<img src=x>\n```\n%%{init}%% @octocat';

const traces = {
  plain: [lead(ask('billing', [chat(200), tool('lookup')], given('Refund order 4471')))],
  cycle: [lead(ask('billing', [chat(200), ask('orchestrator', [chat(50)])]))],
  self: [lead(agent('orchestrator', [chat(50)]))],
  back: [
    handedTo('orchestrator', undefined, [chat(100)]),
    handedTo('billing', 'orchestrator', [chat(200)]),
    handedTo('orchestrator', 'billing', [chat(50)]),
  ],
  transfer: [lead(tool('transfer_to_billing')), agent('billing', [chat(200)])],
  diamond: [lead(ask('billing', [ask('ledger', [chat(10)])]), ask('shipping', [ask('ledger', [chat(10)])]))],
  runaway: [
    lead(
      ask('billing', [
        ask(
          'ledger',
          Array(40)
            .fill([chat(500), tool('lookup')])
            .flat(),
        ),
      ]),
    ),
  ],
  dropped: [lead(ask('billing', [], given('Refund order 4471')), ask('billing', [], given('Refund it')))],
  prompt: [lead(ask('billing', [chat(9, [], given('Refund it')), chat(9, [], given('Found order 4471'))]))],
  redacted: [lead(ask('billing', [], { attributes: { 'input.value': '__REDACTED__' } }))],
  many: [lead(...Array.from({ length: 21 }, (_, i) => ask('billing', [], given(`4471, part ${i}`))))],
  unnamed: [lead(span('invoke_agent', [], { attributes: { 'gen_ai.operation.name': 'invoke_agent' } }))],
  custom: [span('planner', [chat(10), span('writer', [chat(20)])])],
  uncounted: [lead(ask('billing', [chat(200), chat()]), ask('rules'))],
  silent: [lead(ask('billing', [tool('lookup')]))],
  free: [lead(ask('rules', [], { attributes: { 'gen_ai.usage.input_tokens': 0 } }))],
  retried: [lead(chat(undefined, [], { failed: true }))],
  stated: [agent('remote', [ask('billing', [chat(100)])], { attributes: usage(900) })],
  around: [agent('orchestrator', [chat(100, [ask('billing', [chat(undefined, [], other)])])])],
  twice: [
    agent('orchestrator', [
      chat(100, [chat(100, [], other)]),
      chat(70, [], { at: 50 }),
      chat(70, [], { at: 50, ...other }),
    ]),
  ],
  parallel: [agent('orchestrator', [chat(70, [], { at: 5 }), chat(70, [], { at: 5 })])],
  stray: [span('POST /chat', [lead(), chat(400, [], { at: 8 }), tool('lookup', [], { at: 8 })])],
  severed: [agent('orchestrator', [], { ms: 500 }), agent('billing', [], { at: 100, trace: 2 })],
  runs: [agent('orchestrator', [], { ms: 500 }), agent('orchestrator', [], { at: 100, trace: 2 })],
  unended: [agent('orchestrator', [], { ms: -1 })],
  hostile: [lead(agent(HOSTILE, [chat(5)]))],
};
const files = Object.fromEntries(
  Object.entries(traces).map(([name, trees]) => [`${name}.json`, request(...trees)]),
);
const from = (name, fields) => topology(`${name}.json`, fields);
const options = { files, config: { judge: judge.model('judge') } };

describe('ASSERT_AGENT_TOPOLOGY', () => {
  const run = testCases(
    [
      {
        name: 'a cycle',
        steps: [from('cycle')],
        failsWith: 'cycle: `orchestrator` → `billing` → `orchestrator`',
      },
      { name: 'a cycle, allowed', steps: [from('cycle', { allowCycles: true, maxDepth: 2 })] },
      {
        name: 'an allowed cycle has a depth',
        steps: [from('cycle', { allowCycles: true, maxDepth: 1 })],
        failsWith: '2 hops deep',
      },
      {
        name: 'an agent that calls itself',
        steps: [from('self')],
        failsWith: 'cycle: `orchestrator` → `orchestrator`',
      },
      {
        name: 'a handoff and back',
        steps: [from('back')],
        failsWith: 'cycle: `orchestrator` → `billing` → `orchestrator`',
      },
      { name: 'two ways to one agent are no cycle', steps: [from('diamond', { maxDepth: 2 })] },
      { name: 'a nameless agent', steps: [from('unnamed')], failsWith: 'not named as one (`invoke_agent`)' },
      { name: 'no agents', steps: [from('custom')], failsWith: 'no span names an agent' },
      {
        name: 'agentNames',
        steps: [from('custom', { agentNames: ['planner', 'writer'], maxDepth: 0 })],
        failsWith: '`planner` → `writer`',
      },
      {
        name: 'a sub-agent in a trace of its own',
        steps: [from('severed', { maxDepth: 0 })],
        failsWith: 'no span joins them',
      },
      { name: 'two runs at once', steps: [from('runs', { maxDepth: 0 })] },
    ],
    options,
  );

  test('a failure shows the tree', () => {
    expect(run.trial('a cycle').failures[0].evidence).toBe(
      [
        'orchestrator: 350 tokens, 80 ms, 2 tool calls, 2 runs',
        '└─ billing: 250 tokens, 50 ms, 1 tool call',
        '   └─ orchestrator (cycle)',
      ].join('\n'),
    );
  });
});

describe('EXPECT_DELEGATION_TO', () => {
  testCases(
    [
      {
        name: 'between its bounds',
        steps: [from('diamond'), delegated('ledger', { minInvocations: 2, maxInvocations: 2 })],
      },
      {
        name: 'too often',
        steps: [from('diamond'), delegated('ledger', { maxInvocations: 1 })],
        failsWith: '2 times, expected at most 1',
      },
      {
        name: 'not directly',
        steps: [from('diamond'), delegated('ledger', { fromAgent: 'orchestrator' })],
        failsWith: '0 times by',
      },
      {
        name: 'the first agent',
        steps: [from('plain'), delegated('orchestrator')],
        failsWith: '0 times, expected at least 1',
      },
      {
        name: 'by a handoff tool',
        steps: [from('transfer'), delegated('billing', { fromAgent: 'orchestrator' })],
      },
      { name: 'misspelt', steps: [from('plain'), delegated('biling')], failsWith: 'did you mean `billing`?' },
      { name: 'never', steps: [from('plain'), delegated('shipping', { maxInvocations: 0 })] },
      {
        name: 'never, but it was',
        steps: [from('plain'), delegated('billing', { maxInvocations: 0 })],
        failsWith: 'at most 0',
      },
      {
        name: 'never, in another case',
        steps: [from('plain'), delegated('Billing', { maxInvocations: 0 })],
        failsWith: 'mean `billing`?',
      },
      {
        name: 'the latest graph',
        steps: [from('diamond'), from('plain'), delegated('ledger')],
        failsWith: '0 times',
      },
    ],
    options,
  );
});

describe('EXPECT_AGENT_BUDGET', () => {
  const spent = (name, trace, who, tokens) => ({
    name,
    steps: [
      from(trace, { allowCycles: true }),
      budget(who, { maxTokens: tokens }),
      budget(who, { maxTokens: tokens - 1 }),
    ],
    failsWith: `spent ${tokens} tokens`,
  });
  testCases(
    [
      {
        name: 'within',
        steps: [from('plain'), budget('billing', { maxTokens: 200, maxDurationMs: 30, maxToolCalls: 1 })],
      },
      {
        name: 'a runaway further down',
        steps: [from('runaway'), budget('billing', { maxTokens: 900, maxDurationMs: 100, maxToolCalls: 5 })],
        failsWith: ['spent 20,000 tokens', 'took 830 ms', 'made 41 tool calls'],
      },
      spent('all runs add up', 'diamond', 'ledger', 20),
      spent('a cycle counts once', 'cycle', 'orchestrator', 350),
      spent('handing back ends the bill', 'back', 'billing', 200),
      spent('two instrumentations', 'twice', 'orchestrator', 170),
      spent('like calls at once', 'parallel', 'orchestrator', 140),
      spent('a refused call costs nothing', 'retried', 'orchestrator', 100),
      spent('usage on the agent alone', 'stated', 'remote', 900),
      spent('a sub-agent that says it spent nothing', 'free', 'orchestrator', 100),
      {
        name: 'a silent sub-agent',
        steps: [from('silent'), budget('orchestrator', { maxTokens: 999 })],
        failsWith: 'for 1 agent run',
      },
      {
        name: 'it did not run',
        steps: [from('plain'), budget('shipping', { maxToolCalls: 9 })],
        failsWith: 'no span shows `shipping`',
      },
      {
        name: 'no usage',
        steps: [from('uncounted'), budget('rules', { maxTokens: 999 })],
        failsWith: 'instrument the model client',
      },
      {
        name: 'some usage',
        steps: [from('uncounted'), budget('orchestrator', { maxTokens: 999 })],
        failsWith: 'missing on 1 of 3',
      },
      {
        name: 'no usage, within a call that has it',
        steps: [from('around'), budget('orchestrator', { maxTokens: 999 })],
        failsWith: '1 of 2',
      },
      {
        name: 'no usage, and no limit on it',
        steps: [from('uncounted'), budget('billing', { maxToolCalls: 0 })],
      },
      {
        name: 'no end',
        steps: [from('unended'), budget('orchestrator', { maxDurationMs: 999 })],
        failsWith: 'lacks a start or an end',
      },
      {
        name: 'calls under no agent could break it',
        steps: [from('stray'), budget('orchestrator', { maxTokens: 499, maxToolCalls: 0 })],
        failsWith: ['maxTokens cannot be checked', 'maxToolCalls cannot be checked'],
      },
      {
        name: 'calls under no agent fit too',
        steps: [from('stray'), budget('orchestrator', { maxTokens: 500, maxToolCalls: 1 })],
      },
    ],
    options,
  );
});

describe('EXPECT_HANDOFF_CONTEXT', () => {
  testCases(
    [
      { name: 'carried', steps: [from('plain'), handoff()] },
      {
        name: 'dropped in one of two',
        steps: [from('dropped'), handoff()],
        failsWith: 'the judge: No order id.',
      },
      { name: 'found out later', steps: [from('prompt'), handoff()], failsWith: 'the judge: No order id.' },
      { name: 'no content', steps: [from('transfer'), handoff()], failsWith: 'switch on content capture' },
      {
        name: 'redacted',
        steps: [from('redacted'), handoff({ rubricType: 'GUARDRAIL' })],
        failsWith: 'switch on content capture',
      },
      {
        name: 'no such handoff',
        steps: [from('plain'), handoff({ fromAgent: 'triage' })],
        failsWith: '`triage` never delegated',
      },
      { name: 'too many to grade', steps: [from('many'), handoff()], failsWith: 'over the limit of 20' },
    ],
    options,
  );

  describe('with an unreadable verdict', () => {
    testCases([{ name: 'errors', steps: [from('plain'), handoff()], errorsWith: 'judge' }], {
      files,
      config: { judge: judge.model('unreadable'), errorRetries: 0 },
    });
  });
});

describe('live spans beside the gateway', () => {
  const exporter = `
    export default async ({ context, toolUrl }) => {
      for (const name of context.calls) await fetch(toolUrl, { method: 'POST', body: JSON.stringify({ name }) });
      await fetch(process.env.OTEL_EXPORTER_OTLP_ENDPOINT + '/v1/traces', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(context.spans),
      });
      return 'Done.';
    };`;
  const live = (calls, trees, ...steps) => ({
    context: { calls, spans: request(...trees) },
    steps: [mock('lookup'), tell(), { action: 'ASSERT_AGENT_TOPOLOGY', source: 'LIVE' }, ...steps],
  });
  const tools = [tool('lookup'), tool('mcp__shop__lookup'), tool('send_email')];
  const run = testCases(
    [
      { name: 'unmocked', ...live(['lookup'], [lead(ask('billing', tools), tool('transfer_to_billing'))]) },
      {
        name: 'no tool spans',
        ...live(['lookup'], [lead()], budget('orchestrator', { maxToolCalls: 0 })),
        failsWith: 'no span shows them',
      },
      { name: 'no tools', ...live([], [lead()], budget('orchestrator', { maxToolCalls: 0 })) },
      {
        name: 'no spans',
        ...live([], [], delegated('billing')),
        failsWith: 'the agent sent no spans: switch on',
      },
    ],
    {
      files: { 'agent.mjs': exporter },
      config: { agent: { module: 'agent.mjs' }, telemetry: { waitMs: 500 } },
    },
  );

  test('only a working tool that never reached it is warned of', () => {
    const warning = 'The tool `send_email` ran without reaching passk, so it may have had real effects.';
    expect(run.trial('unmocked').warnings).toEqual([warning]);
    expect(run.summary).toContain(warning);
  });
});

test('the comment draws the graph, and a name stays text', async () => {
  const cases = ['back', 'hostile'].map((name) => ({ name, steps: [from(name, { maxDepth: 0 })] }));
  const { summary } = await new Project({ ...files, 'a.case.yaml': caseFile(...cases) }).run();
  const [back, hostile] = summary
    .match(/(?<=^```mermaid\n)[^`]*(?=\n```$)/gm)
    .map((chart) => chart.split('\n  '));
  expect(back).toEqual([
    'flowchart LR',
    'a0["<b>orchestrator</b><br>350 tokens<br>60 ms<br>0 tool calls<br>2 runs"]',
    'a1["<b>billing</b><br>200 tokens<br>20 ms<br>0 tool calls"]',
    'a0 -.->|"hands off"| a1',
    'a1 -.->|"hands off, cycle"| a0',
  ]);
  expect(hostile).toHaveLength(4);
  const [, label] = /^a1\["<b>((?:[\w ]|#\d+;)+)<\/b>/.exec(hostile[2]);
  expect(label.replace(/#(\d+);/g, (_, point) => String.fromCodePoint(point))).toBe(
    HOSTILE.replaceAll('\n', ' '),
  );
});

test('steps that could never fail, or never run, are invalid', async () => {
  const rows = [
    [[delegated('billing')], 'there is none above it'],
    [[from('plain'), delegated('billing', { minInvocations: 0 })], 'always true'],
    [
      [from('plain'), delegated('billing', { minInvocations: 2, maxInvocations: 1 })],
      'is over maxInvocations',
    ],
    [[from('plain'), budget('billing')], 'maxDurationMs'],
    [[from('plain'), handoff()], 'judge'],
    [[from('plain', { source: 'LIVE' })], 'reads no spansFile'],
    [[topology(undefined, { source: 'FILE' })], 'missing key spansFile'],
  ];
  const cases = rows.map(([steps], i) => ({ name: `case ${i}`, steps }));
  const { status, stdout, stderr } = await new Project({ ...files, 'a.case.yaml': caseFile(...cases) }).cli([
    'validate',
  ]);
  expect(status).toBe(2);
  for (const [, message] of rows) expect(stdout + stderr).toContain(message);
});
