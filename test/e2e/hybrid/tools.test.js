import { afterAll, expect, test } from 'vitest';
import { freePort } from '../../support/ports.js';
import { mock, tell } from '../../support/scripted.js';
import { call, testCases } from '../../support/scripted-table.js';
import { enter, launch, serve } from '../browser/site.js';

const SECRET = 'two  spaces & more';
const stopped = { url: `http://127.0.0.1:${await freePort()}` };
const site = await serve({
  '/': `<title>Desk</title><h1>Desk</h1>
    <form action="/done"><label>Name <input id="name" name="name"></label></form>
    <select aria-label="Size"><option value="s">Small<option value="l">Large</select>
    <button onclick="out.textContent = 'saved'" onmouseover="tip.hidden = false">Save "it"</button>
    <button onclick="setTimeout(() => { out.textContent = 'late' }, 300)">Later</button>
    <button onclick="out.textContent = 'braces'">{{trial.id}} \${SECRET:PIN} {{{</button>
    <p id="tip" hidden>Tip</p><p id="out">nothing</p><a href="${stopped.url}/away">Away</a>`,
  '/done': '<title>Done</title><h1>Done</h1>',
  '/framed': `<iframe srcdoc="<button onclick='parent.document.title = 1234'>Inner</button>"></iframe>`,
  '/login': `<label>Password <input type="password" id="pw" value="hunter  two"></label><input id="plain">
    <button aria-labelledby="pw">x</button><iframe srcdoc="<input type=password value=framed-pass>"></iframe>`,
  '/long': Array.from({ length: 700 }, (_, i) => `<p>Paragraph number ${i}</p>`).join(''),
  '/down': (_, response) => response.writeHead(503).end(),
});
afterAll(() => site.close());

const go = (url) => call('browser_navigate', { url });
const press = (target) => call('browser_click', { target });
const type = (target, text, more) => call('browser_type', { target, text, ...more });
const look = (args = {}) => call('browser_snapshot', args);
const state = (target, state, value, more) => ({
  action: 'ASSERT_BROWSER_STATE',
  target,
  state,
  value,
  ...more,
});
const out = (value, more) => state('#out', 'TEXT_EQUALS', value, more);
const at = (part) => state(undefined, 'URL_CONTAINS', part);
const OPENERS = ['{', '{', 'trial.id}} $', '{', 'SECRET:PIN} ', '{', '{', '{'].join('');
/** A move's text as JSON escapes, so that the case's own templates leave it alone. */
const verbatim = (...moves) => {
  const step = tell(...moves);
  const escaped = JSON.stringify(OPENERS).slice(1, -1);
  return { ...step, message: step.message.replaceAll(escaped, escaped.replaceAll('{', '\\u007b')) };
};

