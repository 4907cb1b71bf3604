import { d as mapValues, r as childOf, s as isObject } from "./json.js";
import { a as Integer, d as _Array_, l as _Object_, n as String, o as Boolean, r as Number, s as Unsafe, u as Optional } from "./vendor/typebox.js";
// src/base/schema.ts
const optional = Optional;
function fields(properties, rules = {}) {
	return _Object_(properties, {
		additionalProperties: false,
		...rules
	});
}
function text(description, marks = {}) {
	return String({
		description,
		minLength: 1,
		...marks
	});
}
function anyText(description, marks = {}) {
	return String({
		description,
		...marks
	});
}
function flag(description) {
	return Boolean({ description });
}
function whole(description, minimum = 0, maximum) {
	return Integer({
		description,
		minimum,
		...maximum === void 0 ? {} : { maximum }
	});
}
function milliseconds(description, minimum = 1) {
	return whole(description, minimum, 864e5);
}
function number(description, range = {}) {
	return Number({
		description,
		...range
	});
}
function choice(values, description) {
	return Unsafe({
		type: "string",
		enum: values,
		description
	});
}
function list(item, description, size = {}) {
	return _Array_(item, {
		description,
		minItems: 1,
		...size
	});
}
function mapOf(item, description, marks = {}) {
	return Unsafe({
		type: "object",
		additionalProperties: item,
		description,
		...marks
	});
}
function anyValue(description, marks = {}) {
	return Unsafe({
		description,
		...marks
	});
}
function anyMapping(description, marks = {}) {
	return Unsafe({
		type: "object",
		description,
		...marks
	});
}
function either(a, b, description) {
	return Unsafe({
		...a,
		...b,
		type: [...typesOf(a), ...typesOf(b)],
		description
	});
}
function typesOf(schema) {
	return [schema.type ?? []].flat();
}
function transform(value, schema, visit, keys = []) {
	return visit(value, schema, keys, (current) => {
		if (Array.isArray(current)) return current.map((item, i) => transform(item, schema.items ?? {}, visit, [...keys, i]));
		if (!isObject(current)) return current;
		return mapValues(current, (item, key) => {
			const declared = childOf(schema.properties, key) ?? schema.additionalProperties;
			return transform(item, isObject(declared) ? declared : {}, visit, [...keys, key]);
		});
	});
}
// src/results/cost.ts
const Price = fields({
	input: number("The price of a million input tokens.", { minimum: 0 }),
	output: number("The price of a million output tokens.", { minimum: 0 })
}, { description: "One model's prices." });
const Prices = fields({
	agent: optional(Price),
	judge: optional(Price),
	currency: optional(text("A code such as EUR. Default: USD."))
}, {
	description: "Turns tokens into money in the reports.",
	atLeastOneOf: ["agent", "judge"]
});
const Budget = fields({
	maxTokens: optional(whole("The agent's and the judge's tokens together.", 1)),
	maxDurationMs: optional(milliseconds("How long the run may take."))
}, {
	description: "Stops the run, as inconclusive, once it has spent this much.",
	atLeastOneOf: ["maxTokens", "maxDurationMs"]
});
function tokensOf(usage) {
	return usage ? usage.inputTokens + usage.outputTokens : 0;
}
function costOf(spent, prices) {
	const side = (usage, price) => usage && price ? (usage.inputTokens * price.input + usage.outputTokens * price.output) / 1e6 : null;
	return prices ? {
		currency: prices.currency ?? "USD",
		agent: side(spent.usage, prices.agent),
		judge: side(spent.judgeUsage, prices.judge)
	} : null;
}
// src/results/plan.ts
const MAX_TRIALS = 1e6;
const GATES = [
	"threshold",
	"regression",
	"off"
];
export { whole as S, number as _, costOf as a, transform as b, anyText as c, either as d, fields as f, milliseconds as g, mapOf as h, Prices as i, anyValue as l, list as m, MAX_TRIALS as n, tokensOf as o, flag as p, Budget as r, anyMapping as s, GATES as t, choice as u, optional as v, typesOf as x, text as y };
