import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assign } from '../../../../src/core/match/assign.ts';
import { sequenceMismatch } from '../../../../src/core/match/sequence.ts';
import { TrajectoryComparison } from '../../../../src/core/match/trajectory.ts';

const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 500 });
const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 4 });
const calls = (text) => [...text].map((tool) => ({ tool, args: {} }));

test('assignment is one to one, and as large as a full search finds', () => {
  const items = [0, 1, 2, 3];
  const best = ([first, ...rest], used) =>
    first
      ? Math.max(
          best(rest, used),
          ...first.filter((i) => !used.includes(i)).map((i) => 1 + best(rest, [...used, i])),
        )
      : 0;
  check(fc.array(fc.subarray(items), { maxLength: 5 }), (wanted) => {
    const partners = assign(wanted, items, (options, item) => options.includes(item));
    const taken = partners.filter((partner, i) => wanted[i].includes(partner));
    expect([taken.length, new Set(taken).size]).toEqual([best(wanted, []), best(wanted, [])]);
  });
});

test('sequences and goldens agree with their definitions on text', () => {
  check(word, word, (want, made) => {
    const holds = (options) => sequenceMismatch(calls(want), calls(made), options) === undefined;
    const golden = (options) => new TrajectoryComparison(calls(want), calls(made), options);
    const inOrder = new RegExp([...want].join('.*')).test(made);
    const times = (text, tool) => text.split(tool).length;
    expect(holds({})).toBe(want === made);
    expect(holds({ ignoreRepeats: true })).toBe(want === made.replace(/(.)\1+/g, '$1'));
    expect(holds({ mode: 'SUBSEQUENCE' })).toBe(inOrder);
    expect(holds({ mode: 'SET' })).toBe(
      [...want, ...made].every((tool) => want.includes(tool) && times(made, tool) >= times(want, tool)),
    );
    expect(golden({}).diff() === undefined).toBe(want === made);
    expect(golden({ mode: 'SUPERSET', maxExtraSteps: 1 }).mismatch() === undefined).toBe(
      inOrder && made.length <= want.length + 1,
    );
  });
});
