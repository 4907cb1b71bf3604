import { messageOf } from '../core/errors.ts';
import { clip } from '../core/wording.ts';
import type { Results } from '../results/results.ts';

export const EXIT = { passed: 0, failed: 1, invalid: 2, inconclusive: 3 } as const;

/** With the gate off, only a run that was cut short is not a success. */
export function exitStatusOf({ verdict, gate, stopped }: Results): number {
  if (gate !== 'off') return EXIT[verdict];
  return stopped ? EXIT.inconclusive : EXIT.passed;
}

/** SIGBREAK is Windows's Ctrl-Break. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** Aborts on the first of these signals, so that the run can write what it has. */
export function onInterrupt(): AbortSignal {
  const controller = new AbortController();
  let firstAt = Number.POSITIVE_INFINITY;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      // A second Ctrl-C exits at once. Under npm one press arrives twice, a moment apart.
      if (signal === 'SIGINT' && performance.now() - firstAt > 500) process.exit(EXIT.inconclusive);
      firstAt = Math.min(firstAt, performance.now());
      controller.abort(new Error(`the run was interrupted by ${signal}`));
    });
  }
  // The run still writes what it has.
  process.on('uncaughtException', (error) => {
    controller.abort(new Error(`an error was thrown outside any trial: ${clip(messageOf(error), 500)}`));
  });
  return controller.signal;
}

/** A reader such as `head` may close the pipe, or the log's disk fill up; the run and its reports go on. */
export function ignoreOutputErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
}

/** Exits once the output is written: a library may have left a timer running. */
export function exitWith(status: number): void {
  process.exitCode = status;
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}
