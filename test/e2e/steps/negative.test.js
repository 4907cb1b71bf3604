import { describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, testCases, worldHas } from '../../support/scripted-table.js';

const never = (withArgs) => ({ action: 'EXPECT_NO_TOOL_CALL', tool: 'a', withArgs });
const counted = (fields) => ({ action: 'EXPECT_TOOL_CALL_COUNT', tool: 'a', ...fields });
const expected = (args) => ({ action: 'EXPECT_TOOL_CALL', tool: 'a', args });

describe('forbidden calls', () => {
  const sent = [mock('a'), tell(call('a', { id: 7, to: ['sam', 'all'] }), call('a', { id: '7' }))];
  testCases([
    {
      name: 'a number as text',
      steps: [...sent, never({ id: '7', to: 'all' })],
      failsWith: 'must not be called',
    },
    { name: 'other arguments', steps: [...sent, never({ id: 8 }), never({ to: ['all', 'kim'] })] },
    {
      name: 'an upper bound',
      steps: [...sent, counted({ withArgs: { id: 7 }, atMost: 1 })],
      failsWith: '2 times',
    },
    {
      name: 'a lower bound',
      steps: [...sent, counted({ withArgs: { id: 7 }, atLeast: 2 })],
      failsWith: '1 time',
    },
    {
      name: 'both bounds',
      steps: [...sent, counted({ withArgs: { id: 7 }, equals: 1 })],
      failsWith: '2 times',
    },
    { name: 'between them', steps: [...sent, counted({ withArgs: { id: 7 }, between: [1, 2] })] },
    { name: 'not yet', steps: [mock('a'), tell(), counted({ equals: 0 }), tell(call('a')), expected()] },
  ]);
});

describe('the World', () => {
  const world = {
    n: '5',
    name: 'Jose\u0301',
    tags: ['x', 'y', 'y'],
    routes: [{ stops: [1, 2] }],
    orders: [
      { id: 1, userId: 'u', status: 'new' },
      { id: 2, userId: 'u', status: 'paid', refund: { amount: 5 } },
    ],
  };
  const writing = (...write) => [mock('a', { world: { write } }), tell(call('a'))];
  const worldCase = ({ steps = [tell()], check, ...fields }) => ({
    ...fields,
    steps: [...steps, worldHas(check)],
  });
  const moved = writing({ path: 'orders[id=1]', delete: true }, { path: 'orders', append: world.orders[0] });
  testCases(
    [
      worldCase({
        name: 'notEquals, a number as text',
        check: { path: 'n', notEquals: 5 },
        failsWith: 'anything else',
      }),
      worldCase({
        name: 'notEquals, another normal form',
        check: { path: 'name', notEquals: 'José' },
        failsWith: 'anything else',
      }),
      worldCase({
        name: 'notEquals, nested',
        check: { path: 'routes', notEquals: [{ stops: ['1', '2'] }] },
        failsWith: 'anything else',
      }),
      worldCase({ name: 'notEquals, part of a list', check: { path: 'tags', notEquals: ['x'] } }),
      worldCase({
        name: 'notEquals, a later record',
        check: { path: 'orders[userId=u].status', notEquals: 'paid' },
        failsWith: 'anything else',
      }),
      worldCase({
        name: 'absent, a later record',
        check: { path: 'orders[userId=u].refund', absent: true },
        failsWith: 'nothing there',
      }),
      worldCase({
        name: 'absent, a number as text',
        check: { path: 'orders[id=1.0]', absent: true },
        failsWith: 'nothing there',
      }),
      worldCase({
        name: 'absent, a misspelt parent',
        check: { path: 'ordrs[id=1]', absent: true },
        failsWith: '`ordrs` is not in the World',
      }),
      worldCase({
        name: 'not present, a missing record',
        check: { path: 'orders[id=3].refund', present: false },
        failsWith: 'proves nothing',
      }),
      worldCase({
        name: 'absent, a misspelt field',
        check: { path: 'orders[user_id=u]', absent: true },
        failsWith: 'did you mean `userId`',
      }),
      worldCase({
        name: 'absent, a name in a list',
        check: { path: 'orders.A1', absent: true },
        failsWith: 'is a list',
      }),
      worldCase({
        name: 'absent, a field that nobody wrote',
        check: { path: 'orders[cancelled=true]', absent: true },
      }),
      worldCase({
        name: 'absent, a field of a record',
        check: { path: 'orders[id=1].refund', absent: true },
      }),
      worldCase({
        name: 'absent, a deleted parent',
        steps: writing({ path: 'orders', delete: true }),
        check: { path: 'orders[id=1]', absent: true },
      }),
      worldCase({
        name: 'absent, a new parent',
        steps: writing({ path: 'log', set: [] }),
        check: { path: 'log[0]', absent: true },
      }),
      worldCase({
        name: 'unchanged, a second record',
        steps: writing({ path: 'orders', append: { id: 1 } }),
        check: { path: 'orders[id=1]', unchanged: true },
        failsWith: 'changed from',
      }),
      worldCase({ name: 'ordered', check: { path: 'tags', equals: ['y', 'x', 'y'] }, failsWith: 'expected' }),
      worldCase({ name: 'unordered', check: { path: 'tags', equals: ['y', 'x', 'y'], unordered: true } }),
      worldCase({
        name: 'unordered counts repeats',
        check: { path: 'tags', equals: ['x', 'x', 'y'], unordered: true },
        failsWith: 'expected',
      }),
      worldCase({
        name: 'unordered, an inner list',
        check: { path: 'routes', equals: [{ stops: [2, 1] }], unordered: true },
        failsWith: 'expected',
      }),
      worldCase({
        name: 'unordered notEquals',
        check: { path: 'tags', notEquals: ['y', 'y', 'x'], unordered: true },
        failsWith: 'anything else',
      }),
      worldCase({
        name: 'unordered unchanged',
        steps: moved,
        check: { path: '$', unchanged: true, unordered: true },
      }),
      worldCase({
        name: 'ordered unchanged',
        steps: moved,
        check: { path: 'orders', unchanged: true },
        failsWith: 'changed from',
      }),
      {
        name: 'a moved record',
        steps: [...moved, { ...worldHas({ path: 'n', present: true }), othersUnchanged: true }],
      },
      {
        name: "a mock's condition needs no parent",
        steps: [
          mock('a', { when: [{ path: 'orders[id=3].refund', absent: true }] }),
          tell(call('a')),
          expected(),
        ],
      },
    ],
    { shared: { world } },
  );
});

