import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locate, parsePath } from '../../../../src/core/template/path.ts';
import { diffWorlds } from '../../../../src/core/world/diff.ts';
import { applyWrite } from '../../../../src/core/world/write.ts';

const check = (...args) => fc.assert(fc.property(...args), { seed: 1, numRuns: 500 });
const plain = (arbitrary) => arbitrary.map((value) => JSON.parse(JSON.stringify(value)));
const records = plain(
  fc.uniqueArray(fc.record({ id: fc.nat(9), n: fc.nat(2) }), { selector: ({ id }) => id, minLength: 1 }),
);

test('a write leaves the old World alone, and is the only change in the diff', () => {
  const change = fc.constantFrom(
    ['.n', { set: 7 }],
    ['.n', { increment: 1 }],
    ['.__proto__', { set: 1 }],
    ['', { delete: true }],
  );
  check(records, fc.nat(), change, (rows, pick, [field, write]) => {
    const before = { rows };
    const copy = structuredClone(before);
    const path = parsePath(`rows[id=${rows[pick % rows.length].id}]${field}`);
    const { world } = applyWrite(before, { path, ...write });
    expect(before).toEqual(copy);
    expect(diffWorlds(before, world).map((found) => found.path)).toEqual([path]);
  });
});

test('in a long list, a search finds the first match whatever was written since it was indexed', () => {
  const seed = { rows: Array.from({ length: 300 }, (_, i) => ({ id: i % 280 })) };
  const id = fc.oneof(fc.nat(20), fc.integer({ min: 275, max: 285 }));
  const write = fc.oneof(
    fc.tuple(fc.nat(290), id).map(([i, set]) => ({ path: parsePath(`rows[${i}].id`), set })),
    fc.nat(290).map((i) => ({ path: parsePath(`rows[${i}]`), delete: true })),
    id.map((value) => ({ path: parsePath('rows'), append: { id: value } })),
  );
  check(fc.array(write, { maxLength: 8 }), fc.array(id, { minLength: 10 }), (writes, ids) => {
    const world = writes.reduce((before, next) => applyWrite(before, next).world, seed);
    expect(ids.map((wanted) => locate(world, parsePath(`rows[id=${wanted}]`))?.[1] ?? -1)).toEqual(
      ids.map((wanted) => world.rows.findIndex((row) => row.id === wanted)),
    );
  });
});
