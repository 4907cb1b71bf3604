import { existsSync } from 'node:fs';
import { InvalidInput } from '../core/diagnostics.ts';
import { messageOf } from '../core/errors.ts';
import { displayPath, isInside, realPath } from '../core/files.ts';
import { namesOf } from '../core/wording.ts';
import { Judge } from '../drivers/model/judge.ts';
import { regradeTrial, ungraded } from '../grading/regrade.ts';
import type { Plan } from '../results/plan.ts';
import { openRun, recordsOf, type StoredRun } from '../results/stored/read.ts';
import { Resources } from '../runner/resources.ts';
import { loadSuite, type Suite } from '../suite/load.ts';
import type { Variant } from '../suite/model.ts';
import { addUsage, type Usage } from '../transcript/events.ts';
import { type TrialRecord, trialRecord } from '../transcript/record.ts';
import { loadBaseline } from './baseline.ts';
import { copyTrace, planAgainst } from './report.ts';
import { type Run, RunOutput } from './run/output.ts';
import { planOf } from './run/plan.ts';
import type { Settings } from './settings.ts';

/** Trials wait only for the judge. */
const CONCURRENCY = 8;

const NOT_RUN = 'the stored run has no trials of this variant; run it';
const CHANGED =
  "the variant's actions have changed since its trials ran: a step that acts, a handler or a file that it imports, the World, the context, the tools, the fault or a variable that they use; run it again";

/** Grades the trials in `source` against the cases as they are now. Nothing is run but the judge. */
export async function regrade(source: string, given: Settings, stop: AbortSignal): Promise<Run> {
  const stored = openRun([source]);
  refuseUnusable(stored, source, given.out);
  const settings = asBefore(given, stored.plan);
  const suite = await loadSuite(settings, { needSecrets: false });
  const baseline = await loadBaseline(
    stored.plan.checkout && !stored.plan.history ? undefined : settings.baseline,
  );
  const plan = planAgainst(regradedPlan(suite, settings, stored.plan), baseline, settings.gate);
  const output = await RunOutput.open(settings.out, plan);
  const variants = new Map(suite.variants.map((variant) => [variant.plan.name, variant]));
  const actions = new Map(stored.plan.variants.map(({ name, actions }) => [name, actions]));
  const resources = new Resources(suite);
  const records = recordsOf(stored);
  let hasChanged = false;

  const work = async (): Promise<void> => {
    for await (const { record, folder } of records) {
      const variant = variants.get(record.variant);
      if (!variant) continue;
      const isAlike = actions.get(record.variant) === variant.plan.actions;
      const graded = isAlike
        ? await gradeStored(record, variant, resources, stop)
        : ungraded(record, variant, CHANGED);
      if (stop.aborted) return;
      hasChanged ||= graded.outcome !== record.outcome;
      copyTrace(graded, folder, output.folder);
      output.add(graded);
    }
  };
  await Promise.all(Array.from({ length: settings.concurrency ?? CONCURRENCY }, work));
  for (const { name, planned } of plan.variants.filter((variant) => !actions.has(variant.name)))
    for (let trial = 0; trial < planned; trial++)
      output.add(ungraded(blankRecord(name, trial, plan.createdAt), variants.get(name) as Variant, NOT_RUN));

  const { ending } = stored;
  return output.close(
    {
      ...ending,
      // They tell of what the run wrote.
      notes: [],
      stopped: stop.aborted ? messageOf(stop.reason) : ending.stopped,
      // Other outcomes would have led to other rounds.
      finished: ending.finished && !(plan.checkout && hasChanged),
    },
    baseline,
  );
}

