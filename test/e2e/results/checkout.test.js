import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { freePort } from '../../support/ports.js';
import { caseFile, Project } from '../../support/project.js';
import { keep } from '../runbook/support.js';

/** Fails every n-th trial of a case, as its FAILS variable or fails.json in its folder says: `{ "case": n }`. */
const AGENT = `
  import { existsSync, readFileSync } from 'node:fs';
  import { createInterface } from 'node:readline';
  const fails = JSON.parse(process.env.FAILS ?? (existsSync('fails.json') ? readFileSync('fails.json', 'utf8') : '{}'));
  console.log('@@passk {"type":"ready"}');
  let turns = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    const turn = JSON.parse(line);
    if (fails.crash) process.exit(1);
    if (++turns === fails.interruptAt) {
      process.kill(process.ppid, 'SIGINT');
      continue;
    }
    const text = turn.trial % fails[turn.case] === 0 ? 'bad' : 'good';
    console.log('@@passk ' + JSON.stringify({ type: 'done', text, usage: { inputTokens: 1, outputTokens: 0 } }));
  }
`;
const agent = (fields) => ({ command: [process.execPath, 'agent.mjs'], reuse: true, ...fields });
const asks = (name, fields) => ({
  name,
  ...fields,
  steps: [
    { action: 'SEND_USER_MESSAGE', message: 'hi' },
    { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'good' }] },
  ],
});
const tree = (folder, fails, config = {}, cases = [asks('a'), asks('b')]) => ({
  [`${folder}/passk.yaml`]: { agent: agent(), errorRetries: 0, ...config },
  [`${folder}/agent.mjs`]: AGENT,
  [`${folder}/fails.json`]: fails,
  [`${folder}/all.case.yaml`]: caseFile(...cases),
});
const FLAGS = ['--base-dir', 'base', '--gate', 'regression', '--concurrency', '1'];
const roundsOf = ({ comparison }) => comparison.rounds.map(({ name, regression }) => [name, regression]);
const extras = (project) => project.read('passk-results/comparison.jsonl').trim().split('\n').map(JSON.parse);

async function rebuilt(project, ...folders) {
  await project.cli(['report', ...folders, '--out', 'again']);
  return project.results('again').results;
}

test('a case that fell to a half is found in the third round, with figures from the screen alone', async () => {
  const project = new Project({ ...tree('.', { a: 2 }), ...tree('base', {}) });
  const { status, results, trials, stdout, summary } = await project.run(FLAGS);
  expect(status).toBe(1);
  expect(roundsOf(results)).toEqual([
    ['screen', false],
    ['triage', false],
    ['confirm', true],
  ]);
  expect(results.comparison).toMatchObject({ regressed: ['a'], trials: 60, commit: null });
  expect(results.cases.map(({ passed, failed }) => [passed, failed])).toEqual([
    [2, 3],
    [5, 0],
  ]);
  expect(trials).toHaveLength(10);
  const triage = extras(project).filter(({ round }) => round === 'triage');
  expect(triage.map(({ side }) => side[0]).join('')).toBe('hbbhhbbhhb');
  expect(stdout).toContain('confirm: both sides run again what fell: 1 variant, 40 more trials');
  expect(summary).toContain('run again: 10/20, base 20/20');
  expect(await rebuilt(project, 'passk-results')).toEqual(results);
});

test('an agent as flaky as the base passes, from a subfolder of a monorepo', async () => {
  const project = new Project({
    ...tree('head/apps/bot', { a: 2 }),
    ...tree('base/apps/bot', { a: 2 }),
    ...tree('base', {}),
  });
  const { status, results } = await project.run(['head/apps/bot', ...FLAGS]);
  expect([status, roundsOf(results)]).toEqual([0, [['screen', false]]]);
  expect(results.cases[0].versus).toMatchObject({ base: { passed: 2, scored: 5 }, alreadyFailing: true });
});

test('the agent is as the base declares it: in its config, its variables or its case', async () => {
  const side = (folder, FAILS) =>
    tree(
      folder,
      {},
      {
        agent: agent({ env: { FAILS } }),
        agents: { other: agent({ env: { FAILS: '{{F}}' } }) },
        variables: { F: FAILS },
      },
      [asks('a'), asks('b', { agent: 'other' }), asks('c', { agent: agent({ env: { FAILS } }) })],
    );
  const project = new Project({
    ...side('.', '{"a":1,"b":1,"c":1}'),
    ...side('base', '{}'),
    'new.case.yaml': asks('new', { agent: agent() }),
  });
  const { results } = await project.run(FLAGS);
  expect(results.cases.map(({ versus }) => versus.base?.passed)).toEqual([5, 5, 5, 0]);
  expect(results.notes).toEqual(['`new`: not compared, since the base has no such agent.']);
});

