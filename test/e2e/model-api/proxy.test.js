import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { caseFields, testOutcomes } from '../../support/expectations.js';
import { caseFile, Project } from '../../support/project.js';
import { startProvider } from './provider.js';
import { DONE, KEY, KEYS, LOOKUP, modelProject, ONE_AT_A_TIME, say, WAYS } from './support.js';

/** Runs the cases together, with a test for each. */
function testModelCases(cases, trouble) {
  const run = { trial: (name) => run.trials.find(({ variant }) => variant === name) };
  beforeAll(async () => {
    run.provider = await startProvider(trouble);
    run.project = modelProject(
      run.provider,
      cases.map((each) => ({ name: each.name, ...caseFields(each) })),
      { errorRetries: 0 },
    );
    Object.assign(run, await run.project.run(['--concurrency', '2'], KEYS));
  });
  afterAll(() => run.provider.stop());
  testOutcomes(cases, run);
  return run;
}

const modelCalls = ({ events }) => events.filter(({ type }) => type === 'model');
const real = (tool) => ({ action: 'PASSTHROUGH_TOOL', tool });

describe('each format', () => {
  const run = testModelCases(
    WAYS.flatMap(({ title, ...context }) => [
      { name: title, context, steps: [LOOKUP, say('use lookup'), DONE] },
      {
        name: `${title}, a real tool`,
        context,
        steps: [
          real('send_email'),
          say('use send_email'),
          DONE,
          { action: 'EXPECT_TOOL_CALL_COUNT', tool: 'send_email', equals: 1 },
        ],
      },
    ]),
  );

  test.each(WAYS)('$title gives the model, the tokens and the tool calls', ({ title }) => {
    const usage = { inputTokens: 100, outputTokens: 10 };
    expect(run.trial(title)).toMatchObject({
      usage: { inputTokens: 200, outputTokens: 20 },
      calls: [{ tool: 'lookup' }],
    });
    expect(modelCalls(run.trial(title))).toMatchObject([
      { model: 'm', usage, toolCalls: [{ tool: 'lookup', args: { id: '7' } }] },
      { model: 'm', usage, toolCalls: [] },
    ]);
    expect(run.trial(`${title}, a real tool`).calls).toMatchObject([
      { args: { id: '7' }, reply: { kind: 'value' } },
    ]);
  });

  test('the key reaches the provider, whose host the log names, and no output', async () => {
    expect(run.provider.requests.every(({ headers }) => Object.values(headers).join().includes(KEY))).toBe(
      true,
    );
    expect(run.stdout).toContain(`forwarded to ${new URL(run.provider.url).host}`);
    for (const file of ['trials.jsonl', 'recordings.json', 'report.html'])
      expect(run.project.read(`passk-results/${file}`)).not.toContain(KEY);
    const { stdout } = await run.project.cli(['show', 'chat']);
    expect(stdout).toMatch(/model +m: 100 tokens in, 10 out, .*asked for lookup/);
  });
});

