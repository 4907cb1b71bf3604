import { sleep } from '../core/deadline.ts';
import { hashOf } from '../core/hash.ts';
import { type Api, statusOf } from './api.ts';
import type { PullRequest, Workflow } from './workflow.ts';

const ATTEMPTS = 3;
const STAMP = /^<!-- passk \w+ run (\d+) commit (\w*) -->/;

export interface StickyComment {
  key: string;
  markdown: string;
  /** False where the comment is only to replace an earlier one. */
  create: boolean;
  /** True where a passing run leaves no comment, so that none does not mean that no newer run has ended. */
  silentWhenPassing: boolean;
}

export interface Posted {
  url?: string;
  /** A newer commit has the last word, so nothing was written. */
  superseded?: boolean;
}

interface Existing {
  id: number;
  body?: string;
  html_url: string;
}

/** The one comment of ours on a pull request that has a given key. */
export class CommentThread {
  private readonly api: Api;
  private readonly workflow: Workflow;
  private readonly issue: { owner: string; repo: string; issue_number: number };

  constructor(api: Api, workflow: Workflow, { number }: PullRequest) {
    this.api = api;
    this.workflow = workflow;
    this.issue = { ...workflow.repository, issue_number: number };
  }

  async post(comment: StickyComment): Promise<Posted> {
    const { runId, commit } = this.workflow;
    // Hashed, since a key may hold anything, the end of an HTML comment included.
    const marker = `<!-- passk ${hashOf(comment.key)} `;
    const body = `${marker}run ${runId} commit ${commit} -->\n${comment.markdown}`;
    for (let attempt = 1; ; attempt++) {
      const existing = await this.find(marker);
      if (existing.some((other) => this.isNewer(other))) return { superseded: true };
      if (existing.length === 0) {
        if (!comment.create) return {};
        if (comment.silentWhenPassing && (await this.headHasMoved())) return { superseded: true };
      }
      try {
        return { url: await (existing.length > 0 ? this.update(existing, body) : this.create(body)) };
      } catch (error) {
        // A comment may be deleted under us, or be created by a request that then fails: look again.
        const status = statusOf(error) ?? 0;
        if (attempt === ATTEMPTS || !(existing.length > 0 ? status === 404 : status >= 500)) throw error;
        await sleep(1000);
      }
    }
  }

  /** Anyone can paste the marker, so the author is checked too. */
  private async find(marker: string): Promise<Existing[]> {
    const all = await this.api.paginate(this.api.issues.listComments, { ...this.issue, per_page: 100 });
    const marked = all.filter(({ body }) => body?.startsWith(marker));
    if (marked.length === 0) return [];
    const login = await this.ownLogin();
    return marked.filter(({ user }) => user?.login === login);
  }

  /** REST's /user refuses GITHUB_TOKEN and App tokens; GraphQL names all three kinds. */
  private async ownLogin(): Promise<string> {
    try {
      return (await this.api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login;
    } catch (error) {
      // A gateway in front of GitHub may pass REST alone.
      if (statusOf(error) === 404) return 'github-actions[bot]';
      throw error;
    }
  }

  /** Run ids grow with time, and a re-run keeps its id. */
  private isNewer({ body = '' }: Existing): boolean {
    const [, runId, commit] = STAMP.exec(body) ?? [];
    return Number(runId) > this.workflow.runId && commit !== this.workflow.commit;
  }

  private async headHasMoved(): Promise<boolean> {
    const { owner, repo, issue_number } = this.issue;
    // When in doubt, the failure is reported.
    const pull = await this.api.pulls.get({ owner, repo, pull_number: issue_number }).catch(() => undefined);
    return (pull?.data.head?.sha ?? this.workflow.commit) !== this.workflow.commit;
  }

  private async create(body: string): Promise<string> {
    const { data } = await this.api.issues.createComment({ ...this.issue, body, request: { retries: 0 } });
    return data.html_url;
  }

  /** Two jobs that raced may each have created one. Neither may keep an old verdict. */
  private async update(existing: Existing[], body: string): Promise<string | undefined> {
    for (const { id } of existing)
      await this.api.issues.updateComment({ ...this.workflow.repository, comment_id: id, body });
    return existing[0]?.html_url;
  }
}
