import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { briefly, check, click, enter, launch, script, step, testWebCases } from './site.js';

const pages = {
  '/': `<input id="note"><input id="secret" type="password"><p id="log"></p>
    <ul><li>Tea</li><li hidden>Old</li><li>Oat <b>milk</b></li></ul>
    <a id="next" href="/next">Next</a> <a id="lost" href="/lost">Lost</a>
    <a id="pdf" href="/invoice">Invoice</a> <a id="tab" href="/invoice" target="_blank">In a tab</a>
    <button id="keys" onclick="log.textContent = [event.shiftKey, event.altKey]">Keys</button>
    <button id="pay" onclick="fetch('/slow').then(() => { log.textContent = 'Declined' })">Pay</button>
    <button id="poll" onclick="fetch('/hang')">Poll</button>
    <button id="post" onclick="fetch('/hang', { method: 'POST' })">Post</button>
    <input id="phone" onkeyup="log.textContent = this.value">
    <input id="code" onkeypress="log.textContent += event.key">
    <input id="query" onkeydown="event.preventDefault()">`,
  '/next': '<h1>Next</h1>',
  '/drawn': `<svg><g style="display: none"><text>Hidden</text></g><defs><text>Defined</text></defs>
      <symbol id="a"><text y="20">Used</text></symbol><symbol><text>Unused</text></symbol>
      <use href="#a"/><text y="60">Total</text></svg>
    <x-a hidden="until-found" style="display: block">Folded</x-a> <button>Delete</button>
    <script>document.querySelector('x-a').attachShadow({ mode: 'open' }).innerHTML = '<slot></slot>'</script>`,
  '/strict': (_, response) =>
    response
      .setHeader('content-security-policy', "script-src 'nonce-a'; require-trusted-types-for 'script'")
      .end(`<input id="first" autofocus><label>City <input id="city"></label><p id="log"></p><script nonce="a">
        for (const type of ['keydown', 'input', 'keyup'])
          addEventListener(type, (event) => log.append(type + ':' + event.target.id + ' '))</script>`),
  '/slow': (_, response) => setTimeout(() => response.end(), 700),
  '/hang': () => {},
  '/refused': (_, response) => response.writeHead(403).end('Forbidden'),
  '/overlooked': `<x-a>declined</x-a> <p><b>Warning:</b> late<span hidden>5</span></p> <div><div>Try</div><div>again</div></div>
    <div class="toast"><p style="position: fixed">Oops</p></div> <a href="/refused">Account</a>
    <div class="folded" style="height: 0; overflow: hidden">Old <p>news</p></div> <select><option>A<option>Peru</select>
    <script>document.querySelector('x-a').attachShadow({ mode: 'open' }).innerHTML = '<p>Error: <slot></slot></p>'</script>`,
  '/invoice': (_, response) =>
    response
      .writeHead(200, { 'content-type': 'application/pdf', 'content-disposition': 'inline; filename=a.pdf' })
      .end('%PDF-1.4'),
  '/card': `<h1>Cart</h1><x-card><b slot="who">Ann</b><i slot="unused">Unslotted</i></x-card><script>
    document.querySelector('x-card').attachShadow({ mode: 'open' }).innerHTML =
      '<style>p { color: red }</style><p>Dear <slot name="who"></slot>, order 71</p><p hidden>Gone</p>' +
      '<p style="text-transform: uppercase"><slot name="none">Failed</slot></p>'</script>`,
};
const home = launch('/');
const fails = (...parts) => briefly(check(...parts));
const forgets = (...steps) => [enter('#note', 'kept'), ...steps, check('#note', 'VALUE_EQUALS', '')];
const variable = (name, equals) => ({
  action: 'ASSERT_OUTPUT',
  target: `VARIABLE:${name}`,
  matchers: [{ equals }],
});