describe('a tool that passk cannot mock', () => {
  const run = testModelCases([
    ...WAYS.filter(({ stream, format }) => stream || format === 'chat').map(({ title, ...context }) => ({
      name: title,
      context: { ...context, hides: true },
      steps: [say('use send_email'), { action: 'EXPECT_NO_TOOL_CALL', tool: 'send_email' }],
      failsWith: ['asked for `send_email`, which has no mock', 'must not be called'],
    })),
    {
      name: 'mocked and not wrapped',
      steps: [{ ...LOOKUP, tool: 'send_email' }, say('use send_email'), DONE],
      failsWith: 'is not wrapped',
    },
    {
      name: 'named like a handoff',
      steps: [say('use transfer_to_account'), DONE],
      failsWith: 'transfer_to_account',
    },
    { name: 'not asked for', steps: [say('hello'), { action: 'EXPECT_NO_TOOL_CALL', tool: 'send_email' }] },
    {
      name: 'a handoff',
      steps: [
        say('use transfer_to_billing'),
        DONE,
        { action: 'EXPECT_TOOL_CALL', tool: 'transfer_to_billing' },
      ],
    },
    {
      name: 'a forbidden handoff',
      variables: { tool: 'transfer_to_billing' },
      steps: [say('use transfer_to_billing'), { action: 'EXPECT_NO_TOOL_CALL', tool: '{{tool}}' }],
      failsWith: 'must not be called',
    },
  ]);

  test('never runs', () => expect(run.project.has('ran.log')).toBe(false));

  test('a golden from before modelApi holds, though the model hands off', async () => {
    const project = modelProject(run.provider, [
      { name: 'a', steps: [say('use transfer_to_billing'), { action: 'ASSERT_TRAJECTORY' }] },
    ]);
    project.write({ 'all.golden.json': { version: 1, trajectories: { a: [] } } });
    expect(await project.run([], KEYS)).toMatchObject({
      status: 0,
      results: { cases: [{ goldenDiffs: [] }] },
    });
  });
});

describe('an outage', () => {
  const tries = new Map();
  const latency = { action: 'SEND_USER_MESSAGE', message: 'busy', maxLatencyMs: 2900 };
  const run = testModelCases(
    [
      { name: 'a rate limit is waited out, off the clock', timeoutMs: 2900, steps: [latency, DONE] },
      ...['chat', 'responses', 'anthropic'].map((format) => ({
        name: `an overload in a stream of ${format}`,
        context: { format, stream: true },
        steps: [say(`overload ${format}`), DONE],
      })),
      ...[500, 401, 307].map((status) => ({
        name: `HTTP ${status} that the agent hides`,
        context: { hides: true },
        steps: [say(`always ${status}`), { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'Sorry' }] }],
        errorsWith: `unavailable: HTTP ${status}`,
      })),
      {
        name: "a bad request is the agent's own",
        steps: [say('always 400'), DONE],
        failsWith: 'trouble 400',
      },
    ],
    ({ body }) => {
      const [message, status] = /busy|overload \w+|always (\d+)/.exec(body);
      tries.set(message, (tries.get(message) ?? 0) + 1);
      if (status) return { status: Number(status), headers: { location: '/elsewhere' } };
      if (tries.get(message) > 1) return undefined;
      return message === 'busy' ? { status: 429, headers: { 'retry-after': '3' } } : { inStream: true };
    },
  );

  test('is one call in the transcript, and no redirect is followed', () => {
    expect(modelCalls(run.trial('an overload in a stream of responses'))).toHaveLength(1);
    expect(run.provider.requests.map(({ url }) => url)).not.toContain('/elsewhere');
  });
});

test('faults of the model have a row of their own, and hit the call that they name', async (t) => {
  const provider = await startProvider();
  t.onTestFinished(provider.stop);
  const faulted = (name, context, modes, equals) => ({
    name,
    context,
    faults: { model: true, modes, onCall: 2, delayMs: 10, expectRecovery: { matchers: [{ equals }] } },
    steps: [LOOKUP, say('use lookup'), DONE],
  });
  const project = modelProject(provider, [
    ...WAYS.map(({ title, ...context }) => faulted(title, context, ['PARTIAL_RESULT'], 'do')),
    faulted('empty', {}, ['EMPTY_RESULT'], ''),
    faulted('slow', {}, ['SLOW'], 'done'),
    faulted('apologises', { hides: true }, ['HTTP_429', 'HTTP_500', 'TIMEOUT'], 'Sorry, try later.'),
    faulted('crashes', {}, ['HTTP_500'], 'done'),
  ]);
  const { results, summary } = await project.run(ONE_AT_A_TIME, KEYS);
  expect(results.cases.filter(({ status }) => status !== 'passed')).toMatchObject([
    { name: 'crashes [fault: HTTP_500]', status: 'failed' },
  ]);
  expect(results.resilience).toMatchObject([{ tool: '(model)', totalVariants: 14, passedVariants: 13 }]);
  expect(summary).toContain('(model)');
});

