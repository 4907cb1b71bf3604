import type { CDPSession, Frame, Page, Request, Response } from 'playwright';
import { sleep, waitAtMost } from '../../core/deadline.ts';
import { messageOf, StepFailure, Unavailable } from '../../core/errors.ts';
import { keepingSecrets } from '../../core/secrets/secrets.ts';
import { code } from '../../core/wording.ts';
import { isTimeout, loadFailure } from './failures.ts';
import { watchRequests } from './heal/requests.ts';
import { PageProblems } from './page/problems.ts';
import { SocketTraffic } from './page/sockets.ts';
import { untraced } from './trace/untraced.ts';

/** What a proxy answers for an app that is down. */
const GATEWAY_STATUSES = [502, 503, 504];
/** These may come with a working page, such as a form with its errors. */
const INVALID_INPUT = [400, 409, 422];
const INTERRUPT_MS = 5000;
/** How long after a page asks for a navigation the browser may take to start it. It may never, as for `mailto:`. */
const START_MS = 500;

export type Move = 'reload' | 'goBack' | 'goForward';

/** A page, and what has gone wrong with it. */
export class Tab {
  readonly page: Page;
  /** Where selectors are looked up. */
  frame: Frame;
  crashed = false;
  isPopup = true;
  /** Attached from the start, since a page that hangs takes no new session. Undefined if it closed first. */
  readonly devtools: Promise<CDPSession | undefined>;
  /** Set once the page's own server has refused one of its requests. */
  outage: Error | undefined;
  /** The status of the page where it is missing, refused or a server's error, until the case shows that it expects that. */
  serverError: number | undefined;
  /** Likewise, the address at which a LAUNCH of another page ended. */
  redirectedTo: string | undefined;
  readonly problems: PageProblems;
  readonly sockets: SocketTraffic;
  /** Nothing has been done since the page was last waited for. */
  isSettled = false;
  /** Requests that started before this time have been waited for. */
  waitedAt = 0;
  /** Until when the page counts as being on its way to another document. */
  private leavingUntil = 0;
  private status: number | undefined;
  private failedLoad: Error | undefined;

  constructor(page: Page, onWindowOpen: () => void) {
    this.page = page;
    this.frame = page.mainFrame();
    watchRequests(page);
    this.problems = new PageProblems(page);
    this.sockets = new SocketTraffic(page);
    page.on('crash', () => {
      this.crashed = true;
    });
    page.on('response', (response) => this.noteResponse(response));
    const onFailure = keepingSecrets((request: Request) => this.noteFailure(request));
    page.on('requestfailed', onFailure);
    this.devtools = untraced(page, () => page.context().newCDPSession(page))
      .then(async (session) => {
        await session.on('Page.windowOpen', onWindowOpen).send('Page.enable');
        this.watchLeaving(session, (await session.send('Target.getTargetInfo')).targetInfo.targetId);
        return session;
      })
      .catch(() => undefined);
  }

  /** Waits for a navigation that a script or a key has started, since a step would look at the old document. */
  async arrive(timeoutMs: number): Promise<void> {
    const deadline = performance.now() + timeoutMs;
    while (performance.now() < Math.min(deadline, this.leavingUntil) && !this.page.isClosed())
      await sleep(10);
    this.leavingUntil = 0;
  }

  private watchLeaving(session: CDPSession, mainFrame: string): void {
    const set = (frameId: string, until: number): void => {
      if (frameId === mainFrame) this.leavingUntil = until;
    };
    session.on('Page.frameRequestedNavigation', ({ frameId, disposition }) => {
      if (disposition === 'currentTab')
        set(frameId, Math.max(this.leavingUntil, performance.now() + START_MS));
    });
    session.on('Page.frameStartedNavigating', ({ frameId, navigationType }) => {
      if (!/sameDocument/i.test(navigationType)) set(frameId, Number.POSITIVE_INFINITY);
    });
    session.on('Page.frameStoppedLoading', ({ frameId }) => set(frameId, 0));
    this.page.on('framenavigated', (frame) => frame.parentFrame() || set(mainFrame, 0));
    this.page.on('download', () => set(mainFrame, 0));
  }

  /** Stops a script that holds the page, so that later steps and the trace can reach it. */
  async interrupt(): Promise<void> {
    const stopping = this.devtools.then((session) => session?.send('Runtime.terminateExecution'));
    await waitAtMost(stopping, INTERRUPT_MS);
  }

