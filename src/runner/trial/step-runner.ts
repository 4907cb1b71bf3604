import { groupBy } from '../../core/collections.ts';
import { untilAborted } from '../../core/deadline.ts';
import { AgentFailure, StepFailure } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import { renderFields } from '../../core/schema/validate.ts';
import type { Place } from '../../core/source/place.ts';
import type { Failure } from '../../results/record.ts';
import type { StepSite, TrialContext } from '../../steps/context.ts';
import { checkRecovery, Recovery } from '../../steps/recovery.ts';
import type { Step, Variant } from '../../suite/model.ts';
import type { Findings } from '../findings.ts';
import type { TimeLimit } from './time-limit.ts';
import { labelOf } from './traces.ts';

type Kind = Failure['kind'];

export interface RunningTrial extends TrialContext {
  readonly variant: Variant;
  readonly findings: Findings;
  /** Undefined for a variant with no fault. */
  readonly fired: boolean | undefined;
}

/** Decides which of a trial's steps run, in what order, and what their failures count as. */
export class StepRunner {
  /** The step that is running, or ran last. */
  current: Place;
  private readonly trial: RunningTrial;
  private readonly limit: TimeLimit;
  /** The steps of each loop, and under `undefined` the case's own. */
  private readonly bodies: Map<Step | undefined, Step[]>;
  private isEnded = false;
  private isWhole = true;

  constructor(trial: RunningTrial, limit: TimeLimit) {
    this.trial = trial;
    this.limit = limit;
    this.current = trial.variant.place.at('name');
    this.bodies = groupBy(trial.variant.steps, ({ loop }) => loop);
  }

  /** Runs the steps that act or assert where they stand. */
  async runInOrder(): Promise<void> {
    this.limit.start();
    await this.runBody(undefined);
    this.limit.stop();
  }

  /** Runs the assertions about the whole trial, and under a fault `expectRecovery`. */
  async conclude(): Promise<void> {
    const { trial, isWhole } = this;
    const { steps, fault } = trial.variant;
    // The tool-call limit can be passed between two steps.
    if (isWhole && trial.signal.aborted)
      trial.findings.addThrown('action', this.current, trial.signal.reason);
    this.limit.start();
    for (const step of steps) {
      const { phase } = step.declaration;
      if (phase === 'guardrail') await this.runStep(step, 'guardrail');
      else if (!fault && (phase === 'prohibit' || (phase === 'final' && isWhole)))
        await this.runStep(step, 'check');
    }
    if (fault && trial.fired && !trial.findings.has('error', 'agent')) {
      const { fields, place } = fault.recovery;
      await this.guarded('recovery', place, () => {
        const recovery = renderFields(fields, Recovery, trial.scope);
        return untilAborted(
          checkRecovery(recovery, fault.tool, trial, this.site(place, 'recovery')),
          trial.signal,
        );
      });
    }
    this.limit.stop();
  }

  /** Records what the work throws, and says whether it ended well. */
  async guarded(kind: Kind, place: Place, work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      // An action that fails once the fault has fired is the fault at work, and `expectRecovery` decides.
      const isExcused =
        kind === 'action' &&
        this.trial.fired &&
        error instanceof StepFailure &&
        !(error instanceof AgentFailure);
      if (!isExcused) this.trial.findings.addThrown(kind, place, error);
      return false;
    }
  }

  site(place: Place, kind: Kind, step?: Step): StepSite {
    const { variant, findings } = this.trial;
    const isIgnored = kind === 'check' && variant.fault !== undefined;
    return {
      folder: place.folder,
      position: (at = []) => {
        const { file, line } = place.at(...at).position();
        return { file, line };
      },
      fail: (message, detail) => (isIgnored ? undefined : findings.add(kind, place, message, detail)),
      mistake: (message, detail) => findings.add('action', place, message, detail),
      nested: step?.declaration.nests
        ? { asserts: this.holdsAssertion(step), run: () => this.runBody(step) }
        : undefined,
    };
  }

  private holdsAssertion(loop: Step): boolean {
    return (this.bodies.get(loop) ?? []).some(
      (step) =>
        step.declaration.phase !== 'act' ||
        step.declaration.asserts?.(step.fields) ||
        this.holdsAssertion(step),
    );
  }

  /** False once a failure has ended these steps. A loop that runs as a clean-up starts afresh. */
  private async runBody(loop: Step | undefined): Promise<boolean> {
    const { trial } = this;
    let isEnded = false;
    let lastFailed = false;
    for (const step of this.bodies.get(loop) ?? []) {
      const { phase } = step.declaration;
      if (!(phase === 'act' || (phase === 'assert' && !trial.variant.fault))) continue;
      if ((isEnded && !step.always) || (lastFailed && step.continues)) continue;
      if (trial.signal.aborted && isEnded) this.limit.start();
      this.isEnded = false;
      lastFailed = !(await this.runStep(step, phase === 'act' ? 'action' : 'check'));
      const isFatal = lastFailed && (trial.signal.aborted || trial.findings.has('error', 'agent'));
      const isCutShort = lastFailed && phase === 'act';
      if (isFatal || isCutShort) this.isWhole = false;
      // A loop's own steps may have ended the trial.
      isEnded ||= this.isEnded || isFatal || (isCutShort && !step.goesOn);
    }
    this.isEnded = isEnded;
    return !isEnded;
  }

  private runStep(step: Step, kind: Kind): Promise<boolean> {
    const { trial } = this;
    const { declaration, fields, place, templated } = step;
    if (trial.variant.needs.has('browser')) trial.browser.enter(labelOf(step));
    this.current = place;
    return this.guarded(kind, place, async () => {
      trial.signal.throwIfAborted();
      const rendered = templated
        ? (renderFields(fields, declaration.fields, trial.scope) as JsonObject)
        : fields;
      const site = this.site(place, kind === 'action' ? 'check' : kind, step);
      const running = Promise.resolve(declaration.run(rendered, trial, site));
      // A loop ends with the step inside it, and its clean-ups must be over before the next step starts.
      await (declaration.nests ? running : untilAborted(running, trial.signal));
    });
  }
}
