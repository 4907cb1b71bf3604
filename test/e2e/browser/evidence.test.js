import { afterAll } from 'vitest';
import { startModelServer } from '../../support/model-server.js';
import { briefly, check, click, launch, script, serve, testWebCases } from './site.js';

const models = await startModelServer({ blind: () => ({ text: '{"found": false, "value": ""}' }) });
afterAll(models.close);

const api = await serve({ '/save': (_, response) => response.writeHead(500).end() });
afterAll(api.close);
const running = (source) => `<h1>Orders</h1><script>${source}</script>`;

const pages = {
  '/logged': running('try { null.total } catch (error) { console.error(error) }'),
  '/boundary': running(`console.error(new Error('db down'))`),
  '/routed': running(`fetch('/renamed')`),
  '/placed': '<body style="margin: 0"><div><main style="position: fixed; inset: 0">Orders</main></div>',
  '/unshown': '<body hidden><p>Orders</p>',
  '/me': (_, response) => response.writeHead(404, { 'content-type': 'application/json' }).end('{}'),
  '/stale': '<h1>Orders</h1><script type="module" src="/login"></script>',
  '/ported': running(`fetch('${api.url}/save', { method: 'POST' }).catch(() => {})`),
  '/unrouted': running(`fetch('/save', { method: 'POST' })`),
  '/impatient': running(
    `fetch('/never', { method: 'POST', signal: AbortSignal.timeout(50) }).catch(() => {})`,
  ),
  '/superseded':
    running(`const stop = new AbortController(); fetch('/never', stop); setTimeout(() => stop.abort(), 50);
    fetch('/me').then(() => console.error(new Error('signed out')));
    fetch('/later', { headers: { purpose: 'prefetch' } }); console.error('Warning: each child needs a key')`),
  '/never': () => {},
  '/embeds': '<h1>Orders</h1><iframe src="/saved"></iframe>',
  '/': `<title>Shop</title><a id="save" href="/saved">Save</a> <a id="orders" href="/login?next=%2Forders">Orders</a>
    <button id="crash" onclick="document.body.innerHTML = '<div style=height:99px></div>'">Crash</button>
    <p class="error" data-id="7" style="text-transform: uppercase">Payment failed</p>
    <p>Un&shy;avail&#8203;able for e&#8209;mail</p> <p hidden>Hidden text</p> <p>HIDDEN TEXT</p>`,
  '/saved': (_, response) => response.writeHead(500).end('<h1>Sorry</h1>'),
  '/list': `<h1>Orders</h1><a href="/gone">Archive</a><script>fetch('/saved').then(() => (document.title = 'Loaded'))</script>`,
  '/gone': (_, response) => response.writeHead(410).end('<h1>Gone</h1>'),
  '/login': '<h1>Sign in</h1><input type="password">',
  '/account': (_, response) => response.writeHead(302, { location: '/login' }).end(),
  '/file': (_, response) =>
    response.writeHead(200, { 'content-disposition': 'attachment; filename=passk.yaml' }).end('a'),
  '/broken': `<h1>Checkout</h1><button onclick="validate()">Pay</button>`,
  '/unloaded': '<h1>Checkout</h1><script src="/app.js"></script>',
  '/dropped': `<h1>Orders</h1><script>fetch('/reset').catch(() => {})</script>`,
  '/reset': (request) => request.socket.destroy(),
  '/tracked': (request, response) =>
    response.end(
      `<h1>Orders</h1><script src="http://localhost:${request.socket.localPort}/tracker.js"></script>`,
    ),
  '/tracker.js': (_, response) => response.setHeader('content-type', 'text/javascript').end('track()'),
  '/framed': `<main><iframe src="/outer"></iframe></main><aside>Help</aside>
    <iframe hidden src="/gone"></iframe><iframe loading="lazy" src="/login" style="margin-top: 20000px"></iframe>`,
  '/outer': (request, response) =>
    response.end(`<iframe src="http://localhost:${request.socket.localPort}/card"></iframe>`),
  '/card': '<p>Card <b>declined</b></p><p hidden>Card expired</p>',
  '/picture': '<canvas></canvas>',
  '/long': `<p>${'word '.repeat(13_000)}Error 7</p>`,
};
const home = launch('/');
const fails = (...parts) => briefly(check(...parts));
const variable = (name, matcher) => ({
  action: 'ASSERT_OUTPUT',
  target: `VARIABLE:${name}`,
  matchers: [matcher],
});
const readByModel = { action: 'CAPTURE', name: 'error', strategy: 'ai', prompt: 'The error' };

