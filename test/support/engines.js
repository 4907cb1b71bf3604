// Where the database programs are. The set-up script asks too, before any package is installed.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { onPath } from '../../src/drivers/browser/installed.js';

export const CONDA_PREFIX = fileURLToPath(new URL('../../.cache/databases', import.meta.url));
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function findProgram(engine, name, folders = []) {
  const candidates = [path.join(CONDA_PREFIX, engine, 'bin'), ...folders].map((bin) => path.join(bin, name));
  return candidates.find(existsSync) ?? onPath(name);
}

/** The program that runs an engine: for SQLite, a Node that has it. */
export function findEngine(engine) {
  if (engine === 'mariadb')
    return (
      [path.join(CONDA_PREFIX, engine, 'bin/mysqld')].find(existsSync) ??
      findProgram(engine, 'mariadbd', ['/usr/sbin'])
    );
  if (engine === 'postgres') {
    const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
    return findProgram(
      engine,
      'postgres',
      versions.map((version) => `${DEBIAN_POSTGRES}/${version}/bin`),
    );
  }
  if (Number.parseInt(process.versions.node, 10) >= 24) return process.execPath;
  return [process.env.PASSK_SQLITE_NODE ?? '', path.join(CONDA_PREFIX, engine, 'bin/node')].find(existsSync);
}
