// Talks to an OpenAI Agents agent through Gradio's own chat page.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { Deployment, passed } from '../../support/deployed.mjs';
import { refundCase, say } from '../../support/framework.mjs';

export const needs = ['python', 'gradio'];

const REPLY = '[data-testid="bot"]';

export default async function (workspace) {
  const app = await Deployment.start(workspace, 'order_id');
  workspace.copy(new URL('.', import.meta.url));
  cpSync(new URL('../openai-agents-python/agent.py', import.meta.url), workspace.path('agent.py'));
  const PYTHONPATH = path.join(workspace.installs.gradio, 'site-packages');
  const env = { PYTHONPATH, GRADIO_ANALYTICS_ENABLED: 'False' };
  const server = { command: [workspace.python, 'app.py'], env };
  const page = { url: '/', input: 'textarea', reply: REPLY };
  app.configure(server, { page });
  await app.checkRefunds(4, { action: 'VERIFY_TEXT', target: 'role=log', value: 'Refunded {{trial.id}}.' });
  passed('4 trials at once, 3 with faults, keep their own calls, World and usage');
  await app.checkFailures();

  // With no proxy, only the page can say that the reply is not complete.
  app.configure({ command: [workspace.python, 'plain.py'], env, modelApi: undefined }, { page });
  const says = (equals) => ({ action: 'ASSERT_OUTPUT', matchers: [{ equals }] });
  const { world, steps } = refundCase('order_id');
  const refund = [...steps.slice(0, 2), say('Refund order 7'), says('Refunded 7.')];
  const slow = [say('Which card?'), { action: 'ASSERT_OUTPUT', matchers: [{ regex: 'card [\\d ]{19}$' }] }];
  const talk = [...refund, say('Repeat'), says('Refunded 7.'), ...slow];
  const afresh = [{ action: 'RESET_SESSION' }, say('Repeat'), says('How can I help?')];
  const { status, stdout, summary } = await app.run([
    { name: 'Talk', world, steps: [...talk, ...afresh] },
    { name: 'Busy', world, agent: { page: { ...page, busy: '.stop-button' } }, steps: talk },
  ]);
  assert.equal(status, 0, stdout + summary);
  passed(
    'from a plain generator too, each turn gets its own whole reply, with and without `busy`, and a new session starts afresh',
  );
}
