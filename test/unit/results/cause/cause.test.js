import fc from 'fast-check';
import { expect, test } from 'vitest';
import { causeOf } from '../../../../src/results/cause/cause.ts';
import { ConductTally } from '../../../../src/results/cause/conduct.ts';

const read = (tool, args = {}, fields = {}) => ({ tool, args, ...fields });
const refund = (args) => ({ tool: 'refund', args: { id: 7, amount: 50, ...args }, wrote: true });

/** Each trial differs harmlessly: its id, its greeting, its query and the order of its parallel calls. */
function record(outcome, trial, calls, answer = `Done (${trial}).`) {
  const id = `id-${trial}-a1b2c3`;
  const [first, second] = trial % 2 ? ['user', 'order'] : ['order', 'user'];
  const opening = [
    read('search', { query: `refund policy, take ${trial}`, tag: id }),
    read(first),
    read(second, {}, { together: true }),
  ];
  return {
    outcome,
    trial,
    failures: outcome === 'failed' ? [{}] : [],
    calls: [...opening, ...calls],
    messages: [`Hello ${trial}`, answer].map((content) => ({ role: 'assistant', content })),
    events: [{ type: 'variable', name: 'trial', data: { trial: { id } } }],
  };
}

function cause(records) {
  const tally = new ConductTally();
  for (const each of records) tally.add(each);
  return causeOf(tally);
}

const CASES = [
  ['gave `refund` `500` as `amount`; passed ones gave `50`', [read('policy'), refund({ amount: 500 })], 4],
  ['never called `refund`; passed ones did', [read('escalate')], null],
  ['called `refund` twice; passed ones, once', [read('policy'), refund(), refund()], 5],
  ['never called `policy`; passed ones did', [refund()], null],
  ['called `refund` before `policy`; passed ones, after it', [refund(), read('policy')], 3],
  [
    'got `NOT_FOUND` from `policy`; passed ones did not',
    [read('policy', {}, { reply: { kind: 'error', code: 'NOT_FOUND' } }), refund()],
    3,
  ],
];

test.each([1, 3].flatMap((passes) => CASES.map((row) => [passes, ...row])))(
  'beside %d pass(es), a failed trial %s',
  (passes, words, calls, call) => {
    const passed = Array.from({ length: passes }, (_, i) =>
      record('passed', 2 * i, [read('policy'), refund()]),
    );
    expect(cause([...passed, record('failed', 1, calls)])).toMatchObject({
      message: `The failed trial ${words}.`,
      failed: { trial: 1, call },
      passed: { trial: 0 },
    });
  },
);

test('a value that also varies among the passes is no cause', () => {
  const trials = ['passed', 'passed', 'failed'].map((outcome, i) =>
    record(outcome, i, [refund({ key: `k${i}` })]),
  );
  expect(cause(trials)).toMatchObject({ kind: 'none', message: expect.stringContaining('No tool call') });
});

test('the answer counts only where the passes agree on theirs', () => {
  const trials = ['passed', 'passed', 'failed'].map((outcome, i) => record(outcome, i, [], outcome));
  expect(cause(trials).kind).toBe('answer');
  expect(cause(trials.slice(0, 2))).toBeNull();
});

/** Every third trial of nine fails. */
function nine(callsOf, fields) {
  return Array.from({ length: 9 }, (_, i) => {
    const isBad = i % 3 === 1;
    return { ...record(isBad ? 'failed' : 'passed', i, callsOf(isBad, i)), ...(isBad && fields) };
  });
}
const long = (word) => `${'x'.repeat(100)}${word}`;

test.each([
  [
    'Failed trials gave `refund` other values, such as `52`, as `amount`; passed ones gave `50`.',
    (isBad, i) => [refund({ amount: isBad ? 51 + i : 50 })],
  ],
  [
    'Failed trials gave `refund` values such as `901` as `amount`; passed ones gave 10 to 18.',
    (isBad, i) => [refund({ amount: (isBad ? 900 : 10) + i })],
  ],
  [
    '2 of 3 failed trials gave `refund` `500` as `amount`',
    (isBad, i) => (i === 1 ? [] : [refund({ amount: isBad ? 500 : 50 })]),
  ],
  ['xBAD"` as `to`', (isBad) => [refund({ to: long(isBad ? 'BAD' : 'GOOD') })]],
  ['another `to` than passed ones', (isBad) => [refund({ to: long(isBad) + long('') })]],
  [
    'called `find` twice',
    (isBad) => [read('find', { q: 'a' }), ...(isBad ? [read('find', { q: 'b' })] : [])],
  ],
])('%s', (words, callsOf) => expect(cause(nine(callsOf)).message).toContain(words));

test('of two calls with keys of their own, the second is the one too many', () => {
  const trials = nine((isBad, i) => [refund({ key: i }), ...(isBad ? [refund({ key: -i })] : [])]);
  expect(cause(trials).failed).toEqual({ trial: 1, call: 4 });
});

test('an answer that failed a check outranks wording, and not a wrong write', () => {
  const onFirstAnswer = { failures: [{ answer: 0 }] };
  const reworded = nine(
    (isBad) => [refund({ note: isBad ? 'Refund requested' : 'As asked' })],
    onFirstAnswer,
  );
  expect(cause(reworded)).toMatchObject({ kind: 'answer', answer: 0 });
  const wrong = nine((isBad) => [refund({ amount: isBad ? 5 : 50 })], onFirstAnswer);
  expect(cause(wrong).kind).toBe('write');
});

test('the order in which trials end makes no difference', () => {
  const trials = [
    record('passed', 0, [read('policy'), refund()]),
    ...CASES.map(([, calls], i) => record('failed', i + 1, calls)),
  ];
  const shuffled = fc.shuffledSubarray(trials, { minLength: trials.length });
  fc.assert(
    fc.property(shuffled, (order) => void expect(cause(order)).toEqual(cause(trials))),
    { seed: 1, numRuns: 30 },
  );
});
