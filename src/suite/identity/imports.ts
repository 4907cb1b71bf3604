import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { perRun } from '../../core/secrets/secrets.ts';
import { isPython } from '../../drivers/gateway/handlers/python.ts';
import { pythonImports, pythonRoots } from './python-imports.ts';

/** It also matches in a comment, which at worst counts one file too many. */
const IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?(['"`])([^'"`\n]+)\1/g;

const modules = perRun(() => new Map<string, { code: string; imports: string[] }>());

/** The text of each of the project's files that these import, directly or not. Installed packages are left out. */
export function importedCode(files: string[]): string[] {
  const known = modules();
  const roots = [...new Set(files.filter(isPython).flatMap(pythonRoots))];
  const reached = new Set(files);
  const texts = [];
  for (const file of reached) {
    const key = isPython(file) ? [file, ...roots].join('\0') : file;
    const module = known.get(key) ?? readModule(file, roots);
    known.set(key, module);
    if (!files.includes(file)) texts.push(module.code);
    for (const imported of module.imports) reached.add(imported);
  }
  return texts;
}

function readModule(file: string, roots: string[]): { code: string; imports: string[] } {
  try {
    const code = readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
    if (isPython(file)) return { code, imports: pythonImports(file, code, roots) };
    return { code, imports: [...code.matchAll(IMPORT)].flatMap(([, , name = '']) => fileOf(name, file)) };
  } catch {
    // Loading the handler reports it.
    return { code: '', imports: [] };
  }
}

function fileOf(name: string, importer: string): string[] {
  const { resolve } = createRequire(importer);
  // TypeScript's `./a.js` and `./a` may both mean `./a.ts`.
  for (const spelling of [name, name.replace(/\.([cm]?)js$/, '.$1ts'), `${name}.ts`]) {
    try {
      const file = resolve(spelling);
      return path.isAbsolute(file) && !file.split(path.sep).includes('node_modules') ? [file] : [];
    } catch {
      // No file has this spelling.
    }
  }
  return [];
}
