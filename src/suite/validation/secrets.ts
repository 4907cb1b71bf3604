import { registerSecret } from '../../core/secrets/secrets.ts';
import type { Place } from '../../core/source/place.ts';
import { code, count, listOf } from '../../core/wording.ts';
import type { Variant } from '../model.ts';

/** The environment variables that something reads as secrets, and where. */
export type SecretNeeds = ReadonlyMap<string, Place>;

/** Registers each secret now, so that it is masked from the first line of output. */
export function checkSecrets(needs: Iterable<SecretNeeds>, required = false): void {
  for (const [key, place] of [...new Set(needs)].flatMap((secrets) => [...secrets])) {
    const value = process.env[key];
    if (value) registerSecret(value, key);
    else if (required)
      place.problem(
        `the secret ${key} is ${value === '' ? 'empty' : 'not set'}`,
        `set the environment variable ${key}`,
      );
  }
}

/** For a run that gets no secrets, such as a fork's: the variants that can do without, and a note of the others. */
export function withoutMissingSecrets(
  variants: Variant[],
  needsOf: (variant: Variant) => SecretNeeds[],
): { variants: Variant[]; notes: string[] } {
  const lacking = (variant: Variant): string[] =>
    needsOf(variant).flatMap((secrets) => [...secrets.keys()].filter((key) => !process.env[key]));
  const skipped = variants.filter((variant) => lacking(variant).length > 0);
  if (skipped.length === 0) return { variants, notes: [] };
  const keys = [...new Set(skipped.flatMap(lacking))].sort().map((key) => code(key));
  const cases = [...new Set(skipped.map(({ plan }) => plan.case))];
  const names = [...cases.slice(0, 3).map((name) => code(name, 80)), ...(cases.length > 3 ? ['others'] : [])];
  return {
    variants: variants.filter((variant) => lacking(variant).length === 0),
    notes: [
      `${count(cases.length, 'case')} did not run for lack of ${listOf(keys, 'and')}: ${listOf(names, 'and')}.`,
    ],
  };
}
