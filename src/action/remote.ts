import type { BaselineSource } from '../commands/baseline.ts';
import { untilAborted } from '../core/deadline.ts';
import { connect } from '../github/api.ts';
import { findBaseline } from '../github/baseline.ts';
import { whyNoBaseline } from '../github/error-hints.ts';
import { StoredRuns } from '../github/stored-runs.ts';
import type { Workflow } from '../github/workflow.ts';
import type { Inputs } from './inputs.ts';

const BASELINE_SECONDS = 60;

/** Reads from GitHub for at most so long, and no longer once the job is cancelled. */
export async function reading<Value>(
  { publishing: { token, commentKey } }: Inputs,
  workflow: Workflow,
  { seconds, cancelled }: { seconds: number; cancelled?: AbortSignal },
  read: (stored: StoredRuns) => Promise<Value>,
): Promise<Value> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error(`no answer in ${seconds} s`)), seconds * 1000);
  const signal = AbortSignal.any([late.signal, ...(cancelled ? [cancelled] : [])]);
  try {
    return await untilAborted(read(new StoredRuns(connect(token, signal), workflow, commentKey)), signal);
  } finally {
    clearTimeout(timer);
  }
}

export async function baselineOf(
  inputs: Inputs,
  workflow: Workflow,
  cancelled: AbortSignal,
): Promise<BaselineSource | undefined> {
  if (!inputs.findsBaseline) return inputs.settings.baseline;
  if (!inputs.publishing.token)
    return { missing: 'No baseline: `github-token` is empty. Pass a token, or set `baseline: none`.' };
  return reading(inputs, workflow, { seconds: BASELINE_SECONDS, cancelled }, (stored) =>
    findBaseline(stored, workflow),
  ).catch((error) => ({ missing: whyNoBaseline(error) }));
}
