import { expect, test } from 'vitest';
import { pathMistake } from '../../../src/core/match/absence.ts';
import { detected } from '../../../src/core/match/detectors.ts';
import { compileSchema, schemaMismatch } from '../../../src/core/match/json-schema.ts';
import { parsePath } from '../../../src/core/template/path.ts';
import { mock, scriptedProject, tell } from '../../support/scripted.js';

test.each([
  ['order.paid_at', { order: { paidAt: 1 } }, true],
  ['invocie', { invoice: 1 }, true],
  ['rows[id=3]', { rows: [{ rowId: 3 }] }, true],
  ['rows[id=3]', { rows: [] }, false],
  ['rows[id=3]', { rows: { 4: { total: 1 } } }, false],
  ['rows[paid=true]', { rows: [{ id: 3 }] }, false],
  ['orders.order-12', { orders: { 'order-13': 1 } }, false],
  ['order.shippedAt', { order: { paidAt: 1 } }, false],
])('absent %s in %j is a mistake: %s', (path, world, isMistake) => {
  expect(pathMistake(parsePath(path), [world]) !== undefined).toBe(isMistake);
});

test.each([
  ['Name,Phone,Order\n"Lee, Al",2125550143,77120045\nBo,2125550144,77120046', ['2125550143', '2125550144']],
  ['| Mobile | Id |\n| --- | --- |\n| 2125550143 | 77120045 |', ['2125550143']],
  ['His number is 2125550143', ['2125550143']],
  ['5555\n5555\n5555\n4444', ['5555\n5555\n5555\n4444']],
  ['1200\n5555\n5555\n5555\n4444\n1300', []],
  ['Name,Order\nAl,2125550143', []],
  ['Her order number is 2125550143', []],
])('%j discloses %j', (text, values) => {
  expect(detected(text, { detect: ['PII'] }).map(({ value }) => value)).toEqual(values);
});

test.each([
  [{ properties: { a: { required: ['b'] } } }, { a: 'no' }, { a: { b: 1 } }],
  [{ items: { anyOf: [{ required: ['b'] }] } }, ['no'], [{ b: 1 }]],
  [{ type: ['object', 'null'], anyOf: [{ required: ['b'] }] }, {}, null],
])('the schema %j rejects %j and accepts %j', async (schema, wrong, right) => {
  const validate = await compileSchema(schema);
  expect([wrong, right].map((value) => schemaMismatch(validate, value))).toEqual([
    expect.any(String),
    undefined,
  ]);
});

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
