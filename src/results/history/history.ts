import * as T from 'typebox';
import { flag, integer, optional, orNull, text, time } from '../../transcript/stored-fields.ts';
import type { Score } from '../stats/pass-k.ts';

export const HISTORY_VERSION = 1;
/** The most outcomes that are kept of a variant. */
export const HISTORY_LENGTH = 60;

/** What decides how easily a variant passes. */
export const Bar = T.Object({
  minPassRate: T.Number({ minimum: 0, maximum: 1 }),
  /** The case itself sets minPassRate, so it holds under the regression gate too. */
  ownMinPassRate: optional(flag),
  /** A hash of its golden trajectory, where it has one. */
  golden: optional(text),
  /** Only while it is in force. `until` is its last day, as YYYY-MM-DD in UTC. */
  quarantine: orNull(T.Object({ reason: text, until: text })),
  /** A history counts only under the key that it was made with. */
  historyKey: optional(text),
});
export type Bar = T.Static<typeof Bar>;

export const FaultName = orNull(T.Object({ tool: text, mode: text }));

/** A variant as the base branch last ran it. */
const Entry = T.Object({
  name: text,
  /** P for each pass and F for each failure, oldest first. */
  outcomes: T.String({ pattern: `^[PF]{0,${HISTORY_LENGTH}}$` }),
  ranAt: time,
  definition: text,
  fault: FaultName,
  ...Bar.properties,
  /** The latest run did not have it. It may have been given other paths. */
  absent: optional(flag),
});
export type Entry = T.Static<typeof Entry>;

/** history.json */
export const History = T.Object({
  version: integer(HISTORY_VERSION, HISTORY_VERSION),
  createdAt: time,
  commit: optional(text),
  branch: optional(text),
  variants: T.Array(Entry),
});
export type History = T.Static<typeof History>;

export function scoreOfOutcomes(outcomes: string): Score {
  return { passed: outcomes.replaceAll('F', '').length, scored: outcomes.length };
}

/** Empty where there are none under the variant's key. */
export function outcomesFor(variant: Pick<Bar, 'historyKey'>, entry: Entry | undefined): string {
  return entry && entry.historyKey === variant.historyKey ? entry.outcomes : '';
}

export function entriesOf(history: History | undefined): Map<string, Entry> {
  return new Map(history?.variants.map((entry) => [entry.name, entry]));
}
