// GitHub on loopback, as far as Octokit and @actions/artifact need it: comments, pull requests, runs and artifacts.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import * as shapes from './github-shapes.js';

export const REPOSITORY = 'acme/shop';
const PULL = 7;

/** A token of each kind, and who it is. */
export const TOKENS = {
  workflow: { token: 'ghs_workflow0123456789', login: 'github-actions[bot]' },
  app: { token: 'ghs_app0123456789abcde', login: 'acme-ci[bot]' },
  personal: { token: 'ghp_personal0123456789', login: 'acme-machine-user' },
  readOnly: { token: 'ghs_readonly0123456789', login: 'github-actions[bot]', readOnly: true },
  noActions: { token: 'ghs_noactions012345678', login: 'github-actions[bot]', noActions: true },
};

/** The artifact client reads the run from its token, and sends it with each upload. */
const runtimeToken = (runId) =>
  [{ alg: 'none' }, { scp: `Actions.Results:${runId}:1` }, {}]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
const TWIRP = '/twirp/github.actions.results.api.v1.ArtifactService';
const ZIP = 'application/zip';
const REPO = `/repos/${REPOSITORY}`;

const refusal = (status, message) => ({ status, body: { message } });

/** The payload of a pull_request event. */
export function pullRequestEvent({ sha = 'a'.repeat(40), fork = false, base } = {}) {
  const head = { sha, ref: 'topic', repo: { id: fork ? 2 : 1 } };
  return {
    number: PULL,
    pull_request: { number: PULL, head, base: { ref: 'main', sha: base, repo: { id: 1 } } },
  };
}

/** The payload of the workflow_run event that a run sets off. */
export function workflowRunEvent(run) {
  return { action: 'completed', workflow_run: shapes.run(run) };
}

export class GitHubServer {
  comments = [];
  /** Each has its `id`, `name`, `runId` and, once finalized, `files`: bytes by path. */
  artifacts = [];
  /** The artifacts that were sent unzipped. Each has a `type` and, once finalized, its one file. */
  unzipped = [];
  /** Such as `POST /graphql`, in order. */
  requests = [];
  /** The pull request's latest commit. */
  head = 'a'.repeat(40);
  /** The pull request's `state`, and whether it is from a `fork`. */
  pull = { state: 'open', fork: false };
  runs = [];
  /** Those of main, oldest first. */
  commits = [];
  /** Each REST request that was answered as GitHub would, with its reply. */
  exchanges = [];
  #failures = [];
  #nextId = 1;
  #server = createServer((request, response) => void this.#serve(request, response));

  static async start() {
    const github = new GitHubServer();
    await once(github.#server.listen(0, '127.0.0.1'), 'listening');
    github.url = `http://127.0.0.1:${github.#server.address().port}`;
    return github;
  }

  /** What points the clients here. GITHUB_SERVER_URL stays github.com, or the artifact client refuses. */
  envOf(runId) {
    return {
      GITHUB_API_URL: this.url,
      ACTIONS_RESULTS_URL: this.url,
      ACTIONS_RUNTIME_TOKEN: runtimeToken(runId),
      GITHUB_RUN_ID: String(runId),
    };
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  addComment(login, body) {
    const id = this.#nextId++;
    this.comments.push(shapes.comment({ id, number: PULL, login, body }));
    return this.comments.at(-1);
  }

  /** By default a push to main. A run that was never added is taken for a pull request's. */
  addRun(fields) {
    this.runs.push({ event: 'push', branch: 'main', workflowId: 1, sha: this.head, ...fields });
    return this.runs.at(-1);
  }

  addArtifact(runId, name, zip) {
    this.artifacts.push({ id: this.#nextId++, runId, name, zip, files: {} });
    return this.artifacts.at(-1);
  }

  /**
   * Answers the requests whose `METHOD /path` matches with `status`, `message` and `headers`, so many `times`.
   * With `lands` the request takes effect first; with `hang` it gets no answer.
   */
  fail(pattern, failure) {
    this.#failures.push({ pattern, times: Number.POSITIVE_INFINITY, ...failure });
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    const line = `${request.method} ${url.pathname}`;
    const bytes = await buffer(request);
    this.requests.push(line);
    const failure = this.#failures.find(({ pattern, times }) => times > 0 && pattern.test(line));
    if (failure) failure.times--;
    if (failure?.hang) return;
    let reply = !failure || failure.lands ? this.#answer(line, url, request.headers, bytes) : undefined;
    // REST calls it message, and Twirp msg.
    if (failure) reply = { ...failure, body: { message: failure.message, msg: failure.message } };
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
    response.end(reply.bytes ?? (reply.body && JSON.stringify(reply.body)));
    if (!failure && url.pathname.startsWith('/repos/'))
      this.exchanges.push({ method: request.method, url, sent: String(bytes), ...structuredClone(reply) });
  }

  #answer(line, url, { authorization = '' }, bytes) {
    if (line.startsWith('PUT /blob/')) return this.#blob(url, bytes);
    if (line.startsWith('GET /blob/')) {
      const { zip } = this.artifacts.find(({ id }) => line.endsWith(`/${id}`));
      return { bytes: zip, headers: { 'content-type': 'application/zip' } };
    }
    const token = authorization.split(' ')[1];
    const body = bytes.length > 0 ? JSON.parse(bytes) : {};
    if (line.startsWith(`POST ${TWIRP}/`) && token === runtimeToken(body.workflow_run_backend_id))
      return this.#twirp(line, body);
    const viewer = Object.values(TOKENS).find((known) => known.token === token);
    return viewer ? this.#api(line, url, viewer, body) : refusal(401, 'Bad credentials');
  }

  #api(line, url, { login, readOnly, noActions }, { body }) {
    if (line === 'POST /graphql') return { body: { data: { viewer: { login } } } };
    if (line === `GET ${REPO}/pulls/${PULL}`) return { body: this.#pull() };
    if (line === `GET ${REPO}/pulls`) {
      const { state, head } = this.#pull();
      const matches = url.searchParams.get('state') === state && url.searchParams.get('head') === head.label;
      return this.#page(url, matches ? [this.#pull()] : []);
    }
    if (line === `GET ${REPO}/commits`) {
      const upTo = this.commits.indexOf(url.searchParams.get('sha')) + 1;
      const commits = this.commits.slice(0, upTo).reverse();
      return upTo > 0
        ? this.#page(
            url,
            commits.map((sha) => ({ sha })),
          )
        : refusal(404, 'Not Found');
    }
    if (line.startsWith(`GET ${REPO}/actions/`))
      return noActions ? refusal(403, 'Resource not accessible by integration') : this.#actions(url);
    if (line === `GET ${REPO}/issues/${PULL}/comments`) return this.#page(url, this.comments);
    if (readOnly) return refusal(403, 'Resource not accessible by integration');
    if (body?.length > 65_536) return refusal(422, 'Body is too long (maximum is 65536 characters)');
    if (line === `POST ${REPO}/issues/${PULL}/comments`)
      return { status: 201, body: this.addComment(login, body) };
    const comment = this.comments.find(({ id }) => line === `PATCH ${REPO}/issues/comments/${id}`);
    return comment ? { body: Object.assign(comment, { body }) } : refusal(404, 'Not Found');
  }

  #stored() {
    return [...this.artifacts, ...this.unzipped];
  }

  #pull() {
    return shapes.pull({ ...this.pull, number: PULL, sha: this.head });
  }

