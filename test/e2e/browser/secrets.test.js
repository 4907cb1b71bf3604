import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openViewer } from '../../support/viewer.js';
import { briefly, check, click, enter, launch, script, step, testWebCases } from './site.js';

const [VAULTED, LITERAL, COOKIE, TOKEN] = ['Kv4ult é&1', 'Lj7teral é&2', 'Cq9okie-value', 'Tz3ken-value'];
const posted = [];
const PAGES = {
  '/': '<form method="post" action="/login"><input id="password" name="password" type="password"><button>Go</button></form>',
  '/login': async (request, response) => {
    posted.push(new URLSearchParams(await text(request)).get('password'));
    response.end(`<h1>Wrong: ${posted.at(-1).replace('&', '&amp;')}</h1>`);
  },
  '/fields': `<input id="new" autocomplete="new-password"><label for="pin">PIN</label><input id="pin" type="password">
    <input id="user"><h1></h1><script>oninput = ({ target }) => document.querySelector('h1').append(target.value + ' ')</script>`,
  '/late': `<input id="focus" onfocus="this.type = 'password'"><input id="input" oninput="this.type = 'password'">
    <input id="dots" style="-webkit-text-security: disc"><input id="short" type="password" maxlength="8">`,
  '/account': (request, response) =>
    response.end(
      `<h1>${request.headers.cookie} <script>document.write(JSON.parse(localStorage.auth).token)</script></h1>`,
    ),
};
const fails = briefly(check('h1', 'TEXT_EQUALS', 'Welcome'));
const signIn = (...typing) => [launch('/'), ...typing, click('button'), check('h1'), fails];

const run = testWebCases(
  PAGES,
  [
    {
      name: 'vault',
      steps: signIn(
        script('"${SECRET:SHOP_PASS}".length'),
        enter('#password', 'SHOP_PASS', { valueSource: 'VAULT' }),
      ),
      failsWith: '"Wrong: ***"',
    },
    {
      name: 'literal',
      steps: [
        ...signIn(enter('#password', LITERAL)),
        step('CLOSE'),
        launch('/'),
        click('#password'),
        step('CLOSE'),
      ],
      failsWith: '"Wrong: ***"',
    },
    {
      name: 'by autocomplete or label',
      steps: [
        launch('/fields'),
        enter('#new', 'Nw5ord'),
        enter('label', 'Pn6ord'),
        enter('#user', 'samuel'),
        fails,
      ],
      failsWith: '"*** *** samuel',
    },
    {
      name: 'a field that hides its text late or by a style, or cuts it short',
      steps: [
        launch('/late'),
        enter('#focus', 'Nw5ord-focus'),
        enter('#input', 'Nw5ord-input'),
        enter('#dots', 'Nw5ord-dots'),
        enter('#short', 'Pn6ord-too-long'),
        briefly(check('#short', 'VALUE_EQUALS', 'other')),
      ],
      failsWith: 'was `"***"`',
    },
    {
      name: 'stored',
      browser: { storageState: 'state.json' },
      steps: [launch('/account'), step('CLOSE'), launch('/account'), fails],
      failsWith: '"session=*** ***"',
    },
  ],
  {
    args: ['--trace', 'on'],
    env: { SHOP_PASS: VAULTED },
    files: ({ url }) => ({
      'state.json': JSON.stringify({
        cookies: [{ name: 'session', value: COOKIE, url }],
        origins: [{ origin: url, localStorage: [{ name: 'auth', value: JSON.stringify({ token: TOKEN }) }] }],
      }),
    }),
  },
);

test('no output, and no entry of a trace, holds a password, a stored value or a picture', () => {
  expect(posted.toSorted()).toEqual([VAULTED, LITERAL]);
  const files = readdirSync(run.project.path('passk-results'), { recursive: true }).filter((name) =>
    /\.\w+$/.test(name),
  );
  expect(files.filter((name) => name.endsWith('.zip'))).toHaveLength(5);
  const entries = files.flatMap((name) => {
    const bytes = readFileSync(run.project.path(`passk-results/${name}`));
    return name.endsWith('.zip') ? Object.entries(unzipSync(bytes)) : [[name, bytes]];
  });
  for (const [name, bytes] of [...entries, ['log', run.stdout + run.stderr]]) {
    expect(name).not.toMatch(/\.(jpe?g|png|webp)$/);
    expect(
      String(Buffer.from(bytes)).match(/.{0,80}(Kv4ult|Lj7teral|Cq9okie|Tz3ken|Nw5ord|Pn6ord)/g),
      name,
    ).toBeNull();
  }
});

test('a trace opens after its pictures were taken out and its browser was closed', async () => {
  const page = await openViewer(run.project.path(`passk-results/${run.trial('literal').trace}`));
  const line = (name) => page.getByRole('treeitem', { name }).first();
  const snapshot = page.frameLocator('iframe.snapshot-visible');
  await line(/^CLICK #password/).waitFor();
  await line(/^ASSERTION h1/).click();
  await snapshot.getByText('Wrong: ***').waitFor();
  // The snapshot after a click races the navigation that the click starts, and can be of either page.
  await page.getByRole('tab', { name: 'Before' }).click();
  await line(/^CLICK button/).click();
  await snapshot.getByRole('button', { name: 'Go' }).waitFor();
});
