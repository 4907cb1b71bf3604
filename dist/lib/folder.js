import { i as __toESM } from "./rolldown-runtime.js";
import { closeSync, fstatSync, lstatSync, mkdirSync, openSync, readFileSync, readSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { a as messageOf, i as errorCode } from "./errors.js";
import { i as writeWhole, t as displayPath } from "./files.js";
import { createHash } from "node:crypto";
import { c as jsonText, n as canonical } from "./json.js";
import { t as InvalidInput } from "./problems.js";
import { a as listOf } from "./wording.js";
import { setTimeout } from "node:timers/promises";
// src/base/hash.ts
function hashOf(value, length = 16) {
	return createHash("sha256").update(canonical(value)).digest("hex").slice(0, length);
}
// src/results/lock.ts
const LOCK = ".passk-lock";
const STALE_MS = 5e3;
const POLL_MS = 100;
async function lockFolder(folder) {
	if (process.listenerCount("SIGXFSZ") === 0) process.on("SIGXFSZ", () => {});
	const { default: lockfile } = await import("./proper-lockfile.js").then((m) => /* @__PURE__ */ __toESM(m.default, 1));
	mkdirSync(folder, { recursive: true });
	const lockfilePath = path.join(folder, LOCK);
	const lost = new AbortController();
	const onCompromised = () => lost.abort(/* @__PURE__ */ new Error(`${displayPath(folder)} was removed, or taken by another run`));
	const touchedAt = () => statSync(lockfilePath, { throwIfNoEntry: false })?.mtimeMs;
	const first = touchedAt();
	for (let waited = 0; waited < 2 * STALE_MS && touchedAt() === first; waited += POLL_MS) try {
		await lockfile.lock(folder, {
			lockfilePath,
			stale: STALE_MS,
			update: 1e3,
			onCompromised
		});
		return lost.signal;
	} catch (error) {
		if (errorCode(error) !== "ELOCKED") throw error;
		await setTimeout(POLL_MS);
	}
	throw new Error(`another run is using ${displayPath(folder)}`);
}
// src/results/ownership.ts
const HEAD_BYTES = 65536;
const RECORD = /^\{"variant":".*?","trial":\d+,"outcome":"[\w-]+","attempts":/s;
const STARTS = {
	"plan.json": /^\{\s*"version":\s*\d+,\s*"createdAt":\s*"[^"]+",\s*"gate":/,
	"trials.jsonl": RECORD,
	"comparison.jsonl": RECORD,
	"results.json": /^\{\s*"version":\s*\d+,\s*"verdict":\s*"\w+",\s*"reasons":/,
	"summary.md": /^### \S+ passk: /,
	"junit.xml": /^<\?xml [^>]*>\s*<testsuites name="passk" /,
	"report.html": /^<!doctype html>\s*<html lang="en"><head>(?:<meta [^>]*>)*<title>passk: /
};
function foreignFiles(folder, names) {
	return names.filter((name) => {
		const stats = lstatSync(path.join(folder, name), { throwIfNoEntry: false });
		if (!stats) return false;
		if (!stats.isFile()) return true;
		return !isOwn(folder, stats.size === 0 ? "plan.json" : name);
	});
}
function isOwn(folder, name) {
	const file = path.join(folder, name);
	if (!lstatSync(file, { throwIfNoEntry: false })?.isFile()) return false;
	const descriptor = openSync(file, "r");
	try {
		const head = Buffer.alloc(HEAD_BYTES);
		return STARTS[name]?.test(head.toString("utf8", 0, readSync(descriptor, head))) ?? false;
	} finally {
		closeSync(descriptor);
	}
}
// src/results/folder.ts
const FILES = {
	plan: "plan.json",
	trials: "trials.jsonl",
	comparison: "comparison.jsonl",
	results: "results.json",
	summary: "summary.md",
	junit: "junit.xml",
	report: "report.html"
};
const REPORTS = [
	FILES.results,
	FILES.summary,
	FILES.junit,
	FILES.report
];
const TRACES = "traces";
const TRACE_PATH = /^traces\/[a-z\d-]+-[0-9a-f]{8}-\d+\.zip$/;
function listTraces(folder) {
	try {
		const names = readdirSync(path.join(folder, TRACES)).map((name) => `${TRACES}/${name}`);
		const { variants } = JSON.parse(readFileSync(path.join(folder, FILES.plan), "utf8"));
		const hashes = new Set(variants.map(({ name }) => hashOf(name, 8)));
		return names.filter((name) => TRACE_PATH.test(name) && hashes.has(name.split("-").at(-2) ?? ""));
	} catch {
		return [];
	}
}
async function claimFolder(folder) {
	try {
		const lost = await lockFolder(folder);
		refuseForeign(folder, Object.values(FILES));
		return lost;
	} catch (error) {
		throw cannotWrite(error);
	}
}
function cannotWrite(error) {
	return new InvalidInput([{
		message: `cannot write the results: ${messageOf(error)}`,
		fix: "choose another folder with --out"
	}]);
}
function refuseForeign(folder, names) {
	const foreign = foreignFiles(folder, names).map((name) => displayPath(path.join(folder, name)));
	if (foreign.length > 0) throw new Error(`they would replace ${listOf(foreign, "and")}, which passk did not write`);
}
function removeReports(folder) {
	for (const name of REPORTS) rmSync(path.join(folder, name), { force: true });
}
var LineFile = class {
	file;
	descriptor;
	constructor(file) {
		this.file = file;
		this.descriptor = openSync(file, "a");
	}
	append(line) {
		const { size } = fstatSync(this.descriptor);
		try {
			writeFileSync(this.descriptor, line);
		} catch (error) {
			truncateSync(this.file, size);
			throw error;
		}
	}
	close() {
		closeSync(this.descriptor);
	}
};
var TrialLog = class {
	folder;
	trials;
	comparison;
	unwritten = [];
	constructor(folder, plan) {
		this.folder = folder;
		for (const name of [...listTraces(folder), ...Object.values(FILES).reverse()]) rmSync(path.join(folder, name), { force: true });
		this.writePlan(plan);
		this.trials = new LineFile(path.join(folder, FILES.trials));
	}
	writePlan(plan) {
		refuseForeign(this.folder, [FILES.plan]);
		writeWhole(path.join(this.folder, FILES.plan), `${JSON.stringify(plan, null, 2)}\n`);
	}
	append(record) {
		try {
			this.write(record);
		} catch (error) {
			this.unwritten.push(record);
			throw error;
		}
	}
	write(record) {
		const line = `${jsonText(record)}\n`;
		if ("round" in record) {
			this.comparison ??= new LineFile(path.join(this.folder, FILES.comparison));
			this.comparison.append(line);
		} else this.trials.append(line);
	}
	close(plan) {
		try {
			for (const record of this.unwritten) this.write(record);
		} catch {}
		this.trials.close();
		this.comparison?.close();
		this.writePlan(plan);
	}
};
export { TrialLog as a, listTraces as c, hashOf as d, TRACE_PATH as i, refuseForeign as l, REPORTS as n, cannotWrite as o, TRACES as r, claimFolder as s, FILES as t, removeReports as u };
