import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { caseFile, Project } from '../../support/project.js';
import { briefly, check, click, enter, launch, serve, webProject } from './site.js';

const AWKWARD = `O'Neil "x" >> \\ ] (a+b)`;
const PAGE = `<title>The shop</title>
  <h1 data-testid="head">Your   orders</h1>
  <button id="pay" onclick="setTimeout(() => { out.textContent = 'Paid'; this.hidden = true }, 300)">Pay now</button>
  <button hidden>Pay now</button> <button id="off" disabled>Off</button>
  <p id="out">Due</p> <p id="ghost" hidden>Refunded</p>
  <ul><li>One</li><li id="4471" data-id="4471">Two</li></ul>
  <input id="name" value="old"> <div id="rich" contenteditable>old</div>
  <svg><text y="9">Chart</text></svg> <input id="yes" type="checkbox" checked> <input id="no" type="checkbox">
  <a id="next" href="/next?q=é">Don’t stop</a> <i>It's here</i>
  <button class="odd" title="${AWKWARD.replaceAll('"', '&quot;')}">${AWKWARD}</button>`;

const SELECTORS = [
  '[data-testid="head"]',
  '[data-testid=“head”]',
  'data-testid=head',
  'role=button[name="Pay now"]',
  'role=button[name=“Pay now”]',
  'role=button[name=/pay/i]',
  'text=“Pay now”',
  'text=‘Don’t stop’',
  'text=“It’s here”',
  'text=pay NOW',
  'ul > li:first-child',
  'li >> nth=1',
  '//li[text()=“Two”]',
  '(//li)[{{one}}]',
  '/html/body/h1',
  'text="{{awkward}}"',
  "text='{{awkward}}'",
  'text={{awkward}}',
  'role=button[name="{{awkward}}"]',
  '[title={{awkward}}]',
  '//button[text()="{{awkward}}"]',
  '#{{id}}',
  '[data-id={{id}}]',
  'li:nth-child({{one}})',
  '{{whole}}',
];

/** A step that holds, one that does not, and what that one says. */
const STATES = [
  [check('li', 'VISIBLE'), check('#ghost', 'VISIBLE'), '`#ghost` is on the page, but hidden'],
  [check('#pay'), check('#nope'), 'nothing matches `#nope`'],
  [check('#ghost', 'HIDDEN'), check('text="Pay now"', 'HIDDEN'), 'is visible, expected it to be hidden'],
  [check('#nope', 'hidden'), check('p[', 'HIDDEN'), 'the check of `p[` failed'],
  [check('#ghost', 'PRESENT'), check('#nope', 'PRESENT'), 'nothing matches'],
  [check('#nope', 'ABSENT'), check('#ghost', 'ABSENT'), 'expected it to be absent'],
  [check('li', 'COUNT_EQUALS', 2), check('li', 'COUNT_EQUALS', 3), '2 visible elements, expected 3'],
  [check('#pay', 'ENABLED'), check('#off', 'ENABLED'), 'is disabled'],
  [check('#off', 'DISABLED'), check('#pay', 'DISABLED'), 'is enabled'],
  [check('#yes', 'CHECKED'), check('#no', 'CHECKED'), 'is not checked'],
  [check('#no', 'UNCHECKED'), check('#yes', 'UNCHECKED'), 'is checked'],
  [
    check('h1', 'TEXT_EQUALS', 'Your orders'),
    check('h1', 'TEXT_EQUALS', 'Your'),
    'was `"Your orders"`, expected `"Your"`',
  ],
  [check('#next', 'TEXT_CONTAINS', "Don't"), check('#ghost', 'TEXT_CONTAINS', 'Refunded'), 'but hidden'],
  [
    check('#out', 'TEXT_NOT_CONTAINS', 'Paid'),
    check('#out', 'TEXT_NOT_CONTAINS', 'Due'),
    'not to contain `"Due"`',
  ],
  [
    check('ul', 'TEXT_CONTAINS', 'One Two'),
    check('li', 'TEXT_CONTAINS', 'One'),
    '`li` is ambiguous: it matches 2 elements',
  ],
  [check('#name', 'TEXT_EQUALS', 'old'), check('#nope', 'TEXT_NOT_CONTAINS', 'x'), 'nothing matches'],
  [check('svg', 'TEXT_EQUALS', 'Chart'), check('svg', 'TEXT_EQUALS', 'Map'), 'was `"Chart"`'],
  [check('#name', 'VALUE_EQUALS', 'old'), check('#name', 'VALUE_EQUALS', ''), 'was `"old"`, expected `""`'],
  [
    check('#name', 'VALUE_CONTAINS', 'ol'),
    check('#name', 'VALUE_CONTAINS', '{{empty}}'),
    'has an empty value',
  ],
  [
    check('#next', 'ATTRIBUTE_CONTAINS', '/next', { attribute: 'href' }),
    check('#next', 'ATTRIBUTE_EQUALS', '', { attribute: 'rel' }),
    '`rel` of `#next` is missing',
  ],
  [check(undefined, 'URL_EQUALS', '/'), check(undefined, 'URL_CONTAINS', '/next'), 'the URL was'],
  [
    check(undefined, 'URL_NOT_CONTAINS', '/next'),
    check(undefined, 'URL_NOT_CONTAINS', '127'),
    'not to contain',
  ],
  [
    check(undefined, 'TITLE_EQUALS', 'The shop'),
    check(undefined, 'TITLE_CONTAINS', 'bank'),
    'was `"The shop"`',
  ],
  [
    { action: 'VERIFY_TEXT', value: 'Your orders' },
    { action: 'VERIFY_TEXT', value: 'Refunded' },
    'the text of `body`',
  ],
];

