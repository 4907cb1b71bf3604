import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fileURLToPath } from 'node:url';
import { EXIT, onInterrupt } from '../commands/process.ts';
import { tracesIn, tracesNamed, type Zip } from '../commands/traces.ts';
import { InvalidInput } from '../core/diagnostics.ts';
import { count, oneLine } from '../core/wording.ts';

const NAMES_LISTED = 50;
const RESULTS = 'passk-results';

/** Serves one trace in Playwright's viewer until it is interrupted. */
export async function showTrace(given: string, wanted = ''): Promise<number> {
  const isName = wanted === '' && !given.endsWith('.zip') && !existsSync(given) && existsSync(RESULTS);
  const [from, part] = isName ? [RESULTS, given] : [given, wanted];
  const { name, bytes } = await choose(tracesIn(from), from, part);
  const trace = bytes();
  // The viewer serves every file beside the trace, so it gets a folder of its own.
  const folder = mkdtempSync(path.join(tmpdir(), 'passk-viewer-'));
  const file = path.join(folder, 'trace.zip');
  const interrupt = onInterrupt();
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(file, trace);
  console.log(`Showing ${oneLine(name)}. Ctrl-C ends it.`);
  const cli = fileURLToPath(new URL('../playwright/cli.js', import.meta.url));
  const viewer = spawn(process.execPath, [cli, 'show-trace', '--host', '127.0.0.1', '--port', '0', file], {
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  interrupt.addEventListener('abort', () => viewer.kill());
  const [status, signal] = await once(viewer, 'exit');
  return status === 0 || signal === 'SIGINT' || interrupt.aborted ? EXIT.passed : EXIT.inconclusive;
}

async function choose(all: Zip[], given: string, wanted: string): Promise<Zip> {
  const { traces: matching, isVariant } = tracesNamed(all, wanted);
  const [only, other] = matching;
  if (other && isVariant)
    console.log(`It has ${count(matching.length, 'trace')}. For another, end its name with ", trial N".`);
  if (only && (!other || isVariant)) return only;
  const listed = (only ? matching : all).slice(0, NAMES_LISTED);
  const more = (only ? matching : all).length - listed.length;
  const isAsked = only && process.stdin.isTTY && process.stdout.isTTY;
  for (const [i, { name }] of listed.entries())
    console.log(`${isAsked ? String(i + 1).padStart(3) : ''}  ${oneLine(name)}`);
  if (more > 0) console.log(`  … and ${more} more`);
  if (!isAsked) {
    const message = only
      ? `there are ${count(matching.length, 'trace')} to choose from`
      : `no trace in ${given} has "${wanted}" in its name`;
    throw new InvalidInput([{ message, fix: 'add part of one name after the path' }]);
  }
  const terminal = createInterface(process.stdin, process.stdout);
  const answer = await terminal.question('Which one? Its number, or part of its name [1]: ').finally(() => {
    terminal.close();
  });
  return listed[Number(answer.trim() || 1) - 1] ?? choose(matching, given, answer.trim());
}
