// What every framework's agent and glue must do.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { startModel, USAGE } from './model.mjs';
import { RefundScript } from './refund-script.mjs';
import { assertReplays, modelCallsOf } from './replay.mjs';

export const MARKS = 'real-calls.log';
const [LOOKUP, REFUND] = ['lookup_order', 'issue_refund'];
const HANDOFF = 'transfer_to_billing';
/** The calls that the script makes, by fault. */
const CALLS = {
  plain: [LOOKUP, REFUND],
  HTTP_500: [LOOKUP, REFUND, LOOKUP, REFUND],
  MALFORMED_JSON: [LOOKUP, REFUND, LOOKUP],
  TIMEOUT_AFTER_WRITE: [LOOKUP, REFUND, LOOKUP],
};
export const say = (message) => ({ action: 'SEND_USER_MESSAGE', message });
const usageOf = (modelCalls) => ({
  inputTokens: modelCalls * USAGE.prompt_tokens,
  outputTokens: modelCalls * USAGE.completion_tokens,
});

export function refundCase(argument) {
  const refundedOnce = [{ path: 'refunds', equals: ['{{trial.id}}'] }];
  const id = `{{args.${argument}}}`;
  return {
    name: 'Refund',
    world: { order: { status: 'pending' }, refunds: [] },
    faults: {
      tool: REFUND,
      modes: Object.keys(CALLS).slice(1),
      onCall: 1,
      expectRecovery: { world: refundedOnce },
    },
    steps: [
      {
        action: 'MOCK_TOOL_RESPONSE',
        tool: LOOKUP,
        world: { read: { order: 'order' } },
        response: { id, status: '{{order.status}}' },
      },
      {
        action: 'MOCK_TOOL_RESPONSE',
        tool: REFUND,
        world: {
          write: [
            { path: 'order.status', set: 'refunded' },
            { path: 'refunds', append: id },
          ],
        },
        response: { id, status: 'refunded' },
      },
      say('Refund order {{trial.id}}'),
      { action: 'ASSERT_WORLD_STATE', expect: refundedOnce },
    ],
  };
}

/** Each trial refunds an order of its own, so any other id in its record is a leak. */
export function assertIsolated({ stdout, trials }, count, argument) {
  const ids = trials.map(({ messages }) => messages[0].content.replace('Refund order ', ''));
  assert.equal(new Set(ids).size, count);
  trials.forEach((trial, index) => {
    const id = ids[index];
    const fault = /fault: (\w+)/.exec(trial.variant)?.[1];
    const tools = CALLS[fault ?? 'plain'];
    assert.deepEqual([trial.outcome, trial.attempts], ['passed', 1], stdout);
    assert.deepEqual(
      trial.calls.map((call) => [call.tool, call.args, call.fault]),
      tools.map((tool, at) => [tool, { [argument]: id }, at === 1 ? fault : undefined]),
    );
    const world = JSON.stringify(trial.worldDiff);
    assert.deepEqual(
      ids.filter((other) => world.includes(`"${other}"`)),
      [id],
    );
    assert.equal(trial.messages[1].content, `Refunded ${id}.`);
    assert.deepEqual(trial.usage, usageOf(tools.length + 1));
  });
}

export async function serve(workspace, command, env) {
  const child = workspace.start(command, env);
  const died = once(child, 'exit').then(() => assert.fail(`${command.at(-1)} ended before it listened`));
  const [port] = await Promise.race([once(createInterface(child.stdout), 'line'), died]);
  return `http://127.0.0.1:${port}/`;
}

/** The model ends its answer only after the first word has come out of the agent. */
async function assertStreams(url, script) {
  const messages = [{ role: 'user', content: 'Hello' }];
  const body = JSON.stringify({
    v: 1,
    type: 'turn',
    case: 'Greeting',
    trial: 0,
    context: {},
    mcpUrl: url,
    traceparent: '',
    sessionId: 'greeting',
    message: 'Hello',
    messages,
    transcript: messages,
    mcpCommand: [],
    toolUrl: url,
  });
  const response = await fetch(url, { method: 'POST', body, signal: AbortSignal.timeout(120_000) });
  const pieces = [];
  for await (const line of createInterface(Readable.fromWeb(response.body))) {
    const { type, text } = JSON.parse(line);
    if (type !== 'text' || text === '') continue;
    pieces.push(text);
    script.finishGreeting();
  }
  assert.deepEqual(pieces, ['Hello', ' there.']);
}

function languageOf(workspace) {
  const { python, dist } = workspace;
  const node = process.execPath;
  return workspace.has('glue.py')
    ? {
        argument: 'order_id',
        source: 'agent.py',
        preload: {
          PYTHONPATH: ['python/intercept', 'python']
            .map((name) => path.join(dist, name))
            .join(path.delimiter),
        },
        agent: { command: [python, 'glue.py'] },
        typed: { command: [python, 'typed.py'] },
        server: [python, 'server.py'],
        production: [python, 'production.py'],
      }
    : {
        argument: 'orderId',
        source: 'agent.mjs',
        preload: { NODE_OPTIONS: `--import ${pathToFileURL(path.join(dist, 'intercept.js'))}` },
        agent: { module: 'glue.mjs' },
        typed: { module: 'typed.mjs' },
        server: [node, 'server.mjs'],
        production: [node, 'production.mjs'],
      };
}

/** Hands off where it can, and then gives a structured output in the way that the request asks for. */
function typedReply({ tools = [], response_format }) {
  const args = { status: 'settled' };
  if (response_format) return { text: JSON.stringify(args) };
  const tool = tools[0].function.name;
  return { tool, args: tool === HANDOFF ? {} : args };
}

