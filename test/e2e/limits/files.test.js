// Every process here runs under a memory cap, which input past a limit would break if it were read first.
import { expect, test } from 'vitest';
import { caseText, project, STEPS } from '../cases/support.js';
import { MEMORY_CAP, many, oversize } from './support.js';

const casesWith = (key, files) => files.map((file) => caseText(file, `${key}: ${file}`)).join('---\n');
const rows = (n) => `id,q\n${many(n, (i) => `r${i},question ${i}`)}`;

async function refusals(folder, ...args) {
  const { status, stderr } = await folder.cli(args, MEMORY_CAP);
  expect(status, stderr).toBe(2);
  return stderr
    .split('\n')
    .filter((line) => /^\S/.test(line))
    .join('\n');
}

test('files past a limit are refused', async () => {
  const doubling = (line) => `a0: &a0 { x: 1 }\n${many(40, (i) => line(`a${i + 1}`, `*a${i}`))}`;
  const worlds = {
    'deep.json': '['.repeat(101) + ']'.repeat(101),
    'deeper.json': '['.repeat(5e6) + ']'.repeat(5e6),
    'deep.yaml': '- '.repeat(1e6),
    'bomb.yaml': doubling((name, alias) => `${name}: &${name} [${alias}, ${alias}]`),
    'merges.yaml': doubling((name, alias) => `${name}: &${name} { <<: [${alias}, ${alias}] }`),
    'aliases.yaml': `a: &a 1\nb: [${many(10_001, () => '*a', ',')}]`,
    'chain.yaml': `a0: &a0 []\n${many(100, (i) => `a${i + 1}: &a${i + 1} [*a${i}]`)}`,
    'self.yaml': 'a: &a [*a]\n',
  };
  const includes = Array.from({ length: 30 }, (_, i) => [
    `i${i}.yaml`,
    `- include: i${i + 1}.yaml\n`.repeat(2),
  ]);
  const folder = project({
    'worlds.case.yaml': casesWith('world', ['huge.yaml', 'huge.json', ...Object.keys(worlds)]),
    ...worlds,
    'includes.case.yaml': 'name: i\nsteps: [{ include: i0.yaml }]\n',
    ...Object.fromEntries(includes),
    'i30.yaml': '[]\n',
    'rows.case.yaml': casesWith('dataset', ['huge.csv', 'rows.csv', 'rows.json']),
    'rows.csv': `q\n${'1\n'.repeat(5e6)}`,
    'rows.json': `[${many(250_001, () => '{}', ',')}]`,
  });
  oversize(folder, { 'huge.yaml': 4, 'huge.json': 64, 'huge.csv': 64 });
  expect(await refusals(folder, 'validate')).toMatchInlineSnapshot(`
    "aliases.yaml:2:30005  this document is over the limit of 10,000 aliases
    bomb.yaml:19:12  aliases repeat more than the limit of 10 MB
    chain.yaml:1:1  this nests deeper than the limit of 100 levels
    deep.json:1:101  this nests deeper than the limit of 100 levels
    deep.yaml:1:203  this nests deeper than the limit of 100 levels
    deeper.json:1:101  this nests deeper than the limit of 100 levels
    i28.yaml:2:3  a case may have at most 10000 steps, includes counted
    merges.yaml:18:18  aliases repeat more than the limit of 10 MB
    rows.case.yaml:2:10  cannot read huge.csv: it is over the limit of 64 MiB
    rows.case.yaml:8:10  the dataset is over the limit of 250,000 rows
    rows.case.yaml:14:10  the dataset is over the limit of 250,000 rows
    self.yaml:1:8  &a contains itself
    worlds.case.yaml:2:8  cannot read huge.yaml: it is over the limit of 4 MiB
    worlds.case.yaml:8:8  cannot read huge.json: it is over the limit of 64 MiB
    14 mistakes; nothing was run."
  `);
});

const faults = Array.from({ length: 40 }, (_, i) => ({
  tool: `t${i}`,
  modes: ['TIMEOUT', 'HTTP_500', 'HTTP_429', 'HTTP_403', 'SLOW'],
  expectRecovery: { maxToolCalls: 1 },
}));

