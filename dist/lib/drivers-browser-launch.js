const { existsSync } = globalThis.process.getBuiltinModule("node:fs");
const { fileURLToPath } = globalThis.process.getBuiltinModule("node:url");
import { chromium, selectors } from "../playwright/index.mjs";
import { W as Unavailable, p as resolveFrom, q as messageOf } from "./core-basics.js";
import { G as childEnvironment, pn as code } from "./core.js";
const { homedir } = globalThis.process.getBuiltinModule("node:os");
const path = globalThis.process.getBuiltinModule("node:path");
import { Y as probeEngine, q as PROBES } from "./drivers.js";
// src/drivers/browser/installed.js
const PROGRAMS = [
	"chromium-headless-shell",
	"chrome-headless-shell",
	"google-chrome-stable",
	"google-chrome",
	"chromium",
	"chromium-browser",
	"microsoft-edge-stable",
	"microsoft-edge"
];
function onPath(program) {
	const name = process.platform === "win32" ? `${program}.exe` : program;
	return within((process.env.PATH ?? "").split(path.delimiter), [name]).find(existsSync);
}
function installedBrowsers() {
	return [...PROGRAMS.flatMap((program) => onPath(program) ?? []), ...applications().filter(existsSync)];
}
function applications() {
	if (process.platform === "darwin") return within(["/Applications", path.join(homedir(), "Applications")], [
		"Google Chrome",
		"Chromium",
		"Microsoft Edge"
	].map((name) => `${name}.app/Contents/MacOS/${name}`));
	if (process.platform !== "win32") return [];
	return within([
		process.env.PROGRAMFILES,
		process.env["PROGRAMFILES(X86)"],
		process.env.LOCALAPPDATA
	], [
		"Google/Chrome/Application/chrome.exe",
		"Chromium/Application/chrome.exe",
		"Microsoft/Edge/Application/msedge.exe"
	]);
}
function within(folders, files) {
	return files.flatMap((file) => folders.flatMap((folder) => folder ? [path.join(folder, file)] : []));
}
// src/drivers/browser/launch.ts
const registering = selectors.register(PROBES, probeEngine, { contentScript: true });
async function launch(options) {
	const chosen = chosenBrowser(options);
	const ownChromium = [chromium.executablePath()].filter(existsSync);
	const candidates = chosen ? [chosen] : [
		...installedBrowsers(),
		void 0,
		...ownChromium
	];
	const reasons = [];
	let retry = false;
	for (const executablePath of candidates) try {
		return await startChromium(executablePath, options.timeoutMs);
	} catch (error) {
		if (messageOf(error).includes("Executable doesn't exist")) continue;
		retry ||= error.name === "TimeoutError";
		reasons.push(`${executablePath ?? "Playwright's browser"}: ${withoutArguments(messageOf(error))}`);
	}
	const evidence = reasons.join("\n\n") || void 0;
	if (chosen) throw new Unavailable(`the browser ${code(chosen)} would not start`, {
		retry,
		evidence
	});
	const install = `node "${fileURLToPath(new URL("../playwright/cli.js", import.meta.url))}" install --with-deps --only-shell chromium`;
	throw new Unavailable(`no browser ${evidence ? "would start" : "was found"}; run ${code(install, 1e3)}, or set PASSK_BROWSER to a Chrome, Chromium or Edge`, {
		retry,
		evidence
	});
}
async function startChromium(executablePath, timeout, headless = true) {
	await registering;
	const signals = {
		handleSIGINT: false,
		handleSIGTERM: false,
		handleSIGHUP: false
	};
	const args = headless ? ["--window-size=1280,720"] : [];
	return chromium.launch({
		executablePath,
		timeout,
		headless,
		args,
		env: childEnvironment(),
		...signals
	});
}
function chosenBrowser({ executablePath, folder }) {
	const [setting, written, from] = process.env.PASSK_BROWSER ? [
		"PASSK_BROWSER",
		process.env.PASSK_BROWSER,
		process.cwd()
	] : [
		"browser.executablePath",
		executablePath,
		folder
	];
	if (!written) return void 0;
	const found = [resolveFrom(from, written)].find(existsSync) ?? onPath(written);
	if (found) return found;
	throw new Unavailable(`${setting} is ${code(written)}, and there is no such program`, { retry: false });
}
function withoutArguments(log) {
	return log.replace(/^.*<launching>.*\n?/gm, "");
}
export { installedBrowsers as i, launch, startChromium as n, withoutArguments as r, chosenBrowser as t };
