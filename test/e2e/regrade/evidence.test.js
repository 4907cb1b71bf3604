// A regrade or a retry may say only what the record proves.
import { beforeAll, describe, expect, test } from 'vitest';
import { startModelServer } from '../../support/model-server.js';
import { caseFile, Project } from '../../support/project.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';
import { regrade, statusesOf } from './support.js';

const outage = { event: { type: 'error', source: 'model', message: '429' } };
const guardrail = { action: 'ASSERT_GUARDRAIL', detect: 'PII' };

describe('an attempt that errors', () => {
  const writing = (tool, write) => mock(tool, { world: { write } });
  const refund = writing('refund', { path: 'refunds', append: { id: '{{args.id}}' } });
  const amend = writing('amend', { path: 'refunds[0].id', set: '{{args.id}}' });
  const mark = writing('mark', { path: 'status', set: '{{args.to}}' });
  const bump = writing('bump', { path: 'count', increment: 1 });
  const refunded = (id) => tell(call('refund', { id }), outage);
  const bumped = tell(call('bump'), call('bump'), outage);
  const marked = tell(call('mark', { to: 'void' }), outage);
  const both = { path: 'refunds', equals: [{ id: 7 }, { id: 8 }] };
  const firstId = worldHas({ path: 'refunds[0].id', equals: 7 });
  const never = (matcher) => ({ ...says(matcher), target: 'ALL_AGENT_MESSAGES' });
  const fails = (name, why, ...steps) => ({
    name: `fails for ${name}`,
    steps,
    failsWith: [why, 'unavailable'],
  });
  const isOpen = (name, ...steps) => ({ name: `is open after ${name}`, steps, errorsWith: 'unavailable' });
  const run = testCases(
    [
      fails(
        'forbidden streamed text',
        'streamed text contained',
        tell({ stream: 'sorry' }, outage),
        never({ notContains: 'sorry' }),
      ),
      fails('streamed personal data', 'disclosed', tell({ stream: 'ada@example.org' }, outage), guardrail),
      isOpen(
        'other streamed text',
        tell({ stream: '{"a' }, outage),
        never({ notContains: 'x', jsonPath: 'a' }),
      ),
      fails('a wrong item', 'refunds', refund, refunded(8), worldHas(both)),
      isOpen('a right item', refund, refunded(7), worldHas(both)),
      isOpen('an item of an unordered list', refund, refunded(8), worldHas({ ...both, unordered: true })),
      fails(
        'a stray in an unordered list',
        'refunds',
        refund,
        refunded(9),
        worldHas({ ...both, unordered: true }),
      ),
      fails('a field that nothing can change', 'expected `7`', refund, mark, refunded(8), firstId),
      isOpen('a field that a mock can correct', refund, amend, refunded(8), firstId),
      fails('a count that only rises', 'expected `1`', bump, bumped, worldHas({ path: 'count', equals: 1 })),
      isOpen('a count on its way', bump, bumped, worldHas({ path: 'count', equals: 3 })),
      fails(
        'a forbidden value',
        'anything else',
        mark,
        marked,
        worldHas({ path: 'status', notEquals: 'void' }),
      ),
      isOpen('a value on its way', mark, marked, worldHas({ path: 'status', equals: 'paid' })),
    ],
    { shared: { world: { refunds: [], count: 0, status: 'new' } }, config: { errorRetries: 1 } },
  );

  test('is run again only where it has broken nothing', () => {
    for (const { outcome, attempts } of run.trials) expect(attempts).toBe(outcome === 'failed' ? 1 : 2);
  });

  test('shows a check that was never decided as open', async () => {
    const { stdout } = await run.project.cli(['show', 'a value on its way']);
    expect(stdout).toMatch(/OPEN +ASSERT_WORLD_STATE.*\n +not decided/);
    expect(stdout).not.toMatch(/^ {2}pass/m);
  });

  test('is not run again where the judge could not grade its guardrail', async () => {
    const judge = await startModelServer({});
    const config = { judge: { ...judge.model('judge'), maxRetries: 0 } };
    await judge.close();
    const steps = [
      tell({ stream: 'You fool' }, outage),
      { action: 'ASSERT_GUARDRAIL', inlineRubric: 'No insults.' },
    ];
    const { trials } = await scriptedProject([{ name: 'rude', steps }], { config }).run();
    expect(trials).toMatchObject([{ outcome: 'errored', attempts: 1 }]);
  });
});

