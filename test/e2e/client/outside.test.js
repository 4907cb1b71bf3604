import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Project } from '../../support/project.js';
import { FILES, PYTHON } from './support.js';

const ROOT = path.resolve(import.meta.dirname, '../../..');

function run([program, ...args], env = {}, files = {}) {
  const project = new Project({ ...FILES, ...files });
  const options = { cwd: project.folder, env: { ...process.env, ...env }, encoding: 'utf8' };
  return { ...spawnSync(program, args, options), ran: project.has('real-refund') };
}

describe.each([
  ['JS', [process.execPath, '-e', "import('./handler.mjs').then((m) => m.refund({ orderId: '1' }))"]],
  ['Python', [PYTHON, '-c', "import handler; handler.refund('1')"]],
])('a wrapped tool in %s', (_, command) => {
  test('runs in production', () => expect(run(command)).toMatchObject({ status: 0, ran: true }));

  test('throws under PASSK=1 with no trial', () => {
    expect(run(command, { PASSK: '1' })).toMatchObject({
      status: 1,
      ran: false,
      stderr: expect.stringContaining('refund was called outside a trial'),
    });
  });
});

test('a Python tool keeps what a framework builds its schema from', () => {
  const script = `import inspect; from handler import *
print(refund.__name__, inspect.signature(refund), refund.__doc__, inspect.iscoroutinefunction(refund_async))`;
  expect(run([PYTHON, '-c', script]).stdout.trim()).toBe(
    'refund (orderId: str) -> str Refunds an order. True',
  );
});

test('passk/client resolves, with types that keep those of a tool', () => {
  const installed = 'node_modules/passk';
  const files = {
    [`${installed}/package.json`]: readFileSync(path.join(ROOT, 'package.json')),
    [`${installed}/dist/client.d.ts`]: FILES['client.d.ts'],
    'use.ts': `
      import { tool } from 'passk/client';
      const total = tool('total', async ({ id }: { id: string }) => id.length);
      export const right: Promise<number> = total({ id: 'a' });
      // @ts-expect-error
      total({ id: 1 });
    `,
  };
  const tsc = [process.execPath, path.join(ROOT, 'node_modules/typescript/bin/tsc')];
  const checked = run([...tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.ts'], {}, files);
  expect(checked).toMatchObject({ status: 0, stdout: '' });
});
