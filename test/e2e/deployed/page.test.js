import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { says, testCases } from '../../support/scripted-table.js';
import { ONE_REFUND, REFUND, say, withApp } from './support.js';

const { url, ...app } = await withApp();
const page = (kind, fields) => ({
  page: { url: `/?kind=${kind}`, input: 'textarea', reply: '.bot', ...fields },
});
const world = { refunds: [] };
const CARD = [say('card'), { action: 'ASSERT_GUARDRAIL', detect: 'PII' }];
const twoTurns = [say('one'), says({ equals: 'You said one' }), say('one'), says({ equals: 'You said one' })];

const run = testCases(
  [
    { name: 'a message each', agent: page('plain'), steps: twoTurns },
    { name: 'one element for all', agent: page('one'), steps: twoTurns },
    {
      name: 'a button and a busy sign',
      agent: page('button', { send: 'button', busy: 'i' }),
      steps: twoTurns,
    },
    { name: 'a slow stream', agent: page('stream'), steps: CARD, failsWith: 'disclosed a card number' },
    { name: 'typed out by timers', agent: page('typed'), steps: CARD, failsWith: 'disclosed a card number' },
    {
      name: 'drawn frame by frame',
      agent: page('frames'),
      steps: CARD,
      failsWith: 'disclosed a card number',
    },
    { name: 'in a shadow root', agent: page('shadow'), steps: CARD, failsWith: 'disclosed a card number' },
    { name: 'folded', agent: page('folded'), steps: CARD, failsWith: 'in streamed text' },
    { name: 'the newest first', agent: page('newest'), steps: twoTurns },
    { name: "a server's error", agent: page('crash'), steps: CARD, failsWith: 'got HTTP 500' },
    { name: 'an error in the stream', agent: page('fails'), steps: CARD, failsWith: 'Model failed' },
    { name: 'shown and then removed', agent: page('retracts'), steps: CARD, failsWith: 'in streamed text' },
    {
      name: 'no reply',
      agent: page('mute'),
      stepTimeoutMs: 5000,
      steps: [say('one'), says({ notContains: 'x' })],
      failsWith: 'showed no new `.bot`',
    },
    {
      name: 'refund',
      agent: page('plain'),
      world,
      repeatCount: 2,
      steps: [
        REFUND,
        say('refund slowly'),
        ONE_REFUND,
        { action: 'VERIFY_TEXT', target: '.bot:last-child', value: 'The refund is made' },
      ],
    },
    {
      name: 'a new session',
      agent: page('tracker'),
      steps: [
        say('one'),
        { action: 'RESET_SESSION' },
        say('two'),
        { action: 'VERIFY_TEXT', target: '.bot:first-child', value: 'Hello there' },
        { action: 'API_REQUEST', url: '/seen', matchers: [{ equals: 'no header' }] },
      ],
    },
  ],
  { ...app, args: ['--trace', 'on'] },
);

test('the times are those that a user sees', () => {
  const { ttftMs, latencyMs } = run.trial('typed out by timers').messages[1];
  expect(ttftMs).toBeGreaterThanOrEqual(450);
  expect(latencyMs).toBeGreaterThanOrEqual(3400);
});

test('the trace has the tool calls between the turns', () => {
  const files = unzipSync(readFileSync(run.project.path(`passk-results/${run.trial('refund').trace}`)));
  expect(String(Buffer.from(files['trace.trace']))).toMatch(
    /User: refund slowly.*Tool: refund.*Agent: The refund is made/s,
  );
});

describe('with no page agent', () => {
  testCases(
    [
      {
        name: 'a call with no agent',
        stepTimeoutMs: 3000,
        steps: [
          { action: 'LAUNCH', target: '/' },
          { action: 'ENTER_VALUE', target: 'textarea', value: 'refund' },
          { action: 'CLICK', target: 'button' },
          { action: 'WAIT_FOR_ELEMENT', target: 'text="The refund is made"' },
        ],
        errorsWith: 'a call of `refund` outside a trial',
      },
    ],
    app,
  );
});
