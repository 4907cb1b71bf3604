import { i as __toESM } from "./rolldown-runtime.js";
import { a as messageOf, i as errorCode, n as StepFailure, r as Unavailable, t as AgentFailure } from "./errors.js";
import { D as tooDeepAt, S as TOO_DEEP, b as unmarkIntegers, c as jsonText, f as markIntegers, h as readJson, m as parseJson, n as canonical, o as isNumeric, s as isObject, t as asText, x as valueAt, y as unicodeEscaped } from "./json.js";
import { S as registerSecret, _ as redact, c as oneLine, d as typeName, g as readSecret, h as maskOfValues, n as code, r as count, t as clip, u as show, v as redactCut, w as throughEscapes, y as redactJson } from "./wording.js";
import { t as groupBy } from "./collections.js";
import { r as resolveFrom } from "./files.js";
import { d as hashOf, r as TRACES } from "./folder.js";
import { o as tokensOf } from "./plan.js";
import { a as waitAtMost, i as untilAborted, o as withDeadline, r as sleep, t as Child } from "./child.js";
import { Bt as findQuery, Gt as renderFields, Ht as renderAddress, Q as systemPrompt, Rt as parseStatement, Ut as moduleCommand, V as absoluteUrl, Vt as engineOf, _t as Toolbox, bt as argumentsMismatch, et as DEFAULTS, gn as ModelConfig, hn as KEY_VARIABLES, ht as Judge, ln as formatPath, lt as diffWorlds, n as locatorFileOf, on as Scope, ot as Recovery, pn as AgentConfig, rt as ServerFields, st as checkRecovery, y as actOn, yt as toolError, zt as DEFAULT_MAX_ROWS } from "./locators.js";
import { n as addUsage } from "./tally.js";
import { n as TooLarge, r as readBody, t as MEBIBYTE } from "./body.js";
import { a as locate, b as parseTarget, c as answered, l as until } from "./locate.js";
import { C as requestLog, S as summarise, _ as TrajectoryComparison, b as Topology, g as fill, h as BROWSER_TOOLS, n as HandlerPool, v as goldenCalls, x as decodeRequest, y as maskedLike } from "./check-handlers.js";
import { n as readStorageState, t as NO_STORAGE } from "./storage.js";
import { t as Refused } from "./driver.js";
import { i as transportOf, n as Teardown, r as http, t as Server } from "./servers.js";
import { n as isTimeout, r as loadFailure, t as explain } from "./failures.js";
import { promisify } from "node:util";
import { once, setMaxListeners } from "node:events";
import { gunzip } from "node:zlib";
import { randomBytes, randomUUID } from "node:crypto";
import path from "node:path";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
// src/run/budget.ts
function lacksUsage({ usage, messages }) {
	return !usage && messages.some(({ role }) => role === "assistant");
}
var BudgetKeeper = class {
	outOfTime = new AbortController();
	outOfTokens = new AbortController();
	unmeasured;
	maxTokens;
	timer;
	tokens = 0;
	constructor({ maxTokens = Number.POSITIVE_INFINITY, maxDurationMs } = {}) {
		this.maxTokens = maxTokens;
		if (maxDurationMs === void 0) return;
		const late = /* @__PURE__ */ new Error(`the run used up its ${maxDurationMs} ms (budget.maxDurationMs)`);
		this.timer = setTimeout(() => this.outOfTime.abort(late), maxDurationMs);
	}
	add(record) {
		const { usage, judgeUsage } = record;
		if (Number.isFinite(this.maxTokens) && lacksUsage(record)) {
			this.unmeasured ??= `budget.maxTokens cannot be measured: the agent reported no \`usage: { inputTokens, outputTokens }\` in ${record.variant}`;
			this.outOfTokens.abort(new Error(this.unmeasured));
		}
		this.tokens += tokensOf(usage) + tokensOf(judgeUsage);
		if (this.tokens < this.maxTokens) return;
		this.outOfTokens.abort(/* @__PURE__ */ new Error(`the run used up its ${count(this.maxTokens, "token")} (budget.maxTokens)`));
	}
	close() {
		clearTimeout(this.timer);
	}
};
// src/base/permits.ts
var Permits = class {
	free;
	waiting = [];
	constructor(size) {
		this.free = size;
	}
	async take() {
		if (this.free > 0) this.free--;
		else await new Promise((resolve) => this.waiting.push(resolve));
	}
	giveBack() {
		const next = this.waiting.shift();
		if (next) next();
		else this.free++;
	}
};
// src/run/pool.ts
const AGENT_CONCURRENCY = 8;
function* jobsOf(variants, trials) {
	let open = variants;
	for (let trial = 0; open.length > 0; trial++) {
		for (const variant of open) yield {
			variant,
			trial
		};
		open = open.filter(({ plan }) => (trials ?? plan.planned) > trial + 1);
	}
}
function* paired(jobs, twins, round) {
	const places = new Map([...twins.keys()].map((name, i) => [name, i]));
	for (const job of jobs) {
		const { name } = job.variant.plan;
		const twin = twins.get(name);
		const pair = [round === "screen" ? job : {
			...job,
			extra: {
				side: "head",
				round
			}
		}];
		if (twin) pair.push({
			variant: twin,
			trial: job.trial,
			extra: {
				side: "base",
				round
			}
		});
		yield* (job.trial + (places.get(name) ?? 0)) % 2 === 0 ? pair : pair.reverse();
	}
}
function lanesOf(variants, concurrency) {
	if (concurrency) return [{
		variants,
		concurrency
	}];
	return [{
		variants: variants.filter(({ needs }) => !needs.has("browser")),
		concurrency: AGENT_CONCURRENCY
	}, {
		variants: variants.filter(({ needs }) => needs.has("browser")),
		concurrency: availableParallelism()
	}];
}
async function drain(jobs, concurrency, stop, work) {
	const [preparing, running] = [new Permits(concurrency), new Permits(concurrency)];
	const admit = async () => {
		await running.take();
		preparing.giveBack();
		return !stop.aborted;
	};
	const worker = async () => {
		await preparing.take();
		for (let next = jobs.next(); !next.done && !stop.aborted; next = jobs.next()) {
			let admitted;
			const admission = () => admitted ??= admit();
			try {
				if (concurrency > 1 && startsAhead(next.value) || await admission()) await work(next.value, admission);
			} finally {
				await admission();
				running.giveBack();
			}
			await preparing.take();
		}
		preparing.giveBack();
	};
	await Promise.all(Array.from({ length: 2 * concurrency }, worker));
}
function startsAhead({ variant: { agent, needs } }) {
	const { command, module, reuse, startAhead = true } = agent?.fields ?? {};
	return (command ?? module) !== void 0 && !reuse && startAhead && !needs.has("browser");
}
// src/agent/protocol.ts
const TURN_EVENTS = /* @__PURE__ */ new Set([
	"text",
	"done",
	"error"
]);
const MAX_REPLY_CHARACTERS = 8388608;
function parseEvent(text) {
	const event = parseJson(text);
	if (isObject(event)) return event;
	if (tooDeepAt(text) !== void 0) throw new AgentFailure(`the agent sent an event that ${TOO_DEEP}`);
	throw new AgentFailure(`the agent sent an event that is not a JSON object: ${code(text)}`, { like: "not JSON" });
}
var ReplyCollector = class {
	start = performance.now();
	streamed = "";
	ttftMs;
	misplaced;
	onText;
	constructor(onText) {
		this.onText = onText;
	}
	accept(event) {
		const elapsed = Math.round(performance.now() - this.start);
		if (event.type === "error") throw errorOf(event);
		if (event.type !== "text" && event.type !== "done") {
			if (event.text || event.delta || event.content) this.misplaced ??= event;
			return;
		}
		const text = event.text ?? (event.type === "done" ? this.streamed : void 0);
		if (typeof text !== "string") throw new AgentFailure(`the \`text\` of the agent's \`${event.type}\` event was ${show(text)}, not text`);
		if (event.type === "done") {
			if ((text || this.streamed).trim() === "") refuseMisplacedAnswer(event, this.misplaced);
			const usage = usageOf(event.usage);
			const { flushMs } = event;
			const flushed = typeof flushMs === "number" && flushMs >= 0;
			const latencyMs = Math.max(this.ttftMs ?? 0, elapsed - (flushed ? Math.round(flushMs) : 0));
			return {
				text: text || this.streamed,
				ttftMs: this.ttftMs ?? latencyMs,
				latencyMs,
				...flushed && { flushed },
				...usage && { usage }
			};
		}
		if (text.trim() !== "") this.ttftMs ??= elapsed;
		this.streamed += text;
		if (this.streamed.length > 8388608) throw replyTooLong();
		this.onText(text);
	}
};
function replyTooLong() {
	return new AgentFailure(`the agent's reply is over the limit of ${MAX_REPLY_CHARACTERS} characters`);
}
function refuseMisplacedAnswer(done, skipped) {
	if (done.error) throw new AgentFailure(`the agent gave no answer, and an \`error\`: ${show(done.error)}`);
	if (skipped) throw new AgentFailure(`the agent's only text was in an event of type ${show(skipped.type)}; send it in \`text\` or \`done\``);
	const key = [
		"content",
		"message",
		"output",
		"answer",
		"response",
		"reply",
		"result"
	].find((name) => done[name]);
	if (key) throw new AgentFailure(`the agent's \`done\` event has ${code(key)}; the answer belongs in \`text\``);
}
function errorOf({ source, message }) {
	const why = clip(typeof message === "string" ? message : "no message", 500);
	if (source === "isolation") return new Unavailable(`a tool call could not be tied to its trial: ${why}`);
	return source === "model" ? new Unavailable(`the agent's model was unavailable: ${why}`) : new AgentFailure(`the agent reported an error: ${why}`);
}
function usageOf(usage) {
	if (!isObject(usage)) return void 0;
	const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
	const inputTokens = usage.inputTokens ?? usage.input_tokens ?? usage.promptTokens ?? usage.prompt_tokens;
	const outputTokens = usage.outputTokens ?? usage.output_tokens ?? usage.completionTokens ?? usage.completion_tokens;
	return isCount(inputTokens) && isCount(outputTokens) ? {
		inputTokens,
		outputTokens
	} : void 0;
}
// src/agent/events.ts
const MARKER = "@@passk ";
var EventSplitter = class {
	onEvent;
	onLog;
	inEvent = false;
	pending = "";
	constructor(onEvent, onLog) {
		this.onEvent = onEvent;
		this.onLog = onLog;
	}
	push(chunk) {
		let rest = chunk;
		while (rest !== "") rest = this.inEvent ? this.readEvent(rest) : this.readLog(rest);
	}
	flush() {
		if (this.inEvent) this.push("\n");
		else this.onLog(this.pending);
		this.pending = "";
	}
	readLog(chunk) {
		const text = this.pending + chunk;
		const start = text.indexOf(MARKER);
		this.inEvent = start >= 0;
		const end = this.inEvent ? start : text.length - markerPrefixLength(text);
		this.onLog(text.slice(0, end));
		this.pending = this.inEvent ? "" : text.slice(end);
		return this.inEvent ? text.slice(start + 8) : "";
	}
	readEvent(chunk) {
		const end = chunk.indexOf("\n");
		const json = this.pending + (end < 0 ? chunk : chunk.slice(0, end));
		const tooLong = json.length > MAX_REPLY_CHARACTERS;
		this.inEvent = end < 0 && !tooLong;
		this.pending = this.inEvent ? json : "";
		if (tooLong) throw replyTooLong();
		if (this.inEvent) return "";
		this.onEvent(json);
		return chunk.slice(end + 1);
	}
};
function markerPrefixLength(text) {
	let length = 7;
	while (length > 0 && !text.endsWith("@@passk ".slice(0, length))) length--;
	return length;
}
// src/agent/process.ts
const EXIT_GRACE_MS = 1e3;
var AgentProcess = class {
	child;
	telemetry;
	mixesTrials = false;
	turnId;
	spokeOutOfTurn = false;
	waiter;
	ending;
	idle = false;
	lastReply;
	constructor(options, telemetry) {
		this.telemetry = telemetry;
		this.child = new Child(options);
		const splitter = new EventSplitter((json) => this.receive(parseEvent(json)), (text) => this.child.addToLog(text));
		const reading = (read) => {
			try {
				read();
			} catch (error) {
				this.waiter?.fail(error);
			}
		};
		this.child.process.stdout.on("data", (chunk) => reading(() => splitter.push(chunk)));
		this.child.ended.then((how) => {
			reading(() => splitter.flush());
			this.ending = how;
			this.waiter?.fail(this.crash());
		});
	}
	get reusable() {
		return this.idle && !this.spokeOutOfTurn && this.ending === void 0 && this.child.process.exitCode === null;
	}
	async ready(timeoutMs, signal) {
		const late = () => /* @__PURE__ */ new Error(`it did not print \`@@passk {"type":"ready"}\` within ${timeoutMs} ms (startTimeoutMs)`);
		let reported;
		const greeted = this.until((event) => {
			if (event.type === "error") {
				reported = String(event.message);
				throw new Error(reported);
			}
			return event.type === "ready" || void 0;
		}, signal);
		try {
			await withDeadline(greeted, timeoutMs, late);
		} catch (error) {
			const why = reported ?? (this.ending ? `it ${this.ending}` : messageOf(error));
			await this.stop();
			signal.throwIfAborted();
			throw new Unavailable(`the agent would not start: ${why}`, { evidence: this.child.log() });
		}
	}
	async send(turn, signal, onText) {
		await this.lastReply;
		const collector = new ReplyCollector(onText);
		const reply = this.until((event) => collector.accept(event), signal);
		this.lastReply = reply;
		this.turnId = randomUUID();
		this.child.process.stdin.write(`${asciiJson({
			...turn,
			turnId: this.turnId
		})}\n`);
		return reply;
	}
	stop() {
		this.telemetry.close?.();
		this.child.process.stdin.end();
		return this.child.stop(this.idle ? EXIT_GRACE_MS : 0);
	}
	receive(event) {
		if (event.type === "error" && event.source === "isolation") this.mixesTrials = true;
		if (!(!this.waiter || (event.turnId ?? this.turnId) !== this.turnId)) this.waiter?.event(event);
		else if (TURN_EVENTS.has(event.type)) this.spokeOutOfTurn = true;
	}
	async until(accept, signal) {
		if (this.ending) throw this.crash();
		this.idle = false;
		const outcome = new Promise((resolve, fail) => {
			const event = (received) => {
				const value = accept(received);
				if (value === void 0) return;
				this.idle = true;
				this.waiter = void 0;
				resolve(value);
			};
			this.waiter = {
				event,
				fail
			};
		});
		try {
			return await untilAborted(outcome, signal);
		} finally {
			this.waiter = void 0;
		}
	}
	crash() {
		return new AgentFailure(`the agent ${this.ending} before it answered`, { evidence: this.child.log() });
	}
};
function asciiJson(value) {
	return unicodeEscaped(jsonText(value), /[^ -~]/g);
}
// src/agent/command.ts
var CommandAgent = class {
	options;
	idle = [];
	reuse;
	failedStarts = [];
	constructor(options) {
		this.options = options;
		this.reuse = options.reuse;
	}
	async connect(link, signal) {
		const { reuse } = this;
		const agent = await this.takeIdle() ?? await this.start(link, reuse, signal);
		const { source } = agent.telemetry;
		if (link.spans.inbox) await source?.serve(link.spans.inbox);
		return {
			send: (...args) => agent.send(...args),
			log: () => agent.child.log(),
			release: async () => {
				await source?.release(signal);
				if (agent.mixesTrials || source?.mixesTrials) this.reuse = false;
				if (this.reuse && agent.reusable) this.idle.push(agent);
				else await agent.stop();
			}
		};
	}
	async close() {
		await Promise.all(this.idle.splice(0).map((agent) => agent.stop()));
	}
	async takeIdle() {
		for (let agent = this.idle.pop(); agent; agent = this.idle.pop()) {
			agent.child.clearLog();
			if (this.reuse && agent.reusable) return agent;
			await agent.stop();
		}
	}
	async start(link, reuse, signal) {
		const last = this.failedStarts[2];
		if (last) throw new Unavailable(last.message, {
			retry: false,
			evidence: last.evidence
		});
		const telemetry = link.spans.forProcess(reuse, this.options.env);
		const env = {
			PYTHONUNBUFFERED: "1",
			PYTHONIOENCODING: "utf-8",
			...telemetry.env,
			...this.options.env,
			...proxyBypass({
				...process.env,
				...this.options.env
			}),
			PASSK: "1",
			...reuse ? {} : link.env
		};
		const agent = new AgentProcess({
			...this.options,
			env
		}, telemetry);
		try {
			await agent.ready(this.options.startTimeoutMs, signal);
		} catch (error) {
			if (error instanceof Unavailable) this.failedStarts.push(error);
			throw error;
		}
		this.failedStarts = [];
		return agent;
	}
};
function proxyBypass(env) {
	if (!Object.keys(env).some((name) => /^(http|all)_proxy$/i.test(name))) return {};
	const extended = (hosts) => hosts === "*" ? hosts : [hosts, "127.0.0.1"].filter(Boolean).join(",");
	return {
		no_proxy: extended(env.no_proxy || env.NO_PROXY),
		NO_PROXY: extended(env.NO_PROXY || env.no_proxy)
	};
}
// src/model/exact-fetch.ts
const exactFetch = async (url, init) => {
	const body = typeof init?.body === "string" ? unmarkIntegers(init.body) : init?.body;
	const response = await fetch(url, {
		...init,
		body
	});
	const text = await response.text();
	const reply = /\d{16}/.test(text) ? parseJson(text) : void 0;
	return new Response(reply === void 0 ? text || null : JSON.stringify(reply, markArguments), response);
};
function markArguments(key, value) {
	if (key === "arguments" && typeof value === "string") return markIntegers(value);
	if (key === "input" || key === "args") return JSON.parse(markIntegers(jsonText(value)));
	return typeof value === "bigint" ? Number(value) : value;
}
// src/model/providers.ts
async function languageModel(config) {
	const { provider, model, baseUrl: baseURL, headers, apiVersion } = config;
	const variable = KEY_VARIABLES[provider];
	const apiKey = config.apiKey ?? (variable && readSecret(variable));
	if (apiKey && apiKey.length >= 12) registerSecret(apiKey);
	const settings = {
		baseURL,
		apiKey,
		headers,
		fetch: fetchInPlace
	};
	switch (provider) {
		case "openai": return (await import("./dist5.js")).createOpenAI(settings).chat(model);
		case "azure": return (await import("./dist2.js")).createAzure({
			...settings,
			...azureAddress(baseURL ?? "", apiVersion)
		}).chat(model);
		case "anthropic": return (await import("./dist.js")).createAnthropic(settings)(model);
		case "google": return (await import("./dist3.js")).createGoogleGenerativeAI(settings)(model);
		case "openai-compatible": {
			const { createOpenAICompatible } = await import("./dist4.js");
			const extras = {
				name: provider,
				supportsStructuredOutputs: true,
				includeUsage: true
			};
			return createOpenAICompatible({
				...settings,
				...extras,
				baseURL: baseURL ?? ""
			})(model);
		}
	}
}
const fetchInPlace = (url, init) => exactFetch(url, {
	...init,
	redirect: "manual"
});
function azureAddress(endpoint, version) {
	const { origin, pathname, searchParams } = new URL(endpoint);
	const root = origin + pathname.replace(/\/(?:openai|api\/projects|models)(?:\/.*)?$|\/$/, "");
	const apiVersion = version ?? (pathname.includes("/deployments/") ? searchParams.get("api-version") : null);
	return apiVersion && /^\d/.test(apiVersion) ? {
		baseURL: `${root}/openai`,
		apiVersion,
		useDeploymentBasedUrls: true
	} : { baseURL: `${root}/openai/v1` };
}
// src/model/trouble.ts
const OUT_OF_MONEY = /insufficient_quota|credit_balance_exhausted|spend_limit_|usage_limit_exceeded/;
function troubleOf(error) {
	const { statusCode, isRetryable = false, responseHeaders = {}, responseBody = "" } = error;
	const body = parseJson(responseBody);
	const stated = valueAt(body, ["error", "message"]) ?? valueAt(body, ["detail"]) ?? valueAt(body, ["error"]);
	const isFiltered = valueAt(body, ["error", "code"]) === "content_filter";
	const status = statusCode ? `HTTP ${statusCode}${isFiltered ? " from its content filter" : ""}: ` : "";
	const cure = /json_schema|response_format/.test(responseBody) ? " (see structuredOutput)" : "";
	return {
		why: status + oneLine(clip(stated ? asText(stated) : messageOf(error), 400)) + cure,
		canPass: isRetryable && !OUT_OF_MONEY.test(responseBody),
		pauseMs: askedPauseMs(responseHeaders, responseBody)
	};
}
function askedPauseMs(headers, body) {
	const { "retry-after-ms": ms, "retry-after": after } = headers;
	const delay = /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
	return [
		Number(ms),
		Number(after) * 1e3,
		Date.parse(after ?? "") - Date.now(),
		Number(delay) * 1e3
	].find((pause) => pause > 0);
}
// src/model/model.ts
const REQUEST_TIMEOUT_MS = 6e4;
const RETRIES = 3;
const FIRST_PAUSE_MS = 500;
const LONGEST_BACKOFF_MS = 3e4;
const LONGEST_PAUSE_MS = 12e4;
var Model = class {
	config;
	role;
	loaded;
	notBefore = 0;
	constructor(config, role) {
		this.config = config;
		this.role = role;
	}
	async ask(request, signal) {
		const { maxRetries = RETRIES, timeoutMs = REQUEST_TIMEOUT_MS } = this.config;
		for (let retries = 0;; retries++) {
			while (Date.now() < this.notBefore) await sleep(this.notBefore - Date.now(), signal);
			const late = AbortSignal.timeout(timeoutMs);
			const outcome = await this.generate(request, AbortSignal.any([signal, late])).catch((error) => {
				signal.throwIfAborted();
				return late.aborted ? {
					why: `no reply within ${timeoutMs} ms (its timeoutMs)`,
					canPass: true
				} : troubleOf(error);
			});
			if ("text" in outcome) {
				if (outcome.isWithheld) throw this.unavailable("its content filter withheld the reply");
				return outcome;
			}
			const { why, canPass, pauseMs = 0 } = outcome;
			if (!canPass || retries >= maxRetries) throw this.unavailable(why);
			if (pauseMs > LONGEST_PAUSE_MS) throw this.unavailable(`${why} (it asked for a wait of ${Math.round(pauseMs / 1e3)} s)`);
			if (pauseMs > 0) this.notBefore = Math.max(this.notBefore, Date.now() + pauseMs);
			else await sleep(Math.min(FIRST_PAUSE_MS * 2 ** retries, LONGEST_BACKOFF_MS), signal);
		}
	}
	unavailable(why) {
		return new Unavailable(`${this.role} was unavailable: ${why}`, { retry: false });
	}
	async generate({ system, messages, tools = [], schema }, abortSignal) {
		const sdk = await import("./dist6.js");
		globalThis.AI_SDK_LOG_WARNINGS = false;
		this.loaded ??= languageModel(this.config);
		const offered = Object.fromEntries(tools.map(({ name, description, inputSchema }) => [name, {
			description,
			inputSchema: sdk.jsonSchema(JSON.parse(markIntegers(jsonText(inputSchema))))
		}]));
		const { temperature, maxOutputTokens, structuredOutput = "json_schema" } = this.config;
		const output = schema && structuredOutput !== "none" ? {
			...sdk.Output.text(),
			responseFormat: (structuredOutput === "json_schema" ? sdk.Output.object({ schema: sdk.jsonSchema(schema) }) : sdk.Output.json()).responseFormat
		} : void 0;
		const options = {
			model: await this.loaded,
			system,
			messages,
			tools: offered,
			output
		};
		const start = performance.now();
		const result = await sdk.generateText({
			...options,
			temperature,
			maxOutputTokens,
			abortSignal,
			maxRetries: 0
		});
		const { inputTokens, outputTokens } = result.usage;
		return {
			text: result.text,
			isCut: result.finishReason === "length",
			latencyMs: performance.now() - start,
			isWithheld: result.finishReason === "content-filter" && result.text === "",
			toolCalls: result.toolCalls.map(({ toolCallId, toolName, input }) => ({
				id: toolCallId,
				name: toolName,
				input: readJson(unmarkIntegers(jsonText(input ?? null)))
			})),
			messages: result.response.messages.filter(({ role }) => role === "assistant"),
			usage: inputTokens === void 0 || outputTokens === void 0 ? void 0 : {
				inputTokens,
				outputTokens
			}
		};
	}
};
// src/agent/model.ts
const MAX_STEPS = 20;
var ModelAgent = class {
	config;
	model;
	constructor(config) {
		this.config = config;
		this.model = new Model(config, "the agent's model");
	}
	async connect({ tools, meter }) {
		const histories = /* @__PURE__ */ new Map();
		return {
			send: ({ sessionId, message }, signal, onText) => {
				const history = histories.get(sessionId) ?? [];
				histories.set(sessionId, history);
				history.push({
					role: "user",
					content: message
				});
				return this.answer(history, tools, meter, signal, onText);
			},
			log: () => "",
			release: async () => {}
		};
	}
	async close() {}
	async answer(messages, tools, meter, signal, onText) {
		const { system, maxSteps = MAX_STEPS } = this.config;
		let tookMs = 0;
		for (let step = 0; step < maxSteps; step++) {
			const reply = await meter.offClock(() => this.model.ask({
				system,
				messages,
				tools: tools.offered()
			}, signal));
			meter.onUsage(reply.usage);
			if (reply.text !== "" && (reply.isCut || reply.toolCalls.length > 0)) onText(`${reply.text}\n`);
			if (reply.isCut) throw new AgentFailure("the model's reply was cut off (maxOutputTokens, or its context)");
			tookMs += reply.latencyMs;
			messages.push(...reply.messages);
			if (reply.toolCalls.length === 0) {
				const latencyMs = Math.round(tookMs);
				return {
					text: reply.text,
					ttftMs: latencyMs,
					latencyMs
				};
			}
			const start = performance.now();
			for (const call of reply.toolCalls) messages.push(await serve(call, tools));
			tookMs += performance.now() - start;
		}
		throw new AgentFailure(`the model was still calling tools after ${maxSteps} steps (maxSteps)`);
	}
};
async function serve({ id, name, input }, tools) {
	const reply = isObject(input) ? await tools.call(name, input) : void 0;
	if (!reply) tools.refuseUnread(`the arguments of ${code(name)} were not a JSON object`, name);
	return {
		role: "tool",
		content: [{
			type: "tool-result",
			toolCallId: id,
			toolName: name,
			output: !reply || reply.kind === "error" ? {
				type: "error-text",
				value: reply?.message ?? "The arguments must be a JSON object."
			} : {
				type: "text",
				value: reply.kind === "raw" ? reply.text : asText(reply.value)
			}
		}]
	};
}
// src/agent/url.ts
const NOT_REACHED = /* @__PURE__ */ new Set([
	401,
	403,
	404,
	405,
	407,
	429,
	502,
	503,
	504
]);
const IDLE_MS = 1e3;
var UrlAgent = class {
	url;
	headers;
	transport;
	pool;
	constructor(url, headers = {}) {
		this.url = new URL(url);
		this.headers = {
			"content-type": "application/json",
			accept: "application/x-ndjson, application/json",
			...headers
		};
		this.transport = transportOf(this.url);
		this.pool = new this.transport.Agent({
			keepAlive: true,
			timeout: IDLE_MS
		});
	}
	async connect() {
		return {
			send: (...args) => this.send(...args),
			log: () => "",
			release: async () => {}
		};
	}
	async close() {
		this.pool.destroy();
	}
	async send(turn, signal, onText) {
		const collector = new ReplyCollector(onText);
		try {
			const response = await this.post(turn, signal);
			const status = response.statusCode ?? 0;
			if (status >= 300) throw await refusal(status, response);
			return await readReply(response, collector);
		} catch (error) {
			signal.throwIfAborted();
			if (error instanceof StepFailure || error instanceof Unavailable) throw error;
			if (["ECONNRESET", "EPIPE"].includes(errorCode(error) ?? "")) throw new AgentFailure("the agent closed the connection before it answered");
			throw new Unavailable(`the agent at ${code(this.url.origin)} could not be reached: ${messageOf(error)}`);
		}
	}
	post(turn, signal) {
		const headers = {
			...this.headers,
			traceparent: turn.traceparent
		};
		return new Promise((resolve, reject) => {
			this.transport.request(this.url, {
				method: "POST",
				agent: this.pool,
				headers,
				signal
			}, resolve).on("error", reject).end(jsonText(turn));
		});
	}
};
async function refusal(status, response) {
	const evidence = clip(String(await readBody(response, 65536).catch(() => "")), 2e3);
	response.destroy();
	const message = `the agent's URL answered HTTP ${status}`;
	return status < 400 || NOT_REACHED.has(status) ? new Unavailable(message, { evidence }) : new AgentFailure(message, { evidence });
}
function readReply(response, collector) {
	return new Promise((resolve, reject) => {
		let [line, unread] = ["", ""];
		let reply;
		const take = (text, isWholeBody = false) => {
			const event = parseJson(text);
			if (!isObject(event) || !(isWholeBody || "type" in event)) {
				unread += `${text}\n`;
				return;
			}
			const isAnswer = isWholeBody && typeof event.text === "string" && !TURN_EVENTS.has(event.type);
			reply = collector.accept(isAnswer ? {
				...event,
				type: "done"
			} : event);
			if (reply) resolve(reply);
		};
		const guarded = (work) => {
			try {
				work();
			} catch (error) {
				reject(error);
				response.destroy();
			}
		};
		const onData = (chunk) => {
			const [first = "", ...more] = chunk.split("\n");
			line += first;
			for (const next of more) {
				take(line);
				line = next;
			}
			if (line.length + unread.length > 8388608) throw replyTooLong();
		};
		const onEnd = () => {
			const body = (unread + line).trim();
			take(line);
			take(body, true);
			if (reply) return;
			reject(new AgentFailure("the agent's reply had no `done` event and was not `{\"text\":\"…\"}`", { evidence: clip(body, 2e3) }));
		};
		response.setEncoding("utf8");
		response.on("data", (chunk) => guarded(() => onData(chunk)));
		response.on("end", () => guarded(onEnd)).on("error", reject);
	});
}
// src/agent/create.ts
function createAgent(config, { folder, startTimeoutMs }) {
	const { url, headers, module, env, reuse = false } = config;
	if (config.model) {
		const { system } = config.model;
		return new ModelAgent({
			...config.model,
			system: system && systemPrompt(system, folder)
		});
	}
	if (url !== void 0) return new UrlAgent(url, headers);
	return new CommandAgent({
		command: module === void 0 ? config.command ?? "" : moduleCommand(resolveFrom(folder, module)),
		cwd: folder,
		env,
		reuse,
		startTimeoutMs
	});
}
// src/browser/shared.ts
const CLOSE_MS$1 = 5e3;
var SharedBrowser = class {
	options;
	launched = [];
	live;
	current;
	constructor(options) {
		this.options = options;
	}
	get() {
		this.current ??= this.launch();
		return this.current;
	}
	retire(browser) {
		if (browser !== this.live) return;
		this.live = void 0;
		this.current = void 0;
	}
	async close() {
		await this.current?.catch(() => {});
		await waitAtMost(Promise.allSettled(this.launched.map((browser) => browser.close())), CLOSE_MS$1);
	}
	async launch() {
		try {
			const browser = await (await import("./launch2.js")).launch(this.options);
			this.launched.push(browser);
			this.live = browser;
			return browser.on("disconnected", () => this.retire(browser));
		} catch (error) {
			if (!(error instanceof Unavailable) || error.retry) this.current = void 0;
			throw error;
		}
	}
};
// src/db/databases.ts
const DRIVERS = {
	postgres: () => import("./postgres.js"),
	mysql: () => import("./mysql.js"),
	sqlite: () => import("./sqlite.js")
};
var Databases = class {
	catalogue;
	scope;
	folder;
	constructor(catalogue, scope, folder) {
		this.catalogue = catalogue;
		this.scope = scope;
		this.folder = folder;
	}
	approved(name) {
		const query = findQuery(this.catalogue, name);
		if (!query) throw new Refused(`${code(name)} is not an approved query`);
		return query;
	}
	async read({ database, connection, sql, maxRows = DEFAULT_MAX_ROWS }, given, { timeoutMs, signal }) {
		const subject = `the database ${code(database)}`;
		const url = renderAddress(connection.url, this.scope);
		const engine = engineOf(url);
		if (!engine) throw new Unavailable(`the url of ${subject} names no known engine`, { retry: false });
		const statement = parseStatement(sql, engine);
		if (statement.mistake) throw new Refused(statement.mistake);
		const params = parametersOf(statement.names, given);
		const driver = await DRIVERS[engine]();
		const expiry = AbortSignal.timeout(timeoutMs);
		const over = new AbortController();
		const { folder } = this;
		const table = await untilAborted(driver.read({
			url,
			folder,
			statement,
			params,
			limit: maxRows + 1,
			timeoutMs,
			signal: over.signal
		}), AbortSignal.any([signal, expiry])).catch((error) => {
			signal.throwIfAborted();
			if (error instanceof Refused || error instanceof Unavailable) throw error;
			if (expiry.aborted) throw new Unavailable(`${subject} did not answer within ${timeoutMs} ms (timeoutMs)`);
			throw new Unavailable(`${subject} could not be read: ${messageOf(error)}`);
		}).finally(() => over.abort());
		if (table.rows.length > maxRows) throw new StepFailure(`the query gave more than ${count(maxRows, "row")} (maxRows)`);
		return table;
	}
};
function parametersOf(names, given) {
	const surplus = Object.keys(given).find((name) => !names.includes(name));
	if (surplus !== void 0) throw new Refused(`it has no parameter ${code(surplus)}`);
	return Object.fromEntries(names.map((name) => {
		const value = Object.hasOwn(given, name) ? given[name] : void 0;
		if (value === void 0) throw new Refused(`it needs the parameter ${code(name)}`);
		if (typeof value === "object" && value !== null) throw new StepFailure(`the parameter ${code(name)} is ${typeName(value)}, and must be a single value`);
		return [name, typeof value === "bigint" ? String(value) : value];
	}));
}
// src/telemetry/live/environment.ts
const KEEP_EVERYTHING = {
	OTEL_TRACES_SAMPLER: "always_on",
	OTEL_BSP_MAX_QUEUE_SIZE: "100000",
	OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT: "10000"
};
const SWITCH_ON = {
	OTEL_SDK_DISABLED: "false",
	OTEL_TRACES_EXPORTER: "otlp",
	OTEL_PROPAGATORS: "tracecontext,baggage",
	OTEL_ATTRIBUTE_COUNT_LIMIT: "10000",
	OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: "10000000",
	OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT: "10000000"
};
function exporterEnvironment(endpoint, isLive, own = {}) {
	const { OTEL_EXPORTER_OTLP_ENDPOINT: base = endpoint, OTEL_EXPORTER_OTLP_PROTOCOL: protocol = "http/protobuf" } = own;
	const forTraces = {
		OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${base.replace(/\/$/, "")}/v1/traces`,
		OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: protocol
	};
	const replacements = Object.entries({
		...forTraces,
		...isLive && SWITCH_ON
	});
	return {
		OTEL_EXPORTER_OTLP_ENDPOINT: base,
		OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
		OTEL_BSP_SCHEDULE_DELAY: "50",
		...isLive && KEEP_EVERYTHING,
		...Object.fromEntries(replacements.filter(([name]) => name in process.env)),
		...own
	};
}
// src/telemetry/live/exchange.ts
const MAX_BODY_MEBIBYTES = 64;
const JSON_TYPE = "application/json";
const PROTOBUF_TYPE = "application/x-protobuf";
var Unsupported = class extends Error {};
async function readBatch(request) {
	const type = typeOf(request);
	const coding = request.headers["content-encoding"]?.toLowerCase() ?? "identity";
	if (type !== JSON_TYPE && type !== PROTOBUF_TYPE) throw new Unsupported(`its Content-Type must be ${JSON_TYPE} or ${PROTOBUF_TYPE}`);
	if (coding !== "gzip" && coding !== "identity") throw new Unsupported("its Content-Encoding must be gzip or none");
	const sent = await readBody(request, MAX_BODY_MEBIBYTES * MEBIBYTE);
	const body = coding === "gzip" ? await unzipped(sent) : sent;
	return {
		spans: await decodeRequest(body, type === JSON_TYPE ? "json" : "protobuf"),
		mebibytes: body.length / MEBIBYTE
	};
}
function statusOf(error) {
	if (error instanceof TooLarge) return 413;
	return error instanceof Unsupported ? 415 : 400;
}
async function accept(response, rejected = 0) {
	if (rejected === 0) return reply(response, 200, {}, /* @__PURE__ */ new Uint8Array());
	const errorMessage = "over passk's limit for one trial";
	const bytes = (await writer()).uint32(10).fork().uint32(8).int64(rejected).uint32(18).string(errorMessage);
	reply(response, 200, { partialSuccess: {
		rejectedSpans: String(rejected),
		errorMessage
	} }, bytes.ldelim().finish());
}
async function refuse$1(response, status, message) {
	reply(response, status, { message }, (await writer()).uint32(18).string(message).finish());
}
function reply(response, status, json, protobuf) {
	const { req: request } = response;
	const isJson = typeOf(request) === JSON_TYPE;
	const send = () => {
		response.statusCode = status;
		response.setHeader("content-type", isJson ? JSON_TYPE : PROTOBUF_TYPE);
		response.end(isJson ? JSON.stringify(json) : protobuf);
	};
	if (request.readableEnded) send();
	else request.once("end", send).resume();
}
async function writer() {
	return (await import("./light.js").then((m) => /* @__PURE__ */ __toESM(m.default, 1))).default.Writer.create();
}
function typeOf(request) {
	return request.headers["content-type"]?.split(";")[0]?.trim().toLowerCase();
}
async function unzipped(body) {
	try {
		return await promisify(gunzip)(body, { maxOutputLength: MAX_BODY_MEBIBYTES * MEBIBYTE });
	} catch (error) {
		throw errorCode(error) === "ERR_BUFFER_TOO_LARGE" ? new TooLarge(`unzipped, the body is over the limit of ${MAX_BODY_MEBIBYTES} MiB`) : /* @__PURE__ */ new Error(`not gzip: ${messageOf(error)}`);
	}
}
// src/telemetry/live/inbox.ts
const MAX_SPANS = 1e5;
const MAX_MEBIBYTES = 256;
const QUIET_MS = 250;
const POLL_MS = 25;
const AGENT_ATTRIBUTE = /^(gen_ai|llm|ai|openinference|traceloop)\./;
function isAgentWork({ attributes }) {
	return [...attributes.keys()].some((key) => AGENT_ATTRIBUTE.test(key));
}
var Inbox = class {
	traceId;
	openedAt = Date.now();
	arriving = 0;
	sawUnclaimed = false;
	parentId;
	waitMs;
	spans = /* @__PURE__ */ new Map();
	orphans = /* @__PURE__ */ new Map();
	mebibytes = 0;
	lastArrival = 0;
	lastEnd = 0;
	turn;
	isJudged = false;
	judgedUpTo = 0;
	late;
	loss;
	constructor(traceparent, waitMs) {
		[, this.traceId = "", this.parentId = ""] = traceparent.split("-");
		this.waitMs = waitMs;
	}
	add(span, mebibytes) {
		const key = span.traceId + span.id;
		if (this.spans.has(key)) return true;
		this.mebibytes += mebibytes;
		if (this.spans.size >= MAX_SPANS || this.mebibytes > MAX_MEBIBYTES) {
			this.loss ??= new StepFailure(`the agent's spans are over the limit of ${MAX_SPANS} spans or ${MAX_MEBIBYTES} MiB a trial`);
			return false;
		}
		this.spans.set(key, span);
		this.orphans.delete(key);
		const parentKey = span.traceId + span.parentId;
		if (!(!/[^0]/.test(span.parentId) || span.parentId === this.parentId) && !this.spans.has(parentKey)) this.orphans.set(parentKey, span);
		this.lastArrival = Date.now();
		if (span.endMs > this.lastEnd) this.lastEnd = span.endMs;
		const isOfJudgedTurn = span.endMs >= this.openedAt && span.endMs < this.judgedUpTo;
		if ((this.isJudged || isOfJudgedTurn) && isAgentWork(span)) this.late ??= span;
		return true;
	}
	lose(why) {
		this.loss ??= incomplete(why);
	}
	turnBegan() {
		this.isJudged = false;
		this.turn = {
			start: Date.now(),
			end: Date.now(),
			flushed: false
		};
	}
	turnEnded(flushed) {
		if (this.turn) this.turn = {
			...this.turn,
			end: Date.now(),
			flushed
		};
	}
	async settle(signal) {
		const deadline = (this.turn?.end ?? 0) + this.waitMs;
		while (!this.loss && Date.now() < deadline && !this.looksWhole()) await sleep(POLL_MS, signal);
	}
	async whole(signal) {
		if (!this.isJudged) await this.settle(signal);
		if (this.loss) throw this.loss;
		if (this.sawUnclaimed) throw new StepFailure("spans came that belong to no trial; make the turn's `traceparent` the parent of all the agent's work, as passk's clients do");
		const gap = this.isJudged ? void 0 : this.gap();
		if (gap) throw incomplete(`${gap} within ${this.waitMs} ms (telemetry.waitMs)`);
		this.isJudged = true;
		this.judgedUpTo = this.turn?.end ?? 0;
		return [...this.spans.values()];
	}
	confirm() {
		if (this.late) throw incomplete(`the span ${code(this.late.name)} came after they were checked; flush before answering`);
		if (this.isJudged && this.loss) throw this.loss;
	}
	looksWhole() {
		if (!this.turn || this.spans.size === 0 || this.gap()) return false;
		const { end, flushed } = this.turn;
		return (flushed || !this.sharesClock() || this.lastEnd >= end - QUIET_MS) && Date.now() - Math.max(end, this.lastArrival) >= QUIET_MS;
	}
	gap() {
		const [orphan] = this.orphans.values();
		if (orphan) return `the parent of the span ${code(orphan.name)} did not come`;
		if (this.arriving > 0) return "a batch did not finish arriving";
		const { turn } = this;
		return turn && !turn.flushed && this.sharesClock() && this.lastEnd < turn.start ? "no span of the last turn came" : void 0;
	}
	sharesClock() {
		return this.lastEnd >= this.openedAt;
	}
};
function incomplete(why) {
	return new Unavailable(`the agent's spans are incomplete: ${why}`);
}
// src/telemetry/live/source.ts
function soleSource(inbox) {
	return {
		inboxes: () => [inbox],
		inboxOf: () => inbox
	};
}
var ReusedSource = class {
	mixesTrials = false;
	earlierTraces = /* @__PURE__ */ new Set();
	lease;
	async serve(inbox) {
		const since = Date.now() + 2;
		await sleep(5);
		this.lease = {
			inbox,
			since,
			traces: /* @__PURE__ */ new Set([inbox.traceId])
		};
	}
	async release(signal) {
		await this.lease?.inbox.settle(signal).catch(() => {});
		for (const traceId of this.lease?.traces ?? []) this.earlierTraces.add(traceId);
		this.lease = void 0;
	}
	inboxes() {
		return this.lease ? [this.lease.inbox] : [];
	}
	inboxOf(span) {
		const { lease } = this;
		const { traceId } = span;
		if (lease?.inbox.traceId === traceId) return lease.inbox;
		const isRecent = lease !== void 0 && span.startMs >= lease.since;
		if (isRecent && !this.earlierTraces.has(traceId)) {
			lease.traces.add(traceId);
			return lease.inbox;
		}
		this.earlierTraces.add(traceId);
		if (lease && (isRecent ? isAgentWork(span) : lease.traces.has(traceId))) {
			this.mixesTrials = true;
			lease.inbox.lose("a reused process went on with a trace that began before this trial");
		}
	}
};
var SharedSource = class {
	tracePrefix;
	trials = /* @__PURE__ */ new Map();
	constructor(tracePrefix) {
		this.tracePrefix = tracePrefix;
	}
	add(inbox, isServed) {
		this.trials.set(inbox.traceId, {
			inbox,
			isServed
		});
	}
	remove(inbox) {
		this.trials.delete(inbox.traceId);
	}
	inboxes() {
		return [...this.trials.values()].map(({ inbox }) => inbox);
	}
	inboxOf(span) {
		if (span.traceId.startsWith(this.tracePrefix)) return this.trials.get(span.traceId)?.inbox;
		if (!isAgentWork(span)) return void 0;
		for (const { inbox, isServed } of this.trials.values()) if (isServed && span.startMs >= inbox.openedAt) inbox.sawUnclaimed = true;
	}
};
// src/telemetry/live/receiver.ts
const ROUTE$1 = /^(?:\/from\/(\w+))?\/+v1\/(traces|metrics|logs)\/?(?:\?|$)/;
var Receiver = class Receiver {
	tracePrefix = randomBytes(4).toString("hex");
	shared = new SharedSource(this.tracePrefix);
	sources = /* @__PURE__ */ new Map();
	server = http.createServer((request, response) => {
		this.serve(request, response).catch(() => response.destroy());
	});
	static async start(port = 0) {
		const receiver = new Receiver();
		receiver.server.keepAliveTimeout = 0;
		try {
			await once(receiver.server.listen({
				port,
				host: "127.0.0.1",
				backlog: 4096
			}), "listening");
		} catch (error) {
			const message = `spans cannot be received on port ${port} (telemetry.port): ${messageOf(error)}`;
			throw new Unavailable(message, { retry: false });
		}
		return receiver;
	}
	get url() {
		return `http://127.0.0.1:${this.server.address().port}`;
	}
	newTraceparent() {
		return `00-${this.tracePrefix}${randomBytes(12).toString("hex")}-${randomBytes(8).toString("hex")}-01`;
	}
	open(source) {
		const token = source ? randomBytes(16).toString("hex") : "nobody";
		if (source) this.sources.set(token, source);
		return {
			url: `${this.url}/from/${token}`,
			close: () => this.sources.delete(token)
		};
	}
	close() {
		this.server.close();
		this.server.closeAllConnections();
	}
	async serve(request, response) {
		const [, token, signal] = ROUTE$1.exec(request.url ?? "") ?? [];
		if (!signal) return refuse$1(response, 404, "send spans to OTEL_EXPORTER_OTLP_ENDPOINT, then /v1/traces");
		if (request.method !== "POST") return refuse$1(response.setHeader("allow", "POST"), 405, "use POST");
		const source = token ? this.sources.get(token) : this.shared;
		const inboxes = source?.inboxes() ?? [];
		if (signal !== "traces" || !source || inboxes.length === 0) return accept(response);
		for (const inbox of inboxes) inbox.arriving++;
		try {
			const { spans, mebibytes } = await readBatch(request);
			const share = mebibytes / spans.length;
			await accept(response, spans.filter((span) => source.inboxOf(span)?.add(span, share) === false).length);
		} catch (error) {
			const why = clip(messageOf(error), 200);
			for (const inbox of inboxes) inbox.lose(`a batch was refused: ${why}`);
			await refuse$1(response, statusOf(error), why);
		} finally {
			for (const inbox of inboxes) inbox.arriving--;
		}
	}
};
// src/tools/gateway.ts
const MAX_BODY_BYTES = 8 * MEBIBYTE;
const ROUTE = /^\/trials\/([0-9a-f]{32})\/(tools|mcp)\/?(?:\?|$)/;
var Gateway = class Gateway {
	trials = /* @__PURE__ */ new Map();
	server = http.createServer((request, response) => {
		this.serve(request, response).catch((error) => {
			if (response.headersSent) return void response.destroy();
			const send = () => refuse(response, error instanceof TooLarge ? 413 : 410, messageOf(error));
			if (request.readableEnded) send();
			else request.once("end", send).resume();
		});
	});
	static async start() {
		const gateway = new Gateway();
		gateway.server.keepAliveTimeout = 0;
		await once(gateway.server.listen({
			port: 0,
			host: "127.0.0.1",
			backlog: 4096
		}), "listening");
		return gateway;
	}
	open(toolbox) {
		const token = randomBytes(16).toString("hex");
		const base = `http://127.0.0.1:${this.server.address().port}/trials/${token}`;
		this.trials.set(token, toolbox);
		return {
			toolUrl: `${base}/tools`,
			mcpUrl: `${base}/mcp`,
			close: () => this.trials.delete(token)
		};
	}
	close() {
		this.server.close();
		this.server.closeAllConnections();
	}
	async serve(request, response) {
		const [, token, face] = ROUTE.exec(request.url ?? "") ?? [];
		if (!token) return refuse(response, 404, "use the toolUrl or the mcpUrl of the turn");
		const { text, body } = await readRequest(request).catch((error) => {
			if (error instanceof TooLarge) this.trials.get(token)?.refuseUnread(error.message);
			throw error;
		});
		const toolbox = this.trials.get(token);
		if (!toolbox) return refuse(response, 410, "this trial has ended");
		if (request.method !== "POST") return refuse(response.setHeader("allow", "POST"), 405, "use POST");
		if (face === "mcp" && body === void 0 && text.includes("tools/call")) toolbox.refuseUnread("the MCP request was not JSON");
		if (face === "mcp") return (await import("./mcp.js")).serveMcp(toolbox, request, response, body ?? null);
		const { name, arguments: spelledOut = null, args = spelledOut } = isObject(body) ? body : {};
		if (typeof name !== "string" || name === "" || !(args === null || isObject(args))) {
			const tool = name && typeof name === "string" ? name : void 0;
			const why = tool ? `the arguments of ${code(tool)} were ${typeName(args)}; a tool takes one object of named arguments` : "send {\"name\":\"…\",\"args\":{…}} as JSON";
			toolbox.refuseUnread(why, tool);
			return refuse(response, 400, why);
		}
		answer(response, 200, await toolbox.call(name, args ?? {}));
	}
};
async function readRequest(request) {
	const text = new TextDecoder().decode(await readBody(request, MAX_BODY_BYTES));
	const body = parseJson(text);
	if (body === void 0 && tooDeepAt(text) !== void 0) throw new TooLarge(`the body ${TOO_DEEP}`);
	return {
		text,
		body
	};
}
function refuse(response, status, message) {
	answer(response, status, {
		kind: "error",
		code: "GATEWAY",
		status,
		message
	});
}
function answer(response, status, body) {
	response.statusCode = status;
	response.setHeader("content-type", "application/json; charset=utf-8").end(jsonText(body));
}
// src/run/span-link.ts
function readsSpans({ needs, fault }) {
	return needs.has("spans") && !fault;
}
var SpanLink = class {
	traceparent;
	inbox;
	receiver;
	endpoint;
	constructor(receiver, variant, waitMs) {
		this.receiver = receiver;
		this.traceparent = receiver.newTraceparent();
		this.inbox = readsSpans(variant) ? new Inbox(this.traceparent, waitMs) : void 0;
		if (this.inbox) receiver.shared.add(this.inbox, variant.agent?.fields.url !== void 0);
	}
	forProcess(isReused, own) {
		const { receiver, inbox } = this;
		if (inbox && isReused) {
			const source = new ReusedSource();
			const { url, close } = receiver.open(source);
			return {
				env: exporterEnvironment(url, true, own),
				source,
				close
			};
		}
		this.endpoint = receiver.open(inbox && soleSource(inbox));
		return { env: exporterEnvironment(this.endpoint.url, inbox !== void 0, own) };
	}
	watch(session) {
		const { inbox } = this;
		if (!inbox) return session;
		const send = async (turn, signal, onText) => {
			inbox.turnBegan();
			const reply = await session.send({
				...turn,
				flushSpans: true
			}, signal, onText);
			inbox.turnEnded(reply.flushed === true);
			return reply;
		};
		return {
			...session,
			send
		};
	}
	close() {
		this.endpoint?.close();
		if (this.inbox) this.receiver.shared.remove(this.inbox);
	}
};
// src/run/resources.ts
var Resources = class {
	browser;
	databases;
	handlers;
	spanWaitMs;
	readsSpans;
	suite;
	head;
	startTimeoutMs;
	teardown = new Teardown();
	servers = [];
	agents = /* @__PURE__ */ new Map();
	agentsByVariant = /* @__PURE__ */ new Map();
	models = /* @__PURE__ */ new Map();
	startFailure;
	sharedGateway;
	sharedReceiver;
	constructor(suite, base) {
		const { fields, place } = suite.config;
		this.suite = suite;
		this.head = base?.head;
		this.spanWaitMs = fields.telemetry?.waitMs ?? 6e3;
		this.readsSpans = suite.variants.some(readsSpans);
		this.databases = new Databases(fields, suite.scope, base?.folder ?? place?.folder ?? process.cwd());
		this.startTimeoutMs = fields.startTimeoutMs ?? DEFAULTS.startTimeoutMs;
		this.handlers = this.head?.handlers ?? new HandlerPool();
		this.browser = this.head?.browser ?? new SharedBrowser({
			executablePath: fields.browser?.executablePath,
			folder: place?.folder ?? process.cwd(),
			timeoutMs: this.startTimeoutMs
		});
	}
	async startServers(stop) {
		const { servers, scope } = this.suite;
		try {
			for (const { fields, place } of servers) {
				const rendered = renderFields(fields, ServerFields, scope);
				const env = {
					...exporterEnvironment((await this.receiver()).url, this.readsSpans, rendered.env),
					...proxyBypass({
						...process.env,
						...rendered.env
					})
				};
				const server = new Server({
					...rendered,
					env
				});
				this.servers.push(server);
				this.teardown.add(() => server.stop());
				await server.start(place.folder, this.startTimeoutMs, stop);
			}
		} catch (error) {
			this.startFailure = error instanceof Unavailable ? error : new Unavailable(messageOf(error), { retry: false });
		}
	}
	async outage(ask = false) {
		return this.startFailure ?? (await Promise.all(this.servers.map((server) => server.outage(ask)))).find(Boolean) ?? this.head?.outage(ask);
	}
	async takeover() {
		return (await Promise.all(this.servers.map((server) => server.takeover()))).find(Boolean);
	}
	gateway() {
		if (this.head) return this.head.gateway();
		this.sharedGateway ??= Gateway.start().then((gateway) => {
			this.teardown.add(() => gateway.close());
			return gateway;
		});
		return this.sharedGateway;
	}
	receiver() {
		if (this.head) return this.head.receiver();
		const port = this.readsSpans ? this.suite.config.fields.telemetry?.port : void 0;
		this.sharedReceiver ??= Receiver.start(port).then((receiver) => {
			this.teardown.add(() => receiver.close());
			return receiver;
		});
		return this.sharedReceiver;
	}
	agent(variant, { fields, place }) {
		const known = this.agentsByVariant.get(variant);
		if (known) return known;
		const config = renderFields(fields, AgentConfig, new Scope(variant.values, variant.agentVariables ?? variant.declared));
		const options = {
			folder: place.folder,
			startTimeoutMs: variant.settings.startTimeoutMs
		};
		const key = canonical([
			config,
			options,
			readsSpans(variant)
		]);
		const agent = this.agents.get(key) ?? createAgent(config, options);
		if (!this.agents.has(key)) this.teardown.add(() => agent.close());
		this.agents.set(key, agent);
		this.agentsByVariant.set(variant, agent);
		return agent;
	}
	model(variant, written, role) {
		if (this.head) return this.head.model(variant, written, role);
		const { values, declared } = variant;
		const config = renderFields(written, ModelConfig, new Scope(values, declared));
		const model = this.models.get(canonical(config)) ?? new Model(config, role);
		this.models.set(canonical(config), model);
		return model;
	}
	async close() {
		if (!this.head) await Promise.all([this.browser.close(), this.handlers.close()]);
		await this.teardown.unwind();
	}
};
// src/browser/heal/memory.ts
var LocatorMemory = class {
	heals = [];
	seen = [];
	typed = /* @__PURE__ */ new Set();
	options;
	constructor(options) {
		this.options = options;
	}
};
// src/agent/conversation.ts
const MAX_SAID_MIB = 32;
var Conversation = class {
	messages = [];
	streams = [];
	usage = null;
	agent;
	session = 0;
	saidBytes = 0;
	sessionId = randomUUID();
	clock;
	constructor(clock) {
		this.clock = clock;
	}
	attach(session, frame) {
		this.agent = {
			session,
			frame
		};
	}
	async send(message, signal) {
		if (!this.agent) throw new Error("this trial has no agent");
		const { session, sessionId } = this;
		this.messages.push({
			role: "user",
			content: message,
			atMs: this.clock(),
			session
		});
		const messages = this.messages.filter((said) => said.session === session).map(({ role, content }) => ({
			role,
			content
		}));
		const turn = {
			v: 1,
			type: "turn",
			...this.agent.frame,
			sessionId,
			message,
			messages
		};
		const stream = {
			content: "",
			atMs: this.clock(),
			session
		};
		this.streams.push(stream);
		const reply = await this.agent.session.send(turn, signal, (piece) => {
			this.count(piece);
			stream.content += piece;
			stream.atMs = this.clock();
		});
		const { text, ttftMs, latencyMs } = reply;
		if (text !== stream.content) this.count(text);
		stream.answer = text;
		this.messages.push({
			role: "assistant",
			content: text,
			atMs: this.clock(),
			session,
			ttftMs,
			latencyMs
		});
		this.usage = addUsage(this.usage, reply.usage);
		return reply;
	}
	count(text) {
		this.saidBytes += Buffer.byteLength(JSON.stringify(text)) - 2;
		if (this.saidBytes > MAX_SAID_MIB * 1048576) throw new AgentFailure(`the agent's answers are over the limit of ${MAX_SAID_MIB} MiB for a trial`);
	}
	reset() {
		this.session++;
		this.sessionId = randomUUID();
	}
	streamed() {
		return this.streams.filter(({ content, answer = "" }) => !["", answer.trim()].includes(content.trim())).map(({ content, atMs, session }) => ({
			content,
			atMs,
			session
		}));
	}
	answers() {
		return this.messages.filter(({ role }) => role === "assistant").map(({ content }) => content);
	}
};
// src/browser/trace.ts
const SAVE_MS = 6e4;
const PICTURE_MS = 1e4;
const TITLE_CHARACTERS = 300;
var Trace = class Trace {
	lastPicture;
	tracing;
	pictures;
	step;
	constructor(tracing, pictures) {
		this.tracing = tracing;
		this.pictures = pictures;
	}
	static async start({ tracing }, { title, pictures }) {
		await tracing.start({
			title,
			snapshots: true,
			screenshots: pictures === "film"
		});
		return new Trace(tracing, pictures);
	}
	async group(step) {
		const previous = this.step;
		if (!step || step === previous) return;
		this.step = step;
		if (previous) await this.tracing.groupEnd();
		const { title, file, line } = step;
		await this.tracing.group(clip(title, TITLE_CHARACTERS), { location: {
			file,
			line
		} });
	}
	async note(failure) {
		if (this.step) await this.group({
			...this.step,
			title: `✘ ${failure}`
		}).catch(() => {});
	}
	async save({ file, requests, privacy }, page, showsSecret) {
		const pictures = showsSecret ? "none" : this.pictures;
		const scratch = await mkdtemp(path.join(tmpdir(), "passk-trace-"));
		try {
			const raw = path.join(scratch, "trace.zip");
			if (this.step) await this.tracing.groupEnd();
			await withDeadline(this.tracing.stop({ path: raw }), SAVE_MS, () => /* @__PURE__ */ new Error(`the browser did not hand it over within ${SAVE_MS} ms`));
			this.lastPicture = pictures !== "none" && page.url() !== "about:blank" ? await page.screenshot({
				type: "jpeg",
				timeout: PICTURE_MS
			}).catch(() => void 0) : void 0;
			const { finishTrace } = await import("./archive.js");
			const picture = pictures === "last" ? this.lastPicture : void 0;
			await write(file, finishTrace(await readFile(raw), {
				requests,
				privacy,
				keepsFilm: !showsSecret,
				picture
			}));
		} finally {
			await rm(scratch, {
				recursive: true,
				force: true
			});
		}
	}
};
async function saveRequests({ file, requests, privacy }, title, startedAt) {
	const { requestTrace } = await import("./archive.js");
	await write(file, requestTrace(title, startedAt, requests, privacy));
}
async function write(file, zip) {
	await mkdir(path.dirname(file), { recursive: true });
	await writeFile(file, zip);
}
// src/browser/tab.ts
const GATEWAY_STATUSES = [
	502,
	503,
	504
];
const INTERRUPT_MS = 5e3;
var Tab = class {
	page;
	frame;
	crashed = false;
	isPopup = true;
	devtools;
	outage;
	serverError;
	status;
	failedLoad;
	constructor(page, onWindowOpen) {
		this.page = page;
		this.frame = page.mainFrame();
		page.on("crash", () => {
			this.crashed = true;
		});
		page.on("response", (response) => {
			const request = response.request();
			if (!request.isNavigationRequest() || request.frame() !== page.mainFrame()) return;
			this.status = response.status();
			this.serverError = this.status >= 500 ? this.status : void 0;
		});
		page.on("requestfailed", (request) => this.noteFailure(request));
		this.devtools = page.context().newCDPSession(page).then(async (session) => {
			await session.on("Page.windowOpen", onWindowOpen).send("Page.enable");
			return session;
		}).catch(() => void 0);
	}
	async interrupt() {
		const stopping = this.devtools.then((session) => session?.send("Runtime.terminateExecution"));
		await waitAtMost(stopping, INTERRUPT_MS);
	}
	assertOpen() {
		if (this.page.isClosed()) throw new StepFailure("the page has closed");
		const url = this.page.url();
		if (url.startsWith("chrome-error:")) throw this.failedLoad ?? new StepFailure("the page could not be opened");
		if (url === "about:blank" && !this.isPopup) throw new StepFailure("no page is open; a LAUNCH step must come first");
	}
	async open(url, timeoutMs, expectStatus) {
		this.frame = this.page.mainFrame();
		this.outage = void 0;
		if (!url.startsWith("http")) this.status = this.serverError = void 0;
		const status = (await this.page.goto(url, {
			waitUntil: "commit",
			timeout: timeoutMs
		}).catch((error) => {
			if (isTimeout(error)) throw new Unavailable(`the server of ${code(url)} did not answer within ${timeoutMs} ms`);
			throw messageOf(error).includes("net::") ? loadFailure(url, messageOf(error)) : error;
		}))?.status() ?? (expectStatus && this.status);
		if (expectStatus && status === void 0) throw new StepFailure(`${code(url)} gave no status, expected ${expectStatus}`);
		if (status !== void 0 && (expectStatus ? status !== expectStatus : status >= 400)) {
			const answered = `${code(url)} answered with status ${status}`;
			if (GATEWAY_STATUSES.includes(status)) throw new Unavailable(answered);
			throw new StepFailure(expectStatus ? `${answered}, expected ${expectStatus}` : `${answered}; if that is meant, set expectStatus`);
		}
		if (expectStatus) this.serverError = void 0;
		await this.page.waitForLoadState("load", { timeout: timeoutMs });
	}
	noteFailure(request) {
		const reason = request.failure()?.errorText ?? "";
		if (reason.includes("ERR_ABORTED")) return;
		if (request.isNavigationRequest() && request.frame() === this.page.mainFrame()) this.failedLoad = loadFailure(request.url(), reason);
		else if (reason.includes("ERR_CONNECTION_REFUSED") && originOf(request.url()) === originOf(this.page.url())) this.outage = loadFailure(request.url(), reason);
	}
};
function originOf(url) {
	return URL.canParse(url) ? new URL(url).origin : void 0;
}
// src/browser/windows.ts
var Windows = class {
	context;
	tabs = [];
	awaited;
	arrived = () => {};
	constructor(context) {
		this.context = context;
		context.on("page", (page) => this.add(page));
	}
	get current() {
		return this.tabs.findLast(({ page }) => !page.isClosed()) ?? this.tabs[0];
	}
	get openCount() {
		return this.tabs.filter(({ page }) => !page.isClosed()).length;
	}
	async openFirst() {
		const page = await this.context.newPage();
		this.tabs = this.tabs.filter((tab) => tab.page === page);
		this.current.isPopup = false;
		await this.current.devtools;
	}
	async settle(timeoutMs) {
		if (this.awaited) await waitAtMost(this.awaited, timeoutMs);
		this.awaited = void 0;
		if (this.current.isPopup) await waitAtMost(this.current.devtools, timeoutMs);
	}
	async closeAll() {
		this.arrived();
		await Promise.all(this.context.pages().map((page) => page.close()));
	}
	add(page) {
		if (page.url() === "") return;
		const tab = new Tab(page, () => {
			this.awaited = new Promise((resolve) => {
				this.arrived = resolve;
			});
		});
		this.tabs.push(tab);
		page.on("download", () => this.arrived());
		this.arrived();
	}
};
// src/browser/session.ts
const PROBE_MS = 15e3;
const CLOSE_MS = 5e3;
const CLOSED_BY_ACTION = /^keyboard\.press: .*has been closed|has been closed.*(performing \w+ action|elementHandle\.press)/s;
var BrowserSession = class {
	shared;
	options;
	starting;
	started;
	isClosed = false;
	showsSecret = false;
	step;
	constructor(shared, options) {
		this.shared = shared;
		this.options = options;
	}
	get trace() {
		return this.started?.trace;
	}
	async start() {
		await this.ready();
	}
	enter(step) {
		this.step = step;
	}
	withholdPictures() {
		this.showsSecret = true;
	}
	resize(size, limits) {
		return this.guarded("resizing the window", limits.timeoutMs, ({ windows }) => answered(limits, windows.current.page.setViewportSize(size)));
	}
	startOver({ timeoutMs }) {
		return this.guarded("closing the browser", timeoutMs, async ({ context, windows }) => {
			await windows.closeAll();
			await context.setStorageState(this.storageState() ?? NO_STORAGE);
			await windows.openFirst();
		});
	}
	open(url, { timeoutMs }, expectStatus) {
		return this.guarded("loading the page", timeoutMs, async ({ windows }) => {
			if (windows.openCount === 0) await windows.openFirst();
			const tab = windows.current;
			await tab.open(url, timeoutMs, expectStatus);
			tab.assertOpen();
		});
	}
	use(subject, limits, work) {
		return this.guarded(subject, limits.timeoutMs, async ({ windows }) => {
			const view = viewOf(windows, limits);
			const { tab } = view;
			tab.assertOpen();
			const value = await work(view).catch((error) => {
				if (tab.isPopup && windows.openCount > 0 && CLOSED_BY_ACTION.test(messageOf(error))) return void 0;
				throw error;
			});
			if (!tab.page.isClosed()) tab.assertOpen();
			return value;
		});
	}
	async close(keeping) {
		if (!this.started) return false;
		const { context, windows, trace } = this.started;
		this.isClosed = true;
		try {
			if (!keeping || !trace) return false;
			await trace.save(keeping, windows.current.page, this.showsSecret);
			return true;
		} finally {
			await waitAtMost(context.close(), CLOSE_MS);
		}
	}
	ready() {
		this.starting ??= this.shared.get().then(async (browser) => {
			const { startTimeoutMs } = this.options;
			const late = () => /* @__PURE__ */ new Error(`it took over ${startTimeoutMs} ms (startTimeoutMs)`);
			this.started = await withDeadline(this.createIn(browser), startTimeoutMs, late).catch((error) => {
				this.shared.retire(browser);
				throw new Unavailable("the browser could not open a page", { evidence: messageOf(error) });
			});
			return this.started;
		});
		return this.starting;
	}
	storageState() {
		const { storageState } = this.options.settings;
		return storageState === void 0 ? void 0 : readStorageState(storageState);
	}
	async createIn(browser) {
		const { viewport, dialogs } = this.options.settings;
		const storageState = this.storageState();
		if (storageState) this.withholdPictures();
		const context = await browser.newContext({
			viewport,
			storageState
		});
		context.on("dialog", (dialog) => {
			(dialogs !== "dismiss" || dialog.type() === "beforeunload" ? dialog.accept(dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
		});
		const trace = this.options.trace && await Trace.start(context, this.options.trace);
		const windows = new Windows(context);
		await windows.openFirst();
		return {
			browser,
			context,
			trace,
			windows
		};
	}
	async guarded(subject, timeoutMs, work) {
		const started = await this.ready();
		const { windows, trace } = started;
		try {
			await trace?.group(this.step);
			await windows.settle(timeoutMs);
			return await work(started);
		} catch (error) {
			const tab = windows.current;
			if (await this.isDead(started)) throw new Unavailable("the browser died during the trial");
			if (tab.crashed) throw new Unavailable("the browser's page crashed");
			const isExplained = error instanceof StepFailure || error instanceof Unavailable;
			const failure = tab.outage ?? (isExplained ? error : explain(error, subject, timeoutMs));
			await trace?.note(failure.message);
			throw failure;
		}
	}
	async isDead({ browser, context }) {
		try {
			await withDeadline(context.cookies(), PROBE_MS, () => /* @__PURE__ */ new Error("no answer"));
			return false;
		} catch {
			if (!this.isClosed) this.shared.retire(browser);
			return true;
		}
	}
};
function viewOf(windows, limits) {
	const deadline = performance.now() + limits.timeoutMs;
	return {
		...limits,
		get tab() {
			return windows.current;
		},
		get page() {
			return windows.current.page;
		},
		get frame() {
			const { frame, page } = windows.current;
			if (frame.isDetached() && !page.isClosed()) throw new StepFailure("the current frame has left the page; switch to main first");
			return frame;
		},
		remainingMs: () => Math.max(0, deadline - performance.now()),
		assertOpen: () => windows.current.assertOpen()
	};
}
// src/tools/handlers/trial.ts
const ENDED = { reply: toolError("TRIAL_ENDED", 410, "This trial has ended.") };
var TrialHandlers = class {
	pool;
	limits;
	busy = /* @__PURE__ */ new Map();
	isClosed = false;
	constructor(pool, limits) {
		this.pool = pool;
		this.limits = limits;
	}
	async load(name, onStuck) {
		await this.withHost(name, onStuck, async () => {});
		return async (args, world) => await this.withHost(name, onStuck, (host) => host.call(name, args, world)) ?? ENDED;
	}
	async close(isCutShort) {
		this.isClosed = true;
		for (const [host, onStuck] of this.busy) {
			const isStuck = isCutShort || !await host.responds();
			if (!this.busy.has(host)) continue;
			if (isStuck) onStuck(new StepFailure("its handler had not returned when the trial ended"));
			await host.stop();
		}
	}
	async withHost(name, onStuck, work) {
		const { offClock, startTimeoutMs } = this.limits;
		const host = await offClock(() => this.pool.take());
		try {
			if (this.isClosed) return void 0;
			this.busy.set(host, onStuck);
			await offClock(() => host.load(name, startTimeoutMs));
			return await work(host);
		} catch (error) {
			if (this.isClosed) return void 0;
			throw error;
		} finally {
			this.busy.delete(host);
			this.pool.giveBack(host);
		}
	}
};
// src/browser/agent/driver.ts
const BLANK = "about:blank";
const SHOWN_CHARACTERS = 2e3;
const ADDRESS = /`(https?:\/\/[^/`]+)/;
var Driver = class {
	session;
	baseUrl;
	gatewayPort;
	origins = /* @__PURE__ */ new Set();
	lastUrl = BLANK;
	queue = Promise.resolve();
	constructor(session, baseUrl, gatewayUrl) {
		this.session = session;
		this.baseUrl = baseUrl;
		this.gatewayPort = new URL(gatewayUrl).port;
		if (baseUrl && URL.canParse(baseUrl)) this.origins.add(new URL(baseUrl).origin);
	}
	inTurn(limits, work) {
		const done = this.queue.then(async () => {
			limits.signal.throwIfAborted();
			await this.session.use("the page", limits, async ({ page }) => this.note(page.url())).catch(() => {});
			return work().catch((error) => this.comeBack(error, limits));
		});
		this.queue = done.catch(() => {});
		return done;
	}
	async navigate(written, limits) {
		const base = this.baseUrl ?? (this.lastUrl === BLANK ? void 0 : new URL(".", this.lastUrl).href);
		const { protocol, port, href } = new URL(absoluteUrl(written.trim(), base));
		if (!/^https?:$/.test(protocol)) throw new StepFailure(`${code(written)} is not an http or https URL`);
		if (port === this.gatewayPort) throw new StepFailure("the tool gateway is not a page to open");
		await this.session.open(href, limits);
	}
	back(limits) {
		return this.session.use("going back", limits, async ({ page, timeoutMs: timeout }) => {
			await page.goBack({ timeout });
			if (page.url() !== BLANK) return;
			await page.goForward({ timeout });
			throw new StepFailure("there is no earlier page");
		});
	}
	whereabouts(limits) {
		return this.session.use("loading the page", limits, async (view) => {
			const { page, timeoutMs: timeout } = view;
			await page.waitForLoadState("domcontentloaded", { timeout });
			const title = await until(view, async () => ({ found: await page.title() }));
			this.note(page.url());
			return {
				url: clip(page.url(), SHOWN_CHARACTERS),
				title: clip(title, SHOWN_CHARACTERS)
			};
		});
	}
	note(url) {
		this.lastUrl = url;
		this.origins.add(new URL(url).origin);
	}
	async comeBack(error, limits) {
		if (!(error instanceof Unavailable)) throw error;
		const [, address = ""] = ADDRESS.exec(error.message) ?? [];
		if (!URL.canParse(address) || this.origins.has(new URL(address).origin)) throw error;
		const reopen = () => this.session.open(this.lastUrl, limits);
		await reopen().catch(reopen).catch((again) => {
			if (!(again instanceof StepFailure)) throw again;
		});
		throw new StepFailure(this.lastUrl === BLANK ? error.message : `${error.message}; ${code(this.lastUrl)} was opened again`);
	}
};
// src/browser/agent/targets.ts
const REF = /^(?:\[?ref=)?((?:f\d+)?e\d+)\]?$|\s\[ref=((?:f\d+)?e\d+)\](?::.*)?$/;
const ROLE_AND_NAME = /^(?:- )?([a-z]+) ("(?:\\.|[^"\\])*")$/;
function refIn(target) {
	const [, alone, inLine] = REF.exec(target.trim()) ?? [];
	return alone ?? inLine;
}
function asSelector(target) {
	const [, role, quoted = ""] = ROLE_AND_NAME.exec(target.trim()) ?? [];
	const name = parseJson(quoted);
	return typeof name === "string" ? `role=${role}[name="${name.replace(/["\\]/g, "\\$&")}"]` : target;
}
async function locateRef(view, ref) {
	const selector = `aria-ref=${ref}`;
	const frame = view.page.mainFrame();
	if (await frame.locator(selector).count().catch(() => 0) === 0) throw new StepFailure(`${code(ref)} is not on the page now; call browser_snapshot for new references`);
	return locate({
		...view,
		frame
	}, {
		...parseTarget(selector),
		name: ref
	});
}
// src/steps/agent/browser-routes.ts
function addBrowserRoutes(trial, site, gatewayUrl) {
	const driver = new Driver(trial.browser, trial.settings.baseUrl, gatewayUrl);
	for (const tool of BROWSER_TOOLS) {
		const { name, description, inputSchema } = tool;
		const route = routeOf(tool, (signal) => handsOf(driver, trial, site, signal));
		trial.tools.addRoute(name, route, {
			description,
			inputSchema
		});
	}
}
function routeOf(tool, handsFor) {
	return async (args, signal) => {
		const hands = handsFor(signal);
		const { driver, limits } = hands;
		try {
			const value = await driver.inTurn(limits, async () => {
				const why = await argumentsMismatch(tool, args);
				if (why) throw new StepFailure(`invalid arguments: ${why}`);
				const result = await tool.run(args, hands);
				return {
					...await driver.whereabouts(limits),
					...result
				};
			});
			return {
				kind: "value",
				value: redactJson(value)
			};
		} catch (error) {
			signal.throwIfAborted();
			if (!(error instanceof StepFailure)) throw error;
			return toolError("BROWSER_ERROR", 422, redact(forAgent(error)));
		}
	};
}
function handsOf(driver, trial, site, signal) {
	const limits = {
		timeoutMs: trial.settings.stepTimeoutMs,
		signal
	};
	const use = (subject, work) => trial.browser.use(subject, limits, work);
	const on = async (target, doing, act) => {
		const ref = refIn(target);
		if (ref === void 0) await actOn({ target: asTemplate(asSelector(target)) }, trial, site, doing, act);
		else await use(`${doing} ${code(ref)}`, async (view) => act(await locateRef(view, ref), { timeout: view.timeoutMs }));
	};
	const type = (element, text, options) => {
		trial.locators.typed.add(text);
		return fill(element, text, trial, options);
	};
	return {
		driver,
		limits,
		use,
		on,
		fill: type
	};
}
function asTemplate(text) {
	return text.replaceAll("{", "{{'{'}}");
}
function forAgent({ message, detail }) {
	const said = message.replace("a LAUNCH step must come first", "call browser_navigate first").replace("; if that is meant, set expectStatus", "");
	return detail.evidence ? `${said}\n${detail.evidence}` : said;
}
// src/run/agent-link.ts
var AgentLink = class {
	log = "";
	spans;
	teardown = new Teardown();
	async connect(trial, resources, meter) {
		const { agent, context, needs, plan } = trial.variant;
		if (!agent) return;
		const { toolUrl, mcpUrl, close } = (await resources.gateway()).open(trial.tools);
		this.teardown.add(close);
		if (trial.settings.browser.agentTools && needs.has("browser")) addBrowserRoutes(trial, siteOfCase(trial), toolUrl);
		const spans = new SpanLink(await resources.receiver(), trial.variant, resources.spanWaitMs);
		this.spans = spans;
		const link = {
			env: {
				PASSK_TOOL_URL: toolUrl,
				PASSK_MCP_URL: mcpUrl
			},
			tools: trial.tools,
			meter,
			spans
		};
		const session = await resources.agent(trial.variant, agent).connect(link, trial.signal);
		this.teardown.add(async () => {
			await session.release();
			this.log = session.log();
		});
		const frame = {
			case: plan.name,
			trial: trial.trial,
			toolUrl,
			mcpUrl,
			traceparent: spans.traceparent
		};
		trial.conversation.attach(spans.watch(session), {
			...frame,
			context: trial.scope.render(context)
		});
	}
	async liveSpans({ variant, signal }) {
		if (variant.agent?.fields.model) throw new StepFailure("a `model` agent emits no spans; this step needs a `command`, `module` or `url` agent");
		return await this.spans?.inbox?.whole(signal) ?? [];
	}
	async release() {
		await this.teardown.unwind();
	}
};
function siteOfCase({ variant: { place } }) {
	const refuse = (message) => {
		throw new StepFailure(message);
	};
	const { file, line } = place.at("name").position();
	return {
		folder: place.folder,
		position: () => ({
			file,
			line
		}),
		fail: refuse,
		mistake: refuse
	};
}
// src/run/file-tag.ts
function fileTagOf({ variant: { plan }, trial, extra }) {
	return {
		text: `${hashOf(plan.name, 8)}-${trial}${extra ? `-${extra.round}-${extra.side}` : ""}`,
		isOnlyTrial: !extra && plan.planned === 1 && plan.name === plan.case
	};
}
// src/run/findings.ts
const MAX_FAILURES = 50;
const MESSAGE_CHARACTERS = 2e3;
const EVIDENCE_CHARACTERS = 6e3;
var Findings = class {
	failures = [];
	retry = true;
	add(kind, place, message, { at = [], like, label, evidence } = {}) {
		const { file, line } = place.at(...at).position();
		const failure = {
			kind,
			message: clip(message, MESSAGE_CHARACTERS),
			file,
			line,
			...like && { like: redact(like) },
			...label && { label },
			...evidence && { evidence: clip(evidence, EVIDENCE_CHARACTERS) }
		};
		if (!this.failures.some((other) => other.line === line && other.message === failure.message) && (this.failures.length < MAX_FAILURES || !this.has(kind))) this.failures.push(failure);
	}
	addThrown(kind, place, error) {
		if (error instanceof AgentFailure) this.add("agent", place, error.message, {
			label: "no answer",
			...error.detail
		});
		else if (error instanceof StepFailure) this.add(kind, place, error.message, error.detail);
		else if (error instanceof Unavailable) this.add("error", place, error.message, { evidence: error.evidence });
		else this.add("error", place, `passk failed: ${messageOf(error)}`, { evidence: error?.stack });
		if (error instanceof Unavailable && !error.retry) this.retry = false;
	}
	blameOutage(place, outage) {
		this.failures.splice(0, this.failures.length, ...this.failures.filter(({ kind }) => kind === "guardrail"));
		this.addThrown("error", place, outage);
	}
	has(...kinds) {
		return this.failures.some(({ kind }) => kinds.includes(kind));
	}
	outcome(fired) {
		if (this.has("check", "action", "agent", "recovery", "guardrail")) return "failed";
		if (this.has("error")) return "errored";
		return fired === false ? "not-exercised" : "passed";
	}
};
// src/run/inputs.ts
function supply({ name, envKey, sensitive }, variant, scope) {
	const fromEnvironment = envKey && process.env[envKey];
	if (fromEnvironment && !variant.values.has(name)) scope.set(name, fromEnvironment);
	if (sensitive) scope.conceal(name);
	if (fromEnvironment || variant.values.has(name) || variant.declared.has(name)) return;
	scope.set(name, "");
}
// src/run/traces.ts
const SLUG_CHARACTERS = 60;
function declaresSecrets({ secrets, place }) {
	return secrets.size > 0 || (place.source.runbook?.rules ?? []).some(({ sensitive }) => sensitive);
}
function traceOptionsOf({ variant, trial }, mode) {
	if (mode === "off") return void 0;
	const title = titleOf(variant.plan.name, trial);
	if (declaresSecrets(variant) || variant.needs.has("database")) return {
		title,
		pictures: "none"
	};
	return {
		title,
		pictures: mode === "on" ? "film" : "last"
	};
}
function labelOf({ declaration, fields, place }) {
	const { file, line } = place.position();
	return {
		title: [
			declaration.name,
			fields.target,
			fields.state
		].filter((word) => typeof word === "string").join(" "),
		file,
		line
	};
}
async function closeBrowser(browser, record, { trace, out }, privacy) {
	const isBad = record.outcome === "failed" || record.outcome === "errored";
	if (trace === "off" || trace !== "on" && !isBad) {
		await browser.close();
		return {};
	}
	const name = traceName(record);
	const file = path.resolve(out, name);
	const requests = requestLog(browser);
	let cause;
	if (await browser.close({
		file,
		requests,
		privacy
	}).catch((error) => {
		cause = error;
	})) return { trace: name };
	try {
		if (requests.length > 0) {
			await saveRequests({
				file,
				requests,
				privacy
			}, titleOf(record.variant, record.trial), Date.parse(record.startedAt));
			return { trace: name };
		}
	} catch (error) {
		cause = error;
	}
	if (!cause) return {};
	await rm(file, { force: true }).catch(() => {});
	const [why = ""] = redact(messageOf(cause)).split("\n");
	return { warnings: [...record.warnings ?? [], `A trace could not be saved: ${code(why, 200)}.`] };
}
function titleOf(variant, trial) {
	return `${variant}, trial ${trial}`;
}
function traceName({ variant, trial }) {
	const words = redact(variant).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z\d]+/g) ?? ["case"];
	return `${TRACES}/${words.join("-").slice(0, SLUG_CHARACTERS)}-${hashOf(variant, 8)}-${trial}.zip`;
}
// src/run/step-runner.ts
var StepRunner = class {
	current;
	trial;
	limit;
	bodies;
	isEnded = false;
	isWhole = true;
	constructor(trial, limit) {
		this.trial = trial;
		this.limit = limit;
		this.current = trial.variant.place.at("name");
		this.bodies = groupBy(trial.variant.steps, ({ loop }) => loop);
	}
	async runInOrder() {
		this.limit.start();
		await this.runBody(void 0);
		this.limit.stop();
	}
	async conclude() {
		const { trial, isWhole } = this;
		const { steps, fault } = trial.variant;
		if (isWhole && trial.signal.aborted) trial.findings.addThrown("action", this.current, trial.signal.reason);
		this.limit.start();
		for (const step of steps) {
			const { phase } = step.declaration;
			if (phase === "guardrail") await this.runStep(step, "guardrail");
			else if (!fault && (phase === "prohibit" || phase === "final" && isWhole)) await this.runStep(step, "check");
		}
		if (fault && trial.fired && !trial.findings.has("error", "agent")) {
			const { fields, place } = fault.recovery;
			await this.guarded("recovery", place, () => {
				const recovery = renderFields(fields, Recovery, trial.scope);
				return untilAborted(checkRecovery(recovery, fault.tool, trial, this.site(place, "recovery")), trial.signal);
			});
		}
		this.limit.stop();
	}
	async guarded(kind, place, work) {
		try {
			await work();
			return true;
		} catch (error) {
			if (!(kind === "action" && this.trial.fired && error instanceof StepFailure && !(error instanceof AgentFailure))) this.trial.findings.addThrown(kind, place, error);
			return false;
		}
	}
	site(place, kind, step) {
		const { variant, findings } = this.trial;
		const isIgnored = kind === "check" && variant.fault !== void 0;
		return {
			folder: place.folder,
			position: (at = []) => {
				const { file, line } = place.at(...at).position();
				return {
					file,
					line
				};
			},
			fail: (message, detail) => isIgnored ? void 0 : findings.add(kind, place, message, detail),
			mistake: (message, detail) => findings.add("action", place, message, detail),
			nested: step?.declaration.nests ? {
				asserts: this.holdsAssertion(step),
				run: () => this.runBody(step)
			} : void 0
		};
	}
	holdsAssertion(loop) {
		return (this.bodies.get(loop) ?? []).some((step) => step.declaration.phase !== "act" || step.declaration.asserts?.(step.fields) || this.holdsAssertion(step));
	}
	async runBody(loop) {
		const { trial } = this;
		let isEnded = false;
		let lastFailed = false;
		for (const step of this.bodies.get(loop) ?? []) {
			const { phase } = step.declaration;
			if (!(phase === "act" || phase === "assert" && !trial.variant.fault)) continue;
			if (isEnded && !step.always || lastFailed && step.continues) continue;
			if (trial.signal.aborted && isEnded) this.limit.start();
			this.isEnded = false;
			lastFailed = !await this.runStep(step, phase === "act" ? "action" : "check");
			const isFatal = lastFailed && (trial.signal.aborted || trial.findings.has("error", "agent"));
			const isCutShort = lastFailed && phase === "act";
			if (isFatal || isCutShort) this.isWhole = false;
			isEnded ||= this.isEnded || isFatal || isCutShort && !step.goesOn;
		}
		this.isEnded = isEnded;
		return !isEnded;
	}
	runStep(step, kind) {
		const { trial } = this;
		const { declaration, fields, place, templated } = step;
		if (trial.variant.needs.has("browser")) trial.browser.enter(labelOf(step));
		this.current = place;
		return this.guarded(kind, place, async () => {
			trial.signal.throwIfAborted();
			const rendered = templated ? renderFields(fields, declaration.fields, trial.scope) : fields;
			const site = this.site(place, kind === "action" ? "check" : kind, step);
			const running = Promise.resolve(declaration.run(rendered, trial, site));
			await (declaration.nests ? running : untilAborted(running, trial.signal));
		});
	}
};
// src/run/time-limit.ts
var TimeLimit = class {
	timeoutMs;
	conversation;
	runStop;
	controller = new AbortController();
	timer;
	leftMs;
	armedAt = 0;
	waits = 0;
	constructor(timeoutMs, conversation, runStop) {
		this.timeoutMs = timeoutMs;
		this.conversation = conversation;
		this.runStop = runStop;
	}
	get signal() {
		return this.controller.signal;
	}
	abort(reason) {
		this.controller.abort(reason);
	}
	start() {
		this.stop();
		if (this.signal.aborted && !this.runStop.aborted) this.controller = new AbortController();
		setMaxListeners(0, this.signal);
		this.leftMs = this.timeoutMs;
		this.arm();
	}
	stop() {
		clearTimeout(this.timer);
		this.leftMs = void 0;
	}
	async offClock(work) {
		clearTimeout(this.timer);
		if (this.waits++ === 0 && this.leftMs !== void 0) this.leftMs -= performance.now() - this.armedAt;
		try {
			return await work();
		} finally {
			this.waits--;
			this.arm();
		}
	}
	arm() {
		if (this.leftMs === void 0 || this.waits > 0) return;
		this.armedAt = performance.now();
		this.timer = setTimeout(() => this.abort(this.lateness()), Math.max(0, this.leftMs));
	}
	lateness() {
		const late = `within the trial's ${this.timeoutMs} ms (timeoutMs)`;
		return this.conversation.messages.at(-1)?.role === "user" ? new AgentFailure(`the agent did not answer ${late}`) : new StepFailure(`the step did not end ${late}`);
	}
};
// src/run/attempt.ts
var Attempt = class {
	variant;
	trial;
	scope;
	tools;
	handlers;
	golden;
	findings = new Findings();
	clock;
	conversation;
	browser;
	locators;
	databases;
	topology = new Topology();
	accessibility = [];
	agent = new AgentLink();
	verdicts = [];
	warnings = /* @__PURE__ */ new Set();
	masks = [];
	collections = /* @__PURE__ */ new Map();
	fileTag;
	judgeUsage = null;
	settings;
	isDropped = false;
	goldenOptions;
	start = performance.now();
	run;
	limit;
	steps;
	constructor({ variant, trial, extra }, run, locators) {
		this.variant = variant;
		this.trial = trial;
		this.run = run;
		this.locators = locators;
		this.databases = run.resources.databases;
		this.clock = () => Math.round(performance.now() - this.start);
		this.conversation = new Conversation(this.clock);
		this.settings = variant.settings;
		this.limit = new TimeLimit(variant.settings.timeoutMs, this.conversation, run.stop);
		this.steps = new StepRunner(this, this.limit);
		this.fileTag = fileTagOf({
			variant,
			trial,
			extra
		});
		this.browser = new BrowserSession(run.resources.browser, {
			trace: traceOptionsOf({
				variant,
				trial
			}, run.trace),
			startTimeoutMs: variant.settings.startTimeoutMs,
			settings: variant.settings.browser
		});
		this.golden = run.recordGolden ? void 0 : variant.golden;
		this.scope = new Scope([["trial", {
			id: randomBytes(6).toString("hex"),
			index: trial
		}], ...variant.values], variant.declared, { typed: variant.typed });
		this.handlers = new TrialHandlers(run.resources.handlers, {
			startTimeoutMs: variant.settings.startTimeoutMs,
			offClock: (work) => this.limit.offClock(work)
		});
		this.tools = new Toolbox({
			tools: variant.tools,
			fault: variant.fault,
			callLimit: variant.settings.toolCallLimit,
			clock: this.clock,
			onUnserved: (message, tool) => this.steps.site(this.steps.current, "check").fail(message, { like: `unserved ${tool}` }),
			onFatal: (error) => this.limit.abort(error)
		});
	}
	get startedAt() {
		return new Date(Date.now() - this.clock());
	}
	get signal() {
		return this.limit.signal;
	}
	get fired() {
		return this.variant.fault && this.tools.calls.some(({ fault }) => fault);
	}
	liveSpans() {
		return this.limit.offClock(() => this.agent.liveSpans(this));
	}
	judge() {
		return this.metered(this.run.resources.model(this.variant, this.variant.judge?.fields, "the judge"));
	}
	vision() {
		const { vision } = this.settings.browser;
		return vision && this.metered(this.run.resources.model(this.variant, vision, "the vision model"));
	}
	metered(model) {
		const ask = (request, signal) => this.limit.offClock(() => model.ask(request, signal));
		return new Judge({ ask }, (usage) => {
			this.judgeUsage = addUsage(this.judgeUsage, usage);
		});
	}
	async live() {
		const onStop = () => this.limit.abort(this.run.stop.reason);
		this.run.stop.addEventListener("abort", onStop);
		try {
			const isSetUp = await this.setUp() && await this.takeTurn();
			if (isSetUp) await this.steps.runInOrder();
			await this.agent.release();
			this.tools.close();
			await this.handlers.close(this.signal.aborted);
			if (isSetUp && !this.run.stop.aborted) await this.steps.conclude();
			const inbox = this.agent.spans?.inbox;
			if (inbox && this.findings.failures.length === 0) await this.steps.guarded("check", this.variant.place.at("name"), async () => inbox.confirm());
		} finally {
			this.agent.spans?.close();
			this.run.stop.removeEventListener("abort", onStop);
		}
	}
	async setUp() {
		const { variant, scope, steps } = this;
		for (const rule of variant.place.source.runbook?.rules ?? []) await steps.guarded("action", rule.place, async () => supply(rule, variant, scope));
		return !this.findings.has("action") && steps.guarded("action", steps.current, () => this.connect());
	}
	async takeTurn() {
		const since = performance.now();
		this.isDropped = await this.run.admission?.() === false;
		this.start += performance.now() - since;
		return !this.isDropped;
	}
	async connect() {
		const { world, settings, needs } = this.variant;
		const { resources } = this.run;
		const outage = await resources.outage();
		if (outage) throw outage;
		this.tools.seed(world.templated ? this.scope.render(world.seed) : world.seed);
		if (settings.baseUrl) this.settings = {
			...settings,
			baseUrl: this.scope.text(settings.baseUrl)
		};
		if (needs.has("browser")) await untilAborted(this.browser.start(), this.signal);
		await this.agent.connect(this, resources, {
			offClock: (work) => this.limit.offClock(work),
			onUsage: (usage) => {
				this.conversation.usage = addUsage(this.conversation.usage, usage);
			}
		});
	}
};
// src/run/conceal.ts
function concealed(record, masks) {
	return masks.map((text) => ({
		text,
		data: (value) => maskData(value, text)
	})).reduce(masked, masked(record, {
		text: redact,
		data: redactJson
	}));
}
function masked(record, masker) {
	const { text, data } = masker;
	return {
		...record,
		failures: record.failures.map((failure) => ({
			...failure,
			message: text(failure.message),
			like: failure.like && text(failure.like),
			evidence: failure.evidence && text(failure.evidence)
		})),
		messages: record.messages.map((message) => ({
			...message,
			content: text(message.content)
		})),
		streamed: record.streamed?.map((piece) => ({
			...piece,
			content: text(piece.content)
		})),
		calls: record.calls.map((call) => ({
			...call,
			tool: text(call.tool),
			args: data(call.args),
			reply: call.reply && maskReply(call.reply, masker)
		})),
		worldDiff: record.worldDiff.map(({ path, before, after }) => ({
			path: text(path),
			before: before === void 0 ? before : data(before),
			after: after === void 0 ? after : data(after)
		})),
		verdicts: record.verdicts?.map(({ rubric, pass, reason }) => ({
			rubric: text(rubric),
			pass,
			reason: text(reason)
		})),
		heals: record.heals?.map((heal) => ({
			...heal,
			from: text(heal.from),
			to: text(heal.to)
		})),
		accessibility: record.accessibility?.map((found) => ({
			...found,
			elements: found.elements.map(text)
		})),
		goldenDiff: record.goldenDiff && text(record.goldenDiff),
		warnings: record.warnings?.map(text),
		log: record.log && text(record.log)
	};
}
function maskReply(reply, { text, data }) {
	if (reply.kind === "value") return {
		...reply,
		value: data(reply.value)
	};
	return reply.kind === "raw" ? {
		...reply,
		text: text(reply.text)
	} : {
		...reply,
		message: text(reply.message)
	};
}
function maskData(value, mask) {
	if (typeof value === "string") return mask(value);
	if (isNumeric(value)) return mask(String(value)) === String(value) ? value : mask(String(value));
	if (Array.isArray(value)) return value.map((item) => maskData(item, mask));
	if (!isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [mask(key), maskData(item, mask)]));
}
// src/run/record.ts
function recordOf(attempt, attempts) {
	return concealed(unmasked(attempt, attempts), attempt.masks);
}
function unmasked(attempt, attempts) {
	const { variant, findings, conversation, tools, fired, agent } = attempt;
	const outcome = findings.outcome(fired);
	const isScored = outcome === "passed" || outcome === "failed";
	return {
		variant: variant.plan.name,
		trial: attempt.trial,
		outcome,
		attempts,
		startedAt: attempt.startedAt.toISOString(),
		durationMs: attempt.clock(),
		failures: findings.failures,
		messages: conversation.messages,
		streamed: listed(conversation.streamed()),
		calls: tools.calls,
		worldDiff: diffWorlds(tools.initialWorld, tools.world).map(({ path, before, after }) => ({
			path: formatPath(path),
			before,
			after
		})),
		recovered: fired && isScored ? recoveredOf(attempt) : void 0,
		goldenDiff: isScored ? goldenDiffOf(attempt) : void 0,
		newGolden: !attempt.golden && outcome === "passed" ? goldenCalls(tools.calls) : void 0,
		verdicts: listed(attempt.verdicts),
		heals: listed(attempt.locators.heals),
		accessibility: listed(attempt.accessibility),
		delegation: delegationOf(attempt),
		warnings: listed([...attempt.warnings, ...attempt.topology.warnings(tools.calls)]),
		judgeUsage: attempt.judgeUsage ?? void 0,
		usage: conversation.usage ?? void 0,
		log: outcome !== "passed" && agent.log || void 0
	};
}
function delegationOf({ topology: { graph }, masks }) {
	return graph ? summarise(graph, masks) : void 0;
}
function listed(items) {
	return items.length > 0 ? items : void 0;
}
function recoveredOf({ findings }) {
	if (findings.has("recovery", "agent", "action")) return false;
	return findings.has("error") ? void 0 : true;
}
function goldenDiffOf({ golden, goldenOptions = { compareArgs: true }, tools }) {
	return golden?.calls && new TrajectoryComparison(golden.calls, maskedLike(golden.calls, tools.calls), goldenOptions).diff();
}
// src/run/screenshot.ts
const SCREENSHOTS_PER_VARIANT = 3;
let charactersLeft = 8 * MEBIBYTE;
const screenshotsTaken = /* @__PURE__ */ new WeakMap();
function screenshotOf({ browser, variant }, { outcome }) {
	const picture = browser.trace?.lastPicture;
	const taken = screenshotsTaken.get(variant) ?? 0;
	if (!picture || outcome !== "failed" || taken >= SCREENSHOTS_PER_VARIANT) return void 0;
	const screenshot = picture.toString("base64");
	if (screenshot.length > charactersLeft) return void 0;
	charactersLeft -= screenshot.length;
	screenshotsTaken.set(variant, taken + 1);
	return screenshot;
}
// src/run/trial.ts
const RETRY_PAUSE_MS = 250;
const SHORTEST_SESSION = 12;
async function runTrial(job, run, locators) {
	const { place, settings } = job.variant;
	let earlier;
	for (let attempts = 1; !run.stop.aborted; attempts++) {
		const attempt = new Attempt(job, run, memoryFor(job, locators, () => attempt.browser));
		const { findings } = attempt;
		await attempt.live();
		if (run.stop.aborted || attempt.isDropped) break;
		const outage = await run.resources.outage(findings.failures.length > 0);
		if (outage && !findings.has("agent")) findings.blameOutage(place.at("name"), outage);
		const record = recordOf(attempt, attempts);
		for (const side of ["usage", "judgeUsage"]) record[side] = addUsage(earlier?.[side], record[side]) ?? void 0;
		earlier = record;
		if (record.outcome === "passed") locators.recorder?.add(attempt);
		const mayRetry = findings.retry && attempt.tools.realWrites.count === 0;
		if (record.outcome !== "errored" || !mayRetry || attempts > settings.errorRetries) return finish(attempt, record, run);
		await attempt.browser.close();
		await sleep(RETRY_PAUSE_MS * attempts, run.stop).catch(() => {});
	}
}
async function finish(attempt, record, run) {
	const { browser } = attempt;
	const masks = attempt.masks.map(throughEscapes);
	const tokens = requestLog(browser).flatMap(({ credentials }) => credentials);
	const credentials = new Set(tokens);
	if (masks.length > 0) browser.withholdPictures();
	const kept = await closeBrowser(browser, record, run, {
		masks,
		credentials
	});
	const sessions = [...credentials].filter(({ length }) => length >= SHORTEST_SESSION);
	return {
		...concealed({
			...record,
			...kept
		}, [
			redactCut,
			maskOfValues([...tokens, ...sessions]),
			...masks
		]),
		screenshot: screenshotOf(attempt, record)
	};
}
function memoryFor({ variant }, { recorded, recorder }, browser) {
	const { place, settings } = variant;
	return new LocatorMemory({
		recorded: (settings.browser.heal === false ? void 0 : recorded.get(locatorFileOf(place.source.file))) ?? /* @__PURE__ */ new Map(),
		isRecording: recorder !== void 0,
		usesSecrets: () => declaresSecrets(variant) || browser().showsSecret
	});
}
export { lanesOf as a, lacksUsage as c, jobsOf as i, Resources as n, paired as o, drain as r, BudgetKeeper as s, runTrial as t };
