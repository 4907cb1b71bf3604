import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { caseText, listed, project } from './support.js';

const files = {
  '.gitignore': 'build/\n*.local.case.yaml\n',
  'a.case.yaml': caseText('a'),
  'sub (1)/b.case.yml': caseText('b'),
  'sub (1)/c.local.case.yaml': caseText('ignored by name'),
  'build/d.case.yaml': caseText('ignored by folder'),
  'node_modules/x/e.case.yaml': caseText('installed'),
};
const withPlain = { ...files, 'other/plain.yaml': caseText('plain') };

test.each([true, false])('.gitignore is honoured (in a repository: %s)', async (inRepository) => {
  const folder = project(files);
  if (inRepository) execFileSync('git', ['init', '-q'], { cwd: folder.folder });
  expect(await listed(folder)).toEqual(['a', 'b']);
  expect(await listed(folder, 'sub (1)')).toEqual(['b']);
});

test('a named file is always a case, and counts once', async () => {
  const names = await listed(project(withPlain), 'other/plain.yaml', 'build/d.case.yaml', 'a.case.yaml', '.');
  expect(names).toEqual(['plain', 'ignored by folder', 'a', 'b']);
});

test("the config's patterns start at its own folder", async () => {
  const folder = project(withPlain, { cases: ['other/*.yaml', '*.yaml'] });
  expect(await listed(folder)).toEqual(['a', 'plain']);
  expect(await listed(folder, 'other')).toEqual(['plain']);
});

test.each([undefined, '**/*.case.{yaml,yml}'])(
  'what git tracks runs although .gitignore matches (cases: %j)',
  async (cases) => {
    const folder = project(
      {
        ...files,
        'build/untracked.case.yaml': caseText('untracked'),
        'x/Build/é.case.yaml': caseText('capital'),
      },
      { cases },
    );
    const git = (...args) => execFileSync('git', args, { cwd: folder.folder });
    git('init', '-q');
    git('add', '-f', 'build/d.case.yaml', 'sub (1)/c.local.case.yaml', 'x', 'node_modules');
    expect(await listed(folder)).toEqual(['a', 'ignored by folder', 'b', 'ignored by name', 'capital']);
    expect(await listed(folder, 'build')).toEqual(['ignored by folder']);
  },
);
