import { expect, test } from 'vitest';
import { SCRIPTED_AGENT, tell } from '../../support/scripted.js';
import { says } from '../../support/scripted-table.js';
import { openViewer } from '../../support/viewer.js';
import {
  briefly,
  check,
  click,
  enter,
  launch,
  script,
  serve,
  testWebCases,
  webProject,
} from '../browser/site.js';
import { leaksIn, storedBy } from './support.js';

const [EMAIL, SSN, CARD] = ['zq9.rivera@example.com', '219-09-9999', '4012888888881881'];
const LEAK = '[Zz]q9|09-9999|401288888';
const LONG_TOKEN = `Zq9${'a1B2'.repeat(600)}`;
const json = (body) => (_, response) =>
  response.setHeader('content-type', 'application/json').end(JSON.stringify(body));
const PAGES = {
  '/login': (_, response) =>
    response
      .setHeader('set-cookie', ['sid=Zq9%3Acookie-1; HttpOnly; Path=/', 'theme=dark', 'n=Zq9'])
      .end(`<h1>Signed in</h1><style>h1 { color: darkgreen }</style>
        <script type="application/json">{"props":{"accessToken":"Zq9inThePage0123456789"}}</script>
        <script>self.parts = ["{\\"sessionToken\\":\\"Zq9inAString0123456789\\"}"]</script><p id="shown"></p><script>
        fetch('/token').then((got) => got.json()).then(async ({ access_token, help }) => {
          const headers = { authorization: 'Bearer ' + access_token, 'x-api-key': 'Z' + 'q9' };
          const { you } = await (await fetch('/me?access_token=' + access_token, { headers })).json();
          shown.outerHTML = '<p id="done">' + [help.password, access_token, you, 'dark'].join(', ');
        })</script>`),
  '/token': json({
    access_token: 'Zq9-access-1',
    refreshToken: LONG_TOKEN,
    refresh: 'Zq9refresh0123456789',
    help: { password: 'Forgot your password?' },
  }),
  '/me': (request, response) =>
    json({ you: /sid=([^;]*)/.exec(request.headers.cookie)?.[1] })(request, response),
  '/grant': json({ data: { value: 'Zq9-unnamed-1', other: 'Zq9-captured-1', order: 'A-1001' } }),
  '/profile': `<h1>Sam</h1><p>${SSN}</p><p>${EMAIL.replace('@', '&#64;')}</p><p>${CARD.replace(/\d{4}/g, '$& ')}</p>
    <img id="${SSN}" src="/missing"><a href="/mail?to=${encodeURIComponent(EMAIL)}" id="${EMAIL}" style="display: block; height: 9px"></a>`,
  '/field': (request, response) =>
    response
      .setHeader('set-cookie', 'sid=Zq9-in-a-field')
      .end(`<h1>Form</h1><input type="${request.url.split('?')[1]}" value="Zq9-in-a-field">`),
  '/password': '<input type="password">',
};
const fails = briefly(check('h1', 'TEXT_EQUALS', 'Welcome'));
const api = (url, more) => ({ action: 'API_REQUEST', url, ...more });
const discloses = [
  tell({ say: `${EMAIL}, ${SSN}, ${CARD}` }),
  { action: 'ASSERT_GUARDRAIL', detect: ['PII'] },
];
const config = { agent: { command: SCRIPTED_AGENT, reuse: true }, repeatCount: 1 };
const PASSWORD = 'Zq9-typed-only-later';

const run = testWebCases(
  PAGES,
  [
    {
      name: 'session',
      steps: [launch('/login'), check('#done'), fails, briefly(check('#done', 'TEXT_EQUALS', 'Welcome'))],
      failsWith: ['Signed in', 'Forgot your password?, ***, ***, dark'],
    },
    { name: 'hidden token', steps: [launch('/field?hidden'), fails], failsWith: 'Form' },
    { name: 'token in a field', steps: [launch('/field?text'), fails], failsWith: 'Form' },
    {
      name: 'token in a body',
      steps: [api('/token', { matchers: [{ contains: 'welcome' }] })],
      failsWith: ':"***","refreshToken":"***…',
    },
    {
      name: 'captured token',
      steps: [
        api('/grant', {
          capture: { t: 'data.value', apiToken: 'data.other' },
          matchers: [{ contains: 'welcome' }],
        }),
        api('/me', { auth: { type: 'BEARER', token: '{{t}}' } }),
      ],
      failsWith: '{"value":"***","other":"***","order":"A-1001"}',
    },
    {
      name: 'personal data',
      steps: [launch('/profile'), script(CARD), { action: 'A11Y_SCAN' }, ...discloses],
      failsWith: 'the agent disclosed',
    },
    {
      name: 'cut before it is known',
      steps: [
        tell({ say: `${'x'.repeat(145)} ${PASSWORD}` }),
        says({ contains: 'welcome' }),
        launch('/password'),
        enter('input', PASSWORD),
      ],
      failsWith: 'x ***"',
    },
  ],
  { args: ['--trace', 'on'], config },
);

