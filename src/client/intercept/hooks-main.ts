// Module hooks for a Node that runs them in a thread of their own.
import type { LoadHook } from 'node:module';
import { rewriteLoaded } from './hooks.ts';

export { resolve } from './hooks.ts';

let rewrites = false;

export function initialize(options: { rewrites: boolean }): void {
  rewrites = options.rewrites;
}

export const load: LoadHook = async (url, context, next) => {
  const loaded = await next(url, context);
  return rewrites ? rewriteLoaded(url, loaded) : loaded;
};
