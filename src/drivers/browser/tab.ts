import type { CDPSession, Frame, Page, Request } from 'playwright';
import { waitAtMost } from '../../core/deadline.ts';
import { messageOf, StepFailure, Unavailable } from '../../core/errors.ts';
import { keepingSecrets } from '../../core/secrets/secrets.ts';
import { code } from '../../core/wording.ts';
import { isTimeout, loadFailure } from './failures.ts';
import { watchRequests } from './heal/requests.ts';

/** What a proxy answers for an app that is down. */
const GATEWAY_STATUSES = [502, 503, 504];
const INTERRUPT_MS = 5000;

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
  /** The status of the page where it is a server's error, until the case shows that it expects that. */
  serverError: number | undefined;
  private status: number | undefined;
  private failedLoad: Error | undefined;

  constructor(page: Page, onWindowOpen: () => void) {
    this.page = page;
    this.frame = page.mainFrame();
    watchRequests(page);
    page.on('crash', () => {
      this.crashed = true;
    });
    page.on('response', (response) => {
      const request = response.request();
      if (!request.isNavigationRequest() || request.frame() !== page.mainFrame()) return;
      this.status = response.status();
      this.serverError = this.status >= 500 ? this.status : undefined;
    });
    const onFailure = keepingSecrets((request: Request) => this.noteFailure(request));
    page.on('requestfailed', onFailure);
    this.devtools = page
      .context()
      .newCDPSession(page)
      .then(async (session) => {
        await session.on('Page.windowOpen', onWindowOpen).send('Page.enable');
        return session;
      })
      .catch(() => undefined);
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
    this.frame = this.page.mainFrame();
    this.outage = undefined;
    if (!url.startsWith('http')) this.status = this.serverError = undefined;
    const response = await this.page.goto(url, { waitUntil: 'commit', timeout: timeoutMs }).catch((error) => {
      if (isTimeout(error))
        throw new Unavailable(`the server of ${code(url)} did not answer within ${timeoutMs} ms`);
      throw messageOf(error).includes('net::') ? loadFailure(url, messageOf(error)) : error;
    });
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
    await this.page.waitForLoadState('load', { timeout: timeoutMs });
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
