import * as T from 'typebox';
import { flag, integer, oneOf, optional, orNull, text, time } from '../transcript/stored-fields.ts';
import { Prices } from './cost.ts';
import { Bar, FaultName, History } from './history/history.ts';

/** Of a results folder. Version 1 has no transcripts, and says in its plan how the run ended. */
export const FORMAT_VERSION = 2;

export const MAX_TRIALS = 1_000_000;
/** The most jobs that an Actions matrix may have. */
export const MAX_SHARDS = 256;

export const GATES = ['threshold', 'regression', 'off'] as const;
export type Gate = (typeof GATES)[number];

/** `index` counts from 1. */
const Shard = T.Object({ index: integer(1, MAX_SHARDS), count: integer(1, MAX_SHARDS) });
export type Shard = T.Static<typeof Shard>;

const PlannedVariant = T.Object({
  name: text,
  /** The case that it is a variant of. */
  case: text,
  file: text,
  line: integer(),
  fault: FaultName,
  planned: integer(1, MAX_TRIALS),
  k: integer(1, MAX_TRIALS),
  ...Bar.properties,
  /** A hash of the case, its includes and World, its row and its fault. */
  definition: text,
  /** The same without the checks. A regrade needs it unchanged. */
  actions: optional(text),
  /** It has no agent and one trial, which must pass. */
  runsOnce: optional(flag),
});
export type PlannedVariant = T.Static<typeof PlannedVariant>;

/** A variant of a base checkout's own cases. Its trials are made from ours. */
const BaseVariant = T.Object({
  name: text,
  ...Bar.properties,
  /** Ours has another definition, golden or handler. */
  edited: flag,
  /** Its trials meet something of ours that may have changed: a server, or the config's judge, limits or variables. */
  newSetting: flag,
});
export type BaseVariant = T.Static<typeof BaseVariant>;

/** plan.json: written once, before the first trial, so that a missing one is known. */
export const Plan = T.Object({
  version: integer(1, FORMAT_VERSION),
  createdAt: time,
  gate: oneOf(...GATES),
  /** Neither a flag nor passk.yaml's minPassRate chose the gate, so with a base it is `regression`. */
  isDefaultGate: optional(flag),
  /** The regression gate ran, and gave more trials to the variants that needed them. */
  followsUp: optional(flag),
  /** passk.yaml sets minPassRate, which then holds for the variants that have no history. */
  hasMinPassRate: optional(flag),
  /** It is a run of this base branch, and writes history.json. */
  updatesHistory: optional(T.Object({ branch: optional(text) })),
  /** Why the run cannot pass, where that is known from the start. */
  doubt: optional(text),
  k: integer(1, MAX_TRIALS),
  /** The commit that was tested, where that is known. */
  commit: optional(text),
  /** Of the whole run, also in a shard's plan. */
  variants: T.Array(PlannedVariant),
  /** Variants that exist and were left out, so that they are not taken for removed. */
  unselected: optional(T.Array(text)),
  shard: optional(Shard),
  /** The base's agent ran beside ours. */
  checkout: optional(T.Object({ commit: orNull(text), variants: optional(T.Array(BaseVariant)) })),
  /** The flags that a command needs, beside the file and the name, to run a variant again. */
  rerunFlags: T.Array(text),
  /** The files and folders that the run was given. */
  paths: optional(T.Array(text)),
  prices: optional(Prices),
  notes: T.Array(text),
  /** The base branch's, as the run found it. */
  history: optional(History),
});
export type Plan = Readonly<T.Static<typeof Plan>>;

/** Whether a variant may be under its minPassRate and still pass. With the gate off, the verdict is the default gate's. */
export function usesRegressionGate({ gate, followsUp }: Plan): boolean {
  return gate === 'regression' || (gate === 'off' && followsUp === true);
}

/** Whether the run is judged by history, if only by an empty one. A checkout with no history has rounds of its own. */
export function usesHistory({ followsUp, history, checkout }: Plan): boolean {
  return followsUp === true && (history !== undefined || !checkout);
}
