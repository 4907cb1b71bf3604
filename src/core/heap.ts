import { MEBIBYTE } from '../../core/http/body.ts';

const LONG_RUN_TRIALS = 10_000;
/** In use once the suite is loaded. A World of some megabytes passes this, and each write copies a part of it. */
const LARGE_SUITE_BYTES = 128 * MEBIBYTE;

/** Left alone, V8 lets garbage grow to five times what a run keeps. Holding it back costs time, so small runs do not. */
export function keepHeapSmall(trials: number): void {
  if (trials < LONG_RUN_TRIALS && process.memoryUsage.rss() < LARGE_SUITE_BYTES) return;
  process
    .getBuiltinModule('node:v8')
    .setFlagsFromString('--heap-growing-percent=30 --semi-space-growth-factor=1');
}
