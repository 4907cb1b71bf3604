import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { Project } from '../../support/project.js';
import { greeting } from './suite.js';

test.concurrent('matrix legs that are alike in every way each get an artifact', async (t) => {
  const github = await startGitHub(t);
  const inputs = { comment: 'never', 'comment-key': 'os: linux/arm64' };
  await Promise.all([1, 2].map(() => runAction(greeting(), github, { inputs })));
  const uploaded = { name: expect.stringMatching(/^passk-results-os_linux_arm64-agent-1-\w+$/), files: {} };
  expect(github.artifacts).toMatchObject([uploaded, uploaded]);
  expect(github.unzipped).toMatchObject([{ files: {} }, { files: {} }]);
});

test.concurrent('report.html is uploaded once, unzipped, and the comment links to it', async (t) => {
  const github = await startGitHub(t);
  const project = greeting();
  await runAction(project, github);
  const [{ id, name, type, files }] = github.unzipped;
  expect(name).toMatch(/^passk-page-default-agent-1-\w+\.html$/);
  expect(type).toBe('text/html');
  expect(String(files[name])).toBe(project.read('passk-results/report.html'));
  expect(Object.keys(github.artifacts[0].files)).not.toContain('report.html');
  expect(github.comments[0].body).toContain(
    `[Report](https://github.com/acme/shop/actions/runs/100/artifacts/${id})`,
  );
});

test.concurrent.for([
  ['GitHub Enterprise Server lacks', { env: { GITHUB_SERVER_URL: 'https://git.example.test' } }],
  ['This runner has no artifact service', { env: { ACTIONS_RUNTIME_TOKEN: '' } }],
  ['Delete old artifacts', { failure: { status: 403, message: 'insufficient usage to create artifact' } }],
  ['Re-run the job', { failure: { status: 400, message: 'malformed' } }],
  ['Raise `upload-timeout`', { failure: { hang: true }, inputs: { 'upload-timeout': '1' } }],
])('without an upload the run still passes, and the comment says "%s"', async ([cure, options], t) => {
  const github = await startGitHub(t);
  const project = greeting();
  if (options.failure) github.fail(/CreateArtifact/, options.failure);
  const step = await runAction(project, github, options);
  expect(step).toMatchObject({ status: 0, outputs: { verdict: 'passed', 'artifact-url': '' } });
  expect(step.warnings.at(-1).message).toContain(cure);
  expect(github.comments[0].body).toContain(cure);
  expect(github.comments[0].body).not.toContain('[Results]');
  expect(project.results().results.verdict).toBe('passed');
});

test.concurrent('the trace that the comment names is in the artifact that it links to', async (t) => {
  const github = await startGitHub(t);
  const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end('Pending'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  t.onTestFinished(() => void site.close());
  const steps = [
    { action: 'LAUNCH', target: `http://127.0.0.1:${site.address().port}/` },
    { action: 'ASSERTION', target: 'text="Refunded"', state: 'VISIBLE' },
  ];
  const project = new Project({ 'order.case.yaml': { name: 'Order: "4471"?', steps } });
  await runAction(project, github);
  const [{ trace }] = project.results().results.cases[0].failures;
  const { id, files } = github.artifacts.find(({ name }) => name.startsWith('passk-traces-'));
  expect(Object.keys(files)).toEqual([trace]);
  expect(github.comments[0].body).toContain(
    `[\`${trace}\`](https://github.com/acme/shop/actions/runs/100/artifacts/${id})`,
  );
});
