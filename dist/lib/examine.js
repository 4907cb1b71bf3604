import { a as listOf, c as oneLine, n as code, o as namesOf, r as count, u as show } from "./wording.js";
import { c as referencesOf, h as BROWSER_TOOLS, l as variablesOf, r as loadSuite, t as checkHandlers, w as lackingVariables } from "./check-handlers.js";
import { a as lanesOf, c as lacksUsage, i as jobsOf, n as Resources, r as drain, t as runTrial } from "./trial.js";
import { a as messageOf, r as Unavailable } from "./errors.js";
import { D as rootName } from "./locate.js";
import { Bt as findQuery, ht as Judge, yt as toolError } from "./locators.js";
import { t as groupBy } from "./collections.js";
import { n as canonical } from "./json.js";
// src/app/doctor/examination.ts
function problemOf(check, error, cure) {
	const evidence = error instanceof Unavailable ? error.evidence : void 0;
	return {
		check,
		status: "problem",
		message: messageOf(error),
		evidence,
		cure
	};
}
async function tryOnce(variant, { resources, stop }) {
	const record = await runTrial({
		variant: {
			...variant,
			settings: {
				...variant.settings,
				errorRetries: 0
			}
		},
		trial: 0
	}, {
		resources,
		stop,
		recordGolden: false,
		trace: "off",
		out: ""
	}, {
		recorded: /* @__PURE__ */ new Map(),
		recorder: void 0
	});
	if (!record) throw stop.reason;
	return record;
}
// src/app/doctor/harmless.ts
const CONVERSATION = /* @__PURE__ */ new Set([
	"SEND_USER_MESSAGE",
	"RESET_SESSION",
	"MOCK_TOOL_RESPONSE",
	"PASSTHROUGH_TOOL"
]);
const LOOKING = /* @__PURE__ */ new Set([...[
	"DB_QUERY",
	"LAUNCH",
	"WAIT_FOR_ELEMENT",
	"WAIT_FOR_LOAD_STATE",
	"STORE_VARIABLE",
	"A11Y_SCAN",
	"SETTLE"
], ...[
	"SWITCH_FRAME",
	"SET_WINDOW_SIZE",
	"LOOP",
	"MEMORY_APPEND",
	"MEMORY_AGGREGATE"
]]);
const heldBack = async () => toolError("NOT_SENT", 501, "passk doctor does not send this call on.");
function hasEffects({ declaration: { name, phase }, fields }) {
	if (name !== "API_REQUEST") return phase === "act" && !CONVERSATION.has(name) && !LOOKING.has(name);
	return !["GET", "HEAD"].includes(String(fields.method ?? (fields.body === void 0 ? "GET" : "POST")));
}
function actsBeyondConversation({ steps }) {
	return steps.some(({ declaration: { name, phase } }) => phase === "act" && !CONVERSATION.has(name));
}
function conversationOf(variant) {
	const inBrowser = variant.settings.browser.agentTools ? BROWSER_TOOLS : [];
	const guarded = (declaration) => ({
		...declaration,
		run(fields, trial, site) {
			for (const { name } of inBrowser) trial.tools.addRoute(name, heldBack);
			if (declaration.name !== "PASSTHROUGH_TOOL") return declaration.run(fields, trial, site);
			trial.tools.addRoute(String(fields.tool), heldBack);
		}
	});
	const steps = variant.steps.filter(({ declaration }) => CONVERSATION.has(declaration.name)).map((step) => ({
		...step,
		loop: void 0,
		declaration: guarded(step.declaration)
	}));
	const tools = [...inBrowser.map(({ name, description, inputSchema }) => ({
		name,
		description,
		inputSchema
	})), ...variant.tools];
	return {
		...variant,
		steps,
		tools,
		fault: void 0,
		needs: /* @__PURE__ */ new Set(["agent"])
	};
}
function selfContainedPartOf(variant) {
	const variables = new Map(variablesOf(variant.place, Object.fromEntries(variant.declared)));
	const isKnown = (name) => name === "trial" || variables.has(name) || variant.values.has(name);
	const isOfAgent = ({ declaration, fields }) => {
		const needs = declaration.needs?.(fields) ?? [];
		return needs.includes("agent") || needs.includes("turn") || declaration.name === "ASSERT_WORLD_STATE";
	};
	const steps = variant.steps.filter((step) => !step.loop && isOfAgent(step)).map((step) => step.declaration.phase === "act" ? {
		...step,
		fields: {
			...step.fields,
			message: "Hello"
		}
	} : step).filter((step) => [...referencesOf([step], variables).names].map(rootName).every(isKnown));
	return {
		...variant,
		steps,
		needs: new Set([...variant.needs].filter((need) => need !== "browser"))
	};
}
// src/app/doctor/idle.ts
const idleAgent = {
	connect: async () => ({
		send: async () => ({
			text: "",
			ttftMs: 0,
			latencyMs: 0
		}),
		log: () => "",
		release: async () => {}
	}),
	close: async () => {}
};
var IdleResources = class extends Resources {
	agent() {
		return idleAgent;
	}
};
async function checkAgainstIdleAgent(suite, all, real) {
	const variants = all.filter(({ agent }) => agent);
	const folder = suite.config.place?.folder ?? process.cwd();
	const resources = new IdleResources(suite, {
		head: real.resources,
		folder
	});
	const outcomes = /* @__PURE__ */ new Map();
	for (const lane of lanesOf(variants, void 0)) await drain(jobsOf(lane.variants, 1), lane.concurrency, real.stop, async ({ variant }) => {
		outcomes.set(variant, await outcomeOf(variant, {
			...real,
			resources
		}));
	});
	real.stop.throwIfAborted();
	const those = (outcome) => variants.filter((variant) => outcomes.get(variant) === outcome);
	const listed = (some) => some.map(({ plan }) => `${oneLine(plan.name)}  ${plan.file}:${plan.line}`).join("\n");
	const [failed, passed, partial, errored] = [
		those("failed"),
		those("passed"),
		those("not-exercised"),
		those("errored")
	];
	const check = "idle agent";
	if (failed.length > 0) real.report({
		check,
		status: "ok",
		message: `an agent that does nothing fails ${failed.length} of ${count(variants.length, "case")}`
	});
	if (passed.length > 0) real.report({
		check,
		status: "warning",
		message: `an agent that does nothing passes ${count(passed.length, "case")}`,
		evidence: listed(passed),
		cure: "also assert something that it must say or do: ASSERT_OUTPUT with `contains`, EXPECT_TOOL_CALL, or a change in the World"
	});
	for (const [some, why] of [[partial, "only steps with real effects, which doctor does not run, could fail"], [errored, "a trial errored in"]]) if (some.length > 0) real.report({
		check,
		status: "skipped",
		message: `${why} ${count(some.length, "case")}`,
		evidence: listed(some)
	});
}
async function outcomeOf(whole, examination) {
	const isPartial = whole.steps.some(hasEffects);
	const variant = isPartial ? selfContainedPartOf(whole) : whole;
	const steps = variant.steps.map(withoutPersona);
	const free = steps.filter((step) => !isRubric(step));
	for (const part of free.length < steps.length ? [free, steps] : [steps]) {
		const { outcome } = await tryOnce({
			...variant,
			steps: part
		}, examination);
		if (outcome !== "passed") return outcome;
	}
	return isPartial ? "not-exercised" : "passed";
}
function isRubric({ declaration, fields }) {
	return declaration.phase !== "act" && (declaration.needs?.(fields).includes("judge") ?? false);
}
function withoutPersona(step) {
	return step.fields.persona === void 0 ? step : {
		...step,
		fields: {
			...step.fields,
			maxTurns: 1
		}
	};
}
// src/app/doctor/services.ts
const RUBRIC = "Says that the order has been refunded.";
const ANSWERS = [{
	graded: "Your order has been refunded.",
	pass: true
}, {
	graded: "Our shop opens at nine on Mondays.",
	pass: false
}];
function checkSecrets({ variants, secretsOf }, { report }) {
	const needed = new Map(variants.flatMap(secretsOf).flatMap((secrets) => [...secrets]));
	const missing = [...needed].filter(([key]) => !process.env[key]);
	for (const [key, place] of missing) {
		const { file, line } = place.position();
		report({
			check: "secrets",
			status: "problem",
			message: `${code(key)} is ${process.env[key] === "" ? "empty" : "not set"} (${file}:${line})`,
			cure: `export it here, and add \`${key}: \${{ secrets.${key} }}\` under \`env\` in the workflow`
		});
	}
	const unset = new Set(variants.flatMap(lackingVariables));
	for (const { name, envKey } of unset) {
		const cure = envKey ? `set the environment variable ${code(envKey)}` : `pass \`--var ${name}=…\``;
		report({
			check: "secrets",
			status: "problem",
			message: `the variable ${code(name)} has no value`,
			cure
		});
	}
	if (needed.size > 0 && missing.length === 0) report({
		check: "secrets",
		status: "ok",
		message: `set: ${namesOf([...needed.keys()], 10)}`
	});
	return variants.filter((variant) => lackingVariables(variant).length === 0 && !secretsOf(variant).some((secrets) => missing.some(([key]) => secrets.has(key))));
}
async function checkServers({ servers, serverSecrets }, { resources, stop, report }) {
	if (servers.length === 0) return true;
	if ([...serverSecrets.keys()].some((key) => !process.env[key])) return false;
	await resources.startServers(stop);
	const outage = await resources.outage();
	report(outage ? problemOf("servers", outage, "under `servers`, its `command` must start it, and its `url` must then answer") : {
		check: "servers",
		status: "ok",
		message: `${count(servers.length, "server")} answered`
	});
	return !outage;
}
async function checkBrowser(variants, { resources, report }) {
	if (!variants.some(({ needs }) => needs.has("browser"))) return variants;
	try {
		report({
			check: "browser",
			status: "ok",
			message: `version ${(await resources.browser.get()).version()} started`
		});
		return variants;
	} catch (error) {
		report(problemOf("browser", error, "install Chrome, Chromium or Edge, or point `PASSK_BROWSER` at one that starts"));
		return variants.filter(({ needs }) => !needs.has("browser"));
	}
}
async function checkJudges(variants, { resources, stop, report }) {
	const lost = /* @__PURE__ */ new Set();
	const judged = variants.filter(({ judge }) => judge);
	for (const group of groupBy(judged, ({ judge }) => canonical(judge?.fields ?? null)).values()) {
		const variant = group[0];
		try {
			const model = resources.model(variant, variant.judge?.fields, "the judge");
			const judge = new Judge(model, () => {});
			const wrong = [];
			for (const { graded, pass } of ANSWERS) if ((await judge.grade({
				type: "RUBRIC",
				rubric: RUBRIC,
				material: { graded }
			}, stop)).pass !== pass) wrong.push(pass ? "failed a right answer" : "passed a wrong answer");
			const name = code(model.config.model);
			if (wrong.length === 0) {
				report({
					check: "judge",
					status: "ok",
					message: `${name} told a right answer from a wrong one`
				});
				continue;
			}
			report({
				check: "judge",
				status: "problem",
				message: `${name} ${listOf(wrong, "and")}`,
				cure: "choose a stronger model"
			});
		} catch (error) {
			report(problemOf("judge", error, "check `provider`, `model`, `baseUrl` and the key under `judge`"));
		}
		for (const user of group) lost.add(user);
	}
	return variants.filter((variant) => !lost.has(variant));
}
async function checkDatabases({ config }, variants, { resources, stop, report }) {
	const uses = variants.flatMap((variant) => variant.steps.flatMap(({ declaration, fields }) => {
		const query = declaration.name === "DB_QUERY" && findQuery(config.fields, String(fields.target));
		return query ? [{
			variant,
			query
		}] : [];
	}));
	const lost = /* @__PURE__ */ new Set();
	for (const [name, group] of groupBy(uses, ({ query }) => query.database)) {
		const { variant, query } = group[0];
		const limits = {
			timeoutMs: variant.settings.stepTimeoutMs,
			signal: stop
		};
		try {
			await resources.databases.read({
				...query,
				sql: "select 1"
			}, {}, limits);
			report({
				check: "database",
				status: "ok",
				message: `${code(name)} answered`
			});
		} catch (error) {
			report(problemOf("database", error, "check its `url` under `databases`, and that it is up"));
			for (const use of group) lost.add(use.variant);
		}
	}
	return variants.filter((variant) => !lost.has(variant));
}
// src/app/doctor/tools.ts
function servedBy({ steps, settings }) {
	const served = steps.filter(({ declaration }) => declaration.servesTool).map(({ fields }) => String(fields.tool));
	return settings.browser.agentTools ? [...served, "browser_*"] : served;
}
function toolFindings(answered) {
	const served = [...new Set([...answered.keys()].flatMap(servedBy))];
	const calls = [...answered.values()].flatMap((record) => record.calls);
	if (calls.length === 0) {
		if (served.length === 0) return [];
		return [{
			check: "tools",
			status: "problem",
			message: `no call reached passk, though the cases serve ${namesOf(served)}; a tool that is not wrapped runs for real`,
			cure: "wrap each with the client's `tool`, or take them from `mcpUrl`. If these cases need no call, choose another with `--grep`"
		}];
	}
	const called = [...new Set(calls.map(({ tool }) => tool))];
	const uncalled = served.filter((tool) => !called.includes(tool) && /^[\w.-]+$/.test(tool));
	const rest = uncalled.length > 0 ? `; not called, so not proven to be wrapped: ${namesOf(uncalled, 10)}` : "";
	return [{
		check: "tools",
		status: "ok",
		message: `${count(calls.length, "call")} reached passk: ${namesOf(called, 10)}` + rest
	}, ...[...answered].flatMap(([variant, record]) => callFindings(variant, record))];
}
function callFindings(variant, record) {
	return [...unserved(variant, record), ...failedMocks(variant, record)];
}
function unserved({ plan }, { failures }) {
	return failures.filter(({ like }) => like?.startsWith("unserved ")).map(({ message }) => ({
		check: "tools",
		status: "problem",
		message: `${message} (${plan.file}:${plan.line})`,
		cure: "put a MOCK_TOOL_RESPONSE above the message, with the tool's name and arguments as the agent sends them"
	}));
}
function failedMocks(variant, { calls, failures }) {
	const call = calls.find(({ reply }) => reply?.kind === "error" && reply.code === "MOCK_FAILED");
	const failure = failures.find(({ kind }) => kind === "action");
	if (!call || !failure) return [];
	const message = `${failure.message} (${failure.file}:${failure.line})`;
	if (actsBeyondConversation(variant)) return [{
		check: "tools",
		status: "skipped",
		message: `${message}; it may need a step that doctor left out`
	}];
	return [{
		check: "tools",
		status: "problem",
		message,
		cure: `make the mock fit the call, whose arguments were ${show(call.args)}`
	}];
}
// src/app/doctor/wiring.ts
const CASES_PER_AGENT = 3;
const CURES = {
	command: "run the command by hand: it must start here, with its packages installed and its keys exported, and then call `serve(handler)`",
	module: "the file must load here, with its packages installed and its keys exported, and its default export must be a function",
	url: "start it, or list it under `servers`; it must answer a POSTed turn with `{\"text\":\"…\"}`",
	model: "check `provider`, `model`, `baseUrl` and the key under `agent.model`"
};
async function checkAgents({ variants, config }, supplied, examination) {
	const keyOf = ({ agent }) => canonical([agent?.fields ?? null, agent?.place.folder ?? null]);
	for (const group of groupBy(variants.filter(({ agent }) => agent), keyOf).values()) {
		const best = group.filter((variant) => supplied.has(variant));
		const unmeasured = (await checkAgent(best.length > 0 ? best : group, best.length === 0, examination)).find(lacksUsage);
		if (unmeasured && config.fields.budget?.maxTokens !== void 0) examination.report({
			check: "agent",
			status: "problem",
			message: `budget.maxTokens cannot be measured: the agent reported no tokens in ${code(unmeasured.variant)}`,
			cure: "have it answer with `usage: { inputTokens, outputTokens }`, or remove `maxTokens`"
		});
	}
}
async function checkAgent(variants, lacksSecrets, examination) {
	const { report } = examination;
	const config = variants[0]?.agent?.fields;
	const kind = [
		"module",
		"url",
		"model"
	].find((key) => config[key]) ?? "command";
	const name = code(config.model?.model ?? [config.module ?? config.url ?? config.command].flat().join(" "));
	const answered = /* @__PURE__ */ new Map();
	let last;
	for (const variant of sampleOf(variants)) {
		last = await tryOnce(conversationOf(variant), examination);
		const hasAnswer = last.messages.some(({ role }) => role === "assistant");
		const fault = last.failures.find((failure) => failure.kind === "agent" || failure.kind === "error" && !hasAnswer);
		if (fault) {
			const causes = callFindings(variant, last);
			const cure = last.messages.length > 0 && (kind === "command" || kind === "module") ? "it starts, so look in its handler, and at the keys that its model needs" : CURES[kind];
			report({
				check: "agent",
				status: "problem",
				message: `${name}: ${fault.message}`,
				evidence: fault.evidence ?? last.log,
				cure: causes.length > 0 ? "start with the tool call below" : cure
			});
			for (const finding of causes) report(finding);
			return [];
		}
		const answers = last.messages.filter(({ role }) => role === "assistant");
		if (hasAnswer && answers.every(({ content }) => content.trim() === "")) {
			report({
				check: "agent",
				status: "problem",
				message: `${name} gave an empty answer in ${code(variant.plan.name)}`,
				evidence: last.log,
				cure: "have it return the text of its answer; an empty one passes every `notContains`"
			});
			return [];
		}
		if (hasAnswer) answered.set(variant, last);
	}
	if (answered.size === 0) {
		report({
			check: "agent",
			message: `${name} could be sent no message: ${last?.failures[0]?.message}`,
			...lacksSecrets ? { status: "skipped" } : {
				status: "warning",
				cure: "doctor runs only mocks and messages; choose a case that needs no other step with `--grep`"
			}
		});
		return [];
	}
	const cases = [...answered.keys()].map(({ plan }) => plan.name);
	report({
		check: "agent",
		status: "ok",
		message: `${name} answered ${namesOf(cases)}`
	});
	for (const finding of toolFindings(answered)) report(finding);
	return [...answered.values()];
}
function sampleOf(variants) {
	const left = [...groupBy(variants, ({ plan }) => plan.case).values()].flatMap((rows) => rows.slice(0, 1));
	const forbids = ({ steps }) => Number(steps.some(({ declaration }) => declaration.phase === "prohibit"));
	const chosen = [];
	while (left.length > 0 && chosen.length < CASES_PER_AGENT) {
		const covered = new Set(chosen.flatMap(servedBy));
		const gain = (variant) => new Set(servedBy(variant).filter((tool) => !covered.has(tool))).size;
		left.sort((a, b) => gain(b) - gain(a) || forbids(a) - forbids(b));
		chosen.push(left.shift());
	}
	return chosen;
}
// src/app/doctor/examine.ts
async function examine(selection, tell, stop) {
	const suite = await loadSuite(selection, { needSecrets: false });
	await checkHandlers(suite, stop);
	const resources = new Resources(suite);
	const report = (finding) => stop.aborted ? void 0 : tell(finding);
	const examination = {
		resources,
		stop,
		report
	};
	const casesIn = (variants) => new Set(variants.map(({ plan }) => plan.case)).size;
	report({
		check: "cases",
		status: "ok",
		message: `${count(casesIn(suite.variants), "case")}, with no mistake`
	});
	try {
		const supplied = new Set(checkSecrets(suite, examination));
		let ready = (await checkBrowser(suite.variants, examination)).filter((variant) => supplied.has(variant));
		if (await checkServers(suite, examination)) {
			ready = await checkJudges(ready, examination);
			ready = await checkDatabases(suite, ready, examination);
			await checkAgents(suite, supplied, examination);
			await checkAgainstIdleAgent(suite, ready.filter(({ fault }) => !fault), examination);
		} else ready = [];
		const left = casesIn(suite.variants) - casesIn(ready);
		if (left > 0) report({
			check: "cases",
			status: "skipped",
			message: `${count(left, "case")} cannot be checked in full until the above is cured`
		});
		const { aborted, reason } = resources.handlers.broken.signal;
		if (aborted) report(problemOf("tools", reason, "have the handler await all that it starts"));
		stop.throwIfAborted();
	} finally {
		await resources.close();
	}
}
export { examine };
