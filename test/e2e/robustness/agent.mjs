// An agent that goes wrong in the way that its message names, or with an argument, before it is ready.
// Each process notes its id in `pids`. Only a kill ends one that hangs: it ignores stdin and SIGTERM.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const MB = 1_000_000;
const note = (pid) => appendFileSync('pids', `${pid}\n`);
const emit = (event) => write(process.stdout, `@@passk ${JSON.stringify(event)}\n`);
const write = (stream, text) => stream.write(text) || once(stream, 'drain');
const hang = () => new Promise(() => process.on('SIGTERM', () => {}) && setInterval(() => {}, 1000));
const leave = (options) => {
  const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], options);
  child.unref();
  note(child.pid);
};
const flood = async (stream, piece) => {
  for (let i = 0; i < 50; i++) await write(stream, piece.repeat(MB / piece.length));
};
const callForEver = async ({ toolUrl }, name, args) => {
  for (;;) await (await fetch(toolUrl, { method: 'POST', body: JSON.stringify({ name, args }) })).text();
};

const WAYS = {
  answers() {},
  crashes() {
    leave({ stdio: 'inherit' });
    console.error('last words');
    process.exit(3);
  },
  'is killed': () => process.kill(process.pid, 'SIGKILL'),
  hangs() {
    leave({ stdio: 'inherit' });
    leave({ stdio: 'inherit', detached: true });
    writeFileSync('hanging', '');
    return hang();
  },
  'leaves children'() {
    leave({ stdio: 'inherit' });
    leave({ stdio: 'ignore' });
  },
  'never exits': () => void hang(),
  'prints lines': () => flood(process.stdout, 'some log.\n'),
  'prints one line': () => flood(process.stdout, 'x'),
  'prints lines to stderr': () => flood(process.stderr, 'some log.\n'),
  'prints one line to stderr': () => flood(process.stderr, 'x'),
  async 'prints one event'() {
    await write(process.stdout, '@@passk ');
    await flood(process.stdout, 'x');
  },
  async 'streams for ever'() {
    for (;;) await emit({ type: 'text', text: 'x'.repeat(1000) });
  },
  'talks at length': () => 'x'.repeat(7 * MB),
  'calls for ever': (turn) => callForEver(turn, 'small', {}),
  'sends much for ever': (turn) => callForEver(turn, 'small', { text: 'x'.repeat(MB) }),
  'fetches much for ever': (turn) => callForEver(turn, 'large', {}),
};

note(process.pid);
await WAYS[process.argv[2]]?.();
await emit({ type: 'ready' });
for await (const line of createInterface({ input: process.stdin })) {
  const turn = JSON.parse(line);
  const said = await WAYS[turn.message](turn);
  await emit({ type: 'done', text: said ?? 'fine' });
}
