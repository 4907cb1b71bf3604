// The AI SDK names a tool by its key in `tools`, so tools are wrapped where a call or an agent receives them.
import { type Body, registry, withChanges, wrapOnce } from './wrapping.ts';

interface Tool {
  type?: string;
  execute?: Body;
}

interface Options {
  tools?: Record<string, Tool>;
}

const views = new WeakSet<object>();

function wrapTool(name: string, tool: Tool): Tool {
  const { execute, type } = tool;
  if (typeof execute !== 'function') {
    registry.unseen.set(
      name,
      type?.startsWith('provider') ? "the model's provider runs it" : 'it has no `execute`',
    );
    return tool;
  }
  const takesContext = execute.length > 1 && /context/i.test(String(execute));
  const wrapped = wrapOnce(name, execute, { takesContext, keepsLast: true }, tool);
  return wrapped === execute ? tool : withChanges(tool, { execute: wrapped });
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
