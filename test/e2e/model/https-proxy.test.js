import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import path from 'node:path';
import { TLSSocket } from 'node:tls';
import { expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { scriptedProject } from '../../support/scripted.js';

const AGENT = `export default async () => {
  const body = JSON.stringify({ model: 'm', messages: [{ role: 'user', content: 'Hi' }] });
  const response = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', body });
  return (await response.json()).choices[0].message.content;
};`;
/** Stands in for DNS, so that a direct request stays on loopback. */
const LOOKUP = `const dns = require('node:dns');
const { lookup } = dns;
dns.lookup = (_, ...rest) => lookup('127.0.0.1', ...rest);`;
const CERTIFICATE =
  'req -x509 -newkey rsa:2048 -nodes -subj /CN=models.test -addext subjectAltName=DNS:models.test -keyout key.pem -out cert.pem';

/** Runs a judge and a `modelApi` agent against models.test, with a proxy that ends each tunnel at the model server. */
async function runBehindProxy(addressOf, env) {
  const server = await startModelServer({ judge: [verdict(true)], agent: [{ text: 'Hello' }] });
  const { port } = new URL(server.url(''));
  const address = addressOf(port);
  const project = scriptedProject(
    [
      {
        name: 'a',
        agent: { module: 'agent.mjs', modelApi: [{ provider: 'openai', baseUrl: `${address}/agent` }] },
        judge: server.model('judge', { baseUrl: `${address}/judge` }),
        steps: [
          { action: 'SEND_USER_MESSAGE', message: 'Hi' },
          { action: 'EXPECT_RESPONSE', inlineRubric: 'Greets.' },
        ],
      },
    ],
    { files: { 'agent.mjs': AGENT, 'lookup.cjs': LOOKUP } },
  );
  execFileSync('openssl', CERTIFICATE.split(' '), { cwd: project.folder, stdio: 'ignore' });
  const tls = { isServer: true, key: project.read('key.pem'), cert: project.read('cert.pem') };
  const asked = [];
  const proxy = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(403).end();
  }).on('connect', (request, socket) => {
    asked.push(request.url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    const ends = [new TLSSocket(socket, tls), connect(port, '127.0.0.1')];
    for (const end of ends) end.on('error', () => {});
    ends[0].pipe(ends[1]).pipe(ends[0]);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${proxy.address().port}`;
  const { failures } = await project.run([], {
    ...{ HTTPS_PROXY: url, https_proxy: url, HTTP_PROXY: url, http_proxy: url, NO_PROXY: '', no_proxy: '' },
    NODE_EXTRA_CA_CERTS: path.join(project.folder, 'cert.pem'),
    NODE_OPTIONS: `--require ${JSON.stringify(path.join(project.folder, 'lookup.cjs'))}`,
    ...env,
  });
  server.close();
  proxy.close();
  expect(failures).toEqual({ a: [] });
  expect([server.requests.agent.length, server.requests.judge.length]).toEqual([1, 1]);
  return asked;
}

test('the judge and the model proxy go through HTTPS_PROXY', async () => {
  expect(await runBehindProxy(() => 'https://models.test')).toEqual(['models.test:443', 'models.test:443']);
});

test('a host in NO_PROXY is reached directly', async () => {
  expect(await runBehindProxy((port) => `http://models.test:${port}`, { NO_PROXY: '.test' })).toEqual([]);
});
