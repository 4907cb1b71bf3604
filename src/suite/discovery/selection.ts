// Flags that name something which no case has, and would do nothing.

import type { Diagnostic } from '../../core/diagnostics.ts';
import { foldName, isNearMiss as isWithin } from '../../core/near-miss.ts';
import { didYouMean } from '../../core/wording.ts';
import type { Case, Config } from '../model.ts';
import { referencesOf } from '../references.ts';

export function foldCase(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

export function unknownTags(wanted: string[], cases: Case[]): Diagnostic[] {
  const tags = [...new Set(cases.flatMap(({ fields }) => fields.tags ?? []))].sort();
  const known = new Set(tags.map(foldCase));
  return wanted
    .filter((tag) => !known.has(foldCase(tag)))
    .map((tag) => ({ message: `--tag ${tag}: no case has this tag`, fix: didYouMean(tag, tags) }));
}

/** A name that is like none in use may be meant for other cases, so only a near miss is refused. */
export function misspeltVariables(given: string[], cases: Case[], config: Config): Diagnostic[] {
  if (given.length === 0) return [];
  const written = [
    ...(config.place ? [{ fields: config.fields, place: config.place }] : []),
    ...cases.flatMap(({ fields, place, steps }) => [
      { fields: { ...fields, dataset: null }, place },
      ...steps,
    ]),
  ];
  const known = new Set([
    ...referencesOf(written, new Map()).names,
    ...[config, ...cases].flatMap(({ fields }) => Object.keys(fields.variables ?? {})),
    ...cases.flatMap(({ place }) => place.source.runbook?.rules.map(({ name }) => name) ?? []),
  ]);
  return given.flatMap((name) => {
    const meant = known.has(name) ? undefined : [...known].find((other) => isNearMiss(name, other));
    return meant ? { message: `--var ${name}: no case uses this name`, fix: `did you mean ${meant}?` } : [];
  });
}

/** A variable's name is often short, so it gets a wider margin than other names. */
export function isNearMiss(typed: string, name: string): boolean {
  const [a, b] = [foldName(typed), foldName(name)];
  // PORT1 and PORT2 are two names.
  if (a.replace(/\d/g, '') === b.replace(/\d/g, '')) return a === b;
  const length = Math.max(a.length, b.length);
  const hasSameLetters = [...a].sort().join() === [...b].sort().join();
  return length > 2 && isWithin(a, b, length > 7 ? 2 : length > 3 || hasSameLetters ? 1 : 0);
}
