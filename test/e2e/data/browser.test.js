import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { check, launch, testWebCases, webProject } from '../browser/site.js';

const api = (url, more) => ({ action: 'API_REQUEST', url, ...more });
const has = (...parts) => ({ matchers: parts.map((contains) => ({ contains })) });
const redirect = (cookie) => (_, response) =>
  response.writeHead(302, { 'set-cookie': cookie, location: '/me' }).end();
let reads = 0;

const run = testWebCases(
  {
    '/enter': redirect('sid=9c1185a5c5e9fc54; HttpOnly; Secure'),
    '/leave': redirect('sid=; Max-Age=0'),
    '/me': (request, response) => response.end(`<h1>${request.headers.cookie ?? 'Nobody'}</h1>`),
    '/echo': async (request, response) => response.end(`${request.method} ${await text(request)}`),
    '/job': (_, response) => {
      reads++;
      response.writeHead(reads < 2 ? 404 : 200).end(reads < 3 ? 'pending' : 'done');
    },
  },
  [
    {
      name: 'cookies go both ways, and only where they are asked for',
      steps: [
        launch('/enter'),
        api('/me', { cookies: 'browser', ...has('sid=9c') }),
        api('/me', has('Nobody')),
        api('/leave', { cookies: 'browser', ...has('Nobody') }),
        launch('/me'),
        check('h1', 'TEXT_EQUALS', 'Nobody'),
        api('/enter', { cookies: 'browser', ...has('sid=9c') }),
        { action: 'RELOAD' },
        check('h1', 'TEXT_CONTAINS', 'sid=9c'),
      ],
    },
    {
      name: 'a shared cookie is masked',
      steps: [launch('/enter'), api('/me', { cookies: 'browser', ...has('Nobody') })],
      failsWith: 'sid=***',
    },
    {
      name: 'multipart',
      variables: { who: 'Zoë' },
      steps: [
        api('/echo', {
          multipart: {
            note: 'For {{who}}',
            count: 2,
            list: { file: 'list.txt' },
            scan: { file: 'sample:pdf' },
          },
          ...has('POST --', 'For Zoë', 'filename="list.txt"', 'Lamp', 'Content-Type: application/pdf'),
        }),
      ],
    },
    { name: 'a read waits for its checks', steps: [api('/job', { retryForMs: 60_000, ...has('done') })] },
    {
      name: 'a read that never holds',
      steps: [api('/me', { retryForMs: 150, ...has('done') })],
      failsWith: 'done',
    },
  ],
  { files: { 'list.txt': 'Lamp' } },
);

test('a request that may write is never repeated', async () => {
  const project = webProject(run.site, [{ name: 'a', steps: [api('/job', { body: {}, retryForMs: 10 })] }]);
  const { status, stderr } = await project.cli(['run']);
  expect(status).toBe(2);
  expect(stderr).toContain('retryForMs would repeat a request that may write');
});
