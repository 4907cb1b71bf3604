import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCsv } from '../../../../src/core/source/csv.ts';
import { holds, piecesOf } from '../../../support/properties.js';

test('cells come back whatever they hold, however they are quoted and parted', () => {
  const cell = piecesOf('"', ',', ';', '\t', '|', ' ', ', "', '\n', '\n<<<<<<< a', '--', 'é');
  const layout = fc.record({
    mark: fc.constantFrom(',', ';', '\t', '|'),
    gap: fc.constantFrom('', ' '),
    end: fc.constantFrom('\n', '\r\n'),
  });
  holds(
    fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 4 }),
    layout,
    (pairs, { mark, gap, end }) => {
      const rows = pairs.map(([a, b], i) => ({ a, id: `r${i}`, b }));
      const quoted = (text) =>
        text.includes(mark) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
      const lines = [['a', 'id', 'b', 'n'], ...rows.map((row) => [...Object.values(row), '1'])].map((cells) =>
        cells.map(quoted).join(mark + gap),
      );
      const problems = [];
      const read = parseCsv('a.csv', lines.join(end), new Set(['a', 'b']), problems);
      expect(problems).toEqual([]);
      expect(read.map(({ cells }) => cells)).toEqual(
        rows.map(({ a, id, b }) => ({ a: a.trim(), id, b: b.trim(), n: '1' })),
      );
    },
  );
});
