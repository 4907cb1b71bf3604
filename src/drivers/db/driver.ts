import { StepFailure } from '../../core/errors.ts';
import type { Json } from '../../core/json.ts';
import type { Statement } from './sql.ts';

export type Parameter = string | number | boolean | null;

export interface ReadRequest {
  url: string;
  /** Where a relative file name starts. */
  folder: string;
  statement: Statement;
  params: Record<string, Parameter>;
  /** Rows past this many are not fetched. */
  limit: number;
  timeoutMs: number;
  /** Aborts when the read has ended, for any reason. The driver then closes its connection. */
  signal: AbortSignal;
}

export interface Table {
  columns: string[];
  rows: Json[][];
}

/** The database is up, and would not run the query. Whatever else a driver throws is an outage. */
export class Refused extends StepFailure {}

/** By the class of an SQLSTATE: connection, login, no such database, deadlock, resources, shutdown, internal. */
export function isOutage(sqlState: string): boolean {
  return /^(08|28|3D|40|53|55|57|58|70|XX)/.test(sqlState);
}
