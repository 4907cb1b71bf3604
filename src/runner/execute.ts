import { setMaxListeners } from 'node:events';
import { sum } from '../core/collections.ts';
import { messageOf } from '../core/errors.ts';
import type { TraceMode } from '../drivers/browser/config.ts';
import type { TrialRecord } from '../results/record.ts';
import type { RoundRecord } from '../results/rounds.ts';
import type { RoundName } from '../results/stats/rounds.ts';
import type { BaseSide } from '../suite/base/side.ts';
import type { Suite } from '../suite/load.ts';
import { BudgetKeeper } from './budget.ts';
import type { LocatorRecorder } from './locator-recorder.ts';
import { type Admission, drain, type Job, jobsOf, lanesOf, paired } from './pool.ts';
import { Resources } from './resources.ts';
import { runTrial } from './trial/trial.ts';

export interface NextRound {
  name: RoundName;
  variants: string[];
  /** Of each variant, on each side. */
  trials: number;
}

export interface ExecuteOptions {
  concurrency?: number;
  recordGolden: boolean;
  locatorRecorder?: LocatorRecorder;
  trace: TraceMode;
  /** The results folder, where traces go. */
  out: string;
  /** No trial starts once this aborts, and those under way are dropped. */
  stop: AbortSignal;
  base?: BaseSide;
  onRecord(record: TrialRecord | RoundRecord): void;
  /** Asked each time that a round against the base has run in full. */
  roundAfter(ended: RoundName): NextRound | undefined;
}

/** Runs every planned trial, and leaves no process behind. Says why, where it was stopped. */
export async function execute(suite: Suite, options: ExecuteOptions): Promise<string | undefined> {
  const { concurrency, recordGolden, locatorRecorder, trace, out, stop: interrupt, base } = options;
  const budget = new BudgetKeeper(suite.config.fields.budget);
  const resources = new Resources(suite);
  const broken = resources.handlers.broken.signal;
  const stop = AbortSignal.any([interrupt, broken, budget.outOfTime.signal]);
  const noMore = AbortSignal.any([stop, budget.outOfTokens.signal]);
  const baseResources = base && new Resources(base.suite, { head: resources, folder: base.folder });
  const twins = new Map(base?.suite.variants.map((variant) => [variant.plan.name, variant]));
  let left = 0;

  const work = async (job: Job, admission: Admission): Promise<void> => {
    const { extra } = job;
    const side = (extra?.side === 'base' && baseResources) || resources;
    const record = await runTrial(
      job,
      { resources: side, stop, admission, recordGolden, trace: extra ? 'off' : trace, out },
      { recorded: suite.locators, recorder: extra ? undefined : locatorRecorder },
    );
    if (!record) return;
    left--;
    budget.add(record);
    options.onRecord({ ...record, ...extra });
  };

  /** Says whether every trial of it ran. */
  const runRound = async (
    name: RoundName,
    variants: Suite['variants'],
    trials?: number,
  ): Promise<boolean> => {
    left = sum(variants, ({ plan }) => (trials ?? plan.planned) * (twins.has(plan.name) ? 2 : 1));
    await Promise.all(
      lanesOf(variants, concurrency).map((lane) =>
        drain(paired(jobsOf(lane.variants, trials), twins, name), lane.concurrency, noMore, work),
      ),
    );
    return left === 0;
  };

  setMaxListeners(0, stop);
  try {
    if (suite.variants.length > 0) await resources.startServers(stop);
    if (twins.size > 0) await baseResources?.startServers(stop);
    const isScreened = await runRound('screen', suite.variants);
    let next = base && isScreened ? options.roundAfter('screen') : undefined;
    while (next) {
      const { name, variants, trials } = next;
      const names = new Set(variants);
      const chosen = suite.variants.filter(({ plan }) => names.has(plan.name));
      next = (await runRound(name, chosen, trials)) ? options.roundAfter(name) : undefined;
    }
    if (interrupt.aborted || broken.aborted || left > 0) return messageOf(noMore.reason);
    return budget.unmeasured ?? (await resources.takeover()) ?? (await baseResources?.takeover());
  } finally {
    budget.close();
    await Promise.all([resources.close(), baseResources?.close()]);
  }
}
