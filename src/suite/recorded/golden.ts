import { jsonText } from '../../core/json.ts';
import type { GoldenCall } from '../../core/match/golden-calls.ts';
import { anyMapping, fields, flag, integer, list, mapOf, optional, text } from '../../core/schema/fields.ts';
import type { Files } from '../../core/source/files.ts';
import type { Place } from '../../core/source/place.ts';
import { readSidecar, type Sidecar, sidecarFile, writeSidecar } from './sidecar.ts';

const GoldenFile = fields({
  version: integer('The version of the format.', 1),
  trajectories: mapOf(
    list(
      fields({
        tool: text('The tool.'),
        args: optional(anyMapping('Its arguments.')),
        together: optional(flag('Since version 2: it was made together with the call before it.')),
        namesSecrets: optional(flag('Since version 2: a secret is stored as `***NAME***`.')),
      }),
      'The calls, in order.',
      { minItems: 0 },
    ),
    'The calls of each variant, by its name.',
  ),
});

const GOLDENS: Sidecar<typeof GoldenFile> = {
  suffix: 'golden',
  version: 2,
  schema: GoldenFile,
  key: 'trajectories',
  laterVersion: (version) => ({
    message: `this golden has format version ${version}`,
    fix: 'update passk to read it',
  }),
};

export type Trajectories = Map<string, GoldenCall[]>;

export function goldenFileOf(caseFile: string): string {
  return sidecarFile(GOLDENS, caseFile);
}

export function loadGoldens(caseDocument: Place, files: Files): Trajectories {
  const stored = readSidecar(GOLDENS, caseDocument, files)?.trajectories ?? {};
  return new Map(
    Object.entries(stored).map(([name, calls]) => [
      name.normalize(),
      calls.map(({ tool, args = {}, ...rest }) => ({ tool, args, ...rest })),
    ]),
  );
}

/** A call a line. */
export function writeGoldens(file: string, trajectories: Trajectories): void {
  // A file that needs nothing of version 2 stays one that every release opens.
  const version = [...trajectories.values()]
    .flat()
    .some(({ namesSecrets, together }) => namesSecrets || together)
    ? 2
    : 1;
  writeSidecar({ ...GOLDENS, version }, file, trajectories, (calls) => calls.map((call) => jsonText(call)));
}
