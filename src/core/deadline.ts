import { setTimeout as delay } from 'node:timers/promises';

/** Gives what ends the listening. Node leaves a removed listener linked to the next, so this one lets go of its work. */
export function onAbort(signal: AbortSignal, work: () => void): () => void {
  let current: (() => void) | undefined = work;
  const listener = (): void => current?.();
  signal.addEventListener('abort', listener);
  return () => {
    current = undefined;
    signal.removeEventListener('abort', listener);
  };
}

/** Settles with the work, or rejects with the signal's reason. The work itself is not stopped. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export async function withDeadline<Value>(
  work: Promise<Value>,
  ms: number,
  late: () => Error,
): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(late()), ms);
  });
  try {
    return await Promise.race([work, expiry]);
  } finally {
    clearTimeout(timer);
  }
}

/** For clean-up: waits for the work at most so long, and ignores how it ends. */
export async function waitAtMost(work: Promise<unknown>, ms: number): Promise<void> {
  await withDeadline(work, ms, () => new Error('late')).catch(() => {});
}

/** Rejects with the signal's own reason, which says what ran out. */
export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  await delay(Math.max(0, ms), undefined, { signal }).catch(() => signal?.throwIfAborted());
}
