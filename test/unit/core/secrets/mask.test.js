import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskOfTexts } from '../../../../src/core/secrets/mask.ts';

test('wherever a text is cut, at most three characters of a value in it are left', () => {
  const value = fc.string({ unit: fc.constantFrom(...'XYZ'), minLength: 4, maxLength: 30 });
  const filler = fc.string({ unit: fc.constantFrom(...'ab …'), maxLength: 10 });
  const holds = (values, before, after, length) => {
    const mask = maskOfTexts(values);
    const text = `${before}${values.join(' ')}${after}`;
    expect(mask(text)).toBe(`${before}${values.map(() => '***').join(' ')}${after}`);
    expect(mask(`${text.slice(0, length)}…`)).not.toMatch(/[XYZ]{4}/);
  };
  const values = fc.array(value, { minLength: 1, maxLength: 3 });
  fc.assert(fc.property(values, filler, filler, fc.nat(80), holds), { seed: 1, numRuns: 500 });
});
