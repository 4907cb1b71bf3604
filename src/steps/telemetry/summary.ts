import { groupBy } from '../../core/collections.ts';
import { clip, count, oneLine } from '../../core/wording.ts';
import type { DelegationGraph } from '../../drivers/telemetry/graph.ts';
import { knownTokens } from '../../drivers/telemetry/model.ts';
import { agentFigures } from '../../transcript/graph.ts';
import type { GraphSummary } from '../../transcript/record.ts';

const MAX_AGENTS = 30;
const MAX_EDGES = 60;
const NAME_CHARACTERS = 80;
/** The console and the comment show this much evidence whole. */
const TREE_LINES = 15;

export function summarise({ agents, invocations, returns }: DelegationGraph): GraphSummary {
  const shown = [...agents].slice(0, MAX_AGENTS);
  const positions = new Map(shown.map(([name], i) => [name, i]));
  const hops = groupBy(
    invocations.filter(({ caller }) => caller),
    ({ caller, name, isHandoff }) => JSON.stringify([caller?.name, name, isHandoff]),
  );
  const edges = [...hops.values()]
    .flatMap((same) => {
      const [from, to] = [same[0]?.caller, same[0]].map((end) => end && positions.get(end.name));
      if (from === undefined || to === undefined) return [];
      const closesCycle = same.some((hop) => returns.has(hop));
      return { from, to, count: same.length, handoff: same.some((hop) => hop.isHandoff), closesCycle };
    })
    .slice(0, MAX_EDGES);
  return {
    agents: shown.map(([name, totals]) => ({
      name: oneLine(clip(name, NAME_CHARACTERS)),
      invocations: totals.invocations,
      tokens: knownTokens(totals),
      durationMs: totals.durationMs,
      toolCalls: totals.toolCalls,
    })),
    edges,
    agentsLeftOut: agents.size - shown.length,
    edgesLeftOut: hops.size - edges.length,
  };
}

/** An agent is drawn in full where it first stands. A summary is small, so this may recurse. */
export function drawTree({ agents, edges, agentsLeftOut }: GraphSummary): string {
  const lines: string[] = [];
  const drawn = new Set<number>();
  const draw = (at: number, lead: string, indent: string, edge?: GraphSummary['edges'][0]): void => {
    const agent = agents[at];
    if (!agent) return;
    const notes = [
      edge?.handoff && 'handoff',
      edge && edge.count > 1 && `×${edge.count}`,
      edge?.closesCycle && 'cycle',
    ].filter(Boolean);
    const title = `${lead}${agent.name}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
    lines.push(drawn.has(at) ? title : `${title}: ${agentFigures(agent).join(', ')}`);
    if (drawn.has(at)) return;
    drawn.add(at);
    const below = edges.filter(({ from }) => from === at);
    for (const next of below) {
      const isLast = next === below.at(-1);
      draw(next.to, indent + (isLast ? '└─ ' : '├─ '), indent + (isLast ? '   ' : '│  '), next);
    }
  };
  for (const at of agents.keys()) if (!drawn.has(at)) draw(at, '', '');
  const more = Math.max(0, lines.length - TREE_LINES) + agentsLeftOut;
  const rest = more > 0 ? [`… and ${count(more, 'more', 'more')}`] : [];
  return [...lines.slice(0, TREE_LINES), ...rest].join('\n');
}
