import { i as __toESM } from "./rolldown-runtime.js";
import { n as require_ajv, t as require__2020 } from "./vendor/ajv.js";
import { t as require_dist } from "./vendor/ajv-formats.js";
// src/core/match/ajv.ts
var import_ajv = /* @__PURE__ */ __toESM(require_ajv(), 1);
var import__2020 = require__2020();
var import_dist = /* @__PURE__ */ __toESM(require_dist(), 1);
function createAjv(draft07, strict, running) {
	const regExp = (pattern) => {
		const regex = compilePattern(pattern);
		const test = (text) => {
			running.pattern = pattern;
			const isMatch = regex.test(text);
			running.pattern = void 0;
			return isMatch;
		};
		return {
			test,
			toString: () => String(regex)
		};
	};
	const options = {
		allErrors: true,
		strict: false,
		strictSchema: strict,
		ownProperties: true,
		logger: false,
		passContext: true,
		allowMatchingProperties: true,
		code: { regExp: Object.assign(regExp, { code: "new RegExp" }) }
	};
	return (0, import_dist.default)(draft07 ? new import_ajv.Ajv(options) : new import__2020.Ajv2020(options));
}
const FOREIGN = {
	"\\A": "^",
	"\\Z": "$",
	"\\z": "$",
	"(?P<": "(?<"
};
function compilePattern(pattern) {
	const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
	const source = pattern.slice(prefix.length).replace(/\[(?:\\.|[^\\\]])*\]|\\.|\(\?P</gs, (token) => token.startsWith("[") ? strictClass(token) : FOREIGN[token] ?? strictEscape(token));
	try {
		return new RegExp(source, `u${flags}`);
	} catch (error) {
		const letters = [...source.matchAll(/\\(.)/gs)].map(([, letter]) => letter).join("");
		if (/[ac-z]/i.test(letters.replace(/[dDsSwWcfknrtuvx]/g, ""))) throw error;
		return new RegExp(source, flags);
	}
}
function strictClass(token) {
	const parts = token.match(/\\[pP]\{[^}]*\}|\\.|./gs) ?? [];
	const isClass = (part = "") => /^\\[dsw]$|^\\p\{/i.test(part);
	return parts.map((part, i) => part === "-" && (isClass(parts[i - 1]) || isClass(parts[i + 1])) ? "\\x2d" : strictEscape(part)).join("");
}
function strictEscape(token) {
	if (!/^\\[^A-Za-z\d^$\\.*+?()[\]{}|/]$/s.test(token)) return token;
	return `\\u${token.charCodeAt(1).toString(16).padStart(4, "0")}`;
}
export { createAjv };
