import { n as __exportAll } from "./rolldown-runtime.js";
const { createReadStream, existsSync, readdirSync, statSync } = globalThis.process.getBuiltinModule("node:fs");
const path = globalThis.process.getBuiltinModule("node:path");
import { Pt as readText, Xn as sum, Xt as InvalidInput, Yt as hashOf, gn as listOf, mn as count } from "./core.js";
import { D as nestsTooDeeply, O as parseJson, _ as childOf, k as readJson, q as messageOf, u as displayPath, x as isObject } from "./core-basics.js";
import { C as shareOf, G as entriesOf, V as MAX_TRIALS, m as FILES, u as KILLED } from "./results.js";
import { n as mistakeIn } from "./results-stored-format.js";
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
var read_exports = /* @__PURE__ */ __exportAll({
	openRun: () => openRun,
	readHistory: () => readHistory,
	recordsOf: () => recordsOf
});
const LIMIT_MIB = 128;
const HISTORY_LIMIT_MIB = 32;
const COMMON = {
	commits: ({ commit }) => commit,
	"numbers of shards": ({ shard }) => shard?.count,
	cases: ({ variants }) => variants.map(({ name, definition }) => [name, definition]),
	"gates or baselines": ({ followsUp, updatesHistory }) => [followsUp, updatesHistory],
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
		lateCalls: parts.flatMap((part) => part.ending.lateCalls),
		modelChanges: parts.flatMap((part) => part.ending.modelChanges ?? [])
	};
	const doubt = parts.find((part) => part.plan.doubt)?.plan.doubt;
	const version = Math.min(...parts.map((part) => part.plan.version));
	return {
		parts,
		folders: found,
		limitMib,
		plan: {
			...plan,
			version,
			shard: void 0,
			notes,
			doubt,
			history: historyOfShards(parts, plan)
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
		if (!isOfPlan(record, planned.get(variant), isExtra)) throw invalid(`${where} is not a trial of its plan`);
		const key = [
			side && round,
			side,
			trial,
			variant
		].join();
		if (!seen.has(key)) yield record;
		else if (seen.get(key) !== outcome) throw invalid(`${where} gives trial ${trial} of ${variant} a second outcome`);
		seen.set(key, outcome);
	}
}
function isOfPlan({ trial, round, side, batchEnd = 0 }, planned, isExtra) {
	if (planned === void 0 || isExtra !== (side !== void 0)) return false;
	if (side) return round !== void 0;
	return round ? trial >= planned && trial < batchEnd : trial < planned && batchEnd === 0;
}
function readHistory({ parts: [part, another] }) {
	const file = part && !another ? path.join(part.folder, FILES.history) : void 0;
	if (!file || !existsSync(file)) return void 0;
	const where = displayPath(file);
	const written = jsonIn(orInvalid(() => readText(file, HISTORY_LIMIT_MIB)), where);
	if (Number(childOf(written, "version")) > 1) throw invalid(`${where} was written by a later release of passk`, "upgrade passk");
	const history = valid(written, "history", where);
	if (entriesOf(history).size < history.variants.length) throw invalid(`${where} names a variant twice`);
	return history;
}
function historyOfShards(parts, latest) {
	const entries = entriesOf(latest.history);
	for (const { plan } of parts) {
		const own = entriesOf(plan.history);
		for (const { name } of shareOf(plan.variants, plan.shard)) {
			const entry = own.get(name);
			if (entry) entries.set(name, entry);
			else entries.delete(name);
		}
	}
	const history = latest.history ?? parts.find(({ plan }) => plan.history)?.plan.history;
	return history && {
		...history,
		variants: [...entries.values()]
	};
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
	const inside = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder).sort().map((name) => path.join(folder, name)).filter(isResults) : [];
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
export { read_exports as n, recordsOf as r, openRun as t };
