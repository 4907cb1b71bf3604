import { expect, test } from 'vitest';
import { check, click, enter, launch, serve, step, webProject } from '../browser/site.js';

const twice = (html) => `<h1>Rights</h1><p>Ann ${html}</p>`;
const polls = (html) => `${html}<script>setInterval(() => fetch('/poll'), 500)</script>`;
const street = (id) =>
  `<fieldset id="${id}"><legend>${id}</legend><label>Street <input name="street"></label></fieldset>`;
const dialog = (name) => `<div role="dialog" aria-label="${name}"><button>OK</button></div>`;
const posts = (action) => `<form action="${action}" onsubmit="return false"><button>OK</button></form>`;
const pin = (type) => `<label>Pin <input id="pin" type="${type}"></label>`;
const asks = (question, id) =>
  `<div role="dialog"><p>${question}</p><button id="${id}" name="ok">OK</button></div>`;
const LINK = '<a href="#t1">Fix login</a>';
/** Each is a step, its page before and after, and the selector that it heals to. */
const CHANGES = {
  script: [
    enter('#bar', 'kettle'),
    '<script src="/app.js"></script><label>Search <input id="bar"></label>',
    '<script src="/app.js"></script><label>Search <input id="box"></label>',
    'role=textbox[name="Search"]',
  ],
  label: [
    enter('label="Birthday"', '2000-01-02'),
    '<label>Birthday <input type="date"></label>',
    '<label>Birthday: <input type="date"></label>',
    expect.stringMatching(/"Birthday:"/),
  ],
  state: [check('#pay:enabled'), '<button id="pay">Pay</button>', '<button id="pay" disabled>Pay</button>'],
  read: [step('STORE_VARIABLE', 'a.lit', 'tab'), '<a href="/" class="lit">Home</a>', '<a href="/">Home</a>'],
  meaning: [click('text="Approve"'), '<a href="/?do=yes">Approve</a>', '<a href="/?do=no">Reject</a>'],
  query: [click('[href$=yes]'), '<a href="/?do=yes">Approve</a>', '<a href="/?do=no">Approve</a>'],
  polling: [
    click('#buy'),
    polls('<button id="buy">Buy</button>'),
    polls('<button>Buy</button>'),
    'role=button[name="Buy"]',
  ],
  section: [enter('#shipping input', 'x'), street('shipping'), street('billing')],
  dialog: [click('role=dialog[name="Archive"] >> text=OK'), dialog('Archive'), dialog('Delete')],
  question: [click('#draft'), asks('Delete this draft?', 'draft'), asks('Delete all projects?', 'wipe')],
  moved: [click('#open a'), `<p id="open">${LINK}</p><p></p>`, `<p id="open"></p><p>${LINK}</p>`],
  action: [click('[action="#keep"] button'), posts('#keep'), posts('#drop')],
  password: [enter('[type=password]', 'abc-123'), pin('password'), pin('text')],
  shown: [
    enter('#pw', 'abc-123'),
    '<label>Password <input id="pw" type="password"></label>',
    '<label>Password <input id="pw2"></label>',
  ],
  variant: [check('#trend-up'), twice('<b id="trend-up">5%</b>'), twice('<b id="trend-down">5%</b>')],
  field: [
    check('[name=email]'),
    '<label>To <input name="email"></label>',
    '<label>To <input name="x"></label>',
  ],
  twin: [
    click('.a'),
    twice('<input type="checkbox" class="a"><input type="checkbox">'),
    twice('<input type="checkbox">'),
  ],
};

test('a heal follows an identifier, and never a lost state or another meaning', {
  timeout: 300_000,
}, async () => {
  const entries = Object.entries(CHANGES);
  const pages = {
    // The answer to a beacon is often never read.
    '/app.js': `fetch('/beacon')`,
    '/poll': (_, response) => setTimeout(() => response.end(), 100),
    '/beacon': (_, response) => response.setHeader('cache-control', 'no-store').end('ok'),
    ...Object.fromEntries(entries.map(([name, [, before]]) => [`/${name}`, before])),
  };
  const site = await serve(pages);
  const stepsOf = (name, timeoutMs) => [launch(`/${name}`), { ...CHANGES[name][0], timeoutMs }];
  const project = webProject(
    site,
    [{ name: 'all', steps: entries.flatMap(([name]) => stepsOf(name, 60_000)) }],
    { timeoutMs: 200_000 },
  );
  expect((await project.run(['--record-locators', '--trace', 'off'])).status).toBe(0);
  for (const [name, [, , after]] of entries) pages[`/${name}`] = after;
  const changed = webProject(
    site,
    entries.map(([name]) => ({ name, steps: stepsOf(name, 3000) })),
  );
  changed.write({ 'web.locators.json': project.read('web.locators.json') });
  const { failures, results } = await changed
    .run(['--trace', 'off', '--concurrency', '8'])
    .finally(site.close);
  for (const [name, [, , , to]] of entries) {
    expect(failures[name], name).toEqual(to ? [] : [expect.stringContaining('nothing matches')]);
    expect(
      results.cases.find((one) => one.name === name).heals.map((heal) => heal.to),
      name,
    ).toEqual(to ? [to] : []);
  }
});
