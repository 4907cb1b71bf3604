import { StepFailure } from '../../core/errors.ts';
import { fields, optional, text } from '../../core/schema/fields.ts';
import { code } from '../../core/wording.ts';
import { textOf } from '../../drivers/browser/page/text.ts';
import type { Locator } from '../../drivers/browser/selectors/locate.ts';
import { defineStep } from '../define.ts';
import { browserAction, checkVariableName, timeoutField, VariableName } from './fields.ts';
import { actOn, Selector } from './target.ts';

/** The `value` of a field is what stands in it now, and not what its HTML began with. */
async function attributeOf(
  element: Locator,
  attribute: string,
  options: { timeout: number },
): Promise<string> {
  const value = await element.evaluate(
    (node, name) =>
      name === 'value' && node.matches('input, textarea, select')
        ? (node as HTMLInputElement).value
        : node.getAttribute(name),
    attribute,
    options,
  );
  if (value !== null) return value;
  throw new StepFailure(`the element has no attribute ${code(attribute)}`, { at: ['attribute'] });
}

export const storeVariable = defineStep({
  name: 'STORE_VARIABLE',
  summary: "Keeps an element's text, or one of its attributes, in a variable.",
  ...browserAction,
  writes: () => false,
  fields: fields(
    {
      target: Selector,
      variable: optional(VariableName),
      value: optional(VariableName),
      attribute: optional(text('The attribute to read. Default: the visible text.')),
      ...timeoutField,
    },
    { exactlyOneOf: ['variable', 'value'] },
  ),
  validate: ({ variable, value }, load) =>
    checkVariableName(variable ?? value, variable ? 'variable' : 'value', load),
  async act(step, trial, site) {
    const { attribute, variable = step.value ?? '' } = step;
    const read = async (element: Locator, options: { timeout: number }): Promise<string> =>
      attribute ? attributeOf(element, attribute, options) : (await textOf(element)).trim();
    // What is read is there to be checked, so it heals only as an assertion would.
    const value = await actOn(step, trial, site, 'reading', read, {
      mayBeHidden: Boolean(attribute),
      purpose: 'assert',
    });
    trial.scope.set(variable, value);
  },
});
