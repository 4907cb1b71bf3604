import { copyFileSync, lstatSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { InvalidInput } from '../core/diagnostics.ts';
import { realPath } from '../core/files.ts';
import { Analysis, type Baseline } from '../results/analyse.ts';
import { type Gate, type Plan, usesHistory } from '../results/plan.ts';
import { TrialSample } from '../results/sample.ts';
import { claimFolder, TrialLog } from '../results/stored/folder.ts';
import { openRun, recordsOf, type StoredRun } from '../results/stored/read.ts';
import { Recordings } from '../results/stored/recordings.ts';
import type { TrialRecord } from '../transcript/record.ts';
import { type BaselineSource, loadBaseline } from './baseline.ts';
import { type Run, writeHistory } from './run/output.ts';
import { writeReports } from './write-reports.ts';

export type Stored = Pick<StoredRun, 'plan' | 'ending'>;

export interface RebuildSettings {
  folders: string[];
  out: string;
  /** Default: the gate that the run had. */
  gate?: Gate;
  baseline?: BaselineSource;
  /** For a plan, and for one line of trials. */
  limitMib?: number;
  /** Changes what a run says of itself, before it is believed. */
  amend?(stored: Stored): Stored;
}

export interface Rebuilt extends Run {
  /** The result folder that each trace belongs to. */
  traceFolders: Map<string, string>;
}

/** Makes every report afresh from plans and trial records. Nothing else in the folders is trusted, and nothing is run. */
export async function rebuildReports(settings: RebuildSettings): Promise<Rebuilt> {
  const { folders, out, gate, baseline, amend = (stored) => stored } = settings;
  const stored = openRun(folders, settings.limitMib);
  const run = { ...stored, ...amend(stored) };
  const folder = path.resolve(out);
  const earlier = await loadBaseline(run.plan.checkout && !run.plan.history ? undefined : baseline);
  const plan = planAgainst(run.plan, earlier, gate);
  const isInPlace = run.folders.map(realPath).includes(realPath(folder));
  if (isInPlace && run.folders.length > 1) {
    throw new InvalidInput([
      { message: '--out is one of the shards, which would be overwritten', fix: 'choose another folder' },
    ]);
  }
  // Before it is read, since a run may still be adding to it.
  if (isInPlace) await claimFolder(folder);
  const analysis = new Analysis(plan);
  const sample = new TrialSample();
  const traceFolders = new Map<string, string>();
  for await (const { record, folder: from } of recordsOf(run)) {
    if (record.side && !plan.checkout) continue;
    analysis.add(record);
    sample.add(record);
    if (record.trace) traceFolders.set(record.trace, from);
  }
  // Only now, with every record checked, is anything written.
  if (!isInPlace) await copyRun({ ...run, plan }, folder);
  writeHistory(folder, analysis);
  const results = analysis.results(run.ending, earlier);
  await writeReports(folder, results, sample);
  return { results, folder, traceFolders };
}

/** A stored plan under another gate or baseline. One that ran with no history gets the exact test, and no history. */
export function planAgainst(stored: Plan, { base, history, doubt }: Baseline, gate: Gate | undefined): Plan {
  const byDefault = stored.isDefaultGate && base ? 'regression' : stored.gate;
  const isReplaced = history && usesHistory(stored) && !stored.updatesHistory;
  const chosen = gate ?? byDefault;
  const ownDoubt =
    gate === 'threshold' || (!gate && stored.hasMinPassRate) ? undefined : (stored.doubt ?? doubt);
  return { ...stored, gate: chosen, doubt: ownDoubt, ...(isReplaced && { history }) };
}

async function copyRun(run: StoredRun, folder: string): Promise<void> {
  await claimFolder(folder);
  const log = new TrialLog(folder, run.plan);
  for await (const { record, folder: from } of recordsOf(run)) {
    log.append(record);
    copyTrace(record, from, folder);
  }
  log.close(run.ending);
  (await Recordings.read(run.parts.map((part) => part.folder))).write(folder);
}

/** Says whether the trace was there to copy. */
export function copyTrace({ trace }: Pick<TrialRecord, 'trace'>, from: string, to: string): boolean {
  if (!trace || !lstatSync(path.join(from, trace), { throwIfNoEntry: false })?.isFile()) return false;
  mkdirSync(path.dirname(path.join(to, trace)), { recursive: true });
  copyFileSync(path.join(from, trace), path.join(to, trace));
  return true;
}