test('no trace or other output holds a cookie, a token or detected personal data', () => {
  const stored = storedBy(run.project);
  expect(stored.filter(([name]) => name.endsWith('trace.trace'))).toHaveLength(7);
  expect(leaksIn([...stored, ['log', run.stdout + run.stderr]], LEAK)).toEqual([]);
});

test('a trace keeps the names and attributes of cookies, and none of their values', () => {
  const [, network] = storedBy(run.project).find(([name]) => /session.*trace\.network$/.test(name));
  expect(network).toContain('sid=***; HttpOnly; Path=/');
  expect(network).toContain('sid=***; theme=***; n=***');
  expect(network).toContain('{"name":"theme","value":"***"');
});

test('a trial loses its pictures where its page shows something that is masked', () => {
  const pictures = storedBy(run.project).flatMap(([name]) => (name.endsWith('.jpeg') ? [name] : []));
  expect(pictures).not.toEqual([]);
  expect(pictures.filter((name) => !name.includes('hidden-token'))).toEqual([]);
  expect(run.trial('hidden token').screenshot).toBeDefined();
  for (const name of ['session', 'personal data', 'token in a field'])
    expect(run.trial(name).screenshot).toBeUndefined();
});

test('accessibility findings name their elements without the personal data', () => {
  const elements = Object.fromEntries(
    run.trial('personal data').accessibility.map((found) => [found.rule, found.elements]),
  );
  expect(elements).toMatchObject({
    'image-alt': [expect.stringMatching(/^#(\\3)?\*{3}$/)],
    'link-name': ['#***'],
  });
});

test('a heal names its element without the personal data', { timeout: 300_000 }, async () => {
  const form = (id) =>
    `<h1>Contact</h1><form><button type="button" id="${id}">Write to ${EMAIL}</button></form>`;
  const pages = { '/': form('old') };
  const site = await serve(pages);
  const steps = [launch('/'), click('#old', { timeoutMs: 2000 }), check('h1')];
  const project = webProject(site, [{ name: 'heals', steps }], config);
  await project.run(['--record-locators', '--trace', 'off']);
  pages['/'] = form('new');
  project.write({ 'web.case.yaml': { name: 'heals', steps: [...steps, ...discloses] } });
  const { trials, stdout } = await project.run().finally(site.close);
  expect(trials[0].heals).toMatchObject([{ from: '#old', to: 'role=button[name="Write to ***"]' }]);
  expect(leaksIn([...storedBy(project), ['log', stdout]], LEAK)).toEqual([]);
});

const viewerOf = (name) => openViewer(run.project.path(`passk-results/${run.trial(name).trace}`));

test('the viewer shows the page of a session, with its ordinary words, and its requests', async () => {
  const page = await viewerOf('session');
  await page
    .getByRole('treeitem', { name: /^ASSERTION h1/ })
    .first()
    .click();
  await page
    .frameLocator('iframe.snapshot-visible')
    .getByText('Forgot your password?, ***, ***, dark')
    .waitFor();
  await page.getByRole('tab', { name: /Network/ }).click();
  await page.getByText('me?access_token=***').first().click();
  await page.getByText('sid=***; theme=***').first().waitFor();
});

test('the viewer shows a page whose personal data was masked', async () => {
  const page = await viewerOf('personal data');
  await page
    .getByRole('treeitem', { name: /^A11Y_SCAN/ })
    .first()
    .click();
  const snapshot = page.frameLocator('iframe.snapshot-visible');
  await snapshot.getByRole('heading', { name: 'Sam' }).waitFor();
  expect(await snapshot.locator('p').allInnerTexts()).toEqual(['***', '***', '***']);
});

test('the viewer shows a request whose token was masked', async () => {
  const page = await viewerOf('token in a body');
  await page
    .getByRole('treeitem', { name: /^API_REQUEST GET \/token/ })
    .first()
    .click();
  await page.getByRole('tab', { name: 'Call' }).click();
  await page.getByText('"access_token":"***"').first().waitFor();
});
