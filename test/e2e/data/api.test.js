import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { freePort } from '../../support/ports.js';
import { caseFile, DIST, Project } from '../../support/project.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { openViewer } from '../../support/viewer.js';
import { check, launch, serve, webProject } from '../browser/site.js';

const KEY = 'Zq7-key "é" Wx9';
const api = (url, more) => ({ action: 'API_REQUEST', url, ...more });
const equals = (jsonPath, value) => ({ jsonPath, equals: value });
const variable = (name, value) => ({
  action: 'ASSERT_OUTPUT',
  target: `VARIABLE:${name}`,
  matchers: [{ equals: value }],
});
const mark = (name) => api(`/order?mark=${name}`);

let site;
let project;
let run;

beforeAll(async () => {
  site = await serve({
    '/': '<h1>Shop</h1>',
    '/order': '{"order":{"status":"paid","id":12345678901234567891,"note":null}}',
    '/echo': async (request, response) => {
      const { method, headers } = request;
      response.writeHead(201, { 'content-type': 'application/json', location: '/orders/7' });
      response.end(JSON.stringify({ method, auth: headers.authorization, body: await text(request) }));
    },
    '/hang': () => {},
  });
  const cases = {
    passes: [
      api('/echo', {
        body: { n: 1 },
        auth: { type: 'bearer', token: 'abc' },
        expectStatus: 201,
        matchers: [equals('method', 'POST'), equals('auth', 'Bearer abc'), equals('body', '{"n":1}')],
        capture: { place: 'HEADER:Location' },
      }),
      variable('place', '/orders/7'),
      api('/order', { capture: { id: 'order.id', note: 'order.note' } }),
      variable('id', '12345678901234567891'),
      variable('note', null),
      api('/', { capture: { page: '$' } }),
      variable('page', '<h1>Shop</h1>'),
      api('/gone', { expectStatus: [404, 410] }),
    ],
    check: [
      api('/gone'),
      api('/order', { matchers: [equals('order.id', '12345678901234567890'), { contains: 'paid' }] }),
      mark('after-check'),
    ],
    write: [api('/gone', { method: 'DELETE' }), mark('after-write'), { ...mark('clean-up'), always: true }],
    capture: [api('/order', { capture: { x: 'order.nope' } }), mark('after-capture')],
    down: [api(`http://127.0.0.1:${await freePort()}/`)],
    hangs: [api('/hang', { timeoutMs: 50 })],
    secret: [api('/echo?k=${SECRET:KEY}', { body: { password: '${SECRET:KEY}' }, expectStatus: 200 })],
  };
  const faulted = {
    name: 'faulted',
    faults: { tool: 'pay', modes: ['HTTP_500'], expectRecovery: { maxToolCalls: 1 } },
    steps: [
      mock('pay', { response: 1 }),
      api('/echo?mark=seed', { method: 'POST' }),
      tell({ call: 'pay' }),
      api('/order', { matchers: [equals('order.status', 'refunded')] }),
    ],
  };
  project = scriptedProject([...Object.entries(cases).map(([name, steps]) => ({ name, steps })), faulted], {
    config: { baseUrl: site.url, stepTimeoutMs: 60_000, errorRetries: 0 },
  });
  // A build that lacks Playwright, so that any attempt to load it would show.
  cpSync(DIST, project.path('.dist'), {
    recursive: true,
    filter: (file) => path.basename(file) !== 'playwright',
  });
  await project.spawn(path.relative(DIST, project.path('.dist/cli.js')), ['run'], { KEY });
  run = project.results();
});
afterAll(() => site.close());

const trial = (name) => run.trials.find(({ variant }) => variant === name);
const marks = (name) => site.requests.filter((url) => url.endsWith(`mark=${name}`)).length;

test('API_REQUEST sends, checks and captures', () => {
  expect(run.failures.passes).toEqual([]);
  expect(trial('passes').outcome).toBe('passed');
  expect(trial('passes').trace).toBeUndefined();
});

test('a failed check lets the trial go on, and a long id keeps its digits', () => {
  expect(trial('check').failures.map(({ message }) => message)).toEqual([
    '`GET /gone` answered HTTP 404, expected 2xx',
    expect.stringContaining('was `12345678901234567891`, expected `"12345678901234567890"`'),
  ]);
  expect(marks('after-check')).toBe(1);
});

test('a refused write or a missed capture ends the trial, but for its clean-up', () => {
  expect(run.failures.write).toEqual(['`DELETE /gone` answered HTTP 404, expected 2xx']);
  expect(run.failures.capture).toEqual([expect.stringContaining('lacks `order.nope`')]);
  expect(['after-write', 'after-capture', 'clean-up'].map(marks)).toEqual([0, 0, 1]);
});

test('a server that gives no response errors the trial', () => {
  expect([trial('down').outcome, trial('hangs').outcome]).toEqual(['errored', 'errored']);
});

test('a fault variant is seeded, and expectRecovery alone decides it', () => {
  expect([trial('faulted').outcome, trial('faulted [fault: HTTP_500]').outcome]).toEqual([
    'failed',
    'passed',
  ]);
  expect(marks('seed')).toBe(2);
});

test('a trial with no browser has a scrubbed trace that the viewer opens', async () => {
  const zip = project.path(`passk-results/${trial('secret').trace}`);
  const everything = Object.values(unzipSync(readFileSync(zip))).map((bytes) => Buffer.from(bytes));
  expect(`${everything.join('\n')}${JSON.stringify(run)}`.match(/.{0,80}(Zq7|Wx9)/g)).toBeNull();
  const page = await openViewer(zip);
  await page.getByRole('treeitem', { name: /API_REQUEST POST \/echo/ }).waitFor();
  await page.getByRole('tab', { name: /Network/ }).click();
  await page.getByText('echo?k=***').first().click();
  await page.getByRole('tab', { name: 'Payload' }).click();
  await page.getByText('"password"').first().waitFor();
});

test('requests stand among the browser steps of a trace, and --trace off keeps none', async () => {
  const steps = [api('/order'), launch('/'), check('h1'), api('/gone')];
  const hybrid = webProject(site, [{ name: 'hybrid', steps }]);
  const [{ trace }] = (await hybrid.run()).trials;
  const page = await openViewer(hybrid.path(`passk-results/${trace}`));
  const lines = page.getByRole('treeitem', { name: /^(API_REQUEST|LAUNCH|ASSERTION)/ });
  await lines.nth(3).waitFor();
  const words = (await lines.allInnerTexts()).map((line) => /[A-Z_]+/.exec(line)[0]);
  expect(words).toEqual(['API_REQUEST', 'LAUNCH', 'ASSERTION', 'API_REQUEST']);
  const off = await webProject(site, [{ name: 'off', steps: [api('/gone')] }]).run(['--trace', 'off']);
  expect(off.trials[0].trace).toBeUndefined();
});

test('mistakes are found at load', async () => {
  const { status, stderr } = await new Project({
    'a.case.yaml': caseFile(
      { name: 'a', steps: [api('/orders', { capture: { 'order.id': 'id' } })] },
      { name: 'b', agent: { command: 'true' }, steps: [tell(), api(site.url)] },
    ),
  }).cli(['validate']);
  expect(status).toBe(2);
  for (const part of ['no baseUrl is set', 'order.id is not the name of a variable', 'asserts nothing'])
    expect(stderr).toContain(part);
});
