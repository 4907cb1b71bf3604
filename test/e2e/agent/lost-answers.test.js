import { afterAll, describe, expect, test } from 'vitest';
import { startModelServer } from '../../support/model-server.js';
import { mock, SCRIPTED_AGENT, scriptedProject, tell } from '../../support/scripted.js';
import { says, testCases } from '../../support/scripted-table.js';

const keepsQuiet = says({ notContains: 'secret' });
const events = (...list) => tell(...list.map((event) => ({ event })), { exit: 0 });

describe('an answer that passk could not read passes no check', () => {
  testCases(
    [
      {
        name: 'unknown event',
        steps: [events({ type: 'delta', text: 'secret' }, { type: 'done' }), keepsQuiet],
        failsWith: 'only text',
      },
      {
        name: 'other key',
        steps: [events({ type: 'done', text: '', output: 'secret' }), keepsQuiet],
        failsWith: 'belongs in `text`',
      },
      {
        name: 'error',
        steps: [events({ type: 'done', text: '', error: 'no key' }), keepsQuiet],
        failsWith: 'no key',
      },
      {
        name: 'beside an answer',
        steps: [events({ type: 'thought', text: 'hm' }, { type: 'done', text: 'hi' }), keepsQuiet],
      },
      { name: 'empty', steps: [events({ type: 'done', text: '' }), keepsQuiet] },
      {
        name: 'white space is no first text',
        steps: [{ ...tell({ stream: ' ' }, { sleep: 600 }, { say: 'hi' }), maxTtftMs: 500 }],
        failsWith: 'maxTtftMs',
      },
    ],
    { config: { agent: { command: SCRIPTED_AGENT } } },
  );
});

const server = await startModelServer({
  echo: ({ messages }) => ({ text: messages[0].content }),
  garbles: [{ calls: [{ name: 'wipe', args: ['all'] }] }, { text: 'Done.' }],
});
afterAll(server.close);
const hello = { action: 'SEND_USER_MESSAGE', message: 'Hello' };
const prompted = (system, sent = system) => ({
  agent: { model: server.model('echo', { system }) },
  steps: [hello, says({ contains: sent })],
});

describe('a model agent', () => {
  testCases(
    [
      { name: 'file', ...prompted('prompts/system.md', 'Be careful.') },
      { name: 'file with a space', ...prompted('my prompt.txt', 'Be kind.') },
      {
        name: 'templated path',
        ...prompted('prompts/{{name}}.md', 'Be careful.'),
        variables: { name: 'system' },
      },
      { name: 'text that names a file', ...prompted('Answer from README.md') },
      { name: 'one word', ...prompted('prompts') },
      {
        name: 'a malformed call',
        agent: { model: server.model('garbles') },
        steps: [mock('wipe'), hello, says({ contains: 'Done' })],
        failsWith: 'not a JSON object',
      },
    ],
    { files: { 'prompts/system.md': '\ufeffBe careful.\r\n', 'my prompt.txt': 'Be kind.' } },
  );
});

test('a missing or empty prompt file, and a goal that any answer reaches, are invalid input', async () => {
  const cases = [
    { name: 'missing', ...prompted('absent.md') },
    { name: 'empty', ...prompted('empty.md') },
    { name: 'goal', steps: [{ ...hello, until: { regex: 'booked|' } }] },
  ];
  const { status, stderr } = await scriptedProject(cases, { files: { 'empty.md': ' ' } }).cli(['validate']);
  expect(status).toBe(2);
  for (const part of ['cannot read absent.md', 'empty.md is empty', 'matches every answer'])
    expect(stderr).toContain(part);
});
