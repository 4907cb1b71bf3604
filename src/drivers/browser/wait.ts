import { sleep, withDeadline } from '../../core/deadline.ts';
import { messageOf, StepFailure } from '../../core/errors.ts';
import type { PageView } from './view.ts';

/** The result of one poll: the value, or why it is not there yet. */
export type PollResult<Value> = { found: Value } | { failure: StepFailure };

const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 500;
/** A poll may end after the step's deadline, so that a slow machine still reports what it saw. */
const LOOK_GRACE_MS = 5000;
const PAGE_CHANGED =
  /context was destroyed|navigat|Timeout \d+ms exceeded|not attached|has been closed|was detached/i;

/** Polls until it finds the value. At the step's deadline, it throws the last failure. */
export async function until<Value>(view: PageView, poll: () => Promise<PollResult<Value>>): Promise<Value> {
  const waited = `after ${view.timeoutMs} ms`;
  const unresponsive = (): StepFailure => new StepFailure(`the page was not responding ${waited}`);
  let failure = unresponsive();
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
    const seen = await withDeadline(poll(), view.remainingMs() + LOOK_GRACE_MS, unresponsive).catch(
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

/** Adds a timeout to a Playwright call that has none. */
export function withPageTimeout<Value>(
  { timeoutMs }: { timeoutMs: number },
  work: Promise<Value>,
): Promise<Value> {
  const late = (): Error => new StepFailure(`the page was not responding after ${timeoutMs} ms`);
  return withDeadline(work, timeoutMs + LOOK_GRACE_MS, late);
}
