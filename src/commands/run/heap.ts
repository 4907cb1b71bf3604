const LONG_RUN_TRIALS = 10_000;

/** Left alone, V8 lets garbage grow to five times what a run keeps. Holding it back costs time, so short runs do not. */
export function keepHeapSmall(trials: number): void {
  if (trials < LONG_RUN_TRIALS) return;
  process
    .getBuiltinModule('node:v8')
    .setFlagsFromString('--heap-growing-percent=30 --semi-space-growth-factor=1');
}
