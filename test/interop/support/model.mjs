import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** What each model call reports. */
export const USAGE = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };

/**
 * Serves OpenAI's chat completions on loopback, and gives the variables that point a framework at it.
 * `script` gets the request, and returns `{ text }`, `{ tool, args }`, `{ calls }` with several of those, or
 * `{ status }` for an error. A reply may have a `usage` of its own.
 * A streamed `{ text, rest }` sends the text, and then what the promise `rest` gives. The signal stops the server.
 */
export async function startModel(script, signal) {
  const server = createServer(async (request, response) => {
    if (request.url !== '/v1/chat/completions') return response.writeHead(404).end();
    const body = await json(request);
    const reply = await script(body);
    if (reply.status) {
      response.writeHead(reply.status, { 'content-type': 'application/json', 'retry-after-ms': '1' });
      return response.end(JSON.stringify({ error: { message: 'The scripted model is down.' } }));
    }
    await (body.stream ? stream : send)(body, reply, response);
  });
  signal?.addEventListener('abort', () => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1`, OPENAI_API_KEY: 'scripted' };
}

const envelope = (object, { model }) => ({ id: `chatcmpl-${randomUUID()}`, object, created: 1, model });
const finishReason = ({ tool, calls }) => (tool || calls ? 'tool_calls' : 'stop');

function messageOf({ text, tool, args, calls = tool && [{ tool, args }] }) {
  if (!calls) return { role: 'assistant', content: text };
  const tool_calls = calls.map((call, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: 'function',
    function: { name: call.tool, arguments: JSON.stringify(call.args) },
  }));
  return { role: 'assistant', content: null, tool_calls };
}

function send(body, reply, response) {
  const choices = [{ index: 0, message: messageOf(reply), finish_reason: finishReason(reply) }];
  response.writeHead(200, { 'content-type': 'application/json' });
  response.end(
    JSON.stringify({ ...envelope('chat.completion', body), choices, usage: reply.usage ?? USAGE }),
  );
}

async function stream(body, reply, response) {
  const head = envelope('chat.completion.chunk', body);
  const emit = (fields) => response.write(`data: ${JSON.stringify({ ...head, ...fields })}\n\n`);
  const delta = (delta, finish_reason = null) => emit({ choices: [{ index: 0, delta, finish_reason }] });
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  delta(messageOf(reply));
  if (reply.rest) delta({ content: await reply.rest });
  delta({}, finishReason(reply));
  // As with the real API, a stream has usage only on request.
  if (body.stream_options?.include_usage) emit({ choices: [], usage: reply.usage ?? USAGE });
  response.end('data: [DONE]\n\n');
}
