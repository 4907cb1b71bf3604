import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { answer } from './client.js';
import handler from './handler.mjs';

createServer(async (request, response) => {
  if (request.method === 'POST') await answer(await text(request), handler, (line) => response.write(line));
  response.end();
}).listen(Number(process.argv[2]), '127.0.0.1');
