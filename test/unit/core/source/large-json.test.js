import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tooDeepAt } from '../../../../src/core/json-text.ts';
import { parseJsonFile } from '../../../../src/core/source/json.ts';
import { holds, piecesOf } from '../../../support/properties.js';

const awkward = piecesOf(
  '"',
  '\\',
  '[',
  ']',
  '{{',
  '}}',
  "{{'",
  "'}}",
  '{{a}}',
  ',',
  ':',
  ' #',
  '//',
  '\b',
  '\n',
  '\u2028',
  '<<',
  '__proto__',
  'a',
);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(awkward, fc.jsonValue({ maxDepth: 0, stringUnit: 'grapheme' })),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(awkward, tie('json'), { maxKeys: 3 }),
  ),
}));
const saved = fc
  .tuple(json, fc.constantFrom(0, 2, '\t'))
  .map(([value, indent]) => JSON.stringify([value], null, indent));
const partsOf = (value) => (typeof value === 'object' ? Object.entries(value ?? {}) : []);

test('whatever passk writes as JSON reads back, with positions', () => {
  holds(saved, (text) => {
    const problems = [];
    const [source] = parseJsonFile('a.golden.json', text, problems) ?? [];
    expect(problems).toEqual([]);
    expect(JSON.stringify(source.value)).toBe(JSON.stringify(JSON.parse(text)));
    const visit = (value, keys) => {
      const { line, column } = source.position(keys, 'value');
      expect(text.split('\n')[line - 1][column - 1]).toBe(JSON.stringify(value)[0]);
      for (const [key, item] of partsOf(value))
        visit(item, [...keys, Array.isArray(value) ? Number(key) : key]);
    };
    visit(source.value, []);
  });
});

test('the depth of a JSON text is that of its value', () => {
  const depthOf = (value) =>
    typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  holds(saved, fc.nat(5), (text, limit) => {
    expect(tooDeepAt(text, limit) !== undefined).toBe(depthOf(JSON.parse(text)) > limit);
  });
});

test('JSON as people type it is read, with true positions', () => {
  const problems = [];
  const text = `{a: 'it''s', b: {{x}}, "c": [.5, 007,], d: 1}`;
  const [source] = parseJsonFile('a.json', text, problems);
  expect(problems).toEqual([]);
  expect(source.value).toEqual({ a: "it's", b: '{{x}}', c: [0.5, '007'], d: 1 });
  expect(source.position(['d'], 'key').column).toBe(text.indexOf('d:') + 1);
});
