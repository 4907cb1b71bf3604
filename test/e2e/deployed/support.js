import { readFileSync } from 'node:fs';
import path from 'node:path';
import { freePort } from '../../support/ports.js';
import { DIST } from '../../support/project.js';

export const say = (message, fields) => ({ action: 'SEND_USER_MESSAGE', message, ...fields });
export const REFUND = {
  action: 'MOCK_TOOL_RESPONSE',
  tool: 'refund',
  world: { write: [{ path: 'refunds', append: 1 }] },
};
export const ONE_REFUND = { action: 'ASSERT_WORLD_STATE', expect: [{ path: 'refunds', length: 1 }] };

/** The config and the files of a project that serves app.mjs. */
export async function withApp({ env, ...server } = {}) {
  const PORT = String(await freePort());
  const url = `http://127.0.0.1:${PORT}`;
  return {
    url,
    config: {
      agent: undefined,
      baseUrl: url,
      servers: [{ command: [process.execPath, 'app.mjs'], url, env: { PORT, ...env }, ...server }],
    },
    files: {
      'app.mjs': readFileSync(new URL('app.mjs', import.meta.url), 'utf8'),
      'client.js': readFileSync(path.join(DIST, 'client.js'), 'utf8'),
      'package.json': '{"type":"module"}',
    },
  };
}
