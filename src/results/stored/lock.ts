import { mkdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../../core/errors.ts';
import { displayPath } from '../../core/files.ts';

const LOCK = '.passk-lock';
/** A run touches its lock every second, so one that has lain this long is a killed run's. */
const STALE_MS = 5000;
const POLL_MS = 100;

/** Holds a results folder until this process ends. The signal aborts if another run takes it, as after a long suspension. */
export async function lockFolder(folder: string): Promise<AbortSignal> {
  // The library would end the process on this signal, where a write past the size limit should only fail.
  if (process.listenerCount('SIGXFSZ') === 0) process.on('SIGXFSZ', () => {});
  const { default: lockfile } = await import('proper-lockfile');
  mkdirSync(folder, { recursive: true });
  const lockfilePath = path.join(folder, LOCK);
  const lost = new AbortController();
  const onCompromised = (): void =>
    lost.abort(new Error(`${displayPath(folder)} was removed, or taken by another run`));
  const touchedAt = (): number | undefined => statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
  const first = touchedAt();
  // Waits only to learn whether the holder is alive.
  for (let waited = 0; waited < 2 * STALE_MS && touchedAt() === first; waited += POLL_MS) {
    try {
      await lockfile.lock(folder, { lockfilePath, stale: STALE_MS, update: 1000, onCompromised });
      return lost.signal;
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED') throw error;
      await sleep(POLL_MS);
    }
  }
  throw new Error(`another run is using ${displayPath(folder)}`);
}
