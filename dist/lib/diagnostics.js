import { c as oneLine, y as redact } from "./wording.js";
// src/core/diagnostics.ts
var InvalidInput = class extends Error {
	problems;
	constructor(problems) {
		const causes = problems.filter(({ follows }) => !follows);
		const unique = sortByPosition([...new Map(causes.map((p) => [formatDiagnostic(p), p])).values()]);
		super(unique.map(formatDiagnostic).join("\n\n"));
		this.problems = unique;
	}
};
function sortByPosition(problems) {
	return problems.sort(({ position: a }, { position: b }) => (a?.file ?? "").localeCompare(b?.file ?? "", "en") || (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0));
}
const SOURCE_WIDTH = 140;
function formatDiagnostic({ message, fix, position }) {
	const safe = (text) => oneLine(redact(text));
	if (!position) return fix ? `${safe(message)}\n  ${safe(fix)}` : safe(message);
	const { file, line, column } = position;
	const start = position.text.length > SOURCE_WIDTH ? Math.max(0, column - SOURCE_WIDTH / 2) : 0;
	const source = safe(position.text.replaceAll("	", " ")).slice(start, start + SOURCE_WIDTH);
	const caret = `${" ".repeat(Math.max(0, column - 1 - start))}^ ${safe(fix ?? "")}`.trimEnd();
	return [
		`${safe(file)}:${line}:${column}  ${safe(message)}`,
		`  ${line} | ${source}`,
		`  ${" ".repeat(String(line).length)} | ${caret}`
	].join("\n");
}
export { InvalidInput as t };
