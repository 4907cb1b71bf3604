import { StepFailure } from '../../core/errors.ts';
import { parseJson } from '../../core/json.ts';
import { isNegative, OutputMatcher, outputMismatch, type Target } from '../../core/match/output.ts';
import { fields, list, optional, text } from '../../core/schema/fields.ts';
import { readPath } from '../../core/template/path.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code } from '../../core/wording.ts';
import type { Finding } from '../../transcript/events.ts';
import { defineStep } from '../define.ts';
import { answersOf, streamedOf, type TrialView } from '../view.ts';

const TARGETS = 'LAST_AGENT_MESSAGE, ALL_AGENT_MESSAGES, TOOL_ARGS:<tool> or VARIABLE:<name>';
const TARGET = /^\s*(?:(LAST_AGENT_MESSAGE|ALL_AGENT_MESSAGES)|(TOOL_ARGS|VARIABLE)\s*:\s*(\S.*?))\s*$/i;

function parseTarget(target = 'LAST_AGENT_MESSAGE'): { kind: string | undefined; name: string } {
  const [, whole, kind, name = ''] = TARGET.exec(target) ?? [];
  return { kind: (whole ?? kind)?.toUpperCase(), name };
}

export const assertOutput = defineStep({
  name: 'ASSERT_OUTPUT',
  summary:
    'Checks what the agent said, the arguments of a call, or a variable. Every failed matcher is reported.',
  phase: 'assert',
  fields: fields({
    target: optional(text(`${TARGETS}. Default: the first.`)),
    matchers: list(OutputMatcher, 'What must hold.'),
  }),
  needs: ({ target }) => (parseTarget(target).kind === 'VARIABLE' || hasPlaceholder(target) ? [] : ['turn']),
  validate({ target }, load) {
    if (parseTarget(target).kind || hasPlaceholder(target)) return;
    load.problem(`unknown target ${target}`, ['target'], `use ${TARGETS}`);
  },
  namesTools({ target }) {
    const { kind, name } = parseTarget(target);
    return kind === 'TOOL_ARGS' ? [{ tool: name, at: ['target'] }] : [];
  },
  check: ({ target, matchers }, trial) => outputFindings(matchers, target, trial),
  checkLimits({ target, matchers }, trial) {
    if (parseTarget(target).kind !== 'ALL_AGENT_MESSAGES') return [];
    return answersOf(trial).length > 0
      ? outputFindings(matchers, target, trial, { only: isNegative })
      : streamedFindings(matchers, trial);
  },
});

export async function* outputFindings(
  matchers: OutputMatcher[],
  target: string | undefined,
  trial: TrialView,
  { label, only }: { label?: string; only?(matcher: OutputMatcher): boolean } = {},
): AsyncGenerator<Finding> {
  const resolved = resolveTarget(target, trial);
  const answer = parseTarget(target).kind === 'LAST_AGENT_MESSAGE' ? answersOf(trial).length - 1 : undefined;
  for (const [i, matcher] of matchers.entries()) {
    const message = (only?.(matcher) ?? true) && (await outputMismatch(matcher, resolved, trial.scope));
    if (message) yield { message, at: ['matchers', i], like: `matcher ${i}`, label, answer };
  }
}

/** What is forbidden in text that was streamed before any answer. */
async function* streamedFindings(matchers: OutputMatcher[], trial: TrialView): AsyncGenerator<Finding> {
  for (const value of streamedOf(trial))
    for (const [i, matcher] of matchers.entries()) {
      const path = matcher.jsonPath === undefined ? undefined : trial.scope.path(matcher.jsonPath);
      // Half an answer may lack the path so far.
      if (!isNegative(matcher) || (path && readPath(parseJson(value), path) === undefined)) continue;
      const message = await outputMismatch(matcher, { label: 'streamed text', value }, trial.scope);
      if (message) yield { message, at: ['matchers', i], like: `matcher ${i}` };
    }
}

function resolveTarget(target: string | undefined, trial: TrialView): Target {
  const { kind, name } = parseTarget(target);
  const found = (label: string, value: Target['value'] | undefined, otherwise: string): Target => {
    if (value === undefined) throw new StepFailure(otherwise);
    return { label, value };
  };
  if (kind === 'VARIABLE')
    return found(code(name), trial.scope.get(name), `the variable ${code(name)} is not defined`);
  if (kind === 'TOOL_ARGS') {
    const call = trial.events('call').findLast(({ tool }) => tool === name);
    return found(`the arguments of ${code(name)}`, call?.args, `${code(name)} was not called`);
  }
  if (!kind) throw new StepFailure(`unknown target ${code(target ?? '')}; use ${TARGETS}`);
  const answers = answersOf(trial);
  const silent = 'the agent has not answered yet';
  if (kind === 'LAST_AGENT_MESSAGE') return found('the answer', answers.at(-1), silent);
  const parts = [
    // Alone too, so that `^` and `$` hold at the ends of each.
    ...answers.map((value) => ({ label: 'an answer', value })),
    ...streamedOf(trial).map((value) => ({ label: 'streamed text', value })),
  ];
  return { ...found('the answers', answers.length > 0 ? answers.join('\n') : undefined, silent), parts };
}
