import { spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright';
import { expect, inject, onTestFinished } from 'vitest';
import { installedBrowsers } from '../../../src/drivers/browser/installed.js';

const PATIENCE = { timeout: 45_000 };

/** A browser to attach to. Playwright's mouse and keyboard go through its real input pipeline. */
export async function startBrowser() {
  const child = spawn(
    process.env.PASSK_BROWSER || installedBrowsers()[0] || chromium.executablePath(),
    [
      '--headless',
      '--no-sandbox',
      '--site-per-process',
      '--disable-background-networking',
      '--remote-debugging-port=0',
      `--user-data-dir=${mkdtempSync(path.join(inject('scratch'), 'profile-'))}`,
    ],
    { detached: true },
  );
  let cdp;
  for await (const line of createInterface({ input: child.stderr })) {
    cdp = /ws:\S+/.exec(line)?.[0];
    if (cdp) break;
  }
  child.stderr.resume();
  const [context] = (await chromium.connectOverCDP(cdp)).contexts();
  let isKilled = false;
  const kill = () => {
    if (!isKilled) process.kill(-child.pid, 'SIGKILL');
    isKilled = true;
  };
  return { cdp, context, kill };
}

/** Starts `passk record`, and gives the page once it is being recorded. */
export async function record(browser, project, args) {
  const opening = browser.context.waitForEvent('page', PATIENCE);
  const ended = project.cli(['record', ...args, '--cdp', browser.cdp]);
  onTestFinished(() => ended.child.kill());
  let output = '';
  for (const stream of [ended.child.stdout, ended.child.stderr])
    stream.on('data', (text) => {
      output += text;
    });
  const shows = (text) => expect.poll(() => output, PATIENCE).toContain(text);
  const page = await opening;
  await shows('Recording to');
  await page.waitForLoadState();
  return { page, ended, shows };
}

/** A script is quicker than a person, and could act in a new popup or frame before the recorder listens there. */
export async function heardIn(context, pageOrFrame) {
  const session = await context.newCDPSession(pageOrFrame);
  await new Promise((resolve) => {
    session.on(
      'Runtime.executionContextCreated',
      ({ context }) => context.name === 'passk-recorder' && resolve(),
    );
    session.send('Runtime.enable');
  });
  await session.detach();
}

/** Chooses files as the system's dialog does. Playwright's own way makes its events in a script. */
export async function chooseFiles(page, selector, files) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setInterceptFileChooserDialog', { enabled: true });
  const opened = new Promise((resolve) => session.once('Page.fileChooserOpened', resolve));
  await page.click(selector);
  await session.send('DOM.setFileInputFiles', { files, backendNodeId: (await opened).backendNodeId });
}
