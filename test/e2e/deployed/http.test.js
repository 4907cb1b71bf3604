import { expect, test } from 'vitest';
import { scriptedProject } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';
import { startProvider } from '../model-api/provider.js';
import { ONE_REFUND, REFUND, say, withApp } from './support.js';

const body = { question: '{{turn.message}}' };
const world = { refunds: [] };
const { url, ...app } = await withApp();
const asks = (route, reply, fields) => ({ url: url + route, body, reply, ...fields });
const chats = (route) => ({ url: url + route, protocol: 'openai-chat' });
const hello = [say('hello'), says({ equals: 'You said hello' })];

const sse = (...events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
const [HALF, PART] = [{ t: 'Half' }, { type: 'text-delta', delta: 'Half' }];
const turn = (role, t) => ({ role, t });
/** The app sends each response as it is. Each is a `reply` path, the response, and its failure. */
const BROKEN = {
  'an event named error': ['t', sse(HALF, { event: 'error' }), 'reported an error'],
  'a failed response': ['t', sse(HALF, { type: 'response.failed' }), 'reported an error'],
  "GraphQL's errors": ['t', JSON.stringify({ ...HALF, errors: [{ message: 'died' }] }), 'died'],
  'an abort': ['t', sse(HALF, { choices: [{ finish_reason: 'abort' }] }), 'cut off'],
  'a content filter': ['t', sse(HALF, { choices: [{ finish_reason: 'content_filter' }] }), 'cut off'],
  'no last event': ['[type=text-delta].delta', sse(PART), 'before its `finish` event'],
  'half an event': ['t', `${sse(HALF)}data: {"t":" more`, 'cut off'],
  'text after lines': ['t', '{"t":"Half"}\nInternal Server Error\n', 'cut off'],
};
const WHOLE = {
  'an empty error': ['t', JSON.stringify({ ...HALF, error: { code: 0 } }), 'Half'],
  "a tool's error": ['t', sse({ type: 'tool_result', error: 'timeout' }, HALF), 'Half'],
  'a byte order mark': ['t', `\ufeff${JSON.stringify(HALF)}`, 'Half'],
  'a list of messages': ['t', JSON.stringify([HALF, HALF]), 'Half\nHalf'],
  'the whole conversation': [
    'all[role=bot].t',
    JSON.stringify({ all: [turn('bot', 'Hi'), turn('user', 'x'), turn('bot', 'A'), turn('bot', 'B')] }),
    'A\nB',
  ],
};
const sends = (reply, response) => ({ agent: asks('/raw', reply), variables: { response } });
const SEND = say('{{response}}');

const run = testCases(
  [
    ...[
      asks('/json', 'answer.text'),
      asks('/ndjson', 'piece'),
      asks('/sse', '[type=text-delta].delta'),
      asks('/plain', '$'),
      chats('/chat-whole'),
      chats('/chat-stream'),
    ].map((agent) => ({
      name: new URL(agent.url).pathname,
      agent,
      world,
      repeatCount: 3,
      steps: [REFUND, say('refund slowly'), says({ equals: 'The refund is made' }), ONE_REFUND],
    })),
    ...Object.entries(BROKEN).map(([name, [reply, response, failsWith]]) => ({
      name,
      ...sends(reply, response),
      steps: [SEND, says({ contains: 'Half' })],
      failsWith,
    })),
    ...Object.entries(WHOLE).map(([name, [reply, response, equals]]) => ({
      name,
      ...sends(reply, response),
      steps: [SEND, says({ equals })],
    })),
    {
      name: 'a stream that is quoted',
      ...sends('none', sse({ access_token: 'TOKa8f3k29dk3m5x7' }, { t: 'first' }, { t: 'second' })),
      steps: [SEND, says({ contains: 'Half' })],
      failsWith: 'found nothing',
    },
    {
      name: 'a path that finds nothing',
      agent: asks('/json', 'text'),
      steps: hello,
      failsWith: '`text` found nothing',
    },
    { name: 'a path to a mapping', agent: asks('/json', 'answer'), steps: hello, failsWith: 'not text' },
    {
      name: 'an error in a stream',
      agent: asks('/sse-error', 'delta'),
      steps: hello,
      failsWith: 'model fell over',
    },
    { name: 'a stream that breaks off', agent: chats('/chat-cut'), steps: hello, failsWith: 'cut off' },
    { name: 'no chat completion', agent: chats('/json'), steps: hello, failsWith: 'no chat completion' },
    {
      name: 'a wrapped tool is seen',
      agent: chats('/chat-whole'),
      steps: [say('hello'), { action: 'EXPECT_NO_TOOL_CALL', tool: 'refund' }],
    },
    {
      name: 'another is not',
      agent: chats('/chat-whole'),
      steps: [say('hello'), { action: 'EXPECT_NO_TOOL_CALL', tool: 'erase' }],
      errorsWith: 'cannot see calls of `erase`',
    },
    {
      name: 'sessions',
      agent: asks('/json', 'answer.text', {
        body: { ...body, thread: '{{turn.thread}}' },
        remember: { thread: 'thread' },
      }),
      steps: [say('echo'), say('echo'), { action: 'RESET_SESSION' }, say('echo'), says({ regex: '.' })],
    },
  ],
  app,
);

test('a failure quotes one event of each shape, with no token', () =>
  expect(run.trial('a stream that is quoted').failures[0].evidence).toBe(
    '{"access_token":"***"}\n{"t":"first"}',
  ));

test('cookies and a remembered value last for a session', () => {
  const answers = run
    .trial('sessions')
    .messages.flatMap(({ role, content }) => (role === 'assistant' ? JSON.parse(content) : []));
  const fresh = { body: { thread: null }, cookie: null };
  expect(answers).toMatchObject([fresh, { body: { thread: 't-1' }, cookie: 'sid=1' }, fresh]);
});

test("a completion's usage counts", () =>
  expect(run.trial('/chat-whole').usage).toEqual({ inputTokens: 7, outputTokens: 3 }));

test('an unedited backend works one trial at a time, and with more the report names both fixes', async () => {
  const unedited = await withApp({ env: { UNEDITED: '1' } });
  const agent = { url: `${unedited.url}/json`, body, reply: 'answer.text' };
  const project = scriptedProject(
    [{ name: 'a', agent, world, repeatCount: 3, steps: [REFUND, say('refund slowly'), ONE_REFUND] }],
    unedited,
  );
  expect((await project.run(['--concurrency', '1'])).status).toBe(0);
  const together = await project.run();
  expect(together).toMatchObject({ status: 3, results: { totals: { errored: 3 } } });
  expect(together.summary).toMatch(/withTrial.*--concurrency 1/);
  expect((await project.cli(['doctor'])).stdout).toMatch(/parallel trials will error.*withTrial/s);
});

test("a server's model calls are tied to their trials, and replayed", async (t) => {
  const provider = await startProvider();
  t.onTestFinished(provider.stop);
  const watched = await withApp({ modelApi: { provider: 'openai', baseUrl: provider.url } });
  const agent = { url: `${watched.url}/json`, body, reply: 'answer.text' };
  const project = scriptedProject(
    [{ name: 'a', agent, repeatCount: 4, steps: [say('model {{trial.id}}'), says({ equals: 'done' })] }],
    watched,
  );
  expect((await project.run()).results.totals).toMatchObject({ passed: 4, usage: { inputTokens: 400 } });
  expect(provider.requests.flatMap(({ headers }) => Object.keys(headers))).not.toContain('x-passk-trial');
  provider.stop();
  expect(await project.run(['--baseline', 'passk-results'])).toMatchObject({
    status: 0,
    results: { cases: [{ replayed: true }] },
  });
});

test.for([
  ['reply has no effect', { protocol: 'openai-chat', reply: 'a' }],
  ['remember needs a body', { reply: 'a', remember: { thread: 'id' } }],
  ['under `servers`', { intercept: true }],
])('refused: %s', async ([words, fields]) => {
  const project = scriptedProject([{ name: 'a', agent: { url, ...fields }, steps: hello }]);
  expect(await project.cli(['list'])).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
