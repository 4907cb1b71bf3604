import type { TSchema } from 'typebox';
import { isObject, type Json, type JsonObject, type Key, mapValues } from '../../core/json.ts';
import { either, fields, flag, mapOf, milliseconds, optional, text } from '../../core/schema/fields.ts';
import { check } from '../../core/source/check.ts';
import type { Place } from '../../core/source/place.ts';
import { didYouMean } from '../../core/wording.ts';
import { CaseFields, descriptive } from '../format.ts';
import { readVariables } from './variables.ts';

export const ownFields = {
  title: optional(text('The name of the case.')),
  settings: optional(
    fields({
      baseUrl: optional(text('Where relative URLs start.', { holds: 'url' })),
      defaultTimeout: optional(milliseconds('The longest that a step may take, in milliseconds.')),
      pauseBetweenSteps: optional(milliseconds('In milliseconds.', 0)),
      stopOnError: optional(flag('With false, the trial goes on after a failed step, and still fails.')),
    }),
  ),
  metadata: descriptive,
  dataSource: optional(
    either(
      text('A CSV, JSON, JSON Lines or YAML file.'),
      fields({
        path: optional(text('A CSV, JSON, JSON Lines or YAML file.')),
        mapping: optional(mapOf(text('A column.'), 'The column that fills each variable.')),
      }),
      'A dataset: its file, or `path` and `mapping`.',
    ),
  ),
  naturalLanguageSummary: descriptive,
  notes: descriptive,
};

/** A case's own keys may stand beside these, and are checked once the runbook has become a case. */
const RunbookFields = fields(
  { ...mapValues<TSchema, TSchema>(CaseFields.properties, () => descriptive), ...ownFields },
  { exactlyOneOf: ['title', 'name'] },
);

/** A runbook's settings that apply to all its steps. */
export interface RunbookOptions {
  /** Opened before the first step. */
  start?: Place;
  pause?: Place;
  goesOn?: boolean;
}

export function isRunbook({ value }: Place): boolean {
  return isObject(value) && Object.keys(ownFields).some((key) => Object.hasOwn(value, key));
}

/** The runbook as a case, whose places still lead to what was written. There is no place if it has errors. */
export async function readRunbook(written: Place): Promise<{ place?: Place; options: RunbookOptions }> {
  const before = written.problems.length;
  const { values, rules } = await readVariables(written.at('variables'));
  const runbook = await check(written, RunbookFields);
  if (!runbook) return { options: {} };
  const { title, settings = {}, metadata, dataSource, naturalLanguageSummary, notes, ...rest } = runbook;
  const data = typeof dataSource === 'string' ? { path: dataSource, mapping: {} } : dataSource;
  const { context, ...value } = rest as JsonObject;
  const origins: Record<string, Key[]> = {};
  const move = (key: string, moved: Json | undefined, ...from: Key[]): void => {
    if (moved === undefined) return;
    if (key in value)
      written.at(key).problem(`${key} and ${from.join('.')} say the same thing`, 'keep one', 'key');
    value[key] = moved;
    origins[key] = from;
  };
  move('name', title, 'title');
  move('baseUrl', settings.baseUrl, 'settings', 'baseUrl');
  move('stepTimeoutMs', settings.defaultTimeout, 'settings', 'defaultTimeout');
  move('dataset', data?.path, 'dataSource', 'path');
  if (data && !value.dataset) written.at('dataSource').problem('dataSource names no file', 'add path: FILE');
  // As text it describes the runbook; as a mapping it is the agent's.
  if (isObject(context)) value.context = context;
  value.variables = values;
  for (const key of Object.keys(isObject(metadata) ? metadata : {})) {
    if (key !== 'startUrl' && /^start[-_ ]?url$/i.test(key))
      written.at('metadata', key).problem(`unknown key ${key}`, didYouMean(key, ['startUrl']), 'key');
  }
  const start = written.at('metadata', 'startUrl');
  const place = written.translated(value, origins, { rules, columns: data?.mapping });
  return {
    place: written.problems.length === before ? place : undefined,
    options: {
      start: start.value ? start : undefined,
      pause: settings.pauseBetweenSteps ? written.at('settings', 'pauseBetweenSteps') : undefined,
      goesOn: settings.stopOnError === false,
    },
  };
}
