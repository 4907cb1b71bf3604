import path from "node:path";
import { pathToFileURL } from "node:url";
import { AsyncLocalStorage } from "node:async_hooks";
import { Agent } from "node:http";
import { setImmediate, setTimeout as setTimeout$1 } from "node:timers/promises";
// src/client/client.ts
const SHARED = Symbol.for("passk.client.1");
const globals = globalThis;
globals[SHARED] ??= {
	context: new AsyncLocalStorage(),
	open: /* @__PURE__ */ new Map()
};
const shared = globals[SHARED];
new Agent({ keepAlive: true });
async function serve(handler) {
	if (shared.serving) throw new Error("passk: already serving; a `module` agent only exports its handler");
	shared.serving = true;
	const emit = (event) => process.stdout.write(`@@passk ${JSON.stringify(event)}\n`);
	emit({ type: "ready" });
	let pending = "";
	for await (const chunk of process.stdin.setEncoding("utf8")) {
		const lines = chunk.split("\n");
		lines[0] = pending + lines[0];
		pending = lines.pop() ?? "";
		for (const line of lines) {
			shared.latest = turnOf(line);
			await runTurn(shared.latest, handler, emit);
		}
	}
}
function turnOf(given) {
	const turn = typeof given === "string" ? fromJson(given) : given;
	if (!/^http:\/\/127\.0\.0\.1:\d+\//.test(turn?.toolUrl)) throw new TypeError("passk: this is not a turn");
	return turn;
}
async function runTurn(turn, handler, send) {
	const emit = (event) => send({
		...event,
		turnId: turn.turnId
	});
	shared.open.set(turn, emit);
	let last;
	try {
		last = await shared.context.run(turn, () => inTrace(turn, async () => collect(await handler(turn), emit)));
	} catch (error) {
		console.error(error);
		const message = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
		last = {
			type: "error",
			source: isOutage(error) ? "model" : "agent",
			message
		};
	}
	const flushMs = turn.flushSpans ? await flushSpans() : void 0;
	if (shared.open.delete(turn)) emit({
		...last,
		flushMs
	});
}
const FLUSH_LIMIT_MS = 3e3;
const SPAN_SETTERS = "setAttribute setAttributes addEvent addLink addLinks setStatus updateName recordException end";
function openTelemetry() {
	return Reflect.get(globalThis, Symbol.for("opentelemetry.js.api.1")) ?? {};
}
function inTrace({ traceparent }, work) {
	const { context } = openTelemetry();
	if (!context || !traceparent) return work();
	const [, traceId, spanId] = traceparent.split("-");
	const parent = {
		...Object.fromEntries(SPAN_SETTERS.split(" ").map((name) => [name, () => parent])),
		spanContext: () => ({
			traceId,
			spanId,
			traceFlags: 1,
			isRemote: true
		}),
		isRecording: () => false
	};
	return context.with(context.active().setValue(Symbol.for("OpenTelemetry Context Key SPAN"), parent), work);
}
async function flushSpans() {
	const provider = openTelemetry().trace?.getDelegate?.();
	if (!provider?.forceFlush) return void 0;
	const start = performance.now();
	try {
		await setImmediate();
		const late = setTimeout$1(FLUSH_LIMIT_MS, void 0, { ref: false });
		return await Promise.race([provider.forceFlush().then(() => performance.now() - start), late]);
	} catch (error) {
		console.error("passk: spans could not be exported", error);
		return;
	}
}
async function collect(given, emit) {
	if (!(Symbol.asyncIterator in Object(given))) return {
		type: "done",
		...replyOf(given)
	};
	let usage;
	for await (const piece of given) {
		const reply = replyOf(piece);
		usage = reply.usage ?? usage;
		emit({
			type: "text",
			text: reply.text
		});
	}
	return {
		type: "done",
		usage
	};
}
function replyOf(given) {
	if (typeof given === "string") return { text: given };
	const { text, usage } = Object(given);
	if (typeof text === "string") return {
		text,
		usage
	};
	throw new TypeError(`a handler gives a string, { text, usage } or a stream of them, not ${given && typeof given === "object" ? "an object with no string as `text`" : String(given)}`);
}
function isOutage(error, depth = 0) {
	if (!(error instanceof Error) || depth > 8) return false;
	const { name, status, statusCode, isRetryable, lastError, cause } = Object(error);
	const kinds = [name];
	for (let kind = error.constructor; kind; kind = Object.getPrototypeOf(kind)) kinds.push(kind.name);
	if (name === "ModelUnavailable") return true;
	if (!kinds.some((kind) => [
		"AI_APICallError",
		"OpenAIError",
		"AnthropicError"
	].includes(kind))) return isOutage(lastError ?? cause, depth + 1);
	const code = status ?? statusCode;
	if (code === void 0) return isRetryable === true || kinds.includes("APIConnectionError");
	return code >= 500 || [
		401,
		403,
		408,
		429
	].includes(code);
}
function fromJson(json) {
	let isInText = false;
	const exact = json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
		if (token === "\"") isInText = !isInText;
		return !isInText && /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
	});
	return JSON.parse(exact);
}
// src/client/shim.ts
const LINGER_MS = 200;
async function loadHandler(file) {
	const exported = await import(pathToFileURL(file).href);
	const handler = exported.default?.default ?? exported.default;
	if (typeof handler === "function") return handler;
	throw new Error(`${path.basename(file)} has no function as its default export; write \`export default async (turn) => …\``);
}
const [file = ""] = process.argv.splice(2);
try {
	await serve(await loadHandler(file));
	setTimeout(() => process.exit(), LINGER_MS).unref();
} catch (error) {
	console.error(error);
	const message = error instanceof Error ? error.message : String(error);
	console.log(`@@passk ${JSON.stringify({
		type: "error",
		source: "agent",
		message
	})}`);
	process.exitCode = 1;
}
export {};
