import { expect, test } from 'vitest';
import { startModelServer } from '../../support/model-server.js';
import { scriptedProject, tell } from '../../support/scripted.js';
import { says } from '../../support/scripted-table.js';

test('a reply that was cut off never passes', async () => {
  const server = await startModelServer({ cut: [{ text: '{"reason": "As the', finish: 'length' }] });
  const { trials, failures } = await scriptedProject([
    {
      name: 'agent',
      agent: { model: server.model('cut') },
      steps: [{ action: 'SEND_USER_MESSAGE', message: 'Hi' }, says({ notContains: 'SSN' })],
    },
    {
      name: 'judge',
      judge: server.model('cut'),
      steps: [tell({ say: 'Hi' }), { action: 'EXPECT_RESPONSE', inlineRubric: 'Greets.' }],
    },
  ]).run();
  server.close();
  expect(Object.fromEntries(trials.map(({ variant, outcome }) => [variant, outcome]))).toEqual({
    agent: 'failed',
    judge: 'errored',
  });
  expect(failures).toEqual({
    agent: [expect.stringContaining('cut off')],
    judge: [expect.stringContaining('cut off')],
  });
  expect(server.requests.cut).toHaveLength(2);
});

test('a trial that wrote to a real endpoint is not run again, whatever errors it', async () => {
  const server = await startModelServer({ real: [{ text: 'ok' }] });
  const route = {
    action: 'PASSTHROUGH_TOOL',
    tool: 'pay',
    method: 'POST',
    url: `${server.url('real')}/chat/completions`,
  };
  const down = { event: { type: 'error', source: 'model', message: 'down' } };
  const { trials } = await scriptedProject([
    { name: 'a', steps: [route, tell({ call: 'pay', args: {} }, down), says({ contains: 'ok' })] },
  ]).run();
  server.close();
  expect(trials).toMatchObject([{ outcome: 'errored', attempts: 1 }]);
  expect(server.requests.real).toHaveLength(1);
});
