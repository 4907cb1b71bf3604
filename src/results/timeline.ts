import { canonical } from '../core/json.ts';
import type { Message, Streamed, ToolCall } from '../transcript/events.ts';
import { type TrialRecord, transcriptOf } from '../transcript/record.ts';

export type TimelineItem = { message: Message } | { streamed: Streamed } | { call: ToolCall };

/** A trial's messages and calls as they happened. */
export function timelineOf(record: TrialRecord): TimelineItem[] {
  return transcriptOf(record).flatMap((event): TimelineItem[] => {
    if (event.type === 'call') return [{ call: event }];
    if (event.type === 'streamed') return [{ streamed: event }];
    return event.type === 'message' ? [{ message: event }] : [];
  });
}

/**
 * The index of the first event at which two trials differ, or their length where none does.
 * A model rarely says the same thing twice, so its words count only where all that it did is alike.
 */
export function firstDifference(a: TimelineItem[], b: TimelineItem[]): number {
  const length = Math.max(a.length, b.length);
  for (const withWords of [false, true]) {
    for (let i = 0; i < length; i++) if (essence(a[i], withWords) !== essence(b[i], withWords)) return i;
  }
  return length;
}

function essence(event: TimelineItem | undefined, withWords: boolean): string {
  if (!event) return '';
  if ('call' in event) {
    const { tool, args, reply, fault } = event.call;
    return canonical([tool, args, fault, withWords ? reply : reply?.kind]);
  }
  const [role, content] =
    'message' in event ? [event.message.role, event.message.content] : ['streamed', event.streamed.content];
  return withWords ? `${role} ${content}` : role;
}
