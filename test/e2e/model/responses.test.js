import { beforeAll, expect, test } from 'vitest';
import { startModelServer } from '../../support/model-server.js';
import { mock, scriptedProject } from '../../support/scripted.js';
import { says } from '../../support/scripted-table.js';

const refusal = (status, message) => ({ status, body: { error: { message } } });
const loop = (body, reasoning) =>
  JSON.stringify(body).includes('a parcel')
    ? { text: 'Found.' }
    : { text: 'Looking.', calls: [{ name: 'look', args: { id: 1 } }], reasoning };
const only = (api, refused) => (body, path) => (path.endsWith(api) ? loop(body) : refused);
const AGENTS = {
  named: [{ provider: 'azure', model: 'gpt-6-luna' }, (body) => loop(body, { encrypted_content: 'sealed' })],
  unnamed: [{ provider: 'azure', model: 'prod' }, (body) => loop(body, {})],
  older: [{ provider: 'azure' }, only('completions', refusal(404, 'Not found.'))],
  dated: [{ provider: 'azure', apiVersion: '2024-10-21' }, (body) => loop(body)],
  other: [{ provider: 'openai' }, (body) => loop(body)],
  gateway: [{ provider: 'openai' }, only('responses', refusal(400, 'For tools, use /v1/responses.'))],
  refused: [{ provider: 'azure' }, (_, path) => refusal(400, `No ${path.split('/').at(-1)}.`)],
};
let requests;
let run;

beforeAll(async () => {
  const agents = Object.entries(AGENTS);
  const server = await startModelServer(
    Object.fromEntries(agents.map(([name, [, script]]) => [name, script])),
  );
  run = await scriptedProject(
    agents.map(([name, [fields]]) => ({
      name,
      agent: { model: server.model(name, { apiKey: 'none', ...fields }) },
      steps: [
        mock('look', { response: 'a parcel' }),
        { action: 'SEND_USER_MESSAGE', message: 'Look' },
        says({ equals: 'Found.' }),
      ],
    })),
  ).run();
  requests = server.requests;
  server.close();
});

test.each([
  ['named', 'responses responses'],
  ['unnamed', 'responses responses'],
  ['older', 'responses completions completions'],
  ['dated', 'completions completions'],
  ['other', 'completions completions'],
  ['gateway', 'completions responses responses'],
])('%s is asked by %s', (name, apis) => {
  expect(run.failures[name]).toEqual([]);
  expect(requests[name].map(({ path }) => /(\w+)(\?|$)/.exec(path)[1]).join(' ')).toBe(apis);
});

test('where both are refused, the first refusal is shown', () => {
  expect(run.failures.refused).toEqual([expect.stringContaining('No responses.')]);
});

test('nothing is stored, and no request points at a stored item', () => {
  for (const { body } of [...requests.named, ...requests.unnamed, requests.gateway[2]])
    expect(body.store).toBe(false);
  expect(JSON.stringify(requests.named[1].body.input)).toContain('"encrypted_content":"sealed"');
  const input = JSON.stringify(requests.unnamed[1].body.input);
  expect(input).toContain('Looking.');
  expect(input).not.toMatch(/rs_1|msg_1|fc_|item_reference/);
});

test('an undeclared tool takes any arguments, in a schema that OpenAI accepts', () => {
  const parameters = { type: 'object', properties: {} };
  expect(requests.named[0].body.tools).toEqual([
    { type: 'function', name: 'look', parameters, strict: false },
  ]);
  expect(requests.other[0].body.tools[0].function.parameters).toEqual(parameters);
});