test.each([
  { title: 'does not start', files: { 'base/agent.mjs': 'process.exit(1)' }, note: 'the base could not run' },
  {
    title: 'crashes in every turn',
    files: { 'base/fails.json': { crash: true } },
    note: 'the base could not run',
  },
  {
    title: 'has a broken config',
    files: { 'base/passk.yaml': { agnet: 1 } },
    note: "the base's config has a mistake",
  },
  {
    title: 'lacks a variable',
    files: { 'base/passk.yaml': { agent: agent({ env: { X: '{{gone}}' } }) } },
    note: 'cannot be set up',
  },
])('a base that $title leaves the threshold in force', async ({ files, note }) => {
  const project = new Project({ ...tree('.', { a: 5 }), ...tree('base', {}), ...files });
  const { results } = await project.run(FLAGS);
  expect(results.reasons).toEqual(['a: 4 of 5 trials passed, under minPassRate 1']);
  expect(results.notes).toEqual([expect.stringContaining(note)]);
});

test('an app or agent at one address is not compared; with --base-var the base has its own server', async () => {
  const [PORT, other] = [await freePort(), await freePort()];
  const url = 'http://127.0.0.1:{{PORT}}';
  const config = {
    agent: { url },
    baseUrl: url,
    repeatCount: 5,
    variables: { PORT: String(PORT) },
    servers: [{ command: [process.execPath, 'app.mjs', '{{PORT}}'], url }],
  };
  const api = { name: 'api', steps: [{ action: 'API_REQUEST', url: '/', matchers: [{ contains: 'good' }] }] };
  const side = (folder, text) => ({
    ...tree(folder, {}, config, [asks('a'), api]),
    [`${folder}/app.mjs`]: `import { createServer } from 'node:http';
      createServer((_, reply) => reply.setHeader('content-type', 'application/json').end('{"text":"${text}"}'))
        .listen(process.argv[2], '127.0.0.1');`,
  });
  const project = new Project({ ...side('.', 'bad'), ...side('base', 'good') });
  const same = await project.run(FLAGS);
  expect([same.status, same.results.comparison.tested]).toEqual([1, 0]);
  expect(same.results.notes).toEqual([
    expect.stringContaining('same agent'),
    expect.stringContaining('same app'),
  ]);
  const { results, trials } = await project.run([...FLAGS, '--trace', 'on', '--base-var', `PORT=${other}`]);
  expect([trials, extras(project)].map((records) => records.filter(({ trace }) => trace).length)).toEqual([
    5, 0,
  ]);
  expect([results.comparison.regressed, results.notes]).toEqual([['a', 'api'], []]);
});

test("the base's trials neither overwrite an exported file nor record a golden", async () => {
  const { steps } = asks('a');
  const cases = [{ name: 'a', repeatCount: 1, steps: [...keep('side', '{{SIDE}}'), ...steps] }];
  const project = new Project({ ...tree('.', { a: 1 }, {}, cases), ...tree('base', {}) });
  await project.run([...FLAGS, '--record-golden', '--var', 'SIDE=head', '--base-var', 'SIDE=base']);
  expect(extras(project).find(({ side }) => side === 'base').outcome).toBe('passed');
  expect(project.read('side.json')).toContain('head');
  expect(project.has('all.golden.json')).toBe(false);
});

test('a checkout gives its commit, and is not compared while it is the commit under test', async () => {
  const project = new Project(tree('.', { a: 5 }));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: project.folder,
      encoding: 'utf8',
    });
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'Start');
  git('clone', '-q', '.', 'base');
  const same = await project.run(FLAGS);
  expect([same.status, same.results.notes]).toEqual([1, [expect.stringContaining('the commit under test')]]);
  project.write({ 'fails.json': { a: 6 } });
  const { status, results } = await project.run(FLAGS);
  expect([status, results.comparison.commit]).toEqual([0, git('rev-parse', 'HEAD').trim()]);
});

