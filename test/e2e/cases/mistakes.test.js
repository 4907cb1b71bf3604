import { expect, test } from 'vitest';
import { caseText, mistakes } from './support.js';

const say = (lines) =>
  caseText(
    `x${Buffer.from(lines).toString('hex')}`,
    '',
    `steps:\n  - action: SEND_USER_MESSAGE\n    ${lines}\n  - { action: EXPECT_NO_TOOL_CALL, tool: t }\n`,
  );
const naming = (key, files) => ({
  'all.case.yaml': Object.keys(files)
    .map((file) => caseText(file, `${key}: ${file}`))
    .join('---\n'),
  ...files,
});

test('mistakes in the config, cases, includes and goldens are shown together', async () => {
  expect(
    await mistakes(
      {
        'a.case.yaml': `
          name: a
          tag: [x]
          steps:
            - action: EXPECT_TOOLCALL
            - { action: EXPECT_TOOL_CALL, tool: t, match: PARTAL }
            - { action: SEND_USER_MESSAGE, message: "{{n | numbr}}" }
            - { action: EXPECT_NO_TOOL_CALL }
            - include: one.yaml
            - include: gone.yaml
        `,
        'one.yaml': '- include: two.yaml\n',
        'two.yaml': '- include: one.yaml\n',
        'b.case.yaml': `${caseText('b')}---\n${caseText('b', 'quarantine: { reason: r, until: 2030-02-30 }')}`,
        'b.golden.json': '{"version":3}',
        'c.case.yaml': 'name: c\nsteps:\n  - { action: SEND_USER_MESSAGE, message: Hello }\n',
      },
      { minPassRate: 80 },
    ),
  ).toMatchInlineSnapshot(`
    "a.case.yaml:2:1  unknown key tag
      2 | tag: [x]
        | ^ did you mean tags?

    a.case.yaml:4:13  unknown action EXPECT_TOOLCALL
      4 |   - action: EXPECT_TOOLCALL
        |             ^ did you mean EXPECT_TOOL_CALL?

    a.case.yaml:5:49  unknown match "PARTAL"
      5 |   - { action: EXPECT_TOOL_CALL, tool: t, match: PARTAL }
        |                                                 ^ did you mean PARTIAL?

    a.case.yaml:6:43  unknown conversion numbr
      6 |   - { action: SEND_USER_MESSAGE, message: "{{n | numbr}}" }
        |                                           ^ did you mean number?

    a.case.yaml:7:5  missing key tool
      7 |   - { action: EXPECT_NO_TOOL_CALL }
        |     ^ add "tool:". The name of the tool.

    a.case.yaml:9:14  cannot read gone.yaml: there is no such file
      9 |   - include: gone.yaml
        |              ^ paths are relative to the file that holds them

    b.case.yaml:6:7  the name b is also used at b.case.yaml:1
      6 | name: b
        |       ^ rename one of them

    b.case.yaml:7:33  2030-02-30 is not a date
      7 | quarantine: { reason: r, until: 2030-02-30 }
        |                                 ^ write it as YYYY-MM-DD

    b.golden.json:1:12  this golden has format version 3
      1 | {"version":3}
        |            ^ update passk to read it

    c.case.yaml:2:1  this case asserts nothing, so any agent would pass
      2 | steps:
        | ^ add a step such as EXPECT_TOOL_CALL or ASSERT_OUTPUT after the message

    passk.yaml:7:14  minPassRate must be <= 1
      7 | minPassRate: 80
        |              ^ The share of trials that must pass, from 0 to 1. Default: 1.

    two.yaml:1:12  includes go round in a circle: a.case.yaml → one.yaml → two.yaml → one.yaml
      1 | - include: one.yaml
        |            ^ remove one of them

    12 mistakes; nothing was run.
    "
  `);
});

