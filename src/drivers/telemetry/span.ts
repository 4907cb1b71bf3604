export type { Span } from '../../transcript/events.ts';

/** The input is not OTLP. Its message says what is wrong. */
export class MalformedSpans extends Error {}
