import { expect, test } from 'vitest';
import { maskOfValues } from '../../../../../src/core/secrets/secrets.ts';
import { spellsSecret, withStarts } from '../../../../../src/drivers/browser/trace/pieces.ts';

const KEY = 'zq81Lm4PvT7xKd29Rw5N';
const mask = maskOfValues([KEY]);
const FORMS = {
  SSE: (delta) => `data: ${JSON.stringify({ type: 'text', delta })}\n\n`,
  'plain SSE': (piece) => `data: ${piece}\n\n`,
  'coded lines': (text) => `0:${JSON.stringify(text)}\n`,
  NDJSON: (text) => `${JSON.stringify({ id: 'm1', text })}\n`,
};

test.each(Object.entries(FORMS))('%s spells a secret only where its pieces join to one', (_, eventOf) => {
  const stream = (text) =>
    text
      .match(/.{1,3}/g)
      .map(eventOf)
      .join('');
  expect(spellsSecret(stream(`Key:${KEY}.`), mask)).toBe(true);
  expect(spellsSecret(stream('Nothing to hide'), mask)).toBe(false);
});

test.each([
  ['Key zq81Lm4P', 'Key ***'],
  [`Key ${KEY}`, 'Key ***'],
  ['Key zq81', 'Key zq81'],
  ['Wait…', 'Wait…'],
])('%s is kept as %s', (text, kept) => expect(withStarts(mask)(text)).toBe(kept));

test('a form that is posted in Latin-1 is masked', () => {
  expect(maskOfValues(['Pa55 wé!x'])('pw=Pa55+w%E9%21x and Pa55 w\ufffd!x')).toBe('pw=*** and ***');
});
