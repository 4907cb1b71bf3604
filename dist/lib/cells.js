import { g as sameJson, m as parseJson, t as asText } from "./json.js";
// src/drivers/db/cells.ts
const DECIMAL = /^([-+]?)0*(\d+)(?:\.(\d*?)0*)?$/;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d)?)(?:\.(\d*?)0*)? ?(?:Z|([-+]\d\d):?(\d\d)?)?$/i;
const TRUTH = {
	true: true,
	false: false,
	1: true,
	0: false
};
function numericCell(text) {
	const [, sign, whole, fraction] = DECIMAL.exec(text) ?? [];
	if (whole === void 0) return text;
	const plain = `${sign === "-" ? "-" : ""}${whole}${fraction ? `.${fraction}` : ""}`;
	const number = Number(plain);
	return (fraction ? String(number) === plain || `${whole}${fraction}`.replace(/^0+/, "").length <= 15 : Number.isSafeInteger(number)) ? number + 0 : plain;
}
function timestampCell(text) {
	const [, day, time, fraction, hours = "+00", minutes = "00"] = TIMESTAMP.exec(text) ?? [];
	const date = /* @__PURE__ */ new Date(`${day}T${time}${hours}:${minutes}`);
	if (!day || Number.isNaN(date.getTime())) return text;
	return `${date.toISOString().slice(0, 19)}${fraction ? `.${fraction}` : ""}Z`;
}
function sameCell(actual, expected) {
	if (actual === null || expected === null) return actual === expected;
	if (typeof actual === "object" || typeof expected === "object") {
		const parsed = (value) => typeof value === "string" ? parseJson(value) : value;
		return sameJson(parsed(actual), parsed(expected));
	}
	const [a, b] = [asText(actual).normalize(), asText(expected).normalize()];
	if (a === b) return true;
	if (typeof actual === "number" ? /^(true|false)$/i.test(b) : typeof actual === "boolean") return TRUTH[a] !== void 0 && TRUTH[a] === TRUTH[b.toLowerCase()];
	if (typeof actual === "number") return actual === numericCell(b);
	if (actual.toString().includes(".") && actual === numericCell(b)) return true;
	return timestampCell(a) === timestampCell(b);
}
function mayBeSameCell(actual, forbidden) {
	if (sameCell(actual, forbidden)) return true;
	if (typeof actual !== "string") return false;
	const text = actual.trimEnd();
	if (typeof forbidden === "boolean") return TRUTH[text.toLowerCase()] === forbidden;
	if (typeof forbidden === "number" && text.includes(".")) return numericCell(text) === forbidden;
	return sameCell(text, forbidden);
}
export { timestampCell as i, numericCell as n, sameCell as r, mayBeSameCell as t };
