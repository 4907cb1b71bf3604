import type { JsonObject } from '../../core/json.ts';
import { compileSchema, schemaMismatch } from '../../core/match/json-schema.ts';
import { anyMapping, anyText, anyValue, fields, list, optional, text } from '../../core/schema/fields.ts';

const unused = optional(anyValue('Ignored, so that a list can be saved as it is.', { deferred: true }));

/** As MCP, OpenAI and Anthropic name it. */
export const SCHEMA_KEYS = ['inputSchema', 'parameters', 'input_schema'] as const;

const toolFields = {
  description: optional(anyText('Shown to the model.', { deferred: true })),
  inputSchema: optional(anyMapping('A JSON Schema for its arguments.')),
  parameters: optional(anyMapping("OpenAI's name for `inputSchema`.")),
  input_schema: optional(anyMapping("Anthropic's name for `inputSchema`.")),
  strict: unused,
};
const name = text('What the agent calls it.');

export const ToolList = list(
  fields(
    {
      name: optional(name),
      ...toolFields,
      function: optional(
        fields(
          { name, ...toolFields },
          { description: "The tool, in OpenAI's Chat Completions format.", atMostOneOf: [...SCHEMA_KEYS] },
        ),
      ),
      type: optional(text("`function`, `custom`, or the kind of a provider's own tool.")),
      title: optional(anyText('Its name for people, listed over MCP.', { deferred: true })),
      annotations: optional(anyMapping('Hints such as `readOnlyHint`, listed over MCP.')),
      outputSchema: optional(anyMapping('A JSON Schema for its `structuredContent` over MCP.')),
      output_schema: optional(anyMapping('Another name for `outputSchema`.')),
      execution: unused,
      icons: unused,
      _meta: unused,
      meta: unused,
      format: unused,
      cache_control: unused,
      defer_loading: unused,
      allowed_callers: unused,
      input_examples: unused,
      eager_input_streaming: unused,
    },
    { description: 'A tool.', atMostOneOf: ['function', ...SCHEMA_KEYS] },
  ),
  "The agent's tools.",
);

/** A tool as an agent is told of it. */
export interface ToolDescription {
  name: string;
  description?: string;
  inputSchema: JsonObject;
  /** Only MCP clients are told of these three. */
  title?: string;
  annotations?: JsonObject;
  outputSchema?: JsonObject;
}

/** A tool that is known only by its name. */
export function undeclared(name: string): ToolDescription {
  return { name, inputSchema: { type: 'object' } };
}

/** Whether it sets no rule for its arguments or its reply, and gives no hints. A mock or a route may then describe it. */
export function isBare({ inputSchema, outputSchema, annotations, title }: ToolDescription): boolean {
  return (
    Object.keys(inputSchema).every((keyword) => keyword === 'type') && !(outputSchema || annotations || title)
  );
}

/** What is wrong with a call's arguments, or undefined when they fit. */
export async function argumentsMismatch(
  tool: ToolDescription,
  args: JsonObject,
): Promise<string | undefined> {
  return isBare(tool) ? undefined : schemaMismatch(await compileSchema(tool.inputSchema, false), args);
}
