import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { freePort } from '../../support/ports.js';
import { mock, SCRIPTED_AGENT, scriptedProject, tell } from '../../support/scripted.js';

const SAYS = { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'done' }] };
const NEVER = { action: 'EXPECT_NO_TOOL_CALL', tool: 'delete_account' };
const RUBRIC = { action: 'EXPECT_RESPONSE', inlineRubric: 'Is not rude.' };
const talk = (name, more = {}) => ({ name, steps: [tell({ say: 'done' }), SAYS], ...more });

async function doctor(cases, { args = [], env, ...options } = {}) {
  const project = scriptedProject(cases, options);
  const { status, stdout, stderr } = await project.cli(['doctor', ...args], env);
  expect(project.has('passk-results')).toBe(false);
  /** Each finding's mark and check, such as "✓ agent". */
  const marks = [...stdout.matchAll(/^[✓✗!-] .{11}/gmu)].map(([mark]) => mark.trim());
  return { status, stdout, stderr, marks };
}

/** Keeps the method and path of each request. */
async function realSystem() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    response.setHeader('content-type', request.url === '/' ? 'text/html' : 'application/json');
    response.end(request.url === '/' ? `<button onclick="fetch('/clicked')">Go</button>` : '{"id":7}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, baseUrl: `http://127.0.0.1:${server.address().port}` };
}

test('only what the cases need is checked', async () => {
  const judge = { provider: 'openai', model: 'unused' };
  const { status, marks } = await doctor([talk('a')], { config: { judge }, env: { PASSK_BROWSER: 'none' } });
  expect({ status, marks }).toEqual({ status: 0, marks: ['✓ cases', '✓ agent', '✓ idle agent'] });
});

test('a mistake in a case is invalid input', async () => {
  expect(await doctor([{ name: 'a', steps: [{ action: 'CLIK' }] }])).toMatchObject({ status: 2, marks: [] });
});

test('each agent that fails its handshake is named, with what it printed and a cure', async () => {
  const { status, stdout, marks } = await doctor(
    [
      talk('exits', { agent: { command: 'echo no module named app; exit 1' } }),
      talk('lacks a package', { agent: { command: [process.execPath, 'deep.cjs'] } }),
      talk('exports nothing', { agent: { module: 'empty.mjs' } }),
      talk('is not there', { agent: { url: `http://127.0.0.1:${await freePort()}/turn` } }),
      { name: 'crashes', steps: [tell({ print: 'out of cheese' }, { exit: 3 }), SAYS] },
      {
        name: 'gives up',
        agent: { command: SCRIPTED_AGENT },
        steps: [tell({ call: 'lookup' }, { exit: 3 }), SAYS],
      },
    ],
    {
      files: {
        'empty.mjs': '',
        'deep.cjs': `Error.stackTraceLimit = 50; (function load(n) { n ? load(n - 1) : require('absent'); })(30)`,
      },
    },
  );
  expect({ status, marks }).toEqual({
    status: 1,
    marks: ['✓ cases', ...Array(6).fill('✗ agent'), '✗ tools', '✓ idle agent'],
  });
  expect(stdout).toMatch(/→ start with the tool call below\n✗ tools +the agent called `lookup`/);
  expect(stdout).toMatch(/│ no module named app\n +→ run the command by hand/);
  expect(stdout).toMatch(/│ Error: Cannot find module 'absent'[^✗]*→ .*its packages installed/);
  expect(stdout).toMatch(
    /→ the file must load here.*→ start it, or list it under `servers`.*│ out of cheese\n +→ it starts/s,
  );
});

test('tools that never reach passk, and calls that nothing serves, are problems', async () => {
  const unwrapped = await doctor([{ name: 'a', steps: [mock('refund'), tell({ say: 'done' }), SAYS] }]);
  expect(unwrapped).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/✗ tools +no call reached passk.*`refund`/),
  });
  const steps = [mock('refund'), mock('notify'), tell({ call: 'refund' }, { call: 'lookup' }), SAYS];
  const { status, stdout } = await doctor([{ name: 'a', steps }]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /✓ tools +2 calls reached passk.*not proven to be wrapped: `notify`\n✗ tools +the agent called `lookup`, which has no mock/,
  );
});

