import type { Json } from '../../core/json.ts';

/** A span, with no trace left of how it was encoded. Ids are lower-case hex. */
export interface Span {
  traceId: string;
  id: string;
  /** Empty for a root. */
  parentId: string;
  name: string;
  /** Since the epoch. */
  startMs: number;
  endMs: number;
  /** The instrumentation that made it. */
  scope: string;
  /** Its status is ERROR. */
  failed: boolean;
  attributes: ReadonlyMap<string, Json>;
}

/** The input is not OTLP. Its message says what is wrong. */
export class MalformedSpans extends Error {}
