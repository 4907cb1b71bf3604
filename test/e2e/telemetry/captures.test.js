// The fixtures are request bodies from the official exporters, with real frameworks on a scripted model.
import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { testCases } from '../../support/scripted-table.js';
import {
  agent,
  budget,
  chat,
  delegated,
  handoff,
  request,
  requestOf,
  topology,
} from '../../support/spans.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/otel/${name}`, import.meta.url));
const judge = await startModelServer({ judge: (body) => verdict(JSON.stringify(body).includes('4471')) });
afterAll(judge.close);

describe('captures', () => {
  const captures = [
    ['aisdk7-genai-nested.json', 1100],
    ['aisdk7-genai-nested.pb', 1100],
    ['aisdk7-legacy-nested.json', 1100],
    ['langgraph-openinference-astool.json', 1100],
    ['langgraph-openinference-graph.json', 930, { agentNames: ['orchestrator', 'billing'] }],
    ['openai-agents-openinference-handoff.json', 930],
    ['openai-agents-openinference-handoff.pb', 930],
  ];
  const [graph, flat] = ['langgraph-openinference-graph.json', 'langgraph-traceloop-astool.json'];
  const run = testCases(
    [
      ...captures.flatMap(([file, total, fields]) => [
        {
          name: `${file} at its limits`,
          steps: [
            topology(file, { maxDepth: 1, ...fields }),
            delegated('billing', { fromAgent: 'orchestrator', maxInvocations: 1 }),
            budget('billing', { maxTokens: 820, maxToolCalls: 3 }),
            budget('orchestrator', { maxTokens: total }),
            handoff(),
          ],
        },
        {
          name: `${file} one over`,
          steps: [
            topology(file, { maxDepth: 0, ...fields }),
            delegated('billing', { minInvocations: 2 }),
            budget('billing', { maxTokens: 819, maxToolCalls: 2 }),
            budget('orchestrator', { maxTokens: total - 1 }),
          ],
          failsWith: [
            '1 hop deep',
            'to 1 time,',
            '820 tokens',
            '3 tool calls',
            `${total.toLocaleString('en')} tokens`,
          ],
        },
      ]),
      {
        name: 'graph nodes need agentNames',
        steps: [topology(graph)],
        failsWith: 'not named as one (`orchestrator`)',
      },
      {
        name: 'a misspelt node',
        steps: [topology(graph, { agentNames: ['orchestator', 'billing'] })],
        failsWith: 'mean `orchestrator`?',
      },
      {
        name: 'agentNames that name nothing',
        steps: [topology(graph, { agentNames: ['zzz'] })],
        failsWith: 'not named as one',
      },
      {
        name: 'a listed agent that did not run',
        steps: [topology(graph, { agentNames: ['orchestrator', 'shipping'] })],
      },
      {
        name: 'Traceloop alone',
        steps: [topology(flat), budget('billing', { maxTokens: 9999 })],
        failsWith: 'no span names an agent: set',
      },
    ],
    {
      config: { judge: judge.model('judge') },
      files: Object.fromEntries(
        [...captures.map(([file]) => file), flat].map((file) => [file, fixture(file)]),
      ),
    },
  );

  test.each(captures)('%s has two agents and one hop', (file, total) => {
    expect(run.trial(`${file} at its limits`).delegation).toMatchObject({
      agents: [
        { name: 'orchestrator', invocations: 1, tokens: total },
        { name: 'billing', invocations: 1, tokens: 820, toolCalls: 3 },
      ],
      edges: [{ from: 0, to: 1, count: 1, handoff: total === 930, closesCycle: false }],
    });
  });
});

describe('files', () => {
  const capture = JSON.parse(fixture('aisdk7-genai-nested.json'));
  const protobuf = fixture('aisdk7-genai-nested.pb');
  const spans = capture.resourceSpans.flatMap((each) => each.scopeSpans).flatMap((each) => each.spans);
  const lines = spans.map((span) => JSON.stringify(requestOf([{ spans: [span] }])));
  const pretty = JSON.stringify(capture, null, 2);
  const edited = (from, to) => JSON.stringify(request(agent('a', [chat(5)]))).replace(from, to);
  const readable = {
    'collector.jsonl': `${lines.join('\n')}\n`,
    'crlf-with-logs.json': ['{"resourceLogs":[]}', '', ...lines].join('\r\n'),
    'sent-twice.jsonl': [...lines, ...lines].join('\n'),
    'pretty-bom.json': `\ufeff${pretty}`,
    'base64-ids.json': pretty.replace(/(?<=Id": ")\w+/g, (id) => Buffer.from(id, 'hex').toString('base64')),
    'sent-twice.binpb': Buffer.concat([protobuf, protobuf]),
  };
  const blanks = ['null', '""', '[]'].map((blank, i) => [
    `blank-${i}.json`,
    edited('"intValue":4', `"intValue":${blank}`),
  ]);
  const refused = [
    ['empty.json', '', 'holds no spans'],
    ['none.json', '{"resourceSpans":[]}', 'holds no spans'],
    ['cut.jsonl', `${lines[0]}\n${lines[1].slice(0, 90)}`, 'cut.jsonl:2: not valid JSON'],
    ['comma.json', '{\n"resourceSpans": [],\n}', 'comma.json:3: not valid JSON'],
    [
      'nan.json',
      '{\n"resourceSpans": [\n\nNaN\n],\n"more": "text after it"\n}',
      'nan.json:4: not valid JSON',
    ],
    ['fenced.json', `\`\`\`json\n${pretty}`, 'fenced.json:1: not valid JSON'],
    ['list.json', '[{"name":"a"}]', 'list.json: an OTLP request is an object with `resourceSpans`'],
    ['shape.json', '{"resourceSpans":{}}', '`resourceSpans` must be a list'],
    ['id.json', edited(/"spanId":"\w+"/, '"spanId":"1"'), 'no valid `spanId`'],
    [
      'time.json',
      edited(/"endTimeUnixNano":"\w+"/, '"endTimeUnixNano":"noon"'),
      'no valid `endTimeUnixNano`',
    ],
    ['utf16.json', Buffer.from(`\ufeff${pretty}`, 'utf16le'), 'save it as UTF-8'],
    ['cut.pb', protobuf.subarray(0, -20), 'cut.pb: not OTLP protobuf'],
    ['text.pb', pretty, 'text.pb: not OTLP protobuf'],
    ['binary.json', protobuf, 'binary.json'],
  ];
  testCases(
    [
      ...Object.keys(readable).map((file) => ({
        name: file,
        steps: [topology(file), budget('orchestrator', { maxTokens: 1 })],
        failsWith: 'spent 1,100 tokens',
      })),
      ...refused.map(([file, , message]) => ({
        name: file,
        steps: [topology(file), delegated('billing')],
        failsWith: message,
      })),
      ...blanks.map(([file]) => ({
        name: file,
        steps: [topology(file), budget('a', { maxTokens: 2 })],
        failsWith: 'usage is missing',
      })),
      { name: 'missing', steps: [topology('missing.json')], failsWith: 'missing.json' },
    ],
    { files: { ...readable, ...Object.fromEntries([...refused, ...blanks]) } },
  );
});
