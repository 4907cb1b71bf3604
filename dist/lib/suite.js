import { i as __toESM } from "./rolldown-runtime.js";
const { existsSync, readFileSync, statSync } = globalThis.process.getBuiltinModule("node:fs");
import { $ as looselyEqual, $n as isNearMiss$1, $t as anyValue, A as isRelative, An as redact, C as check, Ct as rootName, Fn as registerSecret, Ht as parsePath, Kn as isHarmless, On as perRun, Pn as registerEnvironmentSecrets, Pt as readText, Q as isForbidden, Qn as foldName, Qt as anyText, Rn as secretsIn, Sn as typeName, St as placeholdersIn, T as positionAt, Tt as pointerKeys, Xn as sum, Xt as InvalidInput, Yn as groupBy, Yt as hashOf, Zn as areSiblings, Zt as anyMapping, _n as namesOf, _t as PLACEHOLDER, an as list, bt as isTemplated, cn as number, dn as transform, dt as normalise, en as choice, ft as renderFields, gn as listOf$1, hn as didYouMean, ht as Scope, i as foldColumn, in as integer, jt as keepHeapSmall, ln as optional, mn as count, n as MAX_ROWS, nn as fields, on as mapOf, pn as code, pt as schemaDiagnostics, r as parseCsv, rn as flag, sn as milliseconds, t as parseJsonLines, tn as either, un as text, v as HEADER_NAME, vt as hasPlaceholder, w as Files, wt as compileSchema, xn as show, xt as parseTemplate, yn as oneLine, yt as isSoleTemplate, zt as formatKeys } from "./core.js";
import { F as valueAt, M as stringsIn, S as jsonText, T as mapValues, U as StepFailure, _ as childOf, d as isInside, f as realPath, h as asText, m as writeAtomically, p as resolveFrom, q as messageOf, u as displayPath, x as isObject } from "./core-basics.js";
import { $t as systemPrompt, Cn as findQuery, Dn as Environment, En as Command, Gt as ENGINES, Ht as parseStatement, In as KEY_VARIABLES, Kt as engineOf, L as anchorNameOf, Ln as ModelConfig, Mn as providerOf, Nn as BrowserConfig, Ot as resolveHandler, Pn as CaseBrowserConfig, Rt as importPathOf, Sn as QueryConfig, Tn as AgentConfig, _n as SCHEMA_KEYS, bn as undeclared, cn as MODEL_FAULT_MODES, en as diagnoseModule, gt as HANDOFF_NAME, hn as FAULT_MODES, jn as modelApisOf, kn as PROVIDER_NAMES, ln as THE_MODEL, pn as TelemetryConfig, pt as Fingerprint, qt as renderAddress, vn as ToolList, xn as DatabaseConfig, xt as readStorageState, z as readAnchor, zt as isPython } from "./drivers.js";
import { a as aggregate, c as queryValueOf, d as BROWSER_TOOLS, h as recoveryCheck, i as watchDownloads, m as Recovery, n as findStep, o as append, r as download, s as QueryValue, t as STEP_NAMES } from "./steps.js";
import { J as Budget, V as MAX_TRIALS, Y as Prices } from "./results.js";
const path = globalThis.process.getBuiltinModule("node:path");
const { parseEnv } = globalThis.process.getBuiltinModule("node:util");
const { spawnSync } = globalThis.process.getBuiltinModule("node:child_process");
import { n as globby, t as convertPathToPattern } from "./vendor/globby.js";
const { createRequire } = globalThis.process.getBuiltinModule("node:module");
// src/suite/format.ts
const DEFAULTS = {
	k: 3,
	minPassRate: 1,
	timeoutMs: 12e4,
	stepTimeoutMs: 1e4,
	startTimeoutMs: 3e4,
	errorRetries: 2,
	toolCallLimit: 1e3
};
const sharedFields = {
	agent: optional(either(text("A name from `agents`."), AgentConfig, "The agent under test, or its name in `agents`.")),
	judge: optional(ModelConfig),
	tools: optional(either(text("A JSON or YAML file."), ToolList, "The agent's tools, for MCP and `model` agents, and to check names and arguments.")),
	baseUrl: optional(text("Where relative URLs start.", { holds: "url" })),
	variables: optional(anyMapping("Values for `{{name}}` templates.")),
	repeatCount: optional(integer("Trials of each variant. Default: 1 for a case that messages no agent. Else 5, or 3 and more as needed under the regression gate.", 1, MAX_TRIALS)),
	k: optional(integer("The k of pass^k, capped at repeatCount. Default: 3.", 1)),
	minPassRate: optional(number("The share of trials that must pass, from 0 to 1. Default: 1.", {
		minimum: 0,
		maximum: 1
	})),
	historyKey: optional(text("Any text. Changing it starts the base branch's history afresh.")),
	timeoutMs: optional(milliseconds("The longest that a trial may take. Default: 120000.")),
	stepTimeoutMs: optional(milliseconds("The longest that a browser, API or database step may take. Default: 10000.")),
	startTimeoutMs: optional(milliseconds("The longest that an agent, a server or the browser may take to start. Default: 30000.")),
	errorRetries: optional(integer("How often an errored trial is tried again. Default: 2.", 0, 10)),
	toolCallLimit: optional(integer("A trial fails at once past this many tool calls. Default: 1000.", 1)),
	$schema: optional(text("The JSON Schema that an editor checks this file with."))
};
const ServerFields = fields({
	command: Command,
	url: text("The server is up once this answers with a status under 500.", { holds: "url" }),
	env: optional(Environment),
	intercept: AgentConfig.properties.intercept,
	modelApi: AgentConfig.properties.modelApi,
	reuseExisting: optional(flag("Uses a server that already answers there. Default: that is an error."))
}, { description: "A process that the cases need." });
const ConfigFields = fields({
	cases: optional(list(text("A glob."), "Which files are cases. Default: `**/*.case.{yaml,yml,json}`.")),
	agents: optional(mapOf(AgentConfig, "Agents by name. A case picks one with `agent`.")),
	servers: optional(list(ServerFields, "Started first, and stopped last.", { minItems: 0 })),
	browser: optional(BrowserConfig),
	databases: optional(mapOf(DatabaseConfig, "Databases by name.")),
	queries: optional(mapOf(QueryConfig, "The queries that DB_QUERY may run, by name.")),
	telemetry: optional(TelemetryConfig),
	prices: optional(Prices),
	budget: optional(Budget),
	...sharedFields
}, { description: "passk.yaml" });
const FaultFields = fields({
	tool: optional(text("The tool that fails.", { holds: "tool" })),
	model: optional(flag("In place of `tool`: the agent's model fails. It needs `modelApi`.")),
	modes: list(choice(FAULT_MODES, "How it fails."), "Each mode is a variant of the case."),
	onCall: optional(list(integer("A call, counted from 1.", 1), "Which calls of the tool fail. Default: all.")),
	delayMs: optional(milliseconds("How much longer a SLOW call takes. Default: 2000.")),
	expectRecovery: Recovery
}, {
	description: "Faults of one tool or of the model, and what counts as recovering from them.",
	exactlyOneOf: ["tool", "model"]
});
const CaseFields = fields({
	name: text("Unique in a run."),
	description: optional(text("For readers.")),
	tags: optional(list(text("A tag."), "For `--tag` and `--exclude-tag`.", { minItems: 0 })),
	quarantine: optional(fields({
		reason: text("Why the case cannot be trusted."),
		until: text("The last day, as YYYY-MM-DD in UTC.")
	}, { description: "Keeps the case reported, but out of the gate." })),
	dataset: optional(either(text("A CSV, JSON, JSON Lines or YAML file."), list(anyMapping("A row."), "The rows."), "A variant a row, with columns as variables.")),
	world: optional(either(text("A JSON or YAML file."), anyMapping("The seed."), "What each trial's World starts as.")),
	browser: optional(CaseBrowserConfig),
	context: optional(anyMapping("Sent to the agent with each turn.")),
	faults: optional(list(anyValue("A block of faults."), "Faults to inject.")),
	steps: list(anyValue("A step."), "What a trial does, in order."),
	...sharedFields
}, { description: "A passk case." });
const IncludeFields = fields({ include: text("A file that holds a list of steps, which are spliced in here.") });
const descriptive = optional(anyValue("For readers.", { deferred: true }));
const commonStepFields = {
	action: text("Which step this is."),
	description: optional(text("For readers.", { deferred: true })),
	always: optional(flag("Runs even after a failed action, as a clean-up should."))
};
// src/suite/model-api.ts
function agentConfigOf({ values, agentVariables, declared }, fields) {
	return renderFields(fields, AgentConfig, new Scope(values, agentVariables ?? declared));
}
function usesModelApi({ agent, backends }) {
	return [agent, ...backends].some((each) => each?.fields.modelApi !== void 0);
}
function apisOf(variant) {
	if (!variant.agent || !usesModelApi(variant)) return [];
	try {
		const scope = new Scope(Object.entries(variant.given), variant.declared);
		const servers = variant.backends.map(({ fields }) => renderFields(fields, ServerFields, scope));
		return [agentConfigOf(variant, variant.agent.fields), ...servers].flatMap(({ modelApi, env }) => modelApisOf(modelApi, {
			...process.env,
			...env
		}));
	} catch (error) {
		if (error instanceof StepFailure) return [];
		throw error;
	}
}
function checkModelApis({ fields: { modelApi = [], env }, place }) {
	if (modelApi.length === 0) return;
	const given = {
		...process.env,
		...env
	};
	const known = modelApi.filter(providerOf);
	const apis = modelApisOf(known, given);
	const at = place.at("modelApi");
	for (const entry of modelApi) if (typeof entry === "string" && !providerOf(entry) && !hasPlaceholder(entry)) at.problem(`unknown modelApi ${entry}`, didYouMean(entry, PROVIDER_NAMES));
	const file = path.join(place.folder, ".env");
	const dotenv = apis.length > 0 && existsSync(file) ? at.attempt(() => parseEnv(readText(file, 1)), "correct the file") : void 0;
	const withDotenv = modelApisOf(known, {
		...dotenv,
		...given
	});
	for (const [i, { provider, baseUrl, variables }] of apis.entries()) {
		const [variable = ""] = variables;
		if (baseUrl !== withDotenv[i]?.baseUrl) at.problem(`.env sets the address of ${provider}, and passk would forward to another`, `give it as baseUrl, or export ${variable}`);
		else if (!hasPlaceholder(baseUrl) && !(/^https?:\/\/[^@?#]+$/.test(baseUrl) && URL.canParse(baseUrl))) at.problem(`${provider} needs an HTTP address with no password and no query`, `add baseUrl, or set ${variable}`);
		if (apis.findIndex((other) => other.variables.includes(variable)) < i) at.problem(`two model APIs would both set ${variable}`, "give one of them its own env");
	}
}
// src/suite/model.ts
function allSteps({ steps, faults }) {
	return [...steps, ...faults.flatMap((fault) => fault.steps)];
}
function needsOf({ declaration, fields }) {
	return declaration.needs?.(fields) ?? [];
}
function writes({ declaration, fields }) {
	return declaration.phase === "act" && !declaration.converses && (declaration.writes?.(fields) ?? true);
}
function isAction({ declaration, recovery }) {
	return declaration.phase === "act" && !recovery;
}
function titleOf({ declaration, fields }) {
	return [
		declaration.name,
		fields.tool,
		fields.target,
		fields.state
	].filter((word) => typeof word === "string").join(" ");
}
// src/suite/identity/python-imports.ts
const IMPORT$1 = /\b(?:from[ \t]*([.\p{ID_Continue}]+)[ \t]*)?\bimport\b[ \t]*(\((?:[^)#]|#.*$)*\)|[^\n;]*)/gmu;
const IMPORT_BY_NAME = /\b(?:import_module|__import__)\(\s*['"]([.\p{ID_Continue}]+)['"]/gu;
const NAME = /[.\p{ID_Continue}]+/gu;
function pythonRoots(handler) {
	const [folder, project] = [path.dirname(handler), process.cwd()];
	const parents = [];
	for (let at = folder; at.startsWith(project + path.sep); at = path.dirname(at)) parents.push(at);
	const added = (process.env.PYTHONPATH ?? "").split(path.delimiter).filter(Boolean);
	const roots = [
		...importPathOf(folder).roots,
		...parents,
		path.join(project, "src"),
		...added
	];
	return [...new Set(roots.map((root) => path.resolve(root)))].filter((root) => !/-packages\b/.test(root));
}
function pythonImports(file, code, roots) {
	const text = code.replaceAll("\\\n", " ");
	const names = [...text.matchAll(IMPORT$1)].flatMap(([, from, listed = ""]) => {
		const items = listed.replace(/#.*/g, "").match(NAME) ?? [];
		return from ? [from, ...items.map((item) => `${from}${from.endsWith(".") ? "" : "."}${item}`)] : items;
	});
	const own = importPathOf(path.dirname(file)).packageName;
	const byName = [...text.matchAll(IMPORT_BY_NAME)].map(([, name = ""]) => name);
	return [.../* @__PURE__ */ new Set([
		own,
		...names,
		...byName
	])].flatMap((name) => {
		const level = /^\.*/.exec(name)?.[0].length ?? 0;
		const parts = name.split(".").filter(Boolean);
		return (level > 0 ? [path.join(file, "../".repeat(level))] : roots).flatMap((root) => parts.map((_, i) => path.join(root, ...parts.slice(0, i + 1))).flatMap((module) => [`${module}.py`, path.join(module, "__init__.py")]).filter((candidate) => existsSync(candidate)));
	});
}
// src/suite/identity/imports.ts
const IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?(['"`])([^'"`\n]+)\1/g;
const modules = perRun(() => /* @__PURE__ */ new Map());
function importedCode(files) {
	const known = modules();
	const roots = [...new Set(files.filter(isPython).flatMap(pythonRoots))];
	const reached = new Set(files);
	const texts = [];
	for (const file of reached) {
		const key = isPython(file) ? [file, ...roots].join("\0") : file;
		const module = known.get(key) ?? readModule(file, roots);
		known.set(key, module);
		if (!files.includes(file)) texts.push(module.code);
		for (const imported of module.imports) reached.add(imported);
	}
	return texts;
}
function readModule(file, roots) {
	try {
		const code = readFileSync(file, "utf8").replaceAll("\r\n", "\n");
		if (isPython(file)) return {
			code,
			imports: pythonImports(file, code, roots)
		};
		return {
			code,
			imports: [...code.matchAll(IMPORT)].flatMap(([, , name = ""]) => fileOf$1(name, file))
		};
	} catch {
		return {
			code: "",
			imports: []
		};
	}
}
function fileOf$1(name, importer) {
	const { resolve } = createRequire(importer);
	for (const spelling of [
		name,
		name.replace(/\.([cm]?)js$/, ".$1ts"),
		`${name}.ts`
	]) try {
		const file = resolve(spelling);
		return path.isAbsolute(file) && !file.split(path.sep).includes("node_modules") ? [file] : [];
	} catch {}
	return [];
}
// src/suite/identity/identity.ts
function publicValue(name, value) {
	return isHarmless(name, value) ? value : "***";
}
function identityOf(parts) {
	return {
		hash: hashOf(parts, 10),
		names: namesIn(parts)
	};
}
function namesIn(value) {
	const names = [...stringsIn(value)].flatMap(([text]) => [text.replace(/^\s*VARIABLE\s*:/i, "").trim(), ...placeholdersIn(text).flatMap((part) => part.kind === "name" ? part.name : [])]);
	return [...new Set(names.flatMap((name) => [name, rootName(name)]))];
}
function withVariables({ hash, names }, { declared, values, given }) {
	const givenNames = Object.keys(given);
	if (!names.some((name) => values.has(name) || declared.has(name) || givenNames.includes(name))) return hash;
	const used = new Set(names);
	const found = [];
	for (const name of used) if (Object.hasOwn(given, name)) found.push([name, publicValue(name, given[name] ?? "")]);
	else if (values.has(name)) found.push([name, values.get(name)]);
	else if (declared.has(name)) {
		found.push([name, declared.get(name)]);
		for (const inner of namesIn(declared.get(name))) used.add(inner);
	}
	return found.length === 0 ? hash : hashOf([hash, found], 10);
}
const stepIdentities = /* @__PURE__ */ new WeakMap();
function identitiesOf(step) {
	const { declaration, fields, always, continues, goesOn, recovery } = step;
	const shared = [
		declaration.name,
		always,
		continues,
		goesOn,
		recovery
	];
	const identities = stepIdentities.get(step) ?? {
		act: identityOf([shared, declaration.actsOn ? declaration.actsOn(fields) : fields]),
		check: identityOf([shared, fields])
	};
	stepIdentities.set(step, identities);
	return identities;
}
function actId(step, variant) {
	return withVariables(identitiesOf(step).act, variant);
}
function checkId(step, variant) {
	const id = withVariables(identitiesOf(step).check, variant);
	return step.declaration.readsGolden ? hashOf([id, variant.plan.golden], 10) : id;
}
function usesPrivateValue(step, variant) {
	const known = Object.entries(variant.given).filter(([name, value]) => publicValue(name, value) === value);
	return checkId(step, {
		...variant,
		given: Object.fromEntries(known)
	}) !== checkId(step, variant);
}
function actionsOf(read, worldHash) {
	const { fields, world, tools } = read;
	const actions = [...read.signIn?.steps ?? [], ...read.steps].filter(isAction);
	const steps = actions.map((step) => [identitiesOf(step).act.hash, step.loop && actions.indexOf(step.loop)]);
	const hash = hashOf([
		steps,
		handlerCodeOf(actions),
		worldHash,
		fields.context,
		fields.browser,
		tools
	]);
	const names = [...actions.flatMap((step) => identitiesOf(step).act.names), ...namesIn([fields.context ?? null, world.templated ? world.seed : null])];
	return ({ fault, ...variables }) => withVariables({
		hash: fault ? hashOf([hash, fault]) : hash,
		names
	}, variables);
}
function handlerFilesOf(steps) {
	return steps.flatMap(({ fields: { handler }, place }) => typeof handler === "string" ? resolveHandler(handler, place.folder).file : []);
}
function handlerCodeOf(steps) {
	const files = handlerFilesOf(steps);
	return [...files.flatMap((file) => {
		try {
			return readFileSync(file, "utf8").replaceAll("\r\n", "\n");
		} catch {
			return [];
		}
	}), ...importedCode(files)];
}
// src/suite/recorded/sidecar.ts
function sidecarFile({ suffix }, caseFile) {
	return `${caseFile.replace(/(\.case)?\.(ya?ml|json)$/i, "")}.${suffix}.json`;
}
function readSidecar(kind, caseDocument, files) {
	const file = sidecarFile(kind, caseDocument.source.file);
	const place = existsSync(file) ? files.document(file, caseDocument, "delete that file, and record it again") : void 0;
	if (!place) return void 0;
	const { value } = place.source;
	const version = childOf(value, "version");
	if (typeof version === "number" && version > kind.version) {
		const { message, fix } = kind.laterVersion(version);
		return place.at("version").problem(message, fix);
	}
	const errors = schemaDiagnostics(value, kind.schema);
	for (const { keys, message, fix, inKey } of errors) place.at(...keys).problem(message, fix, inKey ? "key" : "value");
	return errors.length > 0 ? void 0 : value;
}
async function updateSidecar(file, load, save) {
	const { lock } = await import("./vendor/proper-lockfile.js").then((m) => /* @__PURE__ */ __toESM(m.default, 1));
	const release = await lock(file, {
		realpath: false,
		retries: {
			retries: 100,
			minTimeout: 20,
			maxTimeout: 250
		}
	});
	try {
		const files = new Files();
		const stored = load(files);
		if (files.problems.length > 0) throw new InvalidInput(files.problems);
		save(stored);
	} finally {
		await release();
	}
}
function writeSidecar({ version, key }, file, lists, format) {
	const entries = [...lists].sort(([a], [b]) => a < b ? -1 : 1).map(([name, items]) => {
		const lines = format(items).map((item) => `\n      ${item}`);
		return `    ${JSON.stringify(name)}: [${lines.join(",")}${lines.length > 0 ? "\n    " : ""}]`;
	});
	writeAtomically(file, `{\n  "version": ${version},\n  "${key}": {\n${entries.join(",\n")}\n  }\n}\n`);
}
// src/suite/recorded/locators.ts
const LOCATORS = {
	suffix: "locators",
	version: 1,
	schema: fields({
		version: integer("The version of the format.", 1),
		selectors: mapOf(list(Fingerprint, "Each element that it found."), "What each selector found, by the selector.")
	}),
	key: "selectors",
	laterVersion: (version) => ({
		message: `these locators have format version ${version}`,
		fix: "update passk to read them"
	})
};
function locatorFileOf(caseFile) {
	return sidecarFile(LOCATORS, caseFile);
}
function loadLocators(caseDocument, files) {
	return new Map(Object.entries(readSidecar(LOCATORS, caseDocument, files)?.selectors ?? {}));
}
function writeLocators(file, recorded) {
	const order = Object.keys(Fingerprint.properties);
	const format = (fingerprint) => {
		return `{${order.filter((key) => fingerprint[key] !== void 0).map((key) => `\n        "${key}": ${JSON.stringify(fingerprint[key])}`).join(",")}\n      }`;
	};
	writeSidecar(LOCATORS, file, recorded, (fingerprints) => fingerprints.map(format).sort());
}
// src/suite/faults.ts
const SLOW_MS = 2e3;
function faultsOf({ faults, steps, needs }) {
	const all = faults.flatMap((block) => block.fields.modes.map((mode) => ({
		block,
		mode
	})));
	const end = steps.findLastIndex((step) => isAction(step) && !isCleanUp(step)) + 1;
	return all.map(({ block, mode }) => {
		const { tool = THE_MODEL, onCall, delayMs = SLOW_MS, expectRecovery } = block.fields;
		const sameMode = all.filter((other) => other.mode === mode);
		const sameTool = sameMode.filter((other) => other.block.fields.tool === block.fields.tool);
		const inTool = sameMode.length > sameTool.length ? ` in ${tool}` : "";
		const onCalls = sameTool.length > 1 && onCall ? ` on call ${onCall.join(", ")}` : "";
		const written = block.steps.map(({ declaration, fields }) => [declaration.name, fields]);
		return {
			label: `${mode}${inTool}${onCalls}`,
			fault: {
				tool,
				mode,
				onCall,
				delayMs
			},
			recovery: expectRecovery.steps ? written : expectRecovery,
			steps: steps.toSpliced(end, 0, ...block.steps),
			needs: /* @__PURE__ */ new Set([...[...needs].filter((need) => need !== "spans" && need !== "order"), ...block.steps.flatMap(needsOf)]),
			needsGolden: block.steps.some((step) => step.declaration.readsGolden)
		};
	});
}
function checkModelFaults(read) {
	for (const { fields, place } of read.faults.filter((block) => block.fields.tool === void 0)) {
		if (!fields.model) place.at("model").problem("this fault has nothing to hit", "write model: true, or name a tool");
		if (read.agent && !usesModelApi(read)) place.at("model").problem("a fault of the model needs the agent's model calls", "add modelApi to the agent, or to its server");
		for (const [i, mode] of fields.modes.entries()) if (!MODEL_FAULT_MODES.includes(mode)) place.at("modes", i).problem(`${mode} is no fault of a model`, `use one of: ${MODEL_FAULT_MODES.join(", ")}`);
	}
}
function isCleanUp(step) {
	return step.loop ? isCleanUp(step.loop) : step.always && !needsOf(step).includes("agent");
}
// src/suite/recorded/golden.ts
const GOLDENS = {
	suffix: "golden",
	version: 2,
	schema: fields({
		version: integer("The version of the format.", 1),
		trajectories: mapOf(list(fields({
			tool: text("The tool."),
			args: optional(anyMapping("Its arguments.")),
			together: optional(flag("Since version 2: it was made together with the call before it.")),
			namesSecrets: optional(flag("Since version 2: a secret is stored as `***NAME***`."))
		}), "The calls, in order.", { minItems: 0 }), "The calls of each variant, by its name.")
	}),
	key: "trajectories",
	laterVersion: (version) => ({
		message: `this golden has format version ${version}`,
		fix: "update passk to read it"
	})
};
function goldenFileOf(caseFile) {
	return sidecarFile(GOLDENS, caseFile);
}
function loadGoldens(caseDocument, files) {
	const stored = readSidecar(GOLDENS, caseDocument, files)?.trajectories ?? {};
	return new Map(Object.entries(stored).map(([name, calls]) => [name.normalize(), calls.map(({ tool, args = {}, ...rest }) => ({
		tool,
		args,
		...rest
	}))]));
}
function writeGoldens(file, trajectories) {
	const version = [...trajectories.values()].flat().some(({ namesSecrets, together }) => namesSecrets || together) ? 2 : 1;
	writeSidecar({
		...GOLDENS,
		version
	}, file, trajectories, (calls) => calls.map((call) => jsonText(call)));
}
// src/suite/runbook/downloads.ts
function addStep(steps, step) {
	const { declaration, fields, place, loop } = step;
	if (declaration !== download || fields.target || fields.url) {
		steps.push(step);
		return;
	}
	const at = steps.findLastIndex((other) => other.loop === loop && !other.continues && other.declaration.phase === "act" && other.declaration.name !== "SETTLE");
	const trigger = steps[at];
	if (!trigger) place.problem("nothing starts this download", "give it a selector, or put it after a click");
	else if (trigger.declaration.name === "LAUNCH") {
		steps[at] = {
			...step,
			fields: {
				...fields,
				url: trigger.fields.target ?? null
			},
			templated: true
		};
		steps.push(...steps.splice(at + 1).filter((other) => other.declaration.name !== "SETTLE"));
	} else {
		if (trigger.declaration !== download) steps.splice(at, 0, {
			...step,
			declaration: watchDownloads,
			fields: {}
		});
		steps.push(step);
	}
}
// src/suite/runbook/actions.ts
function action(own, translate, atLeastOneOf) {
	const unused = optional(anyValue("Not used by this action."));
	return {
		schema: fields({
			type: text("The action."),
			selector: unused,
			value: unused,
			...own
		}, { atLeastOneOf }),
		translate
	};
}
const selector = anyValue("The element.", { deferred: true });
const onElement = { target: "selector" };
const memoryFields = {
	...aggregate.fields.properties,
	...append.fields.properties
};
const memoryKeys = Object.keys(memoryFields);
const ACTIONS = {
	click: action({ selector }, () => ["CLICK", onElement]),
	input: action({
		selector,
		value: anyText("The text.")
	}, () => ["ENTER_VALUE", {
		...onElement,
		value: "value"
	}]),
	select: action({
		selector,
		value: optional(anyText("The option's value.")),
		optionText: optional(text("The option's text."))
	}, ({ value }) => ["DROPDOWN", {
		...onElement,
		value: value === void 0 ? "optionText" : "value"
	}], ["value", "optionText"]),
	navigate: action({ url: text("Where to go.") }, () => ["LAUNCH", { target: "url" }]),
	scroll: action({}, () => ["SCROLL", {
		...onElement,
		value: "value"
	}]),
	wait: action({ value: optional(text("Milliseconds, or a load state.")) }, ({ value = "" }) => /^(load|domcontentloaded|networkidle)$/i.test(value) ? ["WAIT_FOR_LOAD_STATE", { value: "value" }] : ["SETTLE", {
		...onElement,
		durationMs: "value"
	}]),
	hover: action({ selector }, () => ["HOVER", onElement]),
	extract: action({ script: text("JavaScript for the page.") }, () => [
		"EXECUTE_SCRIPT",
		{ script: "script" },
		{ variable: "__extracted" }
	]),
	download: action({
		downloadPath: optional(text("Where to save it.")),
		url: optional(text("Its URL."))
	}, () => ["DOWNLOAD", {
		...onElement,
		url: "url",
		path: "downloadPath"
	}]),
	export: action({
		exportCollection: text("The collection."),
		exportFormat: choice(["csv", "json"], "The kind of file: csv or json."),
		exportPath: text("The file.")
	}, () => ["EXPORT", {
		collection: "exportCollection",
		format: "exportFormat",
		path: "exportPath"
	}]),
	memory: action(Object.fromEntries(memoryKeys.map((key) => [key, optional(anyValue("As in memoryOperations."))])), (written) => {
		const given = Object.fromEntries(memoryKeys.filter((key) => key in written).map((key) => [key, key]));
		if (Object.keys(given).length === 0) return void 0;
		return ["operation" in given ? aggregate.name : append.name, given];
	}),
	key: action({ keys: text("A key, such as Enter or Control+a.") }, () => ["PRESS_KEY", {
		...onElement,
		value: "keys"
	}])
};
const Kind = fields({ type: choice(Object.keys(ACTIONS), "Which of the twelve actions this is.") });
async function readAction(place) {
	const type = childOf(place.value, "type");
	const kind = await check(place, Kind, { value: type === void 0 ? {} : { type } });
	const known = kind && ACTIONS[kind.type];
	const written = known && await check(place, known.schema, { templated: true });
	if (!known || !written) return [void 0];
	const step = known.translate(written);
	if (!step) return [];
	const [name, from, added] = step;
	const given = Object.entries(from).filter(([, key]) => written[key] !== void 0);
	const own = given.map(([field, key]) => [field, written[key] ?? null]);
	const origins = given.map(([field, key]) => [field, [key]]);
	return [place.translated({
		action: name,
		...added,
		...Object.fromEntries(own)
	}, Object.fromEntries(origins))];
}
// src/suite/runbook/step.ts
const StepFields = fields({
	action: optional(anyMapping("What the step does, with its `type`.", { deferred: true })),
	captures: optional(list(anyMapping("A capture."), "Variables to set after the action.", { minItems: 0 })),
	memoryOperations: optional(list(anyMapping("An operation."), "Run after the captures.", { minItems: 0 })),
	loop: optional(anyMapping("How `steps` repeat.", { deferred: true })),
	steps: optional(anyValue("What each round of the loop does.", { deferred: true })),
	always: commonStepFields.always,
	ordinal: descriptive,
	description: descriptive,
	url: descriptive,
	riskLevel: descriptive,
	requiresConfirmation: descriptive
}, { atLeastOneOf: [
	"action",
	"loop",
	"captures",
	"memoryOperations"
] });
const MemoryKind = fields({ type: choice(["append", "aggregate"], "The kind of operation.") });
function isRunbookStep(step) {
	if (step.action !== void 0) return isObject(step.action);
	return [
		"loop",
		"captures",
		"memoryOperations",
		"branches",
		"branch"
	].some((key) => key in step);
}
async function translateStep(place, written) {
	const branch = [
		"branches",
		"branch",
		"condition"
	].find((key) => key in written);
	if (branch) return [place.at(branch).problem(`${branch}: runbook branches are not supported`, "write a case for each way, or a loop with a condition", "key")];
	const given = Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null));
	const step = await check(place, StepFields, { value: given });
	if (!step) return [void 0];
	if (step.steps && !step.loop) return [place.at("steps").problem("nested steps need a loop", "add \"loop:\"", "key")];
	const parts = [
		...step.action ? await readAction(place.at("action")) : [],
		...place.at("captures").items().map((capture) => named("CAPTURE", capture)),
		...await Promise.all(place.at("memoryOperations").items().map(memoryOperation)),
		...step.loop ? [loopOf(place, step.loop, step.steps)] : []
	];
	return step.always ? parts.map((part) => part?.translated({
		...part.value,
		always: true
	})) : parts;
}
function named(action, place, own = place.value) {
	return place.translated({
		...own,
		action
	});
}
async function memoryOperation(place) {
	const { type, ...own } = place.value;
	const kind = await check(place, MemoryKind, { value: type === void 0 ? {} : { type } });
	return kind && named(`MEMORY_${kind.type}`, place, own);
}
function loopOf(place, loop, beside) {
	if (beside === void 0) return named("LOOP", place.at("loop"));
	if (childOf(loop, "steps")) return place.at("steps").problem("the loop already has steps", "keep one list", "key");
	const origins = Object.fromEntries(Object.keys(loop).map((key) => [key, ["loop", key]]));
	return place.translated({
		...loop,
		steps: beside,
		action: "LOOP"
	}, origins);
}
// src/suite/steps.ts
const MAX_STEPS = 1e4;
const schemas = /* @__PURE__ */ new WeakMap();
function stepSchema(declaration) {
	const { properties, exactlyOneOf, atMostOneOf, atLeastOneOf } = declaration.fields;
	const rules = {
		description: declaration.summary,
		exactlyOneOf,
		atMostOneOf,
		atLeastOneOf
	};
	const schema = schemas.get(declaration) ?? fields({
		...commonStepFields,
		...properties
	}, rules);
	schemas.set(declaration, schema);
	return schema;
}
var StepReader = class {
	complete = true;
	steps = [];
	names = [];
	files;
	options;
	entries = 0;
	loop;
	constructor(files, options = {}) {
		this.files = files;
		this.options = options;
	}
	async readStart() {
		const { start } = this.options;
		const launch = start?.translated({
			action: "LAUNCH",
			target: start.value ?? null
		}, { target: [] });
		if (launch) await this.readStep(launch, [], { goesOn: false });
	}
	async read(list, including = [list.source.file]) {
		for (const place of list.value ? list.items() : [list]) {
			if (++this.entries === 10001) place.problem(`a case may have at most ${MAX_STEPS} steps, includes counted`);
			if (!(this.entries <= MAX_STEPS && await this.readEntry(place, including))) this.complete = false;
		}
	}
	async readEntry(place, including) {
		const { value } = place;
		if (!isObject(value)) return place.problem(`a step must be a mapping, not ${typeName(value)}`, "write { action: NAME, … }");
		if ("include" in value) return this.readInclude(place, including);
		const { pause } = this.options;
		if (pause && this.steps.length > 0) await this.readStep(pause.translated({
			action: "SETTLE",
			durationMs: pause.value ?? 0
		}), including);
		let ok = true;
		for (const [i, part] of (isRunbookStep(value) ? await translateStep(place, value) : [place]).entries()) if (!part || !await this.readStep(part, including, { continues: i > 0 })) ok = false;
		return ok || void 0;
	}
	async readInclude(place, including) {
		const written = await check(place, IncludeFields);
		if (!written) return void 0;
		return this.readFile(resolveFrom(place.folder, written.include), place.at("include"), including);
	}
	async readFile(file, from, including = []) {
		if (including.includes(file)) return from.problem(`includes go round in a circle: ${[...including, file].map(displayPath).join(" → ")}`, "remove one of them");
		const document = this.files.document(file, from);
		if (!document) return void 0;
		const { value } = document;
		const list = isObject(value) && Object.keys(value).join() === "steps" ? document.at("steps") : document;
		if (!Array.isArray(list.value)) return list.problem("an included file must be a list of steps", "start each step with \"- \"");
		await this.read(list, [...including, file]);
		return true;
	}
	async readStep(place, including, flags = {}) {
		const declaration = declarationOf(place, place.value);
		if (!declaration) return void 0;
		const { loop } = this;
		if (loop && declaration.phase !== "act" && declaration.phase !== "assert") return place.problem(`${declaration.name} covers the whole trial, so it cannot repeat`, "move it out of the loop");
		const earlier = [...this.names];
		this.names.push(declaration.name);
		const written = await check(place, stepSchema(declaration), { templated: true });
		if (!written) return void 0;
		const { action, description, always, ...own } = written;
		await declaration.validate?.(own, {
			folder: place.folder,
			earlier,
			problem: (message, at = [], fix) => place.at(...at).problem(message, fix)
		});
		const step = {
			declaration,
			fields: own,
			place,
			always: always === true,
			templated: isTemplated(own),
			loop,
			goesOn: this.options.goesOn,
			...flags
		};
		addStep(this.steps, step);
		if (declaration.nests) await this.readNested(step, including);
		return true;
	}
	async readNested(loop, including) {
		const first = this.steps.length;
		this.loop = loop;
		await this.read(loop.place.at("steps"), including);
		this.loop = loop.loop;
		loop.fields.steps = this.steps.slice(first).map(({ declaration }) => declaration.name);
	}
};
function declarationOf(place, value) {
	const { action } = value;
	if (typeof action === "string") return findStep(action) ?? place.at("action").problem(`unknown action ${action}`, didYouMean(action, STEP_NAMES));
	if (action !== void 0) return place.at("action").problem(`action must be text, not ${typeName(action)}`, "name a step");
	const misspelt = Object.keys(value).find((key) => didYouMean(key, ["action", "include"]).startsWith("did"));
	if (misspelt) return place.at(misspelt).problem(`unknown key ${misspelt}`, didYouMean(misspelt, ["action", "include"]), "key");
	return place.problem("missing key action", "add action: NAME, or include: FILE");
}
// src/suite/browser.ts
function browserOf(read, config) {
	const { executablePath, ...shared } = config.fields.browser ?? {};
	const merged = {
		...shared,
		...read.fields.browser
	};
	if (read.fields.browser?.device && !read.fields.browser.viewport) merged.viewport = void 0;
	if (!merged.storageState) return merged;
	const place = placeOf("storageState", read, config);
	const storageState = resolveFrom(place.folder, merged.storageState);
	place.attempt(() => readStorageState(storageState), "give a file that Playwright's storageState() wrote");
	return {
		...merged,
		storageState
	};
}
function placeOf(key, { fields, place }, config) {
	return (fields.browser?.[key] === void 0 ? config.place ?? place : place).at("browser", key);
}
function headersOf(read, config) {
	return {
		fields: read.fields.browser?.extraHTTPHeaders ?? config.fields.browser?.extraHTTPHeaders,
		place: placeOf("extraHTTPHeaders", read, config)
	};
}
async function checkBrowser(read, config) {
	const { device, locale, timezoneId, extraHTTPHeaders } = {
		...config.fields.browser,
		...read.fields.browser
	};
	const at = (key) => placeOf(key, read, config);
	if (locale && !isKnown(locale, void 0)) at("locale").problem(`${locale} is not a locale`, "write one such as de-DE");
	if (timezoneId && !isKnown(void 0, timezoneId)) at("timezoneId").problem(`${timezoneId} is not a time zone`, "write one such as Europe/Berlin");
	if (device) {
		const { DEVICE_NAMES } = await import("./drivers-browser-devices.js");
		if (!DEVICE_NAMES.includes(device)) at("device").problem(`unknown device ${device}`, didYouMean(device, DEVICE_NAMES));
	}
	for (const name of Object.keys(extraHTTPHeaders ?? {})) {
		const header = at("extraHTTPHeaders").at(name);
		if (!HEADER_NAME.test(name)) header.problem(`${name} is not the name of a header`, "use letters, digits and -");
		if (/^(cookie|host|content-length)$/i.test(name)) header.problem(`the browser sets ${name} itself`, "remove it; cookies come from session or storageState");
	}
	if (extraHTTPHeaders && !(read.fields.baseUrl ?? config.fields.baseUrl)) at("extraHTTPHeaders").problem("these headers go to the origin of baseUrl, and none is set", "add baseUrl");
}
function isKnown(locale, timeZone) {
	try {
		return Boolean(new Intl.DateTimeFormat(locale, { timeZone }));
	} catch {
		return false;
	}
}
async function readSignIn(read, config, files) {
	const own = read.fields.browser;
	const session = own?.session ?? (own?.storageState ? false : config.fields.browser?.session);
	if (!session) return void 0;
	const place = placeOf("session", read, config);
	if (session === true) return place.problem("session cannot be true", "name a file of steps, or write false");
	const file = resolveFrom(place.folder, session);
	const reader = new StepReader(files);
	await reader.readFile(file, place);
	const { steps } = reader;
	for (const step of steps) {
		const { name, phase, converses } = step.declaration;
		const isOfAgent = needsOf(step).some((need) => ![
			"browser",
			"baseUrl",
			"database"
		].includes(need));
		if (converses || isOfAgent || phase !== "act" && phase !== "assert") step.place.problem(`${name} cannot be part of a session`, "move it to the case");
	}
	if (reader.complete && steps.length > 0 && !steps.flatMap(needsOf).includes("browser")) place.problem("these steps never use the browser", "add a LAUNCH, or `cookies: browser` to a request");
	return {
		file,
		place,
		steps
	};
}
// src/suite/tools/tool-list.ts
const WRAPPERS = [
	["result", "tools"],
	["tools"],
	["functions"]
];
async function readTools(place, files) {
	const { value } = place;
	const holder = typeof value === "string" ? files.document(resolveFrom(place.folder, value), place) : place;
	if (!holder) return void 0;
	const error = valueAt(holder.value, ["error", "message"]);
	if (error) return holder.at("error").problem(`this is an error reply: ${show(error)}`, "save the list again");
	const list = holder.at(...WRAPPERS.find((keys) => valueAt(holder.value, keys)) ?? []);
	const written = Array.isArray(list.value) ? list.value.map(withoutExtras) : list.value;
	const entries = await check(list, ToolList, { value: written });
	if (!entries) return void 0;
	const tools = /* @__PURE__ */ new Map();
	for (const [i, entry] of entries.entries()) {
		const tool = entry.function ?? entry;
		const at = entry.function ? list.at(i, "function") : list.at(i);
		const { name, description } = tool;
		if (name === void 0) {
			if (!isBuiltIn(entry.type)) at.problem("missing key name", "add the name that the agent calls it by");
			continue;
		}
		if (tools.has(name)) at.at("name").problem(`the tool ${name} is declared twice`, "keep one");
		const key = SCHEMA_KEYS.find((candidate) => tool[candidate]) ?? "inputSchema";
		const schema = tool[key];
		if ((schema?.type ?? "object") !== "object") at.at(key, "type").problem("a tool's arguments are always an object", "write type: object");
		else if (schema) await compileSchema(schema, false).catch((error) => at.at(key).problem(messageOf(error)));
		tools.set(name, {
			name,
			description,
			inputSchema: {
				type: "object",
				...schema
			},
			...await mcpFields(entry, list.at(i))
		});
	}
	return [...tools.values()];
}
async function mcpFields(entry, at) {
	const { title, annotations } = entry;
	const key = entry.outputSchema ? "outputSchema" : "output_schema";
	const schema = (entry[key]?.type ?? "object") === "object" ? entry[key] : void 0;
	if (schema) await compileSchema(schema, false).catch((error) => at.at(key).problem(messageOf(error)));
	return {
		...title !== void 0 && { title },
		...annotations && { annotations: asMcpHints(annotations) },
		...schema && { outputSchema: {
			type: "object",
			...schema
		} }
	};
}
function asMcpHints(annotations) {
	const nameOf = (key) => key.endsWith("_hint") ? key.replace(/_(.)/g, (_, letter) => letter.toUpperCase()) : key;
	const set = Object.entries(annotations).filter(([, value]) => value !== null);
	return Object.fromEntries(set.map(([key, value]) => [nameOf(key), value]));
}
function isBuiltIn(type) {
	return typeof type === "string" && type !== "function" && type !== "custom";
}
function withoutExtras(entry) {
	if (!isObject(entry)) return entry;
	const hasSettings = isBuiltIn(entry.type) && !["function", ...SCHEMA_KEYS].some((key) => childOf(entry, key));
	const kept = Object.entries(entry).filter(([key, value]) => value !== null && (!hasSettings || [
		"type",
		"name",
		"description"
	].includes(key)));
	return mapValues(Object.fromEntries(kept), (value, key) => key === "function" ? withoutExtras(value) : value);
}
// src/suite/validation/databases.ts
function checkCatalogue(config, place) {
	const { databases = {}, queries = {} } = config.fields;
	for (const [name, { url }] of Object.entries(databases)) {
		const address = addressOf$1(url, config);
		if (address !== void 0 && !url.includes("{{") && !engineOf(address)) place.at("databases", name, "url").problem("this is not the URL of a database", "start it with postgres://, mysql:// or sqlite:");
	}
	const names = Object.keys(databases);
	for (const [name, { database, sql }] of Object.entries(queries)) {
		const query = findQuery(config.fields, name);
		const at = place.at("queries", name);
		const fix = names.length > 0 ? didYouMean(database ?? "", names) : "declare it under `databases`";
		if (!query) at.at("database").problem(database ? `unknown database ${database}` : "missing key database", fix);
		else if (/\{\{\s*[A-Za-z_]|\$\{SECRET:/.test(sql) && hasPlaceholder(sql)) at.at("sql").problem("SQL cannot hold templates or secrets", "write :name, and pass the value in `params`");
		else {
			const errors = readingsOf(query, config).map(({ mistake }) => mistake);
			if (errors.every(Boolean)) at.at("sql").problem(`this query cannot run: ${errors[0]}`);
		}
	}
}
function checkQueries(steps, config) {
	return steps.filter(isQuery).flatMap((step) => {
		const value = readValue(step);
		const query = queryOf(step, config);
		if (!query || !config.place) return [];
		if (value) checkParams(step, value.params ?? {}, readingsOf(query, config));
		return [{
			fields: query.connection.url,
			place: config.place.at("databases", query.database, "url")
		}];
	});
}
function refuseHostedRunner({ variants, config }) {
	if (process.env.RUNNER_ENVIRONMENT !== "github-hosted") return;
	const problems = [...new Set(variants.map((variant) => variant.steps))].flat().filter(isQuery).flatMap(({ fields, place }) => {
		const query = findQuery(config.fields, String(fields.target));
		if (!query || query.connection.allowHostedRunner) return [];
		return {
			message: `the database ${query.database} may not be queried from a GitHub-hosted runner`,
			fix: "use a self-hosted runner or, for a throwaway database, give it allowHostedRunner: true",
			position: place.at("target").position()
		};
	});
	if (problems.length > 0) throw new InvalidInput(problems);
}
function isQuery({ declaration }) {
	return declaration.query !== void 0;
}
function queryOf({ fields, place }, config) {
	const target = String(fields.target);
	const names = Object.keys(config.fields.queries ?? {});
	if (config.broken || names.includes(target)) return findQuery(config.fields, target);
	const approve = "approve the query under `queries` in passk.yaml, and write its name here";
	const at = place.at("target");
	if (/^\s*(select|with|insert|update|delete|drop|create|alter|call)\s/i.test(target)) return at.problem("DB_QUERY takes the name of a query, not SQL", approve);
	if (hasPlaceholder(target)) return at.problem("the name of a query cannot be a template", "write the name");
	return at.problem(`unknown query ${target}`, names.length > 0 ? didYouMean(target, names) : approve);
}
function readValue({ fields, place }) {
	const at = place.at("value");
	let value = queryValueOf(fields.value);
	if (!value) return at.problem("value must be a mapping, or the JSON text of one", "in JSON text, put each \"{{name}}\" in quotes");
	if (typeof fields.value === "string") {
		const parsed = normalise(value, QueryValue, () => void 0);
		const errors = schemaDiagnostics(parsed, QueryValue).filter(({ keys, inKey }) => inKey || !isSoleTemplate(valueAt(parsed, keys)));
		for (const { message, fix } of errors) at.problem(message, fix);
		if (errors.length > 0) return void 0;
		fields.value = value = parsed;
	}
	for (const key of ["expect", "columns"]) if ([value[key]].flat().some((item) => isObject(item) && Object.keys(item).length === 0)) at.at(key).problem(`${key} must not be empty`, "name a column");
	return value;
}
function checkParams({ fields, place }, params, readings) {
	if (!isObject(params)) return;
	const at = place.at("value", "params");
	const possible = [...new Set(readings.flatMap(({ names }) => names))];
	for (const [name, value] of Object.entries(params)) if (!possible.includes(name)) at.at(name).problem(`${fields.target} has no parameter ${name}`, didYouMean(name, possible), "key");
	else if (typeof value === "object" && value !== null) at.at(name).problem(`a parameter must be a single value, not ${typeName(value)}`);
	for (const name of possible) if (!Object.hasOwn(params, name) && readings.every(({ names }) => names.includes(name))) at.problem(`${fields.target} needs the parameter ${name}`, `add value: { params: { ${name}: … } }`);
}
function readingsOf({ connection: { url }, sql }, config) {
	const engine = engineOf(url.includes("{{") ? url : addressOf$1(url, config) ?? url);
	return (engine ? [engine] : ENGINES).map((each) => parseStatement(sql, each));
}
function addressOf$1(url, { fields }) {
	try {
		return renderAddress(url, new Scope([], new Map(Object.entries(fields.variables ?? {}))));
	} catch (error) {
		if (error instanceof StepFailure) return void 0;
		throw error;
	}
}
// src/suite/validation/models.ts
function checkModel({ fields, place }) {
	const { provider, baseUrl, system } = fields;
	if (system && !hasPlaceholder(system)) place.at("system").attempt(() => systemPrompt(system, place.folder), "give the prompt, or its path from this file");
	if (baseUrl === void 0 && (provider === "azure" || provider === "openai-compatible")) place.problem(`missing key baseUrl, which ${provider} needs`, "add the address of the API");
}
function impliedSecret({ fields: { provider, apiKey }, place }) {
	const variable = apiKey === void 0 && KEY_VARIABLES[provider];
	return variable ? [{
		fields: `\${SECRET:${variable}}`,
		place: place.at("provider")
	}] : [];
}
function agentKey({ fields: { model }, place }) {
	return model ? impliedSecret({
		fields: model,
		place: place.at("model")
	}) : [];
}
function judgeOf(parts, config) {
	const { fields, place } = parts;
	const own = fields.judge && {
		fields: fields.judge,
		place: place.at("judge")
	};
	if (own) checkModel(own);
	const step = allSteps(parts).find((each) => needsOf(each).includes("judge"));
	const user = step?.recovery ? step.place.at("inlineRubric") : step?.place;
	const judge = own ?? (config.fields.judge && config.place && {
		fields: config.fields.judge,
		place: config.place.at("judge")
	});
	if (!judge && !config.broken) user?.problem("this needs a judge, and none is set", "add judge: { provider: …, model: … } to passk.yaml");
	return user && judge;
}
// src/suite/config.ts
const CONFIG_NAMES = ["passk.yaml", "passk.yml"];
function findConfig(start) {
	const folder = existsSync(start) && statSync(start).isDirectory() ? start : path.dirname(start);
	return CONFIG_NAMES.map((name) => path.join(folder, name)).find(existsSync) ?? (path.dirname(folder) === folder ? void 0 : findConfig(path.dirname(folder)));
}
async function loadConfig(file, files) {
	const documents = file === void 0 ? [] : files.documents(file);
	const [place, second] = documents ?? [];
	second?.problem("a config holds only one document", "remove the ---");
	const fields = place ? await check(place, ConfigFields) : {};
	const config = {
		fields: fields ?? {},
		place,
		broken: !documents || !fields
	};
	if (place && fields) {
		for (const server of serversOf(config)) {
			checkCommand(server.fields.command, server.place);
			checkModelApis(server);
		}
		for (const name of Object.keys(fields.agents ?? {})) resolveAgent(name, place, config);
		if (fields.agent) resolveAgent(fields.agent, place, config);
		if (fields.judge) checkModel({
			fields: fields.judge,
			place: place.at("judge")
		});
		checkCatalogue(config, place);
		if (fields.tools) config.tools = await readTools(place.at("tools"), files);
	}
	return config;
}
function serversOf({ fields, place }) {
	if (!place) return [];
	return (fields.servers ?? []).map((server, i) => ({
		fields: server,
		place: place.at("servers", i)
	}));
}
function resolveAgent(agent, holder, config) {
	if (typeof agent !== "string") return checkAgent({
		fields: agent,
		place: holder.at("agent")
	});
	const agents = config.fields.agents ?? {};
	const fields = Object.hasOwn(agents, agent) ? agents[agent] : void 0;
	if (fields && config.place) return checkAgent({
		fields,
		place: config.place.at("agents", agent)
	});
	if (config.broken) return void 0;
	const names = Object.keys(agents);
	const fix = names.length > 0 ? didYouMean(agent, names) : "name it under `agents` in passk.yaml, or write { command: … }";
	return holder.at("agent").problem(`unknown agent ${agent}`, fix);
}
function checkAgent(agent) {
	const { fields, place } = agent;
	const isServers = (key) => !fields.model && [
		"intercept",
		"modelApi",
		"env"
	].includes(key);
	const misplaced = [
		...fields.url ? [] : [
			"headers",
			"protocol",
			"body",
			"reply",
			"remember"
		],
		...fields.protocol === "openai-chat" ? ["reply"] : [],
		...fields.url || fields.page || fields.model ? [
			"intercept",
			"modelApi",
			"reuse",
			"startAhead",
			"env"
		] : []
	];
	for (const key of misplaced.filter((name) => name in fields)) place.at(key).problem(`${key} has no effect on this kind of agent`, isServers(key) ? "put it on its entry under `servers`" : "remove it", "key");
	checkCommand(fields.command, place);
	if (fields.remember && (fields.body === void 0 || (fields.reply ?? fields.protocol) === void 0)) place.at("remember").problem("remember needs a body, and a reply or a protocol", "add them");
	for (const [path, keys] of stringsIn({
		reply: fields.reply ?? "$",
		remember: fields.remember ?? {}
	})) if (path !== "$") place.at(...keys).attempt(() => parsePath(path), "write a path such as answer.text");
	checkModelApis(agent);
	if (fields.module && placeholdersIn(fields.module).length === 0) {
		const problem = diagnoseModule(resolveFrom(place.folder, fields.module));
		if (problem) place.at("module").problem(problem.message, problem.fix);
	}
	if (fields.model) checkModel({
		fields: fields.model,
		place: place.at("model")
	});
	return agent;
}
function checkCommand(command, holder) {
	if (typeof command !== "string" || placeholdersIn(command).every(({ kind }) => kind === "literal")) return;
	holder.at("command").problem("a shell line cannot hold templates or secrets", "pass the value in `env`, or write the command as a list");
}
const VariableFields = fields({
	name: optional(text("Its name, where variables are a list.")),
	source: optional(choice([
		"fixed",
		"static",
		"env",
		"expression",
		"prompt",
		"context",
		"data"
	], "Where its value comes from.")),
	value: optional(anyValue("Its value, or its default.")),
	expression: optional(text("A template.")),
	envKey: optional(text("The environment variable. Default: the variable's name.")),
	required: optional(flag("Default: true.")),
	sensitive: optional(flag("It is masked as a secret.")),
	description: optional(anyText("For readers.", { deferred: true }))
});
async function readVariables(all) {
	const values = /* @__PURE__ */ new Map();
	const rules = [];
	const isList = Array.isArray(all.value);
	if (all.value && typeof all.value !== "object") all.problem("variables must be a mapping", "write NAME: { source: …, value: … }");
	for (const [key, written] of Object.entries(typeof all.value === "object" ? all.value ?? {} : {})) {
		const place = all.at(isList ? Number(key) : key);
		if (!isList && !(isObject(written) && Object.keys(written).some(isRuleKey))) {
			values.set(key, written);
			continue;
		}
		const typed = place.typed(["value"]) ?? place.at("value").value;
		if (/^true$/i.test(String(place.at("sensitive").value)) && typed && !hasPlaceholder(typed)) registerSecret(asText(typed), isList ? void 0 : key);
		const variable = await check(place, VariableFields);
		const name = isList ? variable && (variable.name ?? place.problem("missing key name", "add \"name:\"")) : key;
		if (!variable || !name) continue;
		const { source, expression, required = true, sensitive = false } = variable;
		const envKey = source === "env" ? variable.envKey ?? name : source ? void 0 : variable.envKey;
		const value = expression ?? variable.value ?? void 0;
		const lacking = source === "expression" ? source : source === "fixed" || source === "static" ? "value" : "";
		if (lacking && value === void 0) place.problem(`missing key ${lacking}, which source ${source} needs`, `add "${lacking}:"`);
		if (variable.envKey && !envKey) place.at("envKey").problem("envKey needs source: env", "remove one of them");
		if (value !== void 0) values.set(name, value);
		else if (envKey && sensitive && required) values.set(name, `\${SECRET:${envKey}}`);
		if (envKey && sensitive) registerSecret(process.env[envKey] ?? "", envKey);
		rules.push({
			name,
			envKey,
			required,
			sensitive,
			place
		});
	}
	return {
		values: Object.fromEntries(values),
		rules
	};
}
function lackingVariables({ place, values, declared }) {
	return (place.source.runbook?.rules ?? []).filter(({ name, envKey, required }) => required && !values.has(name) && !declared.has(name) && !(envKey && process.env[envKey]));
}
function checkRequired(variants) {
	for (const { name, envKey, place } of new Set(variants.flatMap(lackingVariables))) {
		const fix = envKey ? `set the environment variable ${envKey}` : `pass --var ${name}=…`;
		place.problem(`the variable ${name} is required and has no value`, `${fix}, or add required: false`);
	}
}
function isRuleKey(key) {
	return key !== "name" && Object.hasOwn(VariableFields.properties, key);
}
// src/suite/runbook/file.ts
const ownFields = {
	title: optional(text("The name of the case.")),
	settings: optional(fields({
		baseUrl: optional(text("Where relative URLs start.", { holds: "url" })),
		defaultTimeout: optional(milliseconds("The longest that a step may take, in milliseconds.")),
		pauseBetweenSteps: optional(milliseconds("In milliseconds.", 0)),
		stopOnError: optional(flag("With false, the trial goes on after a failed step, and still fails."))
	})),
	metadata: descriptive,
	dataSource: optional(either(text("A CSV, JSON, JSON Lines or YAML file."), fields({
		path: optional(text("A CSV, JSON, JSON Lines or YAML file.")),
		mapping: optional(mapOf(text("A column."), "The column that fills each variable."))
	}), "A dataset: its file, or `path` and `mapping`.")),
	naturalLanguageSummary: descriptive,
	notes: descriptive
};
const RunbookFields = fields({
	...mapValues(CaseFields.properties, () => descriptive),
	...ownFields
}, { exactlyOneOf: ["title", "name"] });
function isRunbook({ value }) {
	return isObject(value) && Object.keys(ownFields).some((key) => Object.hasOwn(value, key));
}
async function readRunbook(written) {
	const before = written.problems.length;
	const { values, rules } = await readVariables(written.at("variables"));
	const runbook = await check(written, RunbookFields);
	if (!runbook) return { options: {} };
	const { title, settings = {}, metadata, dataSource, naturalLanguageSummary, notes, ...rest } = runbook;
	const data = typeof dataSource === "string" ? {
		path: dataSource,
		mapping: {}
	} : dataSource;
	const { context, ...value } = rest;
	const origins = {};
	const move = (key, moved, ...from) => {
		if (moved === void 0) return;
		if (key in value) written.at(key).problem(`${key} and ${from.join(".")} say the same thing`, "keep one", "key");
		value[key] = moved;
		origins[key] = from;
	};
	move("name", title, "title");
	move("baseUrl", settings.baseUrl, "settings", "baseUrl");
	move("stepTimeoutMs", settings.defaultTimeout, "settings", "defaultTimeout");
	move("dataset", data?.path, "dataSource", "path");
	if (data && !value.dataset) written.at("dataSource").problem("dataSource names no file", "add path: FILE");
	if (isObject(context)) value.context = context;
	value.variables = values;
	for (const key of Object.keys(isObject(metadata) ? metadata : {})) if (key !== "startUrl" && /^start[-_ ]?url$/i.test(key)) written.at("metadata", key).problem(`unknown key ${key}`, didYouMean(key, ["startUrl"]), "key");
	const start = written.at("metadata", "startUrl");
	const place = written.translated(value, origins, {
		rules,
		columns: data?.mapping
	});
	return {
		place: written.problems.length === before ? place : void 0,
		options: {
			start: start.value ? start : void 0,
			pause: settings.pauseBetweenSteps ? written.at("settings", "pauseBetweenSteps") : void 0,
			goesOn: settings.stopOnError === false
		}
	};
}
// src/suite/tools/tools.ts
function toolsNamed(steps, faults) {
	const named = [];
	const parts = [...steps.map((step) => ({
		...step,
		schema: step.declaration.fields
	})), ...faults.map((fault) => ({
		...fault,
		schema: FaultFields
	}))];
	for (const { fields, place, schema } of parts) transform(fields, schema, (value, { holds }, keys, descend) => {
		if (holds === "tool" && typeof value === "string" && !hasPlaceholder(value)) named.push({
			fields: value,
			place: place.at(...keys)
		});
		return descend(value);
	});
	for (const { declaration, fields, place } of steps) for (const { tool, at } of declaration.namesTools?.(fields) ?? []) if (!hasPlaceholder(tool)) named.push({
		fields: tool,
		place: place.at(...at)
	});
	return named;
}
async function toolsOf(parts, config, files) {
	const { fields, place, faults } = parts;
	const steps = allSteps(parts);
	const declared = fields.tools ? await readTools(place.at("tools"), files) : config.tools;
	if (fields.tools && !declared) return [];
	const serving = steps.filter(({ declaration }) => declaration.servesTool);
	const others = steps.filter(({ declaration }) => !declaration.servesTool);
	for (const { place: where } of toolsNamed(others, faults).filter(({ fields }) => fields === "*")) where.problem("`*` stands for every tool only in a mock or a passthrough", "name the tool");
	const served = new Set(toolsNamed(serving, []).map(({ fields: name }) => name));
	const own = declared ?? [...served].filter((name) => name !== "*").map(undeclared);
	const inBrowser = browserOf({
		fields,
		place
	}, config).agentTools ? BROWSER_TOOLS : [];
	const known = [...new Set([...own, ...inBrowser].map(({ name }) => name))];
	const mayBeUncalled = steps.filter(({ declaration }) => declaration.allowsNoCall);
	const mustBeCalled = steps.filter((step) => !mayBeUncalled.includes(step));
	const checkNames = (named, isTypo) => {
		for (const { fields: name, place: where } of named.filter(({ fields }) => fields !== "*" && !known.includes(fields))) {
			const similar = known.find((other) => isTypo(name, other));
			if (usesModelApi(parts) && HANDOFF_NAME.test(name) && !similar) continue;
			if (declared) where.problem(`the tool ${name} is not among the declared tools`, didYouMean(name, known));
			else if (similar) where.problem(`the tool ${name} has no mock`, `did you mean ${similar}? If both exist, list them under tools`);
		}
	};
	checkNames(toolsNamed(mustBeCalled, faults), isNearMiss$1);
	checkNames(toolsNamed(mayBeUncalled, []), (name, other) => isNearMiss$1(name, other) && !areSiblings(name, other));
	return own;
}
// src/suite/validation/arguments.ts
function checkArguments(read) {
	const { tools } = read;
	for (const { declaration, fields, place } of allSteps(read)) for (const bounds of declaration.bounds?.(fields) ?? []) {
		const { tool, args, at = [], most } = bounds;
		const schema = tools.find(({ name }) => name === tool)?.inputSchema;
		if (!schema || args === void 0) continue;
		for (const { keys, known, value } of violationsIn(args, schema, schema, [], [])) {
			const where = place.at(...at, ...keys);
			const name = formatKeys(keys);
			if (value === void 0) where.problem(`the tool ${tool} has no argument ${name}`, didYouMean(String(keys.at(-1)), known.map(asText)), "key");
			else if (most !== void 0 && !known.some((item) => isForbidden(value, item, bounds, keys))) where.problem(`the tool ${tool} does not take ${asText(value)} as ${name}`, `write one of ${known.map(asText).join(", ")}`);
		}
	}
}
function violationsIn(value, schema, root, keys, above) {
	if (value === null || !isObject(schema) || above.includes(schema)) return [];
	const under = (other) => violationsIn(value, other, root, keys, [...above, schema]);
	const inChoice = (choice) => {
		const [first = [], ...rest] = listOf(choice).filter((branch) => mayHold(branch, value)).map(under);
		return rest.every((found) => found.length > 0) ? first : [];
	};
	const { $ref, allOf, anyOf, oneOf, items, prefixItems } = schema;
	const combined = [
		...typeof $ref === "string" && $ref.startsWith("#") ? under(valueAt(root, pointerKeys($ref))) : [],
		...listOf(allOf).flatMap(under),
		...inChoice(anyOf),
		...inChoice(oneOf)
	];
	const itemSchema = prefixItems ? void 0 : items;
	if (Array.isArray(value)) return [...combined, ...value.flatMap((item, i) => violationsIn(item, itemSchema, root, [...keys, i], []))];
	if (!isObject(value)) {
		const known = schema.const === void 0 ? listOf(schema.enum) : [schema.const];
		const isOutside = known.length > 0 && !hasPlaceholder(asText(value)) && !known.some((item) => looselyEqual(value, item));
		return [
			...combined,
			...isOutside ? [{
				keys,
				known,
				value
			}] : [],
			...under(itemSchema)
		];
	}
	const own = Object.entries(value).flatMap(([key, item]) => {
		const declared = childOf(schema.properties, key);
		if (declared !== void 0) return violationsIn(item, declared, root, [...keys, key], []);
		const known = isObject(schema.properties) ? Object.keys(schema.properties) : [];
		return allows(schema, key, known) ? [] : [{
			keys: [...keys, key],
			known
		}];
	});
	return [
		...combined,
		...own,
		...under(itemSchema)
	];
}
function allows({ additionalProperties, patternProperties }, key, known) {
	if (isObject(patternProperties) && Object.keys(patternProperties).some((source) => matches(source, key))) return true;
	if (additionalProperties !== void 0) return additionalProperties !== false;
	return !known.some((name) => isNearMiss$1(key, name, 0));
}
function matches(source, key) {
	try {
		return new RegExp(source, "u").test(key);
	} catch {
		return true;
	}
}
function mayHold(schema, value) {
	const type = childOf(schema, "type");
	if (typeof value !== "object") return type !== "null";
	return type === void 0 || [type].flat().some((name) => name === "object" || name === "array");
}
function listOf(value) {
	return Array.isArray(value) ? value : [];
}
// src/suite/validation/purpose.ts
function checkPurpose(read) {
	checkCanFail(read);
	checkCanPass(read);
}
function has(step, need) {
	return needsOf(step).includes(need);
}
function outermost(step) {
	return step.loop ? outermost(step.loop) : step;
}
function checkCanFail({ steps, faults, place }) {
	const message = steps.find((step) => has(step, "agent"));
	if (!message) {
		const addMessage = "add a SEND_USER_MESSAGE step; for a chat in the browser, declare a `page` agent";
		const watcher = steps.find((step) => has(step, "turn"));
		watcher?.place.problem(`${watcher.declaration.name} checks an agent, and this case messages none`, addMessage);
		faults[0]?.place.problem("faults hit an agent's tool calls, and this case messages no agent", addMessage);
		return;
	}
	const first = steps.indexOf(outermost(message));
	const early = steps.filter((step, i) => i < first && step.declaration.phase === "assert" && has(step, "turn"));
	for (const step of early) step.place.problem(`${step.declaration.name} checks what the agent has done so far, and no message has been sent yet`, "move it below SEND_USER_MESSAGE");
	if (steps.some(({ declaration, fields }, i) => {
		if (declaration.phase === "act") return i >= first && declaration.asserts?.(fields);
		return i >= first || declaration.phase !== "assert";
	}) || early.length > 0 || childOf(place.value, "faults")) return;
	place.at("steps").problem("this case asserts nothing, so any agent would pass", "add a step such as EXPECT_TOOL_CALL or ASSERT_OUTPUT after the message");
}
function checkCanPass({ steps, faults }) {
	const bounds = steps.flatMap((step, index) => (step.declaration.bounds?.(step.fields) ?? []).map((bound) => ({
		...bound,
		step,
		index
	})));
	for (const limit of bounds.filter(({ most }) => most !== void 0 && Number.isFinite(most))) {
		const { declaration, place } = limit.step;
		const coversTrial = declaration.phase !== "assert";
		const demand = bounds.find((other) => (coversTrial || other.index < limit.index) && exceeds(other, limit));
		if (!demand) continue;
		const { file, line } = demand.step.place.position();
		place.problem(`no agent can pass: ${demand.step.declaration.name} at ${file}:${line} expects a call to ${limit.tool} that this step forbids`, coversTrial ? "this step covers the whole trial; for \"not yet\", use EXPECT_TOOL_CALL_COUNT with equals: 0" : "a count covers all calls so far; correct one of the two steps");
	}
	for (const { fields, place } of faults) {
		const most = childOf(fields.expectRecovery, "maxToolCalls");
		const firstFaulted = Math.min(...fields.onCall ?? [1]);
		if (typeof most === "number" && firstFaulted > most) place.at("expectRecovery", "maxToolCalls").problem(`no agent can pass: the fault fires on call ${firstFaulted}, and maxToolCalls is ${most}`, "raise maxToolCalls; it includes the faulted calls");
	}
}
function exceeds(demand, limit) {
	if (demand.tool !== limit.tool || hasPlaceholder(limit.tool)) return false;
	if ((demand.fewest ?? 0) <= (limit.most ?? Number.POSITIVE_INFINITY)) return false;
	if (limit.args === void 0) return true;
	const isKnown = isObject(limit.args) && !isTemplated(limit.args);
	const isExact = demand.ignoreArgs === void 0 && demand.tolerance === void 0;
	return isKnown && isExact && isForbidden(limit.args, demand.args, {});
}
// src/suite/case.ts
async function readCase(written, config, files) {
	if (!isObject(written.value)) return written.problem(`a case must be a mapping, not ${typeName(written.value)}`, "give it a name and steps; separate cases with ---");
	const { place, options } = isRunbook(written) ? await readRunbook(written) : {
		place: written,
		options: {}
	};
	if (!place) return void 0;
	const fields = await check(place, CaseFields);
	const reader = new StepReader(files, options);
	await reader.readStart();
	if (childOf(place.value, "steps")) await reader.read(place.at("steps"));
	const faults = (await readFaults(place.at("faults"), files)).filter((fault) => fault !== void 0);
	const world = readWorld(place.at("world"), files);
	if (!fields) return void 0;
	const { steps } = reader;
	const needs = new Set(steps.flatMap(needsOf));
	if (needs.has("agent") && browserOf({
		fields,
		place
	}, config).agentTools) needs.add("browser");
	const agent = needs.has("agent") || fields.agent ? agentOf({
		fields,
		place
	}, config) : void 0;
	const { page, url } = needs.has("agent") && agent?.fields || {};
	if (page) needs.add("browser");
	if (needs.has("browser")) await checkBrowser({
		fields,
		place
	}, config);
	if (page && isRelative(page.url) && !(fields.baseUrl ?? config.fields.baseUrl) && !config.broken) agent?.place.at("page", "url").problem("this URL is relative, and no baseUrl is set", "add baseUrl to passk.yaml");
	const backends = page || url ? serversOf(config) : [];
	const parts = {
		fields,
		place,
		steps,
		faults
	};
	const read = {
		...parts,
		needs,
		signIn: needs.has("browser") ? await readSignIn(parts, config, files) : void 0,
		agent,
		backends,
		world,
		judge: judgeOf(parts, config),
		tools: await toolsOf({
			...parts,
			agent,
			backends
		}, config, files)
	};
	checkQuarantine(read);
	checkModelFaults(read);
	checkArguments(read);
	if (reader.complete) checkPurpose(read);
	return read;
}
function readFaults(place, files) {
	return Promise.all(place.items().map(async (block) => {
		const fields = await check(block, FaultFields, { templated: true });
		for (const key of [
			"tool",
			"model",
			"modes",
			"onCall",
			"delayMs"
		]) for (const [text, keys] of stringsIn(childOf(block.value, key))) if (hasPlaceholder(text)) return block.at(key, ...keys).problem(`${key} cannot be a template`, "write its value");
		return fields && {
			fields,
			place: block,
			steps: await readRecovery(fields.expectRecovery, block.at("expectRecovery"), files)
		};
	}));
}
async function readRecovery({ steps, ...keys }, place, files) {
	const reader = new StepReader(files);
	if (steps) await reader.read(place.at("steps"));
	for (const step of reader.steps) {
		const { name, phase, decidesRecovery } = step.declaration;
		if (phase === "act" && !decidesRecovery) step.place.problem(`${name} checks nothing, so it cannot decide a recovery`, "move it to the case's steps");
	}
	const fields = keys;
	const step = {
		declaration: recoveryCheck,
		fields,
		place,
		always: false,
		templated: isTemplated(fields)
	};
	const own = Object.keys(keys).length > 0 ? [step] : [];
	return [...reader.steps, ...own].map((step) => ({
		...step,
		recovery: true
	}));
}
function readWorld(place, files) {
	const { value } = place;
	if (isObject(value)) return {
		seed: value,
		templated: isTemplated(value)
	};
	const document = typeof value === "string" && value !== "" ? files.document(resolveFrom(place.folder, value), place) : void 0;
	if (document && !isObject(document.value)) document.problem(`a World must be a mapping, not ${typeName(document.value)}`, "put it under a name, such as \"orders\"");
	return {
		seed: isObject(document?.value) ? document.value : {},
		templated: false
	};
}
function agentOf({ fields, place }, config) {
	if (fields.agent) return resolveAgent(fields.agent, place, config);
	const names = Object.keys(config.fields.agents ?? {});
	const fallback = config.fields.agent ?? (names.length === 1 ? names[0] : void 0);
	if (fallback && config.place) return resolveAgent(fallback, config.place, config);
	if (config.broken) return void 0;
	const fix = names.length > 0 ? `add agent: ${names.join(" or ")}` : "add agent: { command: … } to passk.yaml or to this case";
	return place.at("name").problem("this case messages an agent, and none is chosen", fix);
}
function checkQuarantine({ fields: { quarantine }, place }) {
	if (!quarantine) return;
	const date = /* @__PURE__ */ new Date(`${quarantine.until}T00:00:00Z`);
	if (!Number.isNaN(date.getTime()) && date.toISOString().startsWith(`${quarantine.until}T`)) return;
	place.at("quarantine", "until").problem(`${quarantine.until} is not a date`, "write it as YYYY-MM-DD");
}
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
// src/suite/validation/secrets.ts
function checkSecrets(needs, required = false) {
	for (const [key, place] of [...new Set(needs)].flatMap((secrets) => [...secrets])) {
		const value = process.env[key];
		if (value) registerSecret(value, key);
		else if (required) place.problem(`the secret ${key} is ${value === "" ? "empty" : "not set"}`, `set the environment variable ${key}`);
	}
}
function withoutMissingSecrets(variants, needsOf) {
	const lacking = (variant) => needsOf(variant).flatMap((secrets) => [...secrets.keys()].filter((key) => !process.env[key]));
	const skipped = variants.filter((variant) => lacking(variant).length > 0);
	if (skipped.length === 0) return {
		variants,
		notes: []
	};
	const keys = [...new Set(skipped.flatMap(lacking))].sort().map((key) => code(key));
	const cases = [...new Set(skipped.map(({ plan }) => plan.case))];
	const names = [...cases.slice(0, 3).map((name) => code(name, 80)), ...cases.length > 3 ? ["others"] : []];
	return {
		variants: variants.filter((variant) => lacking(variant).length === 0),
		notes: [`${count(cases.length, "case")} did not run for lack of ${listOf$1(keys, "and")}: ${listOf$1(names, "and")}.`]
	};
}
// src/suite/base/addresses.ts
const ADDRESS_KEYS = /* @__PURE__ */ new Set(["url", "target"]);
function addressOf(template, scope) {
	const text = template.replace(PLACEHOLDER, (placeholder) => {
		try {
			return scope.text(placeholder);
		} catch {
			return placeholder;
		}
	});
	if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return void 0;
	const url = new URL(text);
	if ([
		"localhost",
		"[::1]",
		"0.0.0.0"
	].includes(url.hostname)) url.hostname = "127.0.0.1";
	return url;
}
function appsOf({ steps, settings, needs, values, declared }, servers) {
	const scope = new Scope(values, declared);
	const home = settings.baseUrl ? addressOf(settings.baseUrl, scope) : void 0;
	const apps = steps.flatMap(({ declaration, fields }) => {
		const named = [...stringsIn(fields)].flatMap(([text, keys]) => keys.length === 1 && ADDRESS_KEYS.has(keys[0]) ? addressOf(text, scope)?.origin ?? [] : []);
		const usesHome = named.length === 0 && "url" in fields || declaration.needs?.(fields).includes("baseUrl");
		return [...named, ...usesHome && home ? [home.href] : []].filter((address) => !("tool" in fields) || servers.has(new URL(address).origin));
	});
	return apps.length === 0 && needs.has("browser") && home ? [home.href] : apps;
}
// src/suite/discovery/discover.ts
const DEFAULT_PATTERN = "**/*.case.{yaml,yml,json}";
const EXTENSIONS = [
	"yaml",
	"yml",
	"json"
];
const CASE_ENDING = /\*(?:\.case)?\.(?:ya?ml|json|\{[a-z,]+\})$/i;
const ANY_ENDING = `*.{${EXTENSIONS},jsonc,json5,case,case.jsonl,case.txt,case.yam,yaml.txt,yml.txt,json.txt}`;
const trackedByFolder = perRun(() => /* @__PURE__ */ new Map());
async function discover(paths, config, problems, without) {
	const found = [];
	for (const given of paths) {
		const stats = statSync(given, { throwIfNoEntry: false });
		const fix = given.includes("*") ? "name a folder; globs go under `cases` in passk.yaml" : void 0;
		if (!stats) problems.push({
			message: `there is no file or folder ${displayPath(given)}`,
			fix
		});
		else if (!stats.isDirectory()) found.push(given);
		else {
			const files = await search(given, config, without);
			found.push(...files);
			if (files.length === 0 && !config.broken) problems.push({
				message: `no case files under ${displayPath(given)}`,
				fix: `looked for ${(config.fields.cases ?? [DEFAULT_PATTERN]).join(", ")}, leaving out what git ignores`
			});
		}
	}
	return [...new Set(found)];
}
async function discoverAnyEnding(paths, config, without) {
	const widen = (pattern) => pattern.startsWith("!") ? pattern : pattern.replace(CASE_ENDING, ANY_ENDING);
	const folders = paths.filter((given) => statSync(given, { throwIfNoEntry: false })?.isDirectory());
	const found = await Promise.all(folders.map((folder) => search(folder, config, without, widen)));
	return [...new Set(found.flat())];
}
async function search(folder, { fields, place }, without, adapt = (pattern) => pattern) {
	const start = place && (isInside(place.folder, folder) || isInside(folder, place.folder)) && (fields.cases || isInside(place.folder, folder)) ? place.folder : folder;
	const below = fields.cases || start === folder ? "" : `${literally(path.relative(start, folder))}/`;
	const written = fields.cases?.map((pattern) => globOf(pattern, start)) ?? [below + DEFAULT_PATTERN];
	const patterns = written.every((pattern) => pattern.startsWith("!")) ? [DEFAULT_PATTERN, ...written] : written;
	const glob = async (gitignore) => {
		return (await globby(patterns.map(adapt), {
			cwd: start,
			absolute: true,
			gitignore,
			caseSensitiveMatch: false,
			followSymbolicLinks: false,
			onlyFiles: false,
			expandDirectories: { extensions: EXTENSIONS },
			suppressErrors: true,
			ignore: [
				"**/node_modules/**",
				"**/*.{golden,locators}.json",
				...CONFIG_NAMES.map((name) => `**/${name}`)
			]
		})).map((file) => path.resolve(file));
	};
	const tracked = trackedByFolder().get(folder) ?? trackedButIgnored(folder);
	trackedByFolder().set(folder, tracked);
	const rescued = tracked.size > 0 ? (await glob(false)).filter((file) => tracked.has(file.normalize())) : [];
	const files = [...await glob(true), ...rescued].filter((file) => isInside(folder, file) && !statSync(file, { throwIfNoEntry: false })?.isDirectory()).filter((file) => !without || !isInside(without, realPath(file)));
	return [...new Map(files.map((file) => [file.replaceAll(path.sep, "/"), file]))].sort(([a], [b]) => a < b ? -1 : 1).map(([, file]) => file);
}
function trackedButIgnored(folder) {
	const settings = [
		"core.ignoreCase=true",
		"safe.directory=*",
		"core.fsmonitor=false"
	].flatMap((setting) => ["-c", setting]);
	const list = [
		"ls-files",
		"-z",
		"--cached",
		"--ignored",
		"--exclude-per-directory=.gitignore"
	];
	const kinds = EXTENSIONS.map((extension) => `:(icase)*.${extension}`);
	const { stdout } = spawnSync("git", [
		...settings,
		...list,
		"--",
		...kinds
	], {
		cwd: folder,
		encoding: "utf8",
		maxBuffer: Number.POSITIVE_INFINITY
	});
	const names = (stdout ?? "").split("\0").filter(Boolean);
	return new Set(names.map((name) => path.resolve(folder, name).normalize()));
}
function globOf(written, start) {
	const [, not = "", pattern = ""] = /^(!?)(.*)$/s.exec(written) ?? [];
	const name = pattern.replaceAll("\\", "/");
	const file = path.resolve(start, name);
	if (!existsSync(file)) return not + pattern.replace(/\\(?![()[\]{}!+@])/g, "/");
	const inside = statSync(file).isDirectory() ? `**/*.{${EXTENSIONS}}` : "";
	return not + path.posix.join(literally(name), inside);
}
function literally(file) {
	return convertPathToPattern(file).replace(/\\?(['"`+])/g, "[$1]");
}
// src/suite/base/checkout.ts
const FIX = "check the base branch out into a folder of its own, inside or beside this one";
function checkoutFolder(given, ours) {
	const folder = realPath(given);
	if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new InvalidInput([{
		message: `base-dir: there is no folder ${given}`,
		fix: FIX
	}]);
	const own = ours.find((file) => isInside(folder, realPath(file)));
	if (own === void 0) return folder;
	const message = `base-dir ${given} holds this run's own ${displayPath(own) === "." ? "folder" : displayPath(own)}, which would be compared with itself`;
	throw new InvalidInput([{
		message,
		fix: FIX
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
// src/suite/discovery/strays.ts
const LARGEST_CASE_MIB = 1;
async function caseFilesOf(search, problems) {
	const { paths, config, without } = search;
	const found = new Set(await discover(paths, config, problems, without));
	const misnamed = (config.broken ? [] : await discoverAnyEnding(paths, config, without)).flatMap((file) => found.has(file) ? [] : caseIn(file) ?? []);
	const foreign = underOtherConfigs([...found, ...misnamed.map(({ file }) => file)], search);
	for (const [nearest, [file = ""]] of foreign) problems.push(wrongConfig(file, nearest, search));
	const refused = new Set([...foreign.values()].flat());
	const rename = config.fields.cases ? "rename it to match `cases`" : "end its name with .case.yaml or .case.json";
	for (const { position } of misnamed.filter(({ file }) => !refused.has(file))) problems.push({
		message: "this is a case, and its file name keeps it from running",
		fix: `${rename}, or leave it out with a "!" entry under \`cases\` in passk.yaml`,
		position
	});
	return [...found].filter((file) => !refused.has(file));
}
function caseIn(file) {
	const files = new Files();
	const text = files.text(file, LARGEST_CASE_MIB) ?? "";
	if (!/\bsteps["']?\s*:/.test(text) || !/\b(?:action|include)["']?\s*:/.test(text)) return void 0;
	const place = files.documents(file)?.find(({ value }) => isCase(value));
	if (place) return {
		file,
		position: place.position()
	};
	return /\.case\.json[c5l]$/i.test(file) ? {
		file,
		position: positionAt(file, text, 0)
	} : void 0;
}
function isCase(value) {
	const steps = childOf(value, "steps");
	if (!Array.isArray(steps) || !(childOf(value, "name") ?? childOf(value, "title"))) return false;
	return steps.filter((step) => {
		const action = childOf(step, "action");
		if (typeof action === "string") return findStep(action);
		return typeof childOf(step, "include") === "string" || Object.hasOwn(ACTIONS, String(childOf(action, "type")));
	}).length > steps.length / 2;
}
function underOtherConfigs(files, { configFile, isNamed }) {
	const groups = groupBy(files, (file) => {
		const nearest = findConfig(file);
		return nearest ? realPath(nearest) : "";
	});
	groups.delete("");
	const own = configFile ? realPath(configFile) : "";
	const [outermost = ""] = [...groups.keys()].sort((a, b) => a.length - b.length);
	groups.delete(isNamed && !groups.has(own) ? outermost : own);
	return groups;
}
function wrongConfig(file, nearest, { configFile }) {
	const folder = path.dirname(nearest);
	const ours = configFile && path.dirname(realPath(configFile));
	const leaveOut = ours && isInside(ours, folder) ? `, and leave it out here with "!${path.relative(ours, folder).replaceAll(path.sep, "/")}" under \`cases\` in ${displayPath(configFile)}` : "";
	return {
		message: `${displayPath(file)} belongs to ${displayPath(nearest)}, and this run reads ${configFile ? displayPath(configFile) : "no config"}`,
		fix: `a run reads one config: give ${displayPath(folder)} a run of its own${leaveOut}`
	};
}
// src/suite/validation/anchors.ts
async function checkAnchors({ steps, settings, place }, config) {
	let isVisual = false;
	for (const step of steps) for (const [text, keys] of stringsIn(step.fields)) {
		const name = /^(target|selector)$/.test(String(keys[0])) ? anchorNameOf(text) : void 0;
		if (name === void 0) continue;
		isVisual = true;
		if (hasPlaceholder(name)) continue;
		await readAnchor(step.place.folder, name).catch((error) => step.place.at(...keys).problem(messageOf(error), "save a picture of the element there"));
	}
	const { vision } = settings.browser;
	if (!vision || !isVisual) return /* @__PURE__ */ new Map();
	const model = {
		fields: vision,
		place: (place.at("browser", "vision").value ? place : config.place ?? place).at("browser", "vision")
	};
	checkModel(model);
	return referencesOf([model, ...impliedSecret(model)], /* @__PURE__ */ new Map()).secrets;
}
// src/suite/dataset.ts
const HASH_DIGITS = 12;
function loadDataset(place, used, files) {
	const { rules = [], columns = {} } = place.source.runbook ?? {};
	const sources = new Map([...used, ...rules.map(({ name }) => name)].map((name) => [name, name]));
	for (const [name, column] of Object.entries(columns)) sources.set(name, column);
	if (typeof place.value !== "string" || place.source.runbook) return labelledRows(place, sources, files);
	const key = JSON.stringify([resolveFrom(place.folder, place.value), [...used].sort()]);
	return files.once(key, () => labelledRows(place, sources, files));
}
function labelledRows(place, sources, files) {
	const { rules = [] } = place.source.runbook ?? {};
	const rows = readRows(place, new Set(sources.values()), files);
	if (rows?.length === 0) return place.problem("the dataset has no rows", "add a row, or remove `dataset`");
	if (rows && rows.length > 25e4) return place.problem(`the dataset is over the limit of ${count(MAX_ROWS, "row")}`, "split it, or take a sample");
	keepHeapSmall("rows", rows?.length ?? 0);
	const labels = /* @__PURE__ */ new Map();
	const wanted = [...sources].map(([name, column]) => [name, foldColumn(column)]);
	let duplicates = 0;
	return rows?.flatMap((row) => {
		const folded = new Map(Object.entries(row.cells).map(([column, value]) => [foldColumn(column), value]));
		const [id, name] = ["id", "name"].map((column) => oneLine(asText(folded.get(column) ?? "")).trim().normalize());
		const aliases = wanted.flatMap(([alias, column]) => folded.has(column) && !Object.hasOwn(row.cells, alias) ? [[alias, folded.get(column)]] : []);
		const cells = {
			...Object.fromEntries(aliases),
			...row.cells
		};
		const secrets = rules.flatMap((rule) => {
			if (!rule.sensitive) return [];
			const secret = asText(childOf(cells, rule.name) ?? "");
			registerSecret(secret, rule.name);
			return secret;
		});
		const named = [id, name].find((cell) => cell && !showsSecret(cell, secrets));
		const label = named || hashOf(Object.fromEntries(folded), HASH_DIGITS);
		const duplicate = labels.get(label);
		if (!duplicate) {
			labels.set(label, row);
			return [{
				label,
				cells,
				typed: row.typed
			}];
		}
		if (++duplicates > 10) return [];
		const message = `this row ${named ? `is named ${label}, like` : "repeats"} the row on line ${duplicate.position().line}`;
		place.problems.push({
			message,
			fix: "give each row its own `id`",
			position: row.position()
		});
		return [];
	});
}
function showsSecret(cell, ofRow) {
	return ofRow.some((secret) => secret.trim() === cell) || secretsIn(cell).some(({ name = "" }) => Object.hasOwn(process.env, name));
}
function readRows(place, used, files) {
	if (typeof place.value !== "string") return listedRows(place);
	const file = resolveFrom(place.folder, place.value);
	if (/\.(json|ya?ml)$/i.test(file)) {
		const document = files.document(file, place);
		return document && listedRows(document);
	}
	const isLines = /\.(jsonl|ndjson)$/i.test(file);
	if (!isLines && !/\.(csv|tsv|txt)$/i.test(file)) return place.problem("a dataset must be a CSV, JSON, JSON Lines or YAML file", "save it as \"CSV UTF-8\"");
	const text = files.text(file, 64, place);
	if (text === void 0) return void 0;
	keepHeapSmall("rows", text.split("\n", MAX_ROWS).length);
	return isLines ? parseJsonLines(file, text, place.problems) : parseCsv(file, text, used, place.problems);
}
function listedRows(list) {
	const { value } = list;
	const fix = "write each row as { column: value, … }";
	if (!Array.isArray(value)) return list.problem(`a dataset must be a list of rows, not ${typeName(value)}`, fix);
	const stray = value.findIndex((row) => !isObject(row));
	if (stray >= 0) return list.at(stray).problem(`a row must be a mapping, not ${typeName(value[stray])}`, fix);
	return value.map((cells, i) => ({
		cells,
		position: () => list.at(i).position(),
		typed: (keys) => list.typed([i, ...keys])
	}));
}
// src/suite/validation/unplanned.ts
async function checkRefusedCase(place, { config, files, overrides }) {
	const reader = new StepReader(files);
	if (childOf(place.value, "steps")) await reader.read(place.at("steps"));
	const variables = place.at("variables").value;
	const own = {
		fields: isObject(variables) ? variables : {},
		place
	};
	const written = [
		"agent",
		"baseUrl",
		"context",
		"faults",
		"world"
	].map((key) => place.at(key)).map((part) => ({
		fields: part.value ?? null,
		place: part
	}));
	const { names, secrets } = referencesOfSteps(reader.steps, written, own, config, overrides.variables);
	const dataset = place.at("dataset");
	const { value } = dataset;
	if (typeof value === "string" ? value !== "" : Array.isArray(value) && value[0] && value.every(isObject)) loadDataset(dataset, names, files);
	return secrets;
}
function minTrialsOf({ rows, variantsOfRow }, isSelected) {
	return rows.length * sum(variantsOfRow(void 0).filter(isSelected), ({ plan }) => plan.planned);
}
// src/suite/typed-variables.ts
function typedVariables(row, holders) {
	return ([name = "", ...rest]) => {
		if (row && Object.hasOwn(row.cells, name)) return Object.keys(row.cells).filter((column) => foldColumn(column) === foldColumn(String(name))).map((column) => row.typed?.([column, ...rest])).find((typed) => typed !== void 0);
		return ((holders[0]?.source.runbook?.rules.find((rule) => rule.name === name))?.place.at("value") ?? holders.map((holder) => holder?.at("variables", name)).find((at) => at?.value !== void 0))?.typed(rest);
	};
}
// src/suite/variants.ts
const AGENT_REPEAT_COUNT = 5;
const worldHashes = /* @__PURE__ */ new WeakMap();
function variantsOf({ rows, variantsOfRow }) {
	return rows.flatMap(variantsOfRow);
}
function outlineOf(read, { config, files, overrides, goldens }) {
	const { fields, place, steps, needs, agent, world } = read;
	const setting = {
		...DEFAULTS,
		...config.fields,
		...fields
	};
	const { baseUrl, timeoutMs, stepTimeoutMs, startTimeoutMs, errorRetries, toolCallLimit, minPassRate } = setting;
	if (!baseUrl && !config.broken) checkAbsolute(stepsToRun(read));
	const planned = overrides.repeatCount ?? setting.repeatCount ?? (needs.has("agent") ? AGENT_REPEAT_COUNT : 1);
	const databaseUrls = checkQueries(stepsToRun(read), config);
	const gateK = needs.has("agent") && (overrides.repeatCount ?? setting.repeatCount) === void 0 ? overrides.k ?? setting.k : void 0;
	const { names, secrets, braced } = referencesOfCase(read, databaseUrls, config, overrides);
	for (const { name, sensitive } of place.source.runbook?.rules ?? []) if (sensitive && Object.hasOwn(overrides.variables, name)) registerSecret(overrides.variables[name] ?? "", name);
	const declared = new Map(Object.entries({
		...config.fields.variables,
		...fields.variables
	}));
	const rows = fields.dataset ? loadDataset(place.at("dataset"), names, files) ?? [] : [void 0];
	checkBraced(braced, [...declared.keys(), ...Object.keys({
		...rows[0]?.cells,
		...overrides.variables
	})]);
	const name = oneLine(fields.name).trim().normalize();
	const { file, line } = place.at("name").position();
	const inForce = fields.quarantine && (/* @__PURE__ */ new Date()).toISOString().slice(0, 10) <= fields.quarantine.until;
	const browser = browserOf(read, config);
	const worldHash = worldHashes.get(world.seed) ?? hashOf(world.seed);
	worldHashes.set(world.seed, worldHash);
	const definition = definitionOf(read, worldHash);
	const actions = actionsOf(read, worldHash);
	const faults = [void 0, ...faultsOf(read)];
	const settings = {
		baseUrl,
		timeoutMs,
		stepTimeoutMs,
		startTimeoutMs,
		errorRetries,
		toolCallLimit,
		browser
	};
	const { tags = [], context = {} } = fields;
	const goldenFile = displayPath(goldenFileOf(place.source.file));
	const variantsOfRow = (row) => faults.map((faulted) => {
		const fault = faulted?.fault;
		const plainName = row ? `${name} [${row.label.normalize()}]` : name;
		const golden = !faulted || faulted.needsGolden ? goldens.get(plainName) : void 0;
		const values = new Map(Object.entries({
			...row?.cells,
			...overrides.variables
		}));
		const given = overrides.variables;
		return {
			plan: {
				name: faulted ? `${plainName} [fault: ${faulted.label}]` : plainName,
				case: name,
				file,
				line,
				fault: fault ? {
					tool: fault.tool,
					mode: fault.mode
				} : null,
				planned,
				k: Math.min(overrides.k ?? setting.k, planned),
				minPassRate,
				ownMinPassRate: fields.minPassRate !== void 0,
				historyKey: setting.historyKey,
				runsOnce: planned === 1 && !needs.has("agent") || void 0,
				golden: golden && hashOf(golden),
				quarantine: inForce ? fields.quarantine ?? null : null,
				definition: hashOf([
					definition,
					row?.cells,
					faulted && {
						...fault,
						recovery: faulted.recovery
					}
				]),
				actions: actions({
					declared,
					values,
					given,
					fault
				})
			},
			place,
			tags,
			gateK,
			steps: faulted?.steps ?? steps,
			needs: faulted?.needs ?? needs,
			settings,
			signIn: read.signIn,
			agent: needs.has("agent") ? agent : void 0,
			backends: needs.has("agent") ? read.backends : [],
			judge: read.judge,
			tools: read.tools,
			declared,
			values,
			given,
			typed: typedVariables(row, [place, config.place]),
			world,
			context,
			fault,
			golden: {
				file: goldenFile,
				calls: golden
			},
			secrets
		};
	});
	return {
		rows,
		variantsOfRow
	};
}
function checkBraced(braced, names) {
	for (const [inner, place] of braced) {
		if (!names.some((name) => foldColumn(name) === foldColumn(inner))) continue;
		place.problem(`{{${inner}}} is no template, so it would not be filled in`, "give the column or variable a name that starts with a letter, and has only letters, digits, _ and plain spaces");
	}
}
function stepsToRun(read) {
	return [...read.signIn?.steps ?? [], ...allSteps(read)];
}
function checkAbsolute(steps) {
	const fix = "add baseUrl to passk.yaml or to this case";
	for (const step of steps) if (needsOf(step).includes("baseUrl")) step.place.problem("this URL is relative, and no baseUrl is set", fix);
}
function referencesOfCase(read, databaseUrls, config, overrides) {
	const { fields, place, agent, judge, world, needs } = read;
	const own = {
		context: fields.context,
		baseUrl: fields.baseUrl,
		world: typeof fields.world === "object" ? world.seed : void 0
	};
	return referencesOfSteps(stepsToRun(read), [
		...needs.has("browser") ? [headersOf(read, config)] : [],
		...databaseUrls,
		{
			fields: own,
			place
		},
		...agent && needs.has("agent") ? [agent, ...agentKey(agent)] : [],
		...judge ? [judge, ...impliedSecret(judge)] : [],
		...config.place && !fields.baseUrl ? [{
			fields: { baseUrl: config.fields.baseUrl },
			place: config.place
		}] : []
	], {
		fields: fields.variables,
		place
	}, config, overrides.variables);
}
function stepsAsWritten(steps) {
	return steps.map(({ declaration, always, fields: own }) => [
		declaration.name,
		always,
		own
	]);
}
function definitionOf({ fields, steps }, worldHash) {
	return hashOf([
		stepsAsWritten(steps),
		worldHash,
		fields.context,
		fields.variables,
		fields.agent,
		fields.timeoutMs,
		fields.browser
	]);
}
// src/suite/load.ts
async function loadSuite(selection, { needSecrets = true, modelKeys = /* @__PURE__ */ new Set() } = {}) {
	registerEnvironmentSecrets();
	const files = new Files();
	const { problems } = files;
	const paths = (selection.paths.length > 0 ? selection.paths : ["."]).map((given) => path.resolve(given));
	const baseFolder = selection.baseDir && checkoutFolder(selection.baseDir, paths);
	const configFile = selection.config ? path.resolve(selection.config) : findConfig(paths[0] ?? "");
	const config = await loadConfig(configFile, files);
	const caseFiles = await caseFilesOf({
		paths,
		config,
		configFile,
		isNamed: Boolean(selection.config),
		without: baseFolder
	}, problems);
	const cases = [];
	const goldens = /* @__PURE__ */ new Map();
	const locators = /* @__PURE__ */ new Map();
	const visionSecrets = /* @__PURE__ */ new Map();
	const outlines = [];
	const isSelected = selectorOf(selection);
	const refusedSecrets = [];
	let minTrials = 0;
	for (const file of caseFiles) {
		const documents = files.documents(file);
		if (documents?.length === 0) problems.push({
			message: `${displayPath(file)} holds no case`,
			fix: "add one, or remove the file"
		});
		for (const place of documents ?? []) {
			const stored = goldens.get(goldenFileOf(file)) ?? loadGoldens(place, files);
			goldens.set(goldenFileOf(file), stored);
			if (!locators.has(locatorFileOf(file))) locators.set(locatorFileOf(file), loadLocators(place, files));
			const read = await readCase(place, config, files);
			const context = {
				config,
				files,
				overrides: selection,
				goldens: stored
			};
			if (!read) {
				refusedSecrets.push(await checkRefusedCase(place, context));
				continue;
			}
			cases.push(read);
			const outline = outlineOf(read, context);
			minTrials += minTrialsOf(outline, isSelected);
			if (minTrials <= 1e6) outlines.push(outline);
		}
	}
	const byCase = minTrials > 1e6 ? [] : outlines.map(variantsOf);
	for (const built of byCase.map((variants) => variants.filter(isSelected))) {
		const [first] = built;
		const steps = [...new Set([...new Set(built.map((variant) => variant.steps))].flat())];
		if (first) visionSecrets.set(first.place, await checkAnchors({
			...first,
			steps
		}, config));
	}
	const all = byCase.flat();
	checkNames(all);
	if (problems.length === 0) problems.push(...unknownTags(selection.tags, cases), ...misspeltVariables(Object.keys(selection.variables), cases, config));
	const selected = all.filter(isSelected);
	checkSize(minTrials > 1e6 ? minTrials : sum(selected, ({ plan }) => plan.planned), all.length, problems);
	const servers = serversOf(config);
	const variables = variablesOf(config.place, config.fields.variables).filter(([name]) => !Object.hasOwn(selection.variables, name));
	const allServerSecrets = referencesOf(servers, new Map(variables)).secrets;
	const withoutKeys = (secrets) => new Map([...secrets].filter(([name]) => !modelKeys.has(name)));
	const serverSecrets = servers.some(({ fields }) => fields.modelApi) ? withoutKeys(allServerSecrets) : allServerSecrets;
	const needsOf = (variant) => [
		serverSecrets,
		usesModelApi(variant) ? withoutKeys(variant.secrets) : variant.secrets,
		visionSecrets.get(variant.place) ?? /* @__PURE__ */ new Map()
	];
	const { variants, notes } = selection.skipMissingSecrets ? withoutMissingSecrets(selected, needsOf) : {
		variants: selected,
		notes: []
	};
	const mustBeSet = needSecrets && !selection.skipMissingSecrets;
	if (needSecrets) checkRequired(variants);
	checkSecrets([serverSecrets, ...variants.flatMap(needsOf)], mustBeSet);
	checkSecrets([allServerSecrets, ...all.map(({ secrets }) => secrets)]);
	const selectsAll = !selection.grep && !selection.variant && selection.tags.length + selection.excludeTags.length === 0;
	checkSecrets(refusedSecrets, mustBeSet && selectsAll);
	if (problems.length > 0) throw new InvalidInput(problems);
	const scope = new Scope(Object.entries(selection.variables), new Map(Object.entries(config.fields.variables ?? {})));
	const kept = new Set(variants);
	return {
		config,
		variants,
		notes,
		unselected: all.flatMap((variant) => kept.has(variant) ? [] : variant.plan.name),
		servers,
		scope,
		locators,
		k: selection.k ?? config.fields.k ?? DEFAULTS.k,
		serverSecrets,
		secretsOf: needsOf
	};
}
function checkNames(variants) {
	const seen = /* @__PURE__ */ new Map();
	for (const variant of variants) {
		const { plan, place } = variant;
		const first = seen.get(plan.name);
		if (!first) seen.set(plan.name, variant);
		else if (first.place === place) place.at("faults").problem(`the fault ${plan.fault?.mode} is given twice`, "keep one");
		else {
			const { file, line } = first.plan;
			place.at("name").problem(`the name ${plan.case} is also used at ${file}:${line}`, "rename one of them");
		}
	}
}
function selectorOf(selection) {
	const { grep, variant: name, tags, excludeTags } = selection;
	const hasAny = (variant, wanted) => variant.tags.some((tag) => wanted.map(foldCase).includes(foldCase(tag)));
	return (variant) => foldCase(variant.plan.name).includes(foldCase(grep ?? "")) && (name === void 0 || oneLine(variant.plan.name).trim() === name.normalize().trim()) && (tags.length === 0 || hasAny(variant, tags)) && !hasAny(variant, excludeTags);
}
function checkSize(trials, variants, problems) {
	if (trials === 0 && problems.length === 0) problems.push({
		message: `--variant, --grep, --tag and --exclude-tag leave none of the ${count(variants, "variant")}`,
		fix: "`passk list` shows them all"
	});
	if (trials > 1e6) problems.push({
		message: `this plans ${count(trials, "trial")}, over the limit of ${count(MAX_TRIALS, "trial")}`,
		fix: "lower repeatCount, or select fewer cases"
	});
}
// src/suite/base/cases.ts
function fileOf({ place }) {
	return place.source.file;
}
async function casesOf({ checkout, config, files }, suite) {
	const counterparts = [...new Set(suite.variants.map(fileOf))].map(checkout.counterpart).filter(existsSync);
	const others = await discover([config.place?.folder ?? checkout.folder], config, []);
	const cases = /* @__PURE__ */ new Map();
	for (const place of [.../* @__PURE__ */ new Set([...counterparts, ...others])].flatMap((file) => files.documents(file) ?? [])) {
		const name = oneLine(String(childOf(place.value, "name") ?? childOf(place.value, "title"))).trim().normalize();
		if (!cases.has(name)) cases.set(name, place);
	}
	return cases;
}
async function baseVariantsOf({ checkout, config, files }, cases, suite, selection) {
	const ours = new Map(suite.variants.map((variant) => [variant.plan.name, variant]));
	const ourCases = new Set(suite.variants.map(({ plan }) => plan.case));
	const paths = (selection.paths.length > 0 ? selection.paths : ["."]).map(checkout.counterpart);
	const isSelected = selectorOf(selection);
	const found = /* @__PURE__ */ new Map();
	for (const [caseName, place] of cases) {
		const isInPaths = paths.some((given) => isInside(given, place.source.file));
		const read = (isInPaths || ourCases.has(caseName)) && await readCase(place, config, files);
		if (!read) continue;
		const goldens = loadGoldens(place, files);
		for (const theirs of variantsOf(outlineOf(read, {
			config,
			files,
			overrides: selection,
			goldens
		}))) {
			const { name, minPassRate, ownMinPassRate, golden, quarantine, historyKey } = theirs.plan;
			const own = ours.get(name);
			if (!own && !(isInPaths && isSelected(theirs))) continue;
			const differs = (part) => !!own && part(own) !== part(theirs);
			const edited = differs(contentOf);
			const newSetting = selection.sharesServer || differs(settingOf);
			found.set(name, {
				name,
				minPassRate,
				ownMinPassRate,
				golden,
				quarantine,
				historyKey,
				edited,
				newSetting
			});
		}
	}
	return [...found.values()];
}
function contentOf({ plan, steps }) {
	return hashOf([
		plan.definition,
		plan.golden,
		handlerCodeOf(steps)
	]);
}
function settingOf({ steps, place, context, world, declared, judge, settings }) {
	const variables = new Map([...declared].map(([name, fields]) => [name, {
		fields,
		place
	}]));
	const own = {
		fields: [context, world.templated ? world.seed : null],
		place
	};
	const { names } = referencesOf([...steps, own], variables);
	return hashOf([
		[...names].map((name) => declared.get(name)),
		judge?.fields,
		settings
	]);
}
// src/suite/base/side.ts
const SAME_ADDRESS = "give the base another address with `--base-var`";
async function loadBaseSide(suite, selection) {
	const { baseDir, baseVariables } = selection;
	const ourConfig = suite.config.place?.source.file;
	const landmarks = [...new Set([ourConfig ?? [], suite.variants.map(fileOf)].flat())];
	const checkout = openCheckout(checkoutFolder(baseDir, landmarks), landmarks);
	const files = new Files();
	const config = await loadConfig(configOf(checkout, landmarks[0] ?? ".", ourConfig), files);
	const project = {
		checkout,
		config,
		files
	};
	const cases = await casesOf(project, suite);
	const scope = new Scope(Object.entries({
		...selection.variables,
		...baseVariables
	}), new Map(Object.entries({
		...suite.config.fields.variables,
		...config.fields.variables
	})));
	const originOf = (url, side) => addressOf(url, side)?.origin ?? url;
	const ours = new Set(suite.servers.map(({ fields }) => originOf(fields.url, suite.scope)));
	const declaredServers = serversOf(config).map((server) => ({
		...server,
		origin: originOf(server.fields.url, scope)
	}));
	const servers = declaredServers.filter(({ origin }) => !ours.has(origin));
	checkSecrets([referencesOf(servers, new Map(variablesOf(config.place, config.fields.variables))).secrets]);
	const declared = {
		config,
		cases,
		servers: /* @__PURE__ */ new Set([...ours, ...servers.map(({ origin }) => origin)]),
		variables: baseVariables
	};
	const reasonToSkip = config.broken ? `the base's config has a mistake (${describe(files.problems[0])})` : checkout.isOurs && Object.keys(baseVariables).length === 0 ? "the base checkout is the commit under test; check out the base branch" : void 0;
	const variants = [];
	const leftOut = [];
	for (const variant of suite.variants) {
		const counterpart = reasonToSkip ?? await baseVariantOf(variant, declared);
		if (typeof counterpart === "string") leftOut.push({
			name: variant.plan.case,
			why: counterpart
		});
		else variants.push(counterpart);
	}
	const shared = declaredServers.filter(({ origin }) => variants.length > 0 && ours.has(origin));
	const notes = [...[...groupBy(leftOut, ({ why }) => why)].map(([why, group]) => `${namesOf([...new Set(group.map(({ name }) => name))])}: not compared, since ${why}.`), ...shared.map(({ origin }) => `Both sides use this change's server at ${code(origin)}, so a fault in it is no regression; ${SAME_ADDRESS}.`)];
	return {
		commit: checkout.commit,
		variants: await baseVariantsOf(project, cases, suite, {
			...selection,
			sharesServer: shared.length > 0
		}),
		suite: {
			...suite,
			variants,
			servers,
			scope,
			notes: notes.map((note) => redact(note))
		},
		folder: config.place?.folder ?? checkout.counterpart(suite.config.place?.folder ?? ".")
	};
}
function describe(problem) {
	return `${problem?.position ? `${problem.position.file}:${problem.position.line}: ` : ""}${problem?.message}`;
}
function configOf(checkout, landmark, ours) {
	const counterpart = ours && checkout.counterpart(ours);
	const found = counterpart && existsSync(counterpart) ? counterpart : findConfig(checkout.counterpart(landmark));
	return found && isInside(checkout.folder, found) ? found : void 0;
}
async function baseVariantOf(ours, base) {
	const values = new Map([...ours.values, ...Object.entries(base.variables)]);
	const counterpart = ours.agent ? await withBaseAgent({
		...ours,
		values
	}, base) : {
		...ours,
		values
	};
	if (typeof counterpart === "string") return counterpart;
	const [ourUrl, baseUrl] = [ours, counterpart].map((side) => {
		const url = side.agent?.fields.url ?? side.agent?.fields.page?.url;
		return url && addressOf(url, new Scope(side.values, side.agentVariables ?? side.declared))?.href;
	});
	if (ourUrl && ourUrl === baseUrl) return `both sides would reach the same agent; ${SAME_ADDRESS}`;
	const [ourApps, baseApps] = [ours, counterpart].map((side) => appsOf(side, base.servers).join(" "));
	if (ourApps === baseApps && (ourApps || !ours.agent)) return `both sides would reach the same app; ${SAME_ADDRESS}`;
	return counterpart;
}
async function withBaseAgent(variant, { config, cases }) {
	const place = cases.get(variant.plan.case);
	const fields = place && await check(place, CaseFields);
	if (place && !fields) return `the base's case has a mistake (${describe(place.problems.at(-1))})`;
	const chosen = childOf(variant.place.value, "agent");
	const holder = place ?? config.place;
	if (!holder || !place && chosen && typeof chosen !== "string") return "the base has no such agent";
	const agent = agentOf({
		fields: fields ?? { agent: typeof chosen === "string" ? chosen : void 0 },
		place: holder
	}, config);
	if (!agent) return "the base has no such agent";
	const variables = new Map([...variablesOf(config.place, config.fields.variables), ...variablesOf(place, fields?.variables)]);
	const own = [...variables].map(([name, written]) => [name, written.fields]);
	const agentVariables = new Map([...variant.declared, ...own]);
	checkSecrets([referencesOf([agent, ...agentKey(agent)], variables).secrets]);
	try {
		renderFields(agent.fields, AgentConfig, new Scope(variant.values, agentVariables));
	} catch (error) {
		return `the base's agent cannot be set up (${messageOf(error)})`;
	}
	const tools = !childOf(variant.place.value, "tools") && config.tools || variant.tools;
	return {
		...variant,
		agent,
		agentVariables,
		tools
	};
}
export { DEFAULTS as A, isAction as C, agentConfigOf as D, writes as E, apisOf as O, usesPrivateValue as S, titleOf as T, writeLocators as _, referencesOf as a, checkId as b, findConfig as c, goldenFileOf as d, loadGoldens as f, locatorFileOf as g, loadLocators as h, discover as i, ServerFields as j, usesModelApi as k, loadConfig as l, isCleanUp as m, loadSuite as n, variablesOf as o, writeGoldens as p, foldCase as r, lackingVariables as s, loadBaseSide as t, refuseHostedRunner as u, updateSidecar as v, needsOf as w, publicValue as x, actId as y };
