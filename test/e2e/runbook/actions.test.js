import { readdirSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { startModelServer } from '../../support/model-server.js';
import { dedent } from '../../support/project.js';
import { check, webProject } from '../browser/site.js';
import { act, append, keep, kept, runbook, serveShop } from './support.js';

/** The examples of the format's reference, one for each action. */
const EXAMPLES = dedent(`
  action:
    type: click
    selector:
      tagName: button
      innerText: "Submit"
  ---
  action:
    type: input
    value: "{{email}}"
    selector:
      tagName: input
      inputType: email
  ---
  action:
    type: select
    value: "us-west-2"
    optionText: "US West (Oregon)"
    selector:
      tagName: select
      name: "region"
  ---
  action:
    type: navigate
    url: "https://app.example.com/dashboard"
  ---
  action:
    type: scroll
  ---
  action:
    type: wait
  ---
  action:
    type: hover
    selector:
      tagName: div
      ariaLabel: "User menu"
  ---
  action:
    type: extract
    script: "document.querySelector('.total').textContent"
  captures:
    - name: totalAmount
      strategy: expression
      expression: "{{__extracted}}"
  ---
  action:
    type: download
    downloadPath: "./downloads/report.csv"
    selector:
      tagName: a
      innerText: "Download CSV"
  ---
  action:
    type: export
    exportCollection: "products"
    exportFormat: csv
    exportPath: "./output/products.csv"
  ---
  action:
    type: memory
  ---
  action:
    type: key
    keys: "Enter"
`);

let site, models, project, run;
const says = (text) => check('#out', 'TEXT_CONTAINS', text);
const read = (name, expression) => ({ name, strategy: 'evaluate', expression });
const gone = { selector: { id: 'gone' } };
const blank = 'data:text/html,<p>Empty</p>';

const FAILING = {
  click: [act('click', gone), /nothing matches/],
  input: [act('input', { ...gone, value: 'x' }), /nothing matches/],
  select: [act('select', { selector: { name: 'region' }, optionText: 'Mars' }), /Mars|choosing/],
  navigate: [act('navigate', { url: '/missing' }), /status 404/],
  scroll: [act('scroll', gone), /nothing matches/],
  wait: [act('wait', gone), /nothing matches/],
  hover: [act('hover', gone), /nothing matches/],
  extract: [act('extract', { script: 'nowhere.at.all' }), /nowhere is not defined/],
  download: [act('download', { selector: { innerText: 'Nothing' } }), /no download started|the click on/],
  export: [
    act('export', { exportCollection: 'c', exportFormat: 'csv', exportPath: 'c.csv' }),
    /nothing was appended/,
  ],
  memory: [append('c', 'unknown'), /`unknown` is not defined/],
  key: [act('key', { keys: 'Entre' }), /Entre/],
  capture: [
    { captures: [{ name: 'n', strategy: 'snapshot', pattern: 'Invoice (\\d+)', required: true }] },
    /found nothing/,
  ],
};

beforeAll(async () => {
  site = await serveShop();
  models = await startModelServer({
    reads: [{ text: '{"found":true,"value":"4471"}' }],
    rambles: [{ text: 'It is 4471.' }],
  });
  const steps = EXAMPLES.replace('https://app.example.com', site.url)
    .split('---\n')
    .map((text) => parse(text));
  const example = Object.fromEntries(steps.map((step) => [step.action.type, step]));
  const byModel = {
    captures: [{ name: 'order', strategy: 'ai', prompt: 'The order number', required: true }],
  };
  project = webProject(site, [
    runbook(
      'examples',
      [
        example.input,
        example.click,
        says('sent sam@example.com'),
        example.select,
        check('select', 'VALUE_EQUALS', 'us-west-2'),
        act('select', { selector: { name: 'region' }, optionText: 'Europe' }),
        check('select', 'VALUE_EQUALS', 'eu'),
        example.hover,
        says('menu'),
        example.extract,
        example.memory,
        append('products', { total: '{{totalAmount}}' }),
        example.export,
        example.download,
        act('click', { selector: { id: 'pin' } }),
        example.key,
        says('key Enter'),
        example.scroll,
        { ...example.wait, captures: [read('down', 'scrollY > 0')] },
        ...keep('scrolled', 'down'),
        example.navigate,
        check('h1', 'TEXT_CONTAINS', 'Dashboard'),
      ],
      { variables: { email: { source: 'fixed', value: 'sam@example.com' } } },
    ),
    runbook(
      'captures',
      [
        act(
          'navigate',
          { url: '/?id=7' },
          {
            captures: [
              { name: 'order', strategy: 'snapshot', pattern: 'Order #(\\d+)' },
              { name: 'id', strategy: 'url', pattern: '(i)d=(?<n>\\d)', group: 'n' },
              { name: 'none', strategy: 'snapshot', pattern: 'Invoice' },
              read('code', '"{{text}}".length'),
            ],
          },
        ),
        act('click', { selector: { id: 'slow' } }),
        act('wait', { selector: { id: 'late' } }),
        act('wait', { value: 'load' }),
        ...keep('captured', '{{order}}|{{id}}|{{none}}|{{code}}'),
      ],
      { variables: { text: '"+x+"' } },
    ),
    runbook('model', [byModel, ...keep('read', 'order')], { judge: models.model('reads') }),
    runbook('rambling model', [byModel], { judge: models.model('rambles') }),
    runbook('server name', [act('download', { selector: { innerText: 'Odd' }, downloadPath: 'odd/' })]),
    runbook('after a click', [
      act('click', { selector: { innerText: 'Download CSV' } }),
      act('wait', { value: 1 }),
      act('download'),
    ]),
    {
      title: 'after a navigation',
      steps: [act('navigate', { url: '/report' }), act('download', { downloadPath: 'went.csv' })],
    },
    runbook('twice', [act('download', { selector: { innerText: 'Odd' }, downloadPath: 'twice/r.csv' })], {
      repeatCount: 2,
    }),
    ...Object.entries(FAILING).map(([name, [step]]) =>
      runbook(`failing ${name}`, [step, ...keep(`after-${name}`, '{{trial.id}}')], {
        settings: { defaultTimeout: 4000 },
      }),
    ),
    runbook(
      'no stale capture',
      [
        act('extract', { script: '1' }),
        act(
          'extract',
          { script: 'a.b' },
          { memoryOperations: append('stale', '__extracted').memoryOperations },
        ),
        ...keep('stale', '{{trial.index}}'),
      ],
      {
        metadata: { startUrl: blank },
        settings: { stopOnError: false },
      },
    ),
  ]);
  run = await project.run(['--trace', 'off']);
}, 300_000);
afterAll(() => [site.close(), models.close()]);

test('the examples run as written', () => {
  expect(run.failures.examples).toEqual([]);
  expect(project.read('downloads/report.csv')).toBe('a,b\n1,2\n');
  expect(project.read('output/products.csv')).toBe('total\r\n"$1,234.50"\r\n');
  expect(kept(project, 'scrolled')).toEqual([true]);
});

test.each(Object.entries(FAILING))('%s can fail, which ends the trial', (name, [, message]) => {
  expect(run.failures[`failing ${name}`]).toEqual([expect.stringMatching(message)]);
  expect(project.has(`after-${name}.json`)).toBe(false);
});

test('CAPTURE reads the text, the URL and a script, whose values stay values', () => {
  expect(run.failures.captures).toEqual([]);
  expect(kept(project, 'captured')).toEqual(['4471|7||5']);
});

test('the judge reads the page, and an unreadable answer errors the trial', () => {
  expect(kept(project, 'read')).toEqual(['4471']);
  expect(JSON.stringify(models.requests.reads[0].body)).toContain('Order #4471');
  expect(run.trials.find(({ variant }) => variant === 'rambling model').outcome).toBe('errored');
});

test('DOWNLOAD takes what the step before it started', () => {
  expect([run.failures['after a click'], run.failures['after a navigation']]).toEqual([[], []]);
  expect([project.read('downloads/r.csv'), project.read('went.csv')]).toEqual(['a,b\n1,2\n', 'a,b\n1,2\n']);
});

test("a server's name stays in the folder, and trials keep their own files", () => {
  expect(readdirSync(project.path('odd'))).toEqual([expect.stringMatching(/^[^.].*x\.csv$/)]);
  expect(readdirSync(project.path('twice')).sort().join()).toMatch(/^r\.\w{8}-0\.csv,r\.\w{8}-1\.csv$/);
});

test("a failed action's memory operations are left out, though the trial goes on", () => {
  expect(run.failures['no stale capture']).toHaveLength(1);
  expect(kept(project, 'stale')).toEqual([0]);
});
