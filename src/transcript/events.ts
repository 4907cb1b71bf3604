// What a trial records. Each event's type, validation and masking come from its schema here.
import * as T from 'typebox';
import type { Patch } from '../core/world/patch.ts';
import {
  amount,
  data,
  flag,
  integer,
  keys,
  mapping,
  oneOf,
  optional,
  publicText,
  tagged,
  text,
} from './stored-fields.ts';

export const Usage = T.Object({ inputTokens: amount, outputTokens: amount });
export type Usage = T.Static<typeof Usage>;

/** Text that an agent streamed in one turn, and that was not its answer. */
export const Streamed = T.Object({
  content: text,
  atMs: amount,
  /** Counts from 0; RESET_SESSION starts the next. */
  session: integer(),
});
export type Streamed = T.Static<typeof Streamed>;

export const Message = T.Object({
  role: oneOf('user', 'assistant'),
  ...Streamed.properties,
  ttftMs: optional(amount),
  latencyMs: optional(amount),
});
export type Message = T.Static<typeof Message>;

const ToolReply = tagged('kind', [
  T.Object({ kind: T.Literal('value'), value: data }),
  T.Object({ kind: T.Literal('raw'), text }),
  T.Object({ kind: T.Literal('error'), code: publicText, status: amount, message: text }),
]);
export type ToolReply = T.Static<typeof ToolReply>;

/** A call that comes within this time of an unanswered one was made together with it. */
export const GATHER_MS = 50;

export const ToolCall = T.Object({
  tool: text,
  args: mapping,
  atMs: amount,
  /** It arrived before the call above it was answered, so their order is chance. */
  together: optional(flag),
  /** Missing where the trial ended first. */
  reply: optional(ToolReply),
  /** The fault mode that fired on it. */
  fault: optional(publicText),
  /** It changed the World. */
  wrote: optional(flag),
  /** Another tool's own function made it, and not the model. */
  nested: optional(flag),
  /** A move of the framework's own, which the model sees as a tool. Only a check that names it sees it. */
  move: optional(oneOf('handoff', 'output')),
});
export type ToolCall = T.Static<typeof ToolCall>;

/** One rule of axe-core that a page breaks. */
export const AccessibilityFinding = T.Object({
  rule: publicText,
  /** Success criteria, such as 1.4.3. */
  wcag: T.Array(publicText),
  impact: publicText,
  help: publicText,
  /** Selectors of the first few of `total` elements. */
  elements: T.Array(text),
  total: integer(),
});
export type AccessibilityFinding = T.Static<typeof AccessibilityFinding>;

/** Something wrong that a step found. */
export const Finding = T.Object({
  /** Plain text, with code between backticks. */
  message: text,
  /** The part of the step that failed, so that the report names its line. */
  at: optional(keys),
  /** What makes two findings alike, where the message also quotes something that varies between trials. */
  like: optional(text),
  /** A word or two for the resilience grid, such as "wrote twice". */
  label: optional(publicText),
  /** Which of the agent's answers it is about, from 0. */
  answer: optional(integer()),
  /** Shown as a block under the message. */
  evidence: optional(text),
});
export type Finding = T.Static<typeof Finding>;

/** A span, with no trace left of how it was encoded. Ids are lower-case hex, and times count from the epoch. */
const Span = T.Object({
  traceId: publicText,
  id: publicText,
  /** Empty for a root. */
  parentId: publicText,
  name: text,
  startMs: T.Number(),
  endMs: T.Number(),
  /** The instrumentation that made it. */
  scope: text,
  failed: flag,
  attributes: mapping,
});
export type Span = T.Static<typeof Span>;

/** Which of its tools an agent's client sends to passk. */
export const ToolWiring = T.Object({
  wrapped: T.Array(text),
  /** Those of them that take a context object, which a mock does not update. */
  withContext: optional(T.Array(text)),
  /** Tools that its framework has and that cannot be wrapped. */
  unseen: optional(T.Array(T.Object({ name: text, why: text }))),
  /** It also calls the gateway or MCP itself, so any tool may reach passk. */
  direct: optional(flag),
  /** Those that its model was offered through the proxy, which sees each call of them. */
  offered: optional(T.Array(text)),
  /** A call of its backend came without the trial's header. */
  untied: optional(flag),
  /** Those that are intercepted. */
  frameworks: optional(T.Array(text)),
});
export type ToolWiring = T.Static<typeof ToolWiring>;

