// Finds where in a transcript each of a variant's checks stands.
import { groupBy } from '../core/collections.ts';
import type { TrialView } from '../steps/view.ts';
import { actId } from '../suite/identity/identity.ts';
import { isAction, type Step, type Variant } from '../suite/model.ts';
import type { Event } from '../transcript/events.ts';

export interface PlacedStep {
  step: Step;
  /** The position of its `step` event, where it acted. */
  own: number | undefined;
  /** The position that it stands before. */
  position: number;
  /** It sees what the agent did up to here: the next action, or the end of the trial. */
  horizon: number;
  /** False where a failure had ended the trial before it. */
  isReached: boolean;
  nested: TrialView['nested'];
}

const MARKERS = new Set<Event['type']>(['step', 'round', 'round-end']);

/** Each step, once for each time that the trial came to it or would have, in order. */
export function placeSteps(events: readonly Event[], variant: Variant): PlacedStep[] {
  const bodies = groupBy(variant.steps, ({ loop }) => loop);
  const placed: PlacedStep[] = [];
  const taken = new Set<number>();
  /** Everything before it belongs to steps that have been placed. */
  let cursor = 0;
  let horizon = 0;
  let stops = 0;

  const next = (from: number, isWanted: (event: Event) => boolean): number => {
    let i = from;
    while (i < events.length && !isWanted(events[i] as Event)) i++;
    return i;
  };
  const isMarker = ({ type }: Event): boolean => MARKERS.has(type);
  const isFixed = (event: Event): boolean =>
    isMarker(event) && !(event.type === 'step' && event.role === 'observation');
  const passTo = (position: number): void => {
    for (; cursor < position; cursor++) if (events[cursor]?.type === 'stop') stops++;
  };

  /** Actions are as they were recorded. Observations between two of them may have been added, removed or moved. */
  const find = (step: Step): number | undefined => {
    const id = actId(step, variant);
    const end = next(cursor, isFixed);
    const has = (i: number): boolean => {
      const event = events[i];
      return event?.type === 'step' && event.id === id && !taken.has(i);
    };
    if (isAction(step)) return has(end) ? end : undefined;
    let i = end - 1;
    while (i >= 0 && !isFixed(events[i] as Event)) i--;
    for (i++; i < end; i++) if (has(i)) return i;
    return undefined;
  };

  const visitRounds = (loop: Step, own: number): number => {
    for (let rounds = 0; ; rounds++) {
      const start = next(cursor, isFixed);
      if (events[start]?.type !== 'round' || events[start]?.step !== own) return rounds;
      passTo(start + 1);
      visit(loop);
      passTo(next(cursor, ({ type, step }) => type === 'round-end' && step === own) + 1);
    }
  };

  const asserts = (loop: Step): boolean =>
    (bodies.get(loop) ?? []).some(
      (step) => !isAction(step) || step.declaration.asserts?.(step.fields) || asserts(step),
    );

  function visit(loop: Step | undefined): void {
    // A loop that runs as a clean-up starts afresh.
    const stopsBefore = stops;
    for (const step of bodies.get(loop) ?? []) {
      passTo(next(cursor, isMarker));
      const isReached = stops === stopsBefore || step.always;
      const own = step.declaration.act && find(step);
      if (own !== undefined) {
        taken.add(own);
        passTo(own + 1);
      }
      const stopsAtStart = stops;
      const rounds = step.declaration.nests && own !== undefined ? visitRounds(step, own) : undefined;
      passTo(next(cursor, isMarker));
      const nested =
        rounds === undefined || stops > stopsAtStart ? undefined : { rounds, asserts: asserts(step) };
      horizon = next(Math.max(horizon, cursor), (event) => event.type === 'step' && event.role === 'action');
      placed.push({ step, own, position: cursor, horizon, isReached, nested });
    }
  }

  visit(undefined);
  return placed;
}
