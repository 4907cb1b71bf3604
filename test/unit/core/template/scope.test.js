import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StepFailure } from '../../../../src/core/errors.ts';
import { literally } from '../../../../src/core/template/literal.ts';
import { formatKeys, parsePath, readPath } from '../../../../src/core/template/path.ts';
import { Scope } from '../../../../src/core/template/scope.ts';
import { holds, piecesOf } from '../../../support/properties.js';
import { testWithSecrets } from '../../../support/secrets.js';

const PIECES = [
  '{{b}}',
  `\${SECRET:HOME}`,
  '.',
  '[',
  ']',
  '=',
  '"',
  "'",
  ' ',
  '\\',
  '\n',
  '$&',
  '$',
  '*',
  '0',
  '-1',
  'a',
  '__proto__',
  'constructor',
];
const awkward = piecesOf(...PIECES);

test('a substituted value is never parsed again as a template', () => {
  holds(awkward, (a) => {
    const scope = new Scope(Object.entries({ a, b: 'B' }), new Map([['via', '{{a}}']]));
    expect(scope.render(['{{a}}', '<{{a}}>', '{{via}}', '{{via}}!'])).toEqual([a, `<${a}>`, a, `${a}!`]);
  });
});

test('a substituted value is never parsed again as a path', () => {
  holds(awkward, (a) => {
    const scope = new Scope([['a', a]]);
    const world = { list: [{ id: `${a}x` }, { id: a, n: 1 }], map: Object.fromEntries([[a, 2]]) };
    expect(
      ['list[id={{a}}].n', 'map.{{a}}', 'map[{{a}}]'].map((path) => readPath(world, scope.path(path))),
    ).toEqual([1, 2, 2]);
  });
});

test('a lone template keeps its type', () => {
  holds(fc.jsonValue(), (a) => {
    expect(new Scope([['a', a]]).render('{{ a }}')).toBe(a);
  });
});

test('a path that a message shows leads back to the same keys', () => {
  holds(fc.array(awkward, { maxLength: 3 }), (keys) => {
    expect(parsePath(formatKeys(keys))).toEqual(keys.map((key) => ({ key })));
  });
});

const noise = fc.string({
  unit: fc.constantFrom(...PIECES, '{', '}', '{{', '}}', '${', 'SECRET:', '|', ' | json', 'b', 'é', '\u00a0'),
  maxLength: 10,
  size: 'max',
});

test('any text can be written as a template that gives it', () => {
  holds(noise, (text) => {
    expect(new Scope().render(literally(text))).toBe(text);
  });
});

testWithSecrets('any text is a template and a path, or is refused as one', () => {
  const values = Object.entries({ a: { a: [1, { b: null }] }, b: '[1]' });
  holds(noise, (text) => {
    const scope = new Scope(values);
    for (const read of [
      () => scope.render(`{{${text}}}`),
      () => scope.render(text),
      () => readPath(values, scope.path(text)),
    ]) {
      try {
        expect(read()).not.toBeTypeOf('function');
      } catch (error) {
        if (!(error instanceof StepFailure)) throw error;
      }
    }
  });
});

test.each(['__proto__', 'constructor', 'prototype', 'toString'])('%s is a plain key', (key) => {
  const own = JSON.parse(`{"${key}":"{{a}}"}`);
  expect(readPath({}, parsePath(key))).toBeUndefined();
  expect(readPath(new Scope([['a', 1]]).render(own), parsePath(key))).toBe(1);
  expect(() => new Scope().render(`{{${key}}}`)).toThrow('is not defined');
});

test('conversions refuse what they would have to guess or round', () => {
  const convert = (a, to) => new Scope([['a', a]]).render(`{{a | ${to}}}`);
  expect([
    convert(' 12.50', 'number'),
    convert('TRUE', 'boolean'),
    convert('[1]', 'json'),
    convert(1, 'text'),
  ]).toEqual([12.5, true, [1], '1']);
  for (const text of ['', '1,234', '12 kg', '1e999', '12345678901234567890'])
    expect(() => convert(text, 'number')).toThrow('is no number');
});
