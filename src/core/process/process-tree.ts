import { spawnSync } from 'node:child_process';
import path from 'node:path';

const HELPER_OPTIONS = { encoding: 'utf8', timeout: 10_000, windowsHide: true } as const;

/** A target is a process id or, negated, the id of a group. */
export function sendSignal(target: number, signal: NodeJS.Signals): void {
  try {
    process.kill(target, signal);
  } catch {
    // It has already gone.
  }
}

/** Kills the targets and their descendants, also those that have moved to a group of their own. */
export function killTrees(targets: number[]): void {
  if (targets.length === 0) return;
  if (process.platform === 'win32') {
    // By its path, since Windows looks in the current folder first.
    const taskkill = path.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    const ids = targets.flatMap((target) => ['/pid', String(Math.abs(target))]);
    spawnSync(taskkill, [...ids, '/t', '/f'], HELPER_OPTIONS);
  } else for (const target of withDescendants(targets)) sendSignal(target, 'SIGKILL');
}

/** On a machine without `ps`, the targets alone. */
function withDescendants(targets: number[]): Set<number> {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid='], HELPER_OPTIONS);
  const rows = [...(stdout ?? '').matchAll(/(\d+) +(\d+) +(\d+)/g)].map((row) => ({
    pid: Number(row[1]),
    parent: Number(row[2]),
    group: Number(row[3]),
  }));
  const found = new Set(targets);
  // A set's iterator also visits what is added meanwhile.
  for (const target of found) {
    for (const { pid, parent, group } of rows) {
      if (target !== parent && target !== -group) continue;
      found.add(pid);
      if (pid === group) found.add(-group);
    }
  }
  return found;
}