  #actions(url) {
    const [, kind, number, rest] = /actions\/(\w+)\/(\d+)(.*)/.exec(url.pathname) ?? [];
    const id = Number(number);
    const route = `${kind}${rest}`;
    if (route === 'runs') {
      const unknown = { id, event: 'pull_request', branch: 'topic', workflowId: 1, sha: this.head };
      return { body: shapes.run(this.runs.find((run) => run.id === id) ?? unknown) };
    }
    if (route === 'workflows/runs') {
      const { branch, head_sha: sha } = Object.fromEntries(url.searchParams);
      const runs = this.runs.filter(
        (run) => run.workflowId === id && run.branch === branch && (!sha || run.sha === sha),
      );
      return this.#page(url, runs.toSorted((a, b) => b.id - a.id).map(shapes.run), 'workflow_runs');
    }
    const finalized = this.#stored().filter(({ files }) => files);
    if (route === 'runs/artifacts')
      return this.#page(url, finalized.filter(({ runId }) => runId === id).map(shapes.artifact), 'artifacts');
    const artifact = route === 'artifacts/zip' && finalized.find((other) => other.id === id);
    if (!artifact) return refusal(404, 'Not Found');
    if (artifact.expired) return refusal(410, 'Artifact has expired');
    return { status: 302, headers: { location: `${this.url}/blob/artifacts/${id}?sig=signature` } };
  }

  /** With a `key`, the list stands under it beside its count. */
  #page(url, items, key) {
    const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30));
    const page = Number(url.searchParams.get('page') ?? 1);
    const next = new URL(url);
    next.searchParams.set('page', page + 1);
    const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
    const shown = items.slice((page - 1) * size, page * size);
    return { headers, body: key ? { total_count: items.length, [key]: shown } : shown };
  }

  #twirp(line, { name, workflow_run_backend_id: runId, mime_type: type = ZIP }) {
    const artifact = this.#stored().find((other) => other.name === name);
    if (line.endsWith('/CreateArtifact')) {
      if (artifact) return { status: 409, body: { msg: 'an artifact with this name already exists' } };
      const id = this.#nextId++;
      (type === ZIP ? this.artifacts : this.unzipped).push({
        id,
        name,
        type,
        runId: Number(runId),
        blocks: new Map(),
      });
      return { body: { ok: true, signed_upload_url: `${this.url}/blob/artifacts/${id}?sig=signature` } };
    }
    if (!line.endsWith('/FinalizeArtifact') || !artifact) return { status: 404, body: { msg: 'not found' } };
    artifact.files =
      artifact.type === ZIP ? unzipSync(new Uint8Array(artifact.zip)) : { [name]: artifact.zip };
    return { body: { ok: true, artifact_id: String(artifact.id) } };
  }

  /** Azure's block upload: the blocks, then the list that orders them. */
  #blob({ pathname, searchParams }, bytes) {
    const artifact = this.#stored().find(({ id }) => pathname.endsWith(`/${id}`));
    if (searchParams.get('comp') === 'block') artifact.blocks.set(searchParams.get('blockid'), bytes);
    else {
      const ids = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)];
      artifact.zip = Buffer.concat(ids.map(([, id]) => artifact.blocks.get(id)));
    }
    return { status: 201 };
  }
}
