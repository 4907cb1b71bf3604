import { q as messageOf } from "./core-basics.js";
import { fn as clip } from "./core.js";
// src/commands/process.ts
const EXIT = {
	passed: 0,
	failed: 1,
	invalid: 2,
	inconclusive: 3
};
function exitStatusOf({ verdict, gate, stopped }) {
	if (gate !== "off") return EXIT[verdict];
	return stopped ? EXIT.inconclusive : EXIT.passed;
}
const STOP_SIGNALS = [
	"SIGINT",
	"SIGTERM",
	"SIGHUP",
	"SIGBREAK"
];
function onInterrupt() {
	const controller = new AbortController();
	let firstAt = Number.POSITIVE_INFINITY;
	for (const signal of STOP_SIGNALS) process.on(signal, () => {
		if (signal === "SIGINT" && performance.now() - firstAt > 500) process.exit(EXIT.inconclusive);
		firstAt = Math.min(firstAt, performance.now());
		controller.abort(/* @__PURE__ */ new Error(`the run was interrupted by ${signal}`));
	});
	process.on("uncaughtException", (error) => {
		controller.abort(/* @__PURE__ */ new Error(`an error was thrown outside any trial: ${clip(messageOf(error), 500)}`));
	});
	return controller.signal;
}
function ignoreOutputErrors() {
	for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}
function exitWith(status) {
	process.exitCode = status;
	process.stdout.write("", () => process.stderr.write("", () => process.exit()));
}
export { onInterrupt as a, ignoreOutputErrors as i, exitStatusOf as n, exitWith as r, EXIT as t };
