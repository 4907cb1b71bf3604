import { groupBy } from '../core/collections.ts';
import { canonical } from '../core/json.ts';
import { OutputMatcher } from '../core/match/output.ts';
import { StateExpectation } from '../core/match/state.ts';
import { anyValue, fields, integer, list, optional, type Static } from '../core/schema/fields.ts';
import { code, count } from '../core/wording.ts';
import { UNNAMED_TOOL } from '../drivers/gateway/toolbox.ts';
import { THE_MODEL } from '../drivers/model/proxy/faults.ts';
import type { Finding } from '../transcript/events.ts';
import { judged, lastAnswer, rubricFields } from './agent/grading.ts';
import { defineStep } from './define.ts';
import { outputFindings } from './state/output.ts';
import { worldFindings } from './state/world.ts';
import type { TrialView } from './view.ts';

export const Recovery = fields(
  {
    ...rubricFields,
    maxToolCalls: optional(
      integer('The most calls to the faulted tool, faulted and malformed ones included.', 1),
    ),
    matchers: optional(list(OutputMatcher, "What must hold of the agent's last message.")),
    world: optional(list(StateExpectation, 'What must hold in the World.')),
    steps: optional({
      ...list(anyValue('A step.'), 'Assertions, API_REQUEST and DB_QUERY steps that must pass.'),
      deferred: true,
    }),
  },
  {
    description: 'What counts as having recovered.',
    atLeastOneOf: ['inlineRubric', 'maxToolCalls', 'matchers', 'world', 'steps'],
  },
);
export type Recovery = Static<typeof Recovery>;

/** The keys of `expectRecovery`, as a check of the whole trial. Each finding is labelled with its kind. */
export const recoveryCheck = defineStep({
  name: 'expectRecovery',
  summary: 'The agent has recovered from the fault.',
  phase: 'final',
  fields: Recovery,
  needs: (step) => (needsJudge(step) ? ['judge'] : []),
  async *check(step, trial) {
    const { matchers, inlineRubric: rubric, rubricType: type = 'RUBRIC' } = step;
    yield* stateFindings(step, trial, false);
    if (matchers) yield* outputFindings(matchers, undefined, trial, { label: 'wrong answer' });
    if (needsJudge(step))
      yield* judged({ type, rubric, material: lastAnswer(trial, true) }, 'answer', trial, {
        label: 'failed the rubric',
      });
  },
  checkLimits: (step, trial) => stateFindings(step, trial, true),
});

function* stateFindings(
  { world, maxToolCalls }: Recovery,
  trial: TrialView,
  onlyLimits: boolean,
): Generator<Finding> {
  if (!world && maxToolCalls === undefined) return;
  const { faultedTool = '' } = trial;
  // A request that cannot be read may be a retry.
  const calls = trial.events('call').filter(({ tool }) => tool === faultedTool || tool === UNNAMED_TOOL);
  const writes = groupBy(
    (faultedTool === THE_MODEL ? trial.events('call') : calls).filter(({ wrote }) => wrote),
    ({ args }) => canonical(args),
  );
  const label = [...writes.values()].some((same) => same.length > 1) ? 'wrote twice' : 'wrong state';
  yield* worldFindings(world ?? [], 'world', trial, { label, onlyLimits });
  const made = faultedTool === THE_MODEL ? trial.events('model').length : calls.length;
  if (maxToolCalls === undefined || made <= maxToolCalls) return;
  const message = `${code(faultedTool)} was called ${count(made, 'time')}, over maxToolCalls (${maxToolCalls})`;
  yield { message, at: ['maxToolCalls'], like: 'maxToolCalls', label: 'too many calls' };
}

function needsJudge({ inlineRubric, rubricType }: Recovery): boolean {
  return inlineRubric !== undefined || rubricType === 'GROUNDEDNESS';
}
