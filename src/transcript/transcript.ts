import { type Event, type EventOf, eventsOf } from './events.ts';

/** The events of one attempt at a trial, in the order in which they happen. */
export class Transcript {
  readonly events: Event[] = [];
  /** The position of the event of the step that is running, or ran last. */
  step: number | undefined;
  private start = performance.now();

  add<Type extends Event['type']>(type: Type, fields: Omit<EventOf<Type>, 'type' | 'atMs'>): EventOf<Type> {
    const event = { type, atMs: this.elapsedMs(), step: this.step, ...fields } as EventOf<Type>;
    this.events.push(event);
    return event;
  }

  of<Type extends Event['type']>(type: Type): EventOf<Type>[] {
    return eventsOf(this.events, type);
  }

  elapsedMs(): number {
    return Math.round(performance.now() - this.start);
  }

  /** Time spent in this work does not count toward the trial's. */
  async paused<Value>(work: () => Promise<Value>): Promise<Value> {
    const since = performance.now();
    const value = await work();
    this.start += performance.now() - since;
    return value;
  }
}
