// Verdicts must not depend on when things happen.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { caseFile, DIST, Project } from '../../support/project.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';
import { regrade, statusesOf } from './support.js';

const send = { action: 'SEND_USER_MESSAGE', message: 'go' };
const refund = mock('refund', { world: { write: { path: 'refunds', append: 1 } } });
const countOf = (bounds) => ({ action: 'EXPECT_TOOL_CALL_COUNT', tool: 'refund', ...bounds });

describe('a call after the answer', () => {
  const files = {
    'client.mjs': readFileSync(path.join(DIST, 'client.js')),
    // It refunds once more when its input ends, which is after its last answer.
    'agent.mjs': `
      import { AsyncResource } from 'node:async_hooks';
      import { tool } from './client.mjs';
      const refund = tool('refund', () => {});
      export default async () => {
        await refund();
        process.stdin.once('end', AsyncResource.bind(() => refund().catch(() => {})));
        return 'done';
      };`,
  };
  const caseWith = (reuse) => ({
    name: 'late',
    agent: { module: 'agent.mjs', reuse },
    repeatCount: 1,
    world: { refunds: [] },
    steps: [refund, send, countOf({ equals: 1 }), worldHas({ path: 'refunds', length: 1 })],
  });

  test('is seen by the checks after the last action', async () => {
    const { failures } = await new Project({ ...files, 'a.case.yaml': caseWith(false) }).run();
    expect(failures.late).toEqual([
      '`refund` was called 2 times, expected 1',
      '`refunds` had length 2, expected 1',
    ]);
  });

  test('keeps its variant from passing where the trial has closed, in every later report too', async () => {
    const project = new Project({ ...files, 'a.case.yaml': caseWith(true) });
    const { status, failures, summary } = await project.run();
    expect([status, failures.late]).toEqual([
      3,
      [expect.stringContaining('`refund` after its trial had ended')],
    ]);
    expect(summary).toContain('after its trial had ended');
    expect((await project.cli(['report', 'passk-results', '--out', 'again'])).status).toBe(3);
    expect((await regrade(project)).status).toBe(3);
    expect((await project.cli(['show', 'late'])).stdout).toMatch(
      /^late, trial 0: inconclusive.*Late call\n.*`refund`/s,
    );
  });
});

describe('an attempt that errors', () => {
  const outage = { event: { type: 'error', source: 'model', message: '429' } };
  const once = tell(call('refund'), outage);
  const twice = tell(call('refund'), call('refund'), outage);
  const sequence = { action: 'EXPECT_TOOL_SEQUENCE', tools: ['refund', 'mail'] };
  const noSorry = { ...says({ notContains: 'sorry' }, { contains: 'done' }), target: 'ALL_AGENT_MESSAGES' };
  testCases(
    [
      {
        name: 'fails where it had made too many calls',
        steps: [refund, twice, countOf({ equals: 1 })],
        failsWith: ['called 2 times', 'unavailable'],
      },
      {
        name: 'does not fail for too few calls',
        steps: [refund, once, countOf({ equals: 2 })],
        errorsWith: 'unavailable',
      },
      {
        name: 'fails where a list had grown too long',
        steps: [refund, twice, worldHas({ path: 'refunds', length: 1 })],
        failsWith: ['length 2', 'unavailable'],
      },
      {
        name: 'does not fail for a list that is too short',
        steps: [refund, once, worldHas({ path: 'refunds', length: 2 })],
        errorsWith: 'unavailable',
      },
      {
        name: 'fails where it had changed what must stay',
        steps: [refund, once, worldHas({ path: 'refunds', unchanged: true })],
        failsWith: ['changed', 'unavailable'],
      },
      {
        name: 'fails where it had left the sequence',
        steps: [refund, mock('mail'), twice, sequence],
        failsWith: ['call 2', 'unavailable'],
      },
      {
        name: 'does not fail for half a sequence',
        steps: [refund, mock('mail'), once, sequence],
        errorsWith: 'unavailable',
      },
      {
        name: 'fails where it had said what it must not',
        steps: [tell({ say: 'sorry' }), tell(outage), noSorry],
        failsWith: ['sorry', 'unavailable'],
      },
    ],
    { shared: { world: { refunds: [] } }, config: { errorRetries: 0 } },
  );

  test('is kept, counted, and graded again by a regrade', async () => {
    const project = new Project({
      'passk.yaml': { agent: { module: 'agent.mjs' }, repeatCount: 1 },
      'a.case.yaml': { name: 'retry', world: { refunds: [] }, steps: [refund, send, countOf({ atMost: 2 })] },
      'agent.mjs': `
        import { existsSync, writeFileSync } from 'node:fs';
        export default async ({ toolUrl }) => {
          const refund = () => fetch(toolUrl, { method: 'POST', body: '{"name":"refund"}' });
          await refund();
          if (existsSync('tried')) return 'done';
          writeFileSync('tried', '');
          await refund();
          throw Object.assign(new Error('overloaded'), { name: 'ModelUnavailable' });
        };`,
    });
    const { status, results, trials, summary } = await project.run();
    expect([status, results.totals.retried]).toEqual([0, 1]);
    expect(trials).toMatchObject([
      { attempts: 2, calls: { length: 1 }, earlier: [{ outcome: 'errored', calls: { length: 2 } }] },
    ]);
    expect(summary).toMatch(/1 trial errored and was run again.*overloaded/);
    expect((await project.cli(['show', 'retry'])).stdout).toMatch(
      /Attempt 1: errored.*overloaded.*Attempt 2/s,
    );
    const config = project.read('passk.yaml');
    project.write({ 'passk.yaml': `${config}\nerrorRetries: 0\n` });
    expect(await regrade(project)).toMatchObject({
      status: 3,
      failures: { retry: [expect.stringContaining('overloaded')] },
    });
    project.write({ 'passk.yaml': config });
    project.write({ 'a.case.yaml': project.read('a.case.yaml').replace('atMost: 2', 'atMost: 1') });
    expect((await regrade(project)).failures.retry).toContain(
      '`refund` was called 2 times, expected at most 1',
    );
  });
});

