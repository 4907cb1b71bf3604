import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sequenceMismatch } from '../../../../src/core/match/sequence.ts';
import { TrajectoryComparison } from '../../../../src/core/match/trajectory.ts';

/** Each letter stands for a call to the tool of that name. */
const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 4 });
const calls = (text) => [...text].map((tool) => ({ tool, args: {} }));

test('sequences and goldens agree with their definitions on text', () => {
  fc.assert(
    fc.property(word, word, (want, made) => {
      const matches = (options) => sequenceMismatch(calls(want), calls(made), options) === undefined;
      const golden = (options) => new TrajectoryComparison(calls(want), calls(made), options);
      const inOrder = new RegExp([...want].join('.*')).test(made);
      const times = (text, tool) => text.split(tool).length;
      expect(matches({})).toBe(want === made);
      expect(matches({ ignoreRepeats: true })).toBe(want === made.replace(/(.)\1+/g, '$1'));
      expect(matches({ mode: 'SUBSEQUENCE' })).toBe(inOrder);
      expect(matches({ mode: 'SET' })).toBe(
        [...want, ...made].every((tool) => want.includes(tool) && times(made, tool) >= times(want, tool)),
      );
      expect(golden({}).diff() === undefined).toBe(want === made);
      expect(golden({ mode: 'SUPERSET', maxExtraSteps: 1 }).mismatch() === undefined).toBe(
        inOrder && made.length <= want.length + 1,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
