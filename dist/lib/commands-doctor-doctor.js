import { Ct as rootName, Yn as groupBy, _n as namesOf, gn as listOf, mn as count, pn as code, xn as show, yn as oneLine } from "./core.js";
import { d as lanesOf, f as lacksUsage, l as drain, o as runTrial, s as Resources, u as jobsOf } from "./runner.js";
import { C as isAction, E as writes, O as apisOf, a as referencesOf, n as loadSuite, o as variablesOf, s as lackingVariables, w as needsOf } from "./suite.js";
import { s as checkHandlers } from "./commands.js";
import { W as Unavailable, g as canonical, q as messageOf } from "./core-basics.js";
import { An as hostOf, Cn as findQuery, Zt as HOW_TO_TIE, an as Judge, gn as toolError } from "./drivers.js";
import { d as transcriptOf, m as eventsOf } from "./transcript.js";
import { d as BROWSER_TOOLS } from "./steps.js";
import { n as whyUnseen } from "./grading.js";
// src/commands/doctor/context.ts
function reportError(report, topic, error, fix) {
	const evidence = error instanceof Unavailable ? error.evidence : void 0;
	report(topic, "problem", messageOf(error), {
		fix,
		evidence
	});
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
		trace: "off",
		out: "",
		locators: /* @__PURE__ */ new Map()
	});
	if (!record) throw stop.reason;
	return record;
}
// src/commands/doctor/safe-variants.ts
const refuseCall = async () => toolError("NOT_SENT", 501, "passk doctor does not send this call on.");
function actsBeyondConversation({ steps }) {
	return steps.some((step) => isAction(step) && !step.declaration.converses);
}
function conversationOf(variant) {
	const inBrowser = variant.settings.browser.agentTools ? BROWSER_TOOLS : [];
	const guarded = (declaration) => ({
		...declaration,
		act(fields, trial, site) {
			for (const { name } of inBrowser) trial.tools.addRoute(name, refuseCall);
			if (declaration.servesTool !== "real") return declaration.act?.(fields, trial, site);
			trial.tools.addRoute(String(fields.tool), refuseCall);
		}
	});
	const steps = variant.steps.filter(({ declaration }) => declaration.converses).map((step) => ({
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
	const isOfAgent = (step) => needsOf(step).some((need) => need === "agent" || need === "turn" || need === "world");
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
// src/commands/doctor/wiring.ts
const LISTED = 30;
function checkWiring(records, variants, report) {
	const reported = records.flatMap((record) => eventsOf(transcriptOf(record), "tools"));
	if (reported.length === 0) return void 0;
	const all = (key) => [...new Set(reported.flatMap((each) => each[key] ?? []))];
	const wiring = {
		...reported[0],
		wrapped: all("wrapped"),
		offered: all("offered"),
		direct: reported.some(({ direct }) => direct)
	};
	const { wrapped, frameworks, unseen = [] } = wiring;
	const source = frameworks ? ` of ${listOf(frameworks, "and")}` : "";
	if (wrapped.length > 0) report("tools", "ok", `passk sees ${count(wrapped.length, "tool")}${source}: ${namesOf(wrapped, LISTED)}`);
	if (reported.some(({ untied }) => untied)) report("tools", "warning", "the server's calls do not say which trial they belong to, so parallel trials will error", { fix: HOW_TO_TIE });
	const calls = records.flatMap((record) => record.calls);
	const bounds = variants.flatMap(({ steps }) => steps.flatMap(({ declaration, fields }) => declaration.bounds?.(fields) ?? []));
	for (const tool of /* @__PURE__ */ new Set([...bounds.map(({ tool }) => tool), ...unseen.map(({ name }) => name)])) {
		const fix = /^[\w.-]+$/.test(tool) && whyUnseen(tool, wiring, calls);
		const isLimited = bounds.some((bound) => bound.tool === tool && Number.isFinite(bound.most));
		if (fix) report("tools", isLimited ? "problem" : "warning", `passk cannot see ${code(tool)}${isLimited ? ", which a case forbids or limits" : ""}`, { fix });
	}
	const mocked = all("withContext").filter((tool) => variants.some((variant) => isMocked(tool, variant)));
	if (mocked.length > 0) report("tools", "warning", `a mock skips what its tool would change in the context object: ${namesOf(mocked, LISTED)}`, { fix: "if the agent relies on such a change, use PASSTHROUGH_TOOL with no `url`, which runs the tool's own function" });
	return wiring;
}
function isMocked(tool, { steps }) {
	const servers = (name) => steps.flatMap(({ declaration, fields }) => fields.tool === name && declaration.servesTool || []);
	return (servers(tool).length > 0 ? servers(tool) : servers("*")).includes("mock");
}
// src/commands/doctor/tools.ts
const WRAP_TOOLS = "set `intercept: true` on the agent, wrap each with the client's `tool`, or take them from `mcpUrl`. If these cases need no call, choose another with `--grep`";
const ADD_MOCK = "put a MOCK_TOOL_RESPONSE above the message, with the tool's name and arguments as the agent sends them";
function servedBy({ steps, settings }) {
	const served = steps.filter(({ declaration }) => declaration.servesTool).map(({ fields }) => String(fields.tool));
	return settings.browser.agentTools ? [...served, "browser_*"] : served;
}
function checkTools(answered, variants, report) {
	const wiring = checkWiring([...answered.values()], variants, report);
	const served = [...new Set([...answered.keys()].flatMap(servedBy))];
	const all = [...answered.values()].flatMap((record) => record.calls);
	const calls = all.filter(({ move }) => move !== "output");
	const outputs = [...new Set(all.filter(({ move }) => move === "output").map(({ tool }) => tool))];
	if (outputs.length > 0) report("tools", "warning", `taken for a structured output, and let through: ${namesOf(outputs, 10)}`, { fix: "if it is a real tool, wrap it and give it a mock, or it runs for real" });
	if (calls.length === 0) {
		const message = `no call reached passk, though the cases serve ${namesOf(served)}; a tool that is not wrapped runs for real`;
		if (served.length > 0 && !wiring?.wrapped.length) report("tools", "problem", message, { fix: WRAP_TOOLS });
		return;
	}
	const called = [...new Set(calls.map(({ tool }) => tool))];
	const uncalled = served.filter((tool) => !called.includes(tool) && !wiring?.wrapped.includes(tool) && /^[\w.-]+$/.test(tool));
	const rest = uncalled.length > 0 ? `; not called, so not proven to be wrapped: ${namesOf(uncalled, 10)}` : "";
	report("tools", "ok", `${count(calls.length, "call")} reached passk: ${namesOf(called, 10)}${rest}`);
	for (const [variant, record] of answered) for (const problem of callProblems(variant, record)) report(...problem);
}
function callProblems(variant, { calls, failures }) {
	const { file, line } = variant.plan;
	const unserved = failures.filter(({ like }) => like?.startsWith("unserved ")).map(({ message }) => [
		"tools",
		"problem",
		`${message} (${file}:${line})`,
		{ fix: ADD_MOCK }
	]);
	const call = calls.find(({ reply }) => reply?.kind === "error" && reply.code === "MOCK_FAILED");
	const failure = failures.find(({ kind }) => kind === "action");
	if (!call || !failure) return unserved;
	const message = `${failure.message} (${failure.file}:${failure.line})`;
	if (actsBeyondConversation(variant)) return [...unserved, [
		"tools",
		"skipped",
		`${message}; it may need a step that doctor left out`
	]];
	const fix = `make the mock fit the call, whose arguments were ${show(call.args)}`;
	return [...unserved, [
		"tools",
		"problem",
		message,
		{ fix }
	]];
}
// src/commands/doctor/agents.ts
const CASES_PER_AGENT = 3;
const FIXES = {
	command: "run the command by hand: it must start here, with its packages installed and its keys exported, and then call `serve(handler)`",
	module: "the file must load here, with its packages installed and its keys exported, and its default export must be a function",
	url: "start it, or list it under `servers`; it must answer a POSTed turn with `{\"text\":\"…\"}`, or be described by `protocol`, or by `body` and `reply`",
	page: "open the page, and check `url`, `input`, `send` and `reply` under `agent.page`",
	model: "check `provider`, `model`, `baseUrl` and the key under `agent.model`"
};
async function checkAgents({ variants, config }, withSecrets, context) {
	const keyOf = ({ agent }) => canonical([agent?.fields ?? null, agent?.place.folder ?? null]);
	const withAgent = variants.filter(({ agent }) => agent);
	for (const group of groupBy(withAgent, keyOf).values()) {
		const best = group.filter((variant) => withSecrets.has(variant));
		const unmeasured = (await checkAgent(best.length > 0 ? best : group, best.length === 0, context)).find(lacksUsage);
		if (!unmeasured || config.fields.budget?.maxTokens === void 0) continue;
		const message = `budget.maxTokens cannot be measured: the agent reported no tokens in ${code(unmeasured.variant)}`;
		context.report("agent", "problem", message, { fix: "have it answer with `usage: { inputTokens, outputTokens }`, or remove `maxTokens`" });
	}
}
async function checkAgent(variants, lacksSecrets, context) {
	const { report } = context;
	const config = variants[0]?.agent?.fields;
	const kind = [
		"module",
		"url",
		"page",
		"model"
	].find((key) => config[key]) ?? "command";
	const name = code(config.model?.model ?? [config.module ?? config.url ?? config.page?.url ?? config.command].flat().join(" "));
	const answered = /* @__PURE__ */ new Map();
	let last;
	for (const variant of sampleOf(variants)) {
		last = await tryOnce(conversationOf(variant), context);
		const answers = last.messages.filter(({ role }) => role === "assistant");
		const hasAnswer = answers.length > 0;
		const failed = last.failures.find((failure) => failure.kind === "agent" || failure.kind === "error" && !hasAnswer);
		if (failed && kind === "page" && actsBeyondConversation(variant)) {
			report("agent", "skipped", `${name}: ${failed.message}; it may need a step that doctor left out, such as signing in`);
			return [];
		}
		if (failed) {
			const causes = callProblems(variant, last);
			const fix = last.messages.length > 0 && (kind === "command" || kind === "module") ? "it starts, so look in its handler, and at the keys that its model needs" : FIXES[kind];
			report("agent", "problem", `${name}: ${failed.message}`, {
				evidence: failed.evidence ?? last.log,
				fix: causes.length > 0 ? "start with the tool call below" : fix
			});
			for (const cause of causes) report(...cause);
			return [];
		}
		if (hasAnswer && answers.every(({ content }) => content.trim() === "")) {
			report("agent", "problem", `${name} gave an empty answer in ${code(variant.plan.name)}`, {
				evidence: last.log,
				fix: "have it return the text of its answer; an empty one passes every `notContains`"
			});
			return [];
		}
		if (hasAnswer) answered.set(variant, last);
	}
	if (answered.size === 0) {
		const message = `${name} could be sent no message: ${last?.failures[0]?.message}`;
		const fix = "doctor runs only mocks and messages; choose a case that needs no other step with `--grep`";
		if (lacksSecrets) report("agent", "skipped", message);
		else report("agent", "warning", message, { fix });
		return [];
	}
	const cases = [...answered.keys()].map(({ plan }) => plan.name);
	report("agent", "ok", `${name} answered ${namesOf(cases)}`);
	checkModelCalls(answered, report);
	checkTools(answered, variants, report);
	return [...answered.values()];
}
function checkModelCalls(answered, report) {
	const apis = [...answered.keys()].slice(0, 1).flatMap(apisOf);
	if (apis.length === 0) return;
	const hosts = namesOf([...new Set(apis.map(hostOf))]);
	const calls = [...answered.values()].flatMap((record) => eventsOf(transcriptOf(record), "model"));
	if (calls.length > 0) report("model", "ok", `${count(calls.length, "call")} went through passk to ${hosts}`);
	else report("model", "problem", `no call reached passk, though modelApi would forward to ${hosts}`, { fix: `have the agent read its model's address from ${namesOf(apis.flatMap(({ variables }) => variables.slice(0, 1)))}, or name its own variable as \`env\`` });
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
// src/commands/doctor/idle.ts
const ASSERT_MORE = "also assert something that it must say or do: ASSERT_OUTPUT with `contains`, EXPECT_TOOL_CALL, or a change in the World";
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
	const variants = all.flatMap(({ agent, ...variant }) => agent ? {
		...variant,
		agent: {
			...agent,
			fields: { command: "idle" }
		},
		backends: []
	} : []);
	const folder = suite.config.place?.folder ?? process.cwd();
	const resources = new IdleResources(suite, {
		head: real.resources,
		folder
	});
	const outcomes = /* @__PURE__ */ new Map();
	for (const lane of lanesOf(variants, void 0)) await drain(jobsOf(lane.variants, () => 1), lane.concurrency, real.stop, async ({ variant }) => {
		outcomes.set(variant, await outcomeOf(variant, {
			...real,
			resources
		}));
	});
	real.stop.throwIfAborted();
	const withOutcome = (outcome) => variants.filter((variant) => outcomes.get(variant) === outcome);
	const failed = withOutcome("failed").length;
	if (failed > 0) real.report("idle agent", "ok", `an agent that does nothing fails ${failed} of ${count(variants.length, "case")}`);
	const list = (outcome, status, message, fix) => {
		const lines = withOutcome(outcome).map(({ plan }) => `${oneLine(plan.name)}  ${plan.file}:${plan.line}`);
		const details = {
			evidence: lines.join("\n"),
			fix
		};
		if (lines.length > 0) real.report("idle agent", status, `${message} ${count(lines.length, "case")}`, details);
	};
	list("passed", "warning", "an agent that does nothing passes", ASSERT_MORE);
	list("not-exercised", "skipped", "only steps with real effects, which doctor does not run, could fail");
	list("errored", "skipped", "a trial errored in");
}
async function outcomeOf(whole, context) {
	const isPartial = whole.steps.some(writes);
	const variant = isPartial ? selfContainedPartOf(whole) : whole;
	const steps = variant.steps.map(withoutPersona);
	const free = steps.filter((step) => !isRubric(step));
	for (const part of free.length < steps.length ? [free, steps] : [steps]) {
		const { outcome } = await tryOnce({
			...variant,
			steps: part
		}, context);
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
// src/commands/doctor/services.ts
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
		const state = process.env[key] === "" ? "empty" : "not set";
		const fix = `export it here, and add \`${key}: \${{ secrets.${key} }}\` under \`env\` in the workflow`;
		report("secrets", "problem", `${code(key)} is ${state} (${file}:${line})`, { fix });
	}
	for (const { name, envKey } of new Set(variants.flatMap(lackingVariables))) {
		const fix = envKey ? `set the environment variable ${code(envKey)}` : `pass \`--var ${name}=…\``;
		report("secrets", "problem", `the variable ${code(name)} has no value`, { fix });
	}
	if (needed.size > 0 && missing.length === 0) report("secrets", "ok", `set: ${namesOf([...needed.keys()], 10)}`);
	return variants.filter((variant) => lackingVariables(variant).length === 0 && !secretsOf(variant).some((secrets) => missing.some(([key]) => secrets.has(key))));
}
async function checkServers(suite, { resources, stop, report }) {
	if (suite.servers.length === 0) return true;
	if ([...suite.serverSecrets.keys()].some((key) => !process.env[key])) return false;
	await resources.startServers(stop);
	const fix = "under `servers`, its `command` must start it, and its `url` must then answer";
	const outage = await resources.outage();
	if (outage) reportError(report, "servers", outage, fix);
	else report("servers", "ok", `${count(suite.servers.length, "server")} answered`);
	return !outage;
}
async function checkBrowser(variants, context) {
	if (!variants.some(({ needs }) => needs.has("browser"))) return variants;
	try {
		context.report("browser", "ok", `version ${(await context.resources.browser.get()).version()} started`);
		return variants;
	} catch (error) {
		reportError(context.report, "browser", error, "install Chrome, Chromium or Edge, or point `PASSK_BROWSER` at one that starts");
		return variants.filter(({ needs }) => !needs.has("browser"));
	}
}
async function checkJudges(variants, context) {
	const blocked = /* @__PURE__ */ new Set();
	const judged = variants.filter(({ judge }) => judge);
	for (const group of groupBy(judged, ({ judge }) => canonical(judge?.fields ?? null)).values()) if (!await checkJudge(group[0], context)) for (const variant of group) blocked.add(variant);
	return variants.filter((variant) => !blocked.has(variant));
}
async function checkJudge(variant, { resources, stop, report }) {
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
		if (wrong.length === 0) report("judge", "ok", `${name} told a right answer from a wrong one`);
		else report("judge", "problem", `${name} ${listOf(wrong, "and")}`, { fix: "choose a stronger model" });
		return wrong.length === 0;
	} catch (error) {
		reportError(report, "judge", error, "check `provider`, `model`, `baseUrl` and the key under `judge`");
		return false;
	}
}
async function checkDatabases({ config }, variants, { resources, stop, report }) {
	const uses = variants.flatMap((variant) => variant.steps.flatMap(({ declaration, fields }) => {
		const query = declaration.query && findQuery(config.fields, declaration.query(fields));
		return query ? [{
			variant,
			query
		}] : [];
	}));
	const blocked = /* @__PURE__ */ new Set();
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
			report("database", "ok", `${code(name)} answered`);
		} catch (error) {
			reportError(report, "database", error, "check its `url` under `databases`, and that it is up");
			for (const use of group) blocked.add(use.variant);
		}
	}
	return variants.filter((variant) => !blocked.has(variant));
}
// src/commands/doctor/doctor.ts
async function runDoctor(selection, print, stop) {
	const suite = await loadSuite(selection, { needSecrets: false });
	await checkHandlers(suite, stop);
	const resources = new Resources(suite);
	const report = (...result) => stop.aborted ? void 0 : print(...result);
	const context = {
		resources,
		stop,
		report
	};
	const casesIn = (variants) => new Set(variants.map(({ plan }) => plan.case)).size;
	report("cases", "ok", `${count(casesIn(suite.variants), "case")}, with no mistake`);
	try {
		const withSecrets = new Set(checkSecrets(suite, context));
		let ready = (await checkBrowser(suite.variants, context)).filter((variant) => withSecrets.has(variant));
		if (await checkServers(suite, context)) {
			ready = await checkJudges(ready, context);
			ready = await checkDatabases(suite, ready, context);
			await checkAgents(suite, withSecrets, context);
			await checkAgainstIdleAgent(suite, ready.filter(({ fault }) => !fault), context);
		} else ready = [];
		const left = casesIn(suite.variants) - casesIn(ready);
		if (left > 0) report("cases", "skipped", `${count(left, "case")} cannot be checked in full until the above is fixed`);
		const { aborted, reason } = resources.handlers.broken.signal;
		if (aborted) reportError(report, "tools", reason, "have the handler await all that it starts");
		stop.throwIfAborted();
	} finally {
		await resources.close();
	}
}
export { runDoctor };
