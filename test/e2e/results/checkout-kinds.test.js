import { expect, test } from 'vitest';
import { startModelServer } from '../../support/model-server.js';
import { freePort } from '../../support/ports.js';
import { Project } from '../../support/project.js';

const FLAGS = ['--base-dir', 'base', '--gate', 'regression'];

test("a page is compared with the base's own, and a runbook is known by its title", async () => {
  const [PORT, other] = [await freePort(), await freePort()];
  const url = 'http://127.0.0.1:{{PORT}}';
  const side = (folder, text) => ({
    [`${folder}/passk.yaml`]: {
      baseUrl: url,
      repeatCount: 5,
      stepTimeoutMs: 3000,
      variables: { PORT: String(PORT) },
      servers: [{ command: [process.execPath, 'app.mjs', '{{PORT}}'], url }],
    },
    [`${folder}/page.case.yaml`]: {
      title: 'page',
      steps: [
        { action: 'LAUNCH', target: '/' },
        { action: 'STORE_VARIABLE', target: 'h1', variable: 'heading' },
        { action: 'API_REQUEST', url: '/{{heading}}', expectStatus: 200 },
      ],
    },
    [`${folder}/app.mjs`]: `import { createServer } from 'node:http';
      createServer(({ url }, reply) => reply.writeHead(url === '/bad' ? 404 : 200, { 'content-type': 'text/html' }).end('<h1>${text}</h1>'))
        .listen(process.argv[2], '127.0.0.1');`,
  });
  const project = new Project({ ...side('.', 'bad'), ...side('base', 'good') });
  const { results } = await project.run([...FLAGS, '--trace', 'off', '--base-var', `PORT=${other}`]);
  expect([results.comparison.regressed, results.notes]).toEqual([['page'], []]);
  expect(results.cases[0].versus).toMatchObject({ change: 'same', base: { passed: 5 } });
});

test("a model agent has the base's prompt and tools", async ({ onTestFinished }) => {
  const server = await startModelServer({
    agent: ({ messages, tools }) => ({ text: `${messages[0].content} ${tools[0].function.description}` }),
  });
  onTestFinished(server.close);
  const side = (folder, word) => ({
    [`${folder}/passk.yaml`]: {
      agent: { model: server.model('agent', { system: word }) },
      tools: 'tools.json',
    },
    [`${folder}/tools.json`]: [{ name: 'look', description: word, inputSchema: { type: 'object' } }],
    [`${folder}/a.case.yaml`]: {
      name: 'a',
      steps: [
        { action: 'MOCK_TOOL_RESPONSE', tool: 'look', response: 1 },
        { action: 'SEND_USER_MESSAGE', message: 'hi' },
        { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'good good' }] },
      ],
    },
  });
  const { results } = await new Project({ ...side('.', 'bad'), ...side('base', 'good') }).run(FLAGS);
  expect([results.comparison.regressed, results.notes]).toEqual([['a'], []]);
});
