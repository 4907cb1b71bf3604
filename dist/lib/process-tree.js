import { spawnSync } from "node:child_process";
import path from "node:path";
// src/core/process/process-tree.ts
const HELPER_OPTIONS = {
	encoding: "utf8",
	timeout: 1e4,
	windowsHide: true
};
function sendSignal(target, signal) {
	try {
		process.kill(target, signal);
	} catch {}
}
function killTrees(targets) {
	if (targets.length === 0) return;
	if (process.platform === "win32") {
		const taskkill = path.join(process.env.SystemRoot ?? "C:\\Windows", "System32", "taskkill.exe");
		const ids = targets.flatMap((target) => ["/pid", String(Math.abs(target))]);
		spawnSync(taskkill, [
			...ids,
			"/t",
			"/f"
		], HELPER_OPTIONS);
	} else for (const target of withDescendants(targets)) sendSignal(target, "SIGKILL");
}
function withDescendants(targets) {
	const { stdout } = spawnSync("ps", [
		"-A",
		"-o",
		"pid=",
		"-o",
		"ppid=",
		"-o",
		"pgid="
	], HELPER_OPTIONS);
	const rows = [...(stdout ?? "").matchAll(/(\d+) +(\d+) +(\d+)/g)].map((row) => ({
		pid: Number(row[1]),
		parent: Number(row[2]),
		group: Number(row[3])
	}));
	const found = new Set(targets);
	for (const target of found) for (const { pid, parent, group } of rows) {
		if (target !== parent && target !== -group) continue;
		found.add(pid);
		if (pid === group) found.add(-group);
	}
	return found;
}
export { sendSignal as n, killTrees as t };
