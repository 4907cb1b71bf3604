// src/results/shards.ts
function assignShards(variants, count) {
	const loads = new Array(count).fill(0);
	const bySize = variants.toSorted((a, b) => b.planned - a.planned || (a.name < b.name ? -1 : 1));
	return new Map(bySize.map(({ name, planned }) => {
		const lightest = loads.indexOf(Math.min(...loads));
		loads[lightest] = (loads[lightest] ?? 0) + planned;
		return [name, lightest + 1];
	}));
}
function shareOf(variants, shard) {
	if (!shard) return [...variants];
	const assigned = assignShards(variants, shard.count);
	return variants.filter(({ name }) => assigned.get(name) === shard.index);
}
export { shareOf as t };
