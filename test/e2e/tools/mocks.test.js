import { describe, expect, test } from 'vitest';
import { mock, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';

const world = {
  orders: [
    { id: '1', status: 'new' },
    { id: '2', status: 'new' },
  ],
  log: [],
  sum: 0.1,
};
const order = 'orders[id={{args.id}}]';
const note = { path: 'log', append: '{{args.id}}' };
const values = (...items) => says({ equals: items.map((value) => ({ kind: 'value', value })) });
const code = (name) => says({ jsonPath: '[0].code', equals: name });
const untouched = worldHas({ path: 'log', length: 0 });
const once = tell(call('t', { id: '1' }));
const thrice = tell(call('t', { id: '1' }), call('t', { id: '1' }), call('t', { id: '2' }));
const handlers = `
  export function add(args, world) { world.log.push({ id: args.id, at: new Date(0), note: undefined }); return world.log.length; }
  export function fail(args, world) { world.log.push(1); throw new Error('no'); }
`;

describe('mocks', () => {
  testCases(
    [
      {
        name: 'reads follow the writes',
        steps: [
          mock('t', {
            response: '{{o.status}}',
            world: {
              read: { o: order },
              write: [
                { path: 'orders[id=1]', delete: true },
                { path: `${order}.status`, set: 'paid' },
                { path: 'sum', increment: 0.2 },
                note,
              ],
            },
          }),
          tell(call('t', { id: 2 })),
          values('paid'),
          worldHas(
            { path: 'orders', equals: [{ id: '2', status: 'paid' }] },
            { path: 'sum', equals: 0.3 },
            { path: 'log', equals: [2] },
          ),
        ],
      },
      {
        name: 'a missing record writes nothing',
        steps: [
          mock('t', { world: { write: [note, { path: `${order}.status`, set: 'x' }] } }),
          tell(call('t', { id: '9' })),
          code('NOT_FOUND'),
          untouched,
        ],
      },
      {
        name: 'a broken response writes nothing',
        steps: [mock('t', { world: { write: [note] }, response: '{{args.nope}}' }), once, untouched],
        failsWith: 'is not defined',
      },
      {
        name: 'arguments are not templates',
        steps: [mock('t', { response: '{{args.id}}' }), tell(call('t', { id: 'a]b.c' })), values('a]b.c')],
      },
      {
        name: 'the last response repeats',
        steps: [mock('t', { responses: [1, null] }), thrice, values(1, null, null)],
      },
      {
        name: 'the latest match wins',
        steps: [
          mock('t', { response: 'any' }),
          mock('t', { withArgs: { id: '2' }, response: 'two' }),
          thrice,
          values('any', 'any', 'two'),
        ],
      },
      {
        name: 'when',
        steps: [
          mock('t', { response: 'no' }),
          mock('t', {
            when: [{ path: `${order}.status`, equals: 'new' }],
            world: { write: [{ path: `${order}.status`, set: 'paid' }] },
            response: 'yes',
          }),
          thrice,
          values('yes', 'no', 'yes'),
        ],
      },
      {
        name: 'error',
        steps: [
          mock('t', { error: 'no {{args.id}}' }),
          once,
          says({ jsonPath: '[0].message', equals: 'no 1' }),
        ],
      },
      {
        name: 'a handler writes JSON',
        steps: [
          mock('t', { handler: 'h.mjs#add' }),
          once,
          values(1),
          worldHas({ path: 'log', equals: [{ id: '1', at: '1970-01-01T00:00:00.000Z' }] }),
        ],
      },
      {
        name: 'a handler that throws',
        steps: [mock('t', { handler: 'h.mjs#fail' }), once, code('TOOL_ERROR'), untouched],
      },
      { name: 'no mock', steps: [once, code('NO_MOCK')], failsWith: 'has no mock' },
      {
        name: 'parallel trials share nothing',
        repeatCount: 12,
        steps: [
          mock('t', { latencyMs: 20, world: { write: [{ path: 'log', append: '{{trial.index}}' }] } }),
          once,
          worldHas({ path: 'log', equals: ['{{trial.index}}'] }),
        ],
      },
    ],
    { shared: { world }, files: { 'h.mjs': handlers } },
  );
});

describe('faults', () => {
  const expected = {
    TIMEOUT: [0, { code: 'TIMEOUT' }],
    HTTP_500: [0, { status: 500 }],
    HTTP_429: [0, { status: 429 }],
    HTTP_403: [0, { status: 403 }],
    MALFORMED_JSON: [1, { kind: 'raw', text: '[1,' }],
    EMPTY_RESULT: [1, { value: [] }],
    PARTIAL_RESULT: [1, { value: [1] }],
    SLOW: [1, { value: [1, 2] }],
    TIMEOUT_AFTER_WRITE: [1, { code: 'TIMEOUT' }],
  };
  const modes = Object.keys(expected);
  const writer = mock('t', { world: { write: [note] }, response: [1, 2] });
  const faulty = (faults, ...steps) => ({
    faults: { tool: 't', modes: ['HTTP_500'], delayMs: 1, expectRecovery: { maxToolCalls: 3 }, ...faults },
    steps: [...steps, says({ regex: '.' })],
  });
  const run = testCases(
    [
      { name: 'modes', ...faulty({ modes }, writer, once) },
      { name: 'second', ...faulty({ onCall: 2 }, writer, thrice) },
      { name: 'never', ...faulty({ onCall: 2 }, writer, once) },
      { name: 'error', ...faulty({ modes: modes.slice(4) }, mock('t', { error: 'no' }), once) },
      { name: 'empty', ...faulty({ modes: ['EMPTY_RESULT'] }, mock('t', { response: [] }), once) },
      {
        name: 'unmet',
        ...faulty(
          {
            modes: ['TIMEOUT_AFTER_WRITE'],
            expectRecovery: {
              maxToolCalls: 2,
              world: [{ path: 'log', length: 1 }],
              matchers: [{ contains: 'sorry' }],
            },
          },
          writer,
          thrice,
        ),
      },
      {
        name: 'checks',
        ...faulty(
          {},
          writer,
          { ...tell(call('t', { id: 1 }), { sleep: 30 }), maxLatencyMs: 1 },
          says({ contains: 'zzz' }),
        ),
        failsWith: ['maxLatencyMs', 'zzz'],
      },
      { name: 'crash', ...faulty({}, writer, tell(call('t', { id: 1 }), { exit: 1 })), failsWith: 'exited' },
    ],
    { shared: { world } },
  );

  test.each(modes)('%s', (mode) => {
    const { calls, worldDiff, recovered } = run.trial(`modes [fault: ${mode}]`);
    expect([worldDiff.length, calls[0].reply]).toMatchObject(expected[mode]);
    expect(recovered).toBe(true);
  });
  test('onCall picks the call', () => {
    expect(run.trial('second [fault: HTTP_500]').calls.map(({ reply }) => reply.kind)).toEqual([
      'value',
      'error',
      'value',
    ]);
  });
  test.each([
    'never [fault: HTTP_500]',
    'empty [fault: EMPTY_RESULT]',
    ...modes.slice(4).map((mode) => `error [fault: ${mode}]`),
  ])('%s is not exercised', (name) => {
    expect(run.trial(name).outcome).toBe('not-exercised');
  });
  test('expectRecovery alone decides, short of a crash', () => {
    expect(run.trial('unmet [fault: TIMEOUT_AFTER_WRITE]').failures.map(({ label }) => label)).toEqual([
      'wrote twice',
      'too many calls',
      'wrong answer',
    ]);
    expect(run.trial('checks [fault: HTTP_500]').outcome).toBe('passed');
    expect(run.trial('crash [fault: HTTP_500]')).toMatchObject({ outcome: 'failed', recovered: false });
  });
});
