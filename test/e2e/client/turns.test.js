import { describe, expect, test } from 'vitest';
import { freePort } from '../../support/ports.js';
import { mock } from '../../support/scripted.js';
import { says, table } from '../../support/scripted-table.js';
import { FILES, inOrder, PYTHON, send } from './support.js';

const asks = (message, text = 'anything') => [send(message), says({ equals: text })];
const calls = (reply, text) => ({
  context: { orderId: '4471' },
  steps: [mock('refund', { withArgs: { orderId: '4471' }, ...reply }), ...asks('call', text)],
});
const errored = (message) => ({ outcome: 'errored', messages: [message] });
const refundsOnce = { action: 'EXPECT_TOOL_CALL_COUNT', tool: 'refund', equals: 1 };
const queued = (message) => ({
  repeatCount: 3,
  steps: [mock('refund', { response: 'ok' }), ...asks(message, 'ok'), refundsOnce],
});

const COMMON = [
  ['a value', calls({ response: 'mocked' }, 'mocked')],
  ['an error', calls({ error: 'no' }, 'TOOL_ERROR 500')],
  ['usage', asks('usage', 'é\u2028😀')],
  ['a stream', asks('stream', 'ab')],
  ['a session', [send('session'), ...asks('session', '3 36')]],
  ['no answer', asks('nothing'), 'a handler gives a str'],
  ['a model that is down', asks('down'), errored("the agent's model was unavailable")],
  ["a provider's 429", asks('limited'), errored("the agent's model was unavailable")],
  ["a provider's 400", asks('badRequest'), 'the agent reported an error'],
  ['a 503 that is no provider', asks('database'), 'the agent reported an error'],
];
const PYTHON_ONLY = [
  [
    'arguments as the model wrote them',
    [
      mock('refund', { response: 'ok' }),
      ...asks('asyncStream', 'ok'),
      {
        action: 'EXPECT_TOOL_CALL',
        tool: 'refund',
        match: 'EXACT',
        args: { orderId: '1', parcel: { speed: 'fast', day: '2026-01-02' }, n: 1 },
      },
    ],
  ],
];
const BY_COMMAND = [['a worker with no context', queued('queue')]];
const BY_URL = [['a worker with no context', queued('queue'), errored('could not be tied to its trial')]];

const command = (agent) => ({ agent: { ...agent, reuse: true } });
async function server(program, route = '') {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/${route}`;
  return { agent: { url }, servers: [{ command: [...program, String(port)], url }] };
}

describe.each([
  ['a module', command({ module: 'handler.mjs' }), BY_COMMAND],
  ['a Python command', command({ command: [PYTHON, 'handler.py'] }), [...BY_COMMAND, ...PYTHON_ONLY]],
  ['a JS server', await server([process.execPath, 'server.mjs']), BY_URL],
  ['a Python server', await server([PYTHON, 'handler.py']), [...BY_URL, ...PYTHON_ONLY]],
  ['an async Python server', await server([PYTHON, 'handler.py'], 'async'), PYTHON_ONLY],
])('%s', (_, config, rows) => {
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
  const run = inOrder([['never lands in a later one', queued('lazyQueue')]], {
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
  const run = table([['plain', { ...calls({ response: 'mocked' }, 'mocked'), faults }]], {
    files: FILES,
    config: { agent },
  });

  test('comes back as text', () => {
    expect(run.trial('plain [fault: MALFORMED_JSON]')).toMatchObject({ outcome: 'passed' });
  });
});
