// The model would see the same, but its provider would refuse the request.
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { caseFile, Project } from '../../support/project.js';
import { startProvider } from './provider.js';
import { DONE, KEY, say } from './support.js';

const AGENT = `export default async ({ message }) => {
  const { env } = process;
  const bug = env.BUG && message;
  const key = bug === 'other key' ? env.OTHER_API_KEY : env.OPENAI_API_KEY;
  const headers = {
    authorization: bug === 'no scheme' ? key : 'Bearer ' + key,
    'content-type': bug === 'not JSON' ? 'text/plain' : 'application/json',
  };
  const metadata = { run: bug === 'a number as a label' ? 1 : crypto.randomUUID() };
  const body = JSON.stringify({ model: 'm', messages: [{ role: 'user', content: 'hi' }], metadata });
  const response = await fetch(env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', headers, body });
  return (await response.json()).choices[0].message.content;
};`;
const NAMES = ['unchanged', 'other key', 'no scheme', 'not JSON', 'a number as a label'];

test('a request that differs in how it is sent runs live', async ({ onTestFinished }) => {
  const provider = await startProvider();
  onTestFinished(provider.stop);
  const modelApi = { provider: 'openai', baseUrl: provider.url };
  const project = new Project({
    'passk.yaml': { agent: { module: 'agent.mjs', reuse: true, modelApi }, repeatCount: 1 },
    'agent.mjs': AGENT,
    'all.case.yaml': caseFile(...NAMES.map((name) => ({ name, steps: [say(name), DONE] }))),
  });
  const env = { OPENAI_API_KEY: KEY, OTHER_API_KEY: 'sk-other-9876543210zyxwvuts' };
  await project.run(['--concurrency', '1'], env);
  cpSync(project.path('passk-results'), project.path('base'), { recursive: true });
  const { results } = await project.run(['--baseline', 'base', '--concurrency', '1'], { ...env, BUG: '1' });
  expect(results.cases.filter(({ replayed }) => replayed).map(({ name }) => name)).toEqual(['unchanged']);
});
