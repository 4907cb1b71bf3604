import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Project } from '../../support/project.js';

const fixture = (name) => new URL(`../../fixtures/recordings-1/${name}`, import.meta.url);

// This holds the file's format, how a request is matched, and the ids that come from a seed.
test('recordings of version 1 replay', async () => {
  const project = new Project();
  cpSync(fixture('project'), project.folder, { recursive: true });
  cpSync(fixture('base'), project.path('base'), { recursive: true });
  const trial = { replayed: true, outcome: 'passed', calls: [{ tool: 'lookup', args: { id: '7' } }] };
  expect(await project.run(['--baseline', 'base', '--replay', 'only'])).toMatchObject({
    status: 0,
    trials: [trial, trial],
  });
});
