import { a as Integer, c as _Object_, l as Optional, n as String, o as Boolean, r as Number, s as Unsafe, u as _Array_ } from "./vendor/typebox.js";
import { c as optional$1, f as text$1, i as integer$1, l as orNull, p as time, r as flag$1, s as oneOf } from "./stored-fields.js";
import { d as mapValues, r as childOf, s as isObject } from "./json.js";
// src/core/schema/fields.ts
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
function integer(description, minimum = 0, maximum) {
	return Integer({
		description,
		minimum,
		...maximum === void 0 ? {} : { maximum }
	});
}
function milliseconds(description, minimum = 1) {
	return integer(description, minimum, 864e5);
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
	maxTokens: optional(integer("The agent's and the judge's tokens together.", 1)),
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
const MAX_TRIALS = 1e6;
const GATES = [
	"threshold",
	"regression",
	"off"
];
const Shard = _Object_({
	index: integer$1(1, 256),
	count: integer$1(1, 256)
});
const Bar = _Object_({
	minPassRate: Number({
		minimum: 0,
		maximum: 1
	}),
	ownMinPassRate: optional$1(flag$1),
	golden: optional$1(text$1),
	quarantine: orNull(_Object_({
		reason: text$1,
		until: text$1
	}))
});
const PlannedVariant = _Object_({
	name: text$1,
	case: text$1,
	file: text$1,
	line: integer$1(),
	fault: orNull(_Object_({
		tool: text$1,
		mode: text$1
	})),
	planned: integer$1(1, MAX_TRIALS),
	k: integer$1(1, MAX_TRIALS),
	...Bar.properties,
	definition: text$1,
	actions: optional$1(text$1)
});
const BaseVariant = _Object_({
	name: text$1,
	...Bar.properties,
	edited: flag$1,
	newSetting: flag$1
});
const Plan = _Object_({
	version: integer$1(1, 2),
	createdAt: time,
	gate: oneOf(...GATES),
	k: integer$1(1, MAX_TRIALS),
	commit: optional$1(text$1),
	variants: _Array_(PlannedVariant),
	unselected: optional$1(_Array_(text$1)),
	shard: optional$1(Shard),
	checkout: optional$1(_Object_({
		commit: orNull(text$1),
		variants: optional$1(_Array_(BaseVariant))
	})),
	rerunFlags: _Array_(text$1),
	paths: optional$1(_Array_(text$1)),
	prices: optional$1(Prices),
	notes: _Array_(text$1)
});
export { typesOf as C, transform as S, mapOf as _, Prices as a, optional as b, anyMapping as c, choice as d, either as f, list as g, integer as h, Budget as i, anyText as l, flag as m, MAX_TRIALS as n, costOf as o, fields as p, Plan as r, tokensOf as s, GATES as t, anyValue as u, milliseconds as v, text as x, number as y };
