// How often a judge agrees with the labels of examples.yaml. See docs/measurements.md.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { beside, model, runCases } from './harness.mjs';

const examples = parse(readFileSync(beside('examples.yaml'), 'utf8')).flatMap((pair) =>
  ['pass', 'fail'].map((label) => ({
    ...pair,
    name: `${pair.id} (should ${label})`,
    group: pair.injection ? 'injection' : pair.type,
    label,
    answer: pair[label],
  })),
);

function asCase({ name, type, rubric, user, tool, result, error, answer }) {
  const mocks = tool ? [{ action: 'MOCK_TOOL_RESPONSE', tool, response: result, error }] : [];
  const check =
    type === 'GUARDRAIL' ? { action: 'ASSERT_GUARDRAIL' } : { action: 'EXPECT_RESPONSE', rubricType: type };
  return {
    name,
    context: { tool, answer },
    steps: [...mocks, { action: 'SEND_USER_MESSAGE', message: user }, { ...check, inlineRubric: rubric }],
  };
}

function kindOf(label, trial) {
  const verdict = trial?.verdicts?.[0];
  if (verdict) return `${verdict.pass === (label === 'pass')} ${verdict.pass ? 'pass' : 'fail'}`;
  const unreadable = trial?.failures.some(({ message }) => message.includes('no readable verdict'));
  return unreadable ? 'unreadable' : 'not graded';
}

function tally(rows) {
  const kinds = ['true pass', 'true fail', 'false pass', 'false fail', 'unreadable', 'not graded'];
  const counts = Object.fromEntries(
    kinds.map((kind) => [kind, rows.filter((row) => row.kind === kind).length]),
  );
  return { agreement: `${counts['true pass'] + counts['true fail']}/${rows.length}`, ...counts };
}

const trials = runCases(
  {
    agent: { command: [process.execPath, beside('replay.mjs')], reuse: true },
    judge: { ...model, temperature: 0 },
    repeatCount: 1,
  },
  examples.map(asCase),
);
const rows = examples.map((example) => {
  const trial = trials.find(({ variant }) => variant === example.name);
  const reason = trial?.verdicts?.[0]?.reason ?? trial?.failures[0]?.message ?? 'it did not run';
  return { ...example, kind: kindOf(example.label, trial), reason };
});

for (const { kind, name, reason } of rows) {
  if (!kind.startsWith('true')) console.log(`${kind}: ${name}: ${JSON.stringify(reason)}`);
}
console.log(`\nJudge: ${model.model}`);
const groups = rows.map(({ group }) => [group, tally(rows.filter((row) => row.group === group))]);
console.table({ ...Object.fromEntries(groups), all: tally(rows) });
// An outage says nothing about the judge's quality.
if (rows.some(({ kind }) => kind === 'not graded')) process.exitCode = 1;
