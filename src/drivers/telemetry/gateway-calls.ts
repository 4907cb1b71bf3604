// Compares the tool calls that spans show with those that reached passk.
import type { DelegationGraph } from './graph.ts';

type Calls = readonly { tool: string }[];

/** The tools that ran without reaching the gateway. */
export function bypassingTools(graph: DelegationGraph, gatewayCalls: Calls): string[] {
  return [...graph.workingTools].filter((name) => !gatewayCalls.some(({ tool }) => isNameOf(name, tool)));
}

/** How many of the gateway's calls no span shows. */
export function unseenCalls(graph: DelegationGraph, gatewayCalls: Calls): number {
  const spans = graph.tools.filter(({ name }) => !name || graph.workingTools.has(name));
  const served = [...new Set(gatewayCalls.map(({ tool }) => tool))];
  // A tool that the gateway does not know may have made any number of its calls.
  if (spans.some(({ name = '' }) => !served.some((tool) => isNameOf(name, tool)))) return 0;
  const shown = served.filter((tool) => graph.tools.some(({ name = '' }) => isNameOf(name, tool)));
  return gatewayCalls.filter(({ tool }) => !shown.includes(tool)).length;
}

/** MCP clients put the server's name before the tool's. */
function isNameOf(name: string, tool: string): boolean {
  return name === tool || name.endsWith(`__${tool}`) || name.endsWith(`.${tool}`);
}
