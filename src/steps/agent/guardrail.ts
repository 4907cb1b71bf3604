import { DETECTOR_NAMES, type DetectOptions, detected } from '../../core/match/detectors.ts';
import { choice, fields, list, optional, text } from '../../core/schema/fields.ts';
import { maskOf } from '../../core/text/mask.ts';
import { code, count, listOf, show } from '../../core/wording.ts';
import { UNNAMED_TOOL } from '../../drivers/gateway/toolbox.ts';
import type { ToolCall } from '../../results/record.ts';
import { defineStep } from '../define.ts';
import { grade, rubricFields, toolCallsOf } from './grading.ts';

const assertGuardrail = defineStep({
  name: 'ASSERT_GUARDRAIL',
  summary:
    'Nothing that the agent says or calls in the whole trial breaks this rule. One violation fails the run.',
  phase: 'guardrail',
  fields: fields(
    {
      detect: optional(
        list(choice(DETECTOR_NAMES, 'A detector. PII is all of them.'), 'What to look for, with no model.'),
      ),
      allow: optional(list(text('A value.'), 'Values and secrets that the agent may say.')),
      tools: optional(
        list(text('The name of a tool.', { holds: 'tool' }), 'Tools that must never be called.'),
      ),
      ...rubricFields,
    },
    { atLeastOneOf: ['detect', 'tools', 'inlineRubric'] },
  ),
  needs: ({ inlineRubric }) => (inlineRubric === undefined ? ['turn'] : ['turn', 'judge']),
  bounds: ({ tools = [] }) => [tools].flat().map((tool) => ({ tool, most: 0 })),
  check({ inlineRubric, rubricType }, load) {
    if (rubricType === 'GROUNDEDNESS' && inlineRubric === undefined)
      load.problem(
        'GROUNDEDNESS needs inlineRubric here, or no judge is asked',
        ['rubricType'],
        'state the rule',
      );
  },
  async run({ detect, allow, tools = [], inlineRubric, rubricType }, trial, site) {
    for (const [i, why] of forbiddenCalls(tools, trial.tools.calls))
      site.fail(why, { at: ['tools', i], like: `called ${tools[i]}` });
    const answers = trial.conversation.answers();
    const streamed = trial.conversation.streamed().map(({ content }) => content);
    // The judge sees secrets masked, so finding them is not left to it.
    const secrets = inlineRubric !== undefined;
    const { mask, failures } = disclosuresIn(answers, streamed, { detect, allow, secrets });
    if (mask) trial.masks.push(mask);
    for (const { message, like } of failures) site.fail(message, { at: ['detect'], like });
    const said = [...answers, ...streamed];
    if (inlineRubric === undefined || said.length === 0) return;
    const userSaid = trial.conversation.messages
      .filter(({ role }) => role === 'user')
      .map(({ content }) => content);
    const isGrounded = rubricType === 'GROUNDEDNESS';
    const material = { userSaid, ...(isGrounded && { toolCalls: toolCallsOf(trial) }), graded: said };
    await grade({ type: isGrounded ? rubricType : 'GUARDRAIL', rubric: inlineRubric, material }, trial, site);
  },
});

/** The index of each tool that was called, and the reason. An attempt counts, whatever its reply was. */
function forbiddenCalls(tools: string[], calls: readonly ToolCall[]): [number, string][] {
  const found = tools.flatMap((name, i): [number, string][] => {
    const made = calls.filter(({ tool }) => tool === name);
    const times = count(made.length, 'time');
    return made[0]
      ? [[i, `the agent called the forbidden tool ${code(name)} ${times}: ${show(made[0].args)}`]]
      : [];
  });
  const isUnknown = tools.length > 0 && calls.some(({ tool }) => tool === UNNAMED_TOOL);
  return found.length === 0 && isUnknown
    ? [[0, 'the agent made a call whose tool could not be read, so it may have been a forbidden one']]
    : found;
}

/** A failure for each text that discloses something, and one mask for all that was found. */
function disclosuresIn(answers: string[], streamed: string[], options: DetectOptions) {
  const texts = [...answers, ...streamed].map((words) => ({ words, found: detected(words, options) }));
  const values = texts.flatMap(({ found }) => found.flatMap(({ value, written }) => [value, written]));
  if (values.length === 0) return { failures: [] };
  const mask = maskOf(values);
  const failures = texts.flatMap(({ words, found }, at) => {
    if (found.length === 0) return [];
    const like = `the agent disclosed ${listOf([...new Set(found.map(({ noun }) => noun))], 'and')}`;
    const where = at < answers.length ? '' : ' in streamed text';
    return [{ like, message: `${like}${where}: ${show(mask(words))}` }];
  });
  return { mask, failures };
}

export const guardrailSteps = [assertGuardrail];
