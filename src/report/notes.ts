import { groupBy } from '../core/collections.ts';
import { clip, code, count, oneLine } from '../core/wording.ts';
import { gateEffect } from '../results/gate.ts';
import type { Results } from '../results/results.ts';
import { gateNote, loosenedNotes } from './comparison.ts';

/** What a reader should know beside the verdict, the most important first. `mark` starts each warning. */
export function notesOf(results: Results, mark: string): string[] {
  const { stopped, shard, gate, verdict, notes, reasons, cases } = results;
  const isUnexplained =
    verdict !== 'passed' && !stopped && cases.every((result) => gateEffect(result) !== verdict);
  return [
    stopped && `Stopped early: ${stopped}.`,
    ...(isUnexplained ? reasons.slice(0, 3).map((reason) => `Not passed: ${reason}.`) : []),
    shard && `This is shard ${shard.index} of ${shard.count} alone.`,
    gate === 'off' && verdict !== 'passed' && 'The gate is off, so this does not fail the check.',
    ...notes,
    retryNote(results),
    gateNote(results),
    ...[...loosenedNotes(results), ...warningsOf(results)].map((warning) => mark + warning),
  ].filter((note) => typeof note === 'string');
}

function retryNote({ totals: { retried }, cases }: Results): string | false {
  const cause = cases.find(({ retriedAfter }) => retriedAfter)?.retriedAfter;
  const why = cause ? `, first after: ${oneLine(clip(cause, 200))}` : '';
  return (
    retried > 0 && `${count(retried, 'trial')} errored and ${retried === 1 ? 'was' : 'were'} run again${why}.`
  );
}

/** Each warning once, with the first variant that has it. */
function warningsOf({ cases }: Results): string[] {
  const all = cases.flatMap(({ name, warnings }) => warnings.map((warning) => ({ name, warning })));
  return [...groupBy(all, ({ warning }) => warning)].map(([warning, [first, ...others]]) => {
    const more = others.length > 0 ? ` and ${count(others.length, 'other')}` : '';
    return `${warning} Seen in ${code(first?.name ?? '', 120)}${more}.`;
  });
}
