// With the AI SDK that passk itself uses. test/interop has the other frameworks and ways to load them.
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { mock, scriptedProject } from '../../support/scripted.js';
import { says } from '../../support/scripted-table.js';
import { send } from './support.js';

const ROOT = path.join(import.meta.dirname, '../../..');
const FIRST_CLIENT = readFileSync(path.join(ROOT, 'test/fixtures/client-1/client.js'));
const REAL = { action: 'PASSTHROUGH_TOOL', tool: '*' };
const MOCKED = mock('refund', { response: 'mocked' });
const forbid = (tool) => ({ action: 'EXPECT_NO_TOOL_CALL', tool });
const once = { action: 'EXPECT_TOOL_CALL_COUNT', tool: 'refund', equals: 1 };
const answers = (route, text, message = 'go') => [route, send(message), says({ equals: text }), once];

/** Runs a case for each list of steps. Gives each one's outcome, followed by its messages. */
async function outcomes(agent, files, lists, { links = [], env } = {}) {
  const cases = lists.map((steps, index) => ({ name: `case ${index}`, steps }));
  const project = scriptedProject(cases, { config: { agent: { reuse: true, ...agent } }, files });
  mkdirSync(project.path('node_modules'), { recursive: true });
  for (const name of links)
    symlinkSync(path.join(ROOT, 'node_modules', name), project.path(`node_modules/${name}`), 'junction');
  const { trials } = await project.run(['--concurrency', '1'], env?.(project));
  return cases.map(({ name }) => {
    const { outcome, failures } = trials.find(({ variant }) => variant === name);
    return [outcome, ...failures.map(({ message }) => message)].join(': ');
  });
}

const sdkAgent = (execute, head = '') => `
  ${head}
  import { generateText, jsonSchema } from 'ai';
  const call = { type: 'tool-call', toolCallId: '1', toolName: 'refund', input: '{}' };
  const usage = { inputTokens: {}, outputTokens: {} };
  const doGenerate = async () => ({ content: [call], finishReason: { unified: 'tool-calls' }, usage, warnings: [] });
  const model = { specificationVersion: 'v3', supportedUrls: {}, doGenerate };
  const inputSchema = jsonSchema({ type: 'object' });
  const tools = { refund: { inputSchema, execute: ${execute} }, close: { inputSchema, execute() {} }, ask: { inputSchema } };
  export default async () => (await generateText({ model, tools, prompt: 'go' })).toolResults[0].output;`;

describe('with intercept', () => {
  const agent = { module: 'agent.mjs', intercept: true };
  const fake = (name, version, source = '') => ({
    [`node_modules/${name}/package.json`]: { name, version, type: 'module', main: 'dist/index.js' },
    [`node_modules/${name}/dist/index.js`]: `// A package.\n${source}`,
  });

  test('tools are mocked, run for real, or known to be unseen', async () => {
    const lists = [
      [...answers(MOCKED, 'mocked'), forbid('close')],
      answers(REAL, 'real'),
      [MOCKED, send('go'), forbid('ask')],
    ];
    expect(
      await outcomes(agent, { 'agent.mjs': sdkAgent("() => 'real'") }, lists, { links: ['ai'] }),
    ).toEqual(['passed', 'passed', expect.stringMatching(/^errored.*`ask`: it has no `execute`/)]);
  });

  test("a tool's own call of another is mocked, and the model's arguments are recorded", async () => {
    const source = sdkAgent('(args) => tools.close.execute(args)')
      .replace("input: '{}'", `input: '{"usd":"6"}'`)
      .replace(
        "{ type: 'object' }",
        '$&, { validate: ({ usd }) => ({ success: true, value: { usd: usd * 100 } }) }',
      )
      .replace(
        'default async () => (',
        "default async ({ message, transcript }) => message === 'calls' ? transcript.flatMap((each) => each.tool_calls ?? []).map((each) => each.function.name).join() : (",
      );
    const called = (tool, usd) => ({ action: 'EXPECT_TOOL_CALL', tool, args: { usd } });
    const start = [REAL, mock('close', { response: 'mocked' }), send('go')];
    const lists = [
      [
        ...start,
        says({ equals: 'mocked' }),
        called('refund', '6'),
        called('close', 600),
        send('calls'),
        says({ equals: 'refund' }),
      ],
      [...start, forbid('close')],
    ];
    expect(await outcomes(agent, { 'agent.mjs': source }, lists, { links: ['ai'] })).toEqual([
      'passed',
      expect.stringMatching(/^failed.*`close` must not be called/),
    ]);
  });

  test('a name is unseen if one tool of that name is, unless the app wraps it by hand', async () => {
    const source = sdkAgent("() => 'real'")
      .replace(
        'export default async () => (',
        `import { tool } from 'passk/client';
      tool('ask', () => {});
      new ToolLoopAgent({ model, tools: { close: { inputSchema } } });
      $&`,
      )
      .replace('jsonSchema }', 'jsonSchema, ToolLoopAgent }');
    const lists = ['ask', 'close'].map((tool) => [MOCKED, send('go'), forbid(tool)]);
    expect(await outcomes(agent, { 'agent.mjs': source }, lists, { links: ['ai'] })).toEqual([
      'passed',
      expect.stringMatching(/^errored.*cannot see calls of `close`/),
    ]);
  });

  test("a tool that the first release's client wraps is left alone", async () => {
    const source = sdkAgent("tool('refund', () => 'real')", "import { tool } from './client.mjs';");
    const files = { 'agent.mjs': source, 'client.mjs': FIRST_CLIENT };
    expect(await outcomes(agent, files, [answers(MOCKED, 'mocked')], { links: ['ai'] })).toEqual(['passed']);
  });

  test.each([
    ['no framework', {}, '', 'loaded none of the AI SDK'],
    [
      'an old version',
      fake('ai', '4.3.0'),
      "import 'ai';",
      'does not support ai 4.3.0; use a version from 5.0',
    ],
    ['a new layout', fake('ai', '7.10.0'), "import 'ai';", 'ai 7.10.0, whose dist/index is not as expected'],
    ['another framework', fake('genkit', '1.0.0'), "import 'genkit';", 'does not support genkit'],
  ])('%s errors the trial', async (_, packages, head, message) => {
    const files = { ...packages, 'agent.mjs': `${head} export default () => 'hi';` };
    const [outcome] = await outcomes(agent, files, [[send('go'), says({ equals: 'hi' })]]);
    expect(outcome).toMatch(/^errored/);
    expect(outcome).toContain(message);
  });

  test('an unsupported version errors the trial that loads it, even where the agent hides that', async () => {
    const source = "export default () => import('ai').then(() => 'loaded', () => 'hi');";
    const files = { ...fake('ai', '8.0.0'), 'agent.mjs': source };
    expect(await outcomes(agent, files, [[send('go'), says({ equals: 'hi' })]])).toEqual([
      expect.stringMatching(/^errored.*ai 8\.0\.0/),
    ]);
  });
});

