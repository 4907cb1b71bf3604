import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { mock, scriptedProject } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';

const post = async (url, body) => (await fetch(url, { method: 'POST', body })).status;
const gateway = {};
const server = http.createServer(async (request, response) => {
  const { message, toolUrl } = await json(request);
  if (message === 'reset') return request.socket.destroy();
  if (message === 'hang') return;
  if (message === 'tools') {
    const bodies = [
      '',
      '{',
      '[]',
      '{"name":1}',
      '{"name":"t","args":[]}',
      '{"name":"t","arguments":{"n":1}}',
    ];
    Object.assign(gateway, {
      toolUrl,
      statuses: await Promise.all(bodies.map((body) => post(toolUrl, body))),
    });
    return response.end('{"text":"hi"}');
  }
  if (message === 'stale')
    return response.end(JSON.stringify({ text: `${await post(gateway.toolUrl, '{"name":"t"}')}` }));
  response.writeHead(Number(message) || 200).end(message.replace(/^body /, ''));
});
const listen = async (one) => {
  await once(one.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${one.address().port}/`;
};
const unusedUrl = async () => {
  const one = http.createServer();
  const url = await listen(one);
  await once(one.close(), 'close');
  return url;
};
const config = { agent: { url: await listen(server) }, errorRetries: 0 };
const refusing = await unusedUrl();
afterAll(() => server.close().closeAllConnections());

const send = (message) => ({ action: 'SEND_USER_MESSAGE', message });
const hi = (message) => [send(message), says({ equals: 'hi' })];

describe('replies', () => {
  testCases(
    [
      { name: 'one object', steps: hi('body {\n "text": "hi"\n}') },
      { name: 'an object with a type of its own', steps: hi('body {"type":"message","text":"hi"}') },
      {
        name: 'events',
        steps: hi('body {"type":"text","text":"h"}\r\n{"type":"text","text":"i"}\n{"type":"done"}'),
      },
      { name: 'no done', steps: hi('body {"type":"text","text":"hi"}'), failsWith: 'no `done` event' },
      { name: 'null text', steps: hi('body {"text":null}'), failsWith: 'no `done` event' },
      { name: 'HTTP 500', steps: hi('500'), failsWith: 'HTTP 500' },
      { name: 'reset', steps: hi('reset'), failsWith: 'closed the connection' },
      { name: 'hang', timeoutMs: 300, steps: hi('hang'), failsWith: 'did not answer' },
      { name: 'refused', agent: { url: refusing }, steps: hi('x'), errorsWith: 'could not be reached' },
      ...[302, 401, 403, 404, 405, 407, 429, 502, 503, 504].map((status) => ({
        name: `HTTP ${status}`,
        steps: hi(`${status}`),
        errorsWith: `HTTP ${status}`,
      })),
    ],
    { config },
  );
});

test('the gateway refuses bad bodies, and calls after the trial', async () => {
  const cases = [
    {
      name: 'a',
      steps: [
        mock('t'),
        send('tools'),
        { action: 'EXPECT_TOOL_CALL_COUNT', tool: 't', withArgs: { n: 1 }, equals: 1 },
      ],
    },
    { name: 'b', steps: [send('stale'), says({ equals: '410' })] },
  ];
  const { failures } = await scriptedProject(cases, { config }).run(['--concurrency', '1']);
  expect(failures).toEqual({
    a: [expect.stringContaining('refused: send {"name"'), expect.stringContaining('`t` were a list')],
    b: [],
  });
  expect(gateway.statuses).toEqual([400, 400, 400, 400, 400, 200]);
});

test('a server is started first and stopped last, and one that will not start errors the trials', async () => {
  const url = await unusedUrl();
  const runWith = (source) =>
    scriptedProject([{ name: 'a', steps: hi('x') }], {
      config: { agent: { url }, servers: [{ command: [process.execPath, '-e', source], url }] },
    }).run();
  const serving = `require('http').createServer((_, r) => r.end('{"text":"hi"}')).listen(${new URL(url).port}, '127.0.0.1')`;
  expect((await runWith(serving)).status).toBe(0);
  await expect(fetch(url)).rejects.toThrow();
  expect(await runWith('process.exit(4)')).toMatchObject({ status: 3, trials: [{ outcome: 'errored' }] });
});
