const { existsSync, mkdirSync, rmSync, writeFileSync } = globalThis.process.getBuiltinModule("node:fs");
const path = globalThis.process.getBuiltinModule("node:path");
import { An as redact, Bn as escapeRegex, E as SCHEME, Kt as untilAborted, Xt as InvalidInput, ft as renderFields, ht as Scope, k as absoluteUrl, q as Teardown, vt as hasPlaceholder, w as Files } from "./core.js";
import { K as errorCode, m as writeAtomically, p as resolveFrom, q as messageOf, u as displayPath, w as mapStrings } from "./core-basics.js";
import { c as Server } from "./runner.js";
import { _ as writeLocators, c as findConfig, g as locatorFileOf, i as discover, j as ServerFields, l as loadConfig } from "./suite.js";
import { t as require_dist } from "./vendor/yaml.js";
import { S as sampleFile } from "./drivers.js";
import { f as keyOf } from "./steps.js";
// src/core/template/literal.ts
function literally(text) {
	return hasPlaceholder(text) ? text.replace(/[{$]\{/g, (opening) => `{{'${opening}'}}`) : text;
}
// src/drivers/browser/record/step-log.ts
var import_dist = require_dist();
const SETTINGS = /^(ENTER_VALUE|DROPDOWN|DROPDOWN_MULTISELECT|SCROLL)$/;
var StepLog = class {
	steps = [];
	add(step) {
		const { steps } = this;
		const isOnSame = (other) => other !== void 0 && other.document === step.document && other.node === step.node;
		const dropWhile = (isDropped) => {
			let dropped;
			while (steps.length > 0 && isDropped(steps.at(-1))) dropped = steps.pop();
			return dropped;
		};
		const replaced = dropWhile(({ kind, document, gesture }) => /^(CLICK|PRESS_KEY)$/.test(kind) && document === step.document && gesture === step.replaces);
		if (replaced?.target && /DOUBLE_TAP|UPLOAD_FILE/.test(step.kind)) step.target = replaced.target;
		if (step.kind === "ENTER_VALUE") {
			dropWhile((last) => last.onlyFocuses === true && isOnSame(last));
			dropWhile((last) => last.kind === "PRESS_KEY" && /^(Shift\+)?Tab$/.test(`${last.value}`) && !isOnSame(last));
			this.completePassword(step, isOnSame);
		}
		const last = steps.at(-1);
		if (last?.kind === step.kind && SETTINGS.test(step.kind) && isOnSame(last) && last.extent === step.extent) Object.assign(last, {
			value: step.value,
			password: step.password ?? last.password
		});
		else steps.push(step);
	}
	completePassword(step, isOnSame) {
		const { steps } = this;
		const [begun, toggle] = steps.slice(steps.at(-1)?.kind === "ENTER_VALUE" ? -3 : -2);
		if (!step.password || !begun?.password || toggle?.kind !== "CLICK" || begun.password === step.password) return;
		if (isOnSame(begun) || `${step.value}`.startsWith(`${begun.value}`)) begun.value = step.value;
	}
	get typed() {
		return this.steps.flatMap(({ kind, value = [] }) => kind === "ENTER_VALUE" ? value : []);
	}
	get passwords() {
		return [...new Set(this.steps.flatMap(({ password, value }) => password && value || []))];
	}
};
// src/commands/record/case.ts
function caseOf(take, setting) {
	const { passwords } = take;
	const stem = stemOf(setting.file).toUpperCase().replace(/[^A-Z\d]+/g, "_").replace(/^[\d_]+|_$/g, "");
	const variableOf = (password) => {
		const number = passwords.indexOf(password) + 1;
		return `${stem || "RECORDING"}_PASSWORD${number > 1 ? `_${number}` : ""}`;
	};
	const spellings = new Map(passwords.filter(({ length }) => length >= 4).flatMap((password) => spellingsOf(password).map((form) => [form, password])));
	const longestFirst = [...spellings.keys()].sort((a, b) => b.length - a.length).map(escapeRegex);
	const anyPassword = new RegExp(`(${longestFirst.join("|") || "(?!)"})`, "g");
	const masked = (text) => redact(text.replace(anyPassword, "***"));
	const written = (text) => text.split(anyPassword).map((piece, i) => i % 2 ? `\${SECRET:${variableOf(spellings.get(piece) ?? "")}}` : literally(piece)).join("");
	const variables = /* @__PURE__ */ new Map();
	const fieldsOf = (step) => {
		const { kind: action, value, state } = step;
		const target = step.target ? { target: written(step.target.selector) } : {};
		const text = String(value);
		if (action === "LAUNCH") return {
			action,
			target: written(relativeUrl(text, setting.baseUrl))
		};
		if (action === "DRAG_DROP") return {
			action,
			...target,
			value: written(step.to?.selector ?? "")
		};
		if (action === "PRESS_KEY" && /^(Enter|Escape)$/.test(text)) return {
			action: `PRESS_${text.toUpperCase()}_KEY`,
			...target
		};
		if (action === "ENTER_VALUE" && text === "") return {
			action: "CLEAR_INPUT_TEXT",
			...target
		};
		if (action === "ENTER_VALUE" && step.password) {
			if (!variables.has(variableOf(text))) variables.set(variableOf(text), String(target.target));
			return {
				action,
				...target,
				valueSource: "VAULT",
				value: variableOf(text)
			};
		}
		if (action === "UPLOAD_FILE") {
			const files = [value ?? []].flat().map((name, i) => literally(uploadOf(name, step.files?.[i], setting.file)));
			return {
				action,
				...target,
				value: files.length === 1 ? String(files) : files
			};
		}
		if (state && value !== void 0 && masked(text) !== text) return {
			action,
			...target,
			state: "VISIBLE"
		};
		const given = value === void 0 ? {} : { value: Array.isArray(value) ? value.map(written) : written(value) };
		return {
			action,
			...target,
			...state && { state },
			...given
		};
	};
	const locators = /* @__PURE__ */ new Map();
	for (const aim of take.steps.flatMap(({ target, to }) => [target ?? [], to ?? []].flat())) {
		const key = keyOf(written(aim.selector));
		if (!key || !aim.fingerprint) continue;
		const fingerprint = mapStrings(aim.fingerprint, masked);
		const known = locators.get(key) ?? [];
		const isSame = ({ page, role, name }) => page === fingerprint.page && role === fingerprint.role && name === fingerprint.name;
		if (!known.some(isSame)) locators.set(key, [...known, fingerprint]);
	}
	return {
		steps: take.steps.map(fieldsOf),
		locators,
		variables
	};
}
function spellingsOf(password) {
	const inForm = new URLSearchParams({ v: password }).toString().slice(2);
	return [...[
		password,
		password.replace(/["\\]/g, "\\$&"),
		inForm,
		inForm.replaceAll("+", "%20")
	], encodeURIComponent(Buffer.from(password).toString())];
}
function stemOf(file) {
	return path.basename(file).replace(/(\.case)?\.ya?ml$/i, "");
}
function relativeUrl(url, baseUrl) {
	if (!baseUrl) return url;
	const folder = absoluteUrl(".", baseUrl);
	const { origin, pathname } = new URL(folder);
	return [...pathname !== "/" && url.startsWith(folder) ? [url.slice(folder.length) || "."] : [], url.slice(origin.length)].find((form) => URL.canParse(form, folder) && absoluteUrl(form, baseUrl) === url) ?? url;
}
function uploadOf(name, found, caseFile) {
	if (found) return path.relative(path.dirname(caseFile), found).replaceAll(path.sep, "/");
	return sampleFile(name) ? `sample:${name}` : path.basename(name);
}
function toYaml(value) {
	const document = new import_dist.Document(value);
	(0, import_dist.visit)(document, (key, node, ancestors) => {
		if ((0, import_dist.isMap)(node) && ancestors.some(import_dist.isSeq)) node.flow = true;
		if ((0, import_dist.isScalar)(node) && key !== "key" && !/^[A-Za-z/][\w/.+-]*$/.test(String(node.value))) node.type = /^[ -&(-~\u00a1-\u2027]*$/.test(String(node.value)) && /["\\]/.test(String(node.value)) ? "QUOTE_SINGLE" : "QUOTE_DOUBLE";
	});
	return document.toString({
		lineWidth: 0,
		doubleQuotedAsJSON: true
	});
}
// src/commands/record/output.ts
function freeCaseFile() {
	for (let number = 1;; number++) {
		const file = path.resolve(`recording${number > 1 ? `-${number}` : ""}.case.yaml`);
		if (!existsSync(file) && !existsSync(locatorFileOf(file))) return file;
	}
}
function reserve(file) {
	const refuse = (message, fix = "choose another name with --out") => {
		throw new InvalidInput([{
			message,
			fix
		}]);
	};
	if (!/\.ya?ml$/i.test(file)) refuse(`${displayPath(file)} is not a YAML file's name`, "end it with .case.yaml");
	for (const taken of [file, locatorFileOf(file)].filter(existsSync)) refuse(`${displayPath(taken)} already exists`);
	try {
		mkdirSync(path.dirname(file), { recursive: true });
		writeFileSync(file, "", { flag: "wx" });
	} catch (error) {
		refuse(`${displayPath(file)} cannot be written: ${errorCode(error) ?? messageOf(error)}`);
	}
}
function save(file, head, { steps, locators }) {
	writeAtomically(file, toYaml({
		...head,
		steps
	}));
	if (locators.size > 0) writeLocators(locatorFileOf(file), locators);
}
// src/commands/record/record.ts
const START_MS = 6e4;
async function recordCase(request, progress, stop) {
	const file = request.out ? path.resolve(request.out) : freeCaseFile();
	const files = new Files();
	const config = await loadConfig(request.config ? path.resolve(request.config) : findConfig(file), files);
	if (files.problems.length > 0) throw new InvalidInput(files.problems);
	const { fields, place } = config;
	const scope = new Scope([], new Map(Object.entries(fields.variables ?? {})));
	const baseUrl = fields.baseUrl && asInput(() => scope.text(fields.baseUrl ?? ""), "baseUrl must be known before a case runs");
	const url = asInput(() => startUrl(request.url, baseUrl), "give one such as http://localhost:3000/");
	const setting = {
		file,
		name: request.name?.trim() || stemOf(file),
		baseUrl
	};
	const folder = place?.folder ?? process.cwd();
	const { executablePath, viewport, storageState, dialogs = "accept" } = fields.browser ?? {};
	const timeoutMs = fields.startTimeoutMs ?? START_MS;
	let recorder;
	let recorded;
	const changed = () => {
		if (!recorder?.take.steps.length) return;
		recorded = caseOf(recorder.take, setting);
		const answer = recorder.dialogs.has("accept") ? "accept" : [...recorder.dialogs][0] ?? dialogs;
		const browser = answer === dialogs ? void 0 : { dialogs: answer };
		save(file, {
			name: literally(setting.name),
			browser
		}, recorded);
		progress.changed(recorded);
	};
	reserve(file);
	const teardown = new Teardown();
	try {
		const { startRecording } = await import("./drivers-browser-record-session.js");
		await startServers(config, scope, timeoutMs, teardown, stop);
		const recording = await startRecording({
			brand: request.browser,
			cdp: request.cdp,
			launch: {
				executablePath,
				folder,
				timeoutMs
			},
			settings: {
				viewport,
				storageState: storageState && resolveFrom(folder, storageState)
			}
		}, {
			changed,
			warn: progress.warn
		}, teardown, stop);
		await recording.open(url);
		recorder = recording.recorder;
		progress.started(file);
		changed();
		await untilAborted(recording.ended, stop).catch(() => {});
		await recorder.finish();
		changed();
	} finally {
		if (!recorded) rmSync(file, { force: true });
		await teardown.unwind();
	}
	return {
		file,
		recorded,
		isInSuite: (await discover([path.dirname(file)], config, [])).includes(file)
	};
}
function startUrl(given, baseUrl) {
	const url = /^[\w.-]+:\d+(\/|$)/.test(given) ? `http://${given}` : given;
	if (SCHEME.test(url) && !/^(https?|file):/i.test(url)) throw new Error(`${given} is not an HTTP URL`);
	return absoluteUrl(url, baseUrl);
}
function asInput(read, fix) {
	try {
		return read();
	} catch (error) {
		throw new InvalidInput([{
			message: messageOf(error),
			fix
		}]);
	}
}
async function startServers({ fields, place }, scope, timeoutMs, teardown, stop) {
	for (const written of fields.servers ?? []) {
		const server = new Server({
			...renderFields(written, ServerFields, scope),
			reuseExisting: true
		});
		teardown.add(() => server.stop());
		await server.start(place?.folder ?? process.cwd(), timeoutMs, stop);
	}
}
export { recordCase, StepLog as t };
