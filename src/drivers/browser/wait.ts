import { sleep, withDeadline } from '../../core/deadline.ts';
import { messageOf, StepFailure } from '../../core/errors.ts';
import type { View } from './view.ts';

/** One look at the page: what was wanted, or why it is not there yet. */
export type Look<Value> = { found: Value } | { failure: StepFailure };

const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 500;
/** A look that has begun may end after the step's time, so that a busy machine still reports what it saw. */
const LOOK_GRACE_MS = 5000;
const PAGE_CHANGED =
  /context was destroyed|navigat|Timeout \d+ms exceeded|not attached|has been closed|was detached/i;

/** Looks until it finds. When the step's time is up, it throws what the last look saw. */
export async function until<Value>(view: View, look: () => Promise<Look<Value>>): Promise<Value> {
  const waited = `after ${view.timeoutMs} ms`;
  const unresponsive = (): StepFailure => new StepFailure(`the page was not responding ${waited}`);
  let failure = unresponsive();
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const seen = await withDeadline(look(), view.remainingMs() + LOOK_GRACE_MS, unresponsive).catch(
      (error) => {
        if (error instanceof StepFailure || !PAGE_CHANGED.test(messageOf(error))) throw error;
      },
    );
    view.tab.assertOpen();
    if (seen && 'found' in seen) return seen.found;
    if (seen) failure = new StepFailure(`${seen.failure.message} (${waited})`, seen.failure.detail);
    if (view.remainingMs() === 0) throw failure;
    await sleep(Math.min(pauseMs, view.remainingMs()), view.signal);
  }
}

/** Bounds a call for which Playwright has no timeout. */
export function answered<Value>({ timeoutMs }: { timeoutMs: number }, work: Promise<Value>): Promise<Value> {
  const late = (): Error => new StepFailure(`the page was not responding after ${timeoutMs} ms`);
  return withDeadline(work, timeoutMs + LOOK_GRACE_MS, late);
}
