import { expect, test } from 'vitest';
import { scriptedProject, tell } from '../../support/scripted.js';

test('a run is compared with the one that it overwrites, and with none is held to the threshold', async () => {
  const greets = (name) => ({
    name,
    steps: [
      { action: 'SEND_USER_MESSAGE', message: `[{"say": "hello"}, {"say": "no", "trials": {{${name}}}}]` },
      { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'hello' }] },
    ],
  });
  const project = scriptedProject([greets('steady'), greets('shaky')], {
    config: { repeatCount: 5, variables: { steady: '[]', shaky: '[0]' } },
  });
  const alone = await project.run(['--gate', 'regression', '--out', 'passk-results']);
  expect(alone.status).toBe(1);
  expect(alone.summary).toContain('With no base to compare with');
  const flags = ['--gate', 'regression', '--baseline', 'passk-results'];
  const unchanged = await project.run(flags);
  expect(unchanged.status).toBe(0);
  expect(unchanged.stdout).toContain('no regression detected in 2 variants');
  const broken = await project.run([...flags, '--var', 'steady=[0,1,2,3,4]']);
  expect(broken).toMatchObject({ status: 1, results: { comparison: { regressed: ['steady'] } } });
  const lost = await project.cli(['run', '--baseline', 'nowhere']);
  expect(lost).toMatchObject({ status: 2, stderr: expect.stringContaining('nowhere holds no plan.json') });
});

test('cases whose secrets are missing can be left out, and the report says so', async () => {
  const checked = (name, say) => ({
    name,
    steps: [tell({ say }), { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'hi' }] }],
  });
  const project = scriptedProject([checked('open', 'hi'), checked('keyed', 'hi ${SECRET:ABSENT_KEY}')]);
  expect((await project.cli(['run'])).status).toBe(2);
  const { status, results, summary } = await project.run(['--skip-missing-secrets']);
  expect([status, results.cases.map(({ name }) => name)]).toEqual([0, ['open']]);
  expect(summary).toContain('1 case did not run for lack of `ABSENT_KEY`: `keyed`.');
  expect((await project.run(['--skip-missing-secrets', '--grep', 'keyed'])).status).toBe(3);
  expect(
    (await project.run(['--skip-missing-secrets'], { ABSENT_KEY: 'now-set' })).results.cases,
  ).toHaveLength(2);
});
