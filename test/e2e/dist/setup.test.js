import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Project } from '../../support/project.js';

const SETUP = path.resolve(import.meta.dirname, '../../../scripts/setup.mjs');

/** Runs the set-up on a machine that has only these programs. Each notes how it was called. */
function setUpWith(programs, parts = ['packages', 'browser']) {
  const script = '#!/bin/sh\necho "${0##*/} $*" >> "${0%/*}/calls"\n';
  const machine = new Project({ calls: '', ...Object.fromEntries(programs.map((name) => [name, script])) });
  for (const name of programs) chmodSync(machine.path(name), 0o755);
  const env = {
    PATH: machine.folder,
    PLAYWRIGHT_BROWSERS_PATH: machine.path('browsers'),
    // A file URL, so that the download fails without touching the network.
    PLAYWRIGHT_DOWNLOAD_HOST: 'file:///nowhere',
  };
  const ended = spawnSync(process.execPath, [SETUP, ...parts], { env, encoding: 'utf8' });
  return { ...ended, calls: machine.read('calls') };
}

describe.runIf(process.platform === 'linux')('set-up', () => {
  test('does nothing when nothing is missing', () => {
    expect(setUpWith(['npm', 'apt-get', 'google-chrome'])).toMatchObject({
      status: 0,
      stderr: '',
      calls: '',
    });
  });

  test.runIf(process.getuid?.() === 0)('as root, installs a headless shell by apt', () => {
    const { status, calls } = setUpWith(['apt-get']);
    expect(calls).toMatch(/update\n.* install .*chromium-headless-shell/);
    expect(status).toBe(0);
  });

  test('says what to install where the download fails, and never calls sudo', () => {
    const { status, stderr, calls } = setUpWith(['sudo']);
    expect(stderr).toContain('no browser could be installed');
    expect({ status, calls }).toEqual({ status: 1, calls: '' });
  });
});
