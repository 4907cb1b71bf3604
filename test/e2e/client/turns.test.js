import { describe, expect, test } from 'vitest';
import { freePort } from '../../support/ports.js';
import { mock } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';
import { FILES, inOrder, PYTHON, send } from './support.js';

const asks = (message, text = 'anything') => [send(message), says({ equals: text })];
const calls = (reply, text) => ({
  context: { orderId: '4471' },
  steps: [mock('refund', { withArgs: { orderId: '4471' }, ...reply }), ...asks('call', text)],
});
const refundsOnce = { action: 'EXPECT_TOOL_CALL_COUNT', tool: 'refund', equals: 1 };
const queued = (message) => ({
  repeatCount: 3,
  steps: [mock('refund', { response: 'ok' }), ...asks(message, 'ok'), refundsOnce],
});

const COMMON = [
  { name: 'a value', ...calls({ response: 'mocked' }, 'mocked') },
  { name: 'an error', ...calls({ error: 'no' }, 'TOOL_ERROR 500') },
  { name: 'usage', steps: asks('usage', 'é\u2028😀') },
  { name: 'a stream', steps: asks('stream', 'ab') },
  { name: 'a session', steps: [send('session'), ...asks('session', '3 36')] },
  { name: 'no answer', steps: asks('nothing'), failsWith: 'a handler gives a str' },
  { name: 'a model that is down', steps: asks('down'), errorsWith: "the agent's model was unavailable" },
  { name: "a provider's 429", steps: asks('limited'), errorsWith: "the agent's model was unavailable" },
  { name: "a provider's 400", steps: asks('badRequest'), failsWith: 'the agent reported an error' },
  { name: 'a 503 that is no provider', steps: asks('database'), failsWith: 'the agent reported an error' },
];
const PYTHON_ONLY = [
  {
    name: 'arguments as the model wrote them',
    steps: [
      mock('refund', { response: 'ok' }),
      ...asks('asyncStream', 'ok'),
      {
        action: 'EXPECT_TOOL_CALL',
        tool: 'refund',
        match: 'EXACT',
        args: { orderId: '1', parcel: { speed: 'fast', day: '2026-01-02' }, n: 1 },
      },
    ],
  },
];
// Its trial is the only one open, so the call is tied to it.
const WORKER = [{ name: 'a worker with no context', ...queued('queue') }];

const command = (agent) => ({ agent: { ...agent, reuse: true } });
async function server(program, route = '') {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/${route}`;
  return { agent: { url }, servers: [{ command: [...program, String(port)], url }] };
}

describe.each([
  { title: 'a module', config: command({ module: 'handler.mjs' }), rows: WORKER },
  {
    title: 'a Python command',
    config: command({ command: [PYTHON, 'handler.py'] }),
    rows: [...WORKER, ...PYTHON_ONLY],
  },
  { title: 'a JS server', config: await server([process.execPath, 'server.mjs']), rows: WORKER },
  {
    title: 'a Python server',
    config: await server([PYTHON, 'handler.py']),
    rows: [...WORKER, ...PYTHON_ONLY],
  },
  {
    title: 'an async Python server',
    config: await server([PYTHON, 'handler.py'], 'async'),
    rows: PYTHON_ONLY,
  },
])('$title', ({ config, rows }) => {
  const run = inOrder([...COMMON, ...rows], {
    files: FILES,
    config: { ...config, errorRetries: 0 },
  });

  test('reports usage', () => {
    for (const name of ['usage', 'a stream'])
      expect(JSON.stringify(run.trial(name))).toContain('{"inputTokens":7,"outputTokens":3}');
  });

  test('runs no real tool', () => expect(run.project.has('real-refund')).toBe(false));
});

describe.each([
  ['JS', { module: 'handler.mjs' }],
  ['Python', { command: [PYTHON, 'handler.py'] }],
])('in %s, work that an earlier trial started', (_, agent) => {
  const run = inOrder([{ name: 'never lands in a later one', ...queued('lazyQueue') }], {
    files: FILES,
    config: command(agent),
  });

  test('costs one retry, and ends reuse', () => {
    expect(run.trials.map(({ attempts }) => attempts)).toEqual([1, 2, 1]);
  });
});

describe.each([
  ['JS', { module: 'handler.mjs' }],
  ['Python', { command: [PYTHON, 'handler.py'] }],
])('in %s, a malformed reply', (_, agent) => {
  const expectRecovery = { matchers: [{ contains: '"' }] };
  const faults = { tool: 'refund', modes: ['MALFORMED_JSON'], expectRecovery };
  const run = testCases([{ name: 'plain', ...calls({ response: 'mocked' }, 'mocked'), faults }], {
    files: FILES,
    config: { agent },
  });

  test('comes back as text', () => {
    expect(run.trial('plain [fault: MALFORMED_JSON]')).toMatchObject({ outcome: 'passed' });
  });
});
