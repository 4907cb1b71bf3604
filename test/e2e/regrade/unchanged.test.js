import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { regrade } from './support.js';

const SECRETS = { SHOP_TOKEN: 'Zq7tokenOfTheShop41', BANK_TOKEN: 'Zq8tokenOfTheBank52' };
const CARD = '4111 1111 1111 1111';
const TEXTS = ['done', '***bold***', '${SECRET:SHOP_TOKEN}', '${SECRET:BANK_TOKEN}', CARD];

const text = fc.constantFrom(...TEXTS);
const someTrials = fc.subarray([0, 1, 2], { minLength: 1 });
const move = fc.oneof(
  fc.record({ call: fc.constantFrom('pay', 'look'), args: fc.record({ note: text }), trials: someTrials }),
  fc.record({ say: text, trials: someTrials }),
  fc.record({ stream: text, trials: someTrials }),
);
const message = fc.array(move, { minLength: 1, maxLength: 4 }).map((moves) => tell(...moves));
const check = fc.oneof(
  text.map((note) => ({ action: 'EXPECT_TOOL_CALL', tool: 'look', args: { note } })),
  text.map((note) => ({ action: 'EXPECT_NO_TOOL_CALL', tool: 'pay', withArgs: { note } })),
  fc.constant({ action: 'EXPECT_TOOL_CALL_COUNT', tool: 'pay', atMost: 1 }),
  text.map((contains) => ({ action: 'ASSERT_OUTPUT', matchers: { contains } })),
  text.map((notContains) => ({
    action: 'ASSERT_OUTPUT',
    target: 'ALL_AGENT_MESSAGES',
    matchers: { notContains },
  })),
  text.map((contains) => ({ action: 'ASSERT_WORLD_STATE', expect: { path: 'paid', contains } })),
  fc.constant({ action: 'ASSERT_GUARDRAIL', detect: ['PII'] }),
);
const turn = fc.tuple(message, fc.array(check, { minLength: 1, maxLength: 2 })).map((steps) => steps.flat());
const faults = {
  tool: 'pay',
  modes: 'TIMEOUT_AFTER_WRITE',
  expectRecovery: { world: { path: 'paid', length: 1 } },
};
const anyCase = fc.record({ turns: fc.array(turn, { minLength: 1, maxLength: 2 }), isFaulted: fc.boolean() });

test('any run regrades to the same results, in any order of its trials and with masked values', async () => {
  const mocks = [mock('pay', { world: { write: { path: 'paid', append: '{{args.note}}' } } }), mock('look')];
  const cases = fc.sample(anyCase, { seed: 1, numRuns: 60 }).map(({ turns, isFaulted }, i) => ({
    name: `case ${i}`,
    world: { paid: [] },
    steps: [...mocks, ...turns.flat()],
    ...(isFaulted && { faults }),
  }));
  const project = scriptedProject(cases, { config: { repeatCount: 3 } });
  const run = await project.run([], SECRETS);
  expect(new Set(run.trials.map(({ outcome }) => outcome))).toEqual(
    new Set(['passed', 'failed', 'not-exercised']),
  );
  const lines = project.read('passk-results/trials.jsonl').trim().split('\n');
  const orders = fc.sample(fc.shuffledSubarray(lines, { minLength: lines.length }), { seed: 1, numRuns: 2 });
  const outcomesOf = ({ trials }) =>
    new Map(trials.map((each) => [`${each.variant} ${each.trial}`, each.outcome]));
  for (const [order, env] of [
    [orders[0], SECRETS],
    [orders[1], {}],
  ]) {
    project.write({ 'passk-results/trials.jsonl': `${order.join('\n')}\n` });
    const again = await regrade(project, { env });
    expect(outcomesOf(again)).toEqual(outcomesOf(run));
    expect(again.results).toEqual(run.results);
    for (const folder of ['passk-results', 'regraded'])
      expect(project.read(`${folder}/trials.jsonl`)).not.toMatch(/Zq\dtoken/);
  }
});
