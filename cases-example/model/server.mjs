// A scripted stand-in for a model, which speaks OpenAI's Chat Completions. It needs no key.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** Asks for the order, and then says what it is. */
function reply({ role, content }) {
  if (role === 'tool') return { content: `You ordered: ${JSON.parse(content).item}.` };
  const lookup = { name: 'lookup_order', arguments: JSON.stringify({ orderId: /\d+/.exec(content)?.[0] }) };
  return { content: null, tool_calls: [{ id: 'call_1', type: 'function', function: lookup }] };
}

createServer(async (request, response) => {
  if (request.method === 'GET') return response.end();
  const { model, messages } = await json(request);
  const message = { role: 'assistant', ...reply(messages.at(-1)) };
  const choices = [{ index: 0, message, finish_reason: message.tool_calls ? 'tool_calls' : 'stop' }];
  const usage = { prompt_tokens: 40 * messages.length, completion_tokens: 12 };
  response
    .writeHead(200, { 'content-type': 'application/json' })
    .end(JSON.stringify({ model, choices, usage }));
}).listen(process.env.PORT ?? 4818, '127.0.0.1');
