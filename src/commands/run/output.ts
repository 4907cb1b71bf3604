import path from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { realPath, writeAtomically } from '../../core/files.ts';
import { Analysis, type Baseline } from '../../results/analyse.ts';
import type { Ending } from '../../results/ending.ts';
import { nextHistory } from '../../results/history/update.ts';
import type { Plan } from '../../results/plan.ts';
import type { Results } from '../../results/results.ts';
import { TrialSample } from '../../results/sample.ts';
import { cannotWrite, claimFolder, FILES, refuseForeign, TrialLog } from '../../results/stored/folder.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import { writeReports } from '../write-reports.ts';

export interface Run {
  results: Results;
  /** Absolute. */
  folder: string;
}

/** A results folder that is being filled. What cannot be written makes the run inconclusive at best. */
export class RunOutput {
  readonly folder: string;
  readonly analysis: Analysis;
  /** Aborts once no more can be written. */
  readonly failed: AbortSignal;
  private readonly lost: AbortSignal;
  private readonly full = new AbortController();
  private readonly log: TrialLog;
  private readonly sample = new TrialSample();

  private constructor(folder: string, plan: Plan, lost: AbortSignal, kept: string[]) {
    this.folder = folder;
    this.analysis = new Analysis(plan);
    this.lost = lost;
    this.failed = AbortSignal.any([lost, this.full.signal]);
    try {
      this.log = new TrialLog(folder, plan, kept);
    } catch (error) {
      throw cannotWrite(error);
    }
  }

  /**
   * Clears an earlier run's files, but for a history, which took many trials, and for the recordings of a baseline
   * in that folder. Throws InvalidInput where the folder cannot be used.
   */
  static async open(out: string, plan: Plan, baselineFolders: string[] = []): Promise<RunOutput> {
    const folder = path.resolve(out);
    const lost = await claimFolder(folder);
    const isBaseline = baselineFolders.map(realPath).includes(realPath(folder));
    return new RunOutput(folder, plan, lost, [
      ...((plan.shard?.count ?? 1) === 1 ? [FILES.history] : []),
      ...(isBaseline ? [FILES.recordings] : []),
    ]);
  }

  add(record: TrialRecord): void {
    try {
      this.log.append(record);
    } catch (error) {
      this.full.abort(new Error(`the results could not be written: ${messageOf(error)}`));
    }
    this.analysis.add(record);
    this.sample.add(record);
  }

  async close(given: Ending, baseline: Baseline): Promise<Run> {
    const { folder, analysis, failed } = this;
    const ending = {
      ...given,
      stopped: given.stopped ?? (failed.aborted ? messageOf(failed.reason) : undefined),
    };
    if (this.lost.aborted) return { results: analysis.results(ending, baseline), folder };
    const withHistory = await afterWriting(ending, 'the history', () => writeHistory(folder, analysis));
    const logged = await afterWriting(withHistory, 'the end of the run', () => this.log.close(withHistory));
    const results = analysis.results(logged, baseline);
    const reported = await afterWriting(logged, 'the reports', () =>
      writeReports(folder, results, this.sample),
    );
    return { results: reported === logged ? results : analysis.results(reported, baseline), folder };
  }
}

/** The ending with the notes that `write` gives, or with why it failed. */
export async function afterWriting(ending: Ending, what: string, write: () => unknown): Promise<Ending> {
  try {
    const notes = await write();
    return Array.isArray(notes) ? { ...ending, notes: [...ending.notes, ...notes] } : ending;
  } catch (error) {
    const why = `${what} could not be written: ${messageOf(error)}`;
    return ending.stopped
      ? { ...ending, notes: [...ending.notes, `Also, ${why}.`] }
      : { ...ending, stopped: why };
  }
}

/** For a whole run of the base branch. The job that merges shards writes theirs. */
export function writeHistory(folder: string, { gate }: Analysis): void {
  if (!gate.plan.updatesHistory || (gate.plan.shard?.count ?? 1) > 1) return;
  refuseForeign(folder, [FILES.history]);
  writeAtomically(path.join(folder, FILES.history), `${JSON.stringify(nextHistory(gate), null, 1)}\n`);
}
