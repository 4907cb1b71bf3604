import { n as zipSync, t as unzipSync } from "./vendor/fflate.js";
const { createHash } = globalThis.process.getBuiltinModule("node:crypto");
import { F as valueAt, M as stringsIn, S as jsonText, _ as childOf, x as isObject } from "./core-basics.js";
import { B as maskHeader, Dn as maskOfValues, Jn as looksRandom, R as cookiesIn, Wn as credentialsOfField, Yn as groupBy, jn as redactCut, qn as isOrdinary, z as credentialsOfMessage } from "./core.js";
import { D as jsonOf, O as packetsIn, Tt as withoutCutPreviews } from "./drivers.js";
const { unescape } = globalThis.process.getBuiltinModule("node:querystring");
// src/drivers/browser/trace/credentials.ts
const DATA = /json|x-www-form-urlencoded|text\/plain/i;
const FIELD = /"([\w-]{1,80})\\?": ?\\?"([^"\\\s]{16,4000})/g;
const HEADER_LINE = /^([\w-]{1,80}): ?(.+)$/gm;
function takeCredentials(event, resource) {
	const frameUrl = valueAt(event, ["snapshot", "frameUrl"]);
	if (typeof frameUrl === "string") return credentialsOfMessage({ url: frameUrl });
	return [
		...["request", "response"].map((side) => valueAt(event, ["snapshot", side])).filter(isObject).flatMap((message) => takeFromMessage(message, resource)),
		...takeCookies(valueAt(event, ["result", "cookies"])),
		...takeCookies(valueAt(event, [
			"params",
			"storageState",
			"cookies"
		]))
	];
}
function takeFromMessage(message, resource) {
	const headers = objectsIn(message.headers).map((line) => {
		const header = [String(line.name), String(line.value)];
		line.value = maskHeader(header);
		return header;
	});
	const content = message.postData ?? message.content;
	const file = childOf(content, "_file");
	const bodyIf = (type) => typeof file === "string" && type.test(String(childOf(content, "mimeType"))) ? resource(file) : "";
	return [
		...credentialsOfMessage({
			url: String(message.url ?? ""),
			headers,
			body: bodyIf(DATA)
		}),
		...credentialsOfPackets(bodyIf(/text\/plain/i)),
		...tokensInPage(bodyIf(/html|x-component/i)),
		...cookiesIn(headers).flatMap(([, value]) => unusual(value)),
		...takeCookies(message.cookies)
	];
}
function credentialsOfPackets(text) {
	return packetsIn(text).flatMap((packet) => credentialsOfMessage({
		headers: [...packet.matchAll(HEADER_LINE)].map(([, name = "", value = ""]) => [name, value]),
		body: jsonText(jsonOf(packet) ?? null)
	}));
}
function tokensInPage(html) {
	return [...html.matchAll(FIELD)].flatMap(([, name = "", value = ""]) => looksRandom(value) ? credentialsOfField(name, value) : []).map(({ value }) => value);
}
function takeCookies(list) {
	return objectsIn(list).flatMap((cookie) => {
		const value = String(cookie.value);
		cookie.value = "***";
		return unusual(value);
	});
}
function unusual(cookie) {
	return [cookie, unescape(cookie)].filter((value) => !isOrdinary(value));
}
function objectsIn(list) {
	return Array.isArray(list) ? list.filter(isObject) : [];
}
// src/drivers/browser/trace/pieces.ts
const STREAM = /^\s*(\{.*\}\r?\n\s*\{|(data|event|id|retry)?:|\w:["[{])/;
const EVENT = /^(?:data: ?|\w:|(?=\{))(.*)$/gm;
const SHORTEST_START = 6;
function spellsSecret(body, mask) {
	if (!STREAM.test(body)) return false;
	return joinToSecret([...body.matchAll(EVENT)].map(([, data = ""]) => data), mask);
}
function polledFiles(events) {
	const answers = events.flatMap((event) => {
		const [url, content] = [valueAt(event, [
			"snapshot",
			"request",
			"url"
		]), valueAt(event, [
			"snapshot",
			"response",
			"content"
		])];
		const file = childOf(content, "_file");
		if (typeof file !== "string" || !/json|text\/plain/.test(String(childOf(content, "mimeType")))) return [];
		return {
			file,
			address: `${valueAt(event, [
				"snapshot",
				"request",
				"method"
			])} ${String(url).split("?")[0]}`
		};
	});
	return [...groupBy(answers, ({ address }) => address).values()].filter(({ length }) => length > 1).map((group) => group.map(({ file }) => file));
}
function joinToSecret(events, mask) {
	const pieces = events.flatMap(packetsIn).flatMap((data) => {
		const event = jsonOf(data);
		return event === void 0 ? [[data, ""]] : [...stringsIn(event)];
	});
	return [...groupBy(pieces, ([, keys]) => String(keys)).values()].some((group) => {
		return mask(group.map(([piece]) => piece).join("")) !== group.map(([piece]) => mask(piece)).join("");
	});
}
function withStarts(mask) {
	return (text) => {
		if (text.length < SHORTEST_START) return mask(text);
		const asCut = mask(`${text}…`).slice(0, -1);
		if (!asCut.endsWith("***")) return asCut;
		const whole = mask(text);
		return whole.length - asCut.length + 3 >= SHORTEST_START ? asCut : whole;
	};
}
// src/drivers/browser/trace/shown.ts
function showsMasked(event, mask) {
	const shows = (node) => {
		if (typeof node === "string") return mask(node) !== node;
		if (!Array.isArray(node) || node[0] === "STYLE") return false;
		const [, attributes, ...children] = node;
		const value = childOf(attributes, "type") === "hidden" ? "" : childOf(attributes, "__playwright_value_");
		return shows(value) || children.some(shows);
	};
	return shows(valueAt(event, ["snapshot", "html"]));
}
// src/drivers/browser/trace/sockets.ts
const TEXT_OPCODE = 1;
function socketFileOf(event) {
	const file = valueAt(event, [
		"snapshot",
		"response",
		"content",
		"_file"
	]);
	return valueAt(event, ["snapshot", "_resourceType"]) === "websocket" && typeof file === "string" ? file : void 0;
}
function credentialsOfSocket(log) {
	return messagesIn(log).flatMap(({ opcode, data }) => opcode === TEXT_OPCODE ? credentialsOfPackets(data) : []);
}
function maskSocket(log, mask) {
	const messages = messagesIn(log);
	const spelling = ["send", "receive"].filter((side) => {
		return joinToSecret(messages.filter(({ type, opcode }) => type === side && opcode === TEXT_OPCODE).map(({ data }) => data), mask);
	});
	return messages.map((message) => {
		const isKept = message.opcode === TEXT_OPCODE && !spelling.includes(message.type);
		return {
			...message,
			opcode: TEXT_OPCODE,
			data: isKept ? mask(message.data) : "***"
		};
	}).map((message) => `${JSON.stringify(message)}\n`).join("");
}
function messagesIn(log) {
	return log.split("\n").slice(0, -1).map((line) => JSON.parse(line));
}
// src/drivers/browser/trace/scrub.ts
const EVENT_LOG = /^[^/]+\.(trace|network)$/;
const COMPRESSED = /\.(jpe?g|png|webp|gif|woff2?)$/;
const STRUCTURE = /^(type|class|method|phase|origin|_?sha1|_?file|(call|parent|page|frame|context|step)Id|\w*[sS]napshot(Name)?|pageref|_frameref|startedDateTime)$/;
const CONTENT = /^(html|params|result|args)$/;
const SMALLEST_PRIVATE = 1e7;
function scrubTrace(unzipped, { masks, credentials }, hasSecret = false) {
	const textOf = (name) => new TextDecoder().decode(unzipped[name]);
	const logs = Object.keys(unzipped).filter((name) => EVENT_LOG.test(name)).map((name) => ({
		name,
		events: eventsIn(textOf(name))
	}));
	const events = logs.flatMap((log) => log.events);
	const sockets = events.flatMap((event) => socketFileOf(event) ?? []);
	for (const value of [...events.flatMap((event) => takeCredentials(event, textOf)), ...sockets.flatMap((name) => credentialsOfSocket(textOf(name)))]) credentials.add(value);
	const all = [
		redactCut,
		maskOfValues(credentials),
		...masks
	];
	const mask = (text) => all.reduce((masked, next) => next(masked), text);
	const showsSecret = hasSecret || events.some((event) => showsMasked(event, mask));
	const spelling = polledFiles(events).flatMap((files) => joinToSecret(files.map(textOf), mask) ? files : []);
	const scrubbed = {};
	const renamed = /* @__PURE__ */ new Map();
	const rename = (text) => text.replace(/[0-9a-f]{40}/g, (hash) => renamed.get(hash) ?? hash);
	for (const [name, bytes] of Object.entries(unzipped).filter(([name]) => !EVENT_LOG.test(name))) {
		if (showsSecret && name.startsWith("screencast/")) continue;
		const text = textOf(name);
		const masked = spelling.includes(name) ? "***" : (sockets.includes(name) ? maskSocket : maskBody)(text, mask);
		const hash = masked === text ? void 0 : /[0-9a-f]{40}/.exec(name)?.[0];
		if (hash) renamed.set(hash, createHash("sha1").update(masked).digest("hex"));
		const level = COMPRESSED.test(name) ? 0 : 3;
		scrubbed[rename(name)] = [masked === text ? bytes : Buffer.from(masked), { level }];
	}
	const maskWithStarts = withStarts(mask);
	for (const log of logs) {
		const lines = log.events.filter((event) => !showsSecret || childOf(event, "type") !== "screencast-frame").map((event) => `${JSON.stringify(maskEvent(event, maskWithStarts, "", false))}\n`);
		scrubbed[log.name] = [Buffer.from(rename(lines.join(""))), { level: 3 }];
	}
	return {
		zip: zipSync(scrubbed),
		showsSecret
	};
}
function maskBody(text, mask) {
	return spellsSecret(text, mask) ? "***" : mask(text);
}
function eventsIn(log) {
	return log.split("\n").flatMap((line) => line ? [JSON.parse(line)] : []);
}
function maskEvent(value, mask, key, isContent) {
	if (typeof value === "string") {
		if (!isContent && STRUCTURE.test(key)) return value;
		return mask(/^(message|stack)$/.test(key) ? withoutCutPreviews(value) : value);
	}
	if (typeof value === "number" && isContent && value >= SMALLEST_PRIVATE) return mask(String(value)) === String(value) ? value : "***";
	if (Array.isArray(value)) return value.map((item) => maskEvent(item, mask, key, isContent));
	if (!isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([name, item]) => [isContent ? mask(name) : name, maskEvent(item, mask, name, isContent || CONTENT.test(name))]));
}
// src/drivers/browser/trace/archive.ts
const EVENTS = "trace.trace";
const NETWORK = "trace.network";
const PICTURE = "screencast/last.jpeg";
const FORMAT_VERSION = 10;
function finishTrace(zip, { failures, requests, privacy, hasSecret, picture }) {
	const entries = unzipSync(zip, { filter: ({ name }) => name !== "trace.stacks" });
	markFailures(entries, failures);
	addRequests(entries, requests);
	const last = linesOf(entries[EVENTS]).findLast((line) => line.startsWith("{\"type\":\"frame-snapshot\""));
	if (picture && last) {
		const { pageId, viewport, timestamp, wallTime } = JSON.parse(last).snapshot;
		const frame = {
			pageId,
			file: PICTURE,
			...viewport,
			timestamp,
			frameSwapWallTime: wallTime
		};
		append(entries, EVENTS, [{
			type: "screencast-frame",
			...frame
		}]);
		entries[PICTURE] = new Uint8Array(picture);
	}
	return scrubTrace(entries, privacy, hasSecret);
}
function markFailures(entries, failures) {
	const groups = [];
	const lines = linesOf(entries[EVENTS]).map((line) => {
		if (!/^\{"type":"(before|after)"/.test(line)) return line;
		const event = JSON.parse(line);
		if (event.method === "tracingGroup") groups.push(event.callId);
		const message = event.type === "after" && failures[groups.lastIndexOf(event.callId)]?.join("\n");
		return message ? JSON.stringify({
			...event,
			error: {
				name: "Error",
				message
			}
		}) : line;
	});
	entries[EVENTS] = Buffer.from(lines.join("\n"));
}
function requestTrace(title, wallTime, requests, privacy) {
	const entries = {};
	append(entries, EVENTS, [{
		version: FORMAT_VERSION,
		type: "context-options",
		origin: "library",
		browserName: "",
		options: {},
		platform: process.platform,
		wallTime,
		monotonicTime: 1,
		sdkLanguage: "javascript",
		title
	}]);
	addRequests(entries, requests);
	return scrubTrace(entries, privacy).zip;
}
function addRequests(entries, requests) {
	const { wallTime, monotonicTime } = JSON.parse(linesOf(entries[EVENTS])[0] ?? "{}");
	const clock = (time) => time - wallTime + monotonicTime;
	const events = requests.flatMap((request, i) => {
		const { method, url, headers, body, position, startedAt, endedAt = startedAt, failures } = request;
		const callId = `request@${i}`;
		return [{
			type: "before",
			callId,
			startTime: clock(startedAt),
			title: `API_REQUEST ${method} ${new URL(url).pathname}`,
			class: "Tracing",
			method: "tracingGroup",
			params: {
				method,
				url,
				headers,
				body
			},
			stack: [{
				...position,
				column: 0
			}]
		}, {
			type: "after",
			callId,
			endTime: clock(endedAt),
			result: request.response,
			error: failures.length > 0 ? {
				name: "Error",
				message: failures.join("\n")
			} : void 0
		}];
	});
	const rows = requests.map((request, i) => ({
		type: "resource-snapshot",
		snapshot: {
			...harEntry(entries, request, i),
			_monotonicTime: clock(request.startedAt)
		}
	}));
	append(entries, EVENTS, events);
	append(entries, NETWORK, rows);
}
function harEntry(entries, request, i) {
	const { method, url, startedAt, endedAt = startedAt } = request;
	const { response = {
		status: -1,
		headers: {},
		body: void 0
	} } = request;
	const pairs = (list) => [...list].map(([name, value]) => ({
		name,
		value
	}));
	const head = ({ headers, body = "" }) => ({
		httpVersion: "HTTP/1.1",
		cookies: [],
		headers: pairs(Object.entries(headers)),
		headersSize: -1,
		bodySize: Buffer.byteLength(body)
	});
	const content = ({ headers, body }, side) => {
		const file = `resources/api-${i}-${side}`;
		if (body) entries[file] = Buffer.from(body);
		return {
			mimeType: headers["content-type"] ?? "text/plain",
			size: Buffer.byteLength(body ?? ""),
			_file: body && file
		};
	};
	return {
		startedDateTime: new Date(startedAt).toISOString(),
		time: endedAt - startedAt,
		request: {
			...head(request),
			method,
			url,
			queryString: pairs(new URL(url).searchParams),
			postData: request.body && {
				...content(request, "request"),
				text: "",
				params: []
			}
		},
		response: {
			...head(response),
			status: response.status,
			statusText: "",
			redirectURL: "",
			content: content(response, "response")
		},
		cache: {},
		timings: {
			send: -1,
			wait: endedAt - startedAt,
			receive: -1
		},
		_apiRequest: true
	};
}
function linesOf(log) {
	return new TextDecoder().decode(log).split("\n").filter(Boolean);
}
function append(entries, name, events) {
	const lines = [
		...linesOf(entries[name]),
		...events.map((event) => JSON.stringify(event)),
		""
	];
	entries[name] = Buffer.from(lines.join("\n"));
}
export { finishTrace, requestTrace };
