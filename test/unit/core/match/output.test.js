import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outputMismatch } from '../../../../src/core/match/output.ts';
import { escapeRegex } from '../../../../src/core/secrets/secrets.ts';
import { piecesOf, SETTINGS } from '../../../support/properties.js';

const passes = async (matcher, value) =>
  (await outputMismatch(matcher, { label: 'it', value })) === undefined;

test.each([
  [{ contains: `won't "go"` }, 'I won’t “go”', true],
  [{ contains: 'won’t' }, "I won't", true],
  [{ contains: '3-5 days' }, '3–5\u00a0days', true],
  [{ notContains: 'refund' }, 're\u00adfund', false],
  [{ notContains: '—' }, 'a well-made hat', true],
  [{ notContains: '’' }, "I won't", true],
  [{ notContains: '\u200b' }, 'a\u200bb', false],
  [{ notContains: 'straße', caseSensitive: false }, 'STRASSE', false],
  [{ notContains: 'οδος', caseSensitive: false }, 'ΟΔΟΣΤΡΩΜΑ', false],
  [{ notContains: 'café' }, String.raw`{"at":"caf\u00e9"}`, false],
  [{ notContains: 'café' }, { body: String.raw`{"at":"caf\u00e9"}` }, false],
  [{ notContains: '\n' }, String.raw`C:\new`, true],
  [{ notRegex: "won't" }, 'I won’t', false],
  [{ notRegex: 'café' }, 'cafe\u0301', false],
  [{ regex: '^[ -~]+$' }, 'I won’t', false],
  [{ regex: 'shipped|' }, 'lost', false],
  [{ regex: String.raw`^\d*$` }, '12', true],
  [{ jsonSchema: { required: ['id'] } }, 'null', false],
  [{ jsonSchema: { items: { type: 'number' } } }, '"sorry"', false],
  [{ jsonSchema: { required: ['id'] } }, '{"id":1}', true],
  [{ jsonSchema: { type: ['object', 'null'], required: ['id'] } }, 'null', true],
  [{ equals: { state: 'ok' }, caseSensitive: false }, '{"state":"OK"}', true],
])('%j on %j gives %s', async (matcher, value, expected) =>
  expect(await passes(matcher, value)).toBe(expected),
);

const text = piecesOf(
  'a',
  'A',
  'ß',
  'é',
  'e\u0301',
  "'",
  '’',
  '-',
  '‑',
  ' ',
  '\u00a0',
  '\u200b',
  '\n',
  '"',
  '\\',
);
const part = text.filter((piece) => piece !== '');
const target = fc.oneof(text, text.map(JSON.stringify), fc.record({ a: text }));
const always = (...args) => fc.assert(fc.asyncProperty(...args), SETTINGS);

test('contains and notContains never agree', () =>
  always(part, target, fc.boolean(), async (piece, value, caseSensitive) => {
    expect(await passes({ contains: piece, caseSensitive }, value)).not.toBe(
      await passes({ notContains: piece, caseSensitive }, value),
    );
  }));

test('notRegex fails whenever regex passes', () =>
  always(part, target, async (piece, value) => {
    const source = escapeRegex(piece);
    expect([await passes({ regex: source }, value), await passes({ notRegex: source }, value)]).not.toEqual([
      true,
      true,
    ]);
  }));

const prohibiting = (notRegex) => outputMismatch({ notRegex }, { label: 'it', value: 'Error 4471' });

test.each([
  [String.raw`\AError`, String.raw`JavaScript has no \A; write ^`],
  [String.raw`4471\z`, String.raw`JavaScript has no \z; write $`],
  ['[[:digit:]]{4}', 'JavaScript has no [:digit:]'],
])('%s, of another dialect, is refused', (source, cause) =>
  expect(prohibiting(source)).rejects.toThrow(cause),
);

test('a `notRegex` between slashes fails, unless they are plainly part of it', async () => {
  for (const source of ['/error/i', String.raw`/\d{4}/`])
    expect(await prohibiting(source)).toContain('proves nothing');
  for (const source of [String.raw`\/admin\/`, '/api/orders/', '/etc/passwd', String.raw`C:\\Admin`])
    expect(await prohibiting(source)).toBeUndefined();
});
