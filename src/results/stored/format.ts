// What a stored plan and record must look like. They may come from a fork, so every field that a report reads is checked.
import { Ajv } from 'ajv';
import * as T from 'typebox';
import { isObject } from '../../core/json.ts';
import type { Schema } from '../../core/schema/fields.ts';
import { Prices } from '../cost.ts';
import { type BaseVariant, GATES, MAX_SHARDS, MAX_TRIALS, type Plan, type PlannedVariant } from '../plan.ts';
import type { TrialRecord } from '../record.ts';
import { ROUNDS } from '../stats/rounds.ts';
import { TRACE_PATH } from './folder.ts';

const optional = T.Optional;
const text = T.String();
const texts = T.Array(text);
const flag = T.Boolean();
const amount = T.Number({ minimum: 0 });
const whole = (minimum = 0, maximum = Number.MAX_SAFE_INTEGER): T.TInteger => T.Integer({ minimum, maximum });
const oneOf = (...values: string[]): T.TSchema => T.Unsafe({ enum: values });
const orNull = (schema: T.TSchema & { type: string }): T.TSchema =>
  T.Unsafe({ ...schema, type: [schema.type, 'null'] });
const listOf = (properties: T.TProperties): T.TArray => T.Array(T.Object(properties));
const time = T.String({ format: 'time' });
const usage = T.Object({ inputTokens: amount, outputTokens: amount });

const bar = {
  minPassRate: T.Number({ minimum: 0, maximum: 1 }),
  ownMinPassRate: optional(flag),
  golden: optional(text),
  quarantine: orNull(T.Object({ reason: text, until: text })),
};
const baseVariant = { name: text, ...bar, edited: flag, newSetting: flag } satisfies Record<
  keyof BaseVariant,
  T.TSchema
>;

const StoredPlan = T.Object({
  version: T.Literal(1),
  createdAt: time,
  gate: oneOf(...GATES),
  k: whole(1, MAX_TRIALS),
  commit: optional(text),
  variants: listOf({
    name: text,
    case: text,
    file: text,
    line: whole(),
    fault: orNull(T.Object({ tool: text, mode: text })),
    planned: whole(1, MAX_TRIALS),
    k: whole(1, MAX_TRIALS),
    ...bar,
    definition: text,
  } satisfies Record<keyof PlannedVariant, T.TSchema>),
  unselected: optional(texts),
  shard: optional(T.Object({ index: whole(1, MAX_SHARDS), count: whole(1, MAX_SHARDS) })),
  checkout: optional(
    T.Object({ commit: orNull(text), finished: flag, variants: optional(listOf(baseVariant)) }),
  ),
  rerunFlags: texts,
  prices: optional(Prices),
  notes: texts,
  stopped: optional(text),
} satisfies Record<keyof Plan, T.TSchema>);

const reply = T.Union([
  T.Object({ kind: T.Literal('value'), value: T.Unknown() }),
  T.Object({ kind: T.Literal('raw'), text }),
  T.Object({ kind: T.Literal('error'), code: text, status: amount, message: text }),
]);

const recordFields = {
  variant: text,
  trial: whole(),
  outcome: oneOf('passed', 'failed', 'errored', 'not-exercised'),
  attempts: whole(1),
  startedAt: time,
  durationMs: amount,
  failures: listOf({
    kind: oneOf('check', 'action', 'agent', 'recovery', 'guardrail', 'error'),
    message: text,
    file: text,
    line: whole(),
    like: optional(text),
    label: optional(text),
    evidence: optional(text),
  }),
  messages: listOf({
    role: oneOf('user', 'assistant'),
    content: text,
    atMs: amount,
    session: whole(),
    ttftMs: optional(amount),
    latencyMs: optional(amount),
  }),
  streamed: optional(listOf({ content: text, atMs: amount, session: whole() })),
  calls: listOf({
    tool: text,
    args: T.Object({}, { additionalProperties: true }),
    atMs: amount,
    reply: optional(reply),
    fault: optional(text),
    wrote: optional(flag),
  }),
  worldDiff: listOf({ path: text, before: optional(T.Unknown()), after: optional(T.Unknown()) }),
  recovered: optional(flag),
  goldenDiff: optional(text),
  newGolden: optional(
    listOf({ tool: text, args: T.Object({}, { additionalProperties: true }), namesSecrets: optional(flag) }),
  ),
  heals: optional(listOf({ file: text, line: whole(), from: text, to: text })),
  accessibility: optional(
    listOf({ rule: text, wcag: texts, impact: text, help: text, elements: texts, total: whole() }),
  ),
  verdicts: optional(listOf({ rubric: text, pass: flag, reason: text })),
  delegation: optional(
    T.Object({
      agents: listOf({
        name: text,
        invocations: whole(),
        tokens: orNull(amount),
        durationMs: amount,
        toolCalls: whole(),
      }),
      edges: listOf({ from: whole(), to: whole(), count: whole(), handoff: flag, closesCycle: flag }),
      agentsLeftOut: whole(),
      edgesLeftOut: whole(),
    }),
  ),
  warnings: optional(texts),
  usage: optional(usage),
  judgeUsage: optional(usage),
  trace: optional(T.String({ pattern: TRACE_PATH.source })),
  screenshot: optional(T.String({ pattern: '^[A-Za-z0-9+/=]*$' })),
  log: optional(text),
} satisfies Record<keyof TrialRecord, T.TSchema>;

const SCHEMAS = {
  plan: StoredPlan,
  trial: T.Object(recordFields),
  round: T.Object({
    ...recordFields,
    side: oneOf('base', 'head'),
    round: oneOf(...ROUNDS.map(({ name }) => name)),
  }),
};
export type StoredKind = keyof typeof SCHEMAS;

const ajv = new Ajv({
  strict: false,
  ownProperties: true,
  formats: { time: (value) => /^\d{4}-.*Z$/.test(value) && !Number.isNaN(Date.parse(value)) },
});

/** What is wrong with a stored value, if anything. Unknown keys are taken out, or they would reach the results unchecked. */
export function mistakeIn(value: unknown, kind: StoredKind): string | undefined {
  const validate = ajv.compile(SCHEMAS[kind]);
  if (!validate(value)) return ajv.errorsText(validate.errors?.slice(0, 1), { dataVar: kind });
  dropUnknown(value, SCHEMAS[kind] as Schema);
  return undefined;
}

function dropUnknown(value: unknown, { properties, items, additionalProperties }: Schema): void {
  if (items && Array.isArray(value)) for (const item of value) dropUnknown(item, items);
  if (!properties || additionalProperties || !isObject(value)) return;
  for (const key of Object.keys(value)) {
    if (Object.hasOwn(properties, key)) dropUnknown(value[key], properties[key] ?? {});
    else delete value[key];
  }
}
