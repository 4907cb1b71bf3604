import { groupBy, sum } from '../core/collections.ts';
import { oneLine, printable } from '../core/wording.ts';
import type { CaseResult, Results } from '../results/results.ts';
import { explain, interval, rerunCommand, score, standingOf } from './figures.ts';

type Attributes = Record<string, string | number>;

/** One suite for each file and one test case for each variant, in pieces. It fails if the gate does. */
export function* renderJunit(whole: Results): Generator<string> {
  const { cases, createdAt, verdict, reasons } = whole;
  const standings = cases.map(standingOf);
  // The suite can regress, or the run be cut short, with no one variant to blame.
  const blamesRun = verdict !== 'passed' && !standings.includes(verdict);
  if (blamesRun) standings.push(verdict);
  const timestamp = new Date(createdAt).toISOString().slice(0, 19);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: 'passk', ...totals(standings) })}>\n`;
  for (const [file, results] of groupBy(cases, (result) => oneLine(result.file))) {
    const time = sum(results, ({ durationMs }) => durationMs) / 1000;
    yield `  <testsuite${attributes({ name: file, timestamp, time, ...totals(results.map(standingOf)) })}>\n`;
    for (const result of results)
      yield testCase(
        { classname: file, file, name: result.name, time: result.durationMs / 1000 },
        childrenOf(result, whole),
      );
    yield '  </testsuite>\n';
  }
  if (blamesRun) {
    const message = reasons[0] ?? '';
    yield `  <testsuite${attributes({ name: 'passk', ...totals([verdict]) })}>\n`;
    yield testCase({ classname: 'passk', name: 'the run' }, [
      verdict === 'failed'
        ? element('failure', { message })
        : element('error', { message, type: 'inconclusive' }),
    ]);
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}

function totals(standings: string[]): Attributes {
  const total = (wanted: string): number => standings.filter((standing) => standing === wanted).length;
  return {
    tests: standings.length,
    failures: total('failed'),
    errors: total('inconclusive'),
    skipped: total('quarantined'),
  };
}

function childrenOf(result: CaseResult, whole: Results): string[] {
  const summary = `${score(result)} passed; pass^${result.k} ${interval(result.passK)}`;
  const output = (...lines: string[]): string => element('system-out', {}, [summary, ...lines].join('\n'));
  switch (standingOf(result)) {
    case 'failed': {
      const message = `${score(result)} passed: ${explain(result)}`;
      return [element('failure', { message }, details(result, whole)), output()];
    }
    case 'inconclusive':
      return [
        element('error', { message: explain(result), type: 'inconclusive' }, details(result, whole)),
        output(),
      ];
    case 'quarantined':
      return [element('skipped', {}), output(details(result, whole))];
    case 'flaky':
      return [output(details(result, whole))];
    default:
      return [output()];
  }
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
  return lines.join('\n');
}

function testCase(own: Attributes, children: string[]): string {
  return `    <testcase${attributes(own)}>\n${children.map((child) => `      ${child}\n`).join('')}    </testcase>\n`;
}

function element(name: string, own: Attributes, text?: string): string {
  if (text === undefined) return `<${name}${attributes(own)}/>`;
  // CDATA cannot hold its own end, so that is split over two sections.
  const data = printable(text).replaceAll(']]>', ']]]]><![CDATA[>');
  return `<${name}${attributes(own)}><![CDATA[${data}]]></${name}>`;
}

function attributes(own: Attributes): string {
  const escaped = (text: string): string =>
    oneLine(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
  return Object.entries(own)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`)
    .join('');
}
