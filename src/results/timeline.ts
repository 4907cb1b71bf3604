import { groupBy } from '../core/collections.ts';
import type { Event, EventOf } from '../transcript/events.ts';
import { type AttemptRecord, type CheckResult, type Failure, transcriptOf } from '../transcript/record.ts';

export type Traffic = EventOf<'message' | 'streamed' | 'call'>;

export type TimelineItem =
  | Traffic
  | EventOf<'step' | 'model' | 'variable' | 'response' | 'rows'>
  | { type: 'check'; check: CheckResult; failures: Failure[] }
  | { type: 'failure'; failure: Failure };

export function isTraffic(event: Event): event is Traffic {
  return event.type === 'message' || event.type === 'streamed' || event.type === 'call';
}

/** A trial as it happened, with each check where it stood. Each failure is there once: in its place, or else at the end. */
export function timelineOf(record: AttemptRecord): TimelineItem[] {
  const { checks = [], failures } = record;
  const events = transcriptOf(record);
  const unplaced = new Set(failures);
  const take = ({ message }: { message: string }): Failure[] => {
    const failure = [...unplaced].find((each) => each.message === message);
    return failure && unplaced.delete(failure) ? [failure] : [];
  };
  const checksAt = groupBy(
    checks.map((check) => ({
      type: 'check' as const,
      check,
      failures: (check.findings ?? []).flatMap(take),
    })),
    ({ check }) => Math.min(check.after, events.length),
  );
  const keyOf = ({ file, line, title }: CheckResult | EventOf<'step'>): string => `${file}:${line} ${title}`;
  const checked = new Set(checks.map(keyOf));

  function itemsOf(event: Event): TimelineItem[] {
    switch (event.type) {
      case 'step':
        return event.role === 'observation' && checked.has(keyOf(event)) ? [] : [event];
      case 'failure':
        return take(event).map((failure) => ({ type: 'failure', failure }));
      case 'variable':
        return event.step === undefined ? [] : [event];
      case 'response':
      case 'rows':
        return event.data ? [event] : [];
      default:
        return isTraffic(event) || event.type === 'model' ? [event] : [];
    }
  }

  const placed = events.flatMap((event, i) => [...(checksAt.get(i) ?? []), ...itemsOf(event)]);
  return [
    ...placed,
    ...(checksAt.get(events.length) ?? []),
    ...[...unplaced].map((failure) => ({ type: 'failure' as const, failure })),
  ];
}
