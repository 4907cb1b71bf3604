import { promisify } from 'node:util';
import mysql, { type FieldPacket, type QueryError } from 'mysql2';
import type { Json } from '../../core/json.ts';
import { numericCell, timestampCell } from './cells.ts';
import { isOutage, type ReadRequest, Refused, type Table } from './driver.ts';

const { Types } = mysql;
const NUMERIC = [Types.LONGLONG, Types.DECIMAL, Types.NEWDECIMAL];
const TIMES = [Types.DATETIME, Types.TIMESTAMP];
// A lock that is held, and MySQL's time limit. Their SQLSTATE says nothing.
const BUSY = [1205, 3024];
const FLOAT_DIGITS = 6;

export async function read({
  url,
  statement,
  params,
  limit,
  timeoutMs,
  signal,
}: ReadRequest): Promise<Table> {
  const connection = mysql.createConnection({
    uri: url,
    connectTimeout: timeoutMs,
    dateStrings: true,
    supportBigNumbers: true,
    bigNumberStrings: true,
    rowsAsArray: true,
    flags: ['-LOCAL_FILES'],
  });
  const lost = new Promise<never>((_, reject) => connection.on('error', reject));
  lost.catch(() => {});
  signal.addEventListener('abort', () => connection.destroy());
  const run = promisify((sql: string, done: (error: Error | null) => void) => connection.query(sql, done));
  // For the session, since a statement that commits by itself would leave a read-only transaction.
  await run('set session transaction read only');
  await run(`set time_zone = '+00:00', sql_select_limit = ${limit}`);
  // MySQL has the first, and MariaDB the second.
  await run(`set max_execution_time = ${timeoutMs}`).catch(() =>
    run(`set max_statement_time = ${timeoutMs / 1000}`),
  );
  // As text, since beside a number MySQL reads a text column as numbers too, and finds 'abc' = 0.
  const values = statement.names.map((name) => {
    const value = params[name] ?? null;
    return typeof value === 'number' ? String(value) : value;
  });
  const table = new Promise<Table>((resolve, reject) => {
    let fields: FieldPacket[] = [];
    const rows: Json[][] = [];
    const finish = (): void => resolve({ columns: fields.map(({ name }) => name), rows });
    connection
      .execute(statement.pieces.join('?'), values)
      .on('fields', (described: FieldPacket[] = []) => {
        fields = described;
      })
      .on('result', (row: unknown) => {
        if (Array.isArray(row) && rows.length < limit)
          rows.push(row.map((value, i) => cellOf(value, fields[i]?.columnType ?? -1)));
        if (rows.length === limit) finish();
      })
      .on('error', (error: QueryError) => reject(isRefusal(error) ? new Refused(error.message) : error))
      .on('end', finish);
  });
  return Promise.race([table, lost]);
}

function isRefusal({ fatal, sqlState, errno }: QueryError): boolean {
  return !fatal && !!sqlState && !isOutage(sqlState) && !BUSY.includes(errno ?? 0);
}

function cellOf(value: unknown, type: number): Json {
  if (value === null) return null;
  if (Buffer.isBuffer(value))
    return type === Types.BIT
      ? numericCell(String(BigInt(`0x${value.toString('hex')}`)))
      : value.toString('hex');
  if (NUMERIC.includes(type)) return numericCell(String(value));
  if (type === Types.FLOAT) return Number(Number(value).toPrecision(FLOAT_DIGITS));
  return TIMES.includes(type) ? timestampCell(String(value)) : (value as Json);
}
