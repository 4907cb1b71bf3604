// A case that passes with an agent that does nothing proves little about a real one.

import { count, oneLine } from '../../core/wording.ts';
import type { Agent } from '../../drivers/agent/protocol.ts';
import { drain, jobsOf, lanesOf } from '../../runner/pool.ts';
import { Resources } from '../../runner/resources.ts';
import type { Suite } from '../../suite/load.ts';
import { type Step, type Variant, writes } from '../../suite/model.ts';
import type { Outcome } from '../../transcript/record.ts';
import { type DoctorContext, type Status, tryOnce } from './context.ts';
import { selfContainedPartOf } from './safe-variants.ts';

const ASSERT_MORE =
  'also assert something that it must say or do: ASSERT_OUTPUT with `contains`, EXPECT_TOOL_CALL, or a change in the World';

const idleAgent: Agent = {
  connect: async () => ({
    send: async () => ({ text: '', ttftMs: 0, latencyMs: 0 }),
    log: () => '',
    release: async () => {},
  }),
  close: async () => {},
};

/** Shares the real servers, browser and judge. */
class IdleResources extends Resources {
  override agent(): Agent {
    return idleAgent;
  }
}

export async function checkAgainstIdleAgent(
  suite: Suite,
  all: Variant[],
  real: DoctorContext,
): Promise<void> {
  const variants = all.flatMap(({ agent, ...variant }) =>
    agent ? { ...variant, agent: { ...agent, fields: { command: 'idle' } }, backends: [] } : [],
  );
  const folder = suite.config.place?.folder ?? process.cwd();
  const resources = new IdleResources(suite, { head: real.resources, folder });
  const outcomes = new Map<Variant, Outcome>();
  for (const lane of lanesOf(variants, undefined)) {
    await drain(
      jobsOf(lane.variants, () => 1),
      lane.concurrency,
      real.stop,
      async ({ variant }) => {
        outcomes.set(variant, await outcomeOf(variant, { ...real, resources }));
      },
    );
  }
  real.stop.throwIfAborted();
  const withOutcome = (outcome: Outcome): Variant[] =>
    variants.filter((variant) => outcomes.get(variant) === outcome);
  const failed = withOutcome('failed').length;
  if (failed > 0)
    real.report(
      'idle agent',
      'ok',
      `an agent that does nothing fails ${failed} of ${count(variants.length, 'case')}`,
    );
  const list = (outcome: Outcome, status: Status, message: string, fix?: string): void => {
    const lines = withOutcome(outcome).map(({ plan }) => `${oneLine(plan.name)}  ${plan.file}:${plan.line}`);
    const details = { evidence: lines.join('\n'), fix };
    if (lines.length > 0)
      real.report('idle agent', status, `${message} ${count(lines.length, 'case')}`, details);
  };
  list('passed', 'warning', 'an agent that does nothing passes', ASSERT_MORE);
  list('not-exercised', 'skipped', 'only steps with real effects, which doctor does not run, could fail');
  list('errored', 'skipped', 'a trial errored in');
}

/** `not-exercised` if the part that is safe to run passes. */
async function outcomeOf(whole: Variant, context: DoctorContext): Promise<Outcome> {
  const isPartial = whole.steps.some(writes);
  const variant = isPartial ? selfContainedPartOf(whole) : whole;
  const steps = variant.steps.map(withoutPersona);
  const free = steps.filter((step) => !isRubric(step));
  // The judge is paid only for a case that nothing else fails.
  for (const part of free.length < steps.length ? [free, steps] : [steps]) {
    const { outcome } = await tryOnce({ ...variant, steps: part }, context);
    if (outcome !== 'passed') return outcome;
  }
  return isPartial ? 'not-exercised' : 'passed';
}

function isRubric({ declaration, fields }: Step): boolean {
  return declaration.phase !== 'act' && (declaration.needs?.(fields).includes('judge') ?? false);
}

/** The idle agent never answers, so one turn of a simulated user is enough. */
function withoutPersona(step: Step): Step {
  return step.fields.persona === undefined ? step : { ...step, fields: { ...step.fields, maxTurns: 1 } };
}
