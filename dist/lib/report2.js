import { copyFileSync, lstatSync, mkdirSync } from "node:fs";
import path from "node:path";
import { t as InvalidInput } from "./diagnostics.js";
import { r as realPath } from "./files.js";
import { n as loadBaseline, o as Analysis, r as TrialSample, t as writeReports } from "./write-reports.js";
import { i as TrialLog, o as claimFolder } from "./folder.js";
import { n as recordsOf, t as openRun } from "./read.js";
// src/commands/report.ts
async function rebuildReports(settings) {
	const { folders, out, gate, baseline, amend = (stored) => stored } = settings;
	const stored = openRun(folders, settings.limitMib);
	const run = {
		...stored,
		...amend(stored)
	};
	const folder = path.resolve(out);
	const earlier = await loadBaseline(run.plan.checkout ? void 0 : baseline);
	const plan = {
		...run.plan,
		gate: gate ?? run.plan.gate
	};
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
		if (record.round && !plan.checkout) continue;
		analysis.add(record);
		sample.add(record);
		if (record.trace) traceFolders.set(record.trace, from);
	}
	if (!isInPlace) await copyRun({
		...run,
		plan
	}, folder);
	const results = analysis.results(run.ending, earlier);
	await writeReports(folder, results, sample);
	return {
		results,
		folder,
		traceFolders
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
}
function copyTrace({ trace }, from, to) {
	if (!trace || !lstatSync(path.join(from, trace), { throwIfNoEntry: false })?.isFile()) return false;
	mkdirSync(path.dirname(path.join(to, trace)), { recursive: true });
	copyFileSync(path.join(from, trace), path.join(to, trace));
	return true;
}
export { rebuildReports as n, copyTrace as t };