const run = testWebCases(pages, [
  {
    name: 'each way to reload',
    steps: [
      launch('/#/active'),
      ...forgets({ action: 'RELOAD' }),
      ...forgets(step('PRESS_KEY', undefined, 'F5')),
      ...forgets(step('PRESS_KEY', '#note', 'Ctrl+R')),
      ...forgets(launch('/#/active')),
      script('window.old = 1; location.reload()'),
      script('String(window.old)', { variable: 'old' }),
      variable('old', 'undefined'),
    ],
  },
  {
    name: 'no reload for another fragment, or for a key that the page takes',
    steps: [
      home,
      enter('#note', 'kept'),
      launch('/#/done'),
      step('PRESS_KEY', '#query', 'F5'),
      check('#note', 'VALUE_EQUALS', 'kept'),
    ],
  },
  {
    name: 'back and forward',
    steps: [
      home,
      click('#next'),
      { action: 'GO_BACK' },
      check('#note', 'VISIBLE'),
      { action: 'GO_FORWARD' },
      check('h1', 'TEXT_EQUALS', 'Next'),
      { action: 'GO_FORWARD' },
    ],
    failsWith: 'no later page',
  },
  {
    name: 'keys',
    steps: [
      home,
      enter('#code', '42', { keyByKey: true }),
      check('#log', 'TEXT_EQUALS', '42'),
      enter('#phone', '5550142'),
      check('#log', 'TEXT_EQUALS', '5550142'),
      click('#keys', { modifiers: ['Shift'] }),
      check('#log', 'TEXT_EQUALS', 'true,false'),
    ],
  },
  {
    name: 'the key goes to the field that is filled, under a strict content security policy too',
    steps: [
      launch('/strict'),
      enter('label', 'Oslo'),
      check('#log', 'TEXT_EQUALS', 'keydown:city input:city keyup:city'),
    ],
  },
  {
    name: 'text that is not drawn, and a role that nothing has',
    steps: [
      launch('/drawn'),
      check(undefined, 'TEXT_EQUALS', 'Used Total Delete'),
      check('role=dialog', 'ABSENT'),
      fails('role=buton[name="Delete"]', 'ABSENT'),
    ],
    failsWith: 'did you mean `button`?',
  },
  {
    name: 'lists, patterns, focus and a minimum',
    steps: [
      home,
      click('#note'),
      check('li', undefined, ['Tea', 'Oat milk']),
      check('ul', 'TEXT_MATCHES', '^Tea O.t'),
      check(undefined, 'URL_MATCHES', ':\\d+/$'),
      check('#note', 'FOCUSED'),
      check('li', 'COUNT_AT_LEAST', 2),
      fails('li', 'TEXTS_EQUAL', ['Oat milk', 'Tea']),
      fails('li', 'TEXTS_EQUAL', ['Tea']),
      fails('ul', 'TEXT_MATCHES', '^Oat'),
      fails('#phone', 'FOCUSED'),
      fails('li', 'COUNT_AT_LEAST', 3),
    ],
    failsWith: ['the texts of', 'the texts of', 'to match `^Oat`', 'the focus', 'expected at least 3'],
  },
  {
    name: 'text in shadow roots and slots',
    steps: [
      launch('/card'),
      check(undefined, 'TEXT_EQUALS', 'Cart Dear Ann, order 71 FAILED'),
      { action: 'STORE_VARIABLE', target: 'x-card p >> nth=0', variable: 'line' },
      variable('line', 'Dear Ann, order 71'),
      fails(undefined, 'TEXT_NOT_CONTAINS', 'order 71'),
      fails(undefined, 'TEXT_NOT_CONTAINS', 'Failed'),
    ],
    failsWith: ['order 71', 'Failed'],
  },
  {
    name: 'a negative check waits for the request of the last action',
    steps: [home, click('#pay'), check('text="Declined"', 'HIDDEN', undefined, { timeoutMs: 3000 })],
    failsWith: 'is visible',
  },
  {
    name: 'a check for no text waits too',
    steps: [home, click('#pay'), check('#log', 'TEXT_EQUALS', '', { timeoutMs: 3000 })],
    failsWith: 'Declined',
  },
  {
    name: 'a long poll',
    steps: [home, click('#poll'), check('.error', 'ABSENT', undefined, { timeoutMs: 5500 })],
  },
  {
    name: 'a POST with no response',
    steps: [home, click('#post'), check('.error', 'ABSENT', undefined, { timeoutMs: 5500 })],
    failsWith: 'still waiting for `POST /hang`',
  },
  {
    name: 'what a person sees is not hidden',
    steps: [
      launch('/overlooked'),
      ...['.folded', 'text=Old', 'text="Peru"', 'text="Warning"', '.toast >> text=again'].map((target) =>
        check(target, 'HIDDEN'),
      ),
      ...['text="Error: declined"', 'text="Warning: late"', 'text=try again', '.toast'].map((target) =>
        fails(target, 'HIDDEN'),
      ),
      click('a'),
      { action: 'WAIT_FOR_LOAD_STATE' },
      fails('.error', 'HIDDEN'),
    ],
    failsWith: [...Array(4).fill('is visible'), 'status 403'],
  },
  {
    name: 'a negative check on a missing page',
    steps: [home, click('#lost'), fails('.error', 'HIDDEN')],
    failsWith: 'status 404',
  },
  {
    name: 'a script that gives false',
    steps: [home, script('note.disabled = false;'), script('note.value === "kept"')],
    failsWith: 'gave `false`',
  },
  {
    name: 'an inline PDF',
    steps: [
      home,
      { action: 'DOWNLOAD', target: '#pdf' },
      { action: 'DOWNLOAD', target: '#tab', path: 'tab.pdf' },
      { action: 'DOWNLOAD', url: '/invoice', path: 'url.pdf' },
      check('#note', 'VISIBLE'),
    ],
  },
  { name: 'pictures', steps: [home, { action: 'SCREENSHOT', name: 'Home' }, step('SCREENSHOT', 'ul')] },
  { name: 'a later secret', steps: [home, { action: 'SCREENSHOT' }, enter('#secret', 'hunter22')] },
]);

test('an inline PDF is saved as it was sent', () => {
  for (const file of ['downloads/a.pdf', 'tab.pdf', 'url.pdf'])
    expect(readFileSync(run.project.path(file), 'utf8')).toBe('%PDF-1.4');
});

test('SCREENSHOT keeps pictures, except of a trial with a secret', () => {
  expect(readdirSync(run.project.path('passk-results/traces')).sort()).toEqual([
    expect.stringMatching(/^1-home-pictures-.*\.png$/),
    expect.stringMatching(/^2-pictures-.*\.png$/),
  ]);
  expect(run.trial('a later secret').warnings).toEqual([expect.stringContaining('kept no picture')]);
});
