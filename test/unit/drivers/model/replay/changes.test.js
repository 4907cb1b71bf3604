import { expect, test } from 'vitest';
import { changesFrom } from '../../../../../src/drivers/model/replay/changes.ts';

const seen = (fields) => ({
  model: 'm',
  system: 's',
  tools: '',
  settings: '',
  upstream: 'u',
  conversation: 'c',
  ...fields,
});

test('a request is compared with the recorded one that is most alike', () => {
  const recorded = [seen({ system: 'guard', model: 'small' }), seen({})];
  expect(changesFrom(recorded, seen({ settings: 'temperature: 1', conversation: 'd' }))).toEqual([
    { part: 'settings', diff: '- \n+ temperature: 1' },
  ]);
});

test('a change deep in one long line is shown', () => {
  const prompt = (limit) => `${'Be kind. '.repeat(500)}Refund up to $${limit}.`;
  const [{ diff }] = changesFrom([seen({ system: prompt(20) })], seen({ system: prompt(50) }));
  expect(diff).toMatch(/^- ….{0,80}\$20\.\n\+ ….{0,80}\$50\.$/);
});
