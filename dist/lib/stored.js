import { i as __toESM } from "./rolldown-runtime.js";
import { createReadStream, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import "./body.js";
import { r as sum } from "./collections.js";
import { a as messageOf } from "./errors.js";
import { t as displayPath } from "./files.js";
import { d as hashOf, i as TRACE_PATH, t as FILES } from "./folder.js";
import { h as readJson, m as parseJson, p as nestsTooDeeply, r as childOf, s as isObject } from "./json.js";
import { t as InvalidInput } from "./problems.js";
import { n as readText } from "./text-file.js";
import { a as listOf$1, r as count } from "./wording.js";
import { n as ROUNDS, o as shareOf } from "./rounds.js";
import { n as require_ajv } from "./vendor/ajv.js";
import { a as Integer, c as Unknown, d as _Array_, i as Literal, l as _Object_, n as String$1, o as Boolean, r as Number$1, s as Unsafe, t as Union, u as Optional } from "./vendor/typebox.js";
import { i as Prices, n as MAX_TRIALS, t as GATES } from "./plan.js";
// src/results/format.ts
var import_ajv = /* @__PURE__ */ __toESM(require_ajv(), 1);
const optional = Optional;
const text = String$1();
const texts = _Array_(text);
const flag = Boolean();
const amount = Number$1({ minimum: 0 });
const whole = (minimum = 0, maximum = Number.MAX_SAFE_INTEGER) => Integer({
	minimum,
	maximum
});
const oneOf = (...values) => Unsafe({ enum: values });
const orNull = (schema) => Unsafe({
	...schema,
	type: [schema.type, "null"]
});
const listOf = (properties) => _Array_(_Object_(properties));
const time = String$1({ format: "time" });
const usage = _Object_({
	inputTokens: amount,
	outputTokens: amount
});
const bar = {
	minPassRate: Number$1({
		minimum: 0,
		maximum: 1
	}),
	ownMinPassRate: optional(flag),
	golden: optional(text),
	quarantine: orNull(_Object_({
		reason: text,
		until: text
	}))
};
const baseVariant = {
	name: text,
	...bar,
	edited: flag,
	newSetting: flag
};
const StoredPlan = _Object_({
	version: Literal(1),
	createdAt: time,
	gate: oneOf(...GATES),
	k: whole(1, MAX_TRIALS),
	commit: optional(text),
	variants: listOf({
		name: text,
		case: text,
		file: text,
		line: whole(),
		fault: orNull(_Object_({
			tool: text,
			mode: text
		})),
		planned: whole(1, MAX_TRIALS),
		k: whole(1, MAX_TRIALS),
		...bar,
		definition: text
	}),
	unselected: optional(texts),
	shard: optional(_Object_({
		index: whole(1, 256),
		count: whole(1, 256)
	})),
	checkout: optional(_Object_({
		commit: orNull(text),
		finished: flag,
		variants: optional(listOf(baseVariant))
	})),
	rerunFlags: texts,
	prices: optional(Prices),
	notes: texts,
	stopped: optional(text)
});
const reply = Union([
	_Object_({
		kind: Literal("value"),
		value: Unknown()
	}),
	_Object_({
		kind: Literal("raw"),
		text
	}),
	_Object_({
		kind: Literal("error"),
		code: text,
		status: amount,
		message: text
	})
]);
const recordFields = {
	variant: text,
	trial: whole(),
	outcome: oneOf("passed", "failed", "errored", "not-exercised"),
	attempts: whole(1),
	startedAt: time,
	durationMs: amount,
	failures: listOf({
		kind: oneOf("check", "action", "agent", "recovery", "guardrail", "error"),
		message: text,
		file: text,
		line: whole(),
		like: optional(text),
		label: optional(text),
		evidence: optional(text)
	}),
	messages: listOf({
		role: oneOf("user", "assistant"),
		content: text,
		atMs: amount,
		session: whole(),
		ttftMs: optional(amount),
		latencyMs: optional(amount)
	}),
	streamed: optional(listOf({
		content: text,
		atMs: amount,
		session: whole()
	})),
	calls: listOf({
		tool: text,
		args: _Object_({}, { additionalProperties: true }),
		atMs: amount,
		reply: optional(reply),
		fault: optional(text),
		wrote: optional(flag)
	}),
	worldDiff: listOf({
		path: text,
		before: optional(Unknown()),
		after: optional(Unknown())
	}),
	recovered: optional(flag),
	goldenDiff: optional(text),
	newGolden: optional(listOf({
		tool: text,
		args: _Object_({}, { additionalProperties: true }),
		namesSecrets: optional(flag)
	})),
	heals: optional(listOf({
		file: text,
		line: whole(),
		from: text,
		to: text
	})),
	accessibility: optional(listOf({
		rule: text,
		wcag: texts,
		impact: text,
		help: text,
		elements: texts,
		total: whole()
	})),
	verdicts: optional(listOf({
		rubric: text,
		pass: flag,
		reason: text
	})),
	delegation: optional(_Object_({
		agents: listOf({
			name: text,
			invocations: whole(),
			tokens: orNull(amount),
			durationMs: amount,
			toolCalls: whole()
		}),
		edges: listOf({
			from: whole(),
			to: whole(),
			count: whole(),
			handoff: flag,
			closesCycle: flag
		}),
		agentsLeftOut: whole(),
		edgesLeftOut: whole()
	})),
	warnings: optional(texts),
	usage: optional(usage),
	judgeUsage: optional(usage),
	trace: optional(String$1({ pattern: TRACE_PATH.source })),
	screenshot: optional(String$1({ pattern: "^[A-Za-z0-9+/=]*$" })),
	log: optional(text)
};
const SCHEMAS = {
	plan: StoredPlan,
	trial: _Object_(recordFields),
	round: _Object_({
		...recordFields,
		side: oneOf("base", "head"),
		round: oneOf(...ROUNDS.map(({ name }) => name))
	})
};
const ajv = new import_ajv.Ajv({
	strict: false,
	ownProperties: true,
	formats: { time: (value) => /^\d{4}-.*Z$/.test(value) && !Number.isNaN(Date.parse(value)) }
});
function mistakeIn(value, kind) {
	const validate = ajv.compile(SCHEMAS[kind]);
	if (!validate(value)) return ajv.errorsText(validate.errors?.slice(0, 1), { dataVar: kind });
	dropUnknown(value, SCHEMAS[kind]);
}
function dropUnknown(value, { properties, items, additionalProperties }) {
	if (items && Array.isArray(value)) for (const item of value) dropUnknown(item, items);
	if (!properties || additionalProperties || !isObject(value)) return;
	for (const key of Object.keys(value)) if (Object.hasOwn(properties, key)) dropUnknown(value[key], properties[key] ?? {});
	else delete value[key];
}
// src/results/stored.ts
const LIMIT_MIB = 128;
const COMMON = {
	commits: ({ commit }) => commit,
	"numbers of shards": ({ shard }) => shard?.count,
	cases: ({ variants }) => variants.map(({ name, definition }) => [name, definition]),
	goldens: ({ variants }) => variants.map(({ golden }) => golden),
	"counts or thresholds": ({ k, variants }) => [k, variants.map(({ planned, minPassRate, ownMinPassRate }) => [
		planned,
		minPassRate,
		ownMinPassRate
	])],
	"base checkouts": ({ checkout }) => checkout && [checkout.commit, checkout.variants?.map(({ quarantine, ...rest }) => rest)]
};
function openRun(folders, limitMib = LIMIT_MIB) {
	const found = [...new Set(folders.flatMap(resultFolders).map((folder) => path.resolve(folder)))];
	const all = found.map((folder) => ({
		folder,
		plan: readPlan(folder, limitMib)
	}));
	const [first] = all;
	if (!first) throw invalid("no result folder was given");
	checkOneRun(first, all);
	const byAge = all.toSorted((a, b) => a.plan.createdAt.localeCompare(b.plan.createdAt));
	const latest = new Map(byAge.map((part) => [part.plan.shard?.index ?? 1, part]));
	const parts = [...latest].sort(([a], [b]) => a - b).map(([, part]) => part);
	const indexes = Array.from({ length: first.plan.shard?.count ?? 1 }, (_, i) => i + 1);
	const missing = indexes.filter((index) => !latest.has(index));
	const stops = [...missing.length > 0 ? [`no results came from shard ${listOf$1(missing.map(String), "or")} of ${indexes.length}`] : [], ...parts.flatMap(({ plan }) => plan.stopped ?? [])];
	const isRepeated = all.some(({ plan }) => plan.createdAt !== latest.get(plan.shard?.index ?? 1)?.plan.createdAt);
	const notes = [...new Set(parts.flatMap(({ plan }) => plan.notes)), ...isRepeated ? ["Part of this run was made more than once; its latest attempt counts."] : []];
	const { plan } = byAge.at(-1) ?? first;
	const checkout = plan.checkout && {
		...plan.checkout,
		finished: parts.every((part) => part.plan.checkout?.finished)
	};
	return {
		parts,
		folders: found,
		limitMib,
		plan: {
			...plan,
			shard: void 0,
			checkout,
			notes,
			stopped: [...new Set(stops)].join("; ") || void 0
		}
	};
}
function checkOneRun(first, all) {
	for (const [what, pick] of Object.entries(COMMON)) {
		const expected = hashOf([pick(first.plan)]);
		const stranger = all.slice(1).find(({ plan }) => hashOf([pick(plan)]) !== expected);
		if (!stranger) continue;
		throw invalid(`${displayPath(first.folder)} and ${displayPath(stranger.folder)} are not parts of one run: their ${what} differ`, "run every shard on the same commit, with the same flags and the same number of shards");
	}
}
async function* recordsOf({ parts, limitMib }) {
	for (const { folder, plan } of parts) {
		for await (const record of recordsIn(path.join(folder, FILES.trials), plan, "trial", limitMib)) yield {
			record,
			folder
		};
		if (!plan.checkout) continue;
		for await (const record of recordsIn(path.join(folder, FILES.comparison), plan, "round", limitMib)) yield {
			record,
			folder
		};
	}
}
async function* recordsIn(file, plan, kind, limitMib) {
	const planned = new Map(shareOf(plan.variants, plan.shard).map(({ name, planned }) => [name, planned]));
	const seen = /* @__PURE__ */ new Map();
	const name = displayPath(file);
	for await (const { text, line, isLast } of linesOf(file, limitMib)) {
		const where = `${name}:${line}`;
		if (isLast && parseJson(text) === void 0) continue;
		const record = parsed(text, kind, where);
		const { variant, trial, round, side, outcome } = record;
		const trials = ROUNDS.find(({ name }) => name === round)?.trials ?? planned.get(variant) ?? 0;
		if (!planned.has(variant) || trial >= trials) throw invalid(`${where} is not a trial of its plan`);
		const key = [
			round,
			side,
			trial,
			variant
		].join();
		if (!seen.has(key)) yield record;
		else if (seen.get(key) !== outcome) throw invalid(`${where} gives trial ${trial} of ${variant} a second outcome`);
		seen.set(key, outcome);
	}
}
async function* linesOf(file, limitMib) {
	const decoder = new TextDecoder();
	let rest = "";
	let line = 1;
	for await (const chunk of existsSync(file) ? createReadStream(file) : []) {
		const [first = "", ...more] = decoder.decode(chunk, { stream: true }).split(/\r\n?|\n/);
		rest += first;
		if (rest.length > limitMib * 1048576) throw invalid(`${displayPath(file)} has a line over the limit of ${limitMib} MiB`);
		for (const next of more) {
			if (rest.trim()) yield {
				text: rest,
				line,
				isLast: false
			};
			rest = next;
			line++;
		}
	}
	yield {
		text: rest,
		line,
		isLast: true
	};
}
function resultFolders(folder) {
	const isResults = (candidate) => existsSync(path.join(candidate, FILES.plan));
	if (isResults(folder)) return [folder];
	const inside = existsSync(folder) ? readdirSync(folder).sort().map((name) => path.join(folder, name)).filter(isResults) : [];
	if (inside.length > 0) return inside;
	throw invalid(`${displayPath(folder)} holds no ${FILES.plan}`, "name the --out folder of a run");
}
function readPlan(folder, limitMib) {
	const file = path.join(folder, FILES.plan);
	const where = displayPath(file);
	const plan = parsed(orInvalid(() => readText(file, limitMib)), "plan", where);
	const { variants, shard } = plan;
	if (new Set(variants.map(({ name }) => name)).size < variants.length) throw invalid(`${where} names a variant twice`);
	if (sum(variants, ({ planned }) => planned) > 1e6) throw invalid(`${where} plans over ${count(MAX_TRIALS, "trial")}`);
	if (shard && shard.index > shard.count) throw invalid(`${where} is of shard ${shard.index} of ${shard.count}`);
	return plan;
}
function parsed(text, kind, where) {
	const value = orInvalid(() => readJson(text), `${where} is not JSON: `);
	if (kind === "plan" && Number(childOf(value, "version")) > 1) throw invalid(`${where} was written by a later release of passk`, "upgrade passk");
	const mistake = nestsTooDeeply(value, 200) ? "it nests too deeply" : mistakeIn(value, kind);
	if (mistake) throw invalid(`${where} is not as passk writes it: ${mistake}`);
	return value;
}
function orInvalid(read, lead = "") {
	try {
		return read();
	} catch (error) {
		throw invalid(lead + messageOf(error));
	}
}
function invalid(message, fix) {
	return new InvalidInput([{
		message,
		fix
	}]);
}
export { recordsOf as n, openRun as t };
