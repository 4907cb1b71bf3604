import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compare, suspects } from '../../../../src/results/stats/compare.ts';
import { clopperPearson, proportion } from '../../../../src/results/stats/interval.ts';
import { passAtK, passK, suiteCurve, suitePassK } from '../../../../src/results/stats/pass-k.ts';

const { rows } = JSON.parse(
  readFileSync(new URL('../../../fixtures/stats-vectors.json', import.meta.url), 'utf8'),
);
const score = ([passed, scored]) => ({ passed, scored });

const row = ([cb, nb, ch, nh]) => ({ base: score([cb, nb]), head: score([ch, nh]) });

const METHODS = {
  compare: ({ cases, alpha }) => compare(cases.map(row), alpha),
  suspects: ({ cases, limit }) => suspects(cases.map(row), limit),
  case({ c, n, k, conf }) {
    const interval = passK(score([c, n]), k, conf);
    const { lower: pLower, upper: pUpper } = clopperPearson(c, n, conf);
    return interval && { ...interval, passAtK: passAtK(score([c, n]), k), pLower, pUpper };
  },
  suite: ({ cases, k, conf }) => suitePassK(cases.map(score), k, conf),
  recovery: ({ recovered, fired, conf }) => proportion(recovered, fired, conf),
};

function expectClose(got, want) {
  if (typeof want === 'number')
    expect(Math.abs(got - want)).toBeLessThanOrEqual(1e-12 + 1e-7 * Math.abs(want));
  else if (want === null || typeof want !== 'object') expect(got).toBe(want);
  else {
    if (Array.isArray(want)) expect(got).toHaveLength(want.length);
    for (const key of Object.keys(want)) expectClose(got[key], want[key]);
  }
}

describe('values computed with SciPy and statsmodels', () => {
  test.each(rows)('$method $id', ({ method, input, expected }) => {
    expectClose(METHODS[method](input), expected);
  });
});

const scores = fc.array(
  fc
    .integer({ min: 1, max: 40 })
    .chain((scored) =>
      fc.record({ passed: fc.integer({ min: 0, max: scored }), scored: fc.constant(scored) }),
    ),
  { minLength: 1, maxLength: 30 },
);

test('the curve never rises, and each interval holds its estimate and has a width', () => {
  fc.assert(
    fc.property(scores, (cases) => {
      let previous = 1;
      for (const { estimate, lower, upper } of suiteCurve(cases)) {
        expect([0, lower, estimate, upper, 1]).toEqual(
          [0, lower, estimate, upper, 1].toSorted((a, b) => a - b),
        );
        expect(upper).toBeGreaterThan(lower);
        expect(estimate).toBeLessThanOrEqual(previous);
        previous = estimate;
      }
    }),
    { seed: 1 },
  );
});

test('the interval holds at a million trials', () => {
  // From scipy.stats.beta.ppf.
  expectClose(clopperPearson(990_000, 1_000_000), { lower: 0.9898030601864853, upper: 0.9901940937592542 });
});
