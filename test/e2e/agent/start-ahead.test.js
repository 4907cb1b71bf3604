import { expect, test } from 'vitest';
import { caseFile, Project } from '../../support/project.js';

// Notes its start, its turn and its answer. It answers once `WAIT_FOR` processes have started.
const AGENT = `import { appendFileSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
const say = (event) => console.log('@@passk ' + JSON.stringify(event));
appendFileSync('events', 'S');
say({ type: 'ready' });
for await (const line of createInterface({ input: process.stdin })) {
  appendFileSync('events', 'T');
  while (readFileSync('events', 'utf8').split('S').length <= process.env.WAIT_FOR) await sleep(10);
  await sleep(100);
  appendFileSync('events', 'A');
  const text = String(JSON.parse(line).toolUrl === process.env.PASSK_TOOL_URL);
  say({ type: 'done', text, usage: { inputTokens: 10, outputTokens: 0 } });
}`;

async function run(concurrency, waitFor, { agent, ...config } = {}) {
  const steps = [
    { action: 'SEND_USER_MESSAGE', message: 'Hello' },
    { action: 'ASSERT_OUTPUT', matchers: [{ equals: 'true' }] },
  ];
  const project = new Project({
    'agent.mjs': AGENT,
    'passk.yaml': {
      agent: { command: [process.execPath, 'agent.mjs'], env: { WAIT_FOR: `${waitFor}` }, ...agent },
      repeatCount: 6,
      timeoutMs: 20_000,
      ...config,
    },
    'a.case.yaml': caseFile({ name: 'Greet', steps }),
  });
  const { status } = await project.cli(['run', '--concurrency', `${concurrency}`]);
  const events = [...project.read('events')];
  /** The most that had begun with `opening` and not yet answered. */
  const most = (opening) =>
    Math.max(
      ...events.map((_, i) =>
        events.slice(0, i).reduce((open, event) => open + (event === opening) - (event === 'A'), 0),
      ),
    );
  return { status, processes: most('S'), turns: most('T'), answers: events.filter((e) => e === 'A').length };
}

test('the next processes start while trials run, and no more trials run than were asked for', async () => {
  expect(await run(2, 4)).toEqual({ status: 0, processes: 4, turns: 2, answers: 6 });
});

test('nothing starts ahead of one trial at a time, or where it is switched off', async () => {
  expect(await run(1, 1, { repeatCount: 3 })).toMatchObject({ status: 0, processes: 1 });
  expect(await run(2, 2, { agent: { startAhead: false } })).toMatchObject({ status: 0, processes: 2 });
});

test('a process that was started ahead gets no turn once the tokens are spent', async () => {
  expect(await run(2, 4, { budget: { maxTokens: 5 } })).toMatchObject({ status: 3, answers: 2 });
});
