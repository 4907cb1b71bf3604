import { fields, integer, list, mapOf } from '../../core/schema/fields.ts';
import type { Files } from '../../core/source/files.ts';
import type { Place } from '../../core/source/place.ts';
import { Fingerprint, type Recorded } from '../../drivers/browser/heal/fingerprint.ts';
import { readSidecar, type Sidecar, sidecarFile, writeSidecar } from './sidecar.ts';

const LocatorFile = fields({
  version: integer('The version of the format.', 1),
  selectors: mapOf(
    list(Fingerprint, 'Each element that it found.'),
    'What each selector found, by the selector.',
  ),
});

const LOCATORS: Sidecar<typeof LocatorFile> = {
  suffix: 'locators',
  version: 1,
  schema: LocatorFile,
  key: 'selectors',
  laterVersion: (version) => ({
    message: `these locators have format version ${version}`,
    fix: 'update passk to read them',
  }),
};

export function locatorFileOf(caseFile: string): string {
  return sidecarFile(LOCATORS, caseFile);
}

export function loadLocators(caseDocument: Place, files: Files): Recorded {
  return new Map(Object.entries(readSidecar(LOCATORS, caseDocument, files)?.selectors ?? {}));
}

/** A field a line, with elements and fields in a fixed order. */
export function writeLocators(file: string, recorded: Recorded): void {
  const order = Object.keys(Fingerprint.properties) as (keyof Fingerprint)[];
  const format = (fingerprint: Fingerprint): string => {
    const lines = order
      .filter((key) => fingerprint[key] !== undefined)
      .map((key) => `\n        "${key}": ${JSON.stringify(fingerprint[key])}`);
    return `{${lines.join(',')}\n      }`;
  };
  writeSidecar(LOCATORS, file, recorded, (fingerprints) => fingerprints.map(format).sort());
}
