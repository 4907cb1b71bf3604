import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { waitAtMost } from '../deadline.ts';
import { redact, registerEnvironmentSecrets } from '../secrets/secrets.ts';
import { killTrees, sendSignal } from './process-tree.ts';
import { killAtExit } from './watchdog.ts';

const IS_WINDOWS = process.platform === 'win32';
const RUNNER_ONLY = /^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/i;
const LOG_CHARACTERS = 4000;
// Kept beyond what is shown, so that a secret on the edge is still whole when it is masked.
const LOG_MARGIN = 8000;

/** The environment without the Action's inputs, tokens and command files. */
export function childEnvironment(extra: Record<string, string> = {}): Record<string, string> {
  const inherited = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !RUNNER_ONLY.test(entry[0]),
  );
  return { ...Object.fromEntries(inherited), ...extra };
}

export interface ChildOptions {
  /** A line for the platform's shell, or a program and its arguments. */
  command: string | readonly string[];
  cwd: string;
  env?: Record<string, string>;
}

/** A process in a group of its own, since killing a shell alone leaves its children alive. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Resolves with how it ended, such as "exited with status 1", once its output is read. */
  readonly ended: Promise<string>;
  private tail = '';
  /** Undefined once its id may be reused by another process. */
  private held: { group: number; forget(): void } | undefined;

  constructor({ command, cwd, env }: ChildOptions) {
    const [program = '', ...args] = typeof command === 'string' ? [command] : command;
    registerEnvironmentSecrets(env ?? {});
    this.process = spawn(program, args, {
      cwd,
      env: childEnvironment(env),
      shell: typeof command === 'string',
      // On Windows this would make no group, and console programs would each open a window.
      detached: !IS_WINDOWS,
      windowsHide: true,
    });
    // A child that dies mid-write is reported through `ended`.
    this.process.stdin.on('error', () => {});
    this.process.stdout.setEncoding('utf8');
    this.process.stderr.setEncoding('utf8').on('data', (text: string) => this.addToLog(text));
    const closed = new Promise((resolve) => this.process.once('close', resolve));
    this.ended = new Promise<string>((resolve) => {
      this.process.once('error', (error) => resolve(`could not be started (${error.message})`));
      this.process.once('exit', (status, signal) =>
        resolve(signal ? `was killed by ${signal}` : `exited with status ${status}`),
      );
    }).then(async (how) => {
      // A grandchild can hold the pipes open for ever.
      await waitAtMost(closed, 200);
      return how;
    });
    const { pid } = this.process;
    if (pid !== undefined) this.held = { group: -pid, forget: killAtExit(-pid) };
    // A group keeps its id while it has members. Windows has only the process's own, and reuses it soon.
    if (IS_WINDOWS) this.process.once('exit', () => this.release());
  }

  addToLog(text: string): void {
    this.tail = (this.tail + text).slice(-(LOG_CHARACTERS + LOG_MARGIN));
  }

  /** The end of what it printed, masked. */
  log(): string {
    const masked = redact(this.tail);
    if (masked.length <= LOG_CHARACTERS) return masked.trim();
    // The rest of a line that is cut may be the end of a value that is found to be private later.
    return masked
      .slice(-LOG_CHARACTERS)
      .replace(/^.{0,400}\n|^\S{0,400}\s/, '')
      .trim();
  }

  clearLog(): void {
    this.tail = '';
  }

  /** Asks its group to end. Windows has no way to ask, so there it is killed. */
  terminate(): void {
    if (IS_WINDOWS) this.kill();
    else if (this.held) sendSignal(this.held.group, 'SIGTERM');
  }

  /** Gives it `graceMs` to end by itself, then kills whatever is left of it. */
  async stop(graceMs: number): Promise<void> {
    if (graceMs > 0) await waitAtMost(this.ended, graceMs);
    this.kill();
    await waitAtMost(this.ended, 1000);
    for (const stream of this.process.stdio) stream?.destroy();
  }

  private kill(): void {
    if (!this.held) return;
    const { exitCode, signalCode } = this.process;
    // A killed process cannot stop the children that it started outside its group.
    if (exitCode === null && signalCode === null) killTrees([this.held.group]);
    else sendSignal(this.held.group, 'SIGKILL');
    this.release();
  }

  private release(): void {
    this.held?.forget();
    this.held = undefined;
  }
}
