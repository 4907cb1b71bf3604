import { StepFailure, Unavailable } from '../../../core/errors.ts';
import { absoluteUrl } from '../../../core/http/url.ts';
import { clip, code } from '../../../core/wording.ts';
import type { BrowserSession } from '../session.ts';
import type { Limits, PageView } from '../view.ts';
import { until } from '../wait.ts';

const BLANK = 'about:blank';
const SHOWN_CHARACTERS = 2000;
/** An outage of a server names its address, and one of the browser does not. */
const ADDRESS = /`(https?:\/\/[^/`]+)/;

export type PageInfo = { url: string; title: string };

/** Lets an agent use the trial's page: one call at a time, and only http and https URLs. */
export class AgentBrowser {
  private readonly session: BrowserSession;
  private readonly baseUrl: string | undefined;
  private readonly gatewayPort: string;
  /** The servers under test: baseUrl's, and any that has shown a page. */
  private readonly origins = new Set<string>();
  private lastUrl = BLANK;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(session: BrowserSession, baseUrl: string | undefined, gatewayUrl: string) {
    this.session = session;
    this.baseUrl = baseUrl;
    this.gatewayPort = new URL(gatewayUrl).port;
    if (baseUrl && URL.canParse(baseUrl)) this.origins.add(new URL(baseUrl).origin);
  }

  /** Runs after all earlier work. Throws a StepFailure for errors that the agent can fix. */
  enqueue<Value>(limits: Limits, work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(async () => {
      limits.signal.throwIfAborted();
      // A step may have moved the page since the last call. If none is open, the work itself says so.
      await this.session.use('the page', limits, async ({ page }) => this.note(page.url())).catch(() => {});
      return work().catch((error) => this.recover(error, limits));
    });
    this.queue = done.catch(() => {});
    return done;
  }

  async navigate(written: string, limits: Limits): Promise<void> {
    const base = this.baseUrl ?? (this.lastUrl === BLANK ? undefined : new URL('.', this.lastUrl).href);
    const { protocol, port, href } = new URL(absoluteUrl(written.trim(), base));
    if (!/^https?:$/.test(protocol)) throw new StepFailure(`${code(written)} is not an http or https URL`);
    // By port alone, since loopback has many names.
    if (port === this.gatewayPort) throw new StepFailure('the tool gateway is not a page to open');
    await this.session.open(href, limits);
  }

  back(limits: Limits): Promise<void> {
    return this.session.use('going back', limits, async ({ page, timeoutMs: timeout }) => {
      await page.goBack({ timeout });
      if (page.url() !== BLANK) return;
      await page.goForward({ timeout });
      throw new StepFailure('there is no earlier page');
    });
  }

  /** The URL and title, once the page that the last action opened has loaded. */
  pageInfo(limits: Limits): Promise<PageInfo> {
    return this.session.use('loading the page', limits, async (view: PageView) => {
      const { page, timeoutMs: timeout } = view;
      await page.waitForLoadState('domcontentloaded', { timeout });
      const title = await until(view, async () => ({ found: await page.title() }));
      this.note(page.url());
      return { url: clip(page.url(), SHOWN_CHARACTERS), title: clip(title, SHOWN_CHARACTERS) };
    });
  }

  private note(url: string): void {
    this.lastUrl = url;
    this.origins.add(new URL(url).origin);
  }

  /** A dead address is the agent's error. If it counted as an outage, the trial would not be scored. */
  private async recover(error: unknown, limits: Limits): Promise<never> {
    if (!(error instanceof Unavailable)) throw error;
    const [, address = ''] = ADDRESS.exec(error.message) ?? [];
    if (!URL.canParse(address) || this.origins.has(new URL(address).origin)) throw error;
    const reopen = (): Promise<void> => this.session.open(this.lastUrl, limits);
    // The browser's own error page may still be loading, and cut the first try short.
    await reopen()
      .catch(reopen)
      .catch((again) => {
        if (!(again instanceof StepFailure)) throw again;
      });
    throw new StepFailure(
      this.lastUrl === BLANK ? error.message : `${error.message}; ${code(this.lastUrl)} was opened again`,
    );
  }
}
