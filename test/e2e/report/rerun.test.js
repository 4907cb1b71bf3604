import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { shellWord } from '../../../src/report/shell.ts';
import { caseFile, DIST, Project } from '../../support/project.js';
import { mock, SCRIPTED_AGENT, tell } from '../../support/scripted.js';
import { call, says } from '../../support/scripted-table.js';

const ODD = `-it's "$HOME" \`id\` ##[error] ]]> é`;
const NAMES = ['Refund', 'Refund [fault: TIMEOUT]', 'refund', ODD];
const WANTED = `it's a "b"`;
const steps = [
  mock('pay', { response: 1 }),
  tell(call('pay'), { say: 'no' }),
  says({ contains: '{{WANTED}}' }),
];
const faults = { tool: 'pay', modes: ['TIMEOUT'], expectRecovery: { matchers: [{ contains: 'sorry' }] } };
const config = { agent: { command: SCRIPTED_AGENT, reuse: true } };

const commandsIn = (text) =>
  [...text.matchAll(/passk run .*?(?=$|<\/code>|\]\]><\/)/gm)].map(([line]) => line);

/** Pastes a command into a shell, and gives the trials that it ran. */
async function paste(project, command, out = 'passk-results/rerun') {
  const filledIn = command.replace('"WANTED=***"', () => shellWord(`WANTED=${WANTED}`, 'linux'));
  const script = `passk() { "$NODE" "$CLI" "$@"; }\n${filledIn}\ntest $? = 1`;
  const env = { ...process.env, NODE: process.execPath, CLI: path.join(DIST, 'cli.js') };
  await promisify(execFile)('sh', ['-c', script], { cwd: project.folder, env });
  return project.results(out);
}

let project;
let run;
let commands;

beforeAll(async () => {
  project = new Project({
    'ci config.yaml': config,
    'my cases/all.case.yaml': caseFile(
      { name: 'Refund', faults, steps },
      { name: 'refund', steps },
      { name: ODD, steps },
    ),
  });
  run = await project.run([
    '--config',
    'ci config.yaml',
    '--repeat-count',
    '2',
    '--k',
    '1',
    '--var',
    `WANTED=${WANTED}`,
  ]);
  commands = commandsIn(run.stdout).sort();
});

test('the console, the comment, JUnit and the report give the same command for each failure', () => {
  expect(commands).toHaveLength(NAMES.length);
  const page = project.read('passk-results/report.html').replaceAll('&quot;', '"');
  for (const text of [run.summary, project.read('passk-results/junit.xml'), page])
    expect(commandsIn(text).sort()).toEqual(commands);
});

test('pasted into a shell, each runs its variant alone, as the run did', async () => {
  const names = [];
  for (const command of commands) {
    const { results, failures } = await paste(project, command);
    expect(results.cases).toMatchObject([{ planned: 2, failed: 2, k: 1 }]);
    const [{ name }] = results.cases;
    expect(failures[name]).toEqual(run.failures[name]);
    names.push(name);
  }
  expect(names.sort()).toEqual(NAMES.toSorted());
});

test('a command leaves alone the report that it was copied from, also where that is of a rerun', async () => {
  await paste(project, commands[0]);
  const reports = () => ['', 'rerun/'].map((folder) => project.read(`passk-results/${folder}report.html`));
  const before = reports();
  const [next] = commandsIn(project.read('passk-results/rerun/summary.md'));
  expect((await paste(project, next, 'passk-results/rerun-2')).results.cases).toHaveLength(1);
  expect(reports()).toEqual(before);
  expect(project.results().results).toEqual(run.results);
});

test('a hidden value that was not filled in is refused', async () => {
  const { status, stderr } = await project.cli(['run', '--var', 'WANTED=***']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/var WANTED is \*\*\*.*fill it in/s)]);
});

test("it names the run's config where that was named", async () => {
  const nested = new Project({
    'passk.yaml': { ...config, repeatCount: 1, variables: { WANTED: 'yes' } },
    'inner/passk.yaml': { ...config, variables: { WANTED: 'no' } },
    'inner/a.case.yaml': { name: 'a', steps },
  });
  const [command] = commandsIn((await nested.run(['--config', 'passk.yaml'])).stdout);
  expect((await paste(nested, command)).results.cases).toMatchObject([{ planned: 1, failed: 1 }]);
});
