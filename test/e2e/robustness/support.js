import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { freePort } from '../../support/ports.js';
import { scriptedProject } from '../../support/scripted.js';

export const AGENT = [process.execPath, fileURLToPath(new URL('agent.mjs', import.meta.url))];
/** These need `ps`, signals and `ulimit`. */
export const posix = test.skipIf(process.platform === 'win32');
export const until = (isSo) => vi.waitUntil(isSo, 90_000);

export const say = (message, more) => ({ action: 'SEND_USER_MESSAGE', message, ...more });
export const FINE = { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'fine' }] };

/** A case in which the agent goes wrong in the way named. */
export const way = (name, fields) => ({ name, steps: [say(name), FINE], ...fields });

export function faultyProject(cases, config, files) {
  return scriptedProject(cases, { config: { agent: { command: AGENT }, ...config }, files });
}

/** A `servers` entry that ignores stdin, and exits with 9 when asked for /die. */
export async function server() {
  const port = await freePort();
  const source = `
    require('fs').appendFileSync('pids', process.pid + '\\n');
    require('http').createServer((q, r) => q.url === '/die' ? process.exit(9) : r.end()).listen(${port}, '127.0.0.1');`;
  return { command: [process.execPath, '-e', source], url: `http://127.0.0.1:${port}` };
}

/** Without those that have ended and are not yet reaped. */
function processes() {
  const table = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'stat='], { encoding: 'utf8' });
  return [...table.matchAll(/(\d+) +(\d+) +[^Z ]/g)].map(([, pid, parent]) => [Number(pid), Number(parent)]);
}

export function descendantsOf(root) {
  const table = processes();
  const below = (pid) => table.flatMap(([child, parent]) => (parent === pid ? [child, ...below(child)] : []));
  return below(root);
}

export const notedPids = (project) => project.read('pids').trim().split('\n').map(Number);

export async function expectGone(pids) {
  expect(pids).not.toEqual([]);
  const left = () => processes().flatMap(([pid]) => (pids.includes(pid) ? [pid] : []));
  try {
    await vi.waitFor(() => expect(left()).toEqual([]), 20_000);
  } finally {
    for (const pid of left()) process.kill(pid, 'SIGKILL');
  }
}

/** Every line of trials.jsonl is whole, and `passk report` counts each. Gives the outcomes, by variant. */
export async function expectKept(project, status) {
  const lines = project.read('passk-results/trials.jsonl').split('\n');
  expect(lines.pop()).toBe('');
  const trials = lines.map((line) => JSON.parse(line));
  expect(await project.cli(['report', 'passk-results', '--out', 'again'])).toMatchObject({ status });
  const { cases } = JSON.parse(project.read('again/results.json'));
  const counted = cases.reduce((all, { passed, failed, errored }) => all + passed + failed + errored, 0);
  expect(counted).toBe(trials.length);
  return Object.fromEntries(trials.map(({ variant, outcome }) => [variant, outcome]));
}

/** Each variant's outcome and messages as one text, for a table of expectations. */
export function endings(trials) {
  return Object.fromEntries(
    trials.map(({ variant, outcome, failures }) => [
      variant,
      [outcome, ...failures.map(({ message }) => message)].join(': '),
    ]),
  );
}
