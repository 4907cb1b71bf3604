import type { Browser, BrowserContext, ViewportSize } from 'playwright';
import { waitAtMost, withDeadline } from '../../core/deadline.ts';
import { messageOf, StepFailure, Unavailable } from '../../core/errors.ts';
import type { CaseBrowserConfig } from './config.ts';
import { explain } from './failures.ts';
import type { SharedBrowser } from './shared.ts';
import { NO_STORAGE, readStorageState, type StorageState } from './storage.ts';
import { type StepLabel, Trace, type TraceOptions, type TraceOutput } from './trace/trace.ts';
import { type Limits, type PageView, viewOf } from './view.ts';
import { withPageTimeout } from './wait.ts';
import { Windows } from './windows.ts';

const PROBE_MS = 15_000;
const CLOSE_MS = 5000;
/** Playwright's error for a click or a key press that worked, and closed its own window. */
const CLOSED_BY_ACTION =
  /^keyboard\.press: .*has been closed|has been closed.*(performing \w+ action|elementHandle\.press)/s;

export interface SessionOptions {
  /** Undefined where the trial is not traced. */
  trace: TraceOptions | undefined;
  startTimeoutMs: number;
  settings: CaseBrowserConfig;
}

interface Started {
  browser: Browser;
  context: BrowserContext;
  windows: Windows;
  trace: Trace | undefined;
}

/** One trial's part of the browser: its own context, page and trace. */
export class BrowserSession {
  private readonly shared: SharedBrowser;
  private readonly options: SessionOptions;
  private starting: Promise<Started> | undefined;
  private started: Started | undefined;
  private isClosed = false;
  showsSecret = false;
  private step: StepLabel | undefined;

  constructor(shared: SharedBrowser, options: SessionOptions) {
    this.shared = shared;
    this.options = options;
  }

  /** Undefined where the trial is not traced, or has no browser. */
  get trace(): Trace | undefined {
    return this.started?.trace;
  }

  /** What is done in the browser from here on is grouped under this step in the trace. */
  enter(step: StepLabel): void {
    this.step = step;
  }

  /** For a secret that was not known when the trace began. */
  disableScreenshots(): void {
    this.showsSecret = true;
  }

  resize(size: ViewportSize, limits: Limits): Promise<void> {
    return this.guarded('resizing the window', limits.timeoutMs, ({ windows }) =>
      withPageTimeout(limits, windows.current.page.setViewportSize(size)),
    );
  }

  /** As if the browser were closed and started again. The context stays, since the trace belongs to it. */
  startOver({ timeoutMs }: Limits): Promise<void> {
    return this.guarded('closing the browser', timeoutMs, async ({ context, windows }) => {
      await windows.closeAll();
      await context.setStorageState(this.storageState() ?? NO_STORAGE);
      await windows.openFirst();
    });
  }

  open(url: string, { timeoutMs }: Limits, expectStatus?: number): Promise<void> {
    return this.guarded('loading the page', timeoutMs, async ({ windows }) => {
      if (windows.openCount === 0) await windows.openFirst();
      const tab = windows.current;
      await tab.open(url, timeoutMs, expectStatus);
      tab.assertOpen();
    });
  }

  /**
   * Works on the open page. It throws a StepFailure where the page did wrong, and Unavailable where the browser
   * or the server is down. `subject` names the work in messages, as in "the click on X".
   */
  use<Value>(subject: string, limits: Limits, work: (view: PageView) => Promise<Value>): Promise<Value> {
    return this.guarded(subject, limits.timeoutMs, async ({ windows }) => {
      const view = viewOf(windows, limits);
      const { tab } = view;
      tab.assertOpen();
      const value = await work(view).catch((error) => {
        if (tab.isPopup && windows.openCount > 0 && CLOSED_BY_ACTION.test(messageOf(error)))
          return undefined as Value;
        throw error;
      });
      // A click may have led to a server that is down, or closed its own window.
      if (!tab.page.isClosed()) tab.assertOpen();
      return value;
    });
  }

  /** Ends the session, with its trace saved as given or else dropped. Says whether one was saved. */
  async close(output?: TraceOutput): Promise<boolean> {
    if (!this.started) return false;
    const { context, windows, trace } = this.started;
    this.isClosed = true;
    try {
      if (!output || !trace) return false;
      await trace.save(output, windows.current.page, this.showsSecret);
      return true;
    } finally {
      await waitAtMost(context.close(), CLOSE_MS);
    }
  }

  /** Opens the context and its first page, once. */
  start(): Promise<Started> {
    this.starting ??= this.shared.get().then(async (browser) => {
      const { startTimeoutMs } = this.options;
      const late = (): Error => new Error(`it took over ${startTimeoutMs} ms (startTimeoutMs)`);
      this.started = await withDeadline(this.createIn(browser), startTimeoutMs, late).catch((error) => {
        this.shared.retire(browser);
        throw new Unavailable('the browser could not open a page', { evidence: messageOf(error) });
      });
      return this.started;
    });
    return this.starting;
  }

  private storageState(): StorageState | undefined {
    const file = this.options.settings.storageState;
    return file === undefined ? undefined : readStorageState(file);
  }

  private async createIn(browser: Browser): Promise<Started> {
    const { viewport, dialogs } = this.options.settings;
    const storageState = this.storageState();
    if (storageState) this.disableScreenshots();
    const context = await browser.newContext({ viewport, storageState });
    context.on('dialog', (dialog) => {
      // Dismissing "Leave this page?" would cancel the case's own navigation.
      const isAccepted = dialogs !== 'dismiss' || dialog.type() === 'beforeunload';
      (isAccepted ? dialog.accept(dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
    });
    const trace = this.options.trace && (await Trace.start(context, this.options.trace));
    const windows = new Windows(context);
    await windows.openFirst();
    return { browser, context, trace, windows };
  }

  private async guarded<Value>(
    subject: string,
    timeoutMs: number,
    work: (started: Started) => Promise<Value>,
  ): Promise<Value> {
    const started = await this.start();
    const { windows, trace } = started;
    try {
      await trace?.group(this.step);
      await windows.settle(timeoutMs);
      return await work(started);
    } catch (error) {
      const tab = windows.current;
      if (await this.isDead(started)) throw new Unavailable('the browser died during the trial');
      if (tab.crashed) throw new Unavailable("the browser's page crashed");
      const isExplained = error instanceof StepFailure || error instanceof Unavailable;
      const failure = tab.outage ?? (isExplained ? error : explain(error, subject, timeoutMs));
      await trace?.note(failure.message);
      throw failure;
    }
  }

  /** Probes the browser, since the disconnect event can come after the error that it caused. */
  private async isDead({ browser, context }: Started): Promise<boolean> {
    try {
      await withDeadline(context.cookies(), PROBE_MS, () => new Error('no answer'));
      return false;
    } catch {
      // Work that outlived its trial finds the context gone, and the browser is not to blame.
      if (!this.isClosed) this.shared.retire(browser);
      return true;
    }
  }
}
