import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assign } from '../../../../src/core/match/assign.ts';

const ITEMS = [0, 1, 2, 3];

/** By trying every way: how many wishes can get an item of their own. A wish lists the items that it accepts. */
function mostThatCanBeMet(wishes, taken = []) {
  if (wishes.length === 0) return 0;
  const [first, ...rest] = wishes;
  const free = first.filter((item) => !taken.includes(item));
  const withFirst = free.map((item) => 1 + mostThatCanBeMet(rest, [...taken, item]));
  return Math.max(mostThatCanBeMet(rest, taken), ...withFirst);
}

test('assignment is one to one, and as large as a full search finds', () => {
  const rule = (wishes) => {
    const partners = assign(wishes, ITEMS, (wish, item) => wish.includes(item));
    const given = partners.filter((item, i) => wishes[i].includes(item));
    expect(given).toHaveLength(mostThatCanBeMet(wishes));
    expect(new Set(given).size).toBe(given.length);
  };
  fc.assert(fc.property(fc.array(fc.subarray(ITEMS), { maxLength: 5 }), rule), { seed: 1, numRuns: 500 });
});
