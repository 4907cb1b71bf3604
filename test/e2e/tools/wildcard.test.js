import { createServer } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases } from '../../support/scripted-table.js';

const server = createServer((request, response) => response.end(JSON.stringify(`real ${request.url}`)));
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
afterAll(() => server.close());
const real = (tool) => ({
  action: 'PASSTHROUGH_TOOL',
  tool,
  url: `http://127.0.0.1:${server.address().port}/${tool === '*' ? '{{tool}}' : tool}`,
});

testCases([
  {
    name: 'a default mock yields to a mock and to a passthrough, wherever it stands',
    steps: [
      mock('a', { withArgs: { id: 1 }, response: 'own' }),
      real('b'),
      mock('*', { response: 'default for {{tool}}' }),
      tell(call('a', { id: 1 }), call('a', { id: 2 }), call('b'), call('c')),
      says({ regex: 'own.*default for a.*real /b.*default for c' }),
    ],
  },
  {
    name: 'a default passthrough yields to a mock',
    steps: [
      real('*'),
      mock('a', { response: 'own' }),
      tell(call('a'), call('c')),
      says({ regex: 'own.*real /c' }),
    ],
  },
  {
    name: 'a misspelt mock does not let its tool run',
    steps: [real('*'), mock('refnud'), tell(call('refund')), says({ notContains: 'real' })],
    failsWith: 'there is one for `refnud`',
  },
  {
    name: 'the name of a tool cannot add to the path',
    steps: [real('*'), tell(call('../admin')), says({ notContains: 'real' })],
    failsWith: 'is not the name of a tool',
  },
  {
    name: 'a forbidden call fails though a default serves it',
    steps: [mock('*'), tell(call('erase')), { action: 'EXPECT_NO_TOOL_CALL', tool: 'erase' }],
    failsWith: 'must not be called',
  },
  {
    name: 'an agent with no wrapper cannot run its own function',
    steps: [{ action: 'PASSTHROUGH_TOOL', tool: 'a' }, tell(call('a')), says({ regex: '.' })],
    failsWith: 'give the step a `url`',
  },
]);

test.for([
  [{ action: 'EXPECT_NO_TOOL_CALL', tool: '*' }, 'only in a mock or a passthrough'],
  [{ action: 'PASSTHROUGH_TOOL', tool: 'a', method: 'POST' }, 'method needs a url'],
  [{ action: 'PASSTHROUGH_TOOL', tool: '*', url: 'http://{{tool}}.test/' }, 'cannot choose the host'],
])('%j is refused', async ([step, words]) => {
  const steps = [tell(), step, says({ regex: '.' })];
  const { status, stderr } = await scriptedProject([{ name: 'a', steps }]).cli(['list']);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(words) });
});
