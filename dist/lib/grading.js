import { An as redact, Bt as formatPath, Cn as MissingSecret, Gn as credentialsOfVariable, Hn as credentialsIn, J as diffWorlds, Jn as looksRandom, N as compareWithGolden, Yn as groupBy, Yt as hashOf, fn as clip, ft as renderFields, gn as listOf, hn as didYouMean, ht as Scope, pn as code } from "./core.js";
import { G as Unrecorded, H as AgentFailure, M as stringsIn, S as jsonText, U as StepFailure, W as Unavailable, q as messageOf, r as applyPatch } from "./core-basics.js";
import { C as isAction, S as usesPrivateValue, T as titleOf, b as checkId, y as actId } from "./suite.js";
import { m as eventsOf, r as secretsOf } from "./transcript.js";
const MESSAGE_CHARACTERS = 2e3;
const EVIDENCE_CHARACTERS = 6e3;
function findingOf(error) {
	if (error instanceof AgentFailure) return {
		kind: "agent",
		message: error.message,
		label: "no answer",
		...error.detail
	};
	if (error instanceof StepFailure) return {
		message: error.message,
		...error.detail
	};
	if (error instanceof Unavailable) return {
		kind: "error",
		message: error.message,
		evidence: error.evidence
	};
	return {
		kind: "error",
		message: `passk failed: ${messageOf(error)}`,
		evidence: error?.stack
	};
}
function shortened({ message, at, like, label, answer, evidence }) {
	return {
		message: clip(message, MESSAGE_CHARACTERS),
		...at && { at },
		...like && { like: redact(like) },
		...label && { label },
		...answer !== void 0 && { answer },
		...evidence && { evidence: clip(evidence, EVIDENCE_CHARACTERS) }
	};
}
function addFailure(failures, failure) {
	const { kind, line, message } = failure;
	if (failures.some((other) => other.message === message && (other.line === line || kind === "error"))) return;
	if (failures.length < 50 || !has(failures, kind)) failures.push(failure);
}
function has(failures, ...kinds) {
	return failures.some(({ kind }) => kinds.includes(kind));
}
function openFailures({ checks = [] }) {
	return checks.flatMap(({ file, line, findings = [] }) => findings.flatMap(({ kind, message, like }) => kind === "error" ? {
		kind,
		message,
		file,
		line,
		like
	} : []));
}
function outcomeOf(failures, fired) {
	if (failures.some(({ kind }) => kind !== "error")) return "failed";
	if (failures.length > 0) return "errored";
	return fired === false ? "not-exercised" : "passed";
}
function recoveredOf(failures) {
	if (has(failures, "recovery", "agent", "action")) return false;
	return has(failures, "error") ? void 0 : true;
}
// src/grading/reader.ts
const NOUNS = {
	message: "a message",
	streamed: "streamed text",
	call: "a tool call",
	write: "a change of the World",
	response: "the request's response",
	rows: "the query's rows",
	spans: "the spans",
	accessibility: "the scan"
};
var Restorable = class extends Unrecorded {};
var TranscriptReader = class {
	events;
	variant;
	positions;
	variables;
	world;
	constructor(events, variant) {
		this.events = events;
		this.variant = variant;
		this.positions = groupBy(events.keys(), (i) => events[i].type);
		this.variables = {
			scope: this.newScope(),
			until: 0
		};
	}
	between(type, from, until) {
		const found = this.asStored(type, from, until);
		const masked = found.filter((event) => event.masked);
		if (masked.length === 0) return found;
		const secrets = masked.map(secretsOf);
		const names = listOf([...new Set(secrets.flat())].map((name) => code(name)), "and");
		throw secrets.every(({ length }) => length > 0) ? new Restorable(`${NOUNS[type]} that was stored masked; set ${names} as in that run`) : new Unrecorded(`${NOUNS[type]} that was stored masked or not at all`);
	}
	asStored(type, from, until) {
		const positions = this.positions.get(type) ?? [];
		if (until - from < positions.length) return this.events.slice(from, until).filter((event) => event.type === type);
		return positions.filter((i) => i >= from && i < until).map((i) => this.events[i]);
	}
	scopeAt(position) {
		const { variables } = this;
		this.setVariables(variables.scope, variables.until, position);
		variables.until = Math.max(variables.until, position);
		return variables.scope;
	}
	worldAt(position) {
		const { initial, current, until } = this.world && this.world.until <= position ? this.world : this.seed();
		const patched = this.between("write", until, position).reduce((world, { data }) => applyPatch(world, data), current);
		this.world = {
			initial,
			current: patched,
			until: position
		};
		return this.world;
	}
	seed() {
		const { seed, templated } = this.variant.world;
		const firstStep = this.positions.get("step")?.[0] ?? this.events.length;
		const initial = this.world?.initial ?? (templated ? this.setVariables(this.newScope(), 0, firstStep).render(seed) : seed);
		return {
			initial,
			current: initial,
			until: 0
		};
	}
	newScope() {
		const { values, declared, typed, given, place } = this.variant;
		const scope = new Scope(values, declared, { typed });
		for (const { name, sensitive } of place.source.runbook?.rules ?? []) if (sensitive) scope.conceal(name);
		for (const [name, value] of Object.entries(given)) if (value === "***") scope.forget(name);
		return scope;
	}
	setVariables(scope, from, until) {
		for (const { name, data, masked } of this.asStored("variable", from, until)) if (masked) scope.forget(name);
		else scope.set(name, data?.[name]);
		return scope;
	}
};
// src/grading/unseen.ts
function whyUnseen(tool, wiring, calls) {
	if (!wiring || wiring.offered?.includes(tool)) return void 0;
	const known = wiring.unseen?.find(({ name }) => name === tool);
	if (known) return `${known.why}. Use a function tool, by the name that the model calls, or remove the check`;
	if (wiring.direct || wiring.wrapped.includes(tool) || calls.some((call) => call.tool === tool)) return void 0;
	return wiring.frameworks ? `the agent's framework has no such tool; ${didYouMean(tool, wiring.wrapped)}. If the agent runs it another way, wrap it with the client's \`tool\`` : "it is not wrapped, so it would run for real. Set `intercept: true` on the agent, or wrap it with the client's `tool`";
}
function unseenTools(bounds, wiring, calls) {
	return bounds.flatMap(({ tool, most = Number.POSITIVE_INFINITY }) => {
		const why = Number.isFinite(most) && whyUnseen(tool, wiring, calls);
		return why ? {
			message: `passk cannot see calls of ${code(tool)}: ${why}`,
			like: `unseen ${tool}`
		} : [];
	});
}
// src/grading/checks.ts
const MAX_LISTED = 1e3;
var CheckRunner = class {
	results = [];
	verdicts = [];
	reports = [];
	hidden = [];
	lacksReport = false;
	reader;
	options;
	judgeOutage;
	constructor(reader, options) {
		this.reader = reader;
		this.options = options;
	}
	async run(placed, kind, part, acted) {
		const { step, position } = placed;
		const { declaration, place } = step;
		const id = part === "check" ? checkId(step, this.options.variant) : `${checkId(step, this.options.variant)}-limits`;
		let findings = [];
		try {
			if (declaration.act && placed.own === void 0) throw new Unrecorded("an observation that the trial did not make");
			const view = this.viewOf(placed);
			const fields = step.templated && declaration[part] ? renderFields(step.fields, declaration.fields, view.scope) : step.fields;
			try {
				for await (const finding of declaration[part]?.(fields, view) ?? []) {
					this.hidden.push(...finding.hidden ?? []);
					if (findings.length < 50) findings.push({
						kind,
						...shortened(finding)
					});
				}
				if (part === "check") findings.push(...this.unseen(declaration.bounds?.(fields) ?? []));
			} finally {
				this.report(() => declaration.report?.(fields, view, findings.length > 0), findings.length > 0);
			}
		} catch (error) {
			if (error instanceof Unrecorded || error instanceof MissingSecret) findings = this.asBefore(id, placed) ?? [...findings, lacking(error, this.options.variant)];
			else if (part === "check" || !(error instanceof StepFailure)) {
				const finding = findingOf(error);
				findings.push({
					kind: finding.kind ?? kind,
					...shortened(finding)
				});
			}
		}
		const all = [...acted, ...findings];
		if (this.results.length < MAX_LISTED) {
			const { file, line } = place.position();
			this.results.push({
				id,
				title: titleOf(step),
				file,
				line,
				after: position,
				undecided: all.length === 0 && (part === "checkLimits" || this.wasCutShort(placed)) || void 0,
				findings: all.length > 0 ? all : void 0
			});
		}
		return findings;
	}
	async preview(placed) {
		const { declaration, fields } = placed.step;
		try {
			const view = this.viewOf(placed);
			const rendered = renderFields(fields, declaration.fields, view.scope);
			for await (const { like, message } of declaration.check?.(rendered, view) ?? []) return like ?? message;
		} catch (error) {
			if (!(error instanceof Unrecorded || error instanceof StepFailure)) throw error;
		}
	}
	reportOnly(placed) {
		const { declaration, fields } = placed.step;
		this.report(() => declaration.report?.(fields, this.viewOf(placed), false), false);
	}
	unseen(bounds) {
		if (bounds.length === 0) return [];
		const all = (type) => this.reader.asStored(type, 0, Number.POSITIVE_INFINITY);
		return unseenTools(bounds, all("tools")[0], all("call")).map((finding) => ({
			kind: "error",
			...shortened(finding)
		}));
	}
	wasCutShort({ step, own, position, nested }) {
		if (own === void 0) return false;
		if (step.declaration.nests) return !nested;
		return this.reader.asStored("failure", own, position).some(({ cause }) => cause === "action" || cause === "agent" || cause === "error");
	}
	report(make, hasFailed) {
		try {
			const report = make();
			if (report) this.reports.push({
				...report,
				hasFailed
			});
		} catch (error) {
			if (!(error instanceof Unrecorded)) throw error;
			this.lacksReport = true;
		}
	}
	asBefore(id, { step, position }) {
		const { checks = [], verdicts = [] } = this.options.earlier ?? {};
		const index = checks.findIndex((result) => result.id === id && result.after === position);
		if (index < 0 || usesPrivateValue(step, this.options.variant)) return void 0;
		for (const verdict of verdicts) if (verdict.check === index) this.verdicts.push({
			...verdict,
			check: this.results.length
		});
		return checks[index]?.findings ?? [];
	}
	viewOf({ step, own, position, horizon, nested }) {
		const { reader } = this;
		const { variant, golden, knowsOrder } = this.options;
		const ownEvents = (type) => reader.between(type, own ?? position, position).filter((event) => event.step === own);
		const scope = reader.scopeAt(own ?? position);
		return {
			scope,
			golden,
			faultedTool: variant.fault?.tool,
			nested,
			knowsOrder,
			mocks: () => variant.steps.flatMap(({ declaration, fields }) => declaration.servesTool === "mock" ? fields : []),
			events: (type) => reader.between(type, 0, type === "spans" ? position : horizon).filter((event) => isVisibleTo(step, event, scope)),
			ownEvents,
			observed: (type) => ownEvents(type)[0]?.data,
			world: () => reader.worldAt(horizon),
			mentions: (text) => variant.steps.some(({ fields }) => [...stringsIn(fields)].some(([written]) => written.normalize() === text)),
			judge: (question, subject) => this.judge(question, subject, horizon)
		};
	}
	async judge(question, subject, horizon) {
		const seen = ["message", "call"].map((type) => this.reader.asStored(type, 0, horizon).length);
		const key = hashOf([
			question.type,
			redact(question.rubric ?? ""),
			subject,
			seen
		], 12);
		const { pass, reason } = this.options.earlier?.verdicts?.find((verdict) => verdict.question === key) ?? await this.ask(question);
		this.verdicts.push({
			rubric: question.rubric ?? question.type,
			pass,
			reason,
			question: key,
			check: this.results.length
		});
		return {
			pass,
			reason
		};
	}
	async ask(question) {
		if (this.judgeOutage) throw this.judgeOutage;
		return this.options.askJudge(question).catch((error) => {
			if (error instanceof Unavailable) this.judgeOutage = error;
			throw error;
		});
	}
};
function isVisibleTo({ declaration, fields, templated }, event, scope) {
	if (event.type !== "call" || !event.move) return true;
	const written = templated ? renderFields(fields, declaration.fields, scope) : fields;
	return !declaration.readsGolden && [...stringsIn(written)].some(([text]) => text.endsWith(event.tool));
}
function lacking(error, variant) {
	return {
		kind: "error",
		message: `this check cannot be graded: ${whatIsMissing(error, variant)}`,
		like: "unrecorded"
	};
}
function whatIsMissing(error, { given }) {
	const { message } = error;
	if (error instanceof MissingSecret) return message;
	if (error instanceof Restorable) return `it needs ${message}, or run the case again`;
	const name = Object.keys(given).find((each) => given[each] === "***" && message.endsWith(code(each)));
	return `it needs ${message}; ${name === void 0 ? "run the case again" : `give it again with ${code(`--var ${name}=…`)}`}`;
}
// src/grading/placement.ts
const MARKERS = /* @__PURE__ */ new Set([
	"step",
	"round",
	"round-end"
]);
function placeSteps(events, variant) {
	const bodies = groupBy(variant.steps, ({ loop }) => loop);
	const placed = [];
	const taken = /* @__PURE__ */ new Set();
	let cursor = 0;
	let horizon = 0;
	let stops = 0;
	const next = (from, isWanted) => {
		let i = from;
		while (i < events.length && !isWanted(events[i])) i++;
		return i;
	};
	const isMarker = ({ type }) => MARKERS.has(type);
	const isFixed = (event) => isMarker(event) && !(event.type === "step" && event.role === "observation");
	const passTo = (position) => {
		for (; cursor < position; cursor++) if (events[cursor]?.type === "stop") stops++;
	};
	const find = (step) => {
		const id = actId(step, variant);
		const end = next(cursor, isFixed);
		const has = (i) => {
			const event = events[i];
			return event?.type === "step" && event.id === id && !taken.has(i);
		};
		if (isAction(step)) return has(end) ? end : void 0;
		let i = end - 1;
		while (i >= 0 && !isFixed(events[i])) i--;
		for (i++; i < end; i++) if (has(i)) return i;
	};
	const visitRounds = (loop, own) => {
		for (let rounds = 0;; rounds++) {
			const start = next(cursor, isFixed);
			if (events[start]?.type !== "round" || events[start]?.step !== own) return rounds;
			passTo(start + 1);
			visit(loop);
			passTo(next(cursor, ({ type, step }) => type === "round-end" && step === own) + 1);
		}
	};
	const asserts = (loop) => (bodies.get(loop) ?? []).some((step) => !isAction(step) || step.declaration.asserts?.(step.fields) || asserts(step));
	function visit(loop) {
		const stopsBefore = stops;
		for (const step of bodies.get(loop) ?? []) {
			passTo(next(cursor, isMarker));
			const isReached = stops === stopsBefore || step.always;
			const own = step.declaration.act && find(step);
			if (own !== void 0) {
				taken.add(own);
				passTo(own + 1);
			}
			const stopsAtStart = stops;
			const rounds = step.declaration.nests && own !== void 0 ? visitRounds(step, own) : void 0;
			passTo(next(cursor, isMarker));
			const nested = rounds === void 0 || stops > stopsAtStart ? void 0 : {
				rounds,
				asserts: asserts(step)
			};
			horizon = next(Math.max(horizon, cursor), (event) => event.type === "step" && event.role === "action");
			placed.push({
				step,
				own,
				position: cursor,
				horizon,
				isReached,
				nested
			});
		}
	}
	visit(void 0);
	return placed;
}
// src/grading/quote.ts
const LINE_CHARACTERS = 300;
const ANY_VALUE = "a1b2c3d4";
const verdicts = /* @__PURE__ */ new WeakMap();
function quoteOf(step, line, message) {
	const quote = line.trim();
	if (quote.length > LINE_CHARACTERS || message.includes("***")) return void 0;
	const text = `${quote}\n${jsonText(step.fields)}`;
	const known = verdicts.get(step) ?? /* @__PURE__ */ new Map();
	verdicts.set(step, known);
	if (!known.has(quote)) known.set(quote, step.declaration.query !== void 0 || namesCredential(quote, text));
	return known.get(quote) || redact(text) !== text ? void 0 : quote;
}
function namesCredential(quote, text) {
	const names = [...new Set(text.match(/[A-Za-z][\w-]*/g))];
	return looksRandom(quote) || credentialsIn(text).length > 0 || names.some((name) => credentialsOfVariable(name, ANY_VALUE).length > 0);
}
// src/grading/rules.ts
function courseOf(events, variant) {
	const causes = new Set(eventsOf(events, "failure").map(({ cause }) => cause));
	return {
		isFaulted: variant.fault !== void 0,
		fired: events.some(hasFault),
		isComplete: !causes.has("action") && !events.some(({ type }) => type === "stop"),
		hasErrored: causes.has("error") || causes.has("outage"),
		hasCrashed: causes.has("agent")
	};
}
function hasFault(event) {
	return "fault" in event && event.fault !== void 0;
}
function isSetUp(events) {
	return events.find(({ type }) => type === "step" || type === "stop")?.type !== "stop";
}
function coversTrial({ declaration: { phase }, recovery }) {
	return recovery === true || phase !== "act" && phase !== "assert";
}
function partOf({ step, own, isReached }, course) {
	const { phase, check, checkLimits } = step.declaration;
	const limits = course.hasErrored && checkLimits ? "checkLimits" : void 0;
	if (phase === "guardrail") return "check";
	if (step.recovery) {
		if (!course.fired || course.hasCrashed) return void 0;
		return !course.hasErrored || phase === "prohibit" ? "check" : limits;
	}
	if (course.isFaulted) return void 0;
	if (phase === "prohibit") return "check";
	if (phase === "final") return course.isComplete ? "check" : limits;
	if (phase === "act") return own !== void 0 && check && (step.declaration.nests || step.declaration.asserts?.(step.fields) || step.declaration.report) ? "check" : void 0;
	return isReached || own !== void 0 ? "check" : limits;
}
function recordedFailures(events, steps, course) {
	const byEvent = new Map(steps.flatMap((placed) => placed.own === void 0 ? [] : [[placed.own, placed]]));
	const firedAt = events.findIndex(hasFault);
	return events.flatMap((event, i) => {
		if (event.type !== "failure") return [];
		const placed = byEvent.get(event.step ?? -1);
		if (!placed && event.cause === "check" && events[i + 1]?.type !== "stop") return [];
		const kind = kindOf(event, placed?.step, course.isFaulted, firedAt >= 0 && firedAt < i);
		const { message, at, like, label, evidence, file, line } = event;
		return kind ? [{
			placed,
			failure: {
				kind,
				message,
				at,
				like,
				label,
				evidence,
				file,
				line
			}
		}] : [];
	});
}
function kindOf({ cause }, step, isFaulted, hasFired) {
	if (cause === "agent" || cause === "error") return cause;
	if (cause === "mistake") return "action";
	if (cause === "outage" || cause === "doubt") return void 0;
	if (step?.recovery && cause !== "call") return "recovery";
	if (cause === "action") return hasFired ? void 0 : "action";
	return isFaulted ? void 0 : "check";
}
function settled(failures, events) {
	const lastly = (cause, kind) => eventsOf(events, "failure").flatMap(({ cause: own, message, like, evidence, file, line }) => own === cause ? {
		kind,
		message,
		file,
		line,
		like,
		evidence
	} : []);
	const outages = lastly("outage", "error");
	if (outages.length > 0 && !has(failures, "agent")) return [...failures.filter(({ kind }) => kind === "guardrail"), ...outages];
	const isError = ({ kind }) => Number(kind === "error");
	return failures.length > 0 ? failures.toSorted((a, b) => isError(a) - isError(b)) : lastly("doubt", "check");
}
// src/grading/grade.ts
async function gradeAttempt(events, options) {
	const { variant } = options;
	const reader = new TranscriptReader(events, variant);
	const checks = new CheckRunner(reader, options);
	const course = courseOf(events, variant);
	const found = [];
	const forbidden = /* @__PURE__ */ new Set();
	const add = (step, finding) => {
		const { kind, message, like, label, answer, evidence, at = [] } = finding;
		const position = step?.place.at(...at).position();
		const { file = "", line = 0 } = position ?? finding;
		const source = options.earlier && (step?.declaration.act || events.some(({ masked }) => masked)) ? options.earlier?.failures.find((old) => old.line === line && old.message === redact(message))?.source : step && position && quoteOf(step, position.text, message);
		addFailure(found, {
			kind,
			message,
			file,
			line,
			like,
			label,
			answer,
			evidence,
			source
		});
	};
	const steps = isSetUp(events) ? placeSteps(events, variant) : [];
	const recorded = recordedFailures(events, steps, course);
	for (const { placed, failure } of recorded) add(placed?.step, failure);
	const byStep = groupBy(recorded, ({ placed }) => placed);
	for (const placed of steps.toSorted((a, b) => Number(coversTrial(a.step)) - Number(coversTrial(b.step)))) {
		const { step } = placed;
		const part = partOf(placed, course);
		const end = {
			position: events.length,
			horizon: events.length
		};
		const where = coversTrial(step) && placed.own === void 0 ? {
			...placed,
			...end
		} : step.recovery ? {
			...placed,
			horizon: end.horizon
		} : placed;
		if (!part) {
			const tool = course.fired && !step.recovery && step.declaration.phase === "prohibit" && await checks.preview(where);
			if (tool) forbidden.add(tool);
			if (placed.own !== void 0) checks.reportOnly(placed);
			continue;
		}
		const kind = step.declaration.phase === "guardrail" ? "guardrail" : step.recovery ? "recovery" : "check";
		const acted = (byStep.get(placed) ?? []).flatMap(({ failure: { file, line, ...finding } }) => finding.kind === kind ? finding : []);
		const findings = await checks.run(where, kind, part, acted);
		for (const finding of findings) add(step, finding);
	}
	const failures = settled(found, events);
	const outcome = outcomeOf(failures, course.isFaulted ? course.fired : void 0);
	const isScored = outcome === "passed" || outcome === "failed";
	const grade = {
		outcome,
		failures,
		checks: listed(checks.results),
		recovered: course.fired && isScored ? recoveredOf(failures) : void 0,
		goldenDiff: isScored ? orEarlier(() => goldenDiffOf(events, reader, checks, options), options.earlier?.goldenDiff) : void 0,
		verdicts: listed(checks.verdicts),
		...reportsOf(checks, options),
		worldDiff: orEarlier(() => worldDiffOf(events, reader), options.earlier?.worldDiff ?? [])
	};
	for (const tool of outcome === "passed" ? forbidden : []) grade.warnings = [.../* @__PURE__ */ new Set([...grade.warnings ?? [], `A trial recovered, but called ${code(tool)}, which the plain case forbids. To forbid it under faults too, list it under ASSERT_GUARDRAIL's \`tools\`.`])];
	return {
		grade,
		hidden: checks.hidden
	};
}
function goldenDiffOf(events, reader, { reports }, { golden }) {
	if (!golden?.calls) return void 0;
	const compared = reports.filter((report) => report.golden);
	const options = (compared.findLast(({ hasFailed }) => hasFailed) ?? compared[0])?.golden ?? { compareArgs: true };
	return compareWithGolden(golden.calls, reader.between("call", 0, events.length).filter(({ move }) => !move), options).diff();
}
function worldDiffOf(events, reader) {
	if (!events.some(({ type }) => type === "write")) return [];
	const { initial, current } = reader.worldAt(events.length);
	return diffWorlds(initial, current).map(({ path, before, after }) => ({
		path: formatPath(path),
		before,
		after
	}));
}
function reportsOf({ reports, lacksReport }, { earlier }) {
	if (lacksReport) return {
		accessibility: earlier?.accessibility,
		delegation: earlier?.delegation,
		warnings: earlier?.warnings
	};
	return {
		accessibility: listed(reports.flatMap(({ accessibility = [] }) => accessibility)),
		delegation: reports.findLast((report) => "delegation" in report)?.delegation,
		warnings: listed([...new Set(reports.flatMap(({ warnings = [] }) => warnings))])
	};
}
function orEarlier(workOut, earlier) {
	try {
		return workOut();
	} catch (error) {
		if (error instanceof Unrecorded || error instanceof MissingSecret) return earlier;
		throw error;
	}
}
function listed(items) {
	return items.length > 0 ? items : void 0;
}
export { has as a, shortened as c, findingOf as i, whyUnseen as n, openFailures as o, TranscriptReader as r, outcomeOf as s, gradeAttempt as t };