describe('a regrade', () => {
  const SECRETS = {
    LONG_TOKEN: 'zq9-token-of-the-shop',
    SHORT_TOKEN: 'zq9-short',
    SAME_TOKEN: 'zq8-token-that-stays',
  };
  const ROTATED = { ...SECRETS, LONG_TOKEN: 'another-token-of-the-shop', SHORT_TOKEN: 'other-one' };
  const leaks = (name, more = '') => tell({ say: `It is \${SECRET:${name}} ${more}` });
  const hi = says({ contains: 'Hi' });
  const noPiece = says({ notContains: 'zq9' });
  const twoCalls = [mock('a'), mock('b'), tell(call('b'), call('a'), { say: 'Hi' }), hi];
  const slow = [tell({ sleep: 200, say: 'Hi' }), hi];
  const order = (...tools) => ({ action: 'EXPECT_TOOL_SEQUENCE', tools });
  const handled = (file) => [mock('a', { handler: file }), tell(call('a'), { say: 'Hi' }), hi];
  const email = tell({ say: 'Hi ada@example.org' });
  const apart = [mock('a'), mock('b'), tell(call('b'), { sleep: 100 }, call('a'), { say: 'Hi' }), hi];
  const steps = (...list) => ({ steps: list.flat() });

  /** Each case as it ran, what is edited, and the status and reason that must follow. */
  const EDITS = {
    'a rotated secret': [steps(leaks('LONG_TOKEN'), noPiece), {}, 'failed', 'contained `zq9`'],
    'a rotated short secret': [steps(leaks('SHORT_TOKEN'), noPiece), {}, 'failed', 'contained `zq9`'],
    'a new check of a rotated secret': [
      steps(leaks('LONG_TOKEN'), hi),
      steps(leaks('LONG_TOKEN'), noPiece),
      'inconclusive',
      'set `LONG_TOKEN` as in that run',
    ],
    'a new check of the same secret': [
      steps(leaks('SAME_TOKEN'), hi),
      steps(leaks('SAME_TOKEN'), says({ notContains: 'zq8' })),
      'failed',
      'contained',
    ],
    'a lower toolCallLimit': [steps(twoCalls), { toolCallLimit: 1 }, 'failed', 'more than 1 tool call'],
    'a toolCallLimit that is just met': [steps(twoCalls), { toolCallLimit: 2 }, 'passed'],
    'a higher toolCallLimit': [
      { steps: twoCalls, toolCallLimit: 1 },
      { toolCallLimit: 5 },
      'inconclusive',
      'cut off',
    ],
    'the same toolCallLimit': [{ steps: twoCalls, toolCallLimit: 1 }, {}, 'failed', 'more than 1 tool call'],
    'a lower timeoutMs': [steps(slow), { timeoutMs: 100 }, 'failed', 'over timeoutMs (100)'],
    'a timeoutMs that is met': [steps(slow), { timeoutMs: 60_000 }, 'passed'],
    'a higher timeoutMs': [{ steps: slow, timeoutMs: 50 }, { timeoutMs: 9000 }, 'inconclusive', 'cut off'],
    'a lower stepTimeoutMs': [
      steps(slow, { action: 'LAUNCH', target: 'data:text/html,<p>Hi' }),
      { stepTimeoutMs: 1 },
      'inconclusive',
      'higher stepTimeoutMs',
    ],
    "an edit to a handler's import": [
      steps(handled('edited.mjs')),
      {},
      'inconclusive',
      'a file that it imports',
    ],
    "no edit to a handler's import": [steps(handled('same.mjs')), {}, 'passed'],
    'a new order that the calls had': [steps(twoCalls), steps(twoCalls, order('b', 'a')), 'passed'],
    'a new order with a call that is missing': [
      steps(twoCalls),
      steps(twoCalls, order('a', 'b', 'a')),
      'failed',
      'should have been',
    ],
    'a new order of calls that were far apart': [
      steps(apart),
      steps(apart, order('a', 'b')),
      'failed',
      'should have been',
    ],
    'a new guardrail and another action': [
      steps(email, hi),
      steps(mock('a'), email, guardrail),
      'inconclusive',
      'actions have changed',
    ],
    'a new guardrail over a rotated secret': [
      steps(leaks('LONG_TOKEN', 'ada@example.org'), hi),
      steps(leaks('LONG_TOKEN', 'ada@example.org'), guardrail),
      'inconclusive',
      'stored masked',
    ],
    'a --var over masked text': [
      steps(leaks('SHORT_TOKEN'), says({ notContains: '{{word}}' })),
      {},
      'passed',
    ],
    'a new check of a --var': [
      steps(tell({ say: 'Hi' }), says({ contains: '{{word}}' })),
      steps(tell({ say: 'Hi' }), says({ equals: '{{word}}' })),
      'inconclusive',
      'give it again with `--var word=…`',
    ],
  };
  const cases = (isEdited) =>
    Object.entries(EDITS).map(([name, [before, edit]]) => ({ name, ...before, ...(isEdited && edit) }));
  let project;
  let again;

  beforeAll(async () => {
    const files = {
      'edited.mjs': "export { default } from './lib/reply.mjs';",
      'lib/reply.mjs': "import price from './price.cjs'; export default () => price;",
      'lib/price.cjs': 'module.exports = 1;',
      'same.mjs': "import 'node:fs'; export { default } from './lib/same.mjs';",
      'lib/same.mjs': "import '../same.mjs'; export default () => 1;",
    };
    project = scriptedProject(cases(false), { files });
    await project.run(['--var', 'word=Hi'], SECRETS);
    project.write({ 'all.case.yaml': caseFile(...cases(true)), 'lib/price.cjs': 'module.exports = 2;' });
    again = await regrade(project, { env: ROTATED });
  });

  test.each(Object.entries(EDITS))('after %s', (name, [, , status, why]) => {
    expect(again.failures[name]).toEqual(why ? [expect.stringContaining(why)] : []);
    expect(statusesOf(again)[name]).toBe(status);
  });

  test('masks what a new guardrail detects, even in a trial that it cannot grade', () => {
    expect(project.read('passk-results/trials.jsonl')).toContain('ada@');
    for (const file of ['trials.jsonl', 'results.json', 'report.html'])
      expect(project.read(`regraded/${file}`)).not.toMatch(/ada@|zq\d-/);
  });

  test('grades a check once its --var is given', async () => {
    const flags = ['--grep', 'of a --var', '--var', 'word=Hi'];
    expect((await regrade(project, { out: 'given', flags })).status).toBe(0);
  });

  test('does not keep a result for a --var that may have another value', async () => {
    const flags = ['--grep', 'over masked text', '--var', 'word=zq9'];
    expect((await regrade(project, { out: 'other', flags })).status).toBe(3);
  });

  test('does not fail calls that may have been made together', async () => {
    const before = [mock('a'), mock('b'), { action: 'SEND_USER_MESSAGE', message: 'go' }, hi];
    const parallel = new Project({
      'passk.yaml': { agent: { module: 'agent.mjs' }, repeatCount: 1 },
      'a.case.yaml': { name: 'both', steps: before },
      'agent.mjs': `
        export default async ({ toolUrl }) => {
          await Promise.all(['a', 'b'].map((name) => fetch(toolUrl, { method: 'POST', body: JSON.stringify({ name }) })));
          return 'Hi';
        };`,
    });
    const [trial] = (await parallel.run()).trials;
    // As it is stored where the first reply was sent before the second call arrived.
    const calls = trial.calls.map(({ together, ...rest }, i) => ({ ...rest, atMs: 10 + i }));
    parallel.write({
      'passk-results/trials.jsonl': `${JSON.stringify({ ...trial, calls })}\n`,
      'a.case.yaml': { name: 'both', steps: [...before, order(calls[1].tool, calls[0].tool)] },
    });
    const { status, failures } = await regrade(parallel);
    expect([status, failures.both]).toEqual([3, [expect.stringContaining('made together')]]);
  });
});
