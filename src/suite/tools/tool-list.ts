import { messageOf } from '../../core/errors.ts';
import { resolveFrom } from '../../core/files.ts';
import {
  childOf,
  isObject,
  type Json,
  type JsonObject,
  type Key,
  mapValues,
  valueAt,
} from '../../core/json.ts';
import { compileSchema } from '../../core/match/json-schema.ts';
import { check } from '../../core/source/check.ts';
import type { Files } from '../../core/source/files.ts';
import type { Place } from '../../core/source/place.ts';
import { show } from '../../core/wording.ts';
import { SCHEMA_KEYS, type ToolDescription, ToolList } from '../../drivers/gateway/declared.ts';

/** Where a saved reply or request holds its list: JSON-RPC, MCP or a model API, and OpenAI's older `functions`. */
const WRAPPERS: Key[][] = [['result', 'tools'], ['tools'], ['functions']];

/** Reads the `tools` key of a config or a case: a list, or a file that holds one. */
export async function readTools(place: Place, files: Files): Promise<ToolDescription[] | undefined> {
  const { value } = place;
  const holder = typeof value === 'string' ? files.document(resolveFrom(place.folder, value), place) : place;
  if (!holder) return undefined;
  const error = valueAt(holder.value, ['error', 'message']);
  if (error)
    return holder.at('error').problem(`this is an error reply: ${show(error)}`, 'save the list again');
  const list = holder.at(...(WRAPPERS.find((keys) => valueAt(holder.value, keys)) ?? []));
  const written = Array.isArray(list.value) ? list.value.map(withoutExtras) : list.value;
  const entries = await check(list, ToolList, { value: written });
  if (!entries) return undefined;
  const tools = new Map<string, ToolDescription>();
  for (const [i, entry] of entries.entries()) {
    const tool = entry.function ?? entry;
    const at = entry.function ? list.at(i, 'function') : list.at(i);
    const { name, description } = tool;
    if (name === undefined) {
      if (!isBuiltIn(entry.type)) at.problem('missing key name', 'add the name that the agent calls it by');
      continue;
    }
    if (tools.has(name)) at.at('name').problem(`the tool ${name} is declared twice`, 'keep one');
    const key = SCHEMA_KEYS.find((candidate) => tool[candidate]) ?? 'inputSchema';
    const schema = tool[key];
    if ((schema?.type ?? 'object') !== 'object')
      at.at(key, 'type').problem("a tool's arguments are always an object", 'write type: object');
    else if (schema)
      await compileSchema(schema, false).catch((error) => at.at(key).problem(messageOf(error)));
    tools.set(name, {
      name,
      description,
      inputSchema: { type: 'object', ...schema },
      ...(await mcpFields(entry, list.at(i))),
    });
  }
  return [...tools.values()];
}

type McpFields = Pick<ToolDescription, 'title' | 'annotations' | 'outputSchema'>;

async function mcpFields(entry: McpFields & { output_schema?: JsonObject }, at: Place): Promise<McpFields> {
  const { title, annotations } = entry;
  const key = entry.outputSchema ? 'outputSchema' : 'output_schema';
  // MCP's structured content is always an object. A model API's list may describe another kind of result.
  const schema = (entry[key]?.type ?? 'object') === 'object' ? entry[key] : undefined;
  if (schema) await compileSchema(schema, false).catch((error) => at.at(key).problem(messageOf(error)));
  return {
    ...(title !== undefined && { title }),
    ...(annotations && { annotations: asMcpHints(annotations) }),
    ...(schema && { outputSchema: { type: 'object', ...schema } }),
  };
}

/** Python's SDK may save `read_only_hint`, and a null for each hint that is not set, which clients refuse. */
function asMcpHints(annotations: JsonObject): JsonObject {
  const nameOf = (key: string): string =>
    key.endsWith('_hint') ? key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()) : key;
  const set = Object.entries(annotations).filter(([, value]) => value !== null);
  return Object.fromEntries(set.map(([key, value]) => [nameOf(key), value]));
}

/** A provider's own tool, such as `web_search`. */
function isBuiltIn(type: Json | undefined): boolean {
  return typeof type === 'string' && type !== 'function' && type !== 'custom';
}

/** Drops the nulls that Python's SDKs write for what is not set, and the settings of a provider's own tool. */
function withoutExtras(entry: Json): Json {
  if (!isObject(entry)) return entry;
  const hasSettings =
    isBuiltIn(entry.type) && !['function', ...SCHEMA_KEYS].some((key) => childOf(entry, key));
  const kept = Object.entries(entry).filter(
    ([key, value]) => value !== null && (!hasSettings || ['type', 'name', 'description'].includes(key)),
  );
  return mapValues(Object.fromEntries(kept), (value, key) =>
    key === 'function' ? withoutExtras(value) : value,
  );
}
