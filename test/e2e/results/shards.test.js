import { expect, test } from 'vitest';
import { scriptedProject, tell } from '../../support/scripted.js';

test('passk report puts real shards together, under the gate that it is given', async () => {
  const cases = ['hi', 'hi', 'no'].map((say, i) => ({
    name: `case ${i}`,
    repeatCount: i + 1,
    steps: [tell({ say }), { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'hi' }] }],
  }));
  const project = scriptedProject(cases);
  const shards = await Promise.all(
    [1, 2].map((i) => project.cli(['run', '--shard', `${i}/2`, '--out', `s${i}`])),
  );
  expect(shards.map(({ status }) => status)).toEqual([1, 0]);
  expect((await project.cli(['report', 's1', 's2', '--out', 'all'])).status).toBe(1);
  expect(project.results('all').results.cases.map(({ passed, failed }) => [passed, failed])).toEqual([
    [1, 0],
    [2, 0],
    [0, 3],
  ]);
  const before = project.read('all/results.json');
  expect((await project.cli(['report', 'all', '--out', 'all'])).status).toBe(1);
  expect(project.read('all/results.json')).toBe(before);
  expect((await project.cli(['report', 'all', '--out', 'off', '--gate', 'off'])).status).toBe(0);
  expect((await project.cli(['report', 's1', 's2', '--out', 's1'])).stderr).toContain('would be overwritten');
  expect((await project.cli(['run', '--shard', '0/2'])).stderr).toContain('the first of three is 1/3');
});
