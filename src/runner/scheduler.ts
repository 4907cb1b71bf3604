// Decides which trials run next, from the outcomes so far.
import type { Analysis } from '../results/analyse.ts';
import type { PlannedVariant } from '../results/plan.ts';
import { judgeRound, type RoundName } from '../results/stats/rounds.ts';

/** Trials that run together. Nothing is decided until all have ended, since failures are often faster or slower than passes. */
export interface Batch {
  /** Left out for the planned trials, which the figures come from. */
  round?: string;
  /** How many trials of each variant, by its name. */
  trials: ReadonlyMap<string, number>;
  /** The base's agent runs each trial too, where it can, and they are stored under this round. */
  baseRound?: string;
}

/** Asked for the next batch each time that one has run in full. */
export type Scheduler = Iterable<Batch>;

function plannedTrials(variants: readonly PlannedVariant[]): Map<string, number> {
  return new Map(variants.map(({ name, planned }) => [name, planned]));
}

export function fixedCounts(variants: readonly PlannedVariant[]): Scheduler {
  return [{ trials: plannedTrials(variants) }];
}

/** Against a base checkout. A shard goes on after an alarm, which the merged report may not share. */
export function* checkoutRounds(
  variants: readonly PlannedVariant[],
  analysis: Analysis,
  isShard: boolean,
): Scheduler {
  yield { trials: plannedTrials(variants), baseRound: 'screen' };
  for (let round: RoundName = 'screen'; ; ) {
    const rows = analysis.rows(round);
    const { next } = judgeRound(round, rows, { goOn: isShard });
    if (!next) return;
    round = next.name;
    yield {
      round,
      baseRound: round,
      trials: new Map(next.rows.map((i) => [rows[i]?.name ?? '', next.trials])),
    };
  }
}
