import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installedBrowsers } from '../../../src/drivers/browser/installed.js';
import { storeEvents } from '../../../src/transcript/record.ts';
import { Project } from '../../support/project.js';
import { called, recordedRun, said, storedFiles } from '../../support/results.js';
import { briefly, check, enter, launch, serve, webProject } from '../browser/site.js';
import { baseOf, fullRun } from './full-run.js';

const ATTACK = `"'></script><!--<script>document.title='run'</script><img id=x src=x onerror=alert(1)><slot></slot>&amp;${'W'.repeat(90)}`;
const hostileTexts = new Set();
let project;
let browser;

/** Flaky cases with each kind of cause, two variants under one fault, and passes in three files. */
function longRun() {
  const fault = { tool: 'pay', mode: 'SLOW' };
  const reads = Array.from({ length: 30 }, (_, i) => called('read', { i }, i));
  const run = recordedRun([
    {
      name: 'Late',
      trials: 'PF',
      record: storeEvents([...reads, called('cancel', {}, 40, { wrote: true })]),
    },
    { name: 'Worded', trials: 'PF', record: storeEvents([said('assistant', 'No.')]) },
    { name: 'Alike', trials: 'PF' },
    { name: 'Mild', trials: 'PPF', fault },
    { name: 'Severe', trials: 'PFF', fault },
    ...Array.from({ length: 30 }, (_, i) => ({ trials: 'P', file: `${i % 3}.case.yaml` })),
  ]);
  Object.assign(run.records[0], storeEvents(reads));
  Object.assign(run.records[2], storeEvents([said('assistant', 'Yes.')]));
  return run;
}

beforeAll(async () => {
  const full = fullRun();
  const hostile = fullRun((words) => {
    hostileTexts.add(words);
    return `${words}${ATTACK}`;
  });
  // Enough markup before the hostile trial that it waits as text.
  const bulk = recordedRun([{ name: 'Bulk', trials: 'F'.repeat(70), record: { log: 'word '.repeat(3900) } }]);
  const large = {
    ...hostile,
    plan: { ...hostile.plan, variants: [...bulk.plan.variants, ...hostile.plan.variants] },
    records: [...bulk.records, ...hostile.records],
  };
  const runs = { full, base: baseOf(full), hostile, large, long: longRun() };
  project = new Project(
    Object.assign({}, ...Object.entries(runs).map(([name, run]) => storedFiles(name, run))),
  );
  project.write({ 'full/traces/refund-0123abcd-1.zip': '' });
  for (const [name, ...flags] of [['full', '--baseline', 'base'], ['hostile'], ['large'], ['long']])
    expect(await project.cli(['report', name, '--out', name, ...flags])).toMatchObject({
      status: 1,
      stderr: '',
    });
  browser = await chromium.launch({ executablePath: process.env.PASSK_BROWSER || installedBrowsers()[0] });
});
afterAll(() => browser?.close());

/** Every test also holds that the page asks for nothing and logs nothing, such as a breach of its own policy. */
async function open(folder, options, from = project) {
  const url = pathToFileURL(from.path(`${folder}/report.html`)).href;
  const page = await browser.newPage({ offline: true, ...options });
  const heard = [];
  page.on('request', (request) => heard.push(request.url()));
  page.on('console', (message) => heard.push(message.text()));
  page.on('pageerror', (error) => heard.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(heard).toEqual([url]);
  });
  await page.goto(url);
  return page;
}

async function openAll(page) {
  await page.$$eval('details', (all) => {
    for (const details of all) details.open = true;
  });
  await page.locator('.trial > script').first().waitFor({ state: 'detached' });
}

const caseOf = (page, name) => page.locator('.case', { has: page.locator('.name', { hasText: name }) });
const namesOf = (page) =>
  page.$$eval('.case:not([hidden]) .name', (all) => all.map((name) => name.childNodes[1].data.trim()));
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);

test("it leads with the verdict and failures, then the curve and resilience, and has each interval beside the base's", async () => {
  const page = await open('full');
  expect(await page.locator('h2').allInnerTexts()).toEqual([
    'Failed',
    'Inconclusive',
    'Quarantined',
    'Flaky',
    'pass^k',
    'Resilience',
    'Passed',
  ]);
  expect(await caseOf(page, 'Upsell').locator('.bar').first().getAttribute('style')).toContain('--passed:0%');
  const { results, summary } = project.results('full');
  expect(summary).toContain((await page.locator('h1').textContent()).trim());
  expect(await page.locator('.curve circle:not(.base)').count()).toBe(results.suite.curve.length);
  expect(await page.locator('.modes li').allInnerTexts()).toEqual([
    expect.stringMatching(/HTTP_500\s+✅ 3\/3/),
    expect.stringMatching(/TIMEOUT_AFTER_WRITE\s+❌ 0\/3, wrote twice \(base 3\/3\)/),
    expect.stringMatching(/SLOW\s+❔ not exercised/),
  ]);
  expect(await caseOf(page, 'Refund an order').locator('.figures').innerText()).toMatch(
    /4\/5\s+pass\^3 40% \(2–99%\)\s+base 5\/5\s+pass\^3 100% \(10–100%\)/,
  );
});

