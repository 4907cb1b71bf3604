// Every YAML example of the manual is loaded by the CLI, a fragment inside the least that completes it.
import { expect, test } from 'vitest';
import { parse, parseAllDocuments, stringify } from 'yaml';
import { ConfigFields } from '../../../src/suite/format.ts';
import { Project } from '../../support/project.js';
import { pages, read } from './pages.js';

const examples = pages.flatMap((page) =>
  [...read(page).matchAll(/^( *)```ya?ml\n(.*?)^ *```/gms)].map(({ 1: indent, 2: block, index, input }) => ({
    where: `${page}:${input.slice(0, index).split('\n').length}`,
    text: block.replaceAll(new RegExp(`^${indent}`, 'gm'), ''),
  })),
);
const isWorkflow = ({ text }) => /\buses: /.test(text);

const MESSAGE = { action: 'SEND_USER_MESSAGE', message: 'Hello' };
const CHECK = { action: 'ASSERT_OUTPUT', matchers: [{ contains: 'Hello' }] };
const CONFIG = {
  agent: { command: 'python agent.py' },
  judge: { provider: 'openai-compatible', model: 'judge', baseUrl: 'http://127.0.0.1:1/v1' },
  baseUrl: 'http://127.0.0.1:1',
  databases: { shop: { url: 'sqlite:shop.db' } },
  queries: { order_by_id: { database: 'shop', sql: 'select * from orders where id = :id' } },
};
/** What the examples name. */
const FILES = {
  'orders.csv': 'id,amount\nsmall,5\n',
  'agent.ts': '',
  'glue.mjs': '',
  'shop.mjs': '',
  'shop.py': 'def refund(args, world): pass',
  'tools.yaml': [{ name: 'lookup_order' }],
  'node_modules/tsx/package.json': { name: 'tsx' },
  'node_modules/tsx/index.js': '',
};

function filesFor(text) {
  const value = parseAllDocuments(text)[0].toJS();
  const around = { name: 'Example', steps: [MESSAGE, CHECK] };
  if (Array.isArray(value))
    return {
      'a.steps.yaml': text,
      'a.case.yaml': { ...around, steps: [MESSAGE, { include: 'a.steps.yaml' }, CHECK] },
    };
  if (value.steps) return { 'a.case.yaml': text };
  const keys = Object.keys(value);
  const missing = (from) => Object.fromEntries(Object.entries(from).filter(([key]) => !keys.includes(key)));
  const completed = (from) => text + (Object.keys(missing(from)).length > 0 ? stringify(missing(from)) : '');
  return keys.every((key) => key in ConfigFields.properties)
    ? { 'passk.yaml': completed(CONFIG), 'a.case.yaml': around }
    : { 'a.case.yaml': completed(around) };
}

test.concurrent.for(examples.filter((example) => !isWorkflow(example)))(
  '$where is valid',
  async ({ text }, { expect }) => {
    const project = new Project({ 'passk.yaml': CONFIG, ...FILES, ...filesFor(text) });
    expect(await project.cli(['list'])).toMatchObject({ stderr: '', status: 0 });
  },
);

test('a mistake in a fragment would be found', async () => {
  for (const text of ['- action: CLIK\n', 'agent: { comand: x }\n', 'datset: orders.csv\n'])
    expect((await new Project({ 'passk.yaml': CONFIG, ...filesFor(text) }).cli(['list'])).stderr).toContain(
      'did you mean',
    );
});

// Whole workflows also go through actionlint, in scripts/check-workflows.mjs.
test.each(examples.filter(isWorkflow))('$where gives the Action only inputs that it has', ({ text }) => {
  const given = [];
  parse(text, (_, value) => {
    if (value?.uses?.includes('/passk@')) given.push(value.with ?? {});
    return value;
  });
  expect(given).not.toEqual([]);
  expect(Object.keys(parse(read('action.yml')).inputs)).toEqual(
    expect.arrayContaining(given.flatMap(Object.keys)),
  );
});
