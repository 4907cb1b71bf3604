// The model exchanges of a run's first round, for a later run to replay.
import * as T from 'typebox';
import { amount, integer, oneOf, optional, text } from './stored-fields.ts';

export const RECORDINGS_VERSION = 1;

/** The parts of a request that a report shows the changes of. */
export const Seen = T.Object({
  model: text,
  system: text,
  tools: text,
  settings: text,
  upstream: text,
  conversation: text,
});
export type Seen = T.Static<typeof Seen>;

const Exchange = T.Object({
  /** A hash of the request. */
  key: text,
  /** Only for a request to the agent's model. */
  seen: optional(Seen),
  /** Missing where a fault answered, or the agent did not wait. */
  reply: optional(
    T.Object({ status: integer(100, 599), type: text, body: text, ms: amount, afterFirstTextMs: amount }),
  ),
});
export type Exchange = T.Static<typeof Exchange>;

const RecordedTrial = T.Object({
  /** The trial's and its sessions' ids come from it. */
  seed: text,
  outcome: oneOf('passed', 'failed', 'not-exercised'),
  /** What counted as the current time, in ms since the epoch. */
  from: amount,
  until: amount,
  exchanges: T.Array(Exchange),
});
export type RecordedTrial = T.Static<typeof RecordedTrial>;

const RecordedVariant = T.Object({
  name: text,
  definition: text,
  timeoutMs: amount,
  /** The environment variables that held the keys of its model calls. */
  keys: T.Array(T.String({ pattern: '^[A-Za-z_]\\w*$' })),
  /** In the order of their numbers, from 0. */
  trials: T.Array(RecordedTrial),
});
export type RecordedVariant = T.Static<typeof RecordedVariant>;

/** recordings.json. Each part of `seen`, and each reply's body, is a hash here, and its text stands once under `texts`. */
export const StoredRecordings = T.Object({
  version: integer(RECORDINGS_VERSION, RECORDINGS_VERSION),
  variants: T.Array(RecordedVariant),
  /** Deflated, in base64. */
  texts: T.Array(T.Object({ hash: text, data: text })),
});
export type StoredRecordings = T.Static<typeof StoredRecordings>;

/** One way in which a request differed from its recording. */
export const ModelChange = T.Object({
  part: oneOf(...(Object.keys(Seen.properties) as (keyof Seen)[])),
  diff: text,
});
export type ModelChange = T.Static<typeof ModelChange>;
