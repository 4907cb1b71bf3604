// test/fixtures/format-1 was written by release 0.1.0, in its `project` folder:
//   passk run --record-golden --record-locators --var BUTTON=save
//   SLIP=1,3 passk run --trace off --out ../results
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { globbySync } from 'globby';
import { expect, test } from 'vitest';
import { freePort } from '../../support/ports.js';
import { Project } from '../../support/project.js';

const FOLDER = fileURLToPath(new URL('../../fixtures/format-1', import.meta.url));
const FROZEN = globbySync('**', { cwd: FOLDER })
  .sort()
  .map((name) => [name, readFileSync(path.join(FOLDER, name))]);

/** The project, with the stored run in `results`. */
function thawed(edit = (text) => text) {
  const files = FROZEN.map(([name, bytes]) => [name.replace('project/', ''), Buffer.from(edit(`${bytes}`))]);
  return new Project(Object.fromEntries(files));
}

const jsonIn = (project, name) => JSON.parse(project.read(name));
const linesIn = (project, name) => project.read(name).trim().split('\n').map(JSON.parse);
const hashesOf = ({ variants }) => variants.map(({ name, definition, golden }) => [name, definition, golden]);

/** The last digits of a figure may differ between machines. */
function roughly(value) {
  if (typeof value === 'number') return Number.isInteger(value) ? value : expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(roughly);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, roughly(item)]));
}

test('the fixtures are never regenerated: mend the reader, or add a folder for a new version', () => {
  const hash = createHash('sha256');
  for (const [name, bytes] of FROZEN) hash.update(`${name}\0`).update(bytes);
  expect(hash.digest('hex')).toBe('8ca99a88a5897d47c5078cb01ed81ed0b5a2a29763692d55a1fbd1bc52010acf');
});

test('the results open whole', async () => {
  const project = thawed();
  expect((await project.cli(['report', 'results', '--out', 'again'])).status).toBe(1);
  const { results, trials, summary } = project.results('again');
  expect(results).toMatchObject(roughly(jsonIn(project, 'results/results.json')));
  expect(trials).toMatchObject(linesIn(project, 'results/trials.jsonl'));
  expect(jsonIn(project, 'again/plan.json')).toMatchObject(jsonIn(project, 'results/plan.json'));

  const page = project.read('again/report.html').replaceAll('&quot;', '"');
  const inBoth = ['État of an order', 'wrote twice', '"amount":50', 'role=button[name="Save"]', '510 tokens'];
  for (const detail of inBoth) for (const text of [summary, page]) expect(text).toContain(detail);
  for (const detail of ['orders[id=4471].status', 'I refunded 50 €.', 'One moment.', 'rounding the amount'])
    expect(page).toContain(detail);
});

test('the golden holds and can fail, the record heals, and the results are a baseline', async () => {
  const project = thawed();
  const flags = ['--baseline', 'results', '--trace', 'off', '--var', `PORT=${await freePort()}`];
  const { results, trials } = await project.run(flags, { SLIP: '1,3' });
  expect(hashesOf(jsonIn(project, 'passk-results/plan.json'))).toEqual(
    hashesOf(jsonIn(project, 'results/plan.json')),
  );
  const stored = jsonIn(project, 'results/results.json').cases;
  expect(results.cases).toMatchObject(
    stored.map(({ name, passed, failed, goldenDiffs, heals }) => ({
      name,
      passed,
      failed,
      goldenDiffs,
      heals,
      versus: { change: 'same', base: { passed, scored: passed + failed } },
    })),
  );
  expect(trials.filter(({ goldenDiff }) => goldenDiff)).toMatchObject(Array(2).fill({ outcome: 'failed' }));
  expect(trials.filter(({ heals }) => heals)).toMatchObject([{ outcome: 'passed' }]);
});

test('a checkout with CRLF has the same hashes, and opens the same results', async () => {
  const project = thawed((text) => text.replaceAll('\n', '\r\n'));
  const flags = ['--baseline', 'results', '--repeat-count', '1', '--var', `PORT=${await freePort()}`];
  await project.run([...flags, '--trace', 'off', '--var', 'BUTTON=save']);
  expect(hashesOf(jsonIn(project, 'passk-results/plan.json'))).toEqual(
    hashesOf(jsonIn(project, 'results/plan.json')),
  );
});

test('a file of a later version is refused, with the cure', async () => {
  const project = thawed((text) => text.replace('"version": 1,', '"version": 999, "novelty": true,'));
  const cases = await project.cli(['validate']);
  expect(cases.stderr).toMatch(
    /shop.golden.json:2:\d+ +this golden has format version 999\n.*\n.*update passk/,
  );
  expect(cases.stderr).toMatch(/account.locators.json:2:\d+ .* format version 999\n.*\n.*update passk/);
  const report = await project.cli(['report', 'results', '--out', 'again']);
  expect(report.stderr).toMatch(/plan.json was written by a later release of passk\s.*upgrade passk/s);
  expect([cases.status, report.status, project.has('again')]).toEqual([2, 2, false]);
});
