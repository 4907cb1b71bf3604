// Replays recorded τ-bench trials through the gateway, and prints the pass^k curve that passk finds.
// Usage: node scripts/tau-bench/replay.mjs TRIALS.json [OUT_DIR]
// The file holds { tasks: [{ task_id, golden: [{ name, args }], trials: [{ trial, reward, calls: [{ name, args }] }] }] }.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const [data, given] = process.argv.slice(2).map((argument) => path.resolve(argument));
if (!data) {
  console.error('usage: node scripts/tau-bench/replay.mjs TRIALS.json [OUT_DIR]');
  process.exit(2);
}
const folder = mkdtempSync(path.join(tmpdir(), 'passk-tau-'));
const out = given ?? path.join(folder, 'results');
const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const write = (name, value) => writeFileSync(path.join(folder, name), JSON.stringify(value, null, 2));

/** The tools that change a booking. */
const WRITES = /^(book|cancel|update)_reservation|^send_certificate/;

const { tasks } = JSON.parse(readFileSync(data, 'utf8'));
const tools = new Set(
  tasks.flatMap(({ trials }) => trials.flatMap(({ calls }) => calls.map(({ name }) => name))),
);
write(
  'tools.json',
  [...tools].map((tool) => ({
    action: 'MOCK_TOOL_RESPONSE',
    tool,
    ...(WRITES.test(tool) && { world: { write: [{ path: 'changes', append: '{{args}}' }] } }),
  })),
);
write('passk.yaml', {
  agent: { command: [process.execPath, here('agent.mjs'), data], reuse: true },
});
for (const { task_id: task, golden, trials } of tasks) {
  const [name, file] = [`Airline task ${task}`, `task-${String(task).padStart(2, '0')}`];
  write(`${file}.golden.json`, {
    version: 1,
    trajectories: { [name]: golden.map(({ name: tool, args }) => ({ tool, args })) },
  });
  write(`${file}.case.json`, {
    name,
    repeatCount: trials.length,
    context: { task },
    world: { changes: [] },
    steps: [
      { include: 'tools.json' },
      { action: 'SEND_USER_MESSAGE', message: 'Replay this trial.' },
      { action: 'ASSERT_OUTPUT', matchers: [{ jsonPath: 'reward', equals: 1 }] },
    ],
  });
}

const cli = process.env.PASSK_CLI ?? here('../../dist/cli.js');
const run = spawnSync(process.execPath, [cli, 'run', '--gate', 'off', '--concurrency', '2', '--out', out], {
  cwd: folder,
  stdio: ['ignore', 'ignore', 'inherit'],
});
if (run.status !== 0) process.exit(run.status ?? 1);
const { suite, totals, cases } = JSON.parse(readFileSync(path.join(out, 'results.json'), 'utf8'));
console.log(`${totals.trials} trials of ${suite.cases} tasks`);
for (const { k, estimate, lower, upper } of suite.curve) {
  console.log(`pass^${k}  ${estimate.toFixed(3)}  (95% CI ${lower.toFixed(3)} to ${upper.toFixed(3)})`);
}
const causes = cases.flatMap(({ cause }) => cause ?? []);
const writes = causes.filter(({ kind }) => kind === 'write');
console.log(`The cause is a write in ${writes.length} of ${causes.length} tasks with passes and failures`);
console.log(`Golden diffs: ${path.join(out, 'summary.md')}`);
