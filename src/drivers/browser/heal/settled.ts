import type { View } from '../view.ts';

const QUIET_MS = 1000;
const SPINNER = '[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow])';
const CONTENT = ['document', 'script', 'xhr', 'fetch'];

/** Whether the page, or what it is made from, is still on its way, or it says so itself. */
export async function isLoading({ page, frame }: View): Promise<boolean> {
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

/** Whether this step has seen the page stand still for a while. It learns that over several looks. */
export async function hasSettled(view: View): Promise<boolean> {
  const elements = await view.frame.evaluate(() => document.getElementsByTagName('*').length);
  if (await isLoading(view)) view.lastChange = undefined;
  else if (view.lastChange?.elements === elements) return performance.now() - view.lastChange.at >= QUIET_MS;
  else view.lastChange = { elements, at: performance.now() };
  return false;
}
