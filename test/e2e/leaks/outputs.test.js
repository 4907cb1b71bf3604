import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mock, scriptedProject, tell } from '../../support/scripted.js';
import { call, says } from '../../support/scripted-table.js';

test('no part of a secret reaches an output, even where a fault cuts a reply', async () => {
  const reference = '${SECRET:SHOP}';
  const value = 'Zq9Xw7/a+b&c=0123456789Kj4Vb2';
  const spelled = `${reference} ${encodeURIComponent(value)} ${btoa(value)}`;
  const acts = [
    mock('t', { response: reference, world: { write: [{ path: 'seen', set: '{{args.key}}' }] } }),
    tell(call('t', { key: reference }), { print: reference }),
  ];
  const faults = {
    tool: 't',
    modes: ['MALFORMED_JSON', 'PARTIAL_RESULT'],
    expectRecovery: { matchers: [{ contains: 'zzz' }] },
  };
  const project = scriptedProject([
    { name: 'golden', world: {}, steps: [...acts, { action: 'ASSERT_TRAJECTORY', compareArgs: true }] },
    {
      name: 'fails',
      world: {},
      faults,
      steps: [...acts, tell({ say: spelled }), says({ equals: reference })],
    },
  ]);
  await project.run(['--record-golden'], { SHOP: value });
  const { stdout, stderr, failures } = await project.run([], { SHOP: value });
  expect(failures).toMatchObject({ golden: [], fails: [expect.stringContaining('***')] });
  const files = readdirSync(project.path('passk-results')).filter((name) => name.includes('.'));
  const outputs = [
    stdout,
    stderr,
    project.read('all.golden.json'),
    ...files.map((name) => project.read(`passk-results/${name}`)),
  ];
  for (const output of outputs)
    expect(output).not.toMatch(new RegExp(`Zq9Xw7|Kj4Vb2|${btoa(value).slice(0, 8)}`));
});
