import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextDifference, withItem } from '../../../src/core/edited-lists.ts';

test('two edited copies of a list differ where a plain comparison says that they do', () => {
  const edits = fc.array(fc.tuple(fc.nat(299), fc.nat(3)), { maxLength: 80 });
  fc.assert(
    fc.property(edits, edits, fc.nat(300), fc.nat(320), (some, others, from, end) => {
      const origin = Array(300).fill(0);
      const [a, b] = [some, others].map((list) =>
        list.reduce((copy, edit) => withItem(copy, ...edit), origin),
      );
      expect(nextDifference(a, b, from, end)).toBe(nextDifference([...a], [...b], from, end));
    }),
    { seed: 1, numRuns: 300 },
  );
});
