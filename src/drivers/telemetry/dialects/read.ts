import { asText, type JsonObject } from '../../../core/json.ts';
import type { Span } from '../../../transcript/events.ts';
import { aiSdk } from './ai-sdk.ts';
import type { Role } from './dialect.ts';
import { genAi } from './gen-ai.ts';
import { langGraph } from './langgraph.ts';
import { openInference } from './open-inference.ts';
import { traceloop } from './traceloop.ts';

/** Specific dialects come first, since a span may have the attributes of several. */
const DIALECTS = [aiSdk, langGraph, openInference, traceloop, genAi];
const NO_CONTENT = /^\s*(|\[\]|\{\}|null|__REDACTED__)\s*$/;

/** `source` tells apart two instrumentations that record the same thing. */
export function readSpan(span: Span): { role: Role | undefined; source: string } {
  for (const dialect of DIALECTS) {
    const role = dialect.roleOf(span);
    if (role) return { role, source: `${dialect.name} ${span.scope}` };
  }
  return { role: undefined, source: '' };
}

/** What the span's agent or model was given, where the instrumentation captured it. */
export function inputOf(span: Span): JsonObject | undefined {
  const filled = Object.entries(span.attributes).filter(([, value]) => !NO_CONTENT.test(asText(value)));
  const found = DIALECTS.flatMap(({ inputs }) => inputs)
    .map((pattern) => filled.filter(([key]) => pattern.test(key)))
    .find((pairs) => pairs.some(([key]) => !/\.(role|type)$/.test(key)));
  return found && Object.fromEntries(found);
}
