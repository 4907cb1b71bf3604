import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { InvalidInput } from '../../core/diagnostics.ts';
import { messageOf } from '../../core/errors.ts';
import { displayPath, writeAtomically } from '../../core/files.ts';
import { hashOf } from '../../core/hash.ts';
import { jsonText } from '../../core/json.ts';
import { listOf } from '../../core/wording.ts';
import { TRACE_PATH, type TrialRecord } from '../../transcript/record.ts';
import type { Ending } from '../ending.ts';
import type { Plan } from '../plan.ts';
import { lockFolder } from './lock.ts';
import { foreignFiles } from './ownership.ts';

/** What a run leaves in its results folder. */
export const FILES = {
  plan: 'plan.json',
  trials: 'trials.jsonl',
  /** Only against a base checkout. */
  comparison: 'comparison.jsonl',
  ending: 'end.json',
  /** Only of a run of the base branch, and not of one shard. */
  history: 'history.json',
  /** Only with `modelApi`. */
  recordings: 'recordings.json',
  results: 'results.json',
  summary: 'summary.md',
  junit: 'junit.xml',
  report: 'report.html',
} as const;
export const REPORTS = [FILES.results, FILES.summary, FILES.junit, FILES.report];
export const TRACES = 'traces';

/** The traces and screenshots of the run in a results folder, relative to it. Each has the hash of one of its variants in its name. */
export function listTraces(folder: string): string[] {
  try {
    const names = readdirSync(path.join(folder, TRACES)).map((name) => `${TRACES}/${name}`);
    const { variants } = JSON.parse(readFileSync(path.join(folder, FILES.plan), 'utf8')) as Plan;
    const hashes = new Set(variants.map(({ name }) => hashOf(name, 8)));
    return names.filter(
      (name) => TRACE_PATH.test(name.replace(/\.png$/, '.zip')) && hashes.has(name.split('-').at(-2) ?? ''),
    );
  } catch {
    return [];
  }
}

/** Takes a folder for this process's results. The signal aborts if it is lost. */
export async function claimFolder(folder: string): Promise<AbortSignal> {
  try {
    const lost = await lockFolder(folder);
    refuseForeign(folder, Object.values(FILES));
    return lost;
  } catch (error) {
    throw cannotWrite(error);
  }
}

export function cannotWrite(error: unknown): InvalidInput {
  return new InvalidInput([
    { message: `cannot write the results: ${messageOf(error)}`, fix: 'choose another folder with --out' },
  ]);
}

/** Throws where writing these files would replace one that is not a run's. */
export function refuseForeign(folder: string, names: string[]): void {
  const foreign = foreignFiles(folder, names).map((name) => displayPath(path.join(folder, name)));
  if (foreign.length > 0)
    throw new Error(`they would replace ${listOf(foreign, 'and')}, which passk did not write`);
}

/** Those that `passk report` can make again. Half of one, or one of an earlier verdict, would mislead. */
export function removeReports(folder: string): void {
  for (const name of REPORTS) rmSync(path.join(folder, name), { force: true });
}

/** A file of whole lines. One that does not fit is taken back, or the next would be joined to its start. */
class LineFile {
  private readonly file: string;
  private readonly descriptor: number;
  private size: number;

  constructor(file: string) {
    this.file = file;
    this.descriptor = openSync(file, 'a');
    this.size = fstatSync(this.descriptor).size;
  }

  append(line: string): void {
    try {
      writeFileSync(this.descriptor, line);
      this.size += Buffer.byteLength(line);
    } catch (error) {
      // By name, since Windows does not truncate through a handle that appends.
      truncateSync(this.file, this.size);
      throw error;
    }
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** Appends records as trials end, with no buffer, so that a killed run keeps every finished one. */
export class TrialLog {
  private readonly folder: string;
  private readonly trials: LineFile;
  private comparison: LineFile | undefined;
  private readonly unwritten: TrialRecord[] = [];

  /** Clears a claimed folder of an earlier run's files, and of nothing else. */
  constructor(folder: string, plan: Plan, kept: string[] = []) {
    this.folder = folder;
    // The plan goes last, since the others are known by it.
    for (const name of [...listTraces(folder), ...Object.values(FILES).reverse()])
      if (!kept.includes(name)) rmSync(path.join(folder, name), { force: true });
    this.writeJson(FILES.plan, plan);
    this.trials = new LineFile(path.join(folder, FILES.trials));
  }

  private writeJson(name: string, value: object): void {
    refuseForeign(this.folder, [name]);
    writeAtomically(path.join(this.folder, name), `${JSON.stringify(value, null, 2)}\n`);
  }

  /** A record that does not fit is tried again at the end, when a trace that failed has given its room back. */
  append(record: TrialRecord): void {
    try {
      this.write(record);
    } catch (error) {
      this.unwritten.push(record);
      throw error;
    }
  }

  /** What a base checkout adds stays out of trials.jsonl. */
  private write(record: TrialRecord): void {
    const line = `${jsonText(record)}\n`;
    if (record.side) {
      this.comparison ??= new LineFile(path.join(this.folder, FILES.comparison));
      this.comparison.append(line);
    } else this.trials.append(line);
  }

  close({ finished, ...ending }: Ending): void {
    try {
      for (const record of this.unwritten) this.write(record);
    } catch {
      // `append` has already told of it.
    }
    this.trials.close();
    this.comparison?.close();
    this.writeJson(FILES.ending, { finished, ...ending });
  }
}
