const { execFile } = globalThis.process.getBuiltinModule("node:child_process");
const path = globalThis.process.getBuiltinModule("node:path");
const { promisify } = globalThis.process.getBuiltinModule("node:util");
import { W as Unavailable } from "./core-basics.js";
import { Ft as MEBIBYTE, K as killAtExit } from "./core.js";
import { Ut as Refused } from "./drivers.js";
// src/drivers/db/sqlite.ts
const REFUSALS = [
	1,
	8,
	18,
	20,
	25
];
const READER = `
const { file, sql, values, limit, timeout } = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
const bound = (value) => (typeof value === 'boolean' || Number.isSafeInteger(value) ? BigInt(value) : value);
const cell = (value) => {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  return value instanceof Uint8Array ? Buffer.from(value).toString('hex') : value;
};
try {
  const database = new (require('node:sqlite').DatabaseSync)(file, { readOnly: true, timeout });
  const statement = database.prepare(sql);
  statement.setReadBigInts(true);
  statement.setReturnArrays(true);
  const rows = [];
  for (const row of statement.iterate(...values.map(bound))) if (rows.push(row.map(cell)) === limit) break;
  console.log(JSON.stringify({ columns: statement.columns().map(({ name }) => name), rows }));
} catch ({ message, errcode }) {
  console.log(JSON.stringify({ message, errcode }));
}`;
async function read(query) {
	const { url, folder, statement, params, limit, timeoutMs, signal } = query;
	const { node } = process.versions;
	const [major = 0, minor = 0] = node.split(".").map(Number);
	if (major < 24 && !(major === 22 && minor >= 16)) throw new Unavailable(`SQLite needs Node 22.16 or 24 and later, and this is Node ${node}`, { retry: false });
	const args = [
		"--no-warnings",
		"--input-type=commonjs",
		"-e",
		READER
	];
	const running = promisify(execFile)(process.execPath, args, {
		env: {},
		signal,
		maxBuffer: 64 * MEBIBYTE
	});
	if (running.child.pid) running.child.once("exit", killAtExit(running.child.pid));
	const input = JSON.stringify({
		file: path.resolve(folder, url.replace(/^sqlite:(\/\/)?/i, "")),
		sql: statement.pieces.join("?"),
		values: statement.names.map((name) => params[name]),
		limit,
		timeout: timeoutMs
	});
	running.child.stdin?.on("error", () => {}).end(input);
	const { columns, rows, message, errcode } = JSON.parse((await running).stdout);
	if (columns) return {
		columns,
		rows
	};
	throw REFUSALS.includes(errcode) ? new Refused(message) : new Error(message);
}
export { read };
