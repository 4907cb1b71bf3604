import { n as __exportAll } from "./rolldown-runtime.js";
const { copyFileSync, lstatSync, mkdirSync } = globalThis.process.getBuiltinModule("node:fs");
const path = globalThis.process.getBuiltinModule("node:path");
import { Xt as InvalidInput } from "./core.js";
import { f as realPath } from "./core-basics.js";
import { U as usesHistory, _ as TrialLog, a as Recordings, o as TrialSample, s as Analysis, y as claimFolder } from "./results.js";
import { r as recordsOf, t as openRun } from "./results-stored-read.js";
import { f as loadBaseline, l as writeHistory, u as writeReports } from "./commands.js";
// src/commands/report.ts
var report_exports = /* @__PURE__ */ __exportAll({ rebuildReports: () => rebuildReports });
async function rebuildReports(settings) {
	const { folders, out, gate, baseline, amend = (stored) => stored } = settings;
	const stored = openRun(folders, settings.limitMib);
	const run = {
		...stored,
		...amend(stored)
	};
	const folder = path.resolve(out);
	const earlier = await loadBaseline(run.plan.checkout && !run.plan.history ? void 0 : baseline);
	const plan = planAgainst(run.plan, earlier, gate);
	const isInPlace = run.folders.map(realPath).includes(realPath(folder));
	if (isInPlace && run.folders.length > 1) throw new InvalidInput([{
		message: "--out is one of the shards, which would be overwritten",
		fix: "choose another folder"
	}]);
	if (isInPlace) await claimFolder(folder);
	const analysis = new Analysis(plan);
	const sample = new TrialSample();
	const traceFolders = /* @__PURE__ */ new Map();
	for await (const { record, folder: from } of recordsOf(run)) {
		if (record.side && !plan.checkout) continue;
		analysis.add(record);
		sample.add(record);
		if (record.trace) traceFolders.set(record.trace, from);
	}
	if (!isInPlace) await copyRun({
		...run,
		plan
	}, folder);
	writeHistory(folder, analysis);
	const results = analysis.results(run.ending, earlier);
	await writeReports(folder, results, sample);
	return {
		results,
		folder,
		traceFolders
	};
}
function planAgainst(stored, { base, history, doubt }, gate) {
	const byDefault = stored.isDefaultGate && base ? "regression" : stored.gate;
	const isReplaced = history && usesHistory(stored) && !stored.updatesHistory;
	const chosen = gate ?? byDefault;
	const ownDoubt = gate === "threshold" || !gate && stored.hasMinPassRate ? void 0 : stored.doubt ?? doubt;
	return {
		...stored,
		gate: chosen,
		doubt: ownDoubt,
		...isReplaced && { history }
	};
}
async function copyRun(run, folder) {
	await claimFolder(folder);
	const log = new TrialLog(folder, run.plan);
	for await (const { record, folder: from } of recordsOf(run)) {
		log.append(record);
		copyTrace(record, from, folder);
	}
	log.close(run.ending);
	(await Recordings.read(run.parts.map((part) => part.folder))).write(folder);
}
function copyTrace({ trace }, from, to) {
	if (!trace || !lstatSync(path.join(from, trace), { throwIfNoEntry: false })?.isFile()) return false;
	mkdirSync(path.dirname(path.join(to, trace)), { recursive: true });
	copyFileSync(path.join(from, trace), path.join(to, trace));
	return true;
}
export { report_exports as i, planAgainst as n, rebuildReports as r, copyTrace as t };
