import { i as __toESM } from "./rolldown-runtime.js";
import { K as errorCode, S as jsonText, T as mapValues, _ as childOf, k as readJson, m as writeAtomically, q as messageOf, u as displayPath, x as isObject } from "./core-basics.js";
import { Ft as MEBIBYTE, Pt as readText, Xn as sum, Xt as InvalidInput, Yn as groupBy, Yt as hashOf, _n as namesOf, cn as number, fn as clip, gn as listOf, in as integer, ln as optional, mn as count, nn as fields, pn as code, sn as milliseconds, un as text, yn as oneLine, zt as formatKeys } from "./core.js";
import { d as _Array_, i as Number$1, l as _Object_, r as String$1 } from "./vendor/typebox.js";
import { _ as oneOf, a as ModelChange, b as text$1, c as TRACE_PATH, d as transcriptOf, g as integer$1, h as flag, p as addUsage, v as optional$1, x as time, y as orNull } from "./transcript.js";
import { t as require_jstat } from "./vendor/jstat.js";
const { deflateRawSync, inflateRawSync } = globalThis.process.getBuiltinModule("node:zlib");
const path = globalThis.process.getBuiltinModule("node:path");
const { closeSync, existsSync, fstatSync, lstatSync, mkdirSync, openSync, readFileSync, readSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } = globalThis.process.getBuiltinModule("node:fs");
const { setTimeout } = globalThis.process.getBuiltinModule("node:timers/promises");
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
const Bar = _Object_({
	minPassRate: Number$1({
		minimum: 0,
		maximum: 1
	}),
	ownMinPassRate: optional$1(flag),
	golden: optional$1(text$1),
	quarantine: orNull(_Object_({
		reason: text$1,
		until: text$1
	})),
	historyKey: optional$1(text$1)
});
const FaultName = orNull(_Object_({
	tool: text$1,
	mode: text$1
}));
const Entry = _Object_({
	name: text$1,
	outcomes: String$1({ pattern: `^[PF]{0,60}$` }),
	ranAt: time,
	definition: text$1,
	fault: FaultName,
	...Bar.properties,
	absent: optional$1(flag)
});
const History = _Object_({
	version: integer$1(1, 1),
	createdAt: time,
	commit: optional$1(text$1),
	branch: optional$1(text$1),
	variants: _Array_(Entry)
});
function scoreOfOutcomes(outcomes) {
	return {
		passed: outcomes.replaceAll("F", "").length,
		scored: outcomes.length
	};
}
function outcomesFor(variant, entry) {
	return entry && entry.historyKey === variant.historyKey ? entry.outcomes : "";
}
function entriesOf(history) {
	return new Map(history?.variants.map((entry) => [entry.name, entry]));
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
const PlannedVariant = _Object_({
	name: text$1,
	case: text$1,
	file: text$1,
	line: integer$1(),
	fault: FaultName,
	planned: integer$1(1, MAX_TRIALS),
	k: integer$1(1, MAX_TRIALS),
	...Bar.properties,
	definition: text$1,
	actions: optional$1(text$1),
	runsOnce: optional$1(flag)
});
const BaseVariant = _Object_({
	name: text$1,
	...Bar.properties,
	edited: flag,
	newSetting: flag
});
const Plan = _Object_({
	version: integer$1(1, 2),
	createdAt: time,
	gate: oneOf(...GATES),
	isDefaultGate: optional$1(flag),
	followsUp: optional$1(flag),
	hasMinPassRate: optional$1(flag),
	updatesHistory: optional$1(_Object_({ branch: optional$1(text$1) })),
	doubt: optional$1(text$1),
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
	notes: _Array_(text$1),
	history: optional$1(History)
});
function usesRegressionGate({ gate, followsUp }) {
	return gate === "regression" || gate === "off" && followsUp === true;
}
function usesHistory({ followsUp, history, checkout }) {
	return followsUp === true && (history !== void 0 || !checkout);
}
// src/results/gate.ts
function variantStatus(counts, minPassRate) {
	const { planned, passed, failed, notExercised } = counts;
	if (passed + failed === 0) return "inconclusive";
	const counted = planned - notExercised;
	const reaches = (passes) => passes / counted >= minPassRate - 1e-12;
	if (reaches(passed)) return "passed";
	return reaches(counted - failed) ? "inconclusive" : "failed";
}
function violatesGuardrail({ failures }) {
	return failures.some(({ kind }) => kind === "guardrail");
}
function gateEffect(result) {
	if (violatesGuardrail(result)) return "failed";
	const { quarantine, versus, status, errored, missing } = result;
	if (quarantine) return "passed";
	if (versus?.regressed || versus?.broke) return "failed";
	const state = versus?.gate?.state;
	if (!versus?.exempt) return status === "passed" && state === "open" && result.history ? "inconclusive" : status;
	if (state === "failed") return "failed";
	if (state) return state === "open" || result.lateCalls > 0 ? "inconclusive" : "passed";
	return status === "passed" || errored + missing + result.lateCalls === 0 ? "passed" : "inconclusive";
}
function whyInconclusive(result) {
	const { errored, missing, notExercised, planned, fault, failures } = result;
	if (errored > 0) return `${count(errored, "trial")} errored: ${failures.find(({ kind }) => kind === "error")?.message}`;
	if (result.lateCalls > 0) return `${failures.at(-1)?.message}`;
	if (missing > 0) return `${missing} of ${count(planned, "trial")} did not run`;
	if (result.passed + result.failed === 0) return notExercised > 0 && fault ? `the fault never fired: \`${fault.tool}\` had no call for it to hit` : "no trial was scored";
	const error = failures.find(({ kind }) => kind === "error");
	return `it needs more trials, and ${error ? `they errored: ${error.message}` : "they were not run or not scored"}`;
}
function decide(cases, { plan, stopped, comparison, later }) {
	const failures = [
		...cases.filter((result) => gateEffect(result) === "failed").map((result) => whyFailed(result, comparison)),
		...passesNothing(cases, plan) ? [NOTHING_PASSED] : [],
		...comparison?.suiteRegressed ? ["the suite as a whole passes less often than on the base"] : [],
		...[...later.guardrails].sort().map((name) => `${name}: a guardrail was violated when it was run again`)
	];
	const open = cases.filter((result) => gateEffect(result) === "inconclusive");
	const doubts = [
		...stopped ? [stopped] : [],
		...plan.doubt ? [plan.doubt] : [],
		...open.map((result) => `${result.name}: ${whyInconclusive(result)}`),
		...[...later.errored].sort().map((name) => `${name}: it may have regressed, and a trial to check that errored`),
		...plan.variants.every(({ quarantine }) => quarantine) ? [`every case is ${plan.variants.length > 0 ? "quarantined" : "left out"}, so nothing was gated`] : []
	];
	return {
		verdict: failures.length > 0 ? "failed" : doubts.length > 0 ? "inconclusive" : "passed",
		reasons: [...failures, ...doubts]
	};
}
const NOTHING_PASSED = "no gated trial passed at all";
function passesNothing(cases, plan) {
	const gated = cases.filter(({ quarantine }) => !quarantine);
	const isWhole = (plan.shard?.count ?? 1) === 1 && gated.every(({ missing }) => missing === 0);
	const isExcused = gated.every((result) => gateEffect(result) !== "failed");
	const passed = gated.some((result) => (result.versus?.gate?.passed ?? result.passed) > 0);
	return usesRegressionGate(plan) && isWhole && isExcused && !passed && gated.some(({ failed }) => failed > 0);
}
function branchOf(comparison) {
	return comparison?.history?.branch ?? "the base";
}
function bothCounts(result, comparison) {
	const { passed, scored } = result.versus?.gate ?? {
		passed: result.passed,
		scored: result.passed + result.failed
	};
	const own = `passed ${passed} of ${count(scored, "trial")}`;
	const { base } = result.versus ?? {};
	return base ? `${own}, against ${base.passed} of ${base.scored} on ${branchOf(comparison)}` : own;
}
function whyFailed(result, comparison) {
	const { name, passed, failed, minPassRate, versus } = result;
	if (violatesGuardrail(result)) return `${name}: a guardrail was violated`;
	if (versus?.regressed || versus?.broke) return `${name}: regressed; it ${bothCounts(result, comparison)}`;
	if (versus?.exempt) return `${name}: it ${bothCounts({
		...result,
		versus: {
			...versus,
			base: null
		}
	}, null)}, and with no history must pass more often than it fails`;
	return `${name}: ${passed} of ${count(passed + failed, "trial")} passed, under minPassRate ${minPassRate}`;
}
// src/results/sequence.ts
const LATER_ROUNDS = {
	followUp: "follow-up",
	fixCheck: "fix-check",
	history: "history"
};
const LETTERS = {
	passed: "P",
	failed: "F"
};
var OutcomeSequence = class {
	isReplayed = false;
	outcomes = [];
	batches;
	planned;
	constructor(planned) {
		this.planned = planned;
	}
	get length() {
		return this.outcomes.length;
	}
	add({ trial, outcome, round, batchEnd, replayed }) {
		this.isReplayed ||= replayed === true;
		this.outcomes[trial] = outcome;
		if (batchEnd !== void 0) this.batches = (this.batches ?? /* @__PURE__ */ new Map()).set(batchEnd, round);
	}
	count(outcome) {
		return this.outcomes.filter((each) => each === outcome).length;
	}
	scored(rounds, { partial = false } = {}) {
		if (this.isReplayed) return "";
		let letters = "";
		let start = 0;
		const batches = new Map([[this.planned, void 0], ...this.batches ?? []]);
		for (const [end, round] of [...batches].sort(([a], [b]) => a - b)) {
			const ended = this.outcomes.slice(start, end).filter(Boolean);
			if (rounds.includes(round) && (partial || ended.length === end - start)) letters += ended.map((outcome) => LETTERS[outcome] ?? "").join("");
			start = end;
		}
		return letters;
	}
};
// src/results/stats/history-test.ts
var import_jstat = /* @__PURE__ */ __toESM(require_jstat(), 1);
const DRIFT = .02;
const ALPHA = .025;
const MOST_TRIALS = 36;
const FALL = .4;
const ODDS = 4;
const ALREADY_FAILING = .25;
const LEAD = {
	settled: 3,
	failed: -6
};
const FIXED = {
	under: .8,
	alpha: .01
};
const SUITE_Z = {
	suspect: .5,
	fallen: 2.4,
	confirmed: 1.96
};
function chanceOfSoFew({ base, head }, drift = DRIFT) {
	const a = base.passed - drift * base.scored;
	const b = base.scored + 1 - a;
	const n = head.scored;
	if (a <= 0) return 1;
	let log = 0;
	for (let i = 0; i < n; i++) log += Math.log((b + i) / (a + b + i));
	let total = Math.exp(log);
	for (let x = 0; x < head.passed; x++) {
		log += Math.log((n - x) * (a + x) / ((x + 1) * (b + n - x - 1)));
		total += Math.exp(log);
	}
	return Math.min(1, total);
}
function expectedRate({ passed, scored }) {
	return (passed - DRIFT * scored) / (scored + 1);
}
function isAlreadyFailing(history) {
	return expectedRate(history) < ALREADY_FAILING;
}
function stateAgainstHistory({ base, head }, variants) {
	if (isAlreadyFailing(base)) return "settled";
	const alpha = ALPHA / variants;
	if (chanceOfSoFew({
		base,
		head
	}) <= alpha) return "failed";
	const usual = expectedRate(base);
	const fallen = Math.max(usual - FALL, usual / 10);
	if (head.passed * Math.log(usual / fallen) + (head.scored - head.passed) * Math.log((1 - usual) / (1 - fallen)) >= Math.log(ODDS) || head.scored >= MOST_TRIALS) return "settled";
	return chanceOfSoFew({
		base,
		head: {
			passed: head.passed,
			scored: MOST_TRIALS
		}
	}) <= alpha ? "open" : "settled";
}
function stateOfNew({ passed, scored }) {
	const lead = 2 * passed - scored;
	if (lead >= LEAD.settled) return "settled";
	if (lead <= LEAD.failed) return "failed";
	if (scored < MOST_TRIALS) return "open";
	return lead < 0 ? "failed" : "settled";
}
function suiteZ(rows, drift = DRIFT) {
	const terms = rows.filter(({ base, head }) => base.scored > 0 && head.scored > 0).map(({ base, head }) => {
		const trials = base.scored + head.scored;
		const weight = base.scored * head.scored / trials;
		const expected = Math.max(0, base.passed / base.scored - drift);
		const pooled = (expected * base.scored + head.passed) / trials;
		return {
			fall: weight * (expected - head.passed / head.scored),
			variance: weight * pooled * (1 - pooled) * trials / (trials - 1)
		};
	});
	const variance = sum(terms, (term) => term.variance);
	return variance === 0 ? 0 : sum(terms, ({ fall }) => fall) / Math.sqrt(variance);
}
function chanceOfZ(z) {
	return import_jstat.default.normal.cdf(-z, 0, 1);
}
function mayBeFixed({ passed, scored }) {
	return passed < FIXED.under * scored;
}
function isFixed({ base, head }) {
	const failures = ({ passed, scored }) => ({
		passed: scored - passed,
		scored
	});
	return mayBeFixed(base) && chanceOfSoFew({
		base: failures(base),
		head: failures(head)
	}, 0) <= FIXED.alpha;
}
// src/results/history/gate.ts
const CONFIRMING_ROUNDS = {
	variant: "confirm-variant",
	suite: "confirm-suite",
	base: "confirm-base"
};
var HistoryGate = class {
	plan;
	variants;
	entries;
	gated;
	sequenceOf;
	onCheckout;
	constructor(plan, variants, sequenceOf) {
		this.plan = plan;
		this.variants = variants;
		this.sequenceOf = sequenceOf;
		this.entries = entriesOf(plan.history);
		this.gated = plan.variants.filter(({ quarantine }) => !quarantine).length;
		this.onCheckout = new Map(plan.checkout?.variants?.map((variant) => [variant.name, variant]));
	}
	historyOf(variant) {
		return outcomesFor(variant, this.entries.get(variant.name));
	}
	standingOf(variant) {
		const { name } = variant;
		const base = scoreOfOutcomes(this.historyOf(variant));
		const head = scoreOfOutcomes(this.sequenceOf(name).scored([void 0, LATER_ROUNDS.followUp]));
		const rule = this.ruleOf(variant, base);
		if (!rule) return {
			name,
			base,
			head,
			rule,
			state: "settled"
		};
		if (head.scored === 0) return {
			name,
			base,
			head,
			rule,
			state: "open"
		};
		return {
			name,
			base,
			head,
			rule,
			state: rule === "lead" ? stateOfNew(head) : stateAgainstHistory({
				base,
				head
			}, this.gated)
		};
	}
	standings() {
		return this.variants.map((variant) => this.standingOf(variant));
	}
	needsFixCheck(variant) {
		const { rule, base } = this.standingOf(variant);
		const first = this.sequenceOf(variant.name).scored([void 0]);
		return rule === "history" && mayBeFixed(base) && first !== "" && !first.includes("F");
	}
	isFixed({ name, rule, base, head }) {
		const fresh = scoreOfOutcomes(this.sequenceOf(name).scored([LATER_ROUNDS.fixCheck]));
		return rule === "history" && isFixed({
			base,
			head: this.plan.updatesHistory ? fresh : head
		});
	}
	canConfirm(name) {
		const theirs = this.onCheckout.get(name);
		return theirs !== void 0 && !theirs.newSetting && !theirs.edited;
	}
	findings(standings, later) {
		const rows = suiteRows(standings);
		const failed = standings.filter(hasFailedHistory).map(({ name }) => name);
		const confirming = later.comparable(CONFIRMING_ROUNDS.variant, failed);
		const drifted = new Set(confirming.flatMap((row) => chanceOfSoFew(row, 0) > .025 / failed.length ? row.name : []));
		const fell = this.hasSuiteFallen(standings);
		const compared = later.comparable(CONFIRMING_ROUNDS.suite, rows.map(({ name }) => name));
		const names = new Set(compared.map(({ name }) => name));
		const isExcused = compared.length > 0 && suiteZ(compared, 0) < SUITE_Z.confirmed && suiteZ(rows.filter(({ name }) => !names.has(name))) < SUITE_Z.fallen;
		return {
			z: suiteZ(rows),
			regressed: new Set(failed.filter((name) => !drifted.has(name))),
			drifted,
			suiteRegressed: fell && !isExcused,
			suiteDrifted: fell && isExcused
		};
	}
	hasSuiteFallen(standings) {
		return (this.plan.shard?.count ?? 1) === 1 && standings.every(({ state }) => state !== "open") && suiteZ(suiteRows(standings)) >= SUITE_Z.fallen;
	}
	ruleOf({ name, quarantine, runsOnce, ownMinPassRate }, history) {
		const { plan } = this;
		if (!plan.followsUp || quarantine || runsOnce || this.sequenceOf(name).isReplayed) return void 0;
		if (history.scored > 0) return "history";
		if (ownMinPassRate || plan.hasMinPassRate) return void 0;
		return usesHistory(plan) || !this.onCheckout.has(name) ? "lead" : void 0;
	}
};
function hasFailedHistory({ rule, state }) {
	return rule === "history" && state === "failed";
}
function suiteRows(standings) {
	return standings.filter(({ rule, state }) => rule === "history" && state !== "failed");
}
// src/results/shards.ts
function assignShards(variants, count) {
	const loads = new Array(count).fill(0);
	const bySize = variants.toSorted((a, b) => b.planned - a.planned || (a.name < b.name ? -1 : 1));
	return new Map(bySize.map(({ name, planned }) => {
		const lightest = loads.indexOf(Math.min(...loads));
		loads[lightest] = (loads[lightest] ?? 0) + planned;
		return [name, lightest + 1];
	}));
}
function shareOf(variants, shard) {
	if (!shard) return [...variants];
	const assigned = assignShards(variants, shard.count);
	return variants.filter(({ name }) => assigned.get(name) === shard.index);
}
// src/results/stored/lock.ts
const LOCK = ".passk-lock";
const STALE_MS = 5e3;
const POLL_MS = 100;
async function lockFolder(folder) {
	if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => {});
	const { default: lockfile } = await import("./vendor/proper-lockfile.js").then((m) => /* @__PURE__ */ __toESM(m.default, 1));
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
	"history.json": /^\{\s*"version":\s*\d+,\s*"createdAt":\s*"[^"]+",\s*"(commit|branch|variants)":/,
	"recordings.json": /^\{"version":\d+,"variants":\[/,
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
	history: "history.json",
	recordings: "recordings.json",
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
		return names.filter((name) => TRACE_PATH.test(name.replace(/\.png$/, ".zip")) && hashes.has(name.split("-").at(-2) ?? ""));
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
	size;
	constructor(file) {
		this.file = file;
		this.descriptor = openSync(file, "a");
		this.size = fstatSync(this.descriptor).size;
	}
	append(line) {
		try {
			writeFileSync(this.descriptor, line);
			this.size += Buffer.byteLength(line);
		} catch (error) {
			truncateSync(this.file, this.size);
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
	constructor(folder, plan, kept = []) {
		this.folder = folder;
		for (const name of [...listTraces(folder), ...Object.values(FILES).reverse()]) if (!kept.includes(name)) rmSync(path.join(folder, name), { force: true });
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
		if (record.side) {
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
// src/results/stats/compare.ts
const SLACK = 1 + 1e-9;
const NEGLIGIBLE = 1e-30;
function compare(rows, alpha) {
	const laws = rows.map(lawOf);
	const adjusted = discreteHolm(laws);
	const suiteP = stratifiedP(laws, rows);
	const threshold = alpha / 2 * SLACK;
	const flagged = adjusted.flatMap((p, i) => p <= threshold ? [i] : []);
	const suiteFlag = suiteP <= threshold;
	return {
		p: laws.map(({ p }) => p),
		adjusted,
		suiteP,
		flagged,
		suiteFlag,
		regression: suiteFlag || flagged.length > 0
	};
}
function suspects(rows, limit) {
	return rows.flatMap((row, index) => hasFallen(row) ? [{
		index,
		p: Number(lawOf(row).p.toPrecision(10))
	}] : []).sort((a, b) => a.p - b.p).slice(0, limit).map(({ index }) => index);
}
function hasFallen({ base, head }) {
	return head.passed * base.scored < base.passed * head.scored;
}
function lawOf({ base, head }) {
	const passes = base.passed + head.passed;
	const least = Math.max(0, passes - base.scored);
	const logs = [0];
	for (let x = least, log = 0; x < Math.min(head.scored, passes); x++) {
		log += Math.log((head.scored - x) * (passes - x) / ((x + 1) * (base.scored - passes + x + 1)));
		logs.push(log);
	}
	const peak = logs.reduce((a, b) => Math.max(a, b));
	const weights = logs.map((log) => Math.exp(log - peak));
	const running = [...weights];
	for (let i = 1; i < running.length; i++) running[i] = (running[i - 1] ?? 0) + (weights[i] ?? 0);
	const total = running.at(-1) ?? 1;
	const cumulative = running.map((sum) => sum / total);
	return {
		least,
		mass: weights.map((weight) => weight / total),
		cumulative,
		p: cumulative[head.passed - least] ?? 1
	};
}
function discreteHolm(laws) {
	const ranked = laws.map((law, index) => ({
		...law,
		index
	})).sort((a, b) => a.p - b.p);
	const adjusted = laws.map(() => 1);
	let previous = 0;
	for (const [rank, { p, index }] of ranked.entries()) {
		const attainable = ranked.slice(rank).reduce((sum, { cumulative }) => sum + largestUpTo(cumulative, p * SLACK), 0);
		previous = Math.max(previous, attainable);
		if (previous >= 1) break;
		adjusted[index] = previous;
	}
	return adjusted;
}
function largestUpTo(ascending, limit) {
	const above = ascending.findIndex((value) => value > limit);
	return ascending[(above < 0 ? ascending.length : above) - 1] ?? 0;
}
function stratifiedP(laws, rows) {
	let total = {
		least: 0,
		mass: [1]
	};
	for (const law of laws) {
		const { least, mass } = trimmed(law);
		const next = new Array(total.mass.length + mass.length - 1).fill(0);
		for (const [i, a] of total.mass.entries()) for (let j = 0; j < mass.length; j++) next[i + j] = (next[i + j] ?? 0) + a * (mass[j] ?? 0);
		total = trimmed({
			least: total.least + least,
			mass: next
		});
	}
	const observed = rows.reduce((sum, { head }) => sum + head.passed, 0);
	return Math.min(1, total.mass.slice(0, Math.max(0, observed - total.least + 1)).reduce((a, b) => a + b, 0));
}
function trimmed({ least, mass }) {
	const first = mass.findIndex((value) => value > NEGLIGIBLE);
	return {
		least: least + first,
		mass: mass.slice(first, mass.findLastIndex((value) => value > NEGLIGIBLE) + 1)
	};
}
// src/results/stats/interval.ts
const CONFIDENCE = .95;
function clopperPearson(successes, trials, confidence = CONFIDENCE) {
	const tail = (1 - confidence) / 2;
	return {
		estimate: successes / trials,
		lower: successes <= 0 ? 0 : betaQuantile(tail, successes, trials - successes + 1),
		upper: successes >= trials ? 1 : betaQuantile(1 - tail, successes + 1, trials - successes)
	};
}
function betaQuantile(probability, alpha, beta) {
	let [low, high] = [0, 1];
	for (let halvings = 0; halvings < 50; halvings++) {
		const middle = (low + high) / 2;
		if (import_jstat.default.ibeta(middle, alpha, beta) < probability) low = middle;
		else high = middle;
	}
	return low;
}
function proportion(successes, trials, confidence = CONFIDENCE) {
	return trials === 0 ? null : clopperPearson(successes, trials, confidence);
}
function twoSidedZ(confidence) {
	return import_jstat.default.normal.inv((1 + confidence) / 2, 0, 1);
}
// src/results/stats/pass-k.ts
function estimates({ passed, scored }, maxK) {
	const table = new Float64Array(Math.min(maxK, scored) + 1);
	let product = 1;
	for (let k = 0; k < table.length; k++) {
		table[k] = product;
		product *= Math.max(0, passed - k) / (scored - k);
	}
	return table;
}
function passK(score, k, confidence = CONFIDENCE) {
	return suitePassK([score], k, confidence);
}
function passAtK({ passed, scored }, k) {
	const allFail = estimates({
		passed: scored - passed,
		scored
	}, k)[k];
	return allFail === void 0 ? null : 1 - allFail;
}
function suitePassK(scores, k, confidence = CONFIDENCE) {
	if (scores.length === 0 || scores.some(({ scored }) => scored < k)) return null;
	return estimator(scores, k, confidence)(k);
}
function suiteCurve(scores) {
	if (scores.length === 0) return [];
	const length = fewestTrials(scores);
	const at = estimator(scores, length, CONFIDENCE);
	return Array.from({ length }, (_, i) => ({
		k: i + 1,
		...at(i + 1)
	}));
}
function fewestTrials(scores) {
	return scores.reduce((least, { scored }) => Math.min(least, scored), Number.POSITIVE_INFINITY);
}
function estimator(scores, maxK, confidence) {
	const cases = scores.map((score) => ({
		...score,
		table: estimates(score, 2 * maxK)
	}));
	const [only] = cases;
	if (only && cases.length === 1) {
		const { lower, upper } = clopperPearson(only.passed, only.scored, confidence);
		return (k) => {
			const estimate = only.table[k] ?? 0;
			return {
				estimate,
				lower: Math.min(estimate, lower ** k),
				upper: Math.max(estimate, upper ** k)
			};
		};
	}
	const z = twoSidedZ(confidence);
	const fewest = fewestTrials(scores);
	return (k) => {
		const m = cases.length;
		const estimate = cases.reduce((sum, { table }) => sum + (table[k] ?? 0), 0) / m;
		const variance = cases.reduce((sum, item) => sum + varianceOf(item, item.table, k), 0) / m ** 2;
		const effectiveTrials = m * fewest / k;
		const floor = z ** 2 / (2 * effectiveTrials);
		const halfWidth = floor + Math.sqrt(floor ** 2 + z ** 2 * variance);
		const exact = clopperPearson(estimate * effectiveTrials, effectiveTrials, confidence);
		return {
			estimate,
			lower: Math.min(estimate, Math.max(exact.lower, estimate - halfWidth)),
			upper: Math.max(estimate, Math.min(exact.upper, estimate + halfWidth))
		};
	};
}
function varianceOf({ passed, scored }, table, k) {
	const squared = (table[k] ?? 0) ** 2;
	if (2 * k <= scored) return Math.max(0, squared - (table[2 * k] ?? 0));
	if (passed === scored) return 0;
	return passed === scored - 1 ? (k / scored) ** 2 : squared;
}
// src/results/stats/rounds.ts
const BASELINE_ALPHA = .05;
const ROUNDS = [
	{
		name: "screen",
		alpha: .02,
		suspects: Number.POSITIVE_INFINITY,
		trials: void 0
	},
	{
		name: "triage",
		alpha: .01,
		suspects: 10,
		trials: 5
	},
	{
		name: "confirm",
		alpha: .02,
		suspects: 3,
		trials: 20
	}
];
function judgeRound(name, rows, { goOn = false } = {}) {
	const index = ROUNDS.findIndex((round) => round.name === name);
	const test = compare(rows, ROUNDS[index]?.alpha ?? 0);
	const following = ROUNDS[index + 1];
	const chosen = following && (goOn || !test.regression) ? suspects(rows, following.suspects) : [];
	return {
		test,
		next: following?.trials && chosen.length > 0 ? {
			name: following.name,
			rows: chosen,
			trials: following.trials
		} : void 0
	};
}
function scoreOf({ passed, failed }) {
	return {
		passed,
		scored: passed + failed
	};
}
function rowsOf(head, base) {
	const before = new Map(base.map((result) => [result.name, result]));
	return head.flatMap((result) => {
		const twin = before.get(result.name);
		if (!twin || twin.definition !== result.definition || result.quarantine || result.replayed) return [];
		const row = {
			name: result.name,
			base: scoreOf(twin),
			head: scoreOf(result)
		};
		return row.base.scored > 0 && row.head.scored > 0 ? [row] : [];
	});
}
function neverAnswered({ passed, failed, failures }) {
	const crashed = new Set(failures.flatMap(({ kind, trials }) => kind === "agent" ? trials : []));
	return passed === 0 && failed > 0 && crashed.size >= failed;
}
function doubtsOf({ source, cases }, { checkout }) {
	if (source !== "checkout") return /* @__PURE__ */ new Map();
	const unsettled = new Set(checkout?.variants?.flatMap(({ name, newSetting }) => newSetting ? name : []));
	const hopeless = cases.filter(({ passed, failed }) => passed === 0 && failed > 0);
	const passesNothing = new Set(hopeless.map((result) => result.case)).size > 1 && cases.every(({ passed }) => passed === 0);
	const doubtOf = (result) => {
		if (neverAnswered(result)) return couldNotRun(result);
		if (passesNothing) return "the base passed no trial of any case; check that it is installed and has its keys.";
		return unsettled.has(result.name) ? "the base failed every trial with this change's server or config, which may be the cause." : void 0;
	};
	return new Map(hopeless.flatMap((result) => [doubtOf(result) ?? []].flat().map((why) => [result.name, why])));
}
function couldNotRun({ failures }) {
	const cause = failures.find(({ kind }) => kind === "error" || kind === "agent")?.message ?? "";
	return `the base could not run: ${oneLine(clip(cause, 300))}`;
}
function troubleOf(base, plan) {
	if (base.source !== "checkout") return [];
	const errored = base.cases.filter((result) => result.errored > 0 && scoreOf(result).scored < 5);
	const all = new Map([...doubtsOf(base, plan), ...errored.map((result) => [result.name, couldNotRun(result)])]);
	return [...groupBy([...all], ([, why]) => why)].map(([why, group]) => `${namesOf(group.map(([name]) => name))}: held to minPassRate, since ${why}`);
}
function compareRuns(head, sides) {
	const { base, later } = sides;
	const { plan } = sides.gate;
	const screened = rowsOf(head, base.cases);
	const names = head.map(({ name }) => name);
	const rounds = (base.source === "checkout" ? ROUNDS : [{
		name: "screen",
		alpha: BASELINE_ALPHA
	}]).flatMap(({ name, alpha: whole }) => {
		const rows = name === "screen" ? screened : later.rows(name, names);
		const alpha = whole / (plan.shard?.count ?? 1);
		return name === "screen" || rows.length > 0 ? [{
			name,
			alpha,
			rows,
			...compare(rows, alpha)
		}] : [];
	});
	const regressed = new Set(rounds.flatMap(({ rows, flagged }) => flagged.map((i) => rows[i]?.name)));
	const deciding = rounds.find(({ regression }) => regression) ?? rounds[0];
	const before = new Map(base.cases.map((result) => [result.name, result]));
	const written = new Map((plan.checkout?.variants ?? base.cases).map((variant) => [variant.name, variant]));
	const doubts = doubtsOf(base, plan);
	const formerOf = (name) => ({
		before: before.get(name),
		written: written.get(name),
		isDoubted: doubts.has(name)
	});
	const present = /* @__PURE__ */ new Set([...plan.variants.map(({ name }) => name), ...plan.unselected ?? []]);
	const shared = names.flatMap((name) => before.get(name) ?? []).filter(({ fault }) => !fault);
	return {
		cases: head.map((now) => ({
			...now,
			versus: versusOf$1(now, formerOf(now.name), regressed.has(now.name), sides)
		})),
		comparison: {
			regression: deciding?.regression ?? false,
			regressed: names.filter((name) => regressed.has(name)),
			suiteP: deciding?.suiteP ?? 1,
			suiteRegressed: rounds.some(({ suiteFlag }) => suiteFlag),
			tested: screened.length,
			source: base.source,
			commit: base.commit,
			createdAt: base.createdAt,
			passK: suitePassK(shared.map(scoreOf).filter(({ scored }) => scored >= plan.k), plan.k),
			resilience: base.resilience,
			removed: [...written.keys()].filter((name) => !present.has(name)),
			rounds: (base.source === "checkout" ? rounds : []).map(({ name, alpha, suiteP, regression, rows }) => ({
				name,
				alpha,
				suiteP,
				regression,
				rows: name === "screen" ? [] : rows
			})),
			trials: later.trials,
			history: null
		}
	};
}
function versusOf$1(now, { before, written, isDoubted }, regressed, { gate, isFinished }) {
	const { checkout } = gate.plan;
	const { rule, state, head } = gate.standingOf(now);
	const isAlike = before?.definition === now.definition;
	const change = !written ? "new" : isAlike && !written.edited ? "same" : "edited";
	const isTestable = isAlike && [before, now].every((side) => scoreOf(side).scored >= 5);
	const baseTrials = before ? scoreOf(before).scored + (checkout && !isFinished ? before.missing : 0) : 0;
	const hasEnough = Math.min(baseTrials, now.planned - now.notExercised) >= 5;
	const isExcusable = (checkout ? change !== "new" : change === "same") && !isDoubted;
	return {
		change,
		base: before ? scoreOf(before) : null,
		basePassK: before ? passK(scoreOf(before), now.k) : null,
		alreadyFailing: (isExcusable || !checkout) && before?.status === "failed" && now.status === "failed",
		regressed,
		broke: !checkout && !now.replayed && isTestable && before.failed === 0 && now.passed === 0,
		exempt: usesRegressionGate(gate.plan) && (rule === "lead" || now.replayed || hasEnough && isExcusable) && !now.ownMinPassRate,
		loosened: written ? loosenings(written, now) : [],
		gate: rule ? {
			...head,
			state
		} : null,
		fixed: before !== void 0 && isFixed({
			base: scoreOf(before),
			head: scoreOf(now)
		}),
		drifted: false,
		recent: ""
	};
}
function loosenings(before, now) {
	return [
		...before.historyKey === now.historyKey ? [] : ["its historyKey was changed, so its history starts afresh"],
		...before.golden && before.golden !== now.golden ? [`its golden was ${now.golden ? "edited" : "removed"}`] : [],
		...now.minPassRate < before.minPassRate ? [`minPassRate was lowered from ${before.minPassRate} to ${now.minPassRate}`] : [],
		...before.ownMinPassRate && !now.ownMinPassRate ? ["its own minPassRate was removed"] : [],
		...now.quarantine && now.quarantine.until > (before.quarantine?.until ?? "") ? [`it was quarantined until ${now.quarantine.until}`] : []
	];
}
// src/results/cause/conduct.ts
const MAX_CALLS = 200;
const MAX_VALUES = 100;
const END_CHARACTERS = 40;
const MAX_KINDS = 30;
var ConductTally = class {
	kinds = {};
	add(record) {
		const { outcome, trial } = record;
		if (outcome !== "passed" && outcome !== "failed") return;
		const kinds = this.kinds[outcome] ?? /* @__PURE__ */ new Map();
		this.kinds[outcome] = kinds;
		const key = JSON.stringify(conductOf(record));
		const known = kinds.get(key);
		kinds.set(key, {
			trial: Math.min(trial, known?.trial ?? trial),
			count: (known?.count ?? 0) + 1
		});
		if (kinds.size > MAX_KINDS) kinds.delete([...kinds].reduce((a, b) => b[1].trial > a[1].trial ? b : a)[0]);
	}
	get isMixed() {
		return this.kinds.passed !== void 0 && this.kinds.failed !== void 0;
	}
	of(outcome) {
		return [...this.kinds[outcome] ?? []].map(([key, kind]) => ({
			...JSON.parse(key),
			...kind
		})).sort((a, b) => a.trial - b.trial);
	}
};
function conductOf({ calls, messages, events, failures }) {
	const own = events.find((event) => event.type === "variable" && event.name === "trial");
	const id = childOf(own && "data" in own ? childOf(own.data, "trial") : void 0, "id");
	const short = (value) => {
		const text = typeof id === "string" ? jsonText(value).replaceAll(id, "{{trial.id}}") : jsonText(value);
		return text.length <= 80 ? text : `${text.slice(0, END_CHARACTERS)}…${text.slice(-40)}\n${hashOf(text, 4)}`;
	};
	return {
		acts: calls.slice(0, MAX_CALLS).map(({ tool, args, wrote, together, reply }) => {
			const values = [];
			const visit = (value, keys) => {
				const entries = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
				for (const [key, item] of entries) if (values.length < MAX_VALUES) visit(item, [...keys, key]);
				if (entries.length === 0 && keys.length > 0) values.push([formatKeys(keys), short(value)]);
			};
			visit(args, []);
			return {
				tool,
				wrote,
				together,
				error: reply?.kind === "error" ? reply.code : void 0,
				values
			};
		}),
		answer: short(messages.findLast(({ role }) => role === "assistant")?.content ?? null),
		wrongAnswer: failures.every(({ answer }) => answer !== void 0) ? failures[0]?.answer : void 0
	};
}
function shownOf(value) {
	return value.replace(/\n.*/, "");
}
// src/results/cause/cause.ts
const RANKS = {
	"write count": 0,
	"write value": 0,
	tool: 1,
	"write order": 2,
	error: 3,
	"failed answer": 4,
	"write range": 5,
	value: 6,
	"write wording": 7,
	count: 8,
	answer: 9
};
const PASSES_FOR_A_RANGE = 3;
function causeOf(tally) {
	if (!tally.isMixed) return null;
	const [passes, failures] = [tally.of("passed"), tally.of("failed")];
	const writers = new Set([...passes, ...failures].flatMap(({ acts }) => acts.flatMap(({ tool, wrote }) => wrote ? tool : [])));
	const found = failures.flatMap((failure) => [...differences(failure, passes, writers)].map((difference) => ({
		...difference,
		failure
	})));
	const trialsOf = (kinds) => sum(kinds, (kind) => kind.count);
	const [best] = [...groupBy(found, ({ rank, key }) => `${rank} ${key}`).values()].flatMap((group) => group.slice(0, 1).map((first) => ({
		...first,
		words: group.some(({ words }) => words !== first.words) && first.wordsOfAll || first.words,
		trials: trialsOf([...new Set(group.map(({ failure }) => failure))])
	}))).sort((a, b) => RANKS[a.rank] - RANKS[b.rank] || b.trials - a.trials);
	const side = ({ trial, acts }, act) => ({
		trial,
		call: act ? acts.indexOf(act) : null
	});
	const sides = {
		failed: side(best?.failure ?? failures[0], best?.failedAct),
		passed: side(passes[0], best?.passedAct)
	};
	if (!best) return {
		kind: "none",
		message: "No tool call or answer separates the failed trials from the passed ones.",
		tool: null,
		answer: null,
		...sides
	};
	const total = trialsOf(failures);
	const who = best.trials < total ? `${best.trials} of ${total} failed trials` : total > 1 ? "Failed trials" : "The failed trial";
	const kind = best.rank.startsWith("write") ? "write" : best.rank.endsWith("answer") ? "answer" : "tool";
	const answer = kind === "answer" ? best.failure.wrongAnswer ?? null : null;
	return {
		kind,
		message: `${who} ${best.words}.`,
		tool: best.tool ?? null,
		answer,
		...sides
	};
}
function* differences(failure, passes, writers) {
	for (const tool of new Set([failure, ...passes].flatMap(({ acts }) => acts.map((act) => act.tool)))) {
		const actsOf = ({ acts }) => acts.filter((act) => act.tool === tool);
		const sides = {
			tool,
			own: actsOf(failure),
			theirs: passes.map(actsOf),
			isWrite: writers.has(tool)
		};
		yield* countDifference(sides);
		yield* valueDifferences(sides);
		const failedAct = sides.own.find(({ error }) => error && !sides.theirs.flat().some((act) => act.error === error));
		if (failedAct) {
			const words = `got ${code(failedAct.error ?? "")} from ${code(tool)}; passed ones did not`;
			yield {
				rank: "error",
				key: words,
				words,
				tool,
				failedAct,
				passedAct: sides.theirs[0]?.[0]
			};
		}
	}
	yield* orderDifference(failure, passes, writers);
	const [{ answer }] = passes;
	const words = "differed from passed ones in the answer";
	if (failure.wrongAnswer !== void 0) yield {
		rank: "failed answer",
		key: String(failure.wrongAnswer),
		words
	};
	else if (failure.answer !== answer && passes.every((pass) => pass.answer === answer)) yield {
		rank: "answer",
		key: "",
		words
	};
}
function* countDifference({ tool, own, theirs, isWrite }) {
	const counts = theirs.map(({ length }) => length);
	const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
	const made = own.length;
	if (made >= fewest && made <= most) return;
	const usual = fewest === most ? timesOf(most) : `${fewest} to ${most} times`;
	const words = made === 0 ? `never called ${code(tool)}; passed ones did` : most === 0 ? `called ${code(tool)}; passed ones never did` : `called ${code(tool)} ${timesOf(made)}; passed ones, ${usual}`;
	const [shown = []] = theirs;
	const unmatched = (acts, others) => acts.findLast((act) => !others.some((other) => String(other.values) === String(act.values))) ?? acts.at(-1);
	yield {
		rank: isWrite ? "write count" : made === 0 || most === 0 ? "tool" : "count",
		key: words,
		words,
		tool,
		...made > most ? { failedAct: unmatched(own, shown) } : { passedAct: unmatched(shown, own) }
	};
}
function timesOf(times) {
	return [
		"never",
		"once",
		"twice"
	][times] ?? count(times, "time");
}
function* valueDifferences({ tool, own, theirs, isWrite }) {
	const [shown = []] = theirs;
	if (own.length === 0 || theirs.some(({ length }) => length === 0)) return;
	for (const path of new Set([...own, ...shown].flatMap(({ values }) => values.map(([name]) => name)))) {
		const valueIn = ({ values }) => values.find(([name]) => name === path)?.[1] ?? "nothing";
		const has = (acts, value) => acts.some((act) => valueIn(act) === value);
		const shared = shown.filter((act) => theirs.every((acts) => has(acts, valueIn(act))));
		const isSteady = theirs.flat().every((act) => has(shared, valueIn(act)));
		const passedAct = shared.find((act) => !has(own, valueIn(act)));
		const strange = own.find((act) => !has(theirs.flat(), valueIn(act)));
		const gave = (value) => `gave ${code(tool)} ${value} as ${code(path)}; passed ones gave`;
		const key = `${tool} ${path}`;
		const range = isWrite && !isSteady && strange && rangeFarFrom(valueIn(strange), theirs.flat().map(valueIn));
		if (range) {
			const [words, wordsOfAll] = [code(valueIn(strange)), `values such as ${code(valueIn(strange))}`].map((value) => `${gave(value)} ${range}`);
			yield {
				rank: "write range",
				key,
				words,
				wordsOfAll,
				tool,
				failedAct: strange,
				passedAct: shown[0]
			};
		}
		const isExtra = theirs.every(({ length }) => length < own.length);
		if (!passedAct && !(isSteady && strange && !isExtra)) continue;
		const [failedAct, rightAct] = [strange ?? own.at(-1), passedAct ?? shown[0]];
		const [wrong, right] = [shownOf(valueIn(failedAct)), shownOf(valueIn(rightAct))];
		const isWording = [wrong, right].every((value) => /\S \p{Ll}|\S \S+ \S/u.test(value));
		if (isWording && !isWrite) continue;
		const words = wrong === right ? `gave ${code(tool)} another ${code(path)} than passed ones, with the same start and end` : `${gave(code(wrong))} ${code(right)}`;
		const wordsOfAll = `${gave(`other values, such as ${code(wrong)},`)} ${code(right)}`;
		yield {
			rank: !isWrite ? "value" : isWording ? "write wording" : "write value",
			key: `${key} ${right}`,
			words,
			wordsOfAll,
			tool,
			failedAct,
			passedAct: rightAct
		};
	}
}
function rangeFarFrom(value, others) {
	const numbers = others.map(Number);
	const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
	return Math.max(low - Number(value), Number(value) - high) > 2 * (high - low) && others.length >= PASSES_FOR_A_RANGE ? `${low} to ${high}` : void 0;
}
function* orderDifference(failure, passes, writers) {
	const firstOf = ({ acts }, tool) => acts.find((act) => act.tool === tool);
	const precedes = (kind, a, b) => {
		const [from = -1, until = -1] = [a, b].map((tool) => kind.acts.findIndex((act) => act.tool === tool));
		return from >= 0 && kind.acts.slice(from + 1, until + 1).some(({ together }) => !together);
	};
	const tools = [...new Set(failure.acts.map(({ tool }) => tool))];
	for (const tool of tools.filter((name) => writers.has(name))) {
		const later = tools.find((other) => precedes(failure, tool, other) && passes.every((pass) => precedes(pass, other, tool)));
		if (!later) continue;
		const words = `called ${code(tool)} before ${code(later)}; passed ones, after it`;
		yield {
			rank: "write order",
			key: words,
			words,
			tool,
			failedAct: firstOf(failure, tool),
			passedAct: passes[0] && firstOf(passes[0], tool)
		};
	}
}
// src/results/ending.ts
const Ending = _Object_({
	finished: flag,
	stopped: optional$1(text$1),
	notes: _Array_(text$1),
	lateCalls: _Array_(_Object_({
		variant: text$1,
		trial: integer$1(),
		side: optional$1(text$1),
		tool: text$1
	})),
	modelChanges: optional$1(_Array_(_Object_({
		variant: text$1,
		...ModelChange.properties
	})))
});
const KILLED = {
	finished: false,
	notes: [],
	lateCalls: []
};
// src/results/history/versus.ts
function compareWithHistory(own, gate, later) {
	const { history, checkout, k, variants, unselected = [] } = gate.plan;
	const standings = gate.standings();
	const findings = gate.findings(standings, later);
	const cases = own.map((result, i) => ({
		...result,
		versus: versusOf(result, standings[i], findings, gate)
	}));
	if (!history) return {
		cases,
		comparison: null
	};
	const names = own.map(({ name }) => name);
	const present = /* @__PURE__ */ new Set([...variants.map(({ name }) => name), ...unselected]);
	const lengths = standings.flatMap(({ rule, base }) => rule === "history" ? base.scored : []).sort((a, b) => a - b);
	const plain = standings.filter(({ base }, i) => !own[i]?.fault && base.scored >= k);
	const { regressed, drifted, suiteRegressed, suiteDrifted, z } = findings;
	return {
		cases,
		comparison: {
			regression: regressed.size > 0 || suiteRegressed,
			regressed: names.filter((name) => regressed.has(name)),
			suiteP: chanceOfZ(z),
			suiteRegressed,
			tested: lengths.length,
			source: "baseline",
			commit: history.commit ?? null,
			createdAt: history.createdAt,
			passK: suitePassK(plain.map(({ base }) => base), k),
			resilience: resilienceOf$1(history.variants.filter(({ absent }) => !absent)),
			removed: history.variants.flatMap(({ name, absent }) => absent || present.has(name) ? [] : name),
			rounds: Object.values(checkout ? CONFIRMING_ROUNDS : {}).flatMap((name) => {
				const rows = later.rows(name, names);
				const regression = name === CONFIRMING_ROUNDS.suite ? suiteRegressed : name === CONFIRMING_ROUNDS.variant && regressed.size > 0;
				return rows.length > 0 ? [{
					name,
					regression,
					rows
				}] : [];
			}),
			trials: later.trials,
			history: {
				branch: history.branch ?? null,
				trials: sum(lengths, (length) => length),
				fewest: lengths[0] ?? 0,
				most: lengths.at(-1) ?? 0,
				z,
				suiteDrifted,
				drifted: names.filter((name) => drifted.has(name))
			}
		}
	};
}
function versusOf(now, standing, { regressed, drifted }, gate) {
	const { name, base, head, rule, state } = standing;
	const entry = gate.entries.get(name);
	const hasHistory = base.scored > 0;
	return {
		change: !entry ? "new" : entry.definition === now.definition ? "same" : "edited",
		base: hasHistory ? base : null,
		basePassK: hasHistory ? passK(base, now.k) : null,
		alreadyFailing: hasHistory && isAlreadyFailing(base) && (now.replayed ? now.failed > 0 : head.passed < head.scored),
		regressed: regressed.has(name),
		broke: false,
		exempt: usesRegressionGate(gate.plan) && (rule !== void 0 || now.replayed) && !now.ownMinPassRate,
		loosened: entry ? loosenings(entry, now) : [],
		gate: rule ? {
			...head,
			state: drifted.has(name) ? "settled" : state
		} : null,
		fixed: gate.isFixed(standing),
		drifted: drifted.has(name),
		recent: gate.historyOf(now)
	};
}
function resilienceOf$1(entries) {
	const faulted = entries.filter(({ fault }) => fault);
	return [...groupBy(faulted, ({ fault }) => fault?.tool ?? "")].map(([tool, variants]) => {
		const passedVariants = variants.filter(({ outcomes, minPassRate }) => {
			const { passed, scored } = scoreOfOutcomes(outcomes);
			return scored > 0 && passed / scored >= minPassRate;
		}).length;
		const fired = variants.filter(({ outcomes }) => outcomes !== "").length;
		const modes = [...groupBy(variants, ({ fault }) => fault?.mode ?? "")].map(([mode, group]) => {
			const { passed, scored } = scoreOfOutcomes(group.map(({ outcomes }) => outcomes).join(""));
			return {
				mode,
				fired: scored,
				recovered: passed,
				rate: proportion(passed, scored)
			};
		});
		return {
			tool,
			passedVariants,
			totalVariants: variants.length,
			recoveryRate: fired > 0 ? passedVariants / fired : null,
			modes
		};
	});
}
// src/results/rounds.ts
var RoundTally = class {
	trials = 0;
	usage = null;
	judgeUsage = null;
	errored = /* @__PURE__ */ new Set();
	guardrails = /* @__PURE__ */ new Set();
	hasBasePassed = false;
	baseAnswered = /* @__PURE__ */ new Set();
	rounds = /* @__PURE__ */ new Map();
	add({ variant: name, side = "head", round = "", outcome, failures, usage, judgeUsage }) {
		this.trials++;
		this.usage = addUsage(this.usage, usage);
		this.judgeUsage = addUsage(this.judgeUsage, judgeUsage);
		if (round === "screen") return;
		this.hasBasePassed ||= side === "base" && outcome === "passed";
		if (side === "base" && !failures.some(({ kind }) => kind === "agent" || kind === "error")) this.baseAnswered.add(name);
		if (outcome === "errored") this.errored.add(name);
		if (side === "head" && failures.some(({ kind }) => kind === "guardrail")) this.guardrails.add(name);
		const none = () => ({
			passed: 0,
			scored: 0
		});
		const row = this.rounds.get(round)?.get(name) ?? {
			name,
			base: none(),
			head: none()
		};
		this.rounds.set(round, (this.rounds.get(round) ?? /* @__PURE__ */ new Map()).set(name, row));
		if (outcome === "passed") row[side].passed++;
		if (outcome === "passed" || outcome === "failed") row[side].scored++;
	}
	rows(round, names) {
		return names.flatMap((name) => this.rounds.get(round)?.get(name) ?? []);
	}
	comparable(round, names) {
		return this.rows(round, names).filter(({ name, head }) => this.hasBasePassed && this.baseAnswered.has(name) && head.scored > 0);
	}
};
// src/results/tally.ts
var Distinct = class {
	items;
	add(kind, item, trial) {
		this.items ??= /* @__PURE__ */ new Map();
		if (trial < (this.items.get(kind)?.trial ?? Number.POSITIVE_INFINITY)) this.items.set(kind, {
			item,
			trial
		});
	}
	list() {
		return [...this.items ?? []].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })).map(([, { item }]) => item);
	}
};
var VariantTally = class {
	sequence;
	conduct = new ConductTally();
	followUps = {
		passed: 0,
		failed: 0,
		errored: 0,
		trials: 0
	};
	outcomes = {
		passed: 0,
		failed: 0,
		errored: 0,
		"not-exercised": 0
	};
	recovery = {
		fired: 0,
		recovered: 0
	};
	traces = [];
	heals = new Distinct();
	accessibility = new Distinct();
	warnings = new Distinct();
	durationMs = 0;
	retried = 0;
	retryCauses = new Distinct();
	usage = null;
	judgeUsage = null;
	groups;
	diffs;
	graphs = new Distinct();
	constructor(planned) {
		this.sequence = new OutcomeSequence(planned);
	}
	add(record) {
		const { trial, outcome, trace, goldenDiff } = record;
		this.sequence.add(record);
		this.conduct.add(record);
		this.count(record);
		if (record.attempts > 1) this.retried++;
		for (const { message } of record.earlier?.[0]?.failures.slice(0, 1) ?? []) this.retryCauses.add("", message, trial);
		this.durationMs += record.durationMs;
		this.usage = addUsage(this.usage, record.usage);
		this.judgeUsage = addUsage(this.judgeUsage, record.judgeUsage);
		if (trace) this.traces.push({
			trial,
			outcome,
			path: trace
		});
		for (const heal of record.heals ?? []) this.heals.add(`${heal.file}:${heal.line} ${heal.from} ${heal.to}`, heal, trial);
		for (const finding of record.accessibility ?? []) this.accessibility.add(`${finding.wcag} ${finding.rule}`, finding, trial);
		for (const warning of record.warnings ?? []) this.warnings.add(warning, warning, trial);
		if (record.delegation) this.graphs.add(outcome === "failed" ? "failed" : "other", {
			...record.delegation,
			trial
		}, trial);
		if (goldenDiff) {
			this.diffs ??= /* @__PURE__ */ new Map();
			if (!this.diffs.has(goldenDiff)) this.diffs.set(goldenDiff, []);
			this.diffs.get(goldenDiff)?.push(trial);
		}
		for (const { like, ...failure } of record.failures) {
			const key = JSON.stringify([
				failure.kind,
				failure.file,
				failure.line,
				failure.label,
				like ?? failure.message
			]);
			this.groups ??= /* @__PURE__ */ new Map();
			const group = this.groups.get(key) ?? {
				first: {
					...failure,
					trials: [trial]
				},
				trials: []
			};
			this.groups.set(key, group);
			if (group.trials.at(-1) === trial) continue;
			group.trials.push(trial);
			if (trial < (group.first.trials[0] ?? 0)) group.first = {
				...failure,
				trials: [trial]
			};
			if (trace && (!group.traced || trial < group.traced.trial)) group.traced = {
				trial,
				path: trace
			};
		}
	}
	count({ outcome, round, recovered }) {
		if (round) {
			this.followUps.trials++;
			if (outcome !== "not-exercised") this.followUps[outcome]++;
			return;
		}
		this.outcomes[outcome]++;
		if (recovered !== void 0) this.recovery.fired++;
		if (recovered) this.recovery.recovered++;
	}
	failures() {
		const rank = ({ kind }) => Number(kind === "error") - Number(kind === "guardrail");
		return [...this.groups?.values() ?? []].map(({ first, trials, traced }) => ({
			...first,
			trials: ascending(trials),
			...traced && { trace: traced.path }
		})).sort((a, b) => rank(a) - rank(b) || b.trials.length - a.trials.length || Number(b.kind === "agent") - Number(a.kind === "agent") || a.line - b.line || byFirstTrial(a, b) || a.message.localeCompare(b.message, "en"));
	}
	delegation() {
		return this.graphs.list()[0] ?? null;
	}
	goldenDiffs() {
		return [...this.diffs ?? []].map(([diff, trials]) => ({
			trials: ascending(trials),
			diff
		})).sort((a, b) => b.trials.length - a.trials.length || byFirstTrial(a, b));
	}
};
function ascending(trials) {
	return trials.toSorted((a, b) => a - b);
}
function byFirstTrial(a, b) {
	return (a.trials[0] ?? 0) - (b.trials[0] ?? 0);
}
// src/results/analyse.ts
var Analysis = class Analysis {
	plan;
	variants;
	tallies;
	baseSide;
	gate;
	later = new RoundTally();
	firstStart = Number.POSITIVE_INFINITY;
	lastEnd = 0;
	constructor(plan) {
		this.plan = plan;
		this.variants = shareOf(plan.variants, plan.shard);
		this.tallies = new Map(this.variants.map(({ name, planned }) => [name, new VariantTally(planned)]));
		this.gate = new HistoryGate(plan, this.variants, (name) => this.tallyOf(name).sequence);
		const { checkout } = plan;
		const baseSide = {
			commit: checkout?.commit ?? void 0,
			checkout: void 0,
			followsUp: void 0,
			history: void 0
		};
		this.baseSide = checkout && !usesHistory(plan) ? new Analysis({
			...plan,
			...baseSide
		}) : void 0;
	}
	add(record) {
		if (record.side) {
			const { round, side, ...trial } = record;
			this.later.add(record);
			if (round === "screen" && side === "base") this.baseSide?.add(trial);
		} else this.tallies.get(record.variant)?.add(record);
		const start = Date.parse(record.startedAt);
		this.firstStart = Math.min(this.firstStart, start);
		this.lastEnd = Math.max(this.lastEnd, start + record.durationMs);
	}
	caseResult(variant, late = []) {
		const tally = this.tallyOf(variant.name);
		const history = this.gate.historyOf(variant);
		const { passed, failed, errored, "not-exercised": notExercised } = tally.outcomes;
		const missing = variant.planned - passed - failed - errored - notExercised;
		const counts = {
			planned: variant.planned,
			passed,
			failed,
			errored,
			notExercised,
			missing
		};
		const failures = tally.failures();
		const lateCalls = lateCallsOf(variant, late, failures);
		const status = variantStatus(counts, variant.minPassRate);
		return {
			...variant,
			status: status === "passed" && lateCalls.length > 0 ? "inconclusive" : status,
			versus: null,
			...counts,
			followUps: {
				passed: tally.followUps.passed,
				failed: tally.followUps.failed
			},
			history: history ? scoreOfOutcomes(history) : null,
			replayed: tally.sequence.isReplayed,
			passK: passK(scoreOf(counts), variant.k),
			passAtK: passAtK(scoreOf(counts), variant.k),
			failures: [...failures, ...lateCalls],
			cause: causeOf(tally.conduct),
			goldenDiffs: tally.goldenDiffs(),
			heals: tally.heals.list(),
			accessibility: tally.accessibility.list(),
			delegation: tally.delegation(),
			warnings: tally.warnings.list(),
			recovery: variant.fault && tally.recovery,
			traces: tally.traces.toSorted((a, b) => a.trial - b.trial),
			retried: tally.retried,
			retriedAfter: tally.retryCauses.list()[0] ?? null,
			lateCalls: sum(lateCalls, ({ trials }) => trials.length),
			durationMs: tally.durationMs,
			...this.spending([tally])
		};
	}
	rows(round) {
		if (round !== "screen") return this.later.rows(round, this.variants.map(({ name }) => name));
		return rowsOf(this.cases(), this.baseSide?.cases() ?? []);
	}
	tallyOf(name) {
		return this.tallies.get(name) ?? new VariantTally(0);
	}
	cases(lateCalls = []) {
		const late = groupBy(lateCalls, ({ variant }) => variant);
		return this.variants.map((variant) => this.caseResult(variant, late.get(variant.name)));
	}
	asBase(source) {
		const { cases, resilience, createdAt } = this.results(KILLED);
		return {
			source,
			commit: this.plan.commit ?? null,
			createdAt,
			cases,
			resilience
		};
	}
	results(ending, baseline = { notes: [] }) {
		const { plan, later } = this;
		const { gate, createdAt, rerunFlags, k } = plan;
		const own = this.cases(ending.lateCalls);
		const base = usesHistory(plan) ? void 0 : this.baseSide?.asBase("checkout") ?? baseline.base;
		const { cases, comparison } = usesHistory(plan) ? compareWithHistory(own, this.gate, later) : base ? compareRuns(own, {
			base,
			later,
			gate: this.gate,
			isFinished: ending.finished
		}) : {
			cases: own,
			comparison: null
		};
		const faulted = cases.filter(({ fault }) => fault);
		const total = (key) => sum(cases, (result) => result[key]);
		const stopped = ending.stopped ?? unfinished(plan, ending, total("missing"));
		return {
			version: 1,
			...decide(cases, {
				plan,
				stopped,
				comparison,
				later
			}),
			gate,
			isDefaultGate: plan.isDefaultGate === true,
			createdAt,
			suite: suiteOf(cases, k),
			cases,
			resilience: [...groupBy(faulted, ({ fault }) => fault?.tool ?? "")].map(resilienceOf),
			recoveryRate: recoveryRateOf(faulted),
			comparison,
			modelChanges: modelChangesOf(ending),
			shard: plan.shard ?? null,
			totals: {
				planned: total("planned"),
				trials: total("planned") - total("missing"),
				passed: total("passed"),
				failed: total("failed"),
				errored: total("errored"),
				notExercised: total("notExercised"),
				missing: total("missing"),
				followUps: sum([...this.tallies.values()], ({ followUps }) => followUps.trials),
				erroredFollowUps: sum([...this.tallies.values()], ({ followUps }) => followUps.errored),
				retried: sum(cases, ({ retried }) => retried),
				durationMs: Math.max(0, this.lastEnd - this.firstStart),
				...this.spending([...cases, later])
			},
			rerunFlags,
			notes: [.../* @__PURE__ */ new Set([
				...plan.notes,
				...ending.notes,
				...base ? troubleOf(base, plan) : [],
				...baseline.notes
			])],
			stopped: stopped ?? null
		};
	}
	spending(parts) {
		const total = (side) => parts.reduce((usage, part) => addUsage(usage, part[side]), null);
		const spent = {
			usage: total("usage"),
			judgeUsage: total("judgeUsage")
		};
		return {
			...spent,
			cost: costOf(spent, this.plan.prices)
		};
	}
};
function unfinished({ checkout }, { finished }, missing) {
	if (missing > 0) return `the run ended with ${count(missing, "trial")} still to run`;
	if (finished) return void 0;
	return checkout ? "the comparison with the base did not finish" : "the run did not finish";
}
function lateCallsOf({ file, line }, late, failures) {
	const hasFailed = (trial) => failures.some(({ kind, trials }) => kind !== "error" && trials.includes(trial));
	const unexplained = late.filter(({ trial, side }) => side !== void 0 || !hasFailed(trial));
	return [...groupBy(unexplained, ({ tool }) => tool)].map(([tool, calls]) => ({
		kind: "error",
		message: `the agent called ${code(tool)} after its trial had ended; have it finish its work before it answers`,
		file,
		line,
		trials: calls.map(({ trial }) => trial).sort((a, b) => a - b)
	}));
}
function modelChangesOf({ modelChanges = [] }) {
	const sorted = modelChanges.toSorted((a, b) => a.variant.localeCompare(b.variant, "en"));
	return [...groupBy(sorted, ({ part, diff }) => `${part} ${diff}`).values()].flatMap((group) => group.slice(0, 1).map(({ part, diff }) => ({
		part,
		diff,
		variants: group.map(({ variant }) => variant)
	}))).sort((a, b) => b.variants.length - a.variants.length);
}
function suiteOf(cases, k) {
	const plain = cases.filter(({ fault }) => !fault).map(scoreOf);
	const covered = plain.filter(({ scored }) => scored >= k);
	return {
		k,
		passK: suitePassK(covered, k),
		curve: suiteCurve(covered),
		cases: covered.length,
		leftOut: plain.length - covered.length
	};
}
function recovers(result) {
	const excused = (result.recovery?.recovered ?? 0) - result.passed;
	return variantStatus({
		...result,
		passed: result.passed + excused,
		failed: result.failed - excused
	}, result.minPassRate) === "passed";
}
function recoveryRateOf(variants) {
	const fired = variants.filter(({ recovery }) => recovery?.fired);
	return fired.length > 0 ? fired.filter(recovers).length / fired.length : null;
}
function resilienceOf([tool, variants]) {
	const passedVariants = variants.filter(recovers).length;
	const modes = [...groupBy(variants, ({ fault }) => fault?.mode ?? "")].map(([mode, group]) => {
		const fired = sum(group, ({ recovery }) => recovery?.fired ?? 0);
		const recovered = sum(group, ({ recovery }) => recovery?.recovered ?? 0);
		return {
			mode,
			fired,
			recovered,
			rate: proportion(recovered, fired)
		};
	});
	return {
		tool,
		passedVariants,
		totalVariants: variants.length,
		recoveryRate: recoveryRateOf(variants),
		modes
	};
}
// src/results/sample.ts
const ROOM = {
	firstOfItsKind: 12 * MEBIBYTE,
	repeated: 20 * MEBIBYTE,
	firstPass: 4 * MEBIBYTE,
	passed: 2 * MEBIBYTE,
	ofCause: 8 * MEBIBYTE
};
const PASSES_PER_VARIANT = 3;
const PLACES = {
	firstOfItsKind: 5e3,
	repeated: 1e4,
	firstPass: 5e3,
	passed: 1500,
	ofCause: 5e3
};
const SHOWN = /* @__PURE__ */ new Set([
	"step",
	"model",
	"variable",
	"response",
	"rows",
	"failure"
]);
var TrialSample = class {
	kept = /* @__PURE__ */ new Map();
	passes = /* @__PURE__ */ new Map();
	failureKinds = /* @__PURE__ */ new Set();
	room = { ...ROOM };
	places = { ...PLACES };
	add(record) {
		if (!record.side) this.keep(record, this.kindOf(record));
	}
	async addCauses(cases, read) {
		const missing = new Set(cases.flatMap(({ name, cause }) => (cause ? [cause.failed, cause.passed] : []).flatMap(({ trial }) => this.find(name, trial) ? [] : `${trial} ${name}`)));
		if (missing.size === 0) return;
		for await (const { record } of read()) {
			if (!record.side && missing.delete(`${record.trial} ${record.variant}`)) this.keep(record, "ofCause");
			if (missing.size === 0) return;
		}
	}
	keep(record, kind) {
		const { variant, trial } = record;
		const lists = record.outcome === "passed" ? this.passes : this.kept;
		const list = lists.get(variant) ?? [];
		if (kind === "passed" && !this.makeWayFor(trial, list)) return;
		if (this.places[kind] === 0) return;
		const json = jsonText(shownPart(record));
		if (json.length > this.room[kind]) return;
		this.room[kind] -= json.length;
		this.places[kind]--;
		list.push({
			trial,
			kind,
			json
		});
		lists.set(variant, list);
	}
	*of(variant) {
		for (const lists of [this.kept, this.passes]) for (const { json } of lists.get(variant)?.sort(byTrial) ?? []) yield recordIn(json);
	}
	get(variant, trial) {
		const kept = this.find(variant, trial);
		return kept && recordIn(kept.json);
	}
	size(variant) {
		return (this.kept.get(variant)?.length ?? 0) + (this.passes.get(variant)?.length ?? 0);
	}
	find(variant, trial) {
		const isIt = (kept) => kept.trial === trial;
		return this.passes.get(variant)?.find(isIt) ?? this.kept.get(variant)?.find(isIt);
	}
	kindOf({ variant, outcome, failures: [failure] }) {
		if (outcome === "passed") return this.passes.has(variant) ? "passed" : "firstPass";
		const key = [
			variant,
			outcome,
			failure?.line,
			failure?.like ?? failure?.message
		].join();
		if (this.failureKinds.has(key) || this.places.firstOfItsKind === 0) return "repeated";
		this.failureKinds.add(key);
		return "firstOfItsKind";
	}
	makeWayFor(trial, passes) {
		if (passes.length < PASSES_PER_VARIANT) return true;
		const last = passes.sort(byTrial).at(-1);
		if (!last || last.trial < trial) return false;
		passes.pop();
		this.room[last.kind] += last.json.length;
		this.places[last.kind]++;
		return true;
	}
};
function shownPart({ events, earlier, ...rest }) {
	return {
		...rest,
		events: events.map(({ masked, ...event }) => {
			return SHOWN.has(event.type) && (event.type !== "variable" || event.step !== void 0) ? event : { type: event.type };
		})
	};
}
function recordIn(json) {
	return readJson(json);
}
function byTrial(a, b) {
	return a.trial - b.trial;
}
// src/results/stored/recordings.ts
const LIMIT_MIB = 32;
const LARGEST_TEXT = 64 * MEBIBYTE;
var Recordings = class Recordings {
	variants = /* @__PURE__ */ new Map();
	texts = /* @__PURE__ */ new Map();
	leftOut = /* @__PURE__ */ new Set();
	size = 0;
	static async read(folders, onDamaged = () => {}) {
		const all = new Recordings();
		for (const file of folders.map((folder) => path.join(folder, FILES.recordings)).filter(existsSync)) try {
			const stored = JSON.parse(readText(file, 33));
			if ((await import("./results-stored-format.js").then((n) => n.t)).mistakeIn(stored, "recordings")) throw new Error("invalid");
			for (const { hash, data } of stored.texts) all.texts.set(hash, data);
			for (const variant of stored.variants) all.variants.set(variant.name, variant);
		} catch {
			onDamaged();
		}
		return all;
	}
	get names() {
		return [...this.variants.keys()];
	}
	get keys() {
		return [...new Set([...this.variants.values()].flatMap(({ keys }) => keys))];
	}
	keysOf(name) {
		return this.variants.get(name)?.keys;
	}
	get(name) {
		const variant = this.variants.get(name);
		try {
			return variant && {
				...variant,
				trials: variant.trials.map((trial) => mapTexts(trial, (hash) => this.textOf(hash)))
			};
		} catch {
			return;
		}
	}
	add({ trials, ...variant }, first = 0) {
		const { name } = variant;
		if (this.leftOut.has(name)) return;
		const known = this.variants.get(name) ?? {
			...variant,
			trials: []
		};
		const packed = trials.map((trial) => mapTexts(trial, (text) => this.hashOf(text)));
		this.size += JSON.stringify([variant, packed]).length;
		for (const [i, trial] of packed.entries()) known.trials[first + i] = trial;
		this.variants.set(name, {
			...known,
			keys: [.../* @__PURE__ */ new Set([...known.keys, ...variant.keys])].sort()
		});
		if (this.size <= LIMIT_MIB * 1048576) return;
		this.variants.delete(name);
		this.leftOut.add(name);
	}
	copyFrom(other, names) {
		for (const variant of names.map((name) => other.get(name))) if (variant) this.add(variant);
	}
	write(folder) {
		const used = /* @__PURE__ */ new Set();
		const variants = [...this.variants.values()].flatMap((variant) => {
			const gap = variant.trials.findIndex((trial) => !trial);
			const trials = gap < 0 ? variant.trials : variant.trials.slice(0, gap);
			for (const trial of trials) mapTexts(trial, (hash) => used.add(hash) && hash);
			return trials.length > 0 ? {
				...variant,
				trials
			} : [];
		});
		if (variants.length > 0) {
			const texts = [...used].map((hash) => ({
				hash,
				data: this.texts.get(hash)
			}));
			refuseForeign(folder, [FILES.recordings]);
			writeAtomically(path.join(folder, FILES.recordings), `${JSON.stringify({
				version: 1,
				variants,
				texts
			})}\n`);
		}
		const { size } = this.leftOut;
		return size > 0 ? [`${count(size, "variant")} will not be replayed, since recordings are limited to ${LIMIT_MIB} MiB.`] : [];
	}
	hashOf(text) {
		const hash = hashOf(text);
		if (this.texts.has(hash) || this.size > LIMIT_MIB * 1048576) return hash;
		const data = deflateRawSync(text).toString("base64");
		this.texts.set(hash, data);
		this.size += JSON.stringify({
			hash,
			data
		}).length;
		return hash;
	}
	textOf(hash) {
		const text = inflateRawSync(Buffer.from(this.texts.get(hash) ?? "", "base64"), { maxOutputLength: LARGEST_TEXT }).toString();
		if (hashOf(text) !== hash) throw new Error("a recorded text is damaged");
		return text;
	}
};
function mapTexts(trial, map) {
	const exchanges = trial.exchanges.map(({ key, seen, reply }) => ({
		key,
		seen: seen && mapValues(seen, (text) => map(text)),
		reply: reply && {
			...reply,
			body: map(reply.body)
		}
	}));
	return {
		...trial,
		exchanges
	};
}
// src/results/history/update.ts
const FORGOTTEN_AFTER_MS = 31536e6;
function keptOutcomes(gate) {
	const standings = gate.standings();
	const hasSuiteFallen = gate.hasSuiteFallen(standings);
	return new Map(gate.variants.map((variant, i) => {
		const standing = standings[i];
		const isStale = standing && (hasSuiteFallen || hasFailedHistory(standing) || gate.isFixed(standing));
		return [variant.name, isStale ? "" : gate.historyOf(variant) + gate.sequenceOf(variant.name).scored([void 0])];
	}));
}
function nextHistory(gate) {
	const { createdAt, commit, updatesHistory, history, unselected } = gate.plan;
	const kept = keptOutcomes(gate);
	const entryOf = ({ name, definition, fault, minPassRate, ownMinPassRate, golden, quarantine, historyKey }) => {
		const fresh = gate.sequenceOf(name).scored([LATER_ROUNDS.history], { partial: true });
		return {
			name,
			outcomes: `${kept.get(name)}${fresh}`.slice(-60),
			ranAt: createdAt,
			definition,
			fault,
			minPassRate,
			ownMinPassRate,
			golden,
			quarantine,
			historyKey
		};
	};
	const leftOut = new Set(unselected);
	const others = (history?.variants ?? []).filter(({ name, ranAt }) => !kept.has(name) && Date.parse(createdAt) - Date.parse(ranAt) < FORGOTTEN_AFTER_MS).map((entry) => ({
		...entry,
		absent: !leftOut.has(entry.name) || void 0
	}));
	return {
		version: 1,
		createdAt,
		commit,
		branch: updatesHistory?.branch ?? history?.branch,
		variants: [...gate.variants.map(entryOf), ...others]
	};
}
// src/results/timeline.ts
function isTraffic(event) {
	return event.type === "message" || event.type === "streamed" || event.type === "call";
}
function timelineOf(record) {
	const { checks = [], failures } = record;
	const events = transcriptOf(record);
	const unplaced = new Set(failures);
	const take = ({ message }) => {
		const failure = [...unplaced].find((each) => each.message === message);
		return failure && unplaced.delete(failure) ? [failure] : [];
	};
	const checksAt = groupBy(checks.map((check) => ({
		type: "check",
		check,
		failures: (check.findings ?? []).flatMap(take)
	})), ({ check }) => Math.min(check.after, events.length));
	const keyOf = ({ file, line, title }) => `${file}:${line} ${title}`;
	const checked = new Set(checks.map(keyOf));
	function itemsOf(event) {
		switch (event.type) {
			case "step": return event.role === "observation" && checked.has(keyOf(event)) ? [] : [event];
			case "failure": return take(event).map((failure) => ({
				type: "failure",
				failure
			}));
			case "variable": return event.step === void 0 ? [] : [event];
			case "response":
			case "rows": return event.data ? [event] : [];
			default: return isTraffic(event) || event.type === "model" ? [event] : [];
		}
	}
	return [
		...events.flatMap((event, i) => [...checksAt.get(i) ?? [], ...itemsOf(event)]),
		...checksAt.get(events.length) ?? [],
		...[...unplaced].map((failure) => ({
			type: "failure",
			failure
		}))
	];
}
export { stateOfNew as A, GATES as B, shareOf as C, suiteRows as D, hasFailedHistory as E, bothCounts as F, entriesOf as G, Plan as H, branchOf as I, Budget as J, outcomesFor as K, gateEffect as L, LATER_ROUNDS as M, OutcomeSequence as N, SUITE_Z as O, NOTHING_PASSED as P, violatesGuardrail as R, removeReports as S, HistoryGate as T, usesHistory as U, MAX_TRIALS as V, History as W, costOf as X, Prices as Y, tokensOf as Z, TrialLog as _, Recordings as a, listTraces as b, recovers as c, scoreOf as d, judgeRound as f, TRACES as g, REPORTS as h, nextHistory as i, suiteZ as j, stateAgainstHistory as k, Ending as l, FILES as m, timelineOf as n, TrialSample as o, hasFallen as p, scoreOfOutcomes as q, keptOutcomes as r, Analysis as s, isTraffic as t, KILLED as u, cannotWrite as v, CONFIRMING_ROUNDS as w, refuseForeign as x, claimFolder as y, whyInconclusive as z };
