import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { installedBrowsers } from '../../../src/drivers/browser/installed.js';
import { freePort } from '../../support/ports.js';
import { descendantsOf, expectGone, expectKept } from '../robustness/support.js';
import { briefly, check, click, launch, serve, webProject } from './site.js';

const REAL = process.env.PASSK_BROWSER || installedBrowsers()[0];
/** These wrap a browser of the machine in a shell script. */
const wrapping = test.skipIf(process.platform === 'win32' || !REAL);
const QUICK = [launch('/'), check('h1')];

let site;
let killBrowser;
beforeAll(async () => {
  const stopped = { url: `http://127.0.0.1:${await freePort()}` };
  site = await serve({
    '/': `<h1>Shop</h1><a href="${stopped.url}/away">Away</a>`,
    '/down': (_, response) => response.writeHead(503).end('Down'),
    '/broken': (_, response) => response.writeHead(500).end('Oops'),
    '/silent': () => {},
    '/doomed': '<h1>Shop</h1><script>setTimeout(() => fetch("/kill"), 200)</script>',
    '/kill': () => killBrowser(),
  });
  site.stopped = stopped.url;
});
afterAll(() => site.close());

/** A project whose browser is a script that notes its process id and arguments, then becomes the real one. */
function watchedProject(cases, config) {
  const project = webProject(site, cases, { browser: { executablePath: 'bin/browser' }, ...config });
  project.write({ 'bin/browser': `#!/bin/sh\necho "$$ $*" >> "$0.log"\nexec "${REAL}" "$@"\n` });
  chmodSync(project.path('bin/browser'), 0o755);
  return Object.assign(project, { launches: () => project.read('bin/browser.log').trim().split('\n') });
}

wrapping('a server that is down errors the trial, and one browser serves the whole run', async () => {
  const cases = {
    refused: [launch(site.stopped), check('h1', 'HIDDEN')],
    'by a link': [launch('/'), click('a'), check('h1', 'HIDDEN')],
    'behind a proxy': [launch('/down')],
    silent: [briefly(launch('/silent'))],
    broken: [launch('/broken')],
  };
  const project = watchedProject(
    Object.entries(cases).map(([name, steps]) => ({ name, steps })),
    { errorRetries: 0 },
  );
  const { trials, failures } = await project.run([], { PASSK_BROWSER: '' });
  expect(Object.fromEntries(trials.map(({ variant, outcome }) => [variant, outcome]))).toEqual({
    refused: 'errored',
    'by a link': 'errored',
    'behind a proxy': 'errored',
    silent: 'errored',
    broken: 'failed',
  });
  expect(failures['by a link']).toEqual([expect.stringMatching(/away.*ERR_CONNECTION_REFUSED/)]);
  expect(project.launches()).toEqual([expect.stringContaining('--disable-background-networking')]);
});

wrapping('a browser that dies errors its trial, and the next trial gets a new one', async () => {
  const project = watchedProject(
    [
      { name: 'doomed', steps: [launch('/doomed'), check('h1', 'HIDDEN')] },
      { name: 'next', steps: QUICK },
    ],
    { errorRetries: 0 },
  );
  const mains = () => project.launches().map((line) => Number.parseInt(line, 10));
  let helpers;
  // The main process alone, as the kernel does when memory runs out.
  killBrowser = () => {
    helpers = descendantsOf(mains()[0]);
    // A distribution may start it through a script.
    const isHelper = (pid) =>
      `${spawnSync('ps', ['-ww', '-o', 'args=', '-p', pid]).stdout}`.includes('--type=');
    const chain = [mains()[0], ...helpers];
    process.kill(chain[chain.findIndex(isHelper) - 1], 'SIGKILL');
  };
  const { status, trials, failures } = await project.run(['--concurrency', '1'], { PASSK_BROWSER: '' });
  expect(trials.map(({ outcome }) => outcome)).toEqual(['errored', 'passed']);
  expect(failures.doomed).toEqual(['the browser died during the trial']);
  expect(project.launches()).toHaveLength(2);
  expect(status).toBe(3);
  await expectGone([...mains(), ...helpers]);
  await expectKept(project, 3);
});

test('a chosen browser that is missing is an error, and no other stands in', async () => {
  const project = webProject(site, [{ name: 'a', steps: QUICK }], { browser: { executablePath: 'other' } });
  const { status, failures } = await project.run([], { PASSK_BROWSER: 'no/such' });
  expect(failures.a).toEqual(['PASSK_BROWSER is `no/such`, and there is no such program']);
  expect(status).toBe(3);
});

test.runIf(process.platform === 'linux')(
  'with no browser, the error gives a command that works',
  async () => {
    const project = webProject(site, [{ name: 'a', steps: QUICK }]);
    const bare = { PATH: project.folder, PASSK_BROWSER: '', PLAYWRIGHT_BROWSERS_PATH: project.path('none') };
    const { status, failures } = await project.run([], bare);
    const [, cli, args] = /no browser was found; run `node ".*\/dist\/(.*)" (.*)`/.exec(failures.a[0]);
    expect(status).toBe(3);
    const rehearsal = args.split(' ').map((flag) => (flag === '--with-deps' ? '--dry-run' : flag));
    const install = await project.spawn(cli, rehearsal, bare);
    expect(install).toMatchObject({ status: 0, stdout: expect.stringContaining('chromium_headless_shell') });
  },
);
