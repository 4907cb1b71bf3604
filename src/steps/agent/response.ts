import { StepFailure } from '../../core/errors.ts';
import { fields } from '../../core/schema/fields.ts';
import { defineStep } from '../define.ts';
import { grade, lastAnswer, rubricFields } from './grading.ts';

const expectResponse = defineStep({
  name: 'EXPECT_RESPONSE',
  summary: "The judge holds the agent's last answer to a rubric.",
  phase: 'assert',
  fields: fields(rubricFields),
  needs: () => ['turn', 'judge'],
  check({ inlineRubric, rubricType }, load) {
    if (inlineRubric !== undefined || rubricType === 'GROUNDEDNESS') return;
    load.problem('missing key inlineRubric', [], 'say what the answer must do');
  },
  async run({ inlineRubric: rubric, rubricType: type = 'RUBRIC' }, trial, site) {
    if (trial.conversation.answers().length === 0) throw new StepFailure('the agent has not answered yet');
    await grade({ type, rubric, material: lastAnswer(trial, type === 'GROUNDEDNESS') }, trial, site);
  },
});

export const responseSteps = [expectResponse];
