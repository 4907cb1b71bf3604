import { InvalidInput } from '../core/diagnostics.ts';
import { didYouMean } from '../core/wording.ts';
import type { ShownTrial } from '../report/trial.ts';
import { openRun, recordsOf } from '../results/stored/read.ts';
import { foldCase } from '../suite/discovery/selection.ts';
import type { Outcome } from '../transcript/record.ts';

const MOST_TELLING: Outcome[] = ['failed', 'errored', 'not-exercised', 'passed'];
const NAMES_SHOWN = 10;

/** The trial with this number, or else the variant's first that failed. */
export async function findTrial(
  folder: string,
  name: string,
  trial: number | undefined,
): Promise<ShownTrial> {
  const run = openRun([folder]);
  const variant = variantNamed(
    name,
    run.plan.variants.map((each) => each.name),
  );
  const lateCalls = new Map(
    run.ending.lateCalls.flatMap((late) =>
      late.variant === variant && !late.side ? [[late.trial, late.tool]] : [],
    ),
  );
  const rank = ({ outcome, lateCall }: ShownTrial): number =>
    MOST_TELLING.indexOf(lateCall === undefined ? outcome : 'errored');
  let best: ShownTrial | undefined;
  let last = -1;
  for await (const { record: stored } of recordsOf(run)) {
    if (stored.variant !== variant || stored.side) continue;
    // An agent that has failed may well go on.
    const record = {
      ...stored,
      lateCall: stored.outcome === 'failed' ? undefined : lateCalls.get(stored.trial),
    };
    last = Math.max(last, record.trial);
    if (record.trial === trial) return record;
    if (!best || (rank(record) - rank(best) || record.trial - best.trial) < 0) best = record;
  }
  if (best && trial === undefined) return best;
  const message = `${folder} holds no trial${trial === undefined ? '' : ` ${trial}`} of ${variant}`;
  throw new InvalidInput([
    { message, fix: last < 0 ? undefined : `its trials are numbered from 0 to ${last}` },
  ]);
}

/** A whole name, or a part that only one has. */
function variantNamed(given: string, names: string[]): string {
  if (names.includes(given.normalize())) return given.normalize();
  const alike = names.filter((name) => foldCase(name).includes(foldCase(given)));
  const [shortest] = alike.toSorted((a, b) => a.length - b.length);
  // A case's fault variants all start with its own name.
  if (shortest && alike.every((name) => name === shortest || name.startsWith(`${shortest} [fault: `)))
    return shortest;
  throw new InvalidInput([
    shortest
      ? {
          message: `${alike.length} variants have "${given}" in their name`,
          fix: `name one: ${alike.slice(0, NAMES_SHOWN).join('; ')}`,
        }
      : {
          message: `the run has no variant named "${given}"`,
          fix: didYouMean(given, names.slice(0, 1000)).slice(0, 600),
        },
  ]);
}
