// What an agent sends while it runs.
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';
import { mock } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';
import { MEMORY_CAP, MIB, many } from './support.js';

const command = [process.execPath, fileURLToPath(new URL('raw-agent.mjs', import.meta.url))];
const DEEP = 'nests deeper than the limit of 100 levels';
const send = (message) => ({ action: 'SEND_USER_MESSAGE', message });
const called = (equals) => ({ action: 'EXPECT_TOOL_CALL_COUNT', tool: 't', equals });
const accepted = (message) => ({
  name: message,
  steps: [mock('t'), send(message), says({ regex: '^200' }), called(1)],
});
const refused = (message, why) => ({
  name: message,
  steps: [mock('t'), send(message), says({ regex: `^413 .*${why}` }), called(0)],
  failsWith: `a tool call was refused: the body ${why}`,
});
const batch = (message, why) => ({
  name: message,
  steps: [send(message), { action: 'ASSERT_AGENT_TOPOLOGY', source: 'LIVE' }],
  errorsWith: why,
});
const answered = (message, matcher, why) => ({
  name: message,
  steps: [send(message), says(matcher)],
  failsWith: why,
});
const doubling = JSON.parse(
  `{"v0":"${'x'.repeat(1000)}",${many(40, (i) => `"v${i + 1}":["{{v${i}}}","{{v${i}}}"]`, ',')}}`,
);

describe('under a memory cap', () => {
  testCases(
    [
      ...['tools', 'mcp'].flatMap((face) => [
        accepted(`${face} long ${8 * MIB - 200}`),
        accepted(`${face} deep 97`),
        refused(`${face} long ${8 * MIB}`, 'is over the limit of 8 MiB'),
        refused(`${face} deep 1000000`, DEEP),
      ]),
      refused(`tools long ${40 * MIB}`, 'is over the limit of 8 MiB'),
      batch(`spans long ${64 * MIB}`, 'the body is over the limit of 64 MiB'),
      batch(`zipped long ${4 * MIB}`, 'unzipped, the body is over the limit of 64 MiB'),
      batch('spans deep 10000000', DEEP),
      answered('event deep 99', { equals: 'ok' }),
      answered('event deep 1000000', { equals: 'ok' }, `an event that ${DEEP}`),
      answered('answer deep 101', { jsonPath: '[0]', equals: [] }, `target ${DEEP}`),
      answered(`answer long ${MIB}`, { contains: 'x' }),
      answered(`answer long ${8 * MIB}`, { contains: 'x' }, 'over the limit of 8388608 characters'),
      answered(`stream long ${MIB}`, { contains: 'x' }, 'over the limit of 8388608 characters'),
      answered('answer long 50', { regex: '(x+)+y' }, 'did not finish in time'),
      {
        name: 'variables that double',
        variables: doubling,
        steps: [send('{{v40}}'), says({ contains: 'x' })],
        failsWith: 'over the limit of 16,777,216 characters',
      },
    ],
    { env: MEMORY_CAP, config: { agent: { command, reuse: true }, errorRetries: 0 } },
  );
});
