// The providers' own SDKs, through `modelApi`.
import assert from 'node:assert/strict';
import { startProvider } from '../../../e2e/model-api/provider.js';
import { MARKS, say } from '../../support/framework.mjs';
import { assertReplays, modelCallsOf } from '../../support/replay.mjs';

export const needs = ['npm'];

const PROVIDERS = {
  openai: { key: 'OPENAI_API_KEY', paths: { chat: '/chat/completions', responses: '/responses' } },
  azure: {
    key: 'AZURE_OPENAI_API_KEY',
    paths: { chat: '/openai/deployments/m/chat/completions', responses: '/openai/responses' },
  },
  anthropic: { key: 'ANTHROPIC_API_KEY', paths: { messages: '/v1/messages' } },
  google: {
    key: 'GEMINI_API_KEY',
    paths: {
      generateContent: '/v1/models/m:generateContent',
      streamed: '/v1/models/m:streamGenerateContent',
      interactions: '/v1/interactions',
    },
  },
};
/** What the SDK makes of the second reply, by fault. */
const ANSWERS = {
  HTTP_429: 'status 429',
  HTTP_500: 'status 500',
  TIMEOUT: 'status 504',
  EMPTY_RESULT: 'said ""',
  PARTIAL_RESULT: 'said "do", cut',
};
const KEY = 'scripted-0123456789';
const answers = (text) => ({ matchers: [{ equals: text }] });

function casesOf(context) {
  const name = `${context.format}${context.stream ? ', streamed' : ''}`;
  const done = { action: 'ASSERT_OUTPUT', ...answers('said "done"') };
  const faults = Object.entries(ANSWERS).map(([mode, text]) => ({
    model: true,
    modes: [mode],
    onCall: 2,
    expectRecovery: answers(text),
  }));
  const mock = { action: 'MOCK_TOOL_RESPONSE', tool: 'lookup', response: 'open' };
  return [
    { name, context, faults, steps: [mock, say('{{trial.id}}: use lookup'), done] },
    { name: `unmocked: ${name}`, context, steps: [say('use send_email'), done] },
  ];
}

export default async function (workspace) {
  workspace.copy(new URL('.', import.meta.url));
  for (const [provider, { key, paths }] of Object.entries(PROVIDERS)) {
    const server = await startProvider();
    const cases = Object.keys(paths)
      .filter((format) => format !== 'streamed')
      .flatMap((format) => [false, true].flatMap((stream) => casesOf({ provider, format, stream })));
    workspace.write('all.case.yaml', cases.map((each) => JSON.stringify(each)).join('\n---\n'));
    workspace.write('passk.yaml', {
      agent: { module: 'agent.mjs', reuse: true, modelApi: { provider, baseUrl: server.url } },
      repeatCount: 1,
      errorRetries: 0,
      startTimeoutMs: 300_000,
    });
    const live = await workspace.run(['--concurrency', '1'], { [key]: KEY });
    server.stop();
    assert.equal(live.trials.length, (cases.length / 2) * (Object.keys(ANSWERS).length + 2));
    for (const trial of live.trials) {
      const isUnmocked = trial.variant.startsWith('unmocked');
      assert.equal(trial.outcome, isUnmocked ? 'failed' : 'passed', live.stdout);
      const [{ model, usage, toolCalls }] = modelCallsOf(trial);
      assert.deepEqual(
        [model, usage, toolCalls],
        [
          'm',
          { inputTokens: 100, outputTokens: 10 },
          [{ tool: isUnmocked ? 'send_email' : 'lookup', args: { id: '7' } }],
        ],
      );
    }
    assert.deepEqual(
      new Set(server.requests.map(({ url }) => url.split('?')[0])),
      new Set(Object.values(paths)),
    );
    assert.ok(server.requests.every(({ headers }) => Object.values(headers).join().includes(KEY)));
    await assertReplays(workspace, live, { [key]: '' });
    assert.ok(!workspace.has(MARKS), 'a real tool ran');
    console.log(
      `  ok  ${provider}: ${live.trials.length} trials with tools and model faults, live and replayed`,
    );
  }
}
