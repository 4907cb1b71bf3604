import { i as __toESM } from "./rolldown-runtime.js";
import { t as require_light } from "./vendor/protobufjs.js";
// src/drivers/telemetry/protobuf.ts
var import_light = /* @__PURE__ */ __toESM(require_light(), 1);
const MESSAGES = {
	Request: { resourceSpans: [
		1,
		"ResourceSpans",
		"repeated"
	] },
	ResourceSpans: { scopeSpans: [
		2,
		"ScopeSpans",
		"repeated"
	] },
	ScopeSpans: {
		scope: [1, "Scope"],
		spans: [
			2,
			"Span",
			"repeated"
		]
	},
	Scope: { name: [1, "string"] },
	Status: { code: [3, "int32"] },
	Span: {
		traceId: [1, "bytes"],
		spanId: [2, "bytes"],
		parentSpanId: [4, "bytes"],
		name: [5, "string"],
		startTimeUnixNano: [7, "fixed64"],
		endTimeUnixNano: [8, "fixed64"],
		attributes: [
			9,
			"KeyValue",
			"repeated"
		],
		status: [15, "Status"]
	},
	KeyValue: {
		key: [1, "string"],
		value: [2, "AnyValue"]
	},
	AnyValue: {
		stringValue: [1, "string"],
		boolValue: [2, "bool"],
		intValue: [3, "int64"],
		doubleValue: [4, "double"],
		arrayValue: [5, "ArrayValue"],
		kvlistValue: [6, "KeyValueList"]
	},
	ArrayValue: { values: [
		1,
		"AnyValue",
		"repeated"
	] },
	KeyValueList: { values: [
		1,
		"KeyValue",
		"repeated"
	] }
};
const root = new import_light.Root();
for (const [name, fields] of Object.entries(MESSAGES)) {
	const type = new import_light.Type(name);
	for (const [field, [id, kind, rule]] of Object.entries(fields)) type.add(new import_light.Field(field, id, kind, rule));
	root.add(type);
}
function decodeProtobuf(bytes) {
	const request = root.lookupType("Request");
	return request.toObject(request.decode(bytes), {
		longs: Number,
		bytes: String
	});
}
export { decodeProtobuf };
