import { StepFailure } from '../../core/errors.ts';
import { fields } from '../../core/schema/fields.ts';
import { defineStep } from '../define.ts';
import { answersOf } from '../view.ts';
import { judged, lastAnswer, rubricFields } from './grading.ts';

export const expectResponse = defineStep({
  name: 'EXPECT_RESPONSE',
  summary: 'The judge grades the last answer against a rubric.',
  phase: 'assert',
  fields: fields(rubricFields),
  needs: () => ['turn', 'judge'],
  validate({ inlineRubric, rubricType }, load) {
    if (inlineRubric !== undefined || rubricType === 'GROUNDEDNESS') return;
    load.problem('missing key inlineRubric', [], 'say what the answer must do');
  },
  check({ inlineRubric: rubric, rubricType: type = 'RUBRIC' }, trial) {
    if (answersOf(trial).length === 0) throw new StepFailure('the agent has not answered yet');
    return judged({ type, rubric, material: lastAnswer(trial, type === 'GROUNDEDNESS') }, 'answer', trial);
  },
});
