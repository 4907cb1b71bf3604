// Files as people, Windows and spreadsheets save them.
import { beforeAll, describe, expect, test } from 'vitest';
import { caseFile } from '../../support/project.js';
import { caseText, expecting, mistakes, project } from './support.js';

const LFS = 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n';
const conflict = (ours, theirs) => `<<<<<<< HEAD\n${ours}\n=======\n${theirs}\n>>>>>>> main\n`;
/** Past the size up to which JSON is read as YAML. */
const large = (fields) => `{"pad":"${'x'.repeat(2 ** 20)}",\n${fields}}`;

test('every form of a dataset gives the same rows', async () => {
  const rows = [
    { id: 'a', who: 'Doe, José', amount: '12,5' },
    { id: 'b', who: 'Ann', amount: '007' },
  ];
  const clean = 'id,who,amount\na,"Doe, José","12,5"\nb,Ann,007\n';
  const semicolons = 'id;who;amount\na;Doe, José;12,5\nb;Ann;007\n';
  const files = {
    'windows.csv': `\ufeff${clean.replaceAll('\n', '\r\n')}`,
    'mac.csv': clean.replaceAll('\n', '\r'),
    'twice-converted.csv': clean.replaceAll('\n', '\r\r\n'),
    'semicolons.csv': semicolons,
    'tabs.tsv': semicolons.replaceAll(';', '\t'),
    'hint.csv': `sep=:\n${semicolons.replaceAll(';', ':')}`,
    'padded-hint.csv': `sep=;;;\n${semicolons}`,
    'CAPITALS.CSV': clean.replace('id,who,amount', 'ID, Who ,AMOUNT\u200b'),
    'title.csv': `Refunds;;\nName:;Spring\n;;\n${semicolons};;\n\n`,
    'empty-columns.csv': ';id;;who;amount;\n;a;;Doe, José;12,5;\n;b;;Ann;007;\n',
    'typed.csv': '"id", "who", "amount"\na, "Doe, José" , "12,5"\nb, Ann, 007',
    'joined.csv': clean.replace('b,', '\ufeff"id","who","amount"\nb,'),
    'joined-capitals.csv': clean.replace('b,', 'ID,Who,Amount\nb,'),
    'windows.JSONL': `\ufeff${rows.map((row) => JSON.stringify(row)).join('\r\n\r\n')}\r\n`,
    'markdown.txt': '| id | who | amount |\n|---|:--|--:|\n| a | Doe, José | 12,5 |\n| b | Ann | 007 |\n',
    'windows.JSON': `\ufeff${JSON.stringify(rows, null, '\t')
      .replaceAll('\n', '\r\n')
      .replace(/\}\s*\]/, '},]')}`,
    'large.json': `\ufeff${JSON.stringify(rows)}${' '.repeat(200_000)}`,
    'windows.YML':
      '\ufeff- ID: a\r\n  Who: Doe, José\r\n  amount: 12,5\r\n- { id: b, who: Ann, amount: 007 }',
  };
  const cases = Object.keys(files).map((name) => ({
    name,
    dataset: name,
    steps: [
      { action: 'SEND_USER_MESSAGE', message: '[{"say":"{{who}}/{{amount}}"}]' },
      { action: 'ASSERT_WORLD_STATE', expect: [{ path: 'expected.{{id}}', equals: '{{who}}/{{amount}}' }] },
    ],
    world: { expected: { a: 'Doe, José/12,5', b: 'Ann/007' } },
  }));
  const { failures } = await project({ 'all.case.yaml': caseFile(...cases), ...files }).run();
  expect(failures).toEqual(
    Object.fromEntries(Object.keys(files).flatMap((name) => rows.map(({ id }) => [`${name} [${id}]`, []]))),
  );
});

