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

/** A project's own install of the client comes first. */
export function resolveMissing(specifier: string, error: unknown): { url: string; shortCircuit: true } {
  if (specifier !== CLIENT) throw error;
  return { url: CLIENT_URL, shortCircuit: true };
}
