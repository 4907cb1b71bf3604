import { expect, test } from 'vitest';
import { randomHex } from '../../../src/core/random.ts';

test('ids have their whole length and never repeat, across batches', () => {
  const ids = Array.from({ length: 1000 }, () => randomHex(12));
  expect(ids.filter((id) => !/^[\da-f]{24}$/.test(id))).toEqual([]);
  expect(new Set(ids).size).toBe(1000);
  expect(randomHex(5000)).toHaveLength(10_000);
});
