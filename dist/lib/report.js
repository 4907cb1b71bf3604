import { M as stringsIn, O as parseJson, S as jsonText, x as isObject } from "./core-basics.js";
import { Ft as MEBIBYTE, Xn as sum, Yn as groupBy, Yt as hashOf, _n as namesOf, bn as printable, fn as clip, mn as count, pn as code$1, yn as oneLine, zt as formatKeys } from "./core.js";
import { d as transcriptOf, s as agentFigures } from "./transcript.js";
import { C as shareOf, F as bothCounts, I as branchOf, L as gateEffect, M as LATER_ROUNDS, P as NOTHING_PASSED, R as violatesGuardrail, Z as tokensOf, c as recovers, d as scoreOf, m as FILES, n as timelineOf, p as hasFallen, t as isTraffic, w as CONFIRMING_ROUNDS, z as whyInconclusive } from "./results.js";
import { t as toMarkdown } from "./vendor/mdast-util-to-markdown.js";
import { t as gfmTableToMarkdown } from "./vendor/mdast-util-gfm-table.js";
import { n as $, r as k, t as a } from "./vendor/preact.js";
import { t as V } from "./vendor/preact-render-to-string.js";
const { styleText } = globalThis.process.getBuiltinModule("node:util");
const { createHash } = globalThis.process.getBuiltinModule("node:crypto");
const path = globalThis.process.getBuiltinModule("node:path");
// src/report/comparison.ts
const HOUR_MS = 36e5;
const SHORT_HISTORY = 15;
function fraction({ passed, scored }) {
	return `${passed}/${scored}`;
}
function hasRegressed({ versus }) {
	return versus !== null && (versus.regressed || versus.broke);
}
function baseScore({ versus }) {
	if (!versus?.base) return "new";
	const score = versus.base.scored === 0 ? "no result" : fraction(versus.base);
	return versus.change === "same" ? score : `${score}, ${versus.change}`;
}
function changeOf(result, { comparison }) {
	const { name, versus, status } = result;
	if (result.replayed) return result.failed > 0 ? `replayed, as on ${branchOf(comparison)}` : "replayed";
	if (versus?.gate) return changeByHistory(result, versus, comparison);
	const last = comparison?.rounds.flatMap(({ rows }) => rows).findLast((row) => row.name === name);
	const again = last ? ` (run again: ${fraction(last.head)}, base ${fraction(last.base)})` : "";
	if (hasRegressed(result)) return `regressed${again}`;
	if ((versus?.change === "same" || comparison?.source === "checkout") && versus?.base && hasFallen({
		base: versus.base,
		head: scoreOf(result)
	}) && comparison?.suiteRegressed && !result.quarantine) return `fell with the suite${again}`;
	if (versus?.alreadyFailing) return "already failing on the base";
	return versus?.exempt && status === "failed" ? `no regression detected${again}` : void 0;
}
function changeByHistory({ failed, followUps }, versus, comparison) {
	const { base, gate, regressed, drifted, fixed, alreadyFailing } = versus;
	const branch = branchOf(comparison);
	if (regressed) return "regressed";
	if (drifted) return "model drift";
	if (fixed) return "fixed";
	if (!base) return comparison ? "new" : void 0;
	if (gate && comparison?.suiteRegressed && hasFallen({
		base,
		head: gate
	})) return "fell with the suite";
	if (alreadyFailing) return `already failing on ${branch}`;
	if (failed + followUps.failed === 0 || gate?.state === "open") return void 0;
	return base.passed < base.scored ? `flaky as on ${branch}` : "flaky, within chance";
}
function findingsOf(results) {
	return [
		...sentences(results, ({ regressed }) => regressed, (counts) => counts),
		...sentences(results, failsAsNew, (counts) => `${counts}, ${AS_NEW}`),
		...otherFindingsOf(results)
	];
}
const AS_NEW = "and with no history must pass more often than it fails";
function failsAsNew({ exempt, base, gate }) {
	return exempt && !base && gate?.state === "failed";
}
function otherFindingsOf(results) {
	return [
		...suiteFinding(results.cases, results.comparison),
		...sentences(results, ({ drifted }) => drifted, (counts) => `${counts}. The base checkout's agent does no better today, so this is model drift`),
		...sentences(results, ({ fixed }) => fixed, (counts) => `is fixed: it ${counts}`)
	];
}
function sentences({ cases, comparison }, test, words) {
	return cases.filter(({ versus }) => versus && test(versus)).map((result) => `${code$1(result.name, 120)} ${words(bothCounts(result, comparison))}.`);
}
function suiteFinding(cases, comparison) {
	if (!comparison?.history || !(comparison.suiteRegressed || comparison.history.suiteDrifted)) return [];
	const rows = cases.flatMap(({ versus }) => versus?.gate && versus.base && !versus.regressed && !versus.drifted ? {
		base: versus.base,
		head: versus.gate
	} : []);
	const total = (side) => `${sum(rows, (row) => row[side].passed)} of ${sum(rows, (row) => row[side].scored)}`;
	const drift = comparison.suiteRegressed ? "" : " The base checkout's agent does no better today, so this is model drift.";
	return [`The suite passed ${total("head")} trials, against ${total("base")} on ${branchOf(comparison)}.${drift}`];
}
function recentStrip({ versus }, length) {
	return (versus?.recent ?? "").slice(-length).replaceAll("P", "●").replaceAll("F", "✕");
}
function comparisonLine({ comparison, cases, createdAt }) {
	if (!comparison) return void 0;
	const { source, commit, tested, removed, trials, history } = comparison;
	const at = commit ? ` at ${code$1(commit.slice(0, 7))}` : "";
	const baseline = `${at}, ${age(Date.parse(createdAt) - Date.parse(comparison.createdAt))}`;
	const base = history ? `${history.branch ? code$1(history.branch) : "the baseline"}${baseline}` : source === "checkout" ? `the base checkout${at}, in ${count(trials, "more trial")}` : `the baseline${baseline}`;
	const each = history?.fewest === history?.most ? history?.most : `${history?.fewest} to ${history?.most}`;
	const tally = (n, what) => n > 0 ? [`${n} ${what}`] : [];
	const changes = [
		...history && tested > 0 ? [`history of ${each} trials a variant`] : [],
		...tally(cases.filter(({ versus }) => versus?.fixed).length, "fixed"),
		...["new", "edited"].flatMap((kind) => tally(cases.filter(({ versus }) => versus?.change === kind).length, kind)),
		...tally(removed.length, "removed"),
		...tally(cases.filter(({ versus }) => versus?.alreadyFailing).length, "already failing")
	];
	const isScored = cases.some(({ replayed, passed, failed }) => !replayed && passed + failed > 0);
	const untested = cases.every(({ replayed }) => replayed) ? "the model saw no change" : "no variant could be compared";
	return [`Against ${base}: ${tested > 0 && isScored ? summaryOf(comparison, cases) : untested}`, ...changes].join(" · ");
}
function summaryOf({ regression, suiteRegressed, suiteP, tested }, cases) {
	const variants = count(tested, "variant");
	if (suiteRegressed) return `fewer passes overall (p ${suiteP < .001 ? "< 0.001" : `= ${suiteP.toFixed(3)}`}), with ${variants} compared`;
	return regression || cases.some(hasRegressed) ? `a regression, with ${variants} compared` : `no regression detected in ${variants}`;
}
function age(ms) {
	const hours = Math.floor(ms / HOUR_MS);
	if (hours < 1) return "under an hour old";
	return `${hours < 48 ? count(hours, "hour") : count(Math.floor(hours / 24), "day")} old`;
}
function loosenedNotes({ cases, comparison }) {
	const all = cases.flatMap(({ name, versus }) => (versus?.loosened ?? []).map((what) => ({
		name,
		what
	})));
	const removed = comparison?.removed ?? [];
	return [...[...groupBy(all, ({ what }) => what)].map(([what, group]) => `${namesOf(group.map(({ name }) => name))}: ${what}.`), ...removed.length > 0 ? [`${namesOf(removed)}: removed.`] : []];
}
function isComparable(result) {
	const { versus } = result;
	return versus?.change === "same" && Math.min(versus.base?.scored ?? 0, scoreOf(result).scored) >= 5;
}
function gateNote({ gate, isDefaultGate, comparison, cases }) {
	const isJudgedByHistory = cases.some(({ versus }) => versus?.gate);
	if (!comparison && isJudgedByHistory && gate === "regression") return "There is no history yet, so each variant must pass more often than it fails.";
	if (!comparison && isDefaultGate && gate === "threshold" && cases.some(({ planned }) => planned > 1)) return "With no baseline, every trial must pass until the base branch has run.";
	if (gate !== "regression") return void 0;
	if (!comparison) return "With no base to compare with, every variant is held to its minPassRate.";
	if (comparison.history) {
		const short = cases.filter(({ versus }) => versus?.gate && versus.base && versus.base.scored < SHORT_HISTORY);
		return short.length > 0 ? `With under ${SHORT_HISTORY} trials of history, a fall may go unnoticed in ${namesOf(short.map(({ name }) => name))}. Runs of the base branch add more.` : void 0;
	}
	const held = cases.filter((result) => !result.versus?.exempt && !result.quarantine && !result.ownMinPassRate && !isComparable(result));
	if (held.length === 0) return void 0;
	return `Held to minPassRate, being new, edited or under 5 trials a side: ${namesOf(held.map(({ name }) => name))}.`;
}
// src/report/shell.ts
const BARE = /^(?:--[\w-]+|[\w./][\w./=:@+-]*)$/;
const ACTIVE = /["“”„$`\\%!]/;
const MARKUP = /##(?=\[)|\]\](?=>)/g;
function shellWord(word, platform = process.platform) {
	if (BARE.test(word)) return word;
	const hasMarkup = word.search(MARKUP) >= 0;
	if (!ACTIVE.test(word) && !hasMarkup) return `"${word}"`;
	if (platform !== "win32") return `'${word.replaceAll("'", `'\\''`).replace(MARKUP, "$&''")}'`;
	const quoted = `'${word.replace(/['‘’‚‛]/g, "$&$&").replace(MARKUP, "$&'+'")}'`;
	return hasMarkup ? `(${quoted})` : quoted;
}
function pathWord(file) {
	return shellWord(file.replace(/^-/, "./-"));
}
// src/report/figures.ts
const ICONS = {
	passed: "✅",
	failed: "❌",
	inconclusive: "❔"
};
function percent(share) {
	const rounded = Math.round(share * 100);
	if (rounded === 100 && share < 1 - 1e-9) return ">99%";
	return rounded === 0 && share > 0 ? "<1%" : `${rounded}%`;
}
function bounds({ lower, upper }) {
	return `${Math.floor(lower * 100 + 1e-9)}–${Math.ceil(upper * 100 - 1e-9)}%`;
}
function interval(value) {
	return value ? `${percent(value.estimate)} (${bounds(value)})` : "not estimable";
}
function score({ passed, failed }) {
	return `${passed}/${passed + failed}`;
}
function scoreWithFollowUps(result) {
	const { passed, failed } = result.followUps;
	return passed + failed > 0 ? `${score(result)}, then ${passed}/${passed + failed}` : score(result);
}
function trialList(trials) {
	return `${trials.length === 1 ? "trial" : "trials"} ${trials.slice(0, 10).join(", ")}${trials.length > 10 ? ", …" : ""}`;
}
function duration(ms) {
	if (ms < 9950) return `${(ms / 1e3).toFixed(1)}s`;
	const seconds = Math.round(ms / 1e3);
	if (seconds < 60) return `${seconds}s`;
	const minutes = Math.floor(seconds / 60);
	return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function compact(amount) {
	const rounded = Number(amount.toPrecision(3));
	const power = Math.min(3, Math.floor((String(Math.floor(rounded)).length - 1) / 3));
	return `${rounded / 1e3 ** power}${[
		"",
		"k",
		"M",
		"B"
	][power]}`;
}
function spent({ usage, judgeUsage, cost }) {
	const money = (amount) => {
		if (!cost || typeof amount !== "number") return "";
		const figure = amount >= .1 || amount === 0 ? amount.toFixed(2) : amount.toPrecision(2);
		return cost.currency === "USD" ? ` ($${figure})` : ` (${figure} ${cost.currency})`;
	};
	return [...usage ? [`${compact(tokensOf(usage))} tokens${money(cost?.agent)}`] : [], ...judgeUsage ? [`judge ${compact(tokensOf(judgeUsage))} tokens${money(cost?.judge)}`] : []];
}
const STANDINGS = [
	"failed",
	"inconclusive",
	"quarantined",
	"flaky",
	"passed"
];
const STANDING_ICONS = {
	...ICONS,
	quarantined: "🚧",
	flaky: "⚠️"
};
function standingOf(result) {
	const effect = gateEffect(result);
	if (effect !== "passed") return effect;
	if (result.quarantine) return "quarantined";
	return result.failed + result.followUps.failed > 0 ? "flaky" : "passed";
}
function byStanding(cases) {
	const rank = (result) => STANDINGS.indexOf(standingOf(result)) * 8 + (hasRegressed(result) ? 0 : result.versus?.alreadyFailing ? 4 : 2) + Number(result.fault !== null) + result.passed / (result.passed + result.failed + 1);
	return cases.map((result) => ({
		result,
		rank: rank(result)
	})).sort((a, b) => a.rank - b.rank).map(({ result }) => result);
}
function mainFailure(result) {
	const { failures } = result;
	return standingOf(result) === "inconclusive" ? failures.find(({ kind }) => kind === "error") : failures[0];
}
function explain(result) {
	const failure = mainFailure(result);
	if (standingOf(result) === "inconclusive") return whyInconclusive(result);
	return failure ? `${failure.message} (${count(failure.trials.length, "trial")})` : "";
}
function headline({ cases, verdict, stopped, comparison, reasons }) {
	const tally = (test, noun, what) => {
		const n = cases.filter(test).length;
		return n > 0 ? [`${count(n, noun)} ${what}`] : [];
	};
	const casesAndFaults = (test, ofCase, ofFault = ofCase) => [...tally((result) => test(result) && !result.fault, "case", ofCase), ...tally((result) => test(result) && !!result.fault, "fault", ofFault)];
	const is = (standing) => (result) => standingOf(result) === standing;
	const isBelowGate = (result) => is("failed")(result) && !violatesGuardrail(result);
	const regressed = (result) => isBelowGate(result) && hasRegressed(result);
	const failed = (result) => isBelowGate(result) && !hasRegressed(result);
	const problems = [
		...stopped ? ["stopped early"] : [],
		...tally(violatesGuardrail, "case", "broke a guardrail"),
		...casesAndFaults(regressed, "regressed"),
		...comparison?.suiteRegressed && !cases.some(regressed) ? ["the suite regressed"] : [],
		...reasons.filter((reason) => reason === NOTHING_PASSED),
		...casesAndFaults(failed, "failed", "not recovered"),
		...casesAndFaults(is("inconclusive"), "inconclusive")
	];
	const isUngated = cases.every(({ quarantine }) => quarantine);
	if (verdict !== "passed") return problems.join(", ") || (isUngated ? "nothing was gated" : verdict);
	if (cases.length === 0) return "this shard has no trials";
	const tolerated = cases.filter(({ status, quarantine }) => status === "failed" && !quarantine).length;
	const isByHistory = cases.some(({ versus }) => versus?.gate);
	if (tolerated > 0 && !isByHistory) return `no regression detected (${tolerated} of ${count(cases.length, "variant")} under minPassRate)`;
	const isOld = (result) => isByHistory && is("flaky")(result) && result.versus?.alreadyFailing === true;
	const asides = Object.entries({
		fixed: ({ versus }) => versus?.fixed,
		flaky: (result) => is("flaky")(result) && !isOld(result),
		"already failing": isOld,
		quarantined: is("quarantined")
	}).flatMap(([what, test]) => cases.some(test) ? `${cases.filter(test).length} ${what}` : []);
	return `${(tolerated > 0 && comparison?.tested ? ["no regression detected"] : casesAndFaults(({ quarantine }) => !quarantine, "passed", "recovered")).join(", ")}${asides.length > 0 ? ` (${asides.join(", ")})` : ""}`;
}
function keyFigures({ suite, resilience, totals, comparison, cases }) {
	const modes = resilience.flatMap((tool) => tool.modes);
	const fired = sum(modes, (mode) => mode.fired);
	const leftOut = suite.leftOut > 0 ? ` (${suite.leftOut} more had under ${count(suite.k, "scored trial")})` : "";
	const onBase = cases.filter(({ fault, versus }) => !fault && (versus?.base?.scored ?? 0) >= suite.k).length;
	const baseCases = onBase === suite.cases ? "" : ` on ${onBase}`;
	const replayed = cases.filter((result) => result.replayed);
	const errored = totals.errored + totals.erroredFollowUps;
	const parts = [
		...comparison?.passK ? [`base ${percent(comparison.passK.estimate)}${baseCases}`] : [],
		...fired > 0 ? [`recovery ${sum(modes, (mode) => mode.recovered)}/${fired} trials`] : [],
		...replayed.length > 0 ? [`${replayed.length} replayed`] : [],
		`${count(totals.trials - sum(replayed, ({ planned }) => planned), replayed.length > 0 ? "live trial" : "trial")}${totals.followUps > 0 ? ` and ${count(totals.followUps, "follow-up")}` : ""} in ${duration(totals.durationMs)}`,
		...errored > 0 ? [`${errored} errored`] : [],
		...totals.missing > 0 ? [`${totals.missing} did not run`] : [],
		...spent(replayed.length > 0 && cases.every((result) => result.replayed || !result.usage) && replayed.length < cases.length ? {
			...totals,
			usage: null
		} : totals)
	];
	return {
		lead: `pass^${suite.k} ${suite.passK ? percent(suite.passK.estimate) : "not estimable"}`,
		rest: [suite.passK ? ` (95% CI ${bounds(suite.passK)}) on ${count(suite.cases, "case")}${leftOut}` : "", ...parts].join(" · ")
	};
}
function rerunCommand({ file, name }, { rerunFlags }) {
	const flags = [
		"--variant",
		oneLine(name),
		...rerunFlags
	].map((word) => shellWord(word));
	return [
		"passk run",
		pathWord(file),
		...flags
	].join(" ");
}
// src/report/model-changes.ts
const MODEL_SAW = "What the model saw differently";
const PARTS = {
	system: "system prompt",
	tools: "tool definitions",
	model: "model",
	settings: "settings",
	upstream: "address",
	conversation: "conversation"
};
function changeTitle({ part, variants }) {
	return `${PARTS[part]}, in ${count(variants.length, "variant")}`;
}
// src/report/notes.ts
function notesOf(results, mark) {
	const { stopped, shard, gate, verdict, notes, reasons, cases } = results;
	const isUnexplained = verdict !== "passed" && !stopped && cases.every((result) => gateEffect(result) !== verdict);
	return [
		stopped && `Stopped early: ${stopped}.`,
		...isUnexplained ? reasons.slice(0, 3).map((reason) => `Not passed: ${reason}.`) : [],
		shard && `This is shard ${shard.index} of ${shard.count} alone.`,
		gate === "off" && verdict !== "passed" && "The gate is off, so this does not fail the check.",
		...notes,
		retryNote(results),
		gateNote(results),
		...[...loosenedNotes(results), ...warningsOf(results)].map((warning) => mark + warning)
	].filter((note) => typeof note === "string");
}
function retryNote({ totals: { retried }, cases }) {
	const cause = cases.find(({ retriedAfter }) => retriedAfter)?.retriedAfter;
	const why = cause ? `, first after: ${oneLine(clip(cause, 200))}` : "";
	return retried > 0 && `${count(retried, "trial")} errored and ${retried === 1 ? "was" : "were"} run again${why}.`;
}
function warningsOf({ cases }) {
	const all = cases.flatMap(({ name, warnings }) => warnings.map((warning) => ({
		name,
		warning
	})));
	return [...groupBy(all, ({ warning }) => warning)].map(([warning, [first, ...others]]) => {
		const more = others.length > 0 ? ` and ${count(others.length, "other")}` : "";
		return `${warning} Seen in ${code$1(first?.name ?? "", 120)}${more}.`;
	});
}
// src/report/console.ts
const MARKS = {
	passed: ["pass", "green"],
	failed: ["FAIL", "red"],
	inconclusive: ["OPEN", "yellow"],
	quarantined: ["quar", "dim"],
	flaky: ["flak", "yellow"]
};
const UNDER_THRESHOLD = ["low ", "yellow"];
const ROUNDS = {
	screen: "the base's agent runs beside ours",
	[CONFIRMING_ROUNDS.base]: "the base's agent has passed nothing yet",
	[LATER_ROUNDS.followUp]: "the gate needs more evidence",
	[LATER_ROUNDS.fixCheck]: "what used to fail may be fixed",
	[LATER_ROUNDS.history]: "the history is short"
};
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
	proxyStarted(hosts) {
		this.print(escapeLog(`modelApi: model calls are forwarded to ${oneLine(hosts.join(", "))}`));
	}
	roundStarted(name, variants, trials) {
		this.tally.planned += trials;
		const what = ROUNDS[name] ?? "both sides run again what fell";
		this.print(`${name}: ${what}: ${count(variants, "variant")}, ${count(trials, "more trial")}`);
	}
	trialEnded({ outcome, side }) {
		this.tally.ended++;
		if (side) return;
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
		const notes = [...new Set(heals), ...[
			...notesOf(results, "Warning: "),
			comparisonLine(results) ?? [],
			findingsOf(results).slice(0, CASES_EXPLAINED)
		].flat().map(oneLine)];
		for (const change of results.modelChanges.slice(0, 3)) this.print(escapeLog(printable(`\n${MODEL_SAW}: ${changeTitle(change)}\n${change.diff.replace(/^/gm, "    | ")}`)));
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
			...change ? [result.versus?.base ? `  ${change}; base ${baseScore(result)}` : `  ${change}`] : [],
			...standingOf(result) === "inconclusive" && result.errored === 0 ? [`  ${explain(result)}`] : [],
			...result.failures.slice(0, 5).flatMap(({ file, line, message, trials, evidence, trace }) => [
				`  ${file}:${line}  ${oneLine(clip(message, 600))} (${count(trials.length, "trial")})`,
				...evidence ? [indent(printable(evidence).split("\n").slice(-20).join("\n"))] : [],
				...trace ? [`    trace: passk show-trace ${pathWord(path.posix.join(folder, trace))}`] : []
			]),
			...result.goldenDiffs.slice(0, 1).flatMap(({ diff, trials }) => [`  golden diff (${count(trials.length, "trial")})`, indent(diff)]),
			...result.cause ? [`  ${oneLine(result.cause.message)}`] : [],
			`  again: ${rerunCommand(result, results)}`
		];
		this.print(`\n${this.paint("bold", escapeLog(oneLine(result.name)))}  ${scoreWithFollowUps(result)}\n${escapeLog(lines.join("\n"))}`);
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
// src/report/markdown/nodes.ts
const WORD_JOINER = "⁠";
function text(value) {
	return {
		type: "text",
		value: oneLine(value).replace(/@(?=[\w-])|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]+:)|\bwww(?=\.)/gi, `$&${WORD_JOINER}`)
	};
}
function code(value) {
	return {
		type: "inlineCode",
		value: oneLine(value).replaceAll("\\|", `\\${WORD_JOINER}|`) || " "
	};
}
function message(value, limit = 2e3) {
	return clip(value, limit).replaceAll("``", "").split("`").flatMap((part, i) => part === "" ? [] : [i % 2 === 1 ? code(part) : text(part)]);
}
function strong(value) {
	return {
		type: "strong",
		children: [text(value)]
	};
}
function link(label, url) {
	const child = typeof label === "string" ? text(label) : label;
	return url ? {
		type: "link",
		url,
		children: [child]
	} : child;
}
function inlines(content) {
	return typeof content === "string" ? [text(content)] : [content].flat();
}
function dotted(...items) {
	return items.map((item) => item ? inlines(item) : []).filter((item) => item.length > 0).flatMap((item, i) => i === 0 ? item : [text(" · "), ...item]);
}
function paragraph(...children) {
	return {
		type: "paragraph",
		children
	};
}
function lines(...parts) {
	return paragraph(...parts.filter(({ length }) => length > 0).flatMap((part, i) => i > 0 ? [{ type: "break" }, ...part] : part));
}
function bullets(items) {
	const children = items.map((blocks) => ({
		type: "listItem",
		spread: false,
		children: blocks
	}));
	return items.length > 0 ? [{
		type: "list",
		spread: false,
		children
	}] : [];
}
function quote(lines) {
	return lines.length === 0 ? [] : [{
		type: "blockquote",
		children: lines.map((children) => ({
			type: "paragraph",
			children
		}))
	}];
}
function fenced(lang, value) {
	return {
		type: "code",
		lang,
		value: printable(value)
	};
}
function table(header, rows) {
	const children = [header, ...rows].map((cells) => ({
		type: "tableRow",
		children: cells.map((cell) => ({
			type: "tableCell",
			children: inlines(cell)
		}))
	}));
	return rows.length > 0 ? [{
		type: "table",
		children
	}] : [];
}
function folded(summary, content) {
	if (content.length === 0) return [];
	return [
		{
			type: "html",
			value: `<details><summary>${summary}</summary>`
		},
		...content,
		{
			type: "html",
			value: "</details>"
		}
	];
}
function render(children) {
	const unsafe = ["~", "$"].map((character) => ({
		character,
		inConstruct: "phrasing",
		notInConstruct: "destinationRaw"
	}));
	return toMarkdown({
		type: "root",
		children
	}, {
		bullet: "-",
		unsafe,
		extensions: [gfmTableToMarkdown({ tablePipeAlign: false })]
	});
}
// src/report/markdown/data.ts
function limitedTable(header, { items, limit, noun }, rowOf) {
	return [...table(header, items.slice(0, limit).map(rowOf)), ...leftOut(items, limit, noun)];
}
function leftOut(items, shown, noun) {
	const more = items.length - shown;
	return more > 0 ? [paragraph(text(`… and ${count(more, `more ${noun}`)}, in results.json.`))] : [];
}
// src/report/markdown/browser.ts
function healTable({ results, links, limits }) {
	const all = results.cases.flatMap(({ heals }) => heals);
	const heals = new Map(all.map((heal) => [JSON.stringify([
		heal.file,
		heal.line,
		heal.from,
		heal.to
	]), heal]));
	if (heals.size === 0) return [];
	const rows = {
		items: [...heals.values()],
		limit: limits.problems,
		noun: "heal"
	};
	return [paragraph(strong("Healed selectors")), ...limitedTable([
		"step",
		"found nothing",
		"use instead"
	], rows, ({ file, line, from, to }) => [
		link(code(`${file}:${line}`), links.source?.(file, line)),
		code(clip(from, 200)),
		code(clip(to, 200))
	])];
}
function accessibilityFindings({ results, limits }) {
	const findings = results.cases.flatMap(({ name, accessibility }) => accessibility.map((finding) => ({
		name,
		...finding
	})));
	const table = limitedTable([
		"WCAG",
		"rule",
		"impact",
		"element",
		"case"
	], {
		items: findings,
		limit: limits.details,
		noun: "finding"
	}, ({ name, rule, wcag, impact, help, elements, total }) => [
		wcag.join(", ") || "–",
		[code(rule), text(` ${clip(help, 160)}`)],
		impact,
		[code(clip(elements[0] ?? "", 80)), ...total > 1 ? [text(` and ${total - 1} more`)] : []],
		clip(name, 120)
	]);
	return folded(count(findings.length, "accessibility finding"), table);
}
const WHY_CHARACTERS$1 = 300;
const BLOCKS = 5;
const DIFF_LINES = 20;
function blocking({ cases }) {
	return byStanding(cases).filter((result) => ["failed", "inconclusive"].includes(standingOf(result)));
}
function withBlocks({ results, limits }) {
	return blocking(results).slice(0, Math.min(BLOCKS, limits.diffs));
}
function failureBlocks(data) {
	const shown = withBlocks(data);
	const rest = blocking(data.results).slice(shown.length);
	return [...shown.flatMap((result) => {
		const diff = result.goldenDiffs[0]?.diff.split("\n") ?? [];
		const cut = diff.length > DIFF_LINES ? [`… and ${count(diff.length - DIFF_LINES, "more line")}`] : [];
		return [itemOf(result, data), ...diff.length > 0 ? [fenced("diff", [...diff.slice(0, DIFF_LINES), ...cut].join("\n"))] : []];
	}), ...listed(`${count(rest.length, shown.length > 0 ? "more variant" : "variant")} that did not pass`, rest, data)];
}
function oldProblems(data) {
	const of = (test) => byStanding(data.results.cases.filter(test));
	const isTolerated = (result) => standingOf(result) === "flaky";
	const groups = {
		flaky: of((result) => isTolerated(result) && !result.versus?.alreadyFailing),
		"already failing": of((result) => isTolerated(result) && result.versus?.alreadyFailing === true),
		quarantined: of((result) => standingOf(result) === "quarantined")
	};
	return Object.entries(groups).flatMap(([what, cases]) => listed(`${cases.length} ${what}`, cases, data));
}
function listed(summary, cases, data) {
	const { problems } = data.limits;
	return folded(summary, [...bullets(cases.slice(0, problems).map((result) => [itemOf(result, data)])), ...leftOut(cases, problems, "variant")]);
}
function itemOf(result, { results, links }) {
	const { name, quarantine, failures, cause, versus, passK, k, passed, failed } = result;
	const failure = mainFailure(result);
	const standing = standingOf(result);
	const counts = passed + failed > 0 ? ` ${bothCounts(result, results.comparison)}` : "";
	const title = [
		text(`${STANDING_ICONS[standing]} `),
		strong(clip(name, 120)),
		text(counts + (versus && failsAsNew(versus) ? `, ${AS_NEW}` : ""))
	];
	const why = failure && standing !== "inconclusive" ? [...message(failure.message, WHY_CHARACTERS$1), text(` (${count(failure.trials.length, "trial")})`)] : message(explain(result), WHY_CHARACTERS$1);
	const place = failure && code(`${clip(failure.file.split("/").at(-1) ?? "", 120)}:${failure.line}`);
	return lines(dotted(title, changeOf(result, results), quarantine && `quarantined until ${quarantine.until}: ${clip(quarantine.reason, 120)}`, passK && k > 1 && `pass^${k} ${interval(passK)}`), dotted(why, failures.length > 1 && `${failures.length - 1} more`, failure && place && link(place, links.source?.(failure.file, failure.line)), failure?.trace && link("trace", links.trace?.(failure.trace) ?? links.traces)), cause ? message(cause.message, 2 * WHY_CHARACTERS$1) : []);
}
// src/report/markdown/cases.ts
const FAILURES_PER_CASE = 5;
const RECENT_SHOWN = 8;
function needingAttention({ results }) {
	return byStanding(results.cases).filter((result) => standingOf(result) !== "passed");
}
function passingCases(data) {
	const items = data.results.cases.filter((result) => !result.fault && standingOf(result) === "passed");
	const rows = {
		items,
		limit: data.limits.passing,
		noun: "case"
	};
	const table = limitedTable(headerOf(data), rows, (result) => figuresOf(result, data));
	return folded(count(items.length, "passing case"), table);
}
function removedCases({ results, limits }) {
	const removed = results.comparison?.removed ?? [];
	if (removed.length <= 3) return [];
	const limit = 5 * limits.problems;
	const names = removed.slice(0, limit).map((name) => [paragraph(text(clip(name, 120)))]);
	return folded(`${removed.length} removed`, [...bullets(names), ...leftOut(removed, limit, "variant")]);
}
function failureDetails(data) {
	const failing = needingAttention(data).filter(({ failures }) => failures.length > 0);
	const blocks = failing.slice(0, data.limits.details).flatMap(({ name, failures }) => [
		paragraph(strong(clip(name, 120))),
		...bullets(failures.slice(0, FAILURES_PER_CASE).map((failure) => failureItem(failure, data))),
		...leftOut(failures, FAILURES_PER_CASE, "failure")
	]);
	if (blocks.length === 0) return [];
	return folded("Failures in full", [...blocks, ...leftOut(failing, data.limits.details, "case")]);
}
function spending({ results, limits }) {
	if (limits.passing === 0) return [];
	const tokens = ({ usage, judgeUsage }) => tokensOf(usage) + tokensOf(judgeUsage);
	const items = results.cases.filter((result) => tokens(result) > 0).sort((a, b) => tokens(b) - tokens(a));
	const rowOf = (result) => [clip(result.name, 120), spent(result).join(" · ")];
	return folded("Tokens by case", limitedTable(["case", "spent"], {
		items,
		limit: Math.min(limits.passing, 30),
		noun: "case"
	}, rowOf));
}
function reproduce(data) {
	const commands = needingAttention(data).slice(0, Math.min(data.limits.details, 20)).map((result) => rerunCommand(result, data.results));
	if (commands.length === 0) return [];
	if (data.links.folder) commands.unshift(`cd ${pathWord(data.links.folder)}`);
	return folded("Reproduce locally", [fenced("sh", commands.join("\n"))]);
}
function headerOf({ results }) {
	return [
		"case",
		"passed",
		`pass^${results.suite.k} (95% CI)`.replaceAll(" ", "\xA0"),
		...results.comparison ? ["base"] : []
	];
}
function figuresOf(result, { results }) {
	const ownK = result.k === results.suite.k || !result.passK ? "" : `pass^${result.k} `;
	return [
		clip(result.name, 120),
		`${scoreWithFollowUps(result)}${result.replayed ? ", replayed" : ""}`,
		ownK + interval(result.passK),
		...results.comparison ? [`${baseScore(result)} ${recentStrip(result, RECENT_SHOWN)}`.trim()] : []
	];
}
function failureItem(failure, { links }) {
	const { file, line, trials, trace, evidence } = failure;
	const children = dotted(message(failure.message, 800), trialList(trials), link(code(`${file}:${line}`), links.source?.(file, line)), trace && link(code(trace), links.trace?.(trace) ?? links.traces));
	const proof = evidence ? [fenced("text", evidence.length > 1500 ? `…${evidence.slice(-1500)}` : evidence)] : [];
	return [paragraph(...children), ...proof];
}
// src/report/markdown/delegation.ts
const OPEN_GRAPHS = 2;
const MAX_GRAPHS = 10;
function delegationGraphs({ results, limits }) {
	const cases = byStanding(results.cases).filter(({ delegation }) => delegation);
	const shown = cases.slice(0, Math.min(limits.diffs, MAX_GRAPHS));
	const open = shown.filter(({ failed }) => failed > 0).slice(0, OPEN_GRAPHS);
	return {
		open: open.flatMap(graphBlocks),
		rest: folded(count(cases.length - open.length, `${open.length > 0 ? "more " : ""}delegation graph`), [...shown.filter((result) => !open.includes(result)).flatMap(graphBlocks), ...leftOut(cases, shown.length, "graph")])
	};
}
function graphBlocks({ name, delegation }) {
	if (!delegation) return [];
	const { trial, agentsLeftOut, edgesLeftOut } = delegation;
	const omitted = `Not drawn: ${count(agentsLeftOut, "agent")} and ${count(edgesLeftOut, "link")}.`;
	return [
		paragraph(strong("Delegation"), text(`: ${clip(name, 120)}, trial ${trial}`)),
		fenced("mermaid", flowchart(delegation)),
		...agentsLeftOut + edgesLeftOut > 0 ? [paragraph(text(omitted))] : []
	];
}
function flowchart({ agents, edges }) {
	const nodes = agents.map((agent, i) => `a${i}["<b>${literal(agent.name)}</b><br>${agentFigures(agent).join("<br>")}"]`);
	const links = edges.map(({ from, to, count: times, handoff, closesCycle }) => {
		const label = `${handoff ? "hands off" : "calls"}${times > 1 ? ` ×${times}` : ""}${closesCycle ? ", cycle" : ""}`;
		return `a${from} ${handoff ? "-.->" : "-->"}|"${label}"| a${to}`;
	});
	return [
		"flowchart LR",
		...nodes,
		...links
	].join("\n  ");
}
function literal(name) {
	return oneLine(name).replace(/[^A-Za-z0-9 ]/gu, (character) => `#${character.codePointAt(0)};`);
}
// src/report/markdown/goldens.ts
const DIFFS_PER_CASE = 3;
function goldenDiffs(data) {
	const cases = byStanding(data.results.cases).filter((result) => result.goldenDiffs.length > 0);
	const inBlocks = new Set(withBlocks(data));
	const shown = Array.from({ length: DIFFS_PER_CASE }, (_, rank) => rank).flatMap((rank) => cases.map((result) => rank === 0 && inBlocks.has(result) ? [] : diffBlocks(result, rank))).filter((blocks) => blocks.length > 0).slice(0, data.limits.diffs);
	const all = cases.flatMap((result) => result.goldenDiffs.slice(Number(inBlocks.has(result))));
	const noun = cases.some((result) => inBlocks.has(result)) ? "more golden diff" : "golden diff";
	return folded(count(all.length, noun), [...shown.flat(), ...leftOut(all, shown.length, "diff")]);
}
function diffBlocks({ name, goldenDiffs: diffs, passed, failed }, rank) {
	const group = diffs[rank];
	if (!group) return [];
	const share = `${group.trials.length} of ${count(passed + failed, "trial")}`;
	return [paragraph(strong("Golden trajectory"), text(`: ${clip(name, 120)}, ${share}`)), fenced("diff", group.diff)];
}
// src/report/markdown/model-changes.ts
function modelChanges({ results, limits }) {
	const shown = results.modelChanges.slice(0, Math.min(3, limits.diffs));
	return [...shown.flatMap((change) => [paragraph(strong(MODEL_SAW), text(`: ${changeTitle(change)}`)), ...change.diff ? [fenced("diff", change.diff)] : []]), ...leftOut(results.modelChanges, shown.length, "change")];
}
// src/report/resilience.ts
function modeCell({ cases, resilience, comparison }, tool, mode) {
	const find = (tools = []) => tools.find((known) => known.tool === tool)?.modes.find((known) => known.mode === mode);
	const [now, before] = [find(resilience), find(comparison?.resilience)];
	if (!now) return {
		text: "–",
		standing: "inconclusive",
		worst: void 0
	};
	const variants = byStanding(cases.filter(({ fault }) => fault?.tool === tool && fault.mode === mode));
	const { fired, recovered, rate } = now;
	const unmet = variants.find((variant) => !recovers(variant) || hasRegressed(variant));
	const standing = fired === 0 ? "inconclusive" : unmet ? standingOf(unmet) : recovered < fired ? "flaky" : "passed";
	const [worst] = variants.filter((variant) => !unmet || standingOf(variant) === standingOf(unmet)).sort((a, b) => recoveredShare(a) - recoveredShare(b));
	const label = unmet && worst?.status === "failed" && worst.failures.find((failure) => failure.label)?.label;
	const unscored = variants.some(({ notExercised }) => notExercised) ? "not exercised" : "not scored";
	const figures = fired === 0 ? unscored : `${recovered}/${fired}${label ? `, ${label}` : ""}`;
	const base = before?.rate && rate?.estimate !== before.rate.estimate ? ` (base ${before.recovered}/${before.fired})` : "";
	return {
		text: `${STANDING_ICONS[standing]} ${figures}${base}`,
		standing,
		worst
	};
}
function recoveredShare({ recovery }) {
	return recovery?.fired ? recovery.recovered / recovery.fired : 1;
}
// src/report/markdown/resilience.ts
function resilienceGrid({ results, limits }) {
	const { resilience } = results;
	if (resilience.length === 0) return [];
	const worst = (mode) => Math.min(...resilience.filter(({ modes }) => modes.some((known) => known.mode === mode)).map(({ tool }) => STANDINGS.indexOf(modeCell(results, tool, mode).standing)));
	const columns = [...new Map([...new Set(resilience.flatMap(({ modes }) => modes.map(({ mode }) => mode)))].map((mode) => [mode, worst(mode)]))].sort(([, a], [, b]) => a - b).map(([mode]) => mode);
	const rows = {
		items: resilience,
		limit: limits.problems,
		noun: "tool"
	};
	return [paragraph(strong("Resilience"), text(": trials that recovered, of those that the fault hit")), ...limitedTable([
		"tool",
		...columns,
		"variants recovered"
	], rows, ({ tool, passedVariants, totalVariants, recoveryRate }) => [
		code(clip(tool, 80)),
		...columns.map((column) => modeCell(results, tool, column).text),
		recoveryRate === null ? "–" : `${passedVariants} of ${totalVariants}`
	])];
}
function recoveryIntervals({ results: { resilience }, limits }) {
	return folded("Recovery intervals by mode", table([
		"tool",
		"mode",
		"trials recovered",
		"rate (95% CI)"
	], resilience.slice(0, limits.details).flatMap(({ tool, modes }) => modes.map((mode) => ({
		tool,
		...mode
	}))).map(({ tool, mode, fired, recovered, rate }) => [
		code(clip(tool, 80)),
		mode,
		`${recovered}/${fired}`,
		rate ? interval(rate) : "not exercised"
	])));
}
// src/report/markdown/comment.ts
const COMMENT_LIMIT = 65e3;
const NOTES_SHOWN = 10;
function renderComment(results, { links = {}, limit = COMMENT_LIMIT, warnings = [] } = {}) {
	let markdown = "";
	for (const limits of shrinkingLimits()) {
		markdown = render(sections({
			results,
			links,
			limits
		}, warnings));
		if (Buffer.byteLength(markdown) <= limit) break;
	}
	return markdown;
}
function* shrinkingLimits() {
	const limits = {
		passing: 500,
		details: 50,
		diffs: 50,
		problems: 200
	};
	yield limits;
	for (const [kind, least] of [
		["passing", 0],
		["details", 3],
		["diffs", 2],
		["problems", 25],
		["details", 0],
		["diffs", 0],
		["problems", 0]
	]) while (limits[kind] > least) {
		limits[kind] = Math.max(least, Math.floor(limits[kind] / 3));
		yield limits;
	}
}
function sections(data, warnings) {
	const { results } = data;
	const { lead, rest } = keyFigures(results);
	const graphs = delegationGraphs(data);
	const notes = [...warnings, ...notesOf(results, "⚠️ ")];
	const findings = otherFindingsOf(results);
	const compared = comparisonLine(results);
	return [
		{
			type: "heading",
			depth: 3,
			children: [text(`${ICONS[results.verdict]} passk: ${headline(results)}`)]
		},
		lines([strong(lead), text(rest)], compared ? message(compared) : []),
		...failureBlocks(data),
		...findings.slice(0, NOTES_SHOWN).map((finding) => paragraph(...message(finding))),
		...leftOut(findings, NOTES_SHOWN, "finding"),
		...modelChanges(data),
		...quote(notes.slice(0, NOTES_SHOWN).map((note) => message(note, 500))),
		...resilienceGrid(data),
		...healTable(data),
		...graphs.open,
		...oldProblems(data),
		...removedCases(data),
		...failureDetails(data),
		...goldenDiffs(data),
		...graphs.rest,
		...accessibilityFindings(data),
		...passingCases(data),
		...recoveryIntervals(data),
		...spending(data),
		...reproduce(data),
		...footer(data.links)
	];
}
function footer({ page, results, traces, run, commit }) {
	const items = dotted(page && link("Report", page), results && link("Results", results), traces && link("Traces", traces), run && link("Workflow run", run), commit && [text("commit "), link(code(commit.sha.slice(0, 7)), commit.url)]);
	return items.length > 0 ? [paragraph(...items)] : [];
}
// src/report/html/text.tsx
const TEXT_CHARACTERS = 2e4;
const ONE_LINE_JSON = 100;
const UNFOLDED = {
	lines: 16,
	characters: 1500
};
const NEEDS_ESCAPES = /[\n"]/;
function plain(text, limit = TEXT_CHARACTERS) {
	const note = text.length > limit ? " (the rest is in trials.jsonl)" : "";
	return printable(clip(text, limit)) + note;
}
function valueText(value, limit = TEXT_CHARACTERS) {
	if (value === void 0) return "";
	const line = jsonText(value);
	if (line.includes("\\") && [...stringsIn(value)].some(([text]) => NEEDS_ESCAPES.test(text))) return plain(typeof value === "string" ? value : leafLines(value, []).join("\n"), limit);
	return plain(line.length <= ONE_LINE_JSON || line.length > limit ? line : jsonText(value, 2), limit);
}
function leafLines(value, keys) {
	const entries = Array.isArray(value) ? [...value.entries()] : isObject(value) ? Object.entries(value) : [];
	if (entries.length > 0) return entries.flatMap(([key, item]) => leafLines(item, [...keys, key]));
	const text = typeof value === "string" && NEEDS_ESCAPES.test(value) ? value : jsonText(value);
	return [`${formatKeys(keys)}:${text.includes("\n") ? `\n${text.replace(/^/gm, "  ")}` : ` ${text}`}`];
}
function Block({ text, tone }) {
	const block = /* @__PURE__ */ a("pre", {
		class: tone,
		children: text
	});
	const lines = text.split("\n").length;
	if (lines <= UNFOLDED.lines && text.length <= UNFOLDED.characters) return block;
	return /* @__PURE__ */ a("details", { children: [/* @__PURE__ */ a("summary", {
		class: tone,
		children: [
			/* @__PURE__ */ a("code", { children: clip(text.slice(0, 400).replace(/\s+/g, " "), 80) }),
			" (",
			count(lines, "line"),
			")"
		]
	}), block] });
}
function Message({ text }) {
	const parts = plain(text).split("`");
	return /* @__PURE__ */ a($, { children: parts.map((part, i) => i % 2 === 1 ? /* @__PURE__ */ a("code", { children: part }) : part) });
}
function Diff({ text }) {
	const tags = {
		"+": "ins",
		"-": "del"
	};
	const lines = plain(text).split("\n");
	return /* @__PURE__ */ a("pre", {
		class: "diff",
		children: lines.map((line) => k(tags[line.charAt(0)] ?? "span", null, line))
	});
}
function Command({ text }) {
	return /* @__PURE__ */ a("pre", {
		class: "command",
		children: /* @__PURE__ */ a("code", { children: printable(text) })
	});
}
function Mark({ standing }) {
	return /* @__PURE__ */ a("span", {
		role: "img",
		"aria-label": standing,
		title: standing,
		children: STANDING_ICONS[standing]
	});
}
// src/report/model-calls.ts
function modelCallText({ model, usage, status, durationMs, toolCalls = [], fault, replayed }) {
	return `${model}: ${[
		replayed && "replayed",
		fault && `fault: ${fault}`,
		status === void 0 ? "no reply" : status !== 200 && `HTTP ${status}`,
		usage && `${usage.inputTokens} tokens in, ${usage.outputTokens} out`,
		!replayed && durationMs !== void 0 && duration(durationMs),
		toolCalls.length > 0 && `asked for ${toolCalls.map(({ tool }) => tool).join(", ")}`
	].filter(Boolean).join(", ")}`;
}
// src/report/html/timeline.tsx
const SPEAKERS = {
	user: "User",
	assistant: "Agent",
	streamed: "Agent, streamed and then replaced"
};
function Timeline({ items, marked }) {
	if (items.length === 0) return null;
	const limit = marked ? Number.POSITIVE_INFINITY : void 0;
	let session;
	function draw(item) {
		switch (item.type) {
			case "message":
			case "streamed": {
				const { role, latencyMs } = item.type === "message" ? item : {
					role: "streamed",
					latencyMs: void 0
				};
				const isNew = item.session > (session ?? item.session);
				session = item.session;
				return /* @__PURE__ */ a("li", {
					class: role,
					children: [
						/* @__PURE__ */ a("b", { children: SPEAKERS[role] }),
						" ",
						/* @__PURE__ */ a("span", {
							class: "dim",
							children: [isNew && "in a new session", latencyMs !== void 0 && `after ${count(latencyMs, "ms", "ms")}`]
						}),
						/* @__PURE__ */ a("p", { children: plain(item.content, limit) })
					]
				});
			}
			case "call": return /* @__PURE__ */ a(Call, {
				call: item,
				limit
			});
			case "step": return /* @__PURE__ */ a("li", {
				class: "step",
				children: [
					/* @__PURE__ */ a("code", { children: plain(item.title) }),
					" ",
					/* @__PURE__ */ a(Where, { ...item })
				]
			});
			case "model": return /* @__PURE__ */ a("li", {
				class: item.fault ? "model faulted" : "model",
				children: [
					/* @__PURE__ */ a("b", { children: "Model" }),
					" ",
					/* @__PURE__ */ a("span", {
						class: "dim",
						children: plain(modelCallText(item))
					})
				]
			});
			case "variable": return /* @__PURE__ */ a(Observed, {
				title: `Variable ${item.name}`,
				text: item.data ? valueText(item.data[item.name]) : "(not stored)"
			});
			case "response": {
				const { method, url, status, body = "" } = item.data ?? {};
				return /* @__PURE__ */ a(Observed, {
					title: `${method} ${url}: HTTP ${status}`,
					text: valueText(parseJson(body) ?? body)
				});
			}
			case "rows": {
				const { columns = [], rows = [] } = item.data ?? {};
				const lines = [columns, ...rows].map((row) => valueText(row));
				return /* @__PURE__ */ a(Observed, {
					title: count(rows.length, "row"),
					text: plain(lines.join("\n"))
				});
			}
			case "check": return /* @__PURE__ */ a(Check, { ...item });
			case "failure": return /* @__PURE__ */ a("li", {
				class: "broken",
				children: /* @__PURE__ */ a(FailureText, { failure: item.failure })
			});
		}
	}
	return /* @__PURE__ */ a("ol", {
		class: marked ? "events marked" : "events",
		children: items.map(draw)
	});
}
function Where({ file, line }) {
	return /* @__PURE__ */ a("small", { children: `${plain(file)}:${line}` });
}
function Observed({ title, text }) {
	return /* @__PURE__ */ a("li", { children: [plain(title), /* @__PURE__ */ a(Block, {
		text,
		tone: "dim"
	})] });
}
function Check({ check, failures }) {
	const { title, undecided, findings = [] } = check;
	const [tone, word] = findings.some(({ kind }) => kind !== "error") ? ["failed", "✕ failed"] : undecided || findings.length > 0 ? ["errored", "? not decided"] : ["passed", "✓ passed"];
	const others = findings.filter(({ message }) => !failures.some((failure) => failure.message === message));
	return /* @__PURE__ */ a("li", {
		class: tone === "failed" ? "check broken" : "check",
		children: [
			/* @__PURE__ */ a("b", {
				class: tone,
				children: word
			}),
			" ",
			/* @__PURE__ */ a("code", { children: plain(title) }),
			" ",
			failures.length === 0 && /* @__PURE__ */ a(Where, { ...check }),
			failures.map((failure) => /* @__PURE__ */ a("div", { children: /* @__PURE__ */ a(FailureText, { failure }) })),
			others.map(({ message }) => /* @__PURE__ */ a("p", { children: /* @__PURE__ */ a(Message, { text: message }) }))
		]
	});
}
function FailureText({ failure, note }) {
	const { message, file, line, source, evidence } = failure;
	return /* @__PURE__ */ a($, { children: [
		/* @__PURE__ */ a(Message, { text: message }),
		/* @__PURE__ */ a("span", {
			class: "where",
			children: `${note ? `${note} · ` : ""}${plain(file)}:${line}`
		}),
		source && /* @__PURE__ */ a("pre", {
			class: "source",
			"data-line": line,
			children: plain(source)
		}),
		evidence && /* @__PURE__ */ a("pre", {
			class: "evidence",
			children: plain(evidence)
		})
	] });
}
function Call({ call, limit }) {
	const { tool, args, reply, fault, wrote, move } = call;
	return /* @__PURE__ */ a("li", {
		class: fault ? "call faulted" : "call",
		children: [
			/* @__PURE__ */ a("b", { children: /* @__PURE__ */ a("code", { children: plain(tool) }) }),
			" ",
			fault && /* @__PURE__ */ a("span", {
				class: "tag fault",
				children: ["fault: ", plain(fault)]
			}),
			" ",
			wrote && /* @__PURE__ */ a("span", {
				class: "tag",
				children: "wrote"
			}),
			/* @__PURE__ */ a("pre", { children: valueText(args, limit) }),
			/* @__PURE__ */ a(Block, {
				text: `→ ${move ?? replyText(reply)}`,
				tone: reply?.kind === "error" ? "failed" : "dim"
			})
		]
	});
}
function replyText(reply) {
	if (!reply) return "the trial ended before the reply";
	if (reply.kind === "value") return valueText(reply.value);
	return plain(reply.kind === "raw" ? reply.text : `${reply.code}: ${reply.message}`);
}
// src/report/html/cause.tsx
const ITEMS_BEFORE = 2;
const ITEMS_AFTER = 3;
function SideBySide({ cause, variant, sample }) {
	const [passed, failed] = [cause.passed, cause.failed].map(({ trial }) => sample.get(variant, trial));
	return /* @__PURE__ */ a($, { children: [
		/* @__PURE__ */ a("h3", { children: "What separates failures from passes" }),
		/* @__PURE__ */ a("p", {
			class: "cause",
			children: /* @__PURE__ */ a(Message, { text: cause.message })
		}),
		passed && failed ? /* @__PURE__ */ a("div", {
			class: "pair",
			children: [/* @__PURE__ */ a(Side, {
				record: passed,
				call: cause.passed.call,
				cause
			}), /* @__PURE__ */ a(Side, {
				record: failed,
				call: cause.failed.call,
				cause
			})]
		}) : /* @__PURE__ */ a("p", {
			class: "dim",
			children: [
				"To see it, compare trials ",
				cause.passed.trial,
				" and ",
				cause.failed.trial,
				" in trials.jsonl."
			]
		})
	] });
}
function itemToMark(items, call, { kind, tool, answer }) {
	if (kind === "answer") return items.filter((item) => item.type === "message" && item.role === "assistant").at(answer ?? -1);
	const calls = items.filter((item) => item.type === "call");
	return call === null ? calls.findLast((item) => item.tool === tool) : calls[call];
}
function Side({ record, call, cause }) {
	const items = transcriptOf(record).filter(isTraffic);
	const marked = itemToMark(items, call, cause);
	const at = marked ? items.indexOf(marked) : items.length;
	const start = Math.max(0, at - ITEMS_BEFORE - (marked ? 0 : ITEMS_AFTER));
	const end = at + 1 + ITEMS_AFTER;
	return /* @__PURE__ */ a("div", { children: [
		/* @__PURE__ */ a("h4", { children: [
			"Trial ",
			record.trial,
			" ",
			/* @__PURE__ */ a("b", {
				class: record.outcome,
				children: record.outcome
			})
		] }),
		/* @__PURE__ */ a("div", { children: [start > 0 && /* @__PURE__ */ a("p", {
			class: "dim",
			children: [count(start, "earlier step"), " …"]
		}), /* @__PURE__ */ a(Timeline, { items: items.slice(start, at) })] }),
		/* @__PURE__ */ a("div", { children: [marked && /* @__PURE__ */ a(Timeline, {
			items: [marked],
			marked: true
		}), !marked && cause.kind !== "none" && /* @__PURE__ */ a("p", {
			class: "marked",
			children: cause.tool === null ? "No answer." : /* @__PURE__ */ a($, { children: [
				"No call of ",
				/* @__PURE__ */ a("code", { children: plain(cause.tool) }),
				"."
			] })
		})] }),
		/* @__PURE__ */ a("div", { children: [
			/* @__PURE__ */ a(Timeline, { items: items.slice(at + 1, end) }),
			items.length > end && /* @__PURE__ */ a("p", {
				class: "dim",
				children: ["… and ", count(items.length - end, "more step")]
			}),
			record.failures.slice(0, 1).map(({ message }) => /* @__PURE__ */ a("p", {
				class: "failed",
				children: /* @__PURE__ */ a(Message, { text: message })
			}))
		] })
	] });
}
// src/report/html/charts.tsx
const PLOT = {
	left: 42,
	top: 10,
	width: 366,
	height: 160
};
const MAX_POINTS = 40;
const MAX_LABELS = 10;
function Curve({ suite, base }) {
	const { curve, k } = suite;
	const points = evenlySpaced(curve, MAX_POINTS);
	const x = (at) => tenths(PLOT.left + 12 + (PLOT.width - 24) * (curve.length > 1 ? (at - 1) / (curve.length - 1) : .5));
	const y = (share) => tenths(PLOT.top + PLOT.height * (1 - share));
	const path = (key) => points.map((point) => `${x(point.k)},${y(point[key])}`);
	const labelled = evenlySpaced(curve, MAX_LABELS);
	const label = labelled.map((point) => `pass^${point.k} ${interval(point)}`).join(", ");
	return /* @__PURE__ */ a("svg", {
		class: "curve",
		viewBox: "0 0 420 210",
		role: "img",
		"aria-label": label,
		children: [
			[
				0,
				.25,
				.5,
				.75,
				1
			].map((share) => /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("line", {
				class: "grid",
				x1: PLOT.left,
				x2: PLOT.left + PLOT.width,
				y1: y(share),
				y2: y(share)
			}), /* @__PURE__ */ a("text", {
				x: PLOT.left - 6,
				y: y(share) + 4,
				"text-anchor": "end",
				children: percent(share)
			})] })),
			/* @__PURE__ */ a("polygon", {
				class: curve.length > 1 ? "band" : "band lone",
				points: [...path("upper"), ...path("lower").reverse()].join(" ")
			}),
			/* @__PURE__ */ a("polyline", { points: path("estimate").join(" ") }),
			base && k <= curve.length && /* @__PURE__ */ a("circle", {
				class: "base",
				cx: x(k),
				cy: y(base.estimate),
				r: "6",
				children: /* @__PURE__ */ a("title", { children: `base: pass^${k} ${interval(base)}` })
			}),
			labelled.map((point) => /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("circle", {
				cx: x(point.k),
				cy: y(point.estimate),
				r: "3.5",
				children: /* @__PURE__ */ a("title", { children: `pass^${point.k} ${interval(point)}` })
			}), /* @__PURE__ */ a("text", {
				x: x(point.k),
				y: "188",
				"text-anchor": "middle",
				children: point.k
			})] })),
			/* @__PURE__ */ a("text", {
				x: PLOT.left + PLOT.width / 2,
				y: "205",
				"text-anchor": "middle",
				children: "k, trials in a row"
			})
		]
	});
}
function evenlySpaced(items, most) {
	if (items.length <= most) return items;
	return Array.from({ length: most }, (_, i) => items[Math.round(i * (items.length - 1) / (most - 1))]);
}
function tenths(value) {
	return Math.round(value * 10) / 10;
}
function Bar({ score, passK }) {
	if (!score?.scored) return /* @__PURE__ */ a("span", {});
	const [passed, from, to] = [
		score.passed / score.scored,
		passK?.lower,
		passK?.upper
	].map((share) => tenths((share ?? 0) * 100));
	return /* @__PURE__ */ a("span", {
		class: passK ? "bar ranged" : "bar",
		style: `--passed:${passed}%;--from:${from}%;--to:${to}%`
	});
}
function Legend() {
	return /* @__PURE__ */ a("p", {
		class: "legend",
		children: [
			/* @__PURE__ */ a("span", { children: [/* @__PURE__ */ a("span", {
				class: "bar",
				style: "--passed:100%"
			}), " trials that passed"] }),
			/* @__PURE__ */ a("span", { children: [/* @__PURE__ */ a("span", {
				class: "bar",
				style: "--passed:0%"
			}), " that failed"] }),
			/* @__PURE__ */ a("span", { children: [/* @__PURE__ */ a("span", { class: "range" }), " 95% interval of pass^k, on a scale of 0 to 100%"] })
		]
	});
}
// src/report/html/delegation.tsx
const MAX_AGENTS = 100;
function DelegationGraph({ graph }) {
	const agents = graph.agents.slice(0, MAX_AGENTS);
	const edges = graph.edges.filter(({ from, to }) => agents[from] && agents[to]);
	const edgesFrom = groupBy(edges, ({ from }) => from);
	const drawn = /* @__PURE__ */ new Set();
	function draw(index, edge) {
		const agent = agents[index];
		const isNew = !drawn.has(index);
		drawn.add(index);
		const below = isNew ? (edgesFrom.get(index) ?? []).map((next) => draw(next.to, next)) : [];
		return /* @__PURE__ */ a("li", {
			class: [edge?.handoff && "handoff", edge?.closesCycle && "cycle"].filter(Boolean).join(" "),
			children: [
				edge && /* @__PURE__ */ a("span", {
					class: "link",
					children: edgeLabel(edge)
				}),
				/* @__PURE__ */ a("div", {
					class: isNew ? "agent" : "agent again",
					children: [
						/* @__PURE__ */ a("b", { children: plain(agent.name) }),
						" ",
						/* @__PURE__ */ a("span", {
							class: "dim",
							children: isNew ? agentFigures(agent).join(" · ") : "as above"
						})
					]
				}),
				below.length > 0 && /* @__PURE__ */ a("ul", { children: below })
			]
		});
	}
	const agentsLeftOut = graph.agentsLeftOut + graph.agents.length - agents.length;
	const edgesLeftOut = graph.edgesLeftOut + graph.edges.length - edges.length;
	return /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("ul", {
		class: "graph",
		children: agents.map((_, i) => !drawn.has(i) && draw(i))
	}), agentsLeftOut + edgesLeftOut > 0 && /* @__PURE__ */ a("p", {
		class: "dim",
		children: [
			"Not drawn: ",
			count(agentsLeftOut, "agent"),
			" and ",
			count(edgesLeftOut, "link"),
			"."
		]
	})] });
}
function edgeLabel({ handoff, count: times, closesCycle }) {
	return `${handoff ? "hands off to" : "calls"}${times > 1 ? ` ×${times}` : ""}${closesCycle ? ", closing a cycle" : ""}`;
}
// src/report/html/trial.tsx
function TrialSummary({ record }) {
	const { trial, outcome, durationMs, attempts, usage = null, judgeUsage = null, calls } = record;
	const figures = [
		duration(durationMs),
		...calls.length > 0 ? [count(calls.length, "call")] : [],
		...spent({
			usage,
			judgeUsage,
			cost: null
		}),
		...attempts > 1 ? [count(attempts, "attempt")] : []
	];
	return /* @__PURE__ */ a("summary", { children: [
		"Trial ",
		trial,
		" ",
		/* @__PURE__ */ a("b", {
			class: outcome,
			children: outcome
		}),
		" ",
		/* @__PURE__ */ a("span", {
			class: "dim",
			children: figures.join(" · ")
		})
	] });
}
function TrialBody({ record, traces }) {
	const { warnings, worldDiff, goldenDiff, verdicts, delegation, heals, accessibility } = record;
	const { screenshot, trace, log, calls } = record;
	const items = timelineOf(record);
	return /* @__PURE__ */ a("div", { children: [
		/* @__PURE__ */ a(Timeline, { items }),
		/* @__PURE__ */ a(List, {
			title: "Warnings",
			children: warnings?.map((text) => /* @__PURE__ */ a("li", { children: /* @__PURE__ */ a(Message, { text }) }))
		}),
		/* @__PURE__ */ a(Section, {
			title: "The page at the end",
			children: screenshot && /* @__PURE__ */ a("label", {
				class: "shot",
				children: [
					/* @__PURE__ */ a("input", { type: "checkbox" }),
					" Enlarge",
					/* @__PURE__ */ a("img", {
						src: `data:image/jpeg;base64,${screenshot}`,
						alt: `The page as trial ${record.trial} left it`
					})
				]
			})
		}),
		/* @__PURE__ */ a(Section, {
			title: "World diff",
			children: worldDiff.length > 0 && /* @__PURE__ */ a("pre", {
				class: "diff",
				children: worldDiff.map(changeLines)
			})
		}),
		worldDiff.length === 0 && calls.length > 0 && /* @__PURE__ */ a("p", {
			class: "dim",
			children: "The World is unchanged."
		}),
		/* @__PURE__ */ a(Section, {
			title: "Golden diff",
			children: goldenDiff && /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("p", {
				class: "dim",
				children: "Calls marked - are the golden's alone, and + this trial's."
			}), /* @__PURE__ */ a(Diff, { text: goldenDiff })] })
		}),
		/* @__PURE__ */ a(List, {
			title: "Judge",
			children: verdicts?.map(({ rubric, pass, reason }) => /* @__PURE__ */ a("li", { children: [
				/* @__PURE__ */ a("b", {
					class: pass ? "passed" : "failed",
					children: pass ? "met" : "not met"
				}),
				" ",
				/* @__PURE__ */ a("q", { children: plain(rubric) }),
				/* @__PURE__ */ a("br", {}),
				plain(reason)
			] }))
		}),
		/* @__PURE__ */ a(Section, {
			title: "Delegation",
			children: delegation && /* @__PURE__ */ a(DelegationGraph, { graph: delegation })
		}),
		/* @__PURE__ */ a(Heals, { heals }),
		/* @__PURE__ */ a(List, {
			title: "Accessibility",
			children: accessibility?.map(({ rule, wcag, impact, help, elements, total }) => /* @__PURE__ */ a("li", { children: [
				/* @__PURE__ */ a("b", { children: plain(rule) }),
				" (",
				plain([impact, ...wcag.map((criterion) => `WCAG ${criterion}`)].join(", ")),
				"): ",
				plain(help),
				".",
				" ",
				count(total, "element"),
				": ",
				/* @__PURE__ */ a("code", { children: plain(elements.join(", ")) })
			] }))
		}),
		/* @__PURE__ */ a(Section, {
			title: "Trace",
			children: trace && /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a(Command, { text: `passk show-trace ${pathWord(path.posix.join(traces.folder, trace))}` }), /* @__PURE__ */ a("p", {
				class: "dim",
				children: [
					traces.has(trace) && /* @__PURE__ */ a($, { children: [
						/* @__PURE__ */ a("a", {
							href: trace,
							children: "The trace"
						}),
						" lies beside this report in the results folder.",
						" "
					] }),
					"For a run in CI, first unzip its traces artifact into ",
					/* @__PURE__ */ a("code", { children: plain(traces.folder || ".") }),
					"."
				]
			})] })
		}),
		/* @__PURE__ */ a(Section, {
			title: "Agent's log",
			children: log && /* @__PURE__ */ a("pre", { children: plain(log) })
		}),
		record.outcome === "passed" && items.length === 0 && /* @__PURE__ */ a("p", {
			class: "dim",
			children: "Every step passed."
		})
	] });
}
function changeLines({ path: at, before, after }) {
	return [before !== void 0 && /* @__PURE__ */ a("del", { children: `- ${plain(at)}: ${valueText(before)}` }), after !== void 0 && /* @__PURE__ */ a("ins", { children: `+ ${plain(at)}: ${valueText(after)}` })];
}
function Section({ title, children }) {
	return children ? /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("h3", { children: title }), children] }) : null;
}
function List({ title, children = [] }) {
	return /* @__PURE__ */ a(Section, {
		title,
		children: children.length > 0 && /* @__PURE__ */ a("ul", { children })
	});
}
function Heals({ heals }) {
	return /* @__PURE__ */ a(List, {
		title: "Healed selectors",
		children: heals?.map(({ file, line, from, to }) => /* @__PURE__ */ a("li", { children: [
			/* @__PURE__ */ a("code", { children: plain(from) }),
			" found nothing; use ",
			/* @__PURE__ */ a("code", { children: plain(to) }),
			/* @__PURE__ */ a("span", {
				class: "where",
				children: [
					plain(file),
					":",
					line
				]
			})
		] }))
	});
}
// src/report/html/cases.tsx
const FAILURES_SHOWN = 20;
const WHY_CHARACTERS = 300;
function anchorOf({ name }) {
	return `case-${hashOf(name, 12)}`;
}
function CaseSummary({ result, results }) {
	const { name, k, passK, versus, heals } = result;
	const standing = standingOf(result);
	const why = [
		changeOf(result, results),
		standing === "passed" ? "" : clip(explain(result), WHY_CHARACTERS),
		heals.length > 0 && count(heals.length, "healed selector")
	].filter(Boolean).join(" · ");
	return /* @__PURE__ */ a("summary", { children: [/* @__PURE__ */ a("span", {
		class: "name",
		children: [
			/* @__PURE__ */ a(Mark, { standing }),
			" ",
			oneLine(name),
			why && /* @__PURE__ */ a("span", {
				class: "why",
				children: /* @__PURE__ */ a(Message, { text: why })
			})
		]
	}), /* @__PURE__ */ a("span", {
		class: "figures",
		children: [
			/* @__PURE__ */ a("b", { children: scoreWithFollowUps(result) }),
			/* @__PURE__ */ a(Bar, {
				score: scoreOf(result),
				passK
			}),
			/* @__PURE__ */ a("span", { children: [
				"pass^",
				k,
				" ",
				interval(passK)
			] }),
			versus && results.comparison && /* @__PURE__ */ a($, { children: [
				/* @__PURE__ */ a("span", {
					class: "dim",
					children: [versus.base && "base ", baseScore(result)]
				}),
				/* @__PURE__ */ a(Bar, {
					score: versus.base,
					passK: versus.basePassK
				}),
				/* @__PURE__ */ a("span", {
					class: "dim",
					children: versus.basePassK && `pass^${k} ${interval(versus.basePassK)}`
				})
			] })
		]
	})] });
}
function CaseBody({ result, results, sample }) {
	const { name, file, line, failures, heals, quarantine, planned, missing, followUps, cause } = result;
	const unshown = planned - missing + followUps.passed + followUps.failed - sample.size(name);
	return /* @__PURE__ */ a("div", { children: [
		/* @__PURE__ */ a("p", {
			class: "dim",
			children: [
				plain(file),
				":",
				line,
				" · minPassRate ",
				result.minPassRate,
				quarantine && plain(` · quarantined until ${quarantine.until}: ${quarantine.reason}`)
			]
		}),
		result.versus?.recent && /* @__PURE__ */ a("p", {
			class: "dim",
			children: [
				"On ",
				plain(branchOf(results.comparison)),
				", oldest first (● passed, ✕ failed):",
				" ",
				recentStrip(result, 60).replace(/.{10}/gu, "$& ")
			]
		}),
		cause && /* @__PURE__ */ a(SideBySide, {
			cause,
			variant: name,
			sample
		}),
		cause && /* @__PURE__ */ a("h3", { children: "Failures" }),
		failures.length > 0 && /* @__PURE__ */ a("ul", {
			class: "failures",
			children: [failures.slice(0, FAILURES_SHOWN).map((failure) => /* @__PURE__ */ a("li", { children: /* @__PURE__ */ a(FailureText, {
				failure,
				note: trialList(failure.trials)
			}) })), failures.length > FAILURES_SHOWN && /* @__PURE__ */ a("li", { children: [
				"… and ",
				failures.length - FAILURES_SHOWN,
				" more"
			] })]
		}),
		/* @__PURE__ */ a(Heals, { heals }),
		/* @__PURE__ */ a(Section, {
			title: "Run it again",
			children: standingOf(result) !== "passed" && /* @__PURE__ */ a(Command, { text: rerunCommand(result, results) })
		}),
		sample.size(name) > 0 && /* @__PURE__ */ a("h3", { children: "Trials" }),
		/* @__PURE__ */ a("slot", {}),
		unshown > 0 && /* @__PURE__ */ a("p", {
			class: "dim",
			children: [
				"Only in trials.jsonl: ",
				count(unshown, "more trial"),
				"."
			]
		})
	] });
}
// src/report/html/filter.tsx
const TAGS = [
	"failed",
	"regressed",
	"fixed",
	"new",
	"flaky",
	"inconclusive",
	"quarantined",
	"passed"
];
function tagsOf(result, { comparison }) {
	const changes = {
		regressed: hasRegressed(result),
		fixed: result.versus?.fixed,
		new: comparison !== null && result.versus?.change === "new"
	};
	const standing = standingOf(result);
	return TAGS.filter((tag) => tag === standing || changes[tag]);
}
function Filter({ cases, results }) {
	const tags = cases.flatMap((result) => tagsOf(result, results));
	return /* @__PURE__ */ a("search", {
		id: "filter",
		hidden: true,
		children: [
			/* @__PURE__ */ a("button", {
				type: "button",
				value: "",
				"aria-pressed": "true",
				children: [/* @__PURE__ */ a("b", { children: cases.length }), " all"]
			}),
			TAGS.filter((tag) => tags.includes(tag)).map((tag) => /* @__PURE__ */ a("button", {
				type: "button",
				value: tag,
				"aria-pressed": "false",
				children: [
					/* @__PURE__ */ a("b", { children: tags.filter((each) => each === tag).length }),
					" ",
					tag
				]
			})),
			/* @__PURE__ */ a("input", {
				type: "search",
				"aria-label": "Filter the cases",
				placeholder: "Filter by name, file or failure"
			}),
			/* @__PURE__ */ a("output", { class: "dim" })
		]
	});
}
// src/report/html/overview.tsx
const FINDINGS_SHOWN = 20;
function Header({ results }) {
	const { lead, rest } = keyFigures(results);
	const compared = comparisonLine(results);
	const notes = notesOf(results, "⚠️ ");
	return /* @__PURE__ */ a("header", {
		class: `card verdict-${results.verdict}`,
		children: [
			/* @__PURE__ */ a("h1", { children: [
				/* @__PURE__ */ a(Mark, { standing: results.verdict }),
				" passk: ",
				headline(results)
			] }),
			findingsOf(results).slice(0, FINDINGS_SHOWN).map((finding) => /* @__PURE__ */ a("p", { children: /* @__PURE__ */ a(Message, { text: finding }) })),
			/* @__PURE__ */ a("p", { children: [/* @__PURE__ */ a("b", { children: lead }), rest] }),
			compared && /* @__PURE__ */ a("p", { children: /* @__PURE__ */ a(Message, { text: compared }) }),
			notes.length > 0 && /* @__PURE__ */ a("ul", { children: notes.map((note) => /* @__PURE__ */ a("li", { children: /* @__PURE__ */ a(Message, { text: note }) })) }),
			/* @__PURE__ */ a("p", {
				class: "dim",
				children: [
					results.createdAt.slice(0, 16).replace("T", " "),
					" UTC · gate: ",
					results.gate
				]
			}),
			results.modelChanges.slice(0, 3).map((change) => /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("p", { children: [
				/* @__PURE__ */ a("b", { children: MODEL_SAW }),
				": ",
				changeTitle(change)
			] }), /* @__PURE__ */ a(Diff, { text: change.diff })] }))
		]
	});
}
function Overview({ results }) {
	const { suite, comparison, resilience } = results;
	return /* @__PURE__ */ a("div", {
		class: "overview",
		children: [suite.curve.length > 0 && /* @__PURE__ */ a("section", {
			class: "card",
			"aria-labelledby": "curve",
			children: [
				/* @__PURE__ */ a("h2", {
					id: "curve",
					children: "pass^k"
				}),
				/* @__PURE__ */ a(Curve, {
					suite,
					base: comparison?.passK
				}),
				/* @__PURE__ */ a("p", {
					class: "dim",
					children: [
						"The chance that k trials in a row all pass, over ",
						count(suite.cases, "case"),
						", in its 95% band.",
						comparison?.passK && " The ring is the base."
					]
				})
			]
		}), resilience.length > 0 && /* @__PURE__ */ a("section", {
			class: "card",
			"aria-labelledby": "resilience",
			children: [
				/* @__PURE__ */ a("h2", {
					id: "resilience",
					children: "Resilience"
				}),
				/* @__PURE__ */ a("p", {
					class: "dim",
					children: "A cell counts the trials that recovered, of those that the fault hit, with a 95% interval. It opens its worst variant."
				}),
				resilience.map((tool) => /* @__PURE__ */ a(Tool, {
					figures: tool,
					results
				}))
			]
		})]
	});
}
function Tool({ figures, results }) {
	const { tool, recoveryRate, passedVariants, totalVariants, modes } = figures;
	return /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("h3", { children: [
		/* @__PURE__ */ a("code", { children: plain(tool) }),
		" ",
		/* @__PURE__ */ a("span", {
			class: "dim",
			children: recoveryRate === null ? "was never hit by its fault" : `${passedVariants} of ${count(totalVariants, "variant")} recovered`
		})
	] }), /* @__PURE__ */ a("ul", {
		class: "modes",
		children: modes.map(({ mode, fired, rate }) => {
			const { text, standing, worst } = modeCell(results, tool, mode);
			return /* @__PURE__ */ a("li", {
				class: `is-${standing}`,
				children: [
					/* @__PURE__ */ a("a", {
						href: worst && `#${anchorOf(worst)}`,
						children: plain(mode).split(/(?<=_)/).map((part) => [part, /* @__PURE__ */ a("wbr", {})])
					}),
					/* @__PURE__ */ a("span", { children: plain(text) }),
					rate && /* @__PURE__ */ a("span", {
						class: "dim",
						children: [
							interval(rate),
							" of ",
							count(fired, "trial")
						]
					})
				]
			});
		})
	})] });
}
// src/report/html/script.ts
function initPage() {
	const COPIED_MS = 1500;
	const filter = document.querySelector("#filter");
	const search = filter.querySelector("input");
	const counts = [...filter.querySelectorAll("button")];
	const files = [...document.querySelectorAll(".file")].map((element) => ({
		element,
		wasOpen: element.open
	}));
	const cases = [...document.querySelectorAll(".case")].map((element) => ({
		element,
		tags: element.dataset.tags?.split(" ") ?? [],
		words: [element.dataset.file, ...[".name", ".failures"].map((part) => element.querySelector(part)?.textContent)].join(" ").toLowerCase()
	}));
	let tag = "";
	function applyFilter() {
		const wanted = search.value.toLowerCase().split(/\s+/).filter(Boolean);
		const isFiltered = tag !== "" || wanted.length > 0;
		for (const button of counts) button.ariaPressed = String(button.value === tag);
		for (const { element, tags, words } of cases) element.hidden = tag !== "" && !tags.includes(tag) || !wanted.every((word) => words.includes(word));
		for (const { element, wasOpen } of files) element.open = isFiltered || wasOpen;
		for (const part of document.querySelectorAll(".file, .list, .overview")) part.hidden = isFiltered && !part.querySelector(".case:not([hidden])");
		const shown = cases.filter(({ element }) => !element.hidden).length;
		filter.querySelector("output").value = isFiltered ? `${shown} of ${cases.length}` : "";
	}
	function prepare(details) {
		const waiting = details.querySelector(":scope > script");
		if (waiting) waiting.outerHTML = waiting.textContent ?? "";
		for (const command of details.querySelectorAll(":scope > div > .command:not(:has(button))")) {
			const button = command.appendChild(document.createElement("button"));
			button.textContent = "Copy";
			button.onclick = async () => {
				getSelection()?.selectAllChildren(command.firstChild);
				try {
					await navigator.clipboard.writeText(command.firstChild?.textContent ?? "");
					button.textContent = "Copied";
				} catch {
					button.textContent = "Selected";
				}
				setTimeout(() => {
					button.textContent = "Copy";
				}, COPIED_MS);
			};
		}
	}
	function showLinked(hash) {
		const linked = cases.find(({ element }) => `#${element.id}` === hash)?.element;
		if (!linked) return;
		if (linked.hidden) {
			tag = "";
			search.value = "";
			applyFilter();
		}
		linked.closest(".file")?.setAttribute("open", "");
		linked.open = true;
		linked.querySelector("summary")?.focus();
		linked.scrollIntoView();
	}
	filter.hidden = false;
	filter.addEventListener("input", applyFilter);
	for (const button of counts) button.onclick = () => {
		tag = button.value === tag ? "" : button.value;
		applyFilter();
	};
	document.addEventListener("toggle", ({ target }) => prepare(target), true);
	document.addEventListener("click", (event) => {
		const hash = event.target.closest("a")?.hash;
		if (!hash) return;
		event.preventDefault();
		location.hash = hash;
		showLinked(hash);
	});
	for (const open of document.querySelectorAll("details[open]")) prepare(open);
	showLinked(location.hash);
}
// src/report/html/style.ts
const STYLE = `
:root { color-scheme: light dark; --page: #f6f8fa; --card: #fff; --ink: #1f2328; --dim: #59636e; --line: #d1d9e0;
  --accent: #0860ca; --good: #116329; --good-wash: #dafbe1; --bad: #b3202c; --bad-wash: #ffebe9; --warn: #7d4e00; --warn-wash: #fff8c5;
  --pass: #2da44e; --fail: #cf222e }
@media (prefers-color-scheme: dark) { :root { --page: #0d1117; --card: #161b22; --ink: #e6edf3; --dim: #a2acb8; --line: #3d444d;
  --accent: #6cb6ff; --good: #56d364; --good-wash: #12261e; --bad: #ff8b84; --bad-wash: #2d1618; --warn: #e3b341; --warn-wash: #2b2311;
  --pass: #3fb950; --fail: #f85149 } }
* { box-sizing: border-box }
[hidden] { display: none !important }
body { max-width: 1120px; margin: 0 auto; padding: 12px; background: var(--page); color: var(--ink);
  font: 15px/1.45 system-ui, -apple-system, "Segoe UI", "Liberation Sans", sans-serif; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.4em } h2 { margin: 0 0 8px; font-size: 1.15em } h3, h4 { margin: 14px 0 6px; font-size: 1em }
p, ul { margin: 6px 0 } ul { padding-left: 20px }
a[href] { color: var(--accent) }
:is(li, p, .why) > code { padding: 0 3px; border-radius: 4px; background: color-mix(in srgb, var(--line) 30%, transparent) }
code, pre { font: 13px/1.45 ui-monospace, Menlo, Consolas, "Liberation Mono", monospace }
b > code { font-weight: inherit }
pre { margin: 4px 0; padding: 6px 8px; border-radius: 6px; background: var(--page); white-space: pre-wrap }
svg { max-width: 100% }
.shot { display: block; overflow-x: auto; cursor: zoom-in } .shot input { min-height: 0 }
.shot img { display: block; max-width: min(100%, 480px); margin-top: 4px; border: 1px solid var(--line); border-radius: 6px }
.shot:has(:checked) { cursor: zoom-out } .shot :checked + img { max-width: none; width: max(100%, 960px) }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
input, button { min-height: 32px; padding: 4px 10px; border: 1px solid var(--dim); border-radius: 6px; background: var(--card); color: inherit; font: inherit }
.dim { color: var(--dim); font-weight: normal } .passed { color: var(--good) } .failed { color: var(--bad) } .errored, .not-exercised { color: var(--warn) }
.card { margin-bottom: 12px; padding: 14px 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--card) }
header.card { border-left: 6px solid var(--warn) }
header.verdict-passed { border-left-color: var(--good) } header.verdict-failed { border-left-color: var(--bad) }
.overview { display: flex; flex-wrap: wrap; column-gap: 12px } .overview > * { flex: 1 1 340px; min-width: 0 }

svg text { fill: var(--dim); font-size: 12px }
.curve { display: block; max-height: 260px } .curve .grid { stroke: var(--line) } .curve circle { fill: var(--accent) }
.curve polyline { fill: none; stroke: var(--accent); stroke-width: 2 }
.curve .band { fill: var(--accent); opacity: .18 } .curve .lone { stroke: var(--accent); stroke-width: 24; stroke-linejoin: bevel }
.curve .base { fill: none; stroke: var(--ink); stroke-width: 1.5 }
.graph, .graph ul { margin: 0; padding: 0; list-style: none } .graph > li + li { margin-top: 8px }
.graph li li { --link: var(--dim); --stroke: solid; position: relative; margin-left: 10px; padding: 4px 0 0 18px; border-left: 1px solid var(--dim) }
.graph li li:last-child { border-color: transparent } .graph li li li li li li li li { margin-left: -19px }
.graph li .cycle { --link: var(--bad) } .graph li .handoff { --stroke: dashed }
.graph li li::before { content: ""; position: absolute; left: -1px; top: 0; width: 14px; height: 39px; border: 1px var(--stroke) var(--link); border-width: 0 0 1px 1px }
.graph li li::after { content: ""; position: absolute; left: 11px; top: 34px; border: 4.5px solid transparent; border-left: 7px solid var(--link); border-right: 0 }
.link { display: block; color: var(--link); font-size: 12px; line-height: 19px }
.agent { width: fit-content; padding: 4px 10px; border: 1px solid var(--link, var(--dim)); border-radius: 6px; background: var(--page) }
.agent .dim { display: inline-block; font-size: 13px } .agent.again { border-style: dotted; background: none }

.modes { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 190px), 1fr)); gap: 6px; padding: 0; list-style: none }
.modes a[href]::after { content: ""; position: absolute; inset: 0 }
.modes li { position: relative; display: grid; align-content: start; padding: 6px 8px; border-radius: 6px; background: var(--warn-wash); font-size: 13px }
.modes a { font-size: 12px; font-weight: 600; line-height: 16px; padding: 4px 0 } .modes .is-passed { background: var(--good-wash) } .modes .is-failed { background: var(--bad-wash) }

#filter { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; margin-bottom: 10px } #filter input { flex: 1 1 240px; min-width: 0 }
#filter button { border-color: var(--line); cursor: pointer } #filter [aria-pressed=true] { border-color: var(--accent); box-shadow: inset 0 -3px var(--accent) }
#filter :is([value=failed], [value=regressed]) b { color: var(--bad) } #filter :is([value=fixed], [value=passed]) b { color: var(--good) } #filter [value=flaky] b { color: var(--warn) }
.file > summary { padding: 7px 6px; border-top: 1px solid var(--line); background: var(--page) }
.list h2 { text-transform: capitalize }
summary { cursor: pointer } summary:hover { background: var(--page) }
.case { border-top: 1px solid var(--line) }
.long .case:not([open]) { content-visibility: auto; contain-intrinsic-size: auto 44px }
.case > summary { position: relative; display: flex; flex-wrap: wrap; align-items: start; gap: 4px 16px; padding: 9px 4px 9px 20px; list-style: none }
.case > summary::-webkit-details-marker { display: none }
.case > summary::before { content: ""; position: absolute; left: 5px; top: 15px; border: 5px solid transparent; border-left: 7px solid var(--dim); border-right: 0 }
.case[open] > summary::before { rotate: 90deg }
.case > div { padding: 0 4px 14px 20px }
summary .name { flex: 1 1 320px; font-weight: 600 } .why, .where { display: block; color: var(--dim); font-size: 13px; font-weight: normal }
.figures { flex: 0 1 460px; min-width: 0; display: grid; grid-template-columns: 8em minmax(0, 1fr) 14.5em; align-items: center; gap: 0 8px; font-size: 13px; line-height: 22px }
.bar { position: relative; height: 8px; background: linear-gradient(90deg, var(--pass) var(--passed), transparent 0),
  repeating-linear-gradient(135deg, var(--fail) 0 3px, var(--bad-wash) 0 4.5px) }
.ranged { margin-bottom: 6px } .ranged::after { content: ""; position: absolute; top: 10px; left: var(--from); right: calc(100% - var(--to)) }
.ranged::after, .range { box-sizing: border-box; height: 5px; border: 1px solid var(--dim); border-top: 0 }
.legend { display: flex; flex-wrap: wrap; gap: 0 14px; color: var(--dim); font-size: 13px } .legend span span { display: inline-block; width: 22px; vertical-align: middle }

.trial { margin-top: 6px; border: 1px solid var(--line); border-radius: 6px } .trial > summary { padding: 6px 10px } .trial > div { padding: 0 10px 10px }
.many .trial:not([open]) { content-visibility: auto; contain-intrinsic-size: auto 34px }
.trial[open]:has(> script)::after { content: "In a report this large, a trial's detail needs scripts. It is also in trials.jsonl."; display: block; padding: 0 10px 10px }
.failures li + li { margin-top: 4px }
.command { display: flex; align-items: center; justify-content: space-between; gap: 8px } .command button { flex: none }
.diff > * { display: block; text-decoration: none } .diff ins { background: var(--good-wash); color: var(--good) } .diff del { background: var(--bad-wash); color: var(--bad) }
.events { margin: 0; padding: 0; list-style: none } .events p { margin: 0; white-space: pre-wrap } .events pre { margin: 0; padding: 0; background: none }
.events li { margin: 4px 0; padding: 4px 8px; border-left: 3px solid var(--line) }
.events .user { border-color: var(--accent) } .events .assistant { border-color: var(--dim) } .events .faulted { border-color: var(--bad) }
.events small { color: var(--dim) } .events :is(.step, .model, .check) { padding-block: 1px } .events summary { padding: 2px 0 }
.events .broken { padding-block: 4px; border-color: var(--bad); background: var(--bad-wash) } .events :is(.source, .evidence) { margin: 4px 0; padding: 6px 8px; background: var(--card) }
.source::before { content: attr(data-line) " | "; color: var(--dim) }
.marked { border-radius: 4px; outline: 2px solid var(--warn); outline-offset: -1px; background: var(--warn-wash) } p.marked { margin: 4px 0; padding: 4px 11px } .marked li { border-color: transparent !important }
.tag { padding: 1px 7px; border: 1px solid var(--line); border-radius: 10px; font-size: 12px } .tag.fault { border-color: var(--bad); color: var(--bad) }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr)); gap: 0 16px; margin-bottom: 12px } .pair > div { display: grid; grid-row: span 4; grid-template-rows: subgrid; min-width: 0 } .pair h4 { margin-top: 4px }
@media (max-width: 520px) { body { padding: 6px } h1 { font-size: 1.15em } .card { padding: 10px } .case > div { padding-left: 4px } .case > summary { padding-right: 0 }
  .figures { grid-template-columns: 8em minmax(0, 1fr); line-height: 18px } .figures > :nth-child(3n) { grid-column: 1 / -1; margin-bottom: 4px; text-align: right } }
`;
// src/report/html/page.tsx
const MAX_CASES = 5e3;
const UNGROUPED_CASES = 20;
const LAID_OUT_ROWS = 500;
const EAGER_CHARACTERS = MEBIBYTE;
const SCRIPT = `(${initPage})()`;
const POLICY = [
	"default-src 'none'",
	"style-src 'unsafe-inline'",
	"img-src data:",
	`script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`
].join("; ");
function* renderPage(results, sample, traces) {
	const shown = byStanding(results.cases).slice(0, MAX_CASES);
	const lists = groupBy(shown, standingOf);
	const drawing = {
		results,
		sample,
		traces,
		worst: shown[0],
		eagerLeft: EAGER_CHARACTERS
	};
	const [top, bottom] = around(/* @__PURE__ */ a(Page, {
		results,
		shown
	}));
	yield `<!doctype html>\n${top}`;
	for (const standing of STANDINGS) {
		if (standing === "passed") yield V(/* @__PURE__ */ a(Overview, { results }));
		yield* listMarkup(standing, lists.get(standing) ?? [], drawing);
	}
	yield `${bottom}\n`;
}
function* listMarkup(standing, cases, drawing) {
	if (cases.length === 0) return;
	const [top, bottom] = around(/* @__PURE__ */ a("section", {
		class: "card list",
		"aria-label": standing,
		children: [
			/* @__PURE__ */ a("h2", { children: standing }),
			cases[0] === drawing.worst && /* @__PURE__ */ a(Legend, {}),
			/* @__PURE__ */ a("slot", {})
		]
	}));
	const files = groupBy(cases, ({ file }) => file);
	const isGrouped = cases.length > UNGROUPED_CASES && files.size > 1;
	yield top;
	for (const group of isGrouped ? files.values() : [cases]) {
		const [before, after] = isGrouped ? around(/* @__PURE__ */ a("details", {
			class: "file",
			open: standing !== "passed",
			children: [/* @__PURE__ */ a("summary", { children: [
				plain(group[0]?.file ?? ""),
				" ",
				/* @__PURE__ */ a("span", {
					class: "dim",
					children: [
						"(",
						group.length,
						")"
					]
				})
			] }), /* @__PURE__ */ a("slot", {})]
		})) : ["", ""];
		yield before;
		for (const result of group) yield* caseMarkup(result, drawing);
		yield after;
	}
	yield bottom;
}
function* caseMarkup(result, drawing) {
	const { results, sample, worst } = drawing;
	const [before, after] = around(/* @__PURE__ */ a("details", {
		class: sample.size(result.name) > LAID_OUT_ROWS ? "case many" : "case",
		id: anchorOf(result),
		"data-tags": tagsOf(result, results).join(" "),
		"data-file": result.file,
		open: result === worst && standingOf(result) !== "passed",
		children: [/* @__PURE__ */ a(CaseSummary, {
			result,
			results
		}), /* @__PURE__ */ a(CaseBody, {
			result,
			results,
			sample
		})]
	}));
	yield before;
	for (const record of sample.of(result.name)) yield trialMarkup(record, drawing);
	yield `${after}\n`;
}
function around(node) {
	const [before = "", after = ""] = V(node).split("<slot></slot>");
	return [before, after];
}
function trialMarkup(record, drawing) {
	const body = V(/* @__PURE__ */ a(TrialBody, {
		record,
		traces: drawing.traces
	}));
	drawing.eagerLeft -= body.length;
	const content = drawing.eagerLeft >= 0 ? body : `<script type="text/plain">${body}<\/script>`;
	return `<details class="trial">${V(/* @__PURE__ */ a(TrialSummary, { record }))}${content}</details>\n`;
}
function Page({ results, shown }) {
	const more = results.cases.length - shown.length;
	return /* @__PURE__ */ a("html", {
		lang: "en",
		children: [/* @__PURE__ */ a("head", { children: [
			/* @__PURE__ */ a("meta", { charset: "utf-8" }),
			/* @__PURE__ */ a("meta", {
				name: "viewport",
				content: "width=device-width, initial-scale=1"
			}),
			/* @__PURE__ */ a("meta", {
				"http-equiv": "Content-Security-Policy",
				content: POLICY
			}),
			/* @__PURE__ */ a("title", { children: ["passk: ", headline(results)] }),
			/* @__PURE__ */ a("style", { dangerouslySetInnerHTML: { __html: STYLE } })
		] }), /* @__PURE__ */ a("body", {
			class: shown.length > LAID_OUT_ROWS ? "long" : void 0,
			children: [
				/* @__PURE__ */ a(Header, { results }),
				/* @__PURE__ */ a("main", { children: [
					/* @__PURE__ */ a(Filter, {
						cases: shown,
						results
					}),
					/* @__PURE__ */ a("slot", {}),
					more > 0 && /* @__PURE__ */ a("p", {
						class: "dim",
						children: [
							"Only in results.json: ",
							count(more, "more variant"),
							"."
						]
					})
				] }),
				/* @__PURE__ */ a("script", { dangerouslySetInnerHTML: { __html: SCRIPT } })
			]
		})]
	});
}
// src/report/junit.ts
function* renderJunit(whole) {
	const { cases, createdAt, verdict, reasons } = whole;
	const standings = cases.map(standingOf);
	const blamesRun = verdict !== "passed" && !standings.includes(verdict);
	if (blamesRun) standings.push(verdict);
	const timestamp = new Date(createdAt).toISOString().slice(0, 19);
	yield "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
	yield `<testsuites${attributes({
		name: "passk",
		...totals(standings)
	})}>\n`;
	for (const [file, results] of groupBy(cases, (result) => oneLine(result.file))) {
		yield `  <testsuite${attributes({
			name: file,
			timestamp,
			time: sum(results, ({ durationMs }) => durationMs) / 1e3,
			...totals(results.map(standingOf))
		})}>\n`;
		for (const result of results) yield testCase({
			classname: file,
			file,
			name: result.name,
			time: result.durationMs / 1e3
		}, childrenOf(result, whole));
		yield "  </testsuite>\n";
	}
	if (blamesRun) {
		const message = reasons[0] ?? "";
		yield `  <testsuite${attributes({
			name: "passk",
			...totals([verdict])
		})}>\n`;
		yield testCase({
			classname: "passk",
			name: "the run"
		}, [verdict === "failed" ? element("failure", { message }) : element("error", {
			message,
			type: "inconclusive"
		})]);
		yield "  </testsuite>\n";
	}
	yield "</testsuites>\n";
}
function totals(standings) {
	const total = (wanted) => standings.filter((standing) => standing === wanted).length;
	return {
		tests: standings.length,
		failures: total("failed"),
		errors: total("inconclusive"),
		skipped: total("quarantined")
	};
}
function childrenOf(result, whole) {
	const summary = `${score(result)} passed; pass^${result.k} ${interval(result.passK)}`;
	const output = (...lines) => element("system-out", {}, [summary, ...lines].join("\n"));
	switch (standingOf(result)) {
		case "failed": return [element("failure", { message: `${score(result)} passed: ${explain(result)}` }, details(result, whole)), output()];
		case "inconclusive": return [element("error", {
			message: explain(result),
			type: "inconclusive"
		}, details(result, whole)), output()];
		case "quarantined": return [element("skipped", {}), output(details(result, whole))];
		case "flaky": return [output(details(result, whole))];
		default: return [output()];
	}
}
function details(result, results) {
	const { failures, goldenDiffs } = result;
	return [
		...failures.flatMap(({ file, line, message, trials, evidence }) => [`${file}:${line}: ${message} (trials ${trials.join(", ")})`, ...evidence ? [evidence] : []]),
		...goldenDiffs.map(({ trials, diff }) => `golden diff (trials ${trials.join(", ")}):\n${diff}`),
		`again: ${rerunCommand(result, results)}`
	].join("\n");
}
function testCase(own, children) {
	return `    <testcase${attributes(own)}>\n${children.map((child) => `      ${child}\n`).join("")}    </testcase>\n`;
}
function element(name, own, text) {
	if (text === void 0) return `<${name}${attributes(own)}/>`;
	const data = printable(text).replaceAll("]]>", "]]]]><![CDATA[>");
	return `<${name}${attributes(own)}><![CDATA[${data}]]></${name}>`;
}
function attributes(own) {
	const escaped = (text) => oneLine(text).replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\"", "&quot;");
	return Object.entries(own).map(([name, value]) => ` ${name}="${escaped(String(value))}"`).join("");
}
export { shellWord as C, pathWord as S, headline as _, renderComment as a, spent as b, quote as c, ConsoleReporter as d, escapeLog as f, explain as g, duration as h, footer as i, render as l, byStanding as m, renderPage as n, fenced as o, ICONS as p, modelCallText as r, message as s, renderJunit as t, text as u, mainFailure as v, standingOf as x, score as y };
