import type { EventOf } from '../transcript/events.ts';
import { duration } from './figures.ts';

/** Such as "gpt-5: 812 tokens in, 40 out, 1.2s, asked for lookup_order". */
export function modelCallText({
  model,
  usage,
  status,
  durationMs,
  toolCalls = [],
  fault,
  replayed,
}: EventOf<'model'>): string {
  const parts = [
    replayed && 'replayed',
    fault && `fault: ${fault}`,
    status === undefined ? 'no reply' : status !== 200 && `HTTP ${status}`,
    usage && `${usage.inputTokens} tokens in, ${usage.outputTokens} out`,
    !replayed && durationMs !== undefined && duration(durationMs),
    toolCalls.length > 0 && `asked for ${toolCalls.map(({ tool }) => tool).join(', ')}`,
  ];
  return `${model}: ${parts.filter(Boolean).join(', ')}`;
}
