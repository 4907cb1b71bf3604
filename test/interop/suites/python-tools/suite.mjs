// Every way that the Python frameworks have of making a tool, under `intercept`.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { startModel } from '../../support/model.mjs';

export const needs = ['python'];

const MARKS = 'real-calls.log';
const COMMON = ['decorated', 'renamed', 'by_hand', 'Finder', 'constructed'];
const AGENTS = {
  with_openai_agents: { tools: COMMON, hosted: 'web_search' },
  with_langchain: { tools: [...COMMON, 'with_artifact', 'bare'], hosted: 'web_search' },
  with_pydantic_ai: { tools: [...COMMON, 'shop_in_set'] },
};
const ARGS = { order_id: '7' };

export default async function (workspace) {
  workspace.copy(new URL('.', import.meta.url));
  let requests = [];
  // Calls the tools that the message names, and then says what they gave.
  const env = await startModel((request) => {
    requests.push(JSON.stringify(request).replaceAll(/call_[\da-f-]{36}/g, 'call'));
    const asked = request.messages.find(({ role }) => role === 'user').content.split(' ');
    const results = request.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    const tool = asked[results.length];
    return tool ? { tool, args: ARGS } : { text: results.join() };
  });
  const takeMarks = () => {
    const marks = workspace.has(MARKS) ? workspace.read(MARKS).trim().split('\n') : [];
    rmSync(workspace.path(MARKS), { force: true });
    return marks;
  };

  for (const [name, { tools, hosted }] of Object.entries(AGENTS)) {
    const command = [workspace.python, 'glue_of.py', name];
    const message = tools.join(' ');
    const say = { action: 'SEND_USER_MESSAGE', message };
    const says = (equals) => ({ action: 'ASSERT_OUTPUT', matchers: [{ equals }] });
    const mocked = [{ action: 'MOCK_TOOL_RESPONSE', tool: '*', response: 'mocked' }, say];
    const cases = {
      real: [{ action: 'PASSTHROUGH_TOOL', tool: '*' }, say, says(tools.map((t) => `real ${t} 7`).join())],
      mocked: [...mocked, says(tools.map(() => 'mocked').join())],
      unseen: [...mocked, { action: 'EXPECT_NO_TOOL_CALL', tool: hosted ?? 'in_set' }],
    };
    for (const [name, steps] of Object.entries(cases)) workspace.write(`${name}.case.yaml`, { name, steps });
    workspace.write('passk.yaml', {
      agent: { command, intercept: true, reuse: true },
      startTimeoutMs: 300_000,
      timeoutMs: 300_000,
    });

    requests = [];
    assert.equal((await workspace.exec([...command, message], env)).status, 0);
    const outside = requests;
    assert.deepEqual(takeMarks(), tools);

    requests = [];
    const { trials, stdout } = await workspace.run(['--repeat-count', '1', '--concurrency', '1'], env);
    const trial = (name) => trials.find(({ variant }) => variant === name);
    for (const name of ['real', 'mocked']) {
      assert.equal(trial(name).outcome, 'passed', stdout);
      assert.deepEqual(
        trial(name).calls.map((call) => [call.tool, call.args]),
        tools.map((tool) => [tool, ARGS]),
      );
    }
    assert.deepEqual(takeMarks(), tools, 'each function runs once, in the case that asks for it');
    const start = requests.indexOf(outside[1]) - 1;
    assert.deepEqual(requests.slice(start, start + outside.length), outside);
    assert.notEqual(trial('unseen').outcome, 'passed');
    assert.match(stdout, hosted ? /provider\s+runs\s+it/ : /no\s+such\s+tool/);
    console.log(
      `  ok  ${name}: ${tools.length} kinds of tool, mocked and real, with the requests of production`,
    );
  }
}
