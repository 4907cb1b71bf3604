// A quick cut of test/bench/simulate.mjs.
import { expect, test } from 'vitest';
import { againstBaseline, againstCheckout, coverage, rates, times } from '../../../bench/simulation.js';

test.each([
  ['a baseline', againstBaseline],
  ['a checkout', againstCheckout],
])('an unchanged flaky agent is rarely red against %s', (_, design) => {
  expect(rates(design, { base: times(10, 0.8), runs: 300, seed: 1 }).red).toBeLessThanOrEqual(0.05);
});

test('the rounds find a case that fell to a half, which a baseline mostly misses', () => {
  const setting = { base: times(10, 1), head: [0.5, ...times(9, 1)], runs: 300, seed: 1 };
  expect(rates(againstCheckout, setting).alarm).toBeGreaterThanOrEqual(0.85);
  expect(rates(againstBaseline, setting).alarm).toBeLessThan(0.3);
});

test.each([0.5, 0.8, 0.99])("the suite's interval holds the truth at a pass rate of %d", (p) => {
  expect(coverage({ passRates: times(20, p), n: 5, k: 3, runs: 1000, seed: 1 })).toBeGreaterThanOrEqual(0.94);
});