function refuseUnusable({ plan, folders }: StoredRun, source: string, out: string): void {
  if (plan.version === 1) {
    const message = `${source} has results of format version 1, which hold no transcripts to grade`;
    throw new InvalidInput([
      { message, fix: 'run the cases again; `passk report` and `passk show` still open these' },
    ]);
  }
  const target = realPath(out);
  const holder =
    realPath(source) === target ? target : folders.map(realPath).find((each) => isInside(each, target));
  if (holder === undefined) return;
  const message = `${displayPath(holder)} holds the trials to regrade, and would be ${holder === target ? 'overwritten' : 'changed'}`;
  throw new InvalidInput([{ message, fix: 'name a folder outside it with --out' }]);
}

/** The stored run's paths and flags, where no others are given. A `--var` value that was not stored stays masked. */
function asBefore(given: Settings, { rerunFlags, paths = [] }: Plan): Settings {
  const valuesOf = (flag: string): string[] => rerunFlags.filter((_, i) => rerunFlags[i - 1] === flag);
  const [[repeatCount], [k]] = [valuesOf('--repeat-count').map(Number), valuesOf('--k').map(Number)];
  const variables = valuesOf('--var').map((pair) => pair.split(/=(.*)/s, 2));
  return {
    ...given,
    paths: given.paths.length > 0 ? given.paths : paths.filter((each) => existsSync(each)),
    config: given.config ?? valuesOf('--config').find((file) => existsSync(file)),
    repeatCount,
    k: given.k ?? k,
    variables: { ...Object.fromEntries(variables), ...given.variables },
  };
}

/** Today's thresholds and checks, with the trials and actions that the run had. */
function regradedPlan(suite: Suite, settings: Settings, stored: Plan): Plan {
  const before = new Map(stored.variants.map((variant) => [variant.name, variant]));
  const leftOut = new Set(stored.unselected);
  const variants = suite.variants.flatMap((variant) => {
    const { planned = variant.plan.planned, actions } = before.get(variant.plan.name) ?? {};
    const runsOnce = (planned === 1 && !variant.agent) || undefined;
    const plan = {
      ...variant.plan,
      planned,
      k: Math.min(variant.gateK ?? variant.plan.k, planned),
      actions,
      runsOnce,
    };
    return leftOut.has(plan.name) ? [] : { ...variant, plan };
  });
  const known = new Set([...variants.map(({ plan }) => plan.name), ...suite.unselected]);
  const gone = stored.variants.flatMap(({ name }) => (known.has(name) ? [] : name));
  const {
    createdAt,
    commit,
    checkout,
    notes,
    gate,
    isDefaultGate,
    followsUp,
    updatesHistory,
    history,
    doubt,
  } = stored;
  const hasMinPassRate = suite.config.fields.minPassRate !== undefined || undefined;
  const choice = { gate, isDefaultGate, followsUp, hasMinPassRate, updatesHistory, history, doubt };
  return {
    ...planOf(
      { ...suite, variants, unselected: [...new Set([...leftOut, ...suite.unselected])] },
      settings,
      choice,
    ),
    createdAt,
    commit,
    checkout,
    notes: gone.length > 0 ? [...notes, `Not regraded, since the cases lack them: ${namesOf(gone)}.`] : notes,
  };
}

async function gradeStored(
  stored: TrialRecord,
  variant: Variant,
  resources: Resources,
  stop: AbortSignal,
): Promise<TrialRecord> {
  let judgeUsage: Usage | null = null;
  const onUsage = (usage: Usage | undefined): void => {
    judgeUsage = addUsage(judgeUsage, usage);
  };
  const record = await regradeTrial(stored, {
    variant,
    golden: variant.golden,
    askJudge: async (question) =>
      new Judge(resources.model(variant, variant.judge?.fields, 'the judge'), onUsage).grade(question, stop),
  });
  return { ...record, judgeUsage: addUsage(record.judgeUsage, judgeUsage) ?? undefined };
}

function blankRecord(variant: string, trial: number, startedAt: string): TrialRecord {
  const lists = { failures: [], messages: [], calls: [], events: [], worldDiff: [] };
  return trialRecord({ variant, trial }, [{ outcome: 'errored', startedAt, durationMs: 0, ...lists }]);
}
