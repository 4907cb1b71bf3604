// A quick cut of test/bench/simulate.mjs.
import { expect, test } from 'vitest';
import { CHANGES, coverage, redRate, times } from '../../../bench/simulation.js';

const red = (change, settings) => redRate(change, { variants: 10, runs: 60, ...settings }).red;

test.each([
  ['against history', CHANGES.none, {}],
  ['in three shards', CHANGES.none, { shards: 3 }],
  ['where some trials error', CHANGES.none, { errors: 0.05 }],
  ['after one run of the base branch', CHANGES.afterBaseRuns(1), {}],
  ['against a checkout', CHANGES.checkoutAlone(), {}],
  ['where the model has drifted, with a checkout', CHANGES.driftWithCheckout(0.05), {}],
])('an unchanged agent is rarely red %s', (_, change, settings) => {
  expect(red(change, settings)).toBeLessThanOrEqual(0.05);
});

test.each([
  ['a case that fell to a half', CHANGES.oneFalls(1, 0.5), {}],
  ['the same in three shards', CHANGES.oneFalls(1, 0.5), { shards: 3 }],
  ['the same against a checkout', CHANGES.checkoutAlone(1, 0.5), {}],
  ['a new case that mostly fails', CHANGES.adds(0.3), {}],
  ['a fix that was undone', CHANGES.undoesFix, {}],
  ['a fall of every case', CHANGES.allFall(0.2), {}],
])('the gate finds %s', (_, change, settings) => {
  expect(red(change, settings)).toBeGreaterThanOrEqual(0.8);
});

test.each([0.5, 0.8, 0.99])("the suite's interval holds the truth at a pass rate of %d", (p) => {
  expect(coverage({ passRates: times(20, p), n: 5, k: 3, runs: 1000, seed: 1 })).toBeGreaterThanOrEqual(0.94);
});
