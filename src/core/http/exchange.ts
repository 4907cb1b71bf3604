import { isUtf8 } from 'node:buffer';
import { Readable } from 'node:stream';
import { errorCode, messageOf, Unavailable } from '../errors.ts';
import { redact } from '../secrets/secrets.ts';
import { code } from '../wording.ts';
import { MEBIBYTE, readBody, TooLarge } from './body.ts';
import { UnsafeValue, WEB } from './url.ts';

const MAX_RESPONSE_BYTES = 8 * MEBIBYTE;
const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const READS = new Set(['GET', 'HEAD', 'OPTIONS']);
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

export interface HttpRequest {
  method: string;
  url: URL;
  /** By lower-case name. */
  headers: Record<string, string>;
  body?: string;
  /** Is sent in place of `body`, which then only describes it. */
  bytes?: ArrayBuffer;
  /** Credentials for the URL's query, which only its own origin gets. */
  query?: Record<string, string>;
}

export interface HttpResponse {
  status: number;
  headers: Headers;
  text: string;
  redirected: boolean;
}

/** Cookies that outlast a request. It is asked at each hop of a redirect. */
export interface Jar {
  headersFor(url: URL): Promise<Record<string, string>>;
  keep(url: URL, setCookie: string[]): Promise<void>;
}

export interface HttpOptions {
  jar?: Jar;
  timeoutMs: number;
  signal?: AbortSignal;
  /** Counts the requests that may have changed something at the server. */
  writes?: { count: number };
  /** False where the body is a credential. */
  mayLeaveOrigin?: boolean;
}

/** One request, with its redirects. Any status is a response; no response is Unavailable. */
export async function exchange(first: HttpRequest, options: HttpOptions): Promise<HttpResponse> {
  const expiry = AbortSignal.timeout(options.timeoutMs);
  const signal = options.signal ? AbortSignal.any([options.signal, expiry]) : expiry;
  let request = first;
  try {
    for (let hops = 0; ; hops++) {
      const sent = { ...(await options.jar?.headersFor(request.url)), ...request.headers };
      const response = await fetchOnce({ ...request, headers: sent }, signal, options.writes);
      await options.jar?.keep(request.url, response.headers.getSetCookie());
      const next = hops < MAX_REDIRECTS && redirect(request, response, options);
      if (!next) {
        const { status, headers } = response;
        return { status, headers, text: await textOf(response), redirected: hops > 0 };
      }
      await response.body?.cancel();
      request = next;
    }
  } catch (error) {
    options.signal?.throwIfAborted();
    if (error instanceof UnsafeValue) throw error;
    const server = code(request.url.origin);
    if (error instanceof TooLarge)
      throw new Unavailable(`${server} answered, but ${error.message}`, { retry: false });
    if (expiry.aborted)
      throw new Unavailable(`${server} did not answer within ${options.timeoutMs} ms (timeoutMs)`);
    throw new Unavailable(`${server} could not be reached: ${messageOf((error as Error).cause ?? error)}`);
  }
}

async function fetchOnce(
  { method, url, headers, body, bytes, query = {} }: HttpRequest,
  signal: AbortSignal,
  writes = { count: 0 },
): Promise<Response> {
  const target = new URL(url);
  // Appended by hand, since searchParams would respell the rest of the query.
  for (const [name, value] of Object.entries(query)) {
    if (target.searchParams.get(name) !== value)
      target.search += `${target.search && '&'}${new URLSearchParams({ [name]: value })}`;
  }
  const lines = Object.entries(headers).map(headerLine);
  const weight = READS.has(method) ? 0 : 1;
  writes.count += weight;
  return fetch(target, { method, headers: lines, body: bytes ?? body, signal, redirect: 'manual' }).catch(
    (error) => {
      if (NEVER_CONNECTED.test(errorCode(error?.cause) ?? '')) writes.count -= weight;
      throw error;
    },
  );
}

function headerLine([name, value]: [string, string]): [string, string] {
  if (/[^\P{Cc}\t]/u.test(value.trim()))
    throw new UnsafeValue(`the header ${code(name)} cannot hold a line break or a control character`);
  // fetch keeps headers in an object, where this name is lost unless its letter case differs.
  const sent = name === '__proto__' ? '__Proto__' : name;
  // fetch takes a header as bytes, one to a character.
  return [sent, Buffer.from(value.trim()).toString('latin1')];
}

async function textOf({ body, headers }: Response): Promise<string> {
  if (!body) return '';
  const stream = Readable.from(body);
  const bytes = await readBody(stream, MAX_RESPONSE_BYTES).finally(() => stream.destroy());
  const [, declared] = /charset="?([\w-]+)/i.exec(headers.get('content-type') ?? '') ?? [];
  // Many servers call UTF-8 by another name, and other text is hardly ever valid UTF-8, unless it is UTF-16.
  const charset = isUtf8(bytes) && !bytes.includes(0) ? undefined : declared;
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes);
  }
}

/** The request that follows a redirect. Undefined where there is none, or it would carry a secret away. */
function redirect(
  request: HttpRequest,
  { status, headers }: Response,
  { mayLeaveOrigin = true }: HttpOptions,
): HttpRequest | undefined {
  const location = headers.get('location');
  if (!REDIRECTS.has(status) || !location || !URL.canParse(location, request.url.href)) return undefined;
  const url = new URL(location, request.url);
  if (!WEB.test(url.href)) return undefined;
  const becomesGet = status === 303 ? request.method !== 'HEAD' : status < 303 && request.method === 'POST';
  const next = becomesGet
    ? { ...request, url, method: 'GET', body: undefined, bytes: undefined }
    : { ...request, url };
  if (url.origin === request.url.origin) return next;

  // A server often copies the query into its Location.
  const keys = Object.values(request.query ?? {});
  const holdsSecret = (text: string): boolean =>
    redact(text) !== text || keys.some((key) => text.includes(key));
  for (const [name, value] of [...url.searchParams]) if (holdsSecret(value)) url.searchParams.delete(name);
  const leaks = holdsSecret(url.pathname + url.search) || holdsSecret(next.body ?? '');
  if (leaks || !mayLeaveOrigin) return undefined;
  const harmless = Object.entries(request.headers).filter(([name]) =>
    ['accept', 'content-type'].includes(name),
  );
  return {
    method: next.method,
    url,
    body: next.body,
    bytes: next.bytes,
    headers: Object.fromEntries(harmless),
  };
}
