// Installs what `npm test` or `npm run demo` lacks, and nothing when all is there. It needs no package itself.
//   node scripts/setup.mjs [packages] [dist] [browser] [databases]
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { installedBrowsers, onPath } from '../src/drivers/browser/installed.js';

import { CONDA_PREFIX, findEngine } from '../test/support/engines.js';

const DEBIAN_BROWSER = 'chromium-headless-shell';

const SERVICE_POLICY = '/usr/sbin/policy-rc.d';
const ENGINES = {
  postgres: { debian: ['postgresql'], conda: 'postgresql=17' },
  // conda-forge has no MariaDB server, so MySQL stands in for it there.
  mariadb: { debian: ['mariadb-server-core', 'mariadb-client-core'], conda: 'mysql-server=8' },
  sqlite: { debian: [], conda: 'nodejs=24' },
};
const mayUseApt = process.getuid?.() === 0 && onPath('apt-get') !== undefined;

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function run(program, args, options = {}) {
  console.error(`setup: ${[path.basename(program), ...args].join(' ')}`);
  return spawnSync(program, args, { stdio: ['ignore', 2, 2], ...options }).status === 0;
}

function giveUp(message) {
  console.error(`setup: ${message}`);
  process.exit(1);
}

function readJson(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

function packages() {
  const wanted = Object.entries(readJson('package-lock.json').packages);
  const isCurrent = ([folder, { version, optional }]) =>
    folder === '' || optional || readJson(`${folder}/package.json`).version === version;
  if (wanted.every(isCurrent)) return;
  // `npm ci` would empty the folder that the link points to.
  if (lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink())
    giveUp(
      'node_modules is a link to packages that do not match package-lock.json; update them where they are',
    );
  const args = ['ci', '--include=dev', '--include=optional', '--no-audit', '--no-fund'];
  if (!run('npm', args, { shell: process.platform === 'win32' }))
    giveUp('the packages could not be installed');
}

function dist() {
  if (existsSync('dist/cli.js')) return;
  packages();
  if (!run(process.execPath, ['scripts/build.mjs'])) giveUp('dist/ could not be built');
}

/** System packages are touched only as root, and never through sudo. Anyone else gets a browser in their own cache. */
function browser() {
  if (process.env.PASSK_BROWSER || installedBrowsers().length > 0) return;
  const playwright = ['node_modules/playwright-core/cli.js', 'dist/playwright/cli.js'].find(existsSync);
  const install = [playwright, 'install', '--only-shell', 'chromium'];
  const plan = spawnSync(process.execPath, [...install, '--dry-run'], { encoding: 'utf8' }).stdout;
  const folder = /Install location:\s*(.*headless_shell.*)/.exec(plan)?.[1].trim();
  if (folder && existsSync(path.join(folder, 'INSTALLATION_COMPLETE'))) return;
  if (mayUseApt && installByApt(DEBIAN_BROWSER, 'fonts-liberation')) return;
  // Playwright would otherwise delete the browsers of versions that it no longer finds in use.
  const env = { ...process.env, PLAYWRIGHT_SKIP_BROWSER_GC: '1' };
  if (run(process.execPath, [...install, ...(mayUseApt ? ['--with-deps'] : [])], { env })) return;
  giveUp(
    `no browser could be installed. Install Chrome, Chromium or Edge (on Debian: sudo apt-get install ${DEBIAN_BROWSER}), or set PASSK_BROWSER to one`,
  );
}

/** What cannot be had is left to the tests, which skip it aloud, or fail in CI. */
function databases() {
  const missing = () => Object.keys(ENGINES).filter((name) => !findEngine(name));
  const debian = missing().flatMap((name) => ENGINES[name].debian);
  if (mayUseApt && debian.length > 0) withoutServices(() => installByApt(...debian));
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  for (const name of onPath('micromamba') ? missing() : []) {
    const prefix = path.join(CONDA_PREFIX, name);
    run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ENGINES[name].conda]);
  }
  for (const name of missing())
    console.error(`setup: nothing here runs the ${name} tests. See CONTRIBUTING.md.`);
}

/** Debian starts a server as it installs it, unless this file says no. A machine's own policy is kept. */
function withoutServices(install) {
  if (existsSync(SERVICE_POLICY)) return install();
  writeFileSync(SERVICE_POLICY, '#!/bin/sh\nexit 101\n', { mode: 0o755 });
  try {
    return install();
  } finally {
    rmSync(SERVICE_POLICY);
  }
}

function installByApt(...names) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const apt = (...args) => run('apt-get', ['-qq', '-o', 'DPkg::Lock::Timeout=120', ...args], { env });
  // One source that is out of reach fails the update, and the others may still have the package.
  apt('update');
  return apt('install', '-y', '--no-install-recommends', ...names);
}

const PARTS = { packages, dist, browser, databases };
const asked = process.argv.slice(2);
for (const name of asked)
  if (!Object.hasOwn(PARTS, name)) giveUp(`${name} is not one of: ${Object.keys(PARTS).join(', ')}`);
for (const [name, setUp] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) setUp();
