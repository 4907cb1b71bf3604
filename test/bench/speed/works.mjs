// What is timed, and the goals. `ratios` gets each contender's medians, in order.
import { agent, budget, chat, flatten, requestOf, tool, topology } from '../../support/spans.js';
import {
  asYaml,
  bareLogin,
  LOGINS,
  passk,
  passkChat,
  passkLogin,
  passkProxy,
  playwrightTestLogin,
  promptfooChat,
  times,
} from './contenders.mjs';

function beside(title, work, query, ratios) {
  const contenders = (setting) =>
    [passkChat, promptfooChat].map((make) =>
      make(setting, { ...work, agent: { url: `${setting.url}/agent${query}` } }),
    );
  return { title, hasPeers: true, contenders, ratios };
}

/** Cases whose agent calls one tool, which writes to the World. */
function refunds(setting, name, orders, { cases, repeat, dataset, status = 'refunded' }) {
  const order = (i) => ({
    id: `${i}`,
    status: 'pending',
    customer: `customer-${i}`,
    lines: [{ sku: `sku-${i}`, count: 1 }],
  });
  const caseOf = (i) => ({
    name: `Refund ${i}`,
    world: 'world.json',
    repeatCount: repeat,
    dataset: dataset && 'rows.csv',
    steps: [
      {
        action: 'MOCK_TOOL_RESPONSE',
        tool: 'refund',
        world: { write: [{ path: 'orders[id={{args.id}}].status', set: 'refunded' }] },
      },
      { action: 'SEND_USER_MESSAGE', message: `Please refund order ${idOf(i)}` },
      {
        action: 'ASSERT_WORLD_STATE',
        othersUnchanged: true,
        expect: [{ path: `orders[id=${idOf(i)}].status`, equals: status }],
      },
    ],
  });
  // Spread over the whole list, so that a search is not over at once.
  const idOf = (i) => Math.floor((i * orders) / cases);
  return passk(setting, {
    name,
    files: {
      'passk.yaml': { agent: { url: `${setting.url}/agent?tool` } },
      'world.json': { orders: times(orders, order) },
      'rows.csv': ['id', ...times(dataset ?? 0, String)].join('\n'),
      'a.case.yaml': asYaml(times(cases, caseOf)),
    },
    expected: cases * repeat * (dataset ?? 1),
    figure: ({ totals }) => (status === 'refunded' ? totals.passed : totals.failed),
  });
}

function spansFile(setting, name, groups, tokens) {
  const steps = [topology('spans.json', { maxDepth: 0 }), budget('a0', { maxTokens: 1 })];
  const files = { 'spans.json': requestOf(groups), 'a.case.json': { name, steps } };
  return passk(setting, {
    name,
    files,
    expected: tokens,
    figure: ({ cases }) => cases[0].delegation?.agents[0].tokens,
  });
}

function wide(setting, size) {
  const work = times(size / 4, (i) => tool('ask', [agent(`a${1 + (i % 100)}`, [chat(10), tool('lookup')])]));
  return spansFile(setting, `${size} spans`, flatten(agent('a0', work)), work.length * 10);
}

function deep(setting, depth) {
  const groups = flatten(...times(depth + 1, (i) => agent(`a${i}`, [chat(10)])));
  for (let i = 2; i < groups.length; i += 2) groups[i].spans[0].parentSpanId = groups[i - 2].spans[0].spanId;
  return spansFile(setting, `a chain ${depth} deep`, groups, (depth + 1) * 10);
}

const SLOW_STARTER = `import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
const say = (event) => console.log('@@passk ' + JSON.stringify(event));
await sleep(500);
say({ type: 'ready' });
for await (const line of createInterface({ input: process.stdin })) {
  await sleep(500);
  say({ type: 'done', text: 'I refunded order ' + JSON.parse(line).message.match(/\\d+/) });
}`;

