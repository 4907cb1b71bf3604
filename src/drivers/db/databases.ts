import { untilAborted } from '../../core/deadline.ts';
import { messageOf, StepFailure, Unavailable } from '../../core/errors.ts';
import type { JsonObject } from '../../core/json.ts';
import type { Scope } from '../../core/template/scope.ts';
import { code, count, typeName } from '../../core/wording.ts';
import { type Engine, engineOf, renderAddress } from './address.ts';
import { type ApprovedQuery, type Catalogue, DEFAULT_MAX_ROWS, findQuery } from './config.ts';
import { type Parameter, type ReadRequest, Refused, type Table } from './driver.ts';
import { parseStatement } from './sql.ts';

const DRIVERS: Record<Engine, () => Promise<{ read(read: ReadRequest): Promise<Table> }>> = {
  postgres: () => import('./postgres.ts'),
  mysql: () => import('./mysql.ts'),
  sqlite: () => import('./sqlite.ts'),
};

/** Runs a config's approved queries. Each has its own connection, so that no session state passes between trials. */
export class Databases {
  private readonly catalogue: Catalogue;
  private readonly scope: Scope;
  private readonly folder: string;

  constructor(catalogue: Catalogue, scope: Scope, folder: string) {
    this.catalogue = catalogue;
    this.scope = scope;
    this.folder = folder;
  }

  approved(name: string): ApprovedQuery {
    const query = findQuery(this.catalogue, name);
    if (!query) throw new Refused(`${code(name)} is not an approved query`);
    return query;
  }

  async read(
    { database, connection, sql, maxRows = DEFAULT_MAX_ROWS }: ApprovedQuery,
    given: JsonObject,
    { timeoutMs, signal }: { timeoutMs: number; signal: AbortSignal },
  ): Promise<Table> {
    const subject = `the database ${code(database)}`;
    const url = renderAddress(connection.url, this.scope);
    const engine = engineOf(url);
    if (!engine) throw new Unavailable(`the url of ${subject} names no known engine`, { retry: false });
    const statement = parseStatement(sql, engine);
    if (statement.mistake) throw new Refused(statement.mistake);
    const params = parametersOf(statement.names, given);
    const driver = await DRIVERS[engine]();
    const expiry = AbortSignal.timeout(timeoutMs);
    const over = new AbortController();
    const { folder } = this;
    const table = await untilAborted(
      driver.read({ url, folder, statement, params, limit: maxRows + 1, timeoutMs, signal: over.signal }),
      AbortSignal.any([signal, expiry]),
    )
      .catch((error) => {
        signal.throwIfAborted();
        if (error instanceof Refused || error instanceof Unavailable) throw error;
        if (expiry.aborted)
          throw new Unavailable(`${subject} did not answer within ${timeoutMs} ms (timeoutMs)`);
        throw new Unavailable(`${subject} could not be read: ${messageOf(error)}`);
      })
      .finally(() => over.abort());
    if (table.rows.length > maxRows)
      throw new StepFailure(`the query gave more than ${count(maxRows, 'row')} (maxRows)`);
    return table;
  }
}

function parametersOf(names: string[], given: JsonObject): Record<string, Parameter> {
  const surplus = Object.keys(given).find((name) => !names.includes(name));
  if (surplus !== undefined) throw new Refused(`it has no parameter ${code(surplus)}`);
  return Object.fromEntries(
    names.map((name) => {
      const value = Object.hasOwn(given, name) ? given[name] : undefined;
      if (value === undefined) throw new Refused(`it needs the parameter ${code(name)}`);
      if (typeof value === 'object' && value !== null)
        throw new StepFailure(
          `the parameter ${code(name)} is ${typeName(value)}, and must be a single value`,
        );
      return [name, typeof value === 'bigint' ? String(value) : value];
    }),
  );
}
