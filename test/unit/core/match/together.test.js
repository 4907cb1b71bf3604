import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sequenceMismatch } from '../../../../src/core/match/sequence.ts';
import { TrajectoryComparison } from '../../../../src/core/match/trajectory.ts';
import { holds } from '../../../support/properties.js';

const anyCall = fc.record({
  tool: fc.constantFrom('a', 'b', 'c'),
  args: fc.record({ id: fc.constantFrom(1, 2) }),
});
const anyGroups = fc.array(fc.array(anyCall, { minLength: 1, maxLength: 3 }), { maxLength: 3 });

const callsOf = (groups) => groups.flatMap((group) => group.map((call, i) => ({ ...call, together: i > 0 })));
const reversed = (groups) => groups.map((group) => group.toReversed());

function permutations(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** Every order in which the groups' calls could have arrived. */
function ordersOf(groups) {
  return groups.reduce(
    (orders, group) => orders.flatMap((start) => permutations(group).map((end) => [...start, ...end])),
    [[]],
  );
}

test('a trial matches its golden exactly where some order of both sides does', () => {
  const regrouped = anyGroups.chain((golden) => {
    const calls = golden.flat();
    const shuffled = fc.shuffledSubarray(calls, { minLength: calls.length });
    const cuts = fc.array(fc.boolean(), { minLength: calls.length, maxLength: calls.length });
    return fc.tuple(fc.constant(golden), shuffled, cuts);
  });
  holds(regrouped, ([golden, calls, cuts]) => {
    const actual = [];
    for (const [i, call] of calls.entries()) {
      if (cuts[i] && actual.at(-1)?.length < 3) actual.at(-1).push(call);
      else actual.push([call]);
    }
    const allowed = new Set(ordersOf(golden).map((order) => JSON.stringify(order)));
    const canMatch = ordersOf(actual).some((order) => allowed.has(JSON.stringify(order)));
    const comparison = new TrajectoryComparison(callsOf(golden), callsOf(actual), { compareArgs: true });
    expect(comparison.mismatch() === undefined).toBe(canMatch);
  });
});

test('the order in which calls made together arrive changes no verdict', () => {
  const expected = fc.array(
    fc.oneof(
      anyCall,
      anyCall.map(({ tool }) => ({ tool })),
    ),
    { minLength: 1, maxLength: 3 },
  );
  holds(anyGroups, expected, fc.constantFrom('STRICT', 'SUBSEQUENCE'), (groups, wanted, mode) => {
    const passes = (calls) => sequenceMismatch(wanted, calls, { mode }) === undefined;
    expect(passes(callsOf(groups))).toBe(ordersOf(groups).some(passes));
    expect(passes(callsOf(reversed(groups)))).toBe(passes(callsOf(groups)));
  });
});

test('`anyOrder` frees the order, and nothing else', () => {
  holds(anyGroups, anyCall, (groups, extra) => {
    const mismatch = (calls) =>
      new TrajectoryComparison(groups.flat(), calls, { anyOrder: true, compareArgs: true }).mismatch();
    expect(mismatch(groups.flat().toReversed())).toBeUndefined();
    expect(mismatch([extra, ...groups.flat()])).toContain('extra call');
  });
});
