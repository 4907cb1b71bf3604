import { expect, test } from 'vitest';
import { compilePattern } from '../../../../src/core/match/ajv.ts';

test.each([
  { pattern: '^\\d{3}\\-\\d{2}$', fits: '123-45', other: '12345' },
  { pattern: '^[\\w-.]+\\@x\\_y$', fits: 'a-b.c@x_y', other: 'a,b@x_y' },
  { pattern: '^\\p{L}+\\-\\p{N}$', fits: 'é-1', other: 'p{L}-p{N}' },
  { pattern: '^[a\\-z]$', fits: '-', other: 'b' },
  { pattern: '^{\\w+}]$', fits: '{a}]', other: 'a' },
  { pattern: '\\A(?P<n>a)\\Z', fits: 'a', other: 'AaZ' },
  { pattern: '(?i)^abc$', fits: 'ABC', other: 'abd' },
  { pattern: '^\\\\A.$', fits: '\\A😀', other: 'A😀' },
])('the pattern $pattern', ({ pattern, fits, other }) => {
  expect([fits, other].map((text) => compilePattern(pattern).test(text))).toEqual([true, false]);
});

test.each(['(', '\\p{Nope}', '\\h+'])('the pattern %s is refused', (pattern) => {
  expect(() => compilePattern(pattern)).toThrow();
});
