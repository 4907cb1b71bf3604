import { InvalidInput } from '../core/diagnostics.ts';
import { Analysis, type Baseline } from '../results/analyse.ts';

/** Where an earlier run's results are, or else why there are none, as one line that gives the fix. */
export type BaselineSource = { folders: string[]; optional?: boolean } | { missing: string };

/** Throws if the baseline cannot be opened, unless it is `optional`. */
export async function loadBaseline(source: BaselineSource | undefined): Promise<Baseline> {
  if (!source || 'missing' in source) return { notes: source ? [source.missing] : [] };
  const { openRun, recordsOf } = await import('../results/stored/read.ts');
  try {
    const run = openRun(source.folders);
    const analysis = new Analysis(run.plan);
    for await (const { record } of recordsOf(run)) analysis.add(record);
    return { base: analysis.asBase('baseline'), notes: [] };
  } catch (error) {
    if (!source.optional || !(error instanceof InvalidInput)) throw error;
    const cause = error.problems[0]?.message;
    return { notes: [`The baseline could not be read (${cause}). Run the base branch's workflow again.`] };
  }
}
