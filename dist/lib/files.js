import { randomUUID } from "node:crypto";
import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
// src/core/files.ts
function displayPath(file) {
	return path.relative(process.cwd(), file).replaceAll(path.sep, "/") || ".";
}
function isInside(folder, file) {
	const relative = path.relative(folder, file);
	return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
function resolveFrom(folder, written) {
	return path.resolve(folder, written.replaceAll("\\", "/"));
}
function writeAtomically(file, text) {
	const partial = `${file}.${randomUUID()}.tmp`;
	try {
		writeFileSync(partial, text);
		renameSync(partial, file);
	} finally {
		rmSync(partial, { force: true });
	}
}
function realPath(file) {
	return existsSync(file) ? realpathSync(file) : path.resolve(file);
}
export { writeAtomically as a, resolveFrom as i, isInside as n, realPath as r, displayPath as t };
