import { t as esm_default } from "./vendor/pg.js";
import { O as parseJson } from "./core-basics.js";
import { Ut as Refused, Wt as isOutage, b as timestampCell, v as numericCell } from "./drivers.js";
// src/drivers/db/postgres.ts
const { builtins: oid } = esm_default.types;
const CELLS = [
	[[oid.BOOL], (text) => text === "t"],
	[[
		oid.INT2,
		oid.INT4,
		oid.INT8,
		oid.NUMERIC
	], numericCell],
	[[oid.FLOAT4, oid.FLOAT8], (text) => Number.isFinite(Number(text)) ? Number(text) : text],
	[[oid.TIMESTAMP, oid.TIMESTAMPTZ], timestampCell],
	[[oid.JSON, oid.JSONB], (text) => parseJson(text) ?? (text === "null" ? null : text)],
	[[oid.BYTEA], (text) => text.slice(2)],
	[[oid.BPCHAR], (text) => text.replace(/ +$/, "")]
];
async function read({ url, statement, params, limit, timeoutMs, signal }) {
	const client = new esm_default.Client({
		connectionString: url,
		connectionTimeoutMillis: timeoutMs,
		types: { getTypeParser: (type) => CELLS.find(([types]) => types.includes(type))?.[1] ?? String }
	});
	client.on("error", () => {});
	signal.addEventListener("abort", () => void client.end().catch(() => {}));
	await client.connect();
	await client.query(`begin read only; set local statement_timeout = ${timeoutMs};
    set local timezone = 'UTC'; set local datestyle = 'ISO'; set local bytea_output = 'hex'`);
	const names = [...new Set(statement.names)];
	const sql = statement.pieces.reduce((text, piece, i) => `${text}$${names.indexOf(statement.names[i - 1] ?? "") + 1}${piece}`);
	try {
		const declare = {
			text: `declare passk no scroll cursor for ${sql}`,
			values: names.map((name) => params[name]),
			queryMode: "extended"
		};
		await client.query(declare);
		const { fields, rows } = await client.query({
			text: `fetch ${limit} from passk`,
			rowMode: "array"
		});
		return {
			columns: fields.map(({ name }) => name),
			rows
		};
	} catch (error) {
		throw error instanceof esm_default.DatabaseError && !isOutage(error.code ?? "") ? new Refused(error.message) : error;
	}
}
export { read };
