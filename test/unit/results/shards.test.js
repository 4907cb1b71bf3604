import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignShards, shareOf } from '../../../src/results/shards.ts';
import { recordedRun } from '../../support/results.js';

const variants = fc.array(
  fc.record({
    trials: fc.stringMatching(/^[PPPFEN.]{1,9}$/),
    minPassRate: fc.constantFrom(0.5, 1),
    fault: fc.constantFrom(null, null, { tool: 'pay', mode: 'TIMEOUT' }),
  }),
  { minLength: 1, maxLength: 12 },
);
const counts = fc.integer({ min: 1, max: 6 });

test('shards differ by at most one variant, whatever the order of the cases', () => {
  fc.assert(
    fc.property(variants, counts, (given, count) => {
      const planned = recordedRun(given).plan.variants;
      expect(assignShards(planned.toReversed(), count)).toEqual(assignShards(planned, count));
      const shares = Array.from({ length: count }, (_, i) => shareOf(planned, { index: i + 1, count }));
      const loads = shares.map((share) => share.reduce((sum, variant) => sum + variant.planned, 0));
      expect(shares.flat()).toHaveLength(planned.length);
      expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(
        Math.max(...planned.map((variant) => variant.planned)),
      );
    }),
    { seed: 6 },
  );
});
