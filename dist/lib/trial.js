import { n as StepFailure, o as messageOf, r as Unavailable, t as AgentFailure } from "./errors.js";
import { O as withOwnSecrets, g as maskOfValues, h as keepingSecrets, j as throughEscapes, n as code, r as count, t as clip, y as redact } from "./wording.js";
import { t as groupBy } from "./collections.js";
import { _ as addUsage, h as trialRecord, r as TRACES, v as eventsOf, y as hashOf } from "./folder.js";
import { s as tokensOf } from "./plan.js";
import { a as waitAtMost, i as untilAborted, o as withDeadline, r as sleep } from "./child.js";
import { $t as Toolbox, Mt as Judge, Y as locatorFileOf, dt as titleOf$1, fn as renderFields, ft as writes, lt as isAction, mn as Scope, tn as toolError } from "./discover.js";
import "./body.js";
import { i as Teardown } from "./servers.js";
import { a as shortened, i as findingOf, r as gradeAttempt, s as SpanLink, t as maskedAttempt } from "./masking.js";
import { S as maskOfDisclosures, _ as actId, h as addBrowserRoutes, m as isCleanUp, w as goldenCalls } from "./load.js";
import { n as isTimeout, r as loadFailure, t as explain } from "./failures.js";
import { n as readStorageState, t as NO_STORAGE } from "./storage.js";
import { x as withPageTimeout } from "./locate.js";
import { setMaxListeners } from "node:events";
import { randomBytes, randomUUID } from "node:crypto";
import path from "node:path";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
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
// src/core/permits.ts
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
function* paired(jobs, twins, { round, baseRound }) {
	const places = new Map([...twins.keys()].map((name, i) => [name, i]));
	for (const job of jobs) {
		const { name } = job.variant.plan;
		const twin = twins.get(name);
		const pair = [round ? {
			...job,
			extra: {
				side: "head",
				round
			}
		} : job];
		if (twin && baseRound) pair.push({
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
// src/drivers/agent/conversation.ts
const MAX_SAID_MIB = 32;
var Conversation = class {
	usage = null;
	isWaiting = false;
	transcript;
	agent;
	session = 0;
	sessionId = randomUUID();
	saidBytes = 0;
	streamed = "";
	constructor(transcript) {
		this.transcript = transcript;
	}
	attach(session, frame) {
		this.agent = {
			session,
			frame
		};
	}
	async send(message, signal) {
		if (!this.agent) throw new Error("this trial has no agent");
		this.endTurn();
		const { session, sessionId, transcript } = this;
		transcript.add("message", {
			role: "user",
			content: message,
			session
		});
		const messages = transcript.of("message").flatMap(({ role, content, session: own }) => own === session ? {
			role,
			content
		} : []);
		const turn = {
			v: 1,
			type: "turn",
			...this.agent.frame,
			sessionId,
			message,
			messages
		};
		this.isWaiting = true;
		const reply = await this.agent.session.send(turn, signal, (piece) => {
			this.count(piece);
			this.streamed += piece;
		});
		const { text, ttftMs, latencyMs } = reply;
		if (text !== this.streamed) this.count(text);
		this.endTurn(text);
		transcript.add("message", {
			role: "assistant",
			content: text,
			session,
			ttftMs,
			latencyMs
		});
		this.usage = addUsage(this.usage, reply.usage);
		return reply;
	}
	endTurn(answer = "") {
		const { streamed: content, session } = this;
		if (!["", answer.trim()].includes(content.trim())) this.transcript.add("streamed", {
			content,
			session
		});
		this.streamed = "";
		this.isWaiting = false;
	}
	reset() {
		this.session++;
		this.sessionId = randomUUID();
	}
	count(text) {
		this.saidBytes += Buffer.byteLength(JSON.stringify(text)) - 2;
		if (this.saidBytes > MAX_SAID_MIB * 1048576) throw new AgentFailure(`the agent's answers are over the limit of ${MAX_SAID_MIB} MiB for a trial`);
	}
};
// src/drivers/browser/heal/memory.ts
var LocatorMemory = class {
	heals = [];
	seen = [];
	typed = /* @__PURE__ */ new Set();
	options;
	constructor(options) {
		this.options = options;
	}
};
// src/drivers/browser/trace/trace.ts
const SAVE_MS = 6e4;
const PICTURE_MS = 1e4;
const TITLE_CHARACTERS = 300;
var Trace = class Trace {
	lastScreenshot;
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
			const late = () => /* @__PURE__ */ new Error(`the browser did not hand it over within ${SAVE_MS} ms`);
			await withDeadline(this.tracing.stop({ path: raw }), SAVE_MS, late);
			this.lastScreenshot = pictures !== "none" && page.url() !== "about:blank" ? await page.screenshot({
				type: "jpeg",
				timeout: PICTURE_MS
			}).catch(() => void 0) : void 0;
			const { finishTrace } = await import("./archive.js");
			const picture = pictures === "last" ? this.lastScreenshot : void 0;
			await write(file, finishTrace(await readFile(raw), {
				requests,
				privacy,
				keepsVideo: !showsSecret,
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
// src/drivers/browser/view.ts
function viewOf(windows, limits) {
	const deadline = performance.now() + limits.timeoutMs;
	return {
		...limits,
		downloads: windows.downloads,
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
		remainingMs: () => Math.max(0, deadline - performance.now())
	};
}
// src/drivers/browser/tab.ts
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
		const onFailure = keepingSecrets((request) => this.noteFailure(request));
		page.on("requestfailed", onFailure);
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
			const message = `${code(url)} answered with status ${status}`;
			if (GATEWAY_STATUSES.includes(status)) throw new Unavailable(message);
			const hint = expectStatus ? `, expected ${expectStatus}` : "; if that is meant, set expectStatus";
			throw new StepFailure(message + hint);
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
// src/drivers/browser/windows.ts
var Windows = class {
	downloads = [];
	context;
	tabs = [];
	awaited;
	arrived = () => {};
	constructor(context) {
		this.context = context;
		const onPage = keepingSecrets((page) => this.add(page));
		context.on("page", onPage);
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
		page.on("download", (download) => this.downloads.push(download));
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
// src/drivers/browser/session.ts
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
	enter(step) {
		this.step = step;
	}
	disableScreenshots() {
		this.showsSecret = true;
	}
	resize(size, limits) {
		return this.guarded("resizing the window", limits.timeoutMs, ({ windows }) => withPageTimeout(limits, windows.current.page.setViewportSize(size)));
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
	async close(output) {
		if (!this.started) return false;
		const { context, windows, trace } = this.started;
		this.isClosed = true;
		try {
			if (!output || !trace) return false;
			await trace.save(output, windows.current.page, this.showsSecret);
			return true;
		} finally {
			await waitAtMost(context.close(), CLOSE_MS);
		}
	}
	start() {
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
		const file = this.options.settings.storageState;
		return file === void 0 ? void 0 : readStorageState(file);
	}
	async createIn(browser) {
		const { viewport, dialogs } = this.options.settings;
		const storageState = this.storageState();
		if (storageState) this.disableScreenshots();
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
		const started = await this.start();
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
// src/drivers/gateway/handlers/trial.ts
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
// src/transcript/transcript.ts
var Transcript = class {
	events = [];
	step;
	start = performance.now();
	add(type, fields) {
		const event = {
			type,
			atMs: this.elapsedMs(),
			step: this.step,
			...fields
		};
		this.events.push(event);
		return event;
	}
	of(type) {
		return eventsOf(this.events, type);
	}
	elapsedMs() {
		return Math.round(performance.now() - this.start);
	}
	async paused(work) {
		const since = performance.now();
		const value = await work();
		this.start += performance.now() - since;
		return value;
	}
};
// src/runner/trial/agent-link.ts
var AgentLink = class {
	log = "";
	spans;
	teardown = new Teardown();
	async connect(trial, resources, onLateCall, meter) {
		const { agent, context, needs, plan } = trial.variant;
		if (!agent) return;
		const { toolUrl, mcpUrl, close } = (await resources.gateway()).open(trial.tools, onLateCall);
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
// src/runner/trial/file-tag.ts
function fileTagOf({ variant: { plan }, trial, extra }, writers) {
	return {
		text: `${hashOf(plan.name, 8)}-${trial}${extra ? `-${extra.round}-${extra.side}` : ""}`,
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
		return this.conversation.isWaiting ? new AgentFailure(`the agent did not answer ${late}`) : new StepFailure(`the step did not end ${late}`);
	}
};
// src/runner/trial/traces.ts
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
async function closeBrowser(job, { browser, requests }, record, { trace, out }, privacy) {
	const isBad = record.outcome === "failed" || record.outcome === "errored";
	if (trace === "off" || trace !== "on" && !isBad) {
		await browser.close();
		return {};
	}
	const name = traceName(job.variant.plan.name, job.trial);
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
function titleOf(variant, trial) {
	return `${variant}, trial ${trial}`;
}
function traceName(variant, trial) {
	const words = redact(variant).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z\d]+/g) ?? ["case"];
	return `${TRACES}/${words.join("-").slice(0, SLUG_CHARACTERS)}-${hashOf(variant, 8)}-${trial}.zip`;
}
// src/runner/trial/attempt.ts
const GATHER_MS = 50;
var Attempt = class {
	variant;
	trial;
	transcript = new Transcript();
	conversation = new Conversation(this.transcript);
	scope;
	tools;
	handlers;
	browser;
	locators;
	databases;
	agent = new AgentLink();
	requests = [];
	collections = /* @__PURE__ */ new Map();
	fileTag;
	steps;
	judgeUsage = null;
	settings;
	isDropped = false;
	context;
	limit;
	constructor(job, context) {
		const { variant, trial } = job;
		const { settings, place, needs, fault } = variant;
		const { resources, recorders } = context;
		const { transcript } = this;
		this.variant = variant;
		this.trial = trial;
		this.context = context;
		this.databases = resources.databases;
		this.settings = settings;
		this.limit = new TimeLimit(settings.timeoutMs, this.conversation, context.stop);
		this.steps = new StepRunner(this, variant, this.limit);
		this.fileTag = fileTagOf(job, resources.fileWriters);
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
		this.tools = new Toolbox({
			tools: variant.tools,
			fault,
			callLimit: settings.toolCallLimit,
			transcript,
			gatherMs: needs.has("order") || recorders?.golden && !fault ? GATHER_MS : 0,
			onUnserved: (message, tool) => this.steps.record("call", this.steps.current, {
				message,
				like: `unserved ${tool}`
			}),
			onFatal: (error) => this.limit.abort(error)
		});
	}
	get signal() {
		return this.limit.signal;
	}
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
		const onStop = () => this.limit.abort(context.stop.reason);
		context.stop.addEventListener("abort", onStop);
		try {
			const isSetUp = await this.setUp() && await this.takeTurn();
			if (isSetUp) await steps.run();
			else this.transcript.add("stop", {});
			await this.agent.release();
			this.conversation.endTurn();
			this.tools.close();
			await this.handlers.close(this.signal.aborted);
			if (isSetUp && !steps.isCutShort) await steps.guarded("action", steps.current, () => this.signal.throwIfAborted());
			await steps.guarded("doubt", this.variant.place.at("name"), () => this.agent.spans?.inbox?.confirm());
		} finally {
			this.agent.spans?.close();
			context.stop.removeEventListener("abort", onStop);
		}
	}
	metered(model) {
		const ask = (request, signal) => this.limit.offClock(() => model.ask(request, signal));
		return new Judge({ ask }, (usage) => {
			this.judgeUsage = addUsage(this.judgeUsage, usage);
		});
	}
	async setUp() {
		const { variant, scope, steps } = this;
		scope.set("trial", {
			id: randomBytes(6).toString("hex"),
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
	async connect() {
		const { world, settings, needs } = this.variant;
		const { resources, onLateCall = () => {} } = this.context;
		const outage = await resources.outage();
		if (outage) throw outage;
		this.tools.seed(world.templated ? this.scope.render(world.seed) : world.seed);
		if (settings.baseUrl) this.settings = {
			...settings,
			baseUrl: this.scope.text(settings.baseUrl)
		};
		if (needs.has("browser")) await untilAborted(this.browser.start(), this.signal);
		await this.agent.connect(this, resources, onLateCall, {
			offClock: (work) => this.limit.offClock(work),
			onUsage: (usage) => {
				this.conversation.usage = addUsage(this.conversation.usage, usage);
			}
		});
	}
};
// src/runner/trial/trial.ts
const RETRY_PAUSE_MS = 250;
const SHORTEST_SESSION = 12;
function runTrial(job, context) {
	return withOwnSecrets(async () => {
		const earlier = [];
		while (!context.stop.aborted) {
			const attempt = new Attempt(job, context);
			await attempt.run();
			if (context.stop.aborted || attempt.isDropped) break;
			const finished = await grade(attempt, context);
			if (context.stop.aborted) break;
			if (!mayRetry(finished) || earlier.length >= job.variant.settings.errorRetries) return recordOf(job, earlier, finished, context);
			earlier.push(finished);
			await attempt.browser.close();
			await sleep(RETRY_PAUSE_MS * earlier.length, context.stop).catch(() => {});
		}
	});
}
async function grade(attempt, { resources, stop, recorders }) {
	const { variant, transcript } = attempt;
	const durationMs = transcript.elapsedMs();
	const startedAt = new Date(Date.now() - durationMs).toISOString();
	const options = {
		variant,
		golden: recorders?.golden ? void 0 : variant.golden,
		askJudge: async (question) => attempt.judge().grade(question, stop)
	};
	let graded = await gradeAttempt(transcript.events, options);
	const outage = await resources.outage(graded.grade.failures.length > 0);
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
			heals: heals.length > 0 ? heals : void 0,
			log
		},
		hidden: graded.hidden
	};
}
function mayRetry({ attempt: { transcript, steps, tools }, summary }) {
	const hasErrored = transcript.of("failure").some(({ cause }) => cause === "error" || cause === "outage");
	return summary.outcome === "errored" && hasErrored && steps.mayRetry && tools.realWrites.count === 0;
}
async function recordOf(job, earlier, last, context) {
	const { attempt, summary } = last;
	const { variant, trial, browser } = attempt;
	const all = [...earlier, last];
	if (summary.outcome === "passed") {
		context.recorders?.golden?.add(job, goldenCalls(attempt.tools.calls));
		context.recorders?.locators?.add(job, attempt.locators);
	}
	const detected = last.hidden.length > 0 ? [throughEscapes(maskOfDisclosures(last.hidden))] : [];
	if (detected.length > 0) browser.disableScreenshots();
	const tokens = all.flatMap((each) => each.attempt.requests.flatMap(({ credentials }) => credentials));
	const credentials = new Set(tokens);
	const { trace, warning } = await closeBrowser(job, attempt, summary, context, {
		masks: detected,
		credentials
	});
	if (warning) summary.warnings = [...summary.warnings ?? [], warning];
	const secrets = [...tokens, ...[...credentials].filter(({ length }) => length >= SHORTEST_SESSION)];
	const masks = secrets.length > 0 ? [maskOfValues(secrets), ...detected] : detected;
	const total = (usageOf) => all.reduce((sum, each) => addUsage(sum, usageOf(each.attempt)), null) ?? void 0;
	const picture = summary.outcome === "failed" ? browser.trace?.lastScreenshot : void 0;
	return trialRecord({
		variant: variant.plan.name,
		trial,
		usage: total(({ conversation }) => conversation.usage),
		judgeUsage: total(({ judgeUsage }) => judgeUsage),
		trace,
		screenshot: context.screenshots?.take(variant.plan.name, picture),
		...job.extra
	}, all.map((each) => maskedAttempt(each.attempt.transcript.events, each.summary, masks)));
}
export { paired as a, lanesOf as i, drain as n, BudgetKeeper as o, jobsOf as r, lacksUsage as s, runTrial as t };
