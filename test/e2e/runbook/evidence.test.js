import { readdirSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { caseFile, Project } from '../../support/project.js';
import { says, testCases } from '../../support/scripted-table.js';
import { append, kept, save, set } from './support.js';

describe('EXPORT', () => {
  const exporting = (file) => ({ name: file, steps: [append('c', { n: '{{n}}' }), save('c', file)] });
  const NOT_OURS = [expect.stringContaining('passk did not write')];

  test('replaces its own files, and no others', async () => {
    const files = ['package.json', 'link.json', 'same.json', 'out/own.json', 'out/edited.json'];
    const same = `${JSON.stringify([{ n: '1' }], null, 2)}\n`;
    const project = new Project({
      'a.case.yaml': caseFile(...files.map(exporting)),
      'package.json': 'mine',
      'notes.txt': 'mine',
      'same.json': same,
    });
    symlinkSync('notes.txt', project.path('link.json'));
    const failed = async (n) => {
      const { failures } = await project.run(['--var', `n=${n}`]);
      return Object.fromEntries(Object.entries(failures).filter(([, messages]) => messages.length > 0));
    };

    const always = { 'package.json': NOT_OURS, 'link.json': NOT_OURS };
    expect(await failed(1)).toEqual(always);
    project.write({ 'out/edited.json': 'mine' });
    expect(await failed(2)).toEqual({ ...always, 'same.json': NOT_OURS, 'out/edited.json': NOT_OURS });

    for (const file of ['package.json', 'notes.txt', 'out/edited.json'])
      expect(project.read(file)).toBe('mine');
    expect(project.read('same.json')).toBe(same);
    expect(kept(project, 'out/own')).toEqual([{ n: '2' }]);
    expect(readdirSync(project.path('out')).sort()).toEqual(['edited.json', 'own.json']);
  });

  test('knows its file from another working directory', async () => {
    const project = new Project({ 'sub/a.case.yaml': exporting('a.json') });
    await project.run(['--var', 'n=1']);
    const inside = Object.assign(new Project(), { folder: project.path('sub') });
    await inside.run(['--var', 'n=2']);
    expect(kept(inside, 'a')).toEqual([{ n: '2' }]);
  });
});

describe('values that are the same to a reader', () => {
  const variableIs = (name, equals) => ({ ...says({ equals }), target: `VARIABLE:${name}` });
  const runsIf = (condition) => [
    set('a', 'paye\u0301'),
    { action: 'LOOP', condition, maxIterations: 1, onLimit: 'STOP', steps: [variableIs('a', 'paye\u0301')] },
  ];
  testCases([
    {
      name: 'count once',
      steps: [
        append('c', JSON.stringify([7, '7', 'payé', 'paye\u0301', '007'])),
        { action: 'MEMORY_AGGREGATE', collection: 'c', operation: 'unique_count', outputVariable: 'n' },
        variableIs('n', 3),
      ],
    },
    { name: 'are equal in a condition', steps: runsIf('{{a}} == "payé" && {{a}} contains "yé"') },
    { name: 'not, with brackets', steps: runsIf('not ({{a}} == "open") && !{{a}} == false') },
  ]);
});

test('a negation before a comparison is refused', async () => {
  const steps = [{ action: 'LOOP', condition: 'not {{status}} == "done"', steps: [set('status', 'done')] }];
  const project = new Project({ 'a.case.yaml': { name: 'a', variables: { status: 'open' }, steps } });
  const { status, stdout, stderr } = await project.cli(['validate']);
  expect(stdout + stderr).toContain('put the comparison in brackets');
  expect(status).toBe(2);
});
