import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, selectors } from 'playwright';
import { messageOf, Unavailable } from '../../core/errors.ts';
import { resolveFrom } from '../../core/files.ts';
import { childEnvironment } from '../../core/process/child.ts';
import { code } from '../../core/wording.ts';
import { installedBrowsers, onPath } from './installed.js';
import { PROBES, probeEngine } from './selectors/probes.ts';

const registering = selectors.register(PROBES, probeEngine, { contentScript: true });

export interface LaunchOptions {
  executablePath: string | undefined;
  /** Where a relative `executablePath` starts. */
  folder: string;
  timeoutMs: number;
}

/** The chosen browser and no other; with none chosen, the first that starts. */
export async function launch(options: LaunchOptions): Promise<Browser> {
  const chosen = chosenBrowser(options);
  const ownChromium = [chromium.executablePath()].filter(existsSync);
  // With no path, Playwright starts the headless shell that it installed.
  const candidates = chosen ? [chosen] : [...installedBrowsers(), undefined, ...ownChromium];
  const reasons: string[] = [];
  let retry = false;
  for (const executablePath of candidates) {
    try {
      return await startChromium(executablePath, options.timeoutMs);
    } catch (error) {
      if (messageOf(error).includes("Executable doesn't exist")) continue;
      retry ||= (error as Error).name === 'TimeoutError';
      reasons.push(`${executablePath ?? "Playwright's browser"}: ${withoutArguments(messageOf(error))}`);
    }
  }
  const evidence = reasons.join('\n\n') || undefined;
  if (chosen) throw new Unavailable(`the browser ${code(chosen)} would not start`, { retry, evidence });
  const install = `node "${fileURLToPath(new URL('../playwright/cli.js', import.meta.url))}" install --with-deps --only-shell chromium`;
  throw new Unavailable(
    `no browser ${evidence ? 'would start' : 'was found'}; run ${code(install, 1000)}, or set PASSK_BROWSER to a Chrome, Chromium or Edge`,
    { retry, evidence },
  );
}

/** passk handles signals itself, so that it can still write its reports or its recording. */
export async function startChromium(
  executablePath: string | undefined,
  timeout: number,
  headless = true,
): Promise<Browser> {
  await registering;
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  // A window that opens at the default viewport's size need not be resized and drawn again.
  const args = headless ? ['--window-size=1280,720'] : [];
  return chromium.launch({ executablePath, timeout, headless, args, env: childEnvironment(), ...signals });
}

export function chosenBrowser({ executablePath, folder }: LaunchOptions): string | undefined {
  const [setting, written, from] = process.env.PASSK_BROWSER
    ? ['PASSK_BROWSER', process.env.PASSK_BROWSER, process.cwd()]
    : ['browser.executablePath', executablePath, folder];
  if (!written) return undefined;
  const found = [resolveFrom(from, written)].find(existsSync) ?? onPath(written);
  if (found) return found;
  throw new Unavailable(`${setting} is ${code(written)}, and there is no such program`, { retry: false });
}

/** Drops the command line, which would push the browser's own error out of the report. */
export function withoutArguments(log: string): string {
  return log.replace(/^.*<launching>.*\n?/gm, '');
}
