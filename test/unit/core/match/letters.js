// A text stands for a list of calls: each letter is a call to the tool of that name.
import fc from 'fast-check';

const letters = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 4 });

export const callsOf = (text) => [...text].map((tool) => ({ tool, args: {} }));

export const isSubsequence = (wanted, made) => new RegExp([...wanted].join('.*')).test(made);

/** Checks a rule on many pairs of the calls that are wanted and the calls that were made. */
export function holdsForLetters(rule) {
  fc.assert(fc.property(letters, letters, rule), { seed: 1, numRuns: 500 });
}
