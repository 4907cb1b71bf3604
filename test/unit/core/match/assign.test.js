import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assign } from '../../../../src/core/match/assign.ts';

test('assignment is one to one, and as large as a full search finds', () => {
  const items = [0, 1, 2, 3];
  const best = ([first, ...rest], used) =>
    first
      ? Math.max(
          best(rest, used),
          ...first.filter((i) => !used.includes(i)).map((i) => 1 + best(rest, [...used, i])),
        )
      : 0;
  fc.assert(
    fc.property(fc.array(fc.subarray(items), { maxLength: 5 }), (wanted) => {
      const partners = assign(wanted, items, (options, item) => options.includes(item));
      const taken = partners.filter((partner, i) => wanted[i].includes(partner));
      expect([taken.length, new Set(taken).size]).toEqual([best(wanted, []), best(wanted, [])]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
