import type { JsonObject } from '../../core/json.ts';
import { choice, optional, text } from '../../core/schema/fields.ts';
import { type Question, RUBRIC_TYPES } from '../../drivers/model/judge.ts';
import type { StepSite, TrialContext } from '../context.ts';

export const rubricFields = {
  inlineRubric: optional(text('What the judge holds the answer to.')),
  rubricType: optional(
    choice(RUBRIC_TYPES, 'GROUNDEDNESS also shows the judge the tool results. Default: RUBRIC.'),
  ),
};

/** Asks the judge, keeps its verdict for the report, and fails the step where it says no. */
export async function grade(
  question: Question,
  trial: TrialContext,
  site: StepSite,
  label?: string,
): Promise<void> {
  const { rubric, material } = question;
  // With no rubric the judge looks only for unsupported facts, and silence has none.
  if (rubric === undefined && typeof material.graded === 'string' && material.graded.trim() === '')
    return site.fail('the answer is empty, so nothing in it is grounded', { like: 'empty answer', label });
  const verdict = await trial.judge().grade(question, trial.signal);
  trial.verdicts.push({ rubric: rubric ?? question.type, ...verdict });
  if (verdict.pass) return;
  site.fail(`the judge: ${verdict.reason.replaceAll('`', "'")}`, {
    at: ['inlineRubric'],
    like: 'rubric',
    label,
  });
}

/** The last answer, with the conversation that led to it. */
export function lastAnswer(trial: TrialContext, withTools: boolean): JsonObject {
  const said = trial.conversation.messages.map(({ role, content }) => ({ role, content }));
  const last = said.findLastIndex(({ role }) => role === 'assistant');

  return {
    conversation: said.slice(0, last),
    ...(withTools && { toolCalls: toolCallsOf(trial) }),
    graded: said[last]?.content ?? '',
  };
}

export function toolCallsOf({ tools }: TrialContext): JsonObject[] {
  return tools.calls.map(({ tool, args, reply }) => ({ tool, args, result: reply ?? null }));
}
