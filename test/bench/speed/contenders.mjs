// A contender is files, the arguments for node, and how to count what passed. `figures` reads what it timed itself.
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { installedBrowsers } from '../../../src/drivers/browser/installed.js';

export const times = (length, make) => Array.from({ length }, (_, i) => make(i));
export const asYaml = (cases) => cases.map((one) => stringify(one)).join('---\n');
const browser = () => process.env.PASSK_BROWSER || installedBrowsers()[0];

/** Removes the file, so that the next round cannot pass on it. */
function take(...parts) {
  const value = JSON.parse(readFileSync(path.join(...parts), 'utf8'));
  rmSync(path.join(...parts));
  return value;
}

export function passk(
  { cli },
  { name = 'passk', files, flags = [], expected, figure = ({ totals }) => totals.passed },
) {
  const count = (cwd) => figure(take(cwd, 'passk-results/results.json'));
  return { name, files, args: [cli, 'run', ...flags.map(String)], expected, count };
}

/** One message and three checks of the answer. */
export function passkChat(setting, { name, cases, repeat, concurrency, agent, files }) {
  const caseOf = (i) => ({
    name: `Refund ${i}`,
    steps: [
      { action: 'SEND_USER_MESSAGE', message: `Please refund order ${i}` },
      {
        action: 'ASSERT_OUTPUT',
        matchers: [{ contains: 'refunded' }, { regex: `order ${i}\\b` }, { notContains: 'error' }],
      },
    ],
  });
  return passk(setting, {
    name,
    files: { 'passk.yaml': { agent }, 'a.case.yaml': asYaml(times(cases, caseOf)), ...files },
    flags: ['--repeat-count', repeat, '--concurrency', concurrency],
    expected: cases * repeat,
  });
}

export function passkProxy(setting) {
  const steps = [
    { action: 'SEND_USER_MESSAGE', message: setting.url },
    { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'callMs' }] },
  ];
  const modelApi = { provider: 'openai', baseUrl: setting.url };
  const files = {
    'passk.yaml': { agent: { module: 'agent.mjs', modelApi }, repeatCount: 1 },
    'agent.mjs': readFileSync(new URL('proxy-agent.mjs', import.meta.url), 'utf8'),
    'a.case.json': { name: 'Calls', steps },
  };
  const figures = (cwd) => JSON.parse(take(cwd, 'passk-results/trials.jsonl').messages[1].content);
  return { ...passk(setting, { files, expected: 1 }), figures };
}

export function promptfooChat({ peers }, { cases, repeat, concurrency, agent: { url } }) {
  const testOf = (i) => ({
    vars: { message: `Please refund order ${i}` },
    assert: [
      { type: 'contains', value: 'refunded' },
      { type: 'regex', value: `order ${i}\\b` },
      { type: 'not-contains', value: 'error' },
    ],
  });
  const config = {
    url,
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: { message: '{{prompt}}' },
    transformResponse: 'json.text',
  };
  const home = path.join(peers, 'node_modules/promptfoo');
  const { bin } = JSON.parse(readFileSync(path.join(home, 'package.json'), 'utf8'));
  const flags = ['--no-cache', '--no-table', '--no-progress-bar', '--no-write', '--output', 'out.json'];
  return {
    name: 'promptfoo',
    files: {
      'promptfooconfig.yaml': stringify({
        prompts: ['{{message}}'],
        providers: [{ id: 'http', config }],
        tests: times(cases, testOf),
      }),
    },
    args: [path.join(home, bin.promptfoo), 'eval', ...flags, '--repeat', `${repeat}`, '-j', `${concurrency}`],
    env: { PROMPTFOO_DISABLE_TELEMETRY: '1', PROMPTFOO_DISABLE_UPDATE: '1', PROMPTFOO_CONFIG_DIR: 'home' },
    expected: cases * repeat,
    count: (cwd) => take(cwd, 'out.json').results.stats.successes,
  };
}

export const LOGINS = 40;
const loginSteps = (url) => `
  await page.goto('${url}/login');
  await page.locator('#user').fill('sam');
  await page.locator('#password').fill('correct-horse');
  await page.locator('#submit').click();`;

export function passkLogin(setting, trace) {
  const steps = [
    { action: 'LAUNCH', target: `${setting.url}/login` },
    { action: 'ENTER_VALUE', target: '#user', value: 'sam' },
    { action: 'ENTER_VALUE', target: '#password', value: 'correct-horse' },
    { action: 'CLICK', target: '#submit' },
    { action: 'VERIFY_TEXT', target: 'h1', value: 'Welcome' },
  ];
  return passk(setting, {
    name: `passk, trace ${trace}`,
    files: { 'a.case.yaml': asYaml([{ name: 'Sign in', repeatCount: LOGINS, steps }]) },
    flags: ['--concurrency', 2, '--trace', trace],
    expected: LOGINS,
  });
}

export function bareLogin({ peers, url }) {
  const script = `const { chromium } = require('playwright-core');
chromium.launch({ executablePath: ${JSON.stringify(browser())} }).then(async (browser) => {
  let passed = 0;
  const lane = async () => {
    for (let i = 0; i < ${LOGINS / 2}; i++) {
      const context = await browser.newContext();
      const page = await context.newPage();${loginSteps(url)}
      if ((await page.locator('h1').innerText()).includes('Welcome')) passed++;
      await context.close();
    }
  };
  await Promise.all([lane(), lane()]);
  await browser.close();
  console.log(passed);
});`;
  return {
    name: 'bare playwright-core',
    files: { 'bare.cjs': script },
    args: ['bare.cjs'],
    env: { NODE_PATH: path.join(peers, 'node_modules') },
    expected: LOGINS,
    count: (_, stdout) => Number(stdout),
  };
}

/** Declared forty times over, since `repeatEach` would start a worker and a browser for each. */
export function playwrightTestLogin({ peers, url }, trace) {
  const spec = `const { test, expect } = require('@playwright/test');
for (let i = 0; i < ${LOGINS}; i++) test('Sign in ' + i, async ({ page }) => {${loginSteps(url)}
  await expect(page.locator('h1')).toContainText('Welcome');
});`;
  const config = {
    workers: 2,
    fullyParallel: true,
    reporter: [['json', { outputFile: 'out.json' }]],
    use: { trace, launchOptions: { executablePath: browser() } },
  };
  return {
    name: `@playwright/test, trace ${trace}`,
    files: { 'a.spec.js': spec, 'playwright.config.js': `module.exports = ${JSON.stringify(config)};` },
    args: [path.join(peers, 'node_modules/@playwright/test/cli.js'), 'test'],
    env: { NODE_PATH: path.join(peers, 'node_modules') },
    expected: LOGINS,
    count: (cwd) => take(cwd, 'out.json').stats.expected,
  };
}
