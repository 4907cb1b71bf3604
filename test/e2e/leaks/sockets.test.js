import { afterAll, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { openViewer } from '../../support/viewer.js';
import { check, launch, testWebCases } from '../browser/site.js';
import { leaksIn, storedBy } from './support.js';

const KEY = 'Zq9xLm4PvT7xKd29Rw5N';
const PIECES = KEY.match(/.{1,4}/g);
const SENT = {
  text: PIECES,
  'Socket.IO': PIECES.map((token) => `42${JSON.stringify(['stream_token', { id: 'm1', token }])}`),
  binary: PIECES.map((piece) => Buffer.from(`\x12\x04${piece}`)),
  token: [JSON.stringify({ access_token: 'Zq9x-from-the-socket', note: 'Welcome back' })],
  SignalR: ['{"accessToken":"Zq9x-of-signal-r"}\x1e{"type":6}\x1e'],
  STOMP: ['CONNECTED\nAuthorization:Bearer Zq9x-of-stomp-1\npasscode:Zq9x-of-stomp-2\n\n\0'],
};

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }).on('connection', (socket) =>
  socket.on('message', (kind) => {
    for (const message of SENT[kind]) socket.send(message);
    socket.close();
  }),
);
afterAll(() => server.close());

const chat = (_, response) =>
  response.end(`<h1>Chat</h1><script>
    const socket = new WebSocket('ws://127.0.0.1:${server.address().port}/live', ['bearer', ['Zq9', 'xProtocol0123456789'].join('')]);
    socket.onopen = () => socket.send(location.search.slice(1));
    socket.onclose = () => (document.title = 'Closed');
  </script>`);

const CLOSED = check(undefined, 'TITLE_EQUALS', 'Closed');

const run = testWebCases(
  {
    '/': chat,
    '/polling': `<h1>Chat</h1><script type="module">
      await fetch('/poll', { method: 'POST', body: '40' + JSON.stringify({ token: ['Zq9', 'xPolled0123456789'].join('') }) });
      for (let i = 0; i < ${PIECES.length}; i++) await (await fetch('/poll?' + i)).text();
      document.title = 'Closed';
    </script>`,
    '/poll': (request, response) =>
      response.setHeader('content-type', 'text/plain').end(SENT['Socket.IO'][request.url.split('?')[1]]),
    '/key': `<iframe srcdoc="Your key is ${KEY}"></iframe>`,
  },
  [
    ...Object.keys(SENT).map((name) => ({ name, steps: [launch(`/?${name}`), CLOSED] })),
    { name: 'polling', steps: [launch('/polling'), CLOSED] },
    { name: 'shown', steps: [launch('/key'), { action: 'SCREENSHOT' }] },
  ],
  { args: ['--trace', 'on'], env: { SHOP_API_KEY: KEY } },
);

function messagesOf(name) {
  const file = `${run.trial(name).trace}/resources/`;
  const [, log] = storedBy(run.project).find(([entry]) => entry.startsWith(file) && entry.endsWith('.jsonl'));
  return log
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).data);
}

test.each(['text', 'Socket.IO', 'binary'])('a secret that comes in %s messages is left out', (name) => {
  expect(messagesOf(name)).toEqual([name, ...PIECES.map(() => '***')]);
});

test('so is one that comes in the answers to a poll', () => {
  const stored = storedBy(run.project).filter(([name]) => name.startsWith(run.trial('polling').trace));
  expect(stored.map(([, text]) => text)).toContain('***');
  expect(leaksIn(stored, 'stream_token')).toEqual([]);
});

test('a page that shows a credential of the environment leaves no picture', () => {
  expect(storedBy(run.project).filter(([name]) => /shown.*\.(png|jpeg)$/.test(name))).toEqual([]);
  expect(run.trial('shown').warnings).toEqual([expect.stringContaining('SCREENSHOT kept no picture')]);
});

test('a token that comes over a socket is masked, and the viewer shows the rest', async () => {
  expect(leaksIn(storedBy(run.project), 'Zq9x')).toEqual([]);
  const page = await openViewer(run.project.path(`passk-results/${run.trial('token').trace}`));
  await page.getByRole('tab', { name: /Network/ }).click();
  await page.getByText('live', { exact: true }).first().click();
  await page.getByRole('tab', { name: /Messages/ }).click();
  await page.getByText('{"access_token":"***","note":"Welcome back"}').first().waitFor();
});
