import { describe, expect, test } from 'vitest';
import { Project } from '../../support/project.js';
import { caseText, listed, mistakes, project, STEPS } from './support.js';

const AGENT = 'agent: { url: "http://127.0.0.1:9" }';

async function refusal(folder, ...args) {
  const { status, stderr } = await folder.cli(['list', ...args]);
  expect(status, stderr).toBe(2);
  return stderr;
}

describe('a case below another config', () => {
  const files = {
    'a.case.yaml': caseText('a'),
    'ci.yaml': AGENT,
    'bank/passk.yml': `${AGENT}\ncases: "deep/*.yaml"`,
    'bank/deep/b.yaml': caseText('b'),
    'shop/passk.yaml': AGENT,
    'shop/c.case.yaml': caseText('c'),
  };

  test.each([
    [[], ['bank/deep/b.yaml belongs to bank/passk.yml', 'shop/c.case.yaml belongs to shop/passk.yaml']],
    [['shop', 'bank/deep/b.yaml'], ['bank/deep/b.yaml belongs to bank/passk.yml']],
    [['shop', 'a.case.yaml'], ['a.case.yaml belongs to passk.yaml']],
    [['a.case.yaml', 'shop', '--config', 'passk.yaml'], ['shop/c.case.yaml belongs to shop/passk.yaml']],
    [['a.case.yaml', 'shop', '--config', 'ci.yaml'], ['shop/c.case.yaml belongs to shop/passk.yaml']],
  ])('is refused: %j', async (args, expected) => {
    expect((await refusal(project(files), ...args)).match(/^.* belongs to [^,]*/gm).sort()).toEqual(expected);
  });

  test('runs alone, under a config that is named, or is left out as the message says', async () => {
    const folder = project(files);
    expect(await listed(folder, 'bank')).toEqual(['b']);
    expect(await listed(folder, 'shop', '--config', 'ci.yaml')).toEqual(['c']);
    expect(await refusal(folder)).toContain('leave it out here with "!shop" under `cases` in passk.yaml');
    expect(await listed(project(files, { cases: ['!bank', '!shop'] }))).toEqual(['a']);
  });

  test('is refused by a run that has no config, and by init', async () => {
    const folder = new Project({ 'app/passk.yaml': AGENT, 'app/a.case.yaml': caseText('a', AGENT) });
    expect(await refusal(folder)).toContain('belongs to app/passk.yaml, and this run reads no config');
    expect(await listed(folder, '--config', 'app/passk.yaml')).toEqual(['a']);
    expect(await folder.cli(['init'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('passk init app'),
    });
    expect(folder.has('passk.yaml')).toBe(false);
  });
});

describe('a misnamed case', () => {
  const named = (text) => text.match(/^\S+(?=:\d+:\d+ +this is a case)/gm);

  test('is refused, and other files with steps are not', async () => {
    const misnamed = {
      'b.cases.yaml': caseText('b'),
      'c.case': caseText('c'),
      'd.case.yaml.txt': caseText('d'),
      'e.json': { name: 'e', steps: [{ action: 'launch', target: '/' }] },
      'f.yml': 'title: f\nsteps: [{ action: { type: navigate, url: {{url}} } }]',
      'sub/g.yaml': `note: 1\n---\n${caseText('g')}`,
    };
    const text = await mistakes({
      ...misnamed,
      '.gitignore': 'scratch.yaml',
      'a.case.yaml': caseText('a'),
      'a.case.yaml.orig': caseText('a'),
      'scratch.yaml': caseText('ignored'),
      'login.steps.yaml': '- { action: LAUNCH, target: / }',
      'pipeline.yaml': 'name: ci\nsteps: [{ action: build }, { action: deploy }, { action: click }]',
      'broken.yaml': 'name: [\nsteps: action:',
    });
    expect(named(text)).toEqual(Object.keys(misnamed));
    expect(text).toContain('6 mistakes');
  });

  test('under `cases`, is one that only the end of its name keeps out', async () => {
    const files = Object.fromEntries(
      ['in/a.yaml', 'in/b.yml', 'in/draft.yaml', 'out/c.yaml', 'x.smoke.yaml', 'y.nightly.yaml'].map(
        (name) => [name, caseText(name)],
      ),
    );
    const cases = ['in/*.yaml', '*.smoke.yaml', '!in/draft.yaml'];
    expect(named(await mistakes(files, { cases }))).toEqual(['in/b.yml']);
  });
});

describe('flags', () => {
  const steps = STEPS.replace('steps:\n', 'steps:\n  - include: more.yaml\n');
  const folder = () =>
    project(
      {
        'a.case.yaml': caseText('a', 'tags: [Smoke]\nvariables: { MODEL: small }'),
        'b.case.yaml': caseText('b', 'tags: [billing]', steps),
        'more.yaml': '- { action: SEND_USER_MESSAGE, message: "{{customer.name}}" }',
      },
      { servers: [{ command: ['node', '{{PORT1}}'], url: 'http://127.0.0.1:9' }], variables: { PORT1: '9' } },
    );
  const vars = (...names) => names.flatMap((name) => ['--var', `${name}=1`]);

  test('a tag that no case has, and a near miss of a variable, are refused', async () => {
    const text = await refusal(
      folder(),
      '--tag',
      'smoke,biling',
      ...vars('MODLE', 'model', 'custmer', 'PORT_1'),
    );
    expect(
      [...text.matchAll(/^(--\w+ \w+):.*\n +did you mean (\w+)/gm)].map((match) => match.slice(1)),
    ).toEqual([
      ['--tag biling', 'billing'],
      ['--var MODLE', 'MODEL'],
      ['--var model', 'MODEL'],
      ['--var custmer', 'customer'],
      ['--var PORT_1', 'PORT1'],
    ]);
  });

  test('a name of an unselected case, a name like no other and an unused --exclude-tag are not', async () => {
    const flags = ['--tag', 'SMOKE', '--exclude-tag', 'wip', ...vars('customer', 'REGION', 'PORT2')];
    expect(await listed(folder(), ...flags)).toEqual(['a']);
  });
});
