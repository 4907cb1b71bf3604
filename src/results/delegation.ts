import { count } from '../core/wording.ts';

/** A graph in a size that a record can hold. An agent's figures include what it delegated. */
export interface GraphSummary {
  agents: {
    name: string;
    invocations: number;
    tokens: number | null;
    durationMs: number;
    toolCalls: number;
  }[];
  /** `from` and `to` are positions in `agents`. */
  edges: { from: number; to: number; count: number; handoff: boolean; closesCycle: boolean }[];
  agentsLeftOut: number;
  edgesLeftOut: number;
}

export function agentFigures({
  tokens,
  durationMs,
  toolCalls,
  invocations,
}: GraphSummary['agents'][0]): string[] {
  return [
    tokens === null ? 'tokens unknown' : count(tokens, 'token'),
    count(durationMs, 'ms', 'ms'),
    count(toolCalls, 'tool call'),
    ...(invocations > 1 ? [count(invocations, 'run')] : []),
  ];
}
