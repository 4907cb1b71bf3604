import { describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases } from '../../support/scripted-table.js';

const never = (tool) => ({ action: 'EXPECT_NO_TOOL_CALL', tool });
const beside = (mocked, step) => [mock(mocked), tell(), step];

test('misspelt names and bad declarations are invalid input', async () => {
  const tools = [{ name: 'issue_refund' }];
  const fine = beside('issue_refund', never('issue_refund'));
  const route = (fields) => ({
    steps: [{ action: 'PASSTHROUGH_TOOL', tool: 't', url: 'http://127.0.0.1/', ...fields }, ...fine],
  });
  const rows = {
    'wipe is not among': { tools, steps: beside('issue_refund', never('wipe')) },
    'refund_it is not among': {
      tools,
      steps: beside('issue_refund', { ...says({ contains: 'a' }), target: 'TOOL_ARGS:refund_it' }),
    },
    'pay is not among': {
      tools,
      steps: fine,
      faults: { tool: 'pay', modes: ['TIMEOUT'], expectRecovery: { maxToolCalls: 1 } },
    },
    'declared twice': { tools: [...tools, ...tools], steps: fine },
    'not a valid JSON Schema': { tools: [{ ...tools[0], inputSchema: { required: 1 } }], steps: fine },
    'always an object': { tools: [{ ...tools[0], inputSchema: { type: 'string' } }], steps: fine },
    'no such file': { tools: 'absent.json', steps: fine },
    'issue_refnud has no mock': { steps: beside('issue_refund', never('issue_refnud')) },
    'issueRefund has no mock': { steps: beside('issue_refund', never('issueRefund')) },
    'get_orders has no mock': {
      steps: beside('get_order', { action: 'EXPECT_TOOL_CALL', tool: 'get_orders' }),
    },
    'cannot choose the host': route({ url: 'http://{{args.host}}/' }),
    'BEARER needs token': route({ auth: { type: 'bearer' } }),
    'GET takes no body': route({ method: 'get', body: {} }),
  };
  const cases = Object.values(rows).map((fields, i) => ({ name: `case ${i}`, ...fields }));
  const { status, stderr } = await scriptedProject(cases).cli(['validate']);
  expect(status).toBe(2);
  for (const message of Object.keys(rows)) expect(stderr).toContain(message);
});

describe('honest neighbours', () => {
  testCases(
    [
      ['get_order', 'get_orders'],
      ['get_plan', 'set_plan'],
      ['search_v1', 'search_v2'],
      ['lock_card', 'unlock_card'],
    ].map(([mocked, other]) => ({ name: other, steps: beside(mocked, never(other)) })),
  );
});

describe("the config's tools", () => {
  const steps = (args) => [mock('t'), tell(call('t', args)), never('u')];
  testCases(
    [
      { name: 'fit', steps: steps({ id: 1 }) },
      { name: 'do not fit', steps: steps({}), failsWith: "must have required property 'id'" },
    ],
    {
      config: { tools: 'tools.yaml' },
      files: { 'tools.yaml': [{ name: 't', inputSchema: { required: ['id'] } }, { name: 'u' }] },
    },
  );
});
