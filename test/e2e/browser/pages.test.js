import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { DIST } from '../../support/project.js';
import { briefly, check, click, enter, launch, script, step, testWebCases } from './site.js';

const AWKWARD = '"\'`); window.ran = 1; // ${window.ran = 1} */ \\ \n{{x}}';
const strict = (html) => (_, response) =>
  response.writeHead(200, { 'content-security-policy': "default-src 'none'; frame-src *" }).end(html);
const accessible = (body) => `<!doctype html><html lang="en"><title>Shop</title>${body}`;

const PAGES = {
  '/': `<h1>Top</h1><iframe id="outer" src="/outer"></iframe><a id="link" href="/x" data-id="7"> Order 7 </a><input value="old">
    <p id="late" hidden>Late</p><button id="show" onclick="setTimeout(() => { late.hidden = false; this.remove() }, 200)">Show</button>`,
  '/outer': '<h1>Outer</h1><iframe id="inner" src="/inner"></iframe>',
  '/inner': '<h1>Inner</h1>',
  '/busy': '<script>onload = () => fetch("/never")</script>',
  '/never': () => {},
  '/size':
    '<body><script>(onresize = () => { document.body.textContent = innerWidth + "x" + innerHeight })()</script>',
  '/visits': `<body><script>document.write("Visit " + (localStorage.n = +(localStorage.n ?? 0) + 1) + " [" + document.cookie + "]"); document.cookie = "a=b"</script>`,
  '/opener': `<h1>Opener</h1><button id="open" onclick="window.open('/popup')">Open</button>
    <a id="tab" target="_blank" href="/popup">Tab</a><a id="file" target="_blank" href="/file">File</a><p id="out">-</p>
    <button id="ask" onclick="alert('Hi'); out.textContent = confirm('Sure?') + ' ' + prompt('Name?', 'Sam')">Ask</button>
    <script>onbeforeunload = (event) => event.preventDefault()</script>`,
  '/popup': (_, response) =>
    setTimeout(
      () =>
        response.end(
          `<h1>Popup</h1><button onclick="opener.out.textContent = 'allowed'; window.close()">Allow</button>`,
        ),
      500,
    ),
  '/file': (_, response) => response.writeHead(200, { 'content-disposition': 'attachment' }).end('x'),
  '/strict': strict(
    accessible(
      '<h1>Shop</h1><div id="fine"><p>Fine</p></div><a href="/">&nbsp;</a><iframe title="Ad" src="/ad"></iframe>',
    ),
  ),
  '/ad': strict(accessible('<img src="/x.png" width="50" height="50">')),
};

const on = (url, ...steps) => [launch(url), ...steps];
const heading = (text) => check('h1', 'TEXT_EQUALS', text);
const frame = (target, value) => step('SWITCH_FRAME', target, value);
const scan = (more) => ({ action: 'A11Y_SCAN', ...more });
const holds = (value) => ({
  action: 'ASSERT_OUTPUT',
  target: 'VARIABLE:got',
  matchers: [{ regex: `^${value}$` }],
});
const gives = (source, value) => [script(source, { variable: 'got' }), holds(value)];
const store = (target, more) => step('STORE_VARIABLE', target, undefined, { variable: 'got', ...more });

