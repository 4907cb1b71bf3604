import { expect, test } from 'vitest';
import { sequenceMismatch } from '../../../../src/core/match/sequence.ts';
import { callsOf, holdsForLetters, isSubsequence } from './letters.js';

function matches(wanted, made, options) {
  return sequenceMismatch(callsOf(wanted), callsOf(made), options) === undefined;
}

test('by default, the calls are exactly those that are wanted', () => {
  holdsForLetters((wanted, made) => {
    expect(matches(wanted, made, {})).toBe(wanted === made);
  });
});

test('ignoreRepeats counts a run of like calls as one', () => {
  holdsForLetters((wanted, made) => {
    const withoutRepeats = made.replace(/(.)\1+/g, '$1');
    expect(matches(wanted, made, { ignoreRepeats: true })).toBe(wanted === withoutRepeats);
  });
});

test('SUBSEQUENCE allows other calls in between', () => {
  holdsForLetters((wanted, made) => {
    expect(matches(wanted, made, { mode: 'SUBSEQUENCE' })).toBe(isSubsequence(wanted, made));
  });
});

test('SET needs each tool at least as often as it is wanted, and no other tool', () => {
  const count = (letters, tool) => [...letters].filter((letter) => letter === tool).length;
  holdsForLetters((wanted, made) => {
    const hasEnough = [...wanted].every((tool) => count(made, tool) >= count(wanted, tool));
    const hasNoOther = [...made].every((tool) => wanted.includes(tool));
    expect(matches(wanted, made, { mode: 'SET' })).toBe(hasEnough && hasNoOther);
  });
});
