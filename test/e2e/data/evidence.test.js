import { afterAll, describe, expect, test } from 'vitest';
import { scriptedProject } from '../../support/scripted.js';
import { testCases } from '../../support/scripted-table.js';
import { serve } from '../browser/site.js';

const answer = (type, body) => (_, response) => response.writeHead(200, { 'content-type': type }).end(body);
const goTo = (location) => (_, response) => response.writeHead(302, { location }).end();
const site = await serve({
  '/json': answer('application/json', String.raw`{"name": "Zo\u00eb", "link": "a\/b", "said": "\"no\""}`),
  '/html': '<p>O&#x27;Brien &amp; Zo&euml; &lt;script&gt;</p>',
  '/latin': answer('text/plain; charset=ISO-8859-1', Buffer.from('Zoë', 'latin1')),
  '/mislabelled': answer('text/plain; charset=ISO-8859-1', 'Zoë'),
  '/wide': answer('text/plain; charset=utf-16le', Buffer.from('Zoe', 'utf16le')),
  '/orders': goTo('/login?next=/orders'),
  '/logout': goTo('/login'),
  '/latest': goTo('/json'),
  '/login': '<h1>Sign in</h1><input name="pw" type="password">',
});
afterAll(site.close);
const get = (url, ...matchers) => [{ action: 'API_REQUEST', url, matchers }];

describe('API_REQUEST', () => {
  testCases(
    [
      ...[
        ['/json', 'Zoë'],
        ['/json', 'a/b'],
        ['/json', '"no"'],
        ['/html', "O'Brien & Zoë"],
        ['/html', '&euml;'],
        ['/latin', 'Zoë'],
        ['/mislabelled', 'Zoë'],
        ['/wide', 'Zoe'],
      ].map(([url, text]) => ({
        name: `${url} contains ${text}`,
        steps: get(url, { contains: text }, { notContains: text }, { notRegex: text }),
        failsWith: ['contained', 'matched'],
      })),
      {
        name: 'the body as it was sent',
        steps: get('/json', { contains: '"name": "Zo' }, { notContains: 'Ann' }),
      },
      {
        name: 'a pattern is anchored to the whole body',
        steps: get('/json', { regex: '^a/b$' }),
        failsWith: 'did not match',
      },
      { name: 'markup that is escaped', steps: get('/html', { notContains: '<script>' }) },
      {
        name: 'sent to sign in',
        steps: get('/orders', { notContains: 'refunded' }),
        failsWith: 'was sent on to a sign-in page',
      },
      {
        name: 'sent to sign in, as expected',
        steps: get('/orders', { contains: 'Sign in' }, { notContains: 'refunded' }),
      },
      {
        name: 'a write that is sent to sign in',
        steps: [{ action: 'API_REQUEST', method: 'DELETE', url: '/orders', expectStatus: 200 }],
        failsWith: 'was sent on to a sign-in page',
      },
      { name: 'signing out', steps: [{ action: 'API_REQUEST', method: 'POST', url: '/logout' }] },
      { name: 'the sign-in page itself', steps: get('/login', { notContains: 'refunded' }) },
      { name: 'sent elsewhere', steps: get('/latest', { notContains: 'refunded' }) },
    ],
    { config: { baseUrl: site.url } },
  );
});

test('matchers on a HEAD request are refused', async () => {
  const steps = [
    { action: 'API_REQUEST', method: 'HEAD', url: site.url, matchers: [{ notContains: 'error' }] },
  ];
  const { status, stdout, stderr } = await scriptedProject([{ name: 'a', steps }]).cli(['validate']);
  expect(stdout + stderr).toContain('a HEAD request gets no body');
  expect(status).toBe(2);
});
