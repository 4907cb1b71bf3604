import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { caseFile, Project } from '../../support/project.js';
import { act, append, keep, kept, save, set } from './support.js';

const OPERATIONS = {
  sum: 1234.8,
  count: 3,
  avg: 411.6,
  min: 0.1,
  max: 1234.5,
  concat: '0.1, 0.2, $1,234.50',
  unique_count: 3,
};
const fold = (operation, collection = 'p') => ({
  type: 'aggregate',
  collection,
  field: 'price',
  operation,
  outputVariable: operation,
});
const loop = (fields, ...steps) => ({ loop: fields, steps });
const CELLS = ['=1+1', '+cmd', '-2+3', '@a', ' =1', '\t=1', '=1\n2', 'a;=1', '-5', 'é'];

describe('a run', () => {
  let project, outside, run;
  beforeAll(async () => {
    outside = new Project();
    const cases = {
      memory: [
        append('p', '[{"price":0.1},{"price":"0.2"}]'),
        { action: 'MEMORY_APPEND', collection: 'p', source: { price: '$1,234.50' } },
        { memoryOperations: Object.keys(OPERATIONS).map((name) => fold(name)) },
        { action: 'MEMORY_AGGREGATE', collection: 'p', operation: 'count', outputVariable: 'count' },
        ...keep('folded', Object.fromEntries(Object.keys(OPERATIONS).map((name) => [name, `{{${name}}}`]))),
      ],
      ambiguous: [append('p', { price: '1,234' }), { memoryOperations: [fold('sum')] }],
      nested: [
        set('letters', '["a","b"]'),
        loop(
          { forEach: 'letters', indexVariable: 'i' },
          loop(
            { condition: '{{n}} <= 2 && {{item}} != "z"', counterVariable: 'n' },
            append('seen', '{{label}}{{i}}{{n}}'),
          ),
        ),
        loop({ forEach: 'collection:seen' }, append('seen', '{{item}}!')),
        save('seen', 'seen.json'),
      ],
      counted: [
        {
          action: 'LOOP',
          condition: true,
          maxIterations: 2,
          counterVariable: 'n',
          steps: [append('r', 'n')],
        },
        save('r', 'counted.json'),
      ],
      endless: [loop({ condition: '{{trial.index}} == 0' }, { action: 'SETTLE', durationMs: 0 })],
      cut: [loop({ forEach: [1, 2, 3], maxIterations: 2 }, set('x', 'y'))],
      stopped: [
        loop({ forEach: [1, 2, 3], maxIterations: 2, onLimit: 'stop' }, append('s', 'item')),
        save('s', 'stopped.json'),
      ],
      injected: [
        set('v', '1 == 1 || 1'),
        append('i', '{{v}}'),
        loop({ condition: '{{v}} == 2' }, append('i', 'never')),
      ],
      vacuous: [
        set('none', '[]'),
        loop({ forEach: 'none' }, { action: 'ASSERT_WORLD_STATE', expect: [{ path: 'a', equals: 1 }] }),
      ],
      broken: [
        loop({ forEach: [1, 2] }, append('b', 'item'), append('b', 'unknown')),
        save('b', 'unreached.json'),
        { ...save('b', 'broken.json'), always: true },
      ],
      cells: [
        ...CELLS.map((cell) => append('c', { '=h': cell })),
        { action: 'EXPORT', collection: 'c', format: 'csv', path: 'cells.csv' },
      ],
      templated: [set('to', `${outside.folder}/a`), append('c', 'to'), save('c', '{{to}}.json')],
      linked: [set('to', 'link'), append('c', 'to'), save('c', '{{to}}/a.json')],
      first: [append('c', { by: 1 }), save('c', 'same/f.json')],
      second: [append('c', { by: 2 }), save('c', 'same/f.json')],
    };
    project = new Project({
      'a.case.yaml': caseFile(
        ...Object.entries(cases).map(([name, steps]) => ({
          name,
          steps,
          variables: { label: '<{{item}}>' },
        })),
        {
          title: 'goes on',
          settings: { stopOnError: false, pauseBetweenSteps: 1 },
          steps: [append('c', 'unknown'), ...keep('went-on', { ok: true })],
        },

        {
          title: 'variables',
          naturalLanguageSummary: 'Keeps {{nothing}}.',
          notes: 'None.',
          context: 'A shop.',
          metadata: { goal: 'Keep' },
          variables: {
            fixed: { source: 'fixed', value: 'hunter-one', sensitive: true },
            secret: { source: 'env', envKey: 'SHOP_PIN', sensitive: true },
            flag: { source: 'env', envKey: 'SHOP_FLAG', value: 'none', sensitive: true },
            region: { source: 'env', envKey: 'SHOP_REGION', value: 'eu' },
            url: { source: 'expression', expression: '/{{region}}' },
            extra: { source: 'prompt' },
            spare: { source: 'context', required: false },
          },
          steps: [
            ...keep('variables', '{{fixed}} {{secret}} {{flag}} {{url}} [{{extra}}{{spare}}]'),
            loop({ forEach: '{{fixed}}{{secret}}{{flag}}' }, set('a', 'b')),
          ],
        },
        {
          title: 'rows',
          dataSource: { path: 'rows.csv', mapping: { mail: 'E-mail (work)' } },
          variables: { mail: { source: 'data' }, pin: { source: 'data', sensitive: true } },
          steps: [append('c', '{{mail}} {{pin}}'), save('c', 'rows/r.json')],
        },
      ),
      'rows.csv': 'id,E-mail (work),PIN\na,a@example.com,hunter-4\nb,b@example.com,hunter-5\n',
    });
    symlinkSync(outside.folder, project.path('link'));
    run = await project.run(['--var', 'extra=1', '--var', 'flag=hunter-six'], {
      SHOP_FLAG: 'hunter-three',
      SHOP_PIN: 'hunter-two',
      SHOP_REGION: '{{us}}',
    });
  }, 120_000);

  test('folds a collection in each way', () => expect(kept(project, 'folded')).toEqual([OPERATIONS]));

  test('nests loops, and renders a variable anew in each round', () => {
    const seen = ['<a>01', '<a>02', '<b>11', '<b>12'];
    expect(kept(project, 'seen')).toEqual([...seen, ...seen.map((item) => `${item}!`)]);
    expect([kept(project, 'counted'), kept(project, 'stopped')]).toEqual([
      [1, 2],
      [1, 2],
    ]);
    expect(run.failures.injected).toEqual([]);
  });

  test.each([
    ['ambiguous', /1,234.* is not a plain number/],
    ['endless', /maxIterations \(100\) and its condition still holds/],
    ['cut', /1 item left/],
    ['vacuous', /ran no round/],
    ['broken', /`unknown` is not defined/],
    ['goes on', /`unknown` is not defined/],
    ['templated', /outside the workspace/],
    ['linked', /outside the workspace/],
  ])('%s fails', (name, message) => expect(run.failures[name]).toEqual([expect.stringMatching(message)]));

  test('a failure in a loop ends the trial, unless stopOnError is false', () => {
    expect([project.has('unreached.json'), kept(project, 'broken')]).toEqual([false, [1]]);
    expect(kept(project, 'went-on')).toEqual([{ ok: true }]);
  });

  test('writes nothing outside, and overwrites no other trial', () => {
    expect(readdirSync(outside.folder)).toEqual([]);
    const all = (folder) =>
      readdirSync(project.path(folder)).flatMap((name) => JSON.parse(project.read(`${folder}/${name}`)));
    expect(
      all('same')
        .map(({ by }) => by)
        .sort(),
    ).toEqual([1, 2]);
    expect(all('rows').sort()).toEqual(['a@example.com ***', 'b@example.com ***']);
  });

  test('a spreadsheet finds no formula', () => {
    const rows = [
      `\ufeff"'=h"`,
      `"'=1+1"`,
      `"'+cmd"`,
      `"'-2+3"`,
      `"'@a"`,
      `"' =1"`,
      `"'\t'=1"`,
      `"'=1\n2"`,
      `a;'=1`,
      '-5',
      'é',
      '',
    ];
    expect(project.read('cells.csv').split('\r\n')).toEqual(rows);
  });

  test('sensitive variables are masked, whatever their source', () => {
    expect(kept(project, 'variables')).toEqual(['*** *** *** /{{us}} [1]']);
    expect(run.failures.variables).toEqual([expect.stringContaining('*********')]);
    const files = readdirSync(project.path('passk-results')).filter((name) => name.includes('.'));
    expect(run.stdout + files.map((name) => project.read(`passk-results/${name}`)).join()).not.toContain(
      'hunter',
    );
  });
});

