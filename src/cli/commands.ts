import { checkHandlers } from '../app/check-handlers.ts';
import { shardOf } from '../app/plan.ts';
import { EXIT, exitStatusOf, onInterrupt } from '../app/process.ts';
import type { Run } from '../app/run-suite.ts';
import type { OptionReader, Settings } from '../app/settings.ts';
import { sum } from '../base/collections.ts';
import { displayPath } from '../base/files.ts';
import { count } from '../base/wording.ts';
import { loadSuite, type Suite } from '../cases/load.ts';
import { ConsoleReporter, defuseLog } from '../report/console.ts';
import { GATES } from '../results/plan.ts';

export async function run(settings: Settings): Promise<number> {
  const { runSuite } = await import('../app/run-suite.ts');
  const reporter = new ConsoleReporter();
  return conclude(reporter, await runSuite(settings, reporter, onInterrupt()));
}

export async function report({ paths, out, baseline }: Settings, options: OptionReader): Promise<number> {
  const { rebuildReports } = await import('../app/rebuild.ts');
  const gate = options.choice('gate', GATES);
  return conclude(new ConsoleReporter(), await rebuildReports({ folders: paths, out, gate, baseline }));
}

function conclude(reporter: ConsoleReporter, { results, folder }: Run): number {
  reporter.finished(results, displayPath(folder).startsWith('..') ? folder : displayPath(folder));
  return exitStatusOf(results);
}

export async function validate(settings: Settings): Promise<number> {
  const suite = await loadSuite(settings);
  await checkHandlers(suite);
  console.log(`Valid: ${sizeOf(shardOf(suite, settings))}.`);
  return EXIT.passed;
}

export async function list(settings: Settings): Promise<number> {
  const suite = shardOf(await loadSuite(settings, { needSecrets: false }), settings);
  const lines = suite.variants.map(({ plan: { name, planned, file, line, quarantine }, tags }) => {
    const marks = [
      ...tags.map((tag) => `#${tag}`),
      ...(quarantine ? [`quarantined until ${quarantine.until}`] : []),
    ];
    return [`${String(planned).padStart(4)} × ${name}`, `${file}:${line}`, ...marks].join('  ');
  });
  console.log(defuseLog([...lines, sizeOf(suite)].join('\n')));
  return EXIT.passed;
}

function sizeOf({ variants }: Suite): string {
  const cases = new Set(variants.map(({ plan }) => plan.case)).size;
  return `${count(cases, 'case')}, ${count(variants.length, 'variant')}, ${count(
    sum(variants, ({ plan }) => plan.planned),
    'trial',
  )}`;
}
