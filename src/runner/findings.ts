import { AgentFailure, type FailureDetail, messageOf, StepFailure, Unavailable } from '../core/errors.ts';
import { redact } from '../core/secrets/secrets.ts';
import type { Place } from '../core/source/place.ts';
import { clip } from '../core/wording.ts';
import type { Failure, Outcome } from '../results/record.ts';

const MAX_FAILURES = 50;
const MESSAGE_CHARACTERS = 2000;
const EVIDENCE_CHARACTERS = 6000;

/** What went wrong in one attempt at a trial, and the outcome that follows from it. */
export class Findings {
  readonly failures: Failure[] = [];
  /** False once something is down for good. */
  retry = true;

  add(
    kind: Failure['kind'],
    place: Place,
    message: string,
    { at = [], like, label, evidence }: FailureDetail = {},
  ): void {
    const { file, line } = place.at(...at).position();
    const failure: Failure = {
      kind,
      message: clip(message, MESSAGE_CHARACTERS),
      file,
      line,
      ...(like && { like: redact(like) }),
      ...(label && { label }),
      ...(evidence && { evidence: clip(evidence, EVIDENCE_CHARACTERS) }),
    };
    const isRepeat = this.failures.some((other) => other.line === line && other.message === failure.message);
    if (!isRepeat && (this.failures.length < MAX_FAILURES || !this.has(kind))) this.failures.push(failure);
  }

  /** Anything but a StepFailure says nothing of the agent, so it errors the trial and never passes it. */
  addThrown(kind: Failure['kind'], place: Place, error: unknown): void {
    if (error instanceof AgentFailure)
      this.add('agent', place, error.message, { label: 'no answer', ...error.detail });
    else if (error instanceof StepFailure) this.add(kind, place, error.message, error.detail);
    else if (error instanceof Unavailable)
      this.add('error', place, error.message, { evidence: error.evidence });
    else
      this.add('error', place, `passk failed: ${messageOf(error)}`, {
        evidence: (error as Error | undefined)?.stack,
      });
    if (error instanceof Unavailable && !error.retry) this.retry = false;
  }

  /** With a server down, a failure is its doing. Only a guardrail violation still stands. */
  blameOutage(place: Place, outage: Unavailable): void {
    this.failures.splice(
      0,
      this.failures.length,
      ...this.failures.filter(({ kind }) => kind === 'guardrail'),
    );
    this.addThrown('error', place, outage);
  }

  has(...kinds: Failure['kind'][]): boolean {
    return this.failures.some(({ kind }) => kinds.includes(kind));
  }

  /** `fired` is undefined for a variant with no fault. */
  outcome(fired: boolean | undefined): Outcome {
    if (this.has('check', 'action', 'agent', 'recovery', 'guardrail')) return 'failed';
    if (this.has('error')) return 'errored';
    return fired === false ? 'not-exercised' : 'passed';
  }
}
