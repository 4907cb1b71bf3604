import { Xt as InvalidInput, hn as didYouMean } from "./core.js";
import { r as recordsOf, t as openRun } from "./results-stored-read.js";
import { r as foldCase } from "./suite.js";
// src/commands/show.ts
const MOST_TELLING = [
	"failed",
	"errored",
	"not-exercised",
	"passed"
];
const NAMES_SHOWN = 10;
async function findTrial(folder, name, trial) {
	const run = openRun([folder]);
	const variant = variantNamed(name, run.plan.variants.map((each) => each.name));
	const lateCalls = new Map(run.ending.lateCalls.flatMap((late) => late.variant === variant && !late.side ? [[late.trial, late.tool]] : []));
	const rank = ({ outcome, lateCall }) => MOST_TELLING.indexOf(lateCall === void 0 ? outcome : "errored");
	let best;
	let last = -1;
	for await (const { record: stored } of recordsOf(run)) {
		if (stored.variant !== variant || stored.side) continue;
		const record = {
			...stored,
			lateCall: stored.outcome === "failed" ? void 0 : lateCalls.get(stored.trial)
		};
		last = Math.max(last, record.trial);
		if (record.trial === trial) return record;
		if (!best || (rank(record) - rank(best) || record.trial - best.trial) < 0) best = record;
	}
	if (best && trial === void 0) return best;
	const message = `${folder} holds no trial${trial === void 0 ? "" : ` ${trial}`} of ${variant}`;
	throw new InvalidInput([{
		message,
		fix: last < 0 ? void 0 : `its trials are numbered from 0 to ${last}`
	}]);
}
function variantNamed(given, names) {
	if (names.includes(given.normalize())) return given.normalize();
	const alike = names.filter((name) => foldCase(name).includes(foldCase(given)));
	const [shortest] = alike.toSorted((a, b) => a.length - b.length);
	if (shortest && alike.every((name) => name === shortest || name.startsWith(`${shortest} [fault: `))) return shortest;
	throw new InvalidInput([shortest ? {
		message: `${alike.length} variants have "${given}" in their name`,
		fix: `name one: ${alike.slice(0, NAMES_SHOWN).join("; ")}`
	} : {
		message: `the run has no variant named "${given}"`,
		fix: didYouMean(given, names.slice(0, 1e3)).slice(0, 600)
	}]);
}
export { findTrial };
