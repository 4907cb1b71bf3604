import { c as _Object_, u as _Array_ } from "./vendor/typebox.js";
import { c as optional, f as text, i as integer, r as flag } from "./stored-fields.js";
// src/results/ending.ts
const Ending = _Object_({
	finished: flag,
	stopped: optional(text),
	notes: _Array_(text),
	lateCalls: _Array_(_Object_({
		variant: text,
		trial: integer(),
		round: optional(text),
		tool: text
	}))
});
const KILLED = {
	finished: false,
	notes: [],
	lateCalls: []
};
export { KILLED as n, Ending as t };
