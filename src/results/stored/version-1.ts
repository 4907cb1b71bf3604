// Reads what release 0.1.0 stored as today's format.
import { childOf, isObject, type Json } from '../../core/json.ts';
import type { Ending } from '../ending.ts';

/** Its plan was written again at the end. Of a run that was killed, only the missing trials tell. */
export function endingOfVersion1(plan: Json): Ending {
  const stopped = childOf(plan, 'stopped');
  const finished = childOf(childOf(plan, 'checkout'), 'finished') !== false;
  return { finished, stopped: typeof stopped === 'string' ? stopped : undefined, notes: [], lateCalls: [] };
}

/** It has no transcript, so the order of its messages and calls comes from their times. */
export function recordOfVersion1(record: Json): Json {
  if (!isObject(record) || record.events) return record;
  const listOf = (key: string): Json[] => (Array.isArray(record[key]) ? record[key] : []);
  const timeOf = (item: Json | undefined): number => Number(childOf(item, 'atMs'));
  // Within one millisecond, a question comes before the calls that it causes, and they before the answer.
  let rank = 0;
  const messages = listOf('messages').map((message, i, all) => {
    const followsAnswer = rank === 2 && timeOf(all[i - 1]) === timeOf(message);
    rank = childOf(message, 'role') === 'assistant' || followsAnswer ? 2 : 0;
    return { type: 'message', at: timeOf(message), rank };
  });
  const timed = [
    ...messages,
    ...listOf('calls').map((call) => ({ type: 'call', at: timeOf(call), rank: 1 })),
    ...listOf('streamed').map((text) => ({ type: 'streamed', at: timeOf(text), rank: 1 })),
  ];
  return {
    ...record,
    events: timed.sort((a, b) => a.at - b.at || a.rank - b.rank).map(({ type }) => ({ type })),
  };
}
