import { n as visit, t as printParseErrorCode } from "./vendor/jsonc-parser.js";
const { randomUUID } = globalThis.process.getBuiltinModule("node:crypto");
const path = globalThis.process.getBuiltinModule("node:path");
const { existsSync, realpathSync, renameSync, rmSync, writeFileSync } = globalThis.process.getBuiltinModule("node:fs");
const { spawnSync } = globalThis.process.getBuiltinModule("node:child_process");
// src/core/errors.ts
var StepFailure = class extends Error {
	detail;
	constructor(message, detail = {}) {
		super(message);
		this.detail = detail;
	}
};
var AgentFailure = class extends StepFailure {};
var Unavailable = class extends Error {
	retry;
	evidence;
	constructor(message, options = {}) {
		super(message);
		this.retry = options.retry ?? true;
		this.evidence = options.evidence;
	}
};
var Unrecorded = class extends Error {};
function messageOf(error) {
	if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
	return error instanceof Error ? error.message : String(error);
}
function errorCode(error) {
	return error?.code;
}
const TOO_DEEP = `nests deeper than the limit of 100 levels`;
const CHECK_SYNTAX = "check the commas, quotes and brackets up to here";
const NOT_A_VALUE = ["this is not text in straight quotes, a number, true, false or null", "quote it, or look for a missing comma"];
const NO_VALUE = ["this has no value, or no key", "write \"key\": value, and a number with a decimal point"];
const BAD_ESCAPE = ["invalid escape sequence", "write a backslash as \\\\"];
const SYNTAX_ERRORS = {
	PropertyNameExpected: NO_VALUE,
	ColonExpected: NO_VALUE,
	ValueExpected: ["a value is missing"],
	CommaExpected: ["a comma is missing"],
	CloseBraceExpected: ["Expected ',' or '}'"],
	CloseBracketExpected: ["Expected ',' or ']'"],
	EndOfFileExpected: ["a second value follows the first"],
	UnexpectedEndOfString: ["this text has no closing quote on its line"],
	InvalidCharacter: ["this text holds a control character"],
	InvalidUnicode: BAD_ESCAPE,
	InvalidEscapeCharacter: BAD_ESCAPE
};
function endOfString(text, start) {
	for (let end = text.indexOf("\"", start + 1); end >= 0; end = text.indexOf("\"", end + 1)) {
		let backslashes = 0;
		while (text[end - backslashes - 1] === "\\") backslashes++;
		if (backslashes % 2 === 0) return end + 1;
	}
	return text.length;
}
function replaceNumbers(json, replace) {
	if (!/(?:\d\.?){16}/.test(json)) return json;
	const token = /"|-?\d[\d.e+-]*/gi;
	let [replaced, copied] = ["", 0];
	for (let found = token.exec(json); found; found = token.exec(json)) {
		const { 0: typed, index } = found;
		if (typed === "\"") token.lastIndex = endOfString(json, index);
		else if (typed.length > 15) {
			replaced += json.slice(copied, index) + replace(typed);
			copied = token.lastIndex;
		}
	}
	return replaced + json.slice(copied);
}
function tooDeepAt(text, limit = 100) {
	let depth = 0;
	for (let at = 0; at < text.length; at++) {
		const character = text[at];
		if (character === "\"") at = endOfString(text, at) - 1;
		else if (character === "]" || character === "}") depth--;
		else if ((character === "[" || character === "{") && ++depth > limit) return at;
	}
}
function explainJsonError(error, text) {
	let first;
	const onError = (code, offset) => {
		first = explain(printParseErrorCode(code), text, offset);
		throw error;
	};
	try {
		visit(text, { onError }, { disallowComments: true });
	} catch {}
	return first ?? {
		offset: 0,
		message: "not valid JSON",
		fix: CHECK_SYNTAX
	};
}
function explain(name, text, offset) {
	if (name === "InvalidCommentToken") return {
		offset,
		message: "JSON has no comments",
		fix: "remove it, or write this file as YAML"
	};
	if (name === "CommaExpected" && text[offset] === "}") return explain("CloseBracketExpected", text, offset);
	if (name === "CommaExpected" && text[offset] === "]") return explain("CloseBraceExpected", text, offset);
	const before = text.slice(0, offset).trimEnd();
	const lacksComma = name === "CommaExpected";
	const [why, fix = CHECK_SYNTAX] = lacksComma && /^\d\d$/.test(before.slice(-1) + text[offset]) ? NOT_A_VALUE : SYNTAX_ERRORS[name] ?? NOT_A_VALUE;
	return {
		offset: lacksComma || offset === text.length ? before.length : offset,
		message: `not valid JSON: ${why}`,
		fix
	};
}
function lineAt(text, offset) {
	let line = 1;
	for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
	return line;
}
// src/core/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function childOf(value, key) {
	if (Array.isArray(value)) return typeof key === "number" ? value[key] : void 0;
	return isObject(value) && Object.hasOwn(value, key) ? value[key] : void 0;
}
function valueAt(root, keys) {
	return keys.reduce(childOf, root);
}
function mapValues(object, map) {
	return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}
