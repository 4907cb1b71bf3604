// A trial as it is stored: its transcript, and what grading made of it.
import * as T from 'typebox';
import {
  AccessibilityFinding,
  type Event,
  eventFields,
  Finding,
  Message,
  OTHER_EVENTS,
  Streamed,
  ToolCall,
  Usage,
} from './events.ts';
import {
  amount,
  data,
  flag,
  integer,
  oneOf,
  optional,
  orNull,
  publicText,
  tagged,
  text,
  time,
} from './stored-fields.ts';

export const TRACE_PATH = /^traces\/[a-z\d-]+-[0-9a-f]{8}-\d+\.zip$/;

const Outcome = oneOf('passed', 'failed', 'errored', 'not-exercised');
export type Outcome = T.Static<typeof Outcome>;

/** `error` is why a trial errored. `recovery` is an unmet `expectRecovery`. */
const FailureKind = oneOf('check', 'action', 'agent', 'recovery', 'guardrail', 'error');

const position = { file: publicText, line: integer() };
const { at, ...findingFields } = Finding.properties;

const Failure = T.Object({
  kind: FailureKind,
  ...findingFields,
  ...position,
  /** That line of the file, so that a report can quote it with no checkout. */
  source: optional(text),
});
export type Failure = T.Static<typeof Failure>;

const CheckResult = T.Object({
  /** A hash of the check as it was written. */
  id: publicText,
  title: text,
  ...position,
  /** How many events stand before it. */
  after: integer(),
  /** It found nothing wrong, and did not see all that it needs to pass. */
  undecided: optional(flag),
  findings: optional(T.Array(T.Object({ kind: FailureKind, ...Finding.properties }))),
});
export type CheckResult = T.Static<typeof CheckResult>;

const Judgement = T.Object({
  rubric: text,
  pass: flag,
  reason: text,
  /** A hash of the rubric and of where it was asked, so that it is never paid for twice. */
  question: optional(publicText),
  /** The position in `checks` of the check that asked. */
  check: optional(integer()),
});
export type Judgement = T.Static<typeof Judgement>;

/** A selector that found nothing, and the one that finds the element which it was healed onto. */
const Heal = T.Object({ ...position, from: text, to: text });
export type Heal = T.Static<typeof Heal>;

/** A graph of agents in a size that a record can hold. An agent's figures include what it delegated. */
const GraphSummary = T.Object({
  agents: T.Array(
    T.Object({
      name: text,
      invocations: integer(),
      tokens: orNull(amount),
      durationMs: amount,
      toolCalls: integer(),
    }),
  ),
  /** `from` and `to` are positions in `agents`. */
  edges: T.Array(
    T.Object({ from: integer(), to: integer(), count: integer(), handoff: flag, closesCycle: flag }),
  ),
  agentsLeftOut: integer(),
  edgesLeftOut: integer(),
});
export type GraphSummary = T.Static<typeof GraphSummary>;

const Grade = T.Object({
  outcome: Outcome,
  failures: T.Array(Failure),
  checks: optional(T.Array(CheckResult)),
  /** Only where the fault fired and the trial was scored. */
  recovered: optional(flag),
  goldenDiff: optional(text),
  verdicts: optional(T.Array(Judgement)),
  accessibility: optional(T.Array(AccessibilityFinding)),
  /** The graph that ASSERT_AGENT_TOPOLOGY read last. */
  delegation: optional(GraphSummary),
  /** What a reader should know that does not change the outcome. */
  warnings: optional(T.Array(text)),
  worldDiff: T.Array(T.Object({ path: text, before: optional(data), after: optional(data) })),
});
export type Grade = T.Static<typeof Grade>;

/** Stands in `events` for the next item of `messages`, `streamed` or `calls`, which programs read. */
const Reference = T.Object({ type: oneOf('message', 'streamed', 'call'), ...eventFields });

/** What an attempt ran under, so that a regrade can tell what other settings would have done. */
const Conditions = T.Object({
  timeoutMs: amount,
  stepTimeoutMs: amount,
  toolCallLimit: integer(),
  /** How much of `timeoutMs` it used. All of it, only where it timed out. */
  usedMs: amount,
  /** Replies waited for calls that were made together, so `together` is on all such calls. */
  gathered: flag,
});
export type Conditions = T.Static<typeof Conditions>;

