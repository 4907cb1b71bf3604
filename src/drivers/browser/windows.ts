import type { BrowserContext, CDPSession, Download, Page } from 'playwright';
import { waitAtMost } from '../../core/deadline.ts';
import { keepingSecrets } from '../../core/secrets/secrets.ts';
import { Tab } from './tab.ts';

/** A trial's windows. Steps work in the newest one that is still open. */
export class Windows {
  /** Downloads that have started, and that no step has taken yet. */
  readonly downloads: Download[] = [];
  private readonly context: BrowserContext;
  private tabs: Tab[] = [];
  /** Settles when the popup that a page has asked for is there. */
  private awaited: Promise<void> | undefined;
  private arrived: () => void = () => {};

  constructor(context: BrowserContext) {
    this.context = context;
    // Events come through the connection that all trials share.
    const onPage = keepingSecrets((page: Page) => this.add(page));
    context.on('page', onPage);
  }

  /** If all windows are closed, the first one, which then reports that it is closed. */
  get current(): Tab {
    return this.tabs.findLast(({ page }) => !page.isClosed()) ?? (this.tabs[0] as Tab);
  }

  get openCount(): number {
    return this.tabs.filter(({ page }) => !page.isClosed()).length;
  }

  async sessions(): Promise<CDPSession[]> {
    const open = this.tabs.filter(({ page }) => !page.isClosed());
    return (await Promise.all(open.map(({ devtools }) => devtools))).filter((each) => each !== undefined);
  }

  /** Starts over with one blank window. */
  async openFirst(): Promise<void> {
    const page = await this.context.newPage();
    this.tabs = this.tabs.filter((tab) => tab.page === page);
    this.current.isPopup = false;
    await this.current.devtools;
  }

  /** A popup is announced only once its server answers, and till then a step would look at its opener. */
  async settle(timeoutMs: number): Promise<void> {
    if (this.awaited) await waitAtMost(this.awaited, timeoutMs);
    this.awaited = undefined;
    if (this.current.isPopup) await waitAtMost(this.current.devtools, timeoutMs);
    await this.current.arrive(timeoutMs);
  }

  async closeAll(): Promise<void> {
    this.arrived();
    await Promise.all(this.context.pages().map((page) => page.close()));
  }

  private add(page: Page): void {
    page.on('download', (download) => this.downloads.push(download));
    // A new window that turns out to be a download stays behind with no document.
    if (page.url() === '') return;
    const tab = new Tab(page, () => {
      this.awaited = new Promise((resolve) => {
        this.arrived = resolve;
      });
    });
    this.tabs.push(tab);
    page.on('download', () => this.arrived());
    this.arrived();
  }
}
