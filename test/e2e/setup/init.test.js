import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DIST, Project } from '../../support/project.js';

const WORKFLOW = '.github/workflows/passk.yml';
const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trim();
const stepOf = (project) => parse(project.read(WORKFLOW)).jobs.passk.steps.at(-1);

function repository(files) {
  const project = new Project(files);
  git(project.folder, 'init', '--initial-branch=trunk');
  return project;
}

function contentsOf({ folder }) {
  const files = readdirSync(folder, { recursive: true }).filter(
    (name) => !name.startsWith(`.git${path.sep}`),
  );
  return Object.fromEntries(
    files
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]),
  );
}

test.concurrent.for([
  { title: 'js', files: {}, agent: 'passk-agent.mjs' },
  { title: 'python', files: { 'requirements.txt': '' }, agent: 'passk_agent.py' },
])('the $title starter passes at once, and its case can fail', async ({ files, agent }) => {
  const project = repository(files);
  const first = await project.cli(['init']);
  expect(first).toMatchObject({ status: 0, stdout: expect.stringContaining(`wrote  ${agent}`) });
  expect(first.stdout).toContain('replace the placeholder OWNER/passk@REF');
  const written = contentsOf(project);
  const second = await project.cli(['init']);
  expect(second.stdout).not.toContain('wrote');
  expect(second.stdout).toContain(`kept   ${WORKFLOW}`);
  expect(contentsOf(project)).toEqual(written);
  for (const file of ['passk.yaml', 'cases/starter.case.yaml']) {
    const [, schema] = /^# yaml-language-server: \$schema=(.*)/.exec(project.read(file));
    expect(existsSync(path.resolve(path.dirname(project.path(file)), schema))).toBe(true);
  }

  const { status, results } = await project.run(['--repeat-count', '1']);
  expect({ status, recoveryRate: results.recoveryRate }).toEqual({ status: 0, recoveryRate: 1 });
  expect(git(project.folder, 'status', '--short')).not.toContain('passk-results');
  expect(await project.cli(['doctor', '--strict'])).toMatchObject({ status: 0 });

  // As the case's own comment suggests.
  const harder = project.read('cases/starter.case.yaml').replace('HTTP_500, TIMEOUT', 'TIMEOUT_AFTER_WRITE');
  project.write({ 'cases/starter.case.yaml': harder });
  expect(await project.run(['--repeat-count', '1'])).toMatchObject({
    status: 1,
    summary: expect.stringContaining('wrote twice'),
  });
});

test("in a subfolder, the workflow goes to the repository's root and leads back", async () => {
  const project = repository();
  const { stdout } = await project.cli([
    'init',
    'apps/#1 bot',
    '--action',
    'https://me:token@github.com/acme/passk.git#v1',
  ]);
  expect(stdout).toMatch(/: cd "apps\/#1 bot"\n.*: passk run\n.* from passk-agent.mjs/);
  expect(stdout + project.read(WORKFLOW)).not.toMatch(/token|placeholder/);
  expect(stepOf(project)).toEqual({ uses: 'acme/passk@v1', with: { 'working-directory': 'apps/#1 bot' } });
  expect(parse(project.read(WORKFLOW))).toMatchObject({
    on: { pull_request: null, push: { branches: ['trunk'] } },
    jobs: { passk: { permissions: { actions: 'read', contents: 'read', 'pull-requests': 'write' } } },
  });
});

test.skipIf(spawnSync('actionlint', ['-version']).error)(
  'actionlint passes the workflow, with its optional lines off and on',
  async () => {
    const project = repository();
    await project.cli(['init', 'agent']);
    project.write({
      '.github/workflows/on.yml': project.read(WORKFLOW).replace(/^( +)# (?!Install)/gm, '$1'),
    });
    expect(spawnSync('actionlint', { cwd: project.folder, encoding: 'utf8' })).toMatchObject({
      status: 0,
      stdout: '',
    });
  },
);

test('a project with a config, a workflow and a .gitignore keeps them, and the starter still passes', async () => {
  const project = repository({
    'passk.yml': { agent: { command: 'no-such-agent' }, cases: ['evals/*.yaml'] },
    '.github/workflows/ci.yaml': { jobs: { a: { steps: [{ uses: 'acme/passk@v1' }] } } },
    '.gitignore': 'node_modules',
  });
  const before = contentsOf(project);
  const { stdout } = await project.cli(['init']);
  expect(contentsOf(project)).toMatchObject(before);
  expect(stdout).toMatch(
    /kept {3}passk.yml.*kept {3}.github\/workflows\/ci.yaml.*passk run cases\/starter.case.yaml/s,
  );
  expect([WORKFLOW, 'passk.yaml'].filter((name) => project.has(name))).toEqual([]);
  expect(await project.run(['cases/starter.case.yaml', '--repeat-count', '1'])).toMatchObject({ status: 0 });
  expect(git(project.folder, 'status', '--short')).not.toContain('passk-results');
});

test('a project with cases gets no starter, and no config that would hide its own', async () => {
  const project = repository({ 'passk.yaml': { k: 2 }, 'web/a.case.yaml': { name: 'a', steps: [] } });
  await project.cli(['init', 'web']);
  expect(readdirSync(project.path('web')).sort()).toEqual(['.gitignore', 'a.case.yaml']);
  expect(project.has(WORKFLOW)).toBe(true);
});

test.each([
  [['--language', 'pyton'], 'did you mean python?'],
  [['--action', 'https://gitlab.com/acme/passk'], 'action must be OWNER/REPO@REF'],
  [['notes.txt'], 'cannot write notes.txt'],
])('init %j is refused', async (args, message) => {
  const project = new Project({ 'notes.txt': 'mine' });
  expect(await project.cli(['init', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(contentsOf(project)).toEqual({ 'notes.txt': 'mine' });
});

test('the workflow names the repository that passk came from', async () => {
  const usesOf = (files, home, prepare = () => {}) => {
    const project = repository({ ...files, [`${home}/action.yml`]: '' });
    cpSync(DIST, project.path(`${home}/dist`), {
      recursive: true,
      filter: (file) => !file.endsWith('dist/playwright'),
    });
    prepare(project.path(home));
    execFileSync(process.execPath, [project.path(`${home}/dist/cli.js`), 'init'], { cwd: project.folder });
    return stepOf(project).uses;
  };
  const locked = (resolved) => ({
    'node_modules/.package-lock.json': { packages: { 'node_modules/passk': { resolved } } },
  });
  expect(usesOf(locked('git+ssh://git@github.com/acme/passk.git#3f2a9c1'), 'node_modules/passk')).toBe(
    'acme/passk@3f2a9c1',
  );
  expect(usesOf(locked('file:../passk-0.1.0.tgz'), 'node_modules/passk')).toBe('OWNER/passk@REF');
  const asked = { 'package.json': { devDependencies: { passk: 'github:acme/fork#v2' } } };
  expect(usesOf(asked, 'node_modules/.pnpm/passk@0.1.0/node_modules/passk')).toBe('acme/fork@v2');
  expect(usesOf({}, 'vendor/passk')).toBe('./vendor/passk');
  let commit;
  const uses = usesOf({}, 'clone', (home) => {
    git(home, 'init');
    git(home, 'commit', '--allow-empty', '-m', 'a');
    git(home, 'remote', 'add', 'origin', 'git@github.com:acme/passk.git');
    commit = git(home, 'rev-parse', 'HEAD');
  });
  expect(uses).toBe(`acme/passk@${commit}`);
});
