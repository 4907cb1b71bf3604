import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { context } from '@actions/github';
import { isInside } from '../core/files.ts';
import type { Links } from '../report/markdown/data.ts';

/** The run that triggered a workflow_run, as the event gives it. */
export interface Trigger {
  id: number;
  event: string;
  head_sha: string;
  head_branch: string | null;
  /** Null once a fork is deleted. */
  head_repository: { id: number; owner: { login: string } } | null;
  repository: { id: number };
}

/** Any other event may run a pull request's code in the branch's name. */
export const BRANCH_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

/** The workflow run that this step belongs to. */
export interface Workflow {
  repository: { owner: string; repo: string };
  repositoryUrl: string;
  event: string;
  job: string;
  runId: number;
  attempt: number;
  /** The commit that the author pushed. */
  commit: string;
  /** The commit whose files run: for a pull request, its merge with the base. */
  checkedOut: string;
  pullRequest: { number: number; fromFork: boolean } | undefined;
  /** The branch whose results are the baseline. */
  baseBranch: string | undefined;
  /** This run is one of that branch's own, so only an earlier one is its baseline. */
  onBaseBranch: boolean;
  /** The commit of that branch which this run builds on. */
  baseCommit: string | undefined;
  defaultBranch: string | undefined;
  trigger: Trigger | undefined;
  workspace: string;
}

export function currentWorkflow(): Workflow {
  const { repo: repository, payload, serverUrl, sha = '' } = context;
  const pull = payload.pull_request;
  const target: string | undefined = pull?.base?.ref ?? branchOf(payload.merge_group?.base_ref);
  return {
    repository,
    repositoryUrl: `${serverUrl}/${repository.owner}/${repository.repo}`,
    event: context.eventName,
    job: context.job ?? '',
    runId: context.runId || 0,
    attempt: context.runAttempt || 1,
    commit: pull?.head?.sha ?? sha,
    checkedOut: sha,
    pullRequest: pull && { number: pull.number, fromFork: pull.head?.repo?.id !== pull.base?.repo?.id },
    baseBranch: target ?? branchOf(context.ref),
    onBaseBranch: target === undefined,
    baseCommit: pull?.base?.sha ?? payload.merge_group?.base_sha,
    // A schedule runs on no other.
    defaultBranch:
      context.eventName === 'schedule' ? branchOf(context.ref) : payload.repository?.default_branch,
    trigger: context.eventName === 'workflow_run' ? payload.workflow_run : undefined,
    workspace: realpathSync(process.env.GITHUB_WORKSPACE || '.'),
  };
}

function branchOf(ref: string | undefined): string | undefined {
  return /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1];
}

export function runUrl({ repositoryUrl, runId }: Workflow): string {
  return `${repositoryUrl}/actions/runs/${runId}`;
}

/** A file as the repository names it, wherever in the workspace that is checked out. */
export function repositoryPath({ workspace }: Workflow, file: string): string | undefined {
  if (!isInside(workspace, path.resolve(file))) return undefined;
  const parts = path.relative(workspace, file).split(path.sep);
  const depth = parts.findIndex((_, i) => existsSync(path.join(workspace, ...parts.slice(0, i), '.git')));
  return parts.slice(Math.max(0, depth)).join('/');
}

export function linksOf(workflow: Workflow): Links {
  const { repositoryUrl, commit, checkedOut } = workflow;
  return {
    run: runUrl(workflow),
    folder: repositoryPath(workflow, '.') || undefined,
    commit: commit ? { sha: commit, url: `${repositoryUrl}/commit/${commit}` } : undefined,
    source(file, line) {
      // Half a surrogate pair cannot be encoded.
      const encoded = repositoryPath(workflow, Buffer.from(file).toString())
        ?.split('/')
        .map(encodeURIComponent)
        .join('/');
      return encoded && `${repositoryUrl}/blob/${checkedOut}/${encoded}#L${line}`;
    },
  };
}
