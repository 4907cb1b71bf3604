import { describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases } from '../../support/scripted-table.js';

const schema = {
  type: 'object',
  properties: { id: { type: 'string', pattern: '^[\\w-.]+\\-\\d+\\Z' } },
  required: ['id'],
};
const about = { name: 'pay', description: 'Pays.' };
const chat = [{ type: 'function', function: { ...about, parameters: schema, strict: true } }];
const responses = [{ type: 'function', ...about, parameters: schema, strict: false }];
const anthropic = [{ ...about, input_schema: schema, cache_control: { type: 'ephemeral' } }];
const lists = {
  chat,
  request: { model: 'm', messages: [], tools: chat },
  functions: { functions: [{ ...about, parameters: schema }] },
  responses: [{ type: 'file_search', vector_store_ids: ['v'] }, ...responses],
  anthropic: [{ type: 'web_search_20250305', name: 'web_search', max_uses: 5 }, ...anthropic],
  rpc: { jsonrpc: '2.0', id: 1, result: { tools: [{ ...about, inputSchema: schema }] } },
  dumped: { meta: null, tools: [{ name: 'pay', description: null, inputSchema: schema, meta: null }] },
};
const steps = (id) => [mock('pay'), tell(call('pay', { id })), says({ contains: 'kind' })];

describe('the schema holds in every format', () => {
  const sources = [
    ...Object.keys(lists).map((name) => [name, `${name}.json`]),
    ...Object.entries({ chat, responses, anthropic }).map(([name, list]) => [`inline ${name}`, list]),
  ];
  testCases(
    sources.flatMap(([name, tools]) => [
      { name: `${name} fits`, tools, steps: steps('a.b-1') },
      { name: `${name} does not fit`, tools, steps: steps('a b-1'), failsWith: 'must match pattern' },
    ]),
    { files: Object.fromEntries(Object.entries(lists).map(([name, list]) => [`${name}.json`, list])) },
  );
});

test('a list that would lose a tool or a schema is refused', async () => {
  const files = {
    'error.json': { jsonrpc: '2.0', id: 1, error: { code: -32601, message: 'Method not found' } },
    'nameless.json': [{ type: 'function', parameters: schema }],
    'misspelt.json': [{ type: 'function', function: { ...about, paramters: schema } }],
    'twice.json': [...chat, ...anthropic],
  };
  const cases = Object.keys(files).map((tools) => ({ name: tools, tools, steps: steps('a-1') }));
  const { status, stderr } = await scriptedProject(cases, { files }).cli(['validate']);
  expect(status).toBe(2);
  for (const part of ['Method not found', 'missing key name', 'paramters', 'declared twice'])
    expect(stderr).toContain(part);
});