function mapStrings(value, map) {
	if (typeof value === "string") return map(value);
	if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
	return isObject(value) ? mapValues(value, (item) => mapStrings(item, map)) : value;
}
function* stringsIn(value, keys = []) {
	if (typeof value === "string") yield [value, keys];
	else if (Array.isArray(value)) for (const [i, item] of value.entries()) yield* stringsIn(item, [...keys, i]);
	else if (isObject(value)) for (const [k, item] of Object.entries(value)) yield* stringsIn(item, [...keys, k]);
}
function isNumeric(value) {
	return typeof value === "number" || typeof value === "bigint";
}
function exactInteger(digits) {
	return Number.isSafeInteger(Number(digits)) ? Number(digits) : digits;
}
function sameScalar(a, b) {
	if (a === b) return true;
	if (typeof a === "object" || typeof b === "object") return false;
	return (typeof a === "bigint" || typeof b === "bigint") && String(a) === String(b);
}
function sameJson(a, b) {
	if (sameScalar(a, b)) return true;
	if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
	if (!isObject(a) || !isObject(b)) return false;
	const keys = Object.keys(a);
	return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], childOf(b, key)));
}
function canonical(value) {
	return JSON.stringify(value, (_, item) => {
		if (typeof item === "bigint") return String(item);
		return isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => a < b ? -1 : 1)) : item;
	});
}
const LONG_INTEGER = randomUUID();
const MARKED_INTEGERS = new RegExp(`(\\\\?")${LONG_INTEGER}(-?\\d+)\\1`, "g");
function markIntegers(json) {
	return replaceNumbers(json, (typed) => isLongInteger(typed) ? `"${LONG_INTEGER}${typed}"` : typed);
}
function unmarkIntegers(json) {
	return json.replace(MARKED_INTEGERS, "$2");
}
function isLongInteger(typed) {
	return /^-?[1-9]\d*$/.test(typed) && !Number.isSafeInteger(Number(typed));
}
function readJson(text) {
	const rounded = JSON.parse(text);
	const marked = markIntegers(text);
	if (marked === text) return rounded;
	return JSON.parse(marked, (_, item) => typeof item === "string" && item.startsWith(LONG_INTEGER) ? BigInt(item.slice(LONG_INTEGER.length)) : item);
}
function jsonText(value, indent) {
	try {
		return JSON.stringify(value, void 0, indent);
	} catch {
		const mark = (_, item) => typeof item === "bigint" ? LONG_INTEGER + item : item;
		return unmarkIntegers(JSON.stringify(value, mark, indent));
	}
}
function mapLongIntegers(value, map) {
	if (typeof value === "bigint") return map(value);
	if (typeof value !== "object" || value === null) return value;
	const items = Object.values(value);
	const mapped = items.map((item) => mapLongIntegers(item, map));
	if (mapped.every((item, i) => item === items[i])) return value;
	return Array.isArray(value) ? mapped : Object.fromEntries(Object.keys(value).map((key, i) => [key, mapped[i] ?? null]));
}
function nestsTooDeeply(value, room = 100) {
	if (typeof value !== "object" || value === null) return false;
	return room === 0 || Object.values(value).some((item) => nestsTooDeeply(item, room - 1));
}
function parseJson(text) {
	try {
		return tooDeepAt(text) === void 0 ? readJson(text) : void 0;
	} catch {
		return;
	}
}
function asText(value) {
	return typeof value === "string" ? value : jsonText(value);
}
function unicodeEscaped(json, characters) {
	return json.replace(characters, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
// src/core/files.ts
function displayPath(file) {
	return path.relative(process.cwd(), file).replaceAll(path.sep, "/") || ".";
}
function isInside(folder, file) {
	const relative = path.relative(folder, file);
	return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
function resolveFrom(folder, written) {
	return path.resolve(folder, written.replaceAll("\\", "/"));
}
function writeAtomically(file, text) {
	const partial = `${file}.${randomUUID()}.tmp`;
	try {
		writeFileSync(partial, text);
		renameSync(partial, file);
	} finally {
		rmSync(partial, { force: true });
	}
}
function realPath(file) {
	if (existsSync(file)) return realpathSync(file);
	const { dir, base, root } = path.parse(path.resolve(file));
	return path.join(dir === root ? dir : realPath(dir), base);
}
// src/core/edited-lists.ts
const TRACKED_FROM = 256;
const MOST_EDITS = 64;
const lineages = /* @__PURE__ */ new WeakMap();
function withItem(list, place, item) {
	const copy = list.slice();
	copy[place] = item;
	if (list.length < TRACKED_FROM) return copy;
	const { origin, places } = lineages.get(list) ?? {
		origin: list,
		places: []
	};
	lineages.set(list, {
		origin,
		places
	});
	if (places.length < MOST_EDITS) lineages.set(copy, {
		origin,
		places: [...places, place]
	});
	return copy;
}
function isTracked(list) {
	return lineages.has(list);
}
function nextDifference(a, b, from, end) {
	const last = Math.min(end, a.length, b.length);
	const [first, second] = [lineages.get(a), lineages.get(b)];
	if (first && first.origin === second?.origin) {
		const places = [...first.places, ...second.places].filter((i) => i >= from && !Object.is(a[i], b[i]));
		return Math.max(from, Math.min(last, ...places));
	}
	let i = from;
	while (i < last && Object.is(a[i], b[i])) i++;
	return i;
}
// src/core/template/records.ts
const INDEXED_FROM = 256;
const SEARCHES_BEFORE_INDEX = 8;
const indexes = /* @__PURE__ */ new WeakMap();
function fieldText(record, field) {
	const found = childOf(record, field);
	return found === void 0 || found !== null && typeof found === "object" ? void 0 : String(found);
}
function findRecord(list, field, value) {
	const index = list.length < INDEXED_FROM ? void 0 : indexOf(list, field);
	const matches = (record) => fieldText(record, field) === value;
	if (!index) return list.findIndex(matches);
	const known = index.firstAt.get(value) ?? index.items.length;
	const indexed = isTracked(index.source) ? index.source : index.items;
	for (let i = 0; i < list.length; i++) {
		if (i < known) i = nextDifference(list, indexed, i, known);
		if (matches(list[i])) return i;
	}
	return -1;
}
function asCopyOf(original, copy) {
	if (original.length >= INDEXED_FROM) indexes.set(copy, indexesOf(original));
	return copy;
}
function indexesOf(list) {
	const byField = indexes.get(list) ?? /* @__PURE__ */ new Map();
	indexes.set(list, byField);
	return byField;
}
function indexOf(list, field) {
	const byField = indexesOf(list);
	const known = byField.get(field) ?? 0;
	if (typeof known !== "number") return known;
	if (known < SEARCHES_BEFORE_INDEX) return void byField.set(field, known + 1);
	const index = {
		items: [...list],
		source: list,
		firstAt: /* @__PURE__ */ new Map()
	};
	for (let i = list.length - 1; i >= 0; i--) index.firstAt.set(fieldText(list[i], field), i);
	byField.set(field, index);
	return index;
}
// src/core/world/patch.ts
const origins = /* @__PURE__ */ new WeakMap();
function patchOf(before, after) {
	if (before === after) return void 0;
	const patch = changeOf(before, after);
	origins.set(patch, {
		before,
		after
	});
	return patch;
}
function applyPatch(before, patch) {
	if (!patch) return before ?? null;
	const origin = origins.get(patch);
	if (origin && origin.before === before) return origin.after;
	if ("value" in patch) return patch.value;
	if ("items" in patch) {
		const old = before;
		const runs = patch.items.map((item) => "patch" in item ? [applyPatch(old[item.from], item.patch)] : old.slice(item.from, item.from + item.count));
		return asCopyOf(old, runs.length > 1e3 ? runs.flat() : [].concat(...runs));
	}
	const changed = patch.fields.map(([key, change]) => [key, applyPatch(childOf(before, key), change)]);
	const after = {
		...before,
		...Object.fromEntries(changed)
	};
	for (const key of patch.removed ?? []) delete after[key];
	return patch.keys ? Object.fromEntries(patch.keys.map((key) => [key, after[key]])) : after;
}
function changeOf(before, after) {
	if (Array.isArray(before) && Array.isArray(after)) return { items: itemsOf(before, after) };
	if (!isObject(before) || !isObject(after)) return { value: after };
	const fields = Object.keys(after).filter((key) => childOf(before, key) !== after[key]).map((key) => [key, changeOf(childOf(before, key), after[key])]);
	const removed = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
	const patch = removed.length > 0 ? {
		fields,
		removed
	} : { fields };
	const [usual, keys] = [Object.keys({
		...before,
		...after
	}).filter((key) => Object.hasOwn(after, key)), Object.keys(after)];
	return keys.every((key, i) => key === usual[i]) ? patch : {
		...patch,
		keys
	};
}
function itemsOf(before, after) {
	const shared = Math.min(before.length, after.length);
	const head = nextDifference(before, after, 0, shared);
	let tail = before.length === after.length && nextDifference(before, after, head + 1, shared) >= shared ? Math.max(0, shared - head - 1) : 0;
	while (head + tail < shared && Object.is(before[before.length - 1 - tail], after[after.length - 1 - tail])) tail++;
	const places = new Map(before.slice(head, before.length - tail).map((item, i) => [item, head + i]));
	const items = [{
		from: 0,
		count: head
	}];
	for (let i = head; i < after.length - tail; i++) {
		const item = after[i];
		const from = before[i] === item ? i : places.get(item);
		const last = items.at(-1);
		if (from === void 0) items.push({
			from: i,
			patch: changeOf(before[i], item)
		});
		else if ("count" in last && last.from + last.count === from) last.count++;
		else items.push({
			from,
			count: 1
		});
	}
	return [...items, {
		from: before.length - tail,
		count: tail
	}];
}
// src/core/process/process-tree.ts
const HELPER_OPTIONS = {
	encoding: "utf8",
	timeout: 1e4,
	windowsHide: true
};
function sendSignal(target, signal) {
	try {
		process.kill(target, signal);
	} catch {}
}
function killTrees(targets) {
	if (targets.length === 0) return;
	if (process.platform === "win32") {
		const taskkill = path.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
		const ids = targets.flatMap((target) => ["/pid", String(Math.abs(target))]);
		spawnSync(taskkill, [
			...ids,
			"/t",
			"/f"
		], HELPER_OPTIONS);
	} else for (const target of withDescendants(targets)) sendSignal(target, "SIGKILL");
}
function withDescendants(targets) {
	const { stdout } = spawnSync("ps", [
		"-A",
		"-o",
		"pid=",
		"-o",
		"ppid=",
		"-o",
		"pgid="
	], HELPER_OPTIONS);
	const rows = [...(stdout ?? "").matchAll(/(\d+) +(\d+) +(\d+)/g)].map((row) => ({
		pid: Number(row[1]),
		parent: Number(row[2]),
		group: Number(row[3])
	}));
	const found = new Set(targets);
	for (const target of found) for (const { pid, parent, group } of rows) {
		if (target !== parent && target !== -group) continue;
		found.add(pid);
		if (pid === group) found.add(-group);
	}
	return found;
}
export { sameJson as A, replaceNumbers as B, mapLongIntegers as C, nestsTooDeeply as D, markIntegers as E, valueAt as F, Unrecorded as G, AgentFailure as H, TOO_DEEP as I, errorCode as K, endOfString as L, stringsIn as M, unicodeEscaped as N, parseJson as O, unmarkIntegers as P, explainJsonError as R, jsonText as S, mapValues as T, StepFailure as U, tooDeepAt as V, Unavailable as W, childOf as _, asCopyOf as a, isNumeric as b, nextDifference as c, isInside as d, realPath as f, canonical as g, asText as h, patchOf as i, sameScalar as j, readJson as k, withItem as l, writeAtomically as m, sendSignal as n, fieldText as o, resolveFrom as p, messageOf as q, applyPatch as r, findRecord as s, killTrees as t, displayPath as u, exactInteger as v, mapStrings as w, isObject as x, isLongInteger as y, lineAt as z };
