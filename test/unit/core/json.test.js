import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonText, readJson, sameJson } from '../../../src/core/json.ts';

test('JSON keeps every integer exact, and tells neighbours apart', () => {
  const long = fc.bigInt({ min: 2n ** 53n, max: 10n ** 30n });
  const rule = fc.property(long, fc.string(), fc.integer(), (integer, text, small) => {
    const value = { [`${text}${integer}`]: [integer, -integer, small, `"${integer}"${text}`] };
    expect(readJson(jsonText(value))).toEqual(value);
    expect(sameJson(integer, String(integer))).toBe(true);
    expect(sameJson(integer, integer + 1n)).toBe(false);
  });
  fc.assert(rule, { seed: 1 });
});
