import { expect, test } from 'vitest';
import { caseText, mistakes, project } from './support.js';

test("a mistake in a case's own keys does not hide those of its dataset and secrets", async () => {
  const steps = `steps:
  - { action: SEND_USER_MESSAGE, message: "{{key}}" }
  - { action: ENTER_VALUE, target: input, valueSource: VAULT, value: UNSET_TWO }
  - { action: NO_SUCH_STEP }
`;
  const fields = `repeatCont: 2\ndataset: gone.csv\nvariables: { key: "$\{SECRET:UNSET_ONE}" }`;
  const text = await mistakes({ 'a.case.yaml': caseText('a', fields, steps) });
  for (const part of ['key repeatCont', 'cannot read gone.csv', 'UNSET_ONE is not', 'UNSET_TWO is not'])
    expect(text).toContain(part);
  expect(text).toContain('5 mistakes');
});

test('a line that YAML misreads is reported once, and hides no other mistake', async () => {
  const steps = 'steps:\n  - action: CLICK\n    target: #id\n  - action: CLIK\n';
  const text = await mistakes({ 'a.case.yaml': caseText('a', '', steps) });
  expect(text).toContain("write: target: '#id'");
  expect(text).toContain('unknown action CLIK');
  expect(text).toContain('2 mistakes');
});

test('the secret of a case that is not selected is masked too', async () => {
  const folder = project({
    'a.case.yaml': caseText('chosen', 'agent: { command: echo "saw $SHOP_PIN" }\nerrorRetries: 0'),
    'b.case.yaml': caseText('other', `context: { pin: "$\{SECRET:SHOP_PIN}" }`),
  });
  const { stdout } = await folder.spawn('cli.js', ['run', '--grep', 'chosen'], { SHOP_PIN: 'tulip-9911' });
  const written = stdout + folder.read('passk-results/trials.jsonl');
  expect(written).toContain('saw ***');
  expect(written).not.toContain('tulip-9911');
});

test('a glob given as a path is told where globs go', async () => {
  expect((await project({}).cli(['list', '*.yaml'])).stderr).toContain('globs go under `cases`');
});
