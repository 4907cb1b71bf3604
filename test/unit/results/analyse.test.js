import { expect, test } from 'vitest';
import { resultsOf } from '../../support/results.js';

const fault = (mode) => ({ tool: 'pay', mode });

test('the suite covers plain variants with k scored trials, and counts the rest', () => {
  const { suite } = resultsOf([
    { trials: 'PPPPF' },
    { trials: 'PPP' },
    { trials: 'PPEEE' },
    { trials: 'FFF', fault: fault('SLOW') },
  ]);
  expect(suite).toMatchObject({ k: 3, cases: 2, leftOut: 1, passK: { estimate: expect.closeTo(0.7) } });
  expect(suite.curve.map(({ k }) => k)).toEqual([1, 2, 3]);
});

test('a fault that never fired has no rate, and is not counted as recovered', () => {
  const { resilience } = resultsOf([
    { trials: 'PPNP', fault: fault('TIMEOUT') },
    { trials: 'PFFP', fault: fault('HTTP_500') },
    { trials: 'NNNN', fault: fault('SLOW') },
  ]);
  expect(resilience).toMatchObject([
    { tool: 'pay', passedVariants: 1, totalVariants: 3, recoveryRate: 1 / 2 },
  ]);
  expect(resilience[0].modes.map(({ recovered, fired, rate }) => [recovered, fired, rate?.estimate])).toEqual(
    [
      [3, 3, 1],
      [2, 4, 0.5],
      [0, 0, undefined],
    ],
  );
});
