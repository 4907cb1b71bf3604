import { messageOf } from '../../core/errors.ts';
import { asText, childOf, isObject, type Json, valueAt } from '../../core/json.ts';
import { MAX_DEPTH, TOO_DEEP, tooDeepAt } from '../../core/json-text.ts';
import { MalformedSpans, type Span } from './span.ts';

/** `batches` is Tempo's name for the same list. */
const RESOURCES = ['resourceSpans', 'batches'];
/** Grafana's download keeps the name from before OTLP 1.0. */
const GROUPS = ['scopeSpans', 'instrumentationLibrarySpans'];
const SIGNALS = [...RESOURCES, 'resourceLogs', 'resourceMetrics'];

/** Reads one ExportTraceServiceRequest. */
export async function decodeRequest(body: Buffer, encoding: 'json' | 'protobuf'): Promise<Span[]> {
  try {
    return encoding === 'json'
      ? spansOfJson(new TextDecoder().decode(body))
      : spansOf((await import('./protobuf.ts')).decodeProtobuf(body));
  } catch (error) {
    throw error instanceof MalformedSpans
      ? error
      : new MalformedSpans(`not OTLP ${encoding}: ${messageOf(error)}`);
  }
}

export function spansOfJson(text: string): Span[] {
  // OTLP wraps each level of an attribute in up to four of its own.
  if (tooDeepAt(text, 5 * MAX_DEPTH) !== undefined) throw new MalformedSpans(`a request ${TOO_DEEP}`);
  return spansOf(JSON.parse(text));
}

export function spansOf(document: Json): Span[] {
  // Tempo's second API wraps the trace, and says where it has cut one short.
  const request = childOf(document, 'trace') ?? document;
  if (childOf(document, 'status') === 'PARTIAL')
    throw new MalformedSpans('Tempo gave only part of the trace, so hops and usage may be missing');
  // A batch may be empty, and a Collector's file may hold logs and metrics too.
  const isRequest =
    isObject(request) && (Object.keys(request).length === 0 || SIGNALS.some((key) => key in request));
  if (!isRequest) throw new MalformedSpans('an OTLP request is an object with `resourceSpans`');
  return RESOURCES.flatMap((key) => listAt(request, key))
    .flatMap((resource) => GROUPS.flatMap((key) => listAt(resource, key)))
    .flatMap((group) => listAt(group, 'spans').map((span) => ({ span, group })))
    .map(({ span, group }) => ({
      traceId: idAt(span, 'traceId', 16),
      id: idAt(span, 'spanId', 8),
      parentId: childOf(span, 'parentSpanId') ? idAt(span, 'parentSpanId', 8) : '',
      name: textAt(span, 'name').normalize(),
      scope: textAt(group, 'scope', 'name') || textAt(group, 'instrumentationLibrary', 'name'),
      failed: /^(2|STATUS_CODE_ERROR)$/.test(textAt(span, 'status', 'code')),
      startMs: timeAt(span, 'startTimeUnixNano'),
      endMs: timeAt(span, 'endTimeUnixNano'),
      attributes: Object.fromEntries(pairsOf(listAt(span, 'attributes'), 0)),
    }));
}

function textAt(parent: Json, ...keys: string[]): string {
  return asText(valueAt(parent, keys) ?? '');
}

/** Zero where it is left out, as in protobuf. */
function timeAt(span: Json, key: string): number {
  const nanoseconds = Number(textAt(span, key));
  if (!Number.isFinite(nanoseconds)) throw new MalformedSpans(`a span has no valid \`${key}\``);
  return nanoseconds / 1e6;
}

function listAt(parent: Json, key: string): Json[] {
  const value = childOf(parent, key) ?? [];
  if (!Array.isArray(value)) throw new MalformedSpans(`\`${key}\` must be a list`);
  return value;
}

/** OTLP JSON writes ids in hex; protobuf's own JSON mapping writes them in base64. */
function idAt(span: Json, key: string, bytes: number): string {
  const written = childOf(span, key);
  const isHex = typeof written === 'string' && written.length === 2 * bytes;
  if (isHex && /^[\da-f]+$/i.test(written)) return written.toLowerCase();
  const id = typeof written === 'string' && !isHex ? Buffer.from(written, 'base64') : undefined;
  if (id?.length !== bytes) throw new MalformedSpans(`a span has no valid \`${key}\``);
  return id.toString('hex');
}

function pairsOf(pairs: Json[], depth: number): [string, Json][] {
  return pairs.map((pair) => [textAt(pair, 'key'), anyValue(childOf(pair, 'value'), depth)]);
}

function anyValue(wrapped: Json | undefined, depth: number): Json {
  if (depth > MAX_DEPTH) throw new MalformedSpans(`an attribute ${TOO_DEEP}`);
  const kind = (isObject(wrapped) && Object.keys(wrapped)[0]) || '';
  const value = childOf(wrapped, kind) ?? null;
  // `Number` would make zero of null, a list or empty text, and zero fits any budget.
  if (kind === 'intValue' || kind === 'doubleValue')
    return typeof value === 'number' || (typeof value === 'string' && value.trim()) ? Number(value) : null;
  if (kind === 'arrayValue') return listAt(value, 'values').map((item) => anyValue(item, depth + 1));
  if (kind === 'kvlistValue') return Object.fromEntries(pairsOf(listAt(value, 'values'), depth + 1));
  return typeof value === 'object' ? null : value;
}
