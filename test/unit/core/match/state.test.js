import { expect, test } from 'vitest';
import { stateMismatch } from '../../../../src/core/match/state.ts';

const mismatch = (value, contains) => stateMismatch({ contains }, [], { initial: value, current: value });

test('a `contains` that any World would meet fails', () => {
  expect(mismatch('abc', '')).toContain('proves nothing');
  expect(mismatch({ a: 1 }, {})).toContain('proves nothing');
  expect(mismatch([{ a: 1 }], {})).toContain('proves nothing');
  expect(mismatch(['a', ''], '')).toBeUndefined();
});
