import { n as nextDifference } from "./collections.js";
import { r as childOf } from "./json.js";
// src/template/records.ts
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
	for (let i = 0; i < list.length; i++) {
		if (i < known) i = nextDifference(list, index.items, i, known);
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
		firstAt: /* @__PURE__ */ new Map()
	};
	for (let i = list.length - 1; i >= 0; i--) index.firstAt.set(fieldText(list[i], field), i);
	byField.set(field, index);
	return index;
}
export { fieldText as n, findRecord as r, asCopyOf as t };
