import { StepFailure } from '../../core/errors.ts';
import { childOf, isObject, type Json, type JsonObject, parseJson } from '../../core/json.ts';
import { anyMapping, either, fields, mapOf, milliseconds, optional, text } from '../../core/schema/fields.ts';
import { formatKeys } from '../../core/template/path.ts';
import { code } from '../../core/wording.ts';
import { sensitiveColumns } from '../../drivers/db/config.ts';
import { Refused, type Table } from '../../drivers/db/driver.ts';
import { defineStep } from '../define.ts';
import { checkCaptureNames } from './capture.ts';
import { readUntil, retryField } from './retry.ts';
import { Rows, rowChecks } from './rows.ts';

export const QueryValue = fields({
  params: optional(anyMapping("A value for each of the query's `:name` parameters.", { deferred: true })),
  ...rowChecks,
  sensitiveColumns,
  capture: optional(mapOf(text('A column.'), 'Variables to set from the first row.')),
});

/** A step's `value`, in either of its forms. Undefined where it is no mapping. */
export function queryValueOf(value: unknown = {}): JsonObject | undefined {
  const parsed = typeof value === 'string' ? parseJson(value) : value;
  return isObject(parsed) ? parsed : undefined;
}

function checksRows(value: unknown): boolean {
  return Object.keys(rowChecks).some((key) => childOf(queryValueOf(value), key) !== undefined);
}

export const dbQuery = defineStep({
  name: 'DB_QUERY',
  summary: 'Runs an approved, read-only query by its name, and checks the rows.',
  phase: 'act',
  decidesRecovery: true,
  writes: () => false,
  query: ({ target }) => target,
  fields: fields({
    target: text('A name from `queries` in the config.'),
    value: optional(
      either(text('JSON.'), QueryValue, 'The parameters and checks, as a mapping or as JSON text.'),
    ),
    timeoutMs: optional(milliseconds('How long the database may take. Default: stepTimeoutMs.')),
    ...retryField,
  }),
  needs: () => ['database'],
  asserts: ({ value }) => checksRows(value),
  actsOn({ target, value, retryForMs }) {
    // The checks decide which reading is kept.
    if (retryForMs) return { target, value, retryForMs };
    const { params, capture, sensitiveColumns } = queryValueOf(value) ?? {};
    return { target, params, capture, sensitiveColumns };
  },
  validate: ({ value }, load) => checkCaptureNames(queryValueOf(value)?.capture, ['value', 'capture'], load),
  async act({ target, value = {}, timeoutMs, retryForMs }, trial, site) {
    const { browser, databases, scope, settings, signal, transcript } = trial;
    // The loader has read JSON text already, so that no substituted value is parsed as JSON.
    if (typeof value === 'string') throw new StepFailure('`value` must be a mapping');
    const mistake = (message: string): never => {
      site.mistake(message);
      throw new StepFailure(message);
    };
    const query = databases.approved(target);
    const params = scope.render(value.params ?? {});
    if (!isObject(params)) return mistake('`params` must be a mapping');
    const read = (): Promise<Table> =>
      databases
        .read(query, params, { timeoutMs: timeoutMs ?? settings.stepTimeoutMs, signal })
        .catch((error) => {
          if (!(error instanceof Refused)) throw error;
          const isSensitive = query.sensitiveColumns?.length || value.sensitiveColumns?.length;
          // A database quotes the value that it could not convert.
          const why = isSensitive ? error.message.replace(/(["']).*\1/s, '$1***$1') : error.message;
          return mistake(`${code(target)} was refused: ${why}`);
        });
    const sensitive = [...(query.sensitiveColumns ?? []), ...(value.sensitiveColumns ?? [])];
    const table = await readUntil(retryForMs, signal, read, (seen) => {
      const lacksRow = value.capture !== undefined && seen.rows.length === 0;
      return !lacksRow && [...new Rows(target, seen, sensitive).mismatches(value)].length === 0;
    });
    if (sensitive.length > 0) browser.disableScreenshots();
    const rows = new Rows(target, table, sensitive);
    rows.registerSecrets();
    // Before any value is shown: a misspelt name would leave the real column unmasked.
    for (const column of sensitive) {
      const lack = rows.lacks(column);
      if (lack) mistake(`sensitiveColumns: ${lack}`);
    }
    transcript.add('rows', {
      data: { ...table, sensitive },
      private: sensitive.length > 0 || !checksRows(value),
    });
    for (const [name, column] of Object.entries(value.capture ?? {})) {
      const cell: Json | undefined = rows.cell(0, column);
      const why = rows.lacks(column) ?? `${code(target)} gave no row`;
      if (cell === undefined || rows.lacks(column))
        throw new StepFailure(`${code(name)} cannot be captured: ${why}`, { at: ['value', 'capture', name] });
      scope.set(name, cell);
    }
  },
  *check({ target, value = {} }, trial) {
    const table = checksRows(value) && trial.observed('rows');
    if (!table || typeof value === 'string') return;
    const written = value.params ?? {};
    const params = trial.scope.render(written) as JsonObject;
    // Any query finds nothing for an id that an earlier step failed to find.
    const unfilled = Object.keys(params).find(
      (name) => (params[name] ?? '') === '' && params[name] !== written[name],
    );
    if (unfilled && value.expectRowCount === 0 && table.rows.length === 0) {
      const message = `the parameter ${code(unfilled)} is empty, so it proves nothing that ${code(target)} gave no row`;
      yield { message, at: ['value', 'params', unfilled] };
    }
    const rows = new Rows(target, table, table.sensitive);
    for (const [at, message] of rows.mismatches(value))
      yield { message, at: ['value', ...at], like: formatKeys(at), evidence: rows.evidence() };
  },
});
