import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { OPTIONS } from '../../../src/commands/settings.ts';
import { MERGE_COMMIT, runAction, startGitHub } from '../../support/action.js';
import { pullRequestEvent, TOKENS } from '../../support/github-server.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { greeting, RED } from './suite.js';

const manifest = parse(readFileSync(new URL('../../../action.yml', import.meta.url), 'utf8'));
const says = (contains) => ({ action: 'ASSERT_OUTPUT', matchers: [{ contains }] });
const QUIET = { comment: 'never', upload: 'false' };

test('every flag is an input', () => {
  expect(Object.keys(manifest.inputs)).toEqual(expect.arrayContaining(OPTIONS.map(({ name }) => name)));
});

test.concurrent("a run with action.yml's defaults comments, uploads and sets every output", async (t) => {
  const github = await startGitHub(t);
  const faults = { tool: 'look', modes: ['HTTP_500'], expectRecovery: { maxToolCalls: 1 } };
  const steps = [mock('look', { response: 1 }), tell({ call: 'look' }, { say: 'hi' }), says('hi')];
  const project = scriptedProject([{ name: 'Looks', faults, steps }], {
    files: { 'passk-results/private.txt': 'not ours' },
  });
  const defaults = Object.entries(manifest.inputs).map(([name, input]) => [name, input.default ?? '']);
  const inputs = { ...Object.fromEntries(defaults), 'github-token': TOKENS.workflow.token };
  const { status, outputs, summary, errors, warnings } = await runAction(project, github, { inputs });
  expect({ status, errors, warnings }).toEqual({ status: 0, errors: [], warnings: [] });
  const [[comment], [artifact]] = [github.comments, github.artifacts];
  expect(outputs).toEqual({
    verdict: 'passed',
    'pass-k': '1',
    'recovery-rate': '1',
    'results-path': project.path('passk-results'),
    'comment-url': comment.html_url,
    'artifact-url': `https://github.com/acme/shop/actions/runs/100/artifacts/${artifact.id}`,
  });
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(manifest.outputs).sort());
  expect(summary).toContain(`[Results](${outputs['artifact-url']})`);
  expect(comment.body).toContain(summary);
  expect(Buffer.from(artifact.files['results.json']).toString()).toBe(
    project.read('passk-results/results.json'),
  );
  expect(artifact.files).not.toHaveProperty(['private.txt']);
});

test.concurrent.for([
  { title: 'the workspace', head: '.git/HEAD', file: 'app/my cases/greet.case.yaml' },
  { title: 'a folder of it', head: 'app/.git/HEAD', file: 'my cases/greet.case.yaml' },
])('a failure is placed in the repository, checked out in $title', async ({ head, file }, t) => {
  const project = greeting('app/my cases');
  project.write({ [head]: '' });
  const inputs = { ...RED, ...QUIET, 'working-directory': 'app/my cases' };
  const { status, errors, summary } = await runAction(project, await startGitHub(t), { inputs });
  expect(status).toBe(1);
  expect(errors).toMatchObject([
    { message: 'passk failed: 1 case failed' },
    { file, line: '6', title: 'Greets: 0/1 passed', message: expect.stringContaining('hello') },
  ]);
  expect(summary).toContain(`/blob/${MERGE_COMMIT}/${encodeURI(file)}#L6`);
});

test.concurrent('with the gate off, failures are at most ten warnings, and tags select', async (t) => {
  const cases = Array.from({ length: 14 }, (_, i) => ({
    name: `Case ${i}\n::error::made up ##[error]too`,
    tags: [['a', 'b', 'c', 'd'][Math.min(i, 3)]],
    steps: [tell({ say: 'no' }), says('yes')],
  }));
  const inputs = { ...QUIET, gate: 'off', tag: 'a, b\r\n\nd\n' };
  const step = await runAction(scriptedProject(cases), await startGitHub(t), { inputs });
  expect(step).toMatchObject({ status: 0, errors: [], outputs: { verdict: 'failed', 'pass-k': '0' } });
  expect(step.warnings).toHaveLength(10);
  expect(step.summary).toContain('13 cases failed');
  expect(step.stdout).not.toContain('##[');
});

