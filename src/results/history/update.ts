import type { PlannedVariant } from '../plan.ts';
import { LATER_ROUNDS } from '../sequence.ts';
import { type HistoryGate, hasFailedHistory } from './gate.ts';
import { type Entry, HISTORY_LENGTH, HISTORY_VERSION, type History } from './history.ts';

/** So that the file does not grow for ever with cases that were renamed. */
const FORGOTTEN_AFTER_MS = 365 * 86_400_000;

/** By variant: its history with this run's first round, or nothing where it no longer says how the variant does. */
export function keptOutcomes(gate: HistoryGate): Map<string, string> {
  const standings = gate.standings();
  const hasSuiteFallen = gate.hasSuiteFallen(standings);
  return new Map(
    gate.variants.map((variant, i) => {
      const standing = standings[i];
      const isStale = standing && (hasSuiteFallen || hasFailedHistory(standing) || gate.isFixed(standing));
      return [
        variant.name,
        isStale ? '' : gate.historyOf(variant) + gate.sequenceOf(variant.name).scored([undefined]),
      ];
    }),
  );
}

/** The history that a run leaves, whatever its verdict. Follow-ups stay out of it: they are run where a variant fails. */
export function nextHistory(gate: HistoryGate): History {
  const { createdAt, commit, updatesHistory, history, unselected } = gate.plan;
  const kept = keptOutcomes(gate);
  const entryOf = ({
    name,
    definition,
    fault,
    minPassRate,
    ownMinPassRate,
    golden,
    quarantine,
    historyKey,
  }: PlannedVariant): Entry => {
    const fresh = gate.sequenceOf(name).scored([LATER_ROUNDS.history], { partial: true });
    const outcomes = `${kept.get(name)}${fresh}`.slice(-HISTORY_LENGTH);
    return {
      name,
      outcomes,
      ranAt: createdAt,
      definition,
      fault,
      minPassRate,
      ownMinPassRate,
      golden,
      quarantine,
      historyKey,
    };
  };
  const leftOut = new Set(unselected);
  const others = (history?.variants ?? [])
    .filter(
      ({ name, ranAt }) => !kept.has(name) && Date.parse(createdAt) - Date.parse(ranAt) < FORGOTTEN_AFTER_MS,
    )
    .map((entry) => ({ ...entry, absent: !leftOut.has(entry.name) || undefined }));
  const branch = updatesHistory?.branch ?? history?.branch;
  return {
    version: HISTORY_VERSION,
    createdAt,
    commit,
    branch,
    variants: [...gate.variants.map(entryOf), ...others],
  };
}
