// A small shop: a page, a JSON API over orders kept in memory, and a support chat.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { serveChat } from './chat.mjs';

const PAGE = readFileSync(new URL('index.html', import.meta.url));
const PRICES = new Map([
  ['Desk lamp', 49.99],
  ['Kettle', 35],
  ['Notebook', 6.5],
]);
const orders = new Map();

async function api(request, { pathname, searchParams }) {
  const [, id, verb] = /^\/api\/orders\/(\d+)(\/refund)?$/.exec(pathname) ?? [];
  const route = `${request.method} ${id ? `/api/orders/:id${verb ?? ''}` : pathname}`;
  if (id && !orders.has(id)) return [404, { error: 'no such order' }];
  switch (route) {
    case 'GET /health':
      return [200, { ok: true }];
    case 'GET /api/orders':
      return [
        200,
        { orders: [...orders.values()].filter(({ customer }) => customer === searchParams.get('customer')) },
      ];
    case 'POST /api/orders': {
      const { customer, item } = await json(request).catch(() => ({}));
      if (!customer || !PRICES.has(item)) return [400, { error: 'give a customer and an item' }];
      const order = {
        id: String(5000 + orders.size),
        customer,
        item,
        total: PRICES.get(item),
        status: 'pending',
      };
      orders.set(order.id, order);
      return [201, { order }];
    }
    case 'GET /api/orders/:id':
      return [200, { order: orders.get(id) }];
    case 'POST /api/orders/:id/refund':
      orders.get(id).status = 'refunded';
      return [200, { order: orders.get(id) }];
    default:
      return [404, { error: 'no such route' }];
  }
}

createServer(async (request, response) => {
  const url = new URL(request.url, 'http://shop');
  if (url.pathname === '/')
    return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(PAGE);
  if (url.pathname.startsWith('/chat'))
    return serveChat(request, response, url).catch(() => response.destroy());
  const [status, body] = await api(request, url);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}).listen(process.env.PORT ?? 4817, '127.0.0.1');
