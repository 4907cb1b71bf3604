// What real functions do under `intercept`: call each other, pause, and give more than the model sees.
import assert from 'node:assert/strict';
import { startModel } from '../../support/model.mjs';

export const needs = ['npm', 'python'];

const REAL = { action: 'PASSTHROUGH_TOOL', tool: '*' };
const MOCKED = { action: 'MOCK_TOOL_RESPONSE', tool: 'refund', response: 'mocked' };
const ARGS = { order: 'a' };
const say = (message) => ({ action: 'SEND_USER_MESSAGE', message });
const ANSWERS = { action: 'ASSERT_OUTPUT', matchers: [{ regex: '.' }] };

/** Each tool's schema changes `order` to upper case. */
const AGENTS = {
  'with-ai-sdk.mjs': {},
  'with-openai-agents.mjs': { unseen: ['send-mail', 'twin', 'copy'] },
  'with-langgraph.mjs': { pauses: true, enveloped: ['artifact', 'command'] },
  'with_openai_agents.py': {},
  'with_langchain.py': { pauses: true, enveloped: ['artifact', 'command'] },
  'with_pydantic_ai.py': { pauses: true, enveloped: ['returned'] },
};

function casesOf({ pauses, enveloped = [], unseen = [] }) {
  const calling = (tool) => ({ name: tool, steps: [REAL, MOCKED, say(tool), ANSWERS] });
  const faults = (tool) => ({
    tool,
    modes: ['PARTIAL_RESULT'],
    onCall: 1,
    expectRecovery: { maxToolCalls: 1 },
  });
  return [
    calling('close'),
    ...[...enveloped, ...(pauses ? ['confirm'] : [])].map((tool) => ({
      ...calling(tool),
      faults: faults(tool),
    })),
    ...unseen.map((tool) => ({
      name: tool,
      steps: [MOCKED, say('refund'), { action: 'EXPECT_NO_TOOL_CALL', tool }],
    })),
  ];
}

export default async function (workspace) {
  workspace.copy(new URL('.', import.meta.url));
  const env = await startModel(({ messages }) => {
    const { role, content } = messages.at(-1);
    return role === 'tool' ? { text: content } : { tool: content, args: ARGS };
  });
  for (const [file, abilities] of Object.entries(AGENTS)) {
    const start = file.endsWith('.py') ? { command: [workspace.python, file] } : { module: file };
    const limits = { errorRetries: 0, startTimeoutMs: 300_000, timeoutMs: 300_000 };
    workspace.write('passk.yaml', { agent: { ...start, intercept: true, reuse: true }, ...limits });
    const cases = casesOf(abilities);
    workspace.write('bodies.case.yaml', cases.map((each) => JSON.stringify(each)).join('\n---\n'));
    const { trials, stdout } = await workspace.run(['--repeat-count', '1', '--concurrency', '1'], env);
    const trial = (name) => trials.find(({ variant }) => variant === name) ?? assert.fail(stdout);
    const check = (name, answer, calls) => {
      const { outcome, messages, calls: made } = trial(name);
      const recorded = made.map(({ tool, args, reply, nested }) => [tool, args, reply?.value, nested]);
      assert.deepEqual(
        [outcome, messages[1]?.content, recorded],
        ['passed', answer, calls],
        `${name}: ${JSON.stringify(made)}\n${stdout}`,
      );
    };
    check('close', 'mocked', [
      ['close', ARGS, 'mocked', undefined],
      ['refund', { order: 'A' }, 'mocked', true],
    ]);
    for (const { name } of cases.filter(({ faults }) => faults)) {
      check(name, 'done', [[name, ARGS, 'done', undefined]]);
      check(`${name} [fault: PARTIAL_RESULT]`, 'do', [[name, ARGS, 'do', undefined]]);
    }
    for (const name of abilities.unseen ?? []) {
      assert.equal(trial(name).outcome, 'errored', stdout);
      assert.match(trial(name).failures[0].message, /cannot see/);
    }
    console.log(`  ok  ${file}: ${cases.map(({ name }) => name).join(', ')}`);
  }
}
