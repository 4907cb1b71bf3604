import { beforeAll, expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';

const KEY = 'key-of-the-judge';
const ok = verdict(true);
const refusal = (status, error, headers) => ({
  status,
  headers,
  body: { type: 'error', error: { message: 'No.', ...error } },
});
const loop = [{ calls: [{ name: 'look', args: { id: 1 } }] }, { text: 'Found.' }];
const retryInfo = { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay: '9000s' };
const JUDGES = {
  openai: ['openai', [refusal(429, {}, { 'retry-after': '1' }), ok]],
  azure: ['azure', [ok], '/'],
  target: ['azure', [ok], '/openai/deployments/m/chat/completions?api-version=2024-10-21'],
  anthropic: [
    'anthropic',
    [refusal(529, { type: 'overloaded_error' }), ok],
    '/v1',
    { model: 'claude-sonnet-5-5' },
  ],
  google: ['google', [ok], '/v1beta'],
  object: ['openai-compatible', [ok], '', { structuredOutput: 'json_object' }],
  none: [
    'openai-compatible',
    [{ text: `<think>Hm.</think>\n\`\`\`json\n${ok.text}\n\`\`\`` }],
    '',
    { structuredOutput: 'none' },
  ],
  quota: ['openai', [refusal(429, { type: 'insufficient_quota' })]],
  daily: ['google', [refusal(429, { code: 429, status: 'RESOURCE_EXHAUSTED', details: [retryInfo] })]],
  filter: ['azure', [refusal(400, { code: 'content_filter' })]],
  withheld: ['azure', [{ finish: 'content_filter' }]],
  schema: ['openai-compatible', [refusal(400, { message: 'No json_schema.' })]],
  moved: ['anthropic', [refusal(307, { type: 'moved' }, { location: '/google/messages' })]],
};
const AGENTS = ['openai', 'azure', 'anthropic', 'google'];
let requests;
let run;

beforeAll(async () => {
  const judges = Object.entries(JUDGES);
  const server = await startModelServer(
    Object.fromEntries([
      ...judges.map(([name, [, script]]) => [name, script]),
      ...AGENTS.map((name) => [`agent-${name}`, loop]),
    ]),
  );
  const closed = await startModelServer({});
  const refused = closed.model('gone', { maxRetries: 1 });
  closed.close();
  const steps = [tell({ say: 'Hi' }), { action: 'EXPECT_RESPONSE', inlineRubric: 'Greets.' }];
  run = await scriptedProject([
    ...judges.map(([name, [provider, , path = '', fields]]) => ({
      name,
      steps,
      judge: server.model(name, { provider, apiKey: KEY, baseUrl: server.url(name) + path, ...fields }),
    })),
    { name: 'refused', steps, judge: refused },
    ...AGENTS.map((provider) => ({
      name: `agent-${provider}`,
      agent: { model: server.model(`agent-${provider}`, { provider, apiKey: KEY }) },
      steps: [
        mock('look', { response: 'a parcel' }),
        { action: 'SEND_USER_MESSAGE', message: 'Look' },
        { action: 'EXPECT_TOOL_CALL', tool: 'look', args: { id: 1 } },
      ],
    })),
  ]).run();
  requests = server.requests;
  server.close();
}, 120_000);

const schema = { response_format: { type: 'json_schema' } };
test.each([
  { name: 'openai', path: '/chat/completions', headers: { authorization: `Bearer ${KEY}` }, body: schema },
  { name: 'azure', path: '/openai/v1/chat/completions', headers: { 'api-key': KEY }, body: schema },
  {
    name: 'target',
    path: '/openai/deployments/m/chat/completions?api-version=2024-10-21',
    headers: { 'api-key': KEY },
    body: schema,
  },
  {
    name: 'anthropic',
    path: '/v1/messages',
    headers: { 'x-api-key': KEY },
    body: { output_config: { format: { type: 'json_schema' } } },
  },
  {
    name: 'google',
    path: '/v1beta/models/m:generateContent',
    headers: { 'x-goog-api-key': KEY },
    body: { generationConfig: { responseMimeType: 'application/json' } },
  },
  {
    name: 'object',
    path: '/chat/completions',
    headers: {},
    body: { response_format: { type: 'json_object' } },
  },
  {
    name: 'none',
    path: '/chat/completions',
    headers: {},
    body: expect.not.objectContaining({ response_format: expect.anything() }),
  },
])('$name is asked in its own way', ({ name, path, headers, body }) => {
  expect(run.failures[name]).toEqual([]);
  expect(requests[name].at(-1)).toMatchObject({ path, headers, body });
  expect(run.trials.find(({ variant }) => variant === name).judgeUsage).toEqual({
    inputTokens: 100,
    outputTokens: 20,
  });
});

test.each([
  ['quota', 'HTTP 429: No.'],
  ['daily', 'a wait of 9000 s'],
  ['filter', 'HTTP 400 from its content filter'],
  ['withheld', 'withheld the reply'],
  ['schema', 'see structuredOutput'],
  ['moved', 'HTTP 307'],
])('%s errors the trial after one request', (name, why) => {
  expect(run.failures[name]).toEqual([expect.stringContaining(why)]);
  expect(run.trials.find(({ variant }) => variant === name).outcome).toBe('errored');
  expect(requests[name]).toHaveLength(1);
});

test('a refused connection leaves the run inconclusive', () => {
  expect(run.failures.refused[0]).toContain('ECONNREFUSED');
  expect(run.status).toBe(3);
});

test.each(AGENTS)('the tool loop runs on %s', (provider) => {
  expect(run.failures[`agent-${provider}`]).toEqual([]);
  expect(JSON.stringify(requests[`agent-${provider}`][1].body)).toContain('a parcel');
});
