import { stripVTControlCharacters } from "node:util";
import { t as require_fastest_levenshtein } from "./vendor/fastest-levenshtein.js";
import { c as jsonText, m as parseJson, o as isNumeric, s as isObject, v as stringsIn, y as unicodeEscaped } from "./json.js";
import { AsyncLocalStorage } from "node:async_hooks";
import { n as StepFailure } from "./errors.js";
import path from "node:path";
import { unescape } from "node:querystring";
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
// src/core/secrets/credentials.ts
const SECRET_WORD = /(?:^|_)(?:[A-Z]*(?:TOKEN|SECRETS?|PASS(?:WORDS?|WD|PHRASE|CODE)|CREDENTIALS?)|(?:API|ACCESS|ACCOUNT|APP|AUTH|LICENSE|MASTER|PRIVATE|SECRET|SSH)?KEYS?|(?:DB|PG|SSH|STORE|KEY)?PASS|(?:API|ACCESS|AUTH)_?TOKENS|PWD?|PAT|DSN|CREDS|JWT|BEARER|SALT|WEBHOOK|CONN(?:ECTION)?_?STR(?:ING)?)(?:_|$)/;
const SUBJECT = /(?:^|_)(?:O?AUTH|AUTHORIZATION|COOKIES?|SIG|SIGNATURE|CSRF|XSRF)(_|$)/;
const ABOUT = /_(?:FILE(?:NAME)?|PATH|DIR|NAMES?|ID|ARN|REF|HEADER|FIELD|COLUMN|PARAM|LABEL|PREFIX|TYPE|MODE|MODEL|METHOD|FORMAT|ENCODING|ALG(?:ORITHM)?|POLICY|PROVIDER|SOURCE|STORE|BACKEND|ISSUER|AUDIENCE|SCOPES?|EVENTS|REGION|HOST|DOMAIN|ENDPOINT|URL|URI|USER(?:NAME)?|EMAIL|CHANNEL|VERSION|TTL|EXPIRY|LIMIT|BUDGET|RATE)$|(?:^|_)(?:PUBLIC|PUBLISHABLE|PARTITION|SORT|CACHE|COMMENT|HISTORY|PROJECT|ISSUE|ROUTING|FOREIGN|LOOKUP|OBJECT|IDEMPOTENCY)_KEYS?$/;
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
const SCHEME = /^(?:Bearer|Basic|Token|ApiKey|Bot) +(\S+)$/i;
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
		...hasParts ? partsOf(text) : []
	];
}
function partsOf(text) {
	if (text.startsWith("{") || SCHEME.test(text)) return [];
	const items = text.split(/[,; "'[\]]+/).filter((item) => /^[^=\n]+=*$/.test(item) && !isOrdinary(item));
	const passwords = [text, ...items].flatMap((item) => /^[\w.@-]+:(?!\/\/)(.+)$/.exec(item)?.[1] ?? []);
	return [.../* @__PURE__ */ new Set([...items, ...passwords])].filter((part) => part !== text && !isCommon(part)).map((value) => ({ value }));
}
function credentialsIn(text) {
	const json = /^\s*[[{]/.test(text) ? parseJson(text) : void 0;
	if (json !== void 0) return [...stringsIn(json)].flatMap(([value, keys]) => credentialsOfField(keys.findLast((key) => typeof key === "string") ?? "", value));
	const ofUrls = [...text.matchAll(USER_AND_PASSWORD), ...text.matchAll(ORACLE_LOGIN)].flatMap(([, user = "", password]) => [...looksRandom(user) || !password && user.length >= 16 && !isOrdinary(user) ? [{ value: user }] : [], ...bothSpellings(password ?? "").map((value) => ({
		value,
		after: isCommon(value) ? `:(?://)?${user.replace(/\W/g, ".")}[:/]` : void 0
	}))]);
	const assigned = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", ...values]) => bothSpellings(values.join("")).flatMap((value) => credentialByName(name, value, `${name}=["'{]?`)));
	return [...ofUrls, ...assigned];
}
function credentialsOfField(name, value) {
	return [...credentialByName(name, value, `${name.replace(/\W/g, ".")}\\\\?["']?: ?\\\\?["']?`), ...credentialsIn(value)];
}
function isCredentialName(name) {
	return claimOf(wordsOf(name)) === "holds";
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
function claimOf(words) {
	if (SECRET_ADDRESS.test(words)) return "holds";
	const subject = SUBJECT.exec(words);
	if (!subject && !SECRET_WORD.test(words)) return void 0;
	return !ABOUT.test(words) && (SECRET_WORD.test(words) || subject?.[1] === "") ? "holds" : "mentions";
}
function credentialByClaim(claim, value, after) {
	const text = value.trim();
	if (!claim || text === "" || SWITCH.test(text)) return [];
	if (isPath(text) && !(claim === "holds" && ONLY_A_SLASH.test(text))) return [];
	const token = SCHEME.exec(text)?.[1];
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
	return / /.test(value) && value.split(/[\s\p{P}\d]+/u).every((word) => WORD.test(word)) && !SCHEME.test(value);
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
const LONGEST_IN_HTML = 500;
function formsOf(value) {
	const forms = /* @__PURE__ */ new Map();
	for (const piece of piecesOf(value)) {
		for (const form of spellings(piece)) forms.set(escapeRegex(form), form.length);
		forms.set(inAnyHtml(piece.slice(0, LONGEST_IN_HTML)), Math.min(piece.length, LONGEST_IN_HTML));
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
		...base64Spellings(bytes)
	];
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
function known() {
	const secrets = inForce.getStore();
	return secrets?.size ? secrets : void 0;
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
	const secrets = known();
	return secrets ? text.replace(secrets.pattern(), "***") : text;
}
function redactCut(text) {
	const cutMask = text.includes("…") ? known()?.cutMask() : void 0;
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
	const secrets = known();
	return secrets ? redactDeep(value, secrets, () => "***") : value;
}
function redactNamed(value) {
	const secrets = known();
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
	const secrets = known();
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
function clip(text, limit) {
	const masked = redact(text);
	return masked.length <= limit ? masked : `${masked.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function code(text, limit = 160) {
	return `\`${clip(text, limit).replaceAll("`", "'")}\``;
}
function show(value, limit = 160) {
	return value === void 0 ? "missing" : code(jsonText(redactJson(value)), limit);
}
function typeName(value) {
	if (value === null || value === void 0) return "empty";
	if (Array.isArray(value)) return "a list";
	if (typeof value === "string") return "text";
	if (typeof value === "object") return "a mapping";
	return isNumeric(value) ? "a number" : "true or false";
}
function wasButExpected(actual, expected) {
	const typed = typeof actual !== typeof expected && typeof actual !== "object" && typeof expected !== "object" && String(actual) === String(expected);
	const describe = (value) => show(value) + (typed ? ` (${typeName(value)})` : "");
	return `was ${describe(actual)}, expected ${describe(expected)}`;
}
function count(n, noun, plural = `${noun}s`) {
	return `${Number.isInteger(n) && n < 1e3 ? n : n.toLocaleString("en-US")} ${n === 1 ? noun : plural}`;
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
export { maskOfTexts as A, registerEnvironmentSecrets as C, secretsIn as D, restoreNamed as E, isHarmless as F, isOrdinary as I, looksRandom as L, credentialsIn as M, credentialsOfField as N, withOwnSecrets as O, isCredentialName as P, foldName as R, redactNamed as S, registerTrialSecret as T, perRun as _, listOf as a, redactCut as b, oneLine as c, typeName as d, wasButExpected as f, maskOfValues as g, keepingSecrets as h, didYouMean as i, throughEscapes as j, escapeRegex as k, printable as l, cutOutsideSecrets as m, code as n, namesOf as o, MissingSecret as p, count as r, nearest as s, clip as t, show as u, readSecret as v, registerSecret as w, redactJson as x, redact as y, isNearMiss as z };
