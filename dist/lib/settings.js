import { C as registerEnvironmentSecrets, c as oneLine, i as didYouMean, l as printable, r as count, t as clip } from "./wording.js";
import { r as sum } from "./collections.js";
import { I as violatesGuardrail, S as comparisonLine, a as byStanding, b as baseScore, c as headline, g as standingOf, l as interval, m as score, o as duration, p as rerunCommand, s as explain, t as notesOf, u as keyFigures, v as pathWord, x as changeOf } from "./notes.js";
import { t as shareOf } from "./shards.js";
import { t as InvalidInput } from "./diagnostics.js";
import { t as FILES } from "./folder.js";
import { n as MAX_TRIALS, t as GATES } from "./plan.js";
import { En as TRACE_MODES } from "./discover.js";
import { styleText } from "node:util";
import path from "node:path";
// src/report/console.ts
const MARKS = {
	passed: ["pass", "green"],
	failed: ["FAIL", "red"],
	inconclusive: ["OPEN", "yellow"],
	quarantined: ["quar", "dim"],
	flaky: ["flak", "yellow"]
};
const UNDER_THRESHOLD = ["low ", "yellow"];
const REDRAW_MS = 100;
const HEARTBEAT_MS = 3e4;
const CASES_EXPLAINED = 20;
function escapeLog(text) {
	return printable(text).replace(/^(\s*:):/gm, "$1⁠:").replaceAll("##[", "##⁠[");
}
var ConsoleReporter = class {
	stream = process.stdout;
	live = this.stream.isTTY === true && !process.env.CI && process.env.TERM !== "dumb";
	start = performance.now();
	tally = {
		planned: 0,
		ended: 0,
		failed: 0,
		errored: 0
	};
	gate;
	timer;
	started({ variants: all, shard, gate }) {
		this.gate = gate;
		const variants = shareOf(all, shard);
		this.tally.planned = sum(variants, ({ planned }) => planned);
		this.print(`passk: ${count(variants.length, "variant")}, ${count(this.tally.planned, "trial")}${shard ? ` (shard ${shard.index}/${shard.count})` : ""}`);
		this.timer = setInterval(() => this.live ? this.redraw() : this.print(this.status()), this.live ? REDRAW_MS : HEARTBEAT_MS).unref();
	}
	roundStarted(name, variants, trials) {
		this.tally.planned += trials;
		const what = name === "screen" ? "the base's agent runs beside ours" : "both sides run again what fell";
		this.print(`${name}: ${what}: ${count(variants, "variant")}, ${count(trials, "more trial")}`);
	}
	trialEnded({ outcome, round }) {
		this.tally.ended++;
		if (round) return;
		if (outcome === "failed" || outcome === "errored") this.tally[outcome]++;
	}
	variantEnded(result) {
		const standing = standingOf(result);
		const [mark, colour] = this.gate === "regression" && standing === "failed" && !result.ownMinPassRate && !violatesGuardrail(result) ? UNDER_THRESHOLD : MARKS[standing];
		const figures = this.paint("dim", `pass^${result.k} ${interval(result.passK)}`);
		this.print(`${this.paint(colour, mark)} ${score(result).padStart(5)}  ${escapeLog(oneLine(result.name))}  ${figures}`);
	}
	finished(results, folder) {
		clearInterval(this.timer);
		const problems = byStanding(results.cases).filter((result) => [
			"failed",
			"inconclusive",
			"flaky"
		].includes(standingOf(result)));
		for (const result of problems.slice(0, CASES_EXPLAINED)) this.explain(result, results, folder);
		if (problems.length > CASES_EXPLAINED) this.print(`\n… and ${problems.length - CASES_EXPLAINED} more, in ${FILES.report}`);
		const { lead, rest } = keyFigures(results);
		const heals = results.cases.flatMap((result) => result.heals).map(({ file, line, from, to }) => oneLine(`Healed at ${file}:${line}: ${from} found nothing; use ${to}`));
		const notes = [...new Set(heals), ...[...notesOf(results, "Warning: "), comparisonLine(results) ?? []].flat().map(oneLine)];
		const verdict = this.paint(MARKS[results.verdict][1], `passk ${results.verdict}: ${headline(results)}`);
		this.print([
			"",
			...notes.map(escapeLog),
			verdict
		].join("\n"));
		this.print(`${lead}${rest}\nReport: ${escapeLog(path.posix.join(folder, FILES.report))}`);
	}
	explain(result, results, folder) {
		const indent = (block) => block.replace(/^/gm, "    | ");
		const change = changeOf(result, results);
		const lines = [
			...change ? [`  ${change}; base ${baseScore(result)}`] : [],
			...standingOf(result) === "inconclusive" && result.errored === 0 ? [`  ${explain(result)}`] : [],
			...result.failures.slice(0, 5).flatMap(({ file, line, message, trials, evidence, trace }) => [
				`  ${file}:${line}  ${oneLine(clip(message, 600))} (${count(trials.length, "trial")})`,
				...evidence ? [indent(printable(evidence).split("\n").slice(-20).join("\n"))] : [],
				...trace ? [`    trace: passk show-trace ${pathWord(path.posix.join(folder, trace))}`] : []
			]),
			...result.goldenDiffs.slice(0, 1).flatMap(({ diff, trials }) => [`  golden diff (${count(trials.length, "trial")})`, indent(diff)]),
			`  again: ${rerunCommand(result, results)}`
		];
		this.print(`\n${this.paint("bold", escapeLog(oneLine(result.name)))}  ${score(result)}\n${escapeLog(lines.join("\n"))}`);
	}
	status() {
		const { planned, ended, failed, errored } = this.tally;
		return `${ended}/${planned} trials${`${failed > 0 ? `, ${failed} failed` : ""}${errored > 0 ? `, ${errored} errored` : ""}`}, ${duration(performance.now() - this.start)}`;
	}
	redraw() {
		const filled = Math.floor(20 * this.tally.ended / this.tally.planned);
		const line = `${"█".repeat(filled)}${"░".repeat(20 - filled)} ${this.status()}`;
		this.stream.write(`\r\x1b[K${line.slice(0, (this.stream.columns || 80) - 1)}`);
	}
	paint(colour, text) {
		return this.live && this.stream.hasColors() ? styleText(colour, text) : text;
	}
	print(line) {
		this.stream.write(`${this.live ? "\r\x1B[K" : ""}${line}\n`);
	}
};
// src/commands/settings.ts
const MAX_CONCURRENCY = 1024;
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
const REPORT_OPTIONS = [
	{
		name: "out",
		value: "DIR",
		description: "where results and reports go (default: passk-results)"
	},
	{
		name: "gate",
		value: "GATE",
		description: "threshold (default), regression or off"
	},
	{
		name: "baseline",
		value: "DIR",
		description: "an earlier run's results, to compare with"
	}
];
const OPTIONS = [
	...CASE_OPTIONS,
	...REPORT_OPTIONS,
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
	if (baseline && baseDir) options.reject("baseline and base-dir both say what to compare with", "keep one");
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
		gate: options.choice("gate", GATES) ?? "threshold",
		recordGolden: options.flag("record-golden"),
		recordLocators: options.flag("record-locators"),
		trace: options.choice("trace", TRACE_MODES) ?? "retain-on-failure"
	};
}
export { readSettings as a, REPORT_OPTIONS as i, OPTIONS as n, ConsoleReporter as o, OptionReader as r, escapeLog as s, CASE_OPTIONS as t };
