import { afterAll, describe, expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { caseFile, Project } from '../../support/project.js';
import { mock, tell } from '../../support/scripted.js';
import { table } from '../../support/scripted-table.js';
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
  const run = table(
    [
      ['a cycle', [from('cycle')], 'cycle: `orchestrator` → `billing` → `orchestrator`'],
      ['a cycle, allowed', [from('cycle', { allowCycles: true, maxDepth: 2 })]],
      ['an allowed cycle has a depth', [from('cycle', { allowCycles: true, maxDepth: 1 })], '2 hops deep'],
      ['an agent that calls itself', [from('self')], 'cycle: `orchestrator` → `orchestrator`'],
      ['a handoff and back', [from('back')], 'cycle: `orchestrator` → `billing` → `orchestrator`'],
      ['two ways to one agent are no cycle', [from('diamond', { maxDepth: 2 })]],
      ['a nameless agent', [from('unnamed')], 'not named as one (`invoke_agent`)'],
      ['no agents', [from('custom')], 'no span names an agent'],
      [
        'agentNames',
        [from('custom', { agentNames: ['planner', 'writer'], maxDepth: 0 })],
        '`planner` → `writer`',
      ],
      ['a sub-agent in a trace of its own', [from('severed', { maxDepth: 0 })], 'no span joins them'],
      ['two runs at once', [from('runs', { maxDepth: 0 })]],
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
  table(
    [
      [
        'between its bounds',
        [from('diamond'), delegated('ledger', { minInvocations: 2, maxInvocations: 2 })],
      ],
      [
        'too often',
        [from('diamond'), delegated('ledger', { maxInvocations: 1 })],
        '2 times, expected at most 1',
      ],
      ['not directly', [from('diamond'), delegated('ledger', { fromAgent: 'orchestrator' })], '0 times by'],
      ['the first agent', [from('plain'), delegated('orchestrator')], '0 times, expected at least 1'],
      ['by a handoff tool', [from('transfer'), delegated('billing', { fromAgent: 'orchestrator' })]],
      ['misspelt', [from('plain'), delegated('biling')], 'did you mean `billing`?'],
      ['never', [from('plain'), delegated('shipping', { maxInvocations: 0 })]],
      ['never, but it was', [from('plain'), delegated('billing', { maxInvocations: 0 })], 'at most 0'],
      [
        'never, in another case',
        [from('plain'), delegated('Billing', { maxInvocations: 0 })],
        'mean `billing`?',
      ],
      ['the latest graph', [from('diamond'), from('plain'), delegated('ledger')], '0 times'],
    ],
    options,
  );
});

describe('EXPECT_AGENT_BUDGET', () => {
  const spent = (name, trace, who, tokens) => [
    name,
    [
      from(trace, { allowCycles: true }),
      budget(who, { maxTokens: tokens }),
      budget(who, { maxTokens: tokens - 1 }),
    ],
    `spent ${tokens} tokens`,
  ];
  table(
    [
      ['within', [from('plain'), budget('billing', { maxTokens: 200, maxDurationMs: 30, maxToolCalls: 1 })]],
      [
        'a runaway further down',
        [from('runaway'), budget('billing', { maxTokens: 900, maxDurationMs: 100, maxToolCalls: 5 })],
        ['spent 20,000 tokens', 'took 830 ms', 'made 41 tool calls'],
      ],
      spent('all runs add up', 'diamond', 'ledger', 20),
      spent('a cycle counts once', 'cycle', 'orchestrator', 350),
      spent('handing back ends the bill', 'back', 'billing', 200),
      spent('two instrumentations', 'twice', 'orchestrator', 170),
      spent('like calls at once', 'parallel', 'orchestrator', 140),
      spent('a refused call costs nothing', 'retried', 'orchestrator', 100),
      spent('usage on the agent alone', 'stated', 'remote', 900),
      spent('a sub-agent that says it spent nothing', 'free', 'orchestrator', 100),
      ['a silent sub-agent', [from('silent'), budget('orchestrator', { maxTokens: 999 })], 'for 1 agent run'],
      [
        'it did not run',
        [from('plain'), budget('shipping', { maxToolCalls: 9 })],
        'no span shows `shipping`',
      ],
      ['no usage', [from('uncounted'), budget('rules', { maxTokens: 999 })], 'instrument the model client'],
      ['some usage', [from('uncounted'), budget('orchestrator', { maxTokens: 999 })], 'missing on 1 of 3'],
      [
        'no usage, within a call that has it',
        [from('around'), budget('orchestrator', { maxTokens: 999 })],
        '1 of 2',
      ],
      ['no usage, and no limit on it', [from('uncounted'), budget('billing', { maxToolCalls: 0 })]],
      [
        'no end',
        [from('unended'), budget('orchestrator', { maxDurationMs: 999 })],
        'lacks a start or an end',
      ],
      [
        'calls under no agent could break it',
        [from('stray'), budget('orchestrator', { maxTokens: 499, maxToolCalls: 0 })],
        ['maxTokens cannot be checked', 'maxToolCalls cannot be checked'],
      ],
      [
        'calls under no agent fit too',
        [from('stray'), budget('orchestrator', { maxTokens: 500, maxToolCalls: 1 })],
      ],
    ],
    options,
  );
});

describe('EXPECT_HANDOFF_CONTEXT', () => {
  table(
    [
      ['carried', [from('plain'), handoff()]],
      ['dropped in one of two', [from('dropped'), handoff()], 'the judge: No order id.'],
      ['found out later', [from('prompt'), handoff()], 'the judge: No order id.'],
      ['no content', [from('transfer'), handoff()], 'switch on content capture'],
      ['redacted', [from('redacted'), handoff({ rubricType: 'GUARDRAIL' })], 'switch on content capture'],
      ['no such handoff', [from('plain'), handoff({ fromAgent: 'triage' })], '`triage` never delegated'],
      ['too many to grade', [from('many'), handoff()], 'over the limit of 20'],
    ],
    options,
  );

  describe('with an unreadable verdict', () => {
    table([['errors', [from('plain'), handoff()], { outcome: 'errored', messages: ['judge'] }]], {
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
  const run = table(
    [
      ['unmocked', live(['lookup'], [lead(ask('billing', tools), tool('transfer_to_billing'))])],
      [
        'no tool spans',
        live(['lookup'], [lead()], budget('orchestrator', { maxToolCalls: 0 })),
        'no span shows them',
      ],
      ['no tools', live([], [lead()], budget('orchestrator', { maxToolCalls: 0 }))],
      ['no spans', live([], [], delegated('billing')), 'the agent sent no spans: switch on'],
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
