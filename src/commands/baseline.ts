import { InvalidInput } from '../core/diagnostics.ts';
import { Analysis, type Baseline } from '../results/analyse.ts';
import type { Base } from '../results/comparison.ts';
import { entriesOf, type History, outcomesFor, scoreOfOutcomes } from '../results/history/history.ts';
import { nextHistory } from '../results/history/update.ts';
import { Recordings } from '../results/stored/recordings.ts';

/** Where an earlier run's results are, or the baseline that has been read from them or could not be. */
export type BaselineSource = { folders: string[] } | Baseline;

/** Throws InvalidInput where the results do not open. */
export async function loadBaseline(source: BaselineSource | undefined): Promise<Baseline> {
  if (!source || 'notes' in source) return source ?? { notes: [] };
  const { openRun, readHistory, recordsOf } = await import('../results/stored/read.ts');
  const run = openRun(source.folders);
  const { plan } = run;
  let stored: History | undefined;
  try {
    stored = readHistory(run);
  } catch (error) {
    const [
      { message = '', fix = 'take another baseline, or delete the file to use what its run recorded' } = {},
    ] = (error as InvalidInput).problems;
    throw new DamagedHistory([{ message, fix }]);
  }
  // The shards of a run of the base branch hold all that its history is made from. Any other run gives its own trials.
  const analysis = new Analysis(
    plan.updatesHistory ? plan : { ...plan, history: undefined, followsUp: undefined },
  );
  for await (const { record } of recordsOf(run)) analysis.add(record);
  const history = stored ?? nextHistory(analysis.gate);
  const notes: string[] = [];
  const recordings = await Recordings.read(
    run.parts.map(({ folder }) => folder),
    () => notes.push("The baseline's recordings.json is damaged, so what it held is not replayed."),
  );
  return {
    base: withHistory(analysis.asBase('baseline'), history),
    history,
    recordings,
    folders: run.folders,
    notes,
  };
}

export class DamagedHistory extends InvalidInput {}

/** For the exact test, which has no power with a first round of three. */
function withHistory(base: Base, history: History): Base {
  const entries = entriesOf(history);
  const cases = base.cases.map((result) => {
    const { passed, scored } = scoreOfOutcomes(outcomesFor(result, entries.get(result.name)));
    return scored > result.passed + result.failed ? { ...result, passed, failed: scored - passed } : result;
  });
  return { ...base, cases };
}
