import type { View } from '../session.ts';

const QUIET_MS = 1000;
const CONTENT = ['document', 'script', 'xhr', 'fetch'];

const lastChange = new WeakMap<View, { shape: number; at: number }>();

/** Whether the page, or what it is made from, is still on its way, or it says so itself. */
export async function isLoading({ page, frame }: View): Promise<boolean> {
  const requests = await page.requests();
  const isWaiting = requests.some(
    (request) =>
      CONTENT.includes(request.resourceType()) && request.timing().responseEnd === -1 && !request.failure(),
  );
  return (
    isWaiting ||
    frame.evaluate(
      () =>
        document.readyState !== 'complete' ||
        [
          ...document.querySelectorAll(
            '[aria-busy=true], progress:indeterminate, [role=progressbar]:not([aria-valuenow])',
          ),
        ].some((sign) => sign.checkVisibility()),
    )
  );
}

/** Whether this step has seen the page stand still for a while. It learns that over several looks. */
export async function hasSettled(view: View): Promise<boolean> {
  const shape = await view.frame.evaluate(() => document.getElementsByTagName('*').length);
  const before = lastChange.get(view);
  if (await isLoading(view)) lastChange.delete(view);
  else if (before?.shape === shape) return performance.now() - before.at >= QUIET_MS;
  else lastChange.set(view, { shape, at: performance.now() });
  return false;
}
