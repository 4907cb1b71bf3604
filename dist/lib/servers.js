import { r as Unavailable } from "./errors.js";
import { n as code } from "./wording.js";
import { r as sleep, t as Child } from "./child.js";
import { randomUUID } from "node:crypto";
import { readFileSync, readdirSync, readlinkSync } from "node:fs";
// src/core/teardown.ts
var Teardown = class {
	stack = [];
	add(cleanup) {
		this.stack.push(cleanup);
	}
	async unwind() {
		const errors = [];
		for (let cleanup = this.stack.pop(); cleanup; cleanup = this.stack.pop()) try {
			await cleanup();
		} catch (error) {
			errors.push(error);
		}
		return errors;
	}
};
// src/core/http/transport.ts
const http = process.getBuiltinModule("node:http");
function transportOf(url) {
	return url.protocol === "https:" ? process.getBuiltinModule("node:https") : http;
}
// src/core/process/port-owner.ts
const SERVER_MARK = "PASSK_SERVER";
const SERVED_BY = {
	"127.0.0.1": /^0+$|0100007F$/,
	"[::1]": /^0{32}$|^0{24}01000000$/,
	localhost: /^0+$|0100007F$|^0{24}01000000$/
};
const CONTAINER_TOOL = /docker|podman|nerdctl|rootless|slirp4netns|pasta/;
function isHeldByAnother(host, port, server) {
	const sockets = listeners(host, port);
	if (sockets.length === 0) return false;
	const all = processes();
	const own = new Set(all.filter(({ session, mark }) => session === server.pid || mark === server.mark));
	for (const { pid } of own) for (const other of all) if (other.parent === pid) own.add(other);
	const ownFiles = [...own].map(openFiles);
	return sockets.some(({ file, user }) => {
		if (ownFiles.some((files) => files?.includes(file))) return false;
		const holders = all.filter((other) => openFiles(other)?.includes(file));
		if (holders.some(({ mark }) => mark !== void 0 && mark !== server.mark)) return true;
		return !(own.size === 0 || ownFiles.includes(void 0) || user === 0 && process.getuid?.() !== 0 || [...own, ...holders].some(({ name }) => CONTAINER_TOOL.test(name)));
	});
}
function listeners(host, port) {
	return ["tcp", "tcp6"].flatMap((table) => read(`/proc/net/${table}`).split("\n")).flatMap((row) => {
		const [, local = "", , state, , , , user, , inode] = row.trim().split(/ +/);
		const [address = "", hexPort = ""] = local.split(":");
		return state === "0A" && Number.parseInt(hexPort, 16) === port && SERVED_BY[host]?.test(address) ? {
			file: `socket:[${inode}]`,
			user: Number(user)
		} : [];
	});
}
function processes() {
	return readdirSync("/proc").flatMap((entry) => {
		const stat = /^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+) /s.exec(/^\d+$/.test(entry) ? read(`/proc/${entry}/stat`) : "");
		if (!stat) return [];
		const [, pid, name = "", parent, session] = stat;
		const mark = new RegExp(`(?:^|\0)${SERVER_MARK}=([^\0]+)`).exec(read(`/proc/${pid}/environ`))?.[1];
		return {
			pid: Number(pid),
			parent: Number(parent),
			session: Number(session),
			name,
			mark
		};
	});
}
function openFiles({ pid }) {
	const folder = `/proc/${pid}/fd`;
	try {
		return readdirSync(folder).map((name) => unlessGone(() => readlinkSync(`${folder}/${name}`)));
	} catch (error) {
		return error.code === "EACCES" ? void 0 : [];
	}
}
function read(file) {
	return unlessGone(() => readFileSync(file, "latin1")) ?? "";
}
function unlessGone(look) {
	try {
		return look();
	} catch {
		return;
	}
}
// src/runner/servers.ts
const POLL_MS = 25;
const STOP_GRACE_MS = 2e3;
const PORT_IN_USE = /EADDRINUSE|already (in use|allocated)|is in use/i;
var Server = class {
	fields;
	child;
	ending;
	lostPort = false;
	constructor(fields) {
		this.fields = fields;
	}
	async start(cwd, timeoutMs, stop) {
		const { command, url, env, reuseExisting } = this.fields;
		if (await answers(url)) {
			if (reuseExisting) return;
			throw this.down("was already answering before passk started it; stop it, or set `reuseExisting: true`");
		}
		const mark = randomUUID();
		const child = new Child({
			command,
			cwd,
			env: {
				PASSK: "1",
				...env,
				[SERVER_MARK]: mark
			}
		});
		this.child = child;
		child.process.stdout.on("data", (text) => child.addToLog(text));
		const port = Number(new URL(url).port || (url.startsWith("https") ? 443 : 80));
		const namesPort = new RegExp(`\\b${port}\\b`);
		for (const stream of [child.process.stdout, child.process.stderr]) stream.on("data", (text) => {
			this.lostPort ||= text.split("\n").some((line) => PORT_IN_USE.test(line) && namesPort.test(line));
		});
		child.ended.then((how) => {
			this.ending = how;
		});
		const deadline = performance.now() + timeoutMs;
		const server = {
			pid: child.process.pid,
			mark
		};
		let isTaken = false;
		for (;;) {
			const isUp = await answers(url);
			const isOwn = isUp && (reuseExisting || !isHeldByAnother(new URL(url).hostname, port, server));
			isTaken ||= isUp && !isOwn;
			const failure = isTaken && await this.failure();
			if (failure) throw this.down(`${failure}, and another program answers there`);
			if (isOwn) return;
			if (this.ending && child.process.exitCode !== 0) throw this.down(`${this.ending} before it answered`);
			if (performance.now() > deadline) throw this.down(isUp ? "is a program that its command did not start; give each job its own port, or set `reuseExisting: true`" : `did not answer within ${timeoutMs} ms (startTimeoutMs)`);
			await sleep(POLL_MS, stop);
		}
	}
	async outage(ask) {
		const failure = await this.failure();
		if (failure) return this.down(`${failure} during the run`);
		if (!ask || await answers(this.fields.url)) return void 0;
		return this.down(`${this.ending ?? "stopped answering"} during the run`, this.ending === void 0);
	}
	async takeover() {
		const failure = await this.failure();
		if (!failure || !await answers(this.fields.url)) return void 0;
		return this.down(`${failure}, and another program answers there`).message;
	}
	async stop() {
		this.child?.terminate();
		await this.child?.stop(STOP_GRACE_MS);
	}
	async failure() {
		const { child } = this;
		if (child?.process.exitCode || child?.process.signalCode) return child.ended;
		return this.lostPort ? "found its port in use" : void 0;
	}
	down(what, retry = false) {
		return new Unavailable(`the server at ${code(this.fields.url)} ${what}`, {
			retry,
			evidence: this.child?.log()
		});
	}
};
function answers(url) {
	return new Promise((resolve) => {
		const request = transportOf(new URL(url)).get(url, {
			agent: false,
			timeout: 5e3,
			rejectUnauthorized: false
		}, (response) => {
			resolve((response.statusCode ?? 500) < 500);
			response.destroy();
		});
		request.on("timeout", () => request.destroy()).on("error", () => resolve(false));
	});
}
export { Teardown as i, http as n, transportOf as r, Server as t };
