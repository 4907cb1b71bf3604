import { existsSync } from "node:fs";
import path from "node:path";
import { t as InvalidInput } from "./diagnostics.js";
import { o as messageOf } from "./errors.js";
import { r as realPath, t as displayPath } from "./files.js";
import { O as withOwnSecrets, j as throughEscapes, o as namesOf } from "./wording.js";
import { Mt as Judge } from "./discover.js";
import { S as maskOfDisclosures, t as loadSuite } from "./load.js";
import { n as unmaskedEvent, o as Resources, r as gradeAttempt, t as maskedAttempt } from "./masking.js";
import { _ as addUsage, h as trialRecord, m as transcriptOf } from "./folder.js";
import { n as recordsOf, t as openRun } from "./read.js";
import { n as loadBaseline } from "./write-reports.js";
import { t as copyTrace } from "./report2.js";
import { t as RunOutput } from "./output.js";
import { t as planOf } from "./plan2.js";
// src/grading/regrade.ts
function regradeTrial(stored, options) {
	return withOwnSecrets(async () => {
		const graded = [];
		for (const earlier of [...stored.earlier ?? [], stored]) {
			const events = transcriptOf(earlier).map(unmaskedEvent);
			const { grade, hidden } = await gradeAttempt(events, {
				...options,
				earlier
			});
			const { startedAt, durationMs, heals, log } = earlier;
			graded.push({
				events,
				hidden,
				summary: {
					...grade,
					startedAt,
					durationMs,
					heals,
					log
				}
			});
		}
		const hidden = graded.flatMap((each) => each.hidden);
		const masks = hidden.length > 0 ? [throughEscapes(maskOfDisclosures(hidden))] : [];
		const attempts = graded.map(({ events, summary }) => maskedAttempt(events, summary, masks));
		const { variant, trial, usage, judgeUsage, side, round } = stored;
		const { trace, screenshot } = masks.length > 0 ? {} : stored;
		return {
			...trialRecord({
				variant,
				trial,
				usage,
				judgeUsage,
				trace,
				screenshot,
				side,
				round
			}, attempts),
			...decidingPart(attempts)
		};
	});
}
function decidingPart(attempts) {
	const earlier = attempts.slice(0, -1);
	const failed = earlier.find(({ outcome }) => outcome === "failed");
	if (failed) return {
		outcome: "failed",
		failures: failed.failures,
		recovered: failed.recovered
	};
	const doubts = earlier.flatMap(({ failures }) => failures.filter(({ like }) => like === "unrecorded"));
	return doubts.length > 0 && attempts.at(-1)?.outcome === "passed" ? {
		outcome: "errored",
		failures: doubts,
		recovered: void 0
	} : {};
}
function ungraded(stored, { plan: { file, line } }, message) {
	const failures = [{
		kind: "error",
		message,
		file,
		line
	}];
	return {
		...stored,
		outcome: "errored",
		failures,
		recovered: void 0,
		goldenDiff: void 0
	};
}
// src/commands/regrade.ts
const CONCURRENCY = 8;
const NOT_RUN = "the stored run has no trials of this variant; run it";
const CHANGED = "the variant's actions have changed since its trials ran: a step that acts, a handler, the World, the context, the tools, the fault or a variable that they use; run it again";
async function regrade(source, given, gate, stop) {
	const stored = openRun([source]);
	refuseUnusable(stored, source, given.out);
	const settings = {
		...asBefore(given, stored.plan),
		gate: gate ?? stored.plan.gate
	};
	const suite = await loadSuite(settings, { needSecrets: false });
	const plan = regradedPlan(suite, settings, stored.plan);
	const baseline = await loadBaseline(plan.checkout ? void 0 : settings.baseline);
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
	if ([source, ...folders].map((folder) => realPath(path.resolve(folder))).includes(realPath(path.resolve(out)))) throw new InvalidInput([{
		message: `${displayPath(path.resolve(out))} holds the trials to regrade, and would be overwritten`,
		fix: "name another folder with --out"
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
		const plan = {
			...variant.plan,
			planned,
			k: Math.min(variant.plan.k, planned),
			actions
		};
		return leftOut.has(plan.name) ? [] : {
			...variant,
			plan
		};
	});
	const known = /* @__PURE__ */ new Set([...variants.map(({ plan }) => plan.name), ...suite.unselected]);
	const gone = stored.variants.flatMap(({ name }) => known.has(name) ? [] : name);
	const { createdAt, commit, checkout, notes } = stored;
	return {
		...planOf({
			...suite,
			variants,
			unselected: [.../* @__PURE__ */ new Set([...leftOut, ...suite.unselected])]
		}, settings),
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
