// Which Python runs a handler, and where its imports are looked for.
import { existsSync } from 'node:fs';
import path from 'node:path';

const IS_WINDOWS = process.platform === 'win32';

export function isPython(file: string): boolean {
  return file.endsWith('.py');
}

/** The active virtual environment's, or else the first on PATH. Undefined where there is none. */
export function findPython(): string | undefined {
  const { VIRTUAL_ENV, PATH = '' } = process.env;
  const folders = PATH.split(path.delimiter).filter(Boolean);
  // On Windows, `python3` is often only a link to the store.
  const names = IS_WINDOWS ? ['python.exe', 'python3.exe'] : ['python3', 'python'];
  return [
    ...(VIRTUAL_ENV ? [path.join(VIRTUAL_ENV, IS_WINDOWS ? 'Scripts/python.exe' : 'bin/python')] : []),
    ...names.flatMap((name) => folders.map((folder) => path.join(folder, name))),
  ].find((file) => existsSync(file));
}

/** The dotted name of the package that a folder is, or '', and the folders that its files import from. */
export function importPathOf(folder: string): { packageName: string; roots: string[] } {
  let root = folder;
  while (existsSync(path.join(root, '__init__.py')) && root !== path.dirname(root)) root = path.dirname(root);
  return {
    packageName: path.relative(root, folder).replaceAll(path.sep, '.'),
    roots: [...new Set([root, folder, process.cwd()])],
  };
}
