import * as core from '@actions/core';
import { exitWith, ignoreOutputErrors, onInterrupt } from '../commands/process.ts';
import type { Run } from '../commands/run/output.ts';
import { messageOf } from '../core/errors.ts';
import { redact, withOwnSecrets } from '../core/secrets/secrets.ts';
import { type Annotation, annotate } from '../github/annotations.ts';
import { Publisher } from '../github/publisher.ts';
import { currentWorkflow } from '../github/workflow.ts';
import { escapeLog } from '../report/console.ts';
import { conclusionOfError, conclusionOfRun } from './conclusion.ts';
import { readInputs } from './inputs.ts';
import { reportOn, workflowToReport } from './report.ts';
import { runCases } from './run.ts';
import { hideToken } from './secrets.ts';

/** Resolves with whether the step fails. */
async function main(): Promise<boolean> {
  const cancelled = onInterrupt();
  const inputs = readInputs();
  hideToken(inputs.publishing.token);
  let workflow = currentWorkflow();
  const isReport = inputs.mode === 'report';
  const work = async (): Promise<Run> => {
    if (!isReport) return runCases(inputs, workflow, cancelled);
    workflow = await workflowToReport(inputs, workflow, cancelled);
    return reportOn(inputs, workflow, cancelled);
  };
  const { verdict, failsStep, render, annotations, run } = await work().then(conclusionOfRun, (error) => {
    core.info(escapeLog(redact(messageOf(error))));
    return conclusionOfError(error, inputs.mode);
  });
  const outputErrors: unknown[] = [];
  // A full disk must not stop the comment from being updated.
  const setOutput = (name: string, value: unknown): void => {
    try {
      core.setOutput(name, value);
    } catch (error) {
      outputErrors.push(error);
    }
  };
  // Set before any request, in case the step is killed during one.
  setOutput('verdict', verdict);
  setOutput('pass-k', run?.results.suite.passK?.estimate);
  setOutput('recovery-rate', run?.results.recoveryRate);
  setOutput('results-path', run?.folder);

  const publisher = new Publisher(workflow, inputs.publishing, cancelled);
  Object.assign(publisher.links, run?.links);
  if (run && !isReport) await publisher.upload(run.folder, 'results', inputs.settings.shard);
  // Under workflow_run the other links stay with the run that made the results.
  else if (run) await publisher.upload(run.folder, workflow.trigger ? 'page' : 'report');
  setOutput('artifact-url', publisher.links.results);
  setOutput('comment-url', await publisher.comment(render, verdict === 'passed'));
  await publisher.summarise(render);
  const warnings = publisher.warnings.map((message): Annotation => ({ level: 'warning', message }));
  annotate(workflow, [...warnings, ...annotations]);
  const [cause] = outputErrors;
  if (cause) throw new Error(`the step's outputs could not be set: ${messageOf(cause)}`);
  return failsStep;
}

/** A mock's handler that calls process.exit(0) must not pass the check. */
function failEarlyExit(): void {
  core.setFailed('passk was ended before it had finished');
}

ignoreOutputErrors();
process.once('exit', failEarlyExit);
void withOwnSecrets(() =>
  main().catch((error) => {
    core.error(escapeLog(redact(`passk could not finish: ${messageOf(error)}`)));
    return true;
  }),
).then((fails) => {
  process.off('exit', failEarlyExit);
  exitWith(fails ? core.ExitCode.Failure : core.ExitCode.Success);
});
