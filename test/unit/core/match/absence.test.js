import { expect, test } from 'vitest';
import { pathMistake } from '../../../../src/core/match/absence.ts';
import { parsePath } from '../../../../src/core/template/path.ts';

test.each([
  { path: 'order.paid_at', world: { order: { paidAt: 1 } }, isMistake: true },
  { path: 'invocie', world: { invoice: 1 }, isMistake: true },
  { path: 'rows[id=3]', world: { rows: [{ rowId: 3 }] }, isMistake: true },
  { path: 'rows[id=3]', world: { rows: [] }, isMistake: false },
  { path: 'rows[id=3]', world: { rows: { 4: { total: 1 } } }, isMistake: false },
  { path: 'rows[paid=true]', world: { rows: [{ id: 3 }] }, isMistake: false },
  { path: 'orders.order-12', world: { orders: { 'order-13': 1 } }, isMistake: false },
  { path: 'order.shippedAt', world: { order: { paidAt: 1 } }, isMistake: false },
])('absent $path in $world is a mistake: $isMistake', ({ path, world, isMistake }) => {
  expect(pathMistake(parsePath(path), [world]) !== undefined).toBe(isMistake);
});
