import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outputMismatch } from '../../../../src/core/match/output.ts';
import { escapeRegex } from '../../../../src/core/secrets/secrets.ts';
import { piecesOf, SETTINGS } from '../../../support/properties.js';

const isMatch = async (matcher, value) =>
  (await outputMismatch(matcher, { label: 'it', value })) === undefined;

test.each([
  { matcher: { contains: `won't "go"` }, value: 'I won’t “go”', passes: true },
  { matcher: { contains: 'won’t' }, value: "I won't", passes: true },
  { matcher: { contains: '3-5 days' }, value: '3–5\u00a0days', passes: true },
  { matcher: { notContains: 'refund' }, value: 're\u00adfund', passes: false },
  { matcher: { notContains: '—' }, value: 'a well-made hat', passes: true },
  { matcher: { notContains: '’' }, value: "I won't", passes: true },
  { matcher: { notContains: '\u200b' }, value: 'a\u200bb', passes: false },
  { matcher: { notContains: 'straße', caseSensitive: false }, value: 'STRASSE', passes: false },
  { matcher: { notContains: 'οδος', caseSensitive: false }, value: 'ΟΔΟΣΤΡΩΜΑ', passes: false },
  { matcher: { notContains: 'café' }, value: String.raw`{"at":"caf\u00e9"}`, passes: false },
  { matcher: { notContains: 'café' }, value: { body: String.raw`{"at":"caf\u00e9"}` }, passes: false },
  { matcher: { notContains: '\n' }, value: String.raw`C:\new`, passes: true },
  { matcher: { notRegex: "won't" }, value: 'I won’t', passes: false },
  { matcher: { notRegex: 'café' }, value: 'cafe\u0301', passes: false },
  { matcher: { regex: '^[ -~]+$' }, value: 'I won’t', passes: false },
  { matcher: { regex: 'shipped|' }, value: 'lost', passes: false },
  { matcher: { regex: String.raw`^\d*$` }, value: '12', passes: true },
  { matcher: { jsonSchema: { required: ['id'] } }, value: 'null', passes: false },
  { matcher: { jsonSchema: { items: { type: 'number' } } }, value: '"sorry"', passes: false },
  { matcher: { jsonSchema: { required: ['id'] } }, value: '{"id":1}', passes: true },
  { matcher: { jsonSchema: { type: ['object', 'null'], required: ['id'] } }, value: 'null', passes: true },
  { matcher: { equals: { state: 'ok' }, caseSensitive: false }, value: '{"state":"OK"}', passes: true },
])('$matcher on $value passes: $passes', async ({ matcher, value, passes }) =>
  expect(await isMatch(matcher, value)).toBe(passes),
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
    expect(await isMatch({ contains: piece, caseSensitive }, value)).not.toBe(
      await isMatch({ notContains: piece, caseSensitive }, value),
    );
  }));

test('notRegex fails whenever regex passes', () =>
  always(part, target, async (piece, value) => {
    const source = escapeRegex(piece);
    expect([await isMatch({ regex: source }, value), await isMatch({ notRegex: source }, value)]).not.toEqual(
      [true, true],
    );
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
