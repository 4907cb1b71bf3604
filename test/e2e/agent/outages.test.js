import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, test } from 'vitest';
import { scriptedProject } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';

const hi = { action: 'SEND_USER_MESSAGE', message: 'hi' };
const steps = [hi, says({ contains: 'ok' })];

/** Runs 12 trials against an agent that refuses every turn for a time. */
async function limited(forMs, refuse) {
  let first;
  let refused = 0;
  const server = createServer((request, response) => {
    request.resume();
    first ??= Date.now();
    if (Date.now() - first >= forMs) return response.end('{"text":"ok"}');
    refused++;
    refuse(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const agent = { url: `http://127.0.0.1:${server.address().port}/` };
  const project = scriptedProject([{ name: 'a', steps }], {
    config: { agent, repeatCount: 12, errorRetries: 1 },
  });
  const { trials } = await project.run(['--concurrency', '3']);
  server.close();
  return { outcomes: trials.map(({ outcome }) => outcome), refused };
}

const event = { type: 'error', source: 'model', status: 429, retryAfter: '2' };
test.concurrent.each([
  ['Retry-After', 1900, (response) => response.writeHead(429, { 'retry-after': '2' }).end()],
  ["a model's Retry-After", 1900, (response) => response.end(JSON.stringify(event))],
  ['a 429 that names no wait', 900, (response) => response.writeHead(429).end()],
])('all trials wait out %s', async (_, forMs, refuse) => {
  const { outcomes, refused } = await limited(forMs, refuse);
  expect(outcomes).toEqual(Array(12).fill('passed'));
  expect(refused).toBeLessThanOrEqual(3);
});

test('a wait of an hour errors each trial at once', async () => {
  const refuse = (response) => response.writeHead(429, { 'retry-after': '3600' }).end();
  const { outcomes, refused } = await limited(3_600_000, refuse);
  expect(new Set(outcomes)).toEqual(new Set(['errored']));
  expect(refused).toBe(outcomes.length);
});

describe('an agent with no key', () => {
  const throws = (message) => `export default () => { throw new Error('${message}'); };`;
  const files = {
    'vague.mjs': throws('Missing credentials'),
    'other.mjs': throws('Missing credentials: set STRIPE_API_KEY'),
    'start.mjs': `throw new Error('The OPENAI_API_KEY environment variable is missing');`,
    'crash.mjs': `export default () => new Promise(() => setTimeout(() => {
      console.error('OPENAI_API_KEY is not set, skipping traces');
      throw new Error(process.env.WHY);
    }));`,
    'later.mjs': `export default ({ messages }) => {
      if (messages.length > 1) throw new Error('Missing credentials');
      return 'ok';
    };`,
  };
  const row = (name, file, env) => ({
    name,
    agent: { module: `${file}.mjs`, env: { OPENAI_API_KEY: '', ...env } },
    steps: [hi, ...steps],
  });
  const errorsWith = 'there is no `OPENAI_API_KEY`';
  testCases(
    [
      { ...row('says so in its turn', 'vague'), errorsWith },
      { ...row('says so as it starts', 'start'), errorsWith },
      { ...row('says so as it crashes', 'crash', { WHY: 'Missing credentials' }), errorsWith },
      {
        ...row('crashes for another reason', 'crash', { WHY: 'no orders' }),
        failsWith: 'before it answered',
      },
      { ...row("lacks another service's", 'other'), failsWith: 'STRIPE_API_KEY' },
      {
        ...row('has one after all', 'vague', { ANTHROPIC_API_KEY: 'none' }),
        failsWith: 'Missing credentials',
      },
      { ...row('has answered without one', 'later'), failsWith: 'Missing credentials' },
    ],
    { files },
  );
});