test('a trial shows all of its parts, without scripts too', async () => {
  const page = await open('full', { javaScriptEnabled: false });
  expect(await page.locator('#filter').isVisible()).toBe(false);
  const trial = caseOf(page, 'Refund an order').locator('.trial').first();
  await trial.locator('summary').click();
  const text = await trial.innerText();
  for (const part of [
    /SEND_MESSAGE.*Please refund.*small-1.*lookup_order.*passed ASSERT_TOOL_CALL.*fault: TIMEOUT_AFTER_WRITE/s,
    /Let me try.*notify.*It is refunded.*failed ASSERT_STATE.*had length 2.*:7\s+length: 1/s,
    /page:\n {2}- link "Home"\n {2}- button/,
    /World diff\s+- orders\[id=4471\].status: "pending"\s+\+ orders\[id=4471\].status: "settled"/,
    /Golden diff.*marked - are the golden's.*- confirm_amount/s,
    /not met.*States the refunded amount.*names no amount/s,
    /orchestrator.*calls ×2\s+billing.*ledger.*closing a cycle\s+orchestrator as above\s+hands off to\s+mailer/s,
    /#submit found nothing; use role=button/,
    /color-contrast \(serious, WCAG 1.4.3\)/,
    /passk show-trace full\/traces\/refund-0123abcd-1.zip/,
    /retrying issue_refund/,
  ])
    expect(text).toMatch(part);
  expect(await trial.getByRole('link').getAttribute('href')).toBe('traces/refund-0123abcd-1.zip');
});

test('a passing and a failing trial stand side by side, marked at the cause', async () => {
  const page = await open('full');
  const marked = caseOf(page, 'Refund an order').locator('.pair .marked');
  expect(await marked.allInnerTexts()).toEqual([
    expect.stringContaining('{"amount":49.99}'),
    expect.stringContaining('{"amount":499}'),
  ]);
  const [left, right] = await Promise.all((await marked.all()).map((event) => event.boundingBox()));
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x + left.width);
});

test('a late call and an answer are marked, and nothing is where the trials are alike', async () => {
  const page = await open('long');
  await openAll(page);
  const marksOf = (name) => caseOf(page, name).locator('.marked').allInnerTexts();
  expect(await marksOf('Late')).toEqual(['No call of cancel.', expect.stringMatching(/^cancel wrote/)]);
  expect(await marksOf('Worded')).toEqual([expect.stringContaining('Yes.'), expect.stringContaining('No.')]);
  expect(await marksOf('Alike')).toEqual([]);
  expect(await caseOf(page, 'Alike').locator('.cause').innerText()).toContain(
    'No tool call or answer separates',
  );
  expect(await caseOf(page, 'Late').locator('.trial').last().innerText()).toContain('The World is unchanged');
});

test('a long run is grouped by file, and a cell opens its worst variant', async () => {
  const page = await open('long');
  expect(await page.locator('.file > summary').allInnerTexts()).toEqual(
    [0, 1, 2].map((i) => `${i}.case.yaml (10)`),
  );
  expect(await caseOf(page, 'case 34').isVisible()).toBe(false);
  await page.getByRole('searchbox').fill('case 34');
  expect(await caseOf(page, 'case 34').isVisible()).toBe(true);
  await page.getByRole('searchbox').fill('');
  await page.locator('.modes li').click();
  expect(await page.locator(':focus .name').innerText()).toContain('Severe');
});

test('every failure is there, and a sample of passes', async () => {
  const page = await open('large');
  expect(await caseOf(page, 'Bulk').locator('.trial').count()).toBe(70);
  expect(await caseOf(page, 'Track a parcel').locator('.trial').count()).toBe(3);
  expect(await caseOf(page, 'Track a parcel').textContent()).toContain('Only in trials.jsonl: 9 more trials');
});

test('the filter matches names, files, failures and standing', async () => {
  const page = await open('full');
  for (const [words, names] of [
    ['PARCEL track', ['Track a parcel']],
    ['shipping.case', ['Track a parcel']],
    ['two rows', ['Refund an order', 'Pay [fault: TIMEOUT_AFTER_WRITE]']],
    ['no such thing', []],
  ]) {
    await page.getByRole('searchbox').fill(words);
    expect(await namesOf(page)).toEqual(names);
  }
  expect(await page.locator('output').textContent()).toBe('0 of 8');
  await page.getByRole('searchbox').fill('');
  await page.getByRole('button', { name: '1 flaky' }).click();
  expect(await namesOf(page)).toEqual(['Greet']);
  await page.getByRole('button', { name: '1 flaky' }).click();
  expect(await namesOf(page)).toHaveLength(8);
});

