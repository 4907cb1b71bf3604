import { stripVTControlCharacters } from "node:util";
import { t as require_fastest_levenshtein } from "./vendor/fastest-levenshtein.js";
import { c as jsonText, m as parseJson, o as isNumeric, s as isObject, v as stringsIn, y as unicodeEscaped } from "./json.js";
import path from "node:path";
import { unescape } from "node:querystring";
import { n as StepFailure } from "./errors.js";
// src/base/credentials.ts
var import_fastest_levenshtein = require_fastest_levenshtein();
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
	const whole = judged(claimOf(words), value, mayRecur ? beside : void 0);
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
	const assigned = [...text.matchAll(ASSIGNMENT)].flatMap(([, name = "", ...values]) => bothSpellings(values.join("")).flatMap((value) => judgedField(name, value, `${name}=["'{]?`)));
	return [...ofUrls, ...assigned];
}
function credentialsOfField(name, value) {
	return [...judgedField(name, value, `${name.replace(/\W/g, ".")}\\\\?["']?: ?\\\\?["']?`), ...credentialsIn(value)];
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
function judgedField(name, value, beside) {
	const words = wordsOf(name);
	const claim = claimOf(words);
	if (!claim || ADDRESS.test(value)) return [];
	return judged(ANY_KEY.test(words) ? "mentions" : claim, value, isCommon(value) || isProse(value) ? beside : void 0);
}
function claimOf(words) {
	if (SECRET_ADDRESS.test(words)) return "holds";
	const subject = SUBJECT.exec(words);
	if (!subject && !SECRET_WORD.test(words)) return void 0;
	return !ABOUT.test(words) && (SECRET_WORD.test(words) || subject?.[1] === "") ? "holds" : "mentions";
}
function judged(claim, value, after) {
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
// src/base/secrets.ts
const LONGEST_PIECE = 3e3;
const LONGEST_IN_HTML = 500;
const known = /* @__PURE__ */ new Map();
const placed = /* @__PURE__ */ new Set();
let pattern;
let cutMask;
function registerSecret(value, name) {
	register(value, name, false);
}
function registerEnvironmentSecrets(variables = process.env) {
	for (const [name, text = ""] of Object.entries(variables)) {
		if (/^INPUT_(BASE-)?VAR$/.test(name)) continue;
		for (const { value, after } of credentialsOfVariable(name, text)) if (after === void 0) register(value, name, true);
		else registerPlaced(escapeRegex(value), after);
	}
}
function registerPlaced(value, after) {
	const form = `${value}(?<=${after}${value})(?![A-Za-z\\d])`;
	if (!placed.has(form)) pattern = void 0;
	placed.add(form);
}
function register(value, name, isInherited) {
	if (value.trim() === "") return;
	const secret = known.get(value);
	if (!secret) {
		known.set(value, {
			name,
			isInherited,
			forms: formsOf(value)
		});
		pattern = void 0;
		cutMask = void 0;
		return;
	}
	if (name === void 0) return;
	if (secret.name === void 0 || (secret.isInherited === isInherited ? name < secret.name : !isInherited)) Object.assign(secret, {
		name,
		isInherited
	});
}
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
function readSecret(key) {
	const value = process.env[key];
	if (!value) throw new StepFailure(`the secret \`${key}\` is not set`);
	registerSecret(value, key);
	return value;
}
function redact(text) {
	return isEmpty() ? text : text.replace(anySecret(), "***");
}
function redactCut(text) {
	if (!text.includes("…")) return redact(text);
	cutMask ??= maskOfTexts([...known.keys()].flatMap(spellings));
	return cutMask(redact(text));
}
function maskOfValues(values) {
	return maskOfTexts([...new Set(values)].flatMap(spellings));
}
function isEmpty() {
	return known.size + placed.size === 0;
}
function cutOutsideSecrets(text, length) {
	const halved = secretsIn(text).find(({ index, found }) => index < length && length < index + found.length);
	return text.slice(0, halved?.index ?? length);
}
function anySecret() {
	pattern ??= new RegExp([...new Map([...known.values()].flatMap(({ forms }) => [...forms]))].sort(([, a], [, b]) => b - a).map(([form]) => form).concat([...placed]).join("|"), "g");
	return pattern;
}
function redactJson(value) {
	return isEmpty() ? value : redactDeep(value, () => "***");
}
function redactNamed(value) {
	return isEmpty() ? value : redactDeep(value, namedMask);
}
function namedMask(found) {
	const { name } = known.get(secretSpelledAs(found)) ?? {};
	return name === void 0 ? "***" : `***${name}***`;
}
function secretsIn(text) {
	return (isEmpty() ? [] : [...text.matchAll(anySecret())]).map(({ index, 0: found }) => {
		const value = secretSpelledAs(found);
		return {
			index,
			found,
			value,
			name: known.get(value)?.name
		};
	});
}
function secretSpelledAs(found) {
	if (known.has(found)) return found;
	for (const [value, { forms }] of known) if (new RegExp(`^(?:${[...forms.keys()].join("|")})$`).test(found)) return value;
	return found;
}
function redactDeep(value, mask) {
	if (typeof value === "string") return value.replace(anySecret(), mask);
	if (isNumeric(value)) return known.has(String(value)) ? mask(String(value)) : value;
	if (Array.isArray(value)) return value.map((item) => redactDeep(item, mask));
	if (!isObject(value)) return value;
	return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.replace(anySecret(), mask), redactDeep(item, mask)]));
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
// src/base/wording.ts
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
	const fold = (text) => text.toLowerCase().replace(/[-_ ]/g, "").slice(0, 100);
	const [best] = [...candidates].map((candidate) => ({
		candidate,
		cost: (0, import_fastest_levenshtein.distance)(fold(name), fold(candidate))
	})).sort((a, b) => a.cost - b.cost);
	if (!best) return void 0;
	if (best.cost <= Math.max(2, name.length / 3)) return best.candidate;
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
export { looksRandom as A, secretsIn as C, isCredentialName as D, credentialsOfField as E, isHarmless as O, registerSecret as S, credentialsIn as T, redact as _, listOf as a, redactNamed as b, oneLine as c, typeName as d, wasButExpected as f, readSecret as g, maskOfValues as h, didYouMean as i, isOrdinary as k, printable as l, escapeRegex as m, code as n, namesOf as o, cutOutsideSecrets as p, count as r, nearest as s, clip as t, show as u, redactCut as v, throughEscapes as w, registerEnvironmentSecrets as x, redactJson as y };
