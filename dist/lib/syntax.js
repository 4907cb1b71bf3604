import { v as stringsIn } from "./json.js";
// src/core/template/syntax.ts
const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$.\-[\]=@#/ ]{0,200}`;
const PLACEHOLDER = new RegExp(String.raw`\{\{ {0,8}(?:(${NAME})(?:\| {0,8}(\w{1,20}) {0,8})?|'([^'\n]{0,200})' {0,8})\}\}|\$\{SECRET:([^{}\n]{0,200})\}`, "gu");
function parseTemplate(text) {
	if (!text.includes("{")) return [text];
	const parts = [];
	let end = 0;
	for (const match of text.matchAll(PLACEHOLDER)) {
		const [whole, name, conversion, literal, key] = match;
		if (match.index > end) parts.push(text.slice(end, match.index));
		if (name !== void 0) parts.push({
			kind: "name",
			name: name.trim(),
			conversion
		});
		else if (literal !== void 0) parts.push({
			kind: "literal",
			text: literal
		});
		else parts.push({
			kind: "secret",
			key: (key ?? "").trim()
		});
		end = match.index + whole.length;
	}
	if (end < text.length) parts.push(text.slice(end));
	return parts;
}
function placeholdersIn(text) {
	return parseTemplate(text).filter((part) => typeof part !== "string");
}
function hasPlaceholder(value) {
	return typeof value === "string" && placeholdersIn(value).length > 0;
}
function isTemplated(value) {
	return [...stringsIn(value)].some(([text]) => hasPlaceholder(text));
}
function isSoleTemplate(value) {
	return hasPlaceholder(value) && parseTemplate(value).length === 1;
}
function rootName(name) {
	return name.split(/[.[]/, 1)[0] ?? name;
}
export { parseTemplate as a, isTemplated as i, hasPlaceholder as n, placeholdersIn as o, isSoleTemplate as r, rootName as s, PLACEHOLDER as t };
