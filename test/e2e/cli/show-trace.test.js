import { readdirSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { chromium } from 'playwright';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installedBrowsers } from '../../../src/drivers/browser/installed.js';
import { serve, webProject } from '../browser/site.js';

let project;
let browser;
let traces;

beforeAll(async () => {
  const site = await serve({});
  const failing = (name, repeatCount) => ({
    name,
    repeatCount,
    steps: [{ action: 'API_REQUEST', url: `${site.url}/${name}/{{trial.index}}`, expectStatus: 200 }],
  });
  project = webProject(site, [failing('orders', 11), failing('carts', 1)]);
  const { trials, stdout } = await project.run().finally(site.close);
  traces = Object.fromEntries(trials.map(({ variant, trial, trace }) => [`${variant} ${trial}`, trace]));
  expect(stdout).toContain(`passk show-trace passk-results/${traces['carts 0']}`);
  const artifact = (...names) =>
    Buffer.from(
      zipSync(
        Object.fromEntries(names.map((name) => [name, readFileSync(project.path(`passk-results/${name}`))])),
      ),
    );
  project.write({
    'all.zip': artifact(...Object.values(traces)),
    'Downloads/passk-traces (1).zip': artifact(traces['orders 2']),
    'Downloads/results.zip': artifact('plan.json'),
    'Downloads/login.zip': '<html>Sign in</html>',
    'temp/.keep': '',
  });
  browser = await chromium.launch({ executablePath: process.env.PASSK_BROWSER || installedBrowsers()[0] });
});
afterAll(() => browser?.close());

test.for([
  { title: 'a trace', args: () => [`passk-results/${traces['carts 0']}`], request: '/carts/0' },
  {
    title: 'one trace of an artifact, by name',
    args: () => ['all.zip', /orders-\w+-1/.exec(traces['orders 1'])[0]],
    request: '/orders/1',
  },
  { title: "a case's first trace", args: () => ['orders'], request: '/orders/0' },
  { title: 'a trial of a case', args: () => ['all.zip', 'orders, trial 10'], request: '/orders/10' },
  { title: 'the only trace in a folder of downloads', args: () => ['Downloads'], request: '/orders/2' },
])('opens $title, and leaves nothing behind', async ({ args, request }, t) => {
  // The first keeps the viewer from opening a tab in the developer's own browser.
  const showing = project.cli(['show-trace', ...args()], {
    PWTEST_UNDER_TEST: '1',
    TMPDIR: project.path('temp'),
  });
  t.onTestFinished(() => showing.child.kill());
  const url = await new Promise((resolve, reject) => {
    showing.child.stdout.on('data', (text) => /http:\S+/.test(text) && resolve(/http:\S+/.exec(text)[0]));
    showing.then(({ stderr }) => reject(new Error(stderr)));
  });
  expect(new URL(url).hostname).toBe('127.0.0.1');
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.goto(url);
  await page.getByRole('treeitem').getByText(`API_REQUEST GET ${request}`, { exact: true }).waitFor();
  await page.close();
  showing.child.kill('SIGINT');
  expect((await showing).status).toBe(0);
  await expect(fetch(url)).rejects.toThrow();
  expect(readdirSync(project.path('temp'))).toEqual(['.keep']);
});

test('lists the traces where there are several', async () => {
  const { status, stdout, stderr } = await project.cli(['show-trace', 'passk-results']);
  expect(status).toBe(2);
  expect(stdout.trim().split(/\s+/)).toEqual(Object.values(traces).sort());
  expect(stderr).toContain('12 traces to choose from');
});

test.concurrent.for([
  [['nothing.zip'], 'there is no file or folder nothing.zip'],
  [['Downloads/login.zip'], 'cannot be opened as a zip'],
  [['Downloads/results.zip'], 'holds no trace'],
  [['all.zip', 'refunds'], 'has "refunds" in its name'],
])('refuses %j', async ([args, message]) => {
  expect(await project.cli(['show-trace', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
