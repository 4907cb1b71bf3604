import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { displayPath } from '../../core/files.ts';

const TYPESCRIPT = /\.([cm]?ts|[jt]sx)$/;

/** The command that serves a file's default export. */
export function moduleCommand(file: string): string[] {
  const tsx = tsxFor(file);
  // This code is bundled into dist/lib/.
  const shim = fileURLToPath(new URL('../shim.js', import.meta.url));
  return [process.execPath, ...(tsx ? ['--import', tsx] : []), shim, file];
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
