import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { coinCase, coinProject } from '../../support/coins.js';
import { caseFile } from '../../support/project.js';

const NAMES = ['refund', 'flaky', 'steady'];
const BASE = ['--baseline', 'base', '--concurrency', '1'];

/** A project whose folder `base` has a history of format version 1: 30 outcomes a case, of which `flaky` passed 22. */
function withHistory(config) {
  const project = coinProject(NAMES, config);
  cpSync('test/fixtures/history-1', project.path('base'), { recursive: true });
  return project;
}

const caseOf = ({ results }, name) => results.cases.find((result) => result.name === name);

describe.concurrent('the gate', () => {
  test('runs three trials of a steady case, and more of one that surprises', async () => {
    const project = withHistory();
    const run = await project.run(BASE, { refund: 'PF' });
    expect(run).toMatchObject({
      status: 1,
      results: { gate: 'regression', comparison: { regressed: ['refund'] } },
    });
    expect(caseOf(run, 'steady')).toMatchObject({
      passed: 3,
      followUps: { passed: 0, failed: 0 },
      history: { passed: 30, scored: 30 },
    });
    expect(caseOf(run, 'refund')).toMatchObject({ passed: 2, failed: 1, passK: { estimate: 0 } });
    expect(caseOf(run, 'refund').followUps.failed).toBeGreaterThan(0);
    expect(run.stdout).toContain('follow-up: the gate needs more evidence: 1 variant, 3 more trials');
    expect(project.has('passk-results/history.json')).toBe(false);

    await project.cli(['report', 'passk-results', '--out', 'again']);
    expect(project.results('again').results).toEqual(run.results);
    const regraded = await project.cli(['regrade', 'passk-results', '--out', 'regraded']);
    expect(regraded.status).toBe(1);
    expect(project.results('regraded').results.comparison.regressed).toEqual(['refund']);
  });

  test('keeps the history of its results folder, and goes on from it', async () => {
    const project = withHistory();
    const before = project.read('base/history.json');
    await project.cli(['run', '--out', 'base', '--repeat-count', '1']);
    expect(project.read('base/history.json')).toBe(before);
    await project.cli(['run', '--out', 'base', '--update-history']);
    const { variants } = JSON.parse(project.read('base/history.json'));
    expect(variants.map(({ outcomes }) => outcomes.length)).toEqual([33, expect.any(Number), 33]);
  });

  test('is the threshold with no base, under a minPassRate in passk.yaml, and when asked', async () => {
    const env = { flaky: 'PFPPP' };
    const project = withHistory();
    const alone = await project.run([], env);
    expect(alone).toMatchObject({ status: 1, results: { gate: 'threshold', totals: { trials: 15 } } });
    expect(alone.summary).toContain('every trial must pass until the base branch has run');
    expect((await project.run(BASE, env)).status).toBe(0);
    expect(await project.run([...BASE, '--gate', 'threshold'], env)).toMatchObject({
      status: 1,
      results: { totals: { trials: 15, followUps: 0 } },
    });
    project.write({ 'passk.yaml': `${project.read('passk.yaml')}minPassRate: 0.9\n` });
    expect(await project.run(BASE, env)).toMatchObject({ status: 1, results: { gate: 'threshold' } });
  });

  test("keeps an edited case's history, holds a new case to its lead, and a case to its own minPassRate", async () => {
    const project = withHistory();
    const edited = coinCase('flaky', { context: { edited: true } });
    project.write({ 'all.case.yaml': caseFile(edited, coinCase('steady'), coinCase('added')) });
    const run = await project.run(BASE, { flaky: 'PFPPP', added: 'PFP' });
    expect(run).toMatchObject({ status: 0, results: { comparison: { removed: ['refund'] } } });
    expect(caseOf(run, 'flaky')).toMatchObject({ versus: { change: 'edited' }, history: { scored: 30 } });
    expect((await project.run(BASE, { added: 'PFF' })).results.reasons).toEqual([
      expect.stringContaining('added'),
    ]);
    project.write({ 'all.case.yaml': caseFile({ ...edited, minPassRate: 0.9 }, coinCase('steady')) });
    expect((await project.run(BASE, { flaky: 'PFPPP' })).status).toBe(1);
  });

  test('flags a changed historyKey, which starts the history afresh', async () => {
    const project = withHistory();
    project.write({ 'passk.yaml': `${project.read('passk.yaml')}historyKey: cheaper-model\n` });
    const run = await project.run(BASE, { refund: 'PFP' });
    expect(run.status).toBe(0);
    expect(caseOf(run, 'refund').history).toBeNull();
    expect(run.summary).toMatch(/⚠️.*historyKey/);
  });

  test('is red where no trial passes, though none did on the base', async () => {
    const env = { refund: 'X', flaky: 'X', steady: 'X' };
    const project = coinProject(NAMES);
    await project.cli(['run', '--repeat-count', '5', '--out', 'base', '--concurrency', '1'], env);
    const run = await project.run(BASE, env);
    expect(run).toMatchObject({ status: 1, results: { reasons: ['no gated trial passed at all'] } });
  });

  test('is inconclusive where the budget ends while a variant is open', async () => {
    const project = withHistory();
    project.write({ 'passk.yaml': `${project.read('passk.yaml')}budget: { maxTokens: 1000 }\n` });
    expect((await project.run(BASE, { refund: 'PFP' })).results.verdict).toBe('inconclusive');
  });

  test('keeps the history of a baseline that is also the --out folder', async () => {
    const project = withHistory();
    const run = () => project.cli(['run', ...BASE, '--out', 'base'], { refund: 'F' });
    expect([(await run()).status, (await run()).status]).toEqual([1, 1]);
    expect(project.read('base/history.json')).toBe(withHistory().read('base/history.json'));
  });

  test.for([
    ['passes nothing', 1, 'agent.mjs', "'done'", "'broken'"],
    ['had another case', 1, 'all.case.yaml', 'message: refund', 'message: refund please'],
    ['fails that case alone', 0, 'agent.mjs', '', ''],
  ])(
    'against a checkout that %s, a case that always fails exits with %d',
    async ([, status, file, from, to]) => {
      const project = withHistory();
      for (const name of ['passk.yaml', 'all.case.yaml', 'agent.mjs'])
        project.write({
          [`old/${name}`]: name === file ? project.read(name).replace(from, to) : project.read(name),
        });
      expect((await project.run([...BASE, '--base-dir', 'old'], { refund: 'F' })).status).toBe(status);
    },
  );

  test.for([
    ['regressed', 1, 'process.env[message]', '({})[message]'],
    ['model drift', 0, '', ''],
  ])('with a checkout too, reports a fall as %s', async ([words, status, from, to]) => {
    const project = withHistory();
    const files = ['passk.yaml', 'all.case.yaml'].map((name) => [`old/${name}`, project.read(name)]);
    project.write({
      ...Object.fromEntries(files),
      'old/agent.mjs': project.read('agent.mjs').replace(from, to),
    });
    const run = await project.run([...BASE, '--base-dir', 'old'], { refund: 'PF' });
    expect(run).toMatchObject({ status, summary: expect.stringContaining(words) });
    expect(run.results.comparison.trials).toBe(60);
  });
});

test.concurrent('list estimates trials, tokens and cost, and runs nothing', async () => {
  const project = withHistory({ prices: { agent: { input: 1000, output: 0 } } });
  const { stdout } = await project.cli(['list', '--baseline', 'base']);
  expect(stdout).toMatch(/about 12 trials · 1.34k tokens.*\$1\.2/);
  expect(project.has('passk-results')).toBe(false);
});

test.concurrent.for([
  '{"version": 1, "vari',
  '{"version": 1, "createdAt": "2026-01-01T00:00:00.000Z", "variants": [{"name": "refund"}]}',
  '{"version": 99}',
  '',
])('the history %j is refused by name', async (text) => {
  const project = withHistory();
  project.write({ 'base/history.json': text });
  const { status, stderr } = await project.cli(['run', ...BASE]);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('history.json') });
});

test.concurrent('a history of format version 1 opens whole', async () => {
  const { results } = await withHistory().run(BASE);
  expect(results.cases.map(({ history }) => history)).toEqual([
    { passed: 30, scored: 30 },
    { passed: 22, scored: 30 },
    { passed: 30, scored: 30 },
  ]);
});