describe('wrapped by hand', () => {
  const agent = { module: 'agent.mjs' };
  const forbidsOther = [send('go'), forbid('other')];

  test('with no client installed, a tool keeps its kind, its objects and its errors', async () => {
    const source = `
      import { tool } from 'passk/client';
      const circle = {};
      circle.self = circle;
      const failure = new RangeError('no');
      const all = async (stream) => { let text = ''; for await (const piece of stream) text += piece; return text; };
      const MOVES = {
        async: () => all(tool('refund', async function* () { yield* 'ab'; })({})),
        sync: () => all(tool('refund', function* () { yield* 'ab'; })({})),
        object: async () => String((await tool('refund', () => circle)({})) === circle),
        error: () => tool('refund', () => { throw failure; })({}).catch((error) => String(error === failure)),
        large: async () => String((await tool('refund', () => 'x'.repeat(9e6))({})).length),
        pause: async () => {
          const pause = Object.assign(new Error('wait'), { is_bubble_up: true });
          const thrown = await tool('refund', () => { throw pause; })({}).catch((error) => error);
          return tool('refund', () => String(thrown === pause))({});
        },
        context: () => tool('refund', (_, context) => context.user)({}, { user: 'Ada' }),
      };
      export default ({ message }) => MOVES[message]?.() ?? 'hi';`;
    const lists = [
      ...['async', 'sync'].flatMap((move) => [answers(MOCKED, 'mocked', move), answers(REAL, 'ab', move)]),
      ...['object', 'error', 'pause'].map((move) => answers(REAL, 'true', move)),
      answers(REAL, '9000000', 'large'),
      answers(REAL, 'Ada', 'context'),
    ];
    expect(await outcomes(agent, { 'agent.mjs': source }, [...lists, forbidsOther])).toEqual([
      ...lists.map(() => 'passed'),
      expect.stringMatching(/^errored.*`other`: it is not wrapped/),
    ]);
  });

  test('an agent that calls the gateway from an imported file may forbid any tool', async () => {
    const files = {
      'agent.mjs': "import './lib/call.cjs'; export default () => 'hi';",
      'lib/call.cjs': "require('./url');",
      'lib/url.js': 'process.env.PASSK_TOOL_URL;',
    };
    expect(await outcomes(agent, files, [forbidsOther])).toEqual(['passed']);
  });

  const wrapping = (client) => `import { serve, tool } from '${client}';
    const handler = () => tool('refund', () => 'real')({});`;
  test.each([
    ['copied, as a module', agent, `${wrapping('./client.mjs')} export default handler;`],
    ['installed, as a module', agent, `${wrapping('passk/client')} export default handler;`],
    [
      'as a command',
      { command: [process.execPath, 'agent.mjs'] },
      `${wrapping('./client.mjs')} serve(handler);`,
    ],
  ])("the first release's client still works: %s", async (_, config, source) => {
    const files = {
      'agent.mjs': source,
      'client.mjs': FIRST_CLIENT,
      'node_modules/passk/package.json': { exports: { './client': './client.mjs' } },
      'node_modules/passk/client.mjs': FIRST_CLIENT,
    };
    expect(await outcomes(config, files, [[...answers(MOCKED, 'mocked'), forbid('other')]])).toEqual([
      'passed',
    ]);
  });
});

test.skipIf(process.platform === 'win32').each([
  ["the workflow's Node", 22, 'true'],
  ["passk's Node, where the workflow's is too old", 18, 'undefined'],
])('in a workflow, a module runs on %s', async (_, major, mark) => {
  const files = {
    'agent.mjs': 'export default () => String(process.env.FROM_PATH);',
    'bin/node': `#!/bin/sh\n[ "$1" = -p ] && echo "${major},false,$0" && exit\nFROM_PATH=true exec "${process.execPath}" "$@"`,
  };
  const env = (project) => {
    chmodSync(project.path('bin/node'), 0o755);
    return { GITHUB_ACTIONS: 'true', PATH: [project.path('bin'), process.env.PATH].join(path.delimiter) };
  };
  const lists = [[send('go'), says({ equals: mark })]];
  expect(await outcomes({ module: 'agent.mjs' }, files, lists, { env })).toEqual(['passed']);
});