test.each([
  {
    title: 'modes',
    text: caseText('a', `dataset: rows.csv\nfaults: ${JSON.stringify(faults)}`),
    trials: '2,010,000',
  },
  {
    title: 'cases',
    text: many(101, (i) => caseText(`a${i}`, 'dataset: rows.csv'), '---\n'),
    trials: '1,010,000',
  },
  {
    title: 'repeats',
    text: many(50, (i) => caseText(`a${i}`, 'dataset: rows.csv\nrepeatCount: 3'), '---\n'),
    trials: '1,500,000',
  },
])('rows times $title are counted before they are built', async ({ text, trials }) => {
  const folder = project({ 'a.case.yaml': text, 'rows.csv': rows(10_000) });
  expect(await refusals(folder, 'validate')).toContain(`plans ${trials} trials, over the limit of 1,000,000`);
});

test('spans files, stored results and shards past a limit are refused', async () => {
  const topology = (file) => `${STEPS}  - { action: ASSERT_AGENT_TOPOLOGY, spansFile: ${file} }\n`;
  const folder = project({
    'a.case.yaml': caseText('a'),
    'spans.yaml': ['huge.json', 'huge.pb', 'deep.json']
      .map((file) => caseText(file, '', topology(file)))
      .join('---\n'),
    'deep.json': '['.repeat(5e6) + ']'.repeat(5e6),
  });
  await folder.run(['a.case.yaml']);
  oversize(folder, {
    'huge.json': 256,
    'huge.pb': 256,
    'passk-results/trials.jsonl': 129,
    'huge/plan.json': 128,
  });
  expect((await folder.cli(['run', 'spans.yaml', '--out', 'spans'], MEMORY_CAP)).status).toBe(1);
  expect(folder.results('spans').failures).toEqual({
    'huge.json': [expect.stringContaining('over the limit of 256 MiB')],
    'huge.pb': [expect.stringContaining('over the limit of 256 MiB')],
    'deep.json': [expect.stringContaining('nests deeper than the limit of 100 levels')],
  });
  expect(await refusals(folder, 'report', 'huge', '--out', 'out')).toContain('over the limit of 128 MiB');
  expect(await refusals(folder, 'report', 'passk-results', '--out', 'out')).toContain(
    'a line over the limit of 128 MiB',
  );
  expect(await refusals(folder, 'run', '--shard', '1/257')).toContain('256');
});

test('a YAML file of very short values is refused before it fills the memory', async () => {
  const folder = project({
    'a.case.yaml': caseText('a', 'world: w.yaml'),
    'w.yaml': `a: [${'1,'.repeat(2e6)}]`,
  });
  const { status, stderr } = await folder.cli(['validate'], { NODE_OPTIONS: '--max-old-space-size=128' });
  expect(stderr).toMatch(
    /w\.yaml:1:1 +this file is over the limit of 2,600,000 YAML tokens\n.*\n.*save it as JSON/,
  );
  expect(status).toBe(2);
});

test('large files within the limits load', async () => {
  const { stdout } = await project({
    'a.case.yaml': `${caseText('a', 'dataset: rows.csv\nworld: w.json')}---\n${casesWith('world', ['w.yaml', 'deep.yaml'])}`,
    // A spreadsheet may save every one of its empty rows.
    'rows.csv': `${rows(20_000)}\n${',\n'.repeat(200_000)}`,
    'w.json': {
      orders: Array.from({ length: 50_000 }, (_, id) => ({ id, note: 'x'.repeat(80) })),
      log: `1234567890123456${'\n'.repeat(5e6)}`,
    },
    'w.yaml': many(20_000, (i) => `o${i}: 1`),
    'deep.yaml': `a: ${'['.repeat(99)}${']'.repeat(99)}`,
  }).cli(['validate'], MEMORY_CAP);
  expect(stdout).toBe('Valid: 3 cases, 20,002 variants, 20,002 trials.\n');
});
