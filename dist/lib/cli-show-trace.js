const { spawn } = globalThis.process.getBuiltinModule("node:child_process");
const { once } = globalThis.process.getBuiltinModule("node:events");
const { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } = globalThis.process.getBuiltinModule("node:fs");
const { tmpdir } = globalThis.process.getBuiltinModule("node:os");
const path = globalThis.process.getBuiltinModule("node:path");
const { createInterface } = globalThis.process.getBuiltinModule("node:readline/promises");
const { fileURLToPath } = globalThis.process.getBuiltinModule("node:url");
import { a as onInterrupt, t as EXIT } from "./commands-process.js";
import { t as unzipSync } from "./vendor/fflate.js";
import { r as globbySync } from "./vendor/globby.js";
import { Xt as InvalidInput, Yt as hashOf, mn as count, yn as oneLine } from "./core.js";
import { q as messageOf } from "./core-basics.js";
// src/commands/traces.ts
const LIMIT_MIB = 1024;
const FOLDER_DEPTH = 3;
function tracesIn(given) {
	const stats = statSync(given, { throwIfNoEntry: false });
	if (!stats) throw invalid(`there is no file or folder ${given}`);
	const traces = (stats.isDirectory() ? globbySync("**/*.zip", {
		cwd: given,
		deep: FOLDER_DEPTH,
		ignore: ["**/node_modules"]
	}) : [""]).sort().flatMap((name) => {
		const file = path.join(given, name);
		const zip = {
			name: name || path.basename(given),
			size: statSync(file).size
		};
		try {
			return tracesOf({
				...zip,
				bytes: () => readFileSync(file)
			});
		} catch (error) {
			if (stats.isDirectory()) return [];
			throw invalid(`${given} cannot be opened as a zip: ${messageOf(error)}`);
		}
	});
	if (traces.length === 0) throw invalid(`${given} holds no trace`);
	return traces;
}
function tracesNamed(all, wanted) {
	const [, variant = wanted, trial] = /^(.+), trial (\d+)$/s.exec(wanted) ?? [];
	const ofTrial = all.filter(({ name }) => trial === void 0 || name.endsWith(`-${trial}.zip`));
	const own = ofTrial.filter(({ name }) => name.includes(`-${hashOf(variant, 8)}-`));
	if (own.length > 0) return {
		traces: own.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
		isVariant: new Set(own.map(({ name }) => name.replace(/\d+\.zip$/, ""))).size === 1
	};
	const matching = ofTrial.filter(({ name }) => slugOf(name).includes(slugOf(variant)));
	const exact = matching.filter(({ name }) => name.endsWith(`${wanted}.zip`));
	return {
		traces: exact.length === 1 ? exact : matching,
		isVariant: false
	};
}
function slugOf(text) {
	return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[\p{L}\d]+/gu)?.join("-") ?? text;
}
function tracesOf(zip) {
	const entries = entriesOf(zip);
	if (entries.some(({ name }) => name.endsWith(".trace"))) return [zip];
	return entries.filter(({ name }) => /(^|\/)traces\/[^./][^/]*\.zip$/.test(name));
}
function entriesOf(zip) {
	const entries = [];
	const checkSize = (size) => {
		if (size > LIMIT_MIB * 1048576) throw new Error(`it is over the limit of ${LIMIT_MIB} MiB`);
	};
	checkSize(zip.size);
	unzipSync(zip.bytes(), { filter({ name, originalSize: size }) {
		checkSize(size);
		const bytes = () => unzipSync(zip.bytes(), { filter: (entry) => entry.name === name })[name];
		entries.push({
			name,
			size,
			bytes
		});
		return false;
	} });
	return entries;
}
function invalid(message) {
	return new InvalidInput([{
		message,
		fix: "name a trace, the passk-traces artifact, or a results folder"
	}]);
}
// src/cli/show-trace.ts
const NAMES_LISTED = 50;
const RESULTS = "passk-results";
async function showTrace(given, wanted = "") {
	const [from, part] = wanted === "" && !given.endsWith(".zip") && !existsSync(given) && existsSync(RESULTS) ? [RESULTS, given] : [given, wanted];
	const { name, bytes } = await choose(tracesIn(from), from, part);
	const trace = bytes();
	const folder = mkdtempSync(path.join(tmpdir(), "passk-viewer-"));
	const file = path.join(folder, "trace.zip");
	const interrupt = onInterrupt();
	process.once("exit", () => rmSync(folder, {
		recursive: true,
		force: true
	}));
	writeFileSync(file, trace);
	console.log(`Showing ${oneLine(name)}. Ctrl-C ends it.`);
	const cli = fileURLToPath(new URL("../playwright/cli.js", import.meta.url));
	const viewer = spawn(process.execPath, [
		cli,
		"show-trace",
		"--host",
		"127.0.0.1",
		"--port",
		"0",
		file
	], { stdio: [
		"ignore",
		"inherit",
		"inherit"
	] });
	interrupt.addEventListener("abort", () => viewer.kill());
	const [status, signal] = await once(viewer, "exit");
	return status === 0 || signal === "SIGINT" || interrupt.aborted ? EXIT.passed : EXIT.inconclusive;
}
async function choose(all, given, wanted) {
	const { traces: matching, isVariant } = tracesNamed(all, wanted);
	const [only, other] = matching;
	if (other && isVariant) console.log(`It has ${count(matching.length, "trace")}. For another, end its name with ", trial N".`);
	if (only && (!other || isVariant)) return only;
	const listed = (only ? matching : all).slice(0, NAMES_LISTED);
	const more = (only ? matching : all).length - listed.length;
	const isAsked = only && process.stdin.isTTY && process.stdout.isTTY;
	for (const [i, { name }] of listed.entries()) console.log(`${isAsked ? String(i + 1).padStart(3) : ""}  ${oneLine(name)}`);
	if (more > 0) console.log(`  … and ${more} more`);
	if (!isAsked) {
		const message = only ? `there are ${count(matching.length, "trace")} to choose from` : `no trace in ${given} has "${wanted}" in its name`;
		throw new InvalidInput([{
			message,
			fix: "add part of one name after the path"
		}]);
	}
	const terminal = createInterface(process.stdin, process.stdout);
	const answer = await terminal.question("Which one? Its number, or part of its name [1]: ").finally(() => {
		terminal.close();
	});
	return listed[Number(answer.trim() || 1) - 1] ?? choose(matching, given, answer.trim());
}
export { showTrace };
