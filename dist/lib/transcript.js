import { A as sameJson, S as jsonText, _ as childOf, b as isNumeric, w as mapStrings, x as isObject } from "./core-basics.js";
import { Ln as restoreNamed, Nn as redactNamed, On as perRun, Tn as hasSecrets, Un as credentialsInData, jn as redactCut, kn as readSecret, mn as count } from "./core.js";
import { a as Literal, c as Unsafe, d as _Array_, i as Number$1, l as _Object_, o as Integer, r as String$1, s as Boolean, u as Optional } from "./vendor/typebox.js";
const { randomBytes, scryptSync } = globalThis.process.getBuiltinModule("node:crypto");
// src/transcript/stored-fields.ts
const optional = Optional;
const text = String$1();
const publicText = String$1({ public: true });
const flag = Boolean();
const amount = Number$1({ minimum: 0 });
const time = String$1({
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
// src/transcript/events.ts
const Usage = _Object_({
	inputTokens: amount,
	outputTokens: amount
});
const Streamed = _Object_({
	content: text,
	atMs: amount,
	session: integer()
});
const Message = _Object_({
	role: oneOf("user", "assistant"),
	...Streamed.properties,
	ttftMs: optional(amount),
	latencyMs: optional(amount)
});
const ToolReply = tagged("kind", [
	_Object_({
		kind: Literal("value"),
		value: data
	}),
	_Object_({
		kind: Literal("raw"),
		text
	}),
	_Object_({
		kind: Literal("error"),
		code: publicText,
		status: amount,
		message: text
	})
]);
const ToolCall = _Object_({
	tool: text,
	args: mapping,
	atMs: amount,
	together: optional(flag),
	reply: optional(ToolReply),
	fault: optional(publicText),
	wrote: optional(flag),
	nested: optional(flag),
	move: optional(oneOf("handoff", "output"))
});
const AccessibilityFinding = _Object_({
	rule: publicText,
	wcag: _Array_(publicText),
	impact: publicText,
	help: publicText,
	elements: _Array_(text),
	total: integer()
});
const Finding = _Object_({
	message: text,
	at: optional(keys),
	like: optional(text),
	label: optional(publicText),
	answer: optional(integer()),
	evidence: optional(text)
});
const Span = _Object_({
	traceId: publicText,
	id: publicText,
	parentId: publicText,
	name: text,
	startMs: Number$1(),
	endMs: Number$1(),
	scope: text,
	failed: flag,
	attributes: mapping
});
const ToolWiring = _Object_({
	wrapped: _Array_(text),
	withContext: optional(_Array_(text)),
	unseen: optional(_Array_(_Object_({
		name: text,
		why: text
	}))),
	direct: optional(flag),
	offered: optional(_Array_(text)),
	untied: optional(flag),
	frameworks: optional(_Array_(text))
});
const eventFields = {
	step: optional(integer()),
	masked: optional(Unsafe({
		type: ["boolean", "object"],
		public: true
	}))
};
function event(type, fields) {
	return _Object_({
		type: Literal(type),
		atMs: amount,
		...eventFields,
		...fields
	});
}
function observation(type, schema) {
	return event(type, {
		data: optional(schema),
		private: optional(flag)
	});
}
const TRAFFIC_EVENTS = [
	event("message", Message.properties),
	event("streamed", Streamed.properties),
	event("call", ToolCall.properties)
];
const OTHER_EVENTS = [
	event("step", {
		id: publicText,
		title: text,
		file: publicText,
		line: integer(),
		role: oneOf("action", "passive", "observation")
	}),
	event("tools", ToolWiring.properties),
	event("model", {
		model: text,
		fault: optional(publicText),
		replayed: optional(flag),
		status: optional(integer()),
		durationMs: optional(amount),
		usage: optional(Usage),
		toolCalls: optional(_Array_(_Object_({
			tool: text,
			args: mapping
		})))
	}),
	event("round", {}),
	event("round-end", {}),
	event("stop", {}),
	event("failure", {
		cause: oneOf("check", "call", "action", "mistake", "agent", "error", "outage", "doubt"),
		...Finding.properties,
		file: publicText,
		line: integer()
	}),
	observation("write", Unsafe({ type: "object" })),
	event("variable", {
		name: publicText,
		data: optional(mapping),
		private: optional(flag)
	}),
	observation("response", _Object_({
		method: publicText,
		url: text,
		status: integer(),
		contentType: text,
		redirected: flag,
		body: text
	})),
	observation("rows", _Object_({
		columns: _Array_(text),
		rows: _Array_(_Array_(data)),
		sensitive: _Array_(text)
	})),
	observation("spans", _Object_({
		spans: _Array_(Span),
		live: flag,
		agentNames: _Array_(text)
	})),
	observation("accessibility", _Array_(AccessibilityFinding))
];
const Event = tagged("type", [...TRAFFIC_EVENTS, ...OTHER_EVENTS]);
function eventsOf(events, type) {
	return events.filter((each) => each.type === type);
}
function addUsage(total, more) {
	if (!total || !more) return total ?? more ?? null;
	return {
		inputTokens: total.inputTokens + more.inputTokens,
		outputTokens: total.outputTokens + more.outputTokens
	};
}
// src/transcript/record.ts
const TRACE_PATH = /^traces\/[a-z\d-]+-[0-9a-f]{8}-\d+\.zip$/;
const Outcome = oneOf("passed", "failed", "errored", "not-exercised");
const FailureKind = oneOf("check", "action", "agent", "recovery", "guardrail", "error");
const position = {
	file: publicText,
	line: integer()
};
const { at, ...findingFields } = Finding.properties;
const Failure = _Object_({
	kind: FailureKind,
	...findingFields,
	...position,
	source: optional(text)
});
const CheckResult = _Object_({
	id: publicText,
	title: text,
	...position,
	after: integer(),
	undecided: optional(flag),
	findings: optional(_Array_(_Object_({
		kind: FailureKind,
		...Finding.properties
	})))
});
const Judgement = _Object_({
	rubric: text,
	pass: flag,
	reason: text,
	question: optional(publicText),
	check: optional(integer())
});
const Heal = _Object_({
	...position,
	from: text,
	to: text
});
const GraphSummary = _Object_({
	agents: _Array_(_Object_({
		name: text,
		invocations: integer(),
		tokens: orNull(amount),
		durationMs: amount,
		toolCalls: integer()
	})),
	edges: _Array_(_Object_({
		from: integer(),
		to: integer(),
		count: integer(),
		handoff: flag,
		closesCycle: flag
	})),
	agentsLeftOut: integer(),
	edgesLeftOut: integer()
});
const Grade = _Object_({
	outcome: Outcome,
	failures: _Array_(Failure),
	checks: optional(_Array_(CheckResult)),
	recovered: optional(flag),
	goldenDiff: optional(text),
	verdicts: optional(_Array_(Judgement)),
	accessibility: optional(_Array_(AccessibilityFinding)),
	delegation: optional(GraphSummary),
	warnings: optional(_Array_(text)),
	worldDiff: _Array_(_Object_({
		path: text,
		before: optional(data),
		after: optional(data)
	}))
});
const Reference = _Object_({
	type: oneOf("message", "streamed", "call"),
	...eventFields
});
const Conditions = _Object_({
	timeoutMs: amount,
	stepTimeoutMs: amount,
	toolCallLimit: integer(),
	usedMs: amount,
	gathered: flag
});
const AttemptSummary = _Object_({
	...Grade.properties,
	startedAt: time,
	durationMs: amount,
	conditions: optional(Conditions),
	heals: optional(_Array_(Heal)),
	log: optional(text)
});
const StoredEvents = _Object_({
	messages: _Array_(Message),
	streamed: optional(_Array_(Streamed)),
	calls: _Array_(ToolCall),
	events: _Array_(tagged("type", [Reference, ...OTHER_EVENTS]))
});
const AttemptRecord = _Object_({
	...AttemptSummary.properties,
	...StoredEvents.properties
});
const TrialRecord = _Object_({
	variant: publicText,
	trial: integer(),
	attempts: integer(1),
	...AttemptRecord.properties,
	earlier: optional(_Array_(AttemptRecord)),
	usage: optional(Usage),
	judgeUsage: optional(Usage),
	replayed: optional(flag),
	trace: optional(String$1({
		pattern: TRACE_PATH.source,
		public: true
	})),
	screenshot: optional(String$1({
		pattern: "^[A-Za-z0-9+/=]*$",
		public: true
	})),
	side: optional(oneOf("base", "head")),
	batchEnd: optional(integer(1, 2e6)),
	round: optional(String$1({
		pattern: "^[a-z-]{1,30}$",
		public: true
	}))
});
function trialRecord({ variant, trial, ...facts }, attempts) {
	const { outcome, ...last } = attempts.at(-1);
	const earlier = attempts.length > 1 ? attempts.slice(0, -1) : void 0;
	return {
		variant,
		trial,
		outcome,
		attempts: attempts.length,
		...last,
		earlier,
		...facts
	};
}
const LISTS = {
	message: "messages",
	streamed: "streamed",
	call: "calls"
};
function isListed(event) {
	return Object.hasOwn(LISTS, event.type);
}
function storeEvents(transcript) {
	const lists = {
		messages: [],
		streamed: [],
		calls: []
	};
	const events = transcript.map((event) => {
		if (!isListed(event)) return event;
		const { type, step, masked, ...item } = event;
		lists[LISTS[type]].push(item);
		return {
			type,
			step,
			masked
		};
	});
	return {
		...lists,
		streamed: lists.streamed.length > 0 ? lists.streamed : void 0,
		events
	};
}
function transcriptOf(stored) {
	const next = {
		message: 0,
		streamed: 0,
		call: 0
	};
	return stored.events.map((event) => isListed(event) ? {
		...event,
		...stored[LISTS[event.type]]?.[next[event.type]++]
	} : event);
}
function isConsistent(stored) {
	return Object.entries(LISTS).every(([type, list]) => stored.events.filter((event) => event.type === type).length === (stored[list]?.length ?? 0));
}
// src/transcript/graph.ts
function agentFigures({ tokens, durationMs, toolCalls, invocations }) {
	return [
		tokens === null ? "tokens unknown" : count(tokens, "token"),
		count(durationMs, "ms", "ms"),
		count(toolCalls, "tool call"),
		...invocations > 1 ? [count(invocations, "run")] : []
	];
}
const Seen = _Object_({
	model: text,
	system: text,
	tools: text,
	settings: text,
	upstream: text,
	conversation: text
});
const Exchange = _Object_({
	key: text,
	seen: optional(Seen),
	reply: optional(_Object_({
		status: integer(100, 599),
		type: text,
		body: text,
		ms: amount,
		afterFirstTextMs: amount
	}))
});
const RecordedTrial = _Object_({
	seed: text,
	outcome: oneOf("passed", "failed", "not-exercised"),
	from: amount,
	until: amount,
	exchanges: _Array_(Exchange)
});
const RecordedVariant = _Object_({
	name: text,
	definition: text,
	timeoutMs: amount,
	keys: _Array_(String$1({ pattern: "^[A-Za-z_]\\w*$" })),
	trials: _Array_(RecordedTrial)
});
const StoredRecordings = _Object_({
	version: integer(1, 1),
	variants: _Array_(RecordedVariant),
	texts: _Array_(_Object_({
		hash: text,
		data: text
	}))
});
const ModelChange = _Object_({
	part: oneOf(...Object.keys(Seen.properties)),
	diff: text
});
// src/transcript/fingerprint.ts
const SHORTEST_SECRET = 16;
const state = perRun(() => ({
	salt: randomBytes(8).toString("hex"),
	known: /* @__PURE__ */ new Map()
}));
function fingerprintOf(secret, salt = state().salt) {
	if (secret.length < SHORTEST_SECRET) return void 0;
	const { known } = state();
	const key = `${salt}:${secret}`;
	if (!known.has(key)) known.set(key, `${salt}:${scryptSync(secret, salt, 4).toString("hex")}`);
	return known.get(key);
}
function hasFingerprint(secret, fingerprint) {
	return typeof fingerprint === "string" && fingerprintOf(secret, fingerprint.split(":")[0]) === fingerprint;
}
// src/transcript/masking.ts
const MAX_DATA_CHARACTERS = 262144;
function maskedAttempt(events, summary, masks) {
	return {
		...masked(summary, AttemptSummary, masks),
		...storeEvents(events.map((event) => maskedEvent(event, masks)))
	};
}
function masked(value, schema, masks) {
	const all = hasSecrets() ? [redactCut, ...masks] : masks;
	if (!all.some((mask) => isChangedBy(mask, value))) return value;
	const mask = (data) => all.reduce(maskData, data);
	return mapPrivate(value, schema, mask);
}
function maskedEvent(event, masks) {
	if (event.masked) return {
		...masked(event, Event, masks),
		masked: masks.length > 0 || event.masked
	};
	if ("data" in event && !mayBeStored(event)) return {
		...event,
		data: void 0,
		masked: true
	};
	const stored = masked(event, Event, masks);
	if (stored === event) return event;
	const named = mapPrivate(event, Event, (data) => masks.reduce(maskData, redactNamed(data)));
	const fingerprints = {};
	const read = (name) => {
		const secret = process.env[name] ?? "";
		const fingerprint = fingerprintOf(secret);
		if (fingerprint) fingerprints[name] = fingerprint;
		return fingerprint ? secret : "";
	};
	const isReversible = sameJson(restored(named, read), event);
	return {
		...stored,
		masked: isReversible ? {
			...named,
			fingerprints
		} : true
	};
}
function unmaskedEvent(event) {
	if (!isObject(event.masked)) return event;
	const { fingerprints, ...named } = event.masked;
	let isWhole = true;
	const whole = restored(named, (name) => {
		isWhole &&= hasFingerprint(process.env[name] ?? "", childOf(fingerprints, name));
		return isWhole ? readSecret(name) : "";
	});
	return isWhole ? whole : event;
}
function secretsOf({ masked }) {
	return isObject(masked) && isObject(masked.fingerprints) ? Object.keys(masked.fingerprints) : [];
}
function restored(named, read) {
	return mapStrings(named, (text) => restoreNamed(text, read));
}
function mayBeStored({ type, data, private: isPrivate }) {
	if (isPrivate) return false;
	if (jsonText(data).length > MAX_DATA_CHARACTERS) return false;
	return type === "write" || credentialsInData(data).length === 0;
}
function mapPrivate(value, declared, map) {
	const schema = branchOf(value, declared);
	const { properties, items, type } = schema;
	if (schema.public || "const" in schema || type !== void 0 && typeof value !== "string" && typeof value !== "object") return value;
	if (items && Array.isArray(value)) {
		const mapped = value.map((item) => mapPrivate(item, items, map));
		return mapped.every((item, i) => item === value[i]) ? value : mapped;
	}
	if (!properties || !isObject(value)) {
		const mapped = map(value);
		return sameJson(mapped, value) ? value : mapped;
	}
	let result = value;
	for (const [key, item] of Object.entries(value)) {
		const mapped = item === void 0 ? item : mapPrivate(item, properties[key] ?? {}, map);
		if (mapped !== item) result = {
			...result,
			[key]: mapped
		};
	}
	return result;
}
function branchOf(value, schema) {
	if (!schema.oneOf) return schema;
	const tag = schema.discriminator?.propertyName ?? "";
	const kind = childOf(value, tag);
	return schema.oneOf.find(({ properties }) => properties?.[tag]?.const === kind) ?? schema;
}
function isChangedBy(mask, value) {
	if (typeof value === "string" || isNumeric(value)) return mask(String(value)) !== String(value);
	if (Array.isArray(value)) return value.some((item) => isChangedBy(mask, item));
	if (isObject(value)) {
		for (const key in value) if (mask(key) !== key || isChangedBy(mask, value[key])) return true;
	}
	return false;
}
function maskData(value, mask) {
	if (typeof value === "string") return mask(value);
	if (isNumeric(value)) return mask(String(value)) === String(value) ? value : mask(String(value));
	if (Array.isArray(value)) return value.map((item) => maskData(item, mask));
	if (!isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [mask(key), maskData(item, mask)]));
}
// src/transcript/transcript.ts
var Transcript = class {
	events = [];
	step;
	start = performance.now();
	add(type, fields) {
		const event = {
			type,
			atMs: this.elapsedMs(),
			step: this.step,
			...fields
		};
		this.events.push(event);
		return event;
	}
	of(type) {
		return eventsOf(this.events, type);
	}
	elapsedMs() {
		return Math.round(performance.now() - this.start);
	}
	async paused(work) {
		const since = performance.now();
		const value = await work();
		this.start += performance.now() - since;
		return value;
	}
};
export { oneOf as _, ModelChange as a, text as b, TRACE_PATH as c, transcriptOf as d, trialRecord as f, integer as g, flag as h, unmaskedEvent as i, TrialRecord as l, eventsOf as m, maskedAttempt as n, StoredRecordings as o, addUsage as p, secretsOf as r, agentFigures as s, Transcript as t, isConsistent as u, optional as v, time as x, orNull as y };
