import { H as AgentFailure, U as StepFailure, W as Unavailable, g as canonical, q as messageOf, u as displayPath, w as mapStrings } from "./core-basics.js";
import { An as redact, At as Permits, Dn as maskOfValues, F as SERVER_MARK, Ft as MEBIBYTE, Gt as sleep, I as isHeldByAnother, Kt as untilAborted, M as maskOfDisclosures, Mn as redactJson, P as goldenCalls, U as transportOf, Vn as throughEscapes, W as Child, Wt as onAbort, Xn as sum, Yn as groupBy, Yt as hashOf, fn as clip, ft as renderFields, ht as Scope, k as absoluteUrl, mn as count, nn as fields, pn as code, q as Teardown, zn as withOwnSecrets } from "./core.js";
import { f as trialRecord, n as maskedAttempt, p as addUsage, t as Transcript } from "./transcript.js";
import { D as suiteRows, E as hasFailedHistory, M as LATER_ROUNDS, O as SUITE_Z, U as usesHistory, Z as tokensOf, f as judgeRound, g as TRACES, j as suiteZ, r as keptOutcomes, w as CONFIRMING_ROUNDS } from "./results.js";
import { At as ReusedSource, Bt as Gateway, Dt as Conversation, Et as LocatorMemory, Ft as ModelProxy, It as Pacers, Jt as SharedBrowser, Ln as ModelConfig, Lt as HandlerPool, Mt as Inbox, Nt as exporterEnvironment, Pt as serveBackendCall, Vt as Databases, Xt as Backends, Yt as createAgent, _t as TrialHandlers, an as Judge, bt as saveRequests, fn as joinWirings, ht as ModelTraffic, in as ModelOutage, jn as modelApisOf, jt as soleSource, kt as Receiver, mt as Tape, nn as clientEnvironment, rn as mcpCommand, tn as Model, un as Toolbox, vt as BrowserSession } from "./drivers.js";
import { g as defineStep, l as connectPage, p as limitsOf, u as addBrowserRoutes } from "./steps.js";
import { A as DEFAULTS, C as isAction, D as agentConfigOf, E as writes, T as titleOf$1, _ as writeLocators, d as goldenFileOf, f as loadGoldens, g as locatorFileOf, h as loadLocators, j as ServerFields, k as usesModelApi, m as isCleanUp, p as writeGoldens, v as updateSidecar, w as needsOf, y as actId } from "./suite.js";
import { c as shortened, i as findingOf, o as openFailures, t as gradeAttempt } from "./grading.js";
const { setMaxListeners } = globalThis.process.getBuiltinModule("node:events");
const { randomUUID } = globalThis.process.getBuiltinModule("node:crypto");
const path = globalThis.process.getBuiltinModule("node:path");
const { rmSync } = globalThis.process.getBuiltinModule("node:fs");
const { mkdir, rm, writeFile } = globalThis.process.getBuiltinModule("node:fs/promises");
const { availableParallelism } = globalThis.process.getBuiltinModule("node:os");
// src/runner/budget.ts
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
// src/runner/pool.ts
const AGENT_CONCURRENCY = 8;
function* jobsOf(variants, trialsOf) {
	let open = variants;
	for (let trial = 0; open.length > 0; trial++) {
		for (const variant of open) yield {
			variant,
			trial
		};
		open = open.filter((variant) => trialsOf(variant) > trial + 1);
	}
}
function* jobsOfBatch({ round, baseRound, trials }, variants, twins, ran) {
	const places = new Map([...twins.keys()].map((name, i) => [name, i]));
	for (const job of jobsOf(variants, ({ plan }) => trials.get(plan.name) ?? 0)) {
		const { name } = job.variant.plan;
		const first = ran.get(name) ?? 0;
		if (!baseRound) {
			yield round ? {
				...job,
				trial: first + job.trial,
				extra: {
					round,
					batchEnd: first + (trials.get(name) ?? 0)
				}
			} : job;
			continue;
		}
		const twin = twins.get(name);
		const pair = [round ? {
			...job,
			extra: {
				side: "head",
				round
			}
		} : job];
		if (twin) pair.push({
			variant: twin,
			trial: job.trial,
			extra: {
				side: "base",
				round: baseRound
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
// src/runner/replay.ts
var Replay = class {
	changes = [];
	options;
	out;
	reasons = /* @__PURE__ */ new Map();
	open = /* @__PURE__ */ new Map();
	constructor(options, out) {
		this.options = options;
		this.out = out;
	}
	*jobsOf(variants) {
		for (const variant of variants) {
			const recorded = usesModelApi(variant) ? this.options.from?.get(variant.plan.name) : void 0;
			const why = whyNotReplayed(variant, recorded);
			if (why) this.reasons.set(variant, why);
			else if (recorded) this.open.set(variant, {
				...recorded,
				records: []
			});
			for (let trial = 0; trial < variant.plan.planned && this.open.has(variant); trial++) yield {
				variant,
				trial
			};
		}
	}
	async run(job, run) {
		const { variant, trial } = job;
		const recorded = this.open.get(variant)?.trials[trial];
		let tape;
		const record = recorded && await run(job, {
			recorded,
			onTape: (given) => {
				tape = given;
			}
		});
		if (!record) return [];
		const state = this.open.get(variant);
		state?.records.push(record);
		const why = differenceOf(record, tape, recorded, state?.keys);
		if (state && !why && state.records.length < variant.plan.planned) return [];
		this.open.delete(variant);
		if (state && !why) return state.records;
		for (const { trace } of state?.records ?? [record]) if (trace) rmSync(path.join(this.out, trace), { force: true });
		if (!state || !why) return [];
		this.reasons.set(variant, why);
		this.changes.push(...(tape?.changes ?? []).map((change) => ({
			variant: variant.plan.name,
			...change
		})));
		return [];
	}
	refusalOf(variant) {
		const why = this.options.whyNotLive(variant);
		return why && `it cannot run live, since ${why}, and was not replayed, since ${this.reasons.get(variant) ?? "replay is off"}`;
	}
	async record(job, run) {
		const { into } = this.options;
		const { variant, trial, extra } = job;
		if (!into || extra || writesToRealSystem(variant)) return run(job, {});
		const { name, definition } = variant.plan;
		return run(job, { onTape(tape, masks, outcome) {
			const recorded = outcome !== "errored" && tape.finish(outcome, masks);
			const keys = [...tape.keys];
			if (recorded) into.add({
				name,
				definition,
				timeoutMs: variant.settings.timeoutMs,
				keys,
				trials: [recorded]
			}, trial);
		} });
	}
};
function whyNotReplayed(variant, recorded) {
	const { plan, needs, settings } = variant;
	if (!usesModelApi(variant)) return "its agent has no `modelApi`";
	if (writesToRealSystem(variant)) return "it may write to a real system";
	if (!recorded) return "the baseline has no recording of it";
	if (recorded.trials.length < plan.planned) return "the baseline recorded too few of its trials";
	return settings.timeoutMs < recorded.timeoutMs || needs.has("spans") && plan.definition !== recorded.definition ? "its limits on time may have changed" : void 0;
}
function writesToRealSystem({ steps, needs, settings }) {
	return steps.some(({ declaration: { phase, converses, writes }, fields }) => phase === "act" && (writes?.(fields) ?? !converses)) || needs.has("browser") && Boolean(settings.browser.agentTools);
}
function differenceOf({ trial, outcome, failures: [failure] }, tape, recorded, keys = []) {
	if (!tape?.hasMatched) return "its model requests differ from the recorded ones";
	if (keys.length > 0 && tape.keys.size > 0 && !keys.some((name) => tape.keys.has(name))) return `its key comes from ${[...tape.keys].join(", ")}, unlike the recorded one`;
	if (outcome === recorded.outcome) return void 0;
	return `trial ${trial} ${outcome}, unlike its recording${failure ? ` (${failure.message})` : ""}`;
}
// src/runner/servers.ts
const POLL_MS = 25;
const STOP_GRACE_MS = 2e3;
const PORT_IN_USE = /EADDRINUSE|already (in use|allocated)|is in use/i;
var Server = class {
	fields;
	child;
	ending;
	lostPort = false;
	constructor(fields) {
		this.fields = fields;
	}
	async start(cwd, timeoutMs, stop) {
		const { command, url, env, reuseExisting } = this.fields;
		if (await answers(url)) {
			if (reuseExisting) return;
			throw this.down("was already answering before passk started it; stop it, or set `reuseExisting: true`");
		}
		const mark = randomUUID();
		const child = new Child({
			command,
			cwd,
			env: {
				PASSK: "1",
				...env,
				[SERVER_MARK]: mark
			}
		});
		this.child = child;
		child.process.stdout.on("data", (text) => child.addToLog(text));
		const port = Number(new URL(url).port || (url.startsWith("https") ? 443 : 80));
		const namesPort = new RegExp(`\\b${port}\\b`);
		for (const stream of [child.process.stdout, child.process.stderr]) stream.on("data", (text) => {
			this.lostPort ||= text.split("\n").some((line) => PORT_IN_USE.test(line) && namesPort.test(line));
		});
		child.ended.then((how) => {
			this.ending = how;
		});
		const deadline = performance.now() + timeoutMs;
		const server = {
			pid: child.process.pid,
			mark
		};
		let isTaken = false;
		for (;;) {
			const isUp = await answers(url);
			const isOwn = isUp && (reuseExisting || !isHeldByAnother(new URL(url).hostname, port, server));
			isTaken ||= isUp && !isOwn;
			const failure = isTaken && await this.failure();
			if (failure) throw this.down(`${failure}, and another program answers there`);
			if (isOwn) return;
			if (this.ending && child.process.exitCode !== 0) throw this.down(`${this.ending} before it answered`);
			if (performance.now() > deadline) throw this.down(isUp ? "is a program that its command did not start; give each job its own port, or set `reuseExisting: true`" : `did not answer within ${timeoutMs} ms (startTimeoutMs)`);
			await sleep(POLL_MS, stop);
		}
	}
	async outage(ask) {
		const failure = await this.failure();
		if (failure) return this.down(`${failure} during the run`);
		if (!ask || await answers(this.fields.url)) return void 0;
		return this.down(`${this.ending ?? "stopped answering"} during the run`, this.ending === void 0);
	}
	async takeover() {
		const failure = await this.failure();
		if (!failure || !await answers(this.fields.url)) return void 0;
		return this.down(`${failure}, and another program answers there`).message;
	}
	async stop() {
		this.child?.terminate();
		await this.child?.stop(STOP_GRACE_MS);
	}
	async failure() {
		const { child } = this;
		if (child?.process.exitCode || child?.process.signalCode) return child.ended;
		return this.lostPort ? "found its port in use" : void 0;
	}
	down(what, retry = false) {
		return new Unavailable(`the server at ${code(this.fields.url)} ${what}`, {
			retry,
			evidence: this.child?.log()
		});
	}
};
function answers(url) {
	return new Promise((resolve) => {
		const request = transportOf(new URL(url)).get(url, {
			agent: false,
			timeout: 5e3,
			rejectUnauthorized: false
		}, (response) => {
			resolve((response.statusCode ?? 500) < 500);
			response.destroy();
		});
		request.on("timeout", () => request.destroy()).on("error", () => resolve(false));
	});
}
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
		if (this.inbox) receiver.shared.add(this.inbox, (variant.agent?.fields.url ?? variant.agent?.fields.page) !== void 0);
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
		const send = async (turn, signal, listener) => {
			inbox.turnBegan();
			const reply = await session.send({
				...turn,
				flushSpans: true
			}, signal, listener);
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
	backends = new Backends();
	fileWriters = /* @__PURE__ */ new Map();
	sessions = /* @__PURE__ */ new Map();
	spanWaitMs;
	pacers;
	placeholders;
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
	sharedProxy;
	sharedReceiver;
	constructor(suite, base, placeholders = {}) {
		const { fields, place } = suite.config;
		this.suite = suite;
		this.head = base?.head;
		this.pacers = this.head?.pacers ?? new Pacers();
		this.placeholders = placeholders;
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
				const inherited = {
					...process.env,
					...rendered.env
				};
				const apis = modelApisOf(rendered.modelApi, inherited);
				const models = apis.length > 0 ? await this.openModelDoor(apis, (call) => serveBackendCall(call, this.backends)) : void 0;
				const env = {
					...exporterEnvironment((await this.receiver()).url, this.readsSpans, rendered.env),
					...clientEnvironment(inherited, rendered.intercept ?? false),
					...models?.env,
					PASSK_TOOL_URL: (await this.gateway()).openForServers(this.backends)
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
	openToServers(trial) {
		const closers = [this.backends, this.head?.backends].map((backends) => backends?.add(trial));
		return () => {
			for (const close of closers) close?.();
		};
	}
	gateway() {
		if (this.head) return this.head.gateway();
		this.sharedGateway ??= Gateway.start().then((gateway) => {
			this.teardown.add(() => gateway.close());
			return gateway;
		});
		return this.sharedGateway;
	}
	async openModelDoor(apis, serve) {
		this.sharedProxy ??= ModelProxy.start(this.pacers).then((proxy) => {
			this.teardown.add(() => proxy.close());
			return proxy;
		});
		const { env, close } = (await this.sharedProxy).open(apis, serve);
		return {
			env: {
				...this.placeholders,
				...env
			},
			close
		};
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
		const config = agentConfigOf(variant, fields);
		const apis = modelApisOf(config.modelApi, {
			...process.env,
			...config.env
		});
		const options = {
			folder: place.folder,
			startTimeoutMs: variant.settings.startTimeoutMs
		};
		const key = canonical([
			config,
			options,
			readsSpans(variant)
		]);
		const agent = this.agents.get(key) ?? createAgent(config, {
			...options,
			pacers: this.pacers,
			models: apis.length > 0 ? (serve) => this.openModelDoor(apis, serve) : void 0
		});
		if (!this.agents.has(key)) this.teardown.add(() => agent.close());
		this.agents.set(key, agent);
		this.agentsByVariant.set(variant, agent);
		return agent;
	}
	model(variant, written, role) {
		if (this.head) return this.head.model(variant, written, role);
		const { values, declared } = variant;
		const config = renderFields(written, ModelConfig, new Scope(values, declared));
		const model = this.models.get(canonical(config)) ?? new Model(config, role, this.pacers);
		this.models.set(canonical(config), model);
		return model;
	}
	async close() {
		if (!this.head) await Promise.all([this.browser.close(), this.handlers.close()]);
		await this.teardown.unwind();
	}
};
// src/runner/trial/screenshot.ts
const PER_VARIANT = 3;
var ScreenshotAllowance = class {
	charactersLeft = 8 * MEBIBYTE;
	fileBytesLeft = 100 * MEBIBYTE;
	taken = /* @__PURE__ */ new Map();
	hasRoomFor({ length }) {
		if (length > this.fileBytesLeft) return false;
		this.fileBytesLeft -= length;
		return true;
	}
	take(variant, picture) {
		const taken = this.taken.get(variant) ?? 0;
		const screenshot = taken < PER_VARIANT ? picture?.toString("base64") : void 0;
		if (!screenshot || screenshot.length > this.charactersLeft) return void 0;
		this.charactersLeft -= screenshot.length;
		this.taken.set(variant, taken + 1);
		return screenshot;
	}
};
// src/runner/trial/held-replies.ts
function withoutHeldTime(session, tools) {
	const send = async (turn, signal, listener) => {
		const atStart = tools.heldMs;
		let atFirstText;
		const text = (piece) => {
			if (piece.trim() !== "") atFirstText ??= tools.heldMs;
			listener.text(piece);
		};
		const reply = await session.send(turn, signal, {
			...listener,
			text
		});
		if (tools.heldMs === atStart) return reply;
		const less = (ms, held) => Math.max(0, Math.round(ms - (held - atStart)));
		const latencyMs = less(reply.latencyMs, tools.heldMs);
		const ttftMs = Math.min(latencyMs, less(reply.ttftMs, atFirstText ?? atStart));
		return {
			...reply,
			latencyMs,
			ttftMs
		};
	};
	return {
		...session,
		send
	};
}
// src/runner/trial/model-link.ts
function withTraffic(session, traffic) {
	const send = async (...args) => {
		const { offsetMs } = traffic;
		Object.assign(offsetMs, {
			whole: 0,
			afterFirstText: 0
		});
		try {
			const reply = await session.send(...args);
			const latencyMs = Math.max(0, Math.round(reply.latencyMs + offsetMs.whole));
			const ttftMs = reply.ttftMs < reply.latencyMs ? Math.max(0, Math.round(reply.ttftMs + offsetMs.whole - offsetMs.afterFirstText)) : latencyMs;
			return {
				...reply,
				latencyMs,
				ttftMs
			};
		} catch (error) {
			if (!(error instanceof ModelOutage && traffic.hasFaultFired)) throw error;
			throw new AgentFailure(`the agent gave no answer after the fault: ${error.message}`);
		} finally {
			traffic.tools.turnEnded();
		}
	};
	return {
		...session,
		send
	};
}
// src/runner/trial/agent-link.ts
var AgentLink = class {
	log = "";
	spans;
	teardown = new Teardown();
	sources = [];
	wiring() {
		return joinWirings(...this.sources.map((source) => source()));
	}
	async connect(trial, resources, onLateCall, meter) {
		const { agent, context, needs, plan } = trial.variant;
		if (!agent) return;
		const door = (await resources.gateway()).open(trial.tools, onLateCall);
		const { toolUrl, mcpUrl } = door;
		this.teardown.add(door.close);
		if (trial.settings.browser.agentTools && needs.has("browser")) addBrowserRoutes(trial, siteOfCase(trial), toolUrl);
		const spans = new SpanLink(await resources.receiver(), trial.variant, resources.spanWaitMs);
		this.spans = spans;
		const { traffic } = trial;
		this.teardown.add(() => traffic?.close());
		const render = (template, names) => trial.scope.with(names).render(template);
		const link = {
			door,
			traffic,
			render,
			tools: trial.tools,
			meter,
			spans
		};
		const { page, url, body, protocol } = agent.fields;
		const backend = {
			token: door.token,
			traffic,
			abort: (error) => trial.abort(error)
		};
		const announced = page || url ? [trial.tools.announced, resources.backends.announced] : [];
		if (page || url) this.teardown.add(resources.openToServers(backend));
		const getsTurns = !page && body === void 0 && protocol !== "openai-chat";
		const ofServers = () => resources.backends.announced.wiring;
		this.sources = [
			() => trial.conversation.wiring ?? (getsTurns ? void 0 : { wrapped: [] }),
			() => trial.tools.announced.wiring,
			() => (page || url) && (!getsTurns || ofServers()?.frameworks) ? ofServers() : void 0
		];
		const session = page ? await connectPage(page, trial, toolUrl, agent.place.at("page").position()) : await resources.agent(trial.variant, agent).connect(link, trial.signal);
		this.teardown.add(async () => {
			await session.release().catch(trial.abort);
			this.log = session.log();
			const problem = announced.find((each) => each.problem)?.problem;
			if (problem) trial.abort(new Unavailable(problem, { retry: false }));
			const wiring = this.wiring();
			if (wiring) trial.transcript.add("tools", {
				...wiring,
				offered: traffic && [...traffic.tools.offered],
				direct: wiring.direct ?? (trial.tools.isCalledDirectly || void 0),
				untied: backend.isUntied
			});
		});
		const frame = {
			case: plan.name,
			trial: trial.trial,
			toolUrl,
			mcpUrl,
			traceparent: spans.traceparent
		};
		const timed = agent.fields.model ? session : withoutHeldTime(session, trial.tools);
		trial.conversation.attach(spans.watch(traffic ? withTraffic(timed, traffic) : timed), {
			...frame,
			mcpCommand: mcpCommand(mcpUrl),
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
// src/runner/trial/file-tag.ts
function fileTagOf({ variant: { plan }, trial, extra }, writers) {
	return {
		text: `${hashOf(plan.name, 8)}-${trial}${extra?.side ? `-${extra.round}-${extra.side}` : ""}`,
		isOnlyTrial: !extra && plan.planned === 1 && plan.name === plan.case,
		writers
	};
}
// src/runner/trial/inputs.ts
function supply({ name, envKey, sensitive }, variant, scope) {
	const fromEnvironment = envKey && process.env[envKey];
	if (fromEnvironment && !variant.values.has(name)) scope.set(name, fromEnvironment);
	if (sensitive) scope.conceal(name);
	if (fromEnvironment || variant.values.has(name) || variant.declared.has(name)) return;
	scope.set(name, "");
}
// src/runner/trial/step-runner.ts
var StepRunner = class {
	current;
	mayRetry = true;
	isCutShort = false;
	trial;
	variant;
	limit;
	bodies;
	isEnded = false;
	isBroken = false;
	constructor(trial, variant, limit) {
		this.trial = trial;
		this.variant = variant;
		this.limit = limit;
		this.current = variant.place.at("name");
		this.bodies = groupBy(variant.steps, ({ loop }) => loop);
	}
	async run() {
		this.limit.start();
		await this.runBody(void 0);
		this.limit.stop();
	}
	record(cause, place, finding, step = this.trial.transcript.step) {
		const { file, line } = place.at(...finding.at ?? []).position();
		this.trial.transcript.add("failure", {
			cause,
			...shortened(finding),
			file,
			line,
			step
		});
		if (cause !== "outage" && cause !== "doubt") this.trial.browser.markFailed(finding.message);
		if (cause === "agent" || cause === "error") this.isBroken = true;
	}
	async guarded(cause, place, work) {
		const { step } = this.trial.transcript;
		try {
			await work();
			return true;
		} catch (error) {
			const { kind = cause, ...finding } = findingOf(error);
			this.record(kind, place, finding, step);
			if (error instanceof Unavailable && !error.retry) this.mayRetry = false;
			return false;
		}
	}
	async runBody(loop) {
		const { trial } = this;
		let isEnded = false;
		let lastFailed = false;
		for (const step of this.bodies.get(loop) ?? []) {
			if (!this.mustAct(step, isEnded) || lastFailed && step.continues) continue;
			if (trial.signal.aborted && isEnded) this.limit.start();
			this.isEnded = false;
			lastFailed = !await this.runStep(step);
			const isFatal = lastFailed && (trial.signal.aborted || this.isBroken);
			const isFailedAction = lastFailed && isAction(step);
			this.isCutShort ||= isFatal || isFailedAction;
			if (isFatal || isFailedAction && !step.goesOn) trial.transcript.add("stop", {});
			isEnded ||= this.isEnded || isFatal || isFailedAction && !step.goesOn;
		}
		this.isEnded = isEnded;
		return !isEnded;
	}
	mustAct(step, isEnded) {
		if (!step.declaration.act) return false;
		if (step.recovery) return !this.isBroken && this.trial.tools.calls.some(({ fault }) => fault);
		return (isAction(step) || !this.variant.fault) && (!isEnded || step.always);
	}
	runStep(step) {
		const { trial, variant } = this;
		const { transcript } = trial;
		const { declaration, fields, place, templated } = step;
		const { file, line } = place.position();
		const title = titleOf$1(step);
		transcript.step = transcript.events.length;
		transcript.add("step", {
			id: actId(step, variant),
			title,
			file,
			line,
			role: roleOf(step)
		});
		if (variant.needs.has("browser")) trial.browser.enter({
			title,
			file,
			line
		});
		this.current = place;
		const site = this.siteOf(step, transcript.step);
		return this.guarded(isAction(step) ? "action" : "check", place, async () => {
			trial.signal.throwIfAborted();
			const rendered = templated ? renderFields(fields, declaration.fields, trial.scope) : fields;
			const running = Promise.resolve(declaration.act?.(rendered, trial, site));
			await (declaration.nests ? running : untilAborted(running, trial.signal));
		});
	}
	siteOf(step, own) {
		const { transcript } = this.trial;
		const { place } = step;
		return {
			folder: place.folder,
			position: (at = []) => {
				const { file, line } = place.at(...at).position();
				return {
					file,
					line
				};
			},
			fail: (message, detail) => this.record("check", place, {
				message,
				...detail
			}, own),
			mistake: (message, detail) => this.record("mistake", place, {
				message,
				...detail
			}, own),
			runNested: async () => {
				transcript.add("round", { step: own });
				const goesOn = await this.runBody(step);
				transcript.add("round-end", { step: own });
				return goesOn;
			}
		};
	}
};
function roleOf(step) {
	if (!isAction(step)) return "observation";
	return isCleanUp(step) || step.declaration.decidesRecovery && !writes(step) ? "passive" : "action";
}
// src/runner/trial/time-limit.ts
var TimeLimit = class {
	usedMs = 0;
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
		if (this.leftMs === void 0) return;
		const leftMs = this.leftMs - (this.waits > 0 ? 0 : performance.now() - this.armedAt);
		this.usedMs = Math.max(this.usedMs, Math.floor(this.timeoutMs - Math.max(1, leftMs)));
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
	extend(ms) {
		if (this.leftMs === void 0 || this.waits > 0) return;
		clearTimeout(this.timer);
		this.leftMs += ms - (performance.now() - this.armedAt);
		this.arm();
	}
	arm() {
		if (this.leftMs === void 0 || this.waits > 0) return;
		this.armedAt = performance.now();
		this.timer = setTimeout(() => this.expire(), Math.max(0, this.leftMs));
	}
	expire() {
		this.usedMs = this.timeoutMs;
		this.abort(this.lateness());
	}
	lateness() {
		const late = `within the trial's ${this.timeoutMs} ms (timeoutMs)`;
		return this.conversation.isWaiting ? new AgentFailure(`the agent did not answer ${late}`) : new StepFailure(`the step did not end ${late}`);
	}
};
// src/runner/trial/traces.ts
const SLUG_CHARACTERS = 60;
function declaresSecrets({ secrets, place }) {
	return secrets.size > 0 || (place.source.runbook?.rules ?? []).some(({ sensitive }) => sensitive);
}
function mayShowSecrets(variant) {
	return declaresSecrets(variant) || variant.needs.has("database");
}
function traceOptionsOf({ variant, trial }, mode) {
	if (mode === "off") return void 0;
	const title = titleOf(variant.plan.name, trial);
	if (mayShowSecrets(variant)) return {
		title,
		pictures: "none"
	};
	return {
		title,
		pictures: mode === "on" ? "film" : "last"
	};
}
async function closeBrowser(job, { browser, requests }, record, { trace, out, traceLabel = "" }, privacy) {
	const isBad = record.outcome === "failed" || record.outcome === "errored";
	if (trace === "off" || trace !== "on" && !isBad) {
		await browser.close();
		return {};
	}
	const name = `${fileStem(job, traceLabel)}.zip`;
	const file = path.resolve(out, name);
	for (const { file: own, line, findings = [] } of record.checks ?? []) {
		const request = requests.findLast(({ position }) => position.file === own && position.line === line);
		for (const { message } of findings) if (request && !request.failures.includes(message)) request.failures.push(message);
	}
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
			}, titleOf(job.variant.plan.name, job.trial), Date.parse(record.startedAt));
			return { trace: name };
		}
	} catch (error) {
		cause = error;
	}
	if (!cause) return {};
	await rm(file, { force: true }).catch(() => {});
	const [why = ""] = redact(messageOf(cause)).split("\n");
	return { warning: `A trace could not be saved: ${code(why, 200)}.` };
}
async function savePictures(job, { pictures, picturesTaken, showsSecret }, { out, screenshots }) {
	if (picturesTaken === 0 || !screenshots) return void 0;
	if (showsSecret || mayShowSecrets(job.variant)) return "SCREENSHOT kept no picture, since this trial has a secret or a database, and a picture cannot be masked.";
	let saved = 0;
	try {
		await mkdir(path.resolve(out, TRACES), { recursive: true });
		for (const { name, png } of pictures) {
			if (!screenshots.hasRoomFor(png)) break;
			await writeFile(path.resolve(out, `${fileStem(job, `${saved + 1} ${name}`)}.png`), png);
			saved++;
		}
	} catch (error) {
		return `A screenshot could not be saved: ${code(messageOf(error), 200)}.`;
	}
	return saved < picturesTaken ? `SCREENSHOT kept ${saved} of ${picturesTaken} pictures, which is the limit.` : void 0;
}
function titleOf(variant, trial) {
	return `${variant}, trial ${trial}`;
}
function fileStem({ variant: { plan }, trial }, label) {
	const words = redact(`${label} ${plan.name}`).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z\d]+/g) ?? ["case"];
	return `${TRACES}/${words.join("-").slice(0, SLUG_CHARACTERS)}-${hashOf(plan.name, 8)}-${trial}`;
}
// src/runner/trial/attempt.ts
var Attempt = class {
	variant;
	trial;
	transcript = new Transcript();
	tape;
	conversation;
	traffic;
	scope;
	tools;
	handlers;
	browser;
	locators;
	databases;
	agent = new AgentLink();
	requests = [];
	collections = /* @__PURE__ */ new Map();
	steps;
	judgeUsage = null;
	settings;
	isDropped = false;
	job;
	context;
	limit;
	gathers;
	constructor(job, context) {
		const { variant, trial } = job;
		const { settings, place, needs, fault } = variant;
		const { resources, recorders } = context;
		const { transcript } = this;
		this.variant = variant;
		this.trial = trial;
		this.job = job;
		this.context = context;
		this.databases = resources.databases;
		this.settings = settings;
		this.tape = new Tape(context.recorded);
		this.conversation = new Conversation(transcript, this.tape.seed);
		this.limit = new TimeLimit(settings.timeoutMs, this.conversation, context.stop);
		this.steps = new StepRunner(this, variant, this.limit);
		this.browser = new BrowserSession(resources.browser, {
			trace: traceOptionsOf(job, context.trace),
			startTimeoutMs: settings.startTimeoutMs,
			settings: settings.browser
		});
		this.locators = new LocatorMemory({
			recorded: settings.browser.heal !== false && context.locators.get(locatorFileOf(place.source.file)) || /* @__PURE__ */ new Map(),
			isRecording: recorders?.locators !== void 0,
			usesSecrets: () => declaresSecrets(variant) || this.browser.showsSecret
		});
		this.scope = new Scope(variant.values, variant.declared, {
			typed: variant.typed,
			onChange: (name, value) => transcript.add("variable", {
				name,
				data: value === void 0 ? {} : { [name]: value }
			})
		});
		this.handlers = new TrialHandlers(resources.handlers, {
			startTimeoutMs: settings.startTimeoutMs,
			offClock: (work) => this.limit.offClock(work)
		});
		this.gathers = needs.has("order") || recorders?.golden !== void 0 && !fault;
		this.tools = new Toolbox({
			tools: variant.tools,
			fault,
			callLimit: settings.toolCallLimit,
			transcript,
			gatherMs: this.gathers ? 50 : 0,
			onHeld: (ms) => this.limit.extend(ms),
			onUnserved: (message, tool) => this.steps.record("call", this.steps.current, {
				message,
				like: `unserved ${tool}`
			}),
			onFatal: (error) => this.limit.abort(error)
		});
		this.traffic = usesModelApi(variant) ? new ModelTraffic({
			transcript,
			tools: this.tools,
			tape: this.tape,
			fault,
			wiring: () => this.agent.wiring(),
			offClock: (work) => this.limit.offClock(work),
			onBypass: (message) => this.steps.record("mistake", this.steps.current, { message }),
			onFatal: (error) => this.limit.abort(error)
		}) : void 0;
	}
	get signal() {
		return this.limit.signal;
	}
	get fileTag() {
		return fileTagOf(this.job, this.context.resources.fileWriters);
	}
	get conditions() {
		const { timeoutMs, stepTimeoutMs, toolCallLimit } = this.settings;
		return {
			timeoutMs,
			stepTimeoutMs,
			toolCallLimit,
			usedMs: this.limit.usedMs,
			gathered: this.gathers
		};
	}
	abort = (error) => this.limit.abort(error);
	liveSpans() {
		return this.limit.offClock(() => this.agent.liveSpans(this));
	}
	judge() {
		return this.metered(this.context.resources.model(this.variant, this.variant.judge?.fields, "the judge"));
	}
	vision() {
		const { vision } = this.settings.browser;
		return vision && this.metered(this.context.resources.model(this.variant, vision, "the vision model"));
	}
	async run() {
		const { steps, context } = this;
		const stopListening = onAbort(context.stop, () => this.limit.abort(context.stop.reason));
		try {
			const isSetUp = await this.setUp() && await this.takeTurn();
			if (isSetUp) await this.runSteps();
			else this.transcript.add("stop", {});
			await this.agent.release();
			this.conversation.endTurn();
			this.tools.close();
			await this.handlers.close(this.signal.aborted);
			if (isSetUp && !steps.isCutShort) await steps.guarded("action", steps.current, () => this.signal.throwIfAborted());
			await steps.guarded("doubt", this.variant.place.at("name"), () => this.agent.spans?.inbox?.confirm());
		} finally {
			this.agent.spans?.close();
			stopListening();
		}
	}
	async runSteps() {
		const { backends } = this.context.resources;
		const isOther = Number(this.variant.backends.length === 0);
		backends.others += isOther;
		await this.steps.run().finally(() => {
			backends.others -= isOther;
		});
	}
	metered(model) {
		const ask = (request, signal) => this.limit.offClock(() => this.traffic ? this.tape.ask(model, request, signal) : model.ask(request, signal));
		return new Judge({ ask }, (usage) => {
			this.judgeUsage = addUsage(this.judgeUsage, usage);
		});
	}
	async setUp() {
		const { variant, scope, steps } = this;
		scope.set("trial", {
			id: hashOf(this.tape.seed, 12),
			index: this.trial
		});
		let isSupplied = true;
		for (const rule of variant.place.source.runbook?.rules ?? []) isSupplied = await steps.guarded("action", rule.place, () => supply(rule, variant, scope)) && isSupplied;
		return isSupplied && steps.guarded("action", steps.current, () => this.connect());
	}
	async takeTurn() {
		this.isDropped = await this.transcript.paused(async () => this.context.admission?.()) === false;
		return !this.isDropped;
	}
	async startBrowser() {
		const { browser, scope, settings } = this;
		browser.signedIn = await this.transcript.paused(async () => this.context.signIn?.(this));
		await browser.start();
		const headers = settings.browser.extraHTTPHeaders;
		if (headers) await browser.addPrivateHeaders(absoluteUrl("/", settings.baseUrl), Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, scope.text(value)])));
	}
	async connect() {
		const { world, settings, needs } = this.variant;
		const { resources, onLateCall = () => {} } = this.context;
		if (this.context.refusal) throw new Unavailable(this.context.refusal, { retry: false });
		const outage = await resources.outage();
		if (outage) throw outage;
		this.tools.seed(world.templated ? this.scope.render(world.seed) : world.seed);
		if (settings.baseUrl) this.settings = {
			...settings,
			baseUrl: this.scope.text(settings.baseUrl)
		};
		if (needs.has("browser")) await untilAborted(this.startBrowser(), this.signal);
		await this.agent.connect(this, resources, onLateCall, {
			offClock: (work) => this.limit.offClock(work),
			onUsage: (usage) => {
				this.conversation.usage = addUsage(this.conversation.usage, usage);
			}
		});
	}
};
// src/runner/trial/sign-in.ts
async function signIn({ variant, extra }, { settings }, context, runTrial) {
	const { signIn: written } = variant;
	if (!written) return void 0;
	const { sessions } = context.resources;
	const steps = written.steps.map((step) => actId(step, variant));
	const key = canonical([
		written.file,
		steps,
		settings.baseUrl,
		settings.browser
	]);
	const known = sessions.get(key);
	if (known) return known;
	const { resources, stop, out } = context;
	const trace = extra?.side || context.trace === "off" ? "off" : "retain-on-failure";
	const run = (own) => runTrial({
		variant: own,
		trial: 0
	}, {
		resources,
		stop,
		out,
		trace,
		traceLabel: "sign in",
		locators: /* @__PURE__ */ new Map()
	});
	const session = stateAfter(written, variant, run).catch((error) => {
		if (!(error instanceof StepFailure)) sessions.delete(key);
		throw error;
	});
	sessions.set(key, session);
	return session;
}
async function stateAfter({ file, place, steps }, variant, run) {
	let state;
	const last = {
		declaration: defineStep({
			name: "SESSION",
			summary: "",
			phase: "act",
			fields: fields({}),
			async act(_, trial) {
				state = await trial.browser.currentStorage(limitsOf({}, trial));
			}
		}),
		fields: {},
		place,
		always: false,
		templated: false
	};
	const record = await run({
		...variant,
		steps: [...steps, last],
		needs: new Set(steps.flatMap(needsOf)),
		settings: {
			...variant.settings,
			errorRetries: 0
		},
		signIn: void 0,
		agent: void 0,
		fault: void 0,
		tools: []
	});
	if (state && record?.outcome === "passed") return state;
	const [failure] = record?.failures ?? [];
	const where = failure ? `${failure.file}:${failure.line}` : displayPath(file);
	const message = `signing in failed at ${code(where)}: ${failure?.message ?? "the run was stopped"}`;
	const evidence = [failure?.evidence, record?.trace && `Its trace is ${record.trace}`].filter(Boolean).join("\n") || void 0;
	throw record?.outcome === "failed" ? new StepFailure(message, {
		like: "session",
		evidence
	}) : new Unavailable(message, { evidence });
}
// src/runner/trial/trial.ts
const NO_MODEL_CALL = "No model call reached passk, though `modelApi` is set, so nothing is watched or replayed. Check that the agent reads its address from the environment.";
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 15e3;
const SHORTEST_SESSION = 12;
function runTrial(job, context) {
	return withOwnSecrets(async () => {
		const earlier = [];
		while (!context.stop.aborted) {
			const attempt = new Attempt(job, {
				...context,
				signIn: (trial) => signIn(job, trial, context, runTrial)
			});
			await attempt.run();
			if (context.stop.aborted || attempt.isDropped) break;
			const finished = await grade(attempt, context);
			if (context.stop.aborted) break;
			if (!mayRetry(finished) || earlier.length >= job.variant.settings.errorRetries) return recordOf(job, earlier, finished, context);
			earlier.push(finished);
			await attempt.browser.close();
			const pauseMs = Math.min(FIRST_PAUSE_MS * 4 ** (earlier.length - 1), LONGEST_PAUSE_MS);
			await sleep(pauseMs, context.stop).catch(() => {});
		}
	});
}
async function grade(attempt, { resources, stop, recorders }) {
	const { variant, transcript, conditions } = attempt;
	const durationMs = transcript.elapsedMs();
	const startedAt = new Date(Date.now() - durationMs).toISOString();
	const options = {
		variant,
		golden: recorders?.golden ? void 0 : variant.golden,
		knowsOrder: conditions.gathered,
		askJudge: async (question) => attempt.judge().grade(question, stop)
	};
	let graded = await gradeAttempt(transcript.events, options);
	const hasFailed = graded.grade.failures.length > 0;
	const stray = hasFailed && !variant.agent ? resources.backends.straySince(performance.now() - durationMs) : void 0;
	const outage = await resources.outage(hasFailed) ?? stray;
	if (outage) {
		attempt.steps.record("outage", variant.place.at("name"), findingOf(outage));
		attempt.steps.mayRetry &&= outage.retry;
		graded = await gradeAttempt(transcript.events, {
			...options,
			earlier: graded.grade
		});
	}
	const { heals } = attempt.locators;
	const log = graded.grade.outcome !== "passed" && attempt.agent.log || void 0;
	return {
		attempt,
		summary: {
			...graded.grade,
			startedAt,
			durationMs,
			conditions,
			heals: heals.length > 0 ? heals : void 0,
			log
		},
		hidden: graded.hidden
	};
}
function mayRetry({ attempt: { transcript, steps, tools }, summary }) {
	const hasErrored = transcript.of("failure").some(({ cause }) => cause === "error" || cause === "outage");
	return summary.outcome === "errored" && hasErrored && openFailures(summary).length === 0 && steps.mayRetry && tools.realWrites.count === 0;
}
async function recordOf(job, earlier, last, context) {
	const { attempt, summary } = last;
	const { variant, trial, browser } = attempt;
	const all = [...earlier, last];
	const detected = last.hidden.length > 0 ? [throughEscapes(maskOfDisclosures(last.hidden))] : [];
	if (detected.length > 0) browser.disableScreenshots();
	const tokens = all.flatMap((each) => each.attempt.requests.flatMap(({ credentials }) => credentials));
	const credentials = /* @__PURE__ */ new Set([...tokens, ...variant.needs.has("browser") ? await browser.credentials() : []]);
	const { trace, warning } = await closeBrowser(job, attempt, summary, context, {
		masks: detected,
		credentials
	});
	const isUnwatched = attempt.traffic?.calls === 0 && attempt.transcript.of("message").length > 1;
	for (const each of [
		warning,
		await savePictures(job, browser, context),
		isUnwatched && NO_MODEL_CALL
	]) if (each) summary.warnings = [...summary.warnings ?? [], each];
	const secrets = [...tokens, ...[...credentials].filter(({ length }) => length >= SHORTEST_SESSION)];
	const masks = secrets.length > 0 ? [maskOfValues(secrets), ...detected] : detected;
	if (summary.outcome === "passed") {
		context.recorders?.golden?.add(job, goldenCalls(attempt.tools.calls));
		context.recorders?.locators?.add(job, attempt.locators, masks);
	}
	if (attempt.traffic) context.onTape?.(attempt.tape, masks, summary.outcome);
	const total = (spent) => all.reduce((sum, each) => addUsage(sum, spent(each.attempt)), null) ?? void 0;
	const picture = summary.outcome === "failed" ? browser.trace?.lastScreenshot : void 0;
	return trialRecord({
		variant: variant.plan.name,
		trial,
		usage: total(usageOf),
		replayed: attempt.tape.isReplaying || void 0,
		judgeUsage: total(({ judgeUsage }) => judgeUsage),
		trace,
		screenshot: context.screenshots?.take(variant.plan.name, picture),
		...job.extra
	}, all.map((each) => maskedAttempt(each.attempt.transcript.events, each.summary, masks)));
}
function usageOf({ traffic, tape, conversation: { usage: reported } }) {
	const counted = traffic?.usage ?? null;
	if (tape.isReplaying) return {
		inputTokens: 0,
		outputTokens: 0
	};
	return reported && tokensOf(reported) >= tokensOf(counted) ? reported : counted;
}
// src/runner/execute.ts
const MAX_LATE_CALLS = 1e4;
async function execute(suite, options) {
	const { base, recorders, out } = options;
	const budget = new BudgetKeeper(suite.config.fields.budget);
	const resources = new Resources(suite, void 0, options.replay.placeholders);
	const baseResources = base && new Resources(base.suite, {
		head: resources,
		folder: base.folder
	});
	const broken = resources.handlers.broken.signal;
	const stop = AbortSignal.any([
		options.stop,
		broken,
		budget.outOfTime.signal
	]);
	const noMore = AbortSignal.any([stop, budget.outOfTokens.signal]);
	const twins = new Map(base?.suite.variants.map((variant) => [variant.plan.name, variant]));
	const screenshots = new ScreenshotAllowance();
	const lateCalls = /* @__PURE__ */ new Map();
	const ran = /* @__PURE__ */ new Map();
	const replay = new Replay(options.replay, out);
	const replayed = /* @__PURE__ */ new Set();
	let left = 0;
	const lateCallOf = (job) => (tool) => {
		if (job.extra?.side !== "base" && !lateCalls.has(job) && lateCalls.size < MAX_LATE_CALLS) lateCalls.set(job, tool);
	};
	const runner = (admission) => (job, context) => runTrial(job, {
		resources: job.extra?.side === "base" && baseResources || resources,
		stop,
		admission,
		out,
		locators: suite.locators,
		onLateCall: lateCallOf(job),
		refusal: context.recorded ? void 0 : replay.refusalOf(job.variant),
		...job.extra?.side ? { trace: "off" } : {
			trace: options.trace,
			recorders,
			screenshots
		},
		...context
	});
	const work = async (job, admission) => {
		const record = await replay.record(job, runner(admission));
		if (!record) return;
		left--;
		budget.add(record);
		options.onRecord(record);
	};
	const replayWork = async (job, admission) => {
		for (const record of await replay.run(job, runner(admission))) {
			replayed.add(record.variant);
			options.onRecord(record);
		}
	};
	const runBatch = async (batch) => {
		const trialsOf = ({ plan }) => batch.trials.get(plan.name) ?? 0;
		const isPaired = Boolean(batch.round && batch.baseRound);
		const variants = suite.variants.filter((variant) => trialsOf(variant) > 0 && !replayed.has(variant.plan.name) && (!isPaired || twins.has(variant.plan.name)));
		const doubled = batch.baseRound ? variants.filter(({ plan }) => twins.has(plan.name)) : [];
		left = sum([...variants, ...doubled], trialsOf);
		const added = batch.round ? variants : doubled;
		if (added.length > 0) options.onBatch(batch, added.length, batch.round ? left : sum(doubled, trialsOf));
		await Promise.all(lanesOf(variants, options.concurrency).map((lane) => drain(jobsOfBatch(batch, lane.variants, twins, ran), lane.concurrency, noMore, work)));
		if (!isPaired) for (const [name, trials] of batch.trials) ran.set(name, (ran.get(name) ?? 0) + trials);
	};
	setMaxListeners(0, stop);
	const notes = [];
	let stopped;
	try {
		if (suite.variants.length > 0) await resources.startServers(stop);
		if (twins.size > 0) await baseResources?.startServers(stop);
		if (options.replay.from) await Promise.all(lanesOf(suite.variants, options.concurrency).map((lane) => drain(replay.jobsOf(lane.variants), lane.concurrency, stop, replayWork)));
		for (const batch of options.scheduler) {
			await runBatch(batch);
			if (left === 0) continue;
			if (batch.isOptional && !options.stop.aborted && !broken.aborted) {
				notes.push(`The history got ${count(left, "trial")} fewer than planned, since ${messageOf(noMore.reason)}.`);
				left = 0;
			}
			break;
		}
		stopped = options.stop.aborted || broken.aborted || left > 0 ? messageOf(noMore.reason) : budget.unmeasured ?? await resources.takeover() ?? await baseResources?.takeover();
	} finally {
		budget.close();
		await Promise.all([resources.close(), baseResources?.close()]);
	}
	return {
		stopped,
		finished: left === 0,
		notes,
		modelChanges: replay.changes.length > 0 ? replay.changes : void 0,
		lateCalls: [...lateCalls].map(([{ variant, trial, extra }, tool]) => ({
			variant: variant.plan.name,
			trial,
			side: extra?.side,
			tool: clip(tool, 200)
		}))
	};
}
// src/runner/golden-recorder.ts
var GoldenRecorder = class {
	candidates = /* @__PURE__ */ new Map();
	add({ variant: { plan }, trial }, calls) {
		const variant = plan.name;
		const ofVariant = this.candidates.get(variant) ?? /* @__PURE__ */ new Map();
		const { seen = 0, firstTrial = trial } = ofVariant.get(canonical(calls)) ?? {};
		ofVariant.set(canonical(calls), {
			calls,
			seen: seen + 1,
			firstTrial: Math.min(firstTrial, trial)
		});
		this.candidates.set(variant, ofVariant);
	}
	async write({ variants }) {
		const eligible = variants.filter(({ agent, fault }) => agent && !fault);
		const notes = [];
		for (const [file, group] of groupBy(eligible, ({ place }) => goldenFileOf(place.source.file))) {
			const chosen = group.map(({ plan: { name }, place }) => ({
				name,
				place,
				calls: this.commonest(name)
			}));
			const recorded = chosen.flatMap(({ name, calls }) => calls ? [[name, calls]] : []);
			const { place } = chosen.find(({ calls }) => calls) ?? {};
			if (place) {
				await updateSidecar(file, (files) => loadGoldens(place, files), (stored) => writeGoldens(file, new Map([...stored, ...recorded])));
				notes.push(`Recorded ${count(recorded.length, "golden")} in \`${displayPath(file)}\`.`);
			}
			for (const { name, calls } of chosen) if (!calls) notes.push(`No golden was recorded for ${name}: no trial passed.`);
		}
		return notes;
	}
	commonest(variant) {
		const candidates = [...this.candidates.get(variant)?.values() ?? []];
		const orderOf = ({ calls }) => canonical(calls.map(({ tool }) => tool));
		const orders = new Map([...groupBy(candidates, orderOf)].map(([order, group]) => [order, sum(group, ({ seen }) => seen)]));
		const alike = (candidate) => orders.get(orderOf(candidate)) ?? 0;
		return candidates.sort((a, b) => b.seen - a.seen || alike(b) - alike(a) || a.firstTrial - b.firstTrial)[0]?.calls;
	}
};
// src/runner/locator-recorder.ts
var LocatorRecorder = class {
	firsts = /* @__PURE__ */ new Map();
	add({ variant, trial }, locators, masks) {
		if (variant.fault || trial >= (this.firsts.get(variant)?.trial ?? 1e400)) return;
		const seen = locators.seen.map(([selector, { image, ...rest }]) => [selector, {
			...masks.reduce((masked, mask) => mapStrings(masked, mask), redactJson(rest)),
			image: locators.options.usesSecrets() ? void 0 : image
		}]);
		this.firsts.set(variant, {
			trial,
			seen
		});
	}
	async write({ variants, locators }) {
		const notes = [];
		for (const [file, group] of groupBy(variants, ({ place }) => locatorFileOf(place.source.file))) {
			const seen = groupBy(group.flatMap((variant) => this.firsts.get(variant)?.seen ?? []), ([selector]) => selector);
			const place = group[0]?.place;
			if (!place || seen.size === 0) continue;
			const save = (recorded) => {
				for (const [selector, entries] of seen) {
					const fresh = entries.map(([, fingerprint]) => fingerprint);
					const atStart = locators.get(file)?.get(selector) ?? [];
					recorded.set(selector, merged(recorded.get(selector) ?? [], fresh, atStart));
				}
				writeLocators(file, recorded);
			};
			await updateSidecar(file, (files) => loadLocators(place, files), save);
			notes.push(`Recorded ${count(seen.size, "selector")} in \`${displayPath(file)}\`.`);
		}
		return notes;
	}
};
function merged(old, fresh, atStart) {
	const identity = ({ image, ...rest }) => canonical([rest, image !== void 0]);
	const known = new Map(old.map((fingerprint) => [identity(fingerprint), fingerprint]));
	const replaceable = new Set([...atStart, ...fresh].map(identity));
	const kept = old.filter((fingerprint) => !replaceable.has(identity(fingerprint)) || !fresh.some(({ page }) => page === fingerprint.page));
	const current = [...groupBy(fresh, identity)].flatMap(([key, [first]]) => first?.name && known.get(key) || first || []);
	return [...kept, ...current];
}
const SUITE_ROUNDS = 3;
const CONFIRMING_TRIALS = {
	variant: 30,
	suite: 500,
	least: 5
};
const BASE_CHECK = {
	variants: 3,
	trials: 3
};
const HISTORY_TRIALS = {
	fresh: 12,
	enough: 30
};
function* schedulerOf(analysis) {
	const { plan, variants } = analysis.gate;
	const planned = new Map(variants.map(({ name, planned }) => [name, planned]));
	if (plan.checkout && !usesHistory(plan)) {
		yield {
			trials: planned,
			baseRound: "screen"
		};
		yield* checkoutRounds(analysis, (plan.shard?.count ?? 1) > 1);
	} else yield { trials: planned };
	if (!plan.followsUp) return;
	yield* followUps(analysis.gate);
	if (plan.checkout && usesHistory(plan)) yield* confirmingRounds(analysis);
	if (plan.updatesHistory) yield* historyRounds(analysis.gate);
}
function batchOf(round, variants, trials, rest = {}) {
	return variants.length > 0 ? [{
		round,
		trials: new Map(variants.map(({ name }) => [name, trials])),
		...rest
	}] : [];
}
function* checkoutRounds(analysis, isShard) {
	for (let round = "screen";;) {
		const rows = analysis.rows(round);
		const { next } = judgeRound(round, rows, { goOn: isShard });
		if (!next) return;
		round = next.name;
		yield* batchOf(round, next.rows.flatMap((i) => rows[i] ?? []), next.trials, { baseRound: round });
	}
}
function* followUps(gate) {
	const isShard = (gate.plan.shard?.count ?? 1) > 1;
	const more = (standings) => batchOf(LATER_ROUNDS.followUp, standings.filter((standing) => canBeScored(gate, standing)), 3);
	for (let suiteRounds = 0;;) {
		const standings = gate.standings();
		let batches = more(standings.filter(({ state }) => state === "open"));
		if (batches.length === 0) {
			const z = suiteZ(suiteRows(standings));
			if (z > SUITE_Z.suspect && (isShard || z < SUITE_Z.fallen) && suiteRounds++ < SUITE_ROUNDS) batches = more(suiteRows(standings));
		}
		if (batches.length === 0) return;
		yield* batches;
	}
}
function canBeScored(gate, { name, head }) {
	const sequence = gate.sequenceOf(name);
	return sequence.count("errored") < 6 + head.scored && sequence.count("not-exercised") < 6 + 4 * head.scored;
}
function* confirmingRounds({ gate, later }) {
	const standings = gate.standings();
	const confirm = (round, rows, trials) => batchOf(round, rows.filter(({ name }) => gate.canConfirm(name)), trials, { baseRound: round });
	yield* confirm(CONFIRMING_ROUNDS.variant, standings.filter(hasFailedHistory), CONFIRMING_TRIALS.variant);
	if (later.trials > 0 && !later.hasBasePassed) {
		const passing = standings.filter(({ name, head }) => head.passed === head.scored && gate.canConfirm(name));
		yield* confirm(CONFIRMING_ROUNDS.base, passing.slice(0, BASE_CHECK.variants), BASE_CHECK.trials);
	}
	const { regressed, z } = gate.findings(standings, later);
	const hasFallen = z >= SUITE_Z.fallen / Math.sqrt(gate.plan.shard?.count ?? 1);
	const trials = Math.max(CONFIRMING_TRIALS.least, Math.ceil(CONFIRMING_TRIALS.suite / gate.gated));
	if (regressed.size === 0 && hasFallen) yield* confirm(CONFIRMING_ROUNDS.suite, suiteRows(standings), trials);
}
function* historyRounds(gate) {
	const { fresh } = HISTORY_TRIALS;
	const fixes = gate.variants.filter((variant) => gate.needsFixCheck(variant));
	yield* batchOf(LATER_ROUNDS.fixCheck, fixes, fresh, { isOptional: true });
	const kept = keptOutcomes(gate);
	const short = gate.variants.filter((variant) => historyTrials(variant, kept.get(variant.name)?.length ?? 0) > 0 && gate.standingOf(variant).head.scored > 0);
	yield* batchOf(LATER_ROUNDS.history, short, fresh, { isOptional: true });
}
function historyTrials({ quarantine, runsOnce }, outcomes) {
	return !quarantine && !runsOnce && outcomes < HISTORY_TRIALS.enough ? HISTORY_TRIALS.fresh : 0;
}
export { execute as a, Server as c, lanesOf as d, lacksUsage as f, GoldenRecorder as i, drain as l, schedulerOf as n, runTrial as o, LocatorRecorder as r, Resources as s, historyTrials as t, jobsOf as u };
