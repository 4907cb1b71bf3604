import { isNumeric, isObject, type Json } from '../core/json.ts';
import { redact, redactJson } from '../core/secrets/secrets.ts';
import type { ToolReply, TrialRecord } from '../results/record.ts';

type Mask = (text: string) => string;

interface Masker {
  text: Mask;
  data<Value extends Json>(value: Value): Value;
}

/** Masks secrets, also those learnt after a failure quoted them, and then what each of `masks` finds. */
export function concealed(record: TrialRecord, masks: readonly Mask[]): TrialRecord {
  const maskers = masks.map(
    (text): Masker => ({ text, data: (value) => maskData(value, text) as typeof value }),
  );
  return maskers.reduce(masked, masked(record, { text: redact, data: redactJson }));
}

/** Only free text and data: a record's own field names, counts, kinds and positions stay. */
function masked(record: TrialRecord, masker: Masker): TrialRecord {
  const { text, data } = masker;
  return {
    ...record,
    failures: record.failures.map((failure) => ({
      ...failure,
      message: text(failure.message),
      like: failure.like && text(failure.like),
      evidence: failure.evidence && text(failure.evidence),
    })),
    messages: record.messages.map((message) => ({ ...message, content: text(message.content) })),
    streamed: record.streamed?.map((piece) => ({ ...piece, content: text(piece.content) })),
    calls: record.calls.map((call) => ({
      ...call,
      tool: text(call.tool),
      args: data(call.args),
      reply: call.reply && maskReply(call.reply, masker),
    })),
    worldDiff: record.worldDiff.map(({ path, before, after }) => ({
      path: text(path),
      before: before === undefined ? before : data(before),
      after: after === undefined ? after : data(after),
    })),
    verdicts: record.verdicts?.map(({ rubric, pass, reason }) => ({
      rubric: text(rubric),
      pass,
      reason: text(reason),
    })),
    heals: record.heals?.map((heal) => ({ ...heal, from: text(heal.from), to: text(heal.to) })),
    accessibility: record.accessibility?.map((found) => ({ ...found, elements: found.elements.map(text) })),
    goldenDiff: record.goldenDiff && text(record.goldenDiff),
    warnings: record.warnings?.map(text),
    log: record.log && text(record.log),
  };
}

function maskReply(reply: ToolReply, { text, data }: Masker): ToolReply {
  if (reply.kind === 'value') return { ...reply, value: data(reply.value) };
  return reply.kind === 'raw'
    ? { ...reply, text: text(reply.text) }
    : { ...reply, message: text(reply.message) };
}

function maskData(value: Json, mask: Mask): Json {
  if (typeof value === 'string') return mask(value);
  if (isNumeric(value)) return mask(String(value)) === String(value) ? value : mask(String(value));
  if (Array.isArray(value)) return value.map((item) => maskData(item, mask));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [mask(key), maskData(item, mask)]));
}
