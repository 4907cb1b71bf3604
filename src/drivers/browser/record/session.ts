import type { Browser, BrowserContext, Page } from 'playwright';
import { untilAborted, waitAtMost } from '../../../core/deadline.ts';
import { messageOf } from '../../../core/errors.ts';
import type { Teardown } from '../../../core/teardown.ts';
import type { CaseBrowserConfig } from '../config.ts';
import { loadFailure } from '../failures.ts';
import { type LaunchOptions, launch } from '../launch.ts';
import { readStorageState } from '../storage.ts';
import { openMirror } from './mirror.ts';
import { attach, type Brand, headedProgram, launchHeaded } from './open.ts';
import { Recorder, type RecorderEvents } from './recorder.ts';

const CLOSE_MS = 5000;

export interface RecordingOptions {
  brand: Brand | undefined;
  cdp: string | undefined;
  launch: LaunchOptions;
  settings: Pick<CaseBrowserConfig, 'viewport' | 'storageState'>;
}

export interface Recording {
  recorder: Recorder;
  open(url: string): Promise<void>;
  /** Settles when the last window has closed or crashed. */
  ended: Promise<void>;
}

/** Opens the window that the person works in, and the mirror. */
export async function startRecording(
  options: RecordingOptions,
  events: RecorderEvents,
  teardown: Teardown,
  stop: AbortSignal,
): Promise<Recording> {
  // The size that replay has, since a page may lay itself out by it.
  const { viewport = { width: 1280, height: 720 }, storageState } = options.settings;
  const closedLater = (browser: Browser): Browser => {
    teardown.add(() => waitAtMost(browser.close(), CLOSE_MS));
    return browser;
  };
  let context: BrowserContext;
  if (options.cdp) {
    const [browser, own] = await attach(options.cdp, options.launch);
    closedLater(browser);
    // Playwright would otherwise dismiss the dialogs of every other tab.
    context = own.on('dialog', () => {});
  } else {
    const program = headedProgram(options.brand, options.launch);
    const browser = closedLater(await launchHeaded(program, options.launch));
    context = await browser.newContext({
      viewport,
      storageState: storageState && readStorageState(storageState),
    });
  }
  const recorder = new Recorder(await openMirror(closedLater(await launch(options.launch))), events);
  const first = await context.newPage();
  await first.setViewportSize(viewport);

  let end = (): void => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });
  const watch = (page: Page): Promise<void> => {
    page.on('close', () => recorder.hasOpenWindow || end());
    page.on('crash', () => {
      events.warn('the page crashed');
      end();
    });
    return recorder.watch(page);
  };
  await watch(first);
  context.on('close', () => end());
  context.on('page', (page) => {
    // In an attached browser, don't record the person's other tabs.
    if (page.url() !== '' && (!options.cdp || recorder.awaitsPopup)) watch(page).catch(() => {});
  });
  const open = async (url: string): Promise<void> => {
    const going = first.goto(url, { waitUntil: 'commit', timeout: options.launch.timeoutMs });
    const failed = (error: unknown) => Promise.reject(loadFailure(url, messageOf(error)));
    await untilAborted(going.catch(failed), stop);
  };
  return { recorder, open, ended };
}
