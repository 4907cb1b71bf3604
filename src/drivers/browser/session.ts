import { unescape as percentDecoded } from 'node:querystring';
import type { Browser, BrowserContext, ViewportSize } from 'playwright';
import { waitAtMost, withDeadline } from '../../core/deadline.ts';
import { messageOf, StepFailure, Unavailable } from '../../core/errors.ts';
import { credentialsOfMessage, maskHeader } from '../../core/http/credentials.ts';
import type { Jar } from '../../core/http/exchange.ts';
import { isOrdinary } from '../../core/secrets/credentials.ts';
import { redact, registerTrialSecret } from '../../core/secrets/secrets.ts';
import { code } from '../../core/wording.ts';
import type { CaseBrowserConfig } from './config.ts';
import { explain } from './failures.ts';
import type { TrafficRules } from './interceptor.ts';
import { settle } from './page/settle.ts';
import type { SharedBrowser } from './shared.ts';
import { asSecret, NO_STORAGE, readStorageState, type StorageState } from './storage.ts';
import { type StepLabel, Trace, type TraceOptions, type TraceOutput } from './trace/trace.ts';
import { untraced } from './trace/untraced.ts';
import { type Limits, type PageView, viewOf } from './view.ts';
import { withPageTimeout } from './wait.ts';
import { Windows } from './windows.ts';

const PROBE_MS = 15_000;
const CLOSE_MS = 5000;
const MAX_PICTURES = 20;
/** A shorter value of a header is a setting, unless its name says otherwise. */
const SHORTEST_TOKEN = 12;
/** Playwright's error for a click or a key press that worked, and closed its own window. */
const CLOSED_BY_ACTION =
  /^keyboard\.press: .*has been closed|has been closed.*(performing \w+ action|elementHandle\.press)/s;

export interface SessionOptions {
  /** Undefined where the trial is not traced. */
  trace: TraceOptions | undefined;
  startTimeoutMs: number;
  settings: CaseBrowserConfig;
}

export interface Picture {
  name: string;
  png: Buffer;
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
  /** Saved only at the trial's end, when it is known whether they may show a secret. */
  readonly pictures: Picture[] = [];
  picturesTaken = 0;
  /** What `browser.session` left. Set it before the start. */
  signedIn: StorageState | undefined;
  private step: StepLabel | undefined;
  private readonly rules: TrafficRules = {
    headers: new Map(),
    downloadsPdf: false,
    sessions: async () => this.started?.windows.sessions() ?? [],
  };

  constructor(shared: SharedBrowser, options: SessionOptions) {
    this.shared = shared;
    this.options = options;
  }

  /** Undefined where the trial is not traced, or has no browser. */
  get trace(): Trace | undefined {
    return this.started?.trace;
  }

  /** What is done in the browser from here on is grouped under this step in the trace. */
  enter(step: Omit<StepLabel, 'failures'>): void {
    this.step = { ...step, failures: [] };
  }

  /** The same for something that happened outside the browser, which is shown in the trace at once. */
  async note(step: Omit<StepLabel, 'failures'>): Promise<void> {
    this.enter(step);
    await this.trace?.group(this.step);
  }

  /** Marks the step that is running as failed in the trace. */
  markFailed(message: string): void {
    this.step?.failures.push(message);
  }

  keepPicture(picture: Picture): void {
    if (++this.picturesTaken <= MAX_PICTURES) this.pictures.push(picture);
  }

  /** For a secret that was not known when the trace began. */
  disableScreenshots(): void {
    this.showsSecret = true;
  }

