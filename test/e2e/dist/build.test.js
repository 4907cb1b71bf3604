import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { DIST, Project } from '../../support/project.js';
import { scriptedProject, tell } from '../../support/scripted.js';

const ROOT = path.resolve(import.meta.dirname, '../../..');

function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, '/'))
    .sort();
}

function hashesOf(folder) {
  const hash = (name) =>
    createHash('sha256')
      .update(readFileSync(path.join(folder, name)))
      .digest('hex');
  return Object.fromEntries(filesIn(folder).map((name) => [name, hash(name)]));
}

test('a checkout elsewhere, with node_modules as a link, builds the same bytes', () => {
  const copy = new Project();
  for (const name of ['src', 'scripts', 'package.json', 'tsconfig.json'])
    cpSync(path.join(ROOT, name), copy.path(name), { recursive: true });
  symlinkSync(realpathSync(path.join(ROOT, 'node_modules')), copy.path('node_modules'), 'junction');
  execFileSync(process.execPath, [copy.path('scripts/build.mjs')], { cwd: copy.path('src') });
  expect(hashesOf(copy.path('dist'))).toEqual(hashesOf(DIST));
});

test('the build names no folder of this machine', () => {
  const folders = [`${ROOT}/src/`, `${realpathSync(path.join(ROOT, 'node_modules'))}/`, DIST];
  const names = (file) => folders.some((folder) => readFileSync(path.join(DIST, file)).includes(folder));
  expect(filesIn(DIST).filter(names)).toEqual([]);
});

test('the build does not empty a folder that holds something else', () => {
  const folder = new Project({ 'notes.txt': 'mine' });
  const build = () =>
    execFileSync(process.execPath, [path.join(ROOT, 'scripts/build.mjs'), folder.folder], { stdio: 'pipe' });
  expect(build).toThrow('is not an earlier build');
  expect(folder.read('notes.txt')).toBe('mine');
});

test('git keeps every file of the build, byte for byte', () => {
  const repository = new Project();
  const git = (...args) => execFileSync('git', args, { cwd: repository.folder, stdio: 'pipe' });
  for (const name of ['.gitignore', '.gitattributes']) cpSync(path.join(ROOT, name), repository.path(name));
  cpSync(DIST, repository.path('dist'), { recursive: true });
  git('init');
  git('add', '.');
  git('-c', 'core.autocrlf=true', 'checkout-index', '--all', '--prefix=out/');
  expect(hashesOf(repository.path('out/dist'))).toEqual(hashesOf(DIST));
});

const CHUNKS = filesIn(DIST).filter((name) => name.startsWith('lib/') || name === 'action.js');
const textOf = (name) => readFileSync(path.join(DIST, name), 'utf8');

test('each bundled package has a licence, and its terms', () => {
  const [, ...sections] = textOf('THIRD-PARTY-LICENSES.txt').split(/\n\n={100}\n\n/);
  const regions = CHUNKS.map(textOf)
    .join('\n')
    .matchAll(/^\/\/ (?:.*\/)?node_modules\/((?:@[^/]+\/)?[^/]+)/gm);
  const packages = new Set([...regions].map(([, name]) => name));
  expect(packages).toContain('yaml');
  const copied = ['playwright-core', 'axe-core', 'CodeMirror', 'xterm.js', 'Codicons', 'React', 'zip.js'];
  const isListed = (name) => sections.some((section) => section.startsWith(`${name} `));
  expect([...packages, ...copied].filter((name) => !isListed(name))).toEqual([]);
  const terms = /permission|redistribution|Apache License|Mozilla Public License/i;
  expect(sections.filter((section) => !terms.test(section))).toEqual([]);
});

test("a chunk of passk's own code is named by a folder or a file of src/", () => {
  const names = readdirSync(path.join(ROOT, 'src'), { recursive: true }).map((name) =>
    name.replace(/\.\w+$/, '').replaceAll(path.sep, '-'),
  );
  const own = CHUNKS.flatMap((file) => /^lib\/([^/]+?)(?:-basics)?\.js$/.exec(file)?.[1] ?? []);
  expect(own.filter((name) => !names.includes(name))).toEqual(['rolldown-runtime']);
});

test('all that loads on first use does load, with no warning', () => {
  const files = CHUNKS.flatMap((name) =>
    [...textOf(name).matchAll(/\bimport\("(\.[^"]+)"\)/g)].map(([, file]) =>
      path.join(DIST, name, '..', file),
    ),
  );
  expect(files).toContain(path.join(DIST, 'lib/vendor/actions-artifact.js'));
  const imports = [...new Set(files)].map((file) => `await import(${JSON.stringify(pathToFileURL(file))});`);
  const args = ['--input-type=module'];
  const { status, stderr } = spawnSync(process.execPath, args, {
    input: imports.join('\n'),
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

test('a command loads only what it uses', async () => {
  const steps = [tell({ say: 'hi' }), { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'hi' }] }];
  const web = { name: 'web', tags: ['web'], steps: [{ action: 'LAUNCH', target: 'data:text/html,hi' }] };
  const project = scriptedProject([{ name: 'agent', steps }, web]);
  // V8's coverage lists every script that a process has loaded.
  const loadedBy = async (...args) => {
    const folder = project.path(`loaded-${args.join('')}`);
    expect(await project.cli(args, { NODE_V8_COVERAGE: folder })).toMatchObject({ status: 0 });
    return filesIn(folder)
      .flatMap((name) => JSON.parse(readFileSync(path.join(folder, name), 'utf8')).result)
      .flatMap(({ url }) => url.split('/dist/')[1] ?? []);
  };
  const heavy = (files, names) => files.filter((file) => names.test(file));
  expect(heavy(await loadedBy('validate'), /playwright|fflate|octokit|actions-|undici/)).toEqual([]);
  expect(heavy(await loadedBy('run', '--exclude-tag', 'web'), /playwright|fflate/)).toEqual([]);
  const withBrowser = await loadedBy('run', '--tag', 'web');
  expect(withBrowser).toContain('playwright/lib/coreBundle.js');
  expect(heavy(withBrowser, /fflate/)).toEqual([]);
});
