import { groupBy } from '../core/collections.ts';
import { canonical } from '../core/json.ts';
import { OutputMatcher } from '../core/match/output.ts';
import { StateExpectation } from '../core/match/state.ts';
import { fields, integer, list, optional, type Static } from '../core/schema/fields.ts';
import { code, count } from '../core/wording.ts';
import { UNNAMED_TOOL } from '../drivers/gateway/toolbox.ts';
import { grade, lastAnswer, rubricFields } from './agent/grading.ts';
import type { StepSite, TrialContext } from './context.ts';
import { outputMismatches, resolveTarget } from './state/output.ts';
import { worldMismatches } from './state/world.ts';

export const Recovery = fields(
  {
    ...rubricFields,
    maxToolCalls: optional(
      integer('The most calls to the faulted tool, faulted and malformed ones included.', 1),
    ),
    matchers: optional(list(OutputMatcher, "What must hold of the agent's last message.")),
    world: optional(list(StateExpectation, 'What must hold in the World.')),
  },
  {
    description: 'What counts as having recovered.',
    atLeastOneOf: ['inlineRubric', 'maxToolCalls', 'matchers', 'world'],
  },
);
export type Recovery = Static<typeof Recovery>;

/** Decides a fault variant's trial, once the agent is done. Each failure is labelled with its kind. */
export async function checkRecovery(
  recovery: Recovery,
  tool: string,
  trial: TrialContext,
  site: StepSite,
): Promise<void> {
  const { maxToolCalls, matchers, world = [], inlineRubric, rubricType = 'RUBRIC' } = recovery;
  // A request that cannot be read may be a retry.
  const calls = trial.tools.calls.filter((call) => call.tool === tool || call.tool === UNNAMED_TOOL);
  const writes = groupBy(
    calls.filter(({ wrote }) => wrote),
    ({ args }) => canonical(args),
  );
  const worldLabel = [...writes.values()].some((same) => same.length > 1) ? 'wrote twice' : 'wrong state';
  for (const [i, why] of worldMismatches(world, trial))
    site.fail(why, { at: ['world', i], label: worldLabel });
  if (maxToolCalls !== undefined && calls.length > maxToolCalls) {
    const message = `${code(tool)} was called ${count(calls.length, 'time')}, over maxToolCalls (${maxToolCalls})`;
    site.fail(message, { at: ['maxToolCalls'], like: 'maxToolCalls', label: 'too many calls' });
  }
  const mismatches = matchers ? await outputMismatches(matchers, resolveTarget(undefined, trial), trial) : [];
  for (const [i, why] of mismatches)
    site.fail(why, { at: ['matchers', i], like: `matcher ${i}`, label: 'wrong answer' });
  // Last, so that a judge that is down hides no failure.
  if (!needsJudge(recovery)) return;
  const question = { type: rubricType, rubric: inlineRubric, material: lastAnswer(trial, true) };
  await grade(question, trial, site, 'failed the rubric');
}

export function needsJudge({ inlineRubric, rubricType }: Recovery): boolean {
  return inlineRubric !== undefined || rubricType === 'GROUNDEDNESS';
}
