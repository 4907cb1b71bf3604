import { availableParallelism } from 'node:os';
import { Permits } from '../core/permits.ts';
import type { Variant } from '../suite/model.ts';
import type { TrialRecord } from '../transcript/record.ts';
import type { Batch } from './scheduler.ts';

/** Agents mostly wait on the network. */
const AGENT_CONCURRENCY = 8;

export interface Job {
  variant: Variant;
  trial: number;
  /** Set for a trial after the first round, and for the base checkout's. */
  extra?: Pick<TrialRecord, 'side' | 'round' | 'batchEnd'>;
}

/** Trial 0 of every variant, then trial 1: a run that is cut short, or a model that drifts, touches all alike. */
export function* jobsOf(
  variants: readonly Variant[],
  trialsOf: (variant: Variant) => number,
): Generator<Job> {
  let open = variants;
  for (let trial = 0; open.length > 0; trial++) {
    for (const variant of open) yield { variant, trial };
    open = open.filter((variant) => trialsOf(variant) > trial + 1);
  }
}

/** A batch's trials, where `ran` says how many of its own each variant has had. */
export function* jobsOfBatch(
  { round, baseRound, trials }: Batch,
  variants: readonly Variant[],
  twins: ReadonlyMap<string, Variant>,
  ran: ReadonlyMap<string, number>,
): Generator<Job> {
  const places = new Map([...twins.keys()].map((name, i) => [name, i]));
  for (const job of jobsOf(variants, ({ plan }) => trials.get(plan.name) ?? 0)) {
    const { name } = job.variant.plan;
    const first = ran.get(name) ?? 0;
    if (!baseRound) {
      yield round
        ? { ...job, trial: first + job.trial, extra: { round, batchEnd: first + (trials.get(name) ?? 0) } }
        : job;
      continue;
    }
    const twin = twins.get(name);
    const pair: Job[] = [round ? { ...job, extra: { side: 'head', round } } : job];
    if (twin) pair.push({ variant: twin, trial: job.trial, extra: { side: 'base', round: baseRound } });
    // Who goes first alternates, so that neither side always meets a warm cache.
    yield* (job.trial + (places.get(name) ?? 0)) % 2 === 0 ? pair : pair.reverse();
  }
}

export interface Lane {
  variants: Variant[];
  concurrency: number;
}

/** With no concurrency given, browser trials get a lane as wide as the cores, since they keep one busy each. */
export function lanesOf(variants: Variant[], concurrency: number | undefined): Lane[] {
  if (concurrency) return [{ variants, concurrency }];
  return [
    { variants: variants.filter(({ needs }) => !needs.has('browser')), concurrency: AGENT_CONCURRENCY },
    { variants: variants.filter(({ needs }) => needs.has('browser')), concurrency: availableParallelism() },
  ];
}

/** Waits until fewer than `concurrency` trials are running. False where the run has stopped by then. */
export type Admission = () => Promise<boolean>;

/**
 * Takes no new job once `stop` aborts. A job that starts ahead sets itself up while others run, and asks for
 * admission before its first step. Results are not kept, so memory does not grow with the trials.
 */
export async function drain(
  jobs: Iterator<Job>,
  concurrency: number,
  stop: AbortSignal,
  work: (job: Job, admission: Admission) => Promise<void>,
): Promise<void> {
  const [preparing, running] = [new Permits(concurrency), new Permits(concurrency)];
  const admit: Admission = async () => {
    await running.take();
    preparing.giveBack();
    return !stop.aborted;
  };
  const worker = async (): Promise<void> => {
    await preparing.take();
    for (let next = jobs.next(); !next.done && !stop.aborted; next = jobs.next()) {
      let admitted: Promise<boolean> | undefined;
      const admission: Admission = () => (admitted ??= admit());
      try {
        // Someone who asks for one at a time may have an agent that cannot run twice.
        if ((concurrency > 1 && startsAhead(next.value)) || (await admission()))
          await work(next.value, admission);
      } finally {
        await admission();
        running.giveBack();
      }
      await preparing.take();
    }
    preparing.giveBack();
  };
  await Promise.all(Array.from({ length: 2 * concurrency }, worker));
}

/** Starting a process is most of such a trial's time. Don't pre-start browser trials: they are CPU-bound. */
function startsAhead({ variant: { agent, needs } }: Job): boolean {
  const { command, module, reuse, startAhead = true } = agent?.fields ?? {};
  return (command ?? module) !== undefined && !reuse && startAhead && !needs.has('browser');
}