test('rows with empty cells, and text with curly quotes in it, are read as they are', async () => {
  const texts = { a: '“Hi”', b: '“Hi” she said', c: '’tis so', d: 'say “hi”' };
  const steps = [
    { action: 'SEND_USER_MESSAGE', message: '[]' },
    { action: 'ASSERT_WORLD_STATE', expect: [{ path: 'texts', equals: texts }] },
  ];
  const { failures } = await project({
    'all.case.json': { name: 'a', dataset: 'rows.csv', world: 'world.yaml', steps },
    'rows.csv': 'who,id,n,note\nAnn,full,1,x\n,no who,1,\nBo,no n,,\n',
    'world.yaml': `texts:\n  a: '“Hi”'\n  b: “Hi” she said\n  c: ’tis so\n  d: say “hi”\n`,
  }).run();
  expect(failures).toEqual({ 'a [full]': [], 'a [no who]': [], 'a [no n]': [] });
});

test('keys and long numbers stay as they were typed, and a decimal comma is not guessed at', async () => {
  const holding = (world, equals) => ({
    name: world,
    world,
    steps: [
      { action: 'SEND_USER_MESSAGE', message: '[]' },
      { action: 'ASSERT_WORLD_STATE', expect: [{ path: 'a', equals }] },
    ],
  });
  const numbers = '"a":[12345678901234567890, "\\"12345678901234567890", 0.30000000000000004]';
  const exact = ['12345678901234567890', '"12345678901234567890', 0.30000000000000004];
  const { failures } = await project({
    'All.Case.YAML': caseFile(
      holding('keys.yaml', { '1.10': 1, 1.1: 2, null: 3, '1e3': 4 }),
      holding('small.json', exact),
      holding('large.json', exact),
      { name: 'comma', dataset: [{ id: 1, n: '12,5' }], ...expecting([['{{n | number}}', 12.5]]) },
    ),
    'keys.yaml': 'a: { 1.10: 1, 1.1: 2, null: 3, 1e3: 4 }\n',
    'small.json': `{${numbers}}`,
    'large.json': large(numbers),
  }).run();
  expect(failures).toEqual({
    'keys.yaml': [],
    'small.json': [],
    'large.json': [],
    'comma [1]': [expect.stringContaining('which is no number; write it as 1234.5')],
  });
});

