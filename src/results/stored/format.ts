// Stored files may come from a fork, so each is held to its schema.

import { Ajv } from 'ajv';
import { isConsistent, TrialRecord } from '../../transcript/record.ts';
import { StoredRecordings } from '../../transcript/recording.ts';
import { Ending } from '../ending.ts';
import { History } from '../history/history.ts';
import { Plan } from '../plan.ts';

const SCHEMAS = {
  plan: Plan,
  ending: Ending,
  history: History,
  recordings: StoredRecordings,
  trial: TrialRecord,
};
export type StoredKind = keyof typeof SCHEMAS;

const ajv = new Ajv({
  strict: false,
  // These would take most of the time to open a run, and the schemas are our own.
  validateSchema: false,
  code: { optimize: false },
  meta: false,
  ownProperties: true,
  discriminator: true,
  // Unknown keys would reach the results unchecked.
  removeAdditional: 'all',
  formats: { time: (value) => /^\d{4}-.*Z$/.test(value) && !Number.isNaN(Date.parse(value)) },
});

/** What is wrong with a stored value, if anything. Its unknown keys are taken out. */
export function mistakeIn(value: unknown, kind: StoredKind): string | undefined {
  const validate = ajv.compile(SCHEMAS[kind]);
  if (!validate(value)) return ajv.errorsText(validate.errors?.slice(0, 1), { dataVar: kind });
  const attempts = kind === 'trial' ? [value as TrialRecord, ...((value as TrialRecord).earlier ?? [])] : [];
  return attempts.every(isConsistent) ? undefined : 'its events do not match its messages and calls';
}
