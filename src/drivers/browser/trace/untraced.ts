import type { BrowserContext, Locator, Page } from 'playwright';

/** Private to the pinned version of Playwright. */
interface Internals {
  _wrapApiCall<Value>(work: () => Promise<Value>, options: { internal: true }): Promise<Value>;
}

/** For passk's own looks at a page. In a trace they would bury the case's actions, and each would cost two snapshots. */
export function untraced<Value>(
  on: BrowserContext | Page | Locator,
  work: () => Promise<Value>,
): Promise<Value> {
  return (on as unknown as Internals)._wrapApiCall(work, { internal: true });
}