describe('a file that could be misread is refused with its line and cause', () => {
  const WORD = 'not valid JSON: this is not text in straight quotes';
  const rows = [
    ['dataset', 'lfs.csv', LFS, 1, 'this is a Git LFS pointer'],
    ['dataset', 'page.csv', '<!DOCTYPE html>\n<html>\n', 1, 'this is a web page'],
    ['dataset', 'merge.csv', `who\n${conflict('a', 'b')}`, 2, 'this is a merge conflict'],
    ['dataset', 'cell.csv', 'id,asks\n1,when\n2,who\n3,why\n', 1, 'either this row or the one on line 3'],
    ['dataset', 'title.csv', 'Who,Sales\n,\nteam,who\na,b\n', 3, 'either this row or the one on line 1'],
    ['dataset', 'footer.csv', 'id,who,n\na,b,1\n,,\nExported today,,\n', 4, 'this row could be a heading'],
    ['dataset', 'total.csv', 'id,who,n\na,b,1\nTotal,,1\n', 3, 'this row looks like a total'],
    ['dataset', 'heading.csv', 'who,n,note\nPending,,\na,1,\n', 2, 'this row could be a heading'],
    ['dataset', 'narrow.csv', 'who,n\na,1\nPending,\nb,2\n', 3, 'this row could be a heading'],
    ['dataset', 'sums.csv', ',who,n,m\n,a,1,2\n,,1,2\n,b,1,2\n', 3, 'this row could be a heading'],
    ['dataset', 'units.csv', 'who,n,m\n,kg,EUR\na,1,2\n', 2, 'this row could be a heading'],
    ['dataset', 'cut.jsonl', '{"id":1}\n\n{"id":', 3, 'not valid JSON'],
    ['dataset', 'lfs.jsonl', LFS, 1, 'this is a Git LFS pointer'],
    ['dataset', 'merge.jsonl', conflict('{}', '{}'), 1, 'this is a merge conflict'],
    ['dataset', 'list.ndjson', '{"id":1}\r[2]', 2, 'a row must be a mapping, not a list'],
    ['dataset', 'twins.jsonl', '{"id":1}\n\n{"id":1}', 3, 'this row is named 1, like the row on line 1'],
    ['dataset', 'lines.json', '{"id":1}\n{"id":2}\n', 2, 'not valid JSON: a second value follows the first'],
    [
      'dataset',
      'twins.json',
      `[${large('"id":1')},\n{"id":1}]`,
      3,
      'this row is named 1, like the row on line 1',
    ],
    ['world', 'python.json', '{\n"a": None}', 2, WORD],
    ['world', 'nan.json', '{"a": NaN}', 1, WORD],
    ['world', 'no-comma.json', '{"a": [1\n 2]}', 1, WORD],
    ['world', 'curly.json', '{"a": “b”}', 1, WORD],
    ['world', 'decimal.json', '{"a": 12,5}', 1, 'not valid JSON: this has no value'],
    ['world', 'backslash.json', String.raw`{"a": "C:\users"}`, 1, 'not valid JSON: invalid escape'],
    ['world', 'regex.json', String.raw`{"notRegex": "\bSSN\b"}`, 1, String.raw`JSON reads \b as a backspace`],
    ['world', 'cut.json', large('"a": [1,\n2'), 3, "not valid JSON: Expected ',' or ']'"],
    ['world', 'lfs.json', LFS, 1, 'this is a Git LFS pointer'],
    ['world', 'merge.yaml', `a: 1\n${conflict('b: 1', 'b: 2')}`, 2, 'this is a merge conflict'],
    ['world', 'colon.yaml', 'a: { b:1 }', 1, 'with no space after the colon'],
    ['world', 'wide-space.yaml', 'a:\n\u3000b: 1\n', 2, 'this line is indented with no-break or other'],
    ['world', 'set.yaml', 'a: !!set { b }', 1, '!!set is not supported'],
    ['world', 'curly.yaml', 'notContains: “stack trace”', 1, 'YAML reads curly quotes as part of the text'],
    ['world', 'curly-value.yaml', 'a: 1\nb: [{ id: “7” }]', 2, 'YAML reads curly quotes'],
    ['world', 'curly-key.yaml', '‘a’: 1', 1, 'YAML reads curly quotes'],
    ['world', 'curly-cut.yaml', 'a: [„one, two“]', 1, 'YAML reads curly quotes'],
    ['world', 'curly-half.yaml', 'a: “one"', 1, 'YAML reads curly quotes'],
    ['dataset', 'curly-rows.yaml', '- who: ”a”', 1, 'YAML reads curly quotes'],
  ];
  let text;
  beforeAll(async () => {
    const named = [...rows, ['dataset', 'book.xlsx']];
    const cases = named.map(([key, file]) => caseText(file, `${key}: ${file}\ncontext: { a: "{{who}}" }`));
    const braces =
      'dataset: [{ Amount (USD): 5 }]\nvariables: { who: a }\ncontext:\n  a: "{{amount (USD) | number}}"\n  b: "{{\u00a0who}}"\n  c: "{{1 + 1}}"';
    text = await mistakes({
      'all.golden.json': '',
      'braces.case.yaml': caseText('braces', braces),
      'all.case.yaml': cases.join('---\n'),
      ...Object.fromEntries(rows.map(([, file, content]) => [file, content])),
    });
  });

  test.each(rows.map(([, file, , line, cause]) => [file, line, cause]))('%s', (file, line, cause) => {
    const shown = text.split('\n').filter((each) => each.startsWith(`${file}:`));
    expect(shown.map((each) => each.replace(/:\d+ {2}/, ' '))).toEqual([
      expect.stringContaining(`${file}:${line} ${cause}`),
    ]);
  });

  test('braces around a name that no template can hold', () => {
    expect(text.match(/^braces\.case\.yaml:.*/gm)).toEqual([
      expect.stringMatching(/:5:6 .* is no template/),
      expect.stringMatching(/:6:6 .* is no template/),
    ]);
  });

  test('an empty golden', () => expect(text).toMatch(/all\.golden\.json is empty\n.*\n.*delete that file/));

  test('book.xlsx', () => expect(text).toMatch(/book\.xlsx\n.*save it as "CSV UTF-8"/));
});
