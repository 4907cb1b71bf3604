import { R as foldName, i as didYouMean, z as isNearMiss$1 } from "./wording.js";
import { v as stringsIn } from "./json.js";
import { a as parseTemplate, s as rootName } from "./syntax.js";
// src/suite/references.ts
function referencesOf(roots, variables) {
	const found = {
		names: /* @__PURE__ */ new Set(),
		secrets: /* @__PURE__ */ new Map(),
		braced: /* @__PURE__ */ new Map()
	};
	const queue = [...roots];
	for (const { fields, place } of queue) for (const [text, keys] of stringsIn(fields)) for (const placeholder of parseTemplate(text)) {
		if (typeof placeholder === "string") {
			for (const [, inner = ""] of placeholder.matchAll(/\{\{([^{}|]{1,200})(?:\|[\w ]{1,40})?\}\}/g)) found.braced.set(inner, place.at(...keys));
			continue;
		}
		if (placeholder.kind === "secret" && !found.secrets.has(placeholder.key)) found.secrets.set(placeholder.key, place.at(...keys));
		if (placeholder.kind !== "name") continue;
		for (const name of [placeholder.name, rootName(placeholder.name)]) {
			const variable = variables.get(name);
			if (variable && !found.names.has(name)) queue.push(variable);
			found.names.add(name);
		}
	}
	return found;
}
function referencesOfSteps(steps, others, own, config, overridden) {
	const variables = new Map([...variablesOf(config.place, config.fields.variables), ...variablesOf(own.place, own.fields)]);
	for (const name of Object.keys(overridden)) variables.delete(name);
	const found = referencesOf([...steps, ...others], variables);
	for (const step of steps) for (const key of step.declaration.secrets?.(step.fields) ?? []) found.secrets.set(key, step.place);
	return found;
}
function variablesOf(holder, variables = {}) {
	return holder ? Object.entries(variables).map(([name, fields]) => [name, {
		fields,
		place: holder.at("variables", name)
	}]) : [];
}
// src/suite/discovery/selection.ts
function foldCase(text) {
	return text.normalize("NFKC").toLowerCase();
}
function unknownTags(wanted, cases) {
	const tags = [...new Set(cases.flatMap(({ fields }) => fields.tags ?? []))].sort();
	const known = new Set(tags.map(foldCase));
	return wanted.filter((tag) => !known.has(foldCase(tag))).map((tag) => ({
		message: `--tag ${tag}: no case has this tag`,
		fix: didYouMean(tag, tags)
	}));
}
function misspeltVariables(given, cases, config) {
	if (given.length === 0) return [];
	const written = [...config.place ? [{
		fields: config.fields,
		place: config.place
	}] : [], ...cases.flatMap(({ fields, place, steps }) => [{
		fields: {
			...fields,
			dataset: null
		},
		place
	}, ...steps])];
	const known = /* @__PURE__ */ new Set([
		...referencesOf(written, /* @__PURE__ */ new Map()).names,
		...[config, ...cases].flatMap(({ fields }) => Object.keys(fields.variables ?? {})),
		...cases.flatMap(({ place }) => place.source.runbook?.rules.map(({ name }) => name) ?? [])
	]);
	return given.flatMap((name) => {
		const meant = known.has(name) ? void 0 : [...known].find((other) => isNearMiss(name, other));
		return meant ? {
			message: `--var ${name}: no case uses this name`,
			fix: `did you mean ${meant}?`
		} : [];
	});
}
function isNearMiss(typed, name) {
	const [a, b] = [foldName(typed), foldName(name)];
	if (a.replace(/\d/g, "") === b.replace(/\d/g, "")) return a === b;
	const length = Math.max(a.length, b.length);
	const hasSameLetters = [...a].sort().join() === [...b].sort().join();
	return length > 2 && isNearMiss$1(a, b, length > 7 ? 2 : length > 3 || hasSameLetters ? 1 : 0);
}
export { referencesOfSteps as a, referencesOf as i, misspeltVariables as n, variablesOf as o, unknownTags as r, foldCase as t };
