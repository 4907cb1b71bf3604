import { InvalidInput } from '../core/diagnostics.ts';
import { openRun } from '../results/stored/read.ts';
import { statusOf } from './api.ts';
import { whyNoBaseline } from './error-hints.ts';
import { LIMIT_MIB, type StoredRuns } from './stored-runs.ts';
import type { Workflow } from './workflow.ts';

/** Any other event may run a pull request's code in the branch's name. */
const OWN_EVENTS = ['push', 'schedule', 'workflow_dispatch'];
const MAX_RUNS = 20;
const MAX_DOWNLOADS = 3;

type Found = { folders: string[]; optional: true } | { missing: string };

/** Downloads the base branch's latest results, a complete run's if there is one. Never throws. */
export async function findBaseline(stored: StoredRuns, workflow: Workflow): Promise<Found> {
  const { baseBranch: branch } = workflow;
  if (!branch) return { missing: 'No baseline: this run is not on a branch. Name a folder as `baseline`.' };
  let partial: Found | undefined;
  let cause: string | undefined;
  let downloads = 0;
  try {
    for (const runId of await candidateRuns(stored, workflow, branch)) {
      try {
        const parts = await stored.partsOf(runId);
        const kept = parts.filter(({ expired }) => !expired);
        if (kept.length < parts.length)
          cause ??= `No baseline: the results of \`${branch}\` have expired. Run this workflow there again, or on a \`schedule\`.`;
        if (kept.length === 0) continue;
        if (++downloads > MAX_DOWNLOADS) break;
        const folders = [...(await stored.download(kept, LIMIT_MIB.own)).keys()];
        if (!openRun(folders).ending.stopped) return { folders, optional: true };
        partial ??= { folders, optional: true };
      } catch (error) {
        // An earlier run may still be readable.
        if (!(error instanceof InvalidInput) && statusOf(error) !== 410) throw error;
        cause ??= whyNoBaseline(error);
      }
    }
  } catch (error) {
    cause = whyNoBaseline(error);
  }
  cause ??= `No baseline: \`${branch}\` has no earlier results. Run this workflow on \`push\` to it, with the same \`comment-key\`.`;
  return partial ?? { missing: cause };
}

/** Newest first, and the cancelled ones last. */
async function candidateRuns({ api }: StoredRuns, workflow: Workflow, branch: string): Promise<number[]> {
  const { repository, runId, onBaseBranch } = workflow;
  const { data: own } = await api.actions.getWorkflowRun({ ...repository, run_id: runId });
  const { data } = await api.actions.listWorkflowRuns({
    ...repository,
    workflow_id: own.workflow_id,
    branch,
    exclude_pull_requests: true,
    per_page: 100,
  });
  const isCancelled = (run: { conclusion: string | null }): number => Number(run.conclusion === 'cancelled');
  return (
    data.workflow_runs
      // A fork's branch can have the same name.
      .filter(
        ({ event, head_repository: head }) => OWN_EVENTS.includes(event) && head?.id === own.repository.id,
      )
      .filter(({ id }) => !onBaseBranch || id < runId)
      .sort((a, b) => isCancelled(a) - isCancelled(b) || b.id - a.id)
      .slice(0, MAX_RUNS)
      .map(({ id }) => id)
  );
}
