import { expect, test } from 'vitest';
import { pathMistake } from '../../../../src/core/match/absence.ts';
import { parsePath } from '../../../../src/core/template/path.ts';

test.each([
  ['order.paid_at', { order: { paidAt: 1 } }, true],
  ['invocie', { invoice: 1 }, true],
  ['rows[id=3]', { rows: [{ rowId: 3 }] }, true],
  ['rows[id=3]', { rows: [] }, false],
  ['rows[id=3]', { rows: { 4: { total: 1 } } }, false],
  ['rows[paid=true]', { rows: [{ id: 3 }] }, false],
  ['orders.order-12', { orders: { 'order-13': 1 } }, false],
  ['order.shippedAt', { order: { paidAt: 1 } }, false],
])('absent %s in %j is a mistake: %s', (path, world, isMistake) => {
  expect(pathMistake(parsePath(path), [world]) !== undefined).toBe(isMistake);
});
