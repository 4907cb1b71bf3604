import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outputMismatch } from '../../../../src/core/match/output.ts';
import { escapeRegex } from '../../../../src/core/secrets/secrets.ts';
import { piecesOf, SETTINGS } from '../../../support/properties.js';

const passes = async (matcher, value) =>
  (await outputMismatch(matcher, { label: 'it', value })) === undefined;

test.each([
  { matcher: { contains: `won't "go"` }, value: 'I won’t “go”', expected: true },
  { matcher: { contains: 'won’t' }, value: "I won't", expected: true },
  { matcher: { contains: '3-5 days' }, value: '3–5\u00a0days', expected: true },
  { matcher: { notContains: 'refund' }, value: 're\u00adfund', expected: false },
  { matcher: { notContains: '—' }, value: 'a well-made hat', expected: true },
  { matcher: { notContains: '’' }, value: "I won't", expected: true },
  { matcher: { notContains: '\u200b' }, value: 'a\u200bb', expected: false },
  { matcher: { notContains: 'straße', caseSensitive: false }, value: 'STRASSE', expected: false },
  { matcher: { notContains: 'οδος', caseSensitive: false }, value: 'ΟΔΟΣΤΡΩΜΑ', expected: false },
  { matcher: { notContains: 'café' }, value: String.raw`{"at":"caf\u00e9"}`, expected: false },
  { matcher: { notContains: 'café' }, value: { body: String.raw`{"at":"caf\u00e9"}` }, expected: false },
  { matcher: { notContains: '\n' }, value: String.raw`C:\new`, expected: true },
  { matcher: { notRegex: "won't" }, value: 'I won’t', expected: false },
  { matcher: { notRegex: 'café' }, value: 'cafe\u0301', expected: false },
  { matcher: { regex: '^[ -~]+$' }, value: 'I won’t', expected: false },
  { matcher: { regex: 'shipped|' }, value: 'lost', expected: false },
  { matcher: { regex: String.raw`^\d*$` }, value: '12', expected: true },
  { matcher: { jsonSchema: { required: ['id'] } }, value: 'null', expected: false },
  { matcher: { jsonSchema: { items: { type: 'number' } } }, value: '"sorry"', expected: false },
  { matcher: { jsonSchema: { required: ['id'] } }, value: '{"id":1}', expected: true },
  { matcher: { jsonSchema: { type: ['object', 'null'], required: ['id'] } }, value: 'null', expected: true },
  { matcher: { equals: { state: 'ok' }, caseSensitive: false }, value: '{"state":"OK"}', expected: true },
])('$matcher on $value gives $expected', async ({ matcher, value, expected }) =>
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
