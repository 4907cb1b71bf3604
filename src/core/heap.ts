/** From these sizes on, memory matters more than the little time that holding it back costs. */
const LARGE = { trials: 10_000, rows: 2000, characters: 1_000_000 };

/** Left alone, V8 lets garbage grow to five times what a run keeps. Says whether the size is a large one. */
export function keepHeapSmall(kind: keyof typeof LARGE, size: number): boolean {
  if (size < LARGE[kind]) return false;
  setFlags('--heap-growing-percent=20 --semi-space-growth-factor=1');
  return true;
}

/** V8 works out how far the heap may grow only when it collects, and its first limit is generous. */
export function collectGarbage(): void {
  setFlags('--expose-gc');
  process.getBuiltinModule('node:vm').runInNewContext('gc()');
}

function setFlags(flags: string): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(flags);
}
