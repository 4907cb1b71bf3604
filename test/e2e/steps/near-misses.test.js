import { expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';

test('notRegex reads its own typographic marks as plain, unless it asks for them', async () => {
  const patterns = { quote: 'won’t', dots: 'go…', notDots: 'won…', mark: '’', inClass: 'won[’]t' };
  const { failures } = await scriptedProject(
    Object.entries(patterns).map(([name, notRegex]) => ({
      name,
      steps: [tell({ say: "I won't go..." }), { action: 'ASSERT_OUTPUT', matchers: [{ notRegex }] }],
    })),
  ).run();
  expect(Object.keys(patterns).filter((name) => failures[name].length > 0)).toEqual(['quote', 'dots']);
});

test('a forbidden value outside the enum, and a case in JSON with comments, are refused', async () => {
  const modes = { enum: ['HARD', 1] };
  const properties = {
    mode: modes,
    maybe: { anyOf: [modes, { type: 'null' }] },
    list: { items: modes },
    free: { anyOf: [modes, { type: 'string' }] },
  };
  const forbidding = (withArgs, i) => ({
    name: `case ${i}`,
    variables: { mode: 'HARD' },
    tools: [{ name: 't', inputSchema: { type: 'object', properties } }],
    steps: [mock('t'), tell(), { action: 'EXPECT_NO_TOOL_CALL', tool: 't', withArgs }],
  });
  const given = [
    { mode: 'a' },
    { maybe: 'b' },
    { list: ['c'] },
    { list: 'd' },
    { mode: '1' },
    { mode: '{{mode}}' },
    { free: 'e' },
  ];
  const files = {
    'b.case.jsonc': '// Refunds\n{ "name": "b", // one\n"steps": [{ "action": "SEND_USER_MESSAGE" }] }',
  };
  const { status, stdout, stderr } = await scriptedProject(given.map(forbidding), { files }).cli([
    'validate',
  ]);
  expect(status).toBe(2);
  expect((stdout + stderr).match(/(?<=does not take )\S+/g)).toEqual(['a', 'b', 'c', 'd']);
  expect(stdout + stderr).toMatch(/b\.case\.jsonc.*keeps it from running/s);
});
