import { i as __toESM, n as __exportAll } from "./rolldown-runtime.js";
import { n as require_ajv } from "./vendor/ajv.js";
import { l as TrialRecord, o as StoredRecordings, u as isConsistent } from "./transcript.js";
import { H as Plan, W as History, l as Ending } from "./results.js";
// src/results/stored/format.ts
var format_exports = /* @__PURE__ */ __exportAll({ mistakeIn: () => mistakeIn });
var import_ajv = /* @__PURE__ */ __toESM(require_ajv(), 1);
const SCHEMAS = {
	plan: Plan,
	ending: Ending,
	history: History,
	recordings: StoredRecordings,
	trial: TrialRecord
};
const ajv = new import_ajv.Ajv({
	strict: false,
	validateSchema: false,
	code: { optimize: false },
	meta: false,
	ownProperties: true,
	discriminator: true,
	removeAdditional: "all",
	formats: { time: (value) => /^\d{4}-.*Z$/.test(value) && !Number.isNaN(Date.parse(value)) }
});
function mistakeIn(value, kind) {
	const validate = ajv.compile(SCHEMAS[kind]);
	if (!validate(value)) return ajv.errorsText(validate.errors?.slice(0, 1), { dataVar: kind });
	return (kind === "trial" ? [value, ...value.earlier ?? []] : []).every(isConsistent) ? void 0 : "its events do not match its messages and calls";
}
export { mistakeIn as n, format_exports as t };
