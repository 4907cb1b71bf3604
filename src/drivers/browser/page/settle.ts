import { sleep } from '../../../core/deadline.ts';
import { isLoading } from '../heal/settled.ts';
import type { PageView } from '../view.ts';
import { withPageTimeout } from '../wait.ts';

/** A long poll or a stream never ends. */
const LONGEST_MS = 5000;
/** Time for a page to draw an answer, or to send the request that follows it. */
const PAUSE_MS = 50;

/** Waits for what the last actions set off: until then, anything may still appear. */
export async function settle(view: PageView): Promise<void> {
  const { tab } = view;
  if (tab.isSettled) return;
  const started = performance.now();
  const deadline = started + Math.min(LONGEST_MS, view.remainingMs());
  let wasIdle = false;
  while (performance.now() < deadline) {
    // A page that is being replaced cannot answer.
    const isIdle = !(await withPageTimeout(
      view,
      isLoading(view, tab.waitedAt).catch(() => true),
    ));
    if (isIdle && wasIdle) break;
    wasIdle = isIdle;
    await sleep(PAUSE_MS, view.signal);
  }
  // A step with little time has not shown that a request is endless.
  if (!wasIdle && performance.now() - started < LONGEST_MS) return;
  tab.isSettled = true;
  tab.waitedAt = started;
}
