import { MEBIBYTE, readBody } from '../../core/http/body.ts';
import { jsonText, markIntegers, parseJson, unmarkIntegers } from '../../core/json.ts';
import { Upstream } from './upstream.ts';

const LARGEST_REPLY = 64 * MEBIBYTE;

/**
 * The SDK parses and writes JSON itself, which would round a long integer in a tool call.
 * Inside the SDK, each is marked text.
 */
export function exactFetch(): typeof fetch {
  let upstream: Upstream | undefined;
  return async (address, { method, headers, body, signal } = {}) => {
    const { origin, pathname, search } = new URL(String(address));
    upstream ??= new Upstream(origin);
    const sent = unmarkIntegers(String(body ?? ''));
    const own = { 'content-length': Buffer.byteLength(sent), 'accept-encoding': 'identity' };
    const request = {
      method,
      path: pathname + search,
      headers: { ...Object.fromEntries(new Headers(headers)), ...own },
      body: sent,
    };
    try {
      const response = await upstream.send(request, signal ?? undefined);
      const bytes = await readBody(response, LARGEST_REPLY).finally(() => response.destroy());
      const text = new TextDecoder().decode(bytes);
      const reply = /\d{16}/.test(text) ? parseJson(text) : undefined;
      return new Response(reply === undefined ? text || null : JSON.stringify(reply, markArguments), {
        status: response.statusCode,
        statusText: response.statusMessage,
        headers: Object.entries(response.headers).map(([name, value]) => [name, String(value)]),
      });
    } catch (cause) {
      // By these words the SDK knows a lost connection.
      throw new TypeError('fetch failed', { cause });
    }
  };
}

/** OpenAI sends a call's arguments as JSON text, Anthropic as `input`, and Google as `args`. */
function markArguments(key: string, value: unknown): unknown {
  if (key === 'arguments' && typeof value === 'string') return markIntegers(value);
  if (key === 'input' || key === 'args') return JSON.parse(markIntegers(jsonText(value)));
  return typeof value === 'bigint' ? Number(value) : value;
}