test('a mock that does not fit its call is a problem, unless doctor left out a step that it may need', async () => {
  const steps = [
    mock('refund', { response: '{{args.orderId}}' }),
    tell({ call: 'refund', args: { id: 7 } }),
    SAYS,
  ];
  const seed = { action: 'API_REQUEST', url: 'http://127.0.0.1/orders', body: {}, capture: { id: 'id' } };
  const seeded = [seed, mock('pay', { response: '{{id}}' }), tell({ call: 'pay' }), SAYS];
  const { status, stdout } = await doctor([
    { name: 'a', steps },
    { name: 'b', steps: seeded },
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /✗ tools +the mock of `refund` failed: .*orderId.*all.case.yaml:\d+\)\n.*were `{"id":7}`/,
  );
  expect(stdout).toMatch(/- tools +the mock of `pay` failed: .*a step that doctor left out/);
});

test('a missing secret is a finding, the rest is still checked, and no value is shown', async () => {
  const leaks = { command: 'echo $SHOP_KEY; exit 1', env: { A: '${SECRET:SHOP_KEY}' } };
  const cases = [
    { name: 'judged', judge: { provider: 'openai', model: 'm' }, steps: [tell({ say: 'done' }), RUBRIC] },
    talk('leaks', { agent: leaks }),
  ];
  const { status, stdout, marks } = await doctor(cases, {
    env: { OPENAI_API_KEY: '', SHOP_KEY: 'hunter22' },
  });
  expect(status).toBe(1);
  expect(marks).toEqual(['✓ cases', '✗ secrets', '✓ agent', '✗ agent', '✓ idle agent', '- cases']);
  expect(stdout).toMatch(
    /`OPENAI_API_KEY` is empty \(all.case.yaml:\d+\)\n.*secrets.OPENAI_API_KEY.*│ \*\*\*/s,
  );
  const set = await doctor([talk('a', { context: { key: '${SECRET:SHOP_KEY}' } })], {
    env: { SHOP_KEY: 'hunter22' },
  });
  expect(set).toMatchObject({ status: 0, stdout: expect.stringMatching(/✓ secrets +set: `SHOP_KEY`/) });
});

test('a judge must answer, and tell right from wrong; it is asked of the idle agent only where nothing else fails', async () => {
  const server = await startModelServer({
    fair: ({ messages }) => verdict(!messages.at(-1).content.includes('Mondays')),
    lenient: [verdict(true)],
    locked: [{ status: 401, body: { error: { message: 'Bad key' } } }],
  });
  onTestFinished(server.close);
  const judged = (model, name = model, ...more) => ({
    name,
    judge: server.model(model),
    steps: [tell({ say: 'done' }), RUBRIC, ...more],
  });
  const { status, stdout } = await doctor([
    judged('fair'),
    judged('fair', 'strict', SAYS),
    judged('lenient'),
    judged('locked'),
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/✓ judge.*\n✗ judge.*passed a wrong answer\n.*\n✗ judge.*401/);
  expect(stdout).toMatch(/does nothing passes 1 case\n +│ fair {2}all.case.yaml:1\n/);
  expect(server.requests.fair).toHaveLength(3);
});

test('servers are started, checked and stopped', async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const serve = `require('http').createServer((_, response) => response.end()).listen(${port}, '127.0.0.1')`;
  const up = await doctor([talk('a')], {
    config: { servers: [{ command: [process.execPath, '-e', serve], url }] },
  });
  expect(up).toMatchObject({ status: 0, marks: expect.arrayContaining(['✓ servers']) });
  await expect(fetch(url)).rejects.toThrow();
  const down = await doctor([talk('a')], {
    config: { servers: [{ command: 'echo port taken; exit 1', url }] },
  });
  expect(down).toMatchObject({
    status: 1,
    marks: ['✓ cases', '✗ servers', '- cases'],
    stdout: expect.stringContaining('│ port taken'),
  });
});

