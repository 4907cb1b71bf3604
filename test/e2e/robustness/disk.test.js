import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { DIST, Project } from '../../support/project.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says } from '../../support/scripted-table.js';
import { expectGone, expectKept, faultyProject, notedPids, posix, server, way } from './support.js';

const RECORDS = ['end.json', 'plan.json', 'trials.jsonl'];
const left = (project, folder = 'passk-results') => readdirSync(project.path(folder)).sort();

/** Runs the CLI where no file may grow past so many KiB. A write then fails part way, as on a full disk. */
function withRoom(kib, project, ...args) {
  const command = [
    '-c',
    `ulimit -f ${kib} && exec "$@"`,
    'bash',
    process.execPath,
    path.join(DIST, 'cli.js'),
  ];
  const { status, stdout, stderr } = spawnSync('bash', [...command, ...args], {
    cwd: project.folder,
    encoding: 'utf8',
    timeout: 100_000,
  });
  return { status, log: stdout + stderr };
}

posix('with no room for the plan, nothing runs', () => {
  const project = faultyProject([way('answers')]);
  expect(withRoom(0, project, 'run')).toEqual({
    status: 2,
    log: expect.stringMatching(/cannot write the results: EFBIG/),
  });
  expect([left(project), project.has('pids')]).toEqual([[], false]);
});

posix('with no room for a trial, the run stops and the earlier ones are whole', async () => {
  const project = faultyProject([way('answers', { repeatCount: 50 })], { servers: [await server()] });
  const { status, log } = withRoom(2, project, 'run', '--concurrency', '2');
  expect(log).toContain('the results could not be written: EFBIG');
  expect([status, left(project)]).toEqual([3, RECORDS]);
  await expectGone(notedPids(project));
  expect(await expectKept(project, 3)).toEqual({ answers: 'passed' });
  expect(project.read('again/summary.md')).toContain('EFBIG');
});

posix.for([
  { name: 'answers', expected: 3, later: 0 },
  { name: 'crashes', expected: 1, later: 1 },
])(
  'with no room for reports, an agent that $name gives status $expected',
  async ({ name, expected, later }) => {
    const project = faultyProject([way(name)]);
    const { status, log } = withRoom(4, project, 'run');
    expect(log).toContain('the reports could not be written: EFBIG');
    expect([status, left(project)]).toEqual([expected, RECORDS]);
    await expectKept(project, later);
  },
);

posix('with no room for a golden, the old one stands', async () => {
  const trajectories = { another: [{ tool: 'look', args: { text: 'x'.repeat(200_000) } }] };
  const steps = [mock('look'), tell(call('look'), { say: 'hi' }), says({ contains: 'hi' })];
  const project = scriptedProject([{ name: 'a', steps }], {
    files: { 'all.golden.json': { version: 1, trajectories } },
  });
  const before = project.read('all.golden.json');
  const { status, log } = withRoom(100, project, 'run', '--record-golden');
  expect(log).toContain('a golden could not be written: EFBIG');
  expect([status, project.results().results.verdict]).toEqual([3, 'inconclusive']);
  expect(project.read('all.golden.json')).toBe(before);
  expect(project.has('all.golden.json.tmp')).toBe(false);
  await expectKept(project, 3);
});

posix('with no room for a trace, the trial stands and says so', async () => {
  const shop = await server();
  // Random, so that it does not shrink in the zip.
  const body = Buffer.from(crypto.getRandomValues(new Uint8Array(45_000))).toString('base64');
  const steps = [1, 2, 3, 4].map((i) => ({
    action: 'API_REQUEST',
    method: 'POST',
    url: shop.url,
    body: i + body,
    expectStatus: 200,
  }));
  const project = faultyProject([{ name: 'a', steps }], { servers: [shop] });
  const { status, log } = withRoom(100, project, 'run', '--trace', 'on');
  expect(log).toContain('A trace could not be saved: `EFBIG');
  expect([status, left(project, 'passk-results/traces')]).toEqual([0, []]);
  expect(await expectKept(project, 0)).toEqual({ a: 'passed' });
});

posix('with no room for an export, the trial errors and the old file stands', async () => {
  const steps = [
    { action: 'MEMORY_APPEND', collection: 'rows', source: { text: 'x'.repeat(200_000) } },
    { action: 'EXPORT', collection: 'rows', format: 'json', path: 'out/rows.json' },
  ];
  const project = faultyProject([{ name: 'a', steps }], { errorRetries: 0 }, { 'out/rows.json': '[]' });
  const { status, log } = withRoom(100, project, 'run');
  expect(log).toContain('cannot write `out/rows.json` (EFBIG): there is no room on the disk');
  expect([status, left(project, 'out'), project.read('out/rows.json')]).toEqual([3, ['rows.json'], '[]']);
  expect(await expectKept(project, 3)).toEqual({ a: 'errored' });
});

posix('with no room, init leaves no half of a file', () => {
  const project = new Project();
  expect(withRoom(0, project, 'init', '--language', 'js')).toEqual({
    status: 2,
    log: expect.stringContaining('EFBIG'),
  });
  expect(
    readdirSync(project.folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()),
  ).toEqual([]);
});

test.runIf(existsSync('/dev/full'))(
  'with no room for its outputs, the Action fails and still comments',
  async (t) => {
    const [project, github] = [faultyProject([way('crashes')]), await startGitHub(t)];
    symlinkSync('/dev/full', project.path('full'));
    const env = { GITHUB_OUTPUT: project.path('full'), GITHUB_STEP_SUMMARY: project.path('full') };
    const { status, errors, warnings } = await runAction(project, github, {
      env,
      inputs: { gate: 'off', upload: 'false' },
    });
    expect(status).toBe(1);
    expect(errors).toMatchObject([{ message: expect.stringContaining('outputs could not be set: ENOSPC') }]);
    expect(warnings[0].message).toContain('summary was not written (ENOSPC');
    expect(github.comments).toMatchObject([{ body: expect.stringContaining('1 case failed') }]);
  },
);
