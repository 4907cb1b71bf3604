// LangGraph's tools are LangChain's.
import { type Body, callerOf, type Opened, registry, wrapOnce } from './wrapping.ts';

interface Fields {
  name: string;
  responseFormat?: string;
}

interface Tool extends Fields {
  func?: Body;
  _call: Body;
  call: Body;
  invoke: Body;
}

interface Runnable {
  func?: Body;
  getName(): string;
  constructor: { lc_name?(): string; new (fields: { func: Body }): Runnable };
}

/** Where handoffs, sub-agents and the like come from. */
const OWN_CODE = /\/node_modules\/(@langchain\/langgraph[^/]*|langchain\/dist\/agents|deepagents)\//;

const adopted = new WeakSet<Tool>();
/** StructuredTool's `invoke`, in each copy of the package. */
const standardInvokes = new WeakSet<Body>();

function wrap(fields: Fields, run: Body, takesContext: boolean): Body {
  const hasArtifact = fields.responseFormat === 'content_and_artifact';
  return wrapOnce(fields.name, run, {
    takesContext,
    argsOf: ([parsed, ...rest]) => {
      // The config holds the call as it was before the schema transformed it.
      const { toolCall } = Object(rest.at(-1));
      const input = toolCall?.name === fields.name ? toolCall.args : parsed;
      // The model gives a tool that takes one string `{ input }`.
      return typeof input === 'object' && input !== null ? input : { input };
    },
    fromMock: (value) => (hasArtifact ? [value, undefined] : value),
    open: (result) =>
      hasArtifact && Array.isArray(result)
        ? { content: result[0], replace: (content) => [content, result[1]] }
        : openMessage(result),
  });
}

/** A tool may give a message of its own, or a LangGraph `Command` that holds one. */
function openMessage(result: unknown): Opened | undefined {
  const { lg_name: kind, update, lc_direct_tool_output: isDirect } = Object(result);
  if (!isDirect) return undefined;
  const messages = kind === 'Command' ? [update?.messages].flat() : [result];
  const message = messages.findLast((each) => each?.tool_call_id !== undefined);
  const replace = (content: unknown): unknown => {
    if (message) message.content = typeof content === 'string' ? content : JSON.stringify(content);
    return result;
  };
  return { content: message?.content, replace };
}

/** Stands in for `tool()`. */
export function langChainTool(original: Body, [run, fields]: [Body, Fields], self: Body): Tool {
  const isOwn = OWN_CODE.test(callerOf(self));
  if (isOwn) registry.unseen.set(fields.name, 'it is a handoff, or a tool of the framework itself');
  const tool = original(isOwn ? run : wrap(fields, run, run.length > 1), fields) as Tool;
  // So that neither this tool nor one that is made from its `func` is wrapped again.
  if (tool.func) registry.wrappers.add(tool.func);
  return tool;
}

/** Wraps a tool that was made with `new`. A subclass sets its name only after the base constructor has run. */
function adopt(tool: Tool): void {
  if (adopted.has(tool) || typeof tool.name !== 'string') return;
  adopted.add(tool);
  const isDynamic =
    typeof tool.func === 'function' &&
    /^[^{]*\{\s*return this\.func\([^)]*\);?\s*\}$/.test(String(tool._call));
  const key = isDynamic ? 'func' : '_call';
  const run = tool[key];
  if (typeof run !== 'function') return;
  Object.defineProperty(tool, key, {
    value: wrap(tool, run, run.length > 2),
    writable: true,
    configurable: true,
  });
  if (standardInvokes.has(tool.invoke)) return;
  // It may never reach the function that was wrapped.
  registry.leftToApp.set(tool.name, 'its class has an `invoke` of its own');
}

export function langChainInstance(tool: Tool): void {
  queueMicrotask(() => adopt(tool));
}

export function langChainClass({ prototype }: { prototype: Tool }): void {
  const { call, invoke } = prototype;
  standardInvokes.add(invoke);
  prototype.call = function (...parameters) {
    adopt(this as Tool);
    return call.apply(this, parameters);
  };
}

/** Stands in for a runnable's `asTool()`. Only a plain function is wrapped: a chain or a graph is an agent. */
export function langChainRunnable(original: Body, [runnable, fields]: [Runnable, Partial<Fields>]): unknown {
  const name = fields.name ?? runnable.getName();
  const { func, constructor: Kind } = runnable;
  if (func && Kind.lc_name?.() === 'RunnableLambda')
    return original(new Kind({ func: wrap({ name }, func, func.length > 1) }), { ...fields, name });
  registry.unseen.set(name, 'it is a chain or a graph');
  return original(runnable, fields);
}
