import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { pullRequestEvent, TOKENS } from '../../support/github-server.js';
import { greeting, RED } from './suite.js';

async function pullRequest(t) {
  const github = await startGitHub(t);
  const project = greeting();
  return {
    github,
    run: (inputs, rest) => runAction(project, github, { inputs: { upload: 'false', ...inputs }, ...rest }),
    verdicts: () => github.comments.flatMap(({ body }) => /✅|❌/u.exec(body) ?? []).flat(),
  };
}

const push = (letter, runId) => ({
  event: pullRequestEvent({ sha: letter.repeat(40) }),
  env: { GITHUB_RUN_ID: String(runId) },
});

test.concurrent.for(['workflow', 'app', 'personal'])(
  'the %s token updates its own comment on the third page, and no copy of it',
  async (kind, t) => {
    const { github, run, verdicts } = await pullRequest(t);
    const inputs = { 'github-token': TOKENS[kind].token };
    await run(inputs);
    const ours = github.comments.pop();
    for (const login of ['someone', 'another-app[bot]']) github.addComment(login, ours.body);
    github.addComment(TOKENS[kind].login, `> ${ours.body}`);
    for (let i = 0; i < 220; i++) github.addComment('someone', 'Looks fine');
    github.comments.push(ours);
    const { outputs } = await run({ ...inputs, ...RED });
    expect(verdicts()).toEqual(['✅', '✅', '✅', '❌']);
    expect(outputs['comment-url']).toBe(ours.html_url);
  },
);

test.concurrent('each key has its own comment', async (t) => {
  const { run, verdicts } = await pullRequest(t);
  await run({ 'comment-key': 'web --> 2' });
  await run({ 'comment-key': 'web' });
  await run({ 'comment-key': 'web --> 2', ...RED });
  expect(verdicts()).toEqual(['❌', '✅']);
});

test.concurrent('on-failure is silent until a failure, and then shows the fix', async (t) => {
  const { run, verdicts } = await pullRequest(t);
  for (const [inputs, expected] of [
    [{}, []],
    [RED, ['❌']],
    [{}, ['✅']],
  ]) {
    await run({ comment: 'on-failure', ...inputs });
    expect(verdicts()).toEqual(expected);
  }
});

test.concurrent("an older commit's run leaves a newer one's comment, or its silence", async (t) => {
  const { github, run, verdicts } = await pullRequest(t);
  github.head = 'b'.repeat(40);
  await run({ comment: 'on-failure', ...RED }, push('a', 100));
  expect(verdicts()).toEqual([]);
  await run(RED, push('b', 101));
  expect(await run({}, push('a', 100))).toMatchObject({ status: 0, outputs: { 'comment-url': '' } });
  expect(verdicts()).toEqual(['❌']);
  await run({}, push('c', 102));
  expect(verdicts()).toEqual(['✅']);
});

test.concurrent.for([
  {
    title: 'a 502 after the comment landed',
    pattern: /^POST .*comments/,
    failure: { status: 502, lands: true },
  },
  { title: 'a 503 on the list', pattern: /^GET .*comments/, failure: { status: 503 } },
  {
    title: 'a short rate limit',
    pattern: /^GET /,
    failure: { status: 429, message: 'secondary rate limit', headers: { 'retry-after': '1' } },
  },
])('$title ends in one comment', async ({ pattern, failure }, t) => {
  const { github, run, verdicts } = await pullRequest(t);
  github.fail(pattern, { times: 1, ...failure });
  expect((await run()).warnings).toEqual([]);
  expect(verdicts()).toEqual(['✅']);
});

const PUSH = { event: {}, env: { GITHUB_EVENT_NAME: 'push' } };
const MERGE_GROUP = { event: { merge_group: {} }, env: { GITHUB_EVENT_NAME: 'merge_group' } };
const readOnly = { 'github-token': TOKENS.readOnly.token };

test.concurrent.for([
  ['pull-requests: write', { inputs: readOnly }],
  ['from a fork', { inputs: readOnly, event: pullRequestEvent({ fork: true }) }],
  ['has not expired', { inputs: { 'github-token': 'ghp_expired0123456789' } }],
  ['`github-token` is empty', { inputs: { 'github-token': '' } }],
  ['push event has no pull request', { ...PUSH, inputs: { comment: 'always' } }],
  ['merge_group event has no', { ...MERGE_GROUP, inputs: { comment: 'always' } }],
  ["GitHub's status", { failure: { status: 500, message: 'Server Error' } }],
])('without a comment the run still passes, and the warning says "%s"', async ([cure, options], t) => {
  const { github, run } = await pullRequest(t);
  const { inputs, failure, ...rest } = options;
  if (failure) github.fail(/^POST .*comments/, failure);
  const step = await run(inputs, rest);
  expect(step).toMatchObject({ status: 0, outputs: { verdict: 'passed', 'comment-url': '' } });
  expect(step.warnings).toMatchObject([{ message: expect.stringContaining(cure) }]);
  expect(step.summary).toContain('1 case passed');
});

test.concurrent.for([PUSH, MERGE_GROUP])(
  'a $env.GITHUB_EVENT_NAME run has nothing to warn of',
  async (event, t) => {
    const { run } = await pullRequest(t);
    expect(await run({}, event)).toMatchObject({ status: 0, warnings: [] });
  },
);

test.concurrent("every request goes through the runner's proxy", async (t) => {
  const { github, run, verdicts } = await pullRequest(t);
  const { port } = new URL(github.url);
  let sent = '';
  const proxy = createServer().on('connect', (_, client) => {
    const upstream = connect(port, '127.0.0.1');
    for (const socket of [client, upstream]) socket.on('error', () => {});
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(upstream).pipe(client);
    client.on('data', (bytes) => {
      sent += bytes;
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  t.onTestFinished(() => void proxy.close());
  // The toolkit never proxies 127.0.0.1 or plain localhost.
  const env = {
    GITHUB_API_URL: `http://api.localhost:${port}`,
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    no_proxy: '',
    NO_PROXY: '',
  };
  await run({}, { env });
  expect(verdicts()).toEqual(['✅']);
  expect(sent.match(/(GET|POST) \/repos[^\s?]*/g)).toEqual(github.requests);
});
