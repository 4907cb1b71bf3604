import { copyFileSync, lstatSync, mkdirSync } from "node:fs";
import path from "node:path";
import { t as InvalidInput } from "./problems.js";
import { r as realPath } from "./checkout.js";
import { n as loadBaseline, o as Analysis, r as TrialSample, t as writeReports } from "./reports.js";
import { a as TrialLog, s as claimFolder } from "./folder.js";
import { n as recordsOf, t as openRun } from "./stored.js";
// src/app/rebuild.ts
async function rebuildReports(settings) {
	const { folders, out, gate, baseline, amend = (plan) => plan } = settings;
	const stored = openRun(folders, settings.limitMib);
	const parts = stored.parts.map((part) => ({
		...part,
		plan: amend(part.plan)
	}));
	const run = {
		...stored,
		parts,
		plan: amend(stored.plan)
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
		analysis.add(record);
		sample.add(record);
		if (record.trace) traceFolders.set(record.trace, from);
	}
	if (!isInPlace) await copyRun({
		...run,
		plan
	}, folder);
	const results = analysis.results(earlier);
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
		for (const name of record.trace ? [record.trace] : []) {
			if (!lstatSync(path.join(from, name), { throwIfNoEntry: false })?.isFile()) continue;
			mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
			copyFileSync(path.join(from, name), path.join(folder, name));
		}
	}
	log.close(run.plan);
}
export { rebuildReports as t };
