import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { DIST, Project } from '../../support/project.js';
import { serve } from '../browser/site.js';

// Composed and decomposed accents, and what URLs, globs and shells give a meaning to.
const ODD = "é e\u0301 #1 %41% [a] (b) {c,d} !&'";
const FOLDER = `cases ${ODD}`;
const CASE = `${FOLDER}/${ODD}.case.yaml`;
const beside = (end) => `${FOLDER}/${ODD}${end}`;

let dist;
beforeAll(() => {
  dist = new Project().path(`${ODD}/dist`);
  cpSync(DIST, dist, { recursive: true });
});

/** Its folder is odd, and so is that of the passk that it runs. */
const oddProject = (files) => new Project(files, { name: ODD, dist });

/** `up` leads from the case to the root, with either kind of slash. */
const suite = (up) => ({
  'passk.yaml': { repeatCount: 1, tools: `${ODD}.tools.json` },
  [`${ODD}.tools.json`]: [{ name: 'pay', description: 'Pays.', inputSchema: { type: 'object' } }],
  [`${ODD}.agent.mjs`]: `
    export default async ({ toolUrl, message }) => {
      const body = JSON.stringify({ name: 'pay', args: { message } });
      return (await fetch(toolUrl, { method: 'POST', body })).text();
    };`,
  [`${ODD}.mjs`]:
    'export default (args, world) => world.said; export const pay = (args, world) => world.said;',
  [`${ODD}.csv`]: 'id\n7\n',
  [`${ODD}.world.json`]: { said: 'paid' },
  [`${ODD}.steps.yaml`]: [
    { action: 'MOCK_TOOL_RESPONSE', tool: 'pay', handler: `${ODD}.mjs` },
    { action: 'MOCK_TOOL_RESPONSE', tool: 'pay', handler: `${ODD}.mjs#pay` },
  ],
  [CASE]: {
    name: ODD,
    agent: { module: `${up}${ODD}.agent.mjs` },
    dataset: `${up}${ODD}.csv`,
    world: `${up}${ODD}.world.json`,
    steps: [
      { include: `${up}${ODD}.steps.yaml` },
      { action: 'SEND_USER_MESSAGE', message: 'order {{id}}' },
      { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'paid' }] },
      { action: 'ASSERT_TRAJECTORY' },
    ],
  },
});

test.each(['../', '..\\'])('every kind of file may have an odd name, and be reached by %s', async (up) => {
  const project = oddProject(suite(up));
  const recorded = await project.cli(['run', FOLDER, '--record-golden', '--out', ODD]);
  expect(recorded, recorded.stdout + recorded.stderr).toMatchObject({ status: 0 });
  expect(Object.keys(JSON.parse(project.read(beside('.golden.json'))).trajectories)).toEqual([
    `${ODD.normalize()} [7]`,
  ]);
  const { results } = await project.run(['--baseline', ODD]);
  expect(results.cases).toMatchObject([{ file: CASE, passed: 1, versus: { change: 'same' } }]);
});

test('`cases` in the config takes either kind of slash, and a folder by its plain name', async () => {
  const one = (name) => ({ name, steps: [{ action: 'LAUNCH', target: 'http://127.0.0.1/' }] });
  const project = oddProject({
    'passk.yaml': { cases: [FOLDER, 'evals\\web\\*.yaml', '.\\more\\**\\*.yaml', '!evals\\web\\draft.yaml'] },
    [CASE]: one('first'),
    'evals/web/a.yaml': one('second'),
    'evals/web/draft.yaml': one('draft'),
    'more/deep/b.yaml': one('third'),
  });
  const { stdout, stderr } = await project.cli(['list']);
  expect(stdout.match(/first|second|third|draft/g), stderr).toEqual(['first', 'second', 'third']);
});

test('a .gitignore holds in an odd folder, and cases are in the same order on every system', async () => {
  const one = (name) => ({ name, steps: [{ action: 'LAUNCH', target: 'http://127.0.0.1/' }] });
  const project = new Project({
    '.gitignore': 'skipped/\r\n',
    [`${FOLDER}/skipped/a.case.yaml`]: one('ignored'),
    // A slash sorts before a digit, and a backslash after it.
    [`${FOLDER}/a/a.case.yaml`]: one('first'),
    [`${FOLDER}/a2.case.yaml`]: one('second'),
  });
  spawnSync('git', ['init', '--quiet'], { cwd: project.folder });
  const { stdout, stderr } = await project.cli(['list', FOLDER]);
  expect(stdout.match(/first|second|ignored/g), stderr).toEqual(['first', 'second']);
});

test('init, doctor and the starter work in an odd folder', async () => {
  const project = oddProject();
  for (const args of [['init'], ['doctor'], ['run', '--repeat-count', '1']]) {
    const ended = await project.cli([...args, ODD]);
    expect(ended, ended.stdout + ended.stderr).toMatchObject({ status: 0 });
  }
});

test('the Action runs a browser in an odd folder, and its links and artifacts are whole', async (t) => {
  const [github, site] = [await startGitHub(t), await serve({ '/': '<h1>Shop</h1>' })];
  t.onTestFinished(site.close);
  const steps = [
    { action: 'LAUNCH', target: site.url },
    { action: 'VERIFY_TEXT', target: 'h1', value: 'Bank', timeoutMs: 100 },
  ];
  const project = oddProject({ [`${ODD}/${CASE}`]: { name: ODD, steps } });
  const inputs = { 'working-directory': ODD, path: FOLDER, out: `out ${ODD}` };
  const { outputs, errors, stdout } = await runAction(project, github, { inputs });
  expect(outputs, stdout).toMatchObject({
    verdict: 'failed',
    'results-path': expect.stringContaining(path.join(ODD, inputs.out)),
  });
  expect(errors).toContainEqual(expect.objectContaining({ file: `${ODD}/${CASE}` }));
  const [, link] = /\/blob\/e{40}\/(\S+?)#L\d/.exec(github.comments[0].body);
  expect(decodeURIComponent(link.replaceAll('\\', ''))).toBe(`${ODD}/${CASE}`);
  const uploaded = github.artifacts.flatMap(({ files }) => Object.keys(files));
  expect(uploaded).toEqual(expect.arrayContaining(['plan.json', expect.stringMatching(/^traces\/.*zip$/)]));
  const listed = await project.cli(['show-trace', `${ODD}/${inputs.out}`, 'no such name']);
  expect(listed.stdout).toMatch(/^ +traces\/e-e-1-41-.*-0\.zip$/m);
});