export const eventFields = {
  /** The position in the transcript of the `step` event whose step was running. */
  step: optional(integer()),
  /**
   * Set on a stored event that lacks some of what happened. A mapping holds the event's fields with each secret
   * as `***NAME***`, and their `fingerprints`, where the environment can give them all back.
   */
  masked: optional(T.Unsafe<true | T.Static<typeof mapping>>({ type: ['boolean', 'object'], public: true })),
};

function event<const Type extends string, Fields extends T.TProperties>(type: Type, fields: Fields) {
  return T.Object({ type: T.Literal(type), atMs: amount, ...eventFields, ...fields });
}

/** An observation's `data` is left out of the stored event where it is large or may be private. */
function observation<const Type extends string, Data extends T.TSchema>(type: Type, schema: Data) {
  return event(type, { data: optional(schema), private: optional(flag) });
}

const TRAFFIC_EVENTS = [
  event('message', Message.properties),
  event('streamed', Streamed.properties),
  event('call', ToolCall.properties),
] as const;

export const OTHER_EVENTS = [
  /** A step began to act. */
  event('step', {
    /** A hash of what it does. */
    id: publicText,
    title: text,
    file: publicText,
    line: integer(),
    /** An `observation` is there for a check. Only an `action` ends what the checks before it see. */
    role: oneOf('action', 'passive', 'observation'),
  }),
  event('tools', ToolWiring.properties),
  /** A request of the agent to its model. What follows `replayed` is missing where no reply came. */
  event('model', {
    model: text,
    fault: optional(publicText),
    replayed: optional(flag),
    status: optional(integer()),
    durationMs: optional(amount),
    usage: optional(Usage),
    toolCalls: optional(T.Array(T.Object({ tool: text, args: mapping }))),
  }),
  event('round', {}),
  event('round-end', {}),
  /** A failure ended the steps, except for clean-ups. */
  event('stop', {}),
  event('failure', {
    /** `call`: nothing serves a tool call. `mistake`: in the case. `outage`: of a server. `doubt`: about a check that passed. */
    cause: oneOf('check', 'call', 'action', 'mistake', 'agent', 'error', 'outage', 'doubt'),
    ...Finding.properties,
    file: publicText,
    line: integer(),
  }),
  observation('write', T.Unsafe<Patch>({ type: 'object' })),
  /** An empty mapping takes the variable away. */
  event('variable', { name: publicText, data: optional(mapping), private: optional(flag) }),
  observation(
    'response',
    T.Object({
      method: publicText,
      url: text,
      status: integer(),
      contentType: text,
      redirected: flag,
      body: text,
    }),
  ),
  observation(
    'rows',
    T.Object({ columns: T.Array(text), rows: T.Array(T.Array(data)), sensitive: T.Array(text) }),
  ),
  observation('spans', T.Object({ spans: T.Array(Span), live: flag, agentNames: T.Array(text) })),
  observation('accessibility', T.Array(AccessibilityFinding)),
] as const;

export const Event = tagged('type', [...TRAFFIC_EVENTS, ...OTHER_EVENTS]);
export type Event = T.Static<typeof Event>;
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

export type ObservationType = 'response' | 'rows' | 'spans' | 'accessibility';
export type Observed<Type extends ObservationType> = NonNullable<EventOf<Type>['data']>;

export function eventsOf<Type extends Event['type']>(events: readonly Event[], type: Type): EventOf<Type>[] {
  return events.filter((each): each is EventOf<Type> => each.type === type);
}

export function addUsage(total: Usage | undefined | null, more: Usage | undefined | null): Usage | null {
  if (!total || !more) return total ?? more ?? null;
  return {
    inputTokens: total.inputTokens + more.inputTokens,
    outputTokens: total.outputTokens + more.outputTokens,
  };
}
