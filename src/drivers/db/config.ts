import { fields, flag, integer, list, optional, type Static, text } from '../../core/schema/fields.ts';

export const DEFAULT_MAX_ROWS = 1000;

export const DatabaseConfig = fields(
  {
    url: text('postgres://…, mysql://… or sqlite:PATH.'),
    allowHostedRunner: optional(
      flag("Lets it be queried from GitHub's own runners, as a service container may be."),
    ),
  },
  { description: 'A database that approved queries read.' },
);
export type DatabaseConfig = Static<typeof DatabaseConfig>;

export const sensitiveColumns = optional(
  list(text('A column.'), 'Columns whose values are masked in all output.', { minItems: 0 }),
);

export const QueryConfig = fields(
  {
    description: optional(text('For readers.')),
    database: optional(text('A name from `databases`. Default: the only one.')),
    sql: text('One statement that reads, with `:name` for each parameter.'),
    maxRows: optional(integer('More rows than this fail the step. Default: 1000.', 1, 100_000)),
    sensitiveColumns,
  },
  { description: 'A query that DB_QUERY may run.' },
);
export type QueryConfig = Static<typeof QueryConfig>;

export interface Catalogue {
  databases?: Record<string, DatabaseConfig>;
  queries?: Record<string, QueryConfig>;
}

export interface ApprovedQuery extends QueryConfig {
  database: string;
  connection: DatabaseConfig;
}

/** Undefined where the query, or its database, is not declared. */
export function findQuery(
  { databases = {}, queries = {} }: Catalogue,
  name: string,
): ApprovedQuery | undefined {
  const query = Object.hasOwn(queries, name) ? queries[name] : undefined;
  const names = Object.keys(databases);
  const database = query?.database ?? (names.length === 1 ? names[0] : undefined);
  const connection = database && names.includes(database) ? databases[database] : undefined;
  return query && database && connection ? { ...query, database, connection } : undefined;
}