const run = testWebCases(
  PAGES,
  [
    {
      name: 'frames',
      steps: on(
        '/',
        frame('#outer'),
        heading('Outer'),
        frame('#inner'),
        heading('Inner'),
        ...gives('location.pathname', '/inner'),
        frame(undefined, 'parent'),
        heading('Outer'),
        frame('#inner'),
        frame(undefined, 'main'),
        heading('Top'),
        frame('#outer'),
        frame('main'),
        heading('Top'),
        frame('#outer'),
        launch('/'),
        heading('Top'),
      ),
    },
    { name: 'not a frame', steps: on('/', frame('h1')), failsWith: '`h1` is not an iframe' },
    {
      name: 'a frame that left',
      steps: on(
        '/',
        frame('#outer'),
        script('void setTimeout(() => frameElement.remove(), 300)'),
        check('h1', 'HIDDEN'),
      ),
      failsWith: 'has left the page',
    },
    {
      name: 'waits',
      steps: on(
        '/',
        step('WAIT_FOR_ELEMENT', '#late', 'attached'),
        click('#show'),
        step('WAIT_FOR_ELEMENT', '#late'),
        briefly(check('#late')),
        step('WAIT_FOR_ELEMENT', '#show', undefined, { state: 'detached' }),
        step('WAIT_FOR_LOAD_STATE'),
        step('WAIT_FOR_LOAD_STATE', undefined, 'NETWORK_IDLE'),
      ),
    },
    {
      name: 'a wait in vain ends the trial',
      steps: on('/', briefly(step('WAIT_FOR_ELEMENT', '#late')), briefly(check('#nope'))),
      failsWith: 'but hidden',
    },
    {
      name: 'never idle',
      steps: on('/busy', briefly(step('WAIT_FOR_LOAD_STATE', undefined, 'networkidle'))),
      failsWith: 'did not end within',
    },
    {
      name: 'storing',
      steps: on(
        '/',
        store('#link'),
        holds('Order 7'),
        store('#link', { attribute: 'data-id' }),
        holds('7'),
        enter('input', 'new'),
        step('STORE_VARIABLE', 'input', 'got', { attribute: 'value' }),
        holds('new'),
      ),
    },
    {
      name: 'no such attribute',
      steps: on('/', store('#link', { attribute: 'rel' })),
      failsWith: 'has no attribute `rel`',
    },
    {
      name: 'sizes',
      browser: { viewport: { width: 400, height: 300 } },
      steps: on(
        '/size',
        check('text="400x300"'),
        step('SET_WINDOW_SIZE', undefined, '800x600'),
        check('text="800x600"'),
        step('SET_WINDOW_SIZE', undefined, '375, 667'),
        check('text="375x667"'),
        { action: 'SET_WINDOW_SIZE', width: 500, height: 400 },
        check('text="500x400"'),
      ),
    },
    {
      name: 'no size',
      steps: on('/size', step('SET_WINDOW_SIZE', undefined, '{{n}}')),
      failsWith: '`2` is not a size',
    },
    {
      name: 'closing',
      steps: on(
        '/visits',
        launch('/visits'),
        check('text="Visit 2 [a=b]"'),
        step('CLOSE'),
        launch('/visits'),
        check('text="Visit 1 []"'),
      ),
    },
    { name: 'closed', steps: on('/', step('CLOSE'), check('#nope', 'HIDDEN')), failsWith: 'no page is open' },
    { name: 'no popup', steps: on('/', step('CLOSE', undefined, 'popup')), failsWith: 'no popup is open' },
    {
      name: 'popups',
      steps: on(
        '/opener',
        click('#open'),
        check('#open', 'HIDDEN'),
        heading('Popup'),
        click('text=Allow'),
        heading('Opener'),
        check('text=allowed'),
        click('#tab'),
        heading('Popup'),
        step('CLOSE', undefined, 'tab'),
        heading('Opener'),
        click('#file'),
        heading('Opener'),
      ),
    },
    {
      name: 'dialogs',
      steps: on('/opener', click('#ask'), check('text="true Sam"'), launch('/'), heading('Top')),
    },
    {
      name: 'dismissed dialogs',
      browser: { dialogs: 'dismiss' },
      steps: on('/opener', click('#ask'), check('text="false null"'), launch('/'), heading('Top')),
    },
    {
      name: 'scripts, under a strict policy',
      steps: on(
        '/strict',
        ...gives('document.title;', 'Shop'),
        ...gives('const a = 2; a * {{n}} // four', '4'),
        ...gives('const a = await 5; return a', '5'),
        ...gives('async () => 6', '6'),
        ...gives('{ a: [{{n}}] }', '\\{"a":\\[2\\]\\}'),
        step('EXECUTE_SCRIPT', undefined, 'document.querySelector("h1").textContent = "Changed"'),
        heading('Changed'),
      ),
    },
    {
      name: 'values stay data',
      steps: on(
        '/',
        ...gives(
          '/* {{awkward}} */ ["{{awkward}}", \'{{awkward}}\', `{{awkward}}`, `${ {{awkward}} }`].every((text) => text === {{awkward}})',
          'true',
        ),
        ...gives('"{{awkward}}".length', AWKWARD.length),
        script('{{code}}'),
        ...gives('window.ran ?? "no"', 'no'),
      ),
    },
    {
      name: 'a script that throws',
      steps: on('/', script('throw new Error("sold out")')),
      failsWith: 'sold out',
    },
    {
      name: 'a script with no value',
      steps: on('/', script('let a', { variable: 'got' })),
      failsWith: 'gave no value',
    },
    ...[
      ['spins', 'while (true) {}'],
      ['waits', 'new Promise(() => {})'],
    ].map(([name, source]) => ({
      name: `a script that ${name} for ever`,
      steps: on(
        '/',
        script(source, { timeoutMs: 2000 }),
        { ...heading('Top'), always: true },
        { ...click('h1'), always: true },
      ),
      failsWith: 'the script did not end within 2000 ms',
    })),
    { name: 'findings', steps: on('/strict', scan()) },
    {
      name: 'failing findings',
      steps: on(
        '/strict',
        scan({ failOn: 'critical' }),
        scan({ value: 'serious', ignoreRules: 'image-alt' }),
      ),
      failsWith: ['`image-alt` (WCAG 1.1.1, critical)', '`link-name`'],
    },
    { name: 'a clean part', steps: on('/strict', scan({ target: '#fine', failOn: 'minor' })) },
  ],
  {
    config: { variables: { n: 2, code: 'window.ran = 1' } },
    args: ['--trace', 'off', '--var', `awkward=${AWKWARD}`],
  },
);

test('findings, those in frames too, reach the comment', () => {
  expect(run.trial('findings').accessibility).toMatchObject([
    { rule: 'image-alt', wcag: ['1.1.1'], impact: 'critical', elements: ['iframe >> img'], total: 1 },
    { rule: 'link-name', impact: 'serious' },
  ]);
  expect(run.summary).toContain('accessibility findings');
});

test.each(['axe.min.js', 'LICENSE'])('axe-core ships its %s unmodified', (file) => {
  const original = readFileSync(new URL(`../../../node_modules/axe-core/${file}`, import.meta.url));
  expect(readFileSync(path.join(DIST, 'axe-core', file)).equals(original)).toBe(true);
});
