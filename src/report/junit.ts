import builder, { type TestCase, type TestSuite } from 'junit-report-builder';
import { groupBy, sum } from '../core/collections.ts';
import { oneLine, printable } from '../core/wording.ts';
import type { CaseResult, Results } from '../results/results.ts';
import { explain, interval, rerunCommand, score, standingOf } from './figures.ts';

/** The builder needs 5 kB a test case, so a file with more variants than this becomes several suites. */
const SUITE_SIZE = 1000;

/** One suite for each file and one test case for each variant, in pieces. It fails if the gate does. */
export function* renderJunit(whole: Results): Generator<string> {
  const { cases, createdAt, verdict, reasons } = whole;
  const standings = cases.map(standingOf);
  // The suite can regress, or the run be cut short, with no one variant to blame.
  const blamesRun = verdict !== 'passed' && !standings.includes(verdict);
  if (blamesRun) standings.push(verdict);
  const total = (wanted: string): number => standings.filter((standing) => standing === wanted).length;
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites name="passk" tests="${standings.length}" failures="${total('failed')}" errors="${total('inconclusive')}" skipped="${total('quarantined')}">\n`;
  for (const [file, all] of groupBy(cases, (result) => oneLine(result.file)))
    for (let start = 0; start < all.length; start += SUITE_SIZE)
      yield suiteMarkup(file, (suite) => {
        const results = all.slice(start, start + SUITE_SIZE);
        suite.timestamp(new Date(createdAt)).time(sum(results, ({ durationMs }) => durationMs) / 1000);
        for (const result of results) describe(suite.testCase().className(file).file(file), result, whole);
      });
  if (blamesRun)
    yield suiteMarkup('passk', (suite) => {
      const run = suite.testCase().className('passk').name('the run');
      if (verdict === 'failed') run.failure(oneLine(reasons[0] ?? ''));
      else run.error(oneLine(reasons[0] ?? ''), 'inconclusive');
    });
  yield '</testsuites>\n';
}

function suiteMarkup(name: string, fill: (suite: TestSuite) => void): string {
  const report = builder.newBuilder();
  fill(report.testSuite().name(name));
  const xml = report.build();
  return xml.slice(xml.indexOf('  <testsuite '), xml.lastIndexOf('</testsuites>'));
}

function describe(testCase: TestCase, result: CaseResult, whole: Results): void {
  testCase.name(oneLine(result.name)).time(result.durationMs / 1000);
  const standing = standingOf(result);
  const summary = `${score(result)} passed; pass^${result.k} ${interval(result.passK)}`;
  if (standing === 'failed')
    testCase
      .failure(oneLine(`${score(result)} passed: ${explain(result)}`))
      .stacktrace(details(result, whole));
  else if (standing === 'inconclusive')
    testCase.error(oneLine(explain(result)), 'inconclusive', details(result, whole));
  else if (standing === 'quarantined') testCase.skipped();
  testCase.standardOutput(
    standing === 'flaky' || standing === 'quarantined' ? `${summary}\n${details(result, whole)}` : summary,
  );
}

function details(result: CaseResult, results: Results): string {
  const { failures, goldenDiffs } = result;
  const lines = [
    ...failures.flatMap(({ file, line, message, trials, evidence }) => [
      `${file}:${line}: ${message} (trials ${trials.join(', ')})`,
      ...(evidence ? [evidence] : []),
    ]),
    ...goldenDiffs.map(({ trials, diff }) => `golden diff (trials ${trials.join(', ')}):\n${diff}`),
    `again: ${rerunCommand(result, results)}`,
  ];
  // The builder writes this as CDATA, and guards only against the first ]]> in it.
  return printable(lines.join('\n')).replaceAll(']]>', ']]\u2060>');
}