export const WORKS = {
  cold: beside('one case, one trial', { cases: 1, repeat: 1, concurrency: 1 }, '', (ours, theirs) => [
    ["promptfoo's time over passk's", theirs.seconds / ours.seconds, { atLeast: 7 }],
  ]),
  instant: beside(
    '100 cases × 10, an instant HTTP agent, 8 at once',
    { cases: 100, repeat: 10, concurrency: 8 },
    '',
    (ours, theirs) => [
      ["promptfoo's time over passk's", theirs.seconds / ours.seconds, { atLeast: 7 }],
      ["passk's memory over promptfoo's", ours.mebibytes / theirs.mebibytes, { atMost: 0.5 }],
    ],
  ),
  waiting: beside(
    'the same at 200 ms, 32 at once',
    { cases: 100, repeat: 10, concurrency: 32 },
    '?wait=200',
    (ours, theirs) => [
      ["passk's time over the ideal 6.4 s", ours.seconds / 6.4, { atMost: 1.08 }],
      ["promptfoo's time over the ideal", theirs.seconds / 6.4],
    ],
  ),
  browser: {
    title: `${LOGINS} trials of a login form, 2 at once`,
    hasPeers: true,
    contenders: (setting) => [
      bareLogin(setting),
      ...['off', 'retain-on-failure', 'on'].flatMap((trace) => [
        passkLogin(setting, trace),
        playwrightTestLogin(setting, trace),
      ]),
    ],
    ratios: (bare, off, theirOff, retain, theirRetain, on, theirOn) => [
      ["passk's CPU over bare, no traces", off.cpu / bare.cpu, { atMost: 1.1 }],
      ["@playwright/test's CPU over bare, no traces", theirOff.cpu / bare.cpu],
      ["passk's CPU over @playwright/test's, retain-on-failure", retain.cpu / theirRetain.cpu, { atMost: 1 }],
      ["passk's CPU over @playwright/test's, traces on", on.cpu / theirOn.cpu, { atMost: 1 }],
    ],
  },
  scale: {
    title: 'many trials, each with a tool call that writes',
    contenders: (setting) => [
      refunds(setting, '100 cases × 250', 100, { cases: 100, repeat: 250 }),
      refunds(setting, '100 cases × 1,000', 100, { cases: 100, repeat: 1000 }),
      refunds(setting, '20,000 rows × 5, all failing', 100, {
        cases: 1,
        repeat: 5,
        dataset: 20_000,
        status: 'lost',
      }),
    ],
    ratios: (quarter, whole, failing) => [
      ['time for four times the trials', whole.seconds / quarter.seconds, { atMost: 4.4 }],
      ['peak MiB at 100,000 trials', Math.max(whole.mebibytes, failing.mebibytes), { atMost: 300 }],
    ],
  },
  world: {
    title: '100 cases × 10 that share a World, and write to it',
    contenders: (setting) => [
      refunds(setting, 'a World of 100 orders, 10 kB', 100, { cases: 100, repeat: 10 }),
      refunds(setting, 'a World of 53,000 orders, 5 MB', 53_000, { cases: 100, repeat: 10 }),
    ],
    ratios: (tiny, large) => [
      ['time of the large over the tiny', large.seconds / tiny.seconds, { atMost: 2 }],
      ['peak MiB of the large', large.mebibytes, { atMost: 250 }],
    ],
  },
  processes: {
    title: '40 trials, 4 at once, of a command that starts in 0.5 s and answers in 0.5 s',
    contenders: (setting) =>
      [false, true].map((reuse) =>
        passkChat(setting, {
          name: reuse ? 'reused processes' : 'a process a trial',
          cases: 4,
          repeat: 10,
          concurrency: 4,
          agent: { command: `"${process.execPath}" agent.mjs`, reuse },
          files: { 'agent.mjs': SLOW_STARTER },
        }),
      ),
    ratios: (fresh, reused) => [['time of fresh over reused', fresh.seconds / reused.seconds]],
  },
  proxy: {
    title: '200 streamed model calls, directly and through modelApi in turn',
    contenders: (setting) => [passkProxy(setting)],
    ratios: ({ callMs, firstByteMs }) => [
      ['ms added to a call', callMs, { atMost: 5 }],
      ['ms added to its first byte', firstByteMs, { atMost: 5 }],
    ],
  },
  spans: {
    title: 'topology and a budget from a file of OTLP JSON',
    contenders: (setting) => [
      wide(setting, 100_000),
      wide(setting, 200_000),
      deep(setting, 10_000),
      deep(setting, 40_000),
    ],
    ratios: (some, twice, chain, longer) => [
      ['time for twice the spans', twice.seconds / some.seconds, { atMost: 2.2 }],
      ['time for four times the depth', longer.seconds / chain.seconds, { atMost: 4.4 }],
    ],
  },
};
