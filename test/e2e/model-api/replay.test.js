import { cpSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { pullRequestEvent, TOKENS } from '../../support/github-server.js';
import { caseFile } from '../../support/project.js';
import { pushed } from '../github/suite.js';
import { startProvider } from './provider.js';
import { DONE, KEY, KEYS, LOOKUP, modelProject, ONE_AT_A_TIME, say, WAYS } from './support.js';

const AGAINST = ['--baseline', 'base', ...ONE_AT_A_TIME];
const NO_KEYS = Object.fromEntries(Object.keys(KEYS).map((name) => [name, '']));
const lookup = (name, fields) => ({
  name,
  steps: [LOOKUP, say(`${name} {{trial.id}}: use lookup`), DONE],
  ...fields,
});
const replayed = ({ results }) => results.cases.map((result) => result.replayed);

test('every format replays with the provider stopped and no key, faults too', async () => {
  const provider = await startProvider();
  const faults = [
    { tool: 'lookup', modes: ['HTTP_500'], expectRecovery: { maxToolCalls: 1 } },
    { model: true, modes: ['PARTIAL_RESULT'], onCall: 2, expectRecovery: { maxToolCalls: 2 } },
  ];
  const cases = [
    ...WAYS.map(({ title, ...context }) => lookup(title, { context })),
    lookup('faulted', { faults }),
  ];
  const project = modelProject(provider, cases);
  await project.run(ONE_AT_A_TIME, KEYS);
  cpSync(project.path('passk-results'), project.path('base'), { recursive: true });
  provider.stop();
  const run = await project.run(AGAINST, NO_KEYS);
  expect(replayed(run)).toEqual(Array(11).fill(true));
  expect(run).toMatchObject({
    status: 0,
    results: { totals: { usage: { inputTokens: 0, outputTokens: 0 } } },
  });
  expect(run.summary).toContain('11 replayed · 0 live trials');
});

describe('against a recorded base', () => {
  const judged = (inlineRubric) => ({
    name: 'judged',
    steps: [say('hello'), { action: 'EXPECT_RESPONSE', inlineRubric }],
  });
  const CASES = [lookup('steady'), lookup('flaky'), judged('Is kind.')];
  let provider;
  let base;
  let flakyAnswers = 0;

  beforeAll(async () => {
    provider = await startProvider(({ body }) => {
      if (body.includes('You grade')) return { text: '{"reason":"fine","pass":true}' };
      return /flaky.*"tool"/.test(body) && flakyAnswers++ % 5 === 1 ? { text: 'oops' } : undefined;
    });
    base = newProject();
    await base.run(['--update-history', ...ONE_AT_A_TIME], KEYS);
  });
  afterAll(() => provider.stop());

  function newProject(cases = CASES) {
    const judge = {
      provider: 'openai-compatible',
      model: 'judge',
      baseUrl: provider.url,
      apiKey: '${SECRET:OPENAI_API_KEY}',
    };
    const project = modelProject(provider, cases, { repeatCount: undefined, judge });
    if (base) cpSync(base.path('passk-results'), project.path('base'), { recursive: true });
    return project;
  }

  async function run(env, { cases, args = [], project = newProject(cases) } = {}) {
    const before = provider.requests.length;
    return {
      ...(await project.run([...AGAINST, ...args], env)),
      project,
      requests: provider.requests.length - before,
    };
  }

  test('an unchanged agent asks no model, not even the judge, and its flakiness cannot fail it', async () => {
    const unchanged = await run(KEYS);
    expect(unchanged).toMatchObject({
      status: 0,
      requests: 0,
      results: { totals: { trials: 9, failed: 1, followUps: 0 } },
    });
    expect(replayed(unchanged)).toEqual([true, true, true]);
    await unchanged.project.cli(['report', 'passk-results', '--out', 'again']);
    expect(unchanged.project.results('again').results).toEqual(unchanged.results);
  });

  test('an edited prompt runs live, and the comment shows the edit once', async () => {
    const edited = await run({ ...KEYS, PROMPT: 'Be curt.' });
    expect(replayed(edited)).toEqual([false, false, false]);
    expect(edited.trials.some((trial) => trial.replayed)).toBe(false);
    expect(edited.summary.match(/What the model saw differently.*?```\n/gs)).toEqual([
      expect.stringMatching(/system prompt, in 3 variants\s+```diff\n- Be kind.\n\+ Be curt.\n```/),
    ]);
  });

  test('a bug in code alone is caught, and a changed tool result or rubric runs live', async () => {
    expect(await run({ ...KEYS, SUFFIX: '!' }, { args: ['--grep', 'steady'] })).toMatchObject({
      status: 1,
      results: { cases: [{ replayed: false }] },
    });
    const changed = await run({ ...KEYS, EXTRA: '2020-01-01' }, { cases: [CASES[0], judged('Is brief.')] });
    expect(replayed(changed)).toEqual([false, false]);
    expect(changed.results.modelChanges).toMatchObject([{ part: 'conversation', variants: ['steady'] }]);
  });

  test.for([
    ['no key', NO_KEYS, [], '`OPENAI_API_KEY`, and was not replayed'],
    ['replay only', KEYS, ['--replay', 'only'], '`replay` is `only`'],
  ])('with %s, what cannot be replayed is inconclusive and never sent', async ([, env, args, words]) => {
    const cases = [...CASES, lookup('added')];
    const ended = await run(env, { cases, args });
    expect(ended).toMatchObject({
      status: 3,
      requests: 0,
      results: { reasons: [expect.stringContaining(words)] },
    });
    expect(replayed(ended)).toEqual([true, true, true, false]);
  });

  test('more trials than were recorded, a real write, `off` and a base run are live', async () => {
    const write = { action: 'API_REQUEST', method: 'POST', url: `${provider.url}/orders` };
    const cases = [lookup('steady', { repeatCount: 4 }), { ...CASES[2], steps: [write, ...CASES[2].steps] }];
    expect(replayed(await run(KEYS, { cases }))).toEqual([false, false]);
    expect(replayed(await run(KEYS, { args: ['--replay', 'off', '--grep', 'steady'] }))).toEqual([false]);
    const filtered = await run(KEYS, { args: ['--update-history', '--grep', 'steady'] });
    expect(replayed(filtered)).toEqual([false]);
    const { variants } = JSON.parse(filtered.project.read('passk-results/recordings.json'));
    expect(variants.map(({ name }) => name).sort()).toEqual(['flaky', 'judged', 'steady']);
  });

  test.for([
    ['cut short', (text) => text.slice(0, 200)],
    ['of a later version', (text) => text.replace('"version":1', '"version":2')],
    ['altered', (text) => text.replaceAll(/"data":".{8}/g, '"data":"AAAAAAAA')],
  ])('a recording that is %s means a live run', async ([, damage]) => {
    const project = newProject([CASES[0]]);
    project.write({ 'base/recordings.json': damage(project.read('base/recordings.json')) });
    expect(await run(KEYS, { project })).toMatchObject({
      status: 0,
      results: { cases: [{ replayed: false }] },
    });
  });
});

test('a reply that holds a secret is not recorded, even in pieces', async (t) => {
  const provider = await startProvider(() => ({ text: KEY }));
  t.onTestFinished(provider.stop);
  const steps = [say('hello'), { action: 'ASSERT_OUTPUT', matchers: [{ regex: '.' }] }];
  const project = modelProject(provider, [{ name: 'a', context: { stream: true }, steps }]);
  expect((await project.run([], KEYS)).status).toBe(0);
  expect(project.has('passk-results/recordings.json')).toBe(false);
});

test("after a push, a fork's pull request is green with no key", async (t) => {
  const [github, provider] = [await startGitHub(t), await startProvider()];
  const project = modelProject(provider, [], { repeatCount: undefined });
  project.write({ 'all.case.yaml': caseFile(lookup('steady')) });
  github.addRun({ id: 10 });
  const push = pushed(10, { concurrency: '1' });
  expect((await runAction(project, github, { ...push, env: { ...push.env, ...KEYS } })).status).toBe(0);
  provider.stop();
  const inputs = { 'github-token': TOKENS.readOnly.token, comment: 'never', concurrency: '1' };
  const fork = await runAction(project, github, {
    event: pullRequestEvent({ fork: true }),
    inputs,
    env: NO_KEYS,
  });
  expect(fork).toMatchObject({ status: 0, summary: expect.stringContaining('1 replayed') });
});
