// Just enough OpenTelemetry to need no package. A real agent uses the SDK: see docs/guides/multi-agent.md.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomBytes } from 'node:crypto';

const current = new AsyncLocalStorage();
const now = () => `${Date.now()}000000`;

/** Does the work in a trial's trace, and sends its spans before it returns. */
export async function traced(traceparent, work) {
  const [, traceId, spanId] = traceparent.split('-');
  const spans = [];
  const result = await current.run({ traceId, spanId, spans }, work);
  await fetch(`${process.env.OTEL_EXPORTER_OTLP_ENDPOINT}/v1/traces`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] }),
  });
  return result;
}

/** Records the work as a span in the GenAI conventions. */
export async function span(operation, attributes, work = () => {}) {
  const { traceId, spanId: parentSpanId, spans } = current.getStore();
  const [spanId, startTimeUnixNano] = [randomBytes(8).toString('hex'), now()];
  const result = await current.run({ traceId, spanId, spans }, work);
  spans.push({
    traceId,
    spanId,
    parentSpanId,
    name: operation,
    startTimeUnixNano,
    endTimeUnixNano: now(),
    attributes: Object.entries({ 'operation.name': operation, ...attributes }).map(([key, value]) => ({
      key: `gen_ai.${key}`,
      value: typeof value === 'number' ? { intValue: value } : { stringValue: value },
    })),
  });
  return result;
}
