// Anybody can send a deployed backend the header, so it must not choose where the backend connects.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Project } from '../../support/project.js';
import { FILES, PYTHON } from '../client/support.js';

const JS = `import { tool, withTrial } from './client.js';
const refund = tool('refund', () => 'real');
try {
  console.log(await withTrial({ 'x-passk-trial': process.argv[2] }, () => refund({})));
} catch (error) {
  console.log(error.message);
}`;
const PY = `import sys, passk
@passk.tool
def refund():
    return "real"
try:
    with passk.trial({"X-Passk-Trial": sys.argv[1]}):
        print(refund())
except RuntimeError as error:
    print(error)`;
const PY_STREAM = `import contextvars, sys, passk
@passk.tool
def refund():
    return "real"
def answer():
    yield "wait"
    yield refund()
pieces = passk.stream_in_trial({"x-passk-trial": sys.argv[1]}, answer())
try:
    print([contextvars.Context().run(next, pieces) for _ in range(2)][1])
except RuntimeError as error:
    print(error)`;

const TOOLS = `/trials/${'0'.repeat(32)}/tools`;
/** This machine, by an address that is not loopback. */
const OWN_ADDRESS =
  Object.values(networkInterfaces())
    .flat()
    .find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? '0.0.0.0';

describe.each([
  ['withTrial', process.execPath, 'backend.mjs'],
  ['passk.trial', PYTHON, 'backend.py'],
  ['passk.stream_in_trial', PYTHON, 'stream.py'],
])('%s', (_, program, file) => {
  /** Calls a wrapped tool under a header that names a listener of ours. */
  async function call(PASSK, host, route = TOOLS) {
    let connections = 0;
    const listener = createServer(async (request, response) => {
      await json(request);
      response.setHeader('connection', 'close').end('{"kind":"value","value":"mocked"}');
    }).on('connection', () => connections++);
    await once(listener.listen(0, host), 'listening');
    onTestFinished(() => listener.close());
    const { folder } = new Project({ ...FILES, 'backend.mjs': JS, 'backend.py': PY, 'stream.py': PY_STREAM });
    const header = `http://${host}:${listener.address().port}${route}`;
    const options = { cwd: folder, env: { ...process.env, PASSK } };
    const { stdout } = await promisify(execFile)(program, [file, header], options);
    return { said: stdout.trim(), isReached: connections > 0 };
  }
  const refused = { said: expect.stringContaining('outside a trial'), isReached: false };

  test('honours the header under PASSK=1', async () =>
    expect(await call('1', '127.0.0.1')).toEqual({ said: 'mocked', isReached: true }));

  test('ignores it in production', async () =>
    expect(await call(undefined, '127.0.0.1')).toEqual({ said: 'real', isReached: false }));

  test('ignores an address that is not loopback', async () =>
    expect(await call('1', OWN_ADDRESS)).toEqual(refused));

  test("ignores a path that is not a trial's", async () =>
    expect(await call('1', '127.0.0.1', `${TOOLS}/../../../admin`)).toEqual(refused));
});
