import { StepFailure, Unavailable } from '../../../core/errors.ts';
import { absoluteUrl } from '../../../core/http/url.ts';
import { clip, code } from '../../../core/wording.ts';
import type { BrowserSession } from '../session.ts';
import type { Limits, View } from '../view.ts';
import { until } from '../wait.ts';

const BLANK = 'about:blank';
const SHOWN_CHARACTERS = 2000;
/** An outage of a server names its address, and one of the browser does not. */
const ADDRESS = /`(https?:\/\/[^/`]+)/;

export type Whereabouts = { url: string; title: string };

/** The trial's page in an agent's hands: one call at a time, and only on the web. */
export class Driver {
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

  /** Runs after all earlier work. It throws a StepFailure for what the agent can put right. */
  inTurn<Value>(limits: Limits, work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(async () => {
      limits.signal.throwIfAborted();
      // A step may have moved the page since the last call. If none is open, the work itself says so.
      await this.session.use('the page', limits, async ({ page }) => this.note(page.url())).catch(() => {});
      return work().catch((error) => this.comeBack(error, limits));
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

  /** Where the page is, once what the last action began to load can be read. */
  whereabouts(limits: Limits): Promise<Whereabouts> {
    return this.session.use('loading the page', limits, async (view: View) => {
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

  /** An address that leads nowhere is the agent's own mistake. Were it an outage, the trial would go unscored. */
  private async comeBack(error: unknown, limits: Limits): Promise<never> {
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
