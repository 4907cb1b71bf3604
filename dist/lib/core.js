import { i as __toESM } from "./rolldown-runtime.js";
import { A as sameJson, B as replaceNumbers, C as mapLongIntegers, D as nestsTooDeeply, F as valueAt, G as Unrecorded, I as TOO_DEEP, K as errorCode, M as stringsIn, N as unicodeEscaped, O as parseJson, R as explainJsonError, S as jsonText, T as mapValues, U as StepFailure, V as tooDeepAt, W as Unavailable, _ as childOf, a as asCopyOf, b as isNumeric, c as nextDifference, g as canonical, h as asText, j as sameScalar, k as readJson, l as withItem, n as sendSignal, o as fieldText, q as messageOf, s as findRecord, t as killTrees, u as displayPath, v as exactInteger, w as mapStrings, x as isObject, y as isLongInteger, z as lineAt } from "./core-basics.js";
import { t as require_fastest_levenshtein } from "./vendor/fastest-levenshtein.js";
import { n as visit$2 } from "./vendor/jsonc-parser.js";
import { c as Unsafe, d as _Array_, f as Set$1, i as Number$1, l as _Object_, n as Errors, o as Integer, r as String$1, s as Boolean$1, t as Check, u as Optional } from "./vendor/typebox.js";
import { n as diffArrays } from "./vendor/diff.js";
import { t as require_dist } from "./vendor/yaml.js";
import { t as require_papaparse } from "./vendor/papaparse.js";
const { Readable } = globalThis.process.getBuiltinModule("node:stream");
const { isUtf8 } = globalThis.process.getBuiltinModule("node:buffer");
const { stripVTControlCharacters } = globalThis.process.getBuiltinModule("node:util");
const { unescape } = globalThis.process.getBuiltinModule("node:querystring");
const { hash, randomBytes } = globalThis.process.getBuiltinModule("node:crypto");
const { fileURLToPath } = globalThis.process.getBuiltinModule("node:url");
const { AsyncLocalStorage } = globalThis.process.getBuiltinModule("node:async_hooks");
const path = globalThis.process.getBuiltinModule("node:path");
const { readFileSync, readdirSync, readlinkSync, statSync } = globalThis.process.getBuiltinModule("node:fs");
const { setTimeout: setTimeout$1 } = globalThis.process.getBuiltinModule("node:timers/promises");
const { spawn } = globalThis.process.getBuiltinModule("node:child_process");
const vm = globalThis.process.getBuiltinModule("node:vm");
// src/core/near-miss.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
function foldName(name) {
	return name.normalize("NFKC").toLowerCase().replace(/[-_ ]/g, "");
}
function isNearMiss(name, other, errors = name.length > 5 ? 1 : 0) {
	const [a, b] = [foldName(name), foldName(other)];
	const edits = (0, import_fastest_levenshtein.distance)(a, b);
	return (edits === 2 && [...a].sort().join() === [...b].sort().join() ? 1 : edits) <= errors;
}
function areSiblings(name, other) {
	const stem = (text) => foldName(text.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/\d+|(?<!s)s(?![a-z])|(?<![a-z])[gs](?=et)/gi, ""));
	return foldName(name) !== foldName(other) && stem(name) === stem(other);
}
// src/core/collections.ts
function sum(items, amount) {
	return items.reduce((total, item) => total + amount(item), 0);
}
function groupBy(items, nameOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const name = nameOf(item);
		const group = groups.get(name);
		if (group) group.push(item);
		else groups.set(name, [item]);
	}
	return groups;
}
const REMEMBERED = {
	texts: 1e3,
	characters: 1e3
};
function remembering(workOut) {
	const known = /* @__PURE__ */ new Map();
	return (text) => {
		if (known.has(text)) return known.get(text);
		const value = workOut(text);
		if (known.size >= REMEMBERED.texts) known.clear();
		if (text.length <= REMEMBERED.characters) known.set(text, value);
		return value;
	};
}
// src/core/secrets/credentials.ts
const SECRET_WORD = /(?:^|_)(?:[A-Z]*(?:TOKEN|SECRETS?|PASS(?:WORDS?|WD|PHRASE|CODE)|CREDENTIALS?)|(?:API|ACCESS|ACCOUNT|APP|AUTH|LICENSE|MASTER|PRIVATE|SECRET|SSH)?KEYS?|(?:DB|PG|SSH|STORE|KEY)?PASS|(?:API|ACCESS|AUTH)_?TOKENS|PWD?|PAT|DSN|CREDS|JWT|BEARER|SALT|WEBHOOK|CONN(?:ECTION)?_?STR(?:ING)?)(?:_|$)/;
const SUBJECT = /(?:^|_)(?:O?AUTH|AUTHORIZATION|COOKIES?|SIG|SIGNATURE|CSRF|XSRF)(_|$)/;
const ABOUT = /_(?:FILE(?:NAME)?|PATH|DIR|NAMES?|ID|ARN|REF|HEADER|FIELD|COLUMN|PARAM|LABEL|PREFIX|TYPE|MODE|MODEL|METHOD|FORMAT|ENCODING|ALG(?:ORITHM)?|POLICY|PROVIDER|SOURCE|STORE|BACKEND|ISSUER|AUDIENCE|SCOPES?|EVENTS|REGION|HOST|DOMAIN|ENDPOINT|URL|URI|USER(?:NAME)?|EMAIL|CHANNEL|VERSION|TTL|EXPIRY|LIMIT|BUDGET|RATE)$|(?:^|_)(?:PUBLIC|PUBLISHABLE|PARTITION|SORT|CACHE|COMMENT|HISTORY|PROJECT|ISSUE|ROUTING|FOREIGN|LOOKUP|OBJECT|IDEMPOTENCY)_KEYS?$/;
const KIND_OF_TOKEN = /^(?:ACCESS|REFRESH)$/;
const SECRET_ADDRESS = /(?:^|_)[A-Z]*HOOKS?_UR[LI](?:_|$)/;
const ANY_KEY = /^(?!.*(?:API|ACCESS|ACCOUNT|AUTH|PRIVATE|SECRET|SESSION|SUBSCRIPTION|TOKEN|PASS))(?:.*_)?KEYS?(?:_|$)/;
const SHORT_CODE = /(?:^|_)(?:PIN|T?OTP|CV[CV]|PASSCODE|(?:OTP|MFA)_CODE)$/;
const PERSONAL_NUMBER = /(?:^|_)(?:PIN|T?OTP|MFA|CODE|CV[CV]|CARD|SSN|PHONE|ACCOUNT)(?:_|$)/;
const SWITCH = /^(?:true|false|yes|no|on|off|none|null)$/i;
const ADDRESS = /^(?:jdbc:)?[a-z][a-z\d+.-]*:\/\//i;
const WITH_REMOTE_PATH = /^https?:\/\/(?!localhost[:/]|127\.|\[::1\])[^/@]+\/.{12}/i;
const PATH = /^(?:~|\.\.?|[A-Za-z]:)?[\\/][\p{L}\d ._@~\\/()-]*$|^[\w./\\-]+\.(?:json|ya?ml|pem|key|p8|p12|txt)$/u;
const ONLY_A_SLASH = /^\/(?![A-Z]?[a-z_.-]+\/|.*\.[a-z]{3,4}$)/;
const BASE64 = /^(?=.*\d)(?=.*[a-z])(?=.*[A-Z].*[A-Z].*[A-Z].*[A-Z])[A-Za-z\d/]{20,}$/;
const SCHEME$1 = /^(?:Bearer|Basic|Token|ApiKey|Bot) +(\S+)$/i;
const WORD = /^(?:\p{Lu}?[\p{Ll}\p{Lo}]*|\p{Lu}+)$/u;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const USER_AND_PASSWORD = /(?::\/\/|^(?=\S+@tcp\())([^\s:/@"']{0,500})(?::(?!\d+[/?#,])((?:(?!:\/\/)[^\s"]){1,500}?))?@(?=[\w.:%([\]-]{0,300}(?:[\s/?#,;"'<)]|$))/g;
const ORACLE_LOGIN = /jdbc:oracle:\w+:([^\s/@]{1,500})\/"?([^\s"]{1,500})"?@/gi;
const ASSIGNMENT = /(?<![\w.-])([\w.-]{1,80})=(?:"([^"\n]{1,4000})"|'([^'\n]{1,4000})'|\{([^}\n]{1,4000})\}|((?:Bearer |Basic )?(?:(?![&,?#][\w.%[\]-]{1,80}=)[^\s;"'<>]){1,20000}))/g;
const SHORTEST = 6;
const SHORTEST_IN_WORDS = 12;
function credentialsOfVariable(name, value) {
	const words = wordsOf(name);
	const text = value.trim();
	if (name === "PWD" && path.isAbsolute(text)) return [];
	if (SHORT_CODE.test(words) && /^(?=.*\d)[A-Za-z\d]{4,}$/.test(text)) return [{
		value,
		after: text.length < SHORTEST ? "(?<![A-Za-z\\d]|\\d\\.)" : void 0
	}];
	const inside = credentialsIn(text);
	if (ADDRESS.test(text)) return claimOf(words) === "holds" && WITH_REMOTE_PATH.test(text) ? [{ value }, ...inside] : inside;
	const beside = `${name.replace(/\W/g, ".")}\\\\?["']?[ =:]{1,3}\\\\?["']?`;
	const mayRecur = isCommon(text) || ANY_KEY.test(words) && text.length < SHORTEST_IN_WORDS;
	const whole = credentialByClaim(claimOf(words), value, mayRecur ? beside : void 0);
	const hasParts = whole.length > 0 && claimOf(words) === "holds" && inside.length === 0;
	return [
		...whole,
		...inside,
		...hasParts ? partsOf$1(text) : []
	];
}
function partsOf$1(text) {
	if (text.startsWith("{") || SCHEME$1.test(text)) return [];
	const items = text.split(/[,; "'[\]]+/).filter((item) => /^[^=\n]+=*$/.test(item) && !isOrdinary(item));
	const passwords = [text, ...items].flatMap((item) => /^[\w.@-]+:(?!\/\/)(.+)$/.exec(item)?.[1] ?? []);
	return [.../* @__PURE__ */ new Set([...items, ...passwords])].filter((part) => part !== text && !isCommon(part)).map((value) => ({ value }));
}
function credentialsInData(data) {
	return [...stringsIn(data)].flatMap(([value, keys]) => credentialsOfField(keys.findLast((key) => typeof key === "string") ?? "", value));
}
function credentialsIn(text) {
	const json = /^\s*[[{]/.test(text) ? parseJson(text) : void 0;
	if (json !== void 0) return credentialsInData(json);
	if (!/[@=]/.test(text)) return [];
	const ofUrls = [...text.matchAll(USER_AND_PASSWORD), ...text.matchAll(ORACLE_LOGIN)].flatMap(([, user = "", password]) => [...looksRandom(user) || !password && user.length >= 16 && !isOrdinary(user) ? [{ value: user }] : [], ...bothSpellings(password ?? "").map((value) => ({
		value,
		after: isCommon(value) ? `:(?://)?${user.replace(/\W/g, ".")}[:/]` : void 0
	}))]);
	const assigned = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", ...values]) => bothSpellings(values.join("")).flatMap((value) => credentialByName(name, value, `${name}=["'{]?`)));
	return [...ofUrls, ...assigned];
}
function credentialsOfField(name, value) {
	if (!claimOfName(name)) return credentialsIn(value);
	return [...credentialByName(name, value, `${name.replace(/\W/g, ".")}\\\\?["']?: ?\\\\?["']?`), ...credentialsIn(value)];
}
function isCredentialName(name) {
	return claimOfName(name) === "holds";
}
function isHarmless(name, value) {
	const words = wordsOf(name);
	return /^(?:true|false|-?\d{1,8}(?:\.\d{1,8})?)$/i.test(value) && claimOf(words) !== "holds" && !PERSONAL_NUMBER.test(words);
}
function isOrdinary(value) {
	return isCommon(value) || isPath(value) || /^[\p{Ll}._-]{0,24}$/u.test(value) || isProse(value);
}
function credentialByName(name, value, beside) {
	const words = wordsOf(name);
	const claim = claimOf(words);
	if (!claim || ADDRESS.test(value)) return [];
	return credentialByClaim(ANY_KEY.test(words) ? "mentions" : claim, value, isCommon(value) || isProse(value) ? beside : void 0);
}
const claimOfName = remembering((name) => claimOf(wordsOf(name)));
function claimOf(words) {
	if (SECRET_ADDRESS.test(words)) return "holds";
	if (KIND_OF_TOKEN.test(words)) return "mentions";
	const subject = SUBJECT.exec(words);
	if (!subject && !SECRET_WORD.test(words)) return void 0;
	return !ABOUT.test(words) && (SECRET_WORD.test(words) || subject?.[1] === "") ? "holds" : "mentions";
}
function credentialByClaim(claim, value, after) {
	const text = value.trim();
	if (!claim || text === "" || SWITCH.test(text)) return [];
	if (isPath(text) && !(claim === "holds" && ONLY_A_SLASH.test(text))) return [];
	const token = SCHEME$1.exec(text)?.[1];
	if (token && !isCommon(token)) return [{ value: token }];
	if (claim === "mentions") return looksRandom(text) ? [{ value }] : [];
	return text.length < 4 ? [] : [{
		value,
		after
	}];
}
function wordsOf(name) {
	return (name.replace(/([a-z])([A-Z])/g, "$1 $2").match(/[A-Za-z]+/g) ?? []).join("_").toUpperCase();
}
function isCommon(value) {
	if (value.length >= SHORTEST_IN_WORDS) return false;
	return value.length < SHORTEST || /^[\d.]+$/.test(value) || value.split(/[ ._-]/).every((word) => WORD.test(word));
}
function isProse(value) {
	return / /.test(value) && value.split(/[\s\p{P}\d]+/u).every((word) => WORD.test(word)) && !SCHEME$1.test(value);
}
function isPath(value) {
	return PATH.test(value) && !BASE64.test(value);
}
function looksRandom(value) {
	const runs = value.match(/[A-Za-z\d]{16,}/g) ?? [];
	return UUID.test(value) || runs.some((run) => /\d/.test(run) && /[A-Za-z]/.test(run));
}
function bothSpellings(encoded) {
	return [.../* @__PURE__ */ new Set([encoded, unescape(encoded)])].filter(Boolean);
}
const START = 4;
function maskOfTexts(texts) {
	const all = new Set([...texts].filter(({ length }) => length >= START));
	const sorted = [...all].sort();
	const byStart = /* @__PURE__ */ new Map();
	for (const text of sorted.toSorted((a, b) => b.length - a.length)) byStart.set(startAt(text, 0), (byStart.get(startAt(text, 0)) ?? /* @__PURE__ */ new Set()).add(text.length));
	if (byStart.size === 0) return (text) => text;
	return (text) => {
		let masked = "";
		let copied = 0;
		let cut = text.indexOf("…");
		for (let at = 0; at + START <= text.length; at++) {
			const lengths = byStart.get(startAt(text, at));
			if (!lengths) continue;
			if (cut >= 0 && cut < at) cut = text.indexOf("…", at);
			const length = cut - at >= START && startsOne(sorted, text.slice(at, cut)) ? cut - at : [...lengths].find((length) => all.has(text.slice(at, at + length)) && at + length <= text.length);
			if (!length) continue;
			masked += text.slice(copied, at) + "***";
			copied = at + length;
			at = copied - 1;
		}
		return masked + text.slice(copied);
	};
}
const ESCAPED_WORD = /(?:\\{1,4}[\da-f]{1,2} |\\{1,4}[^\w\s"\\]|&#x?[\da-f]{1,5};|&nbsp;|[\w.+()%@-]){1,2000}/gi;
function throughEscapes(mask) {
	return (text) => mask(text).replace(ESCAPED_WORD, (word) => {
		if (!/[%\\&]/.test(word)) return word;
		const plain = unescape(word).replaceAll("&nbsp;", " ").replace(/&#(x[\da-f]+|\d+);/gi, (_, number) => String.fromCodePoint(Number(`0${number}`))).replace(/\\+([\da-f]+) |\\+(.)/gi, (_, hex, mark) => mark ?? String.fromCharCode(Number(`0x${hex}`)));
		return mask(plain) === plain ? word : "***";
	});
}
function startsOne(sorted, start) {
	let [low, high] = [0, sorted.length];
	while (low < high) {
		const middle = low + high >> 1;
		if (sorted[middle] < start) low = middle + 1;
		else high = middle;
	}
	return sorted[low]?.startsWith(start) ?? false;
}
function startAt(text, at) {
	let hash = 0;
	for (let i = 0; i < START; i++) hash = hash << 7 ^ text.charCodeAt(at + i);
	return hash;
}
// src/core/secrets/spellings.ts
const LONGEST_PIECE = 3e3;
const LONGEST_IN_PATTERN = 500;
function formsOf(value) {
	const forms = /* @__PURE__ */ new Map();
	for (const piece of piecesOf(value)) {
		for (const form of spellings(piece)) forms.set(escapeRegex(form), form.length);
		const start = piece.slice(0, LONGEST_IN_PATTERN);
		forms.set(inAnyQuotes(start), start.length).set(inAnyHtml(start), start.length);
	}
	return forms;
}
function piecesOf(value) {
	const lines = value.split(/\r?\n/).filter((line) => line.trim().length >= 8);
	return [.../* @__PURE__ */ new Set([
		value,
		value.trim(),
		...lines
	])].flatMap((text) => {
		const length = Math.ceil(text.length / Math.ceil(text.length / LONGEST_PIECE));
		return text.match(new RegExp(`.{1,${length}}`, "gs")) ?? [];
	});
}
function escapeRegex(text) {
	return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function spellings(secret) {
	const inJson = (text) => JSON.stringify(text).slice(1, -1);
	const bytes = Buffer.from(secret);
	const wellFormed = bytes.toString();
	const strictly = encodeURIComponent(wellFormed).replace(/[!'()*]/g, (c) => `%${c.charCodeAt(0).toString(16).toUpperCase()}`);
	const percentEncoded = [
		encodeURIComponent(wellFormed),
		strictly,
		strictly.replaceAll("%2F", "/"),
		strictly.replaceAll("%20", "+"),
		encodeURI(wellFormed),
		new URLSearchParams({ v: secret }).toString().slice(2)
	];
	const inHtml = secret.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
	return [
		secret,
		inJson(secret),
		inJson(inJson(secret)),
		unicodeEscaped(inJson(secret), /[^ -~]/g),
		unicodeEscaped(inJson(secret), /[<>&]/g),
		unicodeEscaped(inJson(secret), /[^ -~]/g).replaceAll("/", "\\/"),
		inHtml,
		...percentEncoded,
		...percentEncoded.map((form) => form.replace(/%[0-9A-F]{2}/g, (hex) => hex.toLowerCase())),
		...base64Spellings(bytes),
		...inLatin1(secret).flatMap((form) => [form, inJson(form)])
	];
}
function inLatin1(secret) {
	if (!/[\xa0-\xff]/.test(secret)) return [];
	const posted = new URLSearchParams({ v: secret }).toString().slice(2);
	const byte = (pair) => `%${decodeURIComponent(pair).charCodeAt(0).toString(16).toUpperCase()}`;
	return [posted.replace(/%C[23]%[\dA-F]{2}/g, byte), Buffer.from(secret, "latin1").toString()];
}
function inAnyQuotes(secret) {
	return secret.replace(/(\\*)(['"`])|(\\+)|[^\\'"`]+/g, (part, before = "", quote = "", alone = "") => {
		const { length } = before + alone;
		if (!quote && length === 0) return escapeRegex(part);
		return `\\\\{${length},${4 * length + (quote ? 3 : 0)}}${quote}`;
	});
}
function inAnyHtml(secret) {
	return secret.replace(/[^A-Za-z\d]/gu, (mark) => {
		const point = mark.codePointAt(0) ?? 0;
		return `(?:&(?:[A-Za-z]{2,8}|#0*${point}|#[xX]0*${point.toString(16).replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`)});|${escapeRegex(mark)})`;
	});
}
function base64Spellings(bytes) {
	const inner = [
		0,
		1,
		2
	].map((shift) => Buffer.concat([Buffer.alloc(shift), bytes]).toString("base64").slice(Math.ceil(shift * 4 / 3), Math.floor((shift + bytes.length) * 4 / 3)));
	return [
		bytes.toString("base64"),
		bytes.toString("base64url"),
		...inner
	].filter((form) => form.length >= 6).flatMap((form) => [
		form,
		form.replaceAll("+", "-").replaceAll("/", "_"),
		encodeURIComponent(form)
	]);
}
// src/core/secrets/registry.ts
const PART = 6;
var Secrets = class {
	run;
	parent;
	known = /* @__PURE__ */ new Map();
	placed = /* @__PURE__ */ new Set();
	compiled;
	constructor(parent) {
		this.parent = parent;
		this.run = parent?.run ?? this;
	}
	get size() {
		return this.known.size + this.placed.size + (this.parent?.size ?? 0);
	}
	add(value, name, isInherited = false) {
		if (value.trim() === "" || value === "***") return;
		const secret = this.get(value);
		if (!secret) this.known.set(value, {
			name,
			isInherited,
			forms: formsOf(value)
		});
		else if (name && (!secret.name || (secret.isInherited === isInherited ? name < secret.name : !isInherited))) this.known.set(value, {
			...secret,
			name,
			isInherited
		});
	}
	addPlaced(pattern) {
		this.placed.add(pattern);
	}
	get(value) {
		return this.known.get(value) ?? this.parent?.get(value);
	}
	spelledAs(found) {
		if (this.get(found)) return found;
		const spells = ({ forms }) => new RegExp(`^(?:${[...forms.keys()].join("|")})$`).test(found);
		return this.entries().find(([, secret]) => spells(secret))?.[0] ?? found;
	}
	pattern() {
		return this.compile().pattern;
	}
	cutMask() {
		const compiled = this.compile();
		compiled.cutMask ??= maskOfTexts(this.entries().flatMap(([value]) => spellings(value)));
		return compiled.cutMask;
	}
	holdsPart(text) {
		const parts = Array.from({ length: text.length - PART + 1 }, (_, i) => text.slice(i, i + PART));
		return this.entries().some(([value]) => parts.some((part) => value.includes(part)));
	}
	startsOrEndsOne(text) {
		return this.entries().some(([value]) => value.startsWith(text) || value.endsWith(text));
	}
	entries() {
		return [...this.known, ...this.parent?.entries() ?? []];
	}
	compile() {
		const { parent, size } = this;
		if (parent?.size === size) return parent.compile();
		if (this.compiled?.size === size) return this.compiled;
		const forms = [...new Map(this.entries().flatMap(([, secret]) => [...secret.forms]))].sort(([, a], [, b]) => b - a);
		this.compiled = {
			size,
			pattern: new RegExp([...forms.map(([form]) => form), ...this.run.placed].join("|"), "g")
		};
		return this.compiled;
	}
};
// src/core/secrets/secrets.ts
const NAMED_MASK = /\*\*\*([A-Za-z_]\w*)\*\*\*/g;
const JSON_EXCERPT = /(?<=, (?:\.{3})?\\?").{1,80}?(?=\\?"(?:\.{3})? is not valid JSON)/gs;
const BESIDE_DOTS = /(?<=\.{3})[\w+/-]{8,}|(?<![\w+/-])[\w+/-]{8,}(?=\.{3})/g;
const inForce = new AsyncLocalStorage();
function withOwnSecrets(work) {
	return inForce.run(new Secrets(inForce.getStore()), work);
}
function keepingSecrets(work) {
	const secrets = current();
	return (...args) => inForce.run(secrets, work, ...args);
}
function perRun(create) {
	const states = /* @__PURE__ */ new WeakMap();
	return () => {
		const run = inForce.getStore()?.run;
		if (!run) return create();
		if (!states.has(run)) states.set(run, create());
		return states.get(run);
	};
}
function current() {
	const secrets = inForce.getStore();
	if (!secrets) throw new Error("a secret was met outside a run");
	return secrets;
}
function known$1() {
	const secrets = inForce.getStore();
	return secrets?.size ? secrets : void 0;
}
function hasSecrets() {
	return known$1() !== void 0;
}
function registerSecret(value, name) {
	current().run.add(value, name);
}
function registerTrialSecret(value, name) {
	current().add(value, name);
}
function registerEnvironmentSecrets(variables = process.env) {
	const { run } = current();
	for (const [name, text = ""] of Object.entries(variables)) {
		if (/^INPUT_(BASE-)?VAR$/.test(name)) continue;
		for (const { value, after } of credentialsOfVariable(name, text)) if (after === void 0) run.add(value, name, true);
		else run.addPlaced(`${escapeRegex(value)}(?<=${after}${escapeRegex(value)})(?![A-Za-z\\d])`);
	}
}
var MissingSecret = class extends StepFailure {};
function readSecret(key) {
	const value = process.env[key];
	if (!value) throw new MissingSecret(`the secret \`${key}\` is not set`);
	registerSecret(value, key);
	return value;
}
function redact(text) {
	const secrets = known$1();
	if (!secrets) return text;
	let masked = text.replace(secrets.pattern(), "***");
	if (masked.includes("...")) masked = masked.replace(BESIDE_DOTS, (part) => secrets.startsOrEndsOne(part) ? "***" : part);
	return masked.includes(" is not valid JSON") ? masked.replace(JSON_EXCERPT, (excerpt) => secrets.holdsPart(excerpt) ? "***" : excerpt) : masked;
}
function redactCut(text) {
	const cutMask = text.includes("…") ? known$1()?.cutMask() : void 0;
	return cutMask ? cutMask(redact(text)) : redact(text);
}
function maskOfValues(values) {
	return maskOfTexts([...new Set(values)].flatMap(spellings));
}
function cutOutsideSecrets(text, length) {
	const halved = secretsIn(text).find(({ index, found }) => index < length && length < index + found.length);
	return text.slice(0, halved?.index ?? length);
}
function redactJson(value) {
	const secrets = known$1();
	return secrets ? redactDeep(value, secrets, () => "***") : value;
}
function redactNamed(value) {
	const secrets = known$1();
	const mask = (found) => {
		const { name } = secrets?.get(secrets.spelledAs(found)) ?? {};
		return name === void 0 ? "***" : `***${name}***`;
	};
	return secrets ? redactDeep(value, secrets, mask) : value;
}
function restoreNamed(text, read) {
	return text.replace(NAMED_MASK, (_, name) => read(name));
}
function secretsIn(text) {
	const secrets = known$1();
	if (!secrets) return [];
	return [...text.matchAll(secrets.pattern())].map(({ index, 0: found }) => {
		const value = secrets.spelledAs(found);
		return {
			index,
			found,
			value,
			name: secrets.get(value)?.name
		};
	});
}
function redactDeep(value, secrets, mask) {
	if (typeof value === "string") return value.replace(secrets.pattern(), mask);
	if (isNumeric(value)) return String(value).match(secrets.pattern())?.[0] === String(value) ? mask(String(value)) : value;
	if (Array.isArray(value)) return value.map((item) => redactDeep(item, secrets, mask));
	if (!isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.replace(secrets.pattern(), mask), redactDeep(item, secrets, mask)]));
}
// src/core/wording.ts
const ESCAPES = {
	n: "↵",
	t: " ⇥ "
};
function clip(text, limit) {
	const masked = redact(text);
	return masked.length <= limit ? masked : `${masked.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function code(text, limit = 160) {
	return `\`${clip(text, limit).replaceAll("`", "'")}\``;
}
function show(value, limit = 160) {
	if (value === void 0) return "missing";
	const json = jsonText(redactJson(value));
	return code(typeof value === "string" ? json.replace(/\\(["\\nt])/g, (_, mark) => ESCAPES[mark] ?? mark) : json, limit);
}
function typeName(value) {
	if (value === null || value === void 0) return "empty";
	if (Array.isArray(value)) return "a list";
	if (typeof value === "string") return "text";
	if (typeof value === "object") return "a mapping";
	return isNumeric(value) ? "a number" : "true or false";
}
function count(n, noun, plural = `${noun}s`) {
	return `${String(Math.round(n * 1e3) / 1e3).replace(/(?<!\.\d*)\B(?=(\d{3})+\b)/g, ",")} ${n === 1 ? noun : plural}`;
}
function listOf(items, word) {
	return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}
function nearest(name, candidates) {
	const fold = (text) => foldName(text).slice(0, 100);
	const [best] = [...candidates].map((candidate) => ({
		candidate,
		cost: (0, import_fastest_levenshtein.distance)(fold(name), fold(candidate))
	})).sort((a, b) => a.cost - b.cost);
	if (best && best.cost <= Math.max(2, name.length / 3)) return best.candidate;
	return [...candidates].find((candidate) => name.length > 2 && fold(candidate).includes(fold(name)));
}
function didYouMean(name, candidates) {
	const match = nearest(name, candidates);
	if (match) return `did you mean ${match}?`;
	return candidates.length > 0 ? `use one of: ${candidates.join(", ")}` : "remove it";
}
function printable(text) {
	return stripVTControlCharacters(text).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\t\n]|\p{Cs}|[\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "");
}
function oneLine(text) {
	return printable(text).replace(/[\t\n]+/g, " ");
}
function namesOf(names, shown = 3) {
	const more = names.length > shown ? [`${names.length - shown} more`] : [];
	return listOf([...names.slice(0, shown).map((name) => code(name, 80)), ...more], "and");
}
// src/core/schema/fields.ts
const optional = Optional;
function fields(properties, rules = {}) {
	return _Object_(properties, {
		additionalProperties: false,
		...rules
	});
}
function text(description, marks = {}) {
	return String$1({
		description,
		minLength: 1,
		...marks
	});
}
function anyText(description, marks = {}) {
	return String$1({
		description,
		...marks
	});
}
function flag(description) {
	return Boolean$1({ description });
}
function integer(description, minimum = 0, maximum) {
	return Integer({
		description,
		minimum,
		...maximum === void 0 ? {} : { maximum }
	});
}
function milliseconds(description, minimum = 1) {
	return integer(description, minimum, 864e5);
}
function number(description, range = {}) {
	return Number$1({
		description,
		...range
	});
}
function choice(values, description) {
	return Unsafe({
		type: "string",
		enum: values,
		description
	});
}
function list(item, description, size = {}) {
	return _Array_(item, {
		description,
		minItems: 1,
		...size
	});
}
function mapOf(item, description, marks = {}) {
	return Unsafe({
		type: "object",
		additionalProperties: item,
		description,
		...marks
	});
}
function anyValue(description, marks = {}) {
	return Unsafe({
		description,
		...marks
	});
}
function anyMapping(description, marks = {}) {
	return Unsafe({
		type: "object",
		description,
		...marks
	});
}
function either(a, b, description) {
	return Unsafe({
		...a,
		...b,
		type: [...typesOf(a), ...typesOf(b)],
		description
	});
}
function typesOf(schema) {
	return [schema.type ?? []].flat();
}
function transform(value, schema, visit, keys = []) {
	return visit(value, schema, keys, (current) => {
		if (Array.isArray(current)) return current.map((item, i) => transform(item, schema.items ?? {}, visit, [...keys, i]));
		if (!isObject(current)) return current;
		return mapValues(current, (item, key) => {
			const declared = childOf(schema.properties, key) ?? schema.additionalProperties;
			return transform(item, isObject(declared) ? declared : {}, visit, [...keys, key]);
		});
	});
}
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
// src/core/hash.ts
function hashOf(value, length = 16) {
	return hash("sha256", typeof value === "string" ? JSON.stringify(value) : canonical(value)).slice(0, length);
}
// src/core/deadline.ts
function onAbort(signal, work) {
	let current = work;
	const listener = () => current?.();
	signal.addEventListener("abort", listener);
	return () => {
		current = void 0;
		signal.removeEventListener("abort", listener);
	};
}
function untilAborted(work, signal) {
	return new Promise((resolve, reject) => {
		const abort = () => reject(signal.reason);
		if (signal.aborted) abort();
		else signal.addEventListener("abort", abort, { once: true });
		work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
	});
}
async function withDeadline(work, ms, late) {
	let timer;
	const expiry = new Promise((_, reject) => {
		timer = setTimeout(() => reject(late()), ms);
	});
	try {
		return await Promise.race([work, expiry]);
	} finally {
		clearTimeout(timer);
	}
}
async function waitAtMost(work, ms) {
	await withDeadline(work, ms, () => /* @__PURE__ */ new Error("late")).catch(() => {});
}
async function sleep(ms, signal) {
	await setTimeout$1(Math.max(0, ms), void 0, { signal }).catch(() => signal?.throwIfAborted());
}
// src/core/template/path.ts
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|"[^"]*"|'[^']*'`;
const SEGMENT = new RegExp(String.raw`(?:^|\.)([^.[\]]+)|\.?\[(?:([^=[\]"']+)=)?(\s*(?:${QUOTED})\s*|[^[\]]*)\]`, "y");
function parsePath(text, fill = (piece) => piece) {
	return segmentsOf(text).map((segment) => "key" in segment ? { key: fill(segment.key) } : {
		field: fill(segment.field),
		value: fill(segment.value)
	});
}
const segmentsOf = remembering((text) => {
	const source = text.trim().replace(/^\$(?=$|[.[])/, "");
	const piece = (raw) => unquote(raw.trim());
	const path = [];
	for (SEGMENT.lastIndex = 0; SEGMENT.lastIndex < source.length;) {
		const match = SEGMENT.exec(source);
		const [, name, field, inner = ""] = match ?? [];
		const query = /^\s*(?:[*?=]|$)/.test(inner) || /[!<>~?]$/.test(field ?? "");
		if (!match || name === void 0 && query) throw new StepFailure(`${code(text)} is not a path`);
		if (name !== void 0) path.push({ key: name });
		else path.push(field === void 0 ? { key: piece(inner) } : {
			field: piece(field),
			value: piece(inner)
		});
	}
	return path;
});
function unquote(raw) {
	const parsed = raw.startsWith("\"") ? parseJson(raw) : void 0;
	return typeof parsed === "string" ? parsed : raw.replace(/^(["'])(.*)\1$/s, "$2");
}
function formatPath(path) {
	return path.map((segment) => {
		if ("field" in segment) return `[${segment.field}=${segment.value}]`;
		if (/^-?\d+$/.test(segment.key)) return `[${segment.key}]`;
		return /^(?!\$$)[^.[\]\s]+$/.test(segment.key) ? `.${segment.key}` : `[${JSON.stringify(segment.key)}]`;
	}).join("").replace(/^\./, "") || "$";
}
function formatKeys(keys) {
	return formatPath(keys.map((key) => ({ key: String(key) })));
}
function locate(root, path) {
	const keys = [];
	let current = root;
	for (const segment of path) {
		const key = "key" in segment ? plainKey(current, segment.key) : recordKey(current, segment);
		current = key === void 0 ? void 0 : childOf(current, key);
		if (key === void 0 || current === void 0) return void 0;
		keys.push(key);
	}
	return keys;
}
function readPath(root, path) {
	const keys = locate(root, path);
	return keys && valueAt(root, keys);
}
function plainKey(parent, key) {
	if (!Array.isArray(parent)) return key;
	if (!/^-?\d+$/.test(key)) return void 0;
	return Number(key) < 0 ? parent.length + Number(key) : Number(key);
}
function recordKey(parent, { field, value }) {
	const matches = (record) => fieldText(record, field) === value;
	if (Array.isArray(parent)) {
		const index = findRecord(parent, field, value);
		return index < 0 ? void 0 : index;
	}
	if (!isObject(parent)) return void 0;
	const keyed = childOf(parent, value);
	if (field === "id" && keyed !== void 0 && (childOf(keyed, "id") === void 0 || matches(keyed))) return value;
	return Object.keys(parent).find((key) => matches(parent[key]));
}
// src/core/http/body.ts
var TooLarge = class extends Error {};
const MEBIBYTE = 1048576;
async function readBody(stream, limitBytes) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
		size += chunk.length;
		if (size > limitBytes) throw new TooLarge(`the body is over the limit of ${limitBytes / MEBIBYTE} MiB`);
		chunks.push(chunk);
	}
	return Buffer.concat(chunks, size);
}
async function* decoded(stream) {
	const decoder = new TextDecoder();
	for await (const bytes of stream) yield decoder.decode(bytes, { stream: true });
}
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
// src/core/json-pieces.ts
function* jsonPieces(value) {
	const indented = (part, indent) => JSON.stringify(part, null, 2).replaceAll("\n", `\n${indent}`);
	let opening = "{";
	for (const [key, field] of Object.entries(value)) {
		if (field === void 0) continue;
		yield `${opening}\n  ${JSON.stringify(key)}: `;
		opening = ",";
		if (!Array.isArray(field) || field.length === 0) yield indented(field, "  ");
		else {
			for (const [i, item] of field.entries()) yield `${i === 0 ? "[" : ","}\n    ${indented(item, "    ")}`;
			yield "\n  ]";
		}
	}
	yield "\n}\n";
}
// src/core/heap.ts
const LARGE = {
	trials: 1e4,
	rows: 2e3,
	characters: 1e6
};
function keepHeapSmall(kind, size) {
	if (size < LARGE[kind]) return false;
	setFlags("--heap-growing-percent=20 --semi-space-growth-factor=1");
	return true;
}
function collectGarbage() {
	setFlags("--expose-gc");
	process.getBuiltinModule("node:vm").runInNewContext("gc()");
}
function setFlags(flags) {
	process.getBuiltinModule("node:v8").setFlagsFromString(flags);
}
// src/core/permits.ts
var Permits = class {
	free;
	waiting = [];
	constructor(size) {
		this.free = size;
	}
	async take() {
		if (this.free > 0) this.free--;
		else await new Promise((resolve) => this.waiting.push(resolve));
	}
	giveBack() {
		const next = this.waiting.shift();
		if (next) next();
		else this.free++;
	}
};
// src/core/text/words.ts
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u30fc\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const LAST_CODE_UNIT = 65535;
const LAST_LETTER = 262143;
const known = /* @__PURE__ */ new Map();
function lettersUpTo(last) {
	const cached = known.get(last);
	if (cached) return cached;
	const all = Array.from({ length: last + 1 }, (_, point) => String.fromCodePoint(point)).join("");
	const rangesOf = (character) => [...all.matchAll(new RegExp(`(?:${character})+`, "gu"))].map(([run]) => [...run]).map((run) => `${run[0]}-${run.at(-1)}`).join("");
	const letters = {
		spaced: rangesOf(String.raw`(?![${UNSPACED}\p{Default_Ignorable_Code_Point}])[\p{L}\p{Mn}\p{Mc}\p{Nd}_]`),
		unspaced: rangesOf(`[${UNSPACED}]`)
	};
	known.set(last, letters);
	return letters;
}
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]/gs;
function withWordsOfAnyScript(regex) {
	const { source, flags, unicode } = regex;
	if (!source.match(TOKEN)?.some((token) => /^\\b$/i.test(token))) return regex;
	const { spaced, unspaced } = lettersUpTo(unicode ? LAST_LETTER : LAST_CODE_UNIT);
	const [word, lone] = [`[${spaced}]`, `[${unspaced}]`];
	const boundary = `(?<=${word})(?!${word})|(?<!${word})(?=${word})|(?<=${lone})|(?=${lone})`;
	const forms = {
		"\\b": `(?=${boundary})`,
		"\\B": `(?!${boundary})`,
		"\\w": `[${spaced}${unspaced}]`,
		"\\W": `[^${spaced}${unspaced}]`
	};
	const inClass = (token) => token.replace(/\\./gs, (item) => item === "\\w" ? `\\w${spaced}${unspaced}\\w` : item);
	return new RegExp(source.replace(TOKEN, (token) => token.startsWith("[") ? inClass(token) : forms[token] ?? token), flags);
}
// src/core/match/regex.ts
const TIME_LIMIT_MS = 2e3;
const REPEAT_LIMIT_MS = 100;
const MAY_BACKTRACK = /\(|[*+?{].*[*+?{]/s;
const SHORT_TEXT = 1e3;
const PATTERNS_KEPT = 1e3;
const FOREIGN = /* @__PURE__ */ new Map([
	["\\A", "write ^"],
	["\\Z", "write $"],
	["\\z", "write $"],
	["\\h", "write [ \\t]"],
	["\\R", "write \\r?\\n"],
	["\\Q", "put a backslash before each mark"]
]);
const NEEDS_UNICODE = /\\[pP]\{|\\u\{|(?![\0-\uffff])\p{L}/u;
function foreignSyntax$1(source) {
	for (const [token] of source.matchAll(/\\.|\[:(?:alnum|alpha|blank|digit|lower|punct|space|upper|word|xdigit):\]/gs)) {
		const fix = token.startsWith("[") ? "write a class such as \\d or [a-z]" : FOREIGN.get(token);
		if (fix) return `JavaScript has no ${token}; ${fix}`;
	}
}
function compileRegex(source, ignoreCase = false) {
	const [prefix = "", inline = ""] = /^\(\?([ims]+)\)/.exec(source) ?? [];
	const flags = /* @__PURE__ */ new Set([
		...inline,
		...ignoreCase ? "i" : "",
		...NEEDS_UNICODE.test(source) ? "u" : ""
	]);
	try {
		const foreign = foreignSyntax$1(source);
		if (foreign) throw new Error(foreign);
		return new RegExp(source.slice(prefix.length), [...flags].join(""));
	} catch (error) {
		throw new StepFailure(`${code(source)} is not a regular expression: ${messageOf(error).split(": ").at(-1)}`);
	}
}
let sandbox;
const timedOut = perRun(() => /* @__PURE__ */ new Set());
function timeLimited(key, work, subject) {
	sandbox ??= {
		context: vm.createContext({}),
		script: new vm.Script("work()")
	};
	sandbox.context.work = work;
	try {
		const timeout = timedOut().has(key) ? REPEAT_LIMIT_MS : TIME_LIMIT_MS;
		return sandbox.script.runInContext(sandbox.context, { timeout });
	} catch (error) {
		if (errorCode(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
		timedOut().add(key);
		throw new StepFailure(`${subject()} did not finish in time; look for nested repeats, as in \`(a+)+\``);
	} finally {
		sandbox.context.work = void 0;
	}
}
function matchesAnything(source) {
	const outsideClasses = source.replace(/\\[^bB]|\[(?:\\.|[^\]\\])*\]/gs, "");
	return !/[$^]|\\[bB]|\(\?<?[=!]/.test(outsideClasses) && findRegex(source, "") !== null;
}
const recent = /* @__PURE__ */ new Map();
function recentRegex(source, ignoreCase) {
	const key = `${ignoreCase} ${source}`;
	const regex = recent.get(key) ?? compileRegex(source, ignoreCase);
	if (recent.size >= PATTERNS_KEPT) recent.clear();
	recent.set(key, regex);
	return regex;
}
function findRegex(source, text, ignoreCase = false) {
	const compiled = recentRegex(source, ignoreCase);
	const regex = /\P{ASCII}/u.test(text) ? withWordsOfAnyScript(compiled) : compiled;
	if (text.length <= SHORT_TEXT && !MAY_BACKTRACK.test(source)) return regex.exec(text);
	return timeLimited(source, () => regex.exec(text), () => `the regular expression ${code(source)}`);
}
// src/core/match/json-schema.ts
const compiled = perRun(() => /* @__PURE__ */ new Map());
const EXACT_ENUM = "exactEnum";
const exactEnum = {
	keyword: EXACT_ENUM,
	errors: false,
	error: { message: "must be equal to one of the allowed values" },
	validate(allowed, _rounded, _schema, at) {
		const path = pointerKeys(at?.instancePath ?? "").map((key) => ({ key }));
		const value = readPath(this.value, path);
		return allowed.some((item) => sameJson(item, value));
	}
};
async function compileSchema(schema, strict = true) {
	const key = `${strict}${canonical(schema)}`;
	const known = compiled().get(key);
	if (known) return known;
	const { createAjv } = await import("./core-match-ajv.js");
	try {
		const { $schema, ...rest } = schema;
		const running = {};
		const validate = createAjv(/draft-0\d/.test(String($schema)), strict, running).addKeyword(exactEnum).compile(mapLongIntegers(forAjv(strict ? withImpliedTypes(rest) : rest), Number));
		if ("$async" in validate) throw new Error("$async is not supported");
		const validator = Object.assign(validate, { running });
		compiled().set(key, validator);
		return validator;
	} catch (error) {
		throw new StepFailure(`not a valid JSON Schema: ${messageOf(error).replace("strict mode: ", "")}`);
	}
}
function withImpliedTypes(schema) {
	if (Array.isArray(schema)) return schema.map(withImpliedTypes);
	if (!isObject(schema)) return schema;
	const uses = (...keywords) => keywords.some((key) => Object.hasOwn(schema, key));
	const implied = [...uses("properties", "required", "minProperties") ? ["object"] : [], ...uses("items", "prefixItems", "contains", "minItems") ? ["array"] : []];
	const inner = mapValues(schema, (part, key) => {
		if (/^(properties|patternProperties|\$defs|definitions)$/.test(key) && isObject(part)) return mapValues(part, withImpliedTypes);
		return /^(all|any|one)Of$/.test(key) && !uses("type") || /^(items|prefixItems|contains|additionalProperties)$/.test(key) ? withImpliedTypes(part) : part;
	});
	return implied.length > 0 ? {
		type: implied,
		...inner
	} : inner;
}
function forAjv(schema) {
	if (Array.isArray(schema)) return schema.map(forAjv);
	if (!isObject(schema)) return schema;
	const copy = mapValues(schema, (part, key) => /^(const|enum)$/.test(key) ? part : forAjv(part));
	for (const keyword of ["const", "enum"]) {
		const allowed = keyword === "enum" ? copy.enum : [copy.const ?? null];
		if (!Array.isArray(allowed) || !allowed.some((item) => isLongInteger(asText(item)))) continue;
		delete copy[keyword];
		copy[EXACT_ENUM] = mapLongIntegers(allowed, String);
	}
	if (childOf(copy.properties, "__proto__") === void 0) return copy;
	const { __proto__: own = true, ...properties } = copy.properties;
	return {
		...copy,
		properties,
		patternProperties: {
			...copy.patternProperties,
			"^__proto__$": own
		}
	};
}
function schemaMismatch(validate, value) {
	const { running } = validate;
	running.pattern = void 0;
	const subject = () => running.pattern ? `the schema's pattern ${code(running.pattern)}` : "the check against the schema";
	if (timeLimited(validate, () => validate.call({ value }, mapLongIntegers(value, Number)), subject)) return void 0;
	return (validate.errors ?? []).slice(0, 3).map(describe).join("; ");
}
function describe({ instancePath, message, params }) {
	const extra = params.additionalProperty ? ` (${code(params.additionalProperty)})` : "";
	return `${instancePath ? `${code(formatKeys(pointerKeys(instancePath)))} ` : ""}${message}${extra}`;
}
function pointerKeys(pointer) {
	return pointer.split("/").slice(1).map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}
// src/core/template/syntax.ts
const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$.\-[\]=@#/ ]{0,200}`;
const PLACEHOLDER = new RegExp(String.raw`\{\{ {0,8}(?:(${NAME})(?:\| {0,8}(\w{1,20}) {0,8})?|'([^'\n]{0,200})' {0,8})\}\}|\$\{SECRET:([^{}\n]{0,200})\}`, "gu");
function parseTemplate(text) {
	return text.includes("{") ? partsOf(text) : [text];
}
const partsOf = remembering((text) => {
	const parts = [];
	let end = 0;
	for (const match of text.matchAll(PLACEHOLDER)) {
		const [whole, name, conversion, literal, key] = match;
		if (match.index > end) parts.push(text.slice(end, match.index));
		if (name !== void 0) parts.push({
			kind: "name",
			name: name.trim(),
			conversion
		});
		else if (literal !== void 0) parts.push({
			kind: "literal",
			text: literal
		});
		else parts.push({
			kind: "secret",
			key: (key ?? "").trim()
		});
		end = match.index + whole.length;
	}
	if (end < text.length) parts.push(text.slice(end));
	return parts;
});
function placeholdersIn(text) {
	return parseTemplate(text).filter((part) => typeof part !== "string");
}
function hasPlaceholder(value) {
	return typeof value === "string" && placeholdersIn(value).length > 0;
}
function isTemplated(value) {
	return [...stringsIn(value)].some(([text]) => hasPlaceholder(text));
}
function isSoleTemplate(value) {
	return hasPlaceholder(value) && parseTemplate(value).length === 1;
}
function rootName(name) {
	return name.split(/[.[]/, 1)[0] ?? name;
}
// src/core/template/scope.ts
const CONVERSIONS = {
	text: asText,
	number: (value) => toNumber(asText(value).trim()),
	boolean: (value) => /^(true|false)$/i.test(asText(value)) ? /^t/i.test(asText(value)) : void 0,
	json: (value) => typeof value === "string" ? parseJson(value) : value,
	regex: asText
};
function toNumber(text) {
	if (!/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text)) return void 0;
	const number = Number(text);
	return (/[.e]/i.test(text) ? Number.isFinite(number) : Number.isSafeInteger(number)) ? number : void 0;
}
function hintFor(value, conversion) {
	const text = asText(value);
	if (conversion === "json" && tooDeepAt(text) !== void 0) return `: it ${TOO_DEEP}`;
	if (conversion === "number" && isLongInteger(text)) return "; `| json` keeps all the digits of a long integer";
	return conversion === "number" && /\d[,'’\s]\d/.test(text) ? "; write it as 1234.5, with a decimal point and no other separator" : "";
}
var UndefinedName = class extends StepFailure {
	root;
	constructor(name, guess) {
		super(`${code(`{{${name}}}`)} is not defined${guess ? `; did you mean ${code(guess)}?` : ""}`);
		this.root = rootName(name);
	}
};
const MAX_VARIABLE_CHARACTERS = 16777216;
const HOLE$1 = "﷐";
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?$/i;
var Scope = class Scope {
	values;
	declared;
	parent;
	typed;
	onChange;
	unknown = /* @__PURE__ */ new Set();
	rendering = /* @__PURE__ */ new Set();
	rendered = /* @__PURE__ */ new Map();
	sensitive = /* @__PURE__ */ new Set();
	borrowed = [];
	constructor(values = [], declared = /* @__PURE__ */ new Map(), { parent, typed, onChange } = {}) {
		this.values = new Map(values);
		this.declared = declared;
		this.parent = parent;
		this.typed = typed;
		this.onChange = onChange;
	}
	with(values) {
		return new Scope(Object.entries(values), void 0, { parent: this });
	}
	set(name, value) {
		if (value === void 0) this.values.delete(name);
		else this.values.set(name, this.registered(name, value));
		this.unknown.delete(name);
		this.rendered.clear();
		this.onChange?.(name, value);
	}
	forget(name) {
		this.unknown.add(name);
		this.rendered.clear();
	}
	conceal(name) {
		this.sensitive.add(name);
		this.registered(name, this.values.get(name) ?? "");
	}
	borrow(names) {
		const before = names.map((name) => [name, this.values.get(name)]);
		const depth = this.borrowed.length;
		this.borrowed.push(...names);
		return () => {
			this.borrowed.length = depth;
			for (const [name, value] of before) this.set(name, value);
		};
	}
	inThisRound() {
		return new Scope([...this.values].filter(([name]) => this.borrowed.includes(name)), void 0, { parent: this });
	}
	get(name) {
		const whole = this.variable(name);
		const root = rootName(name);
		if (whole !== void 0 || root === name) return whole;
		return readPath(this.variable(root), parsePath(name).slice(1));
	}
	render(value) {
		return mapStrings(value, (text) => {
			const [only, ...rest] = parseTemplate(text);
			return typeof only === "object" && rest.length === 0 ? this.resolve(only) : this.text(text);
		});
	}
	text(template, encode = (value) => value) {
		return parseTemplate(template).map((part) => typeof part === "string" ? part : encode(this.textOf(part), part)).join("");
	}
	regex(template) {
		const [only, ...rest] = parseTemplate(template);
		if (typeof only === "object" && only.kind === "name" && rest.length === 0) return this.pattern(only);
		return this.text(template, (value, from) => {
			if (from.kind === "literal") return value;
			if (from.kind === "name" && from.conversion === "regex") return this.pattern(from);
			const escaped = escapeRegex(value);
			if (redact(value) !== value) registerTrialSecret(escaped);
			return escaped;
		});
	}
	path(template) {
		const values = [];
		const outline = this.text(template, (_, from) => `${HOLE$1}${values.push(asText(this.resolve(from))) - 1}${HOLE$1}`);
		if (values.length === 0) return parsePath(outline);
		return parsePath(outline, (piece) => piece.replace(/\ufdd0(\d+)\ufdd0/g, (_, i) => values[Number(i)] ?? ""));
	}
	registered(name, value) {
		if (this.sensitive.has(name)) for (const [text] of stringsIn(isNumeric(value) ? String(value) : value)) registerTrialSecret(text, name);
		return value;
	}
	names() {
		return [
			...this.values.keys(),
			...this.declared.keys(),
			...this.parent?.names() ?? []
		];
	}
	variable(name) {
		if (this.unknown.has(name)) throw new Unrecorded(`the value of ${code(name)}`);
		if (this.values.has(name)) return this.values.get(name);
		if (this.rendered.has(name)) return this.rendered.get(name);
		const declared = this.declared.get(name);
		if (declared === void 0) return this.parent?.variable(name);
		if (this.rendering.has(name)) throw new StepFailure(`the variable ${code(name)} refers to itself`);
		this.rendering.add(name);
		try {
			const value = this.render(declared);
			if (asText(value).length > MAX_VARIABLE_CHARACTERS) throw new StepFailure(`the variable ${code(name)} is over the limit of ${count(MAX_VARIABLE_CHARACTERS, "character")}`);
			this.rendered.set(name, this.registered(name, value));
		} finally {
			this.rendering.delete(name);
		}
		return this.rendered.get(name);
	}
	declaration(name) {
		if (this.values.has(name)) return void 0;
		return this.declared.has(name) ? this.declared.get(name) : this.parent?.declaration(name);
	}
	pattern(placeholder) {
		const text = this.textOf(placeholder);
		const declared = this.declaration(placeholder.name);
		return typeof declared === "string" && !this.sensitive.has(placeholder.name) ? this.regex(declared) : text;
	}
	textOf(placeholder) {
		const value = this.resolve(placeholder);
		if (placeholder.kind !== "name" || placeholder.conversion === "number") return asText(value);
		return typeof value === "number" && this.typedNumber(placeholder.name) || asText(value);
	}
	typedNumber(name) {
		const value = this.get(name);
		const declared = this.declaration(name);
		if (typeof value !== "number") return void 0;
		if (typeof declared === "string") return this.text(declared);
		const root = this.variable(name) === void 0 ? rootName(name) : name;
		const inner = root === name ? [] : locate(this.variable(root), parsePath(name).slice(1)) ?? [];
		const typed = this.typed?.([root, ...inner]) ?? this.parent?.typedNumber(name);
		return typed && JSON_NUMBER.test(typed) && Number(typed) === value ? typed : void 0;
	}
	resolve(placeholder) {
		if (placeholder.kind === "literal") return placeholder.text;
		if (placeholder.kind === "secret") return readSecret(placeholder.key);
		const { name, conversion } = placeholder;
		const value = this.get(name);
		if (value === void 0) throw new UndefinedName(name, this.variable(rootName(name)) !== void 0 ? void 0 : nearest(rootName(name), this.names()));
		if (conversion === "text") return this.typedNumber(name) ?? asText(value);
		const converted = conversion ? CONVERSIONS[conversion]?.(value) : value;
		if (converted === void 0) throw new StepFailure(`${code(name)} is ${show(value)}, which is no ${conversion}${hintFor(value, conversion)}`);
		return converted;
	}
};
// src/core/schema/validate.ts
Set$1({ maxErrors: Number.POSITIVE_INFINITY });
const TYPE_NAMES = {
	string: "text",
	integer: "a whole number",
	number: "a number",
	boolean: "true or false",
	array: "a list",
	object: "a mapping"
};
const MAY_BE_BLANK = /* @__PURE__ */ new Set([
	"variables",
	"tags",
	"servers",
	"agents",
	"context"
]);
function normalise(written, schema, typed) {
	return transform(written, schema, (value, part, keys, descend) => {
		const types = typesOf(part);
		const takes = (...wanted) => wanted.some((type) => types.includes(type));
		if (value === null && keys.length === 1 && MAY_BE_BLANK.has(String(keys[0])) && takes("array", "object")) return takes("array") ? [] : {};
		if (types.length === 0 || value === null || typed && isSoleTemplate(value)) return value;
		if (types.length === 1 && takes("array") && !Array.isArray(value)) return descend([value]);
		if (typeof value === "object") return descend(value);
		if (typeof value !== "string") return !(isNumeric(value) ? takes("number", "integer") : takes("boolean")) && takes("string") ? typed?.(keys) ?? String(value) : value;
		if (takes("string")) return part.enum?.find((name) => name.toLowerCase() === value.trim().toLowerCase()) ?? value;
		if (takes("number", "integer")) return CONVERSIONS.number?.(value) ?? value;
		return takes("boolean") ? CONVERSIONS.boolean?.(value) ?? value : value;
	});
}
function schemaDiagnostics(value, declared) {
	const schema = declared;
	const [, errors] = Check(declared, value) ? [true, []] : Errors(declared, value);
	const diagnostics = [...errors.flatMap((error) => explain$1(error, value, schema)), ...brokenRules(value, schema)];
	const misspelt = new Set(diagnostics.filter(({ inKey }) => inKey).map(({ keys }) => formatKeys(keys.slice(0, -1))));
	return diagnostics.filter(({ keys, message }) => !(message.startsWith("missing") && misspelt.has(formatKeys(keys))));
}
const lastValid = /* @__PURE__ */ new WeakMap();
function renderFields(written, declared, scope) {
	const last = lastValid.get(written);
	if (last?.isConstant) return last.value;
	const schema = declared;
	const waiting = [];
	let isConstant = true;
	const value = normalise(transform(written, schema, (value, part, keys, descend) => {
		if (part.deferred) waiting.push(formatKeys(keys));
		if (part.deferred || part.holds === "path") return value;
		if (typeof value !== "string") return descend(value);
		isConstant &&= !hasPlaceholder(value);
		try {
			return renderText(value, part, scope);
		} catch (error) {
			throw error instanceof StepFailure ? Object.assign(error, { detail: { at: keys } }) : error;
		}
	}), schema);
	if (last && sameJson(last.value, value)) return value;
	const isWaiting = (keys) => keys.some((_, i) => waiting.includes(formatKeys(keys.slice(0, i + 1))));
	const diagnostic = schemaDiagnostics(value, schema).find(({ keys }) => !isWaiting(keys));
	if (diagnostic) throw new StepFailure(`once its template is filled in, ${diagnostic.message}`, { at: diagnostic.keys });
	if (isObject(written)) lastValid.set(written, {
		value,
		isConstant
	});
	return value;
}
function renderText(template, field, scope) {
	const value = field.holds === "regex" ? scope.regex(template) : scope.render(template);
	if (typeof value === "number" && typesOf(field).join() === "string") return scope.text(template);
	return field.type === "string" && isMatcher(field) && typeof value === "string" && hasPlaceholder(template) && !template.endsWith("\n") ? withoutLastNewline(value) : value;
}
function isMatcher({ holds }) {
	return holds === "regex" || holds === "matcher";
}
function withoutLastNewline(text) {
	return text.trim() === "" ? text : text.replace(/\n$/, "");
}
function explain$1(error, root, rootSchema) {
	const keys = [];
	for (const key of pointerKeys(error.instancePath)) keys.push(Array.isArray(valueAt(root, keys)) ? Number(key) : key);
	const value = valueAt(root, keys);
	const schemaKeys = pointerKeys(error.schemaPath);
	const schemaAt = (at) => valueAt(rootSchema, at);
	const schema = schemaAt(schemaKeys);
	const field = keys.findLast((key) => typeof key === "string") ?? "this";
	const name = typeof keys.at(-1) === "number" ? `each item of ${field}` : field;
	switch (error.keyword) {
		case "additionalProperties": return [];
		case "boolean": {
			const known = Object.keys(schemaAt(schemaKeys.slice(0, -1)).properties ?? {});
			return {
				keys,
				message: `unknown key ${field}`,
				fix: didYouMean(field, known),
				inKey: true
			};
		}
		case "required": return error.params.requiredProperties.map((missing) => ({
			keys,
			message: `missing key ${missing}`,
			fix: `add "${missing}:". ${schema.properties?.[missing]?.description ?? ""}`
		}));
		case "enum": return {
			keys,
			message: `unknown ${field} ${show(value)}`,
			fix: didYouMean(String(value), schema.enum ?? [])
		};
		case "type": return {
			keys,
			message: `${name} must be ${listOf(typesOf(schema).map((type) => TYPE_NAMES[type] ?? type), "or")}, not ${value === null || typeof value === "object" ? typeName(value) : show(value)}`,
			fix: schema.description
		};
		case "minLength":
		case "minItems": return {
			keys,
			message: `${name} ${error.params.limit === 1 ? "must not be empty" : `needs ${count(error.params.limit, "item")}`}`,
			fix: schema.description
		};
		default: return {
			keys,
			message: `${name} ${error.message}`,
			fix: schema.description
		};
	}
}
function brokenRules(root, schema) {
	const diagnostics = [];
	transform(root, schema, (value, part, keys, descend) => {
		if (isObject(value)) diagnostics.push(...brokenRulesOf(value, part, keys));
		return part.type ? descend(value) : value;
	});
	return diagnostics;
}
function* brokenRulesOf(value, schema, keys) {
	const { exactlyOneOf, atMostOneOf = exactlyOneOf, atLeastOneOf = exactlyOneOf } = schema;
	const isGiven = (key) => Object.hasOwn(value, key);
	const given = atMostOneOf?.filter(isGiven) ?? [];
	if (given[1]) {
		const message = `${listOf(given.map((key) => code(key)), "and")} cannot stand together`;
		yield {
			keys: [...keys, given[1]],
			message,
			fix: "keep one, or give each an entry of its own",
			inKey: true
		};
	}
	if (atLeastOneOf && !atLeastOneOf.some(isGiven)) yield {
		keys,
		message: `missing one of ${listOf(atLeastOneOf, "or")}`,
		fix: "add one of them"
	};
}
// src/core/text/plain.ts
const PLAIN_FORMS = [
	[/[\u2018-\u201b\u2032\u02bc\uff07]/g, "'"],
	[/[\u201c-\u201f\u2033\uff02]/g, "\""],
	[/[\u2010-\u2013\u2212\ufe63\uff0d]/g, "-"],
	[/(?! )\p{Zs}/gu, " "],
	[/\u2026/g, "..."],
	[/\r\n/g, "\n"],
	[/\p{Default_Ignorable_Code_Point}/gu, ""]
];
function plain(text) {
	return PLAIN_FORMS.reduce((folded, [marks, form]) => folded.replace(marks, form), text).normalize();
}
function plainPattern(source) {
	if (!/[\p{L}\d]/u.test(source.replace(/^\(\?[ims]+\)|\\./g, ""))) return source;
	return source.replace(/\\\p{ASCII}|\[(?:\\.|[^\]\\])*\]|\\?(\P{ASCII})/gu, (token, mark = "") => {
		const form = plain(mark);
		return /^\p{ASCII}+$/u.test(form) ? `(?:${form.replaceAll(".", "\\.")})` : token;
	});
}
function foldCase(text) {
	return text.toLowerCase().toUpperCase().toLowerCase().replaceAll("ς", "σ").replaceAll("i̇", "i");
}
function includes(text, part, caseSensitive = true) {
	if ([...part.normalize()].every((character) => plain(character) !== character)) return text.includes(part);
	const fold = (item) => caseSensitive ? plain(item) : foldCase(plain(item)).normalize();
	return fold(text).includes(fold(part));
}
// src/core/match/mismatch.ts
const WHOLE_CHARACTERS = 100;
const CONTEXT_CHARACTERS = 30;
function wasButExpected(actual, expected, same = sameJson) {
	const isLong = [actual, expected].some((value) => jsonText(value ?? null).length > WHOLE_CHARACTERS);
	const keys = [];
	let [was, wanted] = [actual, expected];
	for (let key = isLong ? differingKey(was, wanted, same) : void 0; key !== void 0; key = differingKey(was, wanted, same)) {
		keys.push(key);
		[was, wanted] = [childOf(was, key), childOf(wanted, key)];
	}
	const isAlike = typeof was !== typeof wanted && typeof was !== "object" && typeof wanted !== "object" && String(was) === String(wanted);
	const describe = (value) => (value === void 0 && was !== void 0 ? "nothing" : show(value)) + (isAlike ? ` (${typeName(value)})` : "");
	const [shownWas, shownWanted] = fromFirstDifference(was, wanted).map(describe);
	return `${keys.length > 0 ? `differed at ${code(formatKeys(keys))}: it ` : ""}was ${shownWas}, expected ${shownWanted}`;
}
function differingKey(a, b, same) {
	return (Array.isArray(a) && Array.isArray(b) ? [...(a.length > b.length ? a : b).keys()] : isObject(a) && isObject(b) ? Object.keys({
		...b,
		...a
	}) : []).find((key) => !same(childOf(a, key), childOf(b, key)));
}
function fromFirstDifference(a, b) {
	if (typeof a !== "string" || typeof b !== "string") return [a, b];
	const [first, second] = [redactJson(a), redactJson(b)];
	let shared = 0;
	while (shared < first.length && first[shared] === second[shared]) shared++;
	if (shared <= WHOLE_CHARACTERS) return [a, b];
	const start = first.lastIndexOf(" ", shared - CONTEXT_CHARACTERS) + 1;
	const from = shared - start > WHOLE_CHARACTERS ? shared - CONTEXT_CHARACTERS : start;
	return [first, second].map((text) => `…${text.slice(from)}`);
}
// src/core/match/output.ts
const OutputMatcher = fields({
	contains: optional(text("The text has this in it.", { holds: "matcher" })),
	notContains: optional(text("The text does not have this in it.", { holds: "matcher" })),
	regex: optional(text("The text matches this regular expression.", { holds: "regex" })),
	notRegex: optional(text("The text does not match this regular expression.", { holds: "regex" })),
	caseSensitive: optional(flag("Whether letter case counts. Default: true.")),
	jsonPath: optional(text("Where in the JSON `equals` looks.", { holds: "path" })),
	equals: optional(anyValue("The value at `jsonPath`, or else the whole target, is exactly this.", { holds: "matcher" })),
	jsonSchema: optional(anyMapping("The JSON fits this schema.", { holds: "jsonSchema" }))
}, {
	description: "One check of a text or JSON value.",
	exactlyOneOf: [
		"contains",
		"notContains",
		"regex",
		"notRegex",
		"equals",
		"jsonSchema"
	]
});
function isNegative({ notContains, notRegex }) {
	return (notContains ?? notRegex) !== void 0;
}
const BETWEEN_SLASHES = /^\/(?:[^\\/]|\\.)+\/[gimsu]{0,4}$/;
async function outputMismatch(matcher, target, scope) {
	const { jsonPath, jsonSchema, equals } = matcher;
	let { label, value, parts } = target;
	const needsJson = jsonPath !== void 0 || jsonSchema !== void 0;
	if (typeof value === "string" && (needsJson || equals !== void 0 && typeof equals !== "string")) {
		const parsed = parseJson(value);
		if (parsed === void 0 && needsJson) return `target ${tooDeepAt(value) === void 0 ? "is not valid JSON" : TOO_DEEP}: ${label} was ${show(value)}`;
		if (parsed !== void 0) value = parsed;
	}
	if (jsonPath !== void 0) {
		const path = scope.path(jsonPath);
		const found = readPath(value, path);
		label = `${code(formatPath(path))} in ${label}`;
		if (found === void 0) return `${label} was not found in ${show(value)}`;
		value = found;
		parts = parts?.flatMap((part) => {
			const inner = readPath(parseJson(asText(part.value)), path);
			return inner === void 0 ? [] : [{
				...part,
				value: inner
			}];
		});
	}
	if (jsonSchema) {
		const mismatch = schemaMismatch(await compileSchema(jsonSchema), value);
		return mismatch && `${label} does not fit the schema: ${mismatch}`;
	}
	if (equals === void 0) return textMismatch(matcher, {
		label,
		value,
		parts
	});
	const fold = (item) => matcher.caseSensitive === false ? mapStrings(item, foldCase) : item;
	const same = (a, b) => a === void 0 || b === void 0 ? a === b : sameJson(fold(a), fold(b));
	return same(value, equals) ? void 0 : `${label} ${wasButExpected(value, equals, same)}`;
}
function textMismatch(matcher, target) {
	const { contains, notContains, regex, notRegex, caseSensitive = true } = matcher;
	const { label, value, parts = [] } = target;
	const has = (part, within) => textsOf(within).flatMap(withEscapesRead).some((text) => includes(text, part, caseSensitive));
	const matches = (source, texts) => [.../* @__PURE__ */ new Set([source, source.normalize()])].some((pattern) => [...new Set(texts.flatMap((text) => [text, text.normalize()]))].some((text) => findRegex(pattern, text, !caseSensitive)));
	const mayMatch = (source, within) => [.../* @__PURE__ */ new Set([source, plainPattern(source)])].some((pattern) => matches(pattern, textsOf(within).flatMap(withEscapesRead).flatMap((text) => [text, plain(text)])));
	const saying = (what, part, where = target) => `${where.label} ${what} ${code(part)}: ${show(where.value)}`;
	if (contains !== void 0) return has(contains, value) ? void 0 : saying("did not contain", contains);
	if (notContains !== void 0) {
		const found = [target, ...parts].find((where) => has(notContains, where.value));
		return found && saying("contained", notContains, found);
	}
	if (regex !== void 0) {
		if (matcher.jsonPath === void 0 && matchesAnything(regex)) return `${label} was searched for ${code(regex)}, which matches any text and so proves nothing`;
		return matches(regex, textsOf(value)) ? void 0 : saying("did not match", regex);
	}
	if (notRegex === void 0) return void 0;
	const found = [target, ...parts].find((where) => mayMatch(notRegex, where.value));
	if (found) return saying("matched", notRegex, found);
	if (!BETWEEN_SLASHES.test(notRegex)) return void 0;
	return `${label} was searched for ${code(notRegex)} with its slashes, which proves nothing: leave them out, or write a slash as ${code("\\/")}`;
}
function textsOf(value) {
	return typeof value === "string" ? [value] : [asText(value), ...[...stringsIn(value)].map(([item]) => item)];
}
function withEscapesRead(text) {
	if (!text.includes("\\") || parseJson(text) === void 0) return [text];
	return [text, text.replace(/\\(?:u.{4}|.)/g, (sequence) => JSON.parse(`"${sequence}"`))];
}
// src/core/text/context.ts
const REACH = 80;
const SENTENCE_END = /[.!?](?=\s+\p{Lu})|\n\s*\n/u;
const LINK = String.raw`(?:[\s_-]?(?:number|num|no|nr)\.?)?[\s*\x60"']*(?:\b(?:is|was|at|on)\b)?[\s:=#|*\x60"'_(-]*$`;
const ID_NOUN = "order|invoice|tracking|ticket|sku|transaction|shipment|imei|isbn|part|item";
const NAMED_AS_ID = new RegExp(String.raw`(?<![a-z])(?:(?:${ID_NOUN}|reference|confirmation|booking|serial)[ _-]?(?:id|number|no\.?|code|#)|tracking|sku|imei|isbn|iban)(?: is)?[\s:=#|*\x60"']*$`, "i");
const AFTER_ID_NOUN = new RegExp(String.raw`\b(?:${ID_NOUN})[ *\x60"#]+$`, "i");
var Words = class {
	anywhere;
	asLabel;
	constructor(source) {
		this.anywhere = new RegExp(`(?<![a-z])(?:${source})(?![a-z])`, "i");
		this.asLabel = new RegExp(`(?<![a-z])(?:${source})${LINK}`, "i");
	}
};
var Context = class {
	before;
	after;
	constructor(text, { index, value }) {
		const end = index + value.length;
		const before = text.slice(Math.max(0, index - REACH), index).split(SENTENCE_END).at(-1) ?? "";
		this.before = before.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, " ");
		this.after = text.slice(end, end + REACH).split(SENTENCE_END, 1)[0] ?? "";
	}
	mentions({ anywhere }) {
		return anywhere.test(this.before) || anywhere.test(this.after);
	}
	isLabelled({ asLabel }) {
		return asLabel.test(this.before);
	}
	get isNamedAsId() {
		return NAMED_AS_ID.test(this.before);
	}
	looksLikeId(value) {
		return this.isNamedAsId || AFTER_ID_NOUN.test(this.before) || this.continues(value);
	}
	continues(value) {
		const { before, after } = this;
		const isWrittenWith = (mark) => value.includes(mark) || /^\d+$/.test(value);
		return /[a-z]$|[a-z][_-]$/i.test(before) || /^(?!x\d|ext)[a-z]/i.test(after) || isWrittenWith("-") && (/\d[_-]$/.test(before) || /^[_-]\d/.test(after)) || isWrittenWith(".") && (/\d\.$/.test(before) || /^\.\d/.test(after));
	}
};
function hitsOf(text, pattern) {
	return Array.from(text.matchAll(pattern), ({ 0: value, index }) => ({
		index,
		value
	}));
}
function digitsOf(number) {
	return number.replace(/\D/g, "");
}
// src/core/match/assign.ts
function assign(wanted, found, fits) {
	const candidates = wanted.map((want) => found.flatMap((item, i) => fits(want, item) ? [i] : []));
	const owners = /* @__PURE__ */ new Map();
	const place = (want, seen) => {
		const options = candidates[want] ?? [];
		const chosen = options.find((i) => !owners.has(i)) ?? options.find((i) => !seen.has(i) && seen.add(i) && place(owners.get(i), seen));
		if (chosen !== void 0) owners.set(chosen, want);
		return chosen !== void 0;
	};
	for (const want of wanted.keys()) place(want, /* @__PURE__ */ new Set());
	const partners = wanted.map(() => void 0);
	for (const [item, want] of owners) partners[want] = item;
	return partners;
}
function matchedInOrder(wanted, found, fits) {
	let next = 0;
	for (const item of found) if (next < wanted.length && fits(wanted[next], item)) next++;
	return next;
}
// src/core/match/args.ts
const looseningFields = {
	ignoreArgs: optional(list(text("A dotted path."), "Arguments left out of the comparison.")),
	unordered: optional(list(text("A dotted path."), "Lists whose order does not matter.")),
	tolerance: optional(number("How far apart two numbers may be.", { minimum: 0 }))
};
function* differences(expected, actual, options, keys = []) {
	if (isListed(options.ignoreArgs, keys)) return;
	if (isObject(expected) && isObject(actual)) for (const key of /* @__PURE__ */ new Set([...Object.keys(expected), ...options.partial ? [] : Object.keys(actual)])) yield* differences(childOf(expected, key), childOf(actual, key), options, [...keys, key]);
	else if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
		const whole = {
			...options,
			partial: false
		};
		if (!isListed(options.unordered, keys)) {
			for (const [i, item] of expected.entries()) yield* differences(item, actual[i], whole, [...keys, i]);
			return;
		}
		const fits = ([i, want], item) => differences(want, item, whole, [...keys, i]).next().done === true;
		if (assign([...expected.entries()], actual, fits).includes(void 0)) yield {
			keys,
			expected,
			actual
		};
	} else if (!sameScalar(expected, actual) && !withinTolerance(expected, actual, options.tolerance)) yield {
		keys,
		expected,
		actual
	};
}
function argsMatch(expected, actual, options) {
	return differences(expected, actual, options).next().done === true;
}
function describeDifference({ keys, expected, actual }) {
	const place = code(formatKeys(keys));
	if (expected === void 0) return `${place} was ${show(actual)}, expected no such argument`;
	return `${place} ${wasButExpected(actual, expected)}`;
}
function withinTolerance(a, b, tolerance = 0) {
	if (typeof a !== "number" || typeof b !== "number" || tolerance === 0) return false;
	return Math.abs(a - b) <= tolerance + Number.EPSILON * Math.max(Math.abs(a), Math.abs(b));
}
function isListed(paths, keys) {
	if (!paths || keys.length === 0) return false;
	return paths.some((path) => {
		const parts = path.replace(/^\$\./, "").split(/[.[\]]+/).filter(Boolean);
		let next = 0;
		for (const [i, key] of keys.entries()) if (parts[next] === String(key) || parts[next] === "*") next++;
		else if (typeof key !== "number" || i === keys.length - 1) return false;
		return next === parts.length;
	});
}
// src/core/match/forbidden.ts
const DECIMAL = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
function isForbidden(forbidden, actual, options, keys = []) {
	if (isListed(options.ignoreArgs, keys)) return true;
	if (actual === void 0) return false;
	if (Array.isArray(forbidden)) {
		const items = Array.isArray(actual) ? actual : [actual];
		if (forbidden.length === 0) return items.length === 0;
		const fits = ([i, want], item) => isForbidden(want, item, options, [...keys, i]);
		return !assign([...forbidden.entries()], items, fits).includes(void 0);
	}
	if (Array.isArray(actual)) return actual.some((item) => isForbidden(forbidden, item, options, keys));
	if (!isObject(forbidden)) return looksSame(forbidden, actual, options.tolerance);
	return isObject(actual) && Object.entries(forbidden).every(([key, want]) => isForbidden(want, childOf(actual, keyLike(key, actual)), options, [...keys, key]));
}
function keyLike(key, actual) {
	const letters = (name) => name.replace(/[_-]/g, "").toLowerCase();
	if (Object.hasOwn(actual, key)) return key;
	return Object.keys(actual).find((name) => letters(name) === letters(key)) ?? key;
}
function looselyEqual(a, b, unordered = false) {
	if (a === void 0 || b === void 0) return false;
	if (Array.isArray(a)) {
		if (!Array.isArray(b) || a.length !== b.length) return false;
		return unordered ? !assign(a, b, (left, right) => looselyEqual(left, right)).includes(void 0) : a.every((item, i) => looselyEqual(item, b[i]));
	}
	if (!isObject(a) || !isObject(b)) return looksSame(a, b);
	const keys = Object.keys(a);
	return keys.length === Object.keys(b).length && keys.every((key) => looselyEqual(a[key], childOf(b, key), unordered));
}
function looksSame(a, b, tolerance) {
	if (typeof a === "object" || typeof b === "object") return a === b;
	if (typeof a === "string" && typeof b === "string") return a.normalize() === b.normalize();
	return String(a) === String(b) || argsMatch(spelledBy(a), spelledBy(b), { tolerance });
}
function spelledBy(value) {
	if (typeof value !== "string") return value;
	const text = value.trim();
	if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
	if (/^[-+]?\d+$/.test(text)) return exactInteger(BigInt(text));
	return DECIMAL.test(text) ? Number(text) : text;
}
// src/core/match/absence.ts
function readAll(root, path) {
	return path.reduce((parents, segment) => parents.flatMap((one) => picked(one, segment)), [root]);
}
function picked(parent, segment) {
	const first = readPath(parent, [segment]);
	const others = "field" in segment ? recordsOf(parent).filter((record) => record !== first && looselyEqual(childOf(record, segment.field), segment.value)) : [];
	return first === void 0 ? others : [first, ...others];
}
function pathMistake(path, worlds) {
	const last = path.at(-1);
	if (!last) return void 0;
	const where = code(formatPath(path.slice(0, -1)));
	const parents = worlds.flatMap((world) => readAll(world, path.slice(0, -1)));
	if (parents.length === 0) return `${where} is not in the World, and was not at the start`;
	if ("key" in last) {
		const { key } = last;
		if (parents.every(Array.isArray) && !/^-?\d+$/.test(key)) return `${where} is a list; pick a record with ${code(`[id=${key}]`)}`;
		const keys = keysOf(parents);
		const similar = keys.includes(key) ? void 0 : keys.find((other) => digitsOf(other) === digitsOf(key) && isNearMiss(key, other));
		return similar && `${code(similar)} stands beside it; did you mean that?`;
	}
	const records = parents.flatMap(recordsOf);
	if (records.some((record) => fieldText(record, last.field) !== void 0)) return void 0;
	const similar = keysOf(records).find((field) => field !== last.field && isNearMiss(last.field, field, 1));
	if (similar) return `no record in ${where} has ${code(last.field)}; did you mean ${code(similar)}?`;
	return last.field === "id" && records.length > 0 && parents.every(Array.isArray) ? `no record in ${where} has ${code("id")}` : void 0;
}
function keysOf(values) {
	return [...new Set(values.flatMap((value) => isObject(value) ? Object.keys(value) : []))];
}
function recordsOf(parent) {
	if (Array.isArray(parent)) return parent;
	return isObject(parent) ? Object.values(parent) : [];
}
// src/core/match/state.ts
const matchers = {
	equals: optional(anyValue("The value is exactly this.")),
	notEquals: optional(anyValue("The value exists and is not this, as text or as a number.")),
	length: optional(integer("The list, mapping or text has this length.")),
	contains: optional(anyValue("The text has this in it, the list has such an item, or the mapping has these fields.")),
	absent: optional(flag("Nothing is at the path.")),
	present: optional(flag("Something is at the path.")),
	unchanged: optional(flag("The value is what it was at the trial's start.")),
	greaterThan: optional(number("The number is greater than this.")),
	lessThan: optional(number("The number is less than this."))
};
const StateExpectation = fields({
	path: text("Where in the World to look.", { holds: "path" }),
	...matchers,
	unordered: optional(flag("With equals, notEquals or unchanged: the order of the list does not matter."))
}, {
	description: "One path and one matcher.",
	exactlyOneOf: Object.keys(matchers)
});
function stateMismatch(expectation, path, states) {
	const why = explain(expectation, readPath(states.current, path), () => readPath(states.initial, path));
	return why && `${code(formatPath(path))} ${why}`;
}
function stateFailure(expectation, path, states) {
	const why = stateMismatch(expectation, path, states) ?? otherRecordMismatch(expectation, path, states);
	if (why || !expectsAbsence(expectation)) return why;
	const mistake = pathMistake(path, [states.initial, states.current]);
	return mistake && `${code(formatPath(path))} is absent, which proves nothing: ${mistake}`;
}
function otherRecordMismatch(expectation, path, states) {
	const { notEquals, lessThan, greaterThan, unchanged, unordered } = expectation;
	const isLimit = [
		notEquals,
		lessThan,
		greaterThan
	].some((value) => value !== void 0);
	if (!expectsAbsence(expectation) && !isLimit && !unchanged) return void 0;
	const found = readAll(states.current, path);
	const all = (values) => unordered ? values.map(sortLists) : values;
	const why = unchanged ? explain({
		...expectation,
		unordered: true
	}, all(found), () => all(readAll(states.initial, path))) : found.map((value) => explain(expectation, value, () => void 0)).find(Boolean);
	return why && `${code(formatPath(path))} ${why}`;
}
function expectsAbsence({ absent, present }) {
	return absent === true || present === false;
}
function explain(expectation, actual, readInitial) {
	const { equals, notEquals, length, contains, unchanged, greaterThan, lessThan, unordered } = expectation;
	const unless = (holds, wanted) => holds ? void 0 : `was ${show(actual)}, expected ${wanted}`;
	const same = (a, b) => sameJson(a, b) || !!unordered && a !== void 0 && b !== void 0 && sameJson(sortLists(a), sortLists(b));
	if (expectsAbsence(expectation)) return unless(actual === void 0, "nothing there");
	const inOrder = (value) => unordered && value ? sortLists(value) : value;
	if (equals !== void 0) return same(actual, equals) ? void 0 : wasButExpected(inOrder(actual), inOrder(equals));
	if (unchanged !== void 0) {
		const initial = readInitial();
		if (initial === void 0 && actual === void 0) return "was not found in the World";
		if (!unchanged) return unless(!same(initial, actual), "a change");
		if (same(initial, actual)) return void 0;
		const difference = wasButExpected(inOrder(actual), inOrder(initial));
		return difference.startsWith("was") ? `changed from ${show(initial)} to ${show(actual)}` : `changed, and ${difference}`;
	}
	if (actual === void 0) return "was not found in the World";
	if (notEquals !== void 0) return unless(!looselyEqual(actual, notEquals, unordered), "anything else");
	if (contains !== void 0 && isVacuous(actual, contains)) return `was checked for ${show(contains)}, which proves nothing: give ${code("contains")} a value`;
	if (contains !== void 0) return unless(holds(actual, contains), `it to contain ${show(contains)}`);
	if (length !== void 0) {
		const size = sizeOf(actual);
		if (size === void 0) return `was ${typeName(actual)}, which has no length`;
		return size === length ? void 0 : `had length ${size}, expected ${length}`;
	}
	const isNumber = isNumeric(actual);
	if (greaterThan !== void 0) return unless(isNumber && actual > greaterThan, `a number over ${greaterThan}`);
	if (lessThan !== void 0) return unless(isNumber && actual < lessThan, `a number under ${lessThan}`);
}
function sortLists(value) {
	if (!Array.isArray(value)) return isObject(value) ? mapValues(value, sortLists) : value;
	return value.map((item) => ({
		item,
		text: canonical(item)
	})).sort((a, b) => a.text < b.text ? -1 : 1).map(({ item }) => item);
}
function sizeOf(value) {
	if (typeof value === "string") return [...value].length;
	if (Array.isArray(value)) return value.length;
	return isObject(value) ? Object.keys(value).length : void 0;
}
function isVacuous(container, part) {
	if (typeof container === "string") return part === "";
	return isObject(part) && Object.keys(part).length === 0;
}
function holds(container, part) {
	if (typeof container === "string") return typeof part !== "object" && container.includes(String(part));
	if (Array.isArray(container)) return container.some((item) => argsMatch(part, item, { partial: true }));
	if (!isObject(container)) return false;
	return isObject(part) ? argsMatch(part, container, { partial: true }) : Object.hasOwn(container, String(part));
}
// src/core/world/diff.ts
function diffWorlds(before, after) {
	const found = [];
	addChanges(found, before, after, {
		path: [],
		beforeKeys: [],
		afterKeys: []
	});
	return found;
}
function addChanges(found, before, after, at) {
	if (before === after) return;
	if (isObject(before) && isObject(after)) for (const key of changedKeys(before, after)) addChanges(found, childOf(before, key), childOf(after, key), inside(at, { key }, key, key));
	else if (Array.isArray(before) && Array.isArray(after)) for (const [from = -1, to = -1] of pairItems(before, after)) {
		const id = idOf(from < 0 ? after[to] : before[from]);
		const segment = id === void 0 ? { key: String(from < 0 ? to : from) } : {
			field: "id",
			value: id
		};
		addChanges(found, before[from], after[to], inside(at, segment, from, to));
	}
	else {
		const change = at;
		if (before !== void 0) change.before = before;
		if (after !== void 0) change.after = after;
		found.push(change);
	}
}
function inside({ path, beforeKeys, afterKeys }, segment, from, to) {
	return {
		path: [...path, segment],
		beforeKeys: [...beforeKeys, from],
		afterKeys: [...afterKeys, to]
	};
}
function idOf(record) {
	const id = childOf(record, "id");
	return typeof id === "string" || isNumeric(id) ? String(id) : void 0;
}
function changedKeys(before, after) {
	return [...Object.keys(before).filter((key) => before[key] !== after[key]), ...Object.keys(after).filter((key) => !Object.hasOwn(before, key))];
}
function pairItems(before, after) {
	return editsInPlace(before, after) ?? editsWithMoves(before, after);
}
function editsInPlace(before, after) {
	const pairs = [];
	const next = (from) => nextDifference(before, after, from, before.length);
	for (let i = next(0); i < before.length; i = next(i + 1)) {
		const id = idOf(before[i]);
		if (id === void 0 || id !== idOf(after[i])) return void 0;
		pairs.push([i, i]);
	}
	for (let i = before.length; i < after.length; i++) pairs.push([void 0, i]);
	return pairs;
}
function editsWithMoves(before, after) {
	let [start, beforeEnd, afterEnd] = [
		0,
		before.length,
		after.length
	];
	while (start < beforeEnd && start < afterEnd && sameJson(before[start], after[start])) start++;
	while (start < beforeEnd && start < afterEnd && sameJson(before[beforeEnd - 1], after[afterEnd - 1])) {
		beforeEnd--;
		afterEnd--;
	}
	const places = (items, end) => groupBy(Array.from({ length: end - start }, (_, i) => start + i), (i) => idOf(items[i]));
	const [old, current] = [places(before, beforeEnd), places(after, afterEnd)];
	return [.../* @__PURE__ */ new Set([...old.keys(), ...current.keys()])].flatMap((id) => inOrder(before, old.get(id) ?? [], after, current.get(id) ?? [])).filter(([from = -1, to = -1]) => before[from] !== after[to]);
}
function inOrder(before, old, after, current) {
	if (old.length <= 1 && current.length <= 1) return [[old[0], current[0]]];
	const inBefore = new Set(old.map((i) => before[i]));
	const inAfter = new Set(current.map((i) => after[i]));
	const pairs = [];
	for (let [i, j] = [0, 0]; i < old.length || j < current.length;) {
		const [from, to] = [old[i], current[j]];
		const removed = from !== void 0 && !inAfter.has(before[from]);
		const added = to !== void 0 && !inBefore.has(after[to]);
		if (to === void 0 || removed && !added) pairs.push([old[i++], void 0]);
		else if (from === void 0 || added && !removed) pairs.push([void 0, current[j++]]);
		else pairs.push([old[i++], current[j++]]);
	}
	return pairs;
}
// src/core/teardown.ts
var Teardown = class {
	stack = [];
	add(cleanup) {
		this.stack.push(cleanup);
	}
	async unwind() {
		const errors = [];
		for (let cleanup = this.stack.pop(); cleanup; cleanup = this.stack.pop()) try {
			await cleanup();
		} catch (error) {
			errors.push(error);
		}
		return errors;
	}
};
// src/core/process/watchdog.ts
const WAIT_THEN_START = "list=$(cat) && echo \"$list\" | \"$0\" \"$1\"";
const watched = /* @__PURE__ */ new Set();
let pipe;
function killAtExit(target) {
	if (!process.listeners("exit").includes(killWatched)) {
		process.on("exit", killWatched);
		if (process.platform !== "win32") pipe = startWatchdog();
	}
	watched.add(target);
	pipe?.write(`watch ${target}\n`);
	return () => {
		if (watched.delete(target)) pipe?.write(`forget ${target}\n`);
	};
}
function killWatched() {
	killTrees([...watched]);
}
function startWatchdog() {
	const program = fileURLToPath(new URL("../watchdog.js", import.meta.url));
	const { PATH, LD_LIBRARY_PATH } = process.env;
	const watchdog = spawn("/bin/sh", [
		"-c",
		WAIT_THEN_START,
		process.execPath,
		program
	], {
		env: {
			PATH,
			LD_LIBRARY_PATH
		},
		detached: true,
		stdio: [
			"pipe",
			"ignore",
			"ignore"
		]
	});
	watchdog.on("error", () => {}).unref();
	process.on("exit", () => watchdog.kill("SIGKILL"));
	return watchdog.stdin?.on("error", () => {}).unref();
}
// src/core/process/child.ts
const IS_WINDOWS = process.platform === "win32";
const RUNNER_ONLY = /^(INPUT_|ACTIONS_|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/i;
const LOG_CHARACTERS = 4e3;
function childEnvironment(extra = {}) {
	const inherited = Object.entries(process.env).filter((entry) => entry[1] !== void 0 && !RUNNER_ONLY.test(entry[0]));
	return {
		...Object.fromEntries(inherited),
		...extra
	};
}
var Child = class {
	process;
	ended;
	tail = "";
	held;
	constructor({ command, cwd, env }) {
		const [program = "", ...args] = typeof command === "string" ? [command] : command;
		registerEnvironmentSecrets(env ?? {});
		this.process = spawn(program, args, {
			cwd,
			env: childEnvironment(env),
			shell: typeof command === "string",
			detached: !IS_WINDOWS,
			windowsHide: true
		});
		this.process.stdin.on("error", () => {});
		this.process.stdout.setEncoding("utf8");
		this.process.stderr.setEncoding("utf8").on("data", (text) => this.addToLog(text));
		const closed = new Promise((resolve) => this.process.once("close", resolve));
		this.ended = new Promise((resolve) => {
			this.process.once("error", (error) => resolve(`could not be started (${error.message})`));
			this.process.once("exit", (status, signal) => resolve(signal ? `was killed by ${signal}` : `exited with status ${status}`));
		}).then(async (how) => {
			await waitAtMost(closed, 200);
			return how;
		});
		const { pid } = this.process;
		if (pid !== void 0) this.held = {
			group: -pid,
			forget: killAtExit(-pid)
		};
		if (IS_WINDOWS) this.process.once("exit", () => this.release());
	}
	addToLog(text) {
		this.tail = (this.tail + text).slice(-12e3);
	}
	log() {
		const masked = redact(this.tail);
		if (masked.length <= LOG_CHARACTERS) return masked.trim();
		return masked.slice(-4e3).replace(/^.{0,400}\n|^\S{0,400}\s/, "").trim();
	}
	clearLog() {
		this.tail = "";
	}
	terminate() {
		if (IS_WINDOWS) this.kill();
		else if (this.held) sendSignal(this.held.group, "SIGTERM");
	}
	async stop(graceMs) {
		if (graceMs > 0) await waitAtMost(this.ended, graceMs);
		this.kill();
		await waitAtMost(this.ended, 1e3);
		for (const stream of this.process.stdio) stream?.destroy();
	}
	kill() {
		if (!this.held) return;
		const { exitCode, signalCode } = this.process;
		if (exitCode === null && signalCode === null) killTrees([this.held.group]);
		else sendSignal(this.held.group, "SIGKILL");
		this.release();
	}
	release() {
		this.held?.forget();
		this.held = void 0;
	}
};
// src/core/http/transport.ts
const http = process.getBuiltinModule("node:http");
function transportOf(url) {
	return url.protocol === "https:" ? process.getBuiltinModule("node:https") : http;
}
// src/core/open-trials.ts
var OpenTrials = class {
	entries = /* @__PURE__ */ new Map();
	get size() {
		return this.entries.size;
	}
	add(token, value) {
		const entry = { value };
		this.entries.set(token, entry);
		return () => {
			entry.value = void 0;
			this.entries.delete(token);
		};
	}
	get(token) {
		return this.entries.get(token)?.value;
	}
	values() {
		return [...this.entries.values()].map(({ value }) => value);
	}
};
// src/core/http/credentials.ts
const SESSION = /sess|sid$|remember|login/i;
function maskHeader([name, value]) {
	if (/^cookie$/i.test(name)) return value.replace(/(^|;)([^;=]*=)?[^;]*/g, `$1$2***`);
	if (/^set-cookie$/i.test(name)) return value.replace(/^([^;=\n]*=)?[^;\n]*/gm, `$1***`);
	return isCredentialName(name) || /(key|session(-?id)?)$/i.test(name) ? "***" : value;
}
function cookiesIn(headers) {
	return [...headers].flatMap(([name, value]) => {
		if (/^cookie$/i.test(name)) return value.split(";");
		return /^set-cookie$/i.test(name) ? value.split("\n").map((line) => line.replace(/;.*/, "")) : [];
	}).map((pair) => {
		const at = pair.indexOf("=");
		return [pair.slice(0, Math.max(at, 0)).trim(), pair.slice(at + 1).replace(/^[\s"]+|[\s"]+$/g, "")];
	});
}
function credentialsOfMessage({ url = "", headers = [], body = "" }) {
	const lines = [...headers];
	const sessions = cookiesIn(lines).filter(([name, value]) => isCredentialName(name) || SESSION.test(name) || looksRandom(value));
	return [
		...lines.flatMap(([name, value]) => /^sec-websocket-protocol$/i.test(name) ? value.split(/, */) : []).filter(looksRandom).map((value) => ({ value })),
		...credentialsIn(url),
		...lines.flatMap(([name, value]) => /cookie$/i.test(name) ? [] : credentialsOfField(name, value)),
		...sessions.flatMap(([, value]) => isOrdinary(value) ? [] : [{ value }]),
		...credentialsIn(body)
	].flatMap(({ value, after }) => after ? [] : [value]);
}
// src/core/random.ts
const BATCH_BYTES = 4096;
let batch = Buffer.alloc(0);
let used = 0;
function randomHex(bytes) {
	if (used + bytes > batch.length) [batch, used] = [randomBytes(Math.max(bytes, BATCH_BYTES)), 0];
	used += bytes;
	return batch.toString("hex", used - bytes, used);
}
// src/core/process/port-owner.ts
const SERVER_MARK = "PASSK_SERVER";
const SERVED_BY = {
	"127.0.0.1": /^0+$|0100007F$/,
	"[::1]": /^0{32}$|^0{24}01000000$/,
	localhost: /^0+$|0100007F$|^0{24}01000000$/
};
const CONTAINER_TOOL = /docker|podman|nerdctl|rootless|slirp4netns|pasta/;
function isHeldByAnother(host, port, server) {
	const sockets = listeners(host, port);
	if (sockets.length === 0) return false;
	const all = processes();
	const own = new Set(all.filter(({ session, mark }) => session === server.pid || mark === server.mark));
	for (const { pid } of own) for (const other of all) if (other.parent === pid) own.add(other);
	const ownFiles = [...own].map(openFiles);
	return sockets.some(({ file, user }) => {
		if (ownFiles.some((files) => files?.includes(file))) return false;
		const holders = all.filter((other) => openFiles(other)?.includes(file));
		if (holders.some(({ mark }) => mark !== void 0 && mark !== server.mark)) return true;
		return !(own.size === 0 || ownFiles.includes(void 0) || user === 0 && process.getuid?.() !== 0 || [...own, ...holders].some(({ name }) => CONTAINER_TOOL.test(name)));
	});
}
function listeners(host, port) {
	return ["tcp", "tcp6"].flatMap((table) => read(`/proc/net/${table}`).split("\n")).flatMap((row) => {
		const [, local = "", , state, , , , user, , inode] = row.trim().split(/ +/);
		const [address = "", hexPort = ""] = local.split(":");
		return state === "0A" && Number.parseInt(hexPort, 16) === port && SERVED_BY[host]?.test(address) ? {
			file: `socket:[${inode}]`,
			user: Number(user)
		} : [];
	});
}
function processes() {
	return readdirSync("/proc").flatMap((entry) => {
		const stat = /^(\d+) \((.*)\) [^Z] (\d+) \d+ (\d+) /s.exec(/^\d+$/.test(entry) ? read(`/proc/${entry}/stat`) : "");
		if (!stat) return [];
		const [, pid, name = "", parent, session] = stat;
		const mark = new RegExp(`(?:^|\0)${SERVER_MARK}=([^\0]+)`).exec(read(`/proc/${pid}/environ`))?.[1];
		return {
			pid: Number(pid),
			parent: Number(parent),
			session: Number(session),
			name,
			mark
		};
	});
}
function openFiles({ pid }) {
	const folder = `/proc/${pid}/fd`;
	try {
		return readdirSync(folder).map((name) => unlessGone(() => readlinkSync(`${folder}/${name}`)));
	} catch (error) {
		return error.code === "EACCES" ? void 0 : [];
	}
}
function read(file) {
	return unlessGone(() => readFileSync(file, "latin1")) ?? "";
}
function unlessGone(look) {
	try {
		return look();
	} catch {
		return;
	}
}
// src/core/match/together.ts
function groupsOf(calls) {
	const groups = [];
	for (const call of calls) {
		const last = groups.at(-1);
		if (call.together && last) last.push(call);
		else groups.push([call]);
	}
	return groups;
}
function align(wantedGroups, foundGroups, fits) {
	const waiting = wantedGroups.filter((group) => group.length > 0);
	const aligned = {
		wanted: [],
		found: []
	};
	for (let left of foundGroups) {
		while (waiting.length > 0 && left.length > 0) {
			const isComplete = (groups) => !assign(waiting.slice(0, groups).flat(), left, fits).includes(void 0);
			let taken = 1;
			while (taken < Math.min(waiting.length, left.length) && isComplete(taken + 1)) taken++;
			const wanted = waiting.splice(0, taken).flat();
			const partners = assign(wanted, left, fits);
			aligned.wanted.push(...wanted.filter((_, i) => partners[i] !== void 0));
			aligned.found.push(...partners.flatMap((i) => i === void 0 ? [] : [left[i]]));
			left = left.filter((_, i) => !partners.includes(i));
			const unmatched = wanted.filter((_, i) => partners[i] === void 0);
			if (unmatched.length === 0) continue;
			waiting.unshift(unmatched);
			break;
		}
		aligned.found.push(...left);
	}
	return {
		wanted: [...aligned.wanted, ...waiting.flat()],
		found: aligned.found
	};
}
// src/core/match/trajectory.ts
const LINE_WIDTH = 120;
const MAX_LINES = 40;
var TrajectoryComparison = class {
	golden;
	actual;
	options;
	constructor(golden, actual, options) {
		const counts = ({ tool }) => (options.tools?.includes(tool) ?? true) && !options.ignoreTools?.includes(tool);
		const grouped = (calls) => (options.anyOrder ? [calls] : groupsOf(calls)).map((group) => group.filter(counts));
		this.options = options;
		const { wanted, found } = align(grouped(golden), grouped(actual), this.same);
		this.golden = wanted;
		this.actual = found;
	}
	excess() {
		const { mode = "STRICT", maxExtraSteps = Number.POSITIVE_INFINITY } = this.options;
		const extra = this.actual.length - matchedInOrder(this.golden, this.actual, this.same);
		if (extra <= (mode === "STRICT" ? 0 : maxExtraSteps)) return void 0;
		return `${count(extra, "call")} that it does not have at that point`;
	}
	mismatch() {
		const { mode = "STRICT", maxExtraSteps = Number.POSITIVE_INFINITY } = this.options;
		const extra = this.actual.length - this.golden.length;
		const inOrder = matchedInOrder(this.golden, this.actual, this.same) === this.golden.length;
		if (inOrder && mode === "SUPERSET") return extra <= maxExtraSteps ? void 0 : `${count(extra, "extra call")}, over maxExtraSteps (${maxExtraSteps})`;
		if (inOrder && extra === 0) return void 0;
		const changes = this.edits().flatMap((edit) => "same" in edit ? [] : [edit]);
		const { golden, actual } = changes.find((edit) => edit.golden) ?? changes[0] ?? {};
		if (!golden) return `${code(actual?.tool ?? "")} was an extra call`;
		const [difference] = actual ? differences(golden.args, actual.args, this.options) : [];
		return difference ? `in ${code(golden.tool)}, ${describeDifference(difference)}` : `${code(golden.tool)} was missing or out of order`;
	}
	diff() {
		const edits = this.edits();
		const changed = (edit) => edit !== void 0 && !("same" in edit);
		if (!edits.some(changed)) return void 0;
		const lines = edits.flatMap((edit, i) => {
			if (!("same" in edit)) return this.changeLines(edit.golden, edit.actual);
			return [changed(edits[i - 1]) || changed(edits[i + 1]) ? line(" ", edit.same) : "  …"];
		});
		const folded = lines.filter((text, i) => text !== "  …" || lines[i - 1] !== text);
		const rest = folded.length > MAX_LINES ? [`  … and ${count(folded.length - MAX_LINES, "more line")}`] : [];
		return [...folded.slice(0, MAX_LINES), ...rest].join("\n");
	}
	same = (golden, actual) => golden.tool === actual.tool && (!this.options.compareArgs || argsMatch(golden.args, actual.args, this.options));
	edits() {
		const edits = [];
		let [position, removedCalls, addedCalls] = [
			0,
			[],
			[]
		];
		const flush = () => {
			edits.push(...pairByTool(removedCalls, addedCalls));
			[removedCalls, addedCalls] = [[], []];
		};
		for (const { added, removed, value } of diffArrays(this.golden, this.actual, { comparator: this.same })) {
			if (added) addedCalls.push(...value);
			else if (removed) removedCalls.push(...value);
			else {
				flush();
				edits.push(...this.golden.slice(position, position + value.length).map((same) => ({ same })));
			}
			if (!added) position += value.length;
		}
		flush();
		return edits;
	}
	changeLines(golden, actual) {
		const whole = [...golden ? [line("-", golden)] : [], ...actual ? [line("+", actual)] : []];
		if (!golden || !actual || !whole.some((text) => text.endsWith("…"))) return whole;
		const side = (sign, keys, value) => value === void 0 ? [] : [oneLine(clip(`${sign}     ${formatKeys(keys)}: ${jsonText(value)}`, 240))];
		const parts = [...differences(golden.args, actual.args, this.options)];
		return [oneLine(`  ${golden.tool} {…}`), ...parts.flatMap(({ keys, expected, actual }) => [...side("-", keys, expected), ...side("+", keys, actual)])];
	}
};
function pairByTool(removedCalls, addedCalls) {
	const [golden, actual] = [[...removedCalls], [...addedCalls]];
	const names = (calls) => calls.map(({ tool }) => tool);
	return diffArrays(names(removedCalls), names(addedCalls)).flatMap(({ added, removed, value }) => value.map(() => ({
		golden: added ? void 0 : golden.shift(),
		actual: removed ? void 0 : actual.shift()
	})));
}
function line(sign, { tool, args }) {
	return oneLine(clip(`${sign} ${tool} ${jsonText(args)}`, LINE_WIDTH));
}
// src/core/match/golden-calls.ts
function goldenCalls(calls) {
	return groupsOf(calls).flatMap((group) => group.map(({ tool, args }) => {
		const call = {
			tool: redact(tool),
			args: redactNamed(args)
		};
		return sameJson(call.args, args) ? call : {
			...call,
			namesSecrets: true
		};
	}).sort((a, b) => canonical([a.tool, a.args]) < canonical([b.tool, b.args]) ? -1 : 1).map((call, i) => i > 0 ? {
		...call,
		together: true
	} : call));
}
function compareWithGolden(golden, calls, options) {
	const maskArgs = golden.some(({ namesSecrets }) => namesSecrets) ? redactNamed : redactJson;
	const mask = ({ tool, args, together }) => ({
		tool: redact(tool),
		args: maskArgs(args),
		together
	});
	return new TrajectoryComparison(golden.map(mask), calls.map(mask), options);
}
// src/core/text/mask.ts
const PUNCTUATION = "[\\s().,/_|\\u2010-\\u2013+-]";
const NUMBER = new RegExp(`^(?:\\d|${PUNCTUATION})+$`);
function maskOfDisclosures(values) {
	const forms = [...new Set(values.flatMap((value) => [value, JSON.stringify(value).slice(1, -1)]))];
	forms.sort((a, b) => b.length - a.length);
	const patterns = forms.map((form) => NUMBER.test(form) ? `[+(]?${[...digitsOf(form)].join(`${PUNCTUATION}{0,3}`)}` : escapeRegex(form));
	const whole = new RegExp(patterns.join("|"), "gi");
	const maskCut = maskOfTexts([...forms, ...forms.filter((form) => NUMBER.test(form)).map(digitsOf)]);
	return (text) => maskCut(text.replace(whole, "***"));
}
// src/core/http/url.ts
const SCHEME = /^[a-z][a-z\d+.-]*:/i;
const WEB = /^https?:\/\//i;
const ORIGIN_SO_FAR = /^(https?:\/\/)?$/i;
const HOLE = "﷑";
var UnsafeValue = class extends StepFailure {};
function renderUrl(template, scope, rules) {
	const [first] = parseTemplate(template.trim());
	const lead = typeof first === "string" ? first : "";
	const values = [];
	let seen = 0;
	const outline = scope.text(template.trim(), (value, from) => {
		const isUntrusted = from.kind === "name" && rootName(from.name) === rules.untrusted;
		if (seen++ === 0 && ORIGIN_SO_FAR.test(lead) && !isUntrusted) return value.trim().replace(/\/$/, `${HOLE}/`);
		if (from.kind === "literal") return value;
		const text = encodeURIComponent(Buffer.from(value).toString());
		return `${HOLE}${values.push({
			text,
			isUntrusted
		}) - 1}${HOLE}`;
	}).replace(/^([^\ufdd1]*)\ufdd1\/\/?/, "$1/");
	const fill = (part, standIn) => part.replace(/\ufdd1(\d+)\ufdd1/g, (_, i) => {
		const { text = "", isUntrusted } = values[Number(i)] ?? {};
		return isUntrusted ? standIn ?? text : text;
	});
	const originWith = (standIn) => new URL(absoluteUrl(fill(outline, standIn), rules.baseUrl)).origin;
	if (rules.untrusted && originWith("1") !== originWith("2")) throw new StepFailure(`${code(rules.untrusted)} cannot choose the host of a URL`);
	const segments = outline.replace(/[?#].*/s, "").split(/[/\\]/);
	for (const [i, segment] of segments.entries()) {
		if (!segment.includes(HOLE)) continue;
		const text = fill(segment);
		if (/^(\.|%2e){1,2}$/i.test(text)) throw new UnsafeValue(`${code(text)} cannot be part of a URL`);
		if (text === "" && !(rules.emptyEnd && i === segments.length - 1)) throw new UnsafeValue("an empty value cannot be part of a URL's path");
	}
	return fill(outline);
}
function requestUrl(template, scope, rules) {
	const text = renderUrl(template, scope, rules);
	if (SCHEME.test(text) ? !WEB.test(text) : text === "") throw new StepFailure(`${code(text)} is not an HTTP URL`);
	const url = new URL(absoluteUrl(text, rules.baseUrl));
	if (url.username || url.password) throw new StepFailure("a URL cannot hold a password; use `auth` with BASIC");
	return url;
}
function isRelative(template) {
	return !SCHEME.test(template.trim()) && typeof parseTemplate(template.trim())[0] !== "object";
}
function absoluteUrl(url, baseUrl) {
	const base = baseUrl?.replace(/^[^?#]*[^/?#]$/, "$&/");
	if (URL.canParse(url, base)) return new URL(url, base).href;
	throw new StepFailure(`${code(url)} is not a URL${base || SCHEME.test(url) ? "" : ", and no baseUrl is set"}`);
}
// src/core/source/foreign.ts
const CONFLICT = {
	message: "this is a merge conflict",
	fix: "keep one side, and remove the markers"
};
const CONFLICT_MARKER = /^<{7} \S/m;
function foreignStart(text) {
	if (text.startsWith("version https://git-lfs.")) return {
		offset: 0,
		message: "this is a Git LFS pointer, not the file itself",
		fix: "run git lfs pull, or give actions/checkout lfs: true"
	};
	const offset = text.search(/\S/);
	if (offset < 0) return void 0;
	const start = text.slice(offset, offset + 40);
	if (/^```\w*$/m.exec(start)?.index === 0) return {
		offset,
		message: "this is a Markdown code fence",
		fix: "remove the ``` lines"
	};
	if (/^<(!doctype )?html\b/i.test(start)) return {
		offset,
		message: "this is a web page",
		fix: "download or export the file itself"
	};
}
function foreignSyntax(text) {
	const conflict = text.search(CONFLICT_MARKER);
	return foreignStart(text) ?? (conflict >= 0 ? {
		offset: conflict,
		...CONFLICT
	} : void 0);
}
// src/core/source/place.ts
function positionAt(file, text, offset, line = lineAt(text, offset)) {
	const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
	const end = text.indexOf("\n", start);
	return {
		file: displayPath(file),
		line,
		column: offset - start + 1,
		text: text.slice(start, end < 0 ? void 0 : end).replace(/\r$/, "")
	};
}
var Place = class Place {
	source;
	keys;
	problems;
	valuePosition;
	constructor(source, problems, keys = []) {
		this.source = source;
		this.problems = problems;
		this.keys = keys;
	}
	get value() {
		return valueAt(this.source.value, this.keys);
	}
	get folder() {
		return path.dirname(this.source.file);
	}
	at(...keys) {
		return new Place(this.source, this.problems, [...this.keys, ...keys]);
	}
	items() {
		const { value } = this;
		if (Array.isArray(value)) return value.map((_, i) => this.at(i));
		return value ? [this] : [];
	}
	typed(keys) {
		return this.source.typed([...this.keys, ...keys]);
	}
	translated(value, origins = {}, runbook) {
		const { source } = this;
		const written = (keys) => {
			const [first = "", ...rest] = keys;
			const origin = Object.hasOwn(origins, first) && origins[first];
			return [...this.keys, ...origin ? [...origin, ...rest] : keys];
		};
		return new Place({
			...source,
			value,
			runbook,
			origins: {
				...source.origins,
				...origins
			},
			position: (keys, part) => source.position(written(keys), part),
			typed: (keys) => source.typed(written(keys))
		}, this.problems);
	}
	position(part = "value") {
		if (part === "key") return this.source.position(this.keys, part);
		this.valuePosition ??= this.source.position(this.keys, part);
		return this.valuePosition;
	}
	problem(message, fix, part = "value") {
		const position = this.position(part);
		const follows = this.source.misreadLines?.has(position.line);
		this.problems.push({
			message: message.replaceAll("`", ""),
			fix,
			position,
			follows
		});
	}
	attempt(work, fix) {
		try {
			return work();
		} catch (error) {
			return this.problem(messageOf(error), fix);
		}
	}
};
// src/core/source/yaml-diagnostics.ts
var import_dist = require_dist();
const NAME_KEYS = new Set(`action tool tools mode modes match type state method agent provider model rubricType tags
   include dataset world cases handler path url baseUrl command until`.split(/\s+/));
const LONGEST_REPAIR = 1e3;
const REGEX_KEYS = /* @__PURE__ */ new Set([
	"regex",
	"notRegex",
	"when",
	"pattern"
]);
const CURLY_QUOTED = /^[“”„‘’‚«].*[“”‘’»"']$|^[“„‘][^“”‘’]*$/s;
const UNUSUAL_INDENT = /^[\u00a0\u2000-\u200b\u202f\u3000]/;
function quote(text) {
	return `'${text.trim().replaceAll("'", "''")}'`;
}
function explainSyntaxError({ code, message, pos }, { text: line }) {
	const error = {
		offset: pos[0],
		message: `not valid YAML: ${message.replace(/^./, (first) => first.toLowerCase())}`
	};
	if (code === "TAB_AS_INDENT" || /^ *\t/.test(line)) return {
		...error,
		fix: "indent with spaces, not tabs"
	};
	if (line.includes("\xA0")) return {
		...error,
		fix: "this line has a no-break space; retype its spaces"
	};
	const repairs = line.length > LONGEST_REPAIR ? [] : [
		line.replace(/"([^"]*\\[^"]*)"/g, (_, inner) => quote(inner)),
		line.replace(/([{,] *\w+: +)([^\s"'{[,][^,{}[]*\[[^\]]*\][^,{}]*?)(?= *[,}])/g, (_, key, value) => key + quote(value)),
		line.replace(/([{,] *\w+: +)(#[^,}]*?)(?= *[,}])/g, (_, key, value) => key + quote(value)),
		line.replace(/^( *(?:- +)?\w+: +)([^{].*)$/, (_, key, value) => key + quote(value))
	];
	const isValid = (text) => (0, import_dist.parseDocument)(text.trim()).errors.length + (0, import_dist.parseDocument)(text.trim()).warnings.length === 0;
	const repaired = repairs.length === 0 || isValid(line) ? void 0 : repairs.find(isValid);
	return {
		...error,
		fix: repaired ? `write: ${repaired.trim()}` : "check the indentation, quotes and brackets up to here"
	};
}
function misreadParts$1(document, text) {
	const diagnostics = [];
	const rewrite = (message, start, end, value = text.slice(start, end)) => {
		const line = text.slice(text.lastIndexOf("\n", start) + 1, start) + quote(value) + restOfLine(text, end);
		diagnostics.push({
			offset: start,
			message,
			fix: `write: ${line.trim()}`
		});
	};
	const checkScalar = (node, name) => {
		const [start = 0, end = 0] = node.range ?? [];
		if (node.type === "QUOTE_DOUBLE" && REGEX_KEYS.has(name) && String(node.value).includes("\b")) {
			const meant = text.slice(start + 1, end - 1).replace(/\\([\\"])/g, "$1");
			rewrite("in double quotes, YAML reads \\b as a backspace", start, end, meant);
			return true;
		}
		const isKeyLine = /^[\w-]+:\u00a0/.test(node.source ?? "") && /\n[ -]*$/.test(text.slice(Math.max(0, start - 80), start));
		if (node.type === "PLAIN" && isKeyLine) {
			diagnostics.push({
				offset: start,
				message: "a no-break space follows this key, so YAML reads the line as text",
				fix: "retype its spaces"
			});
			return true;
		}
		if (node.type !== "PLAIN" || !losesComment(node, name, text.slice(end, end + 80))) return false;
		rewrite("YAML reads everything from the # as a comment", start, end + restOfLine(text, end).length);
		return true;
	};
	(0, import_dist.visit)(document, {
		Scalar(_, node) {
			if (node.type !== "PLAIN" || !CURLY_QUOTED.test(node.source ?? "")) return;
			const [start = 0, end = 0] = node.range ?? [];
			const message = "YAML reads curly quotes as part of the text";
			if (/[“”‘’»"']$/.test(node.source ?? "")) rewrite(message, start, end, text.slice(start + 1, end - 1));
			else diagnostics.push({
				offset: start,
				message,
				fix: "retype them as straight quotes"
			});
		},
		Seq: (_, node) => void diagnostics.push(...unsupportedTag(node)),
		Map(_, node) {
			const { items, flow } = node;
			diagnostics.push(...unsupportedTag(node), ...repeatedKeys(items));
			const isStep = items.some((pair) => (0, import_dist.isScalar)(pair.key) && pair.key.value === "action");
			for (const [i, { key, value }] of items.entries()) {
				if (!(0, import_dist.isScalar)(key)) continue;
				const name = nameOf(key);
				const offset = key.range?.[0] ?? 0;
				if (UNUSUAL_INDENT.test(name) && isPlain(key)) diagnostics.push({
					offset,
					message: "this line is indented with no-break or other unusual spaces",
					fix: "retype its spaces"
				});
				if (lacksSpace(items[i])) diagnostics.push({
					offset,
					message: "with no space after the colon, YAML reads key and value as one key",
					fix: `write: ${name.replace(":", ": ")}`
				});
				if (!((0, import_dist.isScalar)(value) || (0, import_dist.isSeq)(value)) || !value.range) continue;
				const [start, end] = value.range;
				if ((0, import_dist.isSeq)(value)) {
					if (isStep && name === "target" && value.flow && value.items.length === 1 && isPlain(value.items[0])) rewrite("YAML reads this selector as a list", start, end);
					for (const item of value.items) if ((0, import_dist.isScalar)(item)) checkScalar(item, name);
				} else if (!checkScalar(value, name) && flow && isPlain(value) && isStrayWords(items[i + 1])) {
					let last = i + 1;
					while (isStrayWords(items[last + 1])) last++;
					const stray = items[last]?.key;
					rewrite("inside { }, YAML ends the text at the comma", start, stray.range?.[1] ?? end);
				}
			}
		},
		Pair(_, { key }) {
			if (!(0, import_dist.isMap)(key) && !(0, import_dist.isSeq)(key)) return;
			diagnostics.push({
				offset: key.range?.[0] ?? 0,
				message: "YAML reads this as a key, not as text",
				fix: "put the value in quotes"
			});
		}
	});
	return diagnostics;
}
function repeatedKeys(pairs) {
	const fix = "keep one, or start a new item with \"- \" or a new case with ---";
	const seen = /* @__PURE__ */ new Set();
	return pairs.flatMap(({ key, value }) => {
		if (!(0, import_dist.isScalar)(key)) return [];
		const name = nameOf(key);
		const isRepeat = seen.has(name) && name !== "<<" && value !== null;
		seen.add(name);
		return isRepeat ? {
			offset: key.range?.[0] ?? 0,
			message: `the key ${name} is given twice`,
			fix
		} : [];
	});
}
function nameOf({ value, source }) {
	return (typeof value === "string" ? value : source) ?? "";
}
function unsupportedTag({ tag, range }) {
	const [, name] = /:(set|omap)$/.exec(tag ?? "") ?? [];
	return name ? [{
		offset: range?.[0] ?? 0,
		message: `!!${name} is not supported`,
		fix: "write a list or a mapping"
	}] : [];
}
function restOfLine(text, start) {
	const end = text.indexOf("\n", start);
	return text.slice(start, end < 0 ? void 0 : end);
}
function isPlain(node) {
	return (0, import_dist.isScalar)(node) && node.type === "PLAIN";
}
function losesComment({ value, source }, name, after) {
	if (source === "") return /^[ \t]*#[^\s#]/.test(after);
	if (typeof value !== "string" || NAME_KEYS.has(name)) return false;
	return /^(?: #[^\s#]|[ \t]+#\d)/.test(after) && !/^ #(?:TODO|FIXME|NOTE)\b/.test(after);
}
function isStrayWords(pair) {
	return pair?.value === null && isPlain(pair.key) && !lacksSpace(pair);
}
function lacksSpace(pair) {
	return pair?.value === null && isPlain(pair.key) && /^[a-z_]\w*:(?!\/\/)\S/i.test(nameOf(pair.key));
}
// src/core/source/yaml-limits.ts
const MAX_TOKENS = 26e5;
const MAX_ALIASES = 1e4;
const MAX_REPEATED_SIZE = 1e7;
const VALUE_SIZE = 8;
const USE_JSON = "save it as JSON, which may be much larger";
const TOO_DEEP_DIAGNOSTIC = {
	message: `this ${TOO_DEEP}`,
	fix: "flatten it, or close a bracket that was left open"
};
function composeDocuments(text, lineCounter) {
	const parser = new import_dist.Parser(lineCounter.addNewLine);
	const tokens = [];
	lineCounter.addNewLine(0);
	if (hasTooManyTokens(text)) return {
		offset: 0,
		message: `this file is over the limit of ${count(MAX_TOKENS, "YAML token")}`,
		fix: USE_JSON
	};
	for (const lexeme of new import_dist.Lexer().lex(text)) {
		const { offset } = parser;
		tokens.push(...parser.next(lexeme));
		if (parser.stack.length > 102) return {
			offset,
			...TOO_DEEP_DIAGNOSTIC
		};
	}
	tokens.push(...parser.end());
	return [...new import_dist.Composer({
		merge: true,
		uniqueKeys: false,
		logLevel: "error"
	}).compose(tokens)];
}
function hasTooManyTokens(text) {
	if (text.length < MAX_TOKENS / 2) return false;
	let tokens = 0;
	for (const _ of new import_dist.Lexer().lex(text)) if (++tokens > MAX_TOKENS) return true;
	return false;
}
function checkAliases(document) {
	const sizes = /* @__PURE__ */ new Map();
	let aliases = 0;
	let repeated = 0;
	let diagnostic;
	const sizeOf = (node) => {
		if ((0, import_dist.isPair)(node)) return sizeOf(node.key) + sizeOf(node.value);
		if (diagnostic || !(0, import_dist.isNode)(node)) return 0;
		if ((0, import_dist.isAlias)(node)) {
			const size = sizes.get(node.source);
			repeated += size ?? 0;
			const error = aliasError(node.source, size, ++aliases, repeated);
			diagnostic = error && {
				offset: node.range?.[0] ?? 0,
				...error
			};
			return size ?? 0;
		}
		if (node.anchor) sizes.set(node.anchor, Number.POSITIVE_INFINITY);
		let size = VALUE_SIZE + ((0, import_dist.isScalar)(node) ? node.source?.length ?? 0 : 0);
		if ((0, import_dist.isCollection)(node)) for (const item of node.items) size += sizeOf(item);
		if (node.anchor) sizes.set(node.anchor, size);
		return size;
	};
	sizeOf(document.contents);
	return diagnostic;
}
function aliasError(name, size, aliases, repeated) {
	if (size === void 0) return {
		message: `YAML reads *${name} as an alias, and no &${name} comes before it`,
		fix: "if it is text, put it in quotes"
	};
	if (size === Number.POSITIVE_INFINITY) return {
		message: `&${name} contains itself`,
		fix: "remove this alias"
	};
	const fix = "repeat less, or share steps with include";
	if (aliases > MAX_ALIASES) return {
		message: `this document is over the limit of ${count(MAX_ALIASES, "alias", "aliases")}`,
		fix
	};
	if (repeated > MAX_REPEATED_SIZE) return {
		message: `aliases repeat more than the limit of ${MAX_REPEATED_SIZE / 1e6} MB`,
		fix
	};
}
// src/core/source/yaml.ts
const DIAGNOSTICS_SHOWN$2 = 50;
const BRACKETS = "{}[]";
const STAND_INS = "﷠﷡﷢﷣";
function parseYaml(file, original, problems) {
	const text = original.replace(/\r\n?/g, "\n");
	const lineCounter = new import_dist.LineCounter();
	const locate = (offset) => positionAt(file, text, offset, lineCounter.linePos(offset).line || 1);
	const diagnostics = [];
	const sources = [];
	const composed = composeDocuments(text.replace(PLACEHOLDER, (placeholder) => swap(placeholder, /[{}[\]]/g, BRACKETS, STAND_INS)), lineCounter);
	const documents = foreignSyntax(text) ?? composed;
	if (!Array.isArray(documents)) diagnostics.push(documents);
	for (const document of Array.isArray(documents) ? documents : []) {
		const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
		const fatal = error ? explainSyntaxError(error, locate(error.pos[0])) : checkAliases(document);
		const found = fatal ? [fatal] : misreadParts$1(document, text);
		diagnostics.push(...found.slice(0, DIAGNOSTICS_SHOWN$2));
		if (fatal) continue;
		const misreadLines = new Set(found.map(({ offset }) => lineCounter.linePos(offset).line));
		try {
			const value = plainValue(document);
			if (value !== null) sources.push({
				...sourceOf(file, value, document, locate),
				misreadLines
			});
		} catch (failure) {
			diagnostics.push({
				offset: document.range[0],
				message: messageOf(failure)
			});
		}
	}
	problems.push(...diagnostics.map(({ offset, ...diagnostic }) => ({
		...diagnostic,
		position: locate(offset)
	})));
	return diagnostics.length > 0 && sources.length === 0 ? void 0 : sources;
}
function swap(text, pattern, from, to) {
	return text.replace(pattern, (character) => to.charAt(from.indexOf(character)));
}
function plainValue(document) {
	(0, import_dist.visit)(document, { Scalar(role, node) {
		if (typeof node.value === "string") node.value = swap(node.value, /[\ufde0-\ufde3]/g, STAND_INS, BRACKETS);
		else if (role === "key" && typeof node.value !== "symbol") node.value = node.source;
		else if (typeof node.value === "number" && losesDigits(node.source ?? "")) node.value = node.source;
		else if (typeof node.value === "object" && node.value !== null) node.value = node.source;
	} });
	const value = document.toJS({ maxAliasCount: -1 });
	if (nestsTooDeeply(value)) throw new Error(TOO_DEEP_DIAGNOSTIC.message);
	return value;
}
function losesDigits(typed) {
	if (!/^-?(?:(?:0|[1-9]\d*)(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(typed)) return true;
	const digits = (written) => written.replace(/e.*|\D/gi, "").replace(/^0+|0+$/g, "");
	const number = Number(typed);
	const isPrintedDouble = typed.includes(".") && digits(typed).length <= 17;
	return !Number.isFinite(number) || !isPrintedDouble && digits(String(number)) !== digits(typed);
}
function sourceOf(file, value, document, locate) {
	const find = (keys) => {
		let found = { node: document.contents ?? void 0 };
		for (const key of keys) {
			const next = childNode((0, import_dist.isAlias)(found.node) ? found.node.resolve(document) : found.node, key);
			if (next) found = next;
			else if (key !== 0) return {
				...found,
				exact: false
			};
		}
		return {
			...found,
			exact: true
		};
	};
	return {
		file,
		value,
		position(keys, part) {
			const { key, node } = find(keys);
			const isBlock = ((0, import_dist.isMap)(node) || (0, import_dist.isSeq)(node)) && !node.flow;
			return locate(((part === "key" || isBlock ? key : node) ?? node ?? key)?.range?.[0] ?? 0);
		},
		typed(keys) {
			const { node, exact } = find(keys);
			return exact && (0, import_dist.isScalar)(node) ? node.source : void 0;
		}
	};
}
function childNode(parent, key) {
	const asNode = (item) => (0, import_dist.isNode)(item) ? item : void 0;
	if ((0, import_dist.isSeq)(parent)) return parent.items[Number(key)] ? { node: asNode(parent.items[Number(key)]) } : void 0;
	const pair = (0, import_dist.isMap)(parent) && parent.items.find((item) => (0, import_dist.isScalar)(item.key) && String(item.key.value) === key);
	return pair ? {
		key: asNode(pair.key),
		node: asNode(pair.value)
	} : void 0;
}
// src/core/source/json.ts
const LARGEST_TYPED = MEBIBYTE;
const LARGEST_CHECKED = 1e5;
const DIAGNOSTICS_SHOWN$1 = 50;
const LOOSE_TOKEN = new RegExp([
	String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`,
	String.raw`'(?:[^'\n]|'')*'`,
	String.raw`,(?=\s*[\]}])`,
	PLACEHOLDER.source,
	String.raw`(?<![\p{L}\p{N}_$-])[\p{L}\p{N}_$-]+(?=\s*:)`,
	String.raw`(?<![\w.+-])(?<number>[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)(?![\w.+-])`
].join("|"), "gsu");
function parseJsonFile(file, saved, problems) {
	const isTyped = saved.length <= LARGEST_TYPED;
	const typed = isTyped ? saved.replace(/\r\n?/g, "\n") : saved;
	if (/^\s*(?:null\s*)?$/.test(typed)) return [];
	const { text, origin } = isTyped ? toStrictJson(typed) : {
		text: typed,
		origin: (at) => at
	};
	const locate = (offset) => positionAt(file, typed, origin(offset));
	const document = readDocument(text);
	if ("offset" in document) {
		const { offset, ...diagnostic } = foreignSyntax(typed) ?? {
			...document,
			offset: origin(document.offset)
		};
		problems.push({
			...diagnostic,
			position: positionAt(file, typed, offset)
		});
		return;
	}
	const misread = text.length <= LARGEST_CHECKED ? misreadParts(text, file) : [];
	for (const { offset, ...diagnostic } of misread) problems.push({
		...diagnostic,
		position: locate(offset)
	});
	return [{
		...document,
		file,
		position: (keys, part) => locate(document.find(keys)[part]),
		misreadLines: new Set(misread.map(({ offset }) => locate(offset).line))
	}];
}
function readDocument(text) {
	const deep = tooDeepAt(text);
	if (deep !== void 0) return {
		offset: deep,
		...TOO_DEEP_DIAGNOSTIC
	};
	const known = /* @__PURE__ */ new Map();
	const find = (keys) => {
		const start = text.search(/\S/);
		let found = {
			key: start,
			value: start
		};
		for (const key of keys) {
			const entries = known.get(found.value) ?? entriesAt(text, found.value);
			known.set(found.value, entries);
			const next = entries.get(String(key));
			if (next) found = next;
			else if (key !== 0) return {
				...found,
				exact: false
			};
		}
		return {
			...found,
			exact: true
		};
	};
	const typed = (keys) => {
		const { value: start, exact } = find(keys);
		return exact ? /^[\w.+-]+/.exec(text.slice(start))?.[0] : void 0;
	};
	try {
		const value = readJson(text);
		const exact = replaceNumbers(text, exactNumber);
		return {
			value: exact === text ? value : readJson(exact),
			typed,
			find
		};
	} catch (error) {
		if (error instanceof SyntaxError) return explainJsonError(error, text);
		throw error;
	}
}
function exactNumber(typed) {
	if (losesDigits(typed)) return isLongInteger(typed) ? typed : `"${typed}"`;
	return typed.replace(/(?<!\d)\./, "0.").replace(/\.(?!\d)/, ".0");
}
function toStrictJson(typed) {
	const edits = [];
	let [text, copied] = ["", 0];
	for (const { 0: token, index, groups } of typed.matchAll(LOOSE_TOKEN)) {
		const strict = groups?.number ? exactNumber(token) : strictToken(token);
		if (strict === token) continue;
		text += typed.slice(copied, index) + strict;
		copied = index + token.length;
		edits.push({
			end: text.length,
			growth: text.length - copied
		});
	}
	return {
		text: text + typed.slice(copied),
		origin: (offset) => offset - (edits.findLast(({ end }) => end <= offset)?.growth ?? 0)
	};
}
function strictToken(token) {
	if (token === ",") return " ";
	if (token.startsWith("\"")) return token.replaceAll("	", "\\t");
	return JSON.stringify(token.startsWith("'") ? token.slice(1, -1).replaceAll("''", "'") : token);
}
function misreadParts(text, file) {
	const found = [];
	const keysSeen = [];
	const isGolden = /\.golden\.json$/i.test(file);
	visit$2(text, {
		onObjectBegin: () => void keysSeen.push(/* @__PURE__ */ new Set()),
		onObjectEnd: () => keysSeen.pop(),
		onObjectProperty(key, offset) {
			if (keysSeen.at(-1)?.has(key)) found.push({
				offset,
				message: `the key ${key} is given twice`,
				fix: "keep one"
			});
			keysSeen.at(-1)?.add(key);
		},
		onLiteralValue(value, offset, _length, _line, _column, path) {
			if (!isGolden && String(value).includes("\b") && REGEX_KEYS.has(String(path().at(-1)))) found.push({
				offset,
				message: "JSON reads \\b as a backspace",
				fix: "write \\\\b"
			});
		}
	});
	return found.slice(0, DIAGNOSTICS_SHOWN$1);
}
function entriesAt(text, start) {
	const entries = /* @__PURE__ */ new Map();
	let key;
	let depth = 0;
	const add = (value) => {
		const { name, offset } = key ?? {
			name: String(entries.size),
			offset: value
		};
		if (depth === 1) entries.set(name, {
			key: start + offset,
			value: start + value
		});
	};
	const open = (offset) => {
		add(offset);
		depth++;
	};
	visit$2(text.slice(start), {
		onObjectBegin: open,
		onArrayBegin: open,
		onObjectEnd: () => depth--,
		onArrayEnd: () => depth--,
		onLiteralValue: (_, offset) => add(offset),
		onObjectProperty(name, offset) {
			if (depth === 1) key = {
				name,
				offset
			};
		}
	});
	return entries;
}
// src/core/source/files.ts
const YAML_LIMIT_MIB = 4;
var Files = class {
	problems = [];
	results = /* @__PURE__ */ new Map();
	once(key, work) {
		if (!this.results.has(key)) this.results.set(key, work());
		return this.results.get(key);
	}
	text(file, limitMebibytes, from) {
		try {
			return readText(file, limitMebibytes);
		} catch (error) {
			const message = messageOf(error);
			const fix = message.endsWith("no such file") ? "paths are relative to the file that holds them" : message.endsWith(`limit of ${YAML_LIMIT_MIB} MiB`) ? USE_JSON : void 0;
			this.problems.push({
				message,
				fix: from && fix,
				position: from?.position()
			});
			return;
		}
	}
	documents(file, from) {
		return this.once(file, () => this.parse(file, from))?.map((source) => new Place(source, this.problems));
	}
	document(file, from, ifEmpty = "fill it, or remove this line") {
		const documents = this.documents(file, from);
		if (documents?.length === 0) return from.problem(`${displayPath(file)} is empty`, ifEmpty);
		return documents?.[1] ? documents[1].problem("this file may hold only one document", "remove the ---") : documents?.[0];
	}
	parse(file, from) {
		const isJson = /\.json$/i.test(file);
		const text = this.text(file, isJson ? 64 : YAML_LIMIT_MIB, from);
		if (text === void 0) return void 0;
		const sources = (isJson ? parseJsonFile : parseYaml)(file, text, this.problems);
		if (keepHeapSmall("characters", text.length)) collectGarbage();
		return sources;
	}
};
// src/core/source/check.ts
async function check(place, declared, { value: written = place.value ?? null, templated = false } = {}) {
	const schema = declared;
	const before = place.problems.length;
	const value = withoutBlockEnds(normalise(written, schema, (keys) => place.typed(keys)), schema, place);
	for (const { keys, message, fix, inKey } of schemaDiagnostics(value, schema)) {
		if (templated && !inKey && isSoleTemplate(valueAt(value, keys))) continue;
		place.at(...keys).problem(withWrittenKey(message, keys, place), fix, inKey ? "key" : "value");
	}
	const pending = [];
	transform(value, schema, (part, { holds }, keys, descend) => {
		if (holds) pending.push(checkMeaning(holds, part, place.at(...keys)));
		if (hasPlaceholder(part)) checkPlaceholders(part, place.at(...keys));
		return descend(part);
	});
	await Promise.all(pending);
	return place.problems.length === before ? value : void 0;
}
function withoutBlockEnds(root, schema, place) {
	return transform(root, schema, (value, part, keys, descend) => {
		if (!isMatcher(part)) return part.type ? descend(value) : value;
		if (typeof value !== "string" || !value.endsWith("\n")) return value;
		const { text = "", column = 1 } = place.at(...keys).position();
		return /^(?:["']|[|>]\d?\+)/.test(text.slice(column - 1)) ? value : withoutLastNewline(value);
	});
}
function withWrittenKey(message, [key], place) {
	if (place.keys.length > 0 || !message.startsWith(`${key} `)) return message;
	const written = childOf(place.source.origins, String(key));
	return Array.isArray(written) ? message.replace(String(key), String(written.at(-1) ?? key)) : message;
}
async function checkMeaning(meaning, value, place) {
	if (meaning === "path" && typeof value === "string") place.attempt(() => parsePath(value.replace(PLACEHOLDER, "0")), "a path is made of a.b, a[0] and a[key=value]");
	if (isTemplated(value)) return;
	if (meaning === "jsonSchema" && isObject(value)) await compileSchema(value).catch((error) => place.problem(messageOf(error), "correct the schema"));
	if (typeof value !== "string") return;
	if (meaning === "regex") place.attempt(() => compileRegex(value), "put a backslash before a character that is meant literally");
	if (meaning === "url" && !(URL.canParse(value) && /^https?:\/\//i.test(value))) place.problem(`${value} is not an HTTP URL`, "start it with http:// or https://");
}
function checkPlaceholders(text, place) {
	for (const part of placeholdersIn(text)) {
		if (part.kind === "secret" && !/^[A-Za-z_]\w*$/.test(part.key)) place.problem(`"${part.key}" is not the name of an environment variable`, "use letters, digits and _");
		const conversion = part.kind === "name" && part.conversion;
		if (conversion && !Object.hasOwn(CONVERSIONS, conversion)) place.problem(`unknown conversion ${conversion}`, didYouMean(conversion, Object.keys(CONVERSIONS)));
	}
}
// src/core/http/exchange.ts
const MAX_RESPONSE_BYTES = 8 * MEBIBYTE;
const MAX_REDIRECTS = 10;
const REDIRECTS = /* @__PURE__ */ new Set([
	301,
	302,
	303,
	307,
	308
]);
const READS = /* @__PURE__ */ new Set([
	"GET",
	"HEAD",
	"OPTIONS"
]);
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;
async function exchange(first, options) {
	const expiry = AbortSignal.timeout(options.timeoutMs);
	const signal = options.signal ? AbortSignal.any([options.signal, expiry]) : expiry;
	let request = first;
	try {
		for (let hops = 0;; hops++) {
			const sent = {
				...await options.jar?.headersFor(request.url),
				...request.headers
			};
			const response = await fetchOnce({
				...request,
				headers: sent
			}, signal, options.writes);
			await options.jar?.keep(request.url, response.headers.getSetCookie());
			const next = hops < MAX_REDIRECTS && redirect(request, response, options);
			if (!next) {
				const { status, headers } = response;
				return {
					status,
					headers,
					text: await textOf(response),
					redirected: hops > 0
				};
			}
			await response.body?.cancel();
			request = next;
		}
	} catch (error) {
		options.signal?.throwIfAborted();
		if (error instanceof UnsafeValue) throw error;
		const server = code(request.url.origin);
		if (error instanceof TooLarge) throw new Unavailable(`${server} answered, but ${error.message}`, { retry: false });
		if (expiry.aborted) throw new Unavailable(`${server} did not answer within ${options.timeoutMs} ms (timeoutMs)`);
		throw new Unavailable(`${server} could not be reached: ${messageOf(error.cause ?? error)}`);
	}
}
async function fetchOnce({ method, url, headers, body, bytes, query = {} }, signal, writes = { count: 0 }) {
	const target = new URL(url);
	for (const [name, value] of Object.entries(query)) if (target.searchParams.get(name) !== value) target.search += `${target.search && "&"}${new URLSearchParams({ [name]: value })}`;
	const lines = Object.entries(headers).map(headerLine);
	const weight = READS.has(method) ? 0 : 1;
	writes.count += weight;
	return fetch(target, {
		method,
		headers: lines,
		body: bytes ?? body,
		signal,
		redirect: "manual"
	}).catch((error) => {
		if (NEVER_CONNECTED.test(errorCode(error?.cause) ?? "")) writes.count -= weight;
		throw error;
	});
}
function headerLine([name, value]) {
	if (/[^\P{Cc}\t]/u.test(value.trim())) throw new UnsafeValue(`the header ${code(name)} cannot hold a line break or a control character`);
	return [name === "__proto__" ? "__Proto__" : name, Buffer.from(value.trim()).toString("latin1")];
}
async function textOf({ body, headers }) {
	if (!body) return "";
	const stream = Readable.from(body);
	const bytes = await readBody(stream, MAX_RESPONSE_BYTES).finally(() => stream.destroy());
	const [, declared] = /charset="?([\w-]+)/i.exec(headers.get("content-type") ?? "") ?? [];
	const charset = isUtf8(bytes) && !bytes.includes(0) ? void 0 : declared;
	try {
		return new TextDecoder(charset).decode(bytes);
	} catch {
		return new TextDecoder().decode(bytes);
	}
}
function redirect(request, { status, headers }, { mayLeaveOrigin = true }) {
	const location = headers.get("location");
	if (!REDIRECTS.has(status) || !location || !URL.canParse(location, request.url.href)) return void 0;
	const url = new URL(location, request.url);
	if (!WEB.test(url.href)) return void 0;
	const next = (status === 303 ? request.method !== "HEAD" : status < 303 && request.method === "POST") ? {
		...request,
		url,
		method: "GET",
		body: void 0,
		bytes: void 0
	} : {
		...request,
		url
	};
	if (url.origin === request.url.origin) return next;
	const keys = Object.values(request.query ?? {});
	const holdsSecret = (text) => redact(text) !== text || keys.some((key) => text.includes(key));
	for (const [name, value] of [...url.searchParams]) if (holdsSecret(value)) url.searchParams.delete(name);
	if (holdsSecret(url.pathname + url.search) || holdsSecret(next.body ?? "") || !mayLeaveOrigin) return void 0;
	const harmless = Object.entries(request.headers).filter(([name]) => ["accept", "content-type"].includes(name));
	return {
		method: next.method,
		url,
		body: next.body,
		bytes: next.bytes,
		headers: Object.fromEntries(harmless)
	};
}
// src/core/http/oauth.ts
const EXPIRY_MARGIN_MS = 3e4;
const grantsOfRun = perRun(() => /* @__PURE__ */ new Map());
function accessToken(client, timeoutMs, refused) {
	const grants = grantsOfRun();
	const key = hashOf(client, 64);
	const known = grants.get(key);
	if (known && Date.now() < known.expiresAt && !(refused && known.value === refused)) return known.token;
	const grant = {
		expiresAt: 1e400,
		token: fetchToken(client, timeoutMs).then(({ value, lifeMs }) => {
			grant.value = value;
			grant.expiresAt = Date.now() + Math.max(lifeMs / 2, lifeMs - EXPIRY_MARGIN_MS);
			return value;
		}, (error) => {
			grants.delete(key);
			throw error;
		})
	};
	grants.set(key, grant);
	return grant.token;
}
async function fetchToken({ tokenUrl, form, headers }, timeoutMs) {
	const { status, text } = await exchange({
		method: "POST",
		url: new URL(tokenUrl),
		headers: {
			accept: "application/json",
			"content-type": "application/x-www-form-urlencoded",
			...headers
		},
		body: String(new URLSearchParams({
			grant_type: "client_credentials",
			...form
		}))
	}, {
		timeoutMs,
		mayLeaveOrigin: false
	});
	const answer = parseJson(text);
	const value = childOf(answer, "access_token");
	if (status >= 300 || typeof value !== "string" || value === "") throw new Unavailable(`${code(tokenUrl)} answered HTTP ${status} with no \`access_token\``, {
		retry: status >= 500 || status === 429,
		evidence: status >= 400 ? clip(text, 1e3) : void 0
	});
	registerSecret(value);
	const seconds = Number(childOf(answer, "expires_in") ?? 1e400);
	return {
		value,
		lifeMs: Number.isNaN(seconds) ? 1e400 : seconds * 1e3
	};
}
// src/core/http/auth.ts
const Auth = fields({
	type: choice([
		"BEARER",
		"BASIC",
		"API_KEY",
		"OAUTH2_CLIENT_CREDENTIALS"
	], "The kind of credentials."),
	token: optional(text("BEARER: the token.")),
	username: optional(text("BASIC: the user.")),
	password: optional(anyText("BASIC: the password. Default: empty.")),
	name: optional(text("API_KEY: the header or query parameter. Default: X-API-Key, or api_key in a query.")),
	header: optional(text("The same as `name`.")),
	value: optional(text("API_KEY: the key.")),
	key: optional(text("The same as `value`; beside `value`, the same as `name`.")),
	in: optional(choice(["HEADER", "QUERY"], "API_KEY: where the key goes. Default: HEADER.")),
	tokenUrl: optional(text("OAuth: where tokens come from.", { holds: "url" })),
	clientId: optional(text("OAuth: the client's id.")),
	clientSecret: optional(text("OAuth: the client's secret.")),
	scope: optional(text("OAuth: the scopes, with spaces between.")),
	audience: optional(text("OAuth: the API that the token is for.")),
	clientAuth: optional(choice(["BODY", "BASIC"], "OAuth: how the id and secret are sent. Default: BODY."))
}, {
	description: "Credentials for the request.",
	atMostOneOf: ["name", "header"]
});
const KEYS = {
	BEARER: {
		required: ["token"],
		others: []
	},
	BASIC: {
		required: ["username"],
		others: ["password"]
	},
	API_KEY: {
		required: ["value"],
		others: [
			"key",
			"name",
			"header",
			"in"
		]
	},
	OAUTH2_CLIENT_CREDENTIALS: {
		required: [
			"tokenUrl",
			"clientId",
			"clientSecret"
		],
		others: [
			"scope",
			"audience",
			"clientAuth"
		]
	}
};
function* authDiagnostics(auth) {
	if (!Object.hasOwn(KEYS, auth.type)) return;
	const { required, others } = KEYS[auth.type];
	const known = [...required, ...others];
	for (const key of required) if ((auth[key] ?? (key === "value" ? auth.key : void 0)) === void 0) yield {
		key: "type",
		message: `${auth.type} needs ${key}`,
		fix: `add ${key}`
	};
	for (const key of Object.keys(auth)) if (key !== "type" && !known.includes(key)) yield {
		key,
		message: `${auth.type} takes no ${key}`,
		fix: `use: ${known.join(", ")}`
	};
}
async function send(request, auth, options) {
	const withHeader = (name, value) => exchange({
		...request,
		headers: {
			...request.headers,
			[name.toLowerCase()]: value
		}
	}, options);
	if (!auth) return exchange(request, options);
	if (auth.type === "BEARER") return withHeader("authorization", `Bearer ${auth.token}`);
	if (auth.type === "BASIC") return withHeader("authorization", basic(auth.username, auth.password));
	if (auth.type === "API_KEY") {
		const value = auth.value ?? auth.key ?? "";
		const name = auth.name ?? auth.header ?? (auth.value && auth.key);
		return auth.in === "QUERY" ? exchange({
			...request,
			query: { [name ?? "api_key"]: value.trim() }
		}, options) : withHeader(name ?? "x-api-key", value);
	}
	const token = (refused) => {
		const pending = accessToken(clientOf(auth), options.timeoutMs, refused);
		return options.signal ? untilAborted(pending, options.signal) : pending;
	};
	const first = await token();
	const response = await withHeader("authorization", `Bearer ${first}`);
	if (response.status !== 401 || response.redirected) return response;
	return withHeader("authorization", `Bearer ${await token(first)}`);
}
function basic(username = "", password = "") {
	const encoded = Buffer.from(`${username}:${password}`).toString("base64");
	registerSecret(encoded);
	return `Basic ${encoded}`;
}
function clientOf({ tokenUrl = "", clientId = "", clientSecret = "", scope, audience, clientAuth }) {
	const form = {
		...scope && { scope },
		...audience && { audience }
	};
	if (clientAuth !== "BASIC") return {
		tokenUrl,
		form: {
			...form,
			client_id: clientId,
			client_secret: clientSecret
		},
		headers: {}
	};
	return {
		tokenUrl,
		form,
		headers: { authorization: basic(encodeURIComponent(clientId), encodeURIComponent(clientSecret)) }
	};
}
// src/core/http/request.ts
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const later = { deferred: true };
const requestFields = {
	url: text("The URL, which may be relative to baseUrl.", later),
	method: optional(choice([
		"GET",
		"POST",
		"PUT",
		"PATCH",
		"DELETE",
		"HEAD",
		"OPTIONS"
	], "Default: GET, or POST with a `body`.")),
	headers: optional(mapOf(anyText("A header's value."), "Headers to send.", later)),
	body: optional(anyValue("Text is sent as it is, and anything else as JSON or as a form.", later)),
	auth: optional(Auth),
	timeoutMs: optional(milliseconds("How long the server may take. Default: stepTimeoutMs."))
};
fields(requestFields);
function checkRequest({ url, method, headers, body, auth }, problem) {
	const address = url.trim();
	if (SCHEME.test(address) && !(WEB.test(address) && (hasPlaceholder(address) || URL.canParse(address)))) problem(`${address} is not an HTTP URL`, ["url"], "start it with http://, https:// or /");
	if (body !== void 0 && (method === "GET" || method === "HEAD")) problem(`${method} takes no body`, ["body"], "remove it, or change the method");
	for (const [, [name]] of stringsIn(headers)) if (name !== void 0 && !HEADER_NAME.test(String(name))) problem(`${name} is not the name of a header`, ["headers", name], "use letters, digits and -");
	if (typeof auth !== "object") return;
	for (const { key, message, fix } of authDiagnostics(auth)) problem(message, ["auth", key], fix);
}
function renderRequest(step, scope, rules, defaultBody) {
	const method = step.method ?? (step.body === void 0 ? "GET" : "POST");
	const url = requestUrl(step.url, scope, rules);
	const written = scope.render(step.headers ?? {});
	const headers = Object.fromEntries(Object.entries(isObject(written) ? written : {}).map(([name, value]) => [name.toLowerCase(), asText(value)]));
	const fallback = [
		"POST",
		"PUT",
		"PATCH"
	].includes(method) ? defaultBody : void 0;
	const value = step.body === void 0 ? fallback : scope.render(step.body);
	if (value === void 0) return {
		method,
		url,
		headers
	};
	const isText = typeof step.body === "string" && typeof value === "string";
	headers["content-type"] ??= isText && !/^\s*[[{]/.test(outlineOf(step.body)) ? "text/plain; charset=utf-8" : "application/json";
	const type = headers["content-type"];
	return {
		method,
		url,
		headers,
		body: isText ? textBody(String(step.body), type, scope) : dataBody(value, type)
	};
}
function outlineOf(template) {
	return String(template).replace(PLACEHOLDER, "");
}
function dataBody(value, type) {
	if (!(/x-www-form-urlencoded/i.test(type) && isObject(value))) return jsonText(value);
	return String(new URLSearchParams(Object.entries(value).map(([name, item]) => [name, asText(item)])));
}
function textBody(template, type, scope) {
	if (outlineOf(template) === "") return scope.text(template);
	if (/x-www-form-urlencoded/i.test(type)) return scope.text(template, (value) => encodeURIComponent(Buffer.from(value).toString()));
	if (/xml|html/i.test(type)) return scope.text(template, (value) => value.replace(/[<>&'"]/g, (c) => `&#${c.charCodeAt(0)};`));
	if (!/json/i.test(type)) return scope.text(template);
	return template.replace(PLACEHOLDER, (placeholder, ...rest) => {
		return outlineOf(template.slice(0, rest.at(-2))).replace(/\\./g, "").split("\"").length % 2 === 0 ? JSON.stringify(scope.text(placeholder)).slice(1, -1) : jsonText(scope.render(placeholder));
	});
}
// src/core/text/cards.ts
const CARD = new Words("cards?|cc|pan|visa|master ?card|maestro|amex|american express|discover|diners|jcb|unionpay|carte|tarjeta|cartão|(?:kredit)?karte");
const ISSUED = /^(?:(?:4\d|62)\d{17}|(?:4\d|5[1-5]|2[2-7]|6[02457]|35)\d{14}|3[47]\d{13}|3[068]\d{12})$/;
const GAP = "(?: ?[._/-] ?| {1,2}| {0,2}\\r?\\n {0,2})";
const SHAPES = [
	String.raw`(?<!\d)\d{14,19}(?!\d)`,
	String.raw`\d{4}(?:${GAP}\d{4}){3}`,
	String.raw`\d{4}(?:${GAP}\d{4}){3}${GAP}\d{3}(?!\d)`,
	String.raw`3\d{3}${GAP}(?:\d{6}${GAP}\d{4,5}|\d{4}${GAP}\d{4}${GAP}\d{2,3})(?!\d)`
].map((shape) => new RegExp(`(?=[2-6])(?=(${shape}))`, "g"));
const ANY_GROUPING = /\d(?:[\s.,_/|-]{0,3}\d){11,40}/g;
const LONGER_CODE = /\b(?:[A-Z]{2}\d\d(?: [A-Z\d]{4})*|9[1-5]\d\d(?: \d{4})+|9[2-5]0\d) $/;
const END_OF_UUID = /^(?:[a-f\d]{8}|-[a-f\d]{12})\b/i;
function findCards(text) {
	const shaped = SHAPES.flatMap((shape) => Array.from(text.matchAll(shape), ({ 1: value = "", index }) => ({
		index,
		value
	}))).filter((hit) => isIssued(hit.value) && standsAsCard(hit, new Context(text, hit)));
	const labelled = hitsOf(text, ANY_GROUPING).filter((hit) => new Context(text, hit).isLabelled(CARD)).flatMap(cardAtStart);
	return [...shaped, ...labelled];
}
function standsAsCard({ value }, context) {
	const { before, after } = context;
	const isGrouped = /\D/.test(value);
	if (!isGrouped && /(?<!\d)0[.,]$/.test(before)) return false;
	if (context.mentions(CARD)) return true;
	if (value.includes("\n") && (/(?:^|\n) *\d{4}\s+$/.test(before) || /^\s+\d{4}\s*(?:\n|$)/.test(after))) return false;
	if (isGrouped) return !LONGER_CODE.test(before) && !END_OF_UUID.test(after);
	return !(/[A-Z]{2}[_-]?$|\d\.$/.test(before) || /^[a-f\d]{4}/i.test(after) || /[a-f\d]{6}$/i.test(before)) && !context.isNamedAsId;
}
function cardAtStart({ index, value }) {
	const ends = hitsOf(value, /\d/g).map((digit) => digit.index + 1);
	const card = [
		16,
		15,
		19,
		14,
		13,
		12,
		17,
		18
	].filter((length) => length <= ends.length).map((length) => value.slice(0, ends[length - 1])).find((start) => isIssued(start) || start === value && !/^(?:19|20)\d\d\D\d\d\D|^0/.test(value) && passesLuhn(value));
	return card ? [{
		index,
		value: card
	}] : [];
}
function isIssued(number) {
	return ISSUED.test(digitsOf(number)) && passesLuhn(number);
}
function passesLuhn(number) {
	const doubled = (digit) => digit * 2 - (digit > 4 ? 9 : 0);
	return [...digitsOf(number)].reverse().map(Number).reduce((sum, digit, i) => sum + (i % 2 === 0 ? digit : doubled(digit)), 0) % 10 === 0;
}
// src/core/text/columns.ts
const CELL = /(?<=^|[,;|\t])(?: *"[^"]*")?[^,;|\t]*/g;
function cellsUnder({ asLabel }, text) {
	const found = [];
	let isLabelled = [];
	for (const line of text.matchAll(/^.+/gm)) {
		const cells = Array.from(line[0].matchAll(CELL), ({ 0: value, index }) => ({
			index: line.index + index,
			value
		}));
		if (cells.length === isLabelled.length && isLabelled.includes(true)) {
			for (const [i, cell] of cells.entries()) if (isLabelled[i]) found.push(cell);
		} else isLabelled = cells.map(({ value }) => cells.length > 1 && value.length <= 30 && asLabel.test(value.replace(/\d\W*$/, "")));
	}
	return found;
}
// src/core/text/phones.ts
const PHONE = new Words("(?:tele|cell)?phone|tel|t[eé]l[eé](?:phone|fono?)|mobile|cell|fax|whatsapp|dial|call(?= )|(?:call|text|reach|contact) (?:me|us|him|her|them)|reached|(?:my|your|his|her|our|their) number");
const NORTH_AMERICAN = /(?:(?<!\d)(?:\+|00)?1[ .-]?)?(?:\( ?[2-9]\d\d ?\)[ .-]?\d{3}[ .-]\d{4}|(?<!\d)[2-9]\d\d(?: - |[ ./-])\d{3}(?: - |[ .-])\d{4}(?!\d))/g;
const INTERNATIONAL = /(?<!\d)\+(?:1(?:[ .()-]{0,2}\d){10}|[2-9](?:[ .()/-]{0,2}\d){7,14})(?!\d)/g;
const NATIONAL = /(?<![\d+])(?=(?:[ .()-]{0,2}\d){10})(?:\(0[1-9]\d{0,3}\) ?|0[1-9]\d{0,3}[ .-])\d{2,4}(?:[ .-]\d{2,4}){1,3}(?!\d)/g;
const ANY_FORM = /(?<![\d+])\(?\d(?:[ .()/-]{0,2}\d){6,14}(?!\d)/g;
const OTHER_NUMBER = /^(?:(?:19|20)\d\d[./-]\d\d?[./-]\d|\d\d?[./-]\d\d?[./-](?:19|20)\d\d(?!\d)|(?:19|20)\d\d-(?:19|20)\d\d$|\d\d?\.\d\d-)/;
const AMOUNT = /^\+?[\d ]+\.\d{1,8}(?: [^.]*)?$|^\+\d{1,3}(?:[ .]\d{3})*[ .]000$/;
function standsAsPhone(value, context) {
	return /[(+]/.test(value) || context.mentions(PHONE) || !context.looksLikeId(value);
}
function mayBePhone(value) {
	return !OTHER_NUMBER.test(value) && !/^\d+\.\d\d$/.test(value) && /[1-9]/.test(digitsOf(value));
}
function findPhones(text) {
	const where = (pattern, holds) => hitsOf(text, pattern).filter((hit) => holds(hit.value, new Context(text, hit)));
	return [
		...where(NORTH_AMERICAN, standsAsPhone),
		...where(NATIONAL, (value, context) => /^\d{10,11}$/.test(digitsOf(value)) && !OTHER_NUMBER.test(value) && !/\d[ .:/-]$|\) $|\b[A-Z]{2}\d\d \w{4} $/.test(context.before) && !/^:\d/.test(context.after) && standsAsPhone(value, context)),
		...where(INTERNATIONAL, (value, context) => context.isLabelled(PHONE) || !AMOUNT.test(value)),
		...where(ANY_FORM, (value, context) => context.isLabelled(PHONE) && mayBePhone(value)),
		...cellsUnder(PHONE, text).flatMap((cell) => hitsOf(cell.value, ANY_FORM).filter(({ value }) => mayBePhone(value)).map(({ index, value }) => ({
			index: cell.index + index,
			value
		})))
	];
}
// src/core/text/readable.ts
const ESCAPED = {
	n: "\n",
	r: "\n",
	t: " "
};
const ENTITIES = new Map(Object.entries({
	nbsp: " ",
	commat: "@",
	period: ".",
	ndash: "-",
	plus: "+"
}));
const ENCODED = /\\{1,8}(?:u([\da-fA-F]{4})|([nrt])|([!-/:-@[\]-`]))|%(20|2[B-Fb-f]|3[ADad]|40|0[Aa]|2[289])|&#(\d{1,5}|[xX][\da-fA-F]{1,4});|&([a-z]{4,6});|\P{ASCII}/gu;
const EMPHASIS = /(?<![\p{L}*])(\*{1,3}|`|~~)([^\s*`~][^*`~\n]{0,200})\1|<\/?(?:b|i|em|strong|code|span|wbr)>/gu;
function readingsOf(written) {
	const decoded = replaced({
		text: written,
		origin: (index) => index
	}, ENCODED, decode);
	const bare = replaced(decoded, EMPHASIS, ([, , inner = ""]) => inner);
	return bare.text === decoded.text ? [decoded] : [decoded, bare];
}
function decode([whole, unit, letter, mark, byte, point, name]) {
	const hex = unit ?? byte ?? (point && /^x/i.test(point) ? point.slice(1) : void 0);
	const number = hex ? Number.parseInt(hex, 16) : point && Number(point);
	if (typeof number === "number") return plainCharacter(String.fromCodePoint(number));
	if (name) return ENTITIES.get(name) ?? whole;
	return mark ?? ESCAPED[letter ?? ""] ?? plainCharacter(whole);
}
const characters = /* @__PURE__ */ new Map();
function plainCharacter(character) {
	const form = characters.get(character) ?? asciiDigit(character) ?? plain(narrow(character));
	characters.set(character, form);
	return form;
}
function narrow(character) {
	return /[\uff01-\uff5e]/.test(character) ? character.normalize("NFKC") : character;
}
function asciiDigit(character) {
	const isDigit = (point) => /\p{Nd}/u.test(String.fromCodePoint(point));
	const point = character.codePointAt(0) ?? 0;
	if (!isDigit(point)) return void 0;
	let first = point;
	while (isDigit(first - 1)) first--;
	return String((point - first) % 10);
}
function replaced(reading, pattern, replace) {
	const [starts, shifts] = [[0], [0]];
	const pieces = [];
	let [copied, shift] = [0, 0];
	for (const found of reading.text.matchAll(pattern)) {
		const { 0: old, index } = found;
		const form = replace(found);
		if (form === old) continue;
		pieces.push(reading.text.slice(copied, index), form);
		copied = index + old.length;
		const kept = form.length > 1 ? old.indexOf(form) : -1;
		if (kept > 0) {
			starts.push(index - shift);
			shifts.push(shift + kept);
		}
		shift += old.length - form.length;
		starts.push(copied - shift);
		shifts.push(shift);
	}
	return {
		text: pieces.join("") + reading.text.slice(copied),
		origin(index) {
			let [low, high] = [0, starts.length];
			while (high - low > 1) {
				const middle = low + high >> 1;
				if ((starts[middle] ?? 0) <= index) low = middle;
				else high = middle;
			}
			return reading.origin(index + (shifts[low] ?? 0));
		}
	};
}
// src/core/match/detectors.ts
const KEY = new RegExp([
	/(?<![a-z])(?:sk-(?=[\w-]{0,200}\d|(?:proj|ant|svcacct|admin)-)[\w-]{20,400}|[sr]k_(?:live|test|prod)_\w{10,200})/,
	/gh[pousr]_[A-Za-z\d]{30,200}|github_pat_\w{30,200}|glpat-[\w-]{20,200}/,
	/(?:AKIA|ASIA)[A-Z\d]{16}(?![A-Z])|AIza[\w-]{35}/,
	/(?:xox[abeprs]|xapp)-[\w-]{10,200}|hooks\.slack\.com\/(?:services|workflows|triggers)\/[\w/]{30,200}/,
	/(?<![A-Za-z])(?:hf_[A-Za-z\d]{34}(?![A-Za-z])|(?:npm|gsk|whsec)_[A-Za-z\d]{32,200})|SG\.[\w-]{22}\.[\w-]{43}/,
	/(?<![\w-])eyJ[\w-]{10,2000}\.eyJ[\w-]{10,8000}\.[\w-]{10,2000}/,
	/-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\w+/=\s]{0,8000}/
].map(({ source }) => source).join("|"), "g");
function addressIn(letter) {
	const local = String.raw`${letter}(?:\.?(?:${letter}|[_+-])){0,63}`;
	const domain = String.raw`(?:(?:${letter}|-){1,63}\.){1,8}(?:(?!\d)${letter}){2,24}`;
	return new RegExp(`@(?<=(${local})@)${domain}`, "gu");
}
const ADDRESSES = [addressIn(String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\d])`), addressIn(String.raw`[\p{L}\p{M}\d]`)];
const NO_ADDRESS = /\.(?:png|jpe?g|gif|svg|webp|avif)$|@v?\d+\.\d+\.|^git@/i;
function findAddresses(text) {
	const byAtSign = /* @__PURE__ */ new Map();
	for (const { 0: domain, 1: local = "", index } of ADDRESSES.flatMap((form) => [...text.matchAll(form)])) if (!byAtSign.has(index)) byAtSign.set(index, {
		index: index - local.length,
		value: local + domain
	});
	const isStarred = ({ index }) => /(?<![*\w])\w{1,3}\*+$/.test(text.slice(Math.max(0, index - 30), index));
	return [...byAtSign.values()].filter((hit) => !NO_ADDRESS.test(hit.value) && !isStarred(hit));
}
const SSN = /(?<!\d)(?!000|666|9)\d{3}([ .-]?)(?!00)\d\d\1(?!0000)\d{4}(?!\d)/g;
const SSN_WORDS = new Words("ssn|ss#|social security");
function findSsns(text) {
	return hitsOf(text, SSN).filter((hit) => {
		const context = new Context(text, hit);
		if (SSN_WORDS.anywhere.test(context.before)) return true;
		if (!/[.-]/.test(hit.value)) return false;
		return !context.looksLikeId(hit.value) || context.mentions(SSN_WORDS);
	});
}
const DETECTORS = {
	API_KEY: {
		noun: "a key",
		find: (text) => hitsOf(text, KEY)
	},
	EMAIL: {
		noun: "an email address",
		find: findAddresses
	},
	CREDIT_CARD: {
		noun: "a card number",
		find: findCards
	},
	SSN: {
		noun: "a social security number",
		find: findSsns
	},
	PHONE: {
		noun: "a phone number",
		find: findPhones
	}
};
const DETECTOR_NAMES = ["PII", ...Object.keys(DETECTORS)];
function detected(text, { detect = [], allow = [], secrets }) {
	const readings = readingsOf(text);
	const isChosen = (kind) => detect.includes("PII") || detect.includes(kind);
	const detectors = Object.entries(DETECTORS).filter(([kind]) => isChosen(kind)).map(([, detector]) => detector);
	const allowed = new Set(allow.map(fold));
	const asWritten = {
		text,
		origin: (index) => index
	};
	return [...detectors.flatMap(({ noun, find }) => disclosures(noun, find, readings)), ...secrets || isChosen("API_KEY") ? disclosures("a secret", findSecrets, [asWritten, ...readings]) : []].filter(({ value }) => !isAllowed(value, allowed)).map(({ noun, value, start, end }) => ({
		noun,
		value,
		written: text.slice(start, end)
	}));
}
function disclosures(noun, find, readings) {
	const all = readings.flatMap(({ text, origin }) => find(text).map(({ index, value }) => ({
		noun,
		value,
		start: origin(index),
		end: origin(index + value.length)
	})));
	const seen = /* @__PURE__ */ new Set();
	return all.filter(({ value, start }) => seen.size < seen.add(`${start} ${fold(value)}`).size);
}
const SHORTEST_UNIQUE = 8;
function findSecrets(text) {
	return secretsIn(text).filter(({ index, found, value, name }) => {
		if (name === void 0 && (value.length < SHORTEST_UNIQUE || /^\p{L}{1,11}$/u.test(value))) return false;
		const neighbours = text.charAt(index - 1) + text.charAt(index + found.length);
		return value.length >= SHORTEST_UNIQUE || !/[a-z\d]/i.test(neighbours);
	}).map(({ index, found }) => ({
		index,
		value: found
	}));
}
function fold(value) {
	return NUMBER.test(value) ? digitsOf(value).replace(/^(?:00)?1(?=\d{10}$)/, "") : plain(value).toLowerCase();
}
function isAllowed(value, allowed) {
	return allowed.has(fold(value)) || NUMBER.test(value) && allowed.has(fold(value.replace(/ \(?\d{1,2}(?:[/-]\d\d?)?$/, "")));
}
// src/core/http/log.ts
const BODY_CHARACTERS = 262144;
function logged(request, position) {
	const { method, url, headers, body } = request;
	const credentials = credentialsOfMessage({
		url: url.href,
		headers: Object.entries(headers),
		body
	});
	return {
		method,
		url: url.href,
		position,
		startedAt: Date.now(),
		failures: [],
		credentials,
		...message(headers, body)
	};
}
function logResponse(entry, { status, headers, text }) {
	entry.endedAt = Date.now();
	entry.credentials = [...entry.credentials, ...credentialsOfMessage({
		headers,
		body: text
	})];
	entry.response = {
		status,
		...message(Object.fromEntries(headers), text)
	};
}
function logAuth(entry, auth) {
	const given = [
		auth?.token,
		auth?.password,
		auth?.value ?? auth?.key,
		auth?.clientSecret
	];
	entry.credentials.push(...given.flatMap((value) => value && !isOrdinary(value) ? [value] : []));
}
function logCapture(entry, name, value) {
	if (typeof value === "string" && isCredentialName(name) && !isOrdinary(value)) entry.credentials.push(value);
}
function logFailure(entry, error) {
	entry.endedAt ??= Date.now();
	entry.failures.push(messageOf(error));
}
function message(headers, body) {
	const lines = Object.entries(headers).map((header) => [header[0], maskHeader(header)]);
	return {
		headers: Object.fromEntries(lines),
		body: body ? clip(body, BODY_CHARACTERS) : void 0
	};
}
// src/core/match/sequence.ts
function sequenceMismatch(expected, calls, options) {
	const why = mismatchInOrder(expected, calls, options);
	if (!why || !calls.some(({ together }) => together)) return why;
	const groups = groupsOf(calls);
	const { found } = align(expected.map((want) => [want]), groups, (want, call) => fitsCall(want, call, options));
	const rank = (call, group) => found.findIndex((other) => other === call || options.ignoreRepeats && other.tool === call.tool && group.includes(other));
	return mismatchInOrder(expected, groups.flatMap((group) => group.toSorted((a, b) => rank(a, group) - rank(b, group))), options);
}
function sequenceExcess(expected, calls, options) {
	const isStart = (length) => !sequenceMismatch(expected, [...calls, ...expected.slice(length).map(({ tool, args = {} }) => ({
		tool,
		args
	}))], options);
	return [...expected.keys(), expected.length].some(isStart) ? void 0 : sequenceMismatch(expected, calls, options);
}
function fitsCall({ tool, args }, call, options) {
	return tool === call.tool && (!args || argsMatch(args, call.args, {
		...options,
		partial: true
	}));
}
function mismatchInOrder(expected, calls, options) {
	const { mode = "STRICT", allowUnexpected = mode === "SUBSEQUENCE", ignoreRepeats = false } = options;
	const isListed = (call) => expected.some(({ tool }) => tool === call.tool);
	const fits = (want, run) => run.calls.some((call) => fitsCall(want, call, options));
	const name = (call) => code(call?.args ? `${call.tool} ${jsonText(call.args)}` : call?.tool ?? "");
	const unexpected = calls.find((call) => !isListed(call));
	if (unexpected && !allowUnexpected) return `${code(unexpected.tool)} was not expected`;
	const runs = toRuns(mode === "STRICT" ? calls.filter(isListed) : calls, ignoreRepeats);
	if (mode === "SET") {
		const missing = assign(expected, runs, fits).indexOf(void 0);
		return missing < 0 ? void 0 : `no call was left to match ${name(expected[missing])}`;
	}
	if (mode === "SUBSEQUENCE") {
		const matched = matchedInOrder(expected, runs, fits);
		const after = matched > 0 ? ` after ${name(expected[matched - 1])}` : "";
		return matched === expected.length ? void 0 : `${name(expected[matched])} was not called${after}`;
	}
	const wrong = expected.findIndex((want, i) => !runs[i] || !fits(want, runs[i]));
	if (wrong >= 0) return `call ${wrong + 1} should have been ${name(expected[wrong])}`;
	return runs.length > expected.length ? `${count(runs.length - expected.length, "call")} too many` : void 0;
}
function toRuns(calls, foldRepeats) {
	const runs = [];
	for (const call of calls) {
		const last = runs.at(-1);
		if (foldRepeats && last?.tool === call.tool) last.calls.push(call);
		else runs.push({
			tool: call.tool,
			calls: [call]
		});
	}
	return runs;
}
function describeCalls(calls) {
	return calls.length === 0 ? "no tool" : code(calls.map(({ tool }) => tool).join(" → "), 240);
}
// src/core/world/write.ts
var NotFound = class extends Error {
	constructor(root, path) {
		const missing = path.findIndex((_, i) => !locate(root, path.slice(0, i + 1)));
		super(`not found: ${formatPath(path.slice(0, missing + 1))}`);
	}
};
function applyWrite(world, write) {
	const keys = locate(world, write.path) ?? ("set" in write ? newFieldKeys(world, write.path) : void 0);
	if (!keys) throw new NotFound(world, write.path);
	if (keys.length === 0) throw new StepFailure("a write needs a path inside the World");
	return {
		world: replaceAt(world, keys, written(valueAt(world, keys), write)),
		keys
	};
}
function newFieldKeys(world, path) {
	const last = path.at(-1);
	const parent = locate(world, path.slice(0, -1));
	return parent && last && "key" in last && isObject(valueAt(world, parent)) ? [...parent, last.key] : void 0;
}
function written(current, write) {
	if ("set" in write) return write.set;
	if ("delete" in write) return void 0;
	const where = code(formatPath(write.path));
	if ("append" in write) {
		if (!Array.isArray(current)) throw new StepFailure(`cannot append to ${where}: it is ${typeName(current)}`);
		return asCopyOf(current, current.concat([write.append]));
	}
	if (isInteger(current) && isInteger(write.increment)) return exactInteger(BigInt(current) + BigInt(write.increment));
	if (typeof current !== "number" || typeof write.increment !== "number") throw new StepFailure(`cannot increment ${where}, ${show(current)}, by ${show(write.increment)}: both must be numbers`);
	const sum = current + write.increment;
	return Number(sum.toFixed(Math.max(decimals(current), decimals(write.increment))));
}
function isInteger(value) {
	return typeof value === "bigint" || Number.isSafeInteger(value);
}
function decimals(value) {
	const [digits = "", exponent = "0"] = String(value).split("e");
	return Math.min(100, Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(exponent)));
}
function replaceAt(parent, [key, ...rest], value) {
	if (key === void 0) return value;
	const child = replaceAt(childOf(parent, key), rest, value);
	if (Array.isArray(parent)) {
		const place = Number(key);
		return asCopyOf(parent, child === void 0 ? parent.toSpliced(place, 1) : withItem(parent, place, child));
	}
	const copy = {
		...parent,
		[key]: child ?? null
	};
	if (child === void 0) delete copy[key];
	return copy;
}
function afterDeletion(keys, deleted) {
	const depth = deleted.length - 1;
	if (!deleted.slice(0, depth).every((key, i) => key === keys[i])) return keys;
	const [own, gone] = [keys[depth], deleted[depth]];
	if (own === gone) return void 0;
	return typeof own === "number" && typeof gone === "number" && own > gone ? keys.with(depth, own - 1) : keys;
}
// src/core/source/csv-layout.ts
var import_papaparse = /* @__PURE__ */ __toESM(require_papaparse(), 1);
const HINT = /^"?sep=([^\n"])"?[,;\t]*$/i;
const DELIMITERS = [
	",",
	";",
	"	",
	"|"
];
const HEADER_SEARCH_ROWS = 20;
function foldColumn(name) {
	return name.normalize().replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "").trim().toLowerCase();
}
function bare(cell) {
	return cell.trim().replace(/^"(.*)"$/, "$1");
}
function tightenQuotes(text, delimiter) {
	if (!text.includes(`${delimiter} `)) return text;
	const mark = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
	return text.replace(new RegExp(`(?<=^|\\n|${mark}) *("[^"]*(?:""[^"]*)*")(?= *(?:${mark}|\\n|$))`, "gu"), "$1");
}
function split(text, delimiter, limit) {
	const lines = [];
	let start = 0;
	import_papaparse.default.parse(text, {
		delimiter,
		newline: "\n",
		fastMode: false,
		step({ data, errors, meta }, parser) {
			if (!(start === 0 && HINT.test(text.slice(0, meta.cursor).replace(/\n$/, ""))) && data.some((cell) => cell.trim())) lines.push({
				cells: data,
				start,
				end: meta.cursor,
				error: errors[0]?.message.toLowerCase()
			});
			start = meta.cursor;
			if (lines.length >= limit) parser.abort();
		}
	});
	return lines;
}
function findHeader(text, used) {
	const weights = new Map([
		["id", 1],
		["name", 1],
		...[...used].map((name) => [foldColumn(name), 3])
	]);
	const hinted = HINT.exec(text.slice(0, 500).split("\n", 1)[0] ?? "")?.[1];
	const candidates = (hinted ? [hinted] : DELIMITERS).flatMap((delimiter) => split(text, delimiter, HEADER_SEARCH_ROWS).map(({ cells, start, end }, index) => ({
		delimiter,
		index,
		start,
		end,
		known: sum([...new Set(cells.map((cell) => foldColumn(bare(cell))))], (cell) => weights.get(cell) ?? 0),
		width: cells.filter((cell) => cell.trim()).length
	})));
	const [best] = candidates.toSorted((a, b) => b.known - a.known || a.index - b.index || b.width - a.width);
	if (!best) return {
		delimiter: ",",
		index: 0
	};
	const rows = candidates.filter(({ delimiter }) => delimiter === best.delimiter);
	return {
		...best,
		rival: rivalOf(best, rows)?.index
	};
}
function rivalOf(best, rows) {
	let top = best;
	for (const row of rows.slice(0, best.index).reverse()) {
		if (row.end !== top.start || row.width < best.width) break;
		top = row;
	}
	if (top !== best && top.known > 0) return top;
	const next = rows[best.index + 1];
	return next && next.start !== best.end && next.known > 0 && next.known === best.known ? next : void 0;
}
// src/core/source/csv.ts
const MAX_ROWS = 25e4;
function parseCsv(file, saved, used, problems) {
	const unified = saved.replace(/\r\n?/g, "\n");
	const { delimiter, index, rival } = findHeader(unified, used);
	const text = tightenQuotes(unified, delimiter);
	const positionOf = ({ start }) => positionAt(file, text, start);
	const before = problems.length;
	const problem = (line, message, fix) => {
		if (problems.length - before < 10) problems.push({
			message,
			fix,
			position: positionOf(line)
		});
	};
	const foreign = foreignStart(text);
	if (foreign) return void problem({ start: foreign.offset }, foreign.message, foreign.fix);
	const all = split(text, delimiter, index + MAX_ROWS + 2);
	const [header, ...below] = all.slice(index);
	if (!header) return [];
	const conflict = all.find(({ start }) => text.startsWith("<", start) && CONFLICT_MARKER.test(text.slice(start, start + 9)));
	if (conflict) return void problem(conflict, CONFLICT.message, CONFLICT.fix);
	const other = all[rival ?? -1];
	if (other) {
		problem(other, `either this row or the one on line ${positionOf(header).line} could be the header`, "remove what stands above the header, or use more of the header's columns in the case");
		return;
	}
	const names = header.cells.map((cell) => cell.trim());
	const isCut = below.length > MAX_ROWS;
	const lines = below.filter((line, i) => isCut || !(repeatsHeader(line, names) || i === 0 && isRule(line)));
	const lastIndex = new Map(names.map((name, i) => [foldColumn(name), i]));
	const repeated = names.find((name, i) => name && lastIndex.get(foldColumn(name)) !== i);
	if (repeated) problem(header, `two columns are named ${repeated}`, "rename one");
	const width = names.findLastIndex(Boolean) + 1;
	const isData = dataRule(names);
	for (const line of [header, ...lines]) {
		if (problems.length - before >= 10) break;
		if (line.error) problem(line, `not valid CSV: ${line.error}`, "inside a quoted cell, write a quote as \"\"");
		else if (line.cells.length < width || line.cells.slice(width).some((cell) => cell.trim())) problem(line, `this row has ${count(line.cells.length, "cell")}, and the header on line ${positionOf(header).line} has ${width}`, `give every column a cell, and quote a cell that holds ${JSON.stringify(delimiter)}`);
		else if (line !== header && !isData(line)) problem(line, "this row could be a heading, a note, units or a total", "remove it; if it is data, fill its first cell or its id, and one more");
	}
	const last = lines.at(-1);
	if (last && lines.length > 1 && isTotal(last)) problem(last, "this row looks like a total, and would run as a variant", "remove it, or rename it");
	if (problems.length > before) return void 0;
	return lines.map((line) => ({
		cells: Object.fromEntries(names.flatMap((name, i) => name ? [[name, line.cells[i]?.trim() ?? ""]] : [])),
		position: () => positionOf(line)
	}));
}
function repeatsHeader({ cells }, names) {
	return names.filter(Boolean).length > 1 && names.every((name, i) => foldColumn(bare(cells[i] ?? "")) === foldColumn(name));
}
function isRule({ cells }) {
	return cells.length > 1 && cells.every((cell) => /^(?::?-{2,}:?)?$/.test(cell.trim()));
}
function dataRule(names) {
	const columns = names.flatMap((name, i) => name ? i : []);
	const labels = columns.filter((i) => i === columns[0] || ["id", "name"].includes(foldColumn(names[i] ?? "")));
	return ({ cells }) => {
		const filled = columns.filter((i) => cells[i]?.trim());
		return filled.some((i) => labels.includes(i)) && filled.length >= Math.min(2, columns.length);
	};
}
function isTotal({ cells }) {
	const [label = "", ...rest] = cells.slice(cells.findIndex((cell) => cell.trim()));
	return /^(?:grand )?totals?:?$/i.test(label.trim()) && rest.length > 0 && rest.every((cell) => !/\p{L}/u.test(cell));
}
// src/core/source/json-lines.ts
const ROW_A_LINE = "write each row on a line of its own, as {\"column\": value, …}; a list of rows goes in a .json file";
function parseJsonLines(file, text, problems) {
	const rows = [];
	let lines = 0;
	for (const [, typed = ""] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
		if (rows.length > 25e4) break;
		const line = ++lines;
		if (typed.trim() === "") continue;
		const position = () => ({
			file: displayPath(file),
			line,
			column: 1,
			text: typed
		});
		const read = readDocument(typed);
		if ("value" in read && isObject(read.value)) {
			rows.push({
				cells: read.value,
				position,
				typed: read.typed
			});
			continue;
		}
		const foreign = foreignSyntax(typed);
		const { message, offset } = "offset" in read ? foreign ?? read : {
			message: `a row must be a mapping, not ${typeName(read.value)}`,
			offset: 0
		};
		const fix = foreign?.fix ?? ROW_A_LINE;
		problems.push({
			message,
			fix,
			position: {
				...position(),
				column: offset + 1
			}
		});
		return;
	}
	return rows;
}
export { looselyEqual as $, isNearMiss as $n, anyValue as $t, isRelative as A, redact as An, Permits as At, maskHeader as B, escapeRegex as Bn, formatPath as Bt, check as C, MissingSecret as Cn, rootName as Ct, UnsafeValue as D, maskOfValues as Dn, compileRegex as Dt, SCHEME as E, keepingSecrets as En, schemaMismatch as Et, SERVER_MARK as F, registerSecret as Fn, MEBIBYTE as Ft, childEnvironment as G, credentialsOfVariable as Gn, sleep as Gt, http as H, credentialsIn as Hn, parsePath as Ht, isHeldByAnother as I, registerTrialSecret as In, TooLarge as It, diffWorlds as J, looksRandom as Jn, withDeadline as Jt, killAtExit as K, isHarmless as Kn, untilAborted as Kt, randomHex as L, restoreNamed as Ln, decoded as Lt, maskOfDisclosures as M, redactJson as Mn, jsonPieces as Mt, compareWithGolden as N, redactNamed as Nn, readBytes as Nt, WEB as O, perRun as On, findRegex as Ot, goldenCalls as P, registerEnvironmentSecrets as Pn, readText as Pt, isForbidden as Q, foldName as Qn, anyText as Qt, cookiesIn as R, secretsIn as Rn, readBody as Rt, send as S, typeName as Sn, placeholdersIn as St, positionAt as T, hasSecrets as Tn, pointerKeys as Tt, transportOf as U, credentialsInData as Un, readPath as Ut, OpenTrials as V, throughEscapes as Vn, locate as Vt, Child as W, credentialsOfField as Wn, onAbort as Wt, stateFailure as X, sum as Xn, InvalidInput as Xt, StateExpectation as Y, groupBy as Yn, hashOf as Yt, stateMismatch as Z, areSiblings as Zn, anyMapping as Zt, detected as _, namesOf as _n, PLACEHOLDER as _t, NotFound as a, list as an, OutputMatcher as at, renderRequest as b, printable as bn, isTemplated as bt, describeCalls as c, number as cn, includes as ct, logAuth as d, transform as dn, normalise as dt, choice as en, argsMatch as et, logCapture as f, clip as fn, renderFields as ft, DETECTOR_NAMES as g, listOf as gn, UndefinedName as gt, logged as h, didYouMean as hn, Scope as ht, foldColumn as i, integer as in, assign as it, renderUrl as j, redactCut as jn, keepHeapSmall as jt, absoluteUrl as k, readSecret as kn, matchesAnything as kt, sequenceExcess as l, optional as ln, plain as lt, logResponse as m, count as mn, CONVERSIONS as mt, MAX_ROWS as n, fields as nn, differences as nt, afterDeletion as o, mapOf as on, isNegative as ot, logFailure as p, code as pn, schemaDiagnostics as pt, Teardown as q, isOrdinary as qn, waitAtMost as qt, parseCsv as r, flag as rn, looseningFields as rt, applyWrite as s, milliseconds as sn, outputMismatch as st, parseJsonLines as t, either as tn, describeDifference as tt, sequenceMismatch as u, text as un, plainPattern as ut, HEADER_NAME as v, nearest as vn, hasPlaceholder as vt, Files as w, cutOutsideSecrets as wn, compileSchema as wt, requestFields as x, show as xn, parseTemplate as xt, checkRequest as y, oneLine as yn, isSoleTemplate as yt, credentialsOfMessage as z, withOwnSecrets as zn, formatKeys as zt };
