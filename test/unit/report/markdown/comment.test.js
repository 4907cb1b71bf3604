import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { renderComment } from '../../../../src/report/markdown/comment.ts';
import { analyse, recordedRun, resultsOf } from '../../../support/results.js';

const html = (markdown) =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
const many = (length, variant) => Array.from({ length }, (_, i) => variant(i));

const HOSTILE = [
  '<img src=x>',
  '</details>',
  '|',
  '\\|',
  '`',
  '```',
  '\n',
  '# ',
  '[a](http://e.test)',
  '![',
  '@octocat',
  '#12',
  'www.e.test',
  'a@e.test',
  '**',
  '~~',
  '$x$',
  '<!--',
  ':smile:',
  '\\',
  ' ',
];
const hostile = fc
  .array(fc.constantFrom(...HOSTILE), { minLength: 1, maxLength: 6 })
  .map((parts) => `x${parts.join('')}`);

function withText(text) {
  const failure = { message: text, evidence: text, label: text, file: text };
  const variants = [
    { trials: 'PF', name: text, failure, record: { goldenDiff: text } },
    {
      trials: 'F',
      name: `${text} 2`,
      failure,
      fault: { tool: text, mode: 'SLOW' },
      quarantine: { reason: text, until: '2999-01-01' },
    },
  ];
  return resultsOf(variants, { notes: [text] });
}

test("a user's or an agent's text adds no markup, link or mention", () => {
  const outsideCode = (markdown) => html(markdown).replace(/<code[^>]*>[^<]*<\/code>/g, '');
  const tags = (markdown) => outsideCode(markdown).match(/<\/?[a-z!]+/g);
  const plain = tags(renderComment(withText('x')));
  fc.assert(
    fc.property(hostile, (text) => {
      const comment = renderComment(withText(text));
      expect(tags(comment)).toEqual(plain);
      expect(outsideCode(comment)).not.toMatch(/@octocat|#12|:smile:/);
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('passing cases are the first detail to go', () => {
  const variants = [
    ...many(10, () => ({ trials: 'PFF' })),
    ...many(400, (i) => ({ trials: 'PPP', name: `a passing case ${i}` })),
  ];
  const comment = renderComment(resultsOf(variants), { limit: 7000 });
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(7000);
  expect(comment.match(/❌ \*\*/g)).toHaveLength(10);
  expect(comment).toContain('Failures in full');
  expect(comment).toMatch(/400 passing cases[\s\S]*… and 3\d\d more cases/);
});

test('thousands of long failures still fit, with the verdict', () => {
  const long = '漢'.repeat(3000);
  const variants = many(2000, (i) => ({
    trials: 'F',
    name: `${i}${long}`,
    failure: { message: long, evidence: long },
    record: { goldenDiff: long },
  }));
  const comment = renderComment(resultsOf(variants));
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(65_000);
  expect(comment).toMatch(/^### ❌ passk: 2,000 cases failed\n[\s\S]*❌ \*\*/);
});

test('what this change broke comes first, with its golden diff, and old problems are folded', () => {
  const run = (broken) => [
    { trials: 'FFFFF', name: 'old' },
    { trials: 'PPPPF', name: 'flaky' },
    { trials: broken, name: 'broken', record: { goldenDiff: '- refund' } },
  ];
  const gone = many(5, (i) => ({ trials: 'PPPPP', name: `gone ${i}` }));
  const comment = renderComment(
    analyse(recordedRun(run('FFFFF'), { gate: 'regression' }), recordedRun([...run('PPPPP'), ...gone])),
  );
  const [open] = comment.split('<details>');
  expect(open).toMatch(/\*\*broken\*\* passed 0 of 5 trials, against 5 of 5 on the base.*```diff\n- refund/s);
  expect(open).not.toMatch(/\*\*(old|flaky)\*\*/);
  for (const { name } of gone) expect(comment).toContain(name);
});

test('a fault that never fired has no rate', () => {
  const faulted = (trials, tool) => ({ trials, fault: { tool, mode: 'TIMEOUT' } });
  const results = resultsOf([faulted('NNN', 'a'), faulted('PPP', 'b')]);
  expect(results).toMatchObject({
    recoveryRate: 1,
    resilience: [{ recoveryRate: null }, { recoveryRate: 1 }],
  });
  expect(resultsOf([faulted('NNN', 'a')]).recoveryRate).toBeNull();
});
