import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { freePort } from '../../support/ports.js';
import { mock, tell } from '../../support/scripted.js';
import { call, says, testCases } from '../../support/scripted-table.js';

const seen = [];
const sent = (path) => seen.filter(({ url }) => url.startsWith(path));

async function serve() {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const echo = { method, url, headers, body: await text(request) };
    seen.push(echo);
    if (url.startsWith('/token'))
      return response.end(
        JSON.stringify({
          access_token: `issued-${sent(url).length}-token`,
          expires_in: url.includes('brief') ? 0 : 3600,
        }),
      );
    if (url === '/revoked' && headers.authorization.includes('issued-1')) response.statusCode = 401;
    if (url === '/missing') return response.writeHead(404).end('no such order');
    if (url === '/drop') return request.socket.destroy();
    if (url === '/hang') return;
    if (url === '/huge') return response.end(Buffer.alloc(9 * 2 ** 20));
    if (url.startsWith('/away')) response.writeHead(307, { location: other + url.replace('away', 'landed') });
    if (url.startsWith('/moved')) response.writeHead(302, { location: '/here' });
    response.end(JSON.stringify(echo));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterAll(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
const [api, other] = [await serve(), await serve()];
const down = `http://127.0.0.1:${await freePort()}`;

const route = (path, fields) => ({
  action: 'PASSTHROUGH_TOOL',
  tool: 't',
  url: `{{BASE_API_URL}}${path}`,
  ...fields,
});
const called = { action: 'EXPECT_TOOL_CALL', tool: 't' };
const through = (path, fields, args = {}) => [route(path, fields), tell(call('t', args)), called];
const reply = (path, equals) => says({ jsonPath: `[0].${path}`, equals });
const KEY = '${SECRET:SHOP}';
const oauth = (path) => ({
  auth: {
    type: 'OAUTH2_CLIENT_CREDENTIALS',
    tokenUrl: api + path,
    clientId: 'me',
    clientSecret: KEY,
    scope: 'a b',
  },
});
const faults = {
  tool: 't',
  modes: ['TIMEOUT', 'HTTP_500', 'TIMEOUT_AFTER_WRITE'],
  expectRecovery: { maxToolCalls: 1 },
};

describe('PASSTHROUGH_TOOL', () => {
  const run = testCases(
    [
      {
        name: 'encodes',
        steps: [...through('/o/{{args.id}}', {}, { id: '../a?b' }), reply('value.url', '/o/..%2Fa%3Fb')],
      },
      {
        name: 'posts the arguments',
        steps: [...through('/o', { method: 'post' }, { a: 1 }), reply('value.body', '{"a":1}')],
      },
      {
        name: 'a JSON text body',
        steps: [
          ...through('/o', { body: '{"a": "{{args.a}}", "b": {{args.a}} }' }, { a: 'x"' }),
          reply('value.body', '{"a": "x\\"", "b": "x\\"" }'),
        ],
      },
      { name: 'a missing argument', steps: through('/unsent/{{args.id}}'), failsWith: 'was not sent' },
      {
        name: 'a line break in a header',
        steps: through('/unsent', { headers: { a: '{{args.a}}' } }, { a: 'x\r\nb: y' }),
        failsWith: 'line break',
      },
      { name: 'an earlier mock wins', steps: [mock('t'), ...through('/unsent')] },
      {
        name: 'a mock that does not match',
        steps: [mock('t', { withArgs: { a: 1 } }), ...through('/o'), reply('value.url', '/o')],
      },
      { name: 'an HTTP error', steps: [...through('/missing'), reply('message', 'HTTP 404: no such order')] },
      { name: 'faults', faults, steps: through('/faulted', { method: 'POST' }) },
      {
        name: 'unreachable',
        steps: through('', { url: down, method: 'POST' }),
        errorsWith: 'could not be reached',
      },
      { name: 'a lost write', steps: through('/drop', { method: 'POST' }), errorsWith: 'not run again' },
      {
        name: 'slow',
        errorRetries: 0,
        steps: through('/hang', { timeoutMs: 50 }),
        errorsWith: 'did not answer',
      },
      { name: 'huge', steps: through('/huge'), errorsWith: 'over the limit' },
      { name: 'bearer', steps: through('/bearer', { auth: { type: 'BEARER', token: KEY } }) },
      {
        name: 'basic',
        steps: through('/basic', { auth: { type: 'BASIC', username: 'sam', password: 'open sesame' } }),
      },
      { name: 'key', steps: through('/moved', { auth: { type: 'API_KEY', header: 'X-Key', key: KEY } }) },
      {
        name: 'away',
        steps: through('/away?a=1', {
          headers: { 'X-Own': 'mine' },
          auth: { type: 'API_KEY', name: 'k', value: 'plain-key', in: 'query' },
        }),
      },
      {
        name: 'a secret body',
        steps: [...through('/away-body', { body: { key: KEY } }), reply('status', 307)],
      },
      { name: 'shared', repeatCount: 4, steps: through('/shared', oauth('/token/shared')) },
      {
        name: 'revoked',
        repeatCount: 4,
        steps: [...through('/revoked', oauth('/token/revoked')), reply('kind', 'value')],
      },
      { name: 'expired', steps: [...through('/o', oauth('/token/brief')), tell(call('t', {}))] },
    ],
    { config: { variables: { BASE_API_URL: api }, stepTimeoutMs: 60_000 }, env: { SHOP: 'shop-secret' } },
  );

  test('sends only what it should', () => {
    expect(['/unsent', '/faulted', '/drop', '/landed-body'].map((path) => sent(path).length)).toEqual([
      0, 2, 1, 0,
    ]);
    expect(run.trial('unreachable').attempts).toBe(3);
  });

  test('credentials reach their own origin, and no other', () => {
    expect(sent('/bearer')[0].headers.authorization).toBe('Bearer shop-secret');
    expect(sent('/basic')[0].headers.authorization).toBe(`Basic ${btoa('sam:open sesame')}`);
    expect(sent('/here')[0].headers['x-key']).toBe('shop-secret');
    expect(sent('/away?')[0].url).toBe('/away?a=1&k=plain-key');
    expect(sent('/landed').map(({ url, headers }) => [url, headers['x-own']])).toEqual([
      ['/landed?a=1', undefined],
    ]);
  });

  test('a token is fetched once, and again when refused or expired', () => {
    expect(['shared', 'revoked', 'brief'].map((name) => sent(`/token/${name}`).length)).toEqual([1, 2, 2]);
    expect(sent('/token/shared')[0].body).toBe(
      'grant_type=client_credentials&scope=a+b&client_id=me&client_secret=shop-secret',
    );
  });

  test('echoed credentials are masked', () => {
    const recorded = run.project.read('passk-results/trials.jsonl');
    for (const secret of ['shop-secret', 'issued-1-token', btoa('sam:open sesame')])
      expect(recorded).not.toContain(secret);
  });
});
