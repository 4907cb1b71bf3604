const { pathToFileURL } = globalThis.process.getBuiltinModule("node:url");
import { C as mapLongIntegers, K as errorCode, _ as childOf, i as patchOf, q as messageOf, r as applyPatch, u as displayPath, v as exactInteger, x as isObject } from "./lib/core-basics.js";
import { t as Immer2 } from "./lib/vendor/immer.js";
// src/drivers/gateway/handlers/call.ts
const RUNTIME_ERRORS = /* @__PURE__ */ new Set([
	AggregateError,
	DOMException,
	RangeError,
	ReferenceError,
	SyntaxError,
	TypeError,
	URIError
]);
const immer = new Immer2({ autoFreeze: false });
async function callHandler(handler, args, world) {
	const draft = immer.createDraft(world);
	let returned;
	try {
		returned = await handler(args, draft);
	} catch (error) {
		if (!isBug(error)) return {
			type: "threw",
			message: messageOf(error)
		};
		const stack = (error.stack?.split("\n").filter((line) => /^\s+at /.test(line) && !line.includes(import.meta.url)))?.slice(0, 3).join("\n");
		return {
			type: "broken",
			message: `${error.name}: ${error.message}`,
			stack
		};
	}
	try {
		return {
			type: "returned",
			value: asJson(returned, void 0) ?? null,
			patch: patchOf(world, asJson(immer.finishDraft(draft), world) ?? {})
		};
	} catch (error) {
		return {
			type: "broken",
			message: `its reply or the World is not JSON: ${messageOf(error)}`
		};
	}
}
function isBug(error) {
	if (!(error instanceof Error)) return false;
	return "syscall" in error || String(errorCode(error)).endsWith("MODULE_NOT_FOUND") || RUNTIME_ERRORS.has(error.constructor);
}
function asJson(value, before, room = 100) {
	if (value === before) return before;
	if (room === 0) throw new Error("it nests too deeply, or contains itself");
	if (typeof value === "bigint") return exactInteger(value);
	if (Array.isArray(value)) {
		const old = Array.isArray(before) ? before : [];
		const moved = new Set(old.filter((item, i) => item !== value[i]));
		return Array.from(value, (item, i) => (moved.has(item) ? item : asJson(item, old[i], room - 1)) ?? null);
	}
	if (isObject(value) && typeof value.toJSON !== "function") {
		const entries = Object.entries(value).map(([key, item]) => [key, asJson(item, childOf(before, key), room - 1)]);
		return Object.fromEntries(entries.filter(([, item]) => item !== void 0));
	}
	const json = JSON.stringify(value);
	return json === void 0 ? void 0 : JSON.parse(json);
}
// src/drivers/gateway/handlers/process-main.ts
const worlds = [];
const channel = process.send?.bind(process);
const send = (reply) => channel?.(reply);
process.send = void 0;
async function importHandler({ file, name }) {
	const exported = await import(pathToFileURL(file).href).catch((error) => {
		throw new Error(`cannot import \`${displayPath(file)}\`: ${messageOf(error).split(" imported from ")[0]}`);
	});
	const handler = exported[name];
	if (typeof handler === "function") return handler;
	throw new Error(`\`${displayPath(file)}\` exports no function \`${name}\`; it has: ${Object.keys(exported).join(", ")}`);
}
async function answer(request) {
	if (request.type === "ping") return { type: "pong" };
	if (request.type === "load") return importHandler(request.handler).then(() => ({ type: "loaded" }));
	const { handler, args, slot, patch } = request;
	const asText = (value) => mapLongIntegers(value, String);
	const world = applyPatch(worlds[slot], asText(patch));
	worlds[slot] = world;
	return callHandler(await importHandler(handler), asText(args), world);
}
process.on("message", (request) => {
	answer(request).then(send, (error) => send({
		type: "broken",
		message: messageOf(error)
	}));
});
process.on("uncaughtException", (error) => send({
	type: "uncaught",
	message: messageOf(error)
}));
process.on("disconnect", () => process.exit());
export {};
