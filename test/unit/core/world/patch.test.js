import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, patchOf } from '../../../../src/core/world/patch.ts';

const options = { seed: 11, numRuns: 500 };
const key = fc.constantFrom('a', 'b', '0', '__proto__', 'constructor');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 1, 2, 'x', 2n ** 60n),
    fc.array(tie('value'), { maxLength: 5 }),
    fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));
const text = (json) => JSON.stringify(json, (_, item) => (typeof item === 'bigint' ? `${item}n` : item));
const patched = (before, after) =>
  applyPatch(structuredClone(before), structuredClone(patchOf(before, after)));

test('a patch makes the new value from a copy of the old, with its keys in order', () => {
  fc.assert(
    fc.property(value, value, (before, after) => text(patched(before, after)) === text(after)),
    options,
  );
});

test('a patch makes the new list where the items of a list were moved, repeated or removed', () => {
  const lists = fc
    .array(value, { minLength: 1 })
    .chain((items) => fc.tuple(fc.constant(items), fc.array(fc.oneof(fc.constantFrom(...items), value))));
  fc.assert(
    fc.property(lists, ([before, after]) => text(patched(before, after)) === text(after)),
    options,
  );
});

test('a small change to a large World is a small patch, and the rest is shared', () => {
  const orders = Array.from({ length: 20_000 }, (_, id) => ({ id, status: 'new' }));
  const before = { orders, users: [{ id: 1 }] };
  const after = {
    ...before,
    orders: [...orders.with(9000, { id: 9000, status: 'paid' }).slice(1), { id: -1 }],
  };
  const patch = patchOf(before, after);
  expect(JSON.stringify(patch).length).toBeLessThan(500);
  const result = applyPatch(before, structuredClone(patch));
  expect(result).toEqual(after);
  expect(result.users).toBe(before.users);
  expect(result.orders[0]).toBe(orders[1]);
});
