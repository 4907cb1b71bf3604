import { expect, test } from 'vitest';
import { mock, SCRIPTED_AGENT, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases } from '../../support/scripted-table.js';

const any = says({ regex: '.' });
const program = (source) => ({ command: [process.execPath, '-e', source] });
const turn = tell({ echo: 'turn' });
const run = testCases(
  [
    {
      name: 'streams',
      steps: [
        tell(
          { print: 'noise' },
          { stream: 'é\u2028' },
          { stream: 'b' },
          { event: { type: 'new' } },
          { say: '' },
        ),
        says({ equals: 'é\u2028b' }),
      ],
    },
    { name: 'no text event', steps: [tell({ sleep: 20 }), any] },
    {
      name: 'budgets',
      steps: [{ ...tell({ sleep: 50 }), maxTtftMs: 1, maxLatencyMs: 1 }, says({ contains: 'zzz' })],
      failsWith: ['maxTtftMs', 'maxLatencyMs', 'zzz'],
    },
    {
      name: 'crashes',
      steps: [tell({ print: 'last words' }, { exit: 3 }), says({ contains: 'zzz' })],
      failsWith: 'exited with status 3',
    },
    { name: 'hangs', timeoutMs: 300, steps: [tell({ sleep: 600_000 }), any], failsWith: 'did not answer' },
    {
      name: 'agent error',
      steps: [tell({ event: { type: 'error', source: 'agent', message: 'oops' } }), any],
      failsWith: 'oops',
    },
    {
      name: 'model error',
      steps: [tell({ event: { type: 'error', source: 'model', message: 'down' } }), any],
      errorsWith: 'down',
    },
    {
      name: 'failed first',
      steps: [
        tell(),
        says({ contains: 'zzz' }),
        tell({ event: { type: 'error', source: 'model', message: 'down' } }),
      ],
      failsWith: ['zzz', 'down'],
    },
    { name: 'broken event', steps: [tell({ print: '@@passk {oops' }), any], failsWith: 'not a JSON object' },
    ...[undefined, null].map((text) => ({
      name: `misplaced answer, with text ${text}`,
      steps: [tell({ event: { type: 'done', text, content: 'SSN' } }), says({ notContains: 'SSN' })],
      failsWith: 'belongs in `text`',
    })),
    {
      name: 'a forbidden call whose argument is no object',
      steps: [tell({ call: 'erase', args: '4471' }), { action: 'EXPECT_NO_TOOL_CALL', tool: 'erase' }],
      failsWith: ['the arguments of `erase` were text', 'must not be called'],
    },
    {
      name: 'late answer',
      steps: [
        tell({ event: { type: 'error', message: 'oops' } }, { sleep: 200 }, { say: 'late' }),
        { ...tell(), always: true },
        any,
      ],
      failsWith: ['oops', 'oops'],
    },
    {
      name: 'will not start',
      agent: program('process.exit(7)'),
      repeatCount: 3,
      steps: [tell(), any],
      errorsWith: 'exited with status 7',
    },
    {
      name: 'never ready',
      agent: program('setInterval(() => {}, 1000)'),
      startTimeoutMs: 200,
      errorRetries: 0,
      steps: [tell(), any],
      errorsWith: 'startTimeoutMs',
    },
    {
      name: 'call limit',
      toolCallLimit: 1,
      steps: [mock('t'), tell(call('t'), call('t')), any],
      failsWith: 'toolCallLimit',
    },
    {
      name: 'always',
      steps: [
        tell({ exit: 1 }),
        says({ contains: 'skipped' }),
        { ...says({ contains: 'zzz' }), target: 'VARIABLE:trial.id', always: true },
      ],
      failsWith: ['exited', 'zzz'],
    },
    {
      name: 'sessions',
      context: { a: 1 },
      steps: [
        mock('t'),
        tell(call('t')),
        turn,
        { action: 'RESET_SESSION' },
        turn,
        { action: 'EXPECT_TOOL_CALL', tool: 't' },
      ],
    },
    {
      name: 'fresh',
      agent: { command: SCRIPTED_AGENT, env: { OWN: 'x' } },
      steps: [tell({ echo: 'env' }), any],
    },
    { name: 'reused', steps: [tell({ echo: 'env' }), any] },
  ],
  {
    env: {
      INPUT_A: 'x',
      ACTIONS_A: 'x',
      GITHUB_OUTPUT: 'x',
      STATE_DIR: 'x',
      all_proxy: 'http://127.0.0.1:9',
      no_proxy: 'a.test',
    },
  },
);
const answer = (name, i = 1) => JSON.parse(run.trial(name).messages[i].content);

test('TTFT is the latency where nothing is streamed', () => {
  const { ttftMs, latencyMs } = run.trial('no text event').messages[1];
  expect(ttftMs).toBe(latencyMs);
});
test('only an errored trial is tried again', () => {
  expect(
    ['model error', 'never ready', 'failed first', 'crashes'].map((name) => run.trial(name).attempts),
  ).toEqual([3, 1, 1, 1]);
});
test('a crash keeps the log', () => expect(run.trial('crashes').log).toContain('last words'));
test('a late answer is not taken for the next', () => {
  expect(run.trial('late answer').messages.map(({ role }) => role)).not.toContain('assistant');
});
test('RESET_SESSION starts a new conversation', () => {
  const [before, after] = [answer('sessions', 3), answer('sessions', 5)];
  expect(before).toMatchObject({ v: 1, type: 'turn', case: 'sessions', trial: 0, context: { a: 1 } });
  expect([before.messages.length, after.messages.length]).toEqual([3, 1]);
  expect(after.sessionId).not.toBe(before.sessionId);
});
test('the environment', () => {
  const env = answer('fresh');
  expect(env).toMatchObject({
    PASSK: '1',
    PYTHONUNBUFFERED: '1',
    OWN: 'x',
    STATE_DIR: 'x',
    no_proxy: 'a.test,127.0.0.1',
  });
  expect(env.PASSK_TOOL_URL).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(Object.keys(env).filter((name) => /^(INPUT_|ACTIONS_|GITHUB_OUTPUT)/.test(name))).toEqual([]);
  expect(answer('reused').PASSK_TOOL_URL).toBeUndefined();
});
test('a process serves one trial, or with reuse several', async () => {
  const cases = [true, false].map((reuse) => ({
    name: `reuse ${reuse}`,
    repeatCount: 2,
    agent: { command: SCRIPTED_AGENT, reuse },
    steps: [tell({ echo: 'pid' }), any],
  }));
  const { trials } = await scriptedProject(cases).run(['--concurrency', '1']);
  const pids = ({ name }) =>
    new Set(trials.filter(({ variant }) => variant === name).map(({ messages }) => messages[1].content));
  expect(cases.map((one) => pids(one).size)).toEqual([1, 2]);
});
