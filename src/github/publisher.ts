import * as core from '@actions/core';
import { untilAborted } from '../core/deadline.ts';
import { messageOf } from '../core/errors.ts';
import { listOf } from '../core/wording.ts';
import type { CommentOptions } from '../report/markdown/comment.ts';
import type { Links } from '../report/markdown/data.ts';
import type { Shard } from '../results/plan.ts';
import { FILES } from '../results/stored/folder.ts';
import { connect, timeLimit } from './api.ts';
import { artifactName, artifactUrl, filesOf, newSuffix, uploadArtifact } from './artifacts.ts';
import { postComment } from './comment.ts';
import { whyNoComment, whyNoUpload } from './error-hints.ts';
import { currentWorkflow, linksOf, type Workflow } from './workflow.ts';

export const COMMENT_MODES = ['always', 'on-failure', 'never'] as const;
const COMMENT_SECONDS = 150;
/** A cancelled step is killed after ten seconds, which must cover the trials' end, the upload and the comment. */
const CANCELLED_MS = 3000;
/** GitHub takes 1 MiB from a step. */
const SUMMARY_LIMIT = 1_000_000;

export interface Publishing {
  token: string;
  comment: (typeof COMMENT_MODES)[number];
  /** The workflow says so itself, and does not just leave the default. */
  isCommentAsked: boolean;
  commentKey: string;
  upload: boolean;
  uploadSeconds: number;
}

export type Renderer = (options: CommentOptions) => string;

/** Publishes a report on GitHub. Nothing here throws: what goes wrong becomes a warning, and the rest goes on. */
export class Publisher {
  readonly warnings: string[] = [];
  readonly links: Links;
  private readonly workflow: Workflow;
  private readonly settings: Publishing;
  private readonly cancelled: AbortSignal;

  constructor(workflow: Workflow, settings: Publishing, cancelled: AbortSignal) {
    this.workflow = workflow;
    this.settings = settings;
    this.cancelled = cancelled;
    this.links = linksOf(workflow);
  }

  async upload(folder: string, main: 'results' | 'report' | 'page', shard?: Shard): Promise<void> {
    const { upload, uploadSeconds, commentKey } = this.settings;
    if (!upload) return;
    const deadline = this.deadline(uploadSeconds, `the upload-timeout of ${uploadSeconds} s ran out`);
    const wanted = main === 'page' ? [main] : ([main, 'traces', 'page'] as const);
    // A cancelled job has only seconds left, and the page can be rebuilt later.
    const isDue = (kind: string): boolean => kind !== 'page' || !this.cancelled.aborted;
    const kinds = wanted.filter((kind) => isDue(kind) && filesOf(kind, folder).length > 0);
    // Under workflow_run, this is not the run that is reported on.
    const uploader = currentWorkflow();
    const suffix = newSuffix(uploader, shard);
    core.startGroup('Upload the results');
    const uploads = await Promise.allSettled(
      kinds.map(async (kind) => {
        const uploading = uploadArtifact(kind, artifactName(kind, commentKey, suffix), folder);
        const id = await untilAborted(uploading, deadline);
        this.links[kind === 'report' ? 'results' : kind] = artifactUrl(uploader, id);
      }),
    );
    core.endGroup();
    const failure = uploads.find((upload) => upload.status === 'rejected');
    const lost = kinds.filter((_, i) => uploads[i]?.status === 'rejected');
    const what = listOf(lost, 'and').replace('report', 'results').replace('page', FILES.report);
    if (failure) this.warnings.push(whyNoUpload(failure.reason, what));
  }

  /** Returns the comment's URL, where one was written. */
  async comment(render: Renderer, passed: boolean): Promise<string | undefined> {
    const { token, comment: mode, commentKey: key } = this.settings;
    const { pullRequest, event, trigger } = this.workflow;
    // Under workflow_run, a pull request may have closed or have a newer commit, which needs no warning.
    if (mode === 'never' || (!pullRequest && (trigger || !this.settings.isCommentAsked))) return undefined;
    if (!pullRequest || !token) {
      const cause = pullRequest
        ? '`github-token` is empty: pass a token, or leave the input out'
        : `a ${event} event has no pull request: set \`comment: never\` for such events`;
      this.warnings.push(`No comment was posted, since ${cause}. The report is in the job summary.`);
      return undefined;
    }
    const deadline = this.deadline(COMMENT_SECONDS);
    try {
      const posting = postComment(connect(token, deadline), this.workflow, pullRequest.number, {
        key,
        markdown: render({ links: this.links, warnings: this.warnings }),
        create: mode === 'always' || !passed,
        silentWhenPassing: mode === 'on-failure',
      });
      const { url, superseded } = await untilAborted(posting, deadline);
      if (superseded) core.info('The pull request has a newer commit, so its comment is left as it is.');
      if (url) core.info(`Comment: ${url}`);
      return url;
    } catch (error) {
      this.warnings.push(whyNoComment(error, this.workflow));
      return undefined;
    }
  }

  async summarise(render: Renderer): Promise<void> {
    try {
      const markdown = render({ links: this.links, warnings: this.warnings, limit: SUMMARY_LIMIT });
      await core.summary.addRaw(markdown).write();
    } catch (error) {
      this.warnings.push(`The job summary was not written (${messageOf(error)}). Read summary.md instead.`);
    }
  }

  private deadline(seconds: number, reason?: string): AbortSignal {
    const afterCancel = new AbortController();
    const hurry = (): unknown =>
      setTimeout(() => afterCancel.abort(new Error('the job was cancelled')), CANCELLED_MS);
    if (this.cancelled.aborted) hurry();
    else this.cancelled.addEventListener('abort', hurry, { once: true });
    return AbortSignal.any([timeLimit(seconds, reason), afterCancel.signal]);
  }
}
