// What every contender is run against: an agent behind HTTP, a model, and a login form.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const FORM = `<form method="post"><input id="user" name="user"><input id="password" name="password" type="password"><button id="submit">Sign in</button></form>`;

const WORD = `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content: 'word ' } }] })}\n\n`;

function streamReply(response) {
  response.setHeader('content-type', 'text/event-stream');
  for (let i = 0; i < 50; i++) response.write(WORD);
  response.end('data: [DONE]\n\n');
}

async function serve(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
  const body = await text(request);
  if (pathname === '/login') {
    const isKnown = body === 'user=sam&password=correct-horse';
    response.setHeader('content-type', 'text/html');
    return response.end(`<!doctype html><title>Shop</title>${isKnown ? '<h1>Welcome, Sam</h1>' : FORM}`);
  }
  if (pathname === '/chat/completions') return streamReply(response);
  if (pathname !== '/agent') return response.writeHead(404).end();
  const { message, toolUrl } = JSON.parse(body);
  const [order] = message.match(/\d+/);
  if (searchParams.has('wait')) await sleep(Number(searchParams.get('wait')));
  if (searchParams.has('tool')) {
    const call = JSON.stringify({ name: 'refund', args: { id: order } });
    await (await fetch(toolUrl, { method: 'POST', body: call })).text();
  }
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ text: `I refunded order ${order}.` }));
}

export async function startServer() {
  const server = createServer(serve);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}