test('mistakes point at the line and key as written', async () => {
  const project = new Project({
    'a.case.yaml': `
      title: Mistakes
      metadata: { startUrl: "data:text/html," }
      steps:
        - action: { type: clik }
        - action: { type: input, selector: { id: a } }
        - action:
            type: click
            selector:
              inerText: Go
        - branches: []
        - loop:
            condition: process.exit(1)
          steps: [{ action: { type: scroll } }]
        - loop: { forEach: [1] }
          steps:
            - action:
                type: download
                selector: { id: a }
                downloadPath: ../a.csv
            - captures: [{ name: a, strategy: ai, prompt: Total }]
            - action: { type: input, selector: { id: a }, value: "\${SECRET:UNSET_PIN}" }
            - { action: EXPECT_NO_TOOL_CALL, tool: a }
        - memoryOperations: [{ type: apend }]
        - action: { type: export, exportCollection: a, exportFormat: csv, exportPath: .git/config }
      ---
      title: Settings
      setings: {}
      steps: [{ action: { type: scroll } }]
      ---
      title: Words
      steps: [{ action: { type: wait, value: soon } }]
    `,
  });
  mkdirSync(project.path('.git'));
  const { status, stdout, stderr } = await project.cli(['run']);
  expect(status).toBe(2);
  for (const line of [
    /:4:\d+ +unknown type.*\n.*\n.*did you mean click/,
    /:5:\d+ +missing key value/,
    /:9:\d+ +unknown key inerText/,
    /:10:\d+ +branches: runbook branches are not supported/,
    /:12:\d+ +process.exit/,
    /:19:\d+ +..\/a.csv is outside the workspace/,
    /:20:\d+ +this needs a judge/,
    /:21:\d+ +the secret UNSET_PIN is not set/,
    /:22:\d+ +EXPECT_NO_TOOL_CALL covers the whole trial/,
    /:23:\d+ +unknown type/,
    /:24:\d+ +.git\/config is inside .git/,
    /:31:\d+ +value must be a whole number/,
    /:27:\d+ +unknown key setings.*\n.*\n.*did you mean settings/,
  ])
    expect(stdout + stderr).toMatch(line);
});

test('nested steps, and where a loop ends, are part of the definition', async () => {
  const [a, b] = [set('a', '1'), act('wait', { value: 1 })];
  const shapes = [
    [loop({ forEach: [1] }, a, b)],
    [loop({ forEach: [1] }, a), b],
    [loop({ forEach: [1] }, set('a', '2'), b)],
  ];
  const project = new Project({
    'a.case.yaml': caseFile(...shapes.map((steps, i) => ({ name: `c${i}`, steps }))),
  });
  await project.run();
  expect(new Set(project.read('passk-results/plan.json').match(/"definition": ?"\w+"/g)).size).toBe(3);
});
