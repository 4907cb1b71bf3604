import pg from 'pg';
import { type Json, parseJson } from '../../core/json.ts';
import { numericCell, timestampCell } from './cells.ts';
import { isOutage, type ReadRequest, Refused, type Table } from './driver.ts';

const { builtins: oid } = pg.types;
const CELLS: [number[], (text: string) => Json][] = [
  [[oid.BOOL], (text) => text === 't'],
  [[oid.INT2, oid.INT4, oid.INT8, oid.NUMERIC], numericCell],
  [[oid.FLOAT4, oid.FLOAT8], (text) => (Number.isFinite(Number(text)) ? Number(text) : text)],
  [[oid.TIMESTAMP, oid.TIMESTAMPTZ], timestampCell],
  [[oid.JSON, oid.JSONB], (text) => parseJson(text) ?? (text === 'null' ? null : text)],
  [[oid.BYTEA], (text) => text.slice(2)],
  [[oid.BPCHAR], (text) => text.replace(/ +$/, '')],
];

export async function read({
  url,
  statement,
  params,
  limit,
  timeoutMs,
  signal,
}: ReadRequest): Promise<Table> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: timeoutMs,
    types: { getTypeParser: (type: number) => CELLS.find(([types]) => types.includes(type))?.[1] ?? String },
  });
  // A lost connection also rejects the query under way.
  client.on('error', () => {});
  signal.addEventListener('abort', () => void client.end().catch(() => {}));
  await client.connect();
  await client.query(`begin read only; set local statement_timeout = ${timeoutMs};
    set local timezone = 'UTC'; set local datestyle = 'ISO'; set local bytea_output = 'hex'`);
  const names = [...new Set(statement.names)];
  const sql = statement.pieces.reduce(
    (text, piece, i) => `${text}$${names.indexOf(statement.names[i - 1] ?? '') + 1}${piece}`,
  );
  try {
    // The extended protocol takes one statement, and a cursor only one that reads.
    const declare = {
      text: `declare passk no scroll cursor for ${sql}`,
      values: names.map((name) => params[name]),
      queryMode: 'extended',
    };
    await client.query(declare);
    const { fields, rows } = await client.query({ text: `fetch ${limit} from passk`, rowMode: 'array' });
    return { columns: fields.map(({ name }) => name), rows };
  } catch (error) {
    throw error instanceof pg.DatabaseError && !isOutage(error.code ?? '')
      ? new Refused(error.message)
      : error;
  }
}
