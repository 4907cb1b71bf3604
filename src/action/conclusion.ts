import { exitStatusOf } from '../commands/process.ts';
import type { Run } from '../commands/run/output.ts';
import { InvalidInput } from '../core/diagnostics.ts';
import { messageOf } from '../core/errors.ts';
import { count } from '../core/wording.ts';
import { type Annotation, diagnosticAnnotations, failureAnnotations } from '../github/annotations.ts';
import type { Renderer } from '../github/publisher.ts';
import { headline } from '../report/figures.ts';
import { renderComment } from '../report/markdown/comment.ts';
import type { Links } from '../report/markdown/data.ts';
import { renderNotRun } from '../report/markdown/not-run.ts';
import type { Verdict } from '../results/results.ts';
import type { Inputs } from './inputs.ts';

/** How the step ended, with or without results: everything that is published comes from this. */
export interface Conclusion {
  verdict: Verdict | 'invalid';
  failsStep: boolean;
  render: Renderer;
  annotations: Annotation[];
  run?: Run & { links?: Links };
}

export function conclusionOfRun(run: Run): Conclusion {
  const { results } = run;
  const failsStep = exitStatusOf(results) !== 0;
  const verdict: Annotation = { level: 'error', message: `passk ${results.verdict}: ${headline(results)}` };
  return {
    verdict: results.verdict,
    failsStep,
    render: (options) => renderComment(results, options),
    annotations: [...(failsStep ? [verdict] : []), ...failureAnnotations(results)],
    run,
  };
}

export function conclusionOfError(error: unknown, mode: Inputs['mode']): Conclusion {
  const detail = messageOf(error);
  if (error instanceof InvalidInput) {
    const summary = `${count(error.problems.length, 'mistake')} in the input, ${mode === 'run' ? 'nothing was run' : 'no report was made'}`;
    return {
      verdict: 'invalid',
      failsStep: true,
      render: (options) => renderNotRun(summary, detail, options),
      annotations: diagnosticAnnotations(error.problems),
    };
  }
  return {
    verdict: 'inconclusive',
    failsStep: true,
    render: (options) =>
      renderNotRun(mode === 'run' ? 'the run could not finish' : 'no results to report', detail, options),
    annotations: [{ level: 'error', message: `passk could not finish: ${detail}` }],
  };
}
