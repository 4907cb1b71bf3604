import { expect, test } from 'vitest';
import { wasButExpected } from '../../../../src/core/match/mismatch.ts';

const note = 'word '.repeat(100);

test.each([
  [{ a: 1 }, { a: 2 }, 'was `{"a":1}`, expected `{"a":2}`'],
  [5, '5', 'was `5` (a number), expected `"5"` (text)'],
  ['say "hi"\nnow', 'x', 'was `"say "hi"↵now"`, expected `"x"`'],
  [
    { note, lines: [{ status: 'open' }] },
    { note, lines: [{ status: 'paid' }] },
    'differed at `lines[0].status`: it was `"open"`, expected `"paid"`',
  ],
  [{ note }, { note, id: 1 }, 'differed at `id`: it was missing, expected `1`'],
  [[note, 1], [note], 'differed at `[1]`: it was `1`, expected nothing'],
])('case %#', (actual, expected, words) => expect(wasButExpected(actual, expected)).toBe(words));

test('long texts are shown from where they differ', () => {
  expect(wasButExpected(`${note}yes`, `${note}no`)).toMatch(
    /^was `"…[word ]{30,40}yes"`, expected `"…[word ]{30,40}no"`$/,
  );
});