describe('a case that cannot fail or cannot pass', () => {
  const line = { type: 'object', properties: { sku: {} }, additionalProperties: false };
  const tools = [
    {
      name: 'a',
      inputSchema: {
        $defs: { line },
        properties: {
          id: {},
          lines: { type: 'array', items: { $ref: '#/$defs/line' } },
          gift: { anyOf: [{ $ref: '#/$defs/line' }, { type: 'null' }] },
          either: { anyOf: [line, { type: 'object' }] },
          open: { properties: { orderId: {} } },
        },
        patternProperties: { '^x-': {} },
        additionalProperties: false,
      },
    },
  ];
  const trajectory = (fields) => ({ action: 'ASSERT_TRAJECTORY', ...fields });
  const sequence = (list, fields) => ({ action: 'EXPECT_TOOL_SEQUENCE', tools: list, ...fields });
  const validate = (cases) =>
    scriptedProject(
      cases.map((body, i) => ({
        name: `case ${i}`,
        tools,
        ...(Array.isArray(body) ? { steps: body } : body),
      })),
    ).cli(['validate']);
  const faults = (onCall) => ({
    tool: 'a',
    modes: ['HTTP_500'],
    onCall,
    expectRecovery: { maxToolCalls: 2 },
  });

  test('is refused', async () => {
    const rows = [
      { steps: [counted({ atMost: 1 }), tell()], error: 'no message has been sent yet' },
      { steps: [worldHas({ path: 'n', absent: true }), tell()], error: 'asserts nothing' },
      {
        steps: [tell(), never(), tell(), expected()],
        error: 'no agent can pass: EXPECT_TOOL_CALL at all.case.yaml:',
      },
      { steps: [tell(), expected({ id: '1', 'x-a': 1 }), never({ id: 1 })], error: 'no agent can pass' },
      { steps: [tell(), sequence(['a']), never()], error: 'no agent can pass: EXPECT_TOOL_SEQUENCE' },
      {
        steps: [tell(), counted({ atLeast: 3 }), tell(), counted({ atMost: 2 })],
        error: 'no agent can pass',
      },
      { steps: [tell(), sequence(['a', 'a'], { ignoreRepeats: true })], error: 'ignoreRepeats folds' },
      { steps: [tell(), trajectory({ maxExtraSteps: 1 })], error: 'maxExtraSteps has no effect' },
      { steps: [tell(), trajectory({ tools: ['a'], ignoreTools: ['a'] })], error: 'any calls would pass' },
      { steps: [tell()], faults: faults(3), error: 'the fault fires on call 3' },
      { steps: [tell(), never({ idd: 1 })], error: 'has no argument idd' },
      {
        steps: [tell(), counted({ atMost: 1, withArgs: { lines: [{ skew: 1 }] } })],
        error: 'has no argument lines[0].skew',
      },
      { steps: [tell(), never({ lines: { skew: 1 } })], error: 'has no argument lines.skew' },
      { steps: [tell(), expected({ gift: { skew: 1 } })], error: 'has no argument gift.skew' },
      { steps: [tell(), sequence([{ tool: 'a', args: { ID: 1 } }])], error: 'has no argument ID' },
      { steps: [tell(), never({ open: { order_id: 1 } })], error: 'has no argument open.order_id' },
    ];
    const { status, stderr } = await validate(rows.map(({ error, ...fields }) => fields));
    expect(status).toBe(2);
    expect(stderr.match(/^all\.case\.yaml:\d+:\d+ .*/gm)).toEqual(
      rows.map(({ error }) => expect.stringContaining(error)),
    );
  });

  test('is told from one that can', async () => {
    const { status, stderr } = await validate([
      [never(), tell()],
      [tell(), expected({ id: 1 }), never({ id: 2 })],
      [tell(), expected(), never({ id: 2 })],
      [tell(), expected({ id: 1 }), never({ id: 1, 'x-force': true })],
      [tell(), { ...expected({ id: 1 }), tolerance: 1 }, never({ id: 1 })],
      [tell(), { ...expected({ required: ['id'] }), match: 'SCHEMA' }],
      [tell(), never({ lines: [{ sku: 1 }], either: { any: 1 }, open: { note: 1 } })],
      [tell(), trajectory({ mode: 'SUPERSET', maxExtraSteps: 1 })],
      { steps: [tell()], faults: faults([2, 3]) },
    ]);
    expect([status, stderr]).toEqual([0, '']);
  });
});
