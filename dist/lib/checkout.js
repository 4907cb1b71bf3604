import { spawnSync } from "node:child_process";
import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { n as isInside, t as displayPath } from "./files.js";
import { t as InvalidInput } from "./problems.js";
// src/cases/checkout.ts
const CURE = "check the base branch out into a folder of its own, inside or beside this one";
function realPath(file) {
	return existsSync(file) ? realpathSync(file) : path.resolve(file);
}
function checkoutFolder(given, ours) {
	const folder = realPath(given);
	if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new InvalidInput([{
		message: `base-dir: there is no folder ${given}`,
		fix: CURE
	}]);
	const own = ours.find((file) => isInside(folder, realPath(file)));
	if (own === void 0) return folder;
	const message = `base-dir ${given} holds this run's own ${displayPath(own) === "." ? "folder" : displayPath(own)}, which would be compared with itself`;
	throw new InvalidInput([{
		message,
		fix: CURE
	}]);
}
function openCheckout(folder, landmarks) {
	const files = landmarks.map(realPath);
	const here = files[0] ? path.dirname(files[0]) : process.cwd();
	const [ourTop, baseTop] = [here, folder].map((cwd) => {
		const top = git(cwd, "rev-parse", "--show-toplevel");
		return top && realPath(top);
	});
	const commit = baseTop && !isInside(baseTop, here) && git(folder, "rev-parse", "HEAD") || null;
	const root = (commit && baseTop === folder ? ourTop : void 0) ?? matchingRoot(files, folder) ?? ourTop ?? process.cwd();
	const isClean = (cwd) => git(cwd, "status", "--porcelain", "-uno") === "";
	return {
		folder,
		commit,
		isOurs: commit === git(here, "rev-parse", "HEAD") && [here, folder].every(isClean),
		counterpart: (file) => path.join(folder, path.relative(root, realPath(file)))
	};
}
function matchingRoot(files, folder) {
	for (const file of files) {
		const root = foldersAbove(file).find((above) => existsSync(path.join(folder, path.relative(above, file))));
		if (root) return root;
	}
}
function foldersAbove(file) {
	const parent = path.dirname(file);
	return parent === file ? [] : [...foldersAbove(parent), parent];
}
function git(cwd, ...args) {
	const { status, stdout } = spawnSync("git", args, {
		cwd,
		encoding: "utf8"
	});
	return status === 0 ? stdout.trim() : void 0;
}
export { openCheckout as n, realPath as r, checkoutFolder as t };
