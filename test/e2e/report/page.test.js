import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { installedBrowsers } from '../../../src/drivers/browser/installed.js';
import { Project } from '../../support/project.js';
import { recordedRun, storedFiles } from '../../support/results.js';
import { briefly, check, enter, launch, serve, webProject } from '../browser/site.js';
import { baseOf, fullRun } from './full-run.js';

const ATTACK = `"'></script><!--<script>document.title='run'</script><img id=x src=x onerror=alert(1)><slot></slot>&amp;${'W'.repeat(90)}`;
const hostileTexts = new Set();
let project;
let browser;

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
  const runs = { full, base: baseOf(full), hostile, large };
  project = new Project(
    Object.assign({}, ...Object.entries(runs).map(([name, run]) => storedFiles(name, run))),
  );
  for (const [name, ...flags] of [['full', '--baseline', 'base'], ['hostile'], ['large']])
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

test("it leads with the verdict, the curve, resilience, and each interval beside the base's", async () => {
  const page = await open('full');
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
    /Please refund.*lookup_order.*fault: TIMEOUT_AFTER_WRITE.*Let me try.*notify.*It is refunded/s,
    /World diff\s+- orders\[id=4471\].status: "pending"\s+\+ orders\[id=4471\].status: "settled"/,
    /Golden diff.*marked - are the golden's.*- confirm_amount/s,
    /not met.*States the refunded amount.*names no amount/s,
    /orchestrator.*calls ×2\s+billing.*ledger.*closing a cycle\s+orchestrator as above\s+hands off to\s+mailer/s,
    /#submit found nothing; use role=button/,
    /color-contrast \(serious, WCAG 1.4.3\)/,
    /passk show-trace traces\/refund-0123abcd-1.zip/,
    /retrying issue_refund/,
  ])
    expect(text).toMatch(part);
});

test('a passing and a failing trial stand side by side, marked at the first call that differs', async () => {
  const page = await open('full');
  const marked = caseOf(page, 'Refund an order').locator('.pair .parting');
  expect(await marked.allInnerTexts()).toEqual([
    expect.stringContaining('{"amount":49.99}'),
    expect.stringContaining('{"amount":499}'),
  ]);
  const [left, right] = await Promise.all((await marked.all()).map((event) => event.boundingBox()));
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x + left.width);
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
  await page.getByRole('combobox').selectOption('flaky');
  expect(await namesOf(page)).toEqual(['Greet']);
});

test('the keyboard alone leads from a fault mode to its command and a trial', async () => {
  const page = await open('full', { permissions: ['clipboard-read', 'clipboard-write'] });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press('Tab', 'Tab', 'Enter');
  const linked = caseOf(page, 'TIMEOUT_AFTER_WRITE');
  await linked.getByRole('button').waitFor();
  await press('Tab', 'Enter');
  await linked.getByRole('button', { name: 'Copied' }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'passk run all.case.yaml --variant "Pay [fault: TIMEOUT_AFTER_WRITE]" --var MODEL=small',
  );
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
  const page = await open(folder, { viewport: { width: 360, height: 740 } });
  await openAll(page);
  expect(await overflowOf(page)).toBe(0);
});

test.for(['hostile', 'large'])('text from every field stays text in %s', async (folder) => {
  const page = await open(folder);
  const waiting = caseOf(page, 'Refund an order').locator('.trial > script');
  expect((await waiting.count()) > 0).toBe(folder === 'large');
  await openAll(page);
  expect(await page.locator('img, #x, slot').count()).toBe(0);
  expect(await page.locator('script').count()).toBe(1);
  // JSON and the shell escape quotes, and a message's backticks become code.
  const bare = (text) => text.replace(/["'`\\]/g, '');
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
  expect(await caseOf(page, 'Secret').locator('img').count()).toBe(0);
  expect(await caseOf(page, 'Secret').innerText()).toContain('***');
  expect(readFileSync(shop.path('whole/report.html'), 'utf8')).not.toContain(env.SHOP_PIN);
});
