import { t as parseSetCookie } from "./vendor/set-cookie-parser.js";
import { z as credentialsOfMessage } from "./core.js";
// src/drivers/browser/cookies.ts
const SAME_SITE = [
	"Strict",
	"Lax",
	"None"
];
const LONGEST_SECONDS = 3456e4;
function jarOf(context, headersByOrigin, credentials) {
	return {
		async headersFor(url) {
			const asked = url.hostname === "127.0.0.1" ? url.href.replace(/^http:/, "https:") : url.href;
			const cookie = (await context.cookies(asked)).filter(({ domain }) => domain.startsWith(".") || domain === url.hostname).sort((a, b) => b.path.length - a.path.length).map(({ name, value }) => `${name}=${value}`).join("; ");
			credentials(credentialsOfMessage({ headers: [["cookie", cookie]] }));
			return {
				...headersByOrigin.get(url.origin),
				...cookie && { cookie }
			};
		},
		async keep({ hostname, pathname }, lines) {
			credentials(credentialsOfMessage({ headers: lines.map((line) => ["set-cookie", line]) }));
			for (const cookie of parseSetCookie(lines, { decodeValues: false })) {
				const { name, value, path, maxAge, secure, httpOnly } = cookie;
				const domain = cookie.domain && `.${cookie.domain.replace(/^\./, "").toLowerCase()}`;
				if (domain && !`.${hostname}`.endsWith(domain)) continue;
				const now = Date.now() / 1e3;
				const end = maxAge === void 0 ? Number(cookie.expires) / 1e3 : now + maxAge;
				const kept = {
					name,
					value,
					secure,
					httpOnly,
					domain: domain && /[a-z].*\./.test(hostname) ? domain : hostname,
					path: path?.startsWith("/") ? path : pathname.replace(/\/[^/]*$/, "") || "/",
					expires: Number.isNaN(end) ? -1 : end <= now ? 1 : Math.min(end, now + LONGEST_SECONDS),
					sameSite: SAME_SITE.find((each) => each.toLowerCase() === cookie.sameSite?.toLowerCase())
				};
				await context.addCookies([kept]).catch(() => {});
			}
		}
	};
}
export { jarOf };
