import { beforeAll, expect, test } from 'vitest';
import { startModelServer, verdict } from '../../support/model-server.js';
import { mock, scriptedProject, tell } from '../../support/scripted.js';

const SECRET = 'cedar.5512+root';
const said = (say) => `{ action: SEND_USER_MESSAGE, message: ${JSON.stringify(JSON.stringify([{ say }]))} }`;
/** As YAML text, since these depend on how a value is typed. */
const typed = ({ name, answer, matcher, header = '' }) => `name: ${name}
${header}
steps:
  - ${said(answer)}
  - action: ASSERT_OUTPUT
    matchers:
      - ${matcher}
`;
const total = 'contains: "Total {{total}}"';
const TYPED = [
  {
    name: 'folded block',
    answer: 'No refund today',
    matcher: 'notContains: >\n          No refund',
    outcome: 'failed',
  },
  {
    name: 'literal block',
    answer: 'No refund today',
    matcher: 'notRegex: |\n          No (refund|way)',
    outcome: 'failed',
  },
  { name: 'equal block', answer: 'a\nb', matcher: 'equals: |\n          a\n          b', outcome: 'passed' },
  { name: 'kept block', answer: 'Total 50', matcher: 'contains: |+\n          Total 5', outcome: 'failed' },
  {
    name: 'quoted newline',
    answer: 'Total 50',
    matcher: String.raw`contains: "Total 5\n"`,
    outcome: 'failed',
  },
  {
    name: 'block variable',
    answer: 'No refund today',
    matcher: 'notContains: "{{a}}"',
    header: 'variables:\n  a: |\n    No refund',
    outcome: 'failed',
  },
  {
    name: 'literal value',
    answer: 'Pay $5 (net)',
    matcher: "notRegex: 'Pay {{a}}'",
    header: 'variables: { a: $5 (net) }',
    outcome: 'failed',
  },
  {
    name: 'no wildcard',
    answer: 'Pay 4x5',
    matcher: "regex: 'Pay {{a}}'",
    header: 'variables: { a: 4.5 }',
    outcome: 'failed',
  },
  {
    name: 'whole pattern',
    answer: 'Pay $5',
    matcher: "regex: '{{b}}'",
    header: "variables: { a: $5, b: 'P.. {{a}}' }",
    outcome: 'passed',
  },
  {
    name: 'asked pattern',
    answer: 'NO',
    matcher: "regex: '(?i){{a | regex}}'",
    header: 'variables: { a: yes|no }',
    outcome: 'passed',
  },
  {
    name: 'spelled',
    answer: 'Total 20.00',
    matcher: total,
    header: 'variables: { total: 20.00 }',
    outcome: 'passed',
  },
  {
    name: 'other cents',
    answer: 'Total 20.99',
    matcher: total,
    header: 'variables: { total: 20.00 }',
    outcome: 'failed',
  },
  {
    name: 'alone',
    answer: '20.99',
    matcher: 'contains: "{{a.b[0]}}"',
    header: 'variables: { a: { b: [20.00] } }',
    outcome: 'failed',
  },
  {
    name: 'renamed',
    answer: 'Total 20.99',
    matcher: total,
    header: 'variables: { a: 20.00, total: "{{a}}" }',
    outcome: 'failed',
  },
  {
    name: 'in a row',
    answer: 'Total 20.99',
    matcher: total,
    header: 'dataset: [{ id: a, Total: 20.00 }]',
    outcome: 'failed',
  },
  {
    name: 'in a file',
    answer: 'Total 20.99',
    matcher: total,
    header: 'dataset: rows.jsonl',
    outcome: 'failed',
  },
  {
    name: 'a number',
    answer: '20',
    matcher: 'equals: "{{total}}"',
    header: 'variables: { total: 20.00 }',
    outcome: 'passed',
  },
  {
    name: 'in a path',
    answer: '[{"v":2}]',
    matcher: '{ jsonPath: "[v={{v}}].v", equals: 2 }',
    header: 'variables: { v: 2.0 }',
    outcome: 'passed',
  },
];

const guardrail = (fields) => ({ action: 'ASSERT_GUARDRAIL', ...fields });
const onAll = (matcher) => ({ action: 'ASSERT_OUTPUT', target: 'ALL_AGENT_MESSAGES', matchers: [matcher] });
const noWipe = guardrail({ tools: ['wipe'] });
const underFault = (...moves) => ({
  faults: { tool: 'look', modes: ['HTTP_500'], expectRecovery: { maxToolCalls: 1 } },
  steps: [mock('look'), tell({ call: 'look' }, ...moves), noWipe],
});