test.concurrent('a mistake is annotated, fails the step and replaces a green comment', async (t) => {
  const github = await startGitHub(t);
  const project = greeting();
  await runAction(project, github, { inputs: { upload: 'false' } });
  project.write({
    'greet.case.yaml': project.read('greet.case.yaml').replace('ASSERT_OUTPUT', 'ASERT_OUTPUT'),
  });
  const step = await runAction(project, github, { inputs: { gate: 'off', comment: 'on-failure' } });
  expect(step).toMatchObject({ status: 1, outputs: { verdict: 'invalid', 'results-path': '' } });
  expect(step.errors).toMatchObject([
    { file: 'greet.case.yaml', line: '5', col: '13', message: expect.stringContaining('ASSERT_OUTPUT?') },
  ]);
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/❌.*1 mistake.*yaml:5:13/s) }]);
  expect(github.artifacts).toEqual([]);
});

test.concurrent.for([
  [{ inputs: { k: 'three', comment: 'newer' } }, [/k must be a whole number/, /did you mean never/]],
  [{ inputs: { 'working-directory': 'absent' } }, [/no folder absent/]],
  [
    { event: pullRequestEvent({ fork: true }), env: { GITHUB_EVENT_NAME: 'pull_request_target' } },
    [/run this workflow on pull_request/],
  ],
])('nothing runs with %j', async ([options, messages], t) => {
  const project = greeting();
  const { status, errors } = await runAction(project, await startGitHub(t), options);
  expect(status).toBe(1);
  expect(errors).toMatchObject(messages.map((pattern) => ({ message: expect.stringMatching(pattern) })));
  expect(project.has('passk-results')).toBe(false);
});

test.concurrent('secrets are masked, and the token reaches neither the agent nor a handler', async (t) => {
  const github = await startGitHub(t);
  const secret = 'correct-horse-battery';
  const look = mock('look', { handler: './look.mjs#look' });
  const cases = [
    {
      name: 'Agent',
      steps: [
        tell({ echo: 'env' }),
        {
          action: 'ASSERT_OUTPUT',
          matchers: [{ notContains: TOKENS.workflow.token }, { notContains: 'ACTIONS_RUNTIME_TOKEN' }],
        },
      ],
    },
    { name: 'Handler', steps: [look, tell({ call: 'look' }), says('no token')] },
    { name: 'Leak', steps: [tell({ say: '${SECRET:SHOP_LOGIN}' }), says('nothing')] },
  ];
  const files = { 'look.mjs': "export const look = () => process.env['INPUT_GITHUB-TOKEN'] ?? 'no token';" };
  const project = scriptedProject(cases, { files });
  const step = await runAction(project, github, { env: { SHOP_LOGIN: secret } });
  expect(project.results().failures).toEqual({ Agent: [], Handler: [], Leak: [expect.any(String)] });
  expect(step.masks).toEqual(expect.arrayContaining([secret, TOKENS.workflow.token]));
  const published = [
    step.stdout.replace(/^::add-mask::.*$/gm, ''),
    step.stderr,
    step.summary,
    github.comments[0].body,
    ...Object.values(github.artifacts[0].files).map((bytes) => Buffer.from(bytes)),
  ].join();
  for (const value of [secret, TOKENS.workflow.token]) expect(published).not.toContain(value);
});

test.concurrent('a handler that ends the process does not pass the step', async (t) => {
  const steps = [mock('quit', { handler: './quit.mjs#quit' }), tell({ call: 'quit' }), says('never')];
  const files = { 'quit.mjs': 'export const quit = () => process.exit(0);' };
  const project = scriptedProject([{ name: 'Quits', steps }], { files });
  expect((await runAction(project, await startGitHub(t), { inputs: QUIET })).status).toBe(1);
});
