import module from 'node:module';
import path from 'node:path';

/** Node 22 and later can keep what they compile, which shortens the next start. It covers what is imported after this. */
export function keepCompiledCode(): void {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  // Not Node's default, the temporary folder, where another user could put code.
  const caches = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && path.join(HOME, '.cache'));
  const { enableCompileCache } = module as { enableCompileCache?(folder: string): void };
  if (caches && path.isAbsolute(caches)) enableCompileCache?.(path.join(caches, 'passk'));
}
