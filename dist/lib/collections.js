// src/core/collections.ts
function sum(items, amount) {
	return items.reduce((total, item) => total + amount(item), 0);
}
function groupBy(items, nameOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const name = nameOf(item);
		const group = groups.get(name);
		if (group) group.push(item);
		else groups.set(name, [item]);
	}
	return groups;
}
function nextDifference(a, b, from, end) {
	const last = Math.min(end, a.length, b.length);
	let i = from;
	while (i < last && a[i] === b[i]) i++;
	return i;
}
export { nextDifference as n, sum as r, groupBy as t };
