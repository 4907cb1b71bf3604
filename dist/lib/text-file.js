import { readFileSync, statSync } from "node:fs";
import { a as errorCode, n as StepFailure, o as messageOf } from "./errors.js";
import { t as displayPath } from "./files.js";
import "./body.js";
// src/core/source/text-file.ts
const CAUSES = {
	ENOENT: "there is no such file",
	EISDIR: "it is a folder",
	EACCES: "permission denied",
	ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8 text; save it as UTF-8 (in a spreadsheet, as \"CSV UTF-8\")"
};
function readBytes(file, limitMebibytes) {
	return explained(file, () => {
		if (statSync(file).size > limitMebibytes * 1048576) throw new Error(`it is over the limit of ${limitMebibytes} MiB`);
		return readFileSync(file);
	});
}
function readText(file, limitMebibytes) {
	const bytes = readBytes(file, limitMebibytes);
	return explained(file, () => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
}
function explained(file, read) {
	try {
		return read();
	} catch (error) {
		throw new StepFailure(`cannot read ${displayPath(file)}: ${CAUSES[errorCode(error) ?? ""] ?? messageOf(error)}`);
	}
}
export { readText as n, readBytes as t };
