import type { BaselineSource } from '../commands/baseline.ts';
import { untilAborted } from '../core/deadline.ts';
import { type Api, connect, timeLimit } from '../github/api.ts';
import { findBaseline } from '../github/baseline.ts';
import { whyNoBaseline } from '../github/error-hints.ts';
import { StoredRuns } from '../github/stored-runs.ts';
import type { Workflow } from '../github/workflow.ts';
import type { Inputs } from './inputs.ts';

const BASELINE_SECONDS = 60;

/** Gives up after `seconds`, or when the job is cancelled. */
export function readGitHub<Value>(
  { publishing }: Inputs,
  seconds: number,
  cancelled: AbortSignal,
  read: (api: Api) => Promise<Value>,
): Promise<Value> {
  const signal = AbortSignal.any([timeLimit(seconds), cancelled]);
  return untilAborted(read(connect(publishing.token, signal)), signal);
}

export async function baselineOf(
  inputs: Inputs,
  workflow: Workflow,
  cancelled: AbortSignal,
): Promise<BaselineSource | undefined> {
  if (!inputs.findsBaseline) return inputs.settings.baseline;
  if (!inputs.publishing.token)
    return { missing: 'No baseline: `github-token` is empty. Pass a token, or set `baseline: none`.' };
  return readGitHub(inputs, BASELINE_SECONDS, cancelled, (api) =>
    findBaseline(new StoredRuns(api, workflow, inputs.publishing.commentKey), workflow),
  ).catch((error) => ({ missing: whyNoBaseline(error) }));
}
