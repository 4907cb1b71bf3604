// Which earlier runs may be the baseline, the best first.
import type { Api } from './api.ts';
import { BRANCH_EVENTS, type Workflow } from './workflow.ts';

const MAX_RUNS = 20;

/** Run ids. */
interface Candidates {
  /** Of the base commit, and then of the commits before it. */
  related: number[];
  others: number[];
}

type Listed = Awaited<ReturnType<Api['actions']['listWorkflowRuns']>>['data']['workflow_runs'][number];

export async function candidateRuns(api: Api, workflow: Workflow): Promise<Candidates> {
  const { repository, runId, onBaseBranch, baseBranch: branch, baseCommit } = workflow;
  const { data: own } = await api.actions.getWorkflowRun({ ...repository, run_id: runId });
  const list = async (filter: { head_sha?: string }): Promise<Listed[]> => {
    const query = { ...repository, workflow_id: own.workflow_id, branch, exclude_pull_requests: true };
    const { data } = await api.actions.listWorkflowRuns({ ...query, ...filter, per_page: 100 });
    // A fork's branch can have the same name.
    return data.workflow_runs
      .filter(
        ({ event, head_repository: head }) => BRANCH_EVENTS.includes(event) && head?.id === own.repository.id,
      )
      .filter(({ id }) => !onBaseBranch || id < runId)
      .sort((a, b) => b.id - a.id);
  };
  const latest = await list({});
  if (!baseCommit) return { related: inOrder(latest), others: [] };
  const isAtBase = (run: Listed): boolean => run.head_sha === baseCommit;
  // An old base commit is not among the latest runs.
  const atBase = (latest.some(isAtBase) ? latest : await list({ head_sha: baseCommit })).filter(isAtBase);
  const ancestors = await ancestorsOf(api, workflow, baseCommit);
  const earlier = ancestors
    ? ancestors.flatMap((commit) => latest.filter((run) => run.head_sha === commit))
    : latest.filter(({ id }) => id < (atBase.at(-1)?.id ?? 0));
  const related = new Set([...atBase, ...earlier]);
  return { related: inOrder([...related]), others: inOrder(latest.filter((run) => !related.has(run))) };
}

/** Undefined where the token may not read commits. Runs that came before the base commit's own then stand for them. */
function ancestorsOf(api: Api, { repository }: Workflow, sha: string): Promise<string[] | undefined> {
  return api.repos.listCommits({ ...repository, sha, per_page: 100 }).then(
    ({ data }) => data.map((commit) => commit.sha),
    () => undefined,
  );
}

/** The cancelled ones last. */
function inOrder(runs: Listed[]): number[] {
  const isCancelled = (run: Listed): number => Number(run.conclusion === 'cancelled');
  return runs
    .toSorted((a, b) => isCancelled(a) - isCancelled(b))
    .slice(0, MAX_RUNS)
    .map(({ id }) => id);
}
