import type { Request } from 'playwright';
import { sleep } from '../../../core/deadline.ts';
import { StepFailure } from '../../../core/errors.ts';
import { code } from '../../../core/wording.ts';
import { unfinishedSince } from '../heal/requests.ts';
import { isLoading } from '../heal/settled.ts';
import type { PageView } from '../view.ts';
import { withPageTimeout } from '../wait.ts';

/** A spinner or a stream may never end. */
const LONGEST_MS = 5000;
/** Time for a page to draw an answer, or to send the request that follows it. */
const PAUSE_MS = 50;

/** Waits for what the last actions set off: until then, anything may still appear. */
export async function settle(view: PageView): Promise<void> {
  const { tab } = view;
  if (tab.isSettled) return;
  const started = performance.now();
  const isIdle = await becomesIdle(view);
  // A step with little time has not shown that a request is endless.
  if (!isIdle && performance.now() - started < LONGEST_MS) return;
  // One that has had no response at all gets the step's whole time.
  const slow = isIdle ? [] : unanswered(view);
  const waiting = (): Request[] => unanswered(view).filter((request) => slow.includes(request));
  while (waiting().length > 0 && view.remainingMs() > 0 && !view.page.isClosed())
    await sleep(PAUSE_MS, view.signal);
  // A GET may be a long poll.
  const sending = waiting().find((request) => request.method() !== 'GET');
  if (sending)
    throw new StepFailure(
      `the page was still waiting for ${code(`${sending.method()} ${new URL(sending.url()).pathname}`)} after ${view.timeoutMs} ms, so it proves nothing yet`,
    );
  if (slow.length > 0) await becomesIdle(view);
  tab.isSettled = true;
  tab.waitedAt = started;
}

async function becomesIdle(view: PageView): Promise<boolean> {
  const deadline = performance.now() + Math.min(LONGEST_MS, view.remainingMs());
  let wasIdle = false;
  while (performance.now() < deadline) {
    // A page that is being replaced cannot answer.
    const isBusy = await withPageTimeout(
      view,
      isLoading(view, view.tab.waitedAt).catch(() => true),
    );
    const isIdle = !isBusy && !view.tab.sockets.isBusySince(view.tab.waitedAt);
    if (isIdle && wasIdle) break;
    wasIdle = isIdle;
    await sleep(PAUSE_MS, view.signal);
  }
  return wasIdle;
}

function unanswered({ page, tab }: PageView): Request[] {
  return unfinishedSince(page, tab.waitedAt).filter((request) => !request.existingResponse());
}
