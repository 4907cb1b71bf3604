import { canonical } from '../core/json.ts';
import type { Message, Streamed, ToolCall, TrialRecord } from './record.ts';

export type Event = { message: Message } | { streamed: Streamed } | { call: ToolCall };

/** A trial's messages and calls as they happened. */
export function timelineOf({ messages, streamed = [], calls }: TrialRecord): Event[] {
  // Within one millisecond, a question comes before the calls that it causes, and they before the answer.
  const timed = [
    ...messages.map((message, i) => ({ event: { message }, at: message.atMs, rank: rankOf(messages, i) })),
    ...calls.map((call) => ({ event: { call }, at: call.atMs, rank: 1 })),
    ...streamed.map((text) => ({ event: { streamed: text }, at: text.atMs, rank: 1 })),
  ];
  return timed.sort((a, b) => a.at - b.at || a.rank - b.rank).map(({ event }) => event);
}

/** Messages of one millisecond keep their order. */
function rankOf(messages: Message[], index: number): number {
  const { atMs, role } = messages[index] as Message;
  const followsAnswer = messages[index - 1]?.atMs === atMs && rankOf(messages, index - 1) === 2;
  return role === 'assistant' || followsAnswer ? 2 : 0;
}

/**
 * The index of the first event at which two trials differ, or their length where none does.
 * A model rarely says the same thing twice, so its words count only where all that it did is alike.
 */
export function partingOf(a: Event[], b: Event[]): number {
  const length = Math.max(a.length, b.length);
  for (const withWords of [false, true]) {
    for (let i = 0; i < length; i++) if (essence(a[i], withWords) !== essence(b[i], withWords)) return i;
  }
  return length;
}

function essence(event: Event | undefined, withWords: boolean): string {
  if (!event) return '';
  if ('call' in event) {
    const { tool, args, reply, fault } = event.call;
    return canonical([tool, args, fault, withWords ? reply : reply?.kind]);
  }
  const [role, content] =
    'message' in event ? [event.message.role, event.message.content] : ['streamed', event.streamed.content];
  return withWords ? `${role} ${content}` : role;
}