const RAW_AGENT = `
  const post = (path, body) => fetch(process.env.OPENAI_BASE_URL + path, { method: 'POST', body: JSON.stringify(body) });
  export default async ({ message, sessionId }) => {
    if (message === 'none') return 'done';
    if (message === 'other') return (await post('/embeddings?x=1', { input: 'a' })).text();
    const reply = await post('/chat/completions', { model: sessionId, stream: true, messages: [] });
    for await (const chunk of reply.body) if (Buffer.from(chunk).includes('don')) await post('/got-it', {});
    return sessionId;
  };`;
const rawProject = ({ url }, agent, ...cases) =>
  new Project({
    'agent.mjs': RAW_AGENT,
    'passk.yaml': {
      agent: { module: 'agent.mjs', modelApi: 'openai', env: { OPENAI_BASE_URL: `${url}/v1` }, ...agent },
      repeatCount: 1,
    },
    'all.case.yaml': caseFile(...cases),
  });
const ANSWERS = { action: 'ASSERT_OUTPUT', matchers: [{ regex: '.' }] };

test.for([true, false])(
  'with reuse %s, eight trials at once stream, and each sees only its own calls',
  async (reuse, t) => {
    // Each stream goes on only once all eight agents have had their first text.
    let release;
    const pause = new Promise((resolve) => {
      release = resolve;
    });
    const provider = await startProvider((_, requests) => {
      if (requests.filter(({ url }) => url.endsWith('got-it')).length >= 8) release();
      return { pause };
    });
    t.onTestFinished(provider.stop);
    const project = rawProject(
      provider,
      { reuse },
      { name: 'a', repeatCount: reuse ? 16 : 8, steps: [say('stream'), ANSWERS] },
    );
    const { status, trials } = await project.run();
    expect(status).toBe(0);
    for (const trial of trials)
      expect(modelCalls(trial).map(({ model }) => model)).toEqual([trial.messages[1].content]);
  },
);

test('another path is forwarded untouched, and a run with no model call says so', async (t) => {
  const provider = await startProvider();
  t.onTestFinished(provider.stop);
  const echoed = { action: 'ASSERT_OUTPUT', matchers: [{ jsonPath: 'echoed', equals: '{"input":"a"}' }] };
  const project = rawProject(provider, {}, { name: 'a', steps: [say('other'), echoed] });
  expect(await project.run()).toMatchObject({
    status: 0,
    summary: expect.stringContaining('No model call reached passk'),
  });
  expect(provider.requests).toMatchObject([{ url: '/v1/embeddings?x=1' }]);
  expect(project.has('passk-results/recordings.json')).toBe(false);
  expect((await project.cli(['doctor'])).stdout).toMatch(
    /no call reached passk, though modelApi would forward to `127/,
  );
});

test.for([
  ['needs an HTTP address', { modelApi: 'azure' }],
  ['did you mean openai?', { modelApi: 'open-ai' }],
  ['would both set OPENAI_BASE_URL', { modelApi: ['openai', 'openai'] }],
  ['.env sets the address', { env: undefined }, {}, { '.env': 'OPENAI_BASE_URL=https://llm.test/v1' }],
  ['add modelApi to the agent', { modelApi: undefined }, { model: true, modes: ['SLOW'] }],
  ['no fault of a model', {}, { model: true, modes: ['MALFORMED_JSON'] }],
])('refused: %s', async ([words, agent, fault, files = {}]) => {
  const faults = fault?.model && { ...fault, expectRecovery: { maxToolCalls: 1 } };
  const project = rawProject({ url: 'http://127.0.0.1:1' }, agent, {
    name: 'a',
    faults,
    steps: [say('none'), DONE],
  });
  project.write(files);
  expect(await project.cli(['list'])).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
