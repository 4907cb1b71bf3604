import Module, { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { CLIENT, CLIENT_URL, type Loaded, resolve, rewriteLoaded } from './hooks.ts';
import { rewrite } from './rewrite.ts';

type Next<Result> = (target: string, context: object) => Result;

/** The parts of node:module that Node 20's types lack. */
const loader = Module as unknown as {
  registerHooks(hooks: object): void;
  _resolveFilename(specifier: string, ...rest: unknown[]): string;
  prototype: { _compile(source: string, file: string, ...rest: unknown[]): unknown };
};

/** Earlier versions have `registerHooks` too, but it breaks CommonJS beside a loader such as tsx. */
function hasSoundHooks(): boolean {
  const isAtLeast = (limit: string): boolean =>
    process.versions.node.localeCompare(limit, 'en', { numeric: true }) >= 0;
  return isAtLeast('25.1') || (isAtLeast('24.11.1') && !isAtLeast('25'));
}

export function hasClient(file: string): boolean {
  try {
    return Boolean(createRequire(file).resolve(CLIENT));
  } catch {
    return false;
  }
}

/** Makes `passk/client` resolve with nothing installed. With `rewrites`, frameworks are edited as they load. */
export function installHooks({ rewrites }: { rewrites: boolean }): void {
  hookCommonJs(rewrites);
  if (!hasSoundHooks()) {
    Module.register(new URL('intercept-hooks.js', import.meta.url), { data: { rewrites } });
    return;
  }
  const load = (url: string, context: object, next: Next<Loaded>): Loaded =>
    rewriteLoaded(url, next(url, context));
  loader.registerHooks(rewrites ? { resolve, load } : { resolve });
}

/** `require` does not pass through hooks that run in another thread. */
function hookCommonJs(rewrites: boolean): void {
  const { _resolveFilename } = loader;
  loader._resolveFilename = function (specifier, ...rest) {
    return specifier === CLIENT ? fileURLToPath(CLIENT_URL) : _resolveFilename.call(this, specifier, ...rest);
  };
  if (!rewrites) return;
  const { _compile } = loader.prototype;
  loader.prototype._compile = function (source, file, ...rest) {
    return _compile.call(this, rewrite(file, source), file, ...rest);
  };
}
