import { expect, test } from 'vitest';
import { caseFile, Project } from '../../support/project.js';
import { enter, launch, script, step } from './site.js';

const stored = (storageState) => ({ browser: { storageState }, steps: [launch('http://127.0.0.1/')] });

test('bad files, scripts and values are found before anything starts, each on its line', async () => {
  const mistakes = [
    [step('UPLOAD_FILE', '#f', 'none.pdf'), 'none.pdf: there is no such file'],
    [step('UPLOAD_FILE', '#f', '.'), 'it is not a file'],
    [step('UPLOAD_FILE', '#f', 'sample:docx'), 'there are pdf, png, csv and txt'],
    [step('SCROLL', undefined, 'sideways'), 'sideways is not a position'],
    [step('SET_WINDOW_SIZE', undefined, '0x600'), '0x600 is not a size'],
    [{ action: 'SET_WINDOW_SIZE', width: 800 }, 'width and height go together'],
    [step('SWITCH_FRAME'), 'missing one of target or value'],
    [step('STORE_VARIABLE', 'p', 'a.b'), 'a.b is not a name for a variable'],
    [script('if ('), 'the script is not JavaScript'],
    [enter('#p', '{{name}}', { valueSource: 'VARIABLE' }), 'without braces'],
    [{ action: 'A11Y_SCAN', failOn: 'serius' }, 'did you mean serious?'],
    [stored('none.json'), 'cannot read none.json'],
    [stored('cut.json'), 'cut.json is not a storage state: it is not JSON'],
    [stored('other.json'), 'neither cookies nor origins'],
    [stored('homeless.json'), 'cookies[0] needs'],
  ];
  const { status, stderr } = await new Project({
    'web.case.yaml': caseFile(
      ...mistakes.map(([body], i) => ({ name: `case ${i}`, ...(body.steps ? body : { steps: [body] }) })),
    ),
    'cut.json': '{"cookies": [{"value": Cq9okie',
    'other.json': '{}',
    'homeless.json': '{"cookies": [{"name": "a", "value": "Cq9okie"}]}',
  }).cli(['validate']);
  expect(status).toBe(2);
  expect(stderr.match(/^web\.case\.yaml:\d+:\d+ /gm)).toHaveLength(mistakes.length);
  for (const [, message] of mistakes) expect(stderr).toContain(message);
  expect(stderr).not.toContain('Cq9okie');
});
