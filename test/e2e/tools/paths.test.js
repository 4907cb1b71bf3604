import { describe } from 'vitest';
import { mock, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';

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
  testCases(
    [
      {
        name: 'field',
        step: writes({ path: 'orders[orderId={{args.id}}].status', set: 'x' }),
        failsWith: 'has the field `orderId`',
      },
      { name: 'field of a map', step: reads('users[login={{args.id}}]'), failsWith: 'has the field `login`' },
      { name: 'list', step: reads('purchases[id={{args.id}}]'), failsWith: 'the World has no `purchases`' },
      { name: 'map', step: reads('people.{{args.id}}'), failsWith: 'the World has no `people`' },
      { name: 'near miss', step: reads('orders[id={{args.id}}].stauts'), failsWith: 'did you mean `status`' },
      {
        name: 'append',
        step: writes({ path: 'payments', append: 1 }),
        failsWith: 'the World has no `payments`',
      },
      { name: 'field of a list', step: reads('orders.status'), failsWith: 'is a list' },
      {
        name: 'when',
        step: mock('t', { when: [{ path: 'orders[ref=a].status', equals: 'new' }] }),
        failsWith: 'has the field `ref`',
      },
    ].map(({ name, step, failsWith }) => ({
      name,
      steps: [mock('t'), step, once, worldHas({ path: 'orders', unchanged: true })],
      failsWith,
    })),
    { shared: { world } },
  );
});

describe('a record that is not there is a tool error', () => {
  testCases(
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
    ].map((path, i) => ({
      name: `path ${i}`,
      steps: [reads(path), once, says({ jsonPath: '[0].code', equals: 'NOT_FOUND' })],
    })),
    { shared: { world } },
  );
});
