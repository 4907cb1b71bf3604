// Tests an OpenAI Agents agent through a FastAPI service's own endpoints.
import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { Deployment, passed } from '../../support/deployed.mjs';
import { refundCase, say } from '../../support/framework.mjs';
import { assertReplays } from '../../support/replay.mjs';

export const needs = ['python', 'gradio'];

const MIDDLEWARE = `import passk

@app.middleware("http")
async def tie_to_trial(request, call_next):
    with passk.trial(request.headers):
        return await call_next(request)

`;

export default async function (workspace) {
  const app = await Deployment.start(workspace, 'order_id');
  workspace.copy(new URL('.', import.meta.url));
  cpSync(new URL('../openai-agents-python/agent.py', import.meta.url), workspace.path('agent.py'));
  rmSync(workspace.path('passk.py'));
  const env = { PYTHONPATH: path.join(workspace.installs.gradio, 'site-packages') };
  const server = { command: [workspace.python, 'app.py'], env };
  const body = { question: '{{turn.message}}' };
  const asks = {
    url: `${app.url}/ask`,
    body: { ...body, thread: '{{turn.thread}}' },
    reply: 'answer.text',
    remember: { thread: 'thread_id' },
  };
  const streams = { url: `${app.url}/stream`, body, reply: 'delta' };

  app.configure(server, asks);
  const live = await app.checkRefunds(1);
  await assertReplays(workspace, live, { ...app.env, OPENAI_API_KEY: '' }, ['0.case.yaml']);
  passed('unedited, one trial at a time gets its mocks, faults and usage, and replays');
  app.configure(server, streams);
  await app.checkUntied();

  workspace.write('app.py', workspace.read('app.py').replace('class Question', `${MIDDLEWARE}$&`));
  await app.checkRefunds(4);
  passed('with `passk.trial` in a middleware, 4 streams at once keep their own calls, World and usage');
  await app.checkFailures();

  app.configure(server, asks);
  const { world, steps } = refundCase('order_id');
  const repeated = { action: 'ASSERT_OUTPUT', matchers: [{ equals: 'Refunded {{trial.id}}.' }] };
  const talk = { name: 'Talk', world, steps: [...steps, say('Repeat'), repeated] };
  const { status, stdout } = await app.run([talk], '--repeat-count', '4');
  assert.equal(status, 0, stdout);
  passed("a thread's id goes from one response into the next request");
}
