import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { rebuildReports, type Stored } from '../commands/report.ts';
import type { Run } from '../commands/run/output.ts';
import { InvalidInput } from '../core/diagnostics.ts';
import { displayPath } from '../core/files.ts';
import { artifactUrl } from '../github/artifacts.ts';
import { whyNotRead } from '../github/error-hints.ts';
import { LIMIT_MIB, type ResultsArtifact, StoredRuns } from '../github/stored-runs.ts';
import { triggeringRun } from '../github/trigger.ts';
import { runUrl, type Workflow } from '../github/workflow.ts';
import { ConsoleReporter } from '../report/console.ts';
import type { Links } from '../report/markdown/data.ts';
import { openRun } from '../results/stored/read.ts';
import { lookUpBaseline } from './baseline.ts';
import type { Inputs } from './inputs.ts';
import { readGitHub } from './remote.ts';

const LOOKUP_SECONDS = 60;
const DOWNLOAD_SECONDS = 300;
/** A comment has room for few notes, and ours must not be crowded out. */
const UNTRUSTED_NOTES = 4;
/** For a plan or a trial. Parsed, JSON can take thirty times its size. */
const UNTRUSTED_RECORD_MIB = 8;
const FROM_A_FORK =
  "These results come from a fork's own run, whose code could have written anything in them.";

/** This run or, under workflow_run, the run that triggered it. */
export async function workflowToReport(
  inputs: Inputs,
  own: Workflow,
  cancelled: AbortSignal,
): Promise<Workflow> {
  const { trigger } = own;
  if (!trigger) return own;
  try {
    return await readGitHub(inputs, LOOKUP_SECONDS, cancelled, (api) => triggeringRun(api, own, trigger));
  } catch (error) {
    throw new Error(whyNotRead(error, 'the pull request', 'pull-requests: write'));
  }
}

/** Makes one report from the results that a run has uploaded. Nothing in them is run. */
export async function reportOn(
  inputs: Inputs,
  workflow: Workflow,
  cancelled: AbortSignal,
): Promise<Run & { links: Links }> {
  inputs.check();
  // The job needs no checkout, but links to case files are still relative to this folder.
  const folder = path.resolve(workflow.workspace, inputs.workingDirectory);
  mkdirSync(folder, { recursive: true });
  process.chdir(folder);
  const parts = await readGitHub(inputs, DOWNLOAD_SECONDS, cancelled, (api) =>
    downloadParts(new StoredRuns(api, workflow, inputs.publishing.commentKey), workflow),
  ).catch((error) => {
    if (error instanceof InvalidInput) throw error;
    throw new Error(whyNotRead(error, 'the results', 'actions: read'));
  });
  const all = [...parts.values()];
  const isRepeated = all.some(({ attempt }) => attempt > 1);
  const folders = [...parts.keys()];
  const hasOwnBase = !workflow.trigger && inputs.findsBaseline && hadBase(folders);
  const { traceFolders, ...run } = await rebuildReports({
    folders,
    out: inputs.settings.out,
    gate: inputs.settings.gate,
    baseline: hasOwnBase ? undefined : (await lookUpBaseline(inputs, workflow, cancelled)).baseline,
    limitMib: workflow.trigger && UNTRUSTED_RECORD_MIB,
    amend(stored) {
      const { plan, ending } = workflow.trigger ? asUntrusted(stored, inputs, workflow) : stored;
      const notes = isRepeated ? ['Jobs of this run were run again; the latest attempt of each counts.'] : [];
      return { plan: { ...plan, notes: [...notes, ...plan.notes] }, ending };
    },
  });
  new ConsoleReporter().finished(run.results, displayPath(run.folder));
  const linkTo = (ids: number[]): string | undefined =>
    ids.length > 1 ? `${runUrl(workflow)}#artifacts` : ids[0] ? artifactUrl(workflow, ids[0]) : undefined;
  const tracesOf = (part: ResultsArtifact | undefined): number[] => (part?.tracesId ? [part.tracesId] : []);
  const links: Links = {
    results: linkTo(all.map(({ id }) => id)),
    traces: linkTo(all.flatMap(tracesOf)),
    trace: (name) => linkTo(tracesOf(parts.get(traceFolders.get(name) ?? ''))),
  };
  return { ...run, links };
}

/** The shards chose their trials by the history that they found, so a newer one must not judge them. */
function hadBase(folders: string[]): boolean {
  const { followsUp, checkout } = openRun(folders).plan;
  return Boolean(followsUp || checkout);
}

async function downloadParts(
  stored: StoredRuns,
  { runId, trigger }: Workflow,
): Promise<Map<string, ResultsArtifact>> {
  const parts = await stored.partsOf(runId);
  const kept = parts.filter(({ expired }) => !expired);
  if (kept.length > 0) return stored.download(kept, trigger ? LIMIT_MIB.untrusted : LIMIT_MIB.own);
  throw new Error(
    parts.length > 0
      ? 'they have expired: run all of its jobs again'
      : `the run uploaded none under the comment-key "${stored.key}": its log says whether the input was invalid or the upload failed`,
  );
}

/** An untrusted run may not choose its baseline or gate, write history, or write notes that look like passk's own. */
function asUntrusted(
  { plan, ending }: Stored,
  { findsBaseline, settings }: Inputs,
  { pullRequest }: Workflow,
): Stored {
  const quoted = [...plan.notes, ...ending.notes]
    .slice(0, UNTRUSTED_NOTES)
    .map((note) => `The run says: ${note}`);
  return {
    plan: {
      ...plan,
      gate: 'threshold',
      isDefaultGate: !plan.hasMinPassRate,
      history: undefined,
      updatesHistory: undefined,
      doubt: plan.doubt && 'the run says that it could not read the history',
      checkout: findsBaseline || settings.baseline ? undefined : plan.checkout,
      notes: [...(pullRequest?.fromFork ? [FROM_A_FORK] : []), ...quoted],
    },
    ending: { ...ending, notes: [] },
  };
}
