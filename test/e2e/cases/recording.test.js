import { expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call } from '../../support/scripted-table.js';
import { click, launch, serve } from '../browser/site.js';

// Answers once both runs are under way, so each has loaded the file before either writes it.
const MEET = `import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
export async function meet({ id }) {
  writeFileSync(id + '.here', '');
  while (!existsSync('a.here') || !existsSync('b.here')) await sleep(20);
  return {};
}`;

const both = (project, ...flags) =>
  Promise.all(['a', 'b'].map((id) => project.cli(['run', ...flags, '--grep', `[${id}]`, '--out', id])));
const dataset = [{ id: 'a' }, { id: 'b' }];

test("runs that record at the same time keep each other's goldens", async () => {
  const steps = [
    mock('t', { handler: 'meet.mjs#meet' }),
    tell(call('t', { id: '{{id}}' })),
    { action: 'ASSERT_TRAJECTORY' },
  ];
  const project = scriptedProject([{ name: 'row', dataset, steps }], { files: { 'meet.mjs': MEET } });
  expect(await both(project, '--record-golden')).toMatchObject([{ status: 0 }, { status: 0 }]);
  expect(Object.keys(JSON.parse(project.read('all.golden.json')).trajectories)).toEqual([
    'row [a]',
    'row [b]',
  ]);
  expect(project.has('all.golden.json.lock')).toBe(false);
});

test("runs that record at the same time keep each other's locators", { timeout: 300_000 }, async () => {
  const site = await serve({
    '/': (request, response) =>
      response.end(`<button id="go">${request.url.endsWith('a') ? 'One' : 'Two'}</button>`),
  });
  const steps = [
    mock('t', { handler: 'meet.mjs#meet' }),
    tell(call('t', { id: '{{id}}' })),
    launch('/?{{id}}'),
    click('#go'),
    { action: 'EXPECT_TOOL_CALL', tool: 't' },
  ];
  const project = scriptedProject([{ name: 'row', dataset, steps, timeoutMs: 200_000 }], {
    config: { baseUrl: site.url },
    files: { 'meet.mjs': MEET },
  });
  const runs = await both(project, '--record-locators', '--trace', 'off').finally(site.close);
  expect(runs).toMatchObject([{ status: 0 }, { status: 0 }]);
  const { selectors } = JSON.parse(project.read('all.locators.json'));
  expect(
    Object.values(selectors)
      .flat()
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['One', 'Two']);
});

test('a step that passes on names alone still shows changed arguments', async () => {
  const cases = Object.entries({ shown: {}, hidden: { compareArgs: false } }).map(([name, fields]) => ({
    name,
    steps: [mock('t'), tell(call('t', { id: 2 })), { action: 'ASSERT_TRAJECTORY', ...fields }],
  }));
  const calls = [{ tool: 't', args: { id: 1 } }];
  const golden = { version: 1, trajectories: { shown: calls, hidden: calls } };
  const { status, results } = await scriptedProject(cases, { files: { 'all.golden.json': golden } }).run();
  expect([status, ...results.cases.map(({ goldenDiffs }) => goldenDiffs.length)]).toEqual([0, 1, 0]);
});
