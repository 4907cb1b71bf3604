// The files that passk records beside a case file: its goldens and its locators.
import { existsSync } from 'node:fs';
import type { TSchema } from 'typebox';
import { InvalidInput } from '../../core/diagnostics.ts';
import { writeAtomically } from '../../core/files.ts';
import { childOf } from '../../core/json.ts';
import type { Static } from '../../core/schema/fields.ts';
import { schemaDiagnostics } from '../../core/schema/validate.ts';
import { Files } from '../../core/source/files.ts';
import type { Place } from '../../core/source/place.ts';

export interface Sidecar<Declared extends TSchema> {
  /** `golden` in `refund.golden.json`. */
  suffix: string;
  /** The latest that this release reads. */
  version: number;
  schema: Declared;
  /** The key that holds its lists, by name. */
  key: keyof Static<Declared> & string;
  laterVersion(version: number): { message: string; fix: string };
}

export function sidecarFile({ suffix }: { suffix: string }, caseFile: string): string {
  return `${caseFile.replace(/(\.case)?\.(ya?ml|json)$/i, '')}.${suffix}.json`;
}

/** Undefined where there is none, or it has errors, which are reported. */
export function readSidecar<Declared extends TSchema>(
  kind: Sidecar<Declared>,
  caseDocument: Place,
  files: Files,
): Static<Declared> | undefined {
  const file = sidecarFile(kind, caseDocument.source.file);
  const place = existsSync(file)
    ? files.document(file, caseDocument, 'delete that file, and record it again')
    : undefined;
  if (!place) return undefined;
  const { value } = place.source;
  const version = childOf(value, 'version');
  if (typeof version === 'number' && version > kind.version) {
    const { message, fix } = kind.laterVersion(version);
    return place.at('version').problem(message, fix);
  }
  const errors = schemaDiagnostics(value, kind.schema);
  for (const { keys, message, fix, inKey } of errors)
    place.at(...keys).problem(message, fix, inKey ? 'key' : 'value');
  return errors.length > 0 ? undefined : (value as Static<Declared>);
}

/**
 * Reads the file again and saves it under a lock, so that runs which record at the same time keep each other's work.
 * A file that has errors by then is not saved.
 */
export async function updateSidecar<Stored>(
  file: string,
  load: (files: Files) => Stored,
  save: (stored: Stored) => void,
): Promise<void> {
  const { lock } = await import('proper-lockfile');
  // Waits longer than the 10 seconds after which the lock of a killed run is taken over.
  const retries = { retries: 100, minTimeout: 20, maxTimeout: 250 };
  const release = await lock(file, { realpath: false, retries });
  try {
    const files = new Files();
    const stored = load(files);
    if (files.problems.length > 0) throw new InvalidInput(files.problems);
    save(stored);
  } finally {
    await release();
  }
}

/** In order of name, so that a change reads well in a diff. `format` gives the JSON text of a list's items. */
export function writeSidecar<Declared extends TSchema, Item>(
  { version, key }: Sidecar<Declared>,
  file: string,
  lists: ReadonlyMap<string, Item[]>,
  format: (items: Item[]) => string[],
): void {
  const entries = [...lists]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, items]) => {
      const lines = format(items).map((item) => `\n      ${item}`);
      return `    ${JSON.stringify(name)}: [${lines.join(',')}${lines.length > 0 ? '\n    ' : ''}]`;
    });
  writeAtomically(file, `{\n  "version": ${version},\n  "${key}": {\n${entries.join(',\n')}\n  }\n}\n`);
}
