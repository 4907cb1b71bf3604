import { type FailureDetail, StepFailure } from '../../core/errors.ts';
import { code, nearest } from '../../core/wording.ts';
import { type DelegationGraph, graphOf } from '../../drivers/telemetry/graph.ts';
import type { AgentTotals, Invocation } from '../../drivers/telemetry/model.ts';
import type { Observed } from '../../transcript/events.ts';
import type { ValidationContext } from '../define.ts';
import type { TrialView } from '../view.ts';
import { drawTree, summarise } from './summary.ts';
import { isTypoOf } from './typos.ts';

export const TOPOLOGY = 'ASSERT_AGENT_TOPOLOGY';
export const HOW_TO_JOIN = 'export every span, and propagate the trace context';

const HOW_TO_NAME =
  'set `gen_ai.agent.name` (AI SDK: `functionId`; LangChain: `name`, with the OpenInference instrumentation), or list the spans that are agents in `agentNames`';

export function requireTopology(load: ValidationContext): void {
  if (load.earlier.includes(TOPOLOGY)) return;
  load.problem(
    `this step reads the graph of an ${TOPOLOGY} step, and there is none above it`,
    ['action'],
    'add one, with source: LIVE or a spansFile',
  );
}

interface ReadGraph {
  graph: DelegationGraph;
  /** Why its agents cannot be told apart. */
  unnamed: string | undefined;
}

/** Several checks read one graph, which is slow to build. */
const graphs = new WeakMap<Observed<'spans'>, ReadGraph>();

export function readGraph(observed: Observed<'spans'>): ReadGraph {
  const known = graphs.get(observed);
  if (known) return known;
  const graph = graphOf(observed.spans, observed.agentNames);
  const read = { graph, unnamed: whyUnnamed(graph, observed) };
  graphs.set(observed, read);
  return read;
}

/** An agent that is not seen would hide its hops, unless the case has said which spans are agents. */
function whyUnnamed(
  { agents, unnamed }: DelegationGraph,
  { spans, agentNames }: Observed<'spans'>,
): string | undefined {
  if (agents.size === 0) return `no span names an agent: ${HOW_TO_NAME}`;
  const others = [...new Set(spans.map(({ name }) => name))].filter((title) => !agentNames.includes(title));
  for (const name of agentNames.filter((each) => !agents.has(each))) {
    const meant = nearest(name, unnamed) ?? others.find((title) => isTypoOf(name, title));
    if (meant) return `no span is named ${code(name)} (agentNames); did you mean ${code(meant, 60)}?`;
  }
  if (unnamed.length === 0 || agentNames.some((name) => agents.has(name))) return undefined;
  const titles = unnamed.slice(0, 5).map((title) => code(title, 60));
  return `a span acts as an agent but is not named as one (${titles.join(', ')}): ${HOW_TO_NAME}`;
}

/**
 * The graph that was read last. Undefined where that failed: the topology step has said why.
 * `mustBeFresh` is for a limit, which on an earlier graph would leave out what the agent has done since.
 */
export function currentGraph(trial: TrialView, mustBeFresh: boolean): DelegationGraph | undefined {
  const { data, step = 0 } = trial.events('spans').at(-1) ?? {};
  if (!data) throw new StepFailure(`no ${TOPOLOGY} step has run`);
  if (data.spans.length === 0 || readGraph(data).unnamed) return undefined;
  if (mustBeFresh && data.live && (trial.events('message').at(-1)?.step ?? 0) > step)
    throw new StepFailure(`the spans were read before the last message; add an ${TOPOLOGY} step after it`);
  return readGraph(data).graph;
}

export function withTree(graph: DelegationGraph, detail: FailureDetail = {}): FailureDetail {
  return { ...detail, evidence: drawTree(summarise(graph)) };
}

/** The hint for a name that no span has. */
export function spellingHint(name: string, agents: ReadonlyMap<string, AgentTotals>): string {
  const match = agents.has(name) ? undefined : nearest(name, [...agents.keys()]);
  return match ? `; did you mean ${code(match)}?` : '';
}

export function delegations(graph: DelegationGraph, to: string, from: string | undefined): Invocation[] {
  return graph.invocations.filter(
    ({ name, caller }) =>
      name === to.normalize() && caller && (from === undefined || caller.name === from.normalize()),
  );
}
