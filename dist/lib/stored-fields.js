import { a as Integer, l as Optional, n as String, o as Boolean, r as Number$1, s as Unsafe } from "./vendor/typebox.js";
// src/transcript/stored-fields.ts
const optional = Optional;
const text = String();
const publicText = String({ public: true });
const flag = Boolean();
const amount = Number$1({ minimum: 0 });
const time = String({
	format: "time",
	public: true
});
const data = Unsafe({});
const mapping = Unsafe({ type: "object" });
const keys = Unsafe({
	type: "array",
	items: { type: ["string", "integer"] }
});
function integer(minimum = 0, maximum = Number.MAX_SAFE_INTEGER) {
	return Integer({
		minimum,
		maximum
	});
}
function oneOf(...values) {
	return Unsafe({
		enum: values,
		public: true
	});
}
function orNull(schema) {
	return Unsafe({
		...schema,
		type: [schema.type, "null"]
	});
}
function tagged(tag, options) {
	return Unsafe({
		type: "object",
		discriminator: { propertyName: tag },
		oneOf: options
	});
}
export { keys as a, optional as c, tagged as d, text as f, integer as i, orNull as l, data as n, mapping as o, time as p, flag as r, oneOf as s, amount as t, publicText as u };
