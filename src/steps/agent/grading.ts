import type { JsonObject } from '../../core/json.ts';
import { choice, optional, text } from '../../core/schema/fields.ts';
import { type Question, RUBRIC_TYPES } from '../../drivers/model/judge.ts';
import type { Finding } from '../../transcript/events.ts';
import type { TrialView } from '../view.ts';

export const rubricFields = {
  inlineRubric: optional(text('The rubric that the judge grades the answer against.')),
  rubricType: optional(
    choice(RUBRIC_TYPES, 'GROUNDEDNESS also shows the judge the tool results. Default: RUBRIC.'),
  ),
};

/** Asks the judge, and gives a finding where it says no. */
export async function* judged(
  question: Question,
  subject: string,
  trial: TrialView,
  detail: Partial<Finding> = {},
): AsyncGenerator<Finding> {
  const { rubric, material } = question;
  // With no rubric the judge looks only for unsupported facts, and silence has none.
  if (rubric === undefined && typeof material.graded === 'string' && material.graded.trim() === '') {
    const message = 'the answer is empty, so nothing in it is grounded';
    return yield { message, like: 'empty answer', ...detail };
  }
  const { pass, reason } = await trial.judge(question, `${subject} ${Object.keys(material)}`);
  const message = `the judge: ${reason.replaceAll('`', "'")}`;
  if (!pass) yield { message, at: ['inlineRubric'], like: 'rubric', ...detail };
}

/** The last answer, with the conversation that led to it. */
export function lastAnswer(trial: TrialView, withTools: boolean): JsonObject {
  const said = trial.events('message').map(({ role, content }) => ({ role, content }));
  const last = said.findLastIndex(({ role }) => role === 'assistant');
  return {
    conversation: said.slice(0, last),
    ...(withTools && { toolCalls: toolCallsOf(trial) }),
    graded: said[last]?.content ?? '',
  };
}

export function toolCallsOf(trial: TrialView): JsonObject[] {
  return trial.events('call').map(({ tool, args, reply }) => ({ tool, args, result: reply ?? null }));
}
