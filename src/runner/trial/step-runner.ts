import { groupBy } from '../../core/collections.ts';
import { untilAborted } from '../../core/deadline.ts';
import { Unavailable } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import { renderFields } from '../../core/schema/validate.ts';
import type { Place } from '../../core/source/place.ts';
import { findingOf, shortened } from '../../grading/failures.ts';
import type { StepSite, TrialContext } from '../../steps/context.ts';
import { isCleanUp } from '../../suite/faults.ts';
import { actId } from '../../suite/identity/identity.ts';
import { isAction, type Step, titleOf, type Variant, writes } from '../../suite/model.ts';
import type { EventOf, Finding } from '../../transcript/events.ts';
import type { TimeLimit } from './time-limit.ts';

type Cause = EventOf<'failure'>['cause'];

/** Runs a trial's acting steps in order, and records what goes wrong. What that counts as is for grading to say. */
export class StepRunner {
  /** The step that is running, or ran last. */
  current: Place;
  /** False once something is down for good. */
  mayRetry = true;
  /** An action threw. */
  isCutShort = false;
  private readonly trial: TrialContext;
  private readonly variant: Variant;
  private readonly limit: TimeLimit;
  /** The steps of each loop, and under `undefined` the case's own. */
  private readonly bodies: Map<Step | undefined, Step[]>;
  private isEnded = false;
  /** The agent crashed, or something is down. */
  private isBroken = false;

  constructor(trial: TrialContext, variant: Variant, limit: TimeLimit) {
    this.trial = trial;
    this.variant = variant;
    this.limit = limit;
    this.current = variant.place.at('name');
    this.bodies = groupBy(variant.steps, ({ loop }) => loop);
  }

  async run(): Promise<void> {
    this.limit.start();
    await this.runBody(undefined);
    this.limit.stop();
  }

  record(cause: Cause, place: Place, finding: Finding, step = this.trial.transcript.step): void {
    const { file, line } = place.at(...(finding.at ?? [])).position();
    this.trial.transcript.add('failure', { cause, ...shortened(finding), file, line, step });
    if (cause !== 'outage' && cause !== 'doubt') this.trial.browser.markFailed(finding.message);
    if (cause === 'agent' || cause === 'error') this.isBroken = true;
  }

  /** Records what the work throws, and says whether it ended well. */
  async guarded(cause: Cause, place: Place, work: () => Promise<void> | void): Promise<boolean> {
    const { step } = this.trial.transcript;
    try {
      await work();
      return true;
    } catch (error) {
      const { kind = cause, ...finding } = findingOf(error);
      this.record(kind, place, finding, step);
      if (error instanceof Unavailable && !error.retry) this.mayRetry = false;
      return false;
    }
  }

  /** False once a failure has ended these steps. A loop that runs as a clean-up starts afresh. */
  private async runBody(loop: Step | undefined): Promise<boolean> {
    const { trial } = this;
    let isEnded = false;
    let lastFailed = false;
    for (const step of this.bodies.get(loop) ?? []) {
      if (!this.mustAct(step, isEnded) || (lastFailed && step.continues)) continue;
      if (trial.signal.aborted && isEnded) this.limit.start();
      this.isEnded = false;
      lastFailed = !(await this.runStep(step));
      const isFatal = lastFailed && (trial.signal.aborted || this.isBroken);
      const isFailedAction = lastFailed && isAction(step);
      this.isCutShort ||= isFatal || isFailedAction;
      if (isFatal || (isFailedAction && !step.goesOn)) trial.transcript.add('stop', {});
      // A loop's own steps may have ended the trial.
      isEnded ||= this.isEnded || isFatal || (isFailedAction && !step.goesOn);
    }
    this.isEnded = isEnded;
    return !isEnded;
  }

  private mustAct(step: Step, isEnded: boolean): boolean {
    if (!step.declaration.act) return false;
    if (step.recovery) return !this.isBroken && this.trial.tools.calls.some(({ fault }) => fault);
    return (isAction(step) || !this.variant.fault) && (!isEnded || step.always);
  }

  private runStep(step: Step): Promise<boolean> {
    const { trial, variant } = this;
    const { transcript } = trial;
    const { declaration, fields, place, templated } = step;
    const { file, line } = place.position();
    const title = titleOf(step);
    transcript.step = transcript.events.length;
    transcript.add('step', { id: actId(step, variant), title, file, line, role: roleOf(step) });
    if (variant.needs.has('browser')) trial.browser.enter({ title, file, line });
    this.current = place;
    const site = this.siteOf(step, transcript.step);
    return this.guarded(isAction(step) ? 'action' : 'check', place, async () => {
      trial.signal.throwIfAborted();
      const rendered = templated
        ? (renderFields(fields, declaration.fields, trial.scope) as JsonObject)
        : fields;
      const running = Promise.resolve(declaration.act?.(rendered, trial, site));
      // A loop ends with the step inside it, and its clean-ups must be over before the next step starts.
      await (declaration.nests ? running : untilAborted(running, trial.signal));
    });
  }

  private siteOf(step: Step, own: number): StepSite {
    const { transcript } = this.trial;
    const { place } = step;
    return {
      folder: place.folder,
      position: (at = []) => {
        const { file, line } = place.at(...at).position();
        return { file, line };
      },
      fail: (message, detail) => this.record('check', place, { message, ...detail }, own),
      mistake: (message, detail) => this.record('mistake', place, { message, ...detail }, own),
      runNested: async () => {
        transcript.add('round', { step: own });
        const goesOn = await this.runBody(step);
        transcript.add('round-end', { step: own });
        return goesOn;
      },
    };
  }
}

/** A clean-up, or a request that only looks, does not hide a late tool call from the checks before it. */
function roleOf(step: Step): EventOf<'step'>['role'] {
  if (!isAction(step)) return 'observation';
  return isCleanUp(step) || (step.declaration.decidesRecovery && !writes(step)) ? 'passive' : 'action';
}
