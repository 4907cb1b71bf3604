import type { Analysis } from '../results/analyse.ts';
import { judgeRound, type RoundName } from '../results/stats/rounds.ts';
import type { NextRound } from '../runner/execute.ts';

/** The round that is due after this one. A shard goes on after an alarm, which the merged report may not share. */
export function roundAfter(ended: RoundName, analysis: Analysis, isShard: boolean): NextRound | undefined {
  const rows = analysis.rows(ended);
  const { next } = judgeRound(ended, rows, { goOn: isShard });
  return (
    next && { name: next.name, trials: next.trials, variants: next.rows.flatMap((i) => rows[i]?.name ?? []) }
  );
}
