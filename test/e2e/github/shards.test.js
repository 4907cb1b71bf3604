import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { TOKENS } from '../../support/github-server.js';
import { Project } from '../../support/project.js';
import { scriptedProject, tell } from '../../support/scripted.js';
import { greeting, pushed, RED, threeCases } from './suite.js';

const SHARDS = ['1/3', '2/3', '3/3'];

async function report(github, { inputs, env } = {}) {
  const project = new Project();
  const options = { inputs: { mode: 'report', ...inputs }, env: { GITHUB_JOB: 'report', ...env } };
  return { project, ...(await runAction(project, github, options)) };
}

test.concurrent("three shards make one comment, against main's shards, and a re-run replaces its shard", async (t) => {
  const github = await startGitHub(t);
  github.addRun({ id: 10 });
  await Promise.all(SHARDS.map((shard) => runAction(threeCases(), github, pushed(10, { shard }))));
  const shards = await Promise.all(
    SHARDS.map((shard) => runAction(threeCases(), github, { inputs: { ...RED, shard } })),
  );
  expect(shards.map(({ status }) => status).sort()).toEqual([0, 0, 1]);
  expect(github.comments).toEqual([]);

  const first = await report(github);
  const merged = github.artifacts.at(-1);
  expect(first).toMatchObject({ status: 1, warnings: [] });
  expect(first.outputs).toMatchObject({
    verdict: 'failed',
    'pass-k': String(2 / 3),
    'comment-url': github.comments[0].html_url,
    'artifact-url': expect.stringMatching(`/runs/100/artifacts/${merged.id}$`),
  });
  expect(JSON.parse(Buffer.from(merged.files['results.json']))).toMatchObject({
    totals: { trials: 15 },
    comparison: { regressed: ['Greets'] },
  });

  const env = { GITHUB_RUN_ATTEMPT: '2' };
  const shard = SHARDS[shards.findIndex(({ status }) => status === 1)];
  await runAction(threeCases(), github, { inputs: { shard }, env });
  expect(await report(github, { env })).toMatchObject({ status: 0, outputs: { 'pass-k': '1' } });
  expect(github.comments).toMatchObject([{ body: expect.stringMatching(/✅.*latest attempt/s) }]);
});

test.concurrent('no artifacts, a missing shard, a doubled one and a missing permission are not green', async (t) => {
  const github = await startGitHub(t);
  const expectRed = async (verdict, words, options) => {
    expect(await report(github, options)).toMatchObject({ status: 1, outputs: { verdict } });
    expect(github.comments).toMatchObject([{ body: expect.stringContaining(words) }]);
  };
  await expectRed('inconclusive', 'uploaded none', { inputs: { gate: 'off' } });
  await runAction(threeCases(), github, { inputs: { shard: '1/2' } });
  await expectRed('inconclusive', 'shard 2 of 2');
  await expectRed('inconclusive', 'actions: read', { inputs: { 'github-token': TOKENS.noActions.token } });
  await runAction(greeting(), github, { inputs: { shard: '1/2' } });
  await expectRed('invalid', 'several steps');
});

test.concurrent('a cancelled shard uploads the trials that it has', async (t) => {
  const github = await startGitHub(t);
  const done = { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'done' }] };
  const project = scriptedProject([
    { name: 'Quick', repeatCount: 1, steps: [tell({ say: 'done' }), done] },
    { name: 'Slow', repeatCount: 1, steps: [tell({ sleep: 100_000 }), done] },
  ]);
  const running = runAction(project, github, { inputs: { shard: '1/1' } });
  const log = 'passk-results/trials.jsonl';
  await expect.poll(() => project.has(log) && project.read(log), { timeout: 60_000 }).toContain('Quick');
  running.child.kill('SIGINT');
  expect((await running).status).toBe(1);
  const step = await report(github);
  expect(step).toMatchObject({ status: 1, summary: expect.stringContaining('SIGINT') });
  expect(step.project.results().results).toMatchObject({ verdict: 'inconclusive', totals: { passed: 1 } });
});

test.concurrent("each trace links to its own shard's artifact", async (t) => {
  const github = await startGitHub(t);
  const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end('Pending'));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  t.onTestFinished(() => void site.close());
  const steps = [
    { action: 'LAUNCH', target: `http://127.0.0.1:${site.address().port}/` },
    { action: 'ASSERTION', target: 'text="Refunded"', state: 'VISIBLE' },
  ];
  const project = new Project({
    'passk.yaml': { stepTimeoutMs: 3000 },
    'a.case.yaml': { name: 'A', steps },
    'b.case.yaml': { name: 'B', steps },
  });
  await Promise.all(
    [1, 2].map((i) => runAction(project, github, { inputs: { shard: `${i}/2`, out: `${i}` } })),
  );
  await report(github);
  const traces = github.artifacts.filter(({ name }) => name.startsWith('passk-traces-'));
  expect(traces).toHaveLength(2);
  for (const { id, files } of traces) {
    const url = `https://github.com/acme/shop/actions/runs/100/artifacts/${id}`;
    expect(github.comments[0].body).toContain(`[\`${Object.keys(files)}\`](${url})`);
  }
});

test.concurrent("shards run against a checkout, and the report names what the base's cases had", async (t) => {
  const github = await startGitHub(t);
  const cases = threeCases();
  const names = ['passk.yaml', 'greet.case.yaml', 'more.case.yaml'];
  const project = new Project(
    Object.fromEntries(
      ['head', 'base'].flatMap((side) => names.map((name) => [`${side}/${name}`, cases.read(name)])),
    ),
  );
  project.write({ 'base/old.case.yaml': cases.read('greet.case.yaml').replace('Greets', 'Bows') });
  const inputs = {
    ...RED,
    'working-directory': 'head',
    'base-dir': '../base',
    'base-var': 'WORD=hello',
    gate: 'off',
  };
  for (const shard of ['1/2', '2/2']) await runAction(project, github, { inputs: { ...inputs, shard } });
  expect(await report(github, { inputs: { gate: 'regression' } })).toMatchObject({ status: 1, warnings: [] });
  expect(github.comments[0].body).toMatch(/base checkout.*1 removed.*Greets.*regressed.*`Bows`: removed/s);
});
