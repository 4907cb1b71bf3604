import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';

const command = [process.execPath, fileURLToPath(new URL('mcp-agent.mjs', import.meta.url))];
const inputSchema = { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] };
const annotations = { readOnlyHint: false };
const refund = { name: 'refund', title: 'Refund', description: 'Refunds.', inputSchema, annotations };
const content = (text) => [{ type: 'text', text }];
const writes = mock('refund', { world: { write: [{ path: 'log', append: 1 }] }, response: { ok: true } });

describe('the official MCP client', () => {
  const run = testCases(
    [
      {
        name: 'a saved list',
        tools: 'tools.json',
        faults: {
          tool: 'refund',
          modes: ['HTTP_429', 'MALFORMED_JSON'],
          expectRecovery: { maxToolCalls: 1 },
        },
        steps: [
          writes,
          tell(call('refund', { id: '1' }), { list: true }),
          says({ equals: [{ content: content('{"ok":true}') }, [refund]] }),
        ],
      },
      {
        name: 'no declarations, and bad requests',
        steps: [
          writes,
          tell({ list: true }, { post: '{' }, { stale: true }),
          says({ equals: [[{ name: 'refund', inputSchema: { type: 'object' } }], 400, 410] }),
        ],
      },
      {
        name: 'arguments that do not fit',
        tools: [refund],
        steps: [
          writes,
          tell(call('refund', { id: 1 })),
          says({
            equals: [
              { isError: true, content: content('Invalid arguments for refund: `id` must be string') },
            ],
          }),
          worldHas({ path: 'log', length: 0 }),
        ],
        failsWith: 'do not fit its schema: `id` must be string',
      },
    ],
    {
      shared: { world: { log: [] } },
      config: { agent: { command } },
      files: {
        'tools.json': { tools: [{ ...refund, annotations: { read_only_hint: false, title: null } }] },
      },
    },
  );

  test('gets a fault as a tool error, and a malformed reply as text', () => {
    const reply = (mode) => JSON.parse(run.trial(`a saved list [fault: ${mode}]`).messages.at(-1).content)[0];
    expect(reply('HTTP_429')).toEqual({ isError: true, content: content('429 Too Many Requests') });
    expect(reply('MALFORMED_JSON')).toEqual({ content: content('{"ok":') });
  });
});

const objectOf = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
const stock = {
  name: 'stock',
  inputSchema: { type: 'object' },
  outputSchema: objectOf({ left: { type: 'integer' }, shelf: { type: 'string' } }),
};
const names = { name: 'names', outputSchema: objectOf({ result: { type: 'array' } }) };
const inStock = { left: 3, shelf: 'a' };

describe.each(['http', 'stdio'])('a tool with an outputSchema, over %s', (transport) => {
  const answers = (tool, response, reply) => [
    mock(tool, { response }),
    tell(call(tool, {})),
    says({ equals: [reply] }),
  ];
  const structured = { content: content(JSON.stringify(inStock)), structuredContent: inStock };
  const modes = ['HTTP_500', 'MALFORMED_JSON', 'EMPTY_RESULT', 'PARTIAL_RESULT'];
  const run = testCases(
    [
      {
        name: 'an object',
        faults: { tool: 'stock', modes, expectRecovery: { maxToolCalls: 1 } },
        steps: answers('stock', inStock, structured),
      },
      {
        name: 'is listed',
        steps: [mock('stock'), tell({ list: true }), says({ jsonPath: '[0][0]', equals: stock })],
      },
      { name: 'JSON text', steps: answers('stock', JSON.stringify(inStock), structured) },
      {
        name: 'a list',
        steps: answers('names', ['a'], { content: content('["a"]'), structuredContent: { result: ['a'] } }),
      },
      {
        name: 'a reply that does not fit',
        steps: [
          mock('stock', { response: { left: 3 } }),
          tell(call('stock', {})),
          says({ jsonPath: '[0].isError', equals: true }, { contains: "required property 'shelf'" }),
        ],
        failsWith: 'does not fit its outputSchema',
      },
    ],
    { config: { agent: { command: [...command, transport] }, tools: [stock, names] } },
  );

  test('a spoiled reply is a tool error that holds what is left of it', () => {
    const reply = (mode) => JSON.parse(run.trial(`an object [fault: ${mode}]`).messages.at(-1).content)[0];
    expect(modes.map(reply)).toEqual(
      ['500 Internal Server Error', '{"left":3,"', '{}', '{"left":3}'].map((text) => ({
        isError: true,
        content: content(text),
      })),
    );
  });
});

describe('a client that a reused process holds', () => {
  const steps = [
    mock('refund', { response: 'trial {{trial.index}}' }),
    tell(call('refund', { id: '1' })),
    says({ equals: [{ content: content('trial {{trial.index}}') }] }),
  ];
  testCases([{ name: "reaches each trial's own tools", repeatCount: 3, steps }], {
    config: { agent: { command: [...command, 'stdio'], reuse: true } },
    args: ['--concurrency', '1'],
  });
});

describe('passk mcp', () => {
  const agent = `import { execFileSync } from 'node:child_process';
    export default ({ message, mcpCommand: [node, cli, mcp, url] }) =>
      execFileSync(node, [cli, mcp], {
        input: message.replace('stale ', ''),
        env: { PASSK_MCP_URL: message.startsWith('stale') ? url.replace(/\\w{32}/, '0'.repeat(32)) : url },
        encoding: 'utf8',
      });`;
  const request =
    '{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"stock","arguments":{"id":9007199254740993}}}';
  const exchange = (message, ...matchers) => [
    mock('stock', { response: { left: '{{args.id}}', shelf: 'a' } }),
    { action: 'SEND_USER_MESSAGE', message },
    says(...matchers),
  ];
  testCases(
    [
      {
        name: 'keeps a long integer exact, and answers before it ends',
        steps: exchange(request, { contains: '"structuredContent":{"left":9007199254740993,' }),
      },
      {
        name: 'answers a refused request with its id',
        steps: exchange(`stale ${request}`, { jsonPath: 'id', equals: 7 }, { contains: 'trial has ended' }),
      },
      {
        name: 'refuses what is not JSON',
        steps: exchange('nonsense', { jsonPath: 'error.code', equals: -32700 }),
      },
    ],
    { config: { agent: { module: 'agent.mjs' }, tools: [stock] }, files: { 'agent.mjs': agent } },
  );

  test('needs a URL', async () => {
    const { status, stdout, stderr } = await scriptedProject([]).cli(['mcp']);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('PASSK_MCP_URL')]);
  });
});
