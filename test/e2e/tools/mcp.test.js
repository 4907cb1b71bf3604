import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { mock, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';

const command = [process.execPath, fileURLToPath(new URL('mcp-agent.mjs', import.meta.url))];
const inputSchema = { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] };
const refund = { name: 'refund', description: 'Refunds.', inputSchema };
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
        'tools.json': { tools: [{ ...refund, title: 'Refund', annotations: { readOnlyHint: false } }] },
      },
    },
  );

  test('gets a fault as a tool error, and a malformed reply as text', () => {
    const reply = (mode) => JSON.parse(run.trial(`a saved list [fault: ${mode}]`).messages.at(-1).content)[0];
    expect(reply('HTTP_429')).toEqual({ isError: true, content: content('429 Too Many Requests') });
    expect(reply('MALFORMED_JSON')).toEqual({ content: content('{"ok":') });
  });
});
