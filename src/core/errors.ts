import type { Key } from './json.ts';

/** The rest of a finding. The transcript's schema describes each part. */
export interface FailureDetail {
  like?: string;
  at?: Key[];
  label?: string;
  evidence?: string;
}

/** The thing under test did the wrong thing: the trial fails. */
export class StepFailure extends Error {
  readonly detail: FailureDetail;

  constructor(message: string, detail: FailureDetail = {}) {
    super(message);
    this.detail = detail;
  }
}

/** The agent crashed, hung or broke the protocol. That fails the trial even under an injected fault. */
export class AgentFailure extends StepFailure {}

/** Something that the trial needs is down, so nothing is known about the agent: the trial errors. */
export class Unavailable extends Error {
  /** False where running the trial again cannot help. */
  readonly retry: boolean;
  readonly evidence: string | undefined;

  constructor(message: string, options: { retry?: boolean; evidence?: string } = {}) {
    super(message);
    this.retry = options.retry ?? true;
    this.evidence = options.evidence;
  }
}

/** A check needs something that a stored trial lacks. */
export class Unrecorded extends Error {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
