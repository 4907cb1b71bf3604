import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { afterAll, expect, test } from 'vitest';
import { briefly, check, click, enter, launch, serve, testWebCases, webProject } from './site.js';

const TOKEN = 'bypass-9f8e7d6c5b4a';
const elsewhere = [];
const other = await serve({
  '/': (request, response) => {
    elsewhere.push(request.headers['x-preview']);
    response.end('<h1>Elsewhere</h1>');
  },
});
afterAll(other.close);

const SELF_SIGNED = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=shop.test -keyout -';
const pem = execFileSync('openssl', SELF_SIGNED.split(' '), { stdio: 'pipe' });
const secure = createServer({ key: pem, cert: pem }, (_, response) => response.end('Secure'));
await once(secure.listen(0, '127.0.0.1'), 'listening');
afterAll(() => void secure.close());
const openSecure = launch(`https://127.0.0.1:${secure.address().port}`);

let signIns = 0;
const pages = {
  '/about': `<meta name=viewport content="width=device-width"><h1></h1><script>document.querySelector('h1').textContent = [
    navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone,
    matchMedia('(prefers-color-scheme: dark)').matches, innerWidth, navigator.maxTouchPoints].join(' ')</script>`,
  '/preview': `<iframe src="/header"></iframe><img src="${other.url}/"><p></p>
    <a id="popup" href="/hop" target="_blank">Popup</a> <a id="away" href="/away">Away</a>
    <script>fetch('/header').then((r) => r.text()).then((text) => { document.querySelector('p').innerHTML = text })</script>`,
  '/header': (request, response) => response.end(`<h1>Got ${request.headers['x-preview'] ?? 'none'}</h1>`),
  '/hop': (request, response) =>
    response.writeHead(request.headers['x-preview'] ? 302 : 401, { location: '/header' }).end(),
  '/away': (_, response) => response.writeHead(302, { location: other.url }).end(),
  '/login': `<input id="user"><button onclick="fetch('/enter?' + user.value)">Sign in</button>`,
  '/enter': (request, response) => {
    signIns++;
    const cookie = `sid=${request.url.split('?')[1]}-5f4dcc3b5aa765d6; HttpOnly`;
    setTimeout(() => response.writeHead(200, { 'set-cookie': cookie }).end(), 300);
  },
  '/rotate': (_, response) =>
    response.setHeader('set-cookie', 'sid=s%3A7c9e6679f8a1b2c3').end('<h1>s:7c9e6679f8a1b2c3</h1>'),
  '/me': (request, response) => response.end(`<h1>${request.headers.cookie ?? 'Nobody'}</h1>`),
};
const got = (value) => check('h1', 'TEXT_EQUALS', `Got ${value}`);
const session = { browser: { session: 'login.steps.yaml' }, variables: { user: 'ann' } };

const run = testWebCases(
  pages,
  [
    {
      name: 'locale, time zone, colours and device',
      browser: { locale: 'de-DE', timezoneId: 'Asia/Tokyo', colorScheme: 'dark', device: 'Pixel 7' },
      steps: [launch('/about'), check('h1', 'TEXT_EQUALS', 'de-DE Asia/Tokyo true 412 1')],
    },
    {
      name: 'headers reach pages, frames, requests and popups of the origin',
      browser: { extraHTTPHeaders: { 'X-Preview': TOKEN } },
      steps: [
        launch('/preview'),
        got(TOKEN),
        { action: 'SWITCH_FRAME', target: 'iframe' },
        got(TOKEN),
        { action: 'SWITCH_FRAME', value: 'main' },
        click('#popup'),
        got(TOKEN),
        { action: 'CLOSE', value: 'popup' },
        click('#away'),
        check('h1', 'TEXT_EQUALS', 'Elsewhere'),
      ],
    },
    {
      name: 'a header that the page shows is masked',
      browser: { extraHTTPHeaders: { 'X-Preview': '${SECRET:PREVIEW}' } },
      steps: [launch('/header'), briefly(got('nothing'))],
      failsWith: ['Got ***'],
    },
    { name: 'a bad certificate', steps: [openSecure], failsWith: 'ERR_CERT' },
    { name: 'a bad certificate that is accepted', browser: { ignoreHTTPSErrors: true }, steps: [openSecure] },
    { name: 'another case gets no header', steps: [launch('/preview'), got('none')] },
    {
      name: 'signed in, also after CLOSE',
      ...session,
      repeatCount: 2,
      steps: [{ action: 'CLOSE' }, launch('/me'), check('h1', 'TEXT_CONTAINS', 'sid=ann')],
    },
    {
      name: 'the session is masked',
      ...session,
      steps: [launch('/me'), briefly(check('h1', 'TEXT_EQUALS', 'Nobody'))],
      failsWith: ['sid=***'],
    },
    {
      name: 'another user has a session of their own',
      ...session,
      variables: { user: 'bob' },
      steps: [launch('/me'), check('h1', 'TEXT_CONTAINS', 'sid=bob')],
    },
    {
      name: 'a sign-in that fails',
      browser: { session: 'wrong.steps.yaml' },
      steps: [launch('/me')],
      failsWith: ['signing in failed at `wrong.steps.yaml:'],
    },
    {
      name: 'a sign-in that leaves nothing',
      browser: { session: 'idle.steps.yaml' },
      steps: [launch('/me')],
      failsWith: ['left no cookie'],
    },
  ],
  {
    args: [],
    env: { PREVIEW: 'hidden-preview' },
    files: {
      'login.steps.yaml': [launch('/login'), enter('#user', '{{user}}'), click('button')],
      'wrong.steps.yaml': [launch('/login'), briefly(check('h1', 'VISIBLE'))],
      'idle.steps.yaml': [launch('/login')],
    },
  },
);

test('no header goes to another origin, not even by a redirect', () => {
  expect(elsewhere.length).toBeGreaterThan(1);
  expect(elsewhere.filter(Boolean)).toEqual([]);
});

test('each user signs in once', () => {
  expect(signIns).toBe(2);
  expect(JSON.stringify(run.trials)).not.toMatch(/5f4dcc3b5aa765d6|hidden-preview/);
});

test('a cookie that a trial is given stays out of its record and its locators, with no trace too', async () => {
  const steps = [launch('/rotate'), { action: 'STORE_VARIABLE', target: 'h1', variable: 'shown' }];
  const project = webProject(run.site, [{ name: 'a', steps }]);
  expect((await project.run(['--record-locators', '--trace', 'off'])).status).toBe(0);
  for (const file of ['web.locators.json', 'passk-results/trials.jsonl']) {
    expect(project.read(file)).toContain('***');
    expect(project.read(file)).not.toContain('7c9e6679');
  }
});
