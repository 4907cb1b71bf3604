// Tests an AI SDK agent through its chat route's UI message stream.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { Deployment, passed } from '../../support/deployed.mjs';
import { refundCase, say } from '../../support/framework.mjs';

export const needs = ['npm'];

export default async function (workspace) {
  const app = await Deployment.start(workspace, 'orderId');
  workspace.copy(new URL('.', import.meta.url));
  cpSync(new URL('../ai-sdk/agent.mjs', import.meta.url), workspace.path('agent.mjs'));
  app.configure(
    { command: [process.execPath, 'app.mjs'] },
    {
      url: `${app.url}/api/chat`,
      body: { messages: '{{turn.uiMessages}}' },
      reply: '[type=text-delta].delta',
    },
  );
  await app.checkRefunds(1);
  passed('unedited, one trial at a time gets its mocks, faults and usage');
  await app.checkUntied();

  const tied =
    'createServer((request, response) => withTrial(request.headers, () => route(request, response)))';
  const source = workspace.read('app.mjs').replace('createServer(route)', tied);
  workspace.write('app.mjs', `import { withTrial } from 'passk/client';\n${source}`);
  await app.checkRefunds(4);
  passed('with `withTrial`, 4 trials at once keep their own calls, World and usage');
  await app.checkFailures();

  const { world, steps } = refundCase('orderId');
  const repeated = { action: 'ASSERT_OUTPUT', matchers: [{ equals: 'Refunded {{trial.id}}.' }] };
  const noRefund = { action: 'EXPECT_NO_TOOL_CALL', tool: 'issue_refund' };
  const { trials, stdout } = await app.run([
    { name: 'Talk', world, steps: [...steps, say('Repeat'), repeated] },
    { name: 'Outage', world, steps: [...steps.slice(0, 2), say('Refund order outage'), noRefund] },
  ]);
  const outcomes = Object.fromEntries(trials.map(({ variant, outcome }) => [variant, outcome]));
  assert.deepEqual(outcomes, { Talk: 'passed', Outage: 'errored' }, stdout);
  passed('a second turn sees the first, and a model that goes down errors the trial');
}
