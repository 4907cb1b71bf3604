import { randomUUID } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
// src/base/files.ts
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
function writeWhole(file, text) {
	const partial = `${file}.${randomUUID()}.tmp`;
	try {
		writeFileSync(partial, text);
		renameSync(partial, file);
	} finally {
		rmSync(partial, { force: true });
	}
}
export { writeWhole as i, isInside as n, resolveFrom as r, displayPath as t };
