import { groupBy } from '../../core/collections.ts';
import { asText } from '../../core/json.ts';
import type { Span } from '../../transcript/events.ts';
import { Collector, folded, isHandoffTool } from './collect.ts';
import { distinctModelCalls, distinctToolRuns } from './duplicates.ts';
import type { AgentTotals, Invocation, ModelCall, SpanCall, ToolRun } from './model.ts';
import { sameAgentAbove, totalsOf } from './totals.ts';

const FINISH_REASONS = ['gen_ai.response.finish_reasons', 'ai.response.finishReason', 'llm.finish_reason'];

/** Who delegated to whom and what each spent, whatever the dialect. */
export interface DelegationGraph {
  /** A caller comes before its callees. */
  invocations: Invocation[];
  agents: Map<string, AgentTotals>;
  /** The invocations that close a cycle, each with the one that it comes back to. */
  returns: Map<Invocation, Invocation>;
  /** The titles of spans that act as agents and are not named as one. */
  unnamed: string[];
  /** Calls with no agent above them. */
  unowned: { models: ModelCall[]; tools: SpanCall[] };
  tools: ToolRun[];
  /** The model calls that asked for a tool and were followed by another, so that a tool must have run. */
  toolRequests: ModelCall[];
  /** The tools that ran, apart from those that only delegate. */
  workingTools: Set<string>;
}

export function graphOf(spans: readonly Span[], agentNames: readonly string[] = []): DelegationGraph {
  const found = new Collector(spans, agentNames);
  const { invocations } = found;
  const [models, tools] = [distinctModelCalls(found.models), distinctToolRuns(found.tools)];
  const returns = sameAgentAbove(invocations, ({ caller }) => caller);
  const agents = totalsOf(invocations, returns, models, tools);
  const foldedAgents = new Set([...agents.keys()].map(folded));
  const isUnowned = ({ owner }: SpanCall): boolean => !owner;
  return {
    invocations,
    agents,
    returns,
    unnamed: [...found.unnamed],
    unowned: { models: models.filter(isUnowned), tools: tools.filter(isUnowned) },
    tools,
    // An agent's last call may give its answer in the form of a tool call.
    toolRequests: [...groupBy(models, ({ owner }) => owner).values()].flatMap((calls) =>
      calls.slice(0, -1).filter(asksForTools),
    ),
    workingTools: new Set(
      tools.flatMap(({ name, delegates }) =>
        !name || delegates || isHandoffTool(name, foldedAgents) ? [] : name,
      ),
    ),
  };
}

function asksForTools({ span }: ModelCall): boolean {
  return FINISH_REASONS.some((key) => /tool[-_](call|use)/i.test(asText(span.attributes[key] ?? '')));
}

/** The agents' names from `top`, or else from the root, down to this invocation. */
export function pathTo(invocation: Invocation, top?: Invocation): string[] {
  const names: string[] = [];
  for (let at: Invocation | undefined = invocation; at; at = at === top ? undefined : at.caller)
    names.push(at.name);
  return names.reverse();
}

/** An agent that ran within another's time, with no span to join the two: a hop may be lost between them. */
export function cutOffAgent({
  invocations,
}: DelegationGraph): [inner: Invocation, outer: Invocation] | undefined {
  const anchorOf = ({ root }: Invocation): string => root.traceId + root.parentId;
  const uncalled = invocations
    .filter(({ caller, span }) => !caller && span.startMs > 0)
    .sort((a, b) => a.span.startMs - b.span.startMs || b.span.endMs - a.span.endMs);
  let outer: Invocation | undefined;
  for (const inner of uncalled) {
    if (!outer || inner.span.endMs > outer.span.endMs) outer = inner;
    else if (inner.name !== outer.name && anchorOf(inner) !== anchorOf(outer)) return [inner, outer];
  }
  return undefined;
}
