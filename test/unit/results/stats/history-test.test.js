import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chanceOfSoFew,
  stateAgainstHistory,
  stateOfNew,
  suiteZ,
} from '../../../../src/results/stats/history-test.ts';

// The chances were checked against SciPy.
const vectors = JSON.parse(readFileSync('test/fixtures/gate-vectors.json', 'utf8'));
const row = (c, N, x, n) => ({ base: { passed: c, scored: N }, head: { passed: x, scored: n } });

test.each(vectors.variants)(
  '$x of $n against $c of $N, among $m, is $state',
  ({ c, N, x, n, m, P, state }) => {
    const counts = row(c, N, x, n);
    expect(N > 0 ? stateAgainstHistory(counts, m) : stateOfNew(counts.head)).toBe(state);
    if (N > 0) expect(chanceOfSoFew(row(c, N, x, n)) / P).toBeCloseTo(1, 7);
  },
);

test.each(vectors.suites)("a suite's z is $z", ({ rows, z }) => {
  expect(suiteZ(rows.map((counts) => row(...counts)))).toBeCloseTo(z, 9);
});

test('one more pass never makes a variant fail, and 36 trials always decide it', () => {
  const score = (most) => fc.integer({ min: 1, max: most }).chain((n) => fc.tuple(fc.nat(n), fc.constant(n)));
  fc.assert(
    fc.property(score(60), score(36), fc.integer({ min: 1, max: 500 }), ([c, N], [x, n], m) => {
      const state = (passes, trials) => stateAgainstHistory(row(c, N, passes, trials), m);
      if (x < n && state(x, n) !== 'failed') expect(state(x + 1, n)).not.toBe('failed');
      expect(state(x, 36)).not.toBe('open');
    }),
    { seed: 1, numRuns: 500 },
  );
});
