import { afterAll } from 'vitest';
import { WebSocketServer } from 'ws';
import { says } from '../../support/scripted-table.js';
import { check, enter, launch, step, testWebCases } from '../browser/site.js';
import { say } from './support.js';

/** What the server does after the first words, by the message that it got. */
const ENDINGS = {
  whole: (socket) => setTimeout(() => socket.send('{"text":" made"}'), 150),
  closes: (socket) => socket.close(1000),
  drops: (socket) => socket.terminate(),
  crashes: (socket) => socket.close(1011),
  reports: (socket) => socket.send('{"type":"error","message":"Model failed"}'),
  emits: (socket) => socket.send('42["error",{"message":"Model failed"}]'),
};
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) =>
  socket.on('message', (data) =>
    socket.send('{"text":"The refund of 4471 is"}', () => ENDINGS[JSON.parse(data).message](socket)),
  ),
);
afterAll(() => server.close());

const chat = (_, response) =>
  response.end(`<p class="bot"></p><textarea hidden></textarea><script>
    const [reply, field] = document.querySelectorAll('p, textarea');
    const socket = new WebSocket('ws://127.0.0.1:${server.address().port}');
    socket.onopen = () => (field.hidden = false);
    socket.onmessage = ({ data }) => reply.append(/"text":"(.*)"/.exec(data)?.[1] ?? '');
    field.onkeydown = ({ key }) => key === 'Enter' && socket.send(JSON.stringify({ message: field.value }));
  </script>`);

const FAILURES = { drops: 'broke off', crashes: 'broke off', reports: 'Model failed', emits: 'Model failed' };

testWebCases(
  { '/': chat },
  [
    {
      name: 'a negative check waits for what a socket brings',
      steps: [
        launch('/'),
        enter('textarea', 'whole'),
        step('PRESS_KEY', 'textarea', 'Enter'),
        check('.bot', 'TEXT_NOT_CONTAINS', 'made', { timeoutMs: 3000 }),
      ],
      failsWith: 'not to contain',
    },
    ...Object.keys(ENDINGS).map((name) => ({
      name: `a reply over a socket: ${name}`,
      steps: [say(name), says({ contains: '4471' })],
      failsWith: FAILURES[name],
    })),
  ],
  {
    config: { agent: { page: { url: '/', input: 'textarea', reply: '.bot' } }, repeatCount: 1 },
    args: ['--trace', 'off', '--concurrency', '6'],
  },
);
