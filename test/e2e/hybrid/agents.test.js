import { chmodSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { installedBrowsers } from '../../../src/drivers/browser/installed.js';
import { startModelServer } from '../../support/model-server.js';
import { scriptedProject, tell } from '../../support/scripted.js';
import { call } from '../../support/scripted-table.js';
import { briefly, launch, serve } from '../browser/site.js';

const REAL = process.env.PASSK_BROWSER || installedBrowsers()[0];
let killBrowser;
const site = await serve({
  '/': `<input aria-label="Name"><button onclick="out.textContent = 'Hello ' + this.previousSibling.value">Greet</button>
    <button>Other</button><p id="out"></p>`,
  '/kill': () => killBrowser(),
});
afterAll(() => site.close());

const config = {
  baseUrl: site.url,
  browser: { agentTools: true },
  stepTimeoutMs: 60_000,
  startTimeoutMs: 90_000,
};
const greeted = { action: 'ASSERT_BROWSER_STATE', target: '#out', value: 'Hello Sam' };

test('an MCP client and a model are offered the tools, and the gateway is no page', async () => {
  const refOf = (text, role) => new RegExp(`${role} .*?\\[ref=(\\w+)\\]`).exec(text)[1];
  const models = await startModelServer({
    agent({ messages }) {
      const seen = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
      // Each list is sent at once, and works only in its order.
      if (seen.length === 0)
        return {
          calls: [
            { name: 'browser_navigate', args: { url: '/' } },
            { name: 'browser_snapshot', args: {} },
          ],
        };
      if (seen.length > 2) return { text: 'Done.' };
      return {
        calls: [
          { name: 'browser_type', args: { target: refOf(seen[1], 'textbox'), text: 'Sam' } },
          { name: 'browser_click', args: { target: `[ref=${refOf(seen[1], 'button')}]` } },
        ],
      };
    },
  });
  const mcp = [process.execPath, fileURLToPath(new URL('../tools/mcp-agent.mjs', import.meta.url))];
  const moves = [
    { list: true },
    call('browser_navigate', { url: '/' }),
    call('browser_type', { target: 'input', text: 'Sam' }),
    call('browser_click', { target: 'text=Greet' }),
    call('browser_click', { target: 'e99' }),
  ];
  const agents = {
    mcp: { command: mcp },
    model: { model: models.model('agent') },
    curious: { command: [process.execPath, 'curious.mjs'] },
  };
  const curious = `
    console.log('@@passk {"type":"ready"}');
    process.stdin.once('data', async () => {
      const url = process.env.PASSK_TOOL_URL;
      const body = JSON.stringify({ name: 'browser_navigate', args: { url: url.replace('127.0.0.1', 'localhost') } });
      const { message } = await (await fetch(url, { method: 'POST', body })).json();
      console.log('@@passk ' + JSON.stringify({ type: 'done', text: message }));
    });`;
  const refused = { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'gateway is not a page' }] };
  const { status, stdout, trials } = await scriptedProject(
    [
      {
        name: 'mcp',
        agent: 'mcp',
        tools: [{ name: 'lookup' }],
        steps: [tell(...moves), greeted, { action: 'EXPECT_NO_TOOL_CALL', tool: 'browser_back' }],
      },
      { name: 'model', agent: 'model', steps: [tell(), greeted] },
      { name: 'curious', agent: 'curious', steps: [tell(), refused] },
    ],
    { config: { ...config, agent: undefined, agents }, files: { 'curious.mjs': curious } },
  )
    .run()
    .finally(models.close);
  expect(status, stdout).toBe(0);
  const [listed, ...results] = JSON.parse(
    trials.find(({ variant }) => variant === 'mcp').messages[1].content,
  );
  expect(listed).toHaveLength(10);
  expect(listed.find(({ name }) => name === 'browser_type').inputSchema.required).toEqual(['target', 'text']);
  expect(results.map(({ isError }) => Boolean(isError))).toEqual([false, false, false, true]);
  expect(models.requests.agent[0].body.tools).toHaveLength(9);
});

test('a target that is missing or ambiguous is told to the agent', async () => {
  const steps = [
    launch('/', { timeoutMs: 60_000 }),
    tell(call('browser_click', { target: '#nope' }), call('browser_click', { target: 'button' })),
    {
      action: 'ASSERT_OUTPUT',
      matchers: [{ contains: 'nothing matches `#nope`' }, { contains: 'matches 2 elements' }],
    },
  ];
  const { status, stdout } = await scriptedProject([{ name: 'a', steps }], {
    config: { ...config, stepTimeoutMs: 1 },
  }).run();
  expect(status, stdout).toBe(0);
});

test('a misspelt browser tool is refused before the run', async () => {
  const steps = [tell(), { action: 'EXPECT_NO_TOOL_CALL', tool: 'browser_clik' }];
  const { status, stdout, stderr } = await scriptedProject([{ name: 'a', steps }], { config }).cli([
    'validate',
  ]);
  expect(status).toBe(2);
  expect(stdout + stderr).toContain('did you mean browser_click?');
});

test.skipIf(process.platform === 'win32' || !REAL)('a dead browser errors the trial', async () => {
  const steps = [
    tell(call('browser_navigate', { url: '/kill' })),
    { action: 'EXPECT_TOOL_CALL', tool: 'browser_navigate' },
  ];
  const project = scriptedProject([{ name: 'a', steps }], {
    config: { ...config, errorRetries: 0 },
    files: { browser: `#!/bin/sh\necho $$ > "$0.pid"\nexec "${REAL}" "$@"\n` },
  });
  chmodSync(project.path('browser'), 0o755);
  killBrowser = () => process.kill(-Number(project.read('browser.pid')), 'SIGKILL');
  const { status, failures } = await project.run([], { PASSK_BROWSER: project.path('browser') });
  expect([status, failures.a]).toEqual([3, ['the browser died during the trial']]);
});

test("a trace marks the step that failed, and nothing of the agent's first call", async () => {
  const steps = [tell(call('browser_navigate', { url: '/' })), briefly(greeted)];
  const project = scriptedProject([{ name: 'a', steps }], { config });
  const [{ trace }] = (await project.run()).trials;
  const events = strFromU8(unzipSync(readFileSync(project.path(`passk-results/${trace}`)))['trace.trace']);
  expect(events).not.toContain('no page is open');
  const lines = events.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
  const failed = lines.flatMap(({ error, callId }) => (error ? callId : []));
  const titles = lines.flatMap(({ callId, title }) => (title && failed.includes(callId) ? title : []));
  expect(titles).toEqual(['ASSERT_BROWSER_STATE #out']);
});