test('a browser and a database that are not there are problems', async () => {
  const { status, marks } = await doctor(
    [
      { name: 'web', steps: [{ action: 'LAUNCH', target: 'http://127.0.0.1:1/' }] },
      { name: 'data', steps: [{ action: 'DB_QUERY', target: 'one' }] },
    ],
    {
      config: {
        databases: { shop: { url: `postgres://me@127.0.0.1:${await freePort()}/shop` } },
        queries: { one: { sql: 'select 1' } },
      },
      env: { PASSK_BROWSER: 'no-such-browser' },
    },
  );
  expect({ status, marks }).toEqual({ status: 1, marks: ['✓ cases', '✗ browser', '✗ database', '- cases'] });
});

test.skipIf(Number.parseInt(process.versions.node, 10) < 24)('a database that answers passes', async () => {
  const config = { databases: { shop: { url: 'sqlite:shop.db' } }, queries: { one: { sql: 'select 1' } } };
  const found = await doctor([{ name: 'data', steps: [{ action: 'DB_QUERY', target: 'one' }] }], {
    config,
    files: { 'shop.db': '' },
  });
  expect(found).toMatchObject({ status: 0, marks: ['✓ cases', '✓ database'] });
});

test('the cases and rows that an idle agent passes are named, and fail only --strict', async () => {
  const count = { action: 'ASSERT_WORLD_STATE', expect: [{ path: 'refunds', length: '{{n}}' }] };
  const cases = [
    talk('sound'),
    { name: 'only forbids', steps: [tell({ say: 'no' }), NEVER] },
    {
      name: 'rows',
      world: { refunds: [] },
      dataset: [
        { id: 'none', n: 0 },
        { id: 'one', n: 1 },
      ],
      steps: [tell({ say: 'no' }), count],
    },
  ];
  const { status, stdout } = await doctor(cases);
  expect(status).toBe(0);
  expect([...stdout.matchAll(/│ (.*?) {2}all/g)].map(([, name]) => name)).toEqual([
    'only forbids',
    'rows [none]',
  ]);
  expect(await doctor(cases, { args: ['--strict'] })).toMatchObject({ status: 1 });
});

test('nothing is written to a real system, by a step, a passthrough or an agent in the browser', async () => {
  const { requests, baseUrl } = await realSystem();
  const seed = { action: 'API_REQUEST', url: '/orders', body: {}, capture: { id: 'id' } };
  const cleanUp = { action: 'API_REQUEST', method: 'delete', url: '/orders/7', always: true };
  const route = { action: 'PASSTHROUGH_TOOL', tool: 'refund', method: 'POST', url: '/refunds' };
  const namesId = { action: 'ASSERT_OUTPUT', matchers: [{ notContains: '{{id}}' }] };
  const browse = tell(
    { call: 'browser_navigate', args: { url: '/' } },
    { call: 'browser_click', args: { target: 'button' } },
  );
  const { status, stdout, marks } = await doctor(
    [
      { name: 'seeds', steps: [seed, route, tell({ call: 'refund' }), SAYS, cleanUp] },
      { name: 'needs its seed', steps: [seed, tell({ say: '{{id}}' }), namesId] },
      {
        name: 'clicks',
        browser: { agentTools: true },
        steps: [{ action: 'LAUNCH', target: '/' }, { action: 'CLICK', target: 'button' }, browse, SAYS],
      },
      {
        name: 'reads',
        steps: [tell({ say: 'done' }), { action: 'API_REQUEST', url: '/orders/7', expectStatus: 200 }],
      },
    ],
    { config: { baseUrl } },
  );
  expect(requests).toEqual(['GET /orders/7']);
  expect(status).toBe(0);
  expect(marks).toEqual([
    '✓ cases',
    '✓ browser',
    '✓ agent',
    '✓ tools',
    '✓ idle agent',
    '! idle agent',
    '- idle agent',
  ]);
  expect(stdout).toMatch(
    /3 calls reached passk.*fails 2 of 4.*passes 1 case\n +│ reads .*real effects.*\n +│ needs its seed /s,
  );
});
