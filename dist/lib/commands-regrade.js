const { existsSync } = globalThis.process.getBuiltinModule("node:fs");
import { M as maskOfDisclosures, Vn as throughEscapes, Xt as InvalidInput, _n as namesOf, bt as isTemplated, ft as renderFields, mn as count, zn as withOwnSecrets } from "./core.js";
import { G as Unrecorded, U as StepFailure, d as isInside, f as realPath, q as messageOf, u as displayPath } from "./core-basics.js";
import { an as Judge } from "./drivers.js";
import { d as transcriptOf, f as trialRecord, i as unmaskedEvent, n as maskedAttempt, p as addUsage } from "./transcript.js";
import { a as has, o as openFailures, r as TranscriptReader, s as outcomeOf, t as gradeAttempt } from "./grading.js";
import { r as recordsOf, t as openRun } from "./results-stored-read.js";
import { s as Resources } from "./runner.js";
import { n as loadSuite } from "./suite.js";
import { c as RunOutput, f as loadBaseline, r as planOf } from "./commands.js";
import { n as planAgainst, t as copyTrace } from "./commands-report.js";
// src/grading/limits.ts
function underLimits(grade, stored, variant) {
	const { file, line } = variant.plan;
	const loosened = loosenedLimit(stored, variant);
	const open = loosened ?? untestedLimit(stored, variant);
	const broken = loosened ? [] : brokenLimits(stored, variant);
	if (!open && broken.length === 0) return grade;
	const failures = [...grade.failures.filter(({ kind }) => !loosened || kind === "guardrail"), ...broken.map((failure) => ({
		kind: "agent",
		...failure,
		file,
		line
	}))];
	if (open) failures.push({
		kind: "error",
		message: `${open}; run the case again`,
		like: "limit",
		file,
		line
	});
	const outcome = outcomeOf(failures, void 0);
	const recovered = stored.calls.some(({ fault }) => fault) && has(failures, "recovery", "agent", "action") ? false : void 0;
	return {
		...grade,
		outcome,
		failures,
		recovered
	};
}
function brokenLimits({ calls, conditions }, { settings }) {
	const { toolCallLimit, timeoutMs } = settings;
	const broken = [];
	if (calls.length > toolCallLimit && toolCallLimit !== conditions?.toolCallLimit) broken.push({ message: `the agent made more than ${count(toolCallLimit, "tool call")} (toolCallLimit)` });
	if (conditions && conditions.usedMs > timeoutMs) broken.push({
		message: `the trial took ${conditions.usedMs} ms, over timeoutMs (${timeoutMs})`,
		like: "timeoutMs"
	});
	return broken;
}
function loosenedLimit(stored, variant) {
	const { calls, conditions } = stored;
	if (!conditions || brokenLimits(stored, variant).length > 0) return void 0;
	const { toolCallLimit, timeoutMs, usedMs } = conditions;
	if (calls.length > toolCallLimit && variant.settings.toolCallLimit > toolCallLimit) return `the trial was cut off by a lower toolCallLimit (${toolCallLimit})`;
	return usedMs >= timeoutMs && variant.settings.timeoutMs > timeoutMs ? `the trial was cut off by a lower timeoutMs (${timeoutMs})` : void 0;
}
function untestedLimit({ conditions, durationMs }, { settings, steps }) {
	const { timeoutMs, stepTimeoutMs } = settings;
	if (!conditions) return durationMs > timeoutMs ? "the record does not say how much of timeoutMs the trial used" : void 0;
	return steps.some(({ declaration: { act, converses, servesTool } }) => act && (!converses || servesTool === "real")) && stepTimeoutMs < Math.min(conditions.stepTimeoutMs, durationMs) ? `the trial ran under a higher stepTimeoutMs (${conditions.stepTimeoutMs})` : void 0;
}
// src/grading/regrade.ts
function regradeTrial(stored, options) {
	return withOwnSecrets(async () => {
		const graded = [];
		for (const earlier of attemptsOf(stored)) {
			const events = transcriptOf(earlier).map(unmaskedEvent);
			const { startedAt, durationMs, conditions, heals, log } = earlier;
			const knowsOrder = conditions?.gathered ?? false;
			const { grade, hidden } = await gradeAttempt(events, {
				...options,
				earlier,
				knowsOrder
			});
			const limited = underLimits(grade, earlier, options.variant);
			if (!(openFailures(grade).length === 0 && !events.some(({ masked }) => masked))) hidden.push(...hiddenIn(events, options.variant));
			graded.push({
				events,
				hidden,
				summary: {
					...limited,
					startedAt,
					durationMs,
					conditions,
					heals,
					log
				}
			});
		}
		const record = recordOf(stored, graded);
		return {
			...record,
			...decidingPart(attemptsOf(record), options.variant)
		};
	});
}
function attemptsOf(record) {
	const { variant, trial, attempts, earlier = [], usage, judgeUsage, trace, screenshot, side, round, batchEnd, replayed, ...last } = record;
	return [...earlier, last];
}
function recordOf(stored, attempts) {
	const hidden = attempts.flatMap((each) => each.hidden);
	const masks = hidden.length > 0 ? [throughEscapes(maskOfDisclosures(hidden))] : [];
	const { variant, trial, usage, judgeUsage, side, round, batchEnd, replayed } = stored;
	const { trace, screenshot } = masks.length > 0 ? {} : stored;
	return trialRecord({
		variant,
		trial,
		usage,
		judgeUsage,
		trace,
		screenshot,
		side,
		round,
		batchEnd,
		replayed
	}, attempts.map(({ events, summary }) => maskedAttempt(events, summary, masks)));
}
function hiddenIn(events, variant) {
	const said = events.flatMap((event) => event.type === "streamed" || event.type === "message" && event.role === "assistant" ? event.content : []);
	return variant.steps.flatMap(({ declaration, fields }) => {
		if (!declaration.hides) return [];
		const scope = new TranscriptReader(events, variant).scopeAt(events.length);
		try {
			return declaration.hides(renderFields(fields, declaration.fields, scope), said);
		} catch (error) {
			if (!(error instanceof Unrecorded || error instanceof StepFailure)) throw error;
			return declaration.hides({ detect: isTemplated(fields.detect) ? ["PII"] : fields.detect ?? [] }, said);
		}
	});
}
function decidingPart(attempts, { settings }) {
	const earlier = attempts.slice(0, -1).slice(0, settings.errorRetries + 1);
	const failed = earlier.find(({ outcome }) => outcome === "failed");
	if (failed) return {
		outcome: "failed",
		failures: failed.failures,
		recovered: failed.recovered
	};
	const lastAllowed = earlier[settings.errorRetries];
	if (lastAllowed) return {
		outcome: "errored",
		failures: lastAllowed.failures,
		recovered: void 0
	};
	const doubts = earlier.flatMap((attempt) => [...openFailures(attempt), ...attempt.failures.filter(({ like }) => like === "limit")]);
	return doubts.length > 0 && attempts.at(-1)?.outcome === "passed" ? {
		outcome: "errored",
		failures: doubts,
		recovered: void 0
	} : {};
}
function ungraded(stored, variant, message) {
	const { file, line } = variant.plan;
	const attempts = attemptsOf(stored).map((attempt) => {
		const { messages, streamed, calls, events: references, ...summary } = attempt;
		const events = transcriptOf(attempt);
		const checks = summary.checks?.map((check) => check.findings ? check : {
			...check,
			undecided: true
		});
		return {
			events,
			summary: {
				...summary,
				checks
			},
			hidden: hiddenIn(events, variant)
		};
	});
	const failures = [{
		kind: "error",
		message,
		file,
		line
	}];
	return {
		...recordOf(stored, attempts),
		outcome: "errored",
		failures,
		recovered: void 0,
		goldenDiff: void 0
	};
}
// src/commands/regrade.ts
const CONCURRENCY = 8;
const NOT_RUN = "the stored run has no trials of this variant; run it";
const CHANGED = "the variant's actions have changed since its trials ran: a step that acts, a handler or a file that it imports, the World, the context, the tools, the fault or a variable that they use; run it again";
async function regrade(source, given, stop) {
	const stored = openRun([source]);
	refuseUnusable(stored, source, given.out);
	const settings = asBefore(given, stored.plan);
	const suite = await loadSuite(settings, { needSecrets: false });
	const baseline = await loadBaseline(stored.plan.checkout && !stored.plan.history ? void 0 : settings.baseline);
	const plan = planAgainst(regradedPlan(suite, settings, stored.plan), baseline, settings.gate);
	const output = await RunOutput.open(settings.out, plan);
	const variants = new Map(suite.variants.map((variant) => [variant.plan.name, variant]));
	const actions = new Map(stored.plan.variants.map(({ name, actions }) => [name, actions]));
	const resources = new Resources(suite);
	const records = recordsOf(stored);
	let hasChanged = false;
	const work = async () => {
		for await (const { record, folder } of records) {
			const variant = variants.get(record.variant);
			if (!variant) continue;
			const graded = actions.get(record.variant) === variant.plan.actions ? await gradeStored(record, variant, resources, stop) : ungraded(record, variant, CHANGED);
			if (stop.aborted) return;
			hasChanged ||= graded.outcome !== record.outcome;
			copyTrace(graded, folder, output.folder);
			output.add(graded);
		}
	};
	await Promise.all(Array.from({ length: settings.concurrency ?? CONCURRENCY }, work));
	for (const { name, planned } of plan.variants.filter((variant) => !actions.has(variant.name))) for (let trial = 0; trial < planned; trial++) output.add(ungraded(blankRecord(name, trial, plan.createdAt), variants.get(name), NOT_RUN));
	const { ending } = stored;
	return output.close({
		...ending,
		notes: [],
		stopped: stop.aborted ? messageOf(stop.reason) : ending.stopped,
		finished: ending.finished && !(plan.checkout && hasChanged)
	}, baseline);
}
function refuseUnusable({ plan, folders }, source, out) {
	if (plan.version === 1) {
		const message = `${source} has results of format version 1, which hold no transcripts to grade`;
		throw new InvalidInput([{
			message,
			fix: "run the cases again; `passk report` and `passk show` still open these"
		}]);
	}
	const target = realPath(out);
	const holder = realPath(source) === target ? target : folders.map(realPath).find((each) => isInside(each, target));
	if (holder === void 0) return;
	const message = `${displayPath(holder)} holds the trials to regrade, and would be ${holder === target ? "overwritten" : "changed"}`;
	throw new InvalidInput([{
		message,
		fix: "name a folder outside it with --out"
	}]);
}
function asBefore(given, { rerunFlags, paths = [] }) {
	const valuesOf = (flag) => rerunFlags.filter((_, i) => rerunFlags[i - 1] === flag);
	const [[repeatCount], [k]] = [valuesOf("--repeat-count").map(Number), valuesOf("--k").map(Number)];
	const variables = valuesOf("--var").map((pair) => pair.split(/=(.*)/s, 2));
	return {
		...given,
		paths: given.paths.length > 0 ? given.paths : paths.filter((each) => existsSync(each)),
		config: given.config ?? valuesOf("--config").find((file) => existsSync(file)),
		repeatCount,
		k: given.k ?? k,
		variables: {
			...Object.fromEntries(variables),
			...given.variables
		}
	};
}
function regradedPlan(suite, settings, stored) {
	const before = new Map(stored.variants.map((variant) => [variant.name, variant]));
	const leftOut = new Set(stored.unselected);
	const variants = suite.variants.flatMap((variant) => {
		const { planned = variant.plan.planned, actions } = before.get(variant.plan.name) ?? {};
		const runsOnce = planned === 1 && !variant.agent || void 0;
		const plan = {
			...variant.plan,
			planned,
			k: Math.min(variant.gateK ?? variant.plan.k, planned),
			actions,
			runsOnce
		};
		return leftOut.has(plan.name) ? [] : {
			...variant,
			plan
		};
	});
	const known = /* @__PURE__ */ new Set([...variants.map(({ plan }) => plan.name), ...suite.unselected]);
	const gone = stored.variants.flatMap(({ name }) => known.has(name) ? [] : name);
	const { createdAt, commit, checkout, notes, gate, isDefaultGate, followsUp, updatesHistory, history, doubt } = stored;
	const choice = {
		gate,
		isDefaultGate,
		followsUp,
		hasMinPassRate: suite.config.fields.minPassRate !== void 0 || void 0,
		updatesHistory,
		history,
		doubt
	};
	return {
		...planOf({
			...suite,
			variants,
			unselected: [.../* @__PURE__ */ new Set([...leftOut, ...suite.unselected])]
		}, settings, choice),
		createdAt,
		commit,
		checkout,
		notes: gone.length > 0 ? [...notes, `Not regraded, since the cases lack them: ${namesOf(gone)}.`] : notes
	};
}
async function gradeStored(stored, variant, resources, stop) {
	let judgeUsage = null;
	const onUsage = (usage) => {
		judgeUsage = addUsage(judgeUsage, usage);
	};
	const record = await regradeTrial(stored, {
		variant,
		golden: variant.golden,
		askJudge: async (question) => new Judge(resources.model(variant, variant.judge?.fields, "the judge"), onUsage).grade(question, stop)
	});
	return {
		...record,
		judgeUsage: addUsage(record.judgeUsage, judgeUsage) ?? void 0
	};
}
function blankRecord(variant, trial, startedAt) {
	return trialRecord({
		variant,
		trial
	}, [{
		outcome: "errored",
		startedAt,
		durationMs: 0,
		failures: [],
		messages: [],
		calls: [],
		events: [],
		worldDiff: []
	}]);
}
export { regrade };
