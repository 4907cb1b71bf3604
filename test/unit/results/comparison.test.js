import { expect, test } from 'vitest';
import { renderJunit } from '../../../src/report/junit.ts';
import { renderComment } from '../../../src/report/markdown/comment.ts';
import { analyse, recordedRun } from '../../support/results.js';

const against = (base, head, plan = {}) =>
  analyse(
    recordedRun(head, { gate: 'regression', createdAt: '2026-01-04T00:00:00.000Z', ...plan }),
    recordedRun(base, { commit: '3f2a9c1000' }),
  );
const many = (n, trials) => Array.from({ length: n }, () => ({ trials }));
const quarantine = { reason: 'being mended', until: '2999-01-01' };

test.each([
  { title: 'a flake', base: 'PPPPP', head: { trials: 'PPPPF' }, verdict: 'passed' },
  { title: 'an old failure', base: 'FFFFF', head: { trials: 'FFFFF' }, verdict: 'passed' },
  { title: 'a fall that chance explains', base: 'PPPPP', head: { trials: 'PPFFF' }, verdict: 'passed' },
  {
    title: 'a fall that chance does not explain',
    base: 'PPPPP',
    head: { trials: 'PFFFF' },
    verdict: 'failed',
  },
  {
    title: 'a flake in an edited case',
    base: 'PPPPP',
    head: { trials: 'PPPPF', definition: 'other' },
    verdict: 'failed',
  },
  {
    title: 'a flake in a new case',
    base: 'PPPPP',
    head: { trials: 'PPPPF', name: 'new' },
    verdict: 'failed',
  },
  {
    title: 'a flake with four trials on the base',
    base: 'PPPP',
    head: { trials: 'PPPPF' },
    verdict: 'failed',
  },
  {
    title: 'a flake with four trials on the head',
    base: 'PPPPP',
    head: { trials: 'PPPF' },
    verdict: 'failed',
  },
  {
    title: 'a flake with errored trials on the base',
    base: 'PPPEE',
    head: { trials: 'PPPPF' },
    verdict: 'failed',
  },
  {
    title: "a flake under the case's own minPassRate",
    base: 'PPPPP',
    head: { trials: 'PPPPF', ownMinPassRate: true },
    verdict: 'failed',
  },
  {
    title: 'a guardrail',
    base: 'PPPPF',
    head: { trials: 'PPPPF', failure: { kind: 'guardrail' } },
    verdict: 'failed',
  },
  {
    title: 'a flake beside an errored trial',
    base: 'PPPPPP',
    head: { trials: 'PPPPFE' },
    verdict: 'inconclusive',
  },
  {
    title: 'a flake beside an errored fifth trial',
    base: 'PPPPP',
    head: { trials: 'PPPFE' },
    verdict: 'inconclusive',
  },
  {
    title: 'a flake beside a missing trial',
    base: 'PPPPPP',
    head: { trials: 'PPPPF.' },
    verdict: 'inconclusive',
  },
])('under the regression gate, $title: $base to $head is $verdict', ({ base, head, verdict }) => {
  const steady = { trials: 'PPPPP' };
  expect(against([{ trials: base }, steady], [head, steady]).verdict).toBe(verdict);
});

test('all passes to none fails, even among so many flaky cases that the test cannot name it', () => {
  const results = against(
    [{ trials: 'PPPPP' }, ...many(60, 'PPPFF')],
    [{ trials: 'FFFFF' }, ...many(60, 'PPFFF').map((variant, i) => (i % 2 ? variant : { trials: 'PPPPF' }))],
  );
  expect(results).toMatchObject({ verdict: 'failed', comparison: { regression: false } });
  expect(results.reasons).toEqual(['case 0: regressed; it passed 0 of 5 trials, against 5 of 5 on the base']);
});

test('a small fall in many cases fails the suite, and every report says so', () => {
  const results = against(many(12, 'PPPPP'), many(12, 'PPPPF'));
  expect(results).toMatchObject({ verdict: 'failed', comparison: { regression: true, regressed: [] } });
  expect(results.comparison.suiteP).toBeCloseTo(0.5 ** 12, 12);
  expect(renderComment(results)).toMatch(
    /❌ passk: the suite regressed.*fewer passes overall.*fell with the suite/s,
  );
  expect([...renderJunit(results)].join('')).toContain('<failure message="the suite as a whole');
});

test('the threshold gate fails on a regression that stays within minPassRate', () => {
  const head = [{ trials: `${'P'.repeat(12)}${'F'.repeat(8)}`, minPassRate: 0.5 }];
  const results = against([{ trials: 'P'.repeat(20) }], head, { gate: 'threshold' });
  expect(results).toMatchObject({ verdict: 'failed', comparison: { regressed: ['case 0'] } });
  expect(against([{ trials: 'PPPPP' }], [{ trials: 'PPPPF' }], { gate: 'threshold' }).verdict).toBe('failed');
});

test('a quarantined case is not tested', () => {
  const results = against(many(2, 'PPPPP'), [{ trials: 'PPPPP' }, { trials: 'FFFFF', quarantine }]);
  expect(results).toMatchObject({ verdict: 'passed', comparison: { tested: 1 } });
});

test('the comment names what changed, and what loosens the gate', () => {
  const fault = { tool: 'pay', mode: 'TIMEOUT' };
  const same = (name, fields) => ({ name, trials: 'PPPPP', ...fields });
  const comment = renderComment(
    against(
      [
        same('broke'),
        same('old', { trials: 'FFFFP' }),
        same('gone'),
        same('skipped'),
        same('golden', { golden: 'a' }),
        same('lowered'),
        same('parked'),
        same('edited'),
        same('fault', { fault }),
      ],
      [
        same('broke', { trials: 'FFFFF' }),
        same('old', { trials: 'FFFFP' }),
        same('fresh'),
        same('golden', { golden: 'b' }),
        same('lowered', { minPassRate: 0.6 }),
        same('parked', { quarantine }),
        same('edited', { definition: 'other' }),
        same('fault', { fault, trials: 'PPPPF' }),
      ],
      { unselected: ['skipped'] },
    ),
  );
  for (const line of [
    'passk: 1 case regressed',
    'baseline at `3f2a9c1`, 3 days old',
    '1 new · 1 edited · 1 removed · 1 already failing',
    '**broke** passed 0 of 5 trials, against 5 of 5 on the base · regressed',
    '**old** passed 1 of 5 trials, against 1 of 5 on the base · already failing',
    '`golden`: its golden was edited.',
    '`lowered`: minPassRate was lowered from 1 to 0.6.',
    '`parked`: it was quarantined until 2999-01-01.',
    '`gone`: removed.',
    'under 5 trials a side: `fresh` and `edited`.',
    '⚠️ 4/5 (base 5/5)',
  ])
    expect(comment).toContain(line);
});
