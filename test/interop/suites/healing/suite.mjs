// Measures healing on Django's admin and a React TodoMVC: records each case, changes its app, and runs it again.
import assert from 'node:assert/strict';
import { BUGS, HARMLESS } from './changes.mjs';
import { serve, startApps } from './sites.mjs';

export const needs = ['django', 'todomvc'];

const PATIENT_MS = 30_000;
/** A heal starts only when its step's time is up. */
const BRIEF_MS = 6000;
const FLAGS = ['--trace', 'off', '--concurrency', '4'];

export default async function (workspace) {
  const apps = await startApps(workspace);
  const changes = [...HARMLESS, ...BUGS];
  const sites = await Promise.all(changes.map(({ edits }) => serve(apps, edits)));
  workspace.write('passk.yaml', {
    errorRetries: 0,
    stepTimeoutMs: PATIENT_MS,
    startTimeoutMs: 300_000,
    timeoutMs: 600_000,
  });
  const stepsOf = ({ page, before, step, after }, { url }, timeoutMs) => [
    { action: 'LAUNCH', target: url + page },
    { action: 'WAIT_FOR_ELEMENT', target: 'header input, #content' },
    ...before,
    { ...step, timeoutMs },
    ...after,
  ];
  const write = (cases) =>
    workspace.write('apps.case.yaml', cases.map((one) => JSON.stringify(one)).join('\n---\n'));

  // One trial a page, since a new browser context costs more than the steps do.
  const unchanged = await serve(apps);
  const byPage = [...Map.groupBy(changes, ({ page }) => page)];
  write(
    byPage.map(([name, list]) => ({
      name,
      steps: list.flatMap((one) => stepsOf(one, unchanged, PATIENT_MS)),
    })),
  );
  const recorded = await workspace.run(['--record-locators', ...FLAGS]);
  assert.equal(recorded.status, 0, recorded.stdout);

  write(changes.map((one, i) => ({ name: one.name, steps: stepsOf(one, sites[i], BRIEF_MS) })));
  const { results, trials, stdout } = await workspace.run(FLAGS);
  const endOf = ({ name, step }) => {
    const trial = trials.find(({ variant }) => variant === name);
    const healed = results.cases.find((result) => result.name === name).heals.map(({ from }) => from);
    if (healed.length > 0)
      return trial.outcome === 'passed' && `${healed}` === step.target ? 'healed' : 'healed wrongly';
    // Any other end says nothing about healing.
    const lost = JSON.stringify(`nothing matches \`${step.target}\``).slice(1, -1);
    return trial.outcome === 'failed' && JSON.stringify(trial).includes(lost) ? 'not healed' : 'unbroken';
  };
  const ending = (end, list) => list.filter((one) => endOf(one) === end).map(({ name }) => name);
  const healed = ending('healed', HARMLESS);
  const hidden = ending('healed', BUGS);
  console.log(
    `  ${healed.length} of ${HARMLESS.length} harmless changes healed. Missed: ${ending('not healed', HARMLESS).join('; ')}`,
  );
  console.log(`  ${hidden.length} of ${BUGS.length} bugs turned green. ${hidden.join('; ')}`);
  assert.deepEqual(ending('unbroken', changes), [], stdout);
  assert.deepEqual([...hidden, ...ending('healed wrongly', changes)], [], stdout);
  assert.ok(healed.length >= 0.9 * HARMLESS.length, stdout);
}
