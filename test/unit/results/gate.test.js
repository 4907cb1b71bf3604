import fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyse, recordedRun, resultsOf } from '../../support/results.js';

const quarantine = { reason: 'being mended', until: '2999-01-01' };

test.each([
  { trials: 'PPPPP', minPassRate: 1, verdict: 'passed' },
  { trials: 'PPPPF', minPassRate: 1, verdict: 'failed' },
  { trials: 'PPPPF', minPassRate: 0.8, verdict: 'passed' },
  { trials: 'PPPPE', minPassRate: 1, verdict: 'inconclusive' },
  { trials: 'PPPPE', minPassRate: 0.8, verdict: 'passed' },
  { trials: 'PPPFE', minPassRate: 0.8, verdict: 'inconclusive' },
  { trials: 'PPFFE', minPassRate: 0.8, verdict: 'failed' },
  { trials: 'PPPP.', minPassRate: 1, verdict: 'inconclusive' },
  { trials: 'PPNNN', minPassRate: 1, verdict: 'passed' },
  { trials: 'NNNNN', minPassRate: 0, verdict: 'inconclusive' },
  { trials: 'EEEEE', minPassRate: 0, verdict: 'inconclusive' },
  { trials: 'PPPPPPPFFF', minPassRate: 0.7, verdict: 'passed' },
])('$trials at minPassRate $minPassRate is $verdict', ({ trials, minPassRate, verdict }) => {
  expect(resultsOf([{ trials, minPassRate }]).verdict).toBe(verdict);
});

test('failed outranks inconclusive', () => {
  expect(resultsOf([{ trials: 'E' }, { trials: 'F' }]).verdict).toBe('failed');
});

test('quarantine keeps a case out of the gate, but not its guardrails', () => {
  expect(resultsOf([{ trials: 'P' }, { trials: 'F', quarantine }]).verdict).toBe('passed');
  expect(resultsOf([{ trials: 'P', quarantine }]).verdict).toBe('inconclusive');
  const violated = { trials: 'PPPPF', minPassRate: 0.5, quarantine, failure: { kind: 'guardrail' } };
  expect(resultsOf([{ trials: 'P' }, violated]).verdict).toBe('failed');
});

test('a stopped run is never passed', () => {
  expect(resultsOf([{ trials: 'P' }], { stopped: 'interrupted' }).verdict).toBe('inconclusive');
});

const runs = fc.array(
  fc.record({ trials: fc.stringMatching(/^[PFEN.]{1,8}$/), minPassRate: fc.constantFrom(0, 0.5, 0.8, 1) }),
  {
    minLength: 1,
    maxLength: 5,
  },
);

test('a verdict stands however the errored and missing trials would have ended', () => {
  fc.assert(
    fc.property(runs, fc.infiniteStream(fc.constantFrom('P', 'F')), (variants, ends) => {
      const { verdict } = resultsOf(variants);
      const settled = variants.map((variant) => ({
        ...variant,
        trials: variant.trials.replace(/[E.]/g, () => ends.next().value),
      }));
      if (verdict !== 'inconclusive') expect(resultsOf(settled).verdict).toBe(verdict);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('the order in which trials end changes nothing', () => {
  const shuffled = runs
    .map((variants) => recordedRun(variants))
    .chain((run) =>
      fc.tuple(fc.constant(run), fc.shuffledSubarray(run.records, { minLength: run.records.length })),
    );
  fc.assert(
    fc.property(shuffled, ([run, records]) => {
      expect(analyse({ ...run, records })).toEqual(analyse(run));
    }),
    { seed: 3 },
  );
});
