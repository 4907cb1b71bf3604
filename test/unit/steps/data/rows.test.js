import { describe, expect, test } from 'vitest';
import { Rows } from '../../../../src/steps/data/rows.ts';

describe('a column rule', () => {
  const holds = (cell, rule) =>
    [...new Rows('q', { columns: ['c'], rows: [[cell]] }, []).mismatches({ columns: { c: rule } })].length ===
    0;

  test.each([
    ['paye\u0301', 'payé'],
    ['refunded  ', 'refunded'],
    ['49.90', 49.9],
    ['50.00', 50],
    ['1', true],
    ['False', false],
    ['open', ['open', 'void']],
    [7, { equals: 7 }],
  ])('%j does not pass notEquals: %j', (cell, notEquals) => expect(holds(cell, { notEquals })).toBe(false));

  test.each([
    ['open', 'refunded'],
    ['007', 7],
    ['1.10', '1.1'],
    ['0', true],
    [null, 'refunded'],
    [null, []],
    ['["a"]', ['b']],
    [{ a: 1 }, { a: 2 }],
  ])('%j passes notEquals: %j', (cell, notEquals) => expect(holds(cell, { notEquals })).toBe(true));

  test('reads text in either Unicode form', () => {
    expect(holds('paye\u0301', { equals: 'payé', contains: 'yé', oneOf: ['payé'] })).toBe(true);
  });

  test('takes no hexadecimal text for a number', () => expect(holds('0x10', { atMost: 20 })).toBe(false));
});
