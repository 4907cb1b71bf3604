import { asText, childOf, isObject, type Json, type JsonObject, parseJson } from '../../core/json.ts';
import { compileSchema, schemaMismatch } from '../../core/match/json-schema.ts';
import type { ToolReply } from '../../transcript/events.ts';

export interface McpResult {
  content: { type: 'text'; text: string }[];
  structuredContent?: JsonObject;
  isError?: true;
}

/**
 * A fault is a tool error, which a model gets to see, and never a protocol error.
 * So is a reply that does not fit `outputSchema`, on which a client would throw. `mismatch` then says why.
 */
export async function resultOf(
  reply: ToolReply,
  outputSchema: JsonObject | undefined,
): Promise<{ result: McpResult; mismatch?: string }> {
  if (reply.kind === 'error') return { result: { isError: true, content: textBlock(reply.message) } };
  const content = textBlock(reply.kind === 'raw' ? reply.text : asText(reply.value));
  if (!outputSchema) return { result: { content } };
  const validate = await compileSchema(outputSchema, false);
  const forms = reply.kind === 'raw' ? [] : structuredForms(reply.value, outputSchema);
  const mismatches = forms.map((form) => schemaMismatch(validate, form));
  const structuredContent = forms[mismatches.indexOf(undefined)];
  if (structuredContent) return { result: { content, structuredContent } };
  return { result: { isError: true, content }, mismatch: mismatches[0] ?? 'it is not an object' };
}

/** The objects that a value may stand for. Python's servers wrap what is not an object as `{ result }`. */
function structuredForms(value: Json, schema: JsonObject): JsonObject[] {
  const wraps = isObject(schema.properties) && Object.keys(schema.properties).join() === 'result';
  const plain = typeof value === 'string' ? parseJson(value) : value;
  if (!wraps) return isObject(plain) ? [plain] : [];
  return childOf(value, 'result') === undefined
    ? [{ result: value }]
    : [value as JsonObject, { result: value }];
}

function textBlock(text: string): McpResult['content'] {
  return [{ type: 'text', text }];
}
