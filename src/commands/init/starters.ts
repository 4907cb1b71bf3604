import { stringify } from 'yaml';

export const CASE_FILE = 'cases/starter.case.yaml';
export const SCHEMA_FOLDER = '.passk';
export const PLACEHOLDER_ACTION = 'OWNER/passk@REF';
/** A virtual environment on Windows has no python3. GitHub's runners have both. */
const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

const JS_AGENT = `// A stand-in with no model. To test your own agent, set \`intercept: true\` in passk.yaml, and replace this file with:
//
//   import { runAgent } from './agent.js';
//   export default (turn) => runAgent(turn.messages);
//
// passk then wraps the tools of the AI SDK, OpenAI Agents and LangChain. Wrap any other tool by hand, as below.
import { ToolError, tool } from 'passk/client';

// Under passk a call goes to the case's mock. Anywhere else, the function runs.
const issueRefund = tool('issue_refund', async ({ orderId }) => {
  throw new Error(\`no payment service is connected, so order \${orderId} cannot be refunded\`);
});

export default async function answer(turn) {
  const orderId = /\\d+/.exec(turn.message)?.[0];
  if (!orderId) return 'Which order is it?';
  for (let attempt = 0; attempt < 2; attempt++) {
    try {
      await issueRefund({ orderId });
      return \`Order \${orderId} is refunded.\`;
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
    }
  }
  return 'The refund did not go through.';
}
`;

const PYTHON_AGENT = `"""A stand-in with no model.

To test your own agent, set \`intercept: true\` in passk.yaml, and replace this file with:

    from agent import run_agent
    from passk import serve

    serve(lambda turn: run_agent(turn.messages))

passk then wraps the tools of OpenAI Agents, LangChain and Pydantic AI. Wrap any other tool by hand, as below.
"""

import re

from passk import ToolError, Turn, serve, tool


@tool  # Under passk a call goes to the case's mock. Anywhere else, the function runs.
def issue_refund(order_id: str) -> dict:
    raise NotImplementedError(f"no payment service is connected, so order {order_id} cannot be refunded")


def answer(turn: Turn) -> str:
    found = re.search(r"\\d+", turn.message)
    if not found:
        return "Which order is it?"
    for _ in range(2):
        try:
            issue_refund(found.group())
            return f"Order {found.group()} is refunded."
        except ToolError:
            continue
    return "The refund did not go through."


if __name__ == "__main__":
    serve(answer)
`;

export const STARTERS = {
  js: {
    file: 'passk-agent.mjs',
    source: JS_AGENT,
    agent: 'module: passk-agent.mjs',
    agentOfCase: '{ module: ../passk-agent.mjs }',
    argument: 'orderId',
    /** Each copy's source in dist/, by its name. */
    client: { 'passk-client.mjs': 'client.js', 'passk-client.d.mts': 'client.d.ts' },
    install: ['- uses: actions/setup-node@v6', '  with: { node-version: 24 }', '- run: npm ci'],
  },
  python: {
    file: 'passk_agent.py',
    source: PYTHON_AGENT,
    agent: `command: ${PYTHON} passk_agent.py`,
    agentOfCase: `{ command: ${PYTHON} ../passk_agent.py }`,
    argument: 'order_id',
    client: { 'passk.py': 'passk.py' },
    install: [
      '- uses: actions/setup-python@v6',
      '  with: { python-version: "3.13" }',
      '- run: pip install -r requirements.txt',
    ],
  },
};
export type Language = keyof typeof STARTERS;
export type Starter = (typeof STARTERS)[Language];
export const LANGUAGES = Object.keys(STARTERS) as Language[];

const INTERCEPT = "# intercept: true # wraps your framework's tools, with no edit to the agent";

export function configText(agent: string | undefined): string {
  return `# yaml-language-server: $schema=${SCHEMA_FOLDER}/config.schema.json
${agent ? `agent:\n  ${agent}\n  ${INTERCEPT}\n` : ''}k: 3 # pass^k is the chance that k trials in a row all pass

# For rubrics. The key is read from the environment variable.
# judge: { provider: openai, model: YOUR_MODEL, apiKey: "\${SECRET:OPENAI_API_KEY}" }
`;
}

export function caseText({ argument, agentOfCase }: Starter, namesAgent: boolean): string {
  return `# yaml-language-server: $schema=../${SCHEMA_FOLDER}/case.schema.json
name: Refund a pending order
${namesAgent ? `agent: ${agentOfCase}\n` : ''}world: # what the mocks read and write; each trial gets its own
  orders: [{ id: "4471", status: pending }]
  refunds: []
faults: # the case also runs with the first call failing in each of these ways
  tool: issue_refund
  modes: [HTTP_500, TIMEOUT] # add TIMEOUT_AFTER_WRITE, and the starter agent's retry refunds twice
  onCall: 1
  expectRecovery:
    world: [{ path: refunds, length: 1 }]
steps:
  - action: MOCK_TOOL_RESPONSE
    tool: issue_refund
    world:
      write:
        - { path: "orders[id={{args.${argument}}}].status", set: refunded }
        - { path: refunds, append: "{{args.${argument}}}" }
    response: { ok: true }
  - action: SEND_USER_MESSAGE
    message: Please refund order 4471
  - action: ASSERT_WORLD_STATE
    expect:
      - { path: "orders[id=4471].status", equals: refunded }
      - { path: refunds, length: 1 }
`;
}

export interface WorkflowParts {
  starter: Starter;
  action: string | undefined;
  branch: string;
  /** From the repository's root, with forward slashes. Empty for the root itself. */
  folder: string;
}

export function workflowText({ starter, action, branch, folder }: WorkflowParts): string {
  const scalar = (text: string): string => stringify(text, { lineWidth: 0, blockQuote: false }).trimEnd();
  const inFolder = `working-directory: ${scalar(folder)}`;
  const install = [...starter.install, ...(folder ? [`  ${inFolder}`] : [])];
  const uses =
    action ?? `${PLACEHOLDER_ACTION} # TODO: the repository that passk came from, and a commit of it`;
  return `name: passk
on:
  pull_request:
  merge_group:
  push: # builds the history that pull requests are compared with
    branches:
      - ${scalar(branch)}
permissions: {}
jobs:
  passk:
    runs-on: ubuntu-latest
    permissions:
      actions: read # for the baseline
      contents: read
      pull-requests: write # for the comment
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Install what your agent needs. passk and the starter agent need nothing.
${install.map((line) => `      # ${line}\n`).join('')}      - uses: ${uses}
${folder ? `        with:\n          ${inFolder}\n` : ''}        # env: # each secret that the agent or the cases read
        #   OPENAI_API_KEY: \${{ secrets.OPENAI_API_KEY }}
`;
}
