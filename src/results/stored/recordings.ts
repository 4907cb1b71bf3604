import { existsSync } from 'node:fs';
import path from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { writeAtomically } from '../../core/files.ts';
import { hashOf } from '../../core/hash.ts';
import { MEBIBYTE } from '../../core/http/body.ts';
import { mapValues } from '../../core/json.ts';
import { readText } from '../../core/source/text-file.ts';
import { count } from '../../core/wording.ts';
import {
  RECORDINGS_VERSION,
  type RecordedTrial,
  type RecordedVariant,
  type Seen,
  type StoredRecordings,
} from '../../transcript/recording.ts';
import { FILES, refuseForeign } from './folder.ts';

const LIMIT_MIB = 32;
const LARGEST_TEXT = 64 * MEBIBYTE;

/** A run's recordings, with each text kept once and deflated. */
export class Recordings {
  private readonly variants = new Map<string, RecordedVariant>();
  private readonly texts = new Map<string, string>();
  private readonly leftOut = new Set<string>();
  private size = 0;

  /** A folder whose recordings are missing or damaged has none. */
  static async read(folders: string[], onDamaged: () => void = () => {}): Promise<Recordings> {
    const all = new Recordings();
    for (const file of folders.map((folder) => path.join(folder, FILES.recordings)).filter(existsSync)) {
      try {
        // With room for the file's own punctuation.
        const stored = JSON.parse(readText(file, LIMIT_MIB + 1)) as StoredRecordings;
        if ((await import('./format.ts')).mistakeIn(stored, 'recordings')) throw new Error('invalid');
        for (const { hash, data } of stored.texts) all.texts.set(hash, data);
        for (const variant of stored.variants) all.variants.set(variant.name, variant);
      } catch {
        onDamaged();
      }
    }
    return all;
  }

  get names(): string[] {
    return [...this.variants.keys()];
  }

  /** The variables that held a key when these were made. */
  get keys(): string[] {
    return [...new Set([...this.variants.values()].flatMap(({ keys }) => keys))];
  }

  keysOf(name: string): string[] | undefined {
    return this.variants.get(name)?.keys;
  }

  /** Undefined where it has none, or a damaged one. */
  get(name: string): RecordedVariant | undefined {
    const variant = this.variants.get(name);
    try {
      return (
        variant && {
          ...variant,
          trials: variant.trials.map((trial) => mapTexts(trial, (hash) => this.textOf(hash))),
        }
      );
    } catch {
      return undefined;
    }
  }

  /** Trials may come in any order. Past the limit, a variant is left out whole. */
  add({ trials, ...variant }: RecordedVariant, first = 0): void {
    const { name } = variant;
    if (this.leftOut.has(name)) return;
    const known = this.variants.get(name) ?? { ...variant, trials: [] };
    const packed = trials.map((trial) => mapTexts(trial, (text) => this.hashOf(text)));
    this.size += JSON.stringify([variant, packed]).length;
    for (const [i, trial] of packed.entries()) known.trials[first + i] = trial;
    this.variants.set(name, { ...known, keys: [...new Set([...known.keys, ...variant.keys])].sort() });
    if (this.size <= LIMIT_MIB * MEBIBYTE) return;
    this.variants.delete(name);
    this.leftOut.add(name);
  }

  copyFrom(other: Recordings, names: string[]): void {
    for (const variant of names.map((name) => other.get(name))) if (variant) this.add(variant);
  }

  /** Gives notes for the report. */
  write(folder: string): string[] {
    const used = new Set<string>();
    const variants = [...this.variants.values()].flatMap((variant) => {
      // Up to the first trial that left none: skipping it would pick the trials.
      const gap = variant.trials.findIndex((trial) => !trial);
      const trials = gap < 0 ? variant.trials : variant.trials.slice(0, gap);
      for (const trial of trials) mapTexts(trial, (hash) => used.add(hash) && hash);
      return trials.length > 0 ? { ...variant, trials } : [];
    });
    if (variants.length > 0) {
      const texts = [...used].map((hash) => ({ hash, data: this.texts.get(hash) }));
      refuseForeign(folder, [FILES.recordings]);
      writeAtomically(
        path.join(folder, FILES.recordings),
        `${JSON.stringify({ version: RECORDINGS_VERSION, variants, texts })}\n`,
      );
    }
    const { size } = this.leftOut;
    return size > 0
      ? [`${count(size, 'variant')} will not be replayed, since recordings are limited to ${LIMIT_MIB} MiB.`]
      : [];
  }

  private hashOf(text: string): string {
    const hash = hashOf(text);
    if (this.texts.has(hash) || this.size > LIMIT_MIB * MEBIBYTE) return hash;
    const data = deflateRawSync(text).toString('base64');
    this.texts.set(hash, data);
    this.size += JSON.stringify({ hash, data }).length;
    return hash;
  }

  private textOf(hash: string): string {
    const text = inflateRawSync(Buffer.from(this.texts.get(hash) ?? '', 'base64'), {
      maxOutputLength: LARGEST_TEXT,
    }).toString();
    if (hashOf(text) !== hash) throw new Error('a recorded text is damaged');
    return text;
  }
}

function mapTexts(trial: RecordedTrial, map: (text: string) => string): RecordedTrial {
  const exchanges = trial.exchanges.map(({ key, seen, reply }) => ({
    key,
    seen: seen && (mapValues(seen, (text) => map(text)) as Seen),
    reply: reply && { ...reply, body: map(reply.body) },
  }));
  return { ...trial, exchanges };
}
