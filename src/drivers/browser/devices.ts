import { type BrowserContextOptions, devices } from 'playwright';

export const DEVICE_NAMES = Object.keys(devices);

/** The screen, user agent and touch of one of Playwright's devices. The engine stays Chromium. */
export function deviceOptions(name: string): BrowserContextOptions {
  const { defaultBrowserType, ...options } = devices[name] ?? {};
  return options;
}
