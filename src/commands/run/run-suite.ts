import path from 'node:path';
import { sum } from '../../core/collections.ts';
import { messageOf } from '../../core/errors.ts';
import { Analysis } from '../../results/analyse.ts';
import type { Plan } from '../../results/plan.ts';
import type { TrialRecord } from '../../results/record.ts';
import type { CaseResult, Results } from '../../results/results.ts';
import type { RoundRecord } from '../../results/rounds.ts';
import { TrialSample } from '../../results/sample.ts';
import { shareOf } from '../../results/shards.ts';
import type { RoundName } from '../../results/stats/rounds.ts';
import { cannotWrite, claimFolder, TrialLog } from '../../results/stored/folder.ts';
import { execute, type NextRound } from '../../runner/execute.ts';
import { GoldenRecorder } from '../../runner/golden-recorder.ts';
import { LocatorRecorder } from '../../runner/locator-recorder.ts';
import { loadBaseSide } from '../../suite/base/side.ts';
import { loadSuite } from '../../suite/load.ts';
import { refuseHostedRunner } from '../../suite/validation/databases.ts';
import { loadBaseline } from '../baseline.ts';
import { roundAfter } from '../rounds.ts';
import type { Settings } from '../settings.ts';
import { writeReports } from '../write-reports.ts';
import { checkHandlers } from './check-handlers.ts';
import { keepHeapSmall } from './heap.ts';
import { planOf, shardOf } from './plan.ts';

/** Hears of a run as it goes. */
export interface Progress {
  started(plan: Plan): void;
  /** Against a base checkout. `trials` are those that the round adds to the plan's. */
  roundStarted(name: RoundName, variants: number, trials: number): void;
  trialEnded(record: TrialRecord | RoundRecord): void;
  variantEnded(result: CaseResult): void;
}

export interface Run {
  results: Results;
  /** Absolute. */
  folder: string;
}

/** From files to reports. Throws InvalidInput before anything starts; after that it always gives results. */
export async function runSuite(settings: Settings, progress: Progress, interrupt: AbortSignal): Promise<Run> {
  const whole = await loadSuite(settings);
  await checkHandlers(whole, interrupt);
  refuseHostedRunner(whole);
  const plan = planOf(whole, settings);
  const suite = shardOf(whole, settings);
  keepHeapSmall(sum(suite.variants, (variant) => variant.plan.planned));
  const { baseDir } = settings;
  // From the whole suite, so that every shard has the same notes.
  const base = baseDir ? await loadBaseSide(whole, { ...settings, baseDir }) : undefined;
  if (base) {
    plan.checkout = { commit: base.commit, finished: false, variants: base.variants };
    plan.notes.push(...base.suite.notes);
    const share = new Set(suite.variants.map((variant) => variant.plan));
    base.suite.variants = base.suite.variants.filter((variant) => share.has(variant.plan));
  }
  // Before the results folder is cleared, since it may be the baseline.
  const baseline = await loadBaseline(settings.baseline);
  const folder = path.resolve(settings.out);
  const lost = await claimFolder(folder);
  const log = openLog(folder, plan);
  const analysis = new Analysis(plan);
  const sample = new TrialSample();
  const recorder = settings.recordGolden ? new GoldenRecorder() : undefined;
  const locatorRecorder = settings.recordLocators ? new LocatorRecorder() : undefined;
  const waiting = new Map(
    shareOf(plan.variants, plan.shard).map((variant) => [variant.name, { variant, trials: variant.planned }]),
  );
  const halt = new AbortController();
  const stop = AbortSignal.any([interrupt, halt.signal, lost]);
  const onRecord = (record: TrialRecord | RoundRecord): void => {
    try {
      log.append(record);
    } catch (error) {
      halt.abort(new Error(`the results could not be written: ${messageOf(error)}`));
    }
    analysis.add(record);
    sample.add(record);
    progress.trialEnded(record);
    if ('round' in record) return;
    recorder?.add(record);
    const left = waiting.get(record.variant);
    if (left && --left.trials === 0) progress.variantEnded(analysis.caseResult(left.variant));
  };
  const nextRound = (ended: RoundName): NextRound | undefined => {
    const next = roundAfter(ended, analysis, (plan.shard?.count ?? 1) > 1);
    if (next) progress.roundStarted(next.name, next.variants.length, 2 * next.variants.length * next.trials);
    else if (plan.checkout) plan.checkout.finished = true;
    return next;
  };
  progress.started(plan);
  const twins = base?.suite.variants ?? [];
  if (twins.length > 0)
    progress.roundStarted(
      'screen',
      twins.length,
      sum(twins, (twin) => twin.plan.planned),
    );
  plan.stopped = await execute(suite, {
    ...settings,
    locatorRecorder,
    stop,
    base,
    onRecord,
    roundAfter: nextRound,
  });
  if (halt.signal.aborted) plan.stopped ??= messageOf(halt.signal.reason);
  if (lost.aborted) plan.stopped ??= messageOf(lost.reason);
  /** What cannot be written makes the run inconclusive at best, and its verdict is still told. */
  const writing = async (what: string, write: () => unknown): Promise<boolean> => {
    try {
      await write();
      return true;
    } catch (error) {
      const why = `${what} could not be written: ${messageOf(error)}`;
      if (plan.stopped) plan.notes.push(`Also, ${why}.`);
      plan.stopped ??= why;
      return false;
    }
  };
  if (recorder && !plan.stopped)
    await writing('a golden', async () => plan.notes.push(...(await recorder.write(suite))));
  if (locatorRecorder && !plan.stopped)
    await writing('a locator record', async () => plan.notes.push(...(await locatorRecorder.write(suite))));
  if (lost.aborted) return { results: analysis.results(baseline), folder };
  await writing('the plan', () => log.close(plan));
  const results = analysis.results(baseline);
  const isWritten = await writing('the reports', () => writeReports(folder, results, sample));
  return { results: isWritten ? results : analysis.results(baseline), folder };
}

function openLog(folder: string, plan: Plan): TrialLog {
  try {
    return new TrialLog(folder, plan);
  } catch (error) {
    throw cannotWrite(error);
  }
}
