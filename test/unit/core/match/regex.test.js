import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRegex } from '../../../../src/core/match/regex.ts';
import { Scope } from '../../../../src/core/template/scope.ts';
import { holds, piecesOf } from '../../../support/properties.js';

test.each([
  { source: String.raw`\bannulé\b`, text: 'est annulé.', matches: true },
  { source: String.raw`\bannul\w*\b`, text: 'est annulé.', matches: true },
  { source: String.raw`\bannul[\w-.]+\b`, text: 'est annulé', matches: true },
  { source: String.raw`\bno\b`, text: 'noël', matches: false },
  { source: String.raw`no\B`, text: 'noël', matches: true },
  { source: String.raw`(?i)\bошибка\b`, text: 'Ошибка 5', matches: true },
  { source: String.raw`\bошибка\b`, text: 'ошибками', matches: false },
  { source: String.raw`\b密码\b`, text: '你的密码是', matches: true },
  { source: String.raw`\b4471\b`, text: '订单4471已发货', matches: true },
  { source: String.raw`\bError\b`, text: '⚠️Error', matches: true },
  { source: String.raw`\b\p{Lu}\b`, text: 'à É', matches: true },
  { source: String.raw`\b𞤀𞤁\b`, text: 'a 𞤀𞤁 b', matches: true },
  { source: String.raw`\\b[\b]`, text: 'é\\b\b', matches: true },
])('$source on $text matches: $matches', ({ source, text, matches }) =>
  expect(findRegex(source, text) !== null).toBe(matches),
);

test('on ASCII words, boundaries stay as JavaScript has them', () => {
  const source = piecesOf('\\b', '\\B', '\\w', '\\W', '[\\w-]', 'a', '-', '\\w+');
  holds(source, piecesOf('a', '1', '_', '-', ' '), (pattern, start) => {
    const text = `${start}€`;
    expect(findRegex(pattern, text)?.index).toBe(new RegExp(pattern).exec(text)?.index);
  });
});

test('a value in a longer pattern matches itself', () =>
  holds(fc.string(), (value) => {
    const source = new Scope([['value', value]]).regex('^<{{value}}>$');
    expect(findRegex(source, `<${value}>`)).not.toBeNull();
  }));
