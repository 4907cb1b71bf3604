import { expect, test } from 'vitest';
import { Pacer, Pacers } from '../../../../src/drivers/model/pacer.ts';

const { signal } = new AbortController();
const down = { why: 'down', canRetry: true, pauseMs: 1 };
const busy = { ...down, why: 'busy', isBusy: true };

/** Fails in each given way, then succeeds. */
async function tries(pacer, failures, patience) {
  let count = 0;
  const why = await pacer.run(async () => failures[count++], { maxRetries: 2, signal, ...patience });
  return { why, count };
}

test.each([
  ['succeeds within its retries', [down, down], { why: undefined, count: 3 }],
  ['gives up after them', [down, down, busy], { why: 'busy', count: 3 }],
  ['does not repeat a refusal', [{ why: 'no', canRetry: false }], { why: 'no', count: 1 }],
  [
    'does not wait an hour',
    [{ ...busy, pauseMs: 3_600_000 }],
    { why: 'busy (it asked for a wait of 3600 s)', count: 1 },
  ],
])('a request %s', async (_, failures, expected) => {
  expect(await tries(new Pacer(), failures)).toEqual(expected);
});

test.each([
  [busy, undefined],
  [down, 'down'],
])('while others get through, only a busy provider gets more tries', async (failure, why) => {
  const pacer = new Pacer();
  const waiting = (wait) => wait().then(() => tries(pacer, []));
  const failures = Array(6).fill({ ...failure, pauseMs: 20 });
  expect((await tries(pacer, failures, { waiting })).why).toBe(why);
});

test.each([
  ['a rate limit holds', { ...busy, pauseMs: 60_000 }, 'stopped'],
  ['a lost connection does not hold', { why: 'lost', canRetry: true }, 'sent'],
])('%s other requests back', async (_, failure, expected) => {
  const pacer = new Pacer();
  const stop = new AbortController();
  const patience = { signal: stop.signal };
  const first = tries(pacer, [failure], patience);
  await new Promise(setImmediate);
  const second = tries(pacer, [], patience).then(() => 'sent', String);
  stop.abort('stopped');
  await expect(first).rejects.toBe('stopped');
  expect(await second).toBe(expected);
});

test('one host has one pacer', () => {
  const pacers = new Pacers();
  expect(pacers.of('https://a.test/v1')).toBe(pacers.of('https://a.test'));
  expect(pacers.of('https://a.test')).not.toBe(pacers.of('https://b.test'));
});
