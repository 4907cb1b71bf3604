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
    const answer = answersOf(trial).length - 1;
    if (answer < 0) throw new StepFailure('the agent has not answered yet');
    const material = lastAnswer(trial, type === 'GROUNDEDNESS');
    return judged({ type, rubric, material }, 'answer', trial, { answer });
  },
});
