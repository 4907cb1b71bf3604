// Runs a `module` agent as a command: node shim.js FILE
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Handler, internal, serve } from './client.ts';
import { hasClient, installHooks } from './intercept/install.ts';

/** For exit hooks. After it, a pool or timer that the agent left open no longer holds up the trial. */
const LINGER_MS = 200;

async function loadHandler(file: string): Promise<Handler> {
  const exported = await import(pathToFileURL(file).href);
  // Compiled to CommonJS, a default export stands one level down.
  const handler = exported.default?.default ?? exported.default;
  if (typeof handler === 'function') return handler;
  throw new Error(
    `${path.basename(file)} has no function as its default export; write \`export default async (turn) => …\``,
  );
}

// Taken out, since the agent's file may parse arguments of its own.
const [file = ''] = process.argv.splice(2);
internal.registry.entry = file;
// With `intercept` the hooks are there already. Otherwise they cost time, so only an agent that needs them gets them.
if (process.env.PASSK_INTERCEPT !== '1' && !hasClient(file)) {
  const sources = internal.projectSources(file);
  if (sources.some((source) => /['"]passk\/client['"]/.test(source))) installHooks({ rewrites: false });
}
try {
  await serve(await loadHandler(file));
  setTimeout(() => process.exit(), LINGER_MS).unref();
} catch (error) {
  console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  console.log(`@@passk ${JSON.stringify({ type: 'error', source: 'agent', message })}`);
  process.exitCode = 1;
}
