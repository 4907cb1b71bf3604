import { InvalidInput } from '../../core/diagnostics.ts';
import { StepFailure } from '../../core/errors.ts';
import { isObject, type Json, type JsonObject, valueAt } from '../../core/json.ts';
import type { Schema } from '../../core/schema/fields.ts';
import { normalise, schemaDiagnostics } from '../../core/schema/validate.ts';
import type { Place } from '../../core/source/place.ts';
import { Scope } from '../../core/template/scope.ts';
import { hasPlaceholder, isSoleTemplate } from '../../core/template/syntax.ts';
import { didYouMean, typeName } from '../../core/wording.ts';
import { ENGINES, engineOf, renderAddress } from '../../drivers/db/address.ts';
import { type ApprovedQuery, findQuery } from '../../drivers/db/config.ts';
import { parseStatement, type Statement } from '../../drivers/db/sql.ts';
import { QueryValue, queryValueOf } from '../../steps/data/query.ts';
import type { Config, Step, Variant, Written } from '../model.ts';

/** Checks the config's `databases` and `queries`. */
export function checkCatalogue(config: Config, place: Place): void {
  const { databases = {}, queries = {} } = config.fields;
  for (const [name, { url }] of Object.entries(databases)) {
    // Rendering it masks its password. A variable may yet be replaced by --var, so it proves nothing.
    const address = addressOf(url, config);
    if (address !== undefined && !url.includes('{{') && !engineOf(address))
      place
        .at('databases', name, 'url')
        .problem('this is not the URL of a database', 'start it with postgres://, mysql:// or sqlite:');
  }
  const names = Object.keys(databases);
  for (const [name, { database, sql }] of Object.entries(queries)) {
    const query = findQuery(config.fields, name);
    const at = place.at('queries', name);
    const fix = names.length > 0 ? didYouMean(database ?? '', names) : 'declare it under `databases`';
    if (!query)
      at.at('database').problem(database ? `unknown database ${database}` : 'missing key database', fix);
    else if (/\{\{\s*[A-Za-z_]|\$\{SECRET:/.test(sql) && hasPlaceholder(sql))
      at.at('sql').problem(
        'SQL cannot hold templates or secrets',
        'write :name, and pass the value in `params`',
      );
    else {
      const errors = readingsOf(query, config).map(({ mistake }) => mistake);
      if (errors.every(Boolean)) at.at('sql').problem(`this query cannot run: ${errors[0]}`);
    }
  }
}

/** Checks a case's DB_QUERY steps against the config, and gives the URLs that they need. */
export function checkQueries(steps: Step[], config: Config): Written<Json>[] {
  return steps.filter(isQuery).flatMap((step) => {
    const value = readValue(step);
    const query = queryOf(step, config);
    if (!query || !config.place) return [];
    if (value) checkParams(step, value.params ?? {}, readingsOf(query, config));
    return [{ fields: query.connection.url, place: config.place.at('databases', query.database, 'url') }];
  });
}

/** Throws where a run on one of GitHub's own machines would query a database that does not allow that. */
export function refuseHostedRunner({ variants, config }: { variants: Variant[]; config: Config }): void {
  if (process.env.RUNNER_ENVIRONMENT !== 'github-hosted') return;
  const steps = [...new Set(variants.map((variant) => variant.steps))].flat().filter(isQuery);
  const problems = steps.flatMap(({ fields, place }) => {
    const query = findQuery(config.fields, String(fields.target));
    if (!query || query.connection.allowHostedRunner) return [];
    return {
      message: `the database ${query.database} may not be queried from a GitHub-hosted runner`,
      fix: 'use a self-hosted runner or, for a throwaway database, give it allowHostedRunner: true',
      position: place.at('target').position(),
    };
  });
  if (problems.length > 0) throw new InvalidInput(problems);
}

function isQuery({ declaration }: Step): boolean {
  return declaration.query !== undefined;
}

function queryOf({ fields, place }: Step, config: Config): ApprovedQuery | undefined {
  const target = String(fields.target);
  const names = Object.keys(config.fields.queries ?? {});
  if (config.broken || names.includes(target)) return findQuery(config.fields, target);
  const approve = 'approve the query under `queries` in passk.yaml, and write its name here';
  const at = place.at('target');
  if (/^\s*(select|with|insert|update|delete|drop|create|alter|call)\s/i.test(target))
    return at.problem('DB_QUERY takes the name of a query, not SQL', approve);
  if (hasPlaceholder(target)) return at.problem('the name of a query cannot be a template', 'write the name');
  return at.problem(`unknown query ${target}`, names.length > 0 ? didYouMean(target, names) : approve);
}

/** JSON text is replaced by its mapping, so that templates are filled in after it is parsed. */
function readValue({ fields, place }: Step): JsonObject | undefined {
  const at = place.at('value');
  let value = queryValueOf(fields.value);
  if (!value)
    return at.problem(
      'value must be a mapping, or the JSON text of one',
      'in JSON text, put each "{{name}}" in quotes',
    );
  if (typeof fields.value === 'string') {
    const parsed = normalise(value, QueryValue as Schema, () => undefined) as JsonObject;
    const errors = schemaDiagnostics(parsed, QueryValue).filter(
      ({ keys, inKey }) => inKey || !isSoleTemplate(valueAt(parsed, keys)),
    );
    for (const { message, fix } of errors) at.problem(message, fix);
    if (errors.length > 0) return undefined;
    fields.value = value = parsed;
  }
  for (const key of ['expect', 'columns']) {
    if ([value[key]].flat().some((item) => isObject(item) && Object.keys(item).length === 0))
      at.at(key).problem(`${key} must not be empty`, 'name a column');
  }
  return value;
}

function checkParams({ fields, place }: Step, params: Json, readings: Statement[]): void {
  if (!isObject(params)) return;
  const at = place.at('value', 'params');
  const possible = [...new Set(readings.flatMap(({ names }) => names))];
  for (const [name, value] of Object.entries(params)) {
    if (!possible.includes(name))
      at.at(name).problem(`${fields.target} has no parameter ${name}`, didYouMean(name, possible), 'key');
    else if (typeof value === 'object' && value !== null)
      at.at(name).problem(`a parameter must be a single value, not ${typeName(value)}`);
  }
  for (const name of possible) {
    if (!Object.hasOwn(params, name) && readings.every(({ names }) => names.includes(name)))
      at.problem(`${fields.target} needs the parameter ${name}`, `add value: { params: { ${name}: … } }`);
  }
}

/** The query as its engine reads it or, while its URL is not known, as each engine would. */
function readingsOf({ connection: { url }, sql }: ApprovedQuery, config: Config): Statement[] {
  const engine = engineOf(url.includes('{{') ? url : (addressOf(url, config) ?? url));
  return (engine ? [engine] : ENGINES).map((each) => parseStatement(sql, each));
}

function addressOf(url: string, { fields }: Config): string | undefined {
  try {
    return renderAddress(url, new Scope([], new Map(Object.entries(fields.variables ?? {}))));
  } catch (error) {
    if (error instanceof StepFailure) return undefined;
    throw error;
  }
}
