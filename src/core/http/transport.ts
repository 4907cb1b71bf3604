import type Http from 'node:http';

/** `import` would read every export, and so load a WebSocket client: a tenth of a short run. */
export const http = process.getBuiltinModule('node:http');

export type Transport = Pick<typeof Http, 'Agent' | 'get' | 'request'>;

export function transportOf(url: URL): Transport {
  return url.protocol === 'https:' ? process.getBuiltinModule('node:https') : http;
}
