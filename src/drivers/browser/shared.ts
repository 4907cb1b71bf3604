import type { Browser } from 'playwright';
import { waitAtMost } from '../../core/deadline.ts';
import { Unavailable } from '../../core/errors.ts';
import { Interceptor } from './interceptor.ts';
import type { LaunchOptions } from './launch.ts';

const CLOSE_MS = 5000;

/** The one browser of a run. Playwright is loaded when it is first asked for. */
export class SharedBrowser {
  private readonly options: LaunchOptions;
  private readonly launched: Browser[] = [];
  private readonly interceptors = new Map<Browser, Interceptor>();
  private live: Browser | undefined;
  private current: Promise<Browser> | undefined;

  constructor(options: LaunchOptions) {
    this.options = options;
  }

  get(): Promise<Browser> {
    this.current ??= this.launch();
    return this.current;
  }

  interceptorOf(browser: Browser): Interceptor {
    const interceptor = this.interceptors.get(browser) ?? new Interceptor(browser);
    this.interceptors.set(browser, interceptor);
    return interceptor;
  }

  /** The next trial gets a new browser. Several trials may report the same crash. */
  retire(browser: Browser): void {
    if (browser !== this.live) return;
    this.live = undefined;
    this.current = undefined;
  }

  async close(): Promise<void> {
    await this.current?.catch(() => {});
    await waitAtMost(Promise.allSettled(this.launched.map((browser) => browser.close())), CLOSE_MS);
  }

  private async launch(): Promise<Browser> {
    try {
      const browser = await (await import('./launch.ts')).launch(this.options);
      this.launched.push(browser);
      this.live = browser;
      return browser.on('disconnected', () => this.retire(browser));
    } catch (error) {
      // A permanent failure is cached, so that later trials do not wait for it again.
      if (!(error instanceof Unavailable) || error.retry) this.current = undefined;
      throw error;
    }
  }
}
