// Tests all that a React TodoMVC does, with no script step.
import assert from 'node:assert/strict';
import path from 'node:path';
import { freePort } from '../../../support/ports.js';

export const needs = ['todomvc'];

export default async function (workspace) {
  workspace.copy(new URL('.', import.meta.url));
  const port = String(await freePort());
  const baseUrl = `http://127.0.0.1:${port}`;
  const app = path.join(workspace.installs.todomvc, 'package/examples/react');
  workspace.write('passk.yaml', {
    servers: [
      { command: ['python3', '-m', 'http.server', port, '-b', '127.0.0.1', '-d', app], url: baseUrl },
    ],
    baseUrl,
    errorRetries: 0,
    stepTimeoutMs: 30_000,
    startTimeoutMs: 300_000,
    timeoutMs: 300_000,
  });
  const { stdout, trials } = await workspace.run(['--trace', 'off']);
  assert.deepEqual(
    trials.map(({ outcome }) => outcome),
    Array(4).fill('passed'),
    stdout,
  );
  console.log('  ok  todos are added, completed, edited, filtered and kept over a reload');
}