testWebCases(
  pages,
  [
    {
      name: "a server's error page",
      steps: [
        home,
        click('#save'),
        { action: 'WAIT_FOR_LOAD_STATE' },
        fails('.error', 'HIDDEN'),
        fails(undefined, 'URL_CONTAINS', '/saved'),
        { ...fails(undefined, 'TEXT_NOT_CONTAINS', 'failed'), action: 'ASSERT_BROWSER_STATE' },
        briefly({ action: 'A11Y_SCAN', failOn: 'critical' }),
      ],
      failsWith: Array(4).fill('status 500'),
    },
    {
      name: 'a page whose data did not load, until the case expects that',
      steps: [
        launch('/list'),
        check('text=Kettle', 'ABSENT', undefined, { timeoutMs: 4000 }),
        check(undefined, 'TITLE_EQUALS', 'Loaded'),
        check('text=Kettle', 'ABSENT'),
        click('a'),
        { action: 'WAIT_FOR_LOAD_STATE' },
        fails('.error', 'ABSENT'),
      ],
      failsWith: ['`GET /saved` got status 500', 'status 410'],
    },
    {
      name: 'a page whose script crashed, until the case expects that',
      steps: [
        launch('/broken'),
        check('.error', 'HIDDEN'),
        click('button'),
        check('.error', 'HIDDEN', undefined, { timeoutMs: 2000 }),
        check('h1', 'TEXT_EQUALS', 'Checkout'),
        check('.error', 'HIDDEN'),
      ],
      failsWith: ["the page's script threw `validate is not defined`"],
    },
    {
      name: 'a script or data that never came',
      steps: [
        launch('/unloaded'),
        fails('.error', 'HIDDEN'),
        launch('/dropped'),
        check('.error', 'HIDDEN', undefined, { timeoutMs: 2000 }),
      ],
      failsWith: ['`GET /app.js` got status 404', '`GET /reset` got no answer'],
    },
    ...Object.entries({
      '/logged': 'failed with `TypeError: Cannot read',
      '/boundary': 'failed with `Error: db down`',
      '/routed': '`GET /renamed` got status 404',
      '/stale': 'Failed to load module script',
      '/ported': '`POST /save` got',
      '/unrouted': '`POST /save` got status 404',
      '/impatient': '`POST /never` got no answer',
      '/embeds': '`GET /saved` got status 500',
    }).map(([page, failsWith]) => ({
      name: `the half-drawn page ${page}`,
      steps: [launch(page), check('.error', 'HIDDEN', undefined, { timeoutMs: 1500 })],
      failsWith,
    })),
    {
      name: "an error in another site's script, a dropped GET, a refusal and a warning",
      steps: [
        launch('/tracked'),
        check('.error', 'HIDDEN'),
        launch('/superseded'),
        check('.error', 'HIDDEN'),
      ],
    },
    {
      name: 'a body with no height',
      steps: [
        launch('/placed'),
        check(undefined, 'TEXT_CONTAINS', 'Orders'),
        check(undefined, 'TEXT_NOT_CONTAINS', 'Error'),
        fails(undefined, 'TEXT_NOT_CONTAINS', 'Orders'),
        launch('/unshown'),
        fails(undefined, 'TEXT_CONTAINS', 'Orders'),
      ],
      failsWith: ['not to contain', 'but hidden'],
    },
    {
      name: 'text in a frame',
      steps: [
        launch('/framed'),
        check('text=Card expired', 'HIDDEN'),
        check('aside >> text=declined', 'ABSENT'),
        check('aside', 'TEXT_NOT_CONTAINS', 'declined'),
        check(undefined, 'TEXT_NOT_CONTAINS', 'Gone'),
        fails('text="Card declined"', 'HIDDEN'),
        fails('main >> text=declined', 'ABSENT'),
        fails(undefined, 'TEXT_NOT_CONTAINS', 'Card declined'),
        fails('main iframe', 'TEXT_NOT_CONTAINS', 'Card declined'),
      ],
      failsWith: ['to be hidden', 'to be absent', 'a frame inside `body`', 'a frame inside `main iframe`'],
    },
    {
      name: 'a sign-in page in place of another, until the case expects that',
      steps: [
        launch('/account'),
        fails('text=Kettle', 'ABSENT'),
        check(undefined, 'URL_CONTAINS', '/login'),
        check('text=Kettle', 'ABSENT'),
        launch('/login'),
        check('.error', 'ABSENT'),
      ],
      failsWith: ['sent on to a sign-in page'],
    },
    {
      name: 'an error page that the case expects',
      steps: [
        launch('/saved', { expectStatus: 500 }),
        check('.error', 'ABSENT'),
        launch('/saved#more', { expectStatus: 500 }),
        home,
        click('#save'),
        check('h1', 'TEXT_EQUALS', 'Sorry'),
        check(undefined, 'TEXT_NOT_CONTAINS', 'Traceback'),
      ],
    },
    {
      name: 'a blank page',
      steps: [
        launch('/picture'),
        check('.error', 'ABSENT'),
        home,
        click('#crash'),
        fails('.error', 'COUNT_EQUALS', '0'),
      ],
      failsWith: 'the page is blank',
    },
    {
      name: 'text as it is styled',
      steps: [
        home,
        check(undefined, 'TEXT_NOT_CONTAINS', 'payment'),
        check(undefined, 'TEXT_CONTAINS', 'Unavailable for e-mail'),
        fails(undefined, 'TEXT_NOT_CONTAINS', 'Payment failed'),
        fails(undefined, 'TEXT_NOT_CONTAINS', 'Unavailable for e-mail'),
        check(undefined, 'TEXT_NOT_CONTAINS', 'Hidden text'),
      ],
      failsWith: ['not to contain `"Payment failed"`', 'not to contain `"Unavailable'],
    },
    {
      name: 'a path in the query',
      steps: [
        home,
        click('#orders'),
        check(undefined, 'URL_CONTAINS', '/login?next=/orders'),
        check(undefined, 'URL_CONTAINS', 'next=/orders'),
        fails(undefined, 'URL_CONTAINS', '/orders'),
        launch('/login?q=red+shoes#/orders'),
        check(undefined, 'URL_CONTAINS', '/orders'),
        check(undefined, 'URL_CONTAINS', 'q=red+shoes'),
        fails(undefined, 'URL_NOT_CONTAINS', 'red shoes'),
      ],
      failsWith: ['outside its query', 'not to contain'],
    },
    {
      name: 'an empty value in a selector',
      variables: { id: '' },
      steps: [home, fails('[data-id="{{id}}"]', 'ABSENT')],
      failsWith: '`{{id}}` is empty',
    },
    {
      name: 'a status that was never sent',
      steps: [home, launch('/#a', { expectStatus: 404 })],
      failsWith: 'status 200, expected 404',
    },
    {
      name: "a download with the name of the user's file",
      steps: [{ action: 'DOWNLOAD', url: '/file', path: './' }],
      failsWith: 'passk did not write `passk.yaml`',
    },
    {
      name: 'what a script gives',
      steps: [
        home,
        script(`[document.querySelectorAll('.error'), new Set(['a']), new Map([['b', 1]])]`, {
          variable: 'v',
        }),
        variable('v', { contains: 'Payment failed' }),
        variable('v', { contains: '["a"],{"b":1}' }),
      ],
    },
    {
      name: 'a page too long for the model',
      judge: models.model('blind'),
      steps: [home, readByModel, launch('/long'), readByModel],
      failsWith: 'only the first 60,000 characters',
    },
  ],
  { config: { stepTimeoutMs: 10_000 } },
);
