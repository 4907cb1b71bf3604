import type { TObject, TProperties } from 'typebox';
import { childOf, type Json, type JsonObject, type Key } from '../../core/json.ts';
import { anyText, anyValue, choice, fields, optional, type Static, text } from '../../core/schema/fields.ts';
import { check } from '../../core/source/check.ts';
import type { Place } from '../../core/source/place.ts';
import { aggregate, append } from '../../steps/runbook/memory.ts';

/** A passk step: its name, the action's key for each of its fields, and any fixed fields. */
type Translation = [action: string, from: Record<string, string>, added?: JsonObject];

interface Action {
  schema: TObject;
  translate(written: JsonObject): Translation | undefined;
}

function action<Own extends TProperties>(
  own: Own,
  translate: (written: Static<TObject<Own>>) => Translation | undefined,
  atLeastOneOf?: string[],
): Action {
  // The format allows `selector` and `value` on any action, and recorders write them where they do nothing.
  const unused = optional(anyValue('Not used by this action.'));
  const schema = fields(
    { type: text('The action.'), selector: unused, value: unused, ...own },
    { atLeastOneOf },
  );
  return { schema, translate: translate as Action['translate'] };
}

/** Checked as the step's `target`. */
const selector = anyValue('The element.', { deferred: true });
const onElement = { target: 'selector' };
const memoryFields = { ...aggregate.fields.properties, ...append.fields.properties };
const memoryKeys = Object.keys(memoryFields);

export const ACTIONS: Record<string, Action> = {
  click: action({ selector }, () => ['CLICK', onElement]),
  input: action({ selector, value: anyText('The text.') }, () => [
    'ENTER_VALUE',
    { ...onElement, value: 'value' },
  ]),
  select: action(
    {
      selector,
      value: optional(anyText("The option's value.")),
      optionText: optional(text("The option's text.")),
    },
    ({ value }) => ['DROPDOWN', { ...onElement, value: value === undefined ? 'optionText' : 'value' }],
    ['value', 'optionText'],
  ),
  navigate: action({ url: text('Where to go.') }, () => ['LAUNCH', { target: 'url' }]),
  scroll: action({}, () => ['SCROLL', { ...onElement, value: 'value' }]),
  wait: action({ value: optional(text('Milliseconds, or a load state.')) }, ({ value = '' }) =>
    /^(load|domcontentloaded|networkidle)$/i.test(value)
      ? ['WAIT_FOR_LOAD_STATE', { value: 'value' }]
      : ['SETTLE', { ...onElement, durationMs: 'value' }],
  ),
  hover: action({ selector }, () => ['HOVER', onElement]),
  extract: action({ script: text('JavaScript for the page.') }, () => [
    'EXECUTE_SCRIPT',
    { script: 'script' },
    { variable: '__extracted' },
  ]),
  download: action(
    { downloadPath: optional(text('Where to save it.')), url: optional(text('Its URL.')) },
    () => ['DOWNLOAD', { ...onElement, url: 'url', path: 'downloadPath' }],
  ),
  export: action(
    {
      exportCollection: text('The collection.'),
      exportFormat: choice(['csv', 'json'], 'The kind of file: csv or json.'),
      exportPath: text('The file.'),
    },
    () => ['EXPORT', { collection: 'exportCollection', format: 'exportFormat', path: 'exportPath' }],
  ),
  memory: action(
    Object.fromEntries(memoryKeys.map((key) => [key, optional(anyValue('As in memoryOperations.'))])),
    (written) => {
      const given = Object.fromEntries(memoryKeys.filter((key) => key in written).map((key) => [key, key]));
      // With none of them, it only carries its step's memoryOperations.
      if (Object.keys(given).length === 0) return undefined;
      return ['operation' in given ? aggregate.name : append.name, given];
    },
  ),
  key: action({ keys: text('A key, such as Enter or Control+a.') }, () => [
    'PRESS_KEY',
    { ...onElement, value: 'keys' },
  ]),
};

const Kind = fields({ type: choice(Object.keys(ACTIONS), 'Which of the twelve actions this is.') });

/** The passk step for this action, or none if it does nothing. An undefined one had an error. */
export async function readAction(place: Place): Promise<(Place | undefined)[]> {
  const type = childOf(place.value, 'type');
  const kind = await check(place, Kind, { value: type === undefined ? {} : { type } });
  const known = kind && ACTIONS[kind.type];
  const written =
    known && ((await check(place, known.schema, { templated: true })) as JsonObject | undefined);
  if (!known || !written) return [undefined];
  const step = known.translate(written);
  if (!step) return [];
  const [name, from, added] = step;
  const given = Object.entries(from).filter(([, key]) => written[key] !== undefined);
  const own = given.map(([field, key]): [string, Json] => [field, written[key] ?? null]);
  const origins = given.map(([field, key]): [string, Key[]] => [field, [key]]);
  return [
    place.translated({ action: name, ...added, ...Object.fromEntries(own) }, Object.fromEntries(origins)),
  ];
}
