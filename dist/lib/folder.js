import { i as __toESM } from "./rolldown-runtime.js";
import { closeSync, fstatSync, lstatSync, mkdirSync, openSync, readFileSync, readSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { t as InvalidInput } from "./diagnostics.js";
import { a as errorCode, o as messageOf } from "./errors.js";
import { a as writeAtomically, t as displayPath } from "./files.js";
import { createHash } from "node:crypto";
import { c as jsonText, n as canonical } from "./json.js";
import { a as listOf } from "./wording.js";
import { c as _Object_, i as Literal, n as String, r as Number, s as Unsafe, u as _Array_ } from "./vendor/typebox.js";
import { a as keys, c as optional, d as tagged, f as text, i as integer, l as orNull, n as data, o as mapping, p as time, r as flag, s as oneOf, t as amount, u as publicText } from "./stored-fields.js";
import { setTimeout } from "node:timers/promises";
// src/core/hash.ts
function hashOf(value, length = 16) {
	return createHash("sha256").update(canonical(value)).digest("hex").slice(0, length);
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
	wrote: optional(flag)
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
	evidence: optional(text)
});
const Span = _Object_({
	traceId: publicText,
	id: publicText,
	parentId: publicText,
	name: text,
	startMs: Number(),
	endMs: Number(),
	scope: text,
	failed: flag,
	attributes: mapping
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
	...position
});
const CheckResult = _Object_({
	id: publicText,
	title: text,
	...position,
	after: integer(),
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
const AttemptSummary = _Object_({
	...Grade.properties,
	startedAt: time,
	durationMs: amount,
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
	trace: optional(String({
		pattern: TRACE_PATH.source,
		public: true
	})),
	screenshot: optional(String({
		pattern: "^[A-Za-z0-9+/=]*$",
		public: true
	})),
	side: optional(oneOf("base", "head")),
	round: optional(String({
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
// src/results/stored/lock.ts
const LOCK = ".passk-lock";
const STALE_MS = 5e3;
const POLL_MS = 100;
async function lockFolder(folder) {
	if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => {});
	const { default: lockfile } = await import("./proper-lockfile.js").then((m) => /* @__PURE__ */ __toESM(m.default, 1));
	mkdirSync(folder, { recursive: true });
	const lockfilePath = path.join(folder, LOCK);
	const lost = new AbortController();
	const onCompromised = () => lost.abort(/* @__PURE__ */ new Error(`${displayPath(folder)} was removed, or taken by another run`));
	const touchedAt = () => statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
	const first = touchedAt();
	for (let waited = 0; waited < 2 * STALE_MS && touchedAt() === first; waited += POLL_MS) try {
		await lockfile.lock(folder, {
			lockfilePath,
			stale: STALE_MS,
			update: 1e3,
			onCompromised
		});
		return lost.signal;
	} catch (error) {
		if (errorCode(error) !== "ELOCKED") throw error;
		await setTimeout(POLL_MS);
	}
	throw new Error(`another run is using ${displayPath(folder)}`);
}
// src/results/stored/ownership.ts
const HEAD_BYTES = 65536;
const RECORD = /^\{"variant":".*?","trial":\d+,"outcome":"[\w-]+","attempts":/s;
const STARTS = {
	"plan.json": /^\{\s*"version":\s*\d+,\s*"createdAt":\s*"[^"]+",\s*"gate":/,
	"trials.jsonl": RECORD,
	"comparison.jsonl": RECORD,
	"end.json": /^\{\s*"finished":\s*\w+,\s*"(stopped|notes|lateCalls)":/,
	"results.json": /^\{\s*"version":\s*\d+,\s*"verdict":\s*"\w+",\s*"reasons":/,
	"summary.md": /^### \S+ passk: /,
	"junit.xml": /^<\?xml [^>]*>\s*<testsuites name="passk" /,
	"report.html": /^<!doctype html>\s*<html lang="en"><head>(?:<meta [^>]*>)*<title>passk: /
};
function foreignFiles(folder, names) {
	return names.filter((name) => {
		const stats = lstatSync(path.join(folder, name), { throwIfNoEntry: false });
		if (!stats) return false;
		if (!stats.isFile()) return true;
		return !isOwn(folder, stats.size === 0 ? "plan.json" : name);
	});
}
function isOwn(folder, name) {
	const file = path.join(folder, name);
	if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return false;
	const descriptor = openSync(file, "r");
	try {
		const head = Buffer.alloc(HEAD_BYTES);
		return STARTS[name]?.test(head.toString("utf8", 0, readSync(descriptor, head))) ?? false;
	} finally {
		closeSync(descriptor);
	}
}
// src/results/stored/folder.ts
const FILES = {
	plan: "plan.json",
	trials: "trials.jsonl",
	comparison: "comparison.jsonl",
	ending: "end.json",
	results: "results.json",
	summary: "summary.md",
	junit: "junit.xml",
	report: "report.html"
};
const REPORTS = [
	FILES.results,
	FILES.summary,
	FILES.junit,
	FILES.report
];
const TRACES = "traces";
function listTraces(folder) {
	try {
		const names = readdirSync(path.join(folder, TRACES)).map((name) => `${TRACES}/${name}`);
		const { variants } = JSON.parse(readFileSync(path.join(folder, FILES.plan), "utf8"));
		const hashes = new Set(variants.map(({ name }) => hashOf(name, 8)));
		return names.filter((name) => TRACE_PATH.test(name) && hashes.has(name.split("-").at(-2) ?? ""));
	} catch {
		return [];
	}
}
async function claimFolder(folder) {
	try {
		const lost = await lockFolder(folder);
		refuseForeign(folder, Object.values(FILES));
		return lost;
	} catch (error) {
		throw cannotWrite(error);
	}
}
function cannotWrite(error) {
	return new InvalidInput([{
		message: `cannot write the results: ${messageOf(error)}`,
		fix: "choose another folder with --out"
	}]);
}
function refuseForeign(folder, names) {
	const foreign = foreignFiles(folder, names).map((name) => displayPath(path.join(folder, name)));
	if (foreign.length > 0) throw new Error(`they would replace ${listOf(foreign, "and")}, which passk did not write`);
}
function removeReports(folder) {
	for (const name of REPORTS) rmSync(path.join(folder, name), { force: true });
}
var LineFile = class {
	file;
	descriptor;
	constructor(file) {
		this.file = file;
		this.descriptor = openSync(file, "a");
	}
	append(line) {
		const { size } = fstatSync(this.descriptor);
		try {
			writeFileSync(this.descriptor, line);
		} catch (error) {
			truncateSync(this.file, size);
			throw error;
		}
	}
	close() {
		closeSync(this.descriptor);
	}
};
var TrialLog = class {
	folder;
	trials;
	comparison;
	unwritten = [];
	constructor(folder, plan) {
		this.folder = folder;
		for (const name of [...listTraces(folder), ...Object.values(FILES).reverse()]) rmSync(path.join(folder, name), { force: true });
		this.writeJson(FILES.plan, plan);
		this.trials = new LineFile(path.join(folder, FILES.trials));
	}
	writeJson(name, value) {
		refuseForeign(this.folder, [name]);
		writeAtomically(path.join(this.folder, name), `${JSON.stringify(value, null, 2)}\n`);
	}
	append(record) {
		try {
			this.write(record);
		} catch (error) {
			this.unwritten.push(record);
			throw error;
		}
	}
	write(record) {
		const line = `${jsonText(record)}\n`;
		if (record.round) {
			this.comparison ??= new LineFile(path.join(this.folder, FILES.comparison));
			this.comparison.append(line);
		} else this.trials.append(line);
	}
	close({ finished, ...ending }) {
		try {
			for (const record of this.unwritten) this.write(record);
		} catch {}
		this.trials.close();
		this.comparison?.close();
		this.writeJson(FILES.ending, {
			finished,
			...ending
		});
	}
};
export { addUsage as _, cannotWrite as a, refuseForeign as c, TrialRecord as d, isConsistent as f, Event as g, trialRecord as h, TrialLog as i, removeReports as l, transcriptOf as m, REPORTS as n, claimFolder as o, storeEvents as p, TRACES as r, listTraces as s, FILES as t, AttemptSummary as u, eventsOf as v, hashOf as y };
