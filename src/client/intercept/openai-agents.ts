import { inspect } from 'node:util';
import { internal } from '../client.ts';
import {
  type Body,
  callerOf,
  originalOf,
  parsedArgs,
  registry,
  withChanges,
  wrapInPlace,
  wrapOnce,
} from './wrapping.ts';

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

/** The name of each tool that `tool()` made, by its `invoke`. */
const made = new WeakMap<Body, string>();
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
  made.set(tool.invoke, tool.name);
  if (isOwn && !MCP_CODE.test(caller))
    registry.unseen.set(tool.name, 'it is an agent, or a tool of the SDK itself');
  if (isOwn || typeof execute !== 'function') return tool;
  const argsOf = ([input, , details]: unknown[]): unknown => {
    const { toolCall } = Object(details);
    return (toolCall?.name === tool.name && parsedArgs(toolCall.arguments)) || input;
  };
  wrapped = wrapOnce(tool.name, execute, { takesContext: execute.length > 1, argsOf });
  if (options.name && options.name !== tool.name && !registry.wrapped.has(options.name))
    registry.leftToApp.set(options.name, `the SDK renames it to \`${tool.name}\``);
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
  const madeAs = made.get(tool.invoke);
  if (madeAs !== undefined && madeAs !== tool.name)
    registry.unseen.set(tool.name, `it is a renamed copy of \`${madeAs}\``);
  if (madeAs !== undefined) return tool;
  const known = copies.get(tool);
  if (known) return known;
  const argsOf = ([, input]: unknown[]): unknown => JSON.parse(String(input || '{}'));
  const convention = { takesContext: true, isOuter: true, argsOf };
  const copy = withChanges(tool, { invoke: wrapOnce(tool.name, originalOf(tool.invoke), convention, tool) });
  wrapInPlace(tool.name, tool, 'invoke', convention);
  copies.set(tool, copy);
  return copy;
}
