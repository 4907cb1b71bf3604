import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { DIST } from '../../support/project.js';
import { scriptedProject } from '../../support/scripted.js';

export const PYTHON = process.env.PYTHON ?? (process.platform === 'win32' ? 'python' : 'python3');

const AGENTS = path.join(import.meta.dirname, 'agents');
const paths = [
  ...readdirSync(AGENTS).map((name) => path.join(AGENTS, name)),
  ...['client.js', 'client.d.ts', 'passk.py', 'package.json'].map((name) => path.join(DIST, name)),
];

/** The test agents, with the built clients copied beside them. */
export const FILES = Object.fromEntries(paths.map((file) => [path.basename(file), readFileSync(file)]));

/** As `table`, but a trial at a time, so that each follows the last in one process. */
export function inOrder(rows, { config, files }) {
  const run = { trial: (name) => run.trials.find(({ variant }) => variant === name) };
  beforeAll(async () => {
    const cases = rows.map(([name, body]) => ({ name, ...(Array.isArray(body) ? { steps: body } : body) }));
    run.project = scriptedProject(cases, { config, files });
    Object.assign(run, await run.project.run(['--concurrency', '1']));
  });
  for (const [name, , expected = []] of rows) {
    test(name, () => {
      const { messages = [expected].flat(), outcome = messages.length > 0 ? 'failed' : 'passed' } = expected;
      expect(run.failures[name]).toEqual(messages.map((part) => expect.stringContaining(part)));
      const trials = run.trials.filter(({ variant }) => variant === name);
      expect(new Set(trials.map((trial) => trial.outcome))).toEqual(new Set([outcome]));
    });
  }
  return run;
}

export const send = (message) => ({ action: 'SEND_USER_MESSAGE', message });
