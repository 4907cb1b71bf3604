import { debug } from '@actions/core';
import { defaults } from '@actions/github/lib/utils';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';

export type Api = Octokit;

const RETRIES = 2;
const MAX_WAIT_SECONDS = 60;
const ANSWER_SECONDS = 15;

/** A client that retries server errors and waits out a short rate limit, until the signal aborts. */
export function connect(token: string, signal: AbortSignal): Api {
  const shouldRetry = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean =>
    seconds <= MAX_WAIT_SECONDS && retries < RETRIES;
  return new (Octokit.plugin(retry, throttling))({
    auth: token,
    userAgent: 'passk',
    baseUrl: defaults.baseUrl,
    request: { ...defaults.request, fetch: fetchWithTimeout, signal },
    // A 429 is the throttle's to wait for: a blind retry would come before its retry-after.
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: shouldRetry, onSecondaryRateLimit: shouldRetry },
    log: { debug() {}, info: debug, warn: debug, error: debug },
  });
}

/** A request that gets no answer fails, and so is tried again. The limit does not cover the body. */
async function fetchWithTimeout(
  url: string,
  options: RequestInit & { signal: AbortSignal },
): Promise<Response> {
  const late = new AbortController();
  const abort = (): void => late.abort(new Error(`no answer in ${ANSWER_SECONDS} s`));
  const timer = setTimeout(abort, ANSWER_SECONDS * 1000);
  try {
    // The toolkit's fetch goes through the runner's proxy, which Octokit's own does not.
    return await defaults.request?.fetch(url, {
      ...options,
      signal: AbortSignal.any([options.signal, late.signal]),
    });
  } finally {
    clearTimeout(timer);
  }
}

/** Like `AbortSignal.timeout`, with a reason that a user can read. */
export function timeLimit(seconds: number, reason = `no answer in ${seconds} s`): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error(reason)), seconds * 1000);
  return controller.signal;
}

/** The HTTP status of a failed request. Octokit gives 500 where there was no answer. */
export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}
