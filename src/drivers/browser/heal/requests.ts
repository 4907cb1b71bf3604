import type { Frame, Page, Request } from 'playwright';

const CONTENT = ['document', 'script', 'xhr', 'fetch'];

/** Each page's unfinished requests for content, and when they started. */
const unfinished = new WeakMap<Page, Map<Request, number>>();

/** Call it as a page opens: Playwright tells only a listener that a request has finished. */
export function watchRequests(page: Page): void {
  const requests = new Map<Request, number>();
  const leaving = new Set<Frame>();
  unfinished.set(page, requests);
  page.on('request', (request) => {
    if (CONTENT.includes(request.resourceType())) requests.set(request, performance.now());
  });
  page.on('requestfinished', (request) => requests.delete(request));
  page.on('requestfailed', (request) => requests.delete(request));
  page.on('response', (response) => {
    if (response.request().isNavigationRequest()) leaving.add(response.frame());
    // Chromium never finishes such a fetch unless the page reads it. One of a known length is no stream.
    const { 'cache-control': caching, 'content-length': length } = response.headers();
    if (response.request().resourceType() === 'fetch' && caching?.includes('no-store') && length)
      requests.delete(response.request());
  });
  // The requests of a document that has gone may never be reported as ended.
  page.on('framenavigated', (frame) => {
    if (!leaving.delete(frame)) return;
    for (const request of requests.keys())
      if (request.frame() === frame && !request.isNavigationRequest()) requests.delete(request);
  });
}

export function unfinishedSince(page: Page, since: number): Request[] {
  const requests = [...(unfinished.get(page) ?? [])];
  return requests.flatMap(([request, at]) => (at >= since && !request.frame().isDetached() ? request : []));
}
