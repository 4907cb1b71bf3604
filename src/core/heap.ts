/** From these sizes on, memory matters more than the little time that holding it back costs. */
const LARGE = { trials: 10_000, rows: 2000, characters: 1_000_000 };

/** Left alone, V8 lets garbage grow to five times what a run keeps, and does not give back what loading took. */
export function keepHeapSmall(kind: keyof typeof LARGE, size: number): void {
  if (size < LARGE[kind]) return;
  process
    .getBuiltinModule('node:v8')
    .setFlagsFromString('--heap-growing-percent=20 --semi-space-growth-factor=1');
}
