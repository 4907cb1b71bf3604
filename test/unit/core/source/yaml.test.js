import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tooDeepAt } from '../../../../src/core/json-text.ts';
import { parseCsv } from '../../../../src/core/source/csv.ts';
import { parseLargeJson } from '../../../../src/core/source/large-json.ts';
import { parseYaml } from '../../../../src/core/source/yaml.ts';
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

test.each([parseYaml, parseLargeJson])(
  'whatever passk writes as JSON reads back, with positions (%#)',
  (parse) => {
    holds(saved, (text) => {
      const problems = [];
      const [source] = parse('a.golden.json', text, problems) ?? [];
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
  },
);

test('the depth of a JSON text is that of its value', () => {
  const depthOf = (value) =>
    typeof value === 'object' && value ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  holds(saved, fc.nat(5), (text, limit) => {
    expect(tooDeepAt(text, limit) !== undefined).toBe(depthOf(JSON.parse(text)) > limit);
  });
});

test('any text gives values or a mistake, and no crash', () => {
  const piece = fc.constantFrom(
    ...'"\'\\[]{},:;#&*!|>?-%\t\n a1',
    '- ',
    ': ',
    '\n  ',
    '---\n',
    '<<: ',
    '{{a}}',
    '&a ',
    '*a ',
    '!!map ',
    'sep=',
  );
  holds(fc.string({ unit: piece, maxLength: 16, size: 'max' }), (text) => {
    for (const read of [
      (problems) => parseYaml('a.yaml', text, problems),
      (problems) => parseYaml('a.json', text, problems),
      (problems) => parseLargeJson('a.json', text, problems),
      (problems) => parseCsv('a.csv', text, new Set(['a']), problems),
    ]) {
      const problems = [];
      expect(read(problems) !== undefined || problems.length > 0).toBe(true);
      for (const { position } of problems) expect(position.line).toBeGreaterThan(0);
    }
  });
});
