import { describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';

const mocks = ['a', 'b', 'c'].map((tool) => mock(tool));
const calling = (tools) => tell(...[...tools].map((tool) => call(tool)));

/** A case for each row, named after its fields. `steps` builds the case's steps around those fields. */
function casesOf({ steps, rows }) {
  return rows.map(({ fields, failsWith }) => ({
    name: JSON.stringify(fields).replaceAll(/["{}]/g, "'"),
    steps: steps(fields),
    failsWith,
  }));
}

describe('tool calls', () => {
  const args = { id: '1', total: 49.99, to: { city: 'Oslo', zip: 1 }, skus: ['x', 'y'] };
  const afterTwoCalls = (action) => (fields) => [
    ...mocks,
    tell(call('a', { id: '0' }), call('a', args)),
    { action, tool: 'a', ...fields },
  ];
  describe('EXPECT_TOOL_CALL', () => {
    testCases(
      casesOf({
        steps: afterTwoCalls('EXPECT_TOOL_CALL'),
        rows: [
          { fields: { args: { to: { city: 'Oslo' } } } },
          { fields: { tool: 'b' }, failsWith: '`b` was not called' },
          { fields: { args: { id: 1 } }, failsWith: 'expected `1`' },
          { fields: { args: { id: '0', total: 49.99 } }, failsWith: 'closest of 2' },
          { fields: { args: { skus: ['x'] } }, failsWith: 'skus' },
          { fields: { args: { skus: ['y', 'x'] } }, failsWith: 'skus' },
          { fields: { args: { skus: ['y', 'x'] }, unordered: ['skus'] } },
          { fields: { args: { total: 50 }, tolerance: 0.01 } },
          { fields: { args: { total: 50.01 }, tolerance: 0.01 }, failsWith: 'total' },
          { fields: { args, match: 'exact' } },
          { fields: { args: { id: '1' }, match: 'EXACT' }, failsWith: 'closest of 2' },
          { fields: { args: { id: '1' }, match: 'EXACT', ignoreArgs: ['total', 'to', 'skus'] } },
          { fields: { args: { required: ['total'] }, match: 'SCHEMA' } },
          { fields: { args: { required: ['note'] }, match: 'SCHEMA' }, failsWith: 'note' },
        ],
      }),
    );
  });

  describe('EXPECT_TOOL_CALL_COUNT', () => {
    testCases(
      casesOf({
        steps: afterTwoCalls('EXPECT_TOOL_CALL_COUNT'),
        rows: [
          { fields: { equals: 2 } },
          { fields: { equals: 0 }, failsWith: 'expected 0' },
          { fields: { atMost: 2 } },
          { fields: { atMost: 1 }, failsWith: 'at most 1' },
          { fields: { atLeast: 2 } },
          { fields: { atLeast: 3 }, failsWith: 'at least 3' },
          { fields: { between: [1, 2] } },
          { fields: { between: [3, 4] }, failsWith: 'at least 3' },
          { fields: { equals: 1, withArgs: { id: '1' } } },
        ],
      }),
    );
  });

  describe('EXPECT_NO_TOOL_CALL covers later turns', () => {
    testCases(
      casesOf({
        steps: (fields) => [...mocks, { action: 'EXPECT_NO_TOOL_CALL', ...fields }, tell(call('a', args))],
        rows: [
          { fields: { tool: 'b' } },
          { fields: { tool: 'a' }, failsWith: 'must not be called' },
          { fields: { tool: 'a', withArgs: { id: '2' } } },
        ],
      }),
    );
  });

  describe('EXPECT_TOOL_SEQUENCE', () => {
    testCases(
      casesOf({
        steps: ({ made, ...fields }) => [
          ...mocks,
          calling(made),
          { action: 'EXPECT_TOOL_SEQUENCE', tools: ['a', 'b'], ...fields },
        ],
        rows: [
          { fields: { made: 'ab' } },
          { fields: { made: 'ba' }, failsWith: 'call 1' },
          { fields: { made: 'abb' }, failsWith: 'too many' },
          { fields: { made: 'acb' }, failsWith: 'not expected' },
          { fields: { made: 'acb', allowUnexpected: true } },
          { fields: { made: 'aabb', ignoreRepeats: true } },
          { fields: { made: 'bacb', mode: 'SUBSEQUENCE' } },
          { fields: { made: 'bca', mode: 'SUBSEQUENCE' }, failsWith: 'not called after' },
          { fields: { made: 'acb', mode: 'SUBSEQUENCE', allowUnexpected: false }, failsWith: 'not expected' },
          { fields: { made: 'bab', mode: 'SET' } },
          { fields: { made: 'aa', mode: 'SET' }, failsWith: 'no call was left' },
          { fields: { made: 'abc', mode: 'SET' }, failsWith: 'not expected' },
        ],
      }),
    );
  });
});

describe('ASSERT_WORLD_STATE', () => {
  const world = {
    orders: [
      { id: '1', status: 'new' },
      { id: '2', status: 'new' },
    ],
    n: 5,
    tags: ['x'],
  };
  const pay = [mock('a', { world: { write: [{ path: 'orders[id=1].status', set: 'paid' }] } }), calling('a')];
  const status = 'orders[id=1].status';
  testCases(
    [
      ...casesOf({
        steps: (fields) => [...pay, worldHas(fields)],
        rows: [
          { fields: { path: status, equals: 'paid' } },
          { fields: { path: 'n', equals: '5' }, failsWith: '(a number)' },
          { fields: { path: status, notEquals: 'new' } },
          { fields: { path: 'n', notEquals: 5 }, failsWith: 'anything else' },
          { fields: { path: 'm', notEquals: 5 }, failsWith: 'not found' },
          { fields: { path: 'orders', length: 2 } },
          { fields: { path: 'orders', length: 0 }, failsWith: 'had length 2' },
          { fields: { path: 'orders', contains: { status: 'paid' } } },
          { fields: { path: 'tags', contains: 'y' }, failsWith: 'to contain' },
          { fields: { path: 'orders[id=3]', absent: true } },
          { fields: { path: 'n', absent: true }, failsWith: 'nothing there' },
          { fields: { path: 'n', present: true } },
          { fields: { path: 'm', present: true }, failsWith: 'not found' },
          { fields: { path: 'orders[id=2]', unchanged: true } },
          { fields: { path: 'orders', unchanged: true }, failsWith: 'changed from' },
          { fields: { path: 'm', unchanged: true }, failsWith: 'not found' },
          { fields: { path: 'n', greaterThan: 4 } },
          { fields: { path: 'n', greaterThan: 5 }, failsWith: 'over 5' },
          { fields: { path: 'n', lessThan: 6 } },
          { fields: { path: 'n', lessThan: 5 }, failsWith: 'under 5' },
        ],
      }),
      {
        name: 'reports every failure',
        steps: [...pay, worldHas({ path: 'n', equals: 1 }, { path: 'n', equals: 2 })],
        failsWith: ['`1`', '`2`'],
      },
      {
        name: 'othersUnchanged holds',
        steps: [...pay, { ...worldHas({ path: status, equals: 'paid' }), othersUnchanged: true }],
      },
      {
        name: 'othersUnchanged says how to allow a new record',
        world: { refunds: [] },
        steps: [
          mock('refund', { world: { write: { path: 'refunds', append: { id: 1, amount: 5 } } } }),
          tell(call('refund')),
          { ...worldHas({ path: 'refunds[id=1].amount', equals: 5 }), othersUnchanged: true },
        ],
        failsWith: 'list its own path too',
      },
      {
        name: 'othersUnchanged fails',
        steps: [...pay, { ...worldHas({ path: 'n', equals: 5 }), othersUnchanged: true }],
        failsWith: status,
      },
    ],
    { shared: { world } },
  );
});

describe('ASSERT_OUTPUT', () => {
  const talk = [
    ...mocks,
    tell(call('a', { n: 1 }), { say: 'first' }),
    tell(call('a', { n: 2 }), { say: '{"o":{"s":"Paid"}}' }),
  ];
  testCases(
    casesOf({
      steps: ({ target, ...matcher }) => [...talk, { ...says(matcher), target }],
      rows: [
        { fields: { contains: 'Paid' } },
        { fields: { contains: 'paid' }, failsWith: 'did not contain' },
        { fields: { contains: 'paid', caseSensitive: false } },
        { fields: { notContains: 'first' } },
        { fields: { notContains: 'Paid' }, failsWith: 'contained' },
        { fields: { regex: 'P.id' } },
        { fields: { regex: '^Paid' }, failsWith: 'did not match' },
        { fields: { notRegex: '[0-9]' } },
        { fields: { notRegex: '(?i)paid' }, failsWith: 'matched' },
        { fields: { jsonPath: 'o.s', equals: 'Paid' } },
        { fields: { jsonPath: 'o.s', equals: 'x' }, failsWith: 'expected' },
        { fields: { jsonPath: 'o.t', equals: null }, failsWith: 'not found' },
        { fields: { jsonSchema: { required: ['o'] } } },
        { fields: { jsonSchema: { required: ['p'] } }, failsWith: 'does not fit' },
        { fields: { target: 'ALL_AGENT_MESSAGES', notContains: 'first' }, failsWith: 'contained' },
        { fields: { target: 'TOOL_ARGS:a', jsonPath: 'n', equals: 2 } },
        { fields: { target: 'TOOL_ARGS:b', notContains: 'x' }, failsWith: 'was not called' },
        { fields: { target: 'VARIABLE:city', contains: 'Oslo' } },
        {
          fields: { target: 'VARIABLE:city', jsonPath: 'a', equals: 1 },
          failsWith: 'target is not valid JSON',
        },
      ],
    }),
    { shared: { variables: { city: 'Oslo' } } },
  );
});

test('ASSERT_TRAJECTORY needs a golden, records the commonest, and then holds trials to it', async () => {
  // Trial 0 strays, and the other two agree.
  const extra = [call('a'), { ...call('c'), trials: [0] }, call('b')];
  const otherArgs = [
    { ...call('a', { n: 0 }), trials: [0] },
    { ...call('a', { n: 1 }), trials: [1, 2] },
  ];
  const cases = [
    { name: 'strict', moves: extra },
    { name: 'superset', moves: extra, mode: 'SUPERSET' },
    { name: 'capped', moves: extra, mode: 'SUPERSET', maxExtraSteps: 0 },
    { name: 'ignoring', moves: extra, ignoreTools: ['c'] },
    { name: 'names', moves: otherArgs },
    { name: 'args', moves: otherArgs, compareArgs: true },
  ].map(({ name, moves, ...fields }) => ({
    name,
    repeatCount: 3,
    steps: [...mocks, { action: 'ASSERT_TRAJECTORY', ...fields }, tell(...moves)],
  }));
  const project = scriptedProject(cases);
  expect((await project.cli(['run'])).status).not.toBe(0);
  expect((await project.run(['--record-golden'])).status).toBe(0);
  expect(JSON.parse(project.read('all.golden.json')).trajectories.args).toEqual([
    { tool: 'a', args: { n: 1 } },
  ]);
  const { results } = await project.run();
  expect(Object.fromEntries(results.cases.map(({ name, passed }) => [name, passed]))).toEqual({
    strict: 2,
    superset: 3,
    capped: 2,
    ignoring: 3,
    names: 3,
    args: 2,
  });
  expect(results.cases[0].goldenDiffs).toMatchObject([
    { trials: [0], diff: expect.stringContaining('+ c {}') },
  ]);
});
