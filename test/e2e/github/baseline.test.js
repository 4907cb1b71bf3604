import { beforeAll, expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { GitHubServer, TOKENS } from '../../support/github-server.js';
import { altered, greeting, pushed, RED, stoppedEnding, threeCases } from './suite.js';

const QUIET = { comment: 'never', upload: 'false' };
let sample;

beforeAll(async () => {
  const github = await GitHubServer.start();
  await runAction(greeting(), github, pushed(10));
  github.stop();
  [sample] = github.artifacts;
});

/** A run whose results name it as their commit. */
function addRun(github, { id, plan, stopped, name = sample.name, expired, ...fields }) {
  github.addRun({ id, ...fields });
  const zip = altered(sample, { commit: `run${id}`, ...plan }, stopped ? stoppedEnding(stopped) : {});
  Object.assign(github.addArtifact(id, name, zip), { expired });
}

test.concurrent('a pull request is compared with the push before it', async (t) => {
  const github = await startGitHub(t);
  const project = threeCases();
  github.addRun({ id: 10 });
  const push = await runAction(project, github, pushed(10));
  expect(push).toMatchObject({ status: 0, warnings: [], summary: expect.stringContaining('No baseline') });
  const step = await runAction(project, github, { inputs: { ...RED, gate: 'regression' } });
  expect(step).toMatchObject({ status: 1, warnings: [] });
  expect(project.results().results.comparison).toMatchObject({ regression: true, regressed: ['Greets'] });
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('1010101') }]);
});

const MERGE_GROUP = {
  event: { merge_group: { base_ref: 'refs/heads/main' } },
  env: { GITHUB_EVENT_NAME: 'merge_group', GITHUB_REF: 'refs/heads/gh-readonly-queue/main/pr-7' },
};

test.concurrent.for([
  { title: 'a pull request', options: {}, commit: 'run30' },
  { title: 'a merge queue', options: MERGE_GROUP, commit: 'run30' },
  { title: 'an older push', options: pushed(30), commit: 'run20' },
])("$title takes the branch's own latest complete run", async ({ options, commit }, t) => {
  const github = await startGitHub(t);
  const runs = [
    { id: 20 },
    { id: 30, event: 'schedule' },
    { id: 31, fork: true },
    { id: 32, event: 'pull_request' },
    { id: 33, event: 'pull_request_target' },
    { id: 34, event: 'workflow_run' },
    { id: 35, workflowId: 2 },
    { id: 36, branch: 'release' },
    { id: 37, expired: true },
    { id: 38, conclusion: 'cancelled' },
    { id: 39, stopped: 'the run was interrupted by SIGINT' },
    { id: 40, plan: { variants: 'none' } },
    { id: 41, name: sample.name.replace('default', 'default_2') },
    { id: 42, name: sample.name.replace('results', 'report') },
  ];
  for (const run of runs) addRun(github, run);
  const { summary } = await runAction(greeting(), github, { ...options, inputs: QUIET });
  expect(summary.match(/run\d\d/g)).toEqual([commit]);
});

test.concurrent('an interrupted run is better than none', async (t) => {
  const github = await startGitHub(t);
  addRun(github, { id: 20, conclusion: 'cancelled', stopped: 'interrupted' });
  expect((await runAction(greeting(), github, { inputs: QUIET })).summary).toContain('run20');
});

test.concurrent.for([
  ['on `push` to it', { run: { branch: 'other' } }],
  ['have expired', { run: { expired: true } }],
  ['`permissions: actions: read`', { inputs: { 'github-token': TOKENS.noActions.token } }],
  ['upgrade passk', { run: { plan: { version: 999 } } }],
  ['Re-run the job', { failure: { status: 400, message: 'Bad signature' } }],
])('without a baseline the step passes with no warning, and says "%s"', async ([cure, options], t) => {
  const github = await startGitHub(t);
  addRun(github, { id: 20, ...options.run });
  if (options.failure) github.fail(/^GET \/blob/, options.failure);
  const step = await runAction(greeting(), github, { inputs: { upload: 'false', ...options.inputs } });
  expect(step).toMatchObject({ status: 0, errors: [], warnings: [] });
  expect(github.comments[0].body.match(/No baseline.*/g)).toEqual([expect.stringContaining(cure)]);
});

test.concurrent('`none` and a folder ask GitHub for nothing', async (t) => {
  const github = await startGitHub(t);
  const project = greeting();
  const none = await runAction(project, github, { inputs: { ...QUIET, baseline: 'None' } });
  expect(none.status).toBe(0);
  expect(none.summary).not.toMatch(/baseline/i);
  await runAction(project, github, { inputs: { ...QUIET, baseline: 'passk-results' } });
  expect(project.results().results.comparison).toMatchObject({ regression: false });
  expect(github.requests).toEqual([]);
});

test.concurrent('a base checkout is base enough where `auto` finds nothing, in a shard and in its report', async (t) => {
  const github = await startGitHub(t);
  const project = greeting('head');
  project.write({ 'base/passk.yaml': project.read('head/passk.yaml') });
  const inputs = { baseline: 'auto', 'working-directory': 'head', 'base-dir': '../base', shard: '1/1' };
  expect((await runAction(project, github, { inputs })).status).toBe(0);
  const { summary } = await runAction(project, github, { inputs: { mode: 'report' } });
  expect(project.results().results.comparison).toMatchObject({ source: 'checkout' });
  expect(summary).not.toContain('No baseline');
});
