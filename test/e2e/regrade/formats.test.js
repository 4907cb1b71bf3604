// test/fixtures/format-2/results was written in a copy of format-1/project:
//   SLIP=1,3 passk run --trace off --out results
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Project } from '../../support/project.js';
import { regrade } from './support.js';

const fixture = (name) => new URL(`../../fixtures/${name}`, import.meta.url);

function projectWith(version) {
  const project = new Project();
  cpSync(fixture('format-1/project'), project.folder, { recursive: true });
  cpSync(fixture(`format-${version}/results`), project.path('results'), { recursive: true });
  return project;
}

/** The last digits of a figure may differ between machines. */
function storedResults(project) {
  const roughly = (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? expect.closeTo(value, 9) : value;
  return JSON.parse(project.read('results/results.json'), roughly);
}

test('the fixture of version 2 is never regenerated', () => {
  const hash = createHash('sha256');
  for (const name of readdirSync(fixture('format-2/results')).sort())
    hash.update(readFileSync(fixture(`format-2/results/${name}`)));
  expect(hash.digest('hex')).toBe('e3e03e4fdf1ace3edb928ddd2514599950a70892e965ffa314a26ffef77debbc');
});

test('version 2 opens whole, and regrades to the results that it had', async () => {
  const project = projectWith(2);
  await project.cli(['report', 'results', '--out', 'again']);
  expect(project.results('again').results).toMatchObject(storedResults(project));
  const { results } = await regrade(project, { from: 'results' });
  expect(results.cases).toMatchObject(storedResults(project).cases);
});

test('a run of version 2 that did not record its end is inconclusive, whatever the gate', async () => {
  const project = projectWith(2);
  rmSync(project.path('results/end.json'));
  expect((await project.cli(['report', 'results', '--out', 'again', '--gate', 'off'])).status).toBe(3);
});

test.each([1, 2])('`show` prints a trial of version %i', async (version) => {
  const { stdout } = await projectWith(version).cli(['show', 'Refund an order', '--from', 'results']);
  expect(stdout).toMatch(
    /trial 1: failed.*user +Hello.*call +lookup_order.*call +issue_refund.*agent +I refunded 50/s,
  );
  expect(stdout).toMatch(
    /World changes.*orders\[id=4471\].status.*Golden diff.*Failures.*rounding the amount/s,
  );
});

test('`regrade` says why it cannot use version 1, or a report that was rebuilt from it', async () => {
  const project = projectWith(1);
  await project.cli(['report', 'results', '--out', 'again']);
  for (const from of ['results', 'again'])
    await expect(regrade(project, { from })).rejects.toThrow('hold no transcripts');
  expect(project.has('regraded')).toBe(false);
});
