import { n as nextDifference } from "./collections.js";
import { r as childOf, s as isObject } from "./json.js";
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
// src/core/world/patch.ts
function patchOf(before, after) {
	return before === after ? void 0 : changeOf(before, after);
}
function applyPatch(before, patch) {
	if (!patch) return before ?? null;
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
	let tail = 0;
	while (head + tail < shared && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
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
export { findRecord as a, fieldText as i, patchOf as n, asCopyOf as r, applyPatch as t };
