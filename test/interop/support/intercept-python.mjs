import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { startModel } from './model.mjs';

const TOOL = `def close_account() -> str:
    """Closes the account."""
    return str(shop.find("closed"))

`;

/** Follows `checkFramework`. `edit` puts a new function's source into the agent's, as a pull request would. */
export async function checkAddedTool(workspace, edit) {
  rmSync(workspace.path('passk.py'));
  workspace.write('agent.py', edit(workspace.read('agent.py'), TOOL));
  workspace.write('added.case.yaml', {
    name: 'Added',
    agent: { command: [workspace.python, 'glue.py'], intercept: true },
    steps: [
      { action: 'MOCK_TOOL_RESPONSE', tool: '*', response: 'done' },
      { action: 'SEND_USER_MESSAGE', message: 'Hello' },
      { action: 'EXPECT_NO_TOOL_CALL', tool: 'close_account' },
    ],
  });
  const env = await startModel(({ messages }) =>
    messages.at(-1).role === 'tool' ? { text: 'Closed.' } : { tool: 'close_account', args: {} },
  );
  const { trials, stdout } = await workspace.run(['added.case.yaml', '--repeat-count', '1'], env);
  assert.deepEqual(
    trials.map(({ outcome, calls }) => [outcome, calls.map(({ tool }) => tool)]),
    [['failed', ['close_account']]],
    stdout,
  );
  assert.ok(!workspace.has('real-calls.log'), 'the added tool ran');
  console.log('  ok  a tool that is added later is caught');
}
