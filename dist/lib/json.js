import { randomUUID } from "node:crypto";
import { n as visit, t as printParseErrorCode } from "./vendor/jsonc-parser.js";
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
export { endOfString as C, tooDeepAt as D, replaceNumbers as E, TOO_DEEP as S, lineAt as T, sameScalar as _, isLongInteger as a, unmarkIntegers as b, jsonText as c, mapValues as d, markIntegers as f, sameJson as g, readJson as h, exactInteger as i, mapLongIntegers as l, parseJson as m, canonical as n, isNumeric as o, nestsTooDeeply as p, childOf as r, isObject as s, asText as t, mapStrings as u, stringsIn as v, explainJsonError as w, valueAt as x, unicodeEscaped as y };
