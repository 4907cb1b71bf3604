// An AI SDK chat route, as `useChat` calls it.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { pipeAgentUIStreamToResponse } from 'ai';
import { agent } from './agent.mjs';

async function route(request, response) {
  if (request.url !== '/api/chat') return response.end();
  const { messages } = await json(request);
  await pipeAgentUIStreamToResponse({ response, agent, uiMessages: messages });
}

createServer(route).listen(process.env.PORT, '127.0.0.1');
