import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { globbySync } from 'globby';
import { InvalidInput } from '../core/diagnostics.ts';
import { messageOf } from '../core/errors.ts';
import { hashOf } from '../core/hash.ts';
import { MEBIBYTE } from '../core/http/body.ts';

const LIMIT_MIB = 1024;
/** Enough for a folder of shards' results. */
const FOLDER_DEPTH = 3;

export interface Zip {
  name: string;
  size: number;
  bytes(): Uint8Array;
}

/** The traces that a trace, an artifact or a folder holds: at least one. */
export function tracesIn(given: string): Zip[] {
  const stats = statSync(given, { throwIfNoEntry: false });
  if (!stats) throw invalid(`there is no file or folder ${given}`);
  const files = stats.isDirectory()
    ? globbySync('**/*.zip', { cwd: given, deep: FOLDER_DEPTH, ignore: ['**/node_modules'] })
    : [''];
  const traces = files.sort().flatMap((name) => {
    const file = path.join(given, name);
    const zip = { name: name || path.basename(given), size: statSync(file).size };
    try {
      return tracesOf({ ...zip, bytes: () => readFileSync(file) });
    } catch (error) {
      // A folder such as Downloads holds other zips too.
      if (stats.isDirectory()) return [];
      throw invalid(`${given} cannot be opened as a zip: ${messageOf(error)}`);
    }
  });
  if (traces.length === 0) throw invalid(`${given} holds no trace`);
  return traces;
}

/**
 * By a variant's name, which may end in ", trial 2", or by part of it or of the file's name.
 * `isVariant` says that they are trials of one variant in one run, which then come in order.
 */
export function tracesNamed(all: Zip[], wanted: string): { traces: Zip[]; isVariant: boolean } {
  const [, variant = wanted, trial] = /^(.+), trial (\d+)$/s.exec(wanted) ?? [];
  const ofTrial = all.filter(({ name }) => trial === undefined || name.endsWith(`-${trial}.zip`));
  const own = ofTrial.filter(({ name }) => name.includes(`-${hashOf(variant, 8)}-`));
  if (own.length > 0) {
    const traces = own.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const stems = new Set(own.map(({ name }) => name.replace(/\d+\.zip$/, '')));
    return { traces, isVariant: stems.size === 1 };
  }
  const matching = ofTrial.filter(({ name }) => slugOf(name).includes(slugOf(variant)));
  // Trial 1's name is the start of trial 10's.
  const exact = matching.filter(({ name }) => name.endsWith(`${wanted}.zip`));
  return { traces: exact.length === 1 ? exact : matching, isVariant: false };
}

function slugOf(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu);
  return words?.join('-') ?? text;
}

/** The zip itself where it is a trace, else the traces that it holds. */
function tracesOf(zip: Zip): Zip[] {
  const entries = entriesOf(zip);
  if (entries.some(({ name }) => name.endsWith('.trace'))) return [zip];
  return entries.filter(({ name }) => /(^|\/)traces\/[^./][^/]*\.zip$/.test(name));
}

function entriesOf(zip: Zip): Zip[] {
  const entries: Zip[] = [];
  const checkSize = (size: number): void => {
    if (size > LIMIT_MIB * MEBIBYTE) throw new Error(`it is over the limit of ${LIMIT_MIB} MiB`);
  };
  checkSize(zip.size);
  unzipSync(zip.bytes(), {
    filter({ name, originalSize: size }) {
      checkSize(size);
      const bytes = (): Uint8Array =>
        unzipSync(zip.bytes(), { filter: (entry) => entry.name === name })[name] as Uint8Array;
      entries.push({ name, size, bytes });
      return false;
    },
  });
  return entries;
}

function invalid(message: string): InvalidInput {
  return new InvalidInput([{ message, fix: 'name a trace, the passk-traces artifact, or a results folder' }]);
}
