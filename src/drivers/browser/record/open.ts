import { existsSync } from 'node:fs';
import { type Browser, type BrowserContext, chromium } from 'playwright';
import { messageOf, Unavailable } from '../../../core/errors.ts';
import { code } from '../../../core/wording.ts';
import { installedBrowsers } from '../installed.js';
import { chosenBrowser, type LaunchOptions, startChromium, withoutArguments } from '../launch.ts';

const BRANDS = {
  chrome: { title: 'Chrome', program: /(google.)?chrome(-stable|\.exe)?$/i },
  edge: { title: 'Edge', program: /edge(-stable|\.exe)?$/i },
  chromium: { title: 'Chromium', program: /chromium(-browser|.Application.chrome\.exe)?$/i },
};
export type Brand = keyof typeof BRANDS;

const hasWindow = (program: string): boolean => !/headless.shell/i.test(program);

/** A browser with a window: the brand asked for, else the one that runs use, else any. */
export function headedProgram(brand: Brand | undefined, options: LaunchOptions): string {
  const installed = [...installedBrowsers(), ...[chromium.executablePath()].filter(existsSync)];
  const brandOf = (program: string): string | undefined =>
    program === chromium.executablePath()
      ? 'chromium'
      : (['chromium', 'edge', 'chrome'] as const).find((name) => BRANDS[name].program.test(program));
  const fitting = brand
    ? installed.filter((one) => brandOf(one) === brand)
    : [chosenBrowser(options) ?? [], installed].flat();
  const program = fitting.find(hasWindow);
  if (!program)
    throw new Unavailable(
      `${brand ? `${BRANDS[brand].title} was not found; install it` : 'no browser with a window was found; install Chrome, Edge or Chromium'}, or set PASSK_BROWSER to its path${brand ? ' and leave out --browser' : ''}`,
    );
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Unavailable(
      'there is no display to open a browser on; record on a desktop, or attach to a browser elsewhere with --cdp URL',
    );
  return program;
}

export function launchHeaded(executablePath: string, { timeoutMs }: LaunchOptions): Promise<Browser> {
  return startChromium(executablePath, timeoutMs, false).catch((error) => {
    const message = `the browser ${code(executablePath)} would not start; check that it opens on this display`;
    throw new Unavailable(message, { evidence: withoutArguments(messageOf(error)) });
  });
}

/** The browser's own profile, with whatever it is signed in to. */
export async function attach(url: string, { timeoutMs }: LaunchOptions): Promise<[Browser, BrowserContext]> {
  const browser = await chromium.connectOverCDP(url, { timeout: timeoutMs }).catch(() => {
    throw new Unavailable(
      `no browser answers at ${code(url)}; start one with --remote-debugging-port and --user-data-dir`,
    );
  });
  return [browser, browser.contexts()[0] ?? (await browser.newContext())];
}
