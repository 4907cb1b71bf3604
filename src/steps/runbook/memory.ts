import type { TString } from 'typebox';
import { sum } from '../../core/collections.ts';
import { StepFailure } from '../../core/errors.ts';
import { asText, canonical, childOf, type Json, parseJson } from '../../core/json.ts';
import { anyMapping, anyText, choice, either, fields, optional, text } from '../../core/schema/fields.ts';
import { parsePath, readPath } from '../../core/template/path.ts';
import { CONVERSIONS } from '../../core/template/scope.ts';
import { placeholdersIn } from '../../core/template/syntax.ts';
import { code, nearest, show } from '../../core/wording.ts';
import type { TrialContext } from '../context.ts';
import { defineStep } from '../define.ts';
import { checkVariableName } from '../web/fields.ts';

const MAX_ITEMS = 100_000;
const OPERATIONS = ['sum', 'count', 'avg', 'min', 'max', 'concat', 'unique_count'] as const;

export function VariableName(description: string): TString {
  return text(description, { deferred: true });
}

/** `total` and `{{total}}` mean the same where a variable is asked for. */
export function valueNamed(source: string, { scope }: TrialContext): Json {
  if (placeholdersIn(source).length > 0) return scope.render(source);
  if (/^\s*[[{]/.test(source)) return source;
  const value = scope.get(source.trim());
  if (value === undefined) throw new StepFailure(`the variable ${code(source)} is not defined`);
  return value;
}

export function collectionOf(name: string, { collections }: TrialContext): Json[] {
  const items = collections.get(name);
  if (items) return items;
  const guess = nearest(name, [...collections.keys()]);
  throw new StepFailure(
    `nothing was appended to the collection ${code(name)}${guess ? `; did you mean ${code(guess)}?` : ''}`,
  );
}

export const append = defineStep({
  name: 'MEMORY_APPEND',
  summary: 'Adds a value, or each item of a list, to a collection of the trial.',
  phase: 'act',
  writes: () => false,
  fields: fields({
    collection: text('The collection.'),
    source: either(
      text('A variable.', { deferred: true }),
      anyMapping('A record.'),
      'A variable, a template, or a record of templates.',
    ),
  }),
  act({ collection, source }, trial) {
    const value = typeof source === 'string' ? valueNamed(source, trial) : trial.scope.render(source);
    const parsed = typeof value === 'string' && /^\s*[[{]/.test(value) ? (parseJson(value) ?? value) : value;
    const items = trial.collections.get(collection) ?? [];
    const added = Array.isArray(parsed) ? parsed : [parsed];
    if (items.length + added.length > MAX_ITEMS)
      throw new StepFailure(`a collection may hold at most ${MAX_ITEMS} items`);
    for (const item of added) items.push(item);
    trial.collections.set(collection, items);
  },
});

export const aggregate = defineStep({
  name: 'MEMORY_AGGREGATE',
  summary: 'Folds a collection into one variable.',
  phase: 'act',
  writes: () => false,
  fields: fields({
    collection: text('The collection.'),
    field: optional(text('The field of each item. Default: the item itself.')),
    operation: choice(OPERATIONS, 'How the values are folded.'),
    outputVariable: VariableName('The variable that gets the result.'),
    separator: optional(anyText('What concat puts between values. Default: a comma and a space.')),
  }),
  validate: ({ outputVariable }, load) => checkVariableName(outputVariable, 'outputVariable', load),
  act({ collection, field, operation, outputVariable, separator = ', ' }, trial) {
    const values = collectionOf(collection, trial).map((item) => {
      const value = field === undefined ? item : (childOf(item, field) ?? readPath(item, parsePath(field)));
      if (value !== undefined) return value;
      throw new StepFailure(`the item ${show(item)} has no field ${code(field ?? '')}`, { at: ['field'] });
    });
    trial.scope.set(outputVariable, fold(values, operation, separator));
  },
});

function fold(values: Json[], operation: (typeof OPERATIONS)[number], separator: string): Json {
  if (operation === 'count') return values.length;
  if (operation === 'unique_count') return new Set(values.map(identityOf)).size;
  if (operation === 'concat') return values.map(asText).join(separator);
  const numbers = values.map(amountOf);
  if (operation !== 'sum' && numbers.length === 0)
    throw new StepFailure(`an empty collection has no ${operation}`);
  if (operation === 'min' || operation === 'max') return numbers.reduce((a, b) => Math[operation](a, b));
  const result = sum(numbers, (number) => number) / (operation === 'avg' ? numbers.length : 1);
  // So that 0.1 and 0.2 make 0.3.
  return Number.isInteger(result) ? result : Number(result.toPrecision(13));
}

/** A page gives as text what an API gives as a number. */
function identityOf(value: Json): string {
  return (typeof value === 'string' ? value : canonical(value)).normalize();
}

/** Reads a price as a page shows it. `1,234` means two things, by country, so it is refused. */
function amountOf(value: Json): number {
  const bare = asText(value)
    .replace(/\p{Sc}/u, '')
    .trim()
    .replace('−', '-');
  const isGrouped = /^-?\d{1,3}((,\d{3})+\.\d+|(,\d{3}){2,})$/.test(bare);
  const number = CONVERSIONS.number?.(isGrouped ? bare.replaceAll(',', '') : bare);
  if (typeof number === 'number') return number;
  throw new StepFailure(`${show(value)} is not a plain number; capture it in the form 1234.5`);
}
