import { spawn } from "node:child_process";
import { setTimeout as setTimeout$1 } from "node:timers/promises";
import { C as registerEnvironmentSecrets, y as redact } from "./wording.js";
import { n as sendSignal, t as killTrees } from "./process-tree.js";
import { t as killAtExit } from "./watchdog.js";
// src/core/deadline.ts
function untilAborted(work, signal) {
	return new Promise((resolve, reject) => {
		const abort = () => reject(signal.reason);
		if (signal.aborted) abort();
		else signal.addEventListener("abort", abort, { once: true });
		work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
	});
}
async function withDeadline(work, ms, late) {
	let timer;
	const expiry = new Promise((_, reject) => {
		timer = setTimeout(() => reject(late()), ms);
	});
	try {
		return await Promise.race([work, expiry]);
	} finally {
		clearTimeout(timer);
	}
}
async function waitAtMost(work, ms) {
	await withDeadline(work, ms, () => /* @__PURE__ */ new Error("late")).catch(() => {});
}
async function sleep(ms, signal) {
	await setTimeout$1(ms, void 0, { signal }).catch(() => signal?.throwIfAborted());
}
// src/core/process/child.ts
const IS_WINDOWS = process.platform === "win32";
const RUNNER_ONLY = /^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/i;
const LOG_CHARACTERS = 4e3;
function childEnvironment(extra = {}) {
	const inherited = Object.entries(process.env).filter((entry) => entry[1] !== void 0 && !RUNNER_ONLY.test(entry[0]));
	return {
		...Object.fromEntries(inherited),
		...extra
	};
}
var Child = class {
	process;
	ended;
	tail = "";
	held;
	constructor({ command, cwd, env }) {
		const [program = "", ...args] = typeof command === "string" ? [command] : command;
		registerEnvironmentSecrets(env ?? {});
		this.process = spawn(program, args, {
			cwd,
			env: childEnvironment(env),
			shell: typeof command === "string",
			detached: !IS_WINDOWS,
			windowsHide: true
		});
		this.process.stdin.on("error", () => {});
		this.process.stdout.setEncoding("utf8");
		this.process.stderr.setEncoding("utf8").on("data", (text) => this.addToLog(text));
		const closed = new Promise((resolve) => this.process.once("close", resolve));
		this.ended = new Promise((resolve) => {
			this.process.once("error", (error) => resolve(`could not be started (${error.message})`));
			this.process.once("exit", (status, signal) => resolve(signal ? `was killed by ${signal}` : `exited with status ${status}`));
		}).then(async (how) => {
			await waitAtMost(closed, 200);
			return how;
		});
		const { pid } = this.process;
		if (pid !== void 0) this.held = {
			group: -pid,
			forget: killAtExit(-pid)
		};
		if (IS_WINDOWS) this.process.once("exit", () => this.release());
	}
	addToLog(text) {
		this.tail = (this.tail + text).slice(-12e3);
	}
	log() {
		const masked = redact(this.tail);
		if (masked.length <= LOG_CHARACTERS) return masked.trim();
		return masked.slice(-4e3).replace(/^.{0,400}\n|^\S{0,400}\s/, "").trim();
	}
	clearLog() {
		this.tail = "";
	}
	terminate() {
		if (IS_WINDOWS) this.kill();
		else if (this.held) sendSignal(this.held.group, "SIGTERM");
	}
	async stop(graceMs) {
		if (graceMs > 0) await waitAtMost(this.ended, graceMs);
		this.kill();
		await waitAtMost(this.ended, 1e3);
		for (const stream of this.process.stdio) stream?.destroy();
	}
	kill() {
		if (!this.held) return;
		const { exitCode, signalCode } = this.process;
		if (exitCode === null && signalCode === null) killTrees([this.held.group]);
		else sendSignal(this.held.group, "SIGKILL");
		this.release();
	}
	release() {
		this.held?.forget();
		this.held = void 0;
	}
};
export { waitAtMost as a, untilAborted as i, childEnvironment as n, withDeadline as o, sleep as r, Child as t };
