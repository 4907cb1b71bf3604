import { sleep } from '../../../core/deadline.ts';
import type { PageView } from '../view.ts';
import { unfinishedSince } from './requests.ts';

const QUIET_MS = 1000;
const LOOK_MS = 50;
/** The last is Streamlit's. */
const SPINNER =
  '[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow]), [data-test-script-state=running]';

/**
 * Whether the page is still loading, waits for a script or data, or shows a spinner.
 * Requests that started before `since`, a time of `performance.now()`, do not count.
 */
export async function isLoading({ page, frame }: PageView, since = 0): Promise<boolean> {
  // Asking the page first lets the requests that it has just started be reported.
  const isBusy = await frame.evaluate(
    (css) =>
      document.readyState !== 'complete' ||
      [...document.querySelectorAll(css)].some((node) => node.checkVisibility()),
    SPINNER,
  );
  return isBusy || unfinishedSince(page, since).length > 0;
}

/** A page that polls is loading much of the time, so one look would not do. */
export async function stopsLoading(view: PageView): Promise<boolean> {
  for (let waitedMs = 0; await isLoading(view); waitedMs += LOOK_MS) {
    if (waitedMs >= QUIET_MS) return false;
    await sleep(LOOK_MS, view.signal);
  }
  return true;
}

/** Whether the page has not changed for a while. It takes several calls to find that out. */
export async function hasSettled(view: PageView): Promise<boolean> {
  const elements = await view.frame.evaluate(() => document.getElementsByTagName('*').length);
  if (await isLoading(view)) view.lastChange = undefined;
  else if (view.lastChange?.elements === elements) return performance.now() - view.lastChange.at >= QUIET_MS;
  else view.lastChange = { elements, at: performance.now() };
  return false;
}
