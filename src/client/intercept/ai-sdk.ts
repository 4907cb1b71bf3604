// The AI SDK names a tool by its key in `tools`, so tools are wrapped where a call or an agent receives them.
import {
  type Body,
  originalOf,
  parsedArgs,
  registry,
  withChanges,
  wrapInPlace,
  wrapOnce,
} from './wrapping.ts';

interface Tool {
  type?: string;
  execute?: Body;
}

interface Options {
  tools?: Record<string, Tool>;
}

interface Call {
  toolName: string;
  input: unknown;
}

interface Parsing {
  toolCall: Call;
  repairToolCall?: (...parameters: unknown[]) => PromiseLike<Call | null>;
}

const views = new WeakSet<object>();
const adopted = new WeakSet<Tool>();
/** What the model sent, by what the tool's schema made of it. */
const sent = new WeakMap<object, Call>();

function wrapTool(name: string, tool: Tool): Tool {
  if (typeof tool.execute !== 'function') {
    if (tool.type?.startsWith('provider')) registry.unseen.set(name, "the model's provider runs it");
    else registry.leftToApp.set(name, 'it has no `execute`');
    return tool;
  }
  const execute = originalOf(tool.execute);
  const argsOf = ([input]: unknown[]): unknown => {
    const call = sent.get(Object(input));
    return (call?.toolName === name && parsedArgs(call.input)) || input;
  };
  const takesContext = execute.length > 1 && /context/i.test(String(execute));
  // One object may stand under several keys, so the SDK gets a copy for each.
  const wrapped = wrapOnce(name, execute, { takesContext, argsOf, keepsLast: true }, tool);
  if (wrapped === execute) return tool;
  if (!adopted.has(tool)) wrapInPlace(name, tool, 'execute', { takesContext });
  adopted.add(tool);
  return withChanges(tool, { execute: wrapped });
}

/** Goes around the SDK's parsing of a call, where a schema may transform the arguments. */
export function aiParser(parse: (options: Parsing) => Promise<Call>): typeof parse {
  return async (options) => {
    let { toolCall } = options;
    const repair = options.repairToolCall;
    const repairToolCall: typeof repair =
      repair &&
      (async (...parameters) => {
        const repaired = await repair(...parameters);
        toolCall = repaired ?? toolCall;
        return repaired;
      });
    const parsed = await parse({ ...options, repairToolCall });
    sent.set(Object(parsed.input), toolCall);
    return parsed;
  };
}

/** A view and not a copy, since an agent may add tools between steps. */
function wrapTools(tools: Record<string, Tool>): Record<string, Tool> {
  if (views.has(tools)) return tools;
  const known = new Map<string, { tool: Tool; wrapped: Tool }>();
  const get = (target: Record<string, Tool>, name: string | symbol): unknown => {
    const tool = Reflect.get(target, name);
    if (typeof name !== 'string' || !Object.hasOwn(target, name) || !tool) return tool;
    if (known.get(name)?.tool !== tool) known.set(name, { tool, wrapped: wrapTool(name, tool) });
    return known.get(name)?.wrapped;
  };
  // A proxy may not change what a frozen object holds.
  const view = new Proxy(Object.isFrozen(tools) ? { ...tools } : tools, { get });
  views.add(view);
  for (const name of Object.keys(tools)) get(tools, name);
  return view;
}

/** Stands in for generateText and streamText. */
export function aiCall(original: Body, [options, ...rest]: [Options | undefined, ...unknown[]]): unknown {
  return original(options?.tools ? { ...options, tools: wrapTools(options.tools) } : options, ...rest);
}

/** Reports an agent's tools before it has run. */
export function aiAgent(settings: Options | undefined): void {
  if (settings?.tools) wrapTools(settings.tools);
}
