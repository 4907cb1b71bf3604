import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TrialSample } from '../../../src/results/sample.ts';
import { storeEvents } from '../../../src/transcript/record.ts';
import { analyse, called, recordedRun } from '../../support/results.js';

function sampleOf(records) {
  const sample = new TrialSample();
  for (const record of records) sample.add(record);
  return sample;
}

test('in whatever order trials end, the sample has all that did not pass and the first three that did', () => {
  const endings = fc.stringMatching(/^[PFEN]{1,12}$/).chain((trials) => {
    const { records } = recordedRun([{ trials }]);
    return fc.tuple(fc.constant(records), fc.shuffledSubarray(records, { minLength: records.length }));
  });
  const holds = ([records, shuffled]) => {
    const passes = records.filter(({ outcome }) => outcome === 'passed');
    const others = records.filter(({ outcome }) => outcome !== 'passed');
    expect([...sampleOf(shuffled).of('case 0')]).toEqual([...others, ...passes.slice(0, 3)]);
  };
  fc.assert(fc.property(endings, holds), { seed: 1 });
});

test('a flaky case at the end of a large run keeps its failure and a pass', () => {
  const { records } = recordedRun([
    { trials: 'F'.repeat(30), record: { log: 'x'.repeat(1_000_000) } },
    ...Array.from({ length: 2000 }, () => ({ trials: 'PPPPP' })),
    { name: 'last', trials: 'PF' },
  ]);
  const sample = sampleOf(records);
  expect(sample.size('case 0')).toBeLessThan(30);
  expect([...sample.of('last')].map(({ outcome }) => outcome)).toEqual(['failed', 'passed']);
});

test("a cause's trial that found no room is read again", async () => {
  const run = recordedRun([{ trials: `${'F'.repeat(30)}P`, record: { log: 'x'.repeat(1_000_000) } }]);
  Object.assign(run.records[29], storeEvents([called('cancel', {}, 0, { wrote: true })]));
  const { cases } = analyse(run);
  const sample = sampleOf(run.records);
  expect(cases[0].cause.failed.trial).toBe(29);
  expect(sample.get('case 0', 29)).toBeUndefined();
  await sample.addCauses(cases, () => run.records.map((record) => ({ record })));
  expect(sample.get('case 0', 29).calls).toMatchObject([{ tool: 'cancel' }]);
});
