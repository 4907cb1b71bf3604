import { count } from '../core/wording.ts';
import type { GraphSummary } from './record.ts';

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
