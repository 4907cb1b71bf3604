// Module hooks for a Node that runs them in a thread of their own.
import type { LoadHook, ResolveHook } from 'node:module';
import { resolveMissing, rewriteLoaded } from './hooks.ts';

let rewrites = false;

export function initialize(options: { rewrites: boolean }): void {
  rewrites = options.rewrites;
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    return resolveMissing(specifier, error);
  }
};

export const load: LoadHook = async (url, context, next) => {
  const loaded = await next(url, context);
  return rewrites ? rewriteLoaded(url, loaded) : loaded;
};
