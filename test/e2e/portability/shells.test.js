import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { onPath } from '../../../src/drivers/browser/installed.js';
import { shellWord } from '../../../src/report/shell.ts';
import { Project } from '../../support/project.js';

const ORDINARY = [
  ...['--variant', 'a/b.case.yaml', 'A=b:c', 'Refund [fault: TIMEOUT]', "Sam's (old) café #1", 'it’s'],
  ...['a,b', '@a', '-a.b', '~', '*', '{a,b}', 'a & b | c > d; e ^ f'],
];
const AWKWARD = ['$HOME `id`', '100% %PATH%', "it's’ $5!", 'say "hi"', '“hi”', 'a\\b c\\', "##[a] ]]> '"];

// GitHub's runners have pwsh on every system.
const SHELLS = [
  ['sh', 'linux', [...ORDINARY, ...AWKWARD], 'paste.sh', []],
  ['pwsh', 'win32', [...ORDINARY, ...AWKWARD], 'paste.ps1', ['-NoProfile', '-File']],
  ['pwsh', 'linux', ORDINARY, 'paste.ps1', ['-NoProfile', '-File']],
  ['cmd', 'linux', ORDINARY, 'paste.cmd', ['/d', '/c']],
];

for (const [shell, platform, words, script, flags] of SHELLS)
  test.runIf(onPath(shell))(`${shell} reads back what was quoted on ${platform}`, () => {
    const line = `node echo.cjs ${words.map((word) => shellWord(word, platform)).join(' ')}`;
    expect(line).not.toMatch(/##\[|\]\]>/);
    const project = new Project({
      'echo.cjs': 'console.log(JSON.stringify(process.argv.slice(2)))',
      [script]: shell === 'cmd' ? `@chcp 65001 >nul\r\n@${line}\r\n` : line,
    });
    const { stdout } = spawnSync(shell, [...flags, script], { cwd: project.folder, encoding: 'utf8' });
    expect(JSON.parse(stdout)).toEqual(words);
  });
