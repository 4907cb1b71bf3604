import { afterAll } from 'vitest';
import { startModelServer } from '../../support/model-server.js';
import { briefly, check, click, launch, script, webTable } from './site.js';

const models = await startModelServer({ blind: () => ({ text: '{"found": false, "value": ""}' }) });
afterAll(models.close);

const pages = {
  '/': `<title>Shop</title><a id="save" href="/saved">Save</a> <a id="orders" href="/login?next=%2Forders">Orders</a>
    <button id="crash" onclick="document.body.innerHTML = '<div style=height:99px></div>'">Crash</button>
    <p class="error" data-id="7" style="text-transform: uppercase">Payment failed</p>
    <p>Un&shy;avail&#8203;able for e&#8209;mail</p> <p hidden>Hidden text</p> <p>HIDDEN TEXT</p>`,
  '/saved': (_, response) => response.writeHead(500).end('<h1>Sorry</h1>'),
  '/login': '<h1>Sign in</h1>',
  '/file': (_, response) =>
    response.writeHead(200, { 'content-disposition': 'attachment; filename=passk.yaml' }).end('a'),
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

webTable(
  pages,
  [
    [
      "a server's error page",
      [
        home,
        click('#save'),
        { action: 'WAIT_FOR_LOAD_STATE' },
        fails('.error', 'HIDDEN'),
        fails(undefined, 'URL_CONTAINS', '/saved'),
        { ...fails(undefined, 'TEXT_NOT_CONTAINS', 'failed'), action: 'ASSERT_BROWSER_STATE' },
        briefly({ action: 'A11Y_SCAN', failOn: 'critical' }),
      ],
      Array(4).fill('status 500'),
    ],
    [
      'an error page that the case expects',
      [
        launch('/saved', { expectStatus: 500 }),
        check('.error', 'ABSENT'),
        launch('/saved#more', { expectStatus: 500 }),
        home,
        click('#save'),
        check('h1', 'TEXT_EQUALS', 'Sorry'),
        check(undefined, 'TEXT_NOT_CONTAINS', 'Traceback'),
      ],
    ],
    [
      'a blank page',
      [
        launch('/picture'),
        check('.error', 'ABSENT'),
        home,
        click('#crash'),
        fails('.error', 'COUNT_EQUALS', '0'),
      ],
      'the page is blank',
    ],
    [
      'text as it is styled',
      [
        home,
        check(undefined, 'TEXT_NOT_CONTAINS', 'payment'),
        check(undefined, 'TEXT_CONTAINS', 'Unavailable for e-mail'),
        fails(undefined, 'TEXT_NOT_CONTAINS', 'Payment failed'),
        fails(undefined, 'TEXT_NOT_CONTAINS', 'Unavailable for e-mail'),
        check(undefined, 'TEXT_NOT_CONTAINS', 'Hidden text'),
      ],
      ['not to contain `"Payment failed"`', 'not to contain `"Unavailable'],
    ],
    [
      'a path in the query',
      [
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
      ['outside its query', 'not to contain'],
    ],
    [
      'an empty value in a selector',
      { variables: { id: '' }, steps: [home, fails('[data-id="{{id}}"]', 'ABSENT')] },
      '`{{id}}` is empty',
    ],
    [
      'a status that was never sent',
      [home, launch('/#a', { expectStatus: 404 })],
      'status 200, expected 404',
    ],
    [
      "a download with the name of the user's file",
      [{ action: 'DOWNLOAD', url: '/file', path: './' }],
      'passk did not write `passk.yaml`',
    ],
    [
      'what a script gives',
      [
        home,
        script(`[document.querySelectorAll('.error'), new Set(['a']), new Map([['b', 1]])]`, {
          variable: 'v',
        }),
        variable('v', { contains: 'Payment failed' }),
        variable('v', { contains: '["a"],{"b":1}' }),
      ],
    ],
    [
      'a page too long for the model',
      { judge: models.model('blind'), steps: [home, readByModel, launch('/long'), readByModel] },
      'only the first 60,000 characters',
    ],
  ],
  { config: { stepTimeoutMs: 10_000 } },
);