describe('calls that are made together', () => {
  const files = {
    // `order` is like `a,b c`: a and b are started together, and c once they have been answered.
    'agent.mjs': `
      export default async ({ toolUrl, message }) => {
        for (const group of message.split(' '))
          await Promise.all(group.split(',').map((name) => fetch(toolUrl, { method: 'POST', body: JSON.stringify({ name }) })));
        return 'done';
      };`,
  };
  const caseOf = (name, check) => ({
    name,
    agent: { module: 'agent.mjs', reuse: true },
    repeatCount: 1,
    steps: [mock('a'), mock('b'), mock('c'), { ...send, message: '{{order}}' }, check],
  });
  const cases = caseFile(
    caseOf('golden', { action: 'ASSERT_TRAJECTORY' }),
    caseOf('any order', { action: 'ASSERT_TRAJECTORY', anyOrder: true }),
    caseOf('sequence', { action: 'EXPECT_TOOL_SEQUENCE', tools: ['a', 'b', 'c'] }),
  );

  test("the wait for further calls is in none of the agent's times, and a mock's own latency is", async () => {
    const CALLS = 40;
    const steps = [mock('a'), mock('slow', { latencyMs: 400 })];
    const sequence = { action: 'EXPECT_TOOL_SEQUENCE', tools: ['a'], mode: 'SUBSEQUENCE' };
    const made = (name, message) => ({ ...caseOf(name), steps: [...steps, { ...send, message }, sequence] });
    const both = caseFile(made('many', Array(CALLS).fill('a').join(' ')), made('slow', 'a,slow'));
    const { trials } = await new Project({ ...files, 'all.case.yaml': both }).run();
    const [many, slow] = ['many', 'slow'].map((name) => trials.find(({ variant }) => variant === name));
    // Both sides of each difference grow alike on a slow machine.
    const [asked, answered] = many.messages;
    for (const counted of [answered.latencyMs, answered.ttftMs])
      expect(answered.atMs - asked.atMs - counted).toBeGreaterThan(CALLS * 25);
    expect(many.durationMs - many.conditions.usedMs).toBeGreaterThan(CALLS * 25);
    expect(slow.messages[1].latencyMs).toBeGreaterThanOrEqual(399);
  });

  test.each([
    { recorded: 'a,b c', made: 'b,a c', passes: ['golden', 'any order', 'sequence'] },
    { recorded: 'a b c', made: 'b,a c', passes: ['golden', 'any order', 'sequence'] },
    { recorded: 'b,a c', made: 'b a c', passes: ['golden', 'any order'] },
    { recorded: 'a b c', made: 'b a c', passes: ['any order'] },
    { recorded: 'a,b c', made: 'c a,b', passes: ['any order'] },
    { recorded: 'a,b c', made: 'a,a c', passes: [] },
  ])('recorded as $recorded and made as $made', async ({ recorded, made, passes }) => {
    const project = new Project({ ...files, 'all.case.yaml': cases });
    await project.run(['--record-golden', '--var', `order=${recorded}`]);
    const run = await project.run(['--var', `order=${made}`]);
    expect(Object.keys(statusesOf(run)).filter((name) => statusesOf(run)[name] === 'passed')).toEqual(passes);
    for (const { name, goldenDiffs } of run.results.cases)
      if (passes.includes(name)) expect(goldenDiffs).toEqual([]);
  });
});

test('a password that one case types is ordinary text in another', async () => {
  const login = [
    { action: 'LAUNCH', target: 'data:text/html,<input id=p type=password>' },
    { action: 'ENTER_VALUE', target: '#p', value: 'admin' },
    { action: 'ASSERTION', target: '#p', state: 'VALUE_EQUALS', value: 'other', timeoutMs: 100 },
  ];
  const grant = [
    mock('grant'),
    tell(call('grant', { role: 'admin' })),
    { action: 'ASSERT_TRAJECTORY', compareArgs: true },
  ];
  const golden = { version: 1, trajectories: { grant: [{ tool: 'grant', args: { role: 'admin' } }] } };
  const project = scriptedProject(
    [
      { name: 'login', steps: login },
      { name: 'grant', steps: grant },
    ],
    {
      files: { 'all.golden.json': golden },
    },
  );
  const { trials } = await project.run(['--concurrency', '1']);
  expect(trials).toMatchObject([
    { variant: 'login' },
    { outcome: 'passed', calls: [{ args: { role: 'admin' } }] },
  ]);
  expect(JSON.stringify(trials[0])).toContain('***');
  expect(JSON.stringify(trials[0])).not.toContain('admin');
});
