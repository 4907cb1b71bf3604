// What passk adds to the environment of a process that may call its tools.
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** This code is bundled into dist/lib/. */
const inDist = (name: string): URL => new URL(`../${name}`, import.meta.url);
const CLI = fileURLToPath(inDist('cli.js'));

/** Supplies the clients, and with `intercept` has them loaded before the process's own code. */
export function clientEnvironment(env: NodeJS.ProcessEnv, intercept: boolean): Record<string, string> {
  const python = fileURLToPath(inDist('python'));
  const folders = [intercept && path.join(python, 'intercept'), env.PYTHONPATH, python];
  return {
    PASSK: '1',
    PYTHONPATH: folders.filter(Boolean).join(path.delimiter),
    ...(intercept && {
      PASSK_INTERCEPT: '1',
      NODE_OPTIONS: `${env.NODE_OPTIONS ?? ''} --import ${inDist('intercept.js').href}`.trim(),
    }),
    ...proxyBypass(env),
  };
}

/** Serves the tools at this address over stdio. MCP clients start servers with few variables, so it is an argument. */
export function mcpCommand(mcpUrl: string): string[] {
  return [process.execPath, CLI, 'mcp', mcpUrl];
}

export function mcpEnvironment(mcpUrl: string): Record<string, string> {
  return { PASSK_MCP_URL: mcpUrl, PASSK_MCP_COMMAND: JSON.stringify(mcpCommand(mcpUrl)) };
}

/** Most HTTP clients would send even loopback tool calls to a proxy, which cannot reach the gateway. */
function proxyBypass(env: NodeJS.ProcessEnv): Record<string, string> {
  if (!Object.keys(env).some((name) => /^(http|all)_proxy$/i.test(name))) return {};
  const extended = (hosts: string | undefined): string =>
    hosts === '*' ? hosts : [hosts, '127.0.0.1'].filter(Boolean).join(',');
  return {
    no_proxy: extended(env.no_proxy || env.NO_PROXY),
    NO_PROXY: extended(env.NO_PROXY || env.no_proxy),
  };
}