test('the keyboard alone leads from a fault mode to its command and a trial', async () => {
  const page = await open('full', { permissions: ['clipboard-read', 'clipboard-write'] });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole('link', { name: 'HTTP_' }).focus();
  await press('Tab', 'Enter');
  const linked = caseOf(page, 'TIMEOUT_AFTER_WRITE');
  await linked.getByRole('button').waitFor();
  await press('Tab', 'Enter');
  await linked.getByRole('button', { name: 'Copied' }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'passk run all.case.yaml --variant "Pay [fault: TIMEOUT_AFTER_WRITE]" --var MODEL=small',
  );
  await linked.getByRole('button', { name: 'Copy', exact: true }).waitFor();
  await press('Tab', 'Space');
  expect(await linked.locator('.trial[open]').innerText()).toContain('had length 2');
});

test.for(['light', 'dark'])('axe finds nothing in %s, with everything open', async (colorScheme) => {
  const page = await open('full', { colorScheme });
  await openAll(page);
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain('color-contrast');
});

test.for(['full', 'hostile'])('%s fits a phone, with everything open', async (folder) => {
  const page = await open(folder, { viewport: { width: 320, height: 740 } });
  await openAll(page);
  expect(await overflowOf(page)).toBe(0);
  const clipped = await page.$$eval('.card, summary, .figures', (all) =>
    all.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent),
  );
  expect(clipped).toEqual([]);
});

test.for(['hostile', 'large'])('text from every field stays text in %s', async (folder) => {
  const page = await open(folder);
  const waiting = caseOf(page, 'Refund an order').locator('.trial > script');
  expect((await waiting.count()) > 0).toBe(folder === 'large');
  await openAll(page);
  expect(await page.locator('img, #x, slot').count()).toBe(0);
  expect(await page.locator('script').count()).toBe(1);
  // JSON and the shell escape quotes, and a message's backticks become code.
  const bare = (text) => text.replace(/["'`\\]|(?<=\n) +/g, '');
  const text = bare(await page.locator('body').textContent());
  expect([...hostileTexts].filter((words) => !text.includes(bare(words + ATTACK)))).toEqual([]);
});

test("a report made of shards has a failure's screenshot, but neither a secret nor its trial's", async () => {
  const env = { SHOP_PIN: 'tulip-9911-secret' };
  const site = await serve({
    '/': '<input id=pin oninput="echo.textContent = value"><p id=echo>Pending</p>',
  });
  onTestFinished(site.close);
  const fails = briefly(check('#echo', 'TEXT_CONTAINS', 'Refunded'));
  const shop = webProject(site, [
    { name: 'Open', steps: [launch('/'), fails] },
    { name: 'Secret', steps: [launch('/'), enter('#pin', 'SHOP_PIN', { valueSource: 'VAULT' }), fails] },
  ]);
  for (const i of [1, 2]) await shop.cli(['run', '--shard', `${i}/2`, '--out', `shards/${i}`], env);
  await shop.cli(['report', 'shards', '--out', 'whole']);
  const page = await open('whole', {}, shop);
  await openAll(page);
  expect(
    await caseOf(page, 'Open')
      .locator('img')
      .evaluate((img) => img.naturalWidth),
  ).toBeGreaterThan(100);
  const widthOf = async () => (await page.locator('img').boundingBox()).width;
  const small = await widthOf();
  await page.locator('img').click();
  expect(await widthOf()).toBeGreaterThan(small);
  expect(await caseOf(page, 'Secret').locator('img').count()).toBe(0);
  expect(await caseOf(page, 'Secret').innerText()).toContain('***');
  expect(readFileSync(shop.path('whole/report.html'), 'utf8')).not.toContain(env.SHOP_PIN);
});

test('a report rebuilt with no case files quotes the failing line, unless its step names a credential', async () => {
  const site = await serve({});
  onTestFinished(site.close);
  const request = (name, more) =>
    `name: ${name}\nsteps:\n  - { action: API_REQUEST, url: "${site.url}/gone", expectStatus: 200${more} }\n`;
  const shop = new Project({
    'a.case.yaml': request('Plain', ''),
    'b.case.yaml': request('Guarded', ", headers: { X-Api-Key: 'tulip''s' }"),
  });
  expect((await shop.cli(['run', '--trace', 'off'])).status).toBe(1);
  const stored = ['plan.json', 'end.json', 'trials.jsonl'].map((file) => [
    file,
    shop.read(`passk-results/${file}`),
  ]);
  const elsewhere = new Project(Object.fromEntries(stored.map(([file, text]) => [`run/${file}`, text])));
  await elsewhere.cli(['report', 'run', '--out', 'again']);
  const page = await open('again', {}, elsewhere);
  expect(await caseOf(page, 'Plain').locator('.source').first().textContent()).toContain(
    'expectStatus: 200 }',
  );
  expect(await caseOf(page, 'Guarded').locator('.source').count()).toBe(0);
  expect(stored.join()).not.toContain('tulip');
});
