import { expect, test } from 'vitest';
import { TrajectoryComparison } from '../../../../src/core/match/trajectory.ts';
import { callsOf, holdsForLetters, isSubsequence } from './letters.js';

const compare = (golden, made, options) => new TrajectoryComparison(callsOf(golden), callsOf(made), options);

test('there is a diff unless the calls are those of the golden', () => {
  holdsForLetters((golden, made) => {
    expect(compare(golden, made, {}).diff() === undefined).toBe(golden === made);
  });
});

test("SUPERSET needs the golden's calls in order, and at most maxExtraSteps more", () => {
  holdsForLetters((golden, made) => {
    const mismatch = compare(golden, made, { mode: 'SUPERSET', maxExtraSteps: 1 }).mismatch();
    const extraCalls = made.length - golden.length;
    expect(mismatch === undefined).toBe(isSubsequence(golden, made) && extraCalls <= 1);
  });
});
