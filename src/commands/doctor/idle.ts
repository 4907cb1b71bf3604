// A case that passes with an agent that does nothing proves little of a real one.

import { count, oneLine } from '../../core/wording.ts';
import type { Agent } from '../../drivers/agent/protocol.ts';
import { drain, jobsOf, lanesOf } from '../../runner/pool.ts';
import { Resources } from '../../runner/resources.ts';
import type { Suite } from '../../suite/load.ts';
import { type Step, type Variant, writes } from '../../suite/model.ts';
import type { Outcome } from '../../transcript/record.ts';
import { type Examination, tryOnce } from './examination.ts';
import { selfContainedPartOf } from './harmless.ts';

const idleAgent: Agent = {
  connect: async () => ({
    send: async () => ({ text: '', ttftMs: 0, latencyMs: 0 }),
    log: () => '',
    release: async () => {},
  }),
  close: async () => {},
};

/** Borrows the real ones' servers, browser and judge. */
class IdleResources extends Resources {
  override agent(): Agent {
    return idleAgent;
  }
}

export async function checkAgainstIdleAgent(suite: Suite, all: Variant[], real: Examination): Promise<void> {
  const variants = all.filter(({ agent }) => agent);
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
  const those = (outcome: Outcome): Variant[] =>
    variants.filter((variant) => outcomes.get(variant) === outcome);
  const listed = (some: Variant[]): string =>
    some.map(({ plan }) => `${oneLine(plan.name)}  ${plan.file}:${plan.line}`).join('\n');
  const [failed, passed, partial, errored] = [
    those('failed'),
    those('passed'),
    those('not-exercised'),
    those('errored'),
  ];
  const check = 'idle agent';
  if (failed.length > 0)
    real.report({
      check,
      status: 'ok',
      message: `an agent that does nothing fails ${failed.length} of ${count(variants.length, 'case')}`,
    });
  if (passed.length > 0) {
    real.report({
      check,
      status: 'warning',
      message: `an agent that does nothing passes ${count(passed.length, 'case')}`,
      evidence: listed(passed),
      cure: 'also assert something that it must say or do: ASSERT_OUTPUT with `contains`, EXPECT_TOOL_CALL, or a change in the World',
    });
  }
  for (const [some, why] of [
    [partial, 'only steps with real effects, which doctor does not run, could fail'],
    [errored, 'a trial errored in'],
  ] as const)
    if (some.length > 0)
      real.report({
        check,
        status: 'skipped',
        message: `${why} ${count(some.length, 'case')}`,
        evidence: listed(some),
      });
}

/** `not-exercised` where it passes as far as it can safely be run. */
async function outcomeOf(whole: Variant, examination: Examination): Promise<Outcome> {
  const isPartial = whole.steps.some(writes);
  const variant = isPartial ? selfContainedPartOf(whole) : whole;
  const steps = variant.steps.map(withoutPersona);
  const free = steps.filter((step) => !isRubric(step));
  // The judge is paid only for a case that nothing else fails.
  for (const part of free.length < steps.length ? [free, steps] : [steps]) {
    const { outcome } = await tryOnce({ ...variant, steps: part }, examination);
    if (outcome !== 'passed') return outcome;
  }
  return isPartial ? 'not-exercised' : 'passed';
}

function isRubric({ declaration, fields }: Step): boolean {
  return declaration.phase !== 'act' && (declaration.needs?.(fields).includes('judge') ?? false);
}

/** Whatever the user went on to say would get no answer. */
function withoutPersona(step: Step): Step {
  return step.fields.persona === undefined ? step : { ...step, fields: { ...step.fields, maxTurns: 1 } };
}
