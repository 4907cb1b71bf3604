import { AgentFailure, messageOf, StepFailure, Unavailable } from '../core/errors.ts';
import { redact } from '../core/secrets/secrets.ts';
import { clip } from '../core/wording.ts';
import type { Finding } from '../transcript/events.ts';
import type { Failure, Grade, Outcome } from '../transcript/record.ts';

export const MAX_FAILURES = 50;
const MESSAGE_CHARACTERS = 2000;
const EVIDENCE_CHARACTERS = 6000;

/** Anything but a StepFailure says nothing of the agent, so it errors the trial and never passes it. */
export function findingOf(error: unknown): Finding & { kind?: 'agent' | 'error' } {
  if (error instanceof AgentFailure)
    return { kind: 'agent', message: error.message, label: 'no answer', ...error.detail };
  if (error instanceof StepFailure) return { message: error.message, ...error.detail };
  if (error instanceof Unavailable)
    return { kind: 'error', message: error.message, evidence: error.evidence };
  return {
    kind: 'error',
    message: `passk failed: ${messageOf(error)}`,
    evidence: (error as Error | undefined)?.stack,
  };
}

/** A finding in a size that a record can hold, and with nothing else. */
export function shortened({ message, at, like, label, answer, evidence }: Finding): Finding {
  return {
    message: clip(message, MESSAGE_CHARACTERS),
    ...(at && { at }),
    ...(like && { like: redact(like) }),
    ...(label && { label }),
    ...(answer !== undefined && { answer }),
    ...(evidence && { evidence: clip(evidence, EVIDENCE_CHARACTERS) }),
  };
}

/** Leaves out repeats. Past the limit, it keeps only the first of a new kind. */
export function addFailure(failures: Failure[], failure: Failure): void {
  const { kind, line, message } = failure;
  if (failures.some((other) => other.message === message && (other.line === line || kind === 'error')))
    return;
  if (failures.length < MAX_FAILURES || !has(failures, kind)) failures.push(failure);
}

export function has(failures: readonly Failure[], ...kinds: Failure['kind'][]): boolean {
  return failures.some(({ kind }) => kinds.includes(kind));
}

/** Why some checks could not be graded. */
export function openFailures({ checks = [] }: Grade): Failure[] {
  return checks.flatMap(({ file, line, findings = [] }) =>
    findings.flatMap(({ kind, message, like }) =>
      kind === 'error' ? { kind, message, file, line, like } : [],
    ),
  );
}

/** `fired` is undefined for a variant with no fault. */
export function outcomeOf(failures: readonly Failure[], fired: boolean | undefined): Outcome {
  if (failures.some(({ kind }) => kind !== 'error')) return 'failed';
  if (failures.length > 0) return 'errored';
  return fired === false ? 'not-exercised' : 'passed';
}

/** Unknown where only an error kept `expectRecovery` from deciding. */
export function recoveredOf(failures: readonly Failure[]): boolean | undefined {
  if (has(failures, 'recovery', 'agent', 'action')) return false;
  return has(failures, 'error') ? undefined : true;
}
