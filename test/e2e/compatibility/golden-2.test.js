// test/fixtures/golden-2 is a version 1 golden, of which one entry was then recorded again.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call } from '../../support/scripted-table.js';

const FROZEN = readFileSync(new URL('../../fixtures/golden-2/all.golden.json', import.meta.url), 'utf8');
const VERSION_1 = {
  version: 1,
  trajectories: Object.fromEntries(
    ['named', 'older'].map((name) => [name, [{ tool: 'pay', args: { account: 'Bearer ***' } }]]),
  ),
};
const env = { SANDBOX_KEY: 'sandbox-0001-aaaa', LIVE_KEY: 'live-0002-bbbbbbb' };

function projectWith(golden) {
  const steps = [
    mock('pay'),
    tell(call('pay', { account: 'Bearer {{account}}' })),
    { action: 'ASSERT_TRAJECTORY', compareArgs: true },
  ];
  const cases = ['named', 'older'].map((name) => ({ name, steps }));
  return scriptedProject(cases, { files: { 'all.golden.json': golden } });
}

const paying = (account) => ['--var', `account=${account}`];

test('the fixture is never regenerated', () => {
  expect(createHash('sha256').update(FROZEN).digest('hex')).toBe(
    'a717a27ec3cb60a69d25af6405c1a500ea385b0f39465f1d2fcfb4b13f04f86e',
  );
});

test('a golden tells two secrets apart, and accepts a new value of the same one', async () => {
  const project = projectWith(FROZEN);
  const rotated = await project.run(paying('sandbox-9999-zzzz'), {
    ...env,
    SANDBOX_KEY: 'sandbox-9999-zzzz',
  });
  expect(rotated.failures).toEqual({ named: [], older: [] });
  const { failures, summary } = await project.run(paying(env.LIVE_KEY), env);
  expect(failures).toEqual({ named: [expect.stringMatching(/LIVE_KEY.*SANDBOX_KEY/)], older: [] });
  expect(summary).not.toContain(env.LIVE_KEY);
});

test('a version 1 golden matches any secret, also after its neighbour is recorded again', async () => {
  const project = projectWith(VERSION_1);
  expect((await project.run(paying(env.LIVE_KEY), env)).failures).toEqual({ named: [], older: [] });
  await project.run(['--record-golden', '--grep', 'named', ...paying(env.SANDBOX_KEY)], env);
  expect(project.read('all.golden.json')).toBe(FROZEN);
  expect(project.read('passk-results/trials.jsonl')).not.toContain(env.SANDBOX_KEY);
});
