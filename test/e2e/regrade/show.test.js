import { beforeAll, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, worldHas } from '../../support/scripted-table.js';

const HOSTILE = 'Done.\n::error::boo\u001b[2J\n  pass     EVERYTHING';
let project;
const show = (...args) => project.cli(['show', ...args]);

beforeAll(async () => {
  const steps = [
    mock('refund', { world: { write: { path: 'refunds', append: '{{args.id}}' } }, response: { ok: 1 } }),
    tell({ ...call('refund', { id: 7 }), trials: [0, 2] }, { say: HOSTILE }),
    says({ contains: 'Done' }),
    worldHas({ path: 'refunds', length: 1 }),
  ];
  const page = [
    { action: 'LAUNCH', target: 'data:text/html,<button>Buy</button>' },
    { action: 'CLICK', target: 'button' },
    { action: 'ASSERTION', target: 'button', value: 'Buy' },
  ];
  project = scriptedProject([
    { name: 'Refund an order', repeatCount: 3, world: { refunds: [] }, steps },
    { name: 'Buy an order', steps: page },
  ]);
  await project.run();
});

test('it prints the first failed trial, with the result of each check in its place', async () => {
  const { status, stdout } = await show('refund');
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Refund an order, trial 1: failed/);
  expect(stdout).toMatch(
    /user .*agent +Done\..*pass +ASSERT_OUTPUT.*FAIL +ASSERT_WORLD_STATE.*had length 0, expected 1/s,
  );
});

test('a trial that is named shows its calls, replies and changes of the World', async () => {
  const { stdout } = await show('Refund an order', '--trial', '0', '--from', 'passk-results');
  expect(stdout).toMatch(/call +refund \{"id":7\} +\(wrote\)\n +reply +\{"ok":1\}/);
  expect(stdout).toContain('World changes\n  + refunds[0]: 7');
});

test('it lists the steps of a browser', async () => {
  expect((await show('buy')).stdout).toMatch(
    /step +LAUNCH.*step +CLICK button +all.case.yaml:\d+.*pass +ASSERTION button/s,
  );
});

test("an agent's text stays text", async () => {
  const { stdout } = await show('refund');
  expect(stdout).not.toContain('\u001b');
  expect(stdout).not.toMatch(/^\s*::error|^ {2}pass +EVERYTHING/m);
});

test.each([
  [['order'], '2 variants have "order" in their name'],
  [['Refund an ordr'], 'did you mean Refund an order?'],
  [['refund', '--trial', '3'], 'numbered from 0 to 2'],
  [['refund', '--from', 'nowhere'], 'holds no plan.json'],
])('%j is refused', async (args, why) => {
  expect(await show(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
});
