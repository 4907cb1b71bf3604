// What Node's module hooks do, whether they are called in this thread or in one of their own.
import { fileURLToPath } from 'node:url';
import { isFrameworkFile, rewrite } from './rewrite.ts';

export const CLIENT = 'passk/client';
/** This code is bundled into files that stand beside the client. */
export const CLIENT_URL = new URL('client.js', import.meta.url).href;

export interface Loaded {
  source?: string | ArrayBuffer | NodeJS.TypedArray | null;
}

/** CommonJS may come with no source. It is then edited as it is compiled. */
export function rewriteLoaded<Result extends Loaded>(url: string, loaded: Result): Result {
  const { source } = loaded;
  if (!source || !url.startsWith('file:') || !isFrameworkFile(fileURLToPath(url))) return loaded;
  const text = typeof source === 'string' ? source : new TextDecoder().decode(source);
  return { ...loaded, source: rewrite(fileURLToPath(url), text) };
}

/** passk's own client comes before an installed one, which may be too old to report its tools. */
export function resolve<Context, Result>(
  specifier: string,
  context: Context,
  next: (specifier: string, context: Context) => Result,
): Result | { url: string; shortCircuit: true } {
  return specifier === CLIENT ? { url: CLIENT_URL, shortCircuit: true } : next(specifier, context);
}
