import type { VNode } from 'preact';
import { groupBy } from '../../core/collections.ts';
import { count } from '../../core/wording.ts';
import { agentFigures } from '../../transcript/graph.ts';
import type { GraphSummary } from '../../transcript/record.ts';
import { plain } from './text.tsx';

/** More than a run writes: a stored graph may come from anyone. */
const MAX_AGENTS = 100;

type Edge = GraphSummary['edges'][0];

/** A tree that grows downwards, so that it fits a phone. A link to an agent that is already drawn names it. */
export function DelegationGraph({ graph }: { graph: GraphSummary }): VNode {
  const agents = graph.agents.slice(0, MAX_AGENTS);
  const edges = graph.edges.filter(({ from, to }) => agents[from] && agents[to]);
  const edgesFrom = groupBy(edges, ({ from }) => from);
  const drawn = new Set<number>();

  function draw(index: number, edge?: Edge): VNode {
    const agent = agents[index] as GraphSummary['agents'][0];
    const isNew = !drawn.has(index);
    drawn.add(index);
    const below = isNew ? (edgesFrom.get(index) ?? []).map((next) => draw(next.to, next)) : [];
    return (
      <li class={[edge?.handoff && 'handoff', edge?.closesCycle && 'cycle'].filter(Boolean).join(' ')}>
        {edge && <span class="link">{edgeLabel(edge)}</span>}
        <div class={isNew ? 'agent' : 'agent again'}>
          <b>{plain(agent.name)}</b>{' '}
          <span class="dim">{isNew ? agentFigures(agent).join(' · ') : 'as above'}</span>
        </div>
        {below.length > 0 && <ul>{below}</ul>}
      </li>
    );
  }

  const agentsLeftOut = graph.agentsLeftOut + graph.agents.length - agents.length;
  const edgesLeftOut = graph.edgesLeftOut + graph.edges.length - edges.length;
  return (
    <>
      <ul class="graph">{agents.map((_, i) => !drawn.has(i) && draw(i))}</ul>
      {agentsLeftOut + edgesLeftOut > 0 && (
        <p class="dim">
          Not drawn: {count(agentsLeftOut, 'agent')} and {count(edgesLeftOut, 'link')}.
        </p>
      )}
    </>
  );
}

function edgeLabel({ handoff, count: times, closesCycle }: Edge): string {
  return `${handoff ? 'hands off to' : 'calls'}${times > 1 ? ` ×${times}` : ''}${closesCycle ? ', closing a cycle' : ''}`;
}
