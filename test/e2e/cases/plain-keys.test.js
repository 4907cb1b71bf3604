// Names that mean something to a JavaScript object mean nothing to passk.
import { once } from 'node:events';
import http from 'node:http';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, worldHas } from '../../support/scripted-table.js';

const KEYS = ['__proto__', 'constructor', 'prototype', 'toString'];
const MCP_AGENT = [process.execPath, fileURLToPath(new URL('../tools/mcp-agent.mjs', import.meta.url))];
const server = http.createServer(({ rawHeaders }, response) => response.end(rawHeaders.join('=')));

/** Those whose names end in `fails` must fail, and the others pass. */
function casesFor(key, url) {
  const own = (value) => ({ [key]: value });
  const template = `{{${key}}}`;
  const calling = [mock(key, { response: `{{args.${key}}}` }), tell(call(key, own({ n: 1 })))];
  const expectCall = (args, match) => ({ action: 'EXPECT_TOOL_CALL', tool: key, args, match });
  const write = (change) => mock('t', { world: { write: [change] } });
  const strict = { type: 'object', properties: own({ type: 'string' }), required: [key] };
  const cases = {
    '': [
      ...calling,
      says({ jsonPath: '[0].value.n', equals: 1 }),
      { action: 'ASSERT_TRAJECTORY', compareArgs: true },
    ],
    argument: [...calling, expectCall(own({ n: 1 }), 'EXACT')],
    'over MCP': { agent: { command: MCP_AGENT }, steps: [...calling, expectCall(own({ n: 1 }), 'EXACT')] },
    'extra argument fails': [...calling, expectCall({}, 'EXACT')],
    'missing argument fails': [mock(key), tell(call(key, {})), expectCall(own({}), 'PARTIAL')],
    'missing by schema fails': [mock(key), tell(call(key, {})), expectCall(strict, 'SCHEMA')],
    'wrong by schema fails': [...calling, expectCall(strict, 'SCHEMA')],
    'no mock fails': [tell(call(key, {})), says({ contains: 'kind' })],
    written: [
      write({ path: '{{args.path}}', set: { n: 1 } }),
      tell(call('t', { path: key })),
      { ...worldHas({ path: `${key}.n`, equals: 1 }, { path: 'n', absent: true }), othersUnchanged: false },
      worldHas({ path: '$', equals: own({ n: 1 }) }),
    ],
    'not inherited': [
      write({ path: `${key}.n`, set: 1 }),
      tell(call('t', {})),
      says({ contains: 'NOT_FOUND' }),
      worldHas({ path: key, absent: true }),
    ],
    'unlisted change fails': {
      world: { a: 1, ...own(1) },
      steps: [
        write({ path: key, delete: true }),
        tell(call('t', {})),
        { ...worldHas({ path: 'a', equals: 1 }), othersUnchanged: true },
      ],
    },
    handler: {
      world: { n: 1, ...own({ n: 1 }) },
      steps: [
        mock('t', { handler: 'handler.mjs' }),
        tell(call('t', own(5))),
        worldHas({ path: '$', equals: { n: 2, ...own({ n: 1 }) } }),
        says({ jsonPath: `[0].value.${key}`, equals: 5 }),
      ],
    },
    'World file': { world: 'world.json', steps: [tell(), worldHas({ path: key, equals: key })] },
    column: { dataset: 'rows.csv', steps: [tell({ say: template }), says({ equals: `cell ${key}` })] },
    variable: { variables: own('own'), steps: [tell({ say: template }), says({ equals: 'own' })] },
    'undefined fails': [tell({ say: template }), says({ notContains: 'x' })],
    context: {
      context: own(1),
      steps: [tell({ echo: 'turn' }), says({ jsonPath: `context.${key}`, equals: 1 })],
    },
    header: [
      { action: 'API_REQUEST', url, headers: own('sent'), capture: own('$') },
      {
        action: 'API_REQUEST',
        url,
        headers: { echo: template },
        matchers: [{ contains: `${key.toLowerCase()}=sent`, caseSensitive: false }],
      },
    ],
    fault: {
      tags: [key],
      faults: { tool: key, modes: ['HTTP_500'], expectRecovery: { maxToolCalls: 1 } },
      steps: [...calling, expectCall({}, 'PARTIAL')],
    },
  };
  return Object.entries(cases).map(([name, body]) => ({
    name: `${key} ${name}`.trim(),
    ...(Array.isArray(body) ? { steps: body } : body),
  }));
}

let cases;
let project;
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cases = KEYS.flatMap((key) => casesFor(key, `http://127.0.0.1:${server.address().port}`));
  const files = {
    'world.json': Object.fromEntries(KEYS.map((key) => [key, key])),
    'rows.csv': `id,${KEYS}\nr,${KEYS.map((key) => `cell ${key}`)}\n`,
    'handler.mjs': 'export default (args, world) => { world.n++; return args; };',
  };
  project = scriptedProject(cases, { files });
});
afterAll(() => server.close());

test('as a name, argument, path, column, variable, header and golden key, recorded and compared', async () => {
  await project.run(['--record-golden']);
  const { trajectories } = JSON.parse(project.read('all.golden.json'));
  expect(JSON.stringify(KEYS.map((key) => trajectories[key]))).toBe(
    JSON.stringify(KEYS.map((key) => [{ tool: key, args: { [key]: { n: 1 } } }])),
  );
  await project.cli(['report', 'passk-results', '--out', 'base']);
  const { results, failures } = await project.run(['--baseline', 'base']);
  const wrong = results.cases.filter(
    ({ name, status }) => status !== (name.endsWith('fails') ? 'failed' : 'passed'),
  );
  expect(wrong.map(({ name }) => [name, failures[name]])).toEqual([]);
  expect(results.cases).toHaveLength(cases.length + KEYS.length);
  expect(results.resilience.map(({ tool }) => tool).sort()).toEqual(KEYS);
  expect(results.comparison.regression).toBe(false);
});
