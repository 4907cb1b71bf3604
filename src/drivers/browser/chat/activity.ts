// Signs that a page has more to show: requests under way, timers that have yet to fire, and changes to the DOM.
import type { BrowserContext, Request, WebSocket as Socket } from 'playwright';
import type { PageView } from '../view.ts';

const STATE = '__passkActivity';
const DATA_REQUESTS = ['fetch', 'xhr', 'eventsource', 'document'];

interface PageState {
  changes: number;
  /** When each timer that is still to fire was set. */
  timers: Map<unknown, number>;
  /** When the page last sent something on a socket that then broke. */
  lostAt: number;
}

/** Runs in the page, before its own scripts. A page that types out its reply does so with timers or frames. */
function watchPage(name: string): void {
  const LONGEST_DELAY_MS = 5000;
  const state: PageState = { changes: 0, timers: new Map(), lostAt: 0 };
  Object.defineProperty(window, name, { value: state });
  new MutationObserver(() => state.changes++).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
  });
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ] as const) {
    const realSet = window[set].bind(window) as (handler: unknown, ...rest: unknown[]) => number;
    const realClear = window[clear].bind(window);
    // Frames count their ids apart from timers.
    const keyOf = (id: number): number => (set === 'requestAnimationFrame' ? -id : id);
    const watchedSet = (handler: TimerHandler, delay = 0, ...rest: unknown[]): number => {
      if (typeof handler !== 'function' || !(delay <= LONGEST_DELAY_MS))
        return realSet(handler, delay, ...rest);
      const fire = (...given: unknown[]): void => {
        if (set !== 'setInterval') state.timers.delete(keyOf(id));
        handler(...given);
      };
      const id = realSet(fire, delay, ...rest);
      state.timers.set(keyOf(id), Date.now());
      return id;
    };
    const watchedClear = (id: number): void => {
      state.timers.delete(keyOf(id));
      realClear(id);
    };
    Object.assign(window, { [set]: watchedSet, [clear]: watchedClear });
  }
  // DevTools does not tell how a socket was closed.
  const ORDERLY_CODES = [1000, 1005];
  const sentAt = new WeakMap<WebSocket, number>();
  const realSend = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (!sentAt.has(this))
      this.addEventListener('close', ({ code }) => {
        if (!ORDERLY_CODES.includes(code)) state.lostAt = sentAt.get(this) ?? 0;
      });
    sentAt.set(this, Date.now());
    realSend.call(this, data);
  };
}

export interface Signs {
  /** Differs once the DOM has changed. */
  changes: number | undefined;
  /** A request that sent something, or one that only asks, has started since the mark and has not ended. */
  request: 'sending' | 'asking' | undefined;
  hasTimers: boolean;
  /** A socket or an older stream may bring more at any time. */
  hasChannel: boolean;
  /** A socket that the page has used since the mark has broken. */
  lostSocket: boolean;
}

export class Activity {
  private readonly requests = new Map<Request, number>();
  private sockets = 0;
  onSocketMessage: ((socket: Socket, text: string, isSent: boolean) => void) | undefined;

  static async watch(context: BrowserContext): Promise<Activity> {
    const activity = new Activity();
    const { requests } = activity;
    await context.addInitScript(watchPage, STATE);
    context.on(
      'request',
      (request) => DATA_REQUESTS.includes(request.resourceType()) && requests.set(request, Date.now()),
    );
    context.on('requestfinished', (request) => requests.delete(request));
    context.on('requestfailed', (request) => requests.delete(request));
    const watch = (page: ReturnType<BrowserContext['pages']>[number]): void => {
      page.on('websocket', (socket) => {
        activity.sockets++;
        socket.on('close', () => activity.sockets--);
        socket.on('framesent', ({ payload }) => activity.onSocketMessage?.(socket, String(payload), true));
        socket.on('framereceived', ({ payload }) =>
          activity.onSocketMessage?.(socket, String(payload), false),
        );
      });
      // The requests of a document that is gone may never be reported as ended.
      page.on('request', (request) => {
        if (!request.isNavigationRequest()) return;
        for (const other of requests.keys())
          if (other !== request && other.serviceWorker() === null && other.frame() === request.frame())
            requests.delete(other);
      });
    };
    context.on('page', watch).pages().forEach(watch);
    return activity;
  }

  /** `mark` is in ms since the epoch. It asks through DevTools, which leaves nothing in the trace. */
  async signsSince({ tab, frame, page }: PageView, mark: number): Promise<Signs> {
    const expression = `[${STATE}.changes, [...${STATE}.timers.values()].some((at) => at >= ${mark}), ${STATE}.lostAt >= ${mark}]`;
    const answer = await (await tab.devtools)
      ?.send('Runtime.evaluate', { expression, returnByValue: true })
      .catch(() => undefined);
    // A page that is loading, or a frame, cannot say.
    const [changes, hasTimers = true, lostSocket = false] =
      (frame === page.mainFrame() && answer?.result.value) || [];
    const recent = [...this.requests].flatMap(([request, at]) => (at >= mark ? request : []));
    return {
      changes,
      hasTimers,
      lostSocket,
      request: recent.some((request) => request.method() !== 'GET') ? 'sending' : recent[0] && 'asking',
      hasChannel: this.sockets > 0 || this.requests.size > recent.length,
    };
  }
}
