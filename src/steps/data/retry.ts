import { sleep } from '../../core/deadline.ts';
import { milliseconds, optional } from '../../core/schema/fields.ts';

const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 1000;

export const retryField = {
  retryForMs: optional(
    milliseconds('Reads again until the checks hold, for at most this long. Default: reads once.'),
  ),
};

/** The first reading that holds, or else the last one. */
export async function readUntil<Reading>(
  retryForMs: number | undefined,
  signal: AbortSignal,
  read: () => Promise<Reading>,
  holds: (reading: Reading) => Promise<boolean> | boolean,
): Promise<Reading> {
  const deadline = performance.now() + (retryForMs ?? 0);
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const reading = await read();
    if (performance.now() >= deadline || (await holds(reading))) return reading;
    await sleep(Math.max(0, Math.min(pauseMs, deadline - performance.now())), signal);
  }
}
