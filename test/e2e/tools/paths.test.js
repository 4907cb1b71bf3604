import { describe } from 'vitest';
import { mock, tell } from '../../support/scripted.js';
import { call, says, table, worldHas } from '../../support/scripted-table.js';

const world = {
  orders: [
    { id: 'a', status: 'new' },
    { id: 'b', status: 'new', items: [{ sku: 'x' }] },
  ],
  users: { ann: { name: 'Ann' } },
  refunds: [],
  cart: null,
};
const once = tell(call('t', { id: 'a', field: 'colour' }));
const reads = (path) => mock('t', { world: { read: { found: path } } });
const writes = (write) => mock('t', { world: { write: [write] } });

describe("a path that can find nothing is the case's mistake", () => {
  table(
    [
      ['field', writes({ path: 'orders[orderId={{args.id}}].status', set: 'x' }), 'has the field `orderId`'],
      ['field of a map', reads('users[login={{args.id}}]'), 'has the field `login`'],
      ['list', reads('purchases[id={{args.id}}]'), 'the World has no `purchases`'],
      ['map', reads('people.{{args.id}}'), 'the World has no `people`'],
      ['near miss', reads('orders[id={{args.id}}].stauts'), 'did you mean `status`'],
      ['append', writes({ path: 'payments', append: 1 }), 'the World has no `payments`'],
      ['field of a list', reads('orders.status'), 'is a list'],
      ['when', mock('t', { when: [{ path: 'orders[ref=a].status', equals: 'new' }] }), 'has the field `ref`'],
    ].map(([name, step, message]) => [
      name,
      [mock('t'), step, once, worldHas({ path: 'orders', unchanged: true })],
      message,
    ]),
    { shared: { world } },
  );
});

describe('a record that is not there is a tool error', () => {
  table(
    [
      'orders[id=c]',
      'orders[5]',
      'orders[{{args.field}}=red]',
      'orders[id={{args.id}}].refund',
      'orders[id={{args.id}}].items[sku=x]',
      'refunds[orderId={{args.id}}]',
      'users[id={{args.id}}]',
      'users.{{args.id}}.name',
      'cart.items[sku=x]',
    ].map((path, i) => [
      `path ${i}`,
      [reads(path), once, says({ jsonPath: '[0].code', equals: 'NOT_FOUND' })],
    ]),
    { shared: { world } },
  );
});