export const AttemptSummary = T.Object({
  ...Grade.properties,
  startedAt: time,
  durationMs: amount,
  conditions: optional(Conditions),
  heals: optional(T.Array(Heal)),
  /** The end of what the agent printed, where the attempt did not pass. */
  log: optional(text),
});
export type AttemptSummary = T.Static<typeof AttemptSummary>;

const StoredEvents = T.Object({
  messages: T.Array(Message),
  streamed: optional(T.Array(Streamed)),
  calls: T.Array(ToolCall),
  events: T.Array(tagged('type', [Reference, ...OTHER_EVENTS])),
});
type StoredEvents = T.Static<typeof StoredEvents>;

const AttemptRecord = T.Object({ ...AttemptSummary.properties, ...StoredEvents.properties });
export type AttemptRecord = T.Static<typeof AttemptRecord>;

/** A line of trials.jsonl. At its top stands the trial's last attempt. */
export const TrialRecord = T.Object({
  variant: publicText,
  trial: integer(),
  attempts: integer(1),
  ...AttemptRecord.properties,
  /** The attempts that errored before it. */
  earlier: optional(T.Array(AttemptRecord)),
  /** The agent's tokens, over all attempts. */
  usage: optional(Usage),
  /** The tokens of the judge and of a persona. */
  judgeUsage: optional(Usage),
  /** The model's replies came from the baseline's recording. */
  replayed: optional(flag),
  /** Relative to the results folder. */
  trace: optional(T.String({ pattern: TRACE_PATH.source, public: true })),
  /** The page as a failed trial left it: a JPEG, in base64. */
  screenshot: optional(T.String({ pattern: '^[A-Za-z0-9+/=]*$', public: true })),
  /** Set on a trial that only serves the comparison with a base checkout. */
  side: optional(oneOf('base', 'head')),
  /** For a variant's own trial after its first round: the number of the trial that follows its batch. */
  batchEnd: optional(integer(1, 2_000_000)),
  /** Left out for the first round. */
  round: optional(T.String({ pattern: '^[a-z-]{1,30}$', public: true })),
});
export type TrialRecord = T.Static<typeof TrialRecord>;

type TrialFacts = Omit<TrialRecord, keyof AttemptRecord | 'attempts' | 'earlier'>;

export function trialRecord(
  { variant, trial, ...facts }: TrialFacts,
  attempts: AttemptRecord[],
): TrialRecord {
  const { outcome, ...last } = attempts.at(-1) as AttemptRecord;
  const earlier = attempts.length > 1 ? attempts.slice(0, -1) : undefined;
  // A results folder is known by the order of the first keys.
  return { variant, trial, outcome, attempts: attempts.length, ...last, earlier, ...facts };
}

const LISTS = { message: 'messages', streamed: 'streamed', call: 'calls' } as const;

function isListed<Item extends { type: string }>(
  event: Item,
): event is Extract<Item, { type: keyof typeof LISTS }> {
  return Object.hasOwn(LISTS, event.type);
}

export function storeEvents(transcript: readonly Event[]): StoredEvents {
  const lists = { messages: [] as object[], streamed: [] as object[], calls: [] as object[] };
  const events = transcript.map((event) => {
    if (!isListed(event)) return event;
    const { type, step, masked, ...item } = event;
    lists[LISTS[type]].push(item);
    return { type, step, masked };
  });
  return {
    ...lists,
    streamed: lists.streamed.length > 0 ? lists.streamed : undefined,
    events,
  } as StoredEvents;
}

export function transcriptOf(stored: StoredEvents): Event[] {
  const next = { message: 0, streamed: 0, call: 0 };
  return stored.events.map((event) =>
    isListed(event) ? ({ ...event, ...stored[LISTS[event.type]]?.[next[event.type]++] } as Event) : event,
  );
}

/** Whether `events` refers to each message, streamed text and call once. */
export function isConsistent(stored: StoredEvents): boolean {
  return Object.entries(LISTS).every(
    ([type, list]) =>
      stored.events.filter((event) => event.type === type).length === (stored[list]?.length ?? 0),
  );
}
