// Outages that an agent hides, and changes that stand outside a request's text.
import { cpSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { caseFile, Project } from '../../support/project.js';
import { startProvider } from './provider.js';
import { DONE, say } from './support.js';

const OWN_KEY = 'Zq81Lm0Pw7Xc55Vb9';
const AGENT = `export default async ({ message, context }) => {
  const { path = '/chat/completions', headers, body, patienceMs = 60_000 } = { ...context, ...JSON.parse(process.env.CHANGES ?? '{}')[message] };
  await fetch(process.env.OPENAI_BASE_URL + path + '?api-key=${OWN_KEY}'.repeat(headers?.authorization ? 0 : 1), {
    method: 'POST', headers, body: JSON.stringify({ model: message, ...body }), signal: AbortSignal.timeout(patienceMs),
  }).then((reply) => reply.text()).catch(() => {});
  return 'done';
};`;

function projectOf({ url }, contexts) {
  const modelApi = { provider: 'openai', baseUrl: url };
  return new Project({
    'passk.yaml': { agent: { module: 'agent.mjs', reuse: true, modelApi }, repeatCount: 1, errorRetries: 0 },
    'agent.mjs': AGENT,
    'all.case.yaml': caseFile(
      ...Object.entries(contexts).map(([name, context]) => ({ name, context, steps: [say(name), DONE] })),
    ),
  });
}

test('an outage errors the trial, whatever the agent makes of it', async (t) => {
  const stream = (choice) => ({
    headers: { 'content-type': 'text/event-stream' },
    raw: `data: ${JSON.stringify({ choices: [{ delta: { content: 'Half' }, ...choice }] })}\n\n`,
  });
  const TROUBLES = {
    page: { raw: '<h1>Maintenance</h1>' },
    'broke off': stream({}),
    'ended with an error': stream({ finish_reason: 'error' }),
    embeddings: { status: 503, headers: { 'retry-after-ms': '1' } },
    'a quoted key': { status: 401, raw: `Bad key ${OWN_KEY}` },
    // Last, since all trials share its wait.
    impatient: { status: 429, headers: { 'retry-after': '60' } },
  };
  const provider = await startProvider(({ body }) => TROUBLES[JSON.parse(body).model]);
  t.onTestFinished(provider.stop);
  const contexts = {
    ...Object.fromEntries(Object.keys(TROUBLES).map((name) => [name, {}])),
    embeddings: { path: '/embeddings' },
    impatient: { patienceMs: 2000 },
  };
  const { failures, results } = await projectOf(provider, contexts).run(['--concurrency', '1']);
  expect(results.totals).toMatchObject({ errored: 6 });
  expect(Object.values(failures).flat()).toEqual(
    ['not JSON', 'broke off', 'ended with an error', 'HTTP 503', 'Bad key ***', 'stopped waiting'].map(
      (part) => expect.stringContaining(part),
    ),
  );
});

test('a route, a timeout, a lost key and the order of fields are changes, and a new id is none', async (t) => {
  const provider = await startProvider();
  t.onTestFinished(provider.stop);
  const header = (name, ...values) => values.map((value) => ({ headers: { [name]: value } }));
  const PAIRS = {
    id: header('x-request-id', '1', '2'),
    route: header('x-portkey-config', 'large', 'small'),
    timeout: header('x-stainless-timeout', '600', '1'),
    key: header('authorization', `Bearer ${OWN_KEY}`, 'Bearer undefined'),
    order: [
      { why: {}, answer: {} },
      { answer: {}, why: {} },
    ].map((properties) => ({
      body: { response_format: { schema: { properties } } },
    })),
  };
  const side = (i) => Object.fromEntries(Object.entries(PAIRS).map(([name, pair]) => [name, pair[i]]));
  const project = projectOf(provider, side(0));
  await project.run();
  cpSync(project.path('passk-results'), project.path('base'), { recursive: true });
  const { texts } = JSON.parse(project.read('base/recordings.json'));
  expect(texts.map(({ data }) => inflateRawSync(Buffer.from(data, 'base64'))).join()).not.toContain(OWN_KEY);
  const { results, summary } = await project.run(['--baseline', 'base'], {
    CHANGES: JSON.stringify(side(1)),
  });
  expect(results.cases.filter(({ replayed }) => replayed).map(({ name }) => name)).toEqual(['id']);
  expect(summary).toContain('+ x-portkey-config: small');
});
