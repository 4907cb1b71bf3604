// Decides which trials run next, from the outcomes so far.

import type { Analysis } from '../results/analyse.ts';
import {
  CONFIRMING_ROUNDS,
  type HistoryGate,
  hasFailedHistory,
  type Standing,
  suiteRows,
} from '../results/history/gate.ts';
import { keptOutcomes } from '../results/history/update.ts';
import { type PlannedVariant, usesHistory } from '../results/plan.ts';
import { LATER_ROUNDS } from '../results/sequence.ts';
import { SUITE_Z, suiteZ } from '../results/stats/history-test.ts';
import { judgeRound, type RoundName } from '../results/stats/rounds.ts';

/** Trials that run together. Nothing is decided until all have ended, since failures are often faster or slower than passes. */
export interface Batch {
  /** Left out for the planned trials, which the figures come from. */
  round?: string;
  /** How many trials of each variant, by its name. */
  trials: ReadonlyMap<string, number>;
  /** The base's agent runs each trial too, where it can, and they are stored under this round. */
  baseRound?: string;
  /** The verdict does not rest on it, so the budget may cut it short. */
  isOptional?: boolean;
}

/** Asked for the next batch each time that one has run in full. */
export type Scheduler = Iterable<Batch>;

export const FOLLOW_UP_TRIALS = 3;
const SUITE_ROUNDS = 3;
const CONFIRMING_TRIALS = { variant: 30, suite: 500, least: 5 };
/** To see whether a checkout that has passed nothing works at all. */
const BASE_CHECK = { variants: 3, trials: 3 };
/** On the base branch: a variant with under `enough` outcomes gets so many fresh trials, as does one that may be fixed. */
const HISTORY_TRIALS = { fresh: 12, enough: 30 };

/** The scheduler that the plan asks for. */
export function* schedulerOf(analysis: Analysis): Scheduler {
  const { plan, variants } = analysis.gate;
  const planned = new Map(variants.map(({ name, planned }) => [name, planned]));
  if (plan.checkout && !usesHistory(plan)) {
    yield { trials: planned, baseRound: 'screen' };
    yield* checkoutRounds(analysis, (plan.shard?.count ?? 1) > 1);
  } else yield { trials: planned };
  if (!plan.followsUp) return;
  yield* followUps(analysis.gate);
  if (plan.checkout && usesHistory(plan)) yield* confirmingRounds(analysis);
  if (plan.updatesHistory) yield* historyRounds(analysis.gate);
}

function batchOf(
  round: string,
  variants: readonly { name: string }[],
  trials: number,
  rest: Partial<Batch> = {},
): Batch[] {
  return variants.length > 0
    ? [{ round, trials: new Map(variants.map(({ name }) => [name, trials])), ...rest }]
    : [];
}

/** Against a base checkout, with no history. A shard goes on after an alarm, which the merged report may not share. */
function* checkoutRounds(analysis: Analysis, isShard: boolean): Scheduler {
  for (let round: RoundName = 'screen'; ; ) {
    const rows = analysis.rows(round);
    const { next } = judgeRound(round, rows, { goOn: isShard });
    if (!next) return;
    round = next.name;
    yield* batchOf(
      round,
      next.rows.flatMap((i) => rows[i] ?? []),
      next.trials,
      { baseRound: round },
    );
  }
}

/** More trials of each variant that is open, and of all where the suite may have fallen. */
function* followUps(gate: HistoryGate): Scheduler {
  const isShard = (gate.plan.shard?.count ?? 1) > 1;
  const more = (standings: Standing[]): Batch[] =>
    batchOf(
      LATER_ROUNDS.followUp,
      standings.filter((standing) => canBeScored(gate, standing)),
      FOLLOW_UP_TRIALS,
    );
  for (let suiteRounds = 0; ; ) {
    const standings = gate.standings();
    let batches = more(standings.filter(({ state }) => state === 'open'));
    if (batches.length === 0) {
      const z = suiteZ(suiteRows(standings));
      // A shard sees only its own share, so it does not stop at a z that would be enough for the whole.
      const isUnclear = z > SUITE_Z.suspect && (isShard || z < SUITE_Z.fallen);
      if (isUnclear && suiteRounds++ < SUITE_ROUNDS) batches = more(suiteRows(standings));
    }
    if (batches.length === 0) return;
    yield* batches;
  }
}

/** Trials that keep erroring, or whose fault keeps missing, would never settle a variant. */
function canBeScored(gate: HistoryGate, { name, head }: Standing): boolean {
  const sequence = gate.sequenceOf(name);
  return sequence.count('errored') < 6 + head.scored && sequence.count('not-exercised') < 6 + 4 * head.scored;
}

/** With history, a checkout only tells a regression from the model's drift. */
function* confirmingRounds({ gate, later }: Analysis): Scheduler {
  const standings = gate.standings();
  const confirm = (round: string, rows: Standing[], trials: number): Batch[] =>
    batchOf(
      round,
      rows.filter(({ name }) => gate.canConfirm(name)),
      trials,
      { baseRound: round },
    );
  yield* confirm(CONFIRMING_ROUNDS.variant, standings.filter(hasFailedHistory), CONFIRMING_TRIALS.variant);
  if (later.trials > 0 && !later.hasBasePassed) {
    const passing = standings.filter(
      ({ name, head }) => head.passed === head.scored && gate.canConfirm(name),
    );
    yield* confirm(CONFIRMING_ROUNDS.base, passing.slice(0, BASE_CHECK.variants), BASE_CHECK.trials);
  }
  const { regressed, z } = gate.findings(standings, later);
  // If every shard's z were this, the merged one would just fall.
  const hasFallen = z >= SUITE_Z.fallen / Math.sqrt(gate.plan.shard?.count ?? 1);
  const trials = Math.max(CONFIRMING_TRIALS.least, Math.ceil(CONFIRMING_TRIALS.suite / gate.gated));
  if (regressed.size === 0 && hasFallen)
    yield* confirm(CONFIRMING_ROUNDS.suite, suiteRows(standings), trials);
}

/** On the base branch: without the check for a fix, undoing that fix would pass. */
function* historyRounds(gate: HistoryGate): Scheduler {
  const { fresh } = HISTORY_TRIALS;
  const fixes = gate.variants.filter((variant) => gate.needsFixCheck(variant));
  yield* batchOf(LATER_ROUNDS.fixCheck, fixes, fresh, { isOptional: true });
  const kept = keptOutcomes(gate);
  const short = gate.variants.filter(
    (variant) =>
      historyTrials(variant, kept.get(variant.name)?.length ?? 0) > 0 &&
      gate.standingOf(variant).head.scored > 0,
  );
  yield* batchOf(LATER_ROUNDS.history, short, fresh, { isOptional: true });
}

/** How many fresh trials a run of the base branch gives a variant with so many outcomes. */
export function historyTrials({ quarantine, runsOnce }: PlannedVariant, outcomes: number): number {
  return !quarantine && !runsOnce && outcomes < HISTORY_TRIALS.enough ? HISTORY_TRIALS.fresh : 0;
}
