import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { freePort } from '../../support/ports.js';
import { mock, SCRIPTED_AGENT, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases } from '../../support/scripted-table.js';

describe('a server that has lost its port to another program', () => {
  /** The test takes the port once the server has started, and the server binds once a trial has sent a request. */
  const app = (onError) => `
    import fs from 'node:fs';
    import http from 'node:http';
    fs.writeFileSync('started', '');
    const timer = setInterval(() => {
      if (!fs.existsSync('asked')) return;
      clearInterval(timer);
      http.createServer().listen(process.argv[2], '127.0.0.1').on('error', (error) => {
        ${onError};
        fs.writeFileSync('lost', '');
      });
    }, 10);`;

  test.each([
    { title: 'exits', onError: 'process.exitCode = 1', why: 'exited with status 1' },
    {
      title: 'stays alive',
      onError: 'console.error(error.message); setInterval(() => {}, 1000)',
      why: 'found its port in use',
    },
  ])('and $title', async ({ onError, why }) => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/`;
    const steps = [{ action: 'API_REQUEST', url: `${url}ask`, expectStatus: 200 }];
    const project = scriptedProject([{ name: 'a', repeatCount: 5, minPassRate: 0.1, steps }], {
      // Without `reuseExisting`, no trial would start where the system tells who holds the port.
      config: {
        servers: [{ command: [process.execPath, 'app.mjs', String(port)], url, reuseExisting: true }],
      },
      files: { 'app.mjs': app(onError) },
    });
    const other = createServer(async (request, response) => {
      if (request.url !== '/ask') return response.end();
      project.write({ asked: '' });
      await vi.waitFor(() => project.read('lost'), 30_000);
      setTimeout(() => response.end(), 300);
    });
    const running = project.run(['--concurrency', '1']);
    await vi.waitFor(() => project.read('started'), 30_000);
    other.listen(port, '127.0.0.1');
    const { status, results, trials } = await running.finally(() => other.close());
    expect([status, trials.at(-1).outcome]).toEqual([3, 'errored']);
    expect(results.stopped).toContain(`${why}, and another program answers`);
  });
});

const endpoint = createServer(({ url }, response) => response.writeHead(Number(url.slice(1))).end());
await once(endpoint.listen(0, '127.0.0.1'), 'listening');
afterAll(() => endpoint.close());

describe('a real endpoint that never ran the tool', () => {
  const through = (status, auth) => [
    {
      action: 'PASSTHROUGH_TOOL',
      tool: 't',
      url: `http://127.0.0.1:${endpoint.address().port}/${status}`,
      auth,
    },
    tell(call('t')),
    says({ contains: `HTTP_${status}` }),
  ];
  testCases(
    [
      { name: 'down', steps: through(503), errorsWith: 'was down' },
      {
        name: 'our credentials',
        steps: through(401, { type: 'BEARER', token: 'expired' }),
        errorsWith: 'refused',
      },
      { name: "the agent's credentials", steps: through(401) },
      { name: "the tool's own error", steps: through(500) },
    ],
    { config: { errorRetries: 0 } },
  );
});

describe('a token budget', () => {
  const projectOf = (usage, maxTokens) => {
    const done = tell({ event: { type: 'done', text: 'hi', usage } }, { exit: 0 });
    return scriptedProject([{ name: 'a', steps: [done, says({ contains: 'hi' })] }], {
      config: { agent: { command: SCRIPTED_AGENT }, budget: { maxTokens } },
    });
  };

  test.each([undefined, { inputTokens: 5 }])('cannot be measured with usage %o', async (usage) => {
    const { status, results } = await projectOf(usage, 100).run();
    expect([status, results.stopped]).toEqual([3, expect.stringContaining('cannot be measured')]);
  });

  test("counts usage under a model API's own names", async () => {
    const { status, results } = await projectOf({ prompt_tokens: 5, completion_tokens: 0 }, 100).run();
    expect([status, results.totals.usage]).toEqual([0, { inputTokens: 5, outputTokens: 0 }]);
  });

  test('is checked by doctor', async () => {
    const { status, stdout } = await projectOf(undefined, 100).cli(['doctor']);
    expect([status, stdout]).toEqual([1, expect.stringContaining('cannot be measured')]);
  });
});

test('doctor rejects an empty answer', async () => {
  const project = scriptedProject([{ name: 'a', steps: [tell({ say: ' ' }), says({ contains: 'hi' })] }]);
  const { status, stdout } = await project.cli(['doctor']);
  expect([status, stdout]).toEqual([1, expect.stringContaining('gave an empty answer')]);
});

test('a run that lacks a trial is inconclusive under any gate, though the rest would pass it', async () => {
  const steps = [mock('t'), tell({ say: 'hi' }), says({ contains: 'hi' })];
  const project = scriptedProject([{ name: 'a', repeatCount: 4, minPassRate: 0.5, steps }]);
  expect((await project.run()).status).toBe(0);
  const log = 'passk-results/trials.jsonl';
  project.write({ [log]: project.read(log).replace(/.*\n$/, '') });
  for (const gate of ['off', 'threshold', 'regression']) {
    expect((await project.cli(['report', 'passk-results', '--gate', gate])).status).toBe(3);
    expect(project.results().results.stopped).toContain('1 trial still to run');
  }
});
