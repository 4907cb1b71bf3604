import { sleep } from '../core/deadline.ts';
import { hashOf } from '../core/hash.ts';
import { type Api, statusOf } from './api.ts';
import type { Workflow } from './workflow.ts';

const ATTEMPTS = 3;
const STAMP = /^<!-- passk \w+ run (\d+) commit (\w*) -->/;

interface StickyComment {
  key: string;
  markdown: string;
  /** If false, it only replaces an earlier comment. */
  create: boolean;
  /** Passing runs post nothing, so a missing comment proves nothing. */
  silentWhenPassing: boolean;
}

interface Posted {
  url?: string;
  /** Nothing was written, because the pull request has a newer commit. */
  superseded?: boolean;
}

/** Creates or updates our one comment with this key on a pull request. */
export async function postComment(
  api: Api,
  workflow: Workflow,
  pullNumber: number,
  comment: StickyComment,
): Promise<Posted> {
  const { repository, runId, commit } = workflow;
  const issue = { ...repository, issue_number: pullNumber };
  // Hashed, since a key may hold anything, the end of an HTML comment included.
  const marker = `<!-- passk ${hashOf(comment.key)} `;
  const body = `${marker}run ${runId} commit ${commit} -->\n${comment.markdown}`;
  for (let attempt = 1; ; attempt++) {
    const all = await api.paginate(api.issues.listComments, { ...issue, per_page: 100 });
    const marked = all.filter((other) => other.body?.startsWith(marker));
    // Anyone can paste the marker, so the author is checked too.
    const login = marked.length > 0 && (await ownLogin(api));
    const ours = marked.filter(({ user }) => user?.login === login);
    const [first] = ours;
    if (ours.some((other) => isNewer(other.body, workflow))) return { superseded: true };
    if (!first && !comment.create) return {};
    if (!first && comment.silentWhenPassing && (await headHasMoved(api, workflow, pullNumber)))
      return { superseded: true };
    try {
      // Two jobs that raced may each have created one. Neither may keep an old verdict.
      for (const { id } of ours) await api.issues.updateComment({ ...repository, comment_id: id, body });
      const posted =
        first ?? (await api.issues.createComment({ ...issue, body, request: { retries: 0 } })).data;
      return { url: posted.html_url };
    } catch (error) {
      // The comment may have been deleted, or created by a request that then failed: look again.
      const status = statusOf(error) ?? 0;
      if (attempt === ATTEMPTS || !(first ? status === 404 : status >= 500)) throw error;
      await sleep(1000);
    }
  }
}

/** REST's /user refuses GITHUB_TOKEN and App tokens; GraphQL names all three kinds. */
async function ownLogin(api: Api): Promise<string> {
  try {
    return (await api.graphql<{ viewer: { login: string } }>('{ viewer { login } }')).viewer.login;
  } catch (error) {
    // A gateway in front of GitHub may allow only REST.
    if (statusOf(error) === 404) return 'github-actions[bot]';
    throw error;
  }
}

/** Run ids grow with time, and a re-run keeps its id. */
function isNewer(body: string | undefined, workflow: Workflow): boolean {
  const [, runId, commit] = STAMP.exec(body ?? '') ?? [];
  return Number(runId) > workflow.runId && commit !== workflow.commit;
}

async function headHasMoved(
  api: Api,
  { repository, commit }: Workflow,
  pullNumber: number,
): Promise<boolean> {
  // When in doubt, the failure is reported.
  const pull = await api.pulls.get({ ...repository, pull_number: pullNumber }).catch(() => undefined);
  return (pull?.data.head?.sha ?? commit) !== commit;
}
