import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mock } from '../../support/scripted.js';
import {
  AGENT,
  endings,
  expectGone,
  expectKept,
  FINE,
  faultyProject,
  notedPids,
  posix,
  say,
  server,
  way,
} from './support.js';

const MIB = 1024 * 1024;
/** Longer than a test may take, so that only another limit can end the trial. */
const timeoutMs = 600_000;
/** passk dies if it keeps more than this of a flood. */
const heap = (mib) => ({ NODE_OPTIONS: `--max-old-space-size=${mib}` });

posix('an agent that crashes, hangs or leaves children', async () => {
  const inShell = { command: `${AGENT.map((word) => `"${word}"`).join(' ')}; true` };
  const project = faultyProject([
    ...['answers', 'crashes', 'is killed', 'leaves children', 'never exits'].map((name) => way(name)),
    way('hangs', { timeoutMs: 1500, agent: inShell }),
    way('never ready', { agent: { command: [...AGENT, 'hangs'] }, startTimeoutMs: 1500, errorRetries: 0 }),
    way('no such program', { agent: { command: ['./absent'] }, errorRetries: 0 }),
  ]);
  const { status, trials } = await project.run();
  expect(endings(trials)).toEqual({
    answers: 'passed',
    crashes: 'failed: the agent exited with status 3 before it answered',
    'is killed': 'failed: the agent was killed by SIGKILL before it answered',
    'leaves children': 'passed',
    'never exits': 'passed',
    hangs: "failed: the agent did not answer within the trial's 1500 ms (timeoutMs)",
    'never ready': expect.stringMatching(/^errored: the agent would not start: .*ready.*startTimeoutMs/),
    'no such program': expect.stringMatching(/^errored: the agent would not start: .*absent ENOENT/),
  });
  expect(trials.find(({ variant }) => variant === 'crashes')).toMatchObject({
    log: 'last words',
    attempts: 1,
  });
  expect(status).toBe(1);
  await expectGone(notedPids(project));
  await expectKept(project, 1);
});

posix('three failed starts in a row stop the trials', async () => {
  const project = faultyProject([way('a', { agent: { command: [...AGENT, 'is killed'] }, repeatCount: 10 })]);
  const { status, results } = await project.run(['--concurrency', '1']);
  expect([status, results.cases[0].errored, notedPids(project).length]).toEqual([3, 10, 3]);
});

posix('50 MB of output is not kept in memory', async () => {
  const logs = ['prints lines', 'prints one line', 'prints lines to stderr', 'prints one line to stderr'];
  const project = faultyProject(
    [...logs, 'prints one event'].map((name) => way(name)),
    { timeoutMs },
  );
  const { status, trials } = await project.run([], heap(96));
  expect(endings(trials)).toEqual({
    ...Object.fromEntries(logs.map((name) => [name, 'passed'])),
    'prints one event': "failed: the agent's reply is over the limit of 8388608 characters",
  });
  expect(status).toBe(1);
  expect(statSync(project.path('passk-results/trials.jsonl')).size).toBeLessThan(20_000);
  await expectGone(notedPids(project));
  await expectKept(project, 1);
});

posix('an agent that talks or calls tools for ever is stopped, and its record is bounded', async () => {
  const mocks = [mock('small'), mock('large', { response: 'x'.repeat(MIB) })];
  const calling = ['calls for ever', 'sends much for ever', 'fetches much for ever'];
  const project = faultyProject(
    [
      ...calling.map((name) => ({ name, steps: [...mocks, say(name), FINE] })),
      way('streams for ever'),
      { name: 'talks at length', steps: [...Array(6).fill(say('talks at length')), FINE] },
    ],
    { timeoutMs },
  );
  const { status, trials } = await project.run(['--concurrency', '1'], heap(300));
  const tooMuch = "failed: the agent's tool calls and their replies are over the limit of 32 MiB";
  expect(endings(trials)).toEqual({
    'calls for ever': 'failed: the agent made more than 1,000 tool calls (toolCallLimit)',
    'sends much for ever': tooMuch,
    'fetches much for ever': tooMuch,
    'streams for ever': "failed: the agent's reply is over the limit of 8388608 characters",
    'talks at length': "failed: the agent's answers are over the limit of 32 MiB for a trial",
  });
  expect(status).toBe(1);
  for (const trial of trials) expect(JSON.stringify(trial).length).toBeLessThan(33 * MIB);
  await expectGone(notedPids(project));
  await expectKept(project, 1);
});

posix('a server that dies errors its trial and the rest, and the earlier ones stand', async () => {
  const shop = await server();
  const asks = (name, path) => ({
    name,
    steps: [{ action: 'API_REQUEST', url: shop.url + path, expectStatus: 200 }],
  });
  const project = faultyProject([asks('before', '/'), asks('during', '/die'), way('answers')], {
    servers: [shop],
  });
  const { status, trials } = await project.run(['--concurrency', '1']);
  const died = `errored: the server at \`${shop.url}\` exited with status 9 during the run`;
  expect(endings(trials)).toEqual({ before: 'passed', during: died, answers: died });
  expect(status).toBe(3);
  await expectGone(notedPids(project));
  await expectKept(project, 3);
});

test('an agent that crashes in a turn has failed, also where it is one of the servers', async () => {
  const shop = await server();
  const project = faultyProject([way('a')], { agent: { url: `${shop.url}/die` }, servers: [shop] });
  expect((await project.run()).trials[0].outcome).toBe('failed');
});
