import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says, testCases, worldHas } from '../../support/scripted-table.js';

const files = {
  'h.py': readFileSync(new URL('handlers-python.py', import.meta.url), 'utf8'),
  'rules.py': 'class Limit(KeyError):\n    def __str__(self): return self.args[0]\n',
  'other/h.py': 'import rules\ndef names(args, world): return rules.NAME\n',
  'other/rules.py': 'NAME = "other"\n',
  'app/__init__.py': '',
  'app/db.py': 'NAME = "app"\n',
  'app/tools/__init__.py': '',
  'app/tools/select.py': 'from ..db import NAME\ndef names(args, world): return NAME\n',
  'h.mjs': 'export const adds = (args, world) => world.log.push(args.id);',
};
const shared = { world: { log: [] } };
const untouched = worldHas({ path: 'log', length: 0 });
const using = (name, args = { id: 1 }) => [
  mock('t', { handler: name.includes('#') ? name : `h.py#${name}` }),
  tell(call('t', args)),
];
const gives = (equals) => says({ jsonPath: '[0].value', equals });
const data = { a: [{ b: [1] }, { c: {} }, [3, 2]], b: { d: [[], {}] } };

describe('a Python handler', () => {
  const id = (n) => `{{trial.index}}-${n}`;
  const run = testCases(
    [
      ...Object.entries({
        misspells: "NameError: name 'arg' is not defined",
        reads_nothing: "KeyError: 'logs'",
        parses_nothing: 'JSONDecodeError',
        has_no_number: 'ValueError',
        has_no_date: 'ValueError',
        reads_no_file: 'FileNotFoundError',
        recurses: 'RecursionError',
        imports_nothing: 'absent',
        cycles: 'contains itself',
        gives_a_set: 'it holds a set',
        exits: 'exited with status 0',
      }).map(([name, message]) => ({ name, steps: [...using(name), untouched], failsWith: message })),
      ...['loops', 'blocks', 'waits'].map((name) => ({
        name,
        timeoutMs: 1500,
        steps: [...using(name), untouched],
        failsWith: ['did not answer', 'had not returned'],
      })),
      ...['own', 'plain', 'value'].map((kind) => ({
        name: `refuses with an error of the kind ${kind}, and writes nothing`,
        steps: [
          ...using('refuses', { kind }),
          says({ contains: 'too much' }),
          untouched,
          ...using('adds'),
          gives(1),
        ],
      })),
      { name: 'starts its own loop', steps: [...using('starts_a_loop'), gives(1)] },
      { name: 'prints and reads', steps: [...using('prints'), gives('')] },
      {
        name: 'gives values that are not plain JSON',
        steps: [...using('converts'), gives({ day: '2024-01-02', parts: [1.5, null, { 1: true }] })],
      },
      { name: 'has its own siblings', steps: [...using('other/h.py#names'), gives('other')] },
      { name: 'is in a package', steps: [...using('app/tools/select.py#names'), gives('app')] },
      {
        name: "shares each trial's World with other mocks, and with no other trial",
        repeatCount: 20,
        world: { log: ['{{trial.index}}'] },
        steps: [
          mock('t', { handler: 'h.py#adds' }),
          mock('u', { handler: 'h.mjs#adds' }),
          tell(call('t', { id: id(1) }), call('u', { id: id(2) }), call('t', { id: id(3) })),
          says({ jsonPath: '[2].value', equals: 4 }),
          worldHas({ path: 'log', equals: ['{{trial.index}}', id(1), id(2), id(3)] }),
        ],
      },
      {
        name: 'writes as it would to plain data',
        repeatCount: 8,
        world: { data, expected: JSON.stringify(data).replace(/[,:]/g, '$& ') },
        steps: [
          mock('t', { handler: 'h.py#shuffles' }),
          tell(...Array.from({ length: 25 }, (_, n) => call('t', { seed: id(n) }))),
          says({ contains: 'value' }),
        ],
      },
    ],
    { shared, files },
  );
  test('is named with its line when it fails', () => {
    expect(run.trial('misspells').failures[0].evidence).toMatch(/at misspells \(.*h\.py:\d+/);
  });
  test('has what it prints shown, and leaves no cache in the project', () => {
    expect(run.stderr).toContain('"é"}raw');
    expect(run.project.has('__pycache__')).toBe(false);
  });
});

const projectOf = (names, more = {}) =>
  scriptedProject(
    names.map((name) => ({ name, ...shared, steps: [...using(name), says({ contains: 'value' })] })),
    { files: { ...files, ...more }, config: { startTimeoutMs: 5000 } },
  );

test('a long integer is an exact int', async () => {
  const agent = `export default async ({ toolUrl }) =>
    (await fetch(toolUrl, { method: 'POST', body: '{"name":"t","args":{"id":9007199254740993}}' })).text();`;
  const steps = [
    ...using('counts'),
    says({ contains: ':9007199254740995' }),
    worldHas({ path: 'log', equals: ['9007199254740994'] }),
  ];
  const { failures } = await scriptedProject([{ name: 'long', ...shared, steps }], {
    files: { ...files, 'agent.mjs': agent },
    config: { agent: { module: 'agent.mjs' } },
  }).run();
  expect(failures).toEqual({ long: [] });
});

test('an error that belongs to no call makes the run inconclusive', async () => {
  const { status, results } = await projectOf(['throws_later']).run();
  expect([status, results.stopped]).toEqual([3, expect.stringContaining('left behind')]);
});

test('validate refuses a handler that does not load', async () => {
  const broken = { 'exits.py': 'raise SystemExit', 'typo.py': 'def f(:', 'lacks.py': 'import absent' };
  const project = projectOf(['exits.py#f', 'typo.py#f', 'lacks.py#f', 'add'], broken);
  const { status, stderr } = await project.cli(['validate']);
  expect(status).toBe(2);
  for (const part of ['exited with status 0', 'typo.py, line 1', "named 'absent'", 'has no function add'])
    expect(stderr).toContain(part);
});

test('the active environment runs it, and having no Python is said', async () => {
  const project = projectOf(['where.py#f'], {
    'where.py': 'import sys\nassert sys.prefix.endswith("own-env")\ndef f(args, world): pass\n',
  });
  const venv = path.join(project.folder, 'own-env');
  execFileSync('python3', ['-m', 'venv', '--without-pip', venv]);
  expect((await project.cli(['validate'], { VIRTUAL_ENV: venv })).status).toBe(0);
  const { status, stderr } = await project.cli(['validate'], { VIRTUAL_ENV: '', PATH: project.folder });
  expect([status, stderr]).toEqual([2, expect.stringContaining('a Python handler needs')]);
});

test('regrade notices an edit to a file that it imports, and to no other', async () => {
  const project = projectOf(['app/tools/select.py#names']);
  await project.run();
  const statusAfter = async (file) => {
    project.write({ [file]: `${files[file]}# edited\n` });
    const { status } = await project.cli(['regrade', 'passk-results', '--out', 'again']);
    project.write({ [file]: files[file] });
    return status;
  };
  expect(await statusAfter('rules.py')).toBe(0);
  for (const file of ['app/db.py', 'app/__init__.py']) expect(await statusAfter(file)).toBe(3);
});
