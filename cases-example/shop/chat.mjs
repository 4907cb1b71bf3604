// The support agent behind a chat page. Its tools are the case's mocks, so it works only under passk.
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { answer, callTool } from '../agent/rules.mjs';

const PAGE = readFileSync(new URL('chat.html', import.meta.url));

export async function serveChat(request, response, { pathname, searchParams }) {
  if (pathname === '/chat') return response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
  // The header ties each tool call to its trial. With passk's client, `withTrial` passes it on.
  const headers = { 'x-passk-trial': request.headers['x-passk-trial'] };
  const turn = { toolUrl: process.env.PASSK_TOOL_URL, headers, context: {} };
  response.writeHead(200, { 'content-type': 'text/plain', 'x-content-type-options': 'nosniff' });
  if (pathname === '/chat/status') {
    const order = await callTool(turn, 'lookup_order', { orderId: searchParams.get('order') });
    return response.end(order?.status ?? 'unknown');
  }
  const reply = await answer({ ...turn, message: await text(request) });
  for (const word of reply.split(/(?<= )/)) {
    response.write(word);
    await sleep(40);
  }
  response.end();
}
