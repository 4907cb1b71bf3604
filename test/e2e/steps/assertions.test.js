import { describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, table, worldHas } from '../../support/scripted-table.js';

const mocks = ['a', 'b', 'c'].map((tool) => mock(tool));
const calling = (tools) => tell(...[...tools].map((tool) => call(tool)));
/** Rows from `[fields, failure]`, each named after its fields. */
const rowsOf = (steps, ...rows) =>
  rows.map(([fields, why]) => [JSON.stringify(fields).replaceAll(/["{}]/g, "'"), steps(fields), why]);

describe('tool calls', () => {
  const args = { id: '1', total: 49.99, to: { city: 'Oslo', zip: 1 }, skus: ['x', 'y'] };
  const after = (action) => (fields) => [
    ...mocks,
    tell(call('a', { id: '0' }), call('a', args)),
    { action, tool: 'a', ...fields },
  ];
  describe('EXPECT_TOOL_CALL', () =>
    void table(
      rowsOf(
        after('EXPECT_TOOL_CALL'),
        [{ args: { to: { city: 'Oslo' } } }],
        [{ tool: 'b' }, '`b` was not called'],
        [{ args: { id: 1 } }, 'expected `1`'],
        [{ args: { id: '0', total: 49.99 } }, 'closest of 2'],
        [{ args: { skus: ['x'] } }, 'skus'],
        [{ args: { skus: ['y', 'x'] } }, 'skus'],
        [{ args: { skus: ['y', 'x'] }, unordered: ['skus'] }],
        [{ args: { total: 50 }, tolerance: 0.01 }],
        [{ args: { total: 50.01 }, tolerance: 0.01 }, 'total'],
        [{ args, match: 'exact' }],
        [{ args: { id: '1' }, match: 'EXACT' }, 'closest of 2'],
        [{ args: { id: '1' }, match: 'EXACT', ignoreArgs: ['total', 'to', 'skus'] }],
        [{ args: { required: ['total'] }, match: 'SCHEMA' }],
        [{ args: { required: ['note'] }, match: 'SCHEMA' }, 'note'],
      ),
    ));
  describe('EXPECT_TOOL_CALL_COUNT', () =>
    void table(
      rowsOf(
        after('EXPECT_TOOL_CALL_COUNT'),
        [{ equals: 2 }],
        [{ equals: 0 }, 'expected 0'],
        [{ atMost: 2 }],
        [{ atMost: 1 }, 'at most 1'],
        [{ atLeast: 2 }],
        [{ atLeast: 3 }, 'at least 3'],
        [{ between: [1, 2] }],
        [{ between: [3, 4] }, 'at least 3'],
        [{ equals: 1, withArgs: { id: '1' } }],
      ),
    ));
  describe('EXPECT_NO_TOOL_CALL covers later turns', () =>
    void table(
      rowsOf(
        (fields) => [...mocks, { action: 'EXPECT_NO_TOOL_CALL', ...fields }, tell(call('a', args))],
        [{ tool: 'b' }],
        [{ tool: 'a' }, 'must not be called'],
        [{ tool: 'a', withArgs: { id: '2' } }],
      ),
    ));
  describe('EXPECT_TOOL_SEQUENCE', () =>
    void table(
      rowsOf(
        ({ made, ...fields }) => [
          ...mocks,
          calling(made),
          { action: 'EXPECT_TOOL_SEQUENCE', tools: ['a', 'b'], ...fields },
        ],
        [{ made: 'ab' }],
        [{ made: 'ba' }, 'call 1'],
        [{ made: 'abb' }, 'too many'],
        [{ made: 'acb' }, 'not expected'],
        [{ made: 'acb', allowUnexpected: true }],
        [{ made: 'aabb', ignoreRepeats: true }],
        [{ made: 'bacb', mode: 'SUBSEQUENCE' }],
        [{ made: 'bca', mode: 'SUBSEQUENCE' }, 'not called after'],
        [{ made: 'acb', mode: 'SUBSEQUENCE', allowUnexpected: false }, 'not expected'],
        [{ made: 'bab', mode: 'SET' }],
        [{ made: 'aa', mode: 'SET' }, 'no call was left'],
        [{ made: 'abc', mode: 'SET' }, 'not expected'],
      ),
    ));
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
  table(
    [
      ...rowsOf(
        (fields) => [...pay, worldHas(fields)],
        [{ path: status, equals: 'paid' }],
        [{ path: 'n', equals: '5' }, '(a number)'],
        [{ path: status, notEquals: 'new' }],
        [{ path: 'n', notEquals: 5 }, 'anything else'],
        [{ path: 'm', notEquals: 5 }, 'not found'],
        [{ path: 'orders', length: 2 }],
        [{ path: 'orders', length: 0 }, 'had length 2'],
        [{ path: 'orders', contains: { status: 'paid' } }],
        [{ path: 'tags', contains: 'y' }, 'to contain'],
        [{ path: 'orders[id=3]', absent: true }],
        [{ path: 'n', absent: true }, 'nothing there'],
        [{ path: 'n', present: true }],
        [{ path: 'm', present: true }, 'not found'],
        [{ path: 'orders[id=2]', unchanged: true }],
        [{ path: 'orders', unchanged: true }, 'changed from'],
        [{ path: 'm', unchanged: true }, 'not found'],
        [{ path: 'n', greaterThan: 4 }],
        [{ path: 'n', greaterThan: 5 }, 'over 5'],
        [{ path: 'n', lessThan: 6 }],
        [{ path: 'n', lessThan: 5 }, 'under 5'],
      ),
      [
        'reports every failure',
        [...pay, worldHas({ path: 'n', equals: 1 }, { path: 'n', equals: 2 })],
        ['`1`', '`2`'],
      ],
      [
        'othersUnchanged holds',
        [...pay, { ...worldHas({ path: status, equals: 'paid' }), othersUnchanged: true }],
      ],
      [
        'othersUnchanged fails',
        [...pay, { ...worldHas({ path: 'n', equals: 5 }), othersUnchanged: true }],
        status,
      ],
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
  table(
    rowsOf(
      ({ target, ...matcher }) => [...talk, { ...says(matcher), target }],
      [{ contains: 'Paid' }],
      [{ contains: 'paid' }, 'did not contain'],
      [{ contains: 'paid', caseSensitive: false }],
      [{ notContains: 'first' }],
      [{ notContains: 'Paid' }, 'contained'],
      [{ regex: 'P.id' }],
      [{ regex: '^Paid' }, 'did not match'],
      [{ notRegex: '[0-9]' }],
      [{ notRegex: '(?i)paid' }, 'matched'],
      [{ jsonPath: 'o.s', equals: 'Paid' }],
      [{ jsonPath: 'o.s', equals: 'x' }, 'expected'],
      [{ jsonPath: 'o.t', equals: null }, 'not found'],
      [{ jsonSchema: { required: ['o'] } }],
      [{ jsonSchema: { required: ['p'] } }, 'does not fit'],
      [{ target: 'ALL_AGENT_MESSAGES', notContains: 'first' }, 'contained'],
      [{ target: 'TOOL_ARGS:a', jsonPath: 'n', equals: 2 }],
      [{ target: 'TOOL_ARGS:b', notContains: 'x' }, 'was not called'],
      [{ target: 'VARIABLE:city', contains: 'Oslo' }],
      [{ target: 'VARIABLE:city', jsonPath: 'a', equals: 1 }, 'target is not valid JSON'],
    ),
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
  const cases = Object.entries({
    strict: [extra, {}],
    superset: [extra, { mode: 'SUPERSET' }],
    capped: [extra, { mode: 'SUPERSET', maxExtraSteps: 0 }],
    ignoring: [extra, { ignoreTools: ['c'] }],
    names: [otherArgs, {}],
    args: [otherArgs, { compareArgs: true }],
  }).map(([name, [moves, fields]]) => ({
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
