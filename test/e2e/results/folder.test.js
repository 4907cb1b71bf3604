// A results folder is one run's at a time, and only passk's own files in it are replaced.
import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { Project } from '../../support/project.js';

const NAMES = [
  'plan.json',
  'trials.jsonl',
  'comparison.jsonl',
  'results.json',
  'summary.md',
  'junit.xml',
  'report.html',
];
const MINE = {
  'plan.json': '{"version":1,"tier":"gold"}',
  'trials.jsonl': '{"variant":"A","clicks":3}\n',
  'comparison.jsonl': '',
  'results.json': '{"version":1,"verdict":"ok"}',
  'summary.md': '### Notes on passk: none\n',
  'junit.xml': '<?xml version="1.0"?>\n<testsuites name="jest tests" tests="1"/>',
  'report.html': '<!doctype html><title>Coverage</title>',
};
/** Answers once the file that HOLD names exists, after writing the one that WRITE names. */
const AGENT = `
  import { existsSync, writeFileSync } from 'node:fs';
  import { setTimeout as sleep } from 'node:timers/promises';
  export default async () => {
    const { HOLD, WRITE } = process.env;
    writeFileSync(new URL('started', import.meta.url), '');
    if (WRITE) writeFileSync(WRITE, 'mine');
    while (HOLD && !existsSync(HOLD)) await sleep(50);
    return HOLD ? 'wrong' : 'right';
  };`;
const FILES = {
  'passk.yaml': { agent: { module: 'agent.mjs' }, repeatCount: 1 },
  'agent.mjs': AGENT,
  'a.case.yaml': {
    name: 'a',
    steps: [
      { action: 'SEND_USER_MESSAGE', message: 'go' },
      { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'right' }] },
    ],
  },
};

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const contents = (project, folder) =>
  Object.fromEntries(
    readdirSync(project.path(folder)).map((name) => [name, project.read(`${folder}/${name}`)]),
  );
const refused = (text) => ({ status: 2, stderr: expect.stringContaining(text) });

async function heldRun(project) {
  const run = project.cli(['run'], { HOLD: project.path('go') });
  await expect.poll(() => project.has('started'), { timeout: 60_000 }).toBe(true);
  return { run };
}

test("run, report and the Action refuse to replace the user's files", async (t) => {
  const project = new Project({ ...FILES, ...under('mine', MINE) });
  await project.run();
  const ran = await project.cli(['run', '--out', 'mine']);
  for (const name of NAMES) expect(ran).toMatchObject(refused(`mine/${name}`));
  expect(await project.cli(['report', 'passk-results', '--out', 'mine'])).toMatchObject(
    refused('passk did not write'),
  );
  const { status, errors } = await runAction(project, await startGitHub(t), { inputs: { out: 'mine' } });
  expect([status, errors[0].message]).toEqual([1, expect.stringContaining('passk did not write')]);
  expect(contents(project, 'mine')).toEqual(MINE);
});

test("in passk's own folder, only its own files are replaced", async () => {
  const others = { 'plan.json.tmp': 'mine', 'traces/checkout-20240131-1.zip': 'mine' };
  const project = new Project({ ...FILES, ...under('passk-results', others) });
  await project.run();
  await project.run();
  for (const name of Object.keys(others)) expect(project.read(`passk-results/${name}`)).toBe('mine');
  project.write({ 'passk-results/junit.xml': MINE['junit.xml'] });
  const { results } = project.results();
  for (const args of [['run'], ['report', 'passk-results']])
    expect(await project.cli(args)).toMatchObject(refused('replace passk-results/junit.xml, which'));
  expect([project.read('passk-results/junit.xml'), project.results().results]).toEqual([
    MINE['junit.xml'],
    results,
  ]);
});

test('a file that appears during the run is kept', async () => {
  const project = new Project(FILES);
  const { status, stdout } = await project.cli(['run'], { WRITE: project.path('passk-results/summary.md') });
  expect([status, project.read('passk-results/summary.md')]).toEqual([3, 'mine']);
  expect(stdout).toContain('passk did not write');
});

test("the results of format 1, and what a killed run leaves, are passk's own", async () => {
  const stored = ['plan.json', 'trials.jsonl', 'results.json'].map((name) => [
    name,
    readFileSync(new URL(`../../fixtures/format-1/results/${name}`, import.meta.url)),
  ]);
  const project = new Project({
    ...FILES,
    ...under('passk-results', {
      ...Object.fromEntries(stored),
      'comparison.jsonl': '',
      'summary.md': '### ✅ passk: 1 case passed\n',
      'junit.xml': '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="passk" tests="1"',
      'report.html':
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8"/><title>passk: 1 case passed',
    }),
  });
  expect((await project.run()).failures).toEqual({ a: [] });
});

test('a run against a base checkout can be repeated in its folder', async () => {
  const project = new Project({ ...under('head', FILES), ...under('base', FILES) });
  for (const _ of [1, 2]) expect((await project.run(['head', '--base-dir', 'base'])).status).toBe(0);
  expect(project.read('passk-results/comparison.jsonl')).toContain('"side":"base"');
});

test('a report into a link to its own folder keeps the trials', async () => {
  const project = new Project(FILES);
  const { trials } = await project.run();
  symlinkSync(project.path('passk-results'), project.path('link'), 'junction');
  expect((await project.cli(['report', 'passk-results', '--out', 'link'])).status).toBe(0);
  expect(project.results().trials).toEqual(trials);
});

test('a folder in use is refused to a second run and to a report', async () => {
  const project = new Project(FILES);
  const { run } = await heldRun(project);
  const others = await Promise.all([project.cli(['run']), project.cli(['report', 'passk-results'])]);
  project.write({ go: '' });
  expect((await run).status).toBe(1);
  for (const other of others) expect(other).toMatchObject(refused('another run is using passk-results'));
  expect(project.results().trials).toMatchObject([{ outcome: 'failed' }]);
  expect(project.has('passk-results/.passk-lock')).toBe(false);
});

test('a killed run does not keep the next one out', async () => {
  const project = new Project(FILES);
  const { run } = await heldRun(project);
  run.child.kill('SIGKILL');
  project.write({ go: '' });
  await run;
  expect((await project.run()).status).toBe(0);
});

test('a run that loses its folder stops, and writes no more into it', async () => {
  const project = new Project(FILES);
  const { run } = await heldRun(project);
  rmSync(project.path('passk-results/.passk-lock'), { recursive: true });
  expect(await run).toMatchObject({ status: 3, stdout: expect.stringContaining('taken by another run') });
  expect(project.has('passk-results/results.json')).toBe(false);
});
