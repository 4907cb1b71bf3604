import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { DIST, Project } from '../../support/project.js';

const ROOT = path.resolve(import.meta.dirname, '../../..');
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|GITHUB_)/i.test(name)),
);
const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout;
const npm = (cwd, ...args) =>
  run(cwd, 'npm', '--cache', new Project().folder, '--offline', '--no-audit', '--no-fund', ...args);

/** npm's cache is empty and offline, so an install that wants a devDependency fails, as a `build` script makes it. */
function checkout() {
  const source = new Project();
  cpSync(DIST, source.path('dist'), { recursive: true });
  for (const name of ['package.json', 'package-lock.json', 'action.yml', '.gitignore', '.gitattributes'])
    cpSync(path.join(ROOT, name), source.path(name));
  return source;
}

const SOURCES = {
  'npm pack': async (source) => source.path((await npm(source.folder, 'pack')).trim()),
  'a git URL': async ({ folder }) => {
    const git = (...args) =>
      run(folder, 'git', '-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args);
    await git('init');
    await git('add', '.');
    await git('commit', '-m', 'a');
    return `git+${pathToFileURL(folder)}`;
  },
};

const TYPED = `
  import { type Handler, tool } from 'passk/client';
  import { tool as copied } from './passk-client.mjs';
  const double = tool('double', ({ n }: { n: number }) => 2 * n);
  export const handler: Handler = async (turn) => String(await double({ n: turn.trial }));
  // @ts-expect-error
  double({ n: 'two' });
  // @ts-expect-error
  copied(1, () => 1);`;

test.concurrent.for(Object.keys(SOURCES))(
  'installed from %s, init and run pass, and the client has its types',
  async (name) => {
    const project = new Project({ 'package.json': { name: 'app', private: true }, 'typed.mts': TYPED });
    const { folder } = project;
    await npm(folder, 'install', await SOURCES[name](checkout()));
    const passk = project.path('node_modules/.bin/passk');
    await run(folder, passk, 'init', '--client');
    expect(await run(folder, passk, 'run', '--repeat-count', '1')).toContain('passk passed');
    const tsc = path.join(ROOT, 'node_modules/typescript/bin/tsc');
    expect(
      await run(folder, process.execPath, tsc, ...'--noEmit --strict --module nodenext typed.mts'.split(' ')),
    ).toBe('');
  },
);
