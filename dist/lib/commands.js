import { n as __exportAll } from "./rolldown-runtime.js";
import { f as realPath, m as writeAtomically, q as messageOf, u as displayPath } from "./core-basics.js";
import { An as redact, Kt as untilAborted, Mt as jsonPieces, Pn as registerEnvironmentSecrets, Xn as sum, Xt as InvalidInput, gn as listOf, hn as didYouMean, jt as keepHeapSmall, pn as code, vt as hasPlaceholder } from "./core.js";
import { B as GATES, C as shareOf, G as entriesOf, K as outcomesFor, S as removeReports, V as MAX_TRIALS, _ as TrialLog, a as Recordings, h as REPORTS, i as nextHistory, m as FILES, o as TrialSample, q as scoreOfOutcomes, s as Analysis, v as cannotWrite, x as refuseForeign, y as claimFolder } from "./results.js";
import { a as renderComment, n as renderPage, t as renderJunit } from "./report.js";
import { An as hostOf, Fn as TRACE_MODES, In as KEY_VARIABLES, Lt as HandlerPool, On as ALL_KEYS, Ot as resolveHandler, zt as isPython } from "./drivers.js";
import { a as execute, i as GoldenRecorder, n as schedulerOf, r as LocatorRecorder } from "./runner.js";
import { O as apisOf, c as findConfig, k as usesModelApi, n as loadSuite, t as loadBaseSide, u as refuseHostedRunner, x as publicValue } from "./suite.js";
const path = globalThis.process.getBuiltinModule("node:path");
const { closeSync, existsSync, openSync, writeFileSync } = globalThis.process.getBuiltinModule("node:fs");
// src/commands/settings.ts
const MAX_CONCURRENCY = 1024;
const REPLAY_MODES = [
	"auto",
	"only",
	"off"
];
const CASE_OPTIONS = [
	{
		name: "config",
		value: "FILE",
		description: "the config (default: the nearest passk.yaml)"
	},
	{
		name: "repeat-count",
		value: "N",
		description: "trials of every variant"
	},
	{
		name: "k",
		value: "N",
		description: "the k of pass^k (default: 3)"
	},
	{
		name: "grep",
		value: "TEXT",
		description: "only variants with this in their name"
	},
	{
		name: "variant",
		value: "NAME",
		description: "only the variant of exactly this name"
	},
	{
		name: "tag",
		value: "T",
		repeatable: true,
		description: "only cases with one of these tags"
	},
	{
		name: "exclude-tag",
		value: "T",
		repeatable: true,
		description: "no cases with one of these tags"
	},
	{
		name: "var",
		value: "NAME=VALUE",
		repeatable: true,
		description: "sets a variable"
	},
	{
		name: "skip-missing-secrets",
		description: "leaves out the cases whose secrets are not set"
	},
	{
		name: "shard",
		value: "I/N",
		description: "only the I-th of N even shares of the trials"
	}
];
const COMPARING_OPTIONS = [{
	name: "gate",
	value: "GATE",
	description: "regression, threshold or off (default: regression, if there is a base)"
}, {
	name: "baseline",
	value: "DIR",
	description: "an earlier run's results, to compare with"
}];
const GATE_OPTIONS = [...COMPARING_OPTIONS, {
	name: "update-history",
	description: "a run of the base branch: adds its trials to the baseline's history"
}];
const OUT = {
	name: "out",
	value: "DIR",
	description: "where results and reports go (default: passk-results)"
};
const REPORT_OPTIONS = [OUT, ...COMPARING_OPTIONS];
const OPTIONS = [
	...CASE_OPTIONS,
	OUT,
	...GATE_OPTIONS,
	{
		name: "concurrency",
		value: "N",
		description: "trials at once (default: 8, and a browser trial a core)"
	},
	{
		name: "base-dir",
		value: "DIR",
		description: "a checkout of the base branch, whose agent runs beside ours"
	},
	{
		name: "base-var",
		value: "NAME=VALUE",
		repeatable: true,
		description: "sets a variable for the base's side, such as a port"
	},
	{
		name: "replay",
		value: "WHEN",
		description: "reuses the baseline's model replies: auto (default), only or off"
	},
	{
		name: "record-golden",
		description: "writes the commonest passing trajectory of each case as its golden"
	},
	{
		name: "record-locators",
		description: "writes what each selector found, so that it can heal"
	},
	{
		name: "trace",
		value: "WHEN",
		description: "on, off or retain-on-failure (default)"
	}
];
var OptionReader = class {
	given;
	diagnostics = [];
	constructor(given) {
		this.given = given;
	}
	text(name) {
		return this.given[name]?.at(-1);
	}
	list(name) {
		return (this.given[name] ?? []).flatMap((value) => value.split(",").map((item) => item.trim())).filter(Boolean);
	}
	integer(name, maximum, minimum = 1) {
		const value = this.text(name)?.trim();
		if (value === void 0) return void 0;
		if (/^\d+$/.test(value) && Number(value) >= minimum && Number(value) <= maximum) return Number(value);
		return this.reject(`${name} must be a whole number from ${minimum} to ${maximum}, not "${value}"`);
	}
	choice(name, values) {
		const value = this.text(name)?.trim();
		if (value === void 0) return void 0;
		return values.find((known) => known === value.toLowerCase()) ?? this.reject(`unknown ${name} "${value}"`, didYouMean(value, values));
	}
	flag(name) {
		return this.choice(name, ["true", "false"]) === "true";
	}
	shard(name) {
		const value = this.text(name);
		if (value === void 0) return void 0;
		const [, index = 0, count = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(value)?.map(Number) ?? [];
		if (index >= 1 && index <= count && count <= 256) return {
			index,
			count
		};
		return this.reject(`${name} must be I/N, with I from 1 to N and N at most 256, not "${value}"`, "the first of three is 1/3");
	}
	pairs(name) {
		const entries = (this.given[name] ?? []).flatMap((pair, i) => {
			const [, key, value] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(pair) ?? [];
			if (key === void 0) this.reject(`${name} must be NAME=VALUE, and number ${i + 1} is not`);
			if (value === "***") this.reject(`${name} ${key} is ***, which stands for a hidden value`, "fill it in");
			return key === void 0 ? [] : [[key, value]];
		});
		return Object.fromEntries(entries);
	}
	reject(message, fix) {
		this.diagnostics.push({
			message,
			fix
		});
	}
	finish() {
		if (this.diagnostics.length > 0) throw new InvalidInput(this.diagnostics);
	}
};
function readSettings(paths, options) {
	const baseline = options.text("baseline");
	const baseDir = options.text("base-dir");
	const baseVariables = options.pairs("base-var");
	const variables = options.pairs("var");
	for (const given of [variables, baseVariables]) registerEnvironmentSecrets(given);
	if (!baseDir && Object.keys(baseVariables).length > 0) options.reject("base-var has no effect without base-dir", "add base-dir, or remove it");
	return {
		shard: options.shard("shard"),
		baseline: baseline === void 0 ? void 0 : { folders: [baseline] },
		baseDir,
		baseVariables,
		paths,
		config: options.text("config"),
		out: options.text("out") ?? "passk-results",
		repeatCount: options.integer("repeat-count", MAX_TRIALS),
		k: options.integer("k", MAX_TRIALS),
		concurrency: options.integer("concurrency", MAX_CONCURRENCY),
		grep: options.text("grep"),
		variant: options.text("variant"),
		tags: options.list("tag"),
		excludeTags: options.list("exclude-tag"),
		variables,
		skipMissingSecrets: options.flag("skip-missing-secrets"),
		gate: options.choice("gate", GATES),
		updateHistory: options.flag("update-history"),
		replay: options.choice("replay", REPLAY_MODES) ?? "auto",
		recordGolden: options.flag("record-golden"),
		recordLocators: options.flag("record-locators"),
		trace: options.choice("trace", TRACE_MODES) ?? "retain-on-failure"
	};
}
// src/commands/baseline.ts
async function loadBaseline(source) {
	if (!source || "notes" in source) return source ?? { notes: [] };
	const { openRun, readHistory, recordsOf } = await import("./results-stored-read.js").then((n) => n.n);
	const run = openRun(source.folders);
	const { plan } = run;
	let stored;
	try {
		stored = readHistory(run);
	} catch (error) {
		const [{ message = "", fix = "take another baseline, or delete the file to use what its run recorded" } = {}] = error.problems;
		throw new DamagedHistory([{
			message,
			fix
		}]);
	}
	const analysis = new Analysis(plan.updatesHistory ? plan : {
		...plan,
		history: void 0,
		followsUp: void 0
	});
	for await (const { record } of recordsOf(run)) analysis.add(record);
	const history = stored ?? nextHistory(analysis.gate);
	const notes = [];
	const recordings = await Recordings.read(run.parts.map(({ folder }) => folder), () => notes.push("The baseline's recordings.json is damaged, so what it held is not replayed."));
	return {
		base: withHistory(analysis.asBase("baseline"), history),
		history,
		recordings,
		folders: run.folders,
		notes
	};
}
var DamagedHistory = class extends InvalidInput {};
function withHistory(base, history) {
	const entries = entriesOf(history);
	const cases = base.cases.map((result) => {
		const { passed, scored } = scoreOfOutcomes(outcomesFor(result, entries.get(result.name)));
		return scored > result.passed + result.failed ? {
			...result,
			passed,
			failed: scored - passed
		} : result;
	});
	return {
		...base,
		cases
	};
}
// src/commands/write-reports.ts
async function* storedTrials(folder) {
	const { openRun, recordsOf } = await import("./results-stored-read.js").then((n) => n.n);
	yield* recordsOf(openRun([folder]));
}
async function writeReports(folder, results, sample) {
	const write = (name, pieces) => writePieces(path.join(folder, name), pieces);
	const traces = {
		folder: displayPath(folder),
		has: (trace) => existsSync(path.join(folder, trace))
	};
	await sample.addCauses(results.cases, () => storedTrials(folder)).catch(() => {});
	refuseForeign(folder, REPORTS);
	try {
		write(FILES.results, jsonPieces(results));
		write(FILES.summary, [renderComment(results)]);
		write(FILES.junit, renderJunit(results));
		write(FILES.report, renderPage(results, sample, traces));
	} catch (error) {
		removeReports(folder);
		throw error;
	}
}
function writePieces(file, pieces) {
	const descriptor = openSync(file, "w");
	try {
		for (const piece of pieces) writeFileSync(descriptor, piece);
	} finally {
		closeSync(descriptor);
	}
}
// src/commands/run/output.ts
var RunOutput = class RunOutput {
	folder;
	analysis;
	failed;
	lost;
	full = new AbortController();
	log;
	sample = new TrialSample();
	constructor(folder, plan, lost, kept) {
		this.folder = folder;
		this.analysis = new Analysis(plan);
		this.lost = lost;
		this.failed = AbortSignal.any([lost, this.full.signal]);
		try {
			this.log = new TrialLog(folder, plan, kept);
		} catch (error) {
			throw cannotWrite(error);
		}
	}
	static async open(out, plan, baselineFolders = []) {
		const folder = path.resolve(out);
		const lost = await claimFolder(folder);
		const isBaseline = baselineFolders.map(realPath).includes(realPath(folder));
		return new RunOutput(folder, plan, lost, [...(plan.shard?.count ?? 1) === 1 ? [FILES.history] : [], ...isBaseline ? [FILES.recordings] : []]);
	}
	add(record) {
		try {
			this.log.append(record);
		} catch (error) {
			this.full.abort(/* @__PURE__ */ new Error(`the results could not be written: ${messageOf(error)}`));
		}
		this.analysis.add(record);
		this.sample.add(record);
	}
	async close(given, baseline) {
		const { folder, analysis, failed } = this;
		const ending = {
			...given,
			stopped: given.stopped ?? (failed.aborted ? messageOf(failed.reason) : void 0)
		};
		if (this.lost.aborted) return {
			results: analysis.results(ending, baseline),
			folder
		};
		const withHistory = await afterWriting(ending, "the history", () => writeHistory(folder, analysis));
		const logged = await afterWriting(withHistory, "the end of the run", () => this.log.close(withHistory));
		const results = analysis.results(logged, baseline);
		const reported = await afterWriting(logged, "the reports", () => writeReports(folder, results, this.sample));
		return {
			results: reported === logged ? results : analysis.results(reported, baseline),
			folder
		};
	}
};
async function afterWriting(ending, what, write) {
	try {
		const notes = await write();
		return Array.isArray(notes) ? {
			...ending,
			notes: [...ending.notes, ...notes]
		} : ending;
	} catch (error) {
		const why = `${what} could not be written: ${messageOf(error)}`;
		return ending.stopped ? {
			...ending,
			notes: [...ending.notes, `Also, ${why}.`]
		} : {
			...ending,
			stopped: why
		};
	}
}
function writeHistory(folder, { gate }) {
	if (!gate.plan.updatesHistory || (gate.plan.shard?.count ?? 1) > 1) return;
	refuseForeign(folder, [FILES.history]);
	writeAtomically(path.join(folder, FILES.history), `${JSON.stringify(nextHistory(gate), null, 1)}\n`);
}
// src/commands/run/check-handlers.ts
const FIX = "write FILE#EXPORT, with FILE relative to this file";
const PYTHON_FIX = "write FILE#FUNCTION, with FILE relative to this file, and activate the project's environment";
async function checkHandlers({ variants }, stop = new AbortController().signal) {
	const pool = new HandlerPool();
	const seen = /* @__PURE__ */ new Set();
	const failed = [];
	try {
		for (const { steps, settings } of variants) for (const { fields, place } of steps) {
			if (typeof fields.handler !== "string" || hasPlaceholder(fields.handler)) continue;
			const handler = resolveHandler(fields.handler, place.folder);
			const key = `${handler.file}#${handler.name}`;
			if (seen.has(key)) continue;
			seen.add(key);
			const hosts = pool.hostsFor(handler);
			try {
				const host = await untilAborted(hosts.take(), stop);
				await untilAborted(host.load(handler, settings.startTimeoutMs), stop).finally(() => hosts.giveBack(host));
			} catch (error) {
				if (stop.aborted) return;
				place.at("handler").problem(messageOf(error), isPython(handler.file) ? PYTHON_FIX : FIX);
				failed.push(place);
			}
		}
	} finally {
		await pool.close();
	}
	if (failed.length > 0) throw new InvalidInput(failed.flatMap(({ problems }) => problems));
}
// src/commands/run/gate.ts
const FIRST_ROUND = 3;
function chooseGate({ config }, settings, { history, doubt }) {
	const { gate, baseDir, updateHistory, branch } = settings;
	const hasBase = Boolean(history || baseDir || updateHistory);
	const hasMinPassRate = config.fields.minPassRate !== void 0;
	const byDefault = hasBase && !hasMinPassRate ? "regression" : "threshold";
	return {
		gate: gate ?? byDefault,
		isDefaultGate: !gate && !hasMinPassRate || void 0,
		followsUp: hasBase && (gate === "off" ? byDefault : gate ?? byDefault) === "regression" || void 0,
		hasMinPassRate: hasMinPassRate || void 0,
		updatesHistory: updateHistory ? { branch } : void 0,
		history,
		doubt: gate === "threshold" || !gate && hasMinPassRate ? void 0 : doubt
	};
}
function withFirstRound(suite, { followsUp, history, hasMinPassRate }, { baseDir }) {
	if (!followsUp || baseDir && !history) return suite;
	const entries = entriesOf(history);
	const variants = suite.variants.map((variant) => {
		const { plan, gateK: k } = variant;
		const hasThreshold = plan.ownMinPassRate || hasMinPassRate && !outcomesFor(plan, entries.get(plan.name));
		return k === void 0 || hasThreshold ? variant : {
			...variant,
			plan: {
				...plan,
				k,
				planned: Math.max(FIRST_ROUND, k)
			}
		};
	});
	return {
		...suite,
		variants
	};
}
// src/commands/run/plan.ts
const RERUN_FOLDER = "passk-results/rerun";
function planOf({ variants, unselected, notes, k, config }, settings, choice, base) {
	const plain = variants.map(({ plan }) => plan).filter(({ fault }) => !fault);
	const mostTrials = plain.reduce((most, { planned }) => Math.max(most, planned), 1);
	const [caseK, otherK] = new Set(plain.filter(({ planned }) => planned > 1).map((plan) => plan.k));
	const followsCases = caseK !== void 0 && otherK === void 0 && config.fields.k === void 0;
	const { history, ...gate } = choice;
	return {
		version: 2,
		createdAt: (/* @__PURE__ */ new Date()).toISOString(),
		...gate,
		k: followsCases ? caseK : Math.min(k, mostTrials),
		commit: settings.commit,
		variants: variants.map(({ plan }) => plan),
		unselected,
		shard: settings.shard,
		rerunFlags: [
			...rerunFlags(settings, variants),
			"--out",
			rerunFolder(settings.out)
		],
		paths: settings.paths.map((given) => displayPath(path.resolve(given))),
		prices: config.fields.prices,
		checkout: base && {
			commit: base.commit,
			variants: base.variants
		},
		notes: [...notes, ...base?.suite.notes ?? []],
		history
	};
}
function rerunFlags({ config, paths, repeatCount, k, variables }, variants) {
	const used = config ?? findConfig(path.resolve(paths[0] ?? "."));
	const files = new Set(variants.map(({ plan }) => path.resolve(plan.file)));
	const isFound = !config && [...files].every((file) => findConfig(file) === used);
	return [
		...used && !isFound ? ["--config", displayPath(used)] : [],
		...repeatCount ? ["--repeat-count", String(repeatCount)] : [],
		...k ? ["--k", String(k)] : [],
		...Object.entries(variables).flatMap(([name, value]) => ["--var", redact(`${name}=${publicValue(name, value)}`)])
	];
}
function rerunFolder(out) {
	const [isRerun, number = 1] = /^rerun(?:-(\d+))?$/i.exec(path.basename(path.resolve(out))) ?? [];
	return isRerun ? `${RERUN_FOLDER}-${Number(number) + 1}` : RERUN_FOLDER;
}
function shardOf(suite, { shard }, whole = suite) {
	const share = new Set(shareOf(whole.variants.map(({ plan }) => plan), shard));
	return {
		...suite,
		variants: suite.variants.filter(({ plan }) => share.has(plan))
	};
}
// src/commands/run/replay.ts
const PLACEHOLDER = "passk-replay-placeholder";
function modelKeys({ recordings }, { replay }) {
	if (replay === "off" || replay === "auto" && !recordings?.names.length) return /* @__PURE__ */ new Set();
	return /* @__PURE__ */ new Set([
		...ALL_KEYS,
		...Object.values(KEY_VARIABLES),
		...recordings?.keys ?? []
	]);
}
function planReplay({ variants }, baseline, settings) {
	const { replay, updateHistory, recordGolden, recordLocators } = settings;
	const { recordings } = baseline;
	const optional = modelKeys(baseline, settings);
	const watched = new Map(variants.filter(usesModelApi).map((variant) => [variant, apisOf(variant)]));
	const providerKeys = (variant) => watched.get(variant)?.flatMap(({ keys }) => keys) ?? [];
	const missingOf = (variant) => {
		const needed = [...recordings?.keysOf(variant.plan.name) ?? recordings?.keys ?? [], ...variant.secrets.keys()].filter((name) => optional.has(name));
		const emptied = watched.get(variant)?.flatMap(({ keys }) => keys.some((name) => process.env[name]) ? [] : keys.filter((name) => process.env[name] === "")) ?? [];
		return [.../* @__PURE__ */ new Set([...needed.filter((name) => !process.env[name]), ...emptied])];
	};
	const missing = new Map([...watched.keys()].map((variant) => [variant, missingOf(variant)]));
	const before = new Map([...missing.values()].flat().map((name) => [name, process.env[name]]));
	for (const name of before.keys()) process.env[name] = PLACEHOLDER;
	const replaced = replay === "only" ? [...[...watched.keys()].flatMap(providerKeys), ...recordings?.keys ?? []] : [];
	const mayReplay = replay === "only" || replay === "auto" && !updateHistory && !recordGolden && !recordLocators;
	const isBase = updateHistory || !baseline.history;
	return {
		from: mayReplay && watched.size + Number(replay === "only") > 0 ? recordings ?? new Recordings() : void 0,
		into: isBase && watched.size > 0 ? new Recordings() : void 0,
		placeholders: Object.fromEntries(replaced.map((name) => [name, PLACEHOLDER])),
		hosts: [...new Set([...watched.values()].flat().map(hostOf))],
		whyNotLive(variant) {
			const names = missing.get(variant) ?? [];
			if (replay === "only" && variant.agent) return "`replay` is `only`";
			return names.length > 0 ? `there is no ${listOf(names.map((name) => code(name)), "or")}` : void 0;
		},
		restore() {
			for (const [name, value] of before) if (value === void 0) delete process.env[name];
			else process.env[name] = value;
		}
	};
}
function writeRecordings({ into }, { recordings }, kept, folder) {
	if (!into && kept.length === 0) return [];
	const all = into ?? new Recordings();
	if (recordings) all.copyFrom(recordings, kept);
	return all.write(folder);
}
// src/commands/run/run-suite.ts
var run_suite_exports = /* @__PURE__ */ __exportAll({ runSuite: () => runSuite });
async function runSuite(settings, progress, interrupt) {
	const baseline = await loadBaseline(settings.baseline);
	const loaded = await loadSuite(settings, { modelKeys: modelKeys(baseline, settings) });
	await checkHandlers(loaded, interrupt);
	refuseHostedRunner(loaded);
	const choice = chooseGate(loaded, settings, baseline);
	const whole = withFirstRound(loaded, choice, settings);
	const { baseDir } = settings;
	const base = baseDir ? await loadBaseSide(whole, {
		...settings,
		baseDir
	}) : void 0;
	const notes = [...whole.notes, ...choice.history || choice.doubt ? baseline.notes : []];
	const plan = planOf({
		...whole,
		notes
	}, settings, choice, base);
	const suite = shardOf(whole, settings);
	const variants = suite.variants.map((variant) => variant.plan);
	keepHeapSmall("trials", sum(variants, ({ planned }) => planned));
	const output = await RunOutput.open(settings.out, plan, (plan.shard?.count ?? 1) > 1 ? [] : baseline.folders);
	const recorders = {
		golden: settings.recordGolden ? new GoldenRecorder() : void 0,
		locators: settings.recordLocators ? new LocatorRecorder() : void 0
	};
	const tell = teller(suite, output.analysis, progress);
	progress.started(plan);
	const replay = planReplay(suite, baseline, settings);
	if (replay.hosts.length > 0) progress.proxyStarted(replay.hosts);
	let ending = await execute(suite, {
		...settings,
		scheduler: schedulerOf(output.analysis),
		recorders,
		replay,
		stop: AbortSignal.any([interrupt, output.failed]),
		base: base && {
			...base,
			suite: shardOf(base.suite, settings, whole)
		},
		onBatch: ({ round, baseRound }, count, trials) => progress.roundStarted(round ?? baseRound ?? "", count, trials),
		onRecord(record) {
			output.add(record);
			tell(record);
		}
	}).finally(replay.restore);
	const notRecorded = [...(plan.shard?.index ?? 1) === 1 ? whole.unselected : [], ...variants.flatMap(({ name }) => output.analysis.gate.sequenceOf(name).isReplayed ? name : [])];
	ending = await afterWriting(ending, "the recordings", () => writeRecordings(replay, baseline, settings.updateHistory ? notRecorded : [], output.folder));
	for (const [what, recorder] of [["a golden", recorders.golden], ["a locator record", recorders.locators]]) if (recorder && !ending.stopped) ending = await afterWriting(ending, what, () => recorder.write(suite));
	return output.close(ending, baseline);
}
function teller({ variants }, analysis, progress) {
	const waiting = new Map(variants.map(({ plan }) => [plan.name, {
		plan,
		trials: plan.planned
	}]));
	return (record) => {
		progress.trialEnded(record);
		const left = record.round ? void 0 : waiting.get(record.variant);
		if (left && --left.trials === 0) progress.variantEnded(analysis.caseResult(left.plan));
	};
}
export { REPORT_OPTIONS as _, chooseGate as a, RunOutput as c, DamagedHistory as d, loadBaseline as f, OptionReader as g, OPTIONS as h, shardOf as i, writeHistory as l, GATE_OPTIONS as m, run_suite_exports as n, withFirstRound as o, CASE_OPTIONS as p, planOf as r, checkHandlers as s, runSuite as t, writeReports as u, readSettings as v };