test.each([
  [['--base-dir', 'gone'], 'there is no folder gone'],
  [['--base-dir', '.'], 'compared with itself'],
  [['--base-var', 'A=1'], 'no effect without base-dir'],
])('%j is refused', async (flags, message) => {
  const { status, stderr } = await new Project(tree('.', {})).cli(['run', ...flags]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a shard goes on after its own alarm, and the merged report pools the rounds', async () => {
  const project = new Project({ ...tree('.', { a: 1, b: 2 }), ...tree('base', {}) });
  for (const i of [1, 2]) await project.cli(['run', ...FLAGS, '--shard', `${i}/2`, '--out', `shards/${i}`]);
  const { comparison, verdict } = await rebuilt(project, 'shards');
  expect([verdict, comparison.regressed]).toEqual(['failed', ['a', 'b']]);
  expect(comparison.rounds[2].rows.map(({ name }) => name)).toEqual(['a', 'b']);
});

test.each([
  { title: 'the screen', interruptAt: 3, shard: [] },
  { title: 'triage', interruptAt: 13, shard: [] },
  { title: 'a shard', interruptAt: 8, shard: ['--shard', '1/2'] },
])('a run interrupted in $title is inconclusive, and is rebuilt alike', async ({ interruptAt, shard }) => {
  const project = new Project({ ...tree('.', { a: 5 }), ...tree('base', { interruptAt }) });
  const { results } = await project.run([...FLAGS, ...shard]);
  expect([results.verdict, results.stopped]).toEqual(['inconclusive', expect.any(String)]);
  if (shard.length === 0) return expect(await rebuilt(project, 'passk-results')).toEqual(results);
  await project.cli(['run', ...FLAGS, '--shard', '2/2', '--out', 'second']);
  const merged = await rebuilt(project, 'passk-results', 'second');
  expect([merged.verdict, merged.cases[0]]).toEqual(['inconclusive', results.cases[0]]);
  expect(merged.comparison.rounds[1].rows).toEqual(results.comparison.rounds[1].rows);
});

test("the base's trials and later rounds spend the budget", async () => {
  const project = new Project({ ...tree('.', { a: 5 }, { budget: { maxTokens: 22 } }), ...tree('base', {}) });
  const { status, results } = await project.run(FLAGS);
  expect([status, results.comparison.trials]).toEqual([3, 12]);
  expect(results.stopped).toContain('budget.maxTokens');
});

test("the base's own cases show what is new, edited, removed and loosened", async () => {
  const mocks = (name) => ({
    name,
    steps: [{ action: 'MOCK_TOOL_RESPONSE', tool: 't', handler: `./${name}.mjs#t` }, ...asks(name).steps],
  });
  const golden = (tool) => ({ version: 1, trajectories: { golden: [{ tool }], same: [] } });
  const fails = { same: 2, moved: 2, added: 1, edited: 2, golden: 2, handler: 2, imports: 2 };
  const common = [mocks('same'), mocks('handler'), mocks('imports'), asks('golden')];
  const until = '2999-01-01';
  const project = new Project({
    ...tree('.', fails, {}, [
      ...common,
      asks('added'),
      asks('edited', { context: { a: 1 } }),
      asks('lowered', { minPassRate: 0.5 }),
      asks('hidden', { quarantine: { reason: 'r', until } }),
    ]),
    ...tree('base', fails, {}, [
      ...common,
      ...['edited', 'lowered', 'hidden', 'moved', 'gone'].map((name) => asks(name)),
    ]),
    'sub/moved.case.yaml': asks('moved'),
    'base/slow.case.yaml': asks('slow', { tags: ['slow'] }),
    'all.golden.json': golden('ours'),
    'base/all.golden.json': golden('theirs'),
    'same.mjs': 'export const t = () => 1;',
    'base/same.mjs': 'export const t = () => 1;',
    'handler.mjs': 'export const t = () => 2;',
    'base/handler.mjs': 'export const t = () => 1;',
    'imports.mjs': "export { t } from './shop.mjs';",
    'base/imports.mjs': "export { t } from './shop.mjs';",
    'shop.mjs': 'export const t = () => 2;',
    'base/shop.mjs': 'export const t = () => 1;',
  });
  const { results, summary } = await project.run([...FLAGS, '--exclude-tag', 'slow']);
  expect(results.reasons).toEqual([expect.stringMatching(/^added: .* more often than it fails/)]);
  expect(summary).toContain('1 new · 4 edited · 1 removed · 6 already failing');
  for (const words of ['golden was edited', 'lowered from 1 to 0.5', `until ${until}`, '`gone`: removed'])
    expect(summary).toContain(words);
  expect(await rebuilt(project, 'passk-results')).toEqual(results);
  const part = await project.run(['sub', ...FLAGS]);
  expect([part.status, part.results.comparison.removed]).toEqual([0, []]);
});

test('failing every trial is not excused by a base that passes nothing, or that fails on our config', async () => {
  const wants = {
    name: 'a',
    steps: [asks('a').steps[0], { action: 'ASSERT_OUTPUT', matchers: [{ contains: '{{WORD}}' }] }],
  };
  const side = (folder, WORD, fails) =>
    tree(folder, fails, { variables: { WORD } }, [wants, asks('b'), asks('c')]);
  const project = new Project({ ...side('.', 'typo', { b: 1 }), ...side('base', 'good', { b: 1 }) });
  const { results } = await project.run(FLAGS);
  expect(results.reasons).toEqual(['a: 0 of 5 trials passed, under minPassRate 1']);
  expect(results.notes).toEqual([expect.stringMatching(/^`a`: held .* this change's server or config/)]);
  project.write({ ...side('.', 'good', { b: 1 }), 'base/fails.json': { a: 1, b: 1, c: 1 } });
  const down = await project.run(FLAGS);
  expect(down.results.reasons).toEqual(['b: 0 of 5 trials passed, under minPassRate 1']);
  expect(down.results.notes).toEqual([expect.stringContaining('passed no trial of any case')]);
});
