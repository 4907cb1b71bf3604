import { createServer } from 'node:http';
import { describe, expect, test, vi } from 'vitest';
import { freePort } from '../../support/ports.js';
import { scriptedProject } from '../../support/scripted.js';

/** A detached server ends itself when the test is over. */
const UNTIL_OVER = `import fs from 'node:fs'; setInterval(() => fs.existsSync('over') && process.exit(), 50);`;
const files = {
  'slow.mjs': `${UNTIL_OVER} fs.writeFileSync('started', '');`,
  'app.mjs': `${UNTIL_OVER} import http from 'node:http';
    http.createServer((_, response) => response.end()).listen(process.argv[2], '127.0.0.1');`,
  'launch.mjs': `
    import { spawn } from 'node:child_process';
    const [how, script, port] = process.argv.slice(2);
    const child = spawn(process.execPath, [script, port], { detached: true, stdio: 'ignore', env: how === 'stays' ? {} : process.env });
    if (how === 'exits') child.unref();`,
};

async function start(args, config) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const project = scriptedProject(
    [{ name: 'a', steps: [{ action: 'API_REQUEST', url, expectStatus: 200 }] }],
    {
      config: { servers: [{ command: [process.execPath, ...args, String(port)], url }], ...config },
      files,
    },
  );
  return { port, project, running: project.run().finally(() => project.write({ over: '' })) };
}

describe.runIf(process.platform === 'linux')('who holds the port', () => {
  test.each([[['slow.mjs']], [['launch.mjs', 'exits', 'slow.mjs']]])(
    'a program that answers before %j binds gets no trial',
    async (args) => {
      const { port, project, running } = await start(args, { startTimeoutMs: 4000 });
      const other = createServer((_, response) => response.end());
      await vi.waitFor(() => project.read('started'), 30_000);
      other.listen(port, '127.0.0.1');
      const { status, trials } = await running.finally(() => other.close());
      expect(status).toBe(3);
      expect(JSON.stringify(trials[0].failures)).toContain('a program that its command did not start');
    },
  );

  test.each(['exits', 'stays'])(
    'a launcher that %s may start the server in a session of its own',
    async (how) => {
      const { running } = await start(['launch.mjs', how, 'app.mjs']);
      expect((await running).status).toBe(0);
    },
  );
});
