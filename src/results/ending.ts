import * as T from 'typebox';
import { ModelChange } from '../transcript/recording.ts';
import { flag, integer, optional, text } from '../transcript/stored-fields.ts';

/** end.json: how a run ended. A run that was killed has none. */
export const Ending = T.Object({
  /** The scheduler asked for no more trials. */
  finished: flag,
  /** Why the run cannot pass whatever its trials did, such as that it was interrupted. */
  stopped: optional(text),
  notes: T.Array(text),
  /** The first tool call that reached each trial after it had ended. */
  lateCalls: T.Array(T.Object({ variant: text, trial: integer(), side: optional(text), tool: text })),
  /** What the model saw differently in the variants that could not be replayed. */
  modelChanges: optional(T.Array(T.Object({ variant: text, ...ModelChange.properties }))),
});
export type Ending = T.Static<typeof Ending>;

export const KILLED: Ending = { finished: false, notes: [], lateCalls: [] };
