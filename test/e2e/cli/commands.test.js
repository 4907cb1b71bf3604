import { expect, test } from 'vitest';
import { caseText, listed, project } from '../cases/support.js';

const suite = () =>
  project(
    {
      'a.case.yaml': caseText('Refund', 'tags: [billing, slow]\nrepeatCount: 4'),
      'b.case.yaml': caseText('Cancel', 'tags: billing\ndataset: [{ id: EU }, { id: US }]'),
      'c.case.yaml': caseText(
        'Login',
        `context: { key: "\${SECRET:SHOP_KEY}" }\nquarantine: { reason: r, until: 2999-01-01 }`,
      ),
      'd.case.yaml': caseText('Expired', 'quarantine: { reason: r, until: 2001-01-01 }'),
    },
    { repeatCount: 2 },
  );

test('list shows each variant, and needs no secret', async () => {
  expect((await suite().cli(['list'])).stdout).toMatchInlineSnapshot(`
    "   4 × Refund  a.case.yaml:1  #billing  #slow
       2 × Cancel [EU]  b.case.yaml:1  #billing
       2 × Cancel [US]  b.case.yaml:1  #billing
       2 × Login  c.case.yaml:1  quarantined until 2999-01-01
       2 × Expired  d.case.yaml:1
    4 cases, 5 variants, 12 trials
    "
  `);
  expect((await suite().cli(['list', '--repeat-count', '7'])).stdout).toContain('5 variants, 35 trials');
});

test.each([
  ['--tag BILLING --exclude-tag slow', ['Cancel [EU]', 'Cancel [US]']],
  ['--tag slow,billing', ['Refund', 'Cancel [EU]', 'Cancel [US]']],
  ['--grep [eu', ['Cancel [EU]']],
])('%s selects', async (flags, names) => {
  expect(await listed(suite(), ...flags.split(' '))).toEqual(names);
});

test('a secret is required only by a selected case', async () => {
  const folder = suite();
  expect(await folder.cli(['validate'], { SHOP_KEY: '' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the secret SHOP_KEY is empty'),
  });
  expect((await folder.cli(['validate', '--tag', 'billing'])).status).toBe(0);
  expect((await folder.cli(['validate'], { SHOP_KEY: 'hunter2-hunter2' })).status).toBe(0);
});

test.each([
  ['run --grep nothing', 'leave none of the 5 variants'],
  ['run --k 0 --gate of', 'did you mean off?'],
  ['run --var x', 'NAME=VALUE'],
  ['run --repeat 2', 'unknown option'],
  ['run gone', 'there is no file or folder gone'],
  ['run --config gone.yaml', 'cannot read gone.yaml'],
  ['valdate', 'Did you mean validate?'],
])('%s is invalid input', async (line, cause) => {
  const folder = suite();
  expect(await folder.cli(line.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(folder.has('passk-results')).toBe(false);
});

test.each([
  ['--grep good', 0],
  ['--grep bad', 1],
  ['--grep down', 3],
  ['--grep d', 1],
  ['--grep bad --gate off', 0],
])('run %s exits with %i, in plain lines', async (flags, expected) => {
  const { status, stdout } = await project({
    'good.case.yaml': caseText('good'),
    'bad.case.yaml': `${caseText('bad')}  - { action: EXPECT_TOOL_CALL, tool: other }\n`,
    'down.case.yaml': caseText('down', 'errorRetries: 0\nagent: { command: [./no-such-agent] }'),
  }).cli(['run', ...flags.split(' ')], { CI: 'true' });
  expect(status).toBe(expected);
  expect(stdout).toMatch(/^passk: \d variants?, /);
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});
