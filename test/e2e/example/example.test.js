import { cpSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { freePort } from '../../support/ports.js';
import { Project } from '../../support/project.js';
import { regrade } from '../regrade/support.js';

async function runExample(...flags) {
  const project = new Project();
  cpSync(new URL('../../../cases-example', import.meta.url), project.folder, { recursive: true });
  const ports = ['--var', `PORT=${await freePort()}`, '--var', `MODEL_PORT=${await freePort()}`];
  const again = (...more) => project.run([...ports, ...more]);
  return { project, again, ...(await again(...flags)) };
}

async function expectSameRegrade({ project, results, summary, status, trials }) {
  // Neither the agent nor the server can start.
  project.write({ 'agent/support-agent.mjs': 'throw 1', 'shop/server.mjs': 'throw 1' });
  const again = await regrade(project);
  expect([again.results, again.summary, again.status]).toEqual([results, summary, status]);
  for (const { trace } of trials) if (trace) expect(project.has(`regraded/${trace}`)).toBe(true);
}

test('the example passes, shows every section of the comment, and regrades to the same', async () => {
  const run = await runExample('--trace', 'on');
  const { project, status, stdout, summary, trials } = run;
  expect(status, stdout).toBe(0);
  expect(stdout).toContain('Report: passk-results/report.html');
  for (const section of [
    '1 flaky',
    '**Resilience**',
    '(model)',
    '| 6 of 6 |',
    '**Golden trajectory**',
    '1 delegation graph',
    'passing cases',
  ]) {
    expect(summary).toContain(section);
  }
  expect(project.has(`passk-results/${trials.find(({ trace }) => trace).trace}`)).toBe(true);
  const hybrid = trials.find(({ variant }) => variant === 'Refund an order in the browser');
  expect(hybrid.calls.at(-1)).toMatchObject({ tool: 'browser_click', reply: { kind: 'value' } });
  const chat = trials.find(({ variant, trace }) => trace && /in the chat.*TIMEOUT_AFTER_WRITE/.test(variant));
  const files = unzipSync(readFileSync(project.path(`passk-results/${chat.trace}`)));
  expect(String(Buffer.from(files['trace.trace']))).toMatch(
    /User: Please refund.*Tool: issue_refund.*TIMEOUT_AFTER_WRITE.*Agent: I refunded/s,
  );
  await expectSameRegrade(run);
});

test('its switch makes it red, in a regrade too', async () => {
  const run = await runExample('--var', 'BROKEN=true', '--exclude-tag', 'web');
  const { status, summary, failures } = run;
  expect(status).toBe(1);
  // The page and the API each see through the agent's claim.
  expect(
    failures['Refund an order in the browser'].filter((why) => why.includes('pending')).length,
  ).toBeGreaterThan(1);
  expect(summary).toContain('`orders[id=4471].status` was `"pending"`, expected `"refunded"` (4 trials)');
  expect(failures['Delegate a refund to billing']).toEqual([
    'delegation went in a cycle: `orchestrator` → `billing` → `orchestrator`',
    '`billing` spent 1,420 tokens, over maxTokens (900)',
  ]);
  expect(summary).toContain('a1 -->|"calls ×2, cycle"| a0');
  expect(summary).toContain('❌ 0/5, wrote twice');
  expect(summary).toContain('+ escalate_to_human {"reason":"policy"}');
  await expectSameRegrade(run);
});

test('its switch makes the chat refund twice', async () => {
  const run = await runExample('chat.case.yaml', '--var', 'BROKEN=true', '--repeat-count', '1');
  expect(run.status).toBe(1);
  expect(run.summary).toContain('❌ 0/1, wrote twice');
  await expectSameRegrade(run);
});

test('a second run replays the model, until the prompt is edited', async () => {
  const { project, again, trials } = await runExample('model.case.yaml');
  expect(trials[0].usage).toEqual({ inputTokens: 240, outputTokens: 24 });
  const second = await again('model.case.yaml', '--baseline', 'passk-results');
  expect(second.status, second.stdout).toBe(0);
  expect(new Set(second.trials.map(({ replayed }) => replayed))).toEqual(new Set([true]));
  const file = 'agent/model-agent.mjs';
  project.write({ [file]: project.read(file).replace('You tell customers', 'You tell buyers') });
  const third = await again('model.case.yaml', '--baseline', 'passk-results');
  expect(third.trials.some(({ replayed }) => replayed)).toBe(false);
  expect(third.summary).toContain('You tell buyers');
});
