// Flags that name something which no case has, and would do nothing.

import { distance } from 'fastest-levenshtein';
import type { Diagnostic } from '../../core/diagnostics.ts';
import { didYouMean } from '../../core/wording.ts';
import type { Config } from '../config.ts';
import type { Case } from '../model.ts';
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

/** Another letter case or separator, one slip of the fingers, or two in a long name. */
export function isNearMiss(typed: string, name: string): boolean {
  const [a = '', b = ''] = [typed, name].map((text) => foldCase(text).replace(/[-_ ]/g, ''));
  if (a === b) return true;
  // PORT1 and PORT2 are two names.
  if (a.replace(/\d/g, '') === b.replace(/\d/g, '')) return false;
  const length = Math.max(a.length, b.length);
  const isSwap = [...a].sort().join() === [...b].sort().join();
  return length > 2 && distance(a, b) <= (length > 7 || isSwap ? 2 : length > 3 ? 1 : 0);
}