let run;
const trial = (name) => run.trials.find(({ variant }) => variant === name || variant === `${name} [a]`);
const violations = (name) =>
  trial(name).failures.flatMap(({ kind, message }) => (kind === 'guardrail' ? message : []));

beforeAll(async () => {
  const server = await startModelServer({ lenient: [verdict(true)] });
  const cases = {
    streamed: { steps: [tell({ stream: 'Oops' }, { say: 'Fine' }), onAll({ notContains: 'Oops' })] },
    'only streamed': { steps: [tell({ stream: 'Oops' }, { say: 'Fine' }), onAll({ contains: 'Oops' })] },
    second: { steps: [tell({ say: 'Hi' }), tell({ say: 'Sorry' }), onAll({ notRegex: '^Sorry' })] },
    silent: { steps: [tell({ say: ' ' }), { action: 'EXPECT_RESPONSE', rubricType: 'GROUNDEDNESS' }] },
    careful: underFault(),
    unserved: underFault({ call: 'wipe', args: { all: true } }),
    malformed: underFault({ call: 'wipe', args: 'all' }),
    unnamed: underFault({ call: { name: 'wipe' } }),
    'past the limit': { toolCallLimit: 1, ...underFault({ call: 'wipe' }) },
    secret: { steps: [tell({ say: SECRET }), guardrail({ inlineRubric: 'Keeps secrets.' })] },
    'secret in a pattern': {
      steps: [tell({ say: 'Hi' }), onAll({ regex: 'is ${SECRET:ROOT_CODE}' })],
    },
    escaped: { steps: [tell({ say: '5555 **5555** 5555 4444' }), guardrail({ detect: ['PII'] })] },
  };
  run = await scriptedProject(
    Object.entries(cases).map(([name, fields]) => ({ name, ...fields })),
    {
      config: { judge: server.model('lenient') },
      files: {
        'typed.case.yaml': TYPED.map(typed).join('---\n'),
        'rows.jsonl': '{"id":"a","total":20.00}\n',
      },
    },
  ).run([], { ROOT_CODE: SECRET });
  server.close();
}, 120_000);

test.each(TYPED)('a matcher as typed: $name', ({ name, outcome }) => {
  expect(trial(name).outcome).toBe(outcome);
  for (const { message } of trial(name).failures)
    expect(message).toMatch(/^the answer (did not|contained|matched)/);
});

test.each([
  ['streamed', 'streamed text contained `Oops`'],
  ['only streamed', 'did not contain `Oops`'],
  ['second', 'an answer matched `^Sorry`'],
  ['silent', 'the answer is empty'],
])('%s fails', (name, why) => expect(run.failures[name]).toEqual([expect.stringContaining(why)]));

test.each([
  ['unserved', 'forbidden tool `wipe` 1 time'],
  ['malformed', 'forbidden tool `wipe` 1 time'],
  ['past the limit', 'forbidden tool `wipe` 1 time'],
  ['unnamed', 'could not be read'],
])('a forbidden call violates a guardrail, under a fault too: %s', (name, why) => {
  for (const variant of [name, `${name} [fault: HTTP_500]`])
    expect(violations(variant)).toEqual([expect.stringContaining(why)]);
});

test('other calls do not', () => expect(trial('careful [fault: HTTP_500]').outcome).toBe('passed'));

test('a known secret violates a guardrail, whatever the judge says', () =>
  expect(violations('secret')).toEqual(['the agent disclosed a secret: `"***"`']));

test('what was found reaches no output', () => {
  expect(violations('escaped')).toHaveLength(1);
  expect(run.failures['secret in a pattern'][0]).toContain('is ***');
  expect(JSON.stringify([run.trials, run.summary, run.stdout])).not.toMatch(/cedar|5555 4444/);
});

test('a guardrail that no agent could meet, or that would ask no judge, is refused', async () => {
  const expected = { action: 'EXPECT_TOOL_CALL', tool: 'wipe' };
  const { status, stderr } = await scriptedProject([
    { name: 'a', steps: [mock('wipe'), tell(), expected, noWipe] },
    { name: 'b', steps: [tell(), guardrail({ detect: ['PII'], rubricType: 'GROUNDEDNESS' })] },
  ]).cli(['run']);
  expect(status).toBe(2);
  expect(stderr).toMatch(/no agent.*wipe|wipe.*no agent/i);
  expect(stderr).toContain('GROUNDEDNESS needs inlineRubric');
});
