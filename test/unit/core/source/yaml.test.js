import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCsv } from '../../../../src/core/source/csv.ts';
import { parseJsonFile } from '../../../../src/core/source/json.ts';
import { parseYaml } from '../../../../src/core/source/yaml.ts';
import { holds } from '../../../support/properties.js';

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
      (problems) => parseJsonFile('a.json', text, problems),
      (problems) => parseCsv('a.csv', text, new Set(['a']), problems),
    ]) {
      const problems = [];
      expect(read(problems) !== undefined || problems.length > 0).toBe(true);
      for (const { position } of problems) expect(position.line).toBeGreaterThan(0);
    }
  });
});
