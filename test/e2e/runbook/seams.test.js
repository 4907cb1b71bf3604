import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases } from '../../support/scripted-table.js';
import { serve } from '../browser/site.js';
import { act, set } from './support.js';

const site = await serve({
  '/': '<input id="pin"> <iframe src="/inner"></iframe>',
  '/inner': '<p>Inside</p>',
  '/a': 'from a',
  '/b': 'from b',
});
afterAll(() => site.close());

const forEach = (...steps) => ({ loop: { forEach: ['a', 'b'], counterVariable: 'n' }, steps });
const launch = { action: 'LAUNCH', target: '/' };
const missing = { action: 'ASSERTION', target: '#missing', timeoutMs: 1500 };
const typing = (sensitive) => ({
  notes: 'A runbook.',
  variables: { pin: { source: 'fixed', value: `pin-${sensitive}-9`, sensitive } },
  steps: [launch, act('input', { selector: { id: 'pin' }, value: '{{pin}}' }), missing],
});

describe('runbook steps beside the others', () => {
  const run = testCases(
    [
      {
        name: 'a mock keeps its round, and sees other variables as they are at the call',
        steps: [
          set('late', 'old'),
          forEach(mock('get', { withArgs: { id: '{{item}}' }, response: '{{item}}{{n}} {{late}}' })),
          set('late', 'new'),
          set('item', 'other'),
          tell(call('get', { id: 'a' }), call('get', { id: 'b' })),
          says({ regex: 'a1 new.*b2 new' }),
        ],
      },
      {
        name: 'a route keeps its round',
        steps: [
          forEach({ action: 'PASSTHROUGH_TOOL', tool: 'get_{{item}}', method: 'GET', url: '/{{item}}' }),
          tell(call('get_a', {}), call('get_b', {})),
          says({ regex: 'from a.*from b' }),
        ],
      },
      {
        name: 'in a frame',
        steps: [launch, { action: 'SWITCH_FRAME', target: 'iframe' }, missing],
        failsWith: 'nothing matches',
      },
      { name: 'sensitive', ...typing(true), failsWith: 'nothing matches' },
      { name: 'plain', ...typing(false), failsWith: 'nothing matches' },
    ],
    { config: { baseUrl: site.url, stepTimeoutMs: 30_000 } },
  );

  test('a miss inside a frame names the frame', () => {
    expect(run.trial('in a frame').failures[0].evidence).toContain(`Only its frame ${site.url}/inner`);
    expect(run.trial('plain').failures[0].evidence).not.toContain('frame');
  });

  test('a sensitive variable turns screenshots off', () => {
    const pictures = (name) =>
      Object.keys(unzipSync(readFileSync(run.project.path(`passk-results/${run.trial(name).trace}`)))).filter(
        (file) => /\.(jpe?g|png)$/.test(file),
      );
    expect(pictures('plain')).not.toEqual([]);
    expect(pictures('sensitive')).toEqual([]);
  });
});

test('a required variable with no value is invalid input, where its runbook is selected', async () => {
  const steps = [set('a', '1')];
  const project = scriptedProject([
    { title: 'asked', variables: { who: { source: 'prompt' } }, dataset: [{ id: 1 }, { id: 2 }], steps },
    { title: 'inherited', variables: { where: { source: 'env', envKey: 'SHOP_REGION' } }, steps },
    { title: 'optional', variables: { why: { source: 'prompt', required: false } }, steps },
  ]);
  const { status, stderr } = await project.cli(['run']);
  expect([status, project.has('passk-results/plan.json')]).toEqual([2, false]);
  expect(stderr.match(/the variable \w+ is required/g)).toEqual([
    'the variable who is required',
    'the variable where is required',
  ]);
  expect(stderr).toMatch(/pass --var who=.*set the environment variable SHOP_REGION/s);
  expect((await project.run(['--grep', 'optional'])).status).toBe(0);
  expect((await project.run(['--var', 'who=Sam'], { SHOP_REGION: 'eu' })).status).toBe(0);
});

test('tool names are checked inside loops, and a scan asserts only with failOn', async () => {
  const counting = forEach(forEach({ action: 'EXPECT_TOOL_CALL_COUNT', tool: 'isue_refund', atMost: 0 }));
  const project = scriptedProject(
    [
      { name: 'declared', tools: [{ name: 'issue_refund' }], steps: [tell(), counting] },
      { name: 'mocked', steps: [forEach(mock('issue_refund')), tell(), counting] },
      { name: 'reports', steps: [tell(), launch, forEach({ action: 'A11Y_SCAN' })] },
      { name: 'fails', steps: [tell(), launch, { action: 'A11Y_SCAN', failOn: 'serious' }] },
    ],
    { config: { baseUrl: site.url } },
  );
  const { status, stderr } = await project.cli(['validate']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/isue_refund is not among.*isue_refund has no mock.*asserts nothing.*3 mistakes/s);
});
