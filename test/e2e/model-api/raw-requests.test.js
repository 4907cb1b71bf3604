// Requests and replies that the AI SDK's tool loop never makes. Their shapes are those of the providers' SDKs.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { caseFile, Project } from '../../support/project.js';
import { startProvider } from './provider.js';
import { ONE_AT_A_TIME, say } from './support.js';

const AGENT = `export default async ({ context: { variable = 'OPENAI_BASE_URL', path = '/responses', headers, bodies = [{}] }, message }) => {
  for (const body of bodies)
    await (await fetch(process.env[variable] + path, { method: 'POST', headers, body: JSON.stringify({ model: message, ...body }) })).text();
  return 'done';
};`;
const call = (type, fields) => ({ type: `${type}_call`, call_id: 'c1', ...fields });
const OUTPUTS = {
  custom: call('custom_tool', { name: 'sql', input: 'drop' }),
  computer: call('computer', { actions: [{ type: 'click' }] }),
  shell: call('shell', { action: { commands: ['ls'] }, environment: { type: 'local' } }),
  patch: call('apply_patch', { operation: { path: 'a' } }),
  search: call('tool_search', { execution: 'client', arguments: { query: 'a' } }),
  container: call('shell', { environment: { type: 'container_reference' } }),
  hosted: call('tool_search', { execution: 'server' }),
  local: call('local_shell', { action: { command: ['ls'] } }),
  forced: call('function', { name: 'IssueRefund', arguments: '{}' }),
  extract: call('function', { name: 'extract', arguments: '{}' }),
  grouped: call('function', { name: 'transfer_to_billing', namespace: 'crm', arguments: '{}' }),
};
const handoff = { type: 'function', name: 'transfer_to_billing' };
const neverSearches = { action: 'EXPECT_NO_TOOL_CALL', tool: 'web_search' };
const anthropic = { variable: 'ANTHROPIC_BASE_URL', path: '/v1/messages' };
const offers = (tool, fields) => ({ bodies: [{ tools: [tool], ...fields }] });
const CASES = {
  ...Object.fromEntries(Object.keys(OUTPUTS).map((name) => [name, {}])),
  local: {
    context: {
      bodies: [{}, { model: 'm', input: [{ type: 'local_shell_call_output', id: 'c1', output: 'a.txt' }] }],
    },
    before: { action: 'PASSTHROUGH_TOOL', tool: 'local_shell' },
  },
  grouped: { context: offers({ type: 'namespace', name: 'crm', tools: [handoff] }) },
  forced: {
    context: offers({ type: 'function', name: 'IssueRefund' }, { tool_choice: 'required' }),
    after: { action: 'EXPECT_NO_TOOL_CALL', tool: 'IssueRefund' },
  },
  extract: { context: offers({ type: 'function', name: 'extract' }) },
  'own search': { context: offers({ type: 'function', name: 'web_search' }), after: neverSearches },
  "OpenAI's search": { context: offers({ type: 'web_search' }), after: neverSearches },
  "Anthropic's search": {
    context: { ...anthropic, ...offers({ type: 'web_search_20250305', name: 'web_search' }) },
    after: neverSearches,
  },
  background: { context: offers(handoff, { background: true }) },
  stray: { context: { headers: { 'api-key': 'for-azure' } } },
  broken: {
    context: { variable: 'GOOGLE_GEMINI_BASE_URL', path: '/v1beta/models/m:streamGenerateContent?alt=sse' },
  },
};

let provider;
let trialOf;
beforeAll(async () => {
  provider = await startProvider(({ body }) => {
    const { model } = JSON.parse(body);
    return { inStream: model === 'broken', json: OUTPUTS[model] && { output: [OUTPUTS[model]] } };
  });
  const modelApi = ['openai', 'anthropic', 'google', 'azure'].map((name) => ({
    provider: name,
    baseUrl: provider.url,
  }));
  const cases = Object.entries(CASES).map(([name, { context, before = [], after = [] }]) => ({
    name,
    context,
    steps: [before, say(name), { action: 'ASSERT_OUTPUT', matchers: [{ equals: 'done' }] }, after].flat(),
  }));
  const { trials } = await new Project({
    'passk.yaml': { agent: { module: 'agent.mjs', reuse: true, modelApi }, repeatCount: 1, errorRetries: 0 },
    'agent.mjs': AGENT,
    'all.case.yaml': caseFile(...cases),
  }).run(ONE_AT_A_TIME);
  trialOf = (name) => trials.find(({ variant }) => variant === name);
});
afterAll(() => provider.stop());

test.each([
  ['custom', 'sql', { input: 'drop' }],
  ['computer', 'computer', { actions: [{ type: 'click' }] }],
  ['shell', 'shell', { commands: ['ls'] }],
  ['patch', 'apply_patch', { path: 'a' }],
  ['extract', 'extract', {}],
  ['search', 'tool_search', { query: 'a' }],
])('a %s call, which the client would run, is withheld', (name, tool, args) => {
  expect(trialOf(name)).toMatchObject({
    outcome: 'failed',
    calls: [{ tool, args, reply: { code: 'WITHHELD' } }],
  });
});

test.each(['container', 'hosted', 'grouped'])('a %s call goes through', (name) => {
  expect(trialOf(name).outcome).toBe('passed');
});

test('a check that forbids a tool sees it, though it looks like a structured output', () => {
  expect(trialOf('forced').failures).toMatchObject([
    { message: expect.stringContaining('must not be called') },
  ]);
});

test("a local shell's output is recorded", () => {
  expect(trialOf('local').calls).toMatchObject([{ tool: 'local_shell', reply: { value: 'a.txt' } }]);
});

test('a tool that the provider runs is not taken for one that passk would see', () => {
  expect(trialOf('own search').outcome).toBe('passed');
  for (const name of ["OpenAI's search", "Anthropic's search"])
    expect(trialOf(name).outcome).not.toBe('passed');
});

test.each([
  ['background', '`background` request'],
  ['stray', 'its key was not forwarded'],
])('a %s request is not forwarded', (name, why) => {
  expect(trialOf(name)).toMatchObject({
    outcome: 'errored',
    failures: [{ message: expect.stringContaining(why) }],
  });
  expect(provider.requests.some(({ body }) => body.includes(name))).toBe(false);
});

test("an error outside the events of Gemini's stream is an outage", () => {
  expect(trialOf('broken')).toMatchObject({
    outcome: 'errored',
    failures: [{ message: expect.stringContaining('Overloaded') }],
  });
});

test('doctor names a forced tool that it let through', async () => {
  const project = new Project({
    'passk.yaml': { agent: { module: 'agent.mjs', modelApi: { provider: 'openai', baseUrl: provider.url } } },
    'agent.mjs': AGENT,
    'a.case.yaml': {
      name: 'forced',
      context: CASES.forced.context,
      steps: [say('forced'), CASES.forced.after],
    },
  });
  const { stdout } = await project.cli(['doctor']);
  expect(stdout).toContain('taken for a structured output, and let through: `IssueRefund`');
  expect(stdout).not.toContain('reached passk: `IssueRefund`');
});
