import { readdirSync } from 'node:fs';
import module from 'node:module';
import { expect, test } from 'vitest';
import { Project } from '../../support/project.js';

const cachingIn = (folder) => ({ XDG_CACHE_HOME: folder, NODE_DISABLE_COMPILE_CACHE: undefined });

test.runIf(module.enableCompileCache)("compiled code is kept in the user's cache folder", async () => {
  const project = new Project();
  expect(await project.cli(['--version'], cachingIn(project.path('caches')))).toMatchObject({ status: 0 });
  expect(readdirSync(project.path('caches/passk'), { recursive: true }).length).toBeGreaterThan(5);
});

test('a cache folder that cannot be made changes nothing', async () => {
  const project = new Project({ caches: 'a file' });
  const ended = await project.cli(['--version'], cachingIn(project.path('caches')));
  expect(ended).toMatchObject({ status: 0, stderr: '' });
});
