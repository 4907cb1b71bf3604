import { InvalidInput } from '../core/diagnostics.ts';
import { messageOf } from '../core/errors.ts';
import { clip, oneLine } from '../core/wording.ts';
import { statusOf } from './api.ts';
import type { Workflow } from './workflow.ts';

const KEEP_RESULTS = 'keep the folder named by the `results-path` output in a later step';

export function whyNoComment(error: unknown, workflow: Workflow): string {
  return `The comment was not posted (${httpCauseOf(error)}). ${commentFix(error, workflow)} The report is in the job summary.`;
}

function commentFix(error: unknown, { pullRequest }: Workflow): string {
  const status = statusOf(error);
  const message = messageOf(error);
  if (status === 429 || /rate limit/i.test(message))
    return "Re-run the job once the rate limit resets, or pass a GitHub App's token as `github-token`.";
  if (/\blocked\b/i.test(message)) return "Unlock the pull request's conversation.";
  if (status === 401) return 'Pass a token that is valid and has not expired as `github-token`.';
  if (status === 403 || status === 404) {
    return pullRequest?.fromFork
      ? 'A pull request from a fork gets a read-only token: set `comment: never`, and comment with `mode: report` under workflow_run.'
      : "Give the job `permissions: pull-requests: write`, Dependabot's runs included.";
  }
  if (status === 422)
    return 'GitHub refused it: check that the pull request still takes comments, or set `comment: never`.';
  return "Check GitHub's status and the runner's proxy, then re-run the job.";
}

export function whyNoUpload(error: unknown, what: string): string {
  return `The upload of the ${what} failed (${causeOf(error)}). ${uploadFix(error)}`;
}

function uploadFix(error: unknown): string {
  const message = messageOf(error);
  if (/GHES/.test(message))
    return `GitHub Enterprise Server lacks this artifact service: set \`upload: false\`, and ${KEEP_RESULTS}.`;
  if (/ACTIONS_(RUNTIME_TOKEN|RESULTS_URL)/.test(message))
    return `This runner has no artifact service: set \`upload: false\`, and ${KEEP_RESULTS}.`;
  if (/quota/i.test(message)) return "Delete old artifacts, or shorten the repository's retention.";
  if (/upload-timeout/.test(message)) return `Raise \`upload-timeout\`, or ${KEEP_RESULTS}.`;
  return `Re-run the job, or ${KEEP_RESULTS}.`;
}

export function whyNoBaseline(error: unknown): string {
  const [problem] = error instanceof InvalidInput ? error.problems : [];
  const fix = problem
    ? `On the base branch, ${problem.fix ?? 'run this workflow again'}.`
    : (readFix(error, 'actions: read') ?? "Re-run the job, or the base branch's workflow.");
  return `No baseline: it could not be read (${httpCauseOf(problem?.message ?? error)}). ${fix}`;
}

export function whyNotRead(error: unknown, what: string, permission: string): string {
  return `${what} could not be read (${httpCauseOf(error)}). ${readFix(error, permission) ?? ''}`.trim();
}

function readFix(error: unknown, permission: string): string | undefined {
  const status = statusOf(error);
  if (status === 429 || /rate limit/i.test(messageOf(error)))
    return 'Re-run the job once the rate limit resets.';
  if (status === 401) return 'Pass a token that is valid and has not expired as `github-token`.';
  return status === 403 || status === 404 ? `Give the job \`permissions: ${permission}\`.` : undefined;
}

function httpCauseOf(error: unknown): string {
  const status = statusOf((error as { response?: unknown } | undefined)?.response);
  return `${status ? `HTTP ${status}: ` : ''}${causeOf(error)}`;
}

function causeOf(error: unknown): string {
  const message = messageOf(error).replace(/ - https:\/\/docs\.github\.com\S*/, '');
  return oneLine(clip(message, 200)).replace(/\.$/, '') || 'no reason was given';
}
