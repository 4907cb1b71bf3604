import { expect } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { check, launch, script, serve } from '../browser/site.js';
import {
  descendantsOf,
  expectGone,
  expectKept,
  FINE,
  faultyProject,
  notedPids,
  posix,
  say,
  server,
  until,
  way,
} from './support.js';

const RUN = ['run', '--concurrency', '1'];
const STEP = { inputs: { concurrency: '1' } };
const SPIN =
  'void setTimeout(() => { const r = new XMLHttpRequest(); r.open("GET", "/spins", false); r.send(); for (;;); }, 500)';

/** One trial passes. The next hangs, beside a server and grandchildren, and where asked a page that spins. */
async function hangingProject(t, withBrowser) {
  const site = await serve({ '/': '<h1>Shop</h1>' });
  t.onTestFinished(site.close);
  const spin = script(SPIN);
  const steps = [...(withBrowser ? [launch(site.url), check('h1'), spin] : []), say('hangs'), FINE];
  const config = { servers: [await server()], timeoutMs: 600_000, stepTimeoutMs: 60_000 };
  const project = faultyProject([way('answers'), { name: 'hangs', steps }], config);
  const isHanging = () => project.has('hanging') && (!withBrowser || site.requests.includes('/spins'));
  return Object.assign(project, { isHanging });
}

async function interrupt(project, running, signal) {
  await until(() => project.isHanging());
  const pids = descendantsOf(running.child.pid);
  running.child.kill(signal);
  const ended = await running;
  await expectGone([...pids, ...notedPids(project)]);
  expect(await expectKept(project, 3)).toEqual({ answers: 'passed' });
  return ended;
}

posix.concurrent.for([
  ['SIGINT', true],
  ['SIGTERM', false],
])('%s ends the CLI with reports', async ([signal, withBrowser], t) => {
  const project = await hangingProject(t, withBrowser);
  const { status, stdout } = await interrupt(project, project.cli(RUN), signal);
  expect(status).toBe(3);
  for (const text of [stdout, project.results().summary]) expect(text).toContain(`interrupted by ${signal}`);
});

posix.concurrent.for(['SIGINT', 'SIGTERM'])(
  '%s fails the Action, which still publishes',
  async (signal, t) => {
    const [project, github] = await Promise.all([hangingProject(t, false), startGitHub(t)]);
    const step = await interrupt(project, runAction(project, github, STEP), signal);
    expect(step).toMatchObject({ status: 1, outputs: { verdict: 'inconclusive' } });
    expect(step.summary).toContain(`interrupted by ${signal}`);
  },
);

posix.concurrent('SIGKILL of the CLI leaves no agent, server or browser', async (t) => {
  const project = await hangingProject(t, true);
  await interrupt(project, project.cli(RUN), 'SIGKILL');
  expect(project.read('again/summary.md')).toMatch(/inconclusive/);
});

posix.concurrent('SIGKILL of the Action leaves no process, and no verdict', async (t) => {
  const [project, github] = await Promise.all([hangingProject(t, false), startGitHub(t)]);
  const step = await interrupt(project, runAction(project, github, STEP), 'SIGKILL');
  expect([step.status, step.outputs, github.comments]).toEqual([null, {}, []]);
});

posix.concurrent.for(['CLI', 'Action'])('the %s runs on when its output is closed', async (entry, t) => {
  const project = faultyProject([way('answers', { repeatCount: 3 })]);
  const running = entry === 'CLI' ? project.cli(['run']) : runAction(project, await startGitHub(t));
  running.child.stdout.destroy();
  running.child.stderr.destroy();
  expect((await running).status).toBe(0);
  expect(project.results().results.verdict).toBe('passed');
  await expectGone(notedPids(project));
  await expectKept(project, 0);
});