test('what YAML would swallow is shown as it should be quoted', async () => {
  expect(
    await mistakes({
      'a.case.yaml': say('message: Refund order #4471'),
      'b.case.yaml': say('target: #id'),
      'c.case.yaml': say('target: [data-testid=x]'),
      'd.case.yaml': say(String.raw`regex: "\bSSN\b"`),
      'e.case.yaml': say(String.raw`regex: "\d+"`),
      'f.case.yaml': say('message: Note: hurry'),
      'g.case.yaml': say('with: { message: Hello, my friend }'),
      'h.case.yaml': say('message: a\n    message: b'),
      'i.case.yaml': caseText('i', 'context:\n  a: b\n  contains:\n      - order #4471'),
      'j.case.yaml': say('message: *urgent*'),
      'k.case.yaml': caseText('k', 'agent:\n  command:\u00a0node a.js'),
      'l.case.yaml': 'name: l\nsteps:\n\t- action: X\n',
      'm.case.yaml': '```yaml\nname: m\n```\n',
    }),
  ).toMatchInlineSnapshot(`
    "a.case.yaml:4:14  YAML reads everything from the # as a comment
      4 |     message: Refund order #4471
        |              ^ write: message: 'Refund order #4471'

    b.case.yaml:4:13  YAML reads everything from the # as a comment
      4 |     target: #id
        |             ^ write: target: '#id'

    c.case.yaml:4:13  YAML reads this selector as a list
      4 |     target: [data-testid=x]
        |             ^ write: target: '[data-testid=x]'

    d.case.yaml:4:12  in double quotes, YAML reads \\b as a backspace
      4 |     regex: "\\bSSN\\b"
        |            ^ write: regex: '\\bSSN\\b'

    e.case.yaml:4:13  not valid YAML: invalid escape sequence \\d
      4 |     regex: "\\d+"
        |             ^ write: regex: '\\d+'

    f.case.yaml:4:14  not valid YAML: nested mappings are not allowed in compact mappings
      4 |     message: Note: hurry
        |              ^ write: message: 'Note: hurry'

    g.case.yaml:4:22  inside { }, YAML ends the text at the comma
      4 |     with: { message: Hello, my friend }
        |                      ^ write: with: { message: 'Hello, my friend' }

    h.case.yaml:5:5  the key message is given twice
      5 |     message: b
        |     ^ keep one, or start a new item with "- " or a new case with ---

    i.case.yaml:5:9  YAML reads everything from the # as a comment
      5 |       - order #4471
        |         ^ write: - 'order #4471'

    j.case.yaml:4:14  YAML reads *urgent* as an alias, and no &urgent* comes before it
      4 |     message: *urgent*
        |              ^ if it is text, put it in quotes

    k.case.yaml:3:3  a no-break space follows this key, so YAML reads the line as text
      3 |   command: node a.js
        |   ^ retype its spaces

    l.case.yaml:3:1  not valid YAML: tabs are not allowed as indentation
      3 |  - action: X
        | ^ indent with spaces, not tabs

    m.case.yaml:1:1  this is a Markdown code fence
      1 | \`\`\`yaml
        | ^ remove the \`\`\` lines

    13 mistakes; nothing was run.
    "
  `);
});

test('a dataset that cannot be trusted is refused', async () => {
  const files = {
    'empty.csv': 'id,q\n',
    'ragged.csv': 'id,q\n1,Doe, Sam\n',
    'twins.csv': 'id,q\n1,a\n1,b\n',
    'columns.csv': 'id,q,Q\n1,a,b\n',
    'total.csv': 'id,who,n\n1,a,2\nTotal,,2\n',
    'units.csv': 'id,n\n,(kg)\n1,2\n',
    'latin.csv': Buffer.from('id\nJosé\n', 'latin1'),
    'wide.csv': Buffer.from('\ufeffid\n1\n', 'utf16le'),
    'map.json': '{"rows":[]}',
  };
  expect(await mistakes(naming('dataset', files))).toMatchInlineSnapshot(`
    "all.case.yaml:2:10  the dataset has no rows
      2 | dataset: empty.csv
        |          ^ add a row, or remove \`dataset\`

    all.case.yaml:38:10  cannot read latin.csv: it is not UTF-8 text; save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")
      38 | dataset: latin.csv
         |          ^

    all.case.yaml:44:10  cannot read wide.csv: it is not UTF-8 text; save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")
      44 | dataset: wide.csv
         |          ^

    columns.csv:1:1  two columns are named q
      1 | id,q,Q
        | ^ rename one

    map.json:1:1  a dataset must be a list of rows, not a mapping
      1 | {"rows":[]}
        | ^ write each row as { column: value, … }

    ragged.csv:2:1  this row has 3 cells, and the header on line 1 has 2
      2 | 1,Doe, Sam
        | ^ give every column a cell, and quote a cell that holds ","

    total.csv:3:1  this row looks like a total, and would run as a variant
      3 | Total,,2
        | ^ remove it, or rename it

    twins.csv:3:1  this row is named 1, like the row on line 2
      3 | 1,b
        | ^ give each row its own \`id\`

    units.csv:2:1  this row could be a heading, a note, units or a total
      2 | ,(kg)
        | ^ remove it; if it is data, fill its first cell or its id, and one more

    9 mistakes; nothing was run.
    "
  `);
});

test('a World that is no mapping is refused', async () => {
  const files = { 'text.yaml': 'hello\n', 'list.json': '[]', 'noted.json': '{\n// note\n"a": 1}' };
  expect(await mistakes(naming('world', files))).toMatchInlineSnapshot(`
    "list.json:1:1  a World must be a mapping, not a list
      1 | []
        | ^ put it under a name, such as "orders"

    noted.json:2:1  JSON has no comments
      2 | // note
        | ^ remove it, or write this file as YAML

    text.yaml:1:1  a World must be a mapping, not text
      1 | hello
        | ^ put it under a name, such as "orders"

    3 mistakes; nothing was run.
    "
  `);
});
