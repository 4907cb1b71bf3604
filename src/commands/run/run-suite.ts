import { sum } from '../../core/collections.ts';
import { keepHeapSmall } from '../../core/heap.ts';
import type { Analysis } from '../../results/analyse.ts';
import type { Plan } from '../../results/plan.ts';
import type { CaseResult } from '../../results/results.ts';
import { execute } from '../../runner/execute.ts';
import { GoldenRecorder } from '../../runner/golden-recorder.ts';
import { LocatorRecorder } from '../../runner/locator-recorder.ts';
import { schedulerOf } from '../../runner/scheduler.ts';
import { loadBaseSide } from '../../suite/base/side.ts';
import { loadSuite, type Suite } from '../../suite/load.ts';
import { refuseHostedRunner } from '../../suite/validation/databases.ts';
import type { TrialRecord } from '../../transcript/record.ts';
import { loadBaseline } from '../baseline.ts';
import type { Settings } from '../settings.ts';
import { checkHandlers } from './check-handlers.ts';
import { chooseGate, withFirstRound } from './gate.ts';
import { afterWriting, type Run, RunOutput } from './output.ts';
import { planOf, shardOf } from './plan.ts';
import { modelKeys, planReplay, writeRecordings } from './replay.ts';

/** Is told how a run is going. */
export interface Progress {
  started(plan: Plan): void;
  /** `trials` are those that the round adds to the plan's. */
  roundStarted(name: string, variants: number, trials: number): void;
  /** Where the agents' model calls, and their keys, go. */
  proxyStarted(hosts: string[]): void;
  trialEnded(record: TrialRecord): void;
  variantEnded(result: CaseResult): void;
}

/** From files to reports. Throws InvalidInput before anything starts; after that it always gives results. */
export async function runSuite(settings: Settings, progress: Progress, interrupt: AbortSignal): Promise<Run> {
  // Before the results folder is cleared, since it may be the baseline.
  const baseline = await loadBaseline(settings.baseline);
  const loaded = await loadSuite(settings, { modelKeys: modelKeys(baseline, settings) });
  await checkHandlers(loaded, interrupt);
  refuseHostedRunner(loaded);
  const choice = chooseGate(loaded, settings, baseline);
  const whole = withFirstRound(loaded, choice, settings);
  const { baseDir } = settings;
  // From the whole suite, so that every shard has the same plan.
  const base = baseDir ? await loadBaseSide(whole, { ...settings, baseDir }) : undefined;
  // What is said of the history holds for every later report of this run.
  const notes = [...whole.notes, ...(choice.history || choice.doubt ? baseline.notes : [])];
  const plan = planOf({ ...whole, notes }, settings, choice, base);
  const suite = shardOf(whole, settings);
  const variants = suite.variants.map((variant) => variant.plan);
  keepHeapSmall(
    'trials',
    sum(variants, ({ planned }) => planned),
  );
  const output = await RunOutput.open(
    settings.out,
    plan,
    (plan.shard?.count ?? 1) > 1 ? [] : baseline.folders,
  );
  const recorders = {
    golden: settings.recordGolden ? new GoldenRecorder() : undefined,
    locators: settings.recordLocators ? new LocatorRecorder() : undefined,
  };
  const tell = teller(suite, output.analysis, progress);
  progress.started(plan);
  const replay = planReplay(suite, baseline, settings);
  if (replay.hosts.length > 0) progress.proxyStarted(replay.hosts);
  let ending = await execute(suite, {
    ...settings,
    scheduler: schedulerOf(output.analysis),
    recorders,
    replay,
    stop: AbortSignal.any([interrupt, output.failed]),
    base: base && { ...base, suite: shardOf(base.suite, settings, whole) },
    onBatch: ({ round, baseRound }, count, trials) =>
      progress.roundStarted(round ?? baseRound ?? '', count, trials),
    onRecord(record) {
      output.add(record);
      tell(record);
    },
  }).finally(replay.restore);
  const notRecorded = [
    ...((plan.shard?.index ?? 1) === 1 ? whole.unselected : []),
    ...variants.flatMap(({ name }) => (output.analysis.gate.sequenceOf(name).isReplayed ? name : [])),
  ];
  ending = await afterWriting(ending, 'the recordings', () =>
    writeRecordings(replay, baseline, settings.updateHistory ? notRecorded : [], output.folder),
  );
  for (const [what, recorder] of [
    ['a golden', recorders.golden],
    ['a locator record', recorders.locators],
  ] as const)
    if (recorder && !ending.stopped) ending = await afterWriting(ending, what, () => recorder.write(suite));
  return output.close(ending, baseline);
}

/** Passes on each record, and a variant's result once its planned trials have ended. */
function teller({ variants }: Suite, analysis: Analysis, progress: Progress): (record: TrialRecord) => void {
  const waiting = new Map(variants.map(({ plan }) => [plan.name, { plan, trials: plan.planned }]));
  return (record) => {
    progress.trialEnded(record);
    const left = record.round ? undefined : waiting.get(record.variant);
    if (left && --left.trials === 0) progress.variantEnded(analysis.caseResult(left.plan));
  };
}
