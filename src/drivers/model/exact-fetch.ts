import { jsonText, markIntegers, parseJson, unmarkIntegers } from '../../core/json.ts';

/**
 * The SDK parses and writes JSON itself, which would round a long integer in a tool call.
 * Inside the SDK, each is marked text.
 */
export const exactFetch: typeof fetch = async (url, init) => {
  const body = typeof init?.body === 'string' ? unmarkIntegers(init.body) : init?.body;
  // A redirect would carry a key header such as x-api-key to another host.
  const response = await fetch(url, { ...init, body, redirect: 'manual' });
  const text = await response.text();
  const reply = /\d{16}/.test(text) ? parseJson(text) : undefined;
  return new Response(reply === undefined ? text || null : JSON.stringify(reply, markArguments), response);
};

/** OpenAI sends a call's arguments as JSON text, Anthropic as `input`, and Google as `args`. */
function markArguments(key: string, value: unknown): unknown {
  if (key === 'arguments' && typeof value === 'string') return markIntegers(value);
  if (key === 'input' || key === 'args') return JSON.parse(markIntegers(jsonText(value)));
  return typeof value === 'bigint' ? Number(value) : value;
}
