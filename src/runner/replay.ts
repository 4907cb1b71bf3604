// Runs variants against the baseline's recorded model replies, and records those of a first round.
import { rmSync } from 'node:fs';
import path from 'node:path';
import type { Tape } from '../drivers/model/replay/tape.ts';
import type { Ending } from '../results/ending.ts';
import type { Recordings } from '../results/stored/recordings.ts';
import type { Variant } from '../suite/model.ts';
import { usesModelApi } from '../suite/model-api.ts';
import type { TrialRecord } from '../transcript/record.ts';
import type { RecordedTrial, RecordedVariant } from '../transcript/recording.ts';
import type { Job } from './pool.ts';
import type { RunContext } from './trial/attempt.ts';

export interface ReplayOptions {
  /** The baseline's. Left out where nothing is to be replayed. */
  from?: Recordings;
  /** Takes this run's first round. */
  into?: Recordings;
  /** Why a variant must not run live, if it must not. */
  whyNotLive(variant: Variant): string | undefined;
  /** Keys that the agents get in place of their own. */
  placeholders: Record<string, string>;
}

type Run = (job: Job, context: Pick<RunContext, 'recorded' | 'onTape'>) => Promise<TrialRecord | undefined>;

/** A variant is replayed whole or not at all, so its trials wait here until the last has matched. */
export class Replay {
  readonly changes: NonNullable<Ending['modelChanges']> = [];
  private readonly options: ReplayOptions;
  private readonly out: string;
  private readonly reasons = new Map<Variant, string>();
  private readonly open = new Map<Variant, RecordedVariant & { records: TrialRecord[] }>();

  constructor(options: ReplayOptions, out: string) {
    this.options = options;
    this.out = out;
  }

  /** A variant's trials follow each other, so that few recordings are unpacked at a time. */
  *jobsOf(variants: Variant[]): Generator<Job> {
    for (const variant of variants) {
      const recorded = usesModelApi(variant) ? this.options.from?.get(variant.plan.name) : undefined;
      const why = whyNotReplayed(variant, recorded);
      if (why) this.reasons.set(variant, why);
      else if (recorded) this.open.set(variant, { ...recorded, records: [] });
      for (let trial = 0; trial < variant.plan.planned && this.open.has(variant); trial++)
        yield { variant, trial };
    }
  }

  /** Gives the variant's records once all of them match their recordings. */
  async run(job: Job, run: Run): Promise<TrialRecord[]> {
    const { variant, trial } = job;
    const recorded = this.open.get(variant)?.trials[trial];
    let tape: Tape | undefined;
    const record =
      recorded &&
      (await run(job, {
        recorded,
        onTape: (given) => {
          tape = given;
        },
      }));
    if (!record) return [];
    const state = this.open.get(variant);
    state?.records.push(record);
    const why = differenceOf(record, tape, recorded, state?.keys);
    if (state && !why && state.records.length < variant.plan.planned) return [];
    this.open.delete(variant);
    if (state && !why) return state.records;
    for (const { trace } of state?.records ?? [record])
      if (trace) rmSync(path.join(this.out, trace), { force: true });
    if (!state || !why) return [];
    this.reasons.set(variant, why);
    this.changes.push(...(tape?.changes ?? []).map((change) => ({ variant: variant.plan.name, ...change })));
    return [];
  }

  /** Why the trials of a variant that was not replayed are errors. */
  refusalOf(variant: Variant): string | undefined {
    const why = this.options.whyNotLive(variant);
    return (
      why &&
      `it cannot run live, since ${why}, and was not replayed, since ${this.reasons.get(variant) ?? 'replay is off'}`
    );
  }

  /** Runs a live trial, and keeps its recording where it is of the first round. */
  async record(job: Job, run: Run): Promise<TrialRecord | undefined> {
    const { into } = this.options;
    const { variant, trial, extra } = job;
    if (!into || extra || writesToRealSystem(variant)) return run(job, {});
    const { name, definition } = variant.plan;
    return run(job, {
      onTape(tape, masks, outcome) {
        const recorded = outcome !== 'errored' && tape.finish(outcome, masks);
        const keys = [...tape.keys];
        if (recorded)
          into.add(
            { name, definition, timeoutMs: variant.settings.timeoutMs, keys, trials: [recorded] },
            trial,
          );
      },
    });
  }
}

function whyNotReplayed(variant: Variant, recorded: RecordedVariant | undefined): string | undefined {
  const { plan, needs, settings } = variant;
  if (!usesModelApi(variant)) return 'its agent has no `modelApi`';
  if (writesToRealSystem(variant)) return 'it may write to a real system';
  if (!recorded) return 'the baseline has no recording of it';
  if (recorded.trials.length < plan.planned) return 'the baseline recorded too few of its trials';
  // A replayed reply comes at once, so a replay would keep any such limit.
  const mayBeStricter =
    settings.timeoutMs < recorded.timeoutMs ||
    (needs.has('spans') && plan.definition !== recorded.definition);
  return mayBeStricter ? 'its limits on time may have changed' : undefined;
}

/** A replay that does not match is run again live, which would repeat the write. */
function writesToRealSystem({ steps, needs, settings }: Variant): boolean {
  const mayWrite = steps.some(
    ({ declaration: { phase, converses, writes }, fields }) =>
      phase === 'act' && (writes?.(fields) ?? !converses),
  );
  return mayWrite || (needs.has('browser') && Boolean(settings.browser.agentTools));
}

/** Why a replayed trial does not stand for its recording, whose keys came from these variables. */
function differenceOf(
  { trial, outcome, failures: [failure] }: TrialRecord,
  tape: Tape | undefined,
  recorded: RecordedTrial,
  keys: string[] = [],
): string | undefined {
  if (!tape?.hasMatched) return 'its model requests differ from the recorded ones';
  if (keys.length > 0 && tape.keys.size > 0 && !keys.some((name) => tape.keys.has(name)))
    return `its key comes from ${[...tape.keys].join(', ')}, unlike the recorded one`;
  if (outcome === recorded.outcome) return undefined;
  return `trial ${trial} ${outcome}, unlike its recording${failure ? ` (${failure.message})` : ''}`;
}
