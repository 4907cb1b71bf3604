import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { t as killTrees } from "./process-tree.js";
// src/core/process/watchdog.ts
const watched = /* @__PURE__ */ new Set();
let pipe;
function killAtExit(target) {
	if (!process.listeners("exit").includes(killWatched)) {
		process.on("exit", killWatched);
		if (process.platform !== "win32") pipe = startWatchdog();
	}
	watched.add(target);
	pipe?.write(`watch ${target}\n`);
	return () => {
		if (watched.delete(target)) pipe?.write(`forget ${target}\n`);
	};
}
function killWatched() {
	killTrees([...watched]);
}
function startWatchdog() {
	const program = fileURLToPath(new URL("../watchdog.js", import.meta.url));
	const { PATH, LD_LIBRARY_PATH } = process.env;
	const watchdog = spawn(process.execPath, ["--v8-pool-size=1", program], {
		env: {
			PATH,
			LD_LIBRARY_PATH
		},
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		]
	});
	watchdog.on("error", () => {}).unref();
	process.on("exit", () => watchdog.kill("SIGKILL"));
	return watchdog.stdin?.on("error", () => {}).unref();
}
export { killAtExit as t };
