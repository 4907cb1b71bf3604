import { expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { scriptedProject, tell } from '../../support/scripted.js';

const WINDOW_MS = 1500;
const LIMIT = 14;

test.concurrent.each([
  ['with', (ms) => ({ 'retry-after': String(Math.ceil(ms / 1000)) })],
  ['without', () => ({})],
])('a rate limit %s Retry-After errors none of 40 trials', async (_, headersOf) => {
  let window = { end: 0 };
  const server = await startModelServer({
    judge() {
      if (Date.now() >= window.end) window = { end: Date.now() + WINDOW_MS, used: 0 };
      if (window.used++ < LIMIT) return verdict(true);
      const body = { error: { message: 'Slow down.' } };
      return { status: 429, headers: headersOf(window.end - Date.now()), body };
    },
  });
  const steps = [tell({ say: 'Hi' }), { action: 'EXPECT_RESPONSE', inlineRubric: 'Greets.' }];
  const config = { repeatCount: 40, judge: server.model('judge', { maxRetries: 1 }) };
  const { trials } = await scriptedProject([{ name: 'a', steps }], { config }).run(['--concurrency', '4']);
  server.close();
  expect(trials.map(({ outcome }) => outcome)).toEqual(Array(40).fill('passed'));
  expect(server.requests.judge.length).toBeGreaterThan(40);
});