describe('web steps', () => {
  let site;
  let run;
  afterAll(() => site.close());
  beforeAll(async () => {
    site = await serve({
      '/': PAGE,
      '/next': '<p>Next</p>',
      '/visits':
        '<body><script>document.write("Visit " + (localStorage.n = +(localStorage.n ?? 0) + 1))</script>',
    });
    const cases = {
      selectors: [
        launch('/'),
        ...SELECTORS.map((target) => check(target, 'COUNT_EQUALS', 1, { timeoutMs: 1 })),
      ],
      holds: [launch('/'), ...STATES.map(([holds]) => holds)],
      fails: [launch('/'), ...STATES.map(([, fails]) => briefly(fails))],
      acts: [
        launch('/'),
        enter('#name', '{{awkward}}'),
        check('#name', 'VALUE_EQUALS', AWKWARD),
        { action: 'INPUT_TEXT', target: '#rich', value: 42 },
        check('#rich', 'TEXT_EQUALS', '42'),
        click('text="Pay now"'),
        check('#out', 'TEXT_EQUALS', 'Paid'),
        check('#pay', 'HIDDEN'),
        click('#next'),
        check(undefined, 'URL_CONTAINS', '/next?q=é'),
      ],
      ambiguous: [launch('/'), briefly(click('li')), launch('/unreached')],
      'not a field': [launch('/'), enter('h1', 'x')],
      unopened: [
        check('#x', 'HIDDEN'),
        check(undefined, 'URL_NOT_CONTAINS', 'x'),
        check('p', 'COUNT_EQUALS', 0),
      ],
      missing: [launch('/gone'), check('#x', 'HIDDEN')],
      'missing on purpose': [launch('/gone', { expectStatus: 404 }), check('text=Not found')],
      urls: [launch('{{origin}}/next?q={{query}}')],
      'not a web page': [launch('{{script}}')],
    };
    const variables = {
      awkward: AWKWARD,
      one: 1,
      id: '4471',
      whole: '#out',
      empty: '',
      origin: site.url,
      query: 'a&b=c #d',
      script: 'javascript:alert(1)',
    };
    const isolated = { name: 'isolated', repeatCount: 3, steps: [launch('visits'), check('text="Visit 1"')] };
    run = await webProject(
      site,
      [...Object.entries(cases).map(([name, steps]) => ({ name, steps })), isolated],
      {
        variables,
      },
    ).run(['--trace', 'off']);
  }, 300_000);

  const trial = (name) => run.trials.find(({ variant }) => variant === name);

  test.each(['selectors', 'holds', 'acts', 'missing on purpose', 'urls', 'isolated'])('%s passes', (name) => {
    expect(run.failures[name]).toEqual([]);
    expect(trial(name).outcome).toBe('passed');
  });

  test('each state can fail, says what it saw, and lets the trial go on', () => {
    expect(trial('fails').failures.map(({ message }) => message)).toEqual(
      STATES.map(([, , message]) => expect.stringContaining(message)),
    );
    expect(trial('fails').outcome).toBe('failed');
  });

  test('an ambiguous action lists its matches, and ends the trial', () => {
    expect(trial('ambiguous').failures).toMatchObject([
      { kind: 'action', evidence: 'li `One`\nli#4471 `Two`' },
    ]);
    expect(site.requests).not.toContain('/unreached');
  });

  test('an action that cannot be done says why', () => {
    expect(run.failures['not a field']).toEqual([
      expect.stringMatching(/typing into `h1` failed: .*not an <input>/),
    ]);
  });

  test('no negative passes on a page that was never opened', () => {
    expect(trial('unopened').failures.map(({ message }) => message)).toEqual(
      Array(3).fill('no page is open; a LAUNCH step must come first'),
    );
    expect(run.failures.missing).toEqual([expect.stringContaining('answered with status 404')]);
  });

  test('a value in a URL stays text', () => {
    expect(site.requests).toContain('/next?q=a%26b%3Dc%20%23d');
    expect(run.failures['not a web page']).toEqual(['`javascript:alert(1)` is not an HTTP URL']);
  });

  test('--trace off keeps none', () => {
    expect(run.trials.filter(({ trace }) => trace)).toEqual([]);
  });
});

test('mistakes in web steps are found before anything starts', async () => {
  const mistakes = [
    [launch('localhost:3000'), 'is not an HTTP URL'],
    [launch('/orders'), 'no baseUrl is set'],
    [check('p', 'TEXT_EQUALS'), 'TEXT_EQUALS needs a value'],
    [check('p', 'VISIBLE', 'Paid'), 'VISIBLE takes no value'],
    [check('p', 'TEXT_CONTAINS', ' '), 'which everything contains'],
    [check(undefined, 'HIDDEN'), 'HIDDEN needs a target'],
    [check('p', 'ATTRIBUTE_EQUALS', 'x'), 'needs an attribute'],
    [check('p', 'COUNT_EQUALS', 'two'), 'needs a whole number'],
    [check('p', 'VISIBEL'), 'did you mean VISIBLE?'],
    [enter('#p', 'my password', { valueSource: 'vault' }), 'must name an environment variable'],
    [enter('#p', 'PASSK_TEST_UNSET', { valueSource: 'VAULT' }), 'PASSK_TEST_UNSET'],
  ];
  const cases = mistakes.map(([step], i) => ({ name: `case ${i}`, steps: [step] }));
  const { status, stderr } = await new Project({ 'a.case.yaml': caseFile(...cases) }).cli(['validate']);
  expect(status).toBe(2);
  for (const [, message] of mistakes) expect(stderr).toContain(message);
});
