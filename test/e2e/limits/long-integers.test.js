import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonText } from '../../../src/core/json.ts';
import { startModelServer } from '../../support/model-server.js';
import { caseFile, DIST, Project } from '../../support/project.js';
import { PYTHON } from '../client/support.js';

const ID = '9007199254740993001';
const NEIGHBOUR = '9007199254740993002';

/** Each agent sends the message as an integer to the tool `ban`, and answers with the reply. */
const AGENTS = {
  gateway: { module: 'gateway.mjs', reuse: true },
  mcp: { module: 'mcp.mjs', reuse: true },
  javascript: { module: 'javascript.mjs', reuse: true },
  python: { command: [PYTHON, 'agent.py'], reuse: true },
};
const FILES = {
  'gateway.mjs': `
    export default async ({ toolUrl, message }) =>
      (await fetch(toolUrl, { method: 'POST', body: '{"name":"ban","args":{"id":' + message + '}}' })).text();`,
  'mcp.mjs': `
    const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
    export default async ({ mcpUrl, message }) => {
      const post = async (rest) =>
        (await (await fetch(mcpUrl, { method: 'POST', headers, body: '{"jsonrpc":"2.0","id":1,' + rest + '}' })).json()).result;
      if ((await post('"method":"tools/list"')).tools.length !== 1) throw new Error('no tools');
      return (await post('"method":"tools/call","params":{"name":"ban","arguments":{"id":' + message + '}}')).content[0].text;
    };`,
  'javascript.mjs': `
    import { tool } from './client.mjs';
    export default async ({ message }) => JSON.stringify(await tool('ban', () => {})({ id: BigInt(message) }));`,
  'agent.py': `
    import json, passk
    @passk.tool
    def ban(id: int): ...
    passk.serve(lambda turn: json.dumps(ban(int(turn.message))))`,
  'client.mjs': readFileSync(path.join(DIST, 'client.js')),
  'passk.py': readFileSync(path.join(DIST, 'passk.py')),
  'world.json': `{"users": [{"id": ${NEIGHBOUR}, "banned": false}, {"id": ${ID}, "banned": false}], "last": 0, "next": ${ID}}`,
  'tools.json':
    '[{"name": "ban", "inputSchema": {"properties": {"id": {"type": "integer", "maximum": 9223372036854775807}}}}]',
  'ban.mjs': `
    export default ({ id }, world) => {
      world.users.find((user) => user.id === id).banned = true;
      return { id: BigInt(id) };
    };`,
};
const BAN = {
  action: 'MOCK_TOOL_RESPONSE',
  tool: 'ban',
  world: {
    read: { user: 'users[id={{args.id}}]' },
    write: [
      { path: 'users[id={{args.id}}].banned', set: true },
      { path: 'last', set: '{{args.id}}' },
      { path: 'next', increment: 1 },
    ],
  },
  response: { id: '{{user.id}}' },
};

/** Checks that hold where the agent banned `id`. */
function checksFor(id) {
  const other = id === ID ? NEIGHBOUR : ID;
  return [
    { action: 'EXPECT_TOOL_CALL', tool: 'ban', args: { id } },
    { action: 'EXPECT_TOOL_CALL', tool: 'ban', match: 'SCHEMA', args: { properties: { id: { const: id } } } },
    { action: 'EXPECT_NO_TOOL_CALL', tool: 'ban', withArgs: { id: other } },
    { action: 'ASSERT_WORLD_STATE', expect: { path: `users[id=${id}].banned`, equals: true } },
    { action: 'ASSERT_WORLD_STATE', expect: { path: 'last', equals: id } },
    { action: 'ASSERT_OUTPUT', matchers: { contains: id } },
  ];
}

function projectOf(agent, ...cases) {
  return new Project({
    ...FILES,
    'passk.yaml': { agent, tools: 'tools.json', repeatCount: 1 },
    'a.case.yaml': caseFile(...cases.map((fields) => ({ world: 'world.json', ...fields }))),
  });
}

const send = (message) => ({ action: 'SEND_USER_MESSAGE', message });

describe.each(Object.entries(AGENTS))('through %s', (_, agent) => {
  test('every check tells an id from its neighbour', async () => {
    const counted = { action: 'ASSERT_WORLD_STATE', expect: { path: 'next', equals: NEIGHBOUR } };
    const handled = { action: 'MOCK_TOOL_RESPONSE', tool: 'ban', handler: 'ban.mjs' };
    const project = projectOf(
      agent,
      { name: 'right', steps: [BAN, send(ID), ...checksFor(ID), counted] },
      { name: 'handler', steps: [handled, send(ID), checksFor(ID)[3], checksFor(ID)[5]] },
      { name: 'wrong', steps: [BAN, send(ID), ...checksFor(NEIGHBOUR)] },
    );
    const { failures } = await project.run();
    expect(failures).toMatchObject({ right: [], handler: [], wrong: { length: 6 } });
    expect((await project.cli(['report', 'passk-results', '--out', 'again'])).status).toBe(1);
    expect(project.read('again/trials.jsonl')).toContain(`"args":{"id":${ID}}`);
    expect(project.read('again/report.html')).toContain(ID);
  });
});

test('a golden holds the exact id', async () => {
  const steps = [BAN, send('{{id}}'), { action: 'ASSERT_TRAJECTORY', compareArgs: true }];
  const project = projectOf(AGENTS.gateway, { name: 'ban', variables: { id: ID }, steps });
  await project.run(['--record-golden']);
  expect(project.read('a.golden.json')).toContain(`"id":${ID}`);
  expect((await project.run()).status).toBe(0);
  const { failures } = await project.run(['--var', `id=${NEIGHBOUR}`]);
  expect(failures.ban).toEqual([expect.stringContaining(`was \`${NEIGHBOUR}\`, expected \`${ID}\``)]);
});

test.each(['openai', 'anthropic', 'google'])("a `model` agent's call to %s is exact", async (provider) => {
  const server = await startModelServer({
    a: [{ calls: [{ name: 'ban', args: { id: BigInt(ID) } }] }, { text: ID }],
  });
  const model = server.model('a', { provider, apiKey: 'none', maxOutputTokens: 100 });
  const project = projectOf({ model }, { name: 'ban', steps: [BAN, send('Ban them.'), ...checksFor(ID)] });
  const { failures } = await project.run().finally(server.close);
  expect(failures.ban).toEqual([]);
  const history = jsonText(server.requests.a[1].body).replaceAll('\\', '');
  expect(history).toMatch(new RegExp(`"(arguments|input|args)":"?\\{"id":${ID}\\}`));
});
