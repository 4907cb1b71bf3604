import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const interop = fileURLToPath(new URL('..', import.meta.url));
const cache = path.resolve(process.env.PASSK_INTEROP_CACHE || path.join(interop, '../../.cache/interop'));

export const versionOf = (program) => execFileSync(program, ['--version'], { encoding: 'utf8' }).trim();

export function onPath(name, suits = () => true, what = name) {
  const files = process.env.PATH.split(path.delimiter).map((folder) => path.resolve(folder, name));
  const found = files.find((file) => existsSync(file) && suits(file));
  if (!found) throw new Error(`${what} is not on PATH.`);
  return found;
}

export const findNode24 = () => onPath('node', (file) => versionOf(file).startsWith('v24.'), 'Node 24');

/** The folder is named by its pins and appears whole, so checkouts with different pins can share a cache. */
function installOnce(name, pins, install) {
  const hash = createHash('sha256');
  for (const file of pins) hash.update(readFileSync(path.join(interop, file)));
  const folder = path.join(cache, `${name}-${hash.digest('hex').slice(0, 12)}`);
  if (existsSync(folder)) return folder;
  console.log(`Installing ${pins[0]} into ${folder}`);
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(`${folder}.draft-`);
  try {
    for (const file of pins) cpSync(path.join(interop, file), path.join(draft, file));
    install((program, ...args) => execFileSync(program, args, { cwd: draft, stdio: 'inherit' }));
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** What a suite's `needs` may name. Each gives the folder that it installed into. */
export const INSTALLERS = {
  npm: () =>
    installOnce('npm', ['package.json', 'package-lock.json'], (run) => {
      run('npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund');
    }),
  // For the benchmark. They unpack to 700 MB.
  peers: () =>
    installOnce('peers', ['peers.txt'], (run) => {
      const pins = readFileSync(path.join(interop, 'peers.txt'), 'utf8').trim().split(/\s+/);
      run(
        'npm',
        'install',
        '--prefix',
        '.',
        '--ignore-scripts',
        '--no-audit',
        '--no-fund',
        '--loglevel=error',
        ...pins,
      );
    }),
  // One file of a package that unpacks to 400 MB.
  openapi: () =>
    installOnce('openapi', ['openapi.txt'], (run) => {
      const pin = readFileSync(path.join(interop, 'openapi.txt'), 'utf8').trim();
      run('npm', 'pack', '--silent', pin);
      run(
        'tar',
        '-xzf',
        `${pin.slice(1).replace(/[/@]/g, '-')}.tgz`,
        'package/generated/api.github.com.json',
      );
    }),
  django: () =>
    installOnce('django', ['django.txt'], (run) => {
      run('python3', '-m', 'venv', 'venv');
      run('venv/bin/python', '-m', 'pip', 'install', '--quiet', '--no-deps', '-r', 'django.txt');
    }),
  // Goes on the PYTHONPATH of the `python` install.
  gradio: () =>
    installOnce('gradio', ['gradio.txt'], (run) => {
      run('python3', '-m', 'venv', 'venv');
      const pip = ['venv/bin/python', '-m', 'pip', 'install', '--quiet', '--no-compile', '--no-deps'];
      run(...pip, '--target', 'site-packages', '-r', 'gradio.txt');
    }),
  // One app of a package that holds dozens.
  todomvc: () =>
    installOnce('todomvc', ['todomvc.txt'], (run) => {
      const pin = readFileSync(path.join(interop, 'todomvc.txt'), 'utf8').trim();
      run('npm', 'pack', '--silent', pin);
      run('tar', '-xzf', `${pin.replace('@', '-')}.tgz`, 'package/examples/react');
    }),
  gitea: () =>
    installOnce('gitea', ['gitea.txt'], (run) => {
      const from = ['--override-channels', '--channel', 'conda-forge'];
      run(
        onPath('micromamba'),
        'create',
        '--yes',
        '--quiet',
        '--prefix',
        './env',
        ...from,
        '--file',
        'gitea.txt',
      );
    }),
  python: () =>
    installOnce('python', ['requirements.txt'], (run) => {
      run('python3', '-m', 'venv', 'venv');
      run(
        'venv/bin/python',
        '-m',
        'pip',
        'install',
        '--quiet',
        '--no-compile',
        '--no-deps',
        '-r',
        'requirements.txt',
      );
    }),
};
