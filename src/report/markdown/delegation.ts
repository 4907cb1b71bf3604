import { clip, count, oneLine } from '../../core/wording.ts';
import type { CaseResult } from '../../results/results.ts';
import { agentFigures } from '../../transcript/graph.ts';
import type { GraphSummary } from '../../transcript/record.ts';
import { byStanding } from '../figures.ts';
import { type CommentData, leftOut } from './data.ts';
import { type Block, fenced, folded, paragraph, strong, text } from './nodes.ts';

const OPEN_GRAPHS = 2;
const MAX_GRAPHS = 10;

/** The graphs of the first cases that have a failure, and the others folded. */
export function delegationGraphs({ results, limits }: CommentData): { open: Block[]; rest: Block[] } {
  const cases = byStanding(results.cases).filter(({ delegation }) => delegation);
  const shown = cases.slice(0, Math.min(limits.diffs, MAX_GRAPHS));
  const open = shown.filter(({ failed }) => failed > 0).slice(0, OPEN_GRAPHS);
  return {
    open: open.flatMap(graphBlocks),
    rest: folded(count(cases.length - open.length, `${open.length > 0 ? 'more ' : ''}delegation graph`), [
      ...shown.filter((result) => !open.includes(result)).flatMap(graphBlocks),
      ...leftOut(cases, shown.length, 'graph'),
    ]),
  };
}

function graphBlocks({ name, delegation }: CaseResult): Block[] {
  if (!delegation) return [];
  const { trial, agentsLeftOut, edgesLeftOut } = delegation;
  const omitted = `Not drawn: ${count(agentsLeftOut, 'agent')} and ${count(edgesLeftOut, 'link')}.`;
  return [
    paragraph(strong('Delegation'), text(`: ${clip(name, 120)}, trial ${trial}`)),
    fenced('mermaid', flowchart(delegation)),
    ...(agentsLeftOut + edgesLeftOut > 0 ? [paragraph(text(omitted))] : []),
  ];
}

function flowchart({ agents, edges }: GraphSummary): string {
  const nodes = agents.map(
    (agent, i) => `a${i}["<b>${literal(agent.name)}</b><br>${agentFigures(agent).join('<br>')}"]`,
  );
  const links = edges.map(({ from, to, count: times, handoff, closesCycle }) => {
    const label = `${handoff ? 'hands off' : 'calls'}${times > 1 ? ` ×${times}` : ''}${closesCycle ? ', cycle' : ''}`;
    return `a${from} ${handoff ? '-.->' : '-->'}|"${label}"| a${to}`;
  });
  return ['flowchart LR', ...nodes, ...links].join('\n  ');
}

/** Mermaid reads quotes, HTML, Markdown, maths, icons and directives inside a label, but not in its own entities. */
function literal(name: string): string {
  return oneLine(name).replace(/[^A-Za-z0-9 ]/gu, (character) => `#${character.codePointAt(0)};`);
}