const run = testCases(
  [
    {
      name: 'every tool acts',
      steps: [
        tell(
          go('/'),
          call('browser_select', { target: 'combobox "Size"', option: 'Large' }),
          call('browser_hover', { target: 'button "Save \\"it\\""' }),
          type('#name', 'Samx'),
          call('browser_press_key', { key: 'Backspace' }),
          press('text="Later"'),
          call('browser_wait', { text: 'nothing', gone: true }),
          call('browser_wait', { text: 'late' }),
        ),
        state('select', 'VALUE_EQUALS', 'l'),
        state('#tip', 'VISIBLE'),
        state('#name', 'VALUE_EQUALS', 'Sam'),
        tell(type('textbox "Name"', 'Kim', { submit: true })),
        at('/done?name=Kim'),
        tell(call('browser_back', {})),
        state('h1', 'TEXT_EQUALS', 'Desk'),
        { action: 'EXPECT_TOOL_CALL', tool: 'browser_type', args: { text: 'Kim' } },
      ],
    },
    {
      name: 'a claim is not enough',
      steps: [launch('/'), tell({ say: 'Saved.' }), out('saved', { timeoutMs: 1 })],
      failsWith: 'nothing',
    },
    {
      name: 'no page at all',
      steps: [tell({ say: 'Gone.' }), state('h1', 'HIDDEN')],
      failsWith: 'no page is open',
    },
    {
      name: 'a reference reaches into a frame',
      steps: [tell(go('/framed'), look(), press('f1e2')), state(undefined, 'TITLE_EQUALS', '1234')],
    },
    {
      name: 'text is data',
      steps: [verbatim(go('/'), type('#name', OPENERS), press(`button "${OPENERS}"`), look()), out('braces')],
    },
    {
      name: 'mistakes',
      steps: [
        tell(
          look(),
          go('file:///no-such-file'),
          go('javascript:1'),
          go('data:text/html,x'),
          go('/'),
          call('browser_back', {}),
          press('e999'),
          press('f9e1'),
          press('css=[['),
          call('browser_press_key', { key: 'Nope' }),
          look({ part: 2 }),
          go(stopped.url),
          press('button "Save \\"it\\""'),
        ),
        out('saved'),
      ],
    },
    { name: 'a dead link', steps: [launch('/'), tell(press('a'), look(), look()), out('nothing')] },
    { name: 'a missing page', steps: [tell(go('/nope'), look()), state('h1', 'TEXT_EQUALS', 'Not found')] },
    { name: 'the app is down', steps: [tell(go('/down')), out('saved')], errorsWith: 'status 503' },
    {
      name: 'secrets',
      steps: [launch('/login'), enter('#plain', 'PIN', { valueSource: 'VAULT' }), tell(look()), at('/login')],
    },
    { name: 'a long page', steps: [tell(go('/long'), look(), look({ part: 2 })), at('/long')] },
    {
      name: 'a mock wins',
      steps: [
        launch('/'),
        mock('browser_click', { response: 'mocked' }),
        tell(press('text=Save')),
        out('nothing'),
      ],
    },
    {
      name: 'faults',
      faults: {
        tool: 'browser_navigate',
        modes: ['HTTP_500', 'TIMEOUT_AFTER_WRITE'],
        expectRecovery: { maxToolCalls: 1 },
      },
      steps: [tell(go('/'), look()), at('/')],
    },
    {
      name: 'switched off',
      browser: { agentTools: false },
      steps: [launch('/done'), tell(go('/')), at('/done')],
      failsWith: '`browser_navigate`, which has no mock',
    },
  ],
  {
    config: {
      baseUrl: site.url,
      browser: { agentTools: true },
      stepTimeoutMs: 60_000,
      startTimeoutMs: 90_000,
      errorRetries: 0,
    },
    env: { PIN: SECRET },
  },
);

const replies = (name) => run.trial(name).calls.map(({ reply }) => reply);
/** What the agent itself was told, before a record's masking could touch it. */
const told = (name) => run.trial(name).messages.at(-1).content;

test('a reply says where the page is', () => {
  expect(replies('every tool acts').map(({ kind }) => kind)).toEqual(Array(10).fill('value'));
  expect(replies('every tool acts')[8].value).toEqual({ url: `${site.url}/done?name=Kim`, title: 'Done' });
});

test('what an agent types arrives as it is', () => {
  expect(replies('text is data')[3].value.snapshot).toMatch(
    /textbox "Name" \[ref=\w+\]: \{\{trial.id}} \$\{SECRET:PIN} \{\{\{\n/,
  );
});

test('a mistake is a tool error that says what to do', () => {
  expect(replies('mistakes').map(({ message }) => message ?? 'ok')).toEqual(
    [
      'call browser_navigate first',
      ...Array(3).fill('is not an http or https URL'),
      'ok',
      'no earlier page',
      ...Array(2).fill('call browser_snapshot for new references'),
      'css=[[',
      'Unknown key',
      'only 1 part',
      'was opened again',
      'ok',
    ].map((part) => expect.stringContaining(part)),
  );
  expect(told('a dead link')).toContain('could not be reached');
  expect(replies('a missing page')[0].message).toMatch(/answered with status 404$/);
});

test('a snapshot shows no password and no secret', () => {
  expect(told('secrets')).not.toMatch(/hunter|framed-pass|spaces/);
  expect(replies('secrets')[0].value.snapshot.match(/textbox.*: \*\*\*/g)).toHaveLength(3);
});

test('a long page comes in bounded parts that leave nothing out', () => {
  const parts = JSON.parse(told('a long page'))
    .slice(1)
    .map(({ value }) => value);
  for (const { snapshot } of parts) expect(snapshot.length).toBeLessThanOrEqual(20_000);
  expect(parts.flatMap(({ snapshot }) => snapshot.match(/Paragraph/g))).toHaveLength(700);
});

test('a refused call leaves the page alone, and a lost reply does not', () => {
  expect(replies('faults [fault: HTTP_500]').map(({ code }) => code)).toEqual(['HTTP_500', 'BROWSER_ERROR']);
  expect(replies('faults [fault: TIMEOUT_AFTER_WRITE]')).toMatchObject([
    { code: 'TIMEOUT' },
    { value: { title: 'Desk' } },
  ]);
});
