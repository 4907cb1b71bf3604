import { expect, test } from 'vitest';
import { remembering } from '../../../src/core/collections.ts';

function counted() {
  const asked = [];
  return { asked, lengthOf: remembering((text) => asked.push(text) && (text.length || undefined)) };
}

test('a short text is worked out once, even where that gives nothing', () => {
  const { asked, lengthOf } = counted();
  expect(['ab', '', 'ab', ''].map(lengthOf)).toEqual([2, undefined, 2, undefined]);
  expect(asked).toEqual(['ab', '']);
});

test('neither a long text nor every text is kept', () => {
  const { asked, lengthOf } = counted();
  const long = 'a'.repeat(5000);
  const many = Array.from({ length: 5000 }, (_, i) => String(i));
  for (const text of [long, long, ...many, '0']) expect(lengthOf(text)).toBe(text.length);
  expect(asked).toHaveLength(5003);
});
