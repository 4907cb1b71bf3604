import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../support/ports.js';
import { scriptedProject } from '../../support/scripted.js';
import { FILES, send } from '../client/support.js';

const files = { ...FILES, 'live.mjs': readFileSync(new URL('live-agent.mjs', import.meta.url)) };
const command = [process.execPath, 'live.mjs'];

/** A trial's own work costs 100 tokens, so that any other trial's breaks the budget. */
const live = (name, messages, fields) => ({
  name,
  steps: [
    ...[messages].flat().map(send),
    { action: 'ASSERT_AGENT_TOPOLOGY', source: 'LIVE', maxDepth: 1 },
    { action: 'EXPECT_AGENT_BUDGET', agent: 'billing', maxTokens: 100 },
  ],
  ...fields,
});
const project = (cases, config) =>
  scriptedProject(cases, { files, config: { agent: { command }, errorRetries: 0, ...config } });
const trialsOf = (run, name) => run.trials.filter(({ variant }) => variant === name);
const outcomes = (run, name) => trialsOf(run, name).map(({ outcome }) => outcome);
const passes = (count) => Array(count).fill('passed');

describe('a process for each trial', () => {
  const rows = [
    ['whole', 'passed'],
    ['own', 'passed'],
    ['zipped', 'passed'],
    ['resent', 'passed'],
    ['late', 'passed'],
    ['whole metrics logs', 'passed'],
    ['whole own', 'failed', '200'],
    ['whole malformed', 'errored', 'a batch was refused'],
    ['whole bomb', 'errored', 'over the limit of 64 MiB'],
    ['whole text', 'errored', 'Content-Type'],
    ['flood', 'failed', 'over the limit of 100000 spans'],
  ];
  let run;
  beforeAll(async () => {
    const cases = rows.map(([moves]) => live(moves, moves));
    run = await project(cases, { telemetry: { waitMs: 30_000 } }).run();
  });

  test.each(rows)('%s: %s', (name, outcome, message = '') => {
    expect(outcomes(run, name)).toEqual([outcome]);
    expect(JSON.stringify(trialsOf(run, name)[0].failures)).toContain(message);
  });

  test.each([
    ['whole metrics logs', /^(200 application\/json {}\n){2}200 application\/x-protobuf $/],
    ['whole malformed', /400 application\/json {"message":"not OTLP json/],
    ['whole bomb', /413 application\/json {"message":/],
    ['whole text', /415 /],
    ['flood', /200 application\/json {"partialSuccess":{"rejectedSpans":"3"/],
  ])('the reply to %s', (name, reply) => {
    expect(trialsOf(run, name)[0].messages.at(-1).content).toMatch(reply);
  });
});

test('half a trace never passes', async () => {
  const cases = [
    live('orphan', 'whole orphan'),
    live('silent', 'silent'),
    live('last turn', ['whole', 'silent']),
    live('at exit', 'whole atExit'),
    { name: 'next turn', steps: [...live('', 'whole hold').steps, send('straggle')] },
  ];
  const run = await project(cases, { telemetry: { waitMs: 500 } }).run();
  const text = (name) => JSON.stringify(trialsOf(run, name)[0].failures);
  expect(outcomes(run, 'silent')).toEqual(['failed']);
  expect(text('orphan')).toContain('the parent of the span `chat` did not come');
  expect(text('last turn')).toContain('no span of the last turn');
  for (const name of ['at exit', 'next turn']) expect(text(name)).toContain('came after they were checked');
  for (const name of ['orphan', 'last turn', 'at exit']) expect(outcomes(run, name)).toEqual(['errored']);
});

test("a reused process's late batch stays out of its next trial", async () => {
  const config = { agent: { command, reuse: true }, repeatCount: 3 };
  const run = await project([live('a', 'straggle own')], config).run(['--concurrency', '1']);
  expect(outcomes(run, 'a')).toEqual(passes(3));
  expect(new Set(run.trials.map(({ messages }) => messages[1].content)).size).toBe(1);
});

test('a reused process that goes on with an earlier trace is replaced', async () => {
  const config = { agent: { command, reuse: true }, repeatCount: 2, errorRetries: 1 };
  const run = await project([live('a', 'stale')], config).run(['--concurrency', '1']);
  expect(outcomes(run, 'a')).toEqual(passes(2));
  expect(run.trials.map(({ attempts }) => attempts)).toEqual([1, 2]);
});

test("a server's spans go by trace id, and those in a trace of its own fail the trial", async () => {
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}/`;
  const served = project([live('many', 'late', { repeatCount: 8 }), live('lost', 'whole own')], {
    agent: { url },
    servers: [{ command, url, env: { PORT } }],
    telemetry: { waitMs: 30_000 },
  });
  expect(outcomes(await served.run(['--grep', 'many', '--concurrency', '8']), 'many')).toEqual(passes(8));
  expect((await served.run(['--grep', 'lost'])).failures.lost[0]).toContain('belong to no trial');
});

test('an agent started elsewhere uses the fixed port, which must be free', async () => {
  const [PORT, port] = [String(await freePort()), await freePort()];
  const url = `http://127.0.0.1:${PORT}/`;
  const fixed = project([live('a', 'whole')], { agent: { url }, telemetry: { port } });
  const env = { PORT, OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${port}` };
  const agent = spawn(command[0], command.slice(1), { cwd: fixed.folder, env });
  onTestFinished(() => void agent.kill());
  await vi.waitFor(() => fetch(url), 30_000);
  expect((await fixed.run()).status).toBe(0);

  const taken = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void taken.close());
  await once(taken, 'listening');
  const run = await fixed.run();
  expect(run.status).toBe(3);
  expect(run.summary).toContain('telemetry.port');
});

test("inherited settings give way, and the agent's own do not", async () => {
  const elsewhere = `http://127.0.0.1:${await freePort()}`;
  const plain = {
    name: 'plain',
    steps: [send('whole environment'), { action: 'ASSERT_OUTPUT', matchers: [{ contains: '200' }] }],
  };
  const agent = { command, env: { OTEL_BSP_SCHEDULE_DELAY: '7' } };
  const run = await project([live('live', 'whole environment', { agent }), plain]).run([], {
    OTEL_EXPORTER_OTLP_ENDPOINT: elsewhere,
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: elsewhere,
    OTEL_TRACES_SAMPLER: 'always_off',
    OTEL_SDK_DISABLED: 'true',
  });
  const envOf = (name) => JSON.parse(trialsOf(run, name)[0].messages[1].content.split('\n')[1]);
  expect(run.status).toBe(0);
  expect(envOf('live')).toMatchObject({
    OTEL_TRACES_SAMPLER: 'always_on',
    OTEL_SDK_DISABLED: 'false',
    OTEL_BSP_SCHEDULE_DELAY: '7',
  });
  expect(envOf('plain')).toMatchObject({ OTEL_SDK_DISABLED: 'true', OTEL_BSP_SCHEDULE_DELAY: '50' });
});
