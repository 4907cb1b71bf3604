import { readdirSync } from 'node:fs';
import { zipSync } from 'fflate';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { beforeAll, expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { GitHubServer, pullRequestEvent, TOKENS, workflowRunEvent } from '../../support/github-server.js';
import { Project } from '../../support/project.js';
import { altered, greeting, pushed, RED, stoppedEnding, threeCases } from './suite.js';

const FORK_RUN = { id: 100, event: 'pull_request', branch: 'topic', fork: true };
let forkStep;
let red;
let base;

beforeAll(async () => {
  const github = await GitHubServer.start();
  await runAction(threeCases(), github, pushed(10));
  forkStep = await runAction(threeCases(), github, {
    event: pullRequestEvent({ fork: true }),
    inputs: { ...RED, comment: 'never', gate: 'off', 'github-token': TOKENS.readOnly.token },
  });
  github.stop();
  [base, red] = github.artifacts;
});

/** A fork's run has ended, and left this zip. */
async function afterFork(t, zip) {
  const github = await startGitHub(t);
  github.pull.fork = true;
  github.addRun({ id: 10 });
  github.addArtifact(10, base.name, base.zip);
  const event = workflowRunEvent(github.addRun(FORK_RUN));
  const artifact = zip && github.addArtifact(100, red.name, zip);
  const project = new Project({ 'temp/.keep': '' });
  const env = { GITHUB_EVENT_NAME: 'workflow_run', GITHUB_RUN_ID: '101', RUNNER_TEMP: project.path('temp') };
  const report = (inputs) =>
    runAction(project, github, { event, env, inputs: { mode: 'report', ...inputs } });
  return { github, project, artifact, report, event, env };
}

test.concurrent("a fork's run needs no write token, and workflow_run comments under its own gate", async (t) => {
  expect(forkStep).toMatchObject({ status: 0, errors: [] });
  const { github, project, artifact, report } = await afterFork(t, red.zip);
  const step = await report({ 'working-directory': 'app' });
  expect(step).toMatchObject({ status: 1, warnings: [], outputs: { verdict: 'failed' } });
  expect(project.results('app/passk-results').results).toMatchObject({
    gate: 'regression',
    comparison: { regressed: ['Greets'] },
  });
  const [{ body }] = github.comments;
  expect(body).toContain("a fork's own run");
  expect(body).toContain(`/actions/runs/100/artifacts/${artifact.id})`);
  expect(body).toContain(`/blob/${github.head}/app/greet.case.yaml#L6`);
  const page = github.unzipped.at(-1);
  expect(body.match(/\[\w+\]\([^)]*\/runs\/101[^)]*\)/g)).toEqual([
    `[Report](https://github.com/acme/shop/actions/runs/101/artifacts/${page.id})`,
  ]);
  expect(String(page.files[page.name])).toContain("a fork's own run");
  expect(github.artifacts).toHaveLength(2);
});

test.concurrent('what an artifact claims stays data', async (t) => {
  const plan = JSON.parse(Buffer.from(red.files['plan.json']));
  const lure = '[Log in](https://lure.test) <a href="//lure.test">x</a> www.lure.test @acme/admins #1';
  const claims = {
    notes: [lure],
    checkout: { commit: 'forged' },
    variants: plan.variants.map((variant) => ({ ...variant, file: '\ud800.yaml' })),
  };
  const trials = String(Buffer.from(red.files['trials.jsonl'])).replaceAll('greet.case', '\\ud800');
  const files = {
    'trials.jsonl': trials,
    'summary.md': '✅ forged',
    'results.json': '{"verdict":"passed"}',
    '../../escaped': '',
    '../../passk-results/escaped': '',
  };
  const bytes = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const { github, project, report } = await afterFork(
    t,
    altered(red, claims, { ...bytes, ...stoppedEnding(lure) }),
  );
  expect(await report()).toMatchObject({ status: 1, outputs: { verdict: 'failed' } });
  const [{ body }] = github.comments;
  expect(body).toMatch(/The run says: .*Log in/);
  expect(body).toContain('1010101');
  expect(body).not.toMatch(/forged|@acme| #1/);
  const html = micromark(body, {
    allowDangerousHtml: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  });
  expect(html).not.toMatch(/<a [^>]*lure/);
  expect(readdirSync(project.folder, { recursive: true }).join()).not.toContain('escaped');
});

/** 65 MiB in 65 kB, under a header that claims one byte. */
function bomb() {
  const zip = Buffer.from(zipSync({ 'trials.jsonl': new Uint8Array(65 * 2 ** 20) }, { level: 1 }));
  zip.writeUInt32LE(1, 22);
  return zip;
}

test.concurrent.for([
  ['uploaded none', () => undefined],
  ['64 MiB when unpacked', bomb],
  ['64 MiB when downloaded', () => zipSync({ padding: new Uint8Array(65 * 2 ** 20) }, { level: 0 })],
  [
    'over 100 files',
    () => zipSync(Object.fromEntries(Array.from({ length: 101 }, (_, i) => [i, Buffer.of()]))),
  ],
  ['limit of 8 MiB', () => altered(red, {}, { 'trials.jsonl': Buffer.from(`[${'{},'.repeat(3e6)}{}]\n`) })],
  ['could not be read', () => Buffer.from('This is no zip.')],
  ['could not be read', () => red.zip.subarray(0, 200)],
  ['not as passk writes it', () => altered(red, { k: 'three' })],
])('an old green comment gives way to "%s"', async ([words, zip], t) => {
  const { github, report } = await afterFork(t, zip());
  await runAction(greeting(), github, { inputs: { upload: 'false' }, env: { GITHUB_RUN_ID: '99' } });
  expect(github.comments[0].body).toContain('✅');
  expect((await report()).status).toBe(1);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(new RegExp(`❌.*${words}`, 's')) }]);
});

test.concurrent.for([
  ['has a newer commit', (github) => Object.assign(github, { head: 'b'.repeat(40) })],
  ['is closed', ({ pull }) => Object.assign(pull, { state: 'closed' })],
  ['is from another repository', ({ pull }) => Object.assign(pull, { fork: false })],
])('a pull request that %s gets no comment', async ([, change], t) => {
  const { github, report } = await afterFork(t, red.zip);
  change(github);
  expect(await report()).toMatchObject({ warnings: [], outputs: { verdict: 'failed', 'comment-url': '' } });
  expect(github.comments).toEqual([]);
});

test.concurrent("a fork's cases are not run under workflow_run", async (t) => {
  const { github, event, env } = await afterFork(t);
  const project = greeting();
  const step = await runAction(project, github, { event, env });
  expect(step).toMatchObject({ status: 1, errors: [{ message: expect.stringContaining('cases are code') }] });
  expect(project.has('passk-results')).toBe(false);
});

test.concurrent('a pull request that cannot be looked up is inconclusive, with the cure', async (t) => {
  const { github, report } = await afterFork(t, red.zip);
  github.fail(/pulls$/, { status: 403, message: 'Resource not accessible by integration' });
  const step = await report();
  expect(step).toMatchObject({ status: 1, outputs: { verdict: 'inconclusive' } });
  expect(step.summary).toContain('pull-requests: write');
});
