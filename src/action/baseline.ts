// Finds the base branch's history among the workflow's artifacts.
import { type BaselineSource, DamagedHistory, loadBaseline } from '../commands/baseline.ts';
import { InvalidInput } from '../core/diagnostics.ts';
import { code } from '../core/wording.ts';
import { statusOf } from '../github/api.ts';
import { candidateRuns } from '../github/baseline.ts';
import { whyNoBaseline } from '../github/error-hints.ts';
import { LIMIT_MIB, StoredRuns } from '../github/stored-runs.ts';
import type { Workflow } from '../github/workflow.ts';
import type { Baseline } from '../results/analyse.ts';
import { openRun } from '../results/stored/read.ts';
import type { Inputs } from './inputs.ts';
import { readGitHub } from './remote.ts';

const BASELINE_SECONDS = 60;
const MAX_DOWNLOADS = 5;

export interface Lookup {
  baseline: BaselineSource | undefined;
  /** GitHub did not answer, so there may be a history that a new one would replace. */
  hasFailed?: boolean;
}

/** Never throws. */
export async function lookUpBaseline(
  inputs: Inputs,
  given: Workflow,
  cancelled: AbortSignal,
): Promise<Lookup> {
  if (!inputs.findsBaseline) return { baseline: inputs.settings.baseline };
  const { token, commentKey } = inputs.publishing;
  const workflow = comparedWith(given, inputs);
  // A checkout is base enough.
  const none = (note: string): Baseline => ({ notes: inputs.settings.baseDir ? [] : [note] });
  if (!token)
    return { baseline: none('No baseline: `github-token` is empty. Pass a token, or set `baseline: none`.') };
  if (!workflow.baseBranch)
    return { baseline: none('No baseline: this run is not on a branch. Name a folder as `baseline`.') };
  try {
    const found = await readGitHub(inputs, BASELINE_SECONDS, cancelled, (api) =>
      new Search(new StoredRuns(api, workflow, commentKey), workflow).run(),
    );
    return { baseline: typeof found === 'string' ? none(found) : found };
  } catch (error) {
    return { baseline: none(whyNoBaseline(error)), hasFailed: true };
  }
}

/** Against its own last push, a side branch would pass by failing twice. */
function comparedWith(workflow: Workflow, { updateHistory, settings }: Inputs): Workflow {
  const { onBaseBranch, baseBranch, defaultBranch, checkedOut } = workflow;
  const isSideBranch = onBaseBranch && baseBranch && defaultBranch && baseBranch !== defaultBranch;
  if (!isSideBranch || updateHistory || settings.gate) return workflow;
  return { ...workflow, baseBranch: defaultBranch, baseCommit: checkedOut, onBaseBranch: false };
}

class Search {
  private readonly stored: StoredRuns;
  private readonly workflow: Workflow;
  private readonly branch: string;
  private readonly damaged: string[] = [];
  private cause: string | undefined;
  private downloads = 0;

  constructor(stored: StoredRuns, workflow: Workflow) {
    this.stored = stored;
    this.workflow = workflow;
    this.branch = code(workflow.baseBranch ?? '');
  }

  /** A baseline, or why there is none. */
  async run(): Promise<Baseline | string> {
    const { branch, damaged } = this;
    const { related, others } = await candidateRuns(this.stored.api, this.workflow);
    const near = await this.bestOf(related);
    const found = near ?? (await this.bestOf(others));
    const unread = damaged
      .slice(0, 1)
      .map(
        (why) =>
          `The history of ${branch} could not be read: ${why}. ${found ? "Another run's is used." : 'Run this workflow there again.'}`,
      );
    if (!found && unread.length > 0)
      return { notes: unread, doubt: `the history of ${branch} could not be read` };
    if (!found)
      return (
        this.cause ??
        `No baseline: ${branch} has no earlier results. Run this workflow on \`push\` to it, with the same \`comment-key\`.`
      );
    const unrelated = `The baseline is not of this run's base commit or of one before it, so a change on ${branch} may show as this run's. Update the branch.`;
    return { ...found, notes: [...found.notes, ...unread, ...(near ? [] : [unrelated])] };
  }

  /** The first that is complete and keeps a history, or else the first of the best kind. */
  private async bestOf(runIds: number[]): Promise<Baseline | undefined> {
    let best: { baseline: Baseline; rank: number } | undefined;
    for (const id of runIds) {
      if (best?.rank === 0 || this.downloads >= MAX_DOWNLOADS) break;
      const read = await this.read(id).catch((error) => this.passOver(error));
      if (read && (!best || read.rank < best.rank)) best = read;
    }
    return best?.baseline;
  }

  private async read(runId: number): Promise<{ baseline: Baseline; rank: number } | undefined> {
    const parts = await this.stored.partsOf(runId);
    const kept = parts.filter(({ expired }) => !expired);
    if (kept.length < parts.length)
      this.cause ??= `No baseline: the results of ${this.branch} have expired. Run this workflow there again, or on a \`schedule\`.`;
    if (kept.length === 0) return undefined;
    this.downloads++;
    const folders = [...(await this.stored.download(kept, LIMIT_MIB.own)).keys()];
    const { plan, ending } = openRun(folders);
    const baseline = await loadBaseline({ folders });
    const history = baseline.history && { ...baseline.history, branch: this.workflow.baseBranch };
    return {
      baseline: { ...baseline, history },
      rank: (plan.updatesHistory ? 0 : 2) + (ending.stopped ? 1 : 0),
    };
  }

  /** An earlier run may still be readable. */
  private passOver(error: unknown): undefined {
    if (error instanceof DamagedHistory)
      this.damaged.push(error.problems[0]?.message.replace(/^.*(?=history\.json)/, '') ?? '');
    else if (error instanceof InvalidInput || statusOf(error) === 410) this.cause ??= whyNoBaseline(error);
    else throw error;
  }
}
