import { expect, test } from 'vitest';
import { bounds, percent } from '../../../src/report/figures.ts';

test('rounding never claims more than was seen', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  expect(bounds({ lower: 0.749, upper: 0.931 })).toBe('74–94%');
  expect(bounds({ lower: 0.29, upper: 0.56 })).toBe('29–56%');
});
