import { i as __toESM } from "./rolldown-runtime.js";
import { c as jsonText, h as readJson, n as canonical } from "./json.js";
import { c as oneLine, l as printable, n as code$1, r as count, t as clip } from "./wording.js";
import { r as sum, t as groupBy } from "./collections.js";
import { A as passK, C as hasRegressed, D as troubleOf, E as scoreOf, F as variantStatus, M as suitePassK, N as proportion, P as decide, S as comparisonLine, T as rowsOf, _ as trialList, a as byStanding, b as baseScore, c as headline, d as mainFailure, f as percent, g as standingOf, h as spent, i as STANDING_ICONS, j as suiteCurve, k as passAtK, l as interval, m as score, n as ICONS, o as duration, p as rerunCommand, r as STANDINGS, s as explain, t as notesOf, u as keyFigures, v as pathWord, w as compareRuns, x as changeOf, y as shellWord } from "./notes.js";
import { t as shareOf } from "./shards.js";
import { t as InvalidInput } from "./diagnostics.js";
import { _ as addUsage, c as refuseForeign, l as removeReports, m as transcriptOf, n as REPORTS, t as FILES, y as hashOf } from "./folder.js";
import { o as costOf, s as tokensOf } from "./plan.js";
import { t as toMarkdown } from "./vendor/mdast-util-to-markdown.js";
import { t as gfmTableToMarkdown } from "./vendor/mdast-util-gfm-table.js";
import { t as agentFigures } from "./graph.js";
import { n as KILLED } from "./ending.js";
import { t as MEBIBYTE } from "./body.js";
import { n as $, r as k, t as a } from "./vendor/preact.js";
import { t as V } from "./vendor/preact-render-to-string.js";
import { t as require_dist } from "./vendor/junit-report-builder.js";
import { createHash } from "node:crypto";
import path from "node:path";
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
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
// src/report/markdown/cases.ts
const NAME_CHARACTERS = 120;
const WHY_CHARACTERS$1 = 240;
const FAILURES_PER_CASE = 5;
function needingAttention({ results }) {
	return byStanding(results.cases).filter((result) => standingOf(result) !== "passed");
}
function problemTable(data) {
	const rows = {
		items: needingAttention(data),
		limit: data.limits.problems,
		noun: "case"
	};
	return limitedTable([...headerOf(data), "why"], rows, (result) => [...figuresOf(result, data), why(result, data)]);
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
function failureDetails(data) {
	const failing = needingAttention(data).filter(({ failures }) => failures.length > 0);
	const blocks = failing.slice(0, data.limits.details).flatMap(({ name, failures }) => [
		paragraph(strong(clip(name, NAME_CHARACTERS))),
		{
			type: "list",
			spread: false,
			children: failures.slice(0, FAILURES_PER_CASE).map((failure) => failureItem(failure, data))
		},
		...leftOut(failures, FAILURES_PER_CASE, "failure")
	]);
	if (blocks.length === 0) return [];
	return folded("Failures in full", [...blocks, ...leftOut(failing, data.limits.details, "case")]);
}
function spending({ results, limits }) {
	if (limits.passing === 0) return [];
	const tokens = ({ usage, judgeUsage }) => tokensOf(usage) + tokensOf(judgeUsage);
	const items = results.cases.filter((result) => tokens(result) > 0).sort((a, b) => tokens(b) - tokens(a));
	const rowOf = (result) => [clip(result.name, NAME_CHARACTERS), spent(result).join(" · ")];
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
		"",
		"case",
		"passed",
		`pass^${results.suite.k} (95% CI)`.replaceAll(" ", "\xA0"),
		...results.comparison ? ["base"] : []
	];
}
function figuresOf(result, { results }) {
	const ownK = result.k === results.suite.k || !result.passK ? "" : `pass^${result.k} `;
	return [
		STANDING_ICONS[standingOf(result)],
		clip(result.name, NAME_CHARACTERS),
		score(result),
		ownK + interval(result.passK),
		...results.comparison ? [baseScore(result)] : []
	];
}
function why(result, data) {
	const { quarantine, minPassRate, failures } = result;
	const failure = mainFailure(result);
	const standing = standingOf(result);
	const words = failure && standing !== "inconclusive" ? [...message(failure.message, WHY_CHARACTERS$1), text(` (${count(failure.trials.length, "trial")})`)] : message(explain(result), WHY_CHARACTERS$1);
	const change = changeOf(result, data.results);
	return dotted(change && (hasRegressed(result) ? strong(change) : change), quarantine && `quarantined until ${quarantine.until}: ${clip(quarantine.reason, NAME_CHARACTERS)}`, standing === "flaky" && result.status === "passed" && `flaky, within its ${percent(minPassRate)} minimum`, words, failures.length > 1 && `${failures.length - 1} more`, failure && link(`line ${failure.line}`, data.links.source?.(failure.file, failure.line)), failure?.trace && link("trace", data.links.trace?.(failure.trace) ?? data.links.traces));
}
function failureItem(failure, { links }) {
	const { file, line, trials, trace, evidence } = failure;
	const children = dotted(message(failure.message, 800), trialList(trials), link(code(`${file}:${line}`), links.source?.(file, line)), trace && link(code(trace), links.trace?.(trace) ?? links.traces));
	const proof = evidence ? [fenced("text", evidence.length > 1500 ? `…${evidence.slice(-1500)}` : evidence)] : [];
	return {
		type: "listItem",
		spread: false,
		children: [{
			type: "paragraph",
			children
		}, ...proof]
	};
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
const OPEN_DIFFS = 2;
const DIFFS_PER_CASE = 3;
function goldenDiffs({ results, limits }) {
	const cases = byStanding(results.cases).filter((result) => result.goldenDiffs.length > 0);
	const shown = Array.from({ length: DIFFS_PER_CASE }, (_, rank) => rank).flatMap((rank) => cases.map((result) => diffBlocks(result, rank))).filter((blocks) => blocks.length > 0).slice(0, limits.diffs);
	const open = Math.min(OPEN_DIFFS, cases.length, shown.length);
	const total = cases.flatMap((result) => result.goldenDiffs);
	return {
		open: shown.slice(0, open).flat(),
		rest: folded(count(total.length - open, open > 0 ? "more golden diff" : "golden diff"), [...shown.slice(open).flat(), ...leftOut(total, shown.length, "diff")])
	};
}
function diffBlocks({ name, goldenDiffs: diffs, passed, failed }, rank) {
	const group = diffs[rank];
	if (!group) return [];
	const share = `${group.trials.length} of ${count(passed + failed, "trial")}`;
	return [paragraph(strong("Golden trajectory"), text(`: ${clip(name, 120)}, ${share}`)), fenced("diff", group.diff)];
}
// src/results/rounds.ts
var RoundTally = class {
	trials = 0;
	usage = null;
	judgeUsage = null;
	errored = /* @__PURE__ */ new Set();
	guardrails = /* @__PURE__ */ new Set();
	rounds = /* @__PURE__ */ new Map();
	add({ variant: name, side = "head", round = "", outcome, failures, usage, judgeUsage }) {
		this.trials++;
		this.usage = addUsage(this.usage, usage);
		this.judgeUsage = addUsage(this.judgeUsage, judgeUsage);
		if (round === "screen") return;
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
};
// src/results/tally.ts
var Distinct = class {
	items = /* @__PURE__ */ new Map();
	add(kind, item, trial) {
		if (trial < (this.items.get(kind)?.trial ?? Number.POSITIVE_INFINITY)) this.items.set(kind, {
			item,
			trial
		});
	}
	list() {
		return [...this.items].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })).map(([, { item }]) => item);
	}
};
var VariantTally = class {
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
	warnings = /* @__PURE__ */ new Set();
	durationMs = 0;
	retried = 0;
	retryCauses = new Distinct();
	usage = null;
	judgeUsage = null;
	groups = /* @__PURE__ */ new Map();
	diffs = /* @__PURE__ */ new Map();
	graphs = new Distinct();
	add(record) {
		const { trial, outcome, trace, goldenDiff } = record;
		this.outcomes[outcome]++;
		if (record.attempts > 1) this.retried++;
		for (const { message } of record.earlier?.[0]?.failures.slice(0, 1) ?? []) this.retryCauses.add("", message, trial);
		this.durationMs += record.durationMs;
		this.usage = addUsage(this.usage, record.usage);
		this.judgeUsage = addUsage(this.judgeUsage, record.judgeUsage);
		if (record.recovered !== void 0) this.recovery.fired++;
		if (record.recovered) this.recovery.recovered++;
		if (trace) this.traces.push({
			trial,
			outcome,
			path: trace
		});
		for (const heal of record.heals ?? []) this.heals.add(`${heal.file}:${heal.line} ${heal.from} ${heal.to}`, heal, trial);
		for (const finding of record.accessibility ?? []) this.accessibility.add(`${finding.wcag} ${finding.rule}`, finding, trial);
		for (const warning of record.warnings ?? []) this.warnings.add(warning);
		if (record.delegation) this.graphs.add(outcome === "failed" ? "failed" : "other", {
			...record.delegation,
			trial
		}, trial);
		if (goldenDiff) {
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
	failures() {
		const rank = ({ kind }) => Number(kind === "error") - Number(kind === "guardrail");
		return [...this.groups.values()].map(({ first, trials, traced }) => ({
			...first,
			trials: ascending(trials),
			...traced && { trace: traced.path }
		})).sort((a, b) => rank(a) - rank(b) || b.trials.length - a.trials.length || Number(b.kind === "agent") - Number(a.kind === "agent") || a.line - b.line || byFirstTrial(a, b) || a.message.localeCompare(b.message, "en"));
	}
	delegation() {
		return this.graphs.list()[0] ?? null;
	}
	goldenDiffs() {
		return [...this.diffs].map(([diff, trials]) => ({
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
	later = new RoundTally();
	firstStart = Number.POSITIVE_INFINITY;
	lastEnd = 0;
	constructor(plan) {
		this.plan = plan;
		this.variants = shareOf(plan.variants, plan.shard);
		this.tallies = new Map(this.variants.map(({ name }) => [name, new VariantTally()]));
		this.baseSide = plan.checkout && new Analysis({
			...plan,
			commit: plan.checkout.commit ?? void 0,
			checkout: void 0
		});
	}
	add(record) {
		if (record.round) {
			const { round, side, ...trial } = record;
			this.later.add(record);
			if (round === "screen" && side === "base") this.baseSide?.add(trial);
		} else this.tallies.get(record.variant)?.add(record);
		const start = Date.parse(record.startedAt);
		this.firstStart = Math.min(this.firstStart, start);
		this.lastEnd = Math.max(this.lastEnd, start + record.durationMs);
	}
	caseResult(variant, late = []) {
		const tally = this.tallies.get(variant.name) ?? new VariantTally();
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
			passK: passK(scoreOf(counts), variant.k),
			passAtK: passAtK(scoreOf(counts), variant.k),
			failures: [...failures, ...lateCalls],
			goldenDiffs: tally.goldenDiffs(),
			heals: tally.heals.list(),
			accessibility: tally.accessibility.list(),
			delegation: tally.delegation(),
			warnings: [...tally.warnings].sort(),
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
		const base = this.baseSide?.asBase("checkout") ?? baseline.base;
		const { cases, comparison } = base ? compareRuns(own, plan, base, later, ending.finished) : {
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
			createdAt,
			suite: suiteOf(cases, k),
			cases,
			resilience: [...groupBy(faulted, ({ fault }) => fault?.tool ?? "")].map(resilienceOf),
			recoveryRate: faulted.length === 0 ? null : faulted.filter(recovers).length / faulted.length,
			comparison,
			shard: plan.shard ?? null,
			totals: {
				planned: total("planned"),
				trials: total("planned") - total("missing"),
				passed: total("passed"),
				failed: total("failed"),
				errored: total("errored"),
				notExercised: total("notExercised"),
				missing: total("missing"),
				retried: sum(cases, ({ retried }) => retried),
				durationMs: Math.max(0, this.lastEnd - this.firstStart),
				...this.spending([...cases, later])
			},
			rerunFlags,
			notes: [
				...plan.notes,
				...ending.notes,
				...base ? troubleOf(base, plan) : [],
				...baseline.notes
			],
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
	const unexplained = late.filter(({ trial, round }) => round !== void 0 || !hasFailed(trial));
	return [...groupBy(unexplained, ({ tool }) => tool)].map(([tool, calls]) => ({
		kind: "error",
		message: `the agent called ${code$1(tool)} after its trial had ended; have it finish its work before it answers`,
		file,
		line,
		trials: calls.map(({ trial }) => trial).sort((a, b) => a - b)
	}));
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
	const counts = {
		...result,
		passed: result.passed + excused,
		failed: result.failed - excused
	};
	return variantStatus(counts, result.minPassRate) === "passed";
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
		recoveryRate: passedVariants / variants.length,
		modes
	};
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
	const label = unmet?.status === "failed" && unmet.failures.find((failure) => failure.label)?.label;
	const unscored = variants.some(({ notExercised }) => notExercised) ? "not exercised" : "not scored";
	const figures = fired === 0 ? unscored : `${recovered}/${fired}${label ? `, ${label}` : ""}`;
	const base = before?.rate && rate?.estimate !== before.rate.estimate ? ` (base ${before.recovered}/${before.fired})` : "";
	return {
		text: `${STANDING_ICONS[standing]} ${figures}${base}`,
		standing,
		worst: unmet ?? variants[0]
	};
}
// src/report/markdown/resilience.ts
function resilienceGrid({ results, limits }) {
	const { resilience } = results;
	if (resilience.length === 0) return [];
	const columns = [...new Set(resilience.flatMap(({ modes }) => modes.map(({ mode }) => mode)))];
	const rows = {
		items: resilience,
		limit: limits.problems,
		noun: "tool"
	};
	return [paragraph(strong("Resilience")), ...limitedTable([
		"tool",
		...columns,
		"recovery"
	], rows, ({ tool, modes, passedVariants, totalVariants }) => [
		code(clip(tool, 80)),
		...columns.map((column) => modeCell(results, tool, column).text),
		`${passedVariants} of ${count(totalVariants, totalVariants === modes.length ? "mode" : "variant")}`
	])];
}
function recoveryIntervals({ results: { resilience }, limits }) {
	return folded("Recovery intervals by mode", table([
		"tool",
		"mode",
		"recovered",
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
	const diffs = goldenDiffs(data);
	const graphs = delegationGraphs(data);
	const notes = [...warnings, ...notesOf(results, "⚠️ ")];
	const compared = comparisonLine(results);
	return [
		{
			type: "heading",
			depth: 3,
			children: [text(`${ICONS[results.verdict]} passk: ${headline(results)}`)]
		},
		paragraph(strong(lead), text(rest)),
		...compared ? [paragraph(...message(compared))] : [],
		...quote(notes.slice(0, NOTES_SHOWN).map((note) => message(note, 500))),
		...problemTable(data),
		...resilienceGrid(data),
		...healTable(data),
		...diffs.open,
		...graphs.open,
		...failureDetails(data),
		...diffs.rest,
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
// src/results/sample.ts
const ROOM = {
	firstOfItsKind: 12 * MEBIBYTE,
	repeated: 20 * MEBIBYTE,
	firstPass: 4 * MEBIBYTE,
	passed: 2 * MEBIBYTE
};
const PASSES_PER_VARIANT = 3;
const PLACES = {
	firstOfItsKind: 5e3,
	repeated: 1e4,
	firstPass: 5e3,
	passed: 1500
};
var TrialSample = class {
	kept = /* @__PURE__ */ new Map();
	passes = /* @__PURE__ */ new Map();
	failureKinds = /* @__PURE__ */ new Set();
	room = { ...ROOM };
	places = { ...PLACES };
	add(record) {
		if (record.round) return;
		const { variant, trial } = record;
		const kind = this.kindOf(record);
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
	passesOf(variant) {
		return (this.passes.get(variant)?.sort(byTrial) ?? []).map(({ json }) => recordIn(json));
	}
	size(variant) {
		return (this.kept.get(variant)?.length ?? 0) + (this.passes.get(variant)?.length ?? 0);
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
function shownPart({ events, checks, earlier, ...rest }) {
	return {
		...rest,
		events: events.flatMap(({ type }) => type === "message" || type === "streamed" || type === "call" ? { type } : [])
	};
}
function recordIn(json) {
	return readJson(json);
}
function byTrial(a, b) {
	return a.trial - b.trial;
}
// src/commands/baseline.ts
async function loadBaseline(source) {
	if (!source || "missing" in source) return { notes: source ? [source.missing] : [] };
	const { openRun, recordsOf } = await import("./read2.js");
	try {
		const run = openRun(source.folders);
		const analysis = new Analysis(run.plan);
		for await (const { record } of recordsOf(run)) analysis.add(record);
		return {
			base: analysis.asBase("baseline"),
			notes: []
		};
	} catch (error) {
		if (!source.optional || !(error instanceof InvalidInput)) throw error;
		return { notes: [`The baseline could not be read (${error.problems[0]?.message}). Run the base branch's workflow again.`] };
	}
}
// src/core/json-pieces.ts
function* jsonPieces(value) {
	const indented = (part, indent) => JSON.stringify(part, null, 2).replaceAll("\n", `\n${indent}`);
	let opening = "{";
	for (const [key, field] of Object.entries(value)) {
		if (field === void 0) continue;
		yield `${opening}\n  ${JSON.stringify(key)}: `;
		opening = ",";
		if (!Array.isArray(field) || field.length === 0) yield indented(field, "  ");
		else {
			for (const [i, item] of field.entries()) yield `${i === 0 ? "[" : ","}\n    ${indented(item, "    ")}`;
			yield "\n  ]";
		}
	}
	yield "\n}\n";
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
function Bar({ value, isBase }) {
	const [from, to, at] = [
		value?.lower,
		value?.upper,
		value?.estimate
	].map((share) => tenths((share ?? 0) * 100));
	return /* @__PURE__ */ a("span", {
		class: value ? isBase ? "bar base" : "bar" : "",
		style: `--from:${from}%;--to:${to}%;--at:${at}%`
	});
}
// src/results/timeline.ts
function timelineOf(record) {
	return transcriptOf(record).flatMap((event) => {
		if (event.type === "call") return [{ call: event }];
		if (event.type === "streamed") return [{ streamed: event }];
		return event.type === "message" ? [{ message: event }] : [];
	});
}
function firstDifference(a, b) {
	const length = Math.max(a.length, b.length);
	for (const withWords of [false, true]) for (let i = 0; i < length; i++) if (essence(a[i], withWords) !== essence(b[i], withWords)) return i;
	return length;
}
function essence(event, withWords) {
	if (!event) return "";
	if ("call" in event) {
		const { tool, args, reply, fault } = event.call;
		return canonical([
			tool,
			args,
			fault,
			withWords ? reply : reply?.kind
		]);
	}
	const [role, content] = "message" in event ? [event.message.role, event.message.content] : ["streamed", event.streamed.content];
	return withWords ? `${role} ${content}` : role;
}
// src/report/html/text.tsx
const TEXT_CHARACTERS = 2e4;
const ONE_LINE_JSON = 100;
function plain(text) {
	const note = text.length > TEXT_CHARACTERS ? " (the rest is in trials.jsonl)" : "";
	return printable(clip(text, TEXT_CHARACTERS)) + note;
}
function json(value) {
	const line = jsonText(value) ?? "";
	return plain(line.length <= ONE_LINE_JSON || line.length > TEXT_CHARACTERS ? line : jsonText(value, 2));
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
// src/report/html/conversation.tsx
const EVENTS_BEFORE_DIFFERENCE = 2;
const EVENTS_AFTER_DIFFERENCE = 6;
function Events({ events, differsAt }) {
	let session;
	return /* @__PURE__ */ a("ol", {
		class: "events",
		children: events.map((event, i) => {
			const mark = i === differsAt ? " parting" : "";
			if ("call" in event) return /* @__PURE__ */ a(Call, {
				call: event.call,
				mark
			});
			const said = "message" in event ? event.message : {
				...event.streamed,
				role: "streamed",
				latencyMs: void 0
			};
			const isNew = said.session > (session ?? said.session);
			session = said.session;
			const who = {
				user: "User",
				assistant: "Agent"
			}[said.role] ?? "Agent, streamed and then replaced";
			return /* @__PURE__ */ a("li", {
				class: said.role + mark,
				children: [
					/* @__PURE__ */ a("b", { children: who }),
					" ",
					/* @__PURE__ */ a("span", {
						class: "dim",
						children: [isNew && "in a new session", said.latencyMs !== void 0 && `after ${count(said.latencyMs, "ms", "ms")}`]
					}),
					/* @__PURE__ */ a("p", { children: plain(said.content) })
				]
			});
		})
	});
}
function Call({ call: { tool, args, reply, fault, wrote }, mark }) {
	return /* @__PURE__ */ a("li", {
		class: `call${fault ? " faulted" : ""}${mark}`,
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
			/* @__PURE__ */ a("pre", { children: json(args) }),
			/* @__PURE__ */ a("pre", {
				class: reply?.kind === "error" ? "failed" : "dim",
				children: ["→ ", replyText(reply)]
			})
		]
	});
}
function replyText(reply) {
	if (!reply) return "the trial ended before the reply";
	if (reply.kind === "value") return json(reply.value);
	return plain(reply.kind === "raw" ? reply.text : `${reply.code}: ${reply.message}`);
}
function SideBySide({ failed, passes }) {
	const events = timelineOf(failed);
	const [nearest] = passes.map((passed) => ({
		passed,
		differsAt: firstDifference(timelineOf(passed), events)
	})).sort((a, b) => b.differsAt - a.differsAt);
	if (!nearest) return null;
	const { passed, differsAt } = nearest;
	const start = Math.max(0, differsAt - EVENTS_BEFORE_DIFFERENCE);
	const isAlike = [passed, failed].every((record) => timelineOf(record).length <= differsAt);
	return /* @__PURE__ */ a($, { children: [
		/* @__PURE__ */ a("h3", { children: "Where a passing and a failing trial part" }),
		isAlike && /* @__PURE__ */ a("p", {
			class: "dim",
			children: "Their messages and tool calls are alike; only the checks differ."
		}),
		start > 0 && /* @__PURE__ */ a("p", {
			class: "dim",
			children: [
				"After ",
				count(start, "earlier step"),
				" in common:"
			]
		}),
		/* @__PURE__ */ a("div", {
			class: "pair",
			children: [passed, failed].map((record) => {
				const rest = timelineOf(record).slice(start);
				const shown = rest.slice(0, differsAt - start + EVENTS_AFTER_DIFFERENCE);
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
					shown.length > 0 && /* @__PURE__ */ a(Events, {
						events: shown,
						differsAt: differsAt - start
					}),
					!isAlike && rest.length === differsAt - start && /* @__PURE__ */ a("p", {
						class: "parting",
						children: "It ends here."
					}),
					rest.length > shown.length && /* @__PURE__ */ a("p", {
						class: "dim",
						children: ["… and ", count(rest.length - shown.length, "more step")]
					}),
					record.failures.slice(0, 1).map(({ message }) => /* @__PURE__ */ a("p", {
						class: "failed",
						children: /* @__PURE__ */ a(Message, { text: message })
					}))
				] });
			})
		})
	] });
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
function TrialBody({ record }) {
	const { failures, warnings, worldDiff, goldenDiff, verdicts, delegation, heals, accessibility } = record;
	const { screenshot, trace, log } = record;
	const events = timelineOf(record);
	return /* @__PURE__ */ a("div", { children: [
		/* @__PURE__ */ a(List, {
			title: "Failures",
			children: failures.map((failure) => /* @__PURE__ */ a(FailureItem, { failure }))
		}),
		/* @__PURE__ */ a(List, {
			title: "Warnings",
			children: warnings?.map((text) => /* @__PURE__ */ a("li", { children: /* @__PURE__ */ a(Message, { text }) }))
		}),
		/* @__PURE__ */ a(Section, {
			title: "The page at the end",
			children: screenshot && /* @__PURE__ */ a("img", {
				src: `data:image/jpeg;base64,${screenshot}`,
				alt: `The page as trial ${record.trial} left it`
			})
		}),
		/* @__PURE__ */ a(Section, {
			title: "Conversation and tool calls",
			children: events.length > 0 && /* @__PURE__ */ a(Events, { events })
		}),
		/* @__PURE__ */ a(Section, {
			title: "World diff",
			children: worldDiff.length > 0 && /* @__PURE__ */ a("pre", {
				class: "diff",
				children: worldDiff.map(changeLines)
			})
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
			children: trace && /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("p", {
				class: "dim",
				children: "In the results folder, or the unzipped traces artifact:"
			}), /* @__PURE__ */ a(Command, { text: `passk show-trace ${shellWord(trace)}` })] })
		}),
		/* @__PURE__ */ a(Section, {
			title: "Agent's log",
			children: log && /* @__PURE__ */ a("pre", { children: plain(log) })
		}),
		record.outcome === "passed" && events.length === 0 && /* @__PURE__ */ a("p", {
			class: "dim",
			children: "Every step passed."
		})
	] });
}
function changeLines({ path, before, after }) {
	return [before !== void 0 && /* @__PURE__ */ a("del", { children: `- ${plain(path)}: ${json(before)}` }), after !== void 0 && /* @__PURE__ */ a("ins", { children: `+ ${plain(path)}: ${json(after)}` })];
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
function FailureItem({ failure, note }) {
	const { message, file, line, evidence } = failure;
	return /* @__PURE__ */ a("li", { children: [
		/* @__PURE__ */ a(Message, { text: message }),
		/* @__PURE__ */ a("span", {
			class: "where",
			children: [
				note && `${note} · `,
				plain(file),
				":",
				line
			]
		}),
		evidence && /* @__PURE__ */ a("pre", { children: plain(evidence) })
	] });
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
function Filter({ cases }) {
	const standings = groupBy(cases, standingOf);
	return /* @__PURE__ */ a("div", {
		id: "filter",
		hidden: true,
		children: [
			/* @__PURE__ */ a("input", {
				type: "search",
				"aria-label": "Filter the cases",
				placeholder: "Filter by name, file or failure"
			}),
			/* @__PURE__ */ a("select", {
				"aria-label": "Standing",
				children: [/* @__PURE__ */ a("option", {
					value: "",
					children: [
						"all (",
						cases.length,
						")"
					]
				}), STANDINGS.filter((standing) => standings.has(standing)).map((standing) => /* @__PURE__ */ a("option", {
					value: standing,
					children: [
						standing,
						" (",
						standings.get(standing)?.length,
						")"
					]
				}))]
			}),
			/* @__PURE__ */ a("output", { class: "dim" })
		]
	});
}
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
			/* @__PURE__ */ a("b", { children: score(result) }),
			/* @__PURE__ */ a(Bar, { value: passK }),
			/* @__PURE__ */ a("span", { children: [
				"pass^",
				k,
				" ",
				interval(passK)
			] }),
			versus && /* @__PURE__ */ a($, { children: [
				/* @__PURE__ */ a("span", {
					class: "dim",
					children: [versus.base && "base ", baseScore(result)]
				}),
				/* @__PURE__ */ a(Bar, {
					value: versus.basePassK,
					isBase: true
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
	const { name, file, line, failures, heals, quarantine, planned, missing } = result;
	const failed = result.passed > 0 && result.failed > 0 ? firstFailed(sample.of(name)) : void 0;
	const unshown = planned - missing - sample.size(name);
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
		failures.length > 0 && /* @__PURE__ */ a("ul", {
			class: "failures",
			children: [failures.slice(0, FAILURES_SHOWN).map((failure) => /* @__PURE__ */ a(FailureItem, {
				failure,
				note: trialList(failure.trials)
			})), failures.length > FAILURES_SHOWN && /* @__PURE__ */ a("li", { children: [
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
		failed && /* @__PURE__ */ a(SideBySide, {
			failed,
			passes: sample.passesOf(name)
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
function firstFailed(records) {
	for (const record of records) if (record.outcome === "failed") return record;
}
// src/report/html/overview.tsx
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
			})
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
			children: [/* @__PURE__ */ a("h2", {
				id: "resilience",
				children: "Resilience"
			}), resilience.map((tool) => /* @__PURE__ */ a(Tool, {
				figures: tool,
				results
			}))]
		})]
	});
}
function Tool({ figures, results }) {
	const { tool, recoveryRate, passedVariants, totalVariants, modes } = figures;
	return /* @__PURE__ */ a($, { children: [/* @__PURE__ */ a("h3", { children: [
		/* @__PURE__ */ a("code", { children: plain(tool) }),
		" recovery rate ",
		percent(recoveryRate),
		" ",
		/* @__PURE__ */ a("span", {
			class: "dim",
			children: [
				"(",
				passedVariants,
				" of ",
				count(totalVariants, "variant"),
				")"
			]
		})
	] }), /* @__PURE__ */ a("ul", {
		class: "modes",
		children: modes.map(({ mode, rate }) => {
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
						children: interval(rate)
					})
				]
			});
		})
	})] });
}
// src/report/html/script.ts
function initPage() {
	const filter = document.querySelector("#filter");
	const search = filter.querySelector("input");
	const standing = filter.querySelector("select");
	const cases = [...document.querySelectorAll(".case")].map((element) => ({
		element,
		words: [element.dataset.file, ...[".name", ".failures"].map((part) => element.querySelector(part)?.textContent)].join(" ").toLowerCase()
	}));
	function applyFilter() {
		const wanted = search.value.toLowerCase().split(/\s+/);
		for (const { element, words } of cases) element.hidden = !(standing.value === "" || element.dataset.standing === standing.value) || !wanted.every((word) => words.includes(word));
		const shown = cases.filter(({ element }) => !element.hidden).length;
		filter.querySelector("output").value = shown < cases.length ? `${shown} of ${cases.length}` : "";
	}
	function prepare(details) {
		const waiting = details.querySelector(":scope > script");
		if (waiting) waiting.outerHTML = waiting.textContent ?? "";
		for (const command of details.querySelectorAll(":scope > div > .command:not(:has(button))")) {
			const button = command.appendChild(document.createElement("button"));
			button.textContent = "Copy";
			button.onclick = async () => {
				getSelection()?.selectAllChildren(command.firstChild);
				await navigator.clipboard.writeText(command.firstChild?.textContent ?? "");
				button.textContent = "Copied";
			};
		}
	}
	function showLinked(hash) {
		const linked = cases.find(({ element }) => `#${element.id}` === hash)?.element;
		if (!linked) return;
		linked.hidden = false;
		linked.open = true;
		linked.querySelector("summary")?.focus();
	}
	filter.hidden = false;
	filter.addEventListener("input", applyFilter);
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
  --accent: #0860ca; --good: #116329; --good-wash: #dafbe1; --bad: #b3202c; --bad-wash: #ffebe9; --warn: #7d4e00; --warn-wash: #fff8c5 }
@media (prefers-color-scheme: dark) { :root { --page: #0d1117; --card: #161b22; --ink: #e6edf3; --dim: #a2acb8; --line: #3d444d;
  --accent: #6cb6ff; --good: #56d364; --good-wash: #12261e; --bad: #ff8b84; --bad-wash: #2d1618; --warn: #e3b341; --warn-wash: #2b2311 } }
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
img, svg { max-width: 100% } img { width: 720px; border: 1px solid var(--line); border-radius: 6px }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px }
input, select, button { min-height: 32px; padding: 4px 10px; border: 1px solid var(--dim); border-radius: 6px; background: var(--card); color: inherit; font: inherit }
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

.modes { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 150px), 1fr)); gap: 6px; padding: 0; list-style: none }
.modes li { display: grid; align-content: start; padding: 6px 8px; border-radius: 6px; background: var(--warn-wash); font-size: 13px }
.modes a { font-size: 12px; font-weight: 600; line-height: 16px; padding: 4px 0 } .modes .is-passed { background: var(--good-wash) } .modes .is-failed { background: var(--bad-wash) }

#filter { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; margin-bottom: 10px } #filter input { flex: 1 1 240px; min-width: 0 }
summary { cursor: pointer } summary:hover { background: var(--page) }
.case { border-top: 1px solid var(--line) }
.case:not([open]) { content-visibility: auto; contain-intrinsic-size: auto 44px }
.case > summary { position: relative; display: flex; flex-wrap: wrap; align-items: start; gap: 4px 16px; padding: 9px 4px 9px 20px; list-style: none }
.case > summary::-webkit-details-marker { display: none }
.case > summary::before { content: ""; position: absolute; left: 5px; top: 15px; border: 5px solid transparent; border-left: 7px solid var(--dim); border-right: 0 }
.case[open] > summary::before { rotate: 90deg }
.case > div { padding: 0 4px 14px 20px }
summary .name { flex: 1 1 320px; font-weight: 600 } .why, .where { display: block; color: var(--dim); font-size: 13px; font-weight: normal }
.figures { flex: 0 1 460px; display: grid; grid-template-columns: minmax(7em, max-content) minmax(24px, 1fr) minmax(14em, max-content); white-space: nowrap; align-items: center; gap: 0 8px; font-size: 13px; line-height: 22px }
.bar { position: relative; height: 8px; border-radius: 4px; color: var(--accent);
  --span: color-mix(in srgb, currentColor 55%, var(--card));
  background: linear-gradient(90deg, var(--line) var(--from), var(--span) var(--from) var(--to), var(--line) var(--to)) }
.bar.base { color: var(--dim) }
.bar::after { content: ""; position: absolute; left: calc(var(--at) - 2px); top: -3px; width: 4px; height: 14px; border-radius: 2px; background: currentColor }

.trial { margin-top: 6px; border: 1px solid var(--line); border-radius: 6px } .trial > summary { padding: 6px 10px } .trial > div { padding: 0 10px 10px }
.trial:not([open]) { content-visibility: auto; contain-intrinsic-size: auto 34px }
.trial[open]:has(> script)::after { content: "In a report this large, a trial's detail needs scripts. It is also in trials.jsonl."; display: block; padding: 0 10px 10px }
.failures li + li { margin-top: 4px }
.command { display: flex; align-items: center; justify-content: space-between; gap: 8px } .command button { flex: none }
.diff > * { display: block; text-decoration: none } .diff ins { background: var(--good-wash); color: var(--good) } .diff del { background: var(--bad-wash); color: var(--bad) }
.events { margin: 0; padding: 0; list-style: none } .events p { margin: 0; white-space: pre-wrap } .events pre { margin: 0; padding: 0; background: none }
.events li { margin: 4px 0; padding: 4px 8px; border-left: 3px solid var(--line) }
.events .user { border-color: var(--accent) } .events .assistant { border-color: var(--dim) } .events .faulted { border-color: var(--bad) }
.parting { padding: 4px 8px; background: var(--warn-wash) } .parting::before { content: "They part here"; display: block; color: var(--warn); font-size: 12px; font-weight: 600 }
.tag { padding: 1px 7px; border: 1px solid var(--line); border-radius: 10px; font-size: 12px } .tag.fault { border-color: var(--bad); color: var(--bad) }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr)); gap: 0 16px; margin-bottom: 12px } .pair h4 { margin-top: 4px }
@media (max-width: 520px) { body { padding: 6px } h1 { font-size: 1.15em } .card { padding: 10px } .case > div { padding-left: 4px } .figures { font-size: 12px; column-gap: 6px } .case > summary { padding-right: 0 } }
`;
// src/report/html/page.tsx
const MAX_CASES = 5e3;
const EAGER_CHARACTERS = MEBIBYTE;
const SCRIPT = `(${initPage})()`;
const POLICY = [
	"default-src 'none'",
	"style-src 'unsafe-inline'",
	"img-src data:",
	`script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`
].join("; ");
function* renderPage(results, sample) {
	const shown = byStanding(results.cases).slice(0, MAX_CASES);
	const eager = { left: EAGER_CHARACTERS };
	const [top, bottom] = around(/* @__PURE__ */ a(Page, {
		results,
		shown
	}));
	yield `<!doctype html>\n${top}`;
	for (const result of shown) {
		const standing = standingOf(result);
		const [before, after] = around(/* @__PURE__ */ a("details", {
			class: "case",
			id: anchorOf(result),
			"data-standing": standing,
			"data-file": result.file,
			open: result === shown[0] && standing !== "passed",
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
		for (const record of sample.of(result.name)) yield trialMarkup(record, eager);
		yield `${after}\n`;
	}
	yield `${bottom}\n`;
}
function around(node) {
	const [before = "", after = ""] = V(node).split("<slot></slot>");
	return [before, after];
}
function trialMarkup(record, eager) {
	const body = V(/* @__PURE__ */ a(TrialBody, { record }));
	eager.left -= body.length;
	const content = eager.left >= 0 ? body : `<script type="text/plain">${body}<\/script>`;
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
		] }), /* @__PURE__ */ a("body", { children: [
			/* @__PURE__ */ a(Header, { results }),
			/* @__PURE__ */ a("main", { children: [/* @__PURE__ */ a(Overview, { results }), /* @__PURE__ */ a("section", {
				class: "card",
				"aria-labelledby": "cases",
				children: [
					/* @__PURE__ */ a("h2", {
						id: "cases",
						children: "Cases"
					}),
					/* @__PURE__ */ a(Filter, { cases: shown }),
					/* @__PURE__ */ a("slot", {}),
					more > 0 && /* @__PURE__ */ a("p", {
						class: "dim",
						children: [
							"Only in results.json: ",
							count(more, "more variant"),
							"."
						]
					})
				]
			})] }),
			/* @__PURE__ */ a("script", { dangerouslySetInnerHTML: { __html: SCRIPT } })
		] })]
	});
}
// src/report/junit.ts
var import_dist = /* @__PURE__ */ __toESM(require_dist(), 1);
const SUITE_SIZE = 1e3;
function* renderJunit(whole) {
	const { cases, createdAt, verdict, reasons } = whole;
	const standings = cases.map(standingOf);
	const blamesRun = verdict !== "passed" && !standings.includes(verdict);
	if (blamesRun) standings.push(verdict);
	const total = (wanted) => standings.filter((standing) => standing === wanted).length;
	yield "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
	yield `<testsuites name="passk" tests="${standings.length}" failures="${total("failed")}" errors="${total("inconclusive")}" skipped="${total("quarantined")}">\n`;
	for (const [file, all] of groupBy(cases, (result) => oneLine(result.file))) for (let start = 0; start < all.length; start += SUITE_SIZE) yield suiteMarkup(file, (suite) => {
		const results = all.slice(start, start + SUITE_SIZE);
		suite.timestamp(new Date(createdAt)).time(sum(results, ({ durationMs }) => durationMs) / 1e3);
		for (const result of results) describe(suite.testCase().className(file).file(file), result, whole);
	});
	if (blamesRun) yield suiteMarkup("passk", (suite) => {
		const run = suite.testCase().className("passk").name("the run");
		if (verdict === "failed") run.failure(oneLine(reasons[0] ?? ""));
		else run.error(oneLine(reasons[0] ?? ""), "inconclusive");
	});
	yield "</testsuites>\n";
}
function suiteMarkup(name, fill) {
	const report = import_dist.default.newBuilder();
	fill(report.testSuite().name(name));
	const xml = report.build();
	return xml.slice(xml.indexOf("  <testsuite "), xml.lastIndexOf("</testsuites>"));
}
function describe(testCase, result, whole) {
	testCase.name(oneLine(result.name)).time(result.durationMs / 1e3);
	const standing = standingOf(result);
	const summary = `${score(result)} passed; pass^${result.k} ${interval(result.passK)}`;
	if (standing === "failed") testCase.failure(oneLine(`${score(result)} passed: ${explain(result)}`)).stacktrace(details(result, whole));
	else if (standing === "inconclusive") testCase.error(oneLine(explain(result)), "inconclusive", details(result, whole));
	else if (standing === "quarantined") testCase.skipped();
	testCase.standardOutput(standing === "flaky" || standing === "quarantined" ? `${summary}\n${details(result, whole)}` : summary);
}
function details(result, results) {
	const { failures, goldenDiffs } = result;
	const lines = [
		...failures.flatMap(({ file, line, message, trials, evidence }) => [`${file}:${line}: ${message} (trials ${trials.join(", ")})`, ...evidence ? [evidence] : []]),
		...goldenDiffs.map(({ trials, diff }) => `golden diff (trials ${trials.join(", ")}):\n${diff}`),
		`again: ${rerunCommand(result, results)}`
	];
	return printable(lines.join("\n")).replaceAll("]]>", "]]⁠>");
}
// src/commands/write-reports.ts
async function writeReports(folder, results, sample) {
	const write = (name, pieces) => pipeline(pieces, createWriteStream(path.join(folder, name)));
	refuseForeign(folder, REPORTS);
	try {
		await write(FILES.results, jsonPieces(results));
		await write(FILES.summary, [renderComment(results)]);
		await write(FILES.junit, renderJunit(results));
		await write(FILES.report, renderPage(results, sample));
	} catch (error) {
		removeReports(folder);
		throw error;
	}
}
export { renderComment as a, message as c, text as d, footer as i, quote as l, loadBaseline as n, Analysis as o, TrialSample as r, fenced as s, writeReports as t, render as u };
