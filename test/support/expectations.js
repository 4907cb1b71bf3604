import { expect, test } from 'vitest';

/** The case as passk reads it, without what the test expects of it. */
export function caseFields({ failsWith, errorsWith, ...fields }) {
  return fields;
}

/**
 * Adds a test for each case, which looks at the case's trials in `run.trials`.
 *
 * A case is expected to pass, unless it has `failsWith` or `errorsWith`. Each holds a part of the one
 * failure message, or a list with a part of every message.
 */
export function testOutcomes(cases, run) {
  for (const { name, failsWith = [], errorsWith } of cases) {
    const parts = [errorsWith ?? failsWith].flat();
    const scored = parts.length > 0 ? 'failed' : 'passed';
    test(name, () => {
      const trials = run.trials.filter(({ variant }) => variant === name);
      expect(trials).not.toEqual([]);
      for (const trial of trials) {
        const messages = trial.failures.map(({ message }) => message);
        expect(messages).toEqual(parts.map((part) => expect.stringContaining(part)));
        expect(trial.outcome).toBe(errorsWith === undefined ? scored : 'errored');
      }
    });
  }
}
