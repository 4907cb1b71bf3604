import type { Page } from 'playwright';

/** Nothing marks the end of an answer that comes over a socket. */
const QUIET_MS = 500;

/** Some pages get all their content over a WebSocket. Times are those of `performance.now()`. */
export class SocketTraffic {
  private askedAt = Number.NEGATIVE_INFINITY;
  private activeAt = Number.NEGATIVE_INFINITY;

  constructor(page: Page) {
    const onReceived = (): void => {
      this.activeAt = performance.now();
    };
    const onSent = (): void => {
      this.askedAt = this.activeAt = performance.now();
    };
    page.on('websocket', (socket) => {
      onSent();
      socket.on('framesent', onSent).on('framereceived', onReceived);
    });
  }

  /** Whether the page has opened a socket or sent on one since then, and more may come. */
  isBusySince(since: number): boolean {
    return this.askedAt >= since && performance.now() - this.activeAt < QUIET_MS;
  }
}
