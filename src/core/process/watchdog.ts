import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import { killTrees } from './process-tree.ts';

/** A shell holds the list until passk has died, so that an ordinary run does not pay for a second Node. */
const WAIT_THEN_START = 'list=$(cat) && echo "$list" | "$0" "$1"';

const watched = new Set<number>();
let pipe: Socket | undefined;

/** Kills a process (or, if negative, a group) when passk ends for any reason. Returns a function that cancels this. */
export function killAtExit(target: number): () => void {
  if (!process.listeners('exit').includes(killWatched)) {
    process.on('exit', killWatched);
    // Windows ends passk's own children with it, and their ids may be another program's a moment later.
    if (process.platform !== 'win32') pipe = startWatchdog();
  }
  watched.add(target);
  pipe?.write(`watch ${target}\n`);
  return () => {
    if (watched.delete(target)) pipe?.write(`forget ${target}\n`);
  };
}

function killWatched(): void {
  killTrees([...watched]);
}

/** For SIGKILL and running out of memory, when no handler runs. The run goes on if it cannot start. */
function startWatchdog(): Socket | undefined {
  // This code is bundled into dist/lib/.
  const program = fileURLToPath(new URL('../watchdog.js', import.meta.url));
  const { PATH, LD_LIBRARY_PATH } = process.env;
  const watchdog = spawn('/bin/sh', ['-c', WAIT_THEN_START, process.execPath, program], {
    env: { PATH, LD_LIBRARY_PATH },
    // In a group of its own, so that what is sent to passk's does not reach it.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => {}).unref();
  process.on('exit', () => watchdog.kill('SIGKILL'));
  return (watchdog.stdin as Socket | undefined)?.on('error', () => {}).unref();
}
