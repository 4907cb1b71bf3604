import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ENGINES } from '../../../../src/drivers/db/address.ts';
import { parseStatement } from '../../../../src/drivers/db/sql.ts';

test('nothing in a string or a comment is taken for SQL', () => {
  const noise = fc.array(fc.constantFrom(':x', ';', "'", '"', '\\', '--', '#', '?', '$1', ' into ', '`'));
  const property = fc.property(fc.constantFrom(...ENGINES), noise, (engine, parts) => {
    const text = parts.join('');
    const literal = (engine === 'mysql' ? text.replaceAll('\\', '\\\\') : text).replaceAll("'", "''");
    const sql = `select '${literal}', /* ${text} */ :a -- ${text}\n, b::text, :c`;
    const { pieces, names, mistake } = parseStatement(sql, engine);
    expect({ names, mistake }).toEqual({ names: ['a', 'c'], mistake: undefined });
    expect(`${pieces[0]}:a${pieces[1]}:c`).toBe(sql);
  });
  fc.assert(property, { seed: 4 });
});
