import { StepFailure } from '../../../core/errors.ts';
import { anyText, fields, mapOf, number, optional, type Static } from '../../../core/schema/fields.ts';
import type { Scope } from '../../../core/template/scope.ts';
import { atRect } from '../visual/position.ts';
import { type ElementTarget, inQuotes, type Strategy, targetOf } from './selector.ts';

const part = (description: string) => optional(anyText(description, { deferred: true }));

const parts = {
  id: part('Its id.'),
  ariaLabel: part('Its aria-label.'),
  dataTestId: part('Its data-testid.'),
  dataAttributes: optional(mapOf(anyText('The value.'), 'Its data attributes, with or without `data-`.')),
  cssSelector: part('A CSS selector.'),
  xPath: part('An XPath.'),
  labelText: part('The text of its label.'),
  innerText: part('Its whole text.'),
  placeholder: part('Its placeholder.'),
  name: part('Its name attribute.'),
  rect: optional(
    fields(
      {
        x: number('From the left of the page.'),
        y: number('From the top of the page.'),
        width: number('In pixels.', { minimum: 0 }),
        height: number('In pixels.', { minimum: 0 }),
      },
      { description: 'Where it lies.' },
    ),
  ),
  tagName: part('Narrows the match to a tag.'),
  role: part('Narrows the match to an ARIA role.'),
  inputType: part('Narrows the match to a type of input.'),
};

/** A runbook's selector. The order of its fields is the order in which they are tried. */
export const SelectorObject = fields(parts, { atLeastOneOf: Object.keys(parts) });
export type SelectorObject = Static<typeof SelectorObject>;

export function targetOfObject(written: SelectorObject, scope: Scope): ElementTarget {
  const { dataAttributes = {}, rect, cssSelector, xPath, ...texts } = written;
  // Recorders write an empty text for what an element lacks.
  const given: Partial<typeof texts> = Object.fromEntries(
    Object.entries(texts)
      .filter(([, text]) => text !== '')
      .map(([key, text]) => [key, scope.text(text)]),
  );
  const { id, ariaLabel, dataTestId, labelText, placeholder, name, tagName, role, inputType } = given;
  const data = Object.entries(dataAttributes).map(([key, value]) => has(dataName(key), scope.text(value)));
  const within = [
    tagName === undefined ? [] : word(tagName),
    role === undefined ? [] : `role=${word(role)}[include-hidden]`,
    inputType === undefined
      ? []
      : `:is([type="${word(inputType)}" i]${inputType === 'text' ? ', input:not([type])' : ''})`,
  ].flat();
  const by = (value: string | undefined, ...spell: ((value: string) => string)[]): Strategy[] =>
    value ? [{ spellings: spell.map((one) => one(value)), within }] : [];
  const parsed = (selector: string | undefined, engine = ''): Strategy[] =>
    selector
      ? targetOf(engine + selector, scope).strategies.map((strategy) => ({ ...strategy, within }))
      : [];
  const exactly = (text: string): string => `${JSON.stringify(text.replace(/\s+/g, ' ').trim())}s`;
  const strategies = [
    ...by(id, (value) => has('id', value)),
    ...by(ariaLabel, (value) => has('aria-label', value)),
    ...by(dataTestId, (value) => has('data-testid', value)),
    ...by(data.join(''), (value) => value),
    ...parsed(cssSelector),
    ...parsed(xPath, xPath?.startsWith('xpath=') ? '' : 'xpath='),
    ...by(labelText, (value) => `internal:label=${exactly(value)}`),
    // The text of a narrowed element may stand in its children.
    ...by(
      // biome-ignore lint/performance/useDomNodeTextContent: a runbook's field, not the DOM's
      given.innerText,
      (value) => `internal:text=${exactly(value)}`,
      ...(within.length > 0 ? [(value: string) => `* >> internal:has-text=${exactly(value)}`] : []),
    ),
    ...by(placeholder, (value) => has('placeholder', value)),
    ...by(name, (value) => has('name', value)),
    ...(rect ? [atRect(rect, within)] : []),
  ];
  const [alone] = within;
  // Where `innerText: Save` finds nothing, `tagName: button` must not go on to find Cancel.
  if (strategies.length === 0 && alone && !Object.values(given).includes(''))
    strategies.push({ spellings: [alone], within });
  if (strategies.length === 0) throw new StepFailure('the selector is empty');
  return { name: JSON.stringify({ ...written, ...given }), strategies };
}

function has(attribute: string, value: string): string {
  return `[${attribute}="${inQuotes(value)}"]`;
}

function dataName(key: string): string {
  return word(`data-${key.replace(/^data-/, '').replace(/(?<=[a-z\d])[A-Z]/g, '-$&')}`);
}

function word(name: string): string {
  if (/^[\w-]+$/.test(name)) return name.toLowerCase();
  throw new StepFailure(`${JSON.stringify(name)} is not the name of a tag, role, type or attribute`);
}
