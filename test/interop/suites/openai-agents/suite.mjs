import assert from 'node:assert/strict';
import { checkFramework, say } from '../../support/framework.mjs';
import { checkIntercept } from '../../support/intercept-js.mjs';

export const needs = ['npm'];

/** passk's own MCP server is no blind spot. */
async function checkOwnMcp(workspace) {
  workspace.write('passk.yaml', {
    agent: { module: 'with-mcp.mjs', intercept: true },
    startTimeoutMs: 300_000,
  });
  const steps = [
    { action: 'MOCK_TOOL_RESPONSE', tool: 'refund', response: 'ok' },
    say('Hello'),
    { action: 'EXPECT_NO_TOOL_CALL', tool: 'refund' },
  ];
  workspace.write('mcp.case.yaml', { name: 'MCP', steps });
  const { trials, stdout } = await workspace.run(['mcp.case.yaml', '--repeat-count', '1']);
  assert.deepEqual([trials[0].outcome, trials[0].messages[1].content], ['passed', 'refund'], stdout);
  console.log("  ok  tools from passk's MCP server count as seen");
}

export default async function (workspace) {
  await checkFramework(workspace, new URL('.', import.meta.url), {
    errorShown: /^An error occurred while running the tool\. Please try again\.$/,
  });
  await checkOwnMcp(workspace);
  await checkIntercept(workspace, {
    addTool: [
      'tools: [',
      "$& tool({ name: 'close_account', description: '', parameters, execute: () => mark('closed') }),",
    ],
    kinds: 'made unnamed object decorated by_hand inner broken',
    unseen: { helper: /it is an agent/, remote: /another MCP server/ },
    own: ['helper', 'remote', 'transfer_to_Helper'],
  });
}
