import { i as __toESM } from "./rolldown-runtime.js";
import { a as errorCode, i as Unrecorded, n as StepFailure, o as messageOf, r as Unavailable, t as AgentFailure } from "./errors.js";
import { D as tooDeepAt, S as TOO_DEEP, b as unmarkIntegers, c as jsonText, f as markIntegers, g as sameJson, h as readJson, m as parseJson, n as canonical, o as isNumeric, r as childOf, s as isObject, t as asText, u as mapStrings, v as stringsIn, x as valueAt, y as unicodeEscaped } from "./json.js";
import { E as restoreNamed, M as credentialsIn, S as redactNamed, b as redactCut, c as oneLine, d as typeName, h as keepingSecrets, n as code, p as MissingSecret, r as count, t as clip, u as show, v as readSecret, w as registerSecret, y as redact } from "./wording.js";
import { t as groupBy } from "./collections.js";
import { i as resolveFrom } from "./files.js";
import { g as Event, p as storeEvents, u as AttemptSummary, v as eventsOf, y as hashOf } from "./folder.js";
import { a as waitAtMost, i as untilAborted, o as withDeadline, r as sleep, t as Child } from "./child.js";
import { Dn as KEY_VARIABLES, On as ModelConfig, Sn as formatPath, St as diffWorlds, _t as ServerFields, an as DEFAULT_MAX_ROWS, cn as renderAddress, dn as AgentConfig, dt as titleOf, en as UNNAMED_TOOL, fn as renderFields, in as parseStatement, ln as systemPrompt, lt as isAction, mn as Scope, mt as DEFAULTS, on as findQuery, sn as engineOf, un as moduleCommand } from "./discover.js";
import { n as TooLarge, r as readBody, t as MEBIBYTE } from "./body.js";
import { t as applyPatch } from "./patch.js";
import { i as Teardown, n as http, r as transportOf, t as Server } from "./servers.js";
import { t as Refused } from "./driver.js";
import { C as compareWithGolden, E as HandlerPool, T as decodeRequest, _ as actId, v as checkId } from "./load.js";
import { promisify } from "node:util";
import { once } from "node:events";
import { gunzip } from "node:zlib";
import { randomBytes, randomUUID } from "node:crypto";
// src/drivers/agent/protocol.ts
const TURN_EVENTS = /* @__PURE__ */ new Set([
	"text",
	"done",
	"error"
]);
const ANSWER_KEYS = [
	"content",
	"message",
	"output",
	"answer",
	"response",
	"reply",
	"result"
];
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
	const key = ANSWER_KEYS.find((name) => done[name]);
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
// src/drivers/agent/events.ts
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
// src/drivers/agent/process.ts
const EXIT_GRACE_MS = 1e3;
var AgentProcess = class {
	child;
	telemetry;
	mixesTrials = false;
	turnId;
	sentOutsideTurn = false;
	waiter;
	ending;
	idle = false;
	inTrial = (work) => work();
	lastReply;
	constructor(options, telemetry) {
		this.telemetry = telemetry;
		this.child = new Child(options);
		const splitter = new EventSplitter((json) => this.receive(parseEvent(json)), (text) => this.child.addToLog(text));
		const reading = (read) => {
			try {
				this.inTrial(read);
			} catch (error) {
				this.waiter?.fail(error);
			}
		};
		this.child.process.stdout.on("data", (chunk) => reading(() => splitter.push(chunk)));
		this.child.ended.then((how) => {
			reading(() => splitter.flush());
			this.ending = how;
			this.inTrial(() => this.waiter?.fail(this.crash()));
		});
	}
	get reusable() {
		return this.idle && !this.sentOutsideTurn && this.ending === void 0 && this.child.process.exitCode === null;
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
		else if (TURN_EVENTS.has(event.type)) this.sentOutsideTurn = true;
	}
	async until(accept, signal) {
		if (this.ending) throw this.crash();
		this.idle = false;
		this.inTrial = keepingSecrets((work) => work());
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
// src/drivers/agent/command.ts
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
// src/drivers/model/failure.ts
const OUT_OF_CREDIT = /insufficient_quota|credit_balance_exhausted|spend_limit_|usage_limit_exceeded/;
function failureOf(error) {
	const { statusCode, isRetryable = false, responseHeaders = {}, responseBody = "" } = error;
	const body = parseJson(responseBody);
	const stated = valueAt(body, ["error", "message"]) ?? valueAt(body, ["detail"]) ?? valueAt(body, ["error"]);
	const isFiltered = valueAt(body, ["error", "code"]) === "content_filter";
	const status = statusCode ? `HTTP ${statusCode}${isFiltered ? " from its content filter" : ""}: ` : "";
	const hint = /json_schema|response_format/.test(responseBody) ? " (see structuredOutput)" : "";
	return {
		why: status + oneLine(clip(stated ? asText(stated) : messageOf(error), 400)) + hint,
		canRetry: isRetryable && !OUT_OF_CREDIT.test(responseBody),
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
// src/drivers/model/exact-fetch.ts
const exactFetch = async (url, init) => {
	const body = typeof init?.body === "string" ? unmarkIntegers(init.body) : init?.body;
	const response = await fetch(url, {
		...init,
		body,
		redirect: "manual"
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
// src/drivers/model/providers.ts
async function languageModel(config) {
	const { provider, model, baseUrl: baseURL, headers, apiVersion } = config;
	const variable = KEY_VARIABLES[provider];
	const apiKey = config.apiKey ?? (variable && readSecret(variable));
	if (apiKey && apiKey.length >= 12) registerSecret(apiKey);
	const settings = {
		baseURL,
		apiKey,
		headers,
		fetch: exactFetch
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
// src/drivers/model/model.ts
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
					canRetry: true
				} : failureOf(error);
			});
			if ("text" in outcome) {
				if (outcome.isWithheld) throw this.unavailable("its content filter withheld the reply");
				return outcome;
			}
			const { why, canRetry, pauseMs = 0 } = outcome;
			if (!canRetry || retries >= maxRetries) throw this.unavailable(why);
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
		const model = await this.loaded;
		const start = performance.now();
		const result = await sdk.generateText({
			model,
			system,
			messages,
			tools: offered,
			output,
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
// src/drivers/agent/model.ts
const MAX_STEPS = 20;
function modelAgent(config) {
	const { system, maxSteps = MAX_STEPS } = config;
	const model = new Model(config, "the agent's model");
	function connect({ tools, meter }) {
		const histories = /* @__PURE__ */ new Map();
		const send = async ({ sessionId, message }, signal, onText) => {
			const messages = histories.get(sessionId) ?? [];
			histories.set(sessionId, messages);
			messages.push({
				role: "user",
				content: message
			});
			let tookMs = 0;
			for (let step = 0; step < maxSteps; step++) {
				const reply = await meter.offClock(() => model.ask({
					system,
					messages,
					tools: tools.offered()
				}, signal));
				meter.onUsage(reply.usage);
				if (reply.text !== "" && (reply.isCut || reply.toolCalls.length > 0)) onText(`${reply.text}\n`);
				if (reply.isCut) throw new AgentFailure("the model's reply was cut off (maxOutputTokens, or its context)");
				tookMs += reply.latencyMs;
				messages.push(...reply.messages);
				if (reply.toolCalls.length === 0) return {
					text: reply.text,
					ttftMs: Math.round(tookMs),
					latencyMs: Math.round(tookMs)
				};
				const start = performance.now();
				for (const call of reply.toolCalls) messages.push(await serve(call, tools));
				tookMs += performance.now() - start;
			}
			throw new AgentFailure(`the model was still calling tools after ${maxSteps} steps (maxSteps)`);
		};
		return {
			send,
			log: () => "",
			release: async () => {}
		};
	}
	return {
		connect: async (link) => connect(link),
		close: async () => {}
	};
}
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
// src/drivers/agent/url.ts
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
function urlAgent(address, ownHeaders = {}) {
	const url = new URL(address);
	const transport = transportOf(url);
	const pool = new transport.Agent({
		keepAlive: true,
		timeout: IDLE_MS
	});
	const send = async (turn, signal, onText) => {
		const collector = new ReplyCollector(onText);
		const headers = {
			"content-type": "application/json",
			accept: "application/x-ndjson, application/json",
			...ownHeaders,
			traceparent: turn.traceparent
		};
		try {
			const response = await new Promise((resolve, reject) => {
				transport.request(url, {
					method: "POST",
					agent: pool,
					headers,
					signal
				}, resolve).on("error", reject).end(jsonText(turn));
			});
			const status = response.statusCode ?? 0;
			if (status >= 300) throw await refusal(status, response);
			return await readReply(response, collector);
		} catch (error) {
			signal.throwIfAborted();
			if (error instanceof StepFailure || error instanceof Unavailable) throw error;
			if (["ECONNRESET", "EPIPE"].includes(errorCode(error) ?? "")) throw new AgentFailure("the agent closed the connection before it answered");
			throw new Unavailable(`the agent at ${code(url.origin)} could not be reached: ${messageOf(error)}`);
		}
	};
	return {
		connect: async () => ({
			send,
			log: () => "",
			release: async () => {}
		}),
		close: async () => pool.destroy()
	};
}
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
		const guarded = keepingSecrets((work) => {
			try {
				work();
			} catch (error) {
				reject(error);
				response.destroy();
			}
		});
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
// src/drivers/agent/create.ts
function createAgent(config, { folder, startTimeoutMs }) {
	const { url, headers, module, env, reuse = false } = config;
	if (config.model) {
		const { system } = config.model;
		return modelAgent({
			...config.model,
			system: system && systemPrompt(system, folder)
		});
	}
	if (url !== void 0) return urlAgent(url, headers);
	return new CommandAgent({
		command: module === void 0 ? config.command ?? "" : moduleCommand(resolveFrom(folder, module)),
		cwd: folder,
		env,
		reuse,
		startTimeoutMs
	});
}
// src/drivers/browser/shared.ts
const CLOSE_MS = 5e3;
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
		await waitAtMost(Promise.allSettled(this.launched.map((browser) => browser.close())), CLOSE_MS);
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
// src/drivers/db/databases.ts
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
// src/drivers/gateway/gateway.ts
const MAX_BODY_BYTES = 8 * MEBIBYTE;
const ROUTE$1 = /^\/trials\/([0-9a-f]{32})\/(tools|mcp)\/?(?:\?|$)/;
var Gateway = class Gateway {
	trials = /* @__PURE__ */ new Map();
	ended = /* @__PURE__ */ new Map();
	server = http.createServer((request, response) => {
		this.serve(request, response).catch((error) => {
			if (response.headersSent) return void response.destroy();
			const send = () => refuse$1(response, error instanceof TooLarge ? 413 : 410, messageOf(error));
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
	open(toolbox, onLateCall) {
		const token = randomBytes(16).toString("hex");
		const base = `http://127.0.0.1:${this.server.address().port}/trials/${token}`;
		this.trials.set(token, toolbox);
		const close = () => {
			this.trials.delete(token);
			this.ended.set(token, onLateCall);
		};
		return {
			toolUrl: `${base}/tools`,
			mcpUrl: `${base}/mcp`,
			close
		};
	}
	close() {
		this.server.close();
		this.server.closeAllConnections();
	}
	async serve(request, response) {
		const [, token, face] = ROUTE$1.exec(request.url ?? "") ?? [];
		if (!token) return refuse$1(response, 404, "use the toolUrl or the mcpUrl of the turn");
		const { text, body } = await readRequest(request).catch((error) => {
			if (error instanceof TooLarge) this.trials.get(token)?.refuseUnread(error.message);
			throw error;
		});
		const toolbox = this.trials.get(token);
		if (!toolbox) {
			const tool = valueAt(body, face === "mcp" ? ["params", "name"] : ["name"]);
			if (face === "mcp" ? text.includes("tools/call") : request.method === "POST") this.ended.get(token)?.(typeof tool === "string" ? tool : UNNAMED_TOOL);
			return refuse$1(response, 410, "this trial has ended");
		}
		if (request.method !== "POST") return refuse$1(response.setHeader("allow", "POST"), 405, "use POST");
		if (face === "mcp" && body === void 0 && text.includes("tools/call")) toolbox.refuseUnread("the MCP request was not JSON");
		if (face === "mcp") return (await import("./mcp.js")).serveMcp(toolbox, request, response, body ?? null);
		const { name, arguments: spelledOut = null, args = spelledOut } = isObject(body) ? body : {};
		if (typeof name !== "string" || name === "" || !(args === null || isObject(args))) {
			const tool = name && typeof name === "string" ? name : void 0;
			const why = tool ? `the arguments of ${code(tool)} were ${typeName(args)}; a tool takes one object of named arguments` : "send {\"name\":\"…\",\"args\":{…}} as JSON";
			toolbox.refuseUnread(why, tool);
			return refuse$1(response, 400, why);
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
function refuse$1(response, status, message) {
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
// src/drivers/telemetry/live/environment.ts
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
// src/drivers/telemetry/live/exchange.ts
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
async function refuse(response, status, message) {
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
// src/drivers/telemetry/live/inbox.ts
const MAX_SPANS = 1e5;
const MAX_MEBIBYTES = 256;
const QUIET_MS = 250;
const POLL_MS = 25;
const AGENT_ATTRIBUTE = /^(gen_ai|llm|ai|openinference|traceloop)\./;
function isAgentWork({ attributes }) {
	return Object.keys(attributes).some((key) => AGENT_ATTRIBUTE.test(key));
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
	refuseBatch = keepingSecrets((why) => this.lose(`a batch was refused: ${clip(why, 200)}`));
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
		while (!this.loss && Date.now() < deadline && !this.looksComplete()) await sleep(POLL_MS, signal);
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
	looksComplete() {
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
// src/drivers/telemetry/live/source.ts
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
// src/drivers/telemetry/live/receiver.ts
const ROUTE = /^(?:\/from\/(\w+))?\/+v1\/(traces|metrics|logs)\/?(?:\?|$)/;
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
		const [, token, signal] = ROUTE.exec(request.url ?? "") ?? [];
		if (!signal) return refuse(response, 404, "send spans to OTEL_EXPORTER_OTLP_ENDPOINT, then /v1/traces");
		if (request.method !== "POST") return refuse(response.setHeader("allow", "POST"), 405, "use POST");
		const source = token ? this.sources.get(token) : this.shared;
		const inboxes = source?.inboxes() ?? [];
		if (signal !== "traces" || !source || inboxes.length === 0) return accept(response);
		for (const inbox of inboxes) inbox.arriving++;
		try {
			const { spans, mebibytes } = await readBatch(request);
			const share = mebibytes / spans.length;
			await accept(response, spans.filter((span) => source.inboxOf(span)?.add(span, share) === false).length);
		} catch (error) {
			for (const inbox of inboxes) inbox.refuseBatch(messageOf(error));
			await refuse(response, statusOf(error), messageOf(error).slice(0, 200));
		} finally {
			for (const inbox of inboxes) inbox.arriving--;
		}
	}
};
// src/runner/trial/span-link.ts
function readsSpans({ needs }) {
	return needs.has("spans");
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
// src/runner/resources.ts
var Resources = class {
	browser;
	databases;
	handlers;
	fileWriters = /* @__PURE__ */ new Map();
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
function shortened({ message, at, like, label, evidence }) {
	return {
		message: clip(message, MESSAGE_CHARACTERS),
		...at && { at },
		...like && { like: redact(like) },
		...label && { label },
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
function outcomeOf(failures, fired) {
	if (failures.some(({ kind }) => kind !== "error")) return "failed";
	if (failures.length > 0) return "errored";
	return fired === false ? "not-exercised" : "passed";
}
function recoveredOf(failures) {
	if (has(failures, "recovery", "agent", "action")) return false;
	return has(failures, "error") ? void 0 : true;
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
			} finally {
				this.report(() => declaration.report?.(fields, view, findings.length > 0), findings.length > 0);
			}
		} catch (error) {
			if (error instanceof Unrecorded || error instanceof MissingSecret) findings = this.asBefore(id, position) ?? [...findings, lacking(error)];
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
				findings: all.length > 0 ? all : void 0
			});
		}
		return findings;
	}
	reportOnly(placed) {
		const { declaration, fields } = placed.step;
		this.report(() => declaration.report?.(fields, this.viewOf(placed), false), false);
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
	asBefore(id, position) {
		const { checks = [], verdicts = [] } = this.options.earlier ?? {};
		const index = checks.findIndex((result) => result.id === id && result.after === position);
		if (index < 0) return void 0;
		for (const verdict of verdicts) if (verdict.check === index) this.verdicts.push({
			...verdict,
			check: this.results.length
		});
		return checks[index]?.findings ?? [];
	}
	viewOf({ own, position, horizon, nested }) {
		const { reader } = this;
		const { variant, golden } = this.options;
		const ownEvents = (type) => reader.between(type, own ?? position, position).filter(({ step }) => step === own);
		return {
			scope: reader.scopeAt(own ?? position),
			golden,
			faultedTool: variant.fault?.tool,
			nested,
			events: (type) => reader.between(type, 0, type === "spans" ? position : horizon),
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
function lacking(error) {
	return {
		kind: "error",
		message: `this check cannot be graded: ${error instanceof MissingSecret ? error.message : `it needs ${error.message}; run the case again`}`,
		like: "unrecorded"
	};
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
		if (found.some(({ masked }) => masked)) throw new Unrecorded(`${NOUNS[type]} that was stored masked or not at all`);
		return found;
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
// src/grading/rules.ts
function courseOf(events, variant) {
	const causes = new Set(eventsOf(events, "failure").map(({ cause }) => cause));
	return {
		isFaulted: variant.fault !== void 0,
		fired: eventsOf(events, "call").some(({ fault }) => fault),
		isComplete: !causes.has("action") && !events.some(({ type }) => type === "stop"),
		hasErrored: causes.has("error") || causes.has("outage"),
		hasCrashed: causes.has("agent")
	};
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
	const firedAt = events.findIndex((event) => event.type === "call" && event.fault);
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
	return failures.length > 0 ? failures : lastly("doubt", "check");
}
// src/grading/grade.ts
async function gradeAttempt(events, options) {
	const { variant } = options;
	const reader = new TranscriptReader(events, variant);
	const checks = new CheckRunner(reader, options);
	const course = courseOf(events, variant);
	const found = [];
	const add = (step, finding) => {
		const { kind, message, like, label, evidence, at = [] } = finding;
		const { file = "", line = 0 } = step?.place.at(...at).position() ?? finding;
		addFailure(found, {
			kind,
			message,
			file,
			line,
			like,
			label,
			evidence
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
	return {
		grade: {
			outcome,
			failures,
			checks: listed(checks.results),
			recovered: course.fired && isScored ? recoveredOf(failures) : void 0,
			goldenDiff: isScored ? orEarlier(() => goldenDiffOf(events, reader, checks, options), options.earlier?.goldenDiff) : void 0,
			verdicts: listed(checks.verdicts),
			...reportsOf(checks, options),
			worldDiff: orEarlier(() => worldDiffOf(events, reader), options.earlier?.worldDiff ?? [])
		},
		hidden: checks.hidden
	};
}
function goldenDiffOf(events, reader, { reports }, { golden }) {
	if (!golden?.calls) return void 0;
	const compared = reports.filter((report) => report.golden);
	const options = (compared.findLast(({ hasFailed }) => hasFailed) ?? compared[0])?.golden ?? { compareArgs: true };
	return compareWithGolden(golden.calls, reader.between("call", 0, events.length), options).diff();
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
// src/transcript/masking.ts
const MAX_DATA_CHARACTERS = 262144;
function maskedAttempt(events, summary, masks) {
	return {
		...masked(summary, AttemptSummary, masks),
		...storeEvents(events.map((event) => maskedEvent(event, masks)))
	};
}
function masked(value, schema, masks) {
	const mask = (data) => [redactCut, ...masks].reduce(maskData, data);
	return mapPrivate(value, schema, mask);
}
function maskedEvent(event, masks) {
	if (event.masked) return {
		...masked(event, Event, masks),
		masked: masks.length > 0 || event.masked
	};
	if ("data" in event && !mayBeStored(event)) return {
		...event,
		data: void 0,
		masked: true
	};
	const stored = masked(event, Event, masks);
	if (stored === event) return event;
	const named = mapPrivate(event, Event, (data) => masks.reduce(maskData, redactNamed(data)));
	const isReversible = sameJson(restored(named, (name) => process.env[name] ?? ""), event);
	return {
		...stored,
		masked: isReversible ? named : true
	};
}
function unmaskedEvent(event) {
	try {
		return isObject(event.masked) ? restored(event.masked, readSecret) : event;
	} catch (error) {
		if (error instanceof MissingSecret) return event;
		throw error;
	}
}
function restored(named, read) {
	return mapStrings(named, (text) => restoreNamed(text, read));
}
function mayBeStored({ type, data, private: isPrivate }) {
	if (isPrivate) return false;
	const text = jsonText(data);
	return text.length <= MAX_DATA_CHARACTERS && (type === "write" || credentialsIn(text).length === 0);
}
function mapPrivate(value, declared, map) {
	const schema = branchOf(value, declared);
	const { properties, items, type } = schema;
	if (schema.public || "const" in schema || type !== void 0 && typeof value !== "string" && typeof value !== "object") return value;
	if (items && Array.isArray(value)) {
		const mapped = value.map((item) => mapPrivate(item, items, map));
		return mapped.every((item, i) => item === value[i]) ? value : mapped;
	}
	if (!properties || !isObject(value)) {
		const mapped = map(value);
		return sameJson(mapped, value) ? value : mapped;
	}
	let result = value;
	for (const [key, item] of Object.entries(value)) {
		const mapped = item === void 0 ? item : mapPrivate(item, properties[key] ?? {}, map);
		if (mapped !== item) result = {
			...result,
			[key]: mapped
		};
	}
	return result;
}
function branchOf(value, schema) {
	const tag = schema.discriminator?.propertyName ?? "";
	return schema.oneOf?.find(({ properties }) => properties?.[tag]?.const === childOf(value, tag)) ?? schema;
}
function maskData(value, mask) {
	if (typeof value === "string") return mask(value);
	if (isNumeric(value)) return mask(String(value)) === String(value) ? value : mask(String(value));
	if (Array.isArray(value)) return value.map((item) => maskData(item, mask));
	if (!isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [mask(key), maskData(item, mask)]));
}
export { shortened as a, findingOf as i, unmaskedEvent as n, Resources as o, gradeAttempt as r, SpanLink as s, maskedAttempt as t };
