import type { BrowserContext } from 'playwright';
import { parseSetCookie } from 'set-cookie-parser';
import { credentialsOfMessage } from '../../core/http/credentials.ts';
import type { Jar } from '../../core/http/exchange.ts';

const SAME_SITE = ['Strict', 'Lax', 'None'] as const;
/** Chromium keeps no cookie for longer than 400 days. */
const LONGEST_SECONDS = 400 * 86_400;

/** Lets requests that are made outside the browser use and change its cookies. `credentials` gets what they carry. */
export function jarOf(
  context: BrowserContext,
  headersByOrigin: ReadonlyMap<string, Record<string, string>>,
  credentials: (values: string[]) => void,
): Jar {
  return {
    async headersFor(url) {
      // A browser sends secure cookies to loopback too.
      const asked = url.hostname === '127.0.0.1' ? url.href.replace(/^http:/, 'https:') : url.href;
      const cookies = (await context.cookies(asked))
        .filter(({ domain }) => domain.startsWith('.') || domain === url.hostname)
        .sort((a, b) => b.path.length - a.path.length);
      const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
      credentials(credentialsOfMessage({ headers: [['cookie', cookie]] }));
      return { ...headersByOrigin.get(url.origin), ...(cookie && { cookie }) };
    },
    async keep({ hostname, pathname }, lines) {
      credentials(credentialsOfMessage({ headers: lines.map((line) => ['set-cookie', line]) }));
      for (const cookie of parseSetCookie(lines, { decodeValues: false })) {
        const { name, value, path, maxAge, secure, httpOnly } = cookie;
        const domain = cookie.domain && `.${cookie.domain.replace(/^\./, '').toLowerCase()}`;
        if (domain && !`.${hostname}`.endsWith(domain)) continue;
        const now = Date.now() / 1000;
        const end = maxAge === undefined ? Number(cookie.expires) / 1000 : now + maxAge;
        const kept = {
          name,
          value,
          secure,
          httpOnly,
          domain: domain && /[a-z].*\./.test(hostname) ? domain : hostname,
          path: path?.startsWith('/') ? path : pathname.replace(/\/[^/]*$/, '') || '/',
          expires: Number.isNaN(end) ? -1 : end <= now ? 1 : Math.min(end, now + LONGEST_SECONDS),
          sameSite: SAME_SITE.find((each) => each.toLowerCase() === cookie.sameSite?.toLowerCase()),
        };
        // A browser drops a cookie that is not valid.
        await context.addCookies([kept]).catch(() => {});
      }
    },
  };
}
