import { messageOf, StepFailure } from '../../core/errors.ts';
import { absoluteUrl } from '../../core/http/url.ts';
import type { Key } from '../../core/json.ts';
import { compileRegex, matchesAnything } from '../../core/match/regex.ts';
import { choice, either, fields, list, optional, type Static, text } from '../../core/schema/fields.ts';
import { hasPlaceholder } from '../../core/template/syntax.ts';
import { code } from '../../core/wording.ts';
import {
  expectState,
  isAboutPage,
  meansNoMatch,
  STATES,
  type State,
  takesValue,
} from '../../drivers/browser/page/states.ts';
import type { StepSite, TrialContext } from '../context.ts';
import { defineStep, type StepDeclaration, type ValidationContext } from '../define.ts';
import {
  givenValue,
  givenValues,
  isLiteral,
  limitsOf,
  sourceField,
  timeoutField,
  Value,
  valued,
} from './fields.ts';
import { requireMatchable, Selector, targetFor } from './target.ts';

const Assertion = fields({
  target: optional(Selector),
  state: optional(
    choice(
      STATES,
      'What must become true. Default: VISIBLE, with a value TEXT_CONTAINS, and with a list TEXTS_EQUAL.',
    ),
  ),
  value: optional(
    either(
      Value,
      list(Value, 'The texts, in order.'),
      'The text, or for TEXTS_EQUAL a list. With a valueSource, the name of a variable or a secret.',
    ),
  ),
  ...sourceField,
  attribute: optional(text('Which attribute an ATTRIBUTE state reads.')),
  ...timeoutField,
});
type Assertion = Static<typeof Assertion>;

function stateOf({ state, value }: Assertion): State {
  if (state) return state;
  if (Array.isArray(value)) return 'TEXTS_EQUAL';
  return value === undefined ? 'VISIBLE' : 'TEXT_CONTAINS';
}

/** A field that its state ignores, or lacks, would make the step check less than it seems to. */
function diagnose(step: Assertion): [message: string, at: Key[], fix: string] | undefined {
  const { target, value, attribute } = step;
  const state = stateOf(step);
  if (takesValue(state) && value === undefined) return [`${state} needs a value`, [], 'add value: TEXT'];
  if (!takesValue(state) && value !== undefined)
    return [`${state} takes no value`, ['value'], 'remove it, or use a state such as TEXT_CONTAINS'];
  if (Array.isArray(value) && state !== 'TEXTS_EQUAL')
    return [`${state} takes no list`, ['value'], 'use TEXTS_EQUAL'];
  if (state.endsWith('_CONTAINS') && String(value).trim() === '')
    return [`${state} has an empty value, which everything contains`, ['value'], 'write the text'];
  if (state.startsWith('COUNT_') && isLiteral(step) && !/^\d+$/.test(String(value)))
    return [`${state} needs a whole number`, ['value'], 'write one'];
  if (state === 'COUNT_AT_LEAST' && isLiteral(step) && Number(value) === 0)
    return ['every page has at least 0 matches', ['value'], 'write 1 or more'];
  const wrongPattern = state.endsWith('_MATCHES') && isLiteral(step) && diagnosePattern(String(value));
  if (wrongPattern) return [wrongPattern, ['value'], 'correct the regular expression'];
  if (target === undefined && !isAboutPage(state) && !state.startsWith('TEXT_'))
    return [`${state} needs a target`, [], 'add target: SELECTOR'];
  if (state.startsWith('ATTRIBUTE_') === (attribute !== undefined)) return undefined;
  return attribute === undefined
    ? [`${state} needs an attribute`, [], 'add attribute: NAME']
    : [`${state} takes no attribute`, ['attribute'], 'use ATTRIBUTE_EQUALS or ATTRIBUTE_CONTAINS'];
}

function diagnosePattern(pattern: string): string | undefined {
  try {
    compileRegex(pattern);
    return matchesAnything(pattern) ? `${code(pattern)} matches any text` : undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function checkAssertion(step: Assertion, load: ValidationContext): void {
  valued.validate(step, load);
  const diagnostic = hasPlaceholder(step.state) ? undefined : diagnose(step);
  if (diagnostic) load.problem(...diagnostic);
}

async function assertState(step: Assertion, trial: TrialContext, site: StepSite): Promise<void> {
  const state = stateOf(step);
  const { value: written } = step;
  const texts = state === 'TEXTS_EQUAL' || Array.isArray(written) ? givenValues(step, trial) : undefined;
  const given = Array.isArray(written) ? '' : givenValue({ ...step, value: written }, trial);
  const [diagnostic, at] =
    diagnose(step.value === undefined ? step : { ...step, value: texts ?? given, valueSource: 'LITERAL' }) ??
    [];
  if (diagnostic) throw new StepFailure(`once its template is filled in, ${diagnostic}`, { at });
  const target = targetFor(step.target ?? 'body', trial, site);
  if (step.target && meansNoMatch(state, given)) requireMatchable(step.target, target, trial);
  const value = state === 'URL_EQUALS' ? absoluteUrl(given, trial.settings.baseUrl) : given;
  await trial.browser.use(`the check of ${code(target.name)}`, limitsOf(step, trial), (view) =>
    expectState(view, { state, target, value, texts, attribute: step.attribute ?? '' }),
  );
}

export const assertion = defineStep({
  name: 'ASSERTION',
  aliases: ['VERIFY_TEXT'],
  summary: 'Waits until an element, the URL or the title is in a state.',
  ...valued,
  phase: 'assert',
  fields: Assertion,
  validate: checkAssertion,
  act: assertState,
});

export const assertBrowserState: StepDeclaration = {
  ...assertion,
  name: 'ASSERT_BROWSER_STATE',
  aliases: [],
  summary: 'Waits until the page that the agent drives is in a state.',
};
