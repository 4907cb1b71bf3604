import { describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, table, worldHas } from '../../support/scripted-table.js';

const never = (withArgs) => ({ action: 'EXPECT_NO_TOOL_CALL', tool: 'a', withArgs });
const counted = (fields) => ({ action: 'EXPECT_TOOL_CALL_COUNT', tool: 'a', ...fields });
const expected = (args) => ({ action: 'EXPECT_TOOL_CALL', tool: 'a', args });

describe('forbidden calls', () => {
  const sent = [mock('a'), tell(call('a', { id: 7, to: ['sam', 'all'] }), call('a', { id: '7' }))];
  table([
    ['a number as text', [...sent, never({ id: '7', to: 'all' })], 'must not be called'],
    ['other arguments', [...sent, never({ id: 8 }), never({ to: ['all', 'kim'] })]],
    ['an upper bound', [...sent, counted({ withArgs: { id: 7 }, atMost: 1 })], '2 times'],
    ['a lower bound', [...sent, counted({ withArgs: { id: 7 }, atLeast: 2 })], '1 time'],
    ['both bounds', [...sent, counted({ withArgs: { id: 7 }, equals: 1 })], '2 times'],
    ['between them', [...sent, counted({ withArgs: { id: 7 }, between: [1, 2] })]],
    ['not yet', [mock('a'), tell(), counted({ equals: 0 }), tell(call('a')), expected()]],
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
  const row = (name, expectation, why, steps = [tell()]) => [name, [...steps, worldHas(expectation)], why];
  const moved = writing({ path: 'orders[id=1]', delete: true }, { path: 'orders', append: world.orders[0] });
  const unordered = true;
  table(
    [
      row('notEquals, a number as text', { path: 'n', notEquals: 5 }, 'anything else'),
      row('notEquals, another normal form', { path: 'name', notEquals: 'José' }, 'anything else'),
      row('notEquals, nested', { path: 'routes', notEquals: [{ stops: ['1', '2'] }] }, 'anything else'),
      row('notEquals, part of a list', { path: 'tags', notEquals: ['x'] }),
      row(
        'notEquals, a later record',
        { path: 'orders[userId=u].status', notEquals: 'paid' },
        'anything else',
      ),
      row('absent, a later record', { path: 'orders[userId=u].refund', absent: true }, 'nothing there'),
      row('absent, a number as text', { path: 'orders[id=1.0]', absent: true }, 'nothing there'),
      row('absent, a misspelt parent', { path: 'ordrs[id=1]', absent: true }, '`ordrs` is not in the World'),
      row('not present, a missing record', { path: 'orders[id=3].refund', present: false }, 'proves nothing'),
      row('absent, a misspelt field', { path: 'orders[user_id=u]', absent: true }, 'did you mean `userId`'),
      row('absent, a name in a list', { path: 'orders.A1', absent: true }, 'is a list'),
      row('absent, a field that nobody wrote', { path: 'orders[cancelled=true]', absent: true }),
      row('absent, a field of a record', { path: 'orders[id=1].refund', absent: true }),
      row(
        'absent, a deleted parent',
        { path: 'orders[id=1]', absent: true },
        [],
        writing({ path: 'orders', delete: true }),
      ),
      row('absent, a new parent', { path: 'log[0]', absent: true }, [], writing({ path: 'log', set: [] })),
      row(
        'unchanged, a second record',
        { path: 'orders[id=1]', unchanged: true },
        'changed from',
        writing({ path: 'orders', append: { id: 1 } }),
      ),
      row('ordered', { path: 'tags', equals: ['y', 'x', 'y'] }, 'expected'),
      row('unordered', { path: 'tags', equals: ['y', 'x', 'y'], unordered }),
      row('unordered counts repeats', { path: 'tags', equals: ['x', 'x', 'y'], unordered }, 'expected'),
      row('unordered, an inner list', { path: 'routes', equals: [{ stops: [2, 1] }], unordered }, 'expected'),
      row('unordered notEquals', { path: 'tags', notEquals: ['y', 'y', 'x'], unordered }, 'anything else'),
      row('unordered unchanged', { path: '$', unchanged: true, unordered }, [], moved),
      row('ordered unchanged', { path: 'orders', unchanged: true }, 'changed from', moved),
      ['a moved record', [...moved, { ...worldHas({ path: 'n', present: true }), othersUnchanged: true }]],
      [
        "a mock's condition needs no parent",
        [mock('a', { when: [{ path: 'orders[id=3].refund', absent: true }] }), tell(call('a')), expected()],
      ],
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
      [[counted({ atMost: 1 }), tell()], 'no message has been sent yet'],
      [[worldHas({ path: 'n', absent: true }), tell()], 'asserts nothing'],
      [[tell(), never(), tell(), expected()], 'no agent can pass: EXPECT_TOOL_CALL at all.case.yaml:'],
      [[tell(), expected({ id: '1', 'x-a': 1 }), never({ id: 1 })], 'no agent can pass'],
      [[tell(), sequence(['a']), never()], 'no agent can pass: EXPECT_TOOL_SEQUENCE'],
      [[tell(), counted({ atLeast: 3 }), tell(), counted({ atMost: 2 })], 'no agent can pass'],
      [[tell(), sequence(['a', 'a'], { ignoreRepeats: true })], 'ignoreRepeats folds'],
      [[tell(), trajectory({ maxExtraSteps: 1 })], 'maxExtraSteps has no effect'],
      [[tell(), trajectory({ tools: ['a'], ignoreTools: ['a'] })], 'any calls would pass'],
      [{ steps: [tell()], faults: faults(3) }, 'the fault fires on call 3'],
      [[tell(), never({ idd: 1 })], 'has no argument idd'],
      [[tell(), counted({ atMost: 1, withArgs: { lines: [{ skew: 1 }] } })], 'has no argument lines[0].skew'],
      [[tell(), never({ lines: { skew: 1 } })], 'has no argument lines.skew'],
      [[tell(), expected({ gift: { skew: 1 } })], 'has no argument gift.skew'],
      [[tell(), sequence([{ tool: 'a', args: { ID: 1 } }])], 'has no argument ID'],
      [[tell(), never({ open: { order_id: 1 } })], 'has no argument open.order_id'],
    ];
    const { status, stderr } = await validate(rows.map(([body]) => body));
    expect(status).toBe(2);
    expect(stderr.match(/^all\.case\.yaml:\d+:\d+ .*/gm)).toEqual(
      rows.map(([, why]) => expect.stringContaining(why)),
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
