import { setMaxListeners } from 'node:events';
import { sum } from '../core/collections.ts';
import { messageOf } from '../core/errors.ts';
import { clip, count } from '../core/wording.ts';
import type { Ending } from '../results/ending.ts';
import type { BaseSide } from '../suite/base/side.ts';
import type { Suite } from '../suite/load.ts';
import type { Variant } from '../suite/model.ts';
import type { TrialRecord } from '../transcript/record.ts';
import { BudgetKeeper } from './budget.ts';
import { type Admission, drain, type Job, jobsOfBatch, lanesOf } from './pool.ts';
import { Replay, type ReplayOptions } from './replay.ts';
import { Resources } from './resources.ts';
import type { Batch, Scheduler } from './scheduler.ts';
import type { RunContext } from './trial/attempt.ts';
import { ScreenshotAllowance } from './trial/screenshot.ts';
import { runTrial } from './trial/trial.ts';

const MAX_LATE_CALLS = 10_000;

export interface ExecuteOptions extends Pick<RunContext, 'trace' | 'out' | 'recorders'> {
  scheduler: Scheduler;
  concurrency?: number;
  /** No trial starts once this aborts, and those under way are dropped. */
  stop: AbortSignal;
  base?: BaseSide;
  replay: ReplayOptions;
  /** `trials` are those that the batch adds to the plan's. */
  onBatch(batch: Batch, variants: number, trials: number): void;
  onRecord(record: TrialRecord): void;
}

/** Runs the batches that the scheduler gives, and leaves no process behind. */
export async function execute(suite: Suite, options: ExecuteOptions): Promise<Ending> {
  const { base, recorders, out } = options;
  const budget = new BudgetKeeper(suite.config.fields.budget);
  const resources = new Resources(suite, undefined, options.replay.placeholders);
  const baseResources = base && new Resources(base.suite, { head: resources, folder: base.folder });
  const broken = resources.handlers.broken.signal;
  const stop = AbortSignal.any([options.stop, broken, budget.outOfTime.signal]);
  const noMore = AbortSignal.any([stop, budget.outOfTokens.signal]);
  const twins = new Map(base?.suite.variants.map((variant) => [variant.plan.name, variant]));
  const screenshots = new ScreenshotAllowance();
  const lateCalls = new Map<Job, string>();
  const ran = new Map<string, number>();
  const replay = new Replay(options.replay, out);
  const replayed = new Set<string>();
  let left = 0;

  const lateCallOf = (job: Job) => (tool: string) => {
    if (job.extra?.side !== 'base' && !lateCalls.has(job) && lateCalls.size < MAX_LATE_CALLS)
      lateCalls.set(job, tool);
  };
  const runner =
    (admission: Admission) =>
    (job: Job, context: Partial<RunContext>): Promise<TrialRecord | undefined> =>
      runTrial(job, {
        resources: (job.extra?.side === 'base' && baseResources) || resources,
        stop,
        admission,
        out,
        locators: suite.locators,
        onLateCall: lateCallOf(job),
        refusal: context.recorded ? undefined : replay.refusalOf(job.variant),
        ...(job.extra?.side ? { trace: 'off' } : { trace: options.trace, recorders, screenshots }),
        ...context,
      });
  const work = async (job: Job, admission: Admission): Promise<void> => {
    const record = await replay.record(job, runner(admission));
    if (!record) return;
    left--;
    budget.add(record);
    options.onRecord(record);
  };
  const replayWork = async (job: Job, admission: Admission): Promise<void> => {
    for (const record of await replay.run(job, runner(admission))) {
      replayed.add(record.variant);
      options.onRecord(record);
    }
  };
  const runBatch = async (batch: Batch): Promise<void> => {
    const trialsOf = ({ plan }: Variant): number => batch.trials.get(plan.name) ?? 0;
    const isPaired = Boolean(batch.round && batch.baseRound);
    const variants = suite.variants.filter(
      (variant) =>
        trialsOf(variant) > 0 &&
        !replayed.has(variant.plan.name) &&
        (!isPaired || twins.has(variant.plan.name)),
    );
    const doubled = batch.baseRound ? variants.filter(({ plan }) => twins.has(plan.name)) : [];
    left = sum([...variants, ...doubled], trialsOf);
    const added = batch.round ? variants : doubled;
    if (added.length > 0) options.onBatch(batch, added.length, batch.round ? left : sum(doubled, trialsOf));
    await Promise.all(
      lanesOf(variants, options.concurrency).map((lane) =>
        drain(jobsOfBatch(batch, lane.variants, twins, ran), lane.concurrency, noMore, work),
      ),
    );
    if (!isPaired) for (const [name, trials] of batch.trials) ran.set(name, (ran.get(name) ?? 0) + trials);
  };

  setMaxListeners(0, stop);
  const notes: string[] = [];
  let stopped: string | undefined;
  try {
    if (suite.variants.length > 0) await resources.startServers(stop);
    if (twins.size > 0) await baseResources?.startServers(stop);
    if (options.replay.from)
      await Promise.all(
        lanesOf(suite.variants, options.concurrency).map((lane) =>
          drain(replay.jobsOf(lane.variants), lane.concurrency, stop, replayWork),
        ),
      );
    for (const batch of options.scheduler) {
      await runBatch(batch);
      if (left === 0) continue;
      if (batch.isOptional && !options.stop.aborted && !broken.aborted) {
        notes.push(
          `The history got ${count(left, 'trial')} fewer than planned, since ${messageOf(noMore.reason)}.`,
        );
        left = 0;
      }
      break;
    }
    stopped =
      options.stop.aborted || broken.aborted || left > 0
        ? messageOf(noMore.reason)
        : (budget.unmeasured ?? (await resources.takeover()) ?? (await baseResources?.takeover()));
  } finally {
    budget.close();
    await Promise.all([resources.close(), baseResources?.close()]);
  }
  return {
    stopped,
    finished: left === 0,
    notes,
    modelChanges: replay.changes.length > 0 ? replay.changes : undefined,
    lateCalls: [...lateCalls].map(([{ variant, trial, extra }, tool]) => ({
      variant: variant.plan.name,
      trial,
      side: extra?.side,
      tool: clip(tool, 200),
    })),
  };
}
