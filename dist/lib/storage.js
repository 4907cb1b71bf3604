import { n as StepFailure } from "./errors.js";
import { t as displayPath } from "./files.js";
import { m as parseJson, r as childOf, s as isObject, v as stringsIn } from "./json.js";
import { T as registerTrialSecret } from "./wording.js";
import { n as readText } from "./text-file.js";
// src/drivers/browser/storage.ts
const NO_STORAGE = {
	cookies: [],
	origins: []
};
const LIMIT_MEBIBYTES = 16;
const SHORTEST_SECRET = 8;
function readStorageState(file) {
	const parsed = parseJson(readText(file, LIMIT_MEBIBYTES));
	const diagnostic = diagnose(parsed);
	if (diagnostic) throw new StepFailure(`${displayPath(file)} is not a storage state: ${diagnostic}`);
	for (const [value, keys] of stringsIn(parsed)) if (keys.includes("value") || keys.includes("valueEncoded")) registerSecrets(value);
	return {
		...NO_STORAGE,
		...parsed
	};
}
function registerSecrets(value) {
	if (value.length < SHORTEST_SECRET) return;
	registerTrialSecret(value);
	for (const [inner] of stringsIn(parseJson(value))) registerSecrets(inner);
}
function diagnose(state) {
	if (state === void 0) return "it is not JSON";
	if (!isObject(state) || !(state.cookies || state.origins)) return "it has neither cookies nor origins";
	const { cookies = [], origins = [] } = state;
	if (!Array.isArray(cookies) || !Array.isArray(origins)) return "cookies and origins must be lists";
	const has = (item, ...keys) => keys.every((key) => typeof childOf(item, key) === "string");
	const cookie = cookies.findIndex((item) => !(has(item, "name", "value") && (has(item, "url") || has(item, "domain", "path"))));
	if (cookie >= 0) return `cookies[${cookie}] needs a name, a value, and a domain and path or a url`;
	const origin = origins.findIndex((item) => {
		const entries = childOf(item, "localStorage");
		return !(Array.isArray(entries) && entries.every((entry) => has(entry, "name", "value")) && URL.canParse(String(childOf(item, "origin"))));
	});
	return origin >= 0 ? `origins[${origin}] needs an origin, and localStorage as a list of names and values` : void 0;
}
export { readStorageState as n, NO_STORAGE as t };
