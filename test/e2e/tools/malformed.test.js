import { expect, test } from 'vitest';
import { mock, scriptedProject } from '../../support/scripted.js';

// Posts each body as it is, to the turn's `toolUrl` or `mcpUrl`.
const AGENT = `export default async (turn) => {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  for (const [url, body] of turn.context.posts) await (await fetch(turn[url], { method: 'POST', headers, body })).text();
  return 'Sorry.';
};`;

const plain = (name, args) => ['toolUrl', JSON.stringify({ name, args })];
const mcp = (name, args) => [
  'mcpUrl',
  JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }),
];

test('a malformed call fails a plain trial, and counts toward maxToolCalls under a fault', async () => {
  const retries = {
    'text for arguments': plain('a', '4471'),
    'broken JSON': ['toolUrl', '{"name":"a",'],
    'text for arguments over MCP': mcp('a', '4471'),
    'broken JSON over MCP': ['mcpUrl', '{"method":"tools/call",'],
    'another tool': plain('b', '4471'),
  };
  const cases = Object.entries(retries).map(([name, retry]) => ({
    name,
    context: { posts: [mcp('a', {}), retry] },
    faults: { tool: 'a', modes: ['HTTP_500'], expectRecovery: { maxToolCalls: 1 } },
    steps: [mock('a'), { action: 'SEND_USER_MESSAGE', message: 'go' }],
  }));
  const options = { config: { agent: { module: 'agent.mjs' } }, files: { 'agent.mjs': AGENT } };
  const { failures } = await scriptedProject(cases, options).run();
  for (const name of Object.keys(retries)) {
    expect(failures[name], name).toEqual([expect.stringContaining('a tool call was refused')]);
    expect(failures[`${name} [fault: HTTP_500]`], name).toEqual(
      name === 'another tool' ? [] : [expect.stringContaining('2 times, over maxToolCalls')],
    );
  }
});
