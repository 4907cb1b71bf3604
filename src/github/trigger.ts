import { info } from '@actions/core';
import type { Api } from './api.ts';
import type { Trigger, Workflow } from './workflow.ts';

/** The run that triggered a workflow_run, with its pull request. It is found from the event, never from an artifact. */
export async function triggeringRun(api: Api, workflow: Workflow, trigger: Trigger): Promise<Workflow> {
  const { id, event, head_sha: commit, head_branch: branch, head_repository: head } = trigger;
  const run = { ...workflow, runId: id, commit, checkedOut: commit };
  if (!event.startsWith('pull_request'))
    return { ...run, baseBranch: branch ?? undefined, onBaseBranch: true };
  const query = { ...workflow.repository, state: 'open', per_page: 100 } as const;
  // The event's own list of pull requests is empty for a fork.
  const open = head
    ? await api.paginate(api.pulls.list, { ...query, head: `${head.owner.login}:${branch}` })
    : [];
  const [pull, another] = open.filter((pull) => pull.head.sha === commit && pull.head.repo?.id === head?.id);
  if (!pull || another) {
    info(`${another ? 'More than one' : 'No'} open pull request is at ${commit}, so no comment is posted.`);
    return { ...run, baseBranch: undefined };
  }
  const pullRequest = { number: pull.number, fromFork: head?.id !== pull.base.repo.id };
  return { ...run, pullRequest, baseBranch: pull.base.ref, baseCommit: pull.base.sha, onBaseBranch: false };
}
