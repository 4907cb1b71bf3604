import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findRegex } from '../../../../src/core/match/regex.ts';
import { Scope } from '../../../../src/core/template/scope.ts';
import { holds, piecesOf } from '../../../support/properties.js';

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

test('a value in a longer pattern matches itself', () =>
  holds(fc.string(), (value) => {
    const source = new Scope([['value', value]]).regex('^<{{value}}>$');
    expect(findRegex(source, `<${value}>`)).not.toBeNull();
  }));