  /** Everything is absent from a blank page or the browser's error page, so neither may be looked at. */
  assertOpen(): void {
    if (this.page.isClosed()) throw new StepFailure('the page has closed');
    const url = this.page.url();
    if (url.startsWith('chrome-error:'))
      throw this.failedLoad ?? new StepFailure('the page could not be opened');
    if (url === 'about:blank' && !this.isPopup)
      throw new StepFailure('no page is open; a LAUNCH step must come first');
  }

  /** An error status fails unless it is expected. */
  async open(url: string, timeoutMs: number, expectStatus?: number): Promise<void> {
    if (!url.startsWith('http')) this.status = this.serverError = undefined;
    const options = { waitUntil: 'commit', timeout: timeoutMs } as const;
    // The browser would only scroll to the fragment.
    const isHere = url.includes('#') && url === this.page.url();
    const response = await this.go(
      url,
      timeoutMs,
      isHere ? this.page.reload(options) : this.page.goto(url, options),
    );
    // A move within the document gets no response of its own.
    const status = response?.status() ?? (expectStatus && this.status);
    if (expectStatus && status === undefined)
      throw new StepFailure(`${code(url)} gave no status, expected ${expectStatus}`);
    if (status !== undefined && (expectStatus ? status !== expectStatus : status >= 400)) {
      const message = `${code(url)} answered with status ${status}`;
      if (GATEWAY_STATUSES.includes(status)) throw new Unavailable(message);
      const hint = expectStatus ? `, expected ${expectStatus}` : '; if that is meant, set expectStatus';
      throw new StepFailure(message + hint);
    }
    if (expectStatus) this.serverError = undefined;
    // The root of an app often leads to its sign-in page.
    const isElsewhere = response && ![pathOf(response.url()), ''].includes(pathOf(url));
    this.redirectedTo = isElsewhere ? this.page.url() : undefined;
    await this.page.waitForLoadState('load', { timeout: timeoutMs });
  }

  /** As the browser's own buttons do. An error status fails, unless the page was reloaded and had it before. */
  async move(move: Move, timeoutMs: number): Promise<void> {
    const { status: before, serverError } = this;
    let url = this.page.url();
    if (move !== 'reload') {
      const { entries = [], currentIndex = 0 } =
        (await (await this.devtools)?.send('Page.getNavigationHistory')) ?? {};
      url = entries[currentIndex + (move === 'goBack' ? -1 : 1)]?.url ?? 'about:blank';
      if (url === 'about:blank')
        throw new StepFailure(`there is no ${move === 'goBack' ? 'earlier' : 'later'} page`);
    }
    const response = await this.go(
      url,
      timeoutMs,
      this.page[move]({ waitUntil: 'commit', timeout: timeoutMs }),
    );
    const status = response?.status() ?? 0;
    if (move === 'reload' && status === before) this.serverError = serverError;
    else if (status >= 400) {
      const message = `${code(url)} answered with status ${status}`;
      throw GATEWAY_STATUSES.includes(status) ? new Unavailable(message) : new StepFailure(message);
    }
    await this.page.waitForLoadState('load', { timeout: timeoutMs });
  }

  private go(url: string, timeoutMs: number, going: Promise<Response | null>): Promise<Response | null> {
    this.frame = this.page.mainFrame();
    this.outage = undefined;
    this.isSettled = false;
    return going.catch((error) => {
      this.leavingUntil = 0;
      if (isTimeout(error))
        throw new Unavailable(`the server of ${code(url)} did not answer within ${timeoutMs} ms`);
      throw messageOf(error).includes('net::') ? loadFailure(url, messageOf(error)) : error;
    });
  }

  private noteResponse(response: Response): void {
    const [request, status] = [response.request(), response.status()];
    if (!request.isNavigationRequest() || request.frame() !== this.page.mainFrame()) return;
    this.status = status;
    this.serverError = status >= 400 && !INVALID_INPUT.includes(status) ? status : undefined;
  }

  private noteFailure(request: Request): void {
    const reason = request.failure()?.errorText ?? '';
    if (reason.includes('ERR_ABORTED')) return;
    if (request.isNavigationRequest() && request.frame() === this.page.mainFrame())
      this.failedLoad = loadFailure(request.url(), reason);
    else if (
      reason.includes('ERR_CONNECTION_REFUSED') &&
      originOf(request.url()) === originOf(this.page.url())
    )
      this.outage = loadFailure(request.url(), reason);
  }
}

function originOf(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).origin : undefined;
}

function pathOf(url: string): string {
  return new URL(url).pathname.replace(/\/$/, '');
}
