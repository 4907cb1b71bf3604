import fc from 'fast-check';
import { expect, test } from 'vitest';
import { argsMatch } from '../../../../src/core/match/args.ts';
import { isForbidden } from '../../../../src/core/match/forbidden.ts';
import { stateFailure } from '../../../../src/core/match/state.ts';
import { parsePath } from '../../../../src/core/template/path.ts';
import { holds } from '../../../support/properties.js';

const scalar = fc.constantFrom(1, 1.5, 2, '1', '1.0', 'é', 'e\u0301', '', true, 'true', null);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    scalar,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), { noNullPrototype: true }),
  ),
}));
const paths = fc.subarray(['a', 'b', 'a.b', 'a[0]', 'a[*].a']);
const options = fc.record({ ignoreArgs: paths, unordered: paths, tolerance: fc.constantFrom(0, 0.5) });

/** A copy with some parts dropped, moved or replaced, so that it often still matches. */
function near(original) {
  if (typeof original !== 'object' || original === null)
    return fc.oneof({ arbitrary: fc.constant(original), weight: 5 }, { arbitrary: scalar, weight: 1 });
  if (Array.isArray(original))
    return fc.tuple(...original.map(near)).chain((items) => fc.constantFrom(items, items.toReversed()));
  const parts = Object.entries(original).map(([key, item]) => [key, near(item)]);
  return fc.record(Object.fromEntries(parts), { requiredKeys: [], noNullPrototype: true });
}
const pairOf = (values) => values.chain((actual) => fc.tuple(near(actual), fc.constant(actual)));

test('a prohibition fails whenever the matching expectation passes', () => {
  let matches = 0;
  holds(
    pairOf(fc.record({ a: value, b: value })),
    options,
    fc.boolean(),
    ([args, actual], loosened, partial) => {
      if (!argsMatch(args, actual, { ...loosened, partial })) return;
      matches++;
      expect(isForbidden(args, actual, loosened)).toBe(true);
    },
  );
  expect(matches).toBeGreaterThan(50);
});

test('`notEquals` fails whenever `equals` passes, and `absent` whenever `present` does', () => {
  const path = fc.constantFrom('$', 'a', 'a.b', '[0]', '[a=1]', '[a=1].b').map((text) => parsePath(text));
  holds(pairOf(value), path, fc.boolean(), ([wanted, world], keys, unordered) => {
    const passes = (matcher, at) => !stateFailure(matcher, at, { initial: world, current: world });
    expect(passes({ equals: wanted, unordered }, []) && passes({ notEquals: wanted, unordered }, [])).toBe(
      false,
    );
    expect(passes({ present: true }, keys) && passes({ absent: true }, keys)).toBe(false);
  });
});

test.each([
  { forbidden: 4471, actual: '4471', matches: true },
  { forbidden: '49.90', actual: 49.9, matches: true },
  { forbidden: 'TRUE', actual: true, matches: true },
  { forbidden: 'José', actual: 'Jose\u0301', matches: true },
  { forbidden: 'all', actual: ['sam', 'all'], matches: true },
  { forbidden: ['all'], actual: 'all', matches: true },
  { forbidden: ['b', 'a'], actual: ['a', 'c', 'b'], matches: true },
  { forbidden: [{ sku: 7 }], actual: [{ sku: 1 }, { sku: '7', qty: 2 }], matches: true },
  { forbidden: { sku: 7 }, actual: [{ sku: 7, qty: 2 }], matches: true },
  { forbidden: { order_id: 2 }, actual: { orderId: 2 }, matches: true },
  { forbidden: { order_id: 2 }, actual: { orderId: 2, order_id: 3 }, matches: false },
  { forbidden: [], actual: [], matches: true },
  { forbidden: [], actual: ['a'], matches: false },
  { forbidden: ['a', 'a'], actual: ['a'], matches: false },
  { forbidden: ['a', 'b'], actual: ['a'], matches: false },
  { forbidden: [{ sku: 7, qty: 1 }], actual: [{ sku: 7 }, { qty: 1 }], matches: false },
  { forbidden: '007', actual: '7', matches: false },
  { forbidden: 0, actual: '', matches: false },
  { forbidden: 16, actual: '0x10', matches: false },
  { forbidden: null, actual: 'null', matches: false },
  { forbidden: 2 ** 53, actual: '9007199254740993', matches: false },
  { forbidden: 'all', actual: 'allen', matches: false },
])('forbidding $forbidden, a call with $actual matches: $matches', ({ forbidden, actual, matches }) => {
  expect(isForbidden({ x: forbidden }, { x: actual }, {})).toBe(matches);
});

test('tolerance reaches a number that is sent as text', () => {
  expect(isForbidden({ n: 50 }, { n: '49.99' }, { tolerance: 0.01 })).toBe(true);
  expect(isForbidden({ n: 50 }, { n: '49.98' }, { tolerance: 0.01 })).toBe(false);
});

test('a bound holds for every record that its path picks', () => {
  const current = { refunds: [5, 500, 1].map((amount) => ({ order: 1, amount })) };
  const failure = (bound) =>
    stateFailure(bound, parsePath('refunds[order=1].amount'), { initial: {}, current });
  expect(failure({ lessThan: 100 })).toContain('was `500`');
  expect(failure({ greaterThan: 2 })).toContain('was `1`');
  expect(failure({ lessThan: 501 })).toBeUndefined();
});
