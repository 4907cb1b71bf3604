import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outputMismatch } from '../../../../src/core/match/output.ts';
import { findRegex } from '../../../../src/core/match/regex.ts';
import { escapeRegex } from '../../../../src/core/secrets/secrets.ts';
import { Scope } from '../../../../src/core/template/scope.ts';
import { holds, piecesOf, SETTINGS } from '../../../support/properties.js';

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

test.each([
  [String.raw`\bannulé\b`, 'est annulé.', true],
  [String.raw`\bannul\w*\b`, 'est annulé.', true],
  [String.raw`\bannul[\w-.]+\b`, 'est annulé', true],
  [String.raw`\bno\b`, 'noël', false],
  [String.raw`no\B`, 'noël', true],
  [String.raw`(?i)\bошибка\b`, 'Ошибка 5', true],
  [String.raw`\bошибка\b`, 'ошибками', false],
  [String.raw`\b密码\b`, '你的密码是', true],
  [String.raw`\b4471\b`, '订单4471已发货', true],
  [String.raw`\bError\b`, '⚠️Error', true],
  [String.raw`\b\p{Lu}\b`, 'à É', true],
  [String.raw`\b𞤀𞤁\b`, 'a 𞤀𞤁 b', true],
  [String.raw`\\b[\b]`, 'é\\b\b', true],
])('%s on %s gives %s', (source, text, expected) => expect(findRegex(source, text) !== null).toBe(expected));

test('on ASCII words, boundaries stay as JavaScript has them', () => {
  const source = piecesOf('\\b', '\\B', '\\w', '\\W', '[\\w-]', 'a', '-', '\\w+');
  holds(source, piecesOf('a', '1', '_', '-', ' '), (pattern, start) => {
    const text = `${start}€`;
    expect(findRegex(pattern, text)?.index).toBe(new RegExp(pattern).exec(text)?.index);
  });
});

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

test('a value in a longer pattern matches itself', () =>
  holds(fc.string(), (value) => {
    const source = new Scope([['value', value]]).regex('^<{{value}}>$');
    expect(findRegex(source, `<${value}>`)).not.toBeNull();
  }));
