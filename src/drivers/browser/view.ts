import type { Download, Frame, Page } from 'playwright';
import { StepFailure } from '../../core/errors.ts';
import type { Tab } from './tab.ts';
import type { Windows } from './windows.ts';

/** What one step, or one tool call, may spend. */
export interface Limits {
  timeoutMs: number;
  signal: AbortSignal;
}

/** The page as one step sees it. It follows a popup that opens or closes meanwhile. */
export interface PageView extends Limits {
  readonly tab: Tab;
  readonly page: Page;
  /** Where selectors are looked up. */
  readonly frame: Frame;
  readonly downloads: Download[];
  /** When this step last saw the number of elements change. */
  lastChange?: { elements: number; at: number };
  /** Set by a step that has done nothing to the page. */
  onlyLooks?: boolean;
  remainingMs(): number;
}

export function viewOf(windows: Windows, limits: Limits): PageView {
  const deadline = performance.now() + limits.timeoutMs;
  return {
    ...limits,
    downloads: windows.downloads,
    get tab() {
      return windows.current;
    },
    get page() {
      return windows.current.page;
    },
    get frame() {
      const { frame, page } = windows.current;
      // Everything is absent from a frame that has gone.
      if (frame.isDetached() && !page.isClosed())
        throw new StepFailure('the current frame has left the page; switch to main first');
      return frame;
    },
    remainingMs: () => Math.max(0, deadline - performance.now()),
  };
}
