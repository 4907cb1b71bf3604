import { i as __toESM } from "./rolldown-runtime.js";
import { createReadStream, existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { r as sum } from "./collections.js";
import { t as InvalidInput } from "./diagnostics.js";
import { o as messageOf } from "./errors.js";
import { t as displayPath } from "./files.js";
import { d as TrialRecord, f as isConsistent, t as FILES, y as hashOf } from "./folder.js";
import "./body.js";
import { h as readJson, m as parseJson, p as nestsTooDeeply, r as childOf, s as isObject } from "./json.js";
import { n as readText } from "./text-file.js";
import { a as listOf, r as count } from "./wording.js";
import { n as KILLED, t as Ending } from "./ending.js";
import { n as MAX_TRIALS, r as Plan } from "./plan.js";
import { t as shareOf } from "./shards.js";
import { n as require_ajv } from "./vendor/ajv.js";
// src/results/stored/format.ts
var import_ajv = /* @__PURE__ */ __toESM(require_ajv(), 1);
const SCHEMAS = {
	plan: Plan,
	ending: Ending,
	trial: TrialRecord
};
const ajv = new import_ajv.Ajv({
	strict: false,
	ownProperties: true,
	discriminator: true,
	removeAdditional: "all",
	formats: { time: (value) => /^\d{4}-.*Z$/.test(value) && !Number.isNaN(Date.parse(value)) }
});
function mistakeIn(value, kind) {
	const validate = ajv.compile(SCHEMAS[kind]);
	if (!validate(value)) return ajv.errorsText(validate.errors?.slice(0, 1), { dataVar: kind });
	return (kind === "trial" ? [value, ...value.earlier ?? []] : []).every(isConsistent) ? void 0 : "its events do not match its messages and calls";
}
// src/results/stored/version-1.ts
function endingOfVersion1(plan) {
	const stopped = childOf(plan, "stopped");
	return {
		finished: childOf(childOf(plan, "checkout"), "finished") !== false,
		stopped: typeof stopped === "string" ? stopped : void 0,
		notes: [],
		lateCalls: []
	};
}
function recordOfVersion1(record) {
	if (!isObject(record) || record.events) return record;
	const listOf = (key) => Array.isArray(record[key]) ? record[key] : [];
	const timeOf = (item) => Number(childOf(item, "atMs"));
	let rank = 0;
	const timed = [
		...listOf("messages").map((message, i, all) => {
			const followsAnswer = rank === 2 && timeOf(all[i - 1]) === timeOf(message);
			rank = childOf(message, "role") === "assistant" || followsAnswer ? 2 : 0;
			return {
				type: "message",
				at: timeOf(message),
				rank
			};
		}),
		...listOf("calls").map((call) => ({
			type: "call",
			at: timeOf(call),
			rank: 1
		})),
		...listOf("streamed").map((text) => ({
			type: "streamed",
			at: timeOf(text),
			rank: 1
		}))
	];
	return {
		...record,
		events: timed.sort((a, b) => a.at - b.at || a.rank - b.rank).map(({ type }) => ({ type }))
	};
}
// src/results/stored/read.ts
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
	const all = found.map((folder) => readPart(folder, limitMib));
	const [first] = all;
	if (!first) throw invalid("no result folder was given");
	checkOneRun(first, all);
	const byAge = all.toSorted((a, b) => a.plan.createdAt.localeCompare(b.plan.createdAt));
	const latest = new Map(byAge.map((part) => [part.plan.shard?.index ?? 1, part]));
	const parts = [...latest].sort(([a], [b]) => a - b).map(([, part]) => part);
	const indexes = Array.from({ length: first.plan.shard?.count ?? 1 }, (_, i) => i + 1);
	const missing = indexes.filter((index) => !latest.has(index));
	const stops = [...missing.length > 0 ? [`no results came from shard ${listOf(missing.map(String), "or")} of ${indexes.length}`] : [], ...parts.flatMap(({ ending }) => ending.stopped ?? [])];
	const isRepeated = all.some(({ plan }) => plan.createdAt !== latest.get(plan.shard?.index ?? 1)?.plan.createdAt);
	const notes = [...new Set(parts.flatMap(({ plan }) => plan.notes)), ...isRepeated ? ["Part of this run was made more than once; its latest attempt counts."] : []];
	const { plan } = byAge.at(-1) ?? first;
	const ending = {
		finished: parts.every((part) => part.ending.finished),
		stopped: [...new Set(stops)].join("; ") || void 0,
		notes: [...new Set(parts.flatMap((part) => part.ending.notes))],
		lateCalls: parts.flatMap((part) => part.ending.lateCalls)
	};
	const version = Math.min(...parts.map((part) => part.plan.version));
	return {
		parts,
		folders: found,
		limitMib,
		plan: {
			...plan,
			version,
			shard: void 0,
			notes
		},
		ending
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
		for await (const record of recordsIn(path.join(folder, FILES.trials), plan, false, limitMib)) yield {
			record,
			folder
		};
		for await (const record of recordsIn(path.join(folder, FILES.comparison), plan, true, limitMib)) yield {
			record,
			folder
		};
	}
}
async function* recordsIn(file, plan, isExtra, limitMib) {
	const planned = new Map(shareOf(plan.variants, plan.shard).map(({ name, planned }) => [name, planned]));
	const seen = /* @__PURE__ */ new Map();
	const name = displayPath(file);
	for await (const { text, line, isLast } of linesOf(file, limitMib)) {
		const where = `${name}:${line}`;
		if (isLast && parseJson(text) === void 0) continue;
		const written = jsonIn(text, where);
		const record = valid(plan.version === 1 ? recordOfVersion1(written) : written, "trial", where);
		const { variant, trial, round, side, outcome } = record;
		const trials = isExtra ? MAX_TRIALS : planned.get(variant) ?? 0;
		if (!planned.has(variant) || trial >= trials || [round, side].some((mark) => isExtra !== (mark !== void 0))) throw invalid(`${where} is not a trial of its plan`);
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
function readPart(folder, limitMib) {
	const read = (file) => jsonIn(orInvalid(() => readText(file, limitMib)), displayPath(file));
	const [planFile, endFile] = [path.join(folder, FILES.plan), path.join(folder, FILES.ending)];
	const written = read(planFile);
	const stated = childOf(written, "version") === 1 ? endingOfVersion1(written) : KILLED;
	return {
		folder,
		plan: planIn(written, displayPath(planFile)),
		ending: existsSync(endFile) ? valid(read(endFile), "ending", displayPath(endFile)) : stated
	};
}
function planIn(written, where) {
	if (Number(childOf(written, "version")) > 2) throw invalid(`${where} was written by a later release of passk`, "upgrade passk");
	const plan = valid(written, "plan", where);
	const { variants, shard } = plan;
	if (new Set(variants.map(({ name }) => name)).size < variants.length) throw invalid(`${where} names a variant twice`);
	if (sum(variants, ({ planned }) => planned) > 1e6) throw invalid(`${where} plans over ${count(MAX_TRIALS, "trial")}`);
	if (shard && shard.index > shard.count) throw invalid(`${where} is of shard ${shard.index} of ${shard.count}`);
	return plan;
}
function jsonIn(text, where) {
	return orInvalid(() => readJson(text), `${where} is not JSON: `);
}
function valid(value, kind, where) {
	const mistake = nestsTooDeeply(value, 400) ? "it nests too deeply" : mistakeIn(value, kind);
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
