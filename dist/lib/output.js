import path from "node:path";
import { o as messageOf } from "./errors.js";
import { o as Analysis, r as TrialSample, t as writeReports } from "./write-reports.js";
import { a as cannotWrite, i as TrialLog, o as claimFolder } from "./folder.js";
// src/commands/run/output.ts
var RunOutput = class RunOutput {
	folder;
	analysis;
	failed;
	lost;
	full = new AbortController();
	log;
	sample = new TrialSample();
	constructor(folder, plan, lost) {
		this.folder = folder;
		this.analysis = new Analysis(plan);
		this.lost = lost;
		this.failed = AbortSignal.any([lost, this.full.signal]);
		try {
			this.log = new TrialLog(folder, plan);
		} catch (error) {
			throw cannotWrite(error);
		}
	}
	static async open(out, plan) {
		const folder = path.resolve(out);
		return new RunOutput(folder, plan, await claimFolder(folder));
	}
	add(record) {
		try {
			this.log.append(record);
		} catch (error) {
			this.full.abort(/* @__PURE__ */ new Error(`the results could not be written: ${messageOf(error)}`));
		}
		this.analysis.add(record);
		this.sample.add(record);
	}
	async close(given, baseline) {
		const { folder, analysis, failed } = this;
		const ending = {
			...given,
			stopped: given.stopped ?? (failed.aborted ? messageOf(failed.reason) : void 0)
		};
		if (this.lost.aborted) return {
			results: analysis.results(ending, baseline),
			folder
		};
		const logged = await afterWriting(ending, "the end of the run", () => this.log.close(ending));
		const results = analysis.results(logged, baseline);
		const reported = await afterWriting(logged, "the reports", () => writeReports(folder, results, this.sample));
		return {
			results: reported === logged ? results : analysis.results(reported, baseline),
			folder
		};
	}
};
async function afterWriting(ending, what, write) {
	try {
		const notes = await write();
		return Array.isArray(notes) ? {
			...ending,
			notes: [...ending.notes, ...notes]
		} : ending;
	} catch (error) {
		const why = `${what} could not be written: ${messageOf(error)}`;
		return ending.stopped ? {
			...ending,
			notes: [...ending.notes, `Also, ${why}.`]
		} : {
			...ending,
			stopped: why
		};
	}
}
export { afterWriting as n, RunOutput as t };
