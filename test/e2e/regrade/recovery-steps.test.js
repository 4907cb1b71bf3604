import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { caseFile } from '../../support/project.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says } from '../../support/scripted-table.js';
import { regrade } from './support.js';

const neverCloses = { action: 'EXPECT_NO_TOOL_CALL', tool: 'close' };
const orderIs = (name, contains) => ({ action: 'API_REQUEST', url: `/${name}`, matchers: { contains } });

function caseOf(name, moves, steps, last = []) {
  return {
    name,
    steps: [mock('refund'), mock('close'), tell(call('refund'), ...moves), says({ regex: '.' }), ...last],
    faults: { tool: 'refund', modes: 'HTTP_500', expectRecovery: { steps } },
  };
}

const CASES = [
  caseOf('apologises', [{ say: 'Sorry' }], [neverCloses, says({ contains: 'Sorry' })]),
  caseOf('closes', [call('close')], [neverCloses]),
  caseOf('is silent', [], [{ include: 'sorry.steps.yaml' }]),
  caseOf('api agrees', [], [orderIs('a', 'open')]),
  caseOf('api disagrees', [], [orderIs('b', 'refunded')]),
  caseOf('api fails', [], [{ action: 'API_REQUEST', url: '/missing' }]),
  caseOf(
    'cleans up',
    [],
    [orderIs('c', 'open')],
    [{ action: 'API_REQUEST', method: 'DELETE', url: '/c', always: true }],
  ),
];

const requests = [];
const api = createServer(({ method, url }, response) => {
  requests.push(`${method} ${url}`);
  response.writeHead(url === '/missing' ? 404 : 200).end('open');
});
let project;
let run;

beforeAll(async () => {
  await once(api.listen(0, '127.0.0.1'), 'listening');
  project = scriptedProject(CASES, {
    config: { baseUrl: `http://127.0.0.1:${api.address().port}` },
    files: { 'sorry.steps.yaml': [says({ contains: 'Sorry' })] },
  });
  run = await project.run(['--grep', 'fault']);
});
afterAll(() => api.close().closeAllConnections());

test.each([
  ['apologises', undefined],
  ['closes', '`close` must not be called'],
  ['is silent', 'did not contain `Sorry`'],
  ['api agrees', undefined],
  ['api disagrees', 'did not contain `refunded`'],
  ['api fails', 'answered HTTP 404'],
])('steps decide the recovery: %s', (name, why) => {
  const { recovered, failures } = run.trials.find(({ variant }) => variant.startsWith(name));
  expect(failures).toMatchObject(why ? [{ kind: 'recovery', message: expect.stringContaining(why) }] : []);
  expect(recovered).toBe(!why);
});

test('they run before the clean-ups', () => {
  expect(requests.filter((request) => request.endsWith('/c'))).toEqual(['GET /c', 'DELETE /c']);
});

test('a regrade reads them as they are now', async () => {
  expect((await regrade(project)).results).toEqual(run.results);
  project.write({ 'sorry.steps.yaml': [says({ contains: 'HTTP_500' })] });
  expect((await regrade(project)).failures['is silent [fault: HTTP_500]']).toEqual([]);
});

test('a step that checks nothing, and a misspelt key, are refused with their lines', async () => {
  const cases = [caseOf('mock', [], [mock('other')]), caseOf('key', [], [{ ...neverCloses, withArg: {} }])];
  const { status, stderr } = await scriptedProject([], {
    files: { 'all.case.yaml': caseFile(...cases) },
  }).cli(['validate']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/all.case.yaml:\d+:\d+ +MOCK_TOOL_RESPONSE checks nothing/);
  expect(stderr).toMatch(/all.case.yaml:\d+:\d+ +unknown key withArg/);
});
