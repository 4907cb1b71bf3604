import type { Step, Variant } from '../suite/model.ts';
import { type Event, type EventOf, eventsOf, type Finding } from '../transcript/events.ts';
import type { Failure } from '../transcript/record.ts';
import { has } from './failures.ts';
import type { PlacedStep } from './placement.ts';

/** How an attempt went, as far as that decides which checks count. */
interface Course {
  isFaulted: boolean;
  fired: boolean;
  /** Every action was carried out. */
  isComplete: boolean;
  hasErrored: boolean;
  hasCrashed: boolean;
}

export function courseOf(events: readonly Event[], variant: Variant): Course {
  const causes = new Set(eventsOf(events, 'failure').map(({ cause }) => cause));
  return {
    isFaulted: variant.fault !== undefined,
    fired: events.some(hasFault),
    isComplete: !causes.has('action') && !events.some(({ type }) => type === 'stop'),
    hasErrored: causes.has('error') || causes.has('outage'),
    hasCrashed: causes.has('agent'),
  };
}

function hasFault(event: Event): boolean {
  return 'fault' in event && event.fault !== undefined;
}

export function isSetUp(events: readonly Event[]): boolean {
  return events.find(({ type }) => type === 'step' || type === 'stop')?.type !== 'stop';
}

export function coversTrial({ declaration: { phase }, recovery }: Step): boolean {
  return recovery === true || (phase !== 'act' && phase !== 'assert');
}

/** Which of a step's checks counts, if any. */
export function partOf(
  { step, own, isReached }: PlacedStep,
  course: Course,
): 'check' | 'checkLimits' | undefined {
  const { phase, check, checkLimits } = step.declaration;
  const limits = course.hasErrored && checkLimits ? 'checkLimits' : undefined;
  if (phase === 'guardrail') return 'check';
  if (step.recovery) {
    if (!course.fired || course.hasCrashed) return undefined;
    return !course.hasErrored || phase === 'prohibit' ? 'check' : limits;
  }
  if (course.isFaulted) return undefined;
  if (phase === 'prohibit') return 'check';
  if (phase === 'final') return course.isComplete ? 'check' : limits;
  if (phase === 'act')
    return own !== undefined &&
      check &&
      (step.declaration.nests || step.declaration.asserts?.(step.fields) || step.declaration.report)
      ? 'check'
      : undefined;
  return isReached || own !== undefined ? 'check' : limits;
}

type RecordedFailure = Finding & Failure;

/** The failures that steps met as they acted and that count. */
export function recordedFailures(
  events: readonly Event[],
  steps: PlacedStep[],
  course: Course,
): { placed: PlacedStep | undefined; failure: RecordedFailure }[] {
  const byEvent = new Map(
    steps.flatMap((placed) => (placed.own === undefined ? [] : [[placed.own, placed] as const])),
  );
  const firedAt = events.findIndex(hasFault);
  return events.flatMap((event, i) => {
    if (event.type !== 'failure') return [];
    const placed = byEvent.get(event.step ?? -1);
    // The observation has been edited or removed since. If it ended the trial, nothing after it was recorded.
    if (!placed && event.cause === 'check' && events[i + 1]?.type !== 'stop') return [];
    const kind = kindOf(event, placed?.step, course.isFaulted, firedAt >= 0 && firedAt < i);
    const { message, at, like, label, evidence, file, line } = event;
    return kind ? [{ placed, failure: { kind, message, at, like, label, evidence, file, line } }] : [];
  });
}

function kindOf(
  { cause }: EventOf<'failure'>,
  step: Step | undefined,
  isFaulted: boolean,
  hasFired: boolean,
): Failure['kind'] | undefined {
  if (cause === 'agent' || cause === 'error') return cause;
  if (cause === 'mistake') return 'action';
  if (cause === 'outage' || cause === 'doubt') return undefined;
  if (step?.recovery && cause !== 'call') return 'recovery';
  // An action that fails once the fault has fired is the fault at work, and `expectRecovery` decides.
  if (cause === 'action') return hasFired ? undefined : 'action';
  return isFaulted ? undefined : 'check';
}

/** Applies what is known only once the trial is over. */
export function settled(failures: Failure[], events: readonly Event[]): Failure[] {
  const lastly = (cause: 'outage' | 'doubt', kind: Failure['kind']): Failure[] =>
    eventsOf(events, 'failure').flatMap(({ cause: own, message, like, evidence, file, line }) =>
      own === cause ? { kind, message, file, line, like, evidence } : [],
    );
  const outages = lastly('outage', 'error');
  // With a server down, a failure is its doing. But a `url` agent may be that server, and its crash is its own failure.
  if (outages.length > 0 && !has(failures, 'agent'))
    return [...failures.filter(({ kind }) => kind === 'guardrail'), ...outages];
  const isError = ({ kind }: Failure): number => Number(kind === 'error');
  return failures.length > 0
    ? failures.toSorted((a, b) => isError(a) - isError(b))
    : lastly('doubt', 'check');
}
