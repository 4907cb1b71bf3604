// Plain JavaScript, so that the set-up script can ask the same question before anything is built.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

// Headless shells come first: they use about a third of a full browser's CPU.
const PROGRAMS = [
  'chromium-headless-shell',
  'chrome-headless-shell',
  'google-chrome-stable',
  'google-chrome',
  'chromium',
  'chromium-browser',
  'microsoft-edge-stable',
  'microsoft-edge',
];

export function onPath(program) {
  const name = process.platform === 'win32' ? `${program}.exe` : program;
  return within((process.env.PATH ?? '').split(path.delimiter), [name]).find(existsSync);
}

export function installedBrowsers() {
  return [...PROGRAMS.flatMap((program) => onPath(program) ?? []), ...applications().filter(existsSync)];
}

/** @returns {string[]} */
function applications() {
  if (process.platform === 'darwin') {
    return within(
      ['/Applications', path.join(homedir(), 'Applications')],
      ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
    );
  }
  if (process.platform !== 'win32') return [];
  return within(
    [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA],
    [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  );
}

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} files
 * @returns {string[]}
 */
function within(folders, files) {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [path.join(folder, file)] : [])));
}
