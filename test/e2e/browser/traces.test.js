import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openViewer } from '../../support/viewer.js';
import { briefly, check, click, enter, launch, serve, webProject } from './site.js';

const PASSWORD = `Zq7hunter "é'" &<Wx9tail`;
const SECRETS = { SHOP_PASSWORD: PASSWORD, PIN: '12', WORD: 'before' };
const VAULT = { valueSource: 'VAULT' };

let site;
let project;
let run;
let posted;

beforeAll(async () => {
  site = await serve({
    '/': `<h1>Sign in</h1><form method="post" action="/login">
      <input id="password" name="password" type="password"><button>Go</button></form>`,
    '/login': async (request, response) => {
      posted = await text(request);
      const password = new URLSearchParams(posted).get('password');
      const html = password.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
      response.setHeader('set-cookie', `session=${encodeURIComponent(password)}`);
      response.end(`<h1>Welcome</h1><p id="echo">${'-'.repeat(38)}${html}</p><script>
        const password = ${JSON.stringify(password)};
        console.log(password);
        fetch('/api?p=' + encodeURIComponent(password), {
          method: 'POST', body: JSON.stringify({ password }), headers: { authorization: 'Basic ${Buffer.from(`sam:${password}`).toString('base64')}' },
        }).then(() => document.body.append('Done'));
      </script>`);
    },
    '/api': '{}',
  });
  project = webProject(site, [
    {
      name: 'Log in: "Zoë" <a/b>?',
      steps: [
        launch('/'),
        enter('#password', 'PIN', VAULT),
        enter('#password', 'WORD', VAULT),
        enter('#password', 'SHOP_PASSWORD', VAULT),
        click('text=Go'),
        check('text=Done'),
        check('text=${SECRET:SHOP_PASSWORD}'),
        check('text="${SECRET:SHOP_PASSWORD}"', 'HIDDEN'),
        click('//p[contains(., "${SECRET:SHOP_PASSWORD}")]'),
        click('p:has-text("${SECRET:SHOP_PASSWORD}")'),
        click('#echo'),
        briefly(check('#echo', 'TEXT_EQUALS', 'Nothing')),
      ],
    },
    { name: 'passes', steps: [launch('/'), click('h1'), check('h1')] },
  ]);
  run = await project.run([], SECRETS);
}, 300_000);
afterAll(() => site.close());

const failed = () => run.trials.find(({ outcome }) => outcome === 'failed');
const entriesOf = (from, trace) => unzipSync(readFileSync(from.path(`passk-results/${trace}`)));
const pictures = (entries) => Object.keys(entries).filter((name) => /\.(jpe?g|png|webp)$/.test(name));

test('only a failure keeps its trace, under a name that an artifact accepts', () => {
  expect(run.trials.map(({ outcome }) => outcome).sort()).toEqual(['failed', 'passed']);
  expect(failed().trace).toMatch(/^traces\/log-in-zoe-a-b-[0-9a-f]{8}-0\.zip$/);
  expect(readdirSync(project.path('passk-results/traces'))).toEqual([path.basename(failed().trace)]);
});

test('no entry of the trace holds the secret, a piece of it, its hash or a picture', () => {
  expect(new URLSearchParams(posted).get('password')).toBe(PASSWORD);
  const entries = entriesOf(project, failed().trace);
  const everything = [
    ...Object.entries(entries).map(([name, bytes]) => `${name}\n${Buffer.from(bytes)}`),
    JSON.stringify(run),
  ].join('\n');
  const basic = Buffer.from(`sam:${PASSWORD}`).toString('base64').slice(8, 20);
  for (const piece of ['Zq7', 'Wx9', basic, createHash('sha1').update(posted).digest('hex')])
    expect(everything.match(new RegExp(`.{0,80}${piece}.{0,40}`, 'g'))).toBeNull();
  expect(everything).toContain('password=***');
  expect(pictures(entries)).toEqual([]);
});

test('the scrubbed trace opens in the viewer that dist/ carries, grouped by step', async () => {
  const page = await openViewer(project.path(`passk-results/${failed().trace}`));
  await page.getByRole('tab', { name: /^Errors/ }).click();
  await page
    .getByText(/the text of/)
    .first()
    .waitFor();
  await page.getByRole('treeitem', { name: /^CLICK #echo/ }).click();
  const echo = page.frameLocator('iframe.snapshot-visible').locator('#echo');
  expect(await echo.textContent()).toBe(`${'-'.repeat(38)}***`);
});

test('--trace on keeps a passing trial, with pictures, and the next run clears it', async () => {
  const steps = [launch('/'), click('h1'), click('h1'), click('h1')];
  const plain = webProject(site, [{ name: '注文', steps }]);
  const [{ trace }] = (await plain.run(['--trace', 'on'])).trials;
  expect(pictures(entriesOf(plain, trace))).not.toEqual([]);
  await plain.run();
  expect(plain.has(`passk-results/${trace}`)).toBe(false);
});

test('a failure without secrets has a picture of its end', async () => {
  const plain = webProject(site, [{ name: 'fails', steps: [launch('/'), briefly(check('#nope'))] }]);
  const entries = entriesOf(plain, (await plain.run()).trials[0].trace);
  const frame = JSON.parse(Buffer.from(entries['trace.trace']).toString().trim().split('\n').at(-1));
  expect(frame).toMatchObject({ type: 'screencast-frame', width: 1280, timestamp: expect.any(Number) });
  expect(Buffer.from(entries[frame.file]).toString('hex', 0, 2)).toBe('ffd8');
});

test("a trace lists what the case did, and not passk's own looks or call stacks", async () => {
  const steps = [
    launch('/'),
    enter('#password', 'abc'),
    check('h1', 'TEXT_EQUALS', 'Sign in'),
    briefly(click('#nope')),
  ];
  const plain = webProject(site, [{ name: 'fails', steps }]);
  const entries = entriesOf(plain, (await plain.run()).trials[0].trace);
  const events = Buffer.from(entries['trace.trace'])
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const calls = events.filter((event) => event.type === 'before' && event.class === 'Frame');
  expect([...new Set(calls.map(({ method }) => method))]).toEqual([
    'goto',
    'fill',
    'innerText',
    'queryCount',
  ]);
  const looks = calls.filter(({ method }) => method === 'queryCount');
  expect([...new Set(looks.map(({ params }) => params.selector))]).toEqual([
    expect.stringContaining('#nope'),
  ]);
  expect(Object.keys(entries)).not.toContain('trace.stacks');
});
