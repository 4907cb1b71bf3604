import { type FailureDetail, StepFailure } from '../../core/errors.ts';
import { code, nearest } from '../../core/wording.ts';
import type { DelegationGraph } from '../../drivers/telemetry/graph.ts';
import type { AgentTotals, Invocation } from '../../drivers/telemetry/model.ts';
import type { TrialContext } from '../context.ts';
import type { ValidationContext } from '../define.ts';
import { drawTree, summarise } from './summary.ts';

export const TOPOLOGY = 'ASSERT_AGENT_TOPOLOGY';
export const HOW_TO_JOIN = 'export every span, and propagate the trace context';

export function requireTopology(load: ValidationContext): void {
  if (load.earlier.includes(TOPOLOGY)) return;
  load.problem(
    `this step reads the graph of an ${TOPOLOGY} step, and there is none above it`,
    ['action'],
    'add one, with source: LIVE or a spansFile',
  );
}

/** Null where the topology step could not read one: it has failed the trial, and said why. */
export function currentGraph({ topology }: TrialContext): DelegationGraph | null {
  if (topology.graph === undefined) throw new StepFailure(`no ${TOPOLOGY} step has run`);
  return topology.graph;
}

/** A limit that is checked on an earlier graph would leave out what the agent has done since. */
export function requireFresh({ topology: { live }, conversation }: TrialContext): void {
  if (live && conversation.messages.length > live.messages)
    throw new StepFailure(`the spans were read before the last message; add an ${TOPOLOGY} step after it`);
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
