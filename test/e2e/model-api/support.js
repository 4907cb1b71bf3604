import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { caseFile, Project } from '../../support/project.js';

export const KEY = 'sk-test-0123456789abcdefghij';
export const KEYS = { OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY, GOOGLE_GENERATIVE_AI_API_KEY: KEY };
export const ONE_AT_A_TIME = ['--concurrency', '1'];
export const WAYS = ['chat', 'responses', 'anthropic', 'gemini'].flatMap((format) =>
  [false, true].map((stream) => ({ format, stream, title: `${format}${stream ? ', streamed' : ''}` })),
);

export const say = (message) => ({ action: 'SEND_USER_MESSAGE', message });
export const LOOKUP = { action: 'MOCK_TOOL_RESPONSE', tool: 'lookup', response: { status: 'open' } };
export const DONE = { action: 'ASSERT_OUTPUT', matchers: [{ equals: 'done' }] };

function modelConfig({ url }, config) {
  const ignore = ['request \\d+'];
  const modelApi = [
    { provider: 'openai', baseUrl: `${url}/v1`, ignore },
    { provider: 'anthropic', baseUrl: url, ignore },
    { provider: 'google', baseUrl: url, ignore },
  ];
  return { agent: { module: 'agent.mjs', reuse: true, modelApi }, repeatCount: 1, ...config };
}

/** A project with agent.mjs, whose model calls go to this provider. */
export function modelProject(provider, cases, config) {
  const project = new Project({
    'passk.yaml': modelConfig(provider, config),
    'agent.mjs': readFileSync(new URL('agent.mjs', import.meta.url), 'utf8'),
    'all.case.yaml': caseFile(...cases),
  });
  symlinkSync(path.resolve('node_modules'), project.path('node_modules'), 'junction');
  return project;
}
