import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { valueAt } from '../../../../src/core/json.ts';
import { parsePath } from '../../../../src/core/template/path.ts';
import { diffWorlds } from '../../../../src/core/world/diff.ts';

const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 500 });
const plain = (arbitrary) => arbitrary.map((value) => JSON.parse(JSON.stringify(value)));
const records = plain(
  fc.uniqueArray(fc.record({ id: fc.nat(9), n: fc.nat(2) }), { selector: ({ id }) => id, minLength: 1 }),
);

test('a diff is empty only for Worlds that are equal but for moved records, and quotes both truly', () => {
  const item = fc.oneof(fc.nat(1), fc.record({ id: fc.nat(2), n: fc.nat(1) }, { requiredKeys: [] }));
  const byId = (items) => items.toSorted((a, b) => (a.id ?? -1) - (b.id ?? -1));
  const list = plain(fc.array(item, { maxLength: 4 }));
  check(list, list, (before, after) => {
    const changes = diffWorlds(before, after);
    expect(changes.length === 0).toBe(isDeepStrictEqual(byId(before), byId(after)));
    for (const change of changes)
      expect([change.before, change.after]).toEqual([
        valueAt(before, change.beforeKeys),
        valueAt(after, change.afterKeys),
      ]);
  });
});

test('records are paired by id, in whatever order they stand', () => {
  const shuffled = records.chain((rows) =>
    fc.tuple(fc.constant(rows), fc.shuffledSubarray(rows, { minLength: rows.length })),
  );
  check(shuffled, ([rows, [first, ...rest]]) => {
    const changes = diffWorlds({ rows }, { rows: [{ ...first, n: 7 }, ...structuredClone(rest)] });
    expect(changes).toMatchObject([{ path: parsePath(`rows[id=${first.id}].n`), before: first.n, after: 7 }]);
  });
});
