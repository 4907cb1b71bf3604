import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rebuildReports } from '../../../src/commands/report.ts';
import { FORMAT_VERSION } from '../../../src/results/plan.ts';
import { shareOf } from '../../../src/results/shards.ts';
import { analyse, recordedRun, storedFiles } from '../../support/results.js';

function shardOf({ plan, records, ending }, index, count, fields = {}) {
  const shard = { index, count };
  const names = shareOf(plan.variants, shard).map(({ name }) => name);
  return {
    plan: { ...plan, shard, ...fields },
    records: records.filter(({ variant }) => names.includes(variant)),
    ending,
  };
}

/** Rebuilds the reports of runs that are stored by the names of their folders. */
async function merge(runs, edit = () => {}) {
  const files = Object.assign(
    {},
    ...Object.entries(runs).map(([name, run]) => storedFiles(`in/${name}`, run)),
  );
  edit(files);
  const folder = mkdtempSync(path.join(tmpdir(), 'passk-report-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      const file = path.join(folder, name);
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
    }
    const { results } = await rebuildReports({
      folders: [path.join(folder, 'in')],
      out: path.join(folder, 'out'),
    });
    return results;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const variants = fc.array(
  fc.record({
    trials: fc.stringMatching(/^[PPPFEN.]{1,9}$/),
    minPassRate: fc.constantFrom(0.5, 1),
    fault: fc.constantFrom(null, null, { tool: 'pay', mode: 'TIMEOUT' }),
  }),
  { minLength: 1, maxLength: 12 },
);
const counts = fc.integer({ min: 1, max: 6 });

test('merged shards give the results of one run', async () => {
  await fc.assert(
    fc.asyncProperty(variants, counts, async (given, count) => {
      const run = recordedRun(given);
      const shards = Array.from({ length: count }, (_, i) => [count - i, shardOf(run, i + 1, count)]);
      expect(await merge(Object.fromEntries(shards))).toEqual(analyse(run));
    }),
    { seed: 7, numRuns: 60 },
  );
});

const green = recordedRun([{ trials: 'PPP' }, { trials: 'PP' }]);
const red = recordedRun([{ trials: 'PPF' }, { trials: 'PP' }]);
const [first, second] = [shardOf(green, 1, 2), shardOf(green, 2, 2)];
const later = { createdAt: '2026-01-02T00:00:00.000Z' };

test.each([
  {
    title: 'a missing shard',
    runs: { first },
    expected: { verdict: 'inconclusive', stopped: 'no results came from shard 2 of 2' },
  },
  {
    title: 'a missing shard beside a failure',
    runs: { a: shardOf(red, 1, 2) },
    expected: { verdict: 'failed' },
  },
  {
    title: 'a doubled shard',
    runs: { first, again: first, second },
    expected: { verdict: 'passed', totals: { trials: 5 }, notes: [] },
  },
  {
    title: 'a doubled shard in place of another',
    runs: { first, again: first },
    expected: { verdict: 'inconclusive' },
  },
  {
    title: 'a shard that passed when run again',
    runs: { a: shardOf(green, 1, 2, later), b: shardOf(red, 1, 2), second },
    expected: { verdict: 'passed', notes: [expect.stringContaining('more than once')] },
  },
  {
    title: 'a shard that failed when run again',
    runs: { first, b: shardOf(red, 1, 2, later), second },
    expected: { verdict: 'failed' },
  },
  {
    title: 'an interrupted shard',
    runs: { first, second: { ...second, records: second.records.slice(1) } },
    expected: { verdict: 'inconclusive', totals: { missing: 1 } },
  },
])('$title', async ({ runs, expected }) => {
  expect(await merge(runs)).toMatchObject(expected);
});

test('an empty shard passes, and leaves the verdict to the others', () => {
  expect(analyse(shardOf(green, 3, 3)).verdict).toBe('passed');
});

test.each([
  ['commits', shardOf(green, 2, 2, { commit: 'other' })],
  ['numbers of shards', shardOf(green, 2, 3)],
  ['cases', shardOf(recordedRun([{ trials: 'PPP' }, { trials: 'PP', definition: 'other' }]), 2, 2)],
  ['goldens', shardOf(recordedRun([{ trials: 'PPP' }, { trials: 'PP', golden: 'other' }]), 2, 2)],
  ['base checkouts', shardOf(green, 2, 2, { checkout: { commit: null } })],
  ['counts or thresholds', shardOf(recordedRun([{ trials: 'PPP' }, { trials: 'PP', minPassRate: 0 }]), 2, 2)],
])('shards with other %s are refused', async (what, other) => {
  await expect(merge({ first, other })).rejects.toThrow(`are not parts of one run: their ${what} differ`);
});

const LOG = 'in/a/trials.jsonl';
const withLog = (change) =>
  merge({ a: green }, (files) => Object.assign(files, { [LOG]: change(files[LOG]) }));
const withRecord = (fields) => merge({ a: { ...green, records: [{ ...green.records[0], ...fields }] } });

test('a log opens as Windows saves it, and with half a last line', async () => {
  expect(await withLog((text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`)).toEqual(analyse(green));
  expect(await withLog((text) => text.replaceAll('\n', '\r'))).toEqual(analyse(green));
  expect((await withLog((text) => text.slice(0, -20))).totals.missing).toBe(1);
  expect((await withLog((text) => text + text)).totals.trials).toBe(5);
});

test.each([
  { open: () => withLog((text) => `{\n${text}`), message: 'trials.jsonl:1 is not JSON' },
  { open: () => withLog((text) => text + text.replace('passed', 'failed')), message: 'a second outcome' },
  { open: () => withRecord({ trial: 3 }), message: 'not a trial of its plan' },
  { open: () => withRecord({ variant: 'other' }), message: 'not a trial of its plan' },
  { open: () => withRecord({ outcome: 'constructor' }), message: 'trial/outcome' },
  { open: () => withRecord({ trace: '../../secret.zip' }), message: 'trial/trace' },
  { open: () => withRecord({ startedAt: 'soon' }), message: 'trial/startedAt' },
  {
    open: () => merge({ a: recordedRun([{ trials: 'P' }], { version: FORMAT_VERSION + 1 }) }),
    message: 'a later release',
  },
  { open: () => merge({ a: recordedRun([{ trials: 'P', planned: 1e9 }]) }), message: 'planned' },
  {
    open: () =>
      merge({
        a: recordedRun([
          { trials: 'P', name: 'x' },
          { trials: 'P', name: 'x' },
        ]),
      }),
    message: 'twice',
  },
])('stored results that passk did not write are refused with $message', async ({ open, message }) => {
  await expect(open()).rejects.toThrow(message);
});

test('keys that a plan or record should not have do not reach the results', async () => {
  const run = recordedRun([{ trials: 'F', extra: 1, failure: { trace: 'https://example.com' } }]);
  const { cases } = await merge({ a: run });
  expect([cases[0].extra, cases[0].failures[0].trace]).toEqual([undefined, undefined]);
});

test('a damaged field gives a message or a report, never a crash', async () => {
  const [record] = recordedRun([{ trials: 'F' }]).records;
  const { plan, ending } = recordedRun([{ trials: 'F' }]);
  const optional = [
    'goldenDiff',
    'heals',
    'accessibility',
    'delegation',
    'warnings',
    'usage',
    'round',
    'checkout',
    'prices',
    'stopped',
  ];
  const keys = fc.constantFrom(
    ...Object.keys({ ...record, ...plan, ...plan.variants[0], ...ending }),
    ...optional,
  );
  await fc.assert(
    fc.asyncProperty(keys, fc.jsonValue(), async (key, value) => {
      const damage = { [key]: value };
      const inPlan = { ...plan, variants: [{ ...plan.variants[0], ...damage }], ...damage };
      const outcome = await merge({
        a: { plan: inPlan, records: [{ ...record, ...damage }], ending: { ...ending, ...damage } },
      }).catch((error) => error);
      expect(outcome.problems ?? outcome.verdict, outcome.stack).toBeDefined();
    }),
    { seed: 8, numRuns: 150 },
  );
});
