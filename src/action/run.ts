import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import type { Run } from '../commands/run/output.ts';
import { runSuite } from '../commands/run/run-suite.ts';
import { InvalidInput } from '../core/diagnostics.ts';
import { displayPath } from '../core/files.ts';
import { BRANCH_EVENTS, type Workflow } from '../github/workflow.ts';
import { ConsoleReporter } from '../report/console.ts';
import type { Plan } from '../results/plan.ts';
import { lookUpBaseline } from './baseline.ts';
import type { Inputs } from './inputs.ts';
import { maskSecretsInLog } from './secrets.ts';

class StepReporter extends ConsoleReporter {
  /** By now the cases are loaded, so their secrets are known, and nothing has run. */
  override started(plan: Plan): void {
    maskSecretsInLog();
    super.started(plan);
  }
}

export async function runCases(inputs: Inputs, workflow: Workflow, cancelled: AbortSignal): Promise<Run> {
  inputs.check();
  refuseForkWithSecrets(workflow);
  enterFolder(workflow.workspace, inputs.workingDirectory);
  const reporter = new StepReporter();
  const { baseline, hasFailed } = await lookUpBaseline(inputs, workflow, cancelled);
  const commit = checkedOutCommit(workflow);
  const updateHistory = !hasFailed && updatesHistory(inputs, workflow, commit);
  const settings = { ...inputs.settings, baseline, commit, updateHistory, branch: workflow.baseBranch };
  const run = await runSuite(settings, reporter, cancelled);
  reporter.finished(run.results, displayPath(run.folder));
  return run;
}

/** Never for a pull request, whatever the input says. A manual run that checks out another commit may be testing one. */
function updatesHistory(
  { updateHistory, findsBaseline, settings }: Inputs,
  workflow: Workflow,
  commit: string | undefined,
): boolean {
  const { event, baseBranch, defaultBranch, checkedOut } = workflow;
  if (!BRANCH_EVENTS.includes(event) || !baseBranch) return false;
  const isOwnCommit = event !== 'workflow_dispatch' || commit === checkedOut;
  return (
    updateHistory ??
    (baseBranch === defaultBranch && isOwnCommit && (findsBaseline || settings.baseline !== undefined))
  );
}

/** A workflow may check out another commit than its event's, or do so without git. */
function checkedOutCommit({ checkedOut }: Workflow): string | undefined {
  const { status, stdout } = spawnSync('git', ['rev-parse', 'HEAD'], { encoding: 'utf8', timeout: 10_000 });
  return status === 0 ? stdout.trim() : checkedOut || undefined;
}

/** Under these events, either the fork's code gets the secrets, or the base is tested in place of the fork. */
function refuseForkWithSecrets({ event, pullRequest, trigger }: Workflow): void {
  const isFromFork = trigger
    ? trigger.head_repository?.id !== trigger.repository.id
    : event === 'pull_request_target' && pullRequest?.fromFork;
  if (!isFromFork) return;
  throw new InvalidInput([
    {
      message: `cases are code, and ${event} would give a fork's the repository's secrets`,
      fix: 'run this workflow on pull_request, and comment with `mode: report` under workflow_run',
    },
  ]);
}

function enterFolder(workspace: string, given: string): void {
  const folder = path.resolve(workspace, given);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InvalidInput([
      {
        message: `working-directory: there is no folder ${given}`,
        fix: 'name one relative to the workspace, and run actions/checkout first',
      },
    ]);
  }
  process.chdir(folder);
}
