import { existsSync } from 'node:fs';
import path from 'node:path';
import { importPathOf } from '../../drivers/gateway/handlers/python.ts';

/** It also matches in a comment, which at worst counts one file too many. */
const IMPORT = /\b(?:from[ \t]*([.\p{ID_Continue}]+)[ \t]*)?\bimport\b[ \t]*(\((?:[^)#]|#.*$)*\)|[^\n;]*)/gmu;
const IMPORT_BY_NAME = /\b(?:import_module|__import__)\(\s*['"]([.\p{ID_Continue}]+)['"]/gu;
const NAME = /[.\p{ID_Continue}]+/gu;

/** Where a handler's imports may be: its own path, and the folders that projects often add to `sys.path`. */
export function pythonRoots(handler: string): string[] {
  const [folder, project] = [path.dirname(handler), process.cwd()];
  const parents = [];
  for (let at = folder; at.startsWith(project + path.sep); at = path.dirname(at)) parents.push(at);
  const added = (process.env.PYTHONPATH ?? '').split(path.delimiter).filter(Boolean);
  const roots = [...importPathOf(folder).roots, ...parents, path.join(project, 'src'), ...added];
  return [...new Set(roots.map((root) => path.resolve(root)))].filter((root) => !/-packages\b/.test(root));
}

/** The project's files that importing this one runs. */
export function pythonImports(file: string, code: string, roots: string[]): string[] {
  const text = code.replaceAll('\\\n', ' ');
  const names = [...text.matchAll(IMPORT)].flatMap(([, from, listed = '']) => {
    const items = listed.replace(/#.*/g, '').match(NAME) ?? [];
    // In `from a import b`, `b` may be a module.
    return from ? [from, ...items.map((item) => `${from}${from.endsWith('.') ? '' : '.'}${item}`)] : items;
  });
  // Its own packages run first.
  const own = importPathOf(path.dirname(file)).packageName;
  const byName = [...text.matchAll(IMPORT_BY_NAME)].map(([, name = '']) => name);
  return [...new Set([own, ...names, ...byName])].flatMap((name) => {
    const level = /^\.*/.exec(name)?.[0].length ?? 0;
    const parts = name.split('.').filter(Boolean);
    return (level > 0 ? [path.join(file, '../'.repeat(level))] : roots).flatMap((root) =>
      parts
        .map((_, i) => path.join(root, ...parts.slice(0, i + 1)))
        .flatMap((module) => [`${module}.py`, path.join(module, '__init__.py')])
        .filter((candidate) => existsSync(candidate)),
    );
  });
}
