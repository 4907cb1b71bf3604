import { i as __toESM } from "./rolldown-runtime.js";
const { promisify } = globalThis.process.getBuiltinModule("node:util");
import { t as require_mysql2 } from "./vendor/mysql2.js";
import { Ut as Refused, Wt as isOutage, b as timestampCell, v as numericCell } from "./drivers.js";
// src/drivers/db/mysql.ts
var import_mysql2 = /* @__PURE__ */ __toESM(require_mysql2(), 1);
const { Types } = import_mysql2.default;
const NUMERIC = [
	Types.LONGLONG,
	Types.DECIMAL,
	Types.NEWDECIMAL
];
const TIMES = [Types.DATETIME, Types.TIMESTAMP];
const BUSY = [1205, 3024];
const FLOAT_DIGITS = 6;
async function read({ url, statement, params, limit, timeoutMs, signal }) {
	const connection = import_mysql2.default.createConnection({
		uri: url,
		connectTimeout: timeoutMs,
		dateStrings: true,
		supportBigNumbers: true,
		bigNumberStrings: true,
		rowsAsArray: true,
		flags: ["-LOCAL_FILES"]
	});
	const lost = new Promise((_, reject) => connection.on("error", reject));
	lost.catch(() => {});
	signal.addEventListener("abort", () => connection.destroy());
	const run = promisify((sql, done) => connection.query(sql, done));
	await run("set session transaction read only");
	await run(`set time_zone = '+00:00', sql_select_limit = ${limit}`);
	await run(`set max_execution_time = ${timeoutMs}`).catch(() => run(`set max_statement_time = ${timeoutMs / 1e3}`));
	const values = statement.names.map((name) => {
		const value = params[name] ?? null;
		return typeof value === "number" ? String(value) : value;
	});
	const table = new Promise((resolve, reject) => {
		let fields = [];
		const rows = [];
		const finish = () => resolve({
			columns: fields.map(({ name }) => name),
			rows
		});
		connection.execute(statement.pieces.join("?"), values).on("fields", (described = []) => {
			fields = described;
		}).on("result", (row) => {
			if (Array.isArray(row) && rows.length < limit) rows.push(row.map((value, i) => cellOf(value, fields[i]?.columnType ?? -1)));
			if (rows.length === limit) finish();
		}).on("error", (error) => reject(isRefusal(error) ? new Refused(error.message) : error)).on("end", finish);
	});
	return Promise.race([table, lost]);
}
function isRefusal({ fatal, sqlState, errno }) {
	return !fatal && !!sqlState && !isOutage(sqlState) && !BUSY.includes(errno ?? 0);
}
function cellOf(value, type) {
	if (value === null) return null;
	if (Buffer.isBuffer(value)) return type === Types.BIT ? numericCell(String(BigInt(`0x${value.toString("hex")}`))) : value.toString("hex");
	if (NUMERIC.includes(type)) return numericCell(String(value));
	if (type === Types.FLOAT) return Number(Number(value).toPrecision(FLOAT_DIGITS));
	return TIMES.includes(type) ? timestampCell(String(value)) : value;
}
export { read };
