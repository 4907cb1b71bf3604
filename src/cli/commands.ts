import { existsSync } from 'node:fs';
import path from 'node:path';
import { loadBaseline } from '../commands/baseline.ts';
import { EXIT, exitStatusOf, onInterrupt } from '../commands/process.ts';
import { checkHandlers } from '../commands/run/check-handlers.ts';
import { chooseGate, withFirstRound } from '../commands/run/gate.ts';
import type { Run } from '../commands/run/output.ts';
import { planOf, shardOf } from '../commands/run/plan.ts';
import type { OptionDeclaration, OptionReader, Settings } from '../commands/settings.ts';
import { sum } from '../core/collections.ts';
import { displayPath } from '../core/files.ts';
import { count } from '../core/wording.ts';
import { ConsoleReporter, escapeLog } from '../report/console.ts';
import { spent } from '../report/figures.ts';
import { renderTrial } from '../report/trial.ts';
import { MAX_TRIALS } from '../results/plan.ts';
import { FILES } from '../results/stored/folder.ts';
import { loadSuite, type Suite } from '../suite/load.ts';

export async function run(settings: Settings): Promise<number> {
  const { runSuite } = await import('../commands/run/run-suite.ts');
  const reporter = new ConsoleReporter();
  return finish(
    await runSuite({ ...settings, baseline: baselineOf(settings) }, reporter, onInterrupt()),
    reporter,
  );
}

/** A new history would replace the one in the results folder, so it goes on from that. */
function baselineOf({ baseline, updateHistory, out }: Settings): Settings['baseline'] {
  const hasHistory =
    updateHistory && [FILES.history, FILES.plan].every((name) => existsSync(path.join(out, name)));
  return baseline ?? (hasHistory ? { folders: [out] } : undefined);
}

export async function report({ paths, out, gate, baseline }: Settings): Promise<number> {
  const { rebuildReports } = await import('../commands/report.ts');
  return finish(await rebuildReports({ folders: paths, out, gate, baseline }));
}

export async function regrade(settings: Settings): Promise<number> {
  const [source = '', ...paths] = settings.paths;
  const commands = await import('../commands/regrade.ts');
  return finish(await commands.regrade(source, { ...settings, paths }, onInterrupt()));
}

export const SHOW_OPTIONS: readonly OptionDeclaration[] = [
  { name: 'trial', value: 'N', description: 'its number, from 0 (default: the first that failed)' },
  { name: 'from', value: 'DIR', description: 'the results (default: passk-results)' },
];

export async function show({ paths, out }: Settings, options: OptionReader): Promise<number> {
  const trial = options.integer('trial', MAX_TRIALS, 0);
  options.finish();
  const { findTrial } = await import('../commands/show.ts');
  console.log(escapeLog(renderTrial(await findTrial(options.text('from') ?? out, paths.join(' '), trial))));
  return EXIT.passed;
}

function finish({ results, folder }: Run, reporter = new ConsoleReporter()): number {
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
  const loaded = await loadSuite(settings, { needSecrets: false });
  const baseline = await loadBaseline(baselineOf(settings));
  const choice = chooseGate(loaded, settings, baseline);
  const whole = withFirstRound(loaded, choice, settings);
  const suite = shardOf(whole, settings);
  const lines = suite.variants.map(({ plan: { name, planned, file, line, quarantine }, tags }) => {
    const marks = [
      ...tags.map((tag) => `#${tag}`),
      ...(quarantine ? [`quarantined until ${quarantine.until}`] : []),
    ];
    return [`${String(planned).padStart(4)} × ${name}`, `${file}:${line}`, ...marks].join('  ');
  });
  console.log(escapeLog([...lines, sizeOf(suite)].join('\n')));
  if (!settings.baseline && !settings.updateHistory) return EXIT.passed;
  const { estimate } = await import('../commands/estimate.ts');
  const expected = estimate(planOf(whole, settings, choice), baseline);
  const figures = [`about ${count(expected.trials, 'trial')}`, ...spent(expected)].join(' · ');
  console.log(escapeLog(`Estimate for an unchanged agent, with follow-ups: ${figures}`));
  return EXIT.passed;
}

function sizeOf({ variants }: Suite): string {
  const cases = new Set(variants.map(({ plan }) => plan.case)).size;
  const trials = sum(variants, ({ plan }) => plan.planned);
  return `${count(cases, 'case')}, ${count(variants.length, 'variant')}, ${count(trials, 'trial')}`;
}
