import { StepFailure } from '../../core/errors.ts';
import { OutputMatcher, outputMismatch, type Target } from '../../core/match/output.ts';
import { fields, list, optional, text } from '../../core/schema/fields.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code } from '../../core/wording.ts';
import type { TrialContext } from '../context.ts';
import { defineStep } from '../define.ts';

const TARGETS = 'LAST_AGENT_MESSAGE, ALL_AGENT_MESSAGES, TOOL_ARGS:<tool> or VARIABLE:<name>';
const TARGET = /^\s*(?:(LAST_AGENT_MESSAGE|ALL_AGENT_MESSAGES)|(TOOL_ARGS|VARIABLE)\s*:\s*(\S.*?))\s*$/i;

function parseTarget(target = 'LAST_AGENT_MESSAGE'): { kind: string | undefined; name: string } {
  const [, whole, kind, name = ''] = TARGET.exec(target) ?? [];
  return { kind: (whole ?? kind)?.toUpperCase(), name };
}

const assertOutput = defineStep({
  name: 'ASSERT_OUTPUT',
  summary:
    'Checks what the agent said, the arguments of a call, or a variable. Every failed matcher is reported.',
  phase: 'assert',
  fields: fields({
    target: optional(text(`${TARGETS}. Default: the first.`)),
    matchers: list(OutputMatcher, 'What must hold.'),
  }),
  needs: ({ target }) => (parseTarget(target).kind === 'VARIABLE' || hasPlaceholder(target) ? [] : ['turn']),
  check({ target }, load) {
    if (parseTarget(target).kind || hasPlaceholder(target)) return;
    load.problem(`unknown target ${target}`, ['target'], `use ${TARGETS}`);
  },
  async run({ target, matchers }, trial, site) {
    for (const [i, why] of await outputMismatches(matchers, resolveTarget(target, trial), trial)) {
      site.fail(why, { at: ['matchers', i], like: `matcher ${i}` });
    }
  },
});

/** The index and the reason of each matcher that does not hold. */
export async function outputMismatches(
  matchers: OutputMatcher[],
  target: Target,
  { scope }: TrialContext,
): Promise<[number, string][]> {
  const reasons = await Promise.all(matchers.map((matcher) => outputMismatch(matcher, target, scope)));
  return reasons.flatMap((why, i) => (why ? [[i, why]] : []));
}

export function resolveTarget(
  target: string | undefined,
  { conversation, tools, scope }: TrialContext,
): Target {
  const { kind, name } = parseTarget(target);
  const found = (label: string, value: Target['value'] | undefined, otherwise: string): Target => {
    if (value === undefined) throw new StepFailure(otherwise);
    return { label, value };
  };
  if (kind === 'VARIABLE')
    return found(code(name), scope.get(name), `the variable ${code(name)} is not defined`);
  if (kind === 'TOOL_ARGS') {
    const call = tools.calls.findLast(({ tool }) => tool === name);
    return found(`the arguments of ${code(name)}`, call?.args, `${code(name)} was not called`);
  }
  if (!kind) throw new StepFailure(`unknown target ${code(target ?? '')}; use ${TARGETS}`);
  const answers = conversation.answers();
  const silent = 'the agent has not answered yet';
  if (kind === 'LAST_AGENT_MESSAGE') return found('the answer', answers.at(-1), silent);
  const parts = [
    // Alone too, so that `^` and `$` hold at the ends of each.
    ...answers.map((value) => ({ label: 'an answer', value })),
    ...conversation.streamed().map(({ content }) => ({ label: 'streamed text', value: content })),
  ];
  return { ...found('the answers', answers.length > 0 ? answers.join('\n') : undefined, silent), parts };
}

export const outputSteps = [assertOutput];