  /** Adds headers to the requests to this URL's origin and no other, in pages that load afterwards. */
  async addHeaders(url: string, headers: Record<string, string>): Promise<void> {
    const { origin } = new URL(url);
    const lines = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value.trim()] as const);
    const unsafe = lines.find(([, value]) => /\p{Cc}/u.test(value));
    if (unsafe) throw new StepFailure(`the header ${code(unsafe[0])} cannot hold a control character`);
    this.rules.headers.set(origin, { ...this.rules.headers.get(origin), ...Object.fromEntries(lines) });
    await this.applyRules();
  }

  /** The same for headers that a case gives, which may be credentials under any name. */
  addPrivateHeaders(url: string, headers: Record<string, string>): Promise<void> {
    for (const [name, value] of Object.entries(headers)) {
      // The token of "Bearer TOKEN".
      const token = value.trim().replace(/^\w+ +(?=\S+$)/, '');
      const isNamedSo = maskHeader([name, value]) !== value;
      if (
        isNamedSo
          ? token.length >= SHORTEST_TOKEN || !isOrdinary(token)
          : token.length >= SHORTEST_TOKEN && !isOrdinary(token)
      )
        registerTrialSecret(token);
      if (redact(value) !== value) this.disableScreenshots();
    }
    return this.addHeaders(url, headers);
  }

  /** While this is on, a PDF that a page goes to is downloaded, and not shown. */
  async downloadPdfs(isOn: boolean): Promise<void> {
    this.rules.downloadsPdf = isOn;
    if (isOn) await this.applyRules();
  }

  private async applyRules(): Promise<void> {
    const { browser } = await this.start();
    await this.shared.interceptorOf(browser).apply(this.rules);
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
      if (!view.onlyLooks) tab.isSettled = false;
      // A click may have led to a server that is down, or closed its own window.
      if (!tab.page.isClosed()) tab.assertOpen();
      return value;
    });
  }

  /** The cookies for a request of the case's own, once the page has done what the last action started. */
  jar(limits: Limits, credentials: (values: string[]) => void): Promise<Jar> {
    return this.guarded('reading the cookies', limits.timeoutMs, async ({ context, windows }) => {
      await settle(viewOf(windows, limits));
      return (await import('./cookies.ts')).jarOf(context, this.rules.headers, credentials);
    });
  }

  /** The cookies and storage, once the page has done what the last action started. */
  currentStorage(limits: Limits): Promise<StorageState> {
    return this.guarded('saving the session', limits.timeoutMs, async ({ context, windows }) => {
      await settle(viewOf(windows, limits));
      const state = asSecret(await withPageTimeout(limits, context.storageState({ indexedDB: true })));
      if (state.cookies.length + state.origins.length > 0) return state;
      throw new StepFailure('the steps left no cookie and no storage; sessionStorage is not kept');
    });
  }

  /** The session cookies that it has now, as they are sent and as a page would show them. */
  async credentials(): Promise<string[]> {
    if (!this.started) return [];
    const { context } = this.started;
    const asking = untraced(context, () => context.cookies());
    const cookies = await withDeadline(asking, CLOSE_MS, () => new Error('no answer')).catch(() => []);
    const headers = cookies.map(({ name, value }) => ['cookie', `${name}=${value}`] as const);
    return credentialsOfMessage({ headers }).flatMap((value) => [value, percentDecoded(value)]);
  }

  /** Ends the session, with its trace saved as given or else dropped. Says whether one was saved. */
  async close(output?: TraceOutput): Promise<boolean> {
    if (!this.started) return false;
    const { browser, context, windows, trace } = this.started;
    this.isClosed = true;
    try {
      if (!output || !trace) return false;
      this.showsSecret = await trace.save(output, windows.current.page, this.showsSecret);
      return true;
    } finally {
      await waitAtMost(context.close(), CLOSE_MS);
      this.shared.interceptorOf(browser).forget(this.rules);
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
    if (this.signedIn) return asSecret(this.signedIn);
    const file = this.options.settings.storageState;
    return file === undefined ? undefined : readStorageState(file);
  }

  private async createIn(browser: Browser): Promise<Started> {
    const { viewport, dialogs, device, locale, timezoneId, colorScheme, ignoreHTTPSErrors } =
      this.options.settings;
    const storageState = this.storageState();
    if (storageState) this.disableScreenshots();
    const emulated = device ? (await import('./devices.ts')).deviceOptions(device) : {};
    const context = await browser.newContext({
      ...emulated,
      viewport: viewport ?? emulated.viewport,
      locale,
      timezoneId,
      colorScheme,
      ignoreHTTPSErrors,
      storageState,
    });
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
      throw tab.outage ?? (isExplained ? error : explain(error, subject, timeoutMs));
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
