import { inspect } from 'node:util';
import { internal } from '../client.ts';
import { type Body, callerOf, registry, withChanges, wrapOnce } from './wrapping.ts';

interface Tool {
  type: string;
  name: string;
  invoke: Body;
}

interface Options {
  name?: string;
  execute: Body;
}

const OWN_CODE = /\/node_modules\/@openai\/agents-(core|openai|realtime)\//;
const MCP_CODE = /\/mcp\.m?js$/;

/** The `invoke` of each tool that `tool()` made. */
const made = new WeakSet<Body>();
const copies = new WeakMap<Tool, Tool>();

/** Stands in for `tool()`. */
export function openAiTool(original: Body, [options]: [Options], self: Body): Tool {
  const caller = callerOf(self);
  const isOwn = OWN_CODE.test(caller);
  const { execute } = options;
  let wrapped = execute;
  // The SDK decides the name, so the function can be wrapped only once the tool is made.
  const deferred = Object.defineProperty(
    (...parameters: unknown[]) => wrapped.apply(options, parameters),
    'name',
    {
      value: execute?.name,
    },
  );
  const tool = original(isOwn ? options : withChanges(options, { execute: deferred })) as Tool;
  made.add(tool.invoke);
  if (isOwn && !MCP_CODE.test(caller))
    registry.unseen.set(tool.name, 'it is an agent, or a tool of the SDK itself');
  if (!isOwn && typeof execute === 'function')
    wrapped = wrapOnce(tool.name, execute, { takesContext: execute.length > 1 });
  return tool;
}

/** Stands in for the function that turns an MCP server's tool into the SDK's. */
export function openAiMcpTool(original: Body, parameters: unknown[]): Tool {
  const tool = original(...parameters) as Tool;
  // A server keeps its URL or command in no public field.
  const server = inspect(parameters[1], { depth: 4 });
  const gateway = internal.shared.latest?.toolUrl ?? process.env.PASSK_TOOL_URL;
  if (!gateway || !server.includes(new URL(gateway).host))
    registry.unseen.set(tool.name, 'another MCP server runs it');
  return tool;
}

/** Catches what `tool()` did not make: hosted tools, and function tools written as objects. */
export function openAiAgent({ prototype }: { prototype: { getAllTools: Body } }): void {
  const { getAllTools } = prototype;
  prototype.getAllTools = async function (...parameters) {
    return ((await getAllTools.apply(this, parameters)) as Tool[]).map(adopt);
  };
}

function adopt(tool: Tool): Tool {
  if (tool.type !== 'function') {
    const why = tool.type === 'hosted_tool' ? "the model's provider runs it" : 'it is not a function tool';
    registry.unseen.set(tool.name, why);
    return tool;
  }
  if (made.has(tool.invoke)) return tool;
  const argsOf = ([, input]: unknown[]): unknown => JSON.parse(String(input || '{}'));
  const copy =
    copies.get(tool) ??
    withChanges(tool, {
      invoke: wrapOnce(tool.name, tool.invoke, { takesContext: true, isOuter: true, argsOf }, tool),
    });
  copies.set(tool, copy);
  return copy;
}
