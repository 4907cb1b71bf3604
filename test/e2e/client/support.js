import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DIST } from '../../support/project.js';
import { testCases } from '../../support/scripted-table.js';

export const PYTHON = process.env.PYTHON ?? (process.platform === 'win32' ? 'python' : 'python3');

const AGENTS = path.join(import.meta.dirname, 'agents');
const paths = [
  ...readdirSync(AGENTS).map((name) => path.join(AGENTS, name)),
  ...['client.js', 'client.d.ts', 'passk.py', 'package.json'].map((name) => path.join(DIST, name)),
];

/** The test agents, with the built clients copied beside them. */
export const FILES = Object.fromEntries(paths.map((file) => [path.basename(file), readFileSync(file)]));

/** As `testCases`, but a trial at a time, so that each follows the last in one process. */
export const inOrder = (cases, options) => testCases(cases, { ...options, args: ['--concurrency', '1'] });

export const send = (message) => ({ action: 'SEND_USER_MESSAGE', message });
