import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../../support/action.js';
import { SCRIPTED_AGENT, scriptedProject, tell } from '../../support/scripted.js';
import { says } from '../../support/scripted-table.js';
import { leaksIn, storedBy } from './support.js';

const ENV = {
  SMTP_PASS: 'Zq9-smtp',
  ACME_API_KEY_2: 'Zq9-second-key',
  DATABASE_URL: 'postgres://app:Zq9-database@db.test/shop',
  POSTGRES_PASSWORD: 'postgres',
};
const VARS = [
  'SHOP_TOKEN=Zq9-named',
  'passedOn=Zq9-passed-on',
  'unspoken=Zq9-unspoken',
  'PIN=90817',
  'PORT=8080',
];
const LEAK = 'Zq9|90817';

function project() {
  const said = `${Object.values(ENV).join(' ')} {{SHOP_TOKEN}} {{passedOn}} {{PORT}}`;
  const steps = [tell({ print: said }, { say: said }), says({ contains: 'welcome' })];
  const used = { UNSPOKEN: '{{unspoken}}', N: '{{PIN}}', MODEL_KEY: '{{passedOn}}' };
  return scriptedProject([{ name: 'Talks', steps }], {
    config: { agent: { command: SCRIPTED_AGENT, env: used } },
  });
}

function expectReadable(summary) {
  expect(summary).toContain('*** *** postgres://app:***@db.test/shop postgres *** *** 8080');
  expect(summary).toContain('--var "unspoken=***" --var "PIN=***" --var PORT=8080');
}

test.concurrent('no output of the CLI holds a credential of the environment, or the text of a --var', async () => {
  const talks = project();
  const { stdout, stderr, summary } = await talks.run(
    VARS.flatMap((pair) => ['--var', pair]),
    ENV,
  );
  expect(leaksIn([...storedBy(talks), ['log', stdout + stderr]], LEAK)).toEqual([]);
  expectReadable(summary);
});

test.concurrent('nor does anything that the Action posts, uploads or prints', async (t) => {
  const github = await startGitHub(t);
  const talks = project();
  const inputs = { var: VARS.join('\n') };
  const { stdout, stderr, summary, errors } = await runAction(talks, github, { inputs, env: ENV });
  const uploaded = [...github.artifacts, ...github.unzipped].flatMap(({ files }) => Object.entries(files));
  expect(uploaded.map(([name]) => name)).toEqual(expect.arrayContaining(['plan.json', 'trials.jsonl']));
  expect(errors).not.toEqual([]);
  const outputs = [
    ...storedBy(talks),
    ...uploaded.map(([name, bytes]) => [name, String(Buffer.from(bytes))]),
    ['comment', github.comments[0].body],
    ['summary', summary],
    // The runner does not show these lines.
    ['log', (stdout + stderr).replace(/^::add-mask::.*/gm, '')],
  ];
  expect(leaksIn(outputs, LEAK)).toEqual([]);
  expectReadable(github.comments[0].body);
});

test.concurrent('a secret of several lines in the input `var` is refused without being quoted', async (t) => {
  const github = await startGitHub(t);
  const inputs = { var: 'CERT=Zq9-line-one\nZq9-line-two' };
  const { status, stdout, summary } = await runAction(project(), github, { inputs });
  expect(status).toBe(1);
  expect(summary).toContain('number 2 is not');
  expect(stdout + summary + github.comments[0].body).not.toContain('Zq9');
});

test.concurrent('a row whose id holds a credential gets another name', async () => {
  const dataset = [{ id: `user ${ENV.SMTP_PASS}` }, { id: ENV.ACME_API_KEY_2, name: 'second' }];
  const steps = [tell({ say: '{{id}}' }), says({ contains: 'welcome' })];
  const rows = scriptedProject([{ name: 'Row', dataset, steps }]);
  const { stdout, failures } = await rows.run([], ENV);
  expect(Object.keys(failures).sort()).toEqual([
    expect.stringMatching(/^Row \[[\da-f]{12}\]$/),
    'Row [second]',
  ]);
  expect(leaksIn([...storedBy(rows), ['log', stdout]], LEAK)).toEqual([]);
});
