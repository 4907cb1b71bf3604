import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { displayPath } from '../../core/files.ts';

const TYPESCRIPT = /\.([cm]?ts|[jt]sx)$/;

/** The command that serves a file's default export. */
export function moduleCommand(file: string): string[] {
  const tsx = tsxFor(file);
  // This code is bundled into dist/lib/.
  const shim = fileURLToPath(new URL('../shim.js', import.meta.url));
  return [nodeFor(file), ...(tsx ? ['--import', tsx] : []), shim, file];
}

/**
 * In a workflow, passk runs on the runner's own Node, and the project's packages were installed for the one on
 * PATH. passk's is used where that one is missing or cannot run the file.
 */
function nodeFor(file: string): string {
  if (process.env.GITHUB_ACTIONS !== 'true') return process.execPath;
  const script =
    '[parseInt(process.versions.node), Boolean(process.features.typescript), process.execPath].join()';
  const { stdout } = spawnSync('node', ['-p', script], {
    cwd: path.dirname(file),
    encoding: 'utf8',
    timeout: 10_000,
  });
  const [, major, stripsTypes, node] = /^(\d+),(true|false),(.+)$/m.exec(stdout ?? '') ?? [];
  const canRun = Number(major) >= 20 && (!TYPESCRIPT.test(file) || stripsTypes === 'true' || tsxFor(file));
  return node && canRun ? node : process.execPath;
}

/** Finds what is wrong with a module, without running it. */
export function diagnoseModule(file: string): { message: string; fix: string } | undefined {
  const shown = displayPath(file);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    return { message: `${shown}: no such file`, fix: 'paths are relative to the file that holds them' };
  if (file.endsWith('.py'))
    return { message: 'a module is JavaScript or TypeScript', fix: 'for Python, use command' };
  const stripsTypes = Reflect.get(process.features, 'typescript') && !file.endsWith('x');
  if (!TYPESCRIPT.test(file) || stripsTypes || tsxFor(file)) return undefined;
  return {
    message: `Node ${process.versions.node} cannot run ${shown} by itself`,
    fix: 'install tsx in the project (npm install --save-dev tsx), or name the compiled file',
  };
}

/** Preferred to Node's own stripping, which knows no enums, path aliases or imports without an extension. */
function tsxFor(file: string): string | undefined {
  if (!TYPESCRIPT.test(file)) return undefined;
  try {
    return pathToFileURL(createRequire(file).resolve('tsx')).href;
  } catch {
    return undefined;
  }
}
