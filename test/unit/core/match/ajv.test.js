import { expect, test } from 'vitest';
import { compilePattern } from '../../../../src/core/match/ajv.ts';

test.each([
  ['^\\d{3}\\-\\d{2}$', '123-45', '12345'],
  ['^[\\w-.]+\\@x\\_y$', 'a-b.c@x_y', 'a,b@x_y'],
  ['^\\p{L}+\\-\\p{N}$', 'é-1', 'p{L}-p{N}'],
  ['^[a\\-z]$', '-', 'b'],
  ['^{\\w+}]$', '{a}]', 'a'],
  ['\\A(?P<n>a)\\Z', 'a', 'AaZ'],
  ['(?i)^abc$', 'ABC', 'abd'],
  ['^\\\\A.$', '\\A😀', 'A😀'],
])('the pattern %s', (pattern, fits, other) => {
  expect([fits, other].map((text) => compilePattern(pattern).test(text))).toEqual([true, false]);
});

test.each(['(', '\\p{Nope}', '\\h+'])('the pattern %s is refused', (pattern) => {
  expect(() => compilePattern(pattern)).toThrow();
});