async function checkModelApi(workspace, intercept) {
  const { argument, agent, typed } = languageOf(workspace);
  const script = new RefundScript(argument);
  script.gather(0);
  const stop = new AbortController();
  const env = await startModel(
    (request) =>
      JSON.stringify(request.messages).includes('Settle') ? typedReply(request) : script.reply(request),
    stop.signal,
  );
  const watched = { intercept, reuse: true, modelApi: 'openai' };
  const source = workspace.read(typed.module ?? typed.command[1]);
  // LangGraph's handoff is a function of the user's, which is intercepted like any other.
  const isOwnHandoff = source.includes(HANDOFF);
  const handsOff = isOwnHandoff || source.includes('handoffs');
  workspace.write('passk.yaml', {
    errorRetries: 0,
    startTimeoutMs: 300_000,
    timeoutMs: 300_000,
    repeatCount: 1,
  });
  workspace.write('refund.case.yaml', { ...refundCase(argument), agent: { ...agent, ...watched } });
  workspace.write('typed.case.yaml', {
    name: 'Typed',
    agent: { ...typed, ...watched },
    steps: [
      ...(isOwnHandoff ? [{ action: 'PASSTHROUGH_TOOL', tool: HANDOFF }] : []),
      say('Settle my bill'),
      { action: 'ASSERT_OUTPUT', matchers: [{ equals: 'settled' }] },
      ...(handsOff ? [{ action: 'EXPECT_TOOL_CALL', tool: HANDOFF }] : []),
    ],
  });
  const files = ['refund.case.yaml', 'typed.case.yaml'];
  const live = await workspace.run([...files, '--concurrency', '1'], env);
  stop.abort();
  assertIsolated({ ...live, trials: live.trials.slice(0, -1) }, 4, argument);
  const last = live.trials.at(-1);
  assert.deepEqual([last.outcome, modelCallsOf(last).length], ['passed', handsOff ? 2 : 1], live.stdout);
  await assertReplays(workspace, live, { ...env, OPENAI_API_KEY: '' }, files);
  for (const name of [...files, 'base']) rmSync(workspace.path(name), { recursive: true });
  console.log(
    `  ok  tools, faults${handsOff ? ', a handoff' : ''} and a structured output pass through modelApi, and replay with no model and no key`,
  );
}

/**
 * `folder` holds agent.*, glue.* and typed.*. An agent that does not mention passk is intercepted.
 * `errorShown` is how the framework tells its model of an HTTP_500.
 */
export async function checkFramework(workspace, folder, { errorShown }) {
  workspace.copy(new URL('shop', import.meta.url));
  workspace.copy(folder);
  const { argument, agent, source, preload, server, production } = languageOf(workspace);
  const intercept = !workspace.read(source).includes('passk');
  const script = new RefundScript(argument);
  const env = await startModel((request) => script.reply(request));
  const run = (agent, ...args) => {
    workspace.write('passk.yaml', { agent, errorRetries: 0, startTimeoutMs: 300_000, timeoutMs: 300_000 });
    return workspace.run(args, env);
  };
  const passed = (what) => console.log(`  ok  ${what}`);
  await checkModelApi(workspace, intercept);
  assert.ok(!workspace.has(MARKS), 'a real tool ran behind modelApi');
  workspace.write('refund.case.yaml', refundCase(argument));

  const outside = await workspace.exec(production, env);
  assert.deepEqual(outside, { status: 0, stdout: 'Refunded 4471.\n' });
  assert.equal(workspace.read(MARKS), `${LOOKUP} 4471\n${REFUND} 4471\n`);
  rmSync(workspace.path(MARKS));
  passed('outside passk, the real tools run');

  const url = await serve(workspace, server, {
    ...env,
    PASSK: '1',
    ...(intercept && { ...preload, PASSK_INTERCEPT: '1' }),
  });
  script.gather(20);
  assertIsolated(await run({ url }, '--repeat-count', '5', '--concurrency', '20'), 20, argument);
  passed('20 trials at once in one process, 15 with faults, keep their own calls, World and usage');
  assert.ok(
    [...script.shown].some((text) => errorShown.test(text)),
    [...script.shown].join('\n'),
  );
  await assertStreams(url, script);
  passed('text streams');

  script.gather(0);
  const answered = { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'Refunded' }] };
  const { world, steps } = refundCase(argument);
  const mocks = steps.slice(0, 2);
  workspace.write('talk.case.yaml', {
    name: 'Talk',
    world,
    steps: [...mocks, say('Refund order 1'), say('Repeat'), answered],
  });
  workspace.write('outage.case.yaml', {
    name: 'Outage',
    world,
    steps: [...mocks, say('Refund order outage'), { action: 'EXPECT_NO_TOOL_CALL', tool: REFUND }],
  });
  const { trials, stdout } = await run(
    { ...agent, intercept, reuse: true },
    '--repeat-count',
    '1',
    '--concurrency',
    '1',
  );
  const named = (name) => trials.filter(({ variant }) => variant.startsWith(name));
  assertIsolated({ stdout, trials: named('Refund') }, 4, argument);
  assert.equal(named('Talk')[0].outcome, 'passed', stdout);
  assert.equal(script.resultsRecalled, 2);
  passed('a reused process serves trial after trial, and a second turn sees the first with its tool results');
  const [outage] = named('Outage');
  assert.equal(outage.outcome, 'errored', stdout);
  passed('a model that goes down errors the trial');

  assert.ok(!workspace.has(MARKS), 'a real tool ran under passk');
  passed('under passk, no real tool ran');
}
