import { describe, expect, test, vi } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';

const files = {
  'h.mjs': `
    import { execFileSync } from 'node:child_process';
    import { writeFileSync } from 'node:fs';
    import { setTimeout as sleep } from 'node:timers/promises';
    export const misspells = (args, world) => { world.log.push(arg.id); };
    export const readsNothing = (args, world) => { world.logs.push(args.id); };
    export const recurses = () => recurses();
    export const importsNothing = () => import('./absent.mjs');
    export const cycles = () => { const a = {}; a.a = a; return a; };
    export const refuses = () => { throw new (class Limit extends RangeError {})('too much'); };
    export const parsesNothing = (args) => JSON.parse(args.nothing);
    export const hasNoDate = (args) => new Date(args.nothing).toISOString();
    export const readsNoFile = async () => (await import('node:fs')).readFileSync('absent.json');
    export const exits = () => process.exit(0);
    export const kills = () => { process.kill(process.pid, 'SIGKILL'); };
    export const loops = () => { writeFileSync('pid', String(process.pid)); for (;;); };
    export const loopsLater = async () => { await sleep(1); for (;;); };
    export const blocks = () => { execFileSync(process.execPath, ['-e', 'setInterval(() => {}, 1000)']); };
    export const waits = () => new Promise(() => {});
    export const adds = async (args, world) => { await sleep(5); return world.log.push(args.id); };
    export const counts = (args, world) => { world.log.push(3n); return world.log; };
    export const throwsLater = async () => { setTimeout(() => { throw new Error('left behind'); }); await sleep(50); };
    export const leavesLoop = () => { setImmediate(() => { for (;;); }); };
  `,
};
const shared = { world: { log: [] } };
const untouched = worldHas({ path: 'log', length: 0 });
const using = (name) => [mock('t', { handler: `h.mjs#${name}` }), tell(call('t', { id: 1 }))];

describe('a broken handler fails a case that only checks that nothing changed', () => {
  const run = testCases(
    [
      ...Object.entries({
        misspells: 'ReferenceError: arg is not defined',
        readsNothing: 'TypeError',
        parsesNothing: 'SyntaxError',
        hasNoDate: 'RangeError',
        readsNoFile: 'ENOENT',
        recurses: 'call stack',
        importsNothing: 'absent.mjs',
        cycles: 'contains itself',
        exits: 'exited with status 0',
        kills: process.platform === 'win32' ? 'exited' : 'SIGKILL',
      }).map(([name, message]) => ({ name, steps: [...using(name), untouched], failsWith: message })),
      { name: 'refuses', steps: [...using('refuses'), says({ contains: 'too much' }), untouched] },
      { name: 'counts', steps: [...using('counts'), says({ jsonPath: '[0].value', equals: [3] })] },
    ],
    { shared, files },
  );
  test('the failure names the line of the handler', () => {
    expect(run.trial('misspells').failures[0].evidence).toContain('h.mjs:4');
  });
});

describe('a stuck handler fails its own trial alone', () => {
  const id = (n) => `{{trial.index}}-${n}`;
  testCases(
    [
      ...['loops', 'loopsLater', 'blocks', 'waits'].map((name) => ({
        name,
        timeoutMs: 1500,
        steps: [...using(name), untouched],
        failsWith: ['did not answer', 'had not returned'],
      })),
      {
        name: 'the others',
        repeatCount: 20,
        world: { log: ['{{trial.index}}'] },
        steps: [
          mock('t', { handler: 'h.mjs#adds' }),
          mock('u', { world: { write: [{ path: 'log', append: '{{args.id}}' }] } }),
          tell(call('t', { id: id(1) }), call('u', { id: id(2) }), call('t', { id: id(3) })),
          worldHas({ path: 'log', equals: ['{{trial.index}}', id(1), id(2), id(3)] }),
        ],
      },
    ],
    { shared, files },
  );
});

const projectOf = (names, more = {}) =>
  scriptedProject(
    names.map((name) => ({ name, ...shared, steps: [...using(name), says({ contains: 'value' })] })),
    { files, ...more },
  );

test('a loop that a handler leaves behind does not hold the next trial', async () => {
  const { failures } = await projectOf(['leavesLoop', 'adds']).run(['--concurrency', '1']);
  expect(failures).toEqual({ leavesLoop: [], adds: [] });
});

test('an error that belongs to no call makes the run inconclusive', async () => {
  const { status, results } = await projectOf(['throwsLater']).run();
  expect([status, results.stopped]).toEqual([3, expect.stringContaining('left behind')]);
});

test.skipIf(process.platform === 'win32').each(['SIGTERM', 'SIGKILL'])(
  '%s ends a looping handler',
  async (signal) => {
    const project = projectOf(['loops']);
    const running = project.cli(['run']);
    await vi.waitFor(() => expect(project.read('pid')).not.toBe(''), 30_000);
    running.child.kill(signal);
    expect((await running).status).toBe(signal === 'SIGTERM' ? 3 : null);
    await vi.waitFor(() => expect(() => process.kill(Number(project.read('pid')), 0)).toThrow(), 30_000);
  },
);

test('list imports no handler, and validate refuses one that does not load', async () => {
  const broken = {
    'exits.mjs': "import fs from 'node:fs'; fs.writeFileSync('ran', ''); process.exit(0);",
    'hangs.mjs': 'for (;;);',
  };
  const cases = ['exits.mjs', 'hangs.mjs', 'h.mjs#add'].map((handler) => ({
    name: handler,
    steps: [mock('t', { handler }), tell(), says({ contains: 'a' })],
  }));
  const project = scriptedProject(cases, {
    files: { ...files, ...broken },
    config: { startTimeoutMs: 3000 },
  });
  expect([(await project.cli(['list'])).status, project.has('ran')]).toEqual([0, false]);
  const { status, stderr } = await project.cli(['validate']);
  expect(status).toBe(2);
  for (const part of ['exited with status 0', 'did not load', 'exports no function add', 'all.case.yaml:'])
    expect(stderr).toContain(part);
});
