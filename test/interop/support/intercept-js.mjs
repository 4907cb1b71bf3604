// What `intercept` must do in each JavaScript framework. It follows checkFramework, in the same project.
import assert from 'node:assert/strict';
import { renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { assertIsolated, MARKS, refundCase, say } from './framework.mjs';
import { onPath, versionOf } from './install.mjs';
import { startModel } from './model.mjs';
import { RefundScript } from './refund-script.mjs';

const REAL = { action: 'PASSTHROUGH_TOOL', tool: '*' };
const MOCKED = { action: 'MOCK_TOOL_RESPONSE', tool: '*', response: 'mocked' };
const ANSWERS = { action: 'ASSERT_OUTPUT', matchers: [{ regex: '.' }] };
const forbid = (tool) => ({ action: 'EXPECT_NO_TOOL_CALL', tool });
const passed = (what) => console.log(`  ok  ${what}`);

/** Calls the tools that a message such as "Call a b" names, and answers with their results. */
function callNamed({ messages }) {
  const [verb, ...tools] = messages.findLast(({ role }) => role === 'user').content.split(' ');
  const results = messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  if (verb !== 'Call' || results.length > 0) return { text: results.join('|') || 'Hello' };
  return { calls: tools.map((tool) => ({ tool, args: { input: 'x', orderId: '1' } })) };
}

const toCommonJs = (source) =>
  source
    .replaceAll(/^import (?:\* as )?(.+) from ('.+');$/gm, 'const $1 = require($2);')
    .replaceAll('.mjs', '.cjs')
    .replace(/^export (?:async )?function (\w+)/m, (all, name) => `exports.${name} = ${all.slice(7)}`);

class Bench {
  requests = [];

  constructor(workspace) {
    this.workspace = workspace;
  }

  async useModel(script) {
    this.env = await startModel((request) => {
      this.requests.push(JSON.stringify(request).replaceAll(/call_[\da-f-]{36}/g, 'call'));
      return script(request);
    });
  }

  /** What the model was sent and what the real tools did, since the last time. */
  take() {
    const marks = this.workspace.has(MARKS) ? this.workspace.read(MARKS).trim().split('\n') : [];
    rmSync(this.workspace.path(MARKS), { force: true });
    return { marks, requests: this.requests.splice(0) };
  }

  async run(agent, cases, env = {}) {
    const { workspace } = this;
    const limits = { errorRetries: 0, startTimeoutMs: 300_000, timeoutMs: 300_000 };
    workspace.write('passk.yaml', { agent: { intercept: true, reuse: true, ...agent }, ...limits });
    workspace.write('bench.case.yaml', cases.map((each) => JSON.stringify(each)).join('\n---\n'));
    const args = ['bench.case.yaml', '--repeat-count', '1', '--concurrency', '1'];
    const run = await workspace.run(args, { ...this.env, ...env });
    const trial = (name) => run.trials.find(({ variant }) => variant.includes(name));
    return { ...run, ...this.take(), trial };
  }
}

async function checkRefunds(bench) {
  const { workspace } = bench;
  const agent = { module: 'glue.mjs' };
  const script = new RefundScript('orderId');
  await bench.useModel((request) => script.reply(request));
  await workspace.exec([process.execPath, 'production.mjs'], bench.env);
  const outside = bench.take();

  const faults = {
    tool: 'issue_refund',
    modes: ['TIMEOUT_AFTER_WRITE'],
    onCall: 1,
    expectRecovery: { matchers: [{ contains: 'Refunded' }] },
  };
  const real = await bench.run(agent, [
    { name: 'Real', faults, steps: [REAL, say('Refund order 4471'), ANSWERS] },
  ]);
  const [plain, faulted] = real.trials;
  assert.deepEqual([plain.outcome, plain.calls.length], ['passed', 2], real.stdout);
  assert.deepEqual(real.requests.slice(0, 3), outside.requests);
  assert.deepEqual(
    faulted.calls.map(({ fault }) => fault),
    [undefined, 'TIMEOUT_AFTER_WRITE', undefined, undefined],
  );
  assert.deepEqual(real.marks, [...outside.marks, ...outside.marks, ...outside.marks]);
  passed("real bodies run and take faults, and the model's requests equal those outside passk");

  const shop = workspace.read('shop.mjs');
  workspace.write('real-shop.mjs', shop);
  workspace.write(
    'shop.mjs',
    `import { tool } from 'passk/client';
    import * as shop from './real-shop.mjs';
    export const lookupOrder = tool('lookup_order', shop.lookupOrder);
    export const issueRefund = tool('issue_refund', shop.issueRefund);`,
  );
  const byHand = await bench.run({ ...agent, intercept: false }, [refundCase('orderId')]);
  assertIsolated(byHand, 4, 'orderId');
  assert.deepEqual(byHand.marks, []);
  workspace.write('shop.mjs', shop);
  passed('tools that are wrapped by hand need no `intercept`');
}

async function checkNewTool(bench, [place, addition]) {
  const { workspace } = bench;
  const source = workspace.read('agent.mjs');
  assert.ok(!source.includes('passk'));
  workspace.write('agent.mjs', `import { mark } from './mark.mjs';\n${source.replace(place, addition)}`);
  const run = await bench.run({ module: 'glue.mjs' }, [
    { name: 'Closes', steps: [MOCKED, say('Call close_account'), forbid('close_account')] },
    { name: 'Greets', steps: [say('Hello'), forbid('close_account')] },
  ]);
  assert.deepEqual(
    [run.trial('Closes').outcome, run.trial('Greets').outcome],
    ['failed', 'passed'],
    run.stdout,
  );
  assert.equal(run.trial('Closes').calls[0].tool, 'close_account');
  assert.deepEqual(run.marks, []);
  passed('a tool that is added later is caught');
}

/** The ways to start kinds.mjs, by name. */
function writeEntries(workspace) {
  const main = `import { ask } from './kinds.mjs';
import { serve } from 'passk/client';
serve(({ message }) => ask(message));`;
  const tsx = path.join(workspace.installs.npm, 'node_modules/tsx/dist/cli.mjs');
  workspace.write('main.mjs', main);
  for (const name of ['main', 'kinds', 'mark']) {
    const source = workspace.read(`${name}.mjs`);
    workspace.write(`${name}.cjs`, toCommonJs(source));
    workspace.write(`typed/${name}.ts`, source.replaceAll('.mjs', ''));
    workspace.write(`typed/${name}.mts`, source);
  }
  workspace.write('package.json', JSON.stringify({ scripts: { agent: 'node main.mjs' } }));
  return {
    'npm run': 'npm run --silent agent',
    CommonJS: 'node main.cjs',
    'tsx as CommonJS': ['node', tsx, 'typed/main.ts'],
    'tsx as ESM': 'node --import tsx typed/main.mts',
  };
}

function node20() {
  try {
    return [onPath('node', (file) => versionOf(file).startsWith('v20.'))];
  } catch {
    console.log('  --  Node 20 is not on PATH, so it is not tested');
    return [];
  }
}

async function checkKinds(bench, { kinds, unseen, own = [] }, outside) {
  const names = kinds.split(' ');
  const sorted = (list) => list.toSorted();
  const cases = [
    { name: 'Real', steps: [REAL, say(`Call ${kinds}`), ANSWERS] },
    { name: 'Mocked', steps: [MOCKED, say(`Call ${kinds}`), ANSWERS] },
    ...own.map((tool) => ({ name: `Own ${tool}`, steps: [say(`Call ${tool}`), ANSWERS] })),
    ...Object.keys(unseen).map((tool) => ({ name: `Unseen ${tool}`, steps: [say('Hello'), forbid(tool)] })),
  ];
  const entries = Object.entries(writeEntries(bench.workspace));
  for (const node of [process.execPath, ...node20()])
    for (const [title, command] of entries) {
      const PATH = [path.dirname(node), process.env.PATH].join(path.delimiter);
      const run = await bench.run({ command }, cases, { PATH });
      for (const { outcome, calls } of [run.trial('Real'), run.trial('Mocked')]) {
        assert.equal(outcome, 'passed', run.stdout);
        assert.deepEqual(sorted(calls.map(({ tool }) => tool)), sorted(names));
        assert.ok(calls.every(({ args }) => args.input === 'x'));
      }
      assert.deepEqual(sorted(run.marks), sorted(names));
      for (const request of outside.requests)
        assert.ok(run.requests.includes(request), run.requests.join('\n'));
      assert.equal(run.trial('Mocked').messages[1].content, names.map(() => 'mocked').join('|'));
      for (const tool of own)
        assert.deepEqual([run.trial(`Own ${tool}`).outcome, run.trial(`Own ${tool}`).calls], ['passed', []]);
      for (const [tool, why] of Object.entries(unseen)) {
        assert.equal(run.trial(`Unseen ${tool}`).outcome, 'errored');
        assert.match(run.stdout, why);
      }
      passed(`${names.length} kinds of tool, mocked and real: ${title}, Node ${versionOf(node)}`);
    }
}

/**
 * `addTool` is a replacement in agent.mjs that adds close_account. Of the tools in kinds.mjs, `kinds` are wrapped,
 * `own` are the framework's to run, and `unseen` gives the reason for those that cannot be wrapped.
 */
export async function checkIntercept(workspace, { addTool, ...tools }) {
  const bench = new Bench(workspace);
  const [installed, aside] = [workspace.path('node_modules/passk'), workspace.path('node_modules/aside')];
  await bench.useModel(callNamed);
  const script = `import('./kinds.mjs').then(({ ask }) => ask('Call ${tools.kinds}'))`;
  await workspace.exec([process.execPath, '--eval', script], bench.env);
  const outside = bench.take();
  assert.equal(outside.requests.length, 2);
  // From here on passk has to supply its client.
  renameSync(installed, aside);
  await checkKinds(bench, tools, outside);
  await checkRefunds(bench);
  await bench.useModel(callNamed);
  await checkNewTool(bench, addTool);
}
