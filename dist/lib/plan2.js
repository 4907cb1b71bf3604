import path from "node:path";
import { t as displayPath } from "./files.js";
import { y as redact } from "./wording.js";
import "./plan.js";
import { t as shareOf } from "./shards.js";
import { a as findConfig } from "./discover.js";
import { b as publicValue } from "./load.js";
// src/commands/run/plan.ts
const RERUN_FOLDER = "passk-results/rerun";
function planOf({ variants, unselected, notes, k, config }, settings, base) {
	const plain = variants.map(({ plan }) => plan).filter(({ fault }) => !fault);
	const mostTrials = plain.reduce((most, { planned }) => Math.max(most, planned), 1);
	const [caseK, otherK] = new Set(plain.filter(({ planned }) => planned > 1).map((plan) => plan.k));
	const followsCases = caseK !== void 0 && otherK === void 0 && config.fields.k === void 0;
	return {
		version: 2,
		createdAt: (/* @__PURE__ */ new Date()).toISOString(),
		gate: settings.gate,
		k: followsCases ? caseK : Math.min(k, mostTrials),
		commit: settings.commit,
		variants: variants.map(({ plan }) => plan),
		unselected,
		shard: settings.shard,
		rerunFlags: [
			...rerunFlags(settings, variants),
			"--out",
			rerunFolder(settings.out)
		],
		paths: settings.paths.map((given) => displayPath(path.resolve(given))),
		prices: config.fields.prices,
		checkout: base && {
			commit: base.commit,
			variants: base.variants
		},
		notes: [...notes, ...base?.suite.notes ?? []]
	};
}
function rerunFlags({ config, paths, repeatCount, k, variables }, variants) {
	const used = config ?? findConfig(path.resolve(paths[0] ?? "."));
	const files = new Set(variants.map(({ plan }) => path.resolve(plan.file)));
	const isFound = !config && [...files].every((file) => findConfig(file) === used);
	return [
		...used && !isFound ? ["--config", displayPath(used)] : [],
		...repeatCount ? ["--repeat-count", String(repeatCount)] : [],
		...k ? ["--k", String(k)] : [],
		...Object.entries(variables).flatMap(([name, value]) => ["--var", redact(`${name}=${publicValue(name, value)}`)])
	];
}
function rerunFolder(out) {
	const [isRerun, number = 1] = /^rerun(?:-(\d+))?$/i.exec(path.basename(path.resolve(out))) ?? [];
	return isRerun ? `${RERUN_FOLDER}-${Number(number) + 1}` : RERUN_FOLDER;
}
function shardOf(suite, { shard }, whole = suite) {
	const share = new Set(shareOf(whole.variants.map(({ plan }) => plan), shard));
	return {
		...suite,
		variants: suite.variants.filter(({ plan }) => share.has(plan))
	};
}
export { shardOf as n, planOf as t };
