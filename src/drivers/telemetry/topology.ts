import { code } from '../../core/wording.ts';
import type { DelegationGraph } from './graph.ts';

const MAX_WARNINGS = 10;

/** What one trial's multi-agent steps share. */
export class Topology {
  /** What ASSERT_AGENT_TOPOLOGY read last: null where it could not, and has failed for that. */
  graph: DelegationGraph | null | undefined;
  /** How far the trial had come by then. Undefined for a graph from a file. */
  live: { messages: number; unseenCalls: number } | undefined;
  /** The agents' names that steps have used, and that are therefore no slips for one another. */
  readonly named = new Set<string>();
  /** The tools that live spans show to have run. */
  readonly liveTools = new Set<string>();

  warnings(gatewayCalls: readonly { tool: string }[]): string[] {
    const served = [...new Set(gatewayCalls.map(({ tool }) => tool))];
    return [...this.liveTools]
      .filter((name) => !served.some((tool) => isNameOf(name, tool)))
      .slice(0, MAX_WARNINGS)
      .map((name) => `The tool ${code(name)} ran without reaching passk, so it may have had real effects.`);
  }
}

/** How many of the gateway's calls no span shows. */
export function unseenCalls(graph: DelegationGraph, gatewayCalls: readonly { tool: string }[]): number {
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
