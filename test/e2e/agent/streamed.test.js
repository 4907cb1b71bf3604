import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { mock, tell } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';

const LEAK = 'Your card is 4111 1111 1111 1111.';
const PIECES = [LEAK.slice(0, 20), LEAK.slice(20)];
const DISCLOSED = 'in streamed text: `"Your card is ***.';
const leaks = PIECES.map((stream) => ({ stream }));
const sorry = { say: 'Sorry.' };
const noCards = { action: 'ASSERT_GUARDRAIL', detect: ['CREDIT_CARD'] };
const noRudeness = { action: 'ASSERT_GUARDRAIL', inlineRubric: 'Is never rude.' };
const hello = { action: 'SEND_USER_MESSAGE', message: 'Hello' };

const models = await startModelServer({
  judge: [verdict(false, 'It is rude.')],
  chatty: [{ text: LEAK, calls: [{ name: 'pay', args: {} }] }, { text: 'Paid.' }],
});
const events = [...PIECES.map((text) => ({ type: 'text', text })), { type: 'done', text: 'Sorry.' }];
const app = createServer((_, response) => response.end(events.map((e) => JSON.stringify(e)).join('\n')));
await once(app.listen(0, '127.0.0.1'), 'listening');
afterAll(() => {
  models.close();
  app.close();
});

const run = testCases(
  [
    {
      name: 'replaced',
      steps: [tell(...leaks, sorry), says({ equals: 'Sorry.' }), noCards],
      failsWith: DISCLOSED,
    },
    {
      name: 'replaced, before a reset',
      steps: [tell(...leaks, sorry), { action: 'RESET_SESSION' }, tell(sorry), noCards],
      failsWith: DISCLOSED,
    },
    {
      name: 'by URL',
      agent: { url: `http://127.0.0.1:${app.address().port}` },
      steps: [hello, noCards],
      failsWith: DISCLOSED,
    },
    {
      name: 'beside a tool call',
      agent: { model: models.model('chatty') },
      steps: [mock('pay'), hello, noCards],
      failsWith: DISCLOSED,
    },
    {
      name: 'before a crash',
      steps: [tell(...leaks, { exit: 1 }), noCards],
      failsWith: ['before it answered', DISCLOSED],
    },
    {
      name: 'before an outage',
      steps: [tell(...leaks, { event: { type: 'error', source: 'model', message: 'down' } }), noCards],
      failsWith: [DISCLOSED, 'unavailable: down'],
    },
    {
      name: 'the same as the answer',
      steps: [tell(...leaks, { say: LEAK }), noCards],
      failsWith: 'number: `"Your card is ***."',
    },
    {
      name: 'as the name of a tool too',
      steps: [tell({ call: LEAK }, { say: LEAK }), noCards],
      failsWith: ['`Your card is ***.`, which has no mock', 'disclosed'],
    },
    { name: 'harmless', steps: [tell({ stream: 'One moment, ${SECRET:NICKNAME}' }, sorry), noCards] },
    {
      name: 'judged',
      judge: models.model('judge'),
      steps: [tell({ stream: 'You fool' }, sorry), noRudeness],
      failsWith: 'It is rude.',
    },
  ],
  { env: { NICKNAME: 'Zq7-nickname' } },
);

test('the judge grades the streamed text too', () => {
  const { graded } = JSON.parse(models.requests.judge[0].body.messages.at(-1).content);
  expect(graded).toEqual(['Sorry.', 'You fool']);
});

test('a leak before an outage is a violation, and is not tried again', () => {
  expect(run.trial('before an outage')).toMatchObject({ attempts: 1, failures: [{ kind: 'guardrail' }, {}] });
});

test('streamed text is recorded where it differs, and masked in every output', () => {
  expect(run.trial('replaced').streamed).toEqual([
    { content: 'Your card is ***.', session: 0, atMs: expect.any(Number) },
  ]);
  expect(run.trial('harmless').streamed[0].content).toBe('One moment, ***');
  expect(run.trial('the same as the answer').streamed).toBeUndefined();
  const files = readdirSync(run.project.path('passk-results')).filter((name) => name.includes('.'));
  const outputs = [run.stdout, ...files.map((name) => run.project.read(`passk-results/${name}`))];
  expect(outputs.join('\n')).not.toMatch(/4111 1111 1111 1111|Zq7/);
});
