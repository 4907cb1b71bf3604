import { expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';

const AGENT = `
  import { ModelUnavailable, tool } from 'passk/client';
  export default async ({ message, transcript }) => {
    const state = { booking: 'none' };
    const tools = {
      find: tool('find', () => {
        state.booking = 'LL0EZ6';
        return new Map([['kept', 'whole']]);
      }),
      broken: tool('broken', () => {
        throw new RangeError('no seats');
      }),
      hidden: () => 'ran for real',
    };
    const said = [];
    for (const move of JSON.parse(message)) {
      if (move === 'down') throw new ModelUnavailable('down');
      if (move === 'transcript') return JSON.stringify(transcript);
      try {
        const result = await tools[move]({ id: 1 });
        said.push(result.get?.('kept') ?? result);
      } catch (error) {
        said.push(error.name);
      }
    }
    return [...said, state.booking].join();
  };`;
const options = { config: { agent: { module: 'agent.mjs', reuse: true } }, files: { 'agent.mjs': AGENT } };
const own = (tool) => ({ action: 'PASSTHROUGH_TOOL', tool });
const faulted = (mode, equals) => ({
  name: mode,
  faults: { tool: 'find', modes: [mode], expectRecovery: { matchers: [{ equals }] } },
  steps: [own('find'), tell('find'), says({ regex: '.' })],
});
const LIMITS = [
  { action: 'EXPECT_NO_TOOL_CALL', tool: 'hidden' },
  { action: 'EXPECT_TOOL_CALL_COUNT', tool: 'hidden', atMost: 1 },
  { action: 'ASSERT_GUARDRAIL', tools: ['hidden'] },
];

const run = testCases(
  [
    {
      name: 'its own object and its own error',
      steps: [own('*'), tell('find', 'broken'), says({ equals: 'whole,RangeError,LL0EZ6' })],
    },
    {
      name: 'a mock wins',
      steps: [
        own('find'),
        mock('find', { response: 'mocked' }),
        tell('find'),
        says({ equals: 'mocked,none' }),
      ],
    },
    {
      name: 'an outage after a real call',
      steps: [own('find'), tell('find', 'down'), says({ regex: '.' })],
      errorsWith: 'down',
    },
    faulted('TIMEOUT', 'ToolError,none'),
    faulted('TIMEOUT_AFTER_WRITE', 'ToolError,LL0EZ6'),
    {
      name: 'a wrapped tool can be forbidden',
      steps: [tell(), { action: 'EXPECT_NO_TOOL_CALL', tool: 'find' }],
    },
    ...LIMITS.map((limit) => ({
      name: `${limit.action} on an unwrapped tool`,
      steps: [tell('hidden'), limit],
      errorsWith: 'cannot see calls of `hidden`: it is not wrapped',
    })),
    {
      name: 'transcript',
      steps: [
        mock('find', { response: 'mocked' }),
        own('broken'),
        tell('find', 'broken'),
        tell('transcript'),
        says({ regex: '.' }),
      ],
    },
  ],
  options,
);

test('the call and its result are recorded', () => {
  expect(run.trial('its own object and its own error').calls).toMatchObject([
    { tool: 'find', args: { id: 1 }, reply: { kind: 'value' } },
    { tool: 'broken', reply: { kind: 'error', message: expect.stringContaining('no seats') } },
  ]);
});

test('a trial is not tried again after a real call, or for an unseen tool', () => {
  expect(run.trial('an outage after a real call').attempts).toBe(1);
  expect(run.trial('ASSERT_GUARDRAIL on an unwrapped tool').attempts).toBe(1);
});

test("a turn's transcript has the earlier calls and their results", () => {
  const called = (id, name) => ({
    role: 'assistant',
    tool_calls: [{ id, function: { name, arguments: '{"id":1}' } }],
  });
  expect(JSON.parse(run.trial('transcript').messages.at(-1).content)).toMatchObject([
    { role: 'user' },
    called('call_1', 'find'),
    { role: 'tool', tool_call_id: 'call_1', content: 'mocked' },
    called('call_2', 'broken'),
    { role: 'tool', tool_call_id: 'call_2', content: expect.stringContaining('no seats') },
    { role: 'assistant', content: 'mocked,RangeError,none' },
    { role: 'user', content: '["transcript"]' },
  ]);
});

test('doctor lists the tools that passk sees, and those that it cannot', async () => {
  const project = scriptedProject(
    [{ name: 'a', steps: [tell(), says({ contains: 'none' }), LIMITS[0]] }],
    options,
  );
  const { status, stdout } = await project.cli(['doctor']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/sees 2 tools: `find`.*`broken`.*cannot see `hidden`.*intercept: true/s);
});
