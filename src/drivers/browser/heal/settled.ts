import type { PageView } from '../view.ts';

const QUIET_MS = 1000;
const SPINNER = '[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow])';
const CONTENT = ['document', 'script', 'xhr', 'fetch'];

/** Whether the page or its resources are still loading, or it shows a spinner. */
export async function isLoading({ page, frame }: PageView): Promise<boolean> {
  const requests = await page.requests();
  const isWaiting = requests.some(
    (request) =>
      CONTENT.includes(request.resourceType()) && request.timing().responseEnd === -1 && !request.failure(),
  );
  if (isWaiting || (await frame.evaluate(() => document.readyState !== 'complete'))) return true;
  return frame.evaluate(
    (css) => [...document.querySelectorAll(css)].some((node) => node.checkVisibility()),
    SPINNER,
  );
}

/** Whether the page has not changed for a while. It takes several calls to find that out. */
export async function hasSettled(view: PageView): Promise<boolean> {
  const elements = await view.frame.evaluate(() => document.getElementsByTagName('*').length);
  if (await isLoading(view)) view.lastChange = undefined;
  else if (view.lastChange?.elements === elements) return performance.now() - view.lastChange.at >= QUIET_MS;
  else view.lastChange = { elements, at: performance.now() };
  return false;
}
