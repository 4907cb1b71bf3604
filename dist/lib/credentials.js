import { I as isOrdinary, L as looksRandom, M as credentialsIn, N as credentialsOfField, P as isCredentialName } from "./wording.js";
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
		...credentialsIn(url),
		...lines.flatMap(([name, value]) => /cookie$/i.test(name) ? [] : credentialsOfField(name, value)),
		...sessions.flatMap(([, value]) => isOrdinary(value) ? [] : [{ value }]),
		...credentialsIn(body)
	].flatMap(({ value, after }) => after ? [] : [value]);
}
export { credentialsOfMessage as n, maskHeader as r, cookiesIn as t };
