import { spawn } from 'node:child_process';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright';
import { onTestFinished } from 'vitest';
import { installedBrowsers } from '../../src/drivers/browser/installed.js';
import { DIST } from './project.js';

/** A page that shows the trace in the viewer that dist/ carries, until the test ends. */
export async function openViewer(zip) {
  const viewer = spawn(
    process.execPath,
    [path.join(DIST, 'playwright/cli.js'), 'show-trace', '--host', '127.0.0.1', '--port', '0', zip],
    // Keeps the viewer from opening a tab in the developer's own browser.
    { env: { ...process.env, PWTEST_UNDER_TEST: '1' } },
  );
  onTestFinished(() => viewer.kill());
  let url;
  for await (const line of createInterface({ input: viewer.stdout })) {
    url = /http:\S+/.exec(line)?.[0];
    if (url) break;
  }
  const browser = await chromium.launch({
    executablePath: process.env.PASSK_BROWSER || installedBrowsers()[0],
  });
  onTestFinished(() => browser.close());
  // The viewer shows the line under the mouse. In a list that scrolls after a click, that is another line.
  const page = await browser.newPage({ viewport: { width: 1280, height: 2000 } });
  page.setDefaultTimeout(90_000);
  await page.goto(url);
  return page;
}
