import { r as childOf, s as isObject } from "./json.js";
import { t as asCopyOf } from "./records.js";
// src/world/patch.ts
function patchOf(before, after) {
	return before === after ? void 0 : changeOf(before, after);
}
function applyPatch(before, patch) {
	if (!patch) return before ?? null;
	if ("value" in patch) return patch.value;
	if ("items" in patch) {
		const old = before;
		const items = [];
		for (const item of patch.items) if ("patch" in item) items.push(applyPatch(old[item.from], item.patch));
		else for (let i = 0; i < item.count; i++) items.push(old[item.from + i]);
		return asCopyOf(old, items);
	}
	const changed = new Map(patch.fields);
	const keys = patch.keys ?? Object.keys(before);
	return Object.fromEntries(keys.map((key) => [key, applyPatch(childOf(before, key), changed.get(key))]));
}
function changeOf(before, after) {
	if (Array.isArray(before) && Array.isArray(after)) return { items: itemsOf(before, after) };
	if (!isObject(before) || !isObject(after)) return { value: after };
	const [oldKeys, keys] = [Object.keys(before), Object.keys(after)];
	const fields = keys.filter((key) => childOf(before, key) !== after[key]).map((key) => [key, changeOf(childOf(before, key), after[key])]);
	return oldKeys.length === keys.length && keys.every((key, i) => key === oldKeys[i]) ? { fields } : {
		fields,
		keys
	};
}
function itemsOf(before, after) {
	const shared = Math.min(before.length, after.length);
	let [head, tail] = [0, 0];
	while (head < shared && before[head] === after[head]) head++;
	while (head + tail < shared && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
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
export { patchOf as n, applyPatch as t };
