import { expect, test } from 'vitest';
import { caseFile } from '../../support/project.js';
import { caseText, expecting, listed, project } from './support.js';

test('values reach a trial as they were written', async () => {
  const row = (name, dataset, ...pairs) => ({ name, dataset, ...expecting(pairs) });
  const fromFile = (name, world, ...expect) => ({
    name,
    world,
    steps: [{ include: 'lib/outer.yaml' }, { action: 'ASSERT_WORLD_STATE', expect }],
  });
  const { failures } = await project(
    {
      'all.case.yaml': caseFile(
        {
          ...row(
            'order',
            [{ id: 'r', a: 'row', b: 'row' }],
            ['{{a}} {{b}} {{c}} {{d}}', 'flag row case config'],
          ),
          variables: { a: 'case', b: 'case', c: 'case' },
        },
        row(
          'csv',
          'excel.csv',
          ['{{who}}', 'Doe; José'],
          ['{{n}}', '007'],
          ['{{n | number}}', 7],
          ['{{raw}}', "{{'{{a}}'}}"],
        ),
        row('json', 'rows.json', ['{{n}}', 1.5], ['{{long}}', '12345678901234567890']),
        row('yaml', 'rows.yaml', ['{{zip}}', '01234'], ['{{country}}', 'NO'], ['{{day}}', '2024-01-02']),
        row('trial', undefined, ['{{trial.index}}', 0]),
        row('wrong', 'rows.json', ['{{n}}', '1.5']),
        fromFile(
          'world',
          'world.yaml',
          { path: 'note', equals: "{{'{{a}}'}}" },
          { path: 'copy.x', equals: 1 },
          { path: 'target[0]', equals: 'eu' },
        ),
      ),
      'typed.case.yaml': `
        name: typed #TODO rename
        tags:
        variables:
          # none: yet
        world:
          bare: {{d}}   #aligned comment
          inline: { v: {{d}}, w: "#1" } # comment
        steps: #the steps
          - include: lib/outer.yaml #shared
          - { action: assert_world_state, expect: [{ path: bare, equals: config }, { path: inline.v, equals: config }] }
      `,
      'lib/outer.yaml': '- include: inner.yaml\r\n',
      'lib/inner.yaml': '\ufeff- { action: SEND_USER_MESSAGE, message: "[]" }\n',
      'excel.csv':
        '\ufeffsep=;\r\nOrders export\r\n\r\nID;Who;N;raw;\r\nr;"Doe; José";007;{{a}};\r\n;;;;\r\n',
      'rows.json': '[{"id":"r","n":1.5,"long":12345678901234567890,"url":"http://a//b"}]',
      'rows.yaml': '- { id: r, zip: 01234, country: NO, day: 2024-01-02 }\n',
      'world.yaml': 'note: {{a}}\nbase: &b { x: 1 }\ncopy: { <<: *b }\ntarget: [eu]\n',
    },
    { variables: { a: 'config', b: 'config', c: 'config', d: 'config' } },
  ).run(['--var', 'a=flag']);
  expect(failures).toEqual({
    'order [r]': [],
    'csv [r]': [],
    'json [r]': [],
    'yaml [r]': [],
    trial: [],
    'wrong [r]': [expect.stringContaining('1.5')],
    world: [],
    typed: [],
  });
});

test('a row is named by its id, else its name, else its cells in any order', async () => {
  const names = await listed(
    project({
      'a.case.yaml': caseText('a', 'dataset: [{ id: 0, name: x }, { Name: y }, { p: 1, q: 2 }]'),
      'b.case.yaml': caseText('b', 'dataset: [{ q: 2, p: 1 }]'),
    }),
  );
  expect(names).toEqual([
    'a [0]',
    'a [y]',
    expect.stringMatching(/^a \[[\da-f]{12}\]$/),
    `b${names[2].slice(1)}`,
  ]);
});
